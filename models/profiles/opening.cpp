#include "models/profiles/opening.h"

#include "models/profiles/keychain.h"
#include "models/profiles/marks.h"

#include <QDir>

namespace models {

namespace {

struct TakenPasswords {
    QString server;
    QString sentinels;
};

TakenPasswords& takenPasswords()
{
    static TakenPasswords taken;
    return taken;
}

QString takeVariable(const char* name)
{
    QString value = qEnvironmentVariable(name);
    qunsetenv(name);
    return value;
}

} // namespace

void takePasswordVariables()
{
    takenPasswords() = {takeVariable("REDISCLI_AUTH"), takeVariable("AGENTLENS_SENTINEL_AUTH")};
}

Profile profileOfTarget(const QString& target, const WayValues& options)
{
    const std::vector<Profile> saved = ProfileStore().load();
    Profile profile = resolveTarget(target, saved);
    const redis::Endpoint endpoint = withWayValues(profile.endpoint, options, QDir::current());
    // With options, a URL may name another server than without, so its marks are looked for afresh.
    if (profile.name != target)
        return marksFor(endpoint, saved);
    profile.endpoint = endpoint;
    return profile;
}

redis::Failure Login::explained(redis::Failure failure) const
{
    if (keychainFailure && failure.cause == redis::Cause::Login)
        failure.message += u' ' + keychainFailure->message;
    return failure;
}

Login findPasswords(const Profile& profile, PasswordVariables variables, const std::stop_token& stop)
{
    Login login{profile.endpoint};
    if (profile.passwords != Passwords::AskedFor && keychain::holds(profile.endpoint, ProfileStore().load())) {
        const redis::Result<redis::Endpoint> filled =
            redis::attempt([&] { return keychain::fill(profile.endpoint, stop); });
        redis::throwIfStopped(stop);
        if (filled)
            login.endpoint = *filled;
        else
            login.keychainFailure = filled.failure();
    }
    if (variables == PasswordVariables::Ignore)
        return login;
    if (login.endpoint.password.isEmpty())
        login.endpoint.password = takenPasswords().server;
    if (login.endpoint.sentinel && login.endpoint.sentinel->password.isEmpty())
        login.endpoint.sentinel->password = takenPasswords().sentinels;
    return login;
}

Profile withMarks(Profile profile, const QString& savedName, redis::Connection& connection,
                  const redis::ServerInfo& server)
{
    // Unreadable marks could hide that this server is production, so that is a failure too.
    std::vector<Profile> saved = ProfileStore().load();
    const auto own = std::ranges::find_if(saved, [&](const Profile& known) {
        return known.name == savedName && known.endpoint.isSameServer(profile.endpoint) &&
               known.endpoint.addressMap == profile.endpoint.addressMap;
    });
    const bool isSaved = own != saved.end();
    const bool isUntried = isSaved && own->isUntried;
    // Those at its own address were gone through when it was saved.
    if (isSaved)
        std::erase_if(saved, [&](const Profile& known) { return known.endpoint.isSameServer(profile.endpoint); });
    if (!isSaved || isUntried) {
        for (const Profile& way : markedWaysTo(connection, server, saved)) {
            profile.name = profile.name.isEmpty() ? way.name : profile.name;
            profile.production |= way.production;
            profile.supportOnly |= way.supportOnly;
        }
    }
    profile.isUntried = false;

    // Where these cannot be written, the same is found out again next time.
    if (profile.isMarked() && !profile.isTemporary())
        redis::attempt([&] { noteMarkedServer(connection, server); });
    const auto settle = [&](std::vector<Profile>& profiles) {
        if (const auto stored = std::ranges::find(profiles, savedName, &Profile::name); stored != profiles.end()) {
            stored->production |= profile.production;
            stored->supportOnly |= profile.supportOnly;
            stored->isUntried = false;
        }
    };
    if (isUntried)
        redis::attempt([&] { ProfileStore().update(settle); });
    return profile;
}

bool isSentinelLogin(const redis::Failure& failure)
{
    return failure.cause == redis::Cause::Login && failure.step == redis::Failure::Step::Sentinel;
}

} // namespace models
