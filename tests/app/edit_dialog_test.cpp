#include "support/suite.h"
#include "support/test_server.h"
#include "views/actions/actions_page.h"
#include "views/edit/edit_dialog.h"
#include "window.h"

#include <QPlainTextEdit>

using namespace tests;

class EditDialogTest : public QObject {
    Q_OBJECT

    using Edit = models::Edit;

    /// The window, with a page that asks for edits as the Keys page does.
    struct Editing : Window {
        explicit Editing(const TestServer& server) : Window({.target = server.url(), .page = app::Page::Actions})
        {
            auto* page = view().findChild<views::ActionsPage*>();
            connect(page, &views::ActionsPage::pageChosen, this, [this](views::Page to) { wentTo = to; });
            connect(&navigator, &views::Navigator::actionChosen, page, [page](const models::ActionRequest& request) {
                page->start(request, views::Page::Keys);
                emit page->pageChosen(views::Page::Actions);
            });
        }

        void ask(const Edit& edit) { views::askForEdit(this, navigator, edit); }

        void append(const QString& text)
        {
            the<QPlainTextEdit>("editValue").moveCursor(QTextCursor::End);
            QTest::keyClicks(&the("editValue"), text);
        }

        void applyEdit()
        {
            click("reviewEdit");
            applyChange();
        }

        views::Navigator navigator;
        std::optional<views::Page> wentTo;
    };

    static Edit textOf(const std::string& seen, uint64_t size = 0)
    {
        return {.key = "text", .type = redis::types::string, .value = {seen, size}};
    }

private slots:
    void keepsEveryByteThatWasNotTyped()
    {
        TestServer server;
        Editing window(server);
        for (const std::string stored :
             {"two\nlines\t\\n <b>", "no\u00A0break", "a\r\nb\\", "\xEF\xBB\xBFmark", "x\xE2\x80\xA8y"}) {
            server("SET", "text", stored);
            window.ask(textOf(stored));
            window.append(u"!"_s);
            window.applyEdit();
            QCOMPARE(server("GET", "text").string, stored + '!');
            window.click("done");
        }
        QCOMPARE(window.wentTo, views::Page::Keys);
    }

    void neverSavesMaskedText()
    {
        TestServer server;
        const std::string stored = "key sk-" + std::string("proj-a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8");
        server("HSET", "hash", "old", stored);
        Editing window(server);
        window.ask({.key = "hash", .type = redis::types::hash, .name = {"old"}, .value = {stored}});
        QVERIFY(!window.the<QPlainTextEdit>("editValue").toPlainText().contains(u"a1B2c3D4e5F6g7H8"));
        window.append(u"!"_s);
        window.type("editName", u"new"_s);
        window.applyEdit();
        QCOMPARE(server("HGET", "hash", "new").string, stored);

        window.ask({.key = "hash", .type = redis::types::hash, .name = {"new"}, .value = {stored}});
        window.click("editValueNote");
        window.append(u"!"_s);
        window.applyEdit();
        QCOMPARE(server("HGET", "hash", "new").string, stored + '!');
    }

    void masksAValueByItsFieldsName()
    {
        TestServer server;
        server("HSET", "hash", "password", "plain words");
        Editing window(server);
        window.ask({.key = "hash", .type = redis::types::hash, .name = {"password"}, .value = {"plain words"}});
        QVERIFY(!window.the<QPlainTextEdit>("editValue").toPlainText().contains(u"plain"));
        window.click("editValueNote");
        window.append(u"!"_s);
        window.click("reviewEdit");
        QVERIFY(!window.the<QPlainTextEdit>("editAfter").toPlainText().contains(u"plain"));
        QVERIFY(!window.shown("showCommands"));
    }

    void masksAMemberByWhatItsKeyHolds()
    {
        TestServer server;
        server("SADD", "set", "plain words");
        Editing window(server);
        window.ask({.key = "set", .type = redis::types::set, .name = {"plain words"}, .holder = "secret"});
        QVERIFY(!window.the<QLineEdit>("editName").text().contains(u"plain"));
        window.click("editNameNote");
        window.type("editName", u"plain news"_s);
        window.click("reviewEdit");
        for (const char* side : {"editBefore", "editAfter"})
            QCOMPARE(window.the<QPlainTextEdit>(side).toPlainText(), u"[secret]");
        QVERIFY(!window.shown("showCommands"));
    }

    void neverSavesCutOrDecodedText()
    {
        TestServer server;
        Editing window(server);
        const std::string packed = "\x81\xA1"
                                   "a\x01";
        for (const auto& [stored, seen] : {std::pair<std::string, std::string>("all of it", "all"), {packed, packed}}) {
            server("SET", "text", stored);
            window.ask(textOf(seen, stored.size()));
            window.append(u"!"_s);
            window.click("reviewEdit");
            VERIFY_CONTAINS(window.text("editProblem"), u"Nothing has been changed");
            window.click("editValueNote");
            window.append(u"afresh"_s);
            window.applyEdit();
            QCOMPARE(server("GET", "text").string, "afresh");
        }
    }

    void refusesATtlThatWouldDeleteTheKey()
    {
        TestServer server;
        server("SET", "text", "x", "EX", 500);
        Editing window(server);
        window.ask({.kind = Edit::Kind::Expiry,
                    .key = "text",
                    .type = redis::types::string,
                    .deadline = redis::now() + 500'000});
        for (const QString& typed : {u"-1"_s, u"0"_s, QString()}) {
            window.enter("editTtl", typed);
            QVERIFY(window.shown("editProblem"));
        }
        window.click("editNever");
        window.applyEdit();
        QCOMPARE(server("TTL", "text").integer, -1);
    }

    void enterChangesNothingAndBackKeepsWhatWasTyped()
    {
        TestServer server;
        server("SET", "text", "x");
        Editing window(server);
        window.view().desk().unlock();
        window.ask({.kind = Edit::Kind::Rename, .key = "text", .type = redis::types::string});
        window.enter("editName", u"pasted by mistake"_s);
        QTRY_VERIFY(window.the("apply").isEnabled());
        QCOMPARE(window.the<QPlainTextEdit>("editAfter").toPlainText(), u"pasted by mistake");
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Return);
        QCOMPARE(window.view().desk().step(), models::ActionDesk::Step::Review);
        window.click("back");
        QCOMPARE(window.the<QLineEdit>("editName").text(), u"pasted by mistake");
        QCOMPARE(server("EXISTS", "text").integer, 1);
    }
};

TEST_SUITE(EditDialogTest)
#include "edit_dialog_test.moc"
