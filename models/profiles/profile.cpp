#include "models/profiles/profile.h"

#include "models/common/files.h"
#include "models/profiles/profile_file.h"

#include <QFile>

namespace models {

redis::Endpoint withoutPasswords(redis::Endpoint endpoint)
{
    endpoint.password.clear();
    if (endpoint.sentinel)
        endpoint.sentinel->password.clear();
    return endpoint;
}

Profile marksFor(const redis::Endpoint& endpoint, std::span<const Profile> saved)
{
    Profile marked{.endpoint = endpoint};
    for (const Profile& profile : saved) {
        if (!profile.endpoint.isSameServer(endpoint) || !profile.isMarked())
            continue;
        if (marked.name.isEmpty())
            marked.name = profile.name;
        marked.production |= profile.production;
        marked.supportOnly |= profile.supportOnly;
    }
    return marked;
}

Profile resolveTarget(const QString& target, std::span<const Profile> saved)
{
    if (const auto named = std::ranges::find(saved, target, &Profile::name); named != saved.end())
        return *named;
    if (!target.contains(u':') && !target.startsWith(u'/'))
        throw redis::Failure(redis::Cause::BadInput, Tr::tr("No saved connection has that name."),
                             Tr::tr("Give a saved connection's name, or a URL such as redis://localhost:6379/0."));
    const redis::Result<redis::Endpoint> endpoint = redis::Endpoint::fromUrl(target);
    if (!endpoint)
        throw redis::Failure(endpoint.failure());
    return marksFor(*endpoint, saved);
}

ProfileStore::ProfileStore() : m_path(configPath(u"connections.json"_s)) {}

std::vector<Profile> ProfileStore::load() const
{
    return QFile::exists(m_path) ? readProfiles(m_path) : std::vector<Profile>();
}

std::vector<Profile> ProfileStore::save(const Profile& profile, const QString& replacing) const
{
    return update([&](std::vector<Profile>& profiles) {
        if (profile.name != replacing && std::ranges::count(profiles, profile.name, &Profile::name) > 0)
            throw redis::Failure(redis::Cause::BadInput,
                                 Tr::tr("A connection named \"%1\" is already saved.").arg(profile.name),
                                 Tr::tr("Choose another name."));
        auto place = std::ranges::find(profiles, replacing, &Profile::name);
        if (place == profiles.end())
            place = profiles.emplace(place);
        *place = profile;
        place->endpoint = withoutPasswords(profile.endpoint);
    });
}

std::vector<Profile> ProfileStore::remove(const QString& name) const
{
    return update([&](std::vector<Profile>& profiles) {
        std::erase_if(profiles, [&](const Profile& profile) { return profile.name == name; });
    });
}

std::vector<Profile> ProfileStore::update(const std::function<void(std::vector<Profile>&)>& change) const
{
    std::vector<Profile> profiles;
    withFileLocked(m_path, [&] {
        profiles = load();
        change(profiles);
        writeProfiles(m_path, profiles);
    });
    return profiles;
}

} // namespace models
