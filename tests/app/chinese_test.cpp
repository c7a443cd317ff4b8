#include "app/language.h"
#include "models/common/format.h"
#include "models/layouts/layout_file.h"
#include "program.h"
#include "support/agent_data.h"
#include "support/suite.h"
#include "window.h"

#include <QDialogButtonBox>
#include <QScopeGuard>

using namespace tests;

class ChineseTest : public QObject {
    Q_OBJECT

    static void addForgottenDialogue(TestServer& server)
    {
        addSession(server, "a", "u-1", 2);
        addSession(server, "b", "u-2", 2);
        server("PERSIST", "agent:dialogue:b");
    }

    static Ran runIn(const char* languages, const QStringList& arguments)
    {
        qputenv("LANGUAGE", languages);
        const auto restore = qScopeGuard([] { qunsetenv("LANGUAGE"); });
        return runProgram(arguments);
    }

    static models::LayoutPtr layoutFrom(const std::string& text)
    {
        return models::parseLayout(*models::parseJson(text), text);
    }

private slots:
    void initTestCase() { app::followLanguages({u"zh-CN"_s}); }

    void theFirstLanguageThatIsSpokenWins()
    {
        for (const QString& list : u"zh-CN zh_SG zh-Hans zh-Hans-HK zh fr-FR,zh-CN,en zh-TW,zh-CN"_s.split(u' '))
            QVERIFY2(app::translationFor(list.split(u',')) == u"zh_CN", qPrintable(list));
        for (const QString& list : u"C en-US,zh-CN fr-FR,en,zh-CN zh-TW zh-Hant-TW,zh-TW,zh-Hant,zh ja"_s.split(u' '))
            QVERIFY2(app::translationFor(list.split(u',')).isEmpty(), qPrintable(list));
    }

    void theWindowGivesFindingsAndAdvice()
    {
        TestServer server;
        addForgottenDialogue(server);
        Window window({.target = server.url(), .page = app::Page::Overview});
        AWAIT_TEXT(window, "priorities", u"缺少过期时间 · 1 个键永不过期");
        VERIFY_CONTAINS(window.text("priorities"), u"对话窗口");
        QCOMPARE(models::format::duration(90min), u"1 小时 30 分钟"_s);

        const QDialogButtonBox ofQt(QDialogButtonBox::Cancel);
        VERIFY_CONTAINS(ofQt.button(QDialogButtonBox::Cancel)->text(), u"取消");
    }

    void theCommandLineFollowsTheSystem()
    {
        TestServer server;
        addForgottenDialogue(server);
        const QString report = runIn("zh_CN", {u"report"_s, server.url()}).out;
        VERIFY_CONTAINS(report, u"1 个键永不过期");
        VERIFY_CONTAINS(report, u"如何修改：找到应用写入这些键的代码");
        VERIFY_CONTAINS(runIn("zh_CN", {u"--help"_s}).out, u"用法：agentlens");
        VERIFY_CONTAINS(runIn("en:zh_CN", {u"--help"_s}).out, u"Usage: agentlens");
    }

    void jsonKeepsItsNamesAndWords()
    {
        TestServer server;
        addForgottenDialogue(server);
        const QStringList call{u"report"_s, server.url(), u"--json"_s};
        const models::Value english = runIn("en", call).json();
        const models::Value chinese = runIn("zh_CN", call).json();
        QVERIFY(std::ranges::equal(english.names(), chinese.names()));
        QVERIFY(!english["families"].items().empty() && english["families"] == chinese["families"]);
        QVERIFY(!english["findings"].items().empty() && !chinese["findings"].items().empty());

        const models::Value& finding = english["findings"].items().front();
        const QStringList prose{u"subject"_s, u"seen"_s, u"why"_s, u"fix"_s, u"action"_s};
        for (const std::string& field : finding.names())
            QVERIFY2((finding[field] != chinese["findings"].items().front()[field]) == prose.contains(toText(field)),
                     field.c_str());
    }

    void aLayoutCarriesItsOwnTranslations()
    {
        const std::string start = R"({"name": "kiosk", "title": "Kiosk",
            "translations": {"zh_CN": {"Kiosk": "售货亭", "Logs": "日志"}, "fr": {"Carts": "Paniers"}}, "keys": [
            {"pattern": "log:{session}", "type": "list", "role": "dialogue", "title": "Logs"},
            {"pattern": "cart:{session}", "type": "hash", "role": "state", "title": "Carts"},)";
        const models::LayoutPtr layout = layoutFrom(start + R"({"pattern": "x", "type": "set", "role": "other"}]})");
        QCOMPARE(layout->rules[0].title, u"日志"_s);
        QCOMPARE(layout->rules[1].title, u"Carts"_s);
        QCOMPARE(layout->rules[2].title, u"售货亭"_s);

        const auto problemWith = [](const std::string& text) {
            return failureOf([&] { return layoutFrom(text); }).value().message;
        };
        VERIFY_CONTAINS(problemWith(start + R"({"pattern": "x"}]})"), u"第 4 行");
        VERIFY_CONTAINS(problemWith(R"({"name": "kiosk", "translations": {"zh_CN": "售货亭"}})"), u"translations");
    }
};

TEST_SUITE(ChineseTest)
#include "chinese_test.moc"
