#include "models/privacy/mask.h"
#include "models/values/json.h"
#include "support/suite.h"

#include <QUuid>

#include <random>

using namespace models;

class MaskTest : public QObject {
    Q_OBJECT

    /// Backticks stand for quotes.
    static QString quotes(const char* text) { return toText(text).replace(u'`', u'"'); }
    static Value tree(const char* json) { return *parseJson(quotes(json).toStdString()); }
    static QString shown(const Value& value) { return toText(toJson(value)); }

private slots:
    void masksInAnySentence_data()
    {
        QTest::addColumn<QString>("label");
        const auto rows = [](const QString& label, const QStringList& texts) {
            for (const QString& text : texts)
                QTest::newRow(text.toUtf8().constData()) << label;
        };
        rows(u"[e-mail]"_s, {u"li.wei+shop@mail.example.co.uk"_s, u"13800138000@example.com"_s, u"josé@example.es"_s});
        rows(u"[phone]"_s,
             {u"+44 20 7946 0958"_s, u"+14155550132"_s, u"+1 (415) 555-0132"_s, u"+33.1.23.45.67.89"_s,
              u"(415) 555-0132"_s, u"415.555.0132"_s, u"1-800-555-0132"_s, u"13800138000"_s, u"138 0013 8000"_s,
              u"+86 138-0013-8000"_s, u"１３８００１３８０００"_s, u"010-62345678"_s, u"(0571) 8234567"_s});
        rows(u"[card]"_s,
             {u"4111111111111111"_s, u"5555-5555-5555-4444"_s, u"3782 822463 10005"_s, u"6205 5000 0000 0000 004"_s});
        rows(u"[ID number]"_s, {u"11010519491231002X"_s, u"078-05-1120"_s, u"DE89 3704 0044 0532 0130 00"_s,
                                u"GB82WEST12345698765432"_s});
        const QString body = u"aB3d"_s.repeated(9);
        rows(u"[secret]"_s,
             {u"sk-proj-"_s + body, u"ghp_"_s + body, u"AKIA"_s + u"AB34"_s.repeated(4), u"eyJ%1.%1.%1"_s.arg(body)});
    }

    void masksInAnySentence()
    {
        QFETCH(QString, label);
        const QString text = toText(QTest::currentDataTag());
        for (const QString& sentence : {u"%1"_s, u"Use %1."_s, u"请联系%1，谢谢😀"_s, u"%1,%1"_s, u"\\u597d%1\\n%1"_s,
                                        QChar(0xD83D) + u" (%1)"_s}) {
            QCOMPARE(maskPersonal(sentence.arg(text)), sentence.arg(label));
            QCOMPARE(maskSecrets(sentence.arg(text)), sentence.arg(label == u"[secret]" ? label : text));
        }
    }

    void goesByWhatStandsNextToIt()
    {
        for (const auto& [text, masked] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"my phone number is 4155550132!", "my phone number is [phone]!"},
                 {"电话：010-12345678。", "电话：[phone]。"},
                 {"身份证是110105194912310021，护照E12345678", "身份证是[ID number]，护照[ID number]"},
                 {"我叫王芳，微信号 wangfang_88", "我叫[personal]，微信号 [personal]"},
                 {"收件人：欧阳小明 谢谢", "收件人：[personal] 谢谢"},
                 {"住在北京市朝阳区建国路88号2单元501室。", "住在[personal]。"},
                 {"Hi, my name is Ann Lee and I wait", "Hi, my name is [personal] and I wait"},
                 {"SSN: 078051120", "SSN: [ID number]"},
                 {"2026 4111 1111 1111 1111 123", "2026 [card] 123"},
                 {"BE68 5390 0754 7034 EUR", "[ID number] EUR"},
                 {"订单13912345678，手机13800138000", "订单13912345678，手机[phone]"},
                 {"redis://app:p@ss:1@localhost:6379/0", "redis://app:[secret]@localhost:6379/0"},
                 {"-H 'Authorization: Basic dTpw'", "-H 'Authorization: Basic [secret]'"},
                 {"sent Bearer abc123def", "sent Bearer [secret]"},
                 {"?api_key=abc&token=0123456789abcdef&n=1", "?api_key=[secret]&token=[secret]&n=1"},
                 {"{`password`: `two words`, `pwd`: null}", "{`password`: `[secret]`, `pwd`: null}"},
                 {"{\\`secret\\`:\\`x\\`}", "{\\`secret\\`:\\`[secret]\\`}"},
                 {"my password is hunter2 ok, 密码是abc123。", "my password is [secret] ok, 密码是[secret]。"},
                 {"-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n", "[secret]\n"}})
            QCOMPARE(maskPersonal(quotes(text)), quotes(masked));
    }

    void leavesOtherNumbersAlone()
    {
        for (const char* text : {"order 4111111111111111",
                                 "Order #13800138000",
                                 "订单号：13800138000",
                                 "ORD-13800138000",
                                 "112-3456789-1234567",
                                 "4111111111111112",
                                 "110105194912310021",
                                 "DE89 3704 0044 0532 0130 01",
                                 "1767225600 1767225600123 1767225600.123456",
                                 "0.13800138000",
                                 "13800138000.5",
                                 "$1,299.00 ¥13800138000",
                                 "+1234567.89 +250000000",
                                 "2026-01-02T03:04:05+08:00",
                                 "phone on 2026-01-02",
                                 "192.168.100.1000",
                                 "lodash@4.17.21 logo@2x.png",
                                 "max_tokens=512, token: 7",
                                 "the bearer of bad news",
                                 "my password is wrong",
                                 "sk-learn-is-a-python-library",
                                 "http://localhost:8080/a@b",
                                 "我叫你别发，我叫什么？我的名字是什么？寄到哪里了，5号能到吗",
                                 "WeChat payment, my name is wrong",
                                 "hotel 12345678"})
            QCOMPARE(maskPersonal(toText(text)), toText(text));
    }

    void leavesGeneratedIdsAndTimesAlone()
    {
        std::mt19937_64 random(1);
        for (int round = 0; round < 2000; ++round) {
            const QString uuid = QUuid::createUuidV5(QUuid(), QByteArray::number(round)).toString(QUuid::WithoutBraces);
            const QString nanoseconds = QString::number(1700000000000000000 + random() % 200000000000000000);
            const QString text =
                u"%1 at %2, %3, %4, %5: 20260102%6"_s.arg(uuid, nanoseconds, nanoseconds.left(16), nanoseconds.left(13),
                                                          nanoseconds.left(10), nanoseconds.right(8));
            QCOMPARE(maskPersonal(text), text);
        }
    }

    void findsTheEndOfALongText()
    {
        for (const char* filler : {"a", "1", "4111 ", "a@", "a.", "sk-", "eyJ", "://a:", "password=", "地址",
                                   "寄到路1号", "护照1", "order ", "+1"}) {
            const QString text = toText(filler).repeated(200000 / qsizetype(qstrlen(filler)));
            QVERIFY2(maskPersonal(text + u"\nto a@example.com"_s).endsWith(u"\nto [e-mail]"), filler);
        }
    }

    void masksCredentialFields()
    {
        const Value value = tree("{`apiKey`:`k`,`DB_PASSWORD`:1234,`credentials`:{`user`:[`u`]},`secret`:null,"
                                 "`has_password`:true,`input_tokens`:9,`max_tokens`:`512`,`token`:`the`,"
                                 "`bot_token`:`0123456789abcdef`,`email`:`a@example.com`,`url`:`redis://:p@h`}");
        QCOMPARE(
            shown(maskSecrets(value)),
            quotes("{`apiKey`:`[secret]`,`DB_PASSWORD`:`[secret]`,`credentials`:{`user`:[`[secret]`]},`secret`:null,"
                   "`has_password`:true,`input_tokens`:9,`max_tokens`:`512`,`token`:`the`,"
                   "`bot_token`:`[secret]`,`email`:`a@example.com`,`url`:`redis://:[secret]@h`}"));
    }

    void masksPersonalFields()
    {
        const Value value =
            tree("{`userPhone`:5550132,`手机号`:`1`,`email_address`:`x`,`id_card_no`:`1`,`address`:`1 Road`,"
                 "`hotel`:`Ritz`,`order`:13800138000,`a@example.com`:[`b@example.com`],`pwd`:`p`}");
        QCOMPARE(
            shown(maskPersonal(value)),
            quotes("{`userPhone`:`[phone]`,`手机号`:`[phone]`,`email_address`:`[e-mail]`,`id_card_no`:`[ID number]`,"
                   "`address`:`[personal]`,`hotel`:`Ritz`,`order`:13800138000,`[e-mail]`:[`[e-mail]`],"
                   "`pwd`:`[secret]`}"));
    }

    void looksInsideJsonTextsAndBytes()
    {
        QCOMPARE(maskPersonal(Value::text("{\"cvv\": 123}")).scalar(), "{\"cvv\":\"[card]\"}");
        QCOMPARE(maskPersonal(Value::text("{\"n\": 123}")).scalar(), "{\"n\": 123}");
        QCOMPARE(maskPersonal(Value::binary("\x80 a@example.com\x94")).scalar(), "\x80 [e-mail]\x94");
    }
};

TEST_SUITE(MaskTest)
#include "mask_test.moc"
