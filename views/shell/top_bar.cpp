#include "views/shell/top_bar.h"

#include "models/profiles/way_in.h"
#include "redis/scan.h"
#include "views/common/painting.h"
#include "views/common/privacy.h"
#include "views/welcome/connection_form.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace views {

namespace {

/// Qt greys an icon that is disabled, and these are grey already.
QIcon fadingIcon(const QString& path)
{
    const QIcon drawing(path);
    QIcon icon(drawing.pixmap(48));
    QPixmap faded(48, 48);
    faded.fill(Qt::transparent);
    QPainter painter(&faded);
    painter.setOpacity(0.35);
    drawing.paint(&painter, faded.rect());
    painter.end();
    icon.addPixmap(faded, QIcon::Disabled);
    return icon;
}

QWidget* makeLock(models::ActionDesk& desk)
{
    if (desk.profile().supportOnly)
        return makePill(Tr::tr("Read-only"), Tone::Muted);
    QPushButton* button = makeButton({}, "lock");
    const auto show = [button, &desk] {
        button->setText(desk.isUnlocked() ? Tr::tr("Changes allowed · Lock") : Tr::tr("Read-only · Allow changes"));
        setTone(button, desk.isUnlocked() ? Tone::Warning : Tone::Plain);
    };
    button->setToolTip(
        Tr::tr("Changes lock again after %1.").arg(models::format::duration(models::ActionDesk::unlockedFor)));
    QObject::connect(button, &QPushButton::clicked, &desk,
                     [&desk] { desk.isUnlocked() ? desk.lock() : desk.unlock(); });
    QObject::connect(&desk, &models::ActionDesk::lockChanged, button, show);
    show();
    return button;
}

QWidget* makeWayInPill(const redis::Endpoint& endpoint)
{
    QLabel* pill = makePill(models::wayNames(endpoint).join(u" · "_s), Tone::Muted);
    const QString sentences = models::describeWayIn(endpoint).join(u'\n');
    pill->setObjectName(u"wayIn"_s);
    pill->setToolTip(literalTip(sentences));
    pill->setAccessibleDescription(sentences);
    return pill;
}

} // namespace

TopBar::TopBar(models::Workspace& workspace, models::ActionDesk& desk)
    : m_workspace(workspace), m_history(makeRow({}, 0)), m_connection(makeButton({}, "connection")),
      m_search(new QLineEdit)
{
    const models::Profile& profile = workspace.profile();
    setObjectName(u"topBar"_s);
    QLabel* brand = makeHeading(u"Agent Lens"_s);
    brand->setFixedWidth(82);
    m_connection->setText(literalCaption(u"%1 · %2"_s.arg(
        fontMetrics().elidedText(profile.displayName(), Qt::ElideMiddle, 200),
        workspace.server().isClusterNode() ? Tr::tr("cluster") : databaseTitle({profile.endpoint.database}))));
    m_connection->setToolTip(literalTip(models::shellTarget(profile.endpoint)));
    connect(addMenu(m_connection), &QMenu::aboutToShow, this, &TopBar::fillConnectionMenu);

    m_search->setObjectName(u"search"_s);
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setPlaceholderText(Tr::tr("Find a session, a user, a key or words   %1")
                                     .arg(QKeySequence(searchKeys).toString(QKeySequence::NativeText)));
    m_search->setClearButtonEnabled(true);
    m_search->setMaximumWidth(520);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { emit searched(m_search->text().trimmed()); });
    connect(m_search, &QLineEdit::textEdited, this, &TopBar::typed);

    QPushButton* rescan = makeButton(Tr::tr("Rescan"), "rescan");
    QPushButton* pattern = makeButton(Tr::tr("Pattern…"), "scanPattern");
    pattern->setToolTip(Tr::tr("Scan only the keys that match a pattern"));
    connect(rescan, &QPushButton::clicked, &workspace, &models::Workspace::rescan);
    connect(pattern, &QPushButton::clicked, this, &TopBar::askForPattern);

    QHBoxLayout* row = makeRow({brand, m_connection});
    row->insertLayout(1, m_history);
    if (!models::wayNames(profile.endpoint).isEmpty())
        row->addWidget(makeWayInPill(profile.endpoint));
    if (profile.production)
        row->addWidget(makePill(Tr::tr("production"), Tone::Danger));
    if (profile.supportOnly)
        row->addWidget(makePill(Tr::tr("support only"), Tone::Muted));
    row->addStretch(1);
    row->addWidget(m_search, 8);
    row->addStretch(1);
    row->addWidget(pattern);
    row->addWidget(rescan);
    row->addWidget(makeLock(desk));
    row->setContentsMargins(16, 8, 12, 9);
    setLayout(row);

    connect(&workspace, &models::Workspace::serverChanged, this, &TopBar::showLink);
    showLink();
}

void TopBar::offerHistory(QAction* back, QAction* forward)
{
    const auto offer = [this](QAction* action, const QString& name, const QString& icon) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        action->setIcon(fadingIcon(u":/icons/%1.svg"_s.arg(icon)));
        action->setIconVisibleInMenu(false);
        button->setDefaultAction(action);
        // The Go menu is the keyboard's way.
        button->setFocusPolicy(Qt::NoFocus);
        m_history->addWidget(button);
    };
    offer(back, u"goBack"_s, u"chevron-left"_s);
    offer(forward, u"goForward"_s, u"chevron-right"_s);
}

void TopBar::search(const QString& text)
{
    showSearched(text);
    emit searched(text);
}

void TopBar::showSearched(const QString& text)
{
    m_search->setText(masked(text));
}

void TopBar::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void TopBar::showLink()
{
    m_connection->setIcon(dotIcon(m_workspace.linkFailure() ? theme().danger : theme().good));
}

void TopBar::fillConnectionMenu()
{
    QMenu* menu = m_connection->menu();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    if (m_workspace.server().isClusterNode())
        menu->addAction(Tr::tr("A cluster, read as one database"))->setEnabled(false);
    else
        addDatabases(menu);
    menu->addSeparator();
    menu->addAction(Tr::tr("Copy the command that opens it"), this, [this] {
        QGuiApplication::clipboard()->setText(u"agentlens "_s + models::shellTarget(m_workspace.endpoint()));
    });
    menu->addAction(Tr::tr("Disconnect"), this, &TopBar::disconnectChosen);
}

void TopBar::addDatabases(QMenu* menu)
{
    auto* others = new QMenu(Tr::tr("Other databases"), menu);
    for (const redis::Database& database : m_workspace.server().databases) {
        const bool isCurrent = database.number == m_workspace.endpoint().database;
        QAction* action =
            (isCurrent || database.keys > 0 ? menu : others)
                ->addAction(databaseTitle(database), this, [this, database] { emit databaseChosen(database.number); });
        action->setCheckable(isCurrent);
        action->setChecked(isCurrent);
    }
    if (!others->isEmpty())
        menu->addMenu(others);
}

void TopBar::askForPattern()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Scan a pattern"));
    dialog->setLabelText(Tr::tr("Count only the keys that match, such as agent:dialogue:*\nA lone * is all keys."));
    dialog->setOkButtonText(Tr::tr("Scan"));
    dialog->setTextValue(toText(m_workspace.keyspace()->coverage().pattern));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& pattern) { m_workspace.scan(redis::typedGlob(pattern.trimmed())); });
    dialog->open();
}

} // namespace views
