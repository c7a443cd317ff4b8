#include "support/agent_data.h"
#include "support/suite.h"
#include "window.h"

#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>
#include <QTreeWidget>

using namespace tests;

/// Menus, back and forward, copying, and what the window remembers.
class DesktopTest : public QObject {
    Q_OBJECT

    using Page = app::Page;

    static QString copied() { return QGuiApplication::clipboard()->text(); }

    static QAction& entry(const QWidget& menus, const QString& start)
    {
        QList<QAction*> actions = menus.actions() + menus.findChildren<QAction*>();
        actions.removeIf([&start](const QAction* action) { return !action->text().remove(u'&').startsWith(start); });
        if (actions.isEmpty())
            qFatal("No menu has %s", qPrintable(start));
        return *actions.front();
    }

    static void drag(QWidget* widget, QPoint from, QPoint by)
    {
        QWindow* window = widget->window()->windowHandle();
        const QPoint start = widget->mapTo(widget->window(), from);
        QTest::mouseMove(window, start);
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        QTest::mouseMove(window, start + by / 2);
        QTest::mouseMove(window, start + by);
        QTest::mouseRelease(window, Qt::LeftButton, {}, start + by);
    }

private slots:
    void backReturnsToWhatWasOpen()
    {
        TestServer server;
        addSession(server, "s1", "u-1", 2);
        addSession(server, "s2", "u-2", 5);
        server("MSET", "first", "1", "second", "2");
        Window window({.target = server.url()});
        app::WorkspaceView& view = window.view();
        QVERIFY(!window.the("goBack").isEnabled());
        view.openSession(u"s1"_s);
        AWAIT_TEXT(window, "chat", u"message 2");
        for (const char* key : {"first", "second"}) {
            emit view.navigator().keyChosen(key);
            AWAIT_TEXT(window, "keyName", toText(key));
        }
        view.openSession(u"s2"_s);
        AWAIT_TEXT(window, "chat", u"message 5");

        window.press(QKeySequence::Back);
        AWAIT_TEXT(window, "keyName", u"second");
        QTest::mouseClick(window.the<QAbstractItemView>("keyList").viewport(), Qt::BackButton);
        AWAIT_TEXT(window, "keyName", u"first");
        window.click("goBack");
        QTRY_VERIFY(window.text("chat").contains(u"message 2") && !window.text("chat").contains(u"message 5"));
        window.press(QKeySequence::Forward);
        AWAIT_TEXT(window, "keyName", u"first");

        window.press(Qt::CTRL | Qt::Key_7);
        QVERIFY(!window.the("goForward").isEnabled());
        window.press(Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(window.the<QTabBar>("healthTabs").currentIndex(), 1);
        window.press(QKeySequence::Back);
        QCOMPARE(window.the<QTabBar>("healthTabs").currentIndex(), 0);
        for (const Page page : {Page::Keys, Page::Sessions, Page::Overview, Page::Overview}) {
            window.press(QKeySequence::Back);
            QCOMPARE(view.page(), page);
        }
    }

    void menusActOnThePageAndTheFocus()
    {
        TestServer server;
        server("SET", "first", "1");
        Window window({.target = server.url(), .page = Page::Keys});
        window.clickRow("keyList", u"first"_s);
        AWAIT_TEXT(window, "keyName", u"first");
        entry(*window.menuBar(), u"Copy\t"_s).trigger();
        QCOMPARE(copied(), u"first");
        window.press(QKeySequence::Find);
        QCOMPARE(window.focusWidget(), &window.the("findKey"));
        window.press(Qt::CTRL | Qt::Key_K);
        entry(*window.menuBar(), u"Paste"_s).trigger();
        entry(*window.menuBar(), u"Select all"_s).trigger();
        QCOMPARE(window.the<QLineEdit>("search").selectedText(), u"first");
        window.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()));
    }

    void copiesWhatIsShownAndMasked()
    {
        TestServer server;
        server("SET", "cart:ada@example.com", "call ada@example.com");
        Window window({.target = server.url(), .page = Page::Keys});
        window.view().workspace().setMasksPersonalData(true);
        emit window.view().navigator().keyChosen("cart:ada@example.com");
        QTRY_VERIFY(window.the<QPlainTextEdit>("valueText").toPlainText().contains(u"call"));
        AWAIT_TEXT(window, "keyList", u"string");
        window.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        VERIFY_CONTAINS(copied(), u"\tstring\t");
        VERIFY_CONTAINS(copied(), u"call");
        QVERIFY2(!copied().contains(u"ada@example.com"), qPrintable(copied()));

        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {}, {});
        QCoreApplication::sendEvent(&window.the("server"), &rightClick);
        QVERIFY(QApplication::activePopupWidget());
        entry(*QApplication::activePopupWidget(), u"Copy"_s).trigger();
        QApplication::activePopupWidget()->close();
        QCOMPARE(copied(), window.text("server"));
    }

    void rowsStayTextInASpreadsheet()
    {
        QTreeWidget table;
        table.setHeaderLabels({u"Key"_s, u"Note"_s});
        table.setSelectionMode(QTreeWidget::ExtendedSelection);
        new QTreeWidgetItem(&table, {u"=1+1"_s, u"a\t@b\n<i>"_s});
        new QTreeWidgetItem(&table, {u"007"_s, u"\"=2"_s});
        views::enableCopying(&table);
        table.show();
        const auto html = [] { return QGuiApplication::clipboard()->mimeData()->html(); };

        entry(table, u"Copy all rows"_s).trigger();
        QCOMPARE(copied(), u"Key\tNote\n'=1+1\ta @b <i>\n007\t'\"=2");
        VERIFY_CONTAINS(html(), u"sdnum='1033;0;@'>007</td>");
        VERIFY_CONTAINS(html(), u"&lt;i&gt;");

        table.setCurrentItem(table.topLevelItem(0));
        entry(table, u"Copy"_s).trigger();
        QCOMPARE(copied(), u"=1+1");
        VERIFY_CONTAINS(html(), u">'=1+1<");
        table.selectAll();
        table.header()->moveSection(1, 0);
        entry(table, u"Copy"_s).trigger();
        QCOMPARE(copied(), u"a @b <i>\t'=1+1\n'\"=2\t007");
    }

    void theKeyboardOpensAContextMenu()
    {
        TestServer server;
        server("SET", "first", "1");
        Window window({.target = server.url(), .page = Page::Keys});
        window.clickRow("keyList", u"first"_s);
        QStringList offered;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&offered] {
            if (QWidget* menu = QApplication::activePopupWidget()) {
                for (const QAction* action : menu->actions())
                    offered += action->text();
                menu->close();
            }
        });
        watch.start(10);
        window.press(Qt::SHIFT | Qt::Key_F10);
        QTRY_VERIFY(offered.contains(u"Copy row"_s));
    }

    void closingDuringAnActionAsksFirst()
    {
        TestServer server;
        server("SET", "first", "1");
        Window window({.target = server.url()});
        window.view().desk().unlock();
        emit window.view().navigator().actionChosen({.kind = models::ActionRequest::Kind::Unlink, .pattern = "first"});
        window.click("review");
        window.click("apply");
        // No event has been processed since, so the window has not heard of the action's end.
        QVERIFY(!window.close());
        QVERIFY(window.isVisible());
        window.click("yes");
        QTRY_VERIFY(!window.isVisible());
    }

    void remembersColumnsAndPanes()
    {
        TestServer server;
        addSession(server, "s1", "u-1", 2);
        const auto header = [](Window& window) { return window.the<QTreeView>("breakdown").header(); };
        const auto panes = [](Window& window) {
            QWidget* around = &window.the("breakdown");
            while (!around->inherits("QSplitter"))
                around = around->parentWidget();
            return static_cast<QSplitter*>(around);
        };
        int width = 0;
        int height = 0;
        {
            Window window({.target = server.url(), .page = Page::Memory});
            window.follow({});
            AWAIT_TEXT(window, "breakdown", u"agent:");
            const QList<int> before{header(window)->sectionSize(1), panes(window)->sizes().front()};
            drag(header(window), {header(window)->sectionViewportPosition(2) - 1, 8}, {30, 0});
            header(window)->moveSection(2, 3);
            drag(panes(window)->handle(1), {40, 5}, {0, -40});
            width = header(window)->sectionSize(1);
            height = panes(window)->sizes().front();
            QVERIFY(width > before[0] && height < before[1]);
        }
        Window window({.target = server.url(), .page = Page::Memory});
        window.follow(app::Habits::read());
        AWAIT_TEXT(window, "breakdown", u"agent:");
        QCOMPARE(header(window)->sectionSize(1), width);
        QCOMPARE(header(window)->visualIndex(2), 3);
        QTRY_VERIFY(std::abs(panes(window)->sizes().front() - height) <= 2);
    }
};

TEST_SUITE(DesktopTest)
#include "desktop_test.moc"
