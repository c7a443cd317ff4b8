#include "app/menu_bar.h"

#include <QActionGroup>
#include <QMessageBox>

namespace app {

namespace {

/// Names keys that a widget of the open database already answers to. Bound twice, they would do nothing.
QString withKeysShown(const QString& text, const QKeySequence& keys)
{
    return text + u'\t' + keys.toString(QKeySequence::NativeText);
}

} // namespace

MenuBar::MenuBar()
{
    QMenu* file = addMenu(Tr::tr("&File"));
    file->addAction(Tr::tr("&Import connections…"), this, &MenuBar::importChosen);
    file->addAction(Tr::tr("&Export connections…"), this, &MenuBar::exportChosen);
    file->addSeparator();
    m_needConnection += file->addAction(Tr::tr("&Disconnect"), Qt::CTRL | Qt::Key_W, this, &MenuBar::disconnectChosen);
    file->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); })
        ->setMenuRole(QAction::QuitRole);
    addViewMenu();
    QAction* about = addMenu(Tr::tr("&Help"))->addAction(Tr::tr("&About Agent Lens"), this, [this] {
        auto* box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Agent Lens"),
                                    u"Agent Lens " AGENTLENS_VERSION ""_s, QMessageBox::Close, window());
        box->setInformativeText(
            Tr::tr("Shows what AI agents keep in Redis. Built with Qt %1.").arg(toText(qVersion())));
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
    about->setMenuRole(QAction::AboutRole);
    setConnected(false);
}

void MenuBar::addViewMenu()
{
    QMenu* view = addMenu(Tr::tr("&View"));
    int row = 0;
    for (const QString& title : {Tr::tr("Overview"), Tr::tr("Sessions"), Tr::tr("Search"), Tr::tr("Memory"),
                                 Tr::tr("Keys"), Tr::tr("Caches"), Tr::tr("Health"), Tr::tr("Actions")}) {
        m_needConnection += view->addAction(withKeysShown(title, Qt::CTRL | Qt::Key(Qt::Key_1 + row)), this,
                                            [this, row] { emit pageChosen(Page(row)); });
        ++row;
    }
    view->addSeparator();
    m_needConnection +=
        view->addAction(withKeysShown(Tr::tr("&Find"), Qt::CTRL | Qt::Key_K), this, &MenuBar::findChosen);
    m_needConnection +=
        view->addAction(withKeysShown(Tr::tr("&Rescan"), QKeySequence::Refresh), this, &MenuBar::rescanChosen);
    view->addSeparator();
    QMenu* appearance = view->addMenu(Tr::tr("&Appearance"));
    auto* choices = new QActionGroup(this);
    for (const QString& title : {Tr::tr("As the desktop"), Tr::tr("Light"), Tr::tr("Dark")}) {
        const auto choice = views::Appearance(m_appearances.size());
        m_appearances += appearance->addAction(title, this, [this, choice] { emit appearanceChosen(choice); });
        choices->addAction(m_appearances.back())->setCheckable(true);
    }
}

void MenuBar::setConnected(bool isConnected)
{
    for (QAction* action : m_needConnection)
        action->setEnabled(isConnected);
}

void MenuBar::setAppearance(views::Appearance appearance)
{
    m_appearances.at(int(appearance))->setChecked(true);
}

} // namespace app
