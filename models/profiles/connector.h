#pragma once

#include "models/common/worker.h"
#include "models/profiles/checkup.h"

#include <QTimer>

#include <deque>

namespace models {

/// The saved connections, and the attempt to reach one.
class Connector : public QObject {
    Q_OBJECT

public:
    explicit Connector(QObject* parent = nullptr);

    const std::vector<Profile>& saved() const { return m_saved; }

    /// Connects; then, if `saveAs` is set, saves the profile in place of the one of that name (empty: as a new one).
    /// A server that is loading is tried again until it answers.
    void open(const Profile& profile, const std::optional<QString>& saveAs = {},
              PasswordVariables variables = PasswordVariables::Ignore);

    /// Opens a saved connection's name or a URL, as the command line gives them.
    void open(const QString& target, const WayValues& options);

    /// Connects only to count the keys in each database.
    void listDatabases(const Profile& profile);

    /// Connects only to say what works.
    void check(const Profile& profile);

    void cancel();
    void save(const Profile& profile, const QString& replacing);
    void remove(const QString& name);
    void exportTo(const QString& path);
    void importFrom(const QString& path);

signals:
    void savedChanged();
    void trying(const models::Profile& profile);
    void opened(const models::Profile& profile, const redis::ServerInfo& server);
    void databasesListed(const std::vector<redis::Database>& databases);
    void checked(const models::Checkup& checkup);
    void remarked(const QString& text);
    void failed(const redis::Failure& failure);

private:
    void changeSaved(std::function<Saved(const std::stop_token&)> change);
    void runNextChange();

    std::vector<Profile> m_saved;
    std::function<void()> m_again;
    QTimer m_retry;
    std::deque<std::function<Saved(const std::stop_token&)>> m_changes; // the first is under way
    Worker m_files;
    Worker m_attempt;
};

} // namespace models
