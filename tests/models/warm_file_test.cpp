#include "models/caches/warm_file.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <random>

using namespace models;

class WarmFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString written(const QByteArray& bytes, const QString& name = u"rows"_s) const
    {
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(bytes);
        return file.fileName();
    }

    WarmFile read(const QByteArray& bytes) const { return readWarmFile(written(bytes)); }

    static QString refusal(const QString& path)
    {
        const auto failure = tests::failureOf([&] { readWarmFile(path); });
        return failure ? failure->text() : QString();
    }

    static QString badRows(const WarmFile& file)
    {
        QString listed;
        for (const BadWarmRow& row : file.badRows)
            listed += u"%1: %2\n"_s.arg(row.line).arg(row.cause);
        return listed;
    }

private slots:
    void readsEveryFormAlike_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("secondLine");
        const QByteArray first = "{\"prompt\":\"a, \\\"b\\\"\\nc\",\"model\":\"m\",\"params\":{\"t\":1},"
                                 "\"result\":\"好\",\"ttl\":1800}";
        const QByteArray second = "{\"Text\":\"]\",\"model\":\"m\",\"result\":\"x\",\"ttl\":null}";
        const QByteArray csv =
            "prompt,model,params,result,ttl\n\"a, \"\"b\"\"\nc\",m,\"{\"\"t\"\":1}\",好,30m\n],m,,x,\n";
        QTest::newRow("JSON Lines") << QByteArray(first + "\r\n\r\n" + second) << 3;
        QTest::newRow("JSON array") << QByteArray("\n[\n" + first + ",\n  " + second + "\n]\n") << 4;
        QTest::newRow("CSV") << csv << 4;
        QTest::newRow("BOM and CRLF") << QByteArray("\xEF\xBB\xBF" + QByteArray(csv).replace("\n", "\r\n")) << 4;
        QTest::newRow("title") << QByteArray("\"Prompts\" for May,,\n,,\n" + csv + ",,,\n\n") << 6;
        QTest::newRow("semicolons, another order")
            << QByteArray("TTL;Result ;Model;Prompt;Params;\n1800;好;m;\"a, \"\"b\"\"\nc\";{\"t\":1};\n;;;;\n;x;m;]")
            << 5;
        QTest::newRow("tabs")
            << QByteArray("text\tmodel\tparams\tresult\tttl\n\"a, \"\"b\"\"\nc\"\tm\t{\"t\":1}\t好\t30m\n]\tm\t\tx")
            << 4;
        QTest::newRow("padded")
            << QByteArray("prompt, model, params, result, ttl\n\"a, \"\"b\"\"\nc\", m, {\"t\":1}, 好, 30m\n], m, , x")
            << 4;
    }

    void readsEveryFormAlike()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, secondLine);
        const WarmFile file = read(bytes);
        QCOMPARE(badRows(file), QString());
        QCOMPARE(file.rows.size(), 2);
        const std::string key = cacheKey("a, \"b\"\nc", "m", Value::object({{"t", Value::integer(1)}}));
        QVERIFY(file.rows[0] == (WarmRow{file.rows[0].line, key, "好", 30min}));
        QVERIFY(file.rows[1] == (WarmRow{size_t(secondLine), cacheKey("]", "m", Value::object()), "x", std::nullopt}));
    }

    void keepsSpacesThatBelongToACell() { QCOMPARE(read("key,value\nk, v \n").rows.at(0).value, " v "); }

    void storesOtherResultsAsJson()
    {
        QCOMPARE(read("{\"key\":\"k\",\"value\":{\"b\": [1.50, \"\\u4f60\"]}}").rows.at(0).value,
                 "{\"b\":[1.50,\"你\"]}");
    }

    void namesEveryBadJsonRow()
    {
        const QList<std::pair<QByteArray, QString>> bad{
            {"{\"key\":\"k\" \"value\":1}", u"broken"_s},
            {"{\"key\":\"k\",\"value\":NaN}", u"NaN"_s},
            {"{\"key\":\"k\",\"value\":-Infinity}", u"Infinity"_s},
            {"{\"key\":\"k\",\"value\":1e400}", u"overflows"_s},
            {"{\"key\":\"k\",\"value\":\"\\ud83d\"}", u"lone surrogate"_s},
            {"{\"key\":\"k\"}", u"no “value”"_s},
            {"{\"key\":\"\",\"value\":1}", u"empty"_s},
            {"{\"prompt\":\"p\",\"result\":1}", u"no “model”"_s},
            {"{\"prompt\":7,\"model\":\"m\",\"result\":1}", u"not text"_s},
            {"{\"prompt\":\"p\",\"model\":\"m\",\"params\":[],\"result\":1}", u"params"_s},
            {"{\"key\":\"k\",\"value\":1,\"ttl\":0}", u"ttl"_s},
            {"{\"key\":\"k\",\"value\":1,\"ttl\":\"soon\"}", u"ttl"_s},
            {"7", u"not a JSON object"_s}};
        QByteArrayList lines{"{\"key\":\"first\",\"value\":1}"};
        for (const auto& row : bad)
            lines += row.first;
        lines += "{\"key\":\"last\",\"value\":1}";
        for (const WarmFile& file : {read(lines.join("\n")), read("[" + lines.join(",\n") + "]")}) {
            QCOMPARE(file.rows.size(), 2);
            QCOMPARE(file.badRows.size(), size_t(bad.size()));
            for (size_t i = 0; i < file.badRows.size(); ++i) {
                QCOMPARE(file.badRows[i].line, i + 2);
                VERIFY_CONTAINS(file.badRows[i].cause, bad[qsizetype(i)].second);
            }
        }
    }

    void namesEveryBadCsvRow()
    {
        const WarmFile file = read("key,value\na,1,2\nb\nc,\"x\"y\nd,\"two\nlines\"\ne,\"open\nf,1\n");
        QCOMPARE(file.rows.size(), 1);
        QCOMPARE(file.rows[0].value, "two\nlines");
        for (const QString& expected :
             {u"2: It has more cells"_s, u"3: It has no “value”"_s, u"4: A quoted cell"_s, u"7: It opens a quote"_s})
            VERIFY_CONTAINS(badRows(file), expected);
    }

    void noticesAnArrayThatIsCutOrGoesOn()
    {
        VERIFY_CONTAINS(badRows(read("[\n{\"key\":\"k\",\"value\":1},")), u"2: The file ends");
        VERIFY_CONTAINS(badRows(read("[{\"key\":\"k\",\"value\":1}]\n[]")), u"2: The file goes on");
    }

    void settlesRepeatedKeys()
    {
        const WarmFile file = read("key,value\na,1\nb,1\na,1\nb,2\n");
        QCOMPARE(file.rows.size(), 1);
        QCOMPARE(file.repeats, 1);
        QCOMPARE(badRows(file), u"3: Line 5 gives the same key another value.\n"
                                "5: Line 3 gives the same key another value.\n");
    }

    void warnsOfLikelySlips()
    {
        const WarmFile file = read("prompt,model,parameters,result\np,m,{},r\nq,m ,{},r\n");
        QCOMPARE(file.rows.size(), 2);
        VERIFY_CONTAINS(file.warnings.value(0), u"not used: parameters");
        VERIFY_CONTAINS(file.warnings.value(1), u"1 row, first on line 3");
    }

    void readsSpreadsheetNumbersWithoutGuessing()
    {
        const WarmFile file = read("key;value;ttl\na;v;1800.0\nb;v;1.8E+03\nc;v;1.800\nd;v;1,800\n");
        QCOMPARE(file.rows.size(), 2);
        QVERIFY(file.rows[0].ttl == 30min && file.rows[1].ttl == 30min);
        VERIFY_CONTAINS(badRows(file), u"4: Its “ttl” cannot be used. In 1.800,");
        VERIFY_CONTAINS(badRows(file), u"5: Its “ttl”");
    }

    void refusesAFileThatCannotBeUsed()
    {
        VERIFY_CONTAINS(refusal(m_folder.filePath(u"absent"_s)), u"cannot be read");
        VERIFY_CONTAINS(refusal(written("key,value\nk,caf\xE9")), u"not UTF-8");
        VERIFY_CONTAINS(refusal(written("a,b\n1,2\n")), u"no CSV header");
        VERIFY_CONTAINS(refusal(written("key,value,Key\n")), u"twice");
        VERIFY_CONTAINS(refusal(written("key,value\n")), u"no rows");
        QVERIFY(QFile::resize(written("", u"big"_s), maxWarmFileBytes + 1));
        VERIFY_CONTAINS(refusal(m_folder.filePath(u"big"_s)), u"larger than 256 MB");
    }

    void stops()
    {
        std::stop_source source;
        source.request_stop();
        const auto failure = tests::failureOf([&] { readWarmFile(written("key,value\nk,v"), {}, source.get_token()); });
        QVERIFY(failure && failure->cause == redis::Cause::Stopped);
    }

    void readsBackAnyCell()
    {
        const QByteArrayList pieces{"a", " ", ",", ";", "\t", "\n", "\"", "你", "{", "\\"};
        std::mt19937 random(1);
        QByteArray csv = "key;value\n";
        std::vector<WarmRow> expected;
        for (int row = 0; row < 500; ++row) {
            QByteArray cell;
            for (size_t count = 1 + random() % 6; count > 0; --count)
                cell += pieces[qsizetype(random() % pieces.size())];
            expected.push_back({size_t(csv.count('\n') + 1), std::to_string(row), cell.toStdString(), std::nullopt});
            csv += QByteArray::number(row) + ";\"" + cell.replace("\"", "\"\"") + "\"\n";
        }
        QVERIFY(read(csv).rows == expected);
    }
};

TEST_SUITE(WarmFileTest)
#include "warm_file_test.moc"
