#pragma once

#include "models/profiles/profile.h"
#include "redis/server_info.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace views {

class WayInTabs;

/// A connection's fields. A URL typed or pasted at the top fills them in.
class ConnectionForm : public QWidget {
    Q_OBJECT

public:
    ConnectionForm();

    void setProfile(const models::Profile& profile);

    /// What is filled in, or what is wrong with it.
    redis::Result<models::Profile> profile() const;

    void setDatabases(const std::vector<redis::Database>& databases);

    /// So that the form can say which passwords need not be typed.
    void setSaved(const std::vector<models::Profile>& saved);

    /// Goes to the password that `failure` asks for, if it asks for one.
    void focusPassword(const redis::Failure& failure);

signals:
    void submitted();
    void wantsDatabases();

    /// A URL of another server has replaced the saved connection that was in the form.
    void startedAnew();

private:
    QWidget* buildServerPage();
    void showPasswordSource();
    void setEndpoint(const redis::Endpoint& endpoint);
    void readUrl(const QString& text);

    models::Profile m_loaded;
    std::vector<models::Profile> m_saved;
    std::optional<redis::Failure> m_badUrl;
    QLineEdit* m_url;
    QLineEdit* m_host;
    QLineEdit* m_port;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QComboBox* m_database;
    QLineEdit* m_name;
    QCheckBox* m_production;
    QCheckBox* m_supportOnly;
    QCheckBox* m_keepPassword;
    WayInTabs* m_ways;
};

/// "db 3 · 1,200 keys"
QString databaseTitle(const redis::Database& database);

} // namespace views
