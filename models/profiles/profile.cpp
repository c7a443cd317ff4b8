#include "models/profiles/profile.h"

#include "models/common/files.h"
#include "models/values/json.h"

#include <QFile>

namespace models {

namespace {

constexpr int profilesFormat = 1;

Value toValue(const Profile& profile)
{
    return Value::object({{"name", Value::text(profile.name.toStdString())},
                          {"url", Value::text(profile.endpoint.url().toStdString())},
                          {"production", Value::boolean(profile.production)},
                          {"support_only", Value::boolean(profile.supportOnly)},
                          {"separator", Value::text(profile.separator.toStdString())}});
}

} // namespace

Profile marksFor(const redis::Endpoint& endpoint, std::span<const Profile> saved)
{
    Profile marked{.endpoint = endpoint};
    for (const Profile& profile : saved) {
        if (!profile.endpoint.isSameServer(endpoint) || !(profile.production || profile.supportOnly))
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
    Profile profile;
    if (const auto named = std::ranges::find(saved, target, &Profile::name); named != saved.end()) {
        profile = *named;
    } else if (!target.contains(u':') && !target.startsWith(u'/')) {
        throw redis::Failure(redis::Cause::BadInput, Tr::tr("No saved connection has that name."),
                             Tr::tr("Give a saved connection's name, or a URL such as redis://localhost:6379/0."));
    } else {
        const redis::Result<redis::Endpoint> endpoint = redis::Endpoint::fromUrl(target);
        if (!endpoint)
            throw redis::Failure(endpoint.failure());
        profile = marksFor(*endpoint, saved);
    }
    if (profile.endpoint.password.isEmpty())
        profile.endpoint.password = qEnvironmentVariable("REDISCLI_AUTH");
    return profile;
}

ProfileStore::ProfileStore() : m_path(configPath(u"connections.json"_s)) {}

std::vector<Profile> ProfileStore::load() const
{
    std::vector<Profile> profiles;
    if (!QFile::exists(m_path))
        return profiles;
    const Value file = readVersionedFile(m_path, profilesFormat);
    for (const Value& entry : file["connections"].items()) {
        const QString name = toText(entry["name"].scalar());
        const redis::Result<redis::Endpoint> endpoint = redis::Endpoint::fromUrl(toText(entry["url"].scalar()));
        if (!endpoint)
            throw redis::Failure(redis::Cause::Storage,
                                 Tr::tr("The connection \"%1\" in %2 has no usable URL.").arg(name, m_path),
                                 Tr::tr("The file was left as it is."));
        // A mark that is misspelt must not pass for no mark.
        for (const std::string& field : entry.names()) {
            const bool isMark = field == "production" || field == "support_only";
            if (isMark ? entry[field].kind() != Value::Kind::Boolean : toValue({})[field].isNull())
                throw redis::Failure(redis::Cause::Storage,
                                     (isMark ? Tr::tr("In %1, \"%2\" of the connection \"%3\" must be true or false.")
                                             : Tr::tr("In %1, \"%2\" of the connection \"%3\" is not a known field."))
                                         .arg(m_path, escaped(field), name),
                                     Tr::tr("The file was left as it is."));
        }
        profiles.push_back({name, *endpoint, entry["production"].isTrue(), entry["support_only"].isTrue()});
        if (!entry["separator"].scalar().empty())
            profiles.back().separator = toText(entry["separator"].scalar());
    }
    return profiles;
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
        place->endpoint.password.clear();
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
        Value entries = Value::array();
        for (const Profile& profile : profiles)
            entries.append(toValue(profile));
        const Value file = Value::object({{"format", Value::integer(profilesFormat)}, {"connections", entries}});
        writeFile(m_path, toJson(file, JsonStyle::Indented) + '\n');
    });
    return profiles;
}

} // namespace models
