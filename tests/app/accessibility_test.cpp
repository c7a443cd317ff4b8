#include "app/demo/support_bot.h"
#include "support/agent_data.h"
#include "support/suite.h"
#include "views/common/deck.h"
#include "window.h"

#include <QAccessible>
#include <QFileDialog>
#include <QFocusFrame>
#include <QPointer>
#include <QScopedValueRollback>
#include <QTabBar>

using namespace tests;

/// Walks every page and tab of the real window, and opens each dialog that a button there offers.
/// `AGENTLENS_TEST_PICTURES=folder` keeps a picture of each, which `AGENTLENS_TEST_DARK=1` takes in the dark theme.
class AccessibilityTest : public QObject {
    Q_OBJECT

    static QString nameOf(const QWidget* widget)
    {
        const QString own = u"%1 “%2”"_s.arg(toText(widget->metaObject()->className()), widget->objectName());
        return widget->objectName().isEmpty() && widget->parentWidget()
                   ? own + u" in "_s + nameOf(widget->parentWidget())
                   : own;
    }

    static QWidgetList controlsOf(const QWidget& top)
    {
        QWidgetList controls = top.findChildren<QWidget*>();
        controls.removeIf([&top](const QWidget* widget) {
            return widget->window() != &top || !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() ||
                   !(widget->focusPolicy() & Qt::TabFocus);
        });
        return controls;
    }

    /// Waits for a moment in which no control comes or goes.
    static void settle(Window& window)
    {
        QWidgetList before;
        for (int calm = 0; calm < 3; QTest::qWait(15))
            calm = std::exchange(before, controlsOf(window)) == controlsOf(window) ? calm + 1 : 0;
    }

    static void chooseLook()
    {
        if (qEnvironmentVariableIsSet("AGENTLENS_TEST_DARK"))
            views::applyTheme(views::Appearance::Dark);
    }

    void fault(const QString& text)
    {
        if (!m_faults.contains(text))
            m_faults += text;
    }

    void checkNames(const QWidget& top)
    {
        for (QWidget* control : controlsOf(top)) {
            const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(control);
            // Qt names a combo box by its current choice on X11, which says nothing of its purpose.
            const bool isNamed = control->inherits("QComboBox") ? !control->accessibleName().isEmpty()
                                                                : !accessible->text(QAccessible::Name).isEmpty();
            if (!isNamed)
                fault(u"No name: "_s + nameOf(control));
            m_checked.insert(control->objectName());
        }
    }

    void checkTabKey(QWidget& top)
    {
        top.activateWindow();
        if (!QTest::qWaitForWindowActive(&top))
            return fault(u"Not active: "_s + nameOf(&top));
        // No event is processed from here on, so that no answer from the server changes the page under the walk.
        const QWidgetList controls = controlsOf(top);
        if (controls.isEmpty())
            return;
        controls.front()->setFocus();
        QWidgetList reached;
        for (int presses = 0; presses < controls.size() * 2 + 200; ++presses) {
            reached += top.focusWidget();
            QKeyEvent tab(QEvent::KeyPress, Qt::Key_Tab, {}, u"\t"_s);
            QCoreApplication::sendEvent(top.focusWidget(), &tab);
            if (top.focusWidget() == controls.front())
                break;
        }
        if (top.focusWidget() != controls.front())
            return fault(u"Tab is trapped in "_s + nameOf(top.focusWidget()));
        for (const QWidget* control : controls) {
            if (!reached.contains(control) && control->isVisible() && control->isEnabled())
                fault(u"Tab does not reach "_s + nameOf(control));
        }
    }

    /// A `Deck` gives a page the room that there is, however much that asks for.
    void checkFit(const QWidget& top)
    {
        const auto check = [this](const QWidget* widget, QSize room) {
            const QSize least = widget->minimumSizeHint().expandedTo(widget->minimumSize());
            if (least.width() > room.width() || least.height() > room.height())
                fault(u"%1 at %2 needs %3×%4 of %5×%6"_s.arg(nameOf(widget), m_where)
                          .arg(least.width())
                          .arg(least.height())
                          .arg(room.width())
                          .arg(room.height()));
        };
        check(&top, top.size().boundedTo({1280, 720}));
        for (const views::Deck* deck : top.findChildren<views::Deck*>()) {
            for (const QWidget* page : deck->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                if (page->isVisible())
                    check(page, deck->size());
            }
        }
    }

    static QWidgetList shownIn(const QLayout& layout)
    {
        QWidgetList parts;
        for (int i = 0; i < layout.count(); ++i) {
            QLayoutItem* item = layout.itemAt(i);
            if (item->layout())
                parts += shownIn(*item->layout());
            else if (item->widget() && item->widget()->isVisible())
                parts += item->widget();
        }
        return parts;
    }

    /// A column that has too little room lays its parts over each other, or past its end.
    void checkOverlap(const QWidget& top)
    {
        for (const QLayout* column : top.findChildren<QVBoxLayout*>()) {
            QRegion taken;
            for (const QWidget* part : shownIn(*column)) {
                const QRect core = part->geometry().adjusted(2, 2, -2, -2);
                if (core.isValid() && (taken.intersects(core) || core.bottom() > part->parentWidget()->height()))
                    fault(u"%1 has no room at %2"_s.arg(nameOf(part), m_where));
                taken += part->geometry();
            }
        }
    }

    void check(QWidget& top)
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        checkOverlap(top);
        checkNames(top);
        checkFit(top);
        if (const QString folder = qEnvironmentVariable("AGENTLENS_TEST_PICTURES"); !folder.isEmpty())
            top.grab().save(u"%1/%2 %3.png"_s.arg(folder).arg(++m_pictures, 3, 10, QChar(u'0')).arg(m_where));
        checkTabKey(top);
    }

    /// Checks and closes the dialog that has opened, or else the page that has.
    void checkWhatOpened(Window& window)
    {
        settle(window);
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!qobject_cast<QFileDialog*>(dialog))
            check(dialog ? static_cast<QWidget&>(*dialog) : window);
        if (dialog)
            dialog->reject();
        m_dialogs += dialog ? 1 : 0;
    }

    void openDialogs(Window& window)
    {
        QList<QPointer<QPushButton>> buttons;
        for (QPushButton* button : window.findChildren<QPushButton*>())
            buttons += button;
        for (const QPointer<QPushButton>& button : buttons) {
            if (!button || !button->isVisible() || !button->isEnabled() || !button->text().endsWith(u'…') ||
                m_opened.contains(button->objectName()))
                continue;
            m_opened.insert(button->objectName());
            const QScopedValueRollback where(m_where, button->objectName());
            const std::optional page = window.shown("topBar") ? std::optional(window.view().page()) : std::nullopt;
            button->click();
            checkWhatOpened(window);
            if (page)
                window.view().showPage(*page);
        }
    }

    void walk(Window& window, const QString& name, QList<const QTabBar*> outer = {})
    {
        const QScopedValueRollback where(m_where, name);
        settle(window);
        for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
            if (!tabs->isVisible() || outer.contains(tabs))
                continue;
            outer += tabs;
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tabs->isTabVisible(tab)) {
                    tabs->setCurrentIndex(tab);
                    walk(window, name + u", "_s + tabs->tabText(tab), outer);
                }
            }
            return tabs->setCurrentIndex(0);
        }
        check(window);
        openDialogs(window);
    }

    QString m_where;
    QStringList m_faults;
    QSet<QString> m_checked;
    QSet<QString> m_opened;
    int m_dialogs = 0;
    int m_pictures = 0;

private slots:
    void init() { m_faults.clear(); }

    void cleanup()
    {
        for (const QString& text : m_faults)
            qWarning("%s", qPrintable(text));
        QVERIFY(m_faults.isEmpty());
    }

    void noticesEachKindOfFault()
    {
        QWidget window;
        auto* column = new QVBoxLayout(&window);
        for (QWidget* field : QWidgetList{new QLineEdit, new QTextEdit}) {
            field->setFixedHeight(100);
            column->addWidget(field);
        }
        window.setFixedSize(1300, 150);
        window.show();
        check(window);
        const QString faults = std::exchange(m_faults, {}).join(u'\n');
        VERIFY_CONTAINS(faults, u"No name: QLineEdit");
        VERIFY_CONTAINS(faults, u"Tab is trapped in QTextEdit");
        VERIFY_CONTAINS(faults, u"needs 1300");
        VERIFY_CONTAINS(faults, u"has no room");
    }

    void theWelcomePage()
    {
        const TestServer server;
        models::ProfileStore().save({u"saved"_s, server.endpoint()});
        Window window;
        chooseLook();
        walk(window, u"welcome"_s);
        QVERIFY(m_checked.contains(u"url"_s));
        m_where = u"shortcuts"_s;
        window.press(Qt::Key_F1);
        AWAIT_TEXT(window, "shortcuts", u"Back\nAlt+Left");
        checkWhatOpened(window);
    }

    void everyPage()
    {
        TestServer server;
        app::SupportBot(server.admin(), {.sessions = 60, .cacheEntries = 40, .lifetimes = 10}).fill();
        addSession(server, "s1", "u-1", 2);
        server("SET", "text", R"({"a": 1})");
        server("XADD", "stream", "*", "a", "1");
        Window window({.target = server.url(), .session = u"s1"_s});
        chooseLook();
        app::WorkspaceView& view = window.view();
        QTRY_VERIFY_WITH_TIMEOUT(window.hasScanned() && !view.auditor().isWorking(), 60'000);
        AWAIT_TEXT(window, "chat", u"message 2");
        window.enter("search", u"u-1"_s);
        for (int page = 0; page < app::pageNames().size(); ++page) {
            view.showPage(app::Page(page));
            walk(window, app::pageNames()[page]);
        }
        for (const char* key : {"text", "stream", "agent:session:s1"}) {
            emit view.navigator().keyChosen(key);
            AWAIT_TEXT(window, "keyName", toText(key));
            walk(window, toText(key));
        }
        emit view.navigator().memoryChosen(models::Scope::of({"text", redis::types::string}));
        walk(window, u"family"_s);

        using Kind = models::ActionRequest::Kind;
        for (const Kind kind : {Kind::SetExpiry, Kind::Unlink}) {
            emit view.navigator().actionChosen({.kind = kind, .pattern = "text"});
            walk(window, models::kindTitle(kind));
        }
        window.click("review");
        window.the("apply");
        walk(window, u"review"_s);
        window.applyChange();
        walk(window, u"result"_s);

        for (const char* control : {"sidebar", "chat", "breakdown", "keyList", "healthTabs", "done"})
            QVERIFY2(m_checked.contains(toText(control)), control);
        QVERIFY(m_dialogs >= 5);
    }

    void ringsTheFocusOnlyForTheKeyboard()
    {
        const TestServer server;
        Window window({.target = server.url()});
        window.the("search").setFocus();
        window.press(Qt::Key_Tab);
        QTRY_VERIFY(window.findChild<QFocusFrame*>());
        QCOMPARE(window.findChild<QFocusFrame*>()->widget(), &window.the("scanPattern"));
        const QImage seen = window.grab().toImage();
        const QPoint top = window.the("scanPattern").mapTo(&window, QPoint(20, -2));
        QCOMPARE(seen.pixelColor(top * seen.devicePixelRatio()), views::theme().accent);

        QTest::mouseClick(&window.the("search"), Qt::LeftButton);
        QTRY_VERIFY(!window.findChild<QFocusFrame*>());
    }
};

TEST_SUITE(AccessibilityTest)
#include "accessibility_test.moc"
