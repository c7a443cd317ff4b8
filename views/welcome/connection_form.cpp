#include "views/welcome/connection_form.h"

#include "views/common/fields.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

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
      m_supportOnly(new QCheckBox(Tr::tr("Support only: nothing can be changed")))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    const auto place = [&](QWidget* field, const char* name, const QString& caption, int row, int column, int span) {
        QLabel* label = makeLabel(caption, Tone::Muted);
        label->setBuddy(field);
        label->setContentsMargins(0, row == 0 ? 0 : 7, 0, 0);
        field->setObjectName(toText(name));
        field->setAccessibleName(caption);
        grid->addWidget(label, 2 * row, column, 1, span);
        grid->addWidget(field, 2 * row + 1, column, 1, span);
    };
    place(m_url, "url", Tr::tr("Paste a URL, or fill in the fields below"), 0, 0, 4);
    place(m_host, "host", Tr::tr("Host, or the path of a Unix socket"), 1, 0, 3);
    place(m_port, "port", Tr::tr("Port"), 1, 3, 1);
    place(m_user, "userName", Tr::tr("User"), 2, 0, 2);
    place(m_password, "password", Tr::tr("Password"), 2, 2, 2);
    place(m_database, "database", Tr::tr("Database"), 3, 0, 2);
    QPushButton* count = makeButton(Tr::tr("Count keys in each"), "countKeys");
    grid->addWidget(count, 7, 2, 1, 2);
    place(m_name, "name", Tr::tr("Save as"), 4, 0, 4);
    grid->setRowMinimumHeight(10, 4);
    grid->addWidget(m_production, 11, 0, 1, 4);
    grid->addWidget(m_supportOnly, 12, 0, 1, 4);
    for (int column = 0; column < 4; ++column)
        grid->setColumnStretch(column, 1);

    m_production->setObjectName(u"production"_s);
    m_supportOnly->setObjectName(u"supportOnly"_s);
    m_url->setPlaceholderText(u"redis://user:password@host:6379/0"_s);
    m_user->setPlaceholderText(u"default"_s);
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setPlaceholderText(Tr::tr("never saved"));
    m_name->setPlaceholderText(Tr::tr("A name, if you want to keep this connection"));

    connect(m_url, &QLineEdit::textEdited, this, &ConnectionForm::readUrl);
    // Once it has been taken apart, the password need not stay on the screen.
    connect(m_url, &QLineEdit::editingFinished, this, [this] {
        if (const auto endpoint = redis::Endpoint::fromUrl(m_url->text()); endpoint && !endpoint->password.isEmpty())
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
    connect(count, &QPushButton::clicked, this, &ConnectionForm::wantsDatabases);
    setFocusProxy(m_url);
    setProfile({});
}

void ConnectionForm::setProfile(const models::Profile& profile)
{
    m_loaded = profile;
    m_badUrl.reset();
    m_url->clear();
    m_name->setText(profile.name);
    m_production->setChecked(profile.production);
    m_supportOnly->setChecked(profile.supportOnly);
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
    if (!m_loaded.name.isEmpty() && !endpoint->isSameServer(m_loaded.endpoint)) {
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

void ConnectionForm::focusPassword()
{
    m_password->setFocus();
    m_password->selectAll();
}

} // namespace views
