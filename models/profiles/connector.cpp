#include "models/profiles/connector.h"

namespace models {

namespace {

/// Returns what `use` makes of the connection and its server.
template <class Use>
auto reach(const Profile& profile, PasswordVariables variables, const std::stop_token& stop, Use use)
{
    const Login login = findPasswords(profile, variables, stop);
    redis::Connection connection(login.endpoint);
    connection.setStop(stop);
    const redis::Result<redis::ServerInfo> server = redis::attempt([&] { return redis::readServerInfo(connection); });
    if (!server)
        throw login.explained(server.failure());
    return use(connection, *server);
}

/// A large import can have a remark for each connection, which no notice has room for.
QString inBrief(const QStringList& remarks)
{
    constexpr qsizetype mostRemarks = 4;
    const QString brief = remarks.mid(0, mostRemarks).join(u' ');
    return remarks.size() > mostRemarks
               ? Tr::tr("%1 Further remarks like these: %2.").arg(brief, QString::number(remarks.size() - mostRemarks))
               : brief;
}

} // namespace

Connector::Connector(QObject* parent) : QObject(parent)
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, [this] { std::exchange(m_again, {})(); });
    changeSaved([](const std::stop_token&) { return Saved{ProfileStore().load()}; });
}

void Connector::open(const Profile& profile, const std::optional<QString>& saveAs, PasswordVariables variables)
{
    struct Reached {
        Profile profile;
        redis::ServerInfo server;
        Saved saved;
    };
    m_retry.stop();
    emit trying(profile);
    m_attempt.run(
        [profile, saveAs, variables](const Worker::Context& context) {
            return reach(profile, variables, context.stop(),
                         [&](redis::Connection& connection, const redis::ServerInfo& server) {
                             Profile marked = withMarks(profile, saveAs.value_or(profile.name), connection, server);
                             Saved saved = saveAs ? saveConnection(marked, *saveAs, context.stop())
                                                  : Saved{ProfileStore().load()};
                             marked.endpoint = connection.endpoint();
                             return Reached{marked, server, saved};
                         });
        },
        [this, profile, saveAs, variables](redis::Result<Reached> reached) {
            if (reached) {
                m_saved = std::move(reached->saved.all);
                emit savedChanged();
                emit opened(reached->profile, reached->server);
                if (!reached->saved.remarks.isEmpty())
                    emit remarked(inBrief(reached->saved.remarks));
                return;
            }
            if (reached.failure().cause == redis::Cause::Loading) {
                m_again = [this, profile, saveAs, variables] { open(profile, saveAs, variables); };
                m_retry.start(1s);
            }
            emit failed(reached.failure());
        });
}

void Connector::open(const QString& target, const WayValues& options)
{
    m_attempt.run([target, options](const Worker::Context&) { return profileOfTarget(target, options); },
                  [this](const redis::Result<Profile>& profile) {
                      if (profile)
                          open(*profile, std::nullopt, PasswordVariables::Use);
                      else
                          emit failed(profile.failure());
                  });
}

void Connector::listDatabases(const Profile& profile)
{
    m_retry.stop();
    m_attempt.run(
        [profile](const Worker::Context& context) {
            return reach(profile, PasswordVariables::Ignore, context.stop(),
                         [](const redis::Connection&, const redis::ServerInfo& server) { return server.databases; });
        },
        [this](const redis::Result<std::vector<redis::Database>>& databases) {
            if (databases)
                emit databasesListed(*databases);
            else
                emit failed(databases.failure());
        });
}

void Connector::check(const Profile& profile)
{
    m_retry.stop();
    m_attempt.run(
        [profile](const Worker::Context& context) {
            return checkConnection(findPasswords(profile, PasswordVariables::Ignore, context.stop()),
                                   !profile.supportOnly, context.stop());
        },
        [this](const redis::Result<Checkup>& checkup) {
            if (checkup)
                emit checked(*checkup);
            else
                emit failed(checkup.failure());
        });
}

void Connector::cancel()
{
    m_retry.stop();
    m_attempt.cancel();
}

void Connector::save(const Profile& profile, const QString& replacing)
{
    changeSaved([profile, replacing](const std::stop_token& stop) { return saveUntried(profile, replacing, stop); });
}

void Connector::remove(const QString& name)
{
    changeSaved([name](const std::stop_token& stop) { return forgetConnection(name, stop); });
}

void Connector::exportTo(const QString& path)
{
    changeSaved([path](const std::stop_token&) { return exportConnections(path); });
}

void Connector::importFrom(const QString& path)
{
    changeSaved([path](const std::stop_token&) { return importConnections(path); });
}

void Connector::changeSaved(std::function<Saved(const std::stop_token&)> change)
{
    // Queued, since a change that waits for the keychain must not be superseded by the next.
    m_changes.push_back(std::move(change));
    if (m_changes.size() == 1)
        runNextChange();
}

void Connector::runNextChange()
{
    m_files.run([change = m_changes.front()](const Worker::Context& context) { return change(context.stop()); },
                [this](redis::Result<Saved> saved) {
                    m_changes.pop_front();
                    if (!m_changes.empty())
                        runNextChange();
                    if (!saved)
                        return emit failed(saved.failure());
                    m_saved = std::move(saved->all);
                    emit savedChanged();
                    if (!saved->remarks.isEmpty())
                        emit remarked(inBrief(saved->remarks));
                });
}

} // namespace models
