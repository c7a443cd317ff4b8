#include "views/welcome/welcome_page.h"

#include "models/profiles/keychain.h"
#include "views/common/file_dialogs.h"
#include "views/common/item_list.h"
#include "views/welcome/checkup_dialog.h"
#include "views/welcome/connection_form.h"

#include <QIcon>

namespace views {

WelcomePage::WelcomePage(models::Connector& connector)
    : m_connector(connector), m_saved(new ItemList("saved", Tr::tr("Saved connections"))),
      m_noneSaved(
          makeParagraph(Tr::tr("None yet. Give a connection a name, and it will be here next time."), Tone::Muted)),
      m_formTitle(makeHeading()), m_new(makeButton(Tr::tr("New connection"), "newConnection", ButtonLook::Link)),
      m_save(makeButton(Tr::tr("Save"), "save")), m_remove(makeButton(Tr::tr("Forget"), "forget")),
      m_export(makeButton(Tr::tr("Export…"), "exportConnections", ButtonLook::Link)), m_form(new ConnectionForm),
      m_notice(new Notice("connectNotice"))
{
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(u":/icons/agentlens.svg"_s).pixmap(QSize(46, 46), devicePixelRatioF()));
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(makeHeading(u"Agent Lens"_s, 1.7));
    words->addWidget(makeLabel(
        Tr::tr("See what your agents keep in Redis: conversations, memories, and what they cost."), Tone::Muted));
    QHBoxLayout* heading = makeRow({logo}, 14);
    heading->addLayout(words, 1);

    auto* content = new QWidget;
    content->setFixedWidth(920);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(heading);
    column->addLayout(makeRow({buildSaved(), buildForm()}, 14));
    column->addWidget(m_notice);
    column->addStretch(1);
    // A fixed height, so that a notice below does not move the form.
    content->setMinimumHeight(content->sizeHint().height() + 64);
    auto* page = new QGridLayout(this);
    page->setContentsMargins(8, 8, 8, 4);
    page->addWidget(content, 0, 0, Qt::AlignCenter);
    setFocusProxy(m_form);

    connect(&connector, &models::Connector::savedChanged, this, &WelcomePage::showSaved);
    connect(&connector, &models::Connector::failed, this, &WelcomePage::showFailure);
    connect(&connector, &models::Connector::opened, this, [this] {
        clearNotice();
        edit({});
    });
    connect(&connector, &models::Connector::trying, this, [this](const models::Profile& profile) {
        if (const auto shown = m_form->profile(); !shown || shown->endpoint != profile.endpoint) {
            // A kept password stays out of the form, where it would follow an edited host.
            models::Profile bare = profile;
            if (models::keychain::holds(profile.endpoint, m_connector.saved()))
                bare.endpoint = models::withoutPasswords(profile.endpoint);
            edit(bare);
        }
        showWaiting(Tr::tr("Connecting to %1…").arg(profile.endpoint.address()));
    });
    connect(&connector, &models::Connector::databasesListed, this,
            [this](const std::vector<redis::Database>& databases) {
                clearNotice();
                m_form->setDatabases(databases);
            });
    connect(&connector, &models::Connector::checked, this, [this](const models::Checkup& checkup) {
        clearNotice();
        if (checkup.failure)
            m_form->focusPassword(*checkup.failure);
        showCheckup(this, checkup);
    });
    connect(&connector, &models::Connector::savedChanged, this, [this] {
        const std::vector<models::Profile>& saved = m_connector.saved();
        const auto suggested = std::ranges::find(saved, std::exchange(m_suggested, {}), &models::Profile::name);
        if (suggested == saved.end())
            return;
        // What was typed stays, since the keychain may not have it.
        models::Profile shown = *suggested;
        if (const auto typed = m_form->profile(); typed && models::withoutPasswords(typed->endpoint) == shown.endpoint)
            shown.endpoint = typed->endpoint;
        edit(shown);
    });
    edit({});
    showSaved();
}

void WelcomePage::suggest(const QString& name)
{
    m_suggested = name;
}

void WelcomePage::askToImport()
{
    askForFile(window(), Tr::tr("Import connections"), Tr::tr("Connections (*.json);;All files (*)"),
               [this](const QString& path) { m_connector.importFrom(path); });
}

void WelcomePage::askToExport()
{
    askWhereToSave(window(), Tr::tr("Export the connections, without passwords"), u"agentlens-connections.json"_s,
                   [this](const QString& path) { m_connector.exportTo(path); });
}

void WelcomePage::askToForget()
{
    confirm(this,
            Tr::tr("Forget the connection %1, with its saved password? The server is left as it is.").arg(m_editing),
            Tr::tr("Forget"), [this, name = m_editing] {
                m_connector.remove(name);
                edit({});
            });
}

QWidget* WelcomePage::buildSaved()
{
    auto* saved = new Card(Tr::tr("Saved connections"));
    saved->body()->addWidget(m_saved, 1);
    saved->body()->addWidget(m_noneSaved, 1);
    QPushButton* bringIn = makeButton(Tr::tr("Import…"), "importConnections", ButtonLook::Link);
    saved->body()->addLayout(makeRow({bringIn, m_export, nullptr}));
    connect(bringIn, &QPushButton::clicked, this, &WelcomePage::askToImport);
    connect(m_export, &QPushButton::clicked, this, &WelcomePage::askToExport);
    m_noneSaved->setAlignment(Qt::AlignTop);
    m_saved->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(m_saved, &ItemList::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            edit(m_connector.saved()[row]);
    });
    connect(m_saved, &ItemList::activated, this, &WelcomePage::submit);
    for (const auto& [verb, act] :
         {std::pair(Tr::tr("Connect"), &WelcomePage::submit), std::pair(Tr::tr("Forget"), &WelcomePage::askToForget)}) {
        m_saved->addAction(verb, this, [this, chosen = act] {
            if (m_saved->currentRow() >= 0)
                (this->*chosen)();
        });
    }

    auto* demo = new Card(Tr::tr("No server at hand?"));
    QPushButton* tryDemo = makeButton(Tr::tr("Try the demo"), "demo");
    demo->body()->addWidget(
        makeParagraph(Tr::tr("A shop's support bot on a private server, which ends with this window."), Tone::Muted));
    demo->body()->addWidget(tryDemo);
    connect(tryDemo, &QPushButton::clicked, this, &WelcomePage::wantsDemo);

    auto* side = new QWidget;
    side->setFixedWidth(320);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addWidget(saved, 1);
    column->addWidget(demo);
    return side;
}

QWidget* WelcomePage::buildForm()
{
    QPushButton* open = makeButton(Tr::tr("Connect"), "connect", ButtonLook::Primary);
    QPushButton* test = makeButton(Tr::tr("Test connection"), "testConnection");
    auto* card = new Card;
    card->body()->setContentsMargins(16, 12, 16, 14);
    card->body()->setSpacing(10);
    m_formTitle->setMinimumHeight(m_new->sizeHint().height());
    card->body()->addLayout(makeRow({m_formTitle, nullptr, m_new}));
    card->body()->addWidget(m_form);
    card->body()->addLayout(
        makeRow({makeLabel(Tr::tr("Opens read-only."), Tone::Muted), nullptr, m_remove, m_save, test, open}));

    connect(open, &QPushButton::clicked, this, &WelcomePage::submit);
    connect(m_form, &ConnectionForm::submitted, this, &WelcomePage::submit);
    connect(m_form, &ConnectionForm::startedAnew, this, [this] {
        m_editing.clear();
        showSaved();
    });
    connect(m_new, &QPushButton::clicked, this, [this] { edit({}); });
    connect(m_remove, &QPushButton::clicked, this, &WelcomePage::askToForget);
    connect(m_save, &QPushButton::clicked, this, [this] {
        const std::optional<models::Profile> profile = filledIn();
        if (!profile)
            return;
        if (profile->name.isEmpty())
            return showFailure({redis::Cause::BadInput, Tr::tr("Give the connection a name to save it under.")});
        clearNotice();
        m_suggested = profile->name;
        m_connector.save(*profile, m_editing);
    });
    connect(test, &QPushButton::clicked, this, [this] {
        if (const std::optional<models::Profile> profile = filledIn()) {
            showWaiting(Tr::tr("Testing the connection to %1…").arg(profile->endpoint.address()));
            m_connector.check(*profile);
        }
    });
    connect(m_form, &ConnectionForm::wantsDatabases, this, [this] {
        if (const std::optional<models::Profile> profile = filledIn()) {
            showWaiting(Tr::tr("Asking %1…").arg(profile->endpoint.address()));
            m_connector.listDatabases(*profile);
        }
    });
    return card;
}

void WelcomePage::edit(const models::Profile& profile)
{
    const std::vector<models::Profile>& saved = m_connector.saved();
    const auto known = std::ranges::find(saved, profile.name, &models::Profile::name);
    m_editing = known == saved.end() ? QString() : profile.name;
    m_suggested.clear();
    models::Profile shown = profile;
    // A URL that only borrows a saved connection's marks must not be saved over it.
    if (known == saved.end() || models::shellTarget(known->endpoint) != models::shellTarget(profile.endpoint))
        m_editing = shown.name = QString();
    m_form->setProfile(shown);
    showSaved();
}

void WelcomePage::showSaved()
{
    const std::vector<models::Profile>& saved = m_connector.saved();
    std::vector<ListItem> items;
    int current = -1;
    for (const models::Profile& profile : saved) {
        current = profile.name == m_editing ? int(items.size()) : current;
        items.push_back({.title = profile.name,
                         .trailing = profile.production ? Tr::tr("production") : QString(),
                         .detail = (QStringList{profile.endpoint.place(), databaseTitle({profile.endpoint.database})} +
                                    models::wayNames(profile.endpoint))
                                       .join(u" · "_s),
                         .detailTrailing = profile.supportOnly ? Tr::tr("support only") : QString(),
                         .trailingTone = Tone::Danger,
                         .isBold = true,
                         .tip = Tr::tr("Double-click to connect"),
                         .copied = models::shellTarget(profile.endpoint)});
    }
    m_saved->setItems(std::move(items));
    const QSignalBlocker quiet(m_saved);
    m_saved->setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
    m_saved->setVisible(!saved.empty());
    m_noneSaved->setVisible(saved.empty());
    m_export->setVisible(!saved.empty());
    m_form->setSaved(saved);
    m_formTitle->setText(m_editing.isEmpty() ? Tr::tr("Connect to a server") : models::format::oneLine(m_editing, 40));
    m_new->setVisible(!m_editing.isEmpty());
    m_remove->setVisible(!m_editing.isEmpty());
}

std::optional<models::Profile> WelcomePage::filledIn()
{
    const redis::Result<models::Profile> profile = m_form->profile();
    if (!profile)
        showFailure(profile.failure());
    return profile ? std::optional(*profile) : std::nullopt;
}

void WelcomePage::submit()
{
    if (const std::optional<models::Profile> profile = filledIn())
        m_connector.open(*profile, profile->name.isEmpty() ? std::nullopt : std::optional(m_editing));
}

void WelcomePage::showRemark(const QString& text)
{
    m_notice->say(text, Tone::Accent, Tr::tr("OK"), [this] { clearNotice(); });
}

void WelcomePage::showWaiting(const QString& text)
{
    m_notice->say(text, Tone::Accent, Tr::tr("Cancel"), [this] {
        m_connector.cancel();
        clearNotice();
        emit cancelled();
    });
}

void WelcomePage::showFailure(const redis::Failure& failure)
{
    m_suggested.clear();
    if (failure.cause == redis::Cause::Loading)
        return showWaiting(failure.message + u' ' + Tr::tr("Agent Lens will connect as soon as that is done."));
    if (failure.isTransient())
        return m_notice->say(failure.text(), Tone::Danger, Tr::tr("Try again"), [this] { submit(); });
    m_notice->say(failure.text(), Tone::Danger);
    m_form->focusPassword(failure);
}

void WelcomePage::clearNotice()
{
    m_notice->clear();
}

} // namespace views
