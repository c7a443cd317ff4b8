#include "views/welcome/connection_form.h"

#include "models/profiles/keychain.h"
#include "models/profiles/opening.h"
#include "views/welcome/field_grid.h"
#include "views/welcome/way_in_tabs.h"

#include <QCheckBox>

namespace views {

QString databaseTitle(const redis::Database& database)
{
    QString name = Tr::tr("db %1").arg(database.number);
    if (!database.keys)
        return name;
    return name + u" · "_s + (database.keys == 0 ? Tr::tr("empty") : models::format::keys(*database.keys));
}

ConnectionForm::ConnectionForm()
    : m_url(new QLineEdit), m_host(new QLineEdit), m_port(new QLineEdit), m_user(new QLineEdit),
      m_password(new QLineEdit), m_database(makeComboBox("database")), m_name(new QLineEdit),
      m_production(new QCheckBox(Tr::tr("Production: changes ask for the connection's name"))),
      m_supportOnly(new QCheckBox(Tr::tr("Support only: nothing can be changed, and personal data is masked"))),
      m_keepPassword(new QCheckBox(Tr::tr("Keep its password in the keychain"))),
      m_ways(new WayInTabs(buildServerPage()))
{
    auto* top = new FieldGrid;
    top->place(m_url, u"url"_s, Tr::tr("Paste a URL, or fill in the fields below"));
    auto* bottom = new FieldGrid;
    bottom->place(m_name, u"name"_s, Tr::tr("Save as"), 2);
    bottom->place(m_keepPassword, u"keepPassword"_s, {}, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(m_ways);
    column->addWidget(makeRule());
    column->addLayout(bottom);
    column->addWidget(m_production);
    column->addWidget(m_supportOnly);

    m_production->setObjectName(u"production"_s);
    m_supportOnly->setObjectName(u"supportOnly"_s);
    m_url->setPlaceholderText(u"redis://user:password@host:6379/0"_s);
    m_user->setPlaceholderText(u"default"_s);
    m_password->setEchoMode(QLineEdit::Password);
    m_name->setPlaceholderText(Tr::tr("A name, to keep this connection"));

    connect(m_url, &QLineEdit::textEdited, this, &ConnectionForm::readUrl);
    // Once it has been taken apart, the password need not stay on the screen.
    connect(m_url, &QLineEdit::editingFinished, this, [this] {
        if (const auto endpoint = redis::Endpoint::fromUrl(m_url->text());
            endpoint && *endpoint != models::withoutPasswords(*endpoint))
            m_url->setText(endpoint->url());
    });
    for (QLineEdit* field : {m_host, m_port, m_user}) {
        connect(field, &QLineEdit::textEdited, this, [this] {
            m_url->clear();
            m_badUrl.reset();
        });
    }
    connect(m_host, &QLineEdit::textChanged, this,
            [this](const QString& host) { m_port->setEnabled(!host.trimmed().startsWith(u'/')); });
    for (QLineEdit* field : {m_url, m_host, m_port, m_user, m_password, m_name})
        connect(field, &QLineEdit::returnPressed, this, &ConnectionForm::submitted);
    connect(m_ways, &WayInTabs::submitted, this, &ConnectionForm::submitted);
    for (QLineEdit* field : {m_host, m_port, m_user, m_name})
        connect(field, &QLineEdit::textChanged, this, &ConnectionForm::showPasswordSource);
    connect(m_ways, &WayInTabs::changed, this, &ConnectionForm::showPasswordSource);
    connect(m_keepPassword, &QCheckBox::toggled, this, &ConnectionForm::showPasswordSource);
    setFocusProxy(m_url);
    setProfile({});
}

QWidget* ConnectionForm::buildServerPage()
{
    auto* page = new QWidget;
    auto* grid = new FieldGrid(page);
    QPushButton* count = makeButton(Tr::tr("Count keys in each"), "countKeys");
    grid->place(m_host, u"host"_s, Tr::tr("Host, or the path of a Unix socket"), 3);
    grid->place(m_port, u"port"_s, Tr::tr("Port"), 1);
    grid->place(m_user, u"userName"_s, Tr::tr("User"), 2);
    grid->place(m_password, u"password"_s, Tr::tr("Password"), 2);
    grid->place(m_database, u"database"_s, Tr::tr("Database"), 2);
    grid->place(count, count->objectName(), {}, 2);
    grid->finish();
    connect(count, &QPushButton::clicked, this, &ConnectionForm::wantsDatabases);
    return page;
}

void ConnectionForm::setSaved(const std::vector<models::Profile>& saved)
{
    m_saved = saved;
    showPasswordSource();
}

void ConnectionForm::showPasswordSource()
{
    const redis::Result<models::Profile> filled = profile();
    const bool isKept = filled && m_keepPassword->isChecked() && models::keychain::holds(filled->endpoint, m_saved);
    const QString source = isKept ? Tr::tr("from the keychain") : QString();
    m_password->setPlaceholderText(source);
    m_ways->sentinelPassword().setPlaceholderText(filled && filled->endpoint.sentinel ? source : QString());
    m_keepPassword->setVisible(!m_name->text().trimmed().isEmpty());
}

void ConnectionForm::setProfile(const models::Profile& profile)
{
    m_loaded = profile;
    m_badUrl.reset();
    m_url->clear();
    m_name->setText(profile.name);
    m_production->setChecked(profile.production);
    m_supportOnly->setChecked(profile.supportOnly);
    m_keepPassword->setChecked(profile.passwords != models::Passwords::AskedFor);
    m_ways->setEndpoint(profile.endpoint);
    setEndpoint(profile.endpoint);
}

void ConnectionForm::setEndpoint(const redis::Endpoint& endpoint)
{
    constexpr int usualDatabases = 16;
    m_host->setText(endpoint.socketPath.isEmpty() ? endpoint.host : endpoint.socketPath);
    m_port->setText(QString::number(endpoint.port));
    m_user->setText(endpoint.user);
    m_password->setText(endpoint.password);
    m_database->clear();
    for (int number = 0; number < usualDatabases; ++number)
        m_database->addItem(databaseTitle({number}), number);
    if (endpoint.database >= usualDatabases)
        m_database->addItem(databaseTitle({endpoint.database}), endpoint.database);
    m_database->setCurrentIndex(m_database->findData(endpoint.database));
}

void ConnectionForm::readUrl(const QString& text)
{
    const redis::Result<redis::Endpoint> endpoint = redis::Endpoint::fromUrl(text);
    m_badUrl = endpoint || text.trimmed().isEmpty() ? std::nullopt : std::optional(endpoint.failure());
    if (!endpoint)
        return;
    setEndpoint(*endpoint);
    const bool isAnother = !m_loaded.name.isEmpty() && endpoint->place() != m_loaded.endpoint.place();
    // A URL that says nothing of the way in leaves what was filled in for it.
    if (isAnother || endpoint->url() != models::plainUrl(*endpoint))
        m_ways->setEndpoint(*endpoint);
    else if (text.contains(u"://"))
        m_ways->setUsesTls(endpoint->tls.has_value());
    if (isAnother) {
        m_loaded = {};
        m_name->clear();
        emit startedAnew();
    }
}

redis::Result<models::Profile> ConnectionForm::profile() const
{
    if (m_badUrl)
        return *m_badUrl;
    models::Profile filled = m_loaded;
    filled.name = m_name->text().trimmed();
    filled.production = m_production->isChecked();
    filled.supportOnly = m_supportOnly->isChecked();
    filled.endpoint = {.user = m_user->text().trimmed(),
                       .password = m_password->text(),
                       .database = m_database->currentData().toInt()};
    if (const std::optional<redis::Failure> bad = filled.endpoint.setAddress(m_host->text(), m_port->text()))
        return *bad;
    const redis::Result<redis::Endpoint> endpoint = m_ways->addedTo(filled.endpoint);
    if (!endpoint)
        return endpoint.failure();
    filled.endpoint = *endpoint;
    filled.passwords = m_keepPassword->isChecked() ? models::Passwords::ToKeep : models::Passwords::AskedFor;
    return filled;
}

void ConnectionForm::setDatabases(const std::vector<redis::Database>& databases)
{
    const QVariant chosen = m_database->currentData();
    m_database->clear();
    for (const redis::Database& database : databases)
        m_database->addItem(databaseTitle(database), database.number);
    m_database->setCurrentIndex(std::max(m_database->findData(chosen), 0));
    m_database->showPopup();
}

void ConnectionForm::focusPassword(const redis::Failure& failure)
{
    if (failure.cause != redis::Cause::Login)
        return;
    QLineEdit* field = models::isSentinelLogin(failure) ? &m_ways->sentinelPassword() : m_password;
    m_ways->reveal(field);
    field->setFocus();
    field->selectAll();
}

} // namespace views
