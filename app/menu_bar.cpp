#include "app/menu_bar.h"

#include "app/workspace_view.h"
#include "views/shell/shortcuts_dialog.h"
#include "views/shell/top_bar.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMessageBox>

namespace app {

namespace {

/// As if the keys had been pressed in the widget.
void pressIn(QWidget& widget, const QKeySequence& keys)
{
    for (QAction* action : widget.actions()) {
        if (action->shortcut() == keys)
            return action->trigger();
    }
    QKeyEvent press(QEvent::KeyPress, keys[0].key(), keys[0].keyboardModifiers());
    QCoreApplication::sendEvent(&widget, &press);
}

} // namespace

MenuBar::MenuBar()
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addGoMenu();
    addHelpMenu();
    setView(nullptr);
}

QAction* MenuBar::addForView(QMenu* menu, const QString& text, const QKeySequence& keys,
                             const std::function<void()>& act)
{
    return m_needView.emplace_back(menu->addAction(text, keys, this, act));
}

void MenuBar::addFileMenu()
{
    QMenu* file = addMenu(Tr::tr("&File"));
    addForView(file, Tr::tr("Export a &report…"), Qt::CTRL | Qt::Key_E, [this] { m_view->exportReport(); });
    file->addSeparator();
    file->addAction(Tr::tr("&Import connections…"), this, &MenuBar::importChosen);
    file->addAction(Tr::tr("&Export connections…"), this, &MenuBar::exportChosen);
    file->addSeparator();
    addForView(file, Tr::tr("&Disconnect"), Qt::CTRL | Qt::Key_W, [this] { emit disconnectChosen(); });
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); })
        ->setMenuRole(QAction::QuitRole);
}

void MenuBar::addEditMenu()
{
    QMenu* edit = addMenu(Tr::tr("&Edit"));
    // The keys are only named here, since each widget answers to them itself. Bound twice, they would do nothing.
    const auto addForFocus = [this, edit](const QString& text, const QKeySequence& keys) {
        return edit->addAction(text + u'\t' + keys.toString(QKeySequence::NativeText), this, [this, keys] {
            if (QWidget* focus = window()->focusWidget())
                pressIn(*focus, keys);
        });
    };
    QAction* cut = addForFocus(Tr::tr("Cu&t"), QKeySequence::Cut);
    addForFocus(Tr::tr("&Copy"), QKeySequence::Copy);
    QAction* paste = addForFocus(Tr::tr("&Paste"), QKeySequence::Paste);
    addForFocus(Tr::tr("Select &all"), QKeySequence::SelectAll);
    connect(edit, &QMenu::aboutToShow, this, [this, cut, paste] {
        const QWidget* focus = window()->focusWidget();
        // Opened by the keyboard, the menu bar has the focus for now, and what had it is not known.
        const bool takesText = focus == this || (focus && focus->property("readOnly") == QVariant(false));
        cut->setEnabled(takesText);
        paste->setEnabled(takesText);
    });
    addForView(edit, Tr::tr("Copy the page as te&xt"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
               [this] { QGuiApplication::clipboard()->setText(views::shownText(m_view->pageWidget())); });
    edit->addSeparator();
    addForView(edit, Tr::tr("&Find on this page"), QKeySequence::Find, [this] { m_view->focusFinder(); });
    addForView(edit, Tr::tr("&Search everything"), views::TopBar::searchKeys,
               [this] { m_view->topBar().focusSearch(); });
}

void MenuBar::addViewMenu()
{
    QMenu* view = addMenu(Tr::tr("&View"));
    addForView(view, Tr::tr("&Rescan"), Qt::Key_F5, [this] { m_view->workspace().rescan(); });
    addForView(view, Tr::tr("Scan a &pattern…"), {}, [this] { m_view->topBar().askForPattern(); });
    view->addSeparator();
    QMenu* appearance = view->addMenu(Tr::tr("&Appearance"));
    auto* choices = new QActionGroup(this);
    for (const QString& title : {Tr::tr("As the desktop"), Tr::tr("Light"), Tr::tr("Dark")}) {
        const auto choice = views::Appearance(m_appearances.size());
        m_appearances += appearance->addAction(title, this, [this, choice] { emit appearanceChosen(choice); });
        choices->addAction(m_appearances.back())->setCheckable(true);
    }
}

void MenuBar::addGoMenu()
{
    QMenu* go = addMenu(Tr::tr("&Go"));
    m_back = go->addAction(Tr::tr("&Back"), QKeySequence::Back, this, [this] { m_view->step(History::Way::Back); });
    m_forward =
        go->addAction(Tr::tr("&Forward"), QKeySequence::Forward, this, [this] { m_view->step(History::Way::Forward); });
    go->addSeparator();
    int row = 0;
    for (const QString& title : pageTitles()) {
        addForView(go, title, Qt::CTRL | Qt::Key(Qt::Key_1 + row), [this, row] { m_view->showPage(Page(row)); });
        ++row;
    }
    go->addSeparator();
    addForView(go, Tr::tr("&Next tab"), Qt::CTRL | Qt::Key_PageDown, [this] { m_view->turnTab(1); });
    addForView(go, Tr::tr("&Previous tab"), Qt::CTRL | Qt::Key_PageUp, [this] { m_view->turnTab(-1); });
}

void MenuBar::addHelpMenu()
{
    QMenu* help = addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("&Keyboard shortcuts"), Qt::Key_F1, this, [this] { views::showShortcuts(*this); });
    QAction* about = help->addAction(Tr::tr("&About Agent Lens"), this, [this] {
        auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Agent Lens"),
                                    u"Agent Lens " AGENTLENS_VERSION ""_s, QMessageBox::Close, window());
        box->setInformativeText(
            Tr::tr("Shows what AI agents keep in Redis. Built with Qt %1.").arg(toText(qVersion())));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    about->setMenuRole(QAction::AboutRole);
}

void MenuBar::setView(WorkspaceView* view)
{
    m_view = view;
    for (QAction* action : m_needView)
        action->setEnabled(view != nullptr);
    if (view) {
        view->topBar().offerHistory(m_back, m_forward);
        connect(view, &WorkspaceView::moved, this, &MenuBar::showHistory);
    }
    showHistory();
}

void MenuBar::showHistory()
{
    m_back->setEnabled(m_view && m_view->history().leads(History::Way::Back));
    m_forward->setEnabled(m_view && m_view->history().leads(History::Way::Forward));
}

void MenuBar::setAppearance(views::Appearance appearance)
{
    m_appearances.at(int(appearance))->setChecked(true);
}

} // namespace app
