#include "models/profiles/connector.h"

namespace models {

namespace {

redis::ServerInfo reach(const redis::Endpoint& endpoint, const Worker::Context& context)
{
    redis::Connection connection(endpoint);
    connection.setStop(context.stop());
    return redis::readServerInfo(connection);
}

} // namespace

Connector::Connector(QObject* parent) : QObject(parent)
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, [this] { std::exchange(m_again, {})(); });
    changeSaved(&ProfileStore::load);
}

void Connector::open(const Profile& profile, const std::optional<QString>& saveAs)
{
    struct Reached {
        Profile profile;
        redis::ServerInfo server;
        std::vector<Profile> saved;
    };
    m_retry.stop();
    emit trying(profile);
    m_attempt.run(
        [profile, saveAs](const Worker::Context& context) {
            Reached reached{profile, reach(profile.endpoint, context)};
            // Unreadable marks could hide that this server is production, so that is a failure too.
            reached.saved = ProfileStore().load();
            // Saved connections to one server can have different marks on purpose. Any other gets all of theirs.
            const bool isSaved = std::ranges::any_of(reached.saved, [&](const Profile& saved) {
                return saved.name == saveAs.value_or(profile.name) && saved.endpoint.isSameServer(profile.endpoint);
            });
            if (!isSaved) {
                const Profile marks = marksFor(profile.endpoint, reached.saved);
                reached.profile.name = profile.name.isEmpty() ? marks.name : profile.name;
                reached.profile.production |= marks.production;
                reached.profile.supportOnly |= marks.supportOnly;
            }
            if (saveAs)
                reached.saved = ProfileStore().save(reached.profile, *saveAs);
            return reached;
        },
        [this, profile, saveAs](redis::Result<Reached> reached) {
            if (reached) {
                m_saved = std::move(reached->saved);
                emit savedChanged();
                emit opened(reached->profile, reached->server);
                return;
            }
            if (reached.failure().cause == redis::Cause::Loading) {
                m_again = [this, profile, saveAs] { open(profile, saveAs); };
                m_retry.start(1s);
            }
            emit failed(reached.failure());
        });
}

void Connector::open(const QString& target)
{
    m_attempt.run([target](const Worker::Context&) { return resolveTarget(target, ProfileStore().load()); },
                  [this](const redis::Result<Profile>& profile) {
                      if (profile)
                          open(*profile);
                      else
                          emit failed(profile.failure());
                  });
}

void Connector::listDatabases(const redis::Endpoint& endpoint)
{
    m_retry.stop();
    m_attempt.run([endpoint](const Worker::Context& context) { return reach(endpoint, context).databases; },
                  [this](const redis::Result<std::vector<redis::Database>>& databases) {
                      if (databases)
                          emit databasesListed(*databases);
                      else
                          emit failed(databases.failure());
                  });
}

void Connector::cancel()
{
    m_retry.stop();
    m_attempt.cancel();
}

void Connector::save(const Profile& profile, const QString& replacing)
{
    changeSaved([profile, replacing](const ProfileStore& store) { return store.save(profile, replacing); });
}

void Connector::remove(const QString& name)
{
    changeSaved([name](const ProfileStore& store) { return store.remove(name); });
}

void Connector::changeSaved(std::function<std::vector<Profile>(const ProfileStore&)> change)
{
    m_files.run([change = std::move(change)](const Worker::Context&) { return change(ProfileStore()); },
                [this](redis::Result<std::vector<Profile>> profiles) {
                    if (!profiles)
                        return emit failed(profiles.failure());
                    m_saved = std::move(*profiles);
                    emit savedChanged();
                });
}

} // namespace models
