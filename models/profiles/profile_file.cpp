#include "models/profiles/profile_file.h"

#include "models/common/files.h"
#include "models/profiles/way_in.h"
#include "models/values/json.h"

#include <QDir>

namespace models {

namespace {

constexpr int profilesFormat = 2;

Value profileToValue(const Profile& profile)
{
    Value entry = Value::object({{"name", Value::text(profile.name.toStdString())},
                                 {"url", Value::text(plainUrl(profile.endpoint).toStdString())},
                                 {"production", Value::boolean(profile.production)},
                                 {"support_only", Value::boolean(profile.supportOnly)},
                                 {"separator", Value::text(profile.separator.toStdString())}});
    WayValues values = wayValuesOf(profile.endpoint);
    for (const WayOption& option : wayOptions()) {
        if (!values.contains(option.name) || option.name == u"tls")
            continue;
        QString text = values[option.name];
        // So that the file also fits somebody else's home folder.
        if (option.kind == WayOption::Kind::File && text.startsWith(QDir::homePath() + u'/'))
            text.replace(0, QDir::homePath().size(), u'~');
        entry.add(option.name.toStdString(),
                  option.kind == WayOption::Kind::Switch ? Value::boolean(true) : Value::text(text.toStdString()));
    }
    if (profile.passwords != Passwords::ToKeep)
        entry.add("keychain", Value::boolean(profile.passwords == Passwords::Kept));
    if (profile.isUntried)
        entry.add("untried", Value::boolean(true));
    return entry;
}

/// A mark that is misspelt must not pass for no mark, nor a misspelt tunnel for none.
void checkProfileFields(const Value& entry)
{
    using enum Value::Kind;
    std::map<std::string, Value::Kind> kinds{{"name", Text},
                                             {"url", Text},
                                             {"separator", Text},
                                             {"production", Boolean},
                                             {"support_only", Boolean},
                                             {"keychain", Boolean},
                                             {"untried", Boolean}};
    for (const WayOption& option : wayOptions())
        kinds[option.name.toStdString()] = option.kind == WayOption::Kind::Switch ? Boolean : Text;
    for (const std::string& field : entry.names()) {
        const auto kind = kinds.find(field);
        const QString problem = kind == kinds.end()                            ? Tr::tr("\"%1\" is not a known field.")
                                : std::ranges::count(entry.names(), field) > 1 ? Tr::tr("\"%1\" is given twice.")
                                : entry[field].kind() == kind->second          ? QString()
                                : kind->second == Boolean                      ? Tr::tr("\"%1\" must be true or false.")
                                                          : Tr::tr("\"%1\" must be text in quotes.");
        if (!problem.isEmpty())
            throw redis::Failure(redis::Cause::Storage, problem.arg(escaped(field)));
    }
    if (entry["name"].scalar().empty() || entry["url"].scalar().empty())
        throw redis::Failure(redis::Cause::Storage, Tr::tr("It needs a \"name\" and a \"url\"."));
}

Profile profileFromValue(const Value& entry, const QDir& folder)
{
    checkProfileFields(entry);
    const redis::Result<redis::Endpoint> endpoint = redis::Endpoint::fromUrl(toText(entry["url"].scalar()));
    if (!endpoint)
        throw redis::Failure(endpoint.failure());
    WayValues values;
    for (const WayOption& option : wayOptions()) {
        const Value& value = entry[option.name.toStdString()];
        if (value.isTrue() || (value.isText() && !value.scalar().empty()))
            values[option.name] = value.isText() ? toText(value.scalar()) : QString();
    }
    Profile profile{toText(entry["name"].scalar()), withWayValues(*endpoint, values, folder),
                    entry["production"].isTrue(), entry["support_only"].isTrue()};
    if (!entry["separator"].scalar().empty())
        profile.separator = toText(entry["separator"].scalar());
    if (!entry["keychain"].isNull())
        profile.passwords = entry["keychain"].isTrue() ? Passwords::Kept : Passwords::AskedFor;
    profile.isUntried = entry["untried"].isTrue();
    return profile;
}

} // namespace

std::vector<Profile> readProfiles(const QString& path)
{
    const Value file = readVersionedFile(path, profilesFormat);
    const QString advice = Tr::tr("The file was left as it is.");
    if (!file["connections"].isArray())
        throw redis::Failure(redis::Cause::Storage, Tr::tr("%1 has no list of \"connections\".").arg(path), advice);
    std::vector<Profile> profiles;
    for (const Value& entry : file["connections"].items()) {
        redis::Result<Profile> profile = redis::attempt([&] { return profileFromValue(entry, QFileInfo(path).dir()); });
        if (!profile)
            throw redis::Failure(redis::Cause::Storage,
                                 Tr::tr("In %1, connection %2 (\"%3\") cannot be used. %4")
                                     .arg(path, QString::number(profiles.size() + 1), escaped(entry["name"].scalar()),
                                          profile.failure().message),
                                 advice);
        profiles.push_back(std::move(*profile));
    }
    return profiles;
}

void writeProfiles(const QString& path, std::span<const Profile> profiles)
{
    Value entries = Value::array();
    for (const Profile& profile : profiles)
        entries.append(profileToValue(profile));
    const Value file = Value::object({{"format", Value::integer(profilesFormat)}, {"connections", entries}});
    writeFile(path, toJson(file, JsonStyle::Indented) + '\n');
}

} // namespace models
