#include "views/welcome/way_in_tabs.h"

#include "views/common/file_dialogs.h"
#include "views/welcome/field_grid.h"

#include <QAction>
#include <QCheckBox>
#include <QDir>
#include <QStackedWidget>
#include <QTabBar>

namespace views {

using models::Way;

namespace {

void offerFileChooser(QLineEdit* field)
{
    QAction* choose = field->addAction(QIcon(u":/icons/folder.svg"_s), QLineEdit::TrailingPosition);
    choose->setText(Tr::tr("Choose a file"));
    QObject::connect(choose, &QAction::triggered, field, [field] {
        askForFile(field, field->accessibleName(), {}, [field](const QString& path) { field->setText(path); });
    });
}

} // namespace

WayInTabs::WayInTabs(QWidget* serverPage)
    : m_bar(makeTabBar("waysIn", Tr::tr("Ways in"))), m_pages(new QStackedWidget), m_sentinelPassword(new QLineEdit)
{
    m_bar->addTab(Tr::tr("Server"));
    m_pages->addWidget(serverPage);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(makeRule());
    column->addSpacing(10);
    column->addWidget(m_pages);

    FieldGrid* grid = addTab(Way::Tls, u"TLS"_s, "useTls", Tr::tr("Encrypt the connection with TLS"),
                             Tr::tr("The server's issuer and name are always verified."));
    addField(grid, u"cacert"_s, Tr::tr("CA certificate"), Tr::tr("the system's"), 2);
    addField(grid, u"sni"_s, Tr::tr("Name in its certificate (SNI)"), Tr::tr("the host"), 2);
    addField(grid, u"cert"_s, Tr::tr("Client certificate"), Tr::tr("none"), 2);
    addField(grid, u"key"_s, Tr::tr("Its private key"), Tr::tr("none"), 2);

    grid = addTab(Way::Ssh, u"SSH"_s, "useSsh", Tr::tr("Reach the server through an SSH host"),
                  Tr::tr("On the Server tab, name the server as the SSH host sees it."));
    addField(grid, u"ssh"_s, Tr::tr("SSH host"), Tr::tr("user@host:22, or a name from your SSH configuration"), 4);
    addField(grid, u"ssh-key"_s, Tr::tr("Key", "SSH private key"), Tr::tr("your agent's, or your usual"), 2);
    addField(grid, u"ssh-config"_s, Tr::tr("Configuration file"), Tr::tr("your own"), 2);

    grid =
        addTab(Way::Sentinel, u"Sentinel"_s, "useSentinel", Tr::tr("Find the primary through Sentinel, and follow it"),
               Tr::tr("On the Server tab, give a sentinel's address and the primary's login."));
    addField(grid, u"sentinel"_s, Tr::tr("The primary's name"), Tr::tr("such as mymaster"), 2);
    addField(grid, u"sentinels"_s, Tr::tr("Further sentinels"), u"host:26379, host:26379"_s, 2);
    addField(grid, u"sentinel-user"_s, Tr::tr("The sentinels' user"), u"default"_s, 2);
    grid->place(m_sentinelPassword, u"sentinelPassword"_s, Tr::tr("The sentinels' password"), 2);
    m_sentinelPassword->setEchoMode(QLineEdit::Password);
    connect(m_sentinelPassword, &QLineEdit::returnPressed, this, &WayInTabs::submitted);

    grid = addTab(Way::Cluster, Tr::tr("Cluster and replicas"), "useReplicas",
                  Tr::tr("Read from the replicas of a cluster or Sentinel set"),
                  Tr::tr("A cluster needs no setting: it is found from any of its nodes."));
    grid->place(makeParagraph(models::replicaCaveat(), Tone::Muted), u"replicaCaveat"_s, {});
    addField(grid, u"map"_s, Tr::tr("Nodes that announce an address which does not work from here"),
             u"10.0.0.5:6379=localhost:7001, …"_s, 4);

    for (const models::WayOption& option : models::wayOptions()) {
        if (option.kind == models::WayOption::Kind::File)
            offerFileChooser(m_fields.at(option.name));
    }
    connect(m_bar, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(this, &WayInTabs::changed, this, &WayInTabs::showUse);
    showUse();
}

FieldGrid* WayInTabs::addTab(Way way, const QString& title, const char* useName, const QString& use,
                             const QString& note)
{
    const Tab tab = m_tabs[way] = {title, new QCheckBox(use), new QWidget};
    tab.use->setObjectName(toText(useName));
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(tab.use);
    column->addWidget(tab.fields);
    column->addStretch(1);
    column->addWidget(makeLabel(note, Tone::Muted));
    m_bar->addTab(title);
    m_pages->addWidget(page);
    connect(tab.use, &QCheckBox::toggled, this, &WayInTabs::changed);
    return new FieldGrid(tab.fields);
}

void WayInTabs::addField(FieldGrid* grid, const QString& option, const QString& caption, const QString& example,
                         int span)
{
    QLineEdit* field = m_fields[option] = new QLineEdit;
    field->setPlaceholderText(example);
    grid->place(field, option, caption, span);
    connect(field, &QLineEdit::textChanged, this, &WayInTabs::changed);
    connect(field, &QLineEdit::returnPressed, this, &WayInTabs::submitted);
}

void WayInTabs::setEndpoint(const redis::Endpoint& endpoint)
{
    models::WayValues given = models::wayValuesOf(endpoint);
    for (const auto& [option, field] : m_fields)
        field->setText(given[option]);
    m_sentinelPassword->setText(endpoint.sentinel.value_or(redis::Sentinel()).password);
    setUsesTls(endpoint.tls.has_value());
    m_tabs.at(Way::Ssh).use->setChecked(endpoint.ssh.has_value());
    m_tabs.at(Way::Sentinel).use->setChecked(endpoint.sentinel.has_value());
    m_tabs.at(Way::Cluster).use->setChecked(endpoint.readsFromReplicas);
    m_bar->setCurrentIndex(0);
}

void WayInTabs::setUsesTls(bool uses)
{
    m_tabs.at(Way::Tls).use->setChecked(uses);
}

models::WayValues WayInTabs::values() const
{
    models::WayValues given;
    for (const models::WayOption& option : models::wayOptions()) {
        const bool isUsed = m_tabs.at(option.way).use->isChecked();
        const QString text = m_fields.contains(option.name) ? m_fields.at(option.name)->text().trimmed() : QString();
        if (isUsed || (option.way == Way::Cluster && !text.isEmpty()))
            given[option.name] = text;
    }
    return given;
}

redis::Result<redis::Endpoint> WayInTabs::addedTo(redis::Endpoint endpoint) const
{
    return redis::attempt([&] {
        endpoint = models::withWayValues(endpoint, values(), QDir::current());
        if (endpoint.sentinel)
            endpoint.sentinel->password = m_sentinelPassword->text();
        return endpoint;
    });
}

void WayInTabs::reveal(QWidget* field)
{
    for (int page = 0; page < m_pages->count(); ++page) {
        if (m_pages->widget(page)->isAncestorOf(field))
            m_bar->setCurrentIndex(page);
    }
}

void WayInTabs::showUse()
{
    for (const auto& [way, tab] : m_tabs) {
        const bool isUsed = tab.use->isChecked() || (way == Way::Cluster && values().contains(u"map"_s));
        tab.fields->setEnabled(isUsed || way == Way::Cluster);
        m_bar->setTabText(int(way) + 1, isUsed ? tab.title + u" ✓"_s : tab.title);
    }
}

} // namespace views
