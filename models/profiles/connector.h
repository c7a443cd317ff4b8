#pragma once

#include "models/common/worker.h"
#include "models/profiles/profile.h"
#include "redis/server_info.h"

#include <QTimer>

namespace models {

/// The saved connections, and the attempt to reach one.
class Connector : public QObject {
    Q_OBJECT

public:
    explicit Connector(QObject* parent = nullptr);

    const std::vector<Profile>& saved() const { return m_saved; }

    /// Connects; then, if `saveAs` is set, saves the profile in place of the one of that name (empty: as a new one).
    /// A server that is loading is tried again until it answers.
    void open(const Profile& profile, const std::optional<QString>& saveAs = {});

    /// Opens a saved connection's name or a URL.
    void open(const QString& target);

    /// Connects only to count the keys in each database.
    void listDatabases(const redis::Endpoint& endpoint);

    void cancel();
    void save(const Profile& profile, const QString& replacing);
    void remove(const QString& name);

signals:
    void savedChanged();
    void trying(const models::Profile& profile);
    void opened(const models::Profile& profile, const redis::ServerInfo& server);
    void databasesListed(const std::vector<redis::Database>& databases);
    void failed(const redis::Failure& failure);

private:
    void changeSaved(std::function<std::vector<Profile>(const ProfileStore&)> change);

    std::vector<Profile> m_saved;
    std::function<void()> m_again;
    QTimer m_retry;
    Worker m_files;
    Worker m_attempt;
};

} // namespace models
