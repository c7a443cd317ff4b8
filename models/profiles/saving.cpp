#include "models/profiles/saving.h"

#include "models/profiles/keychain.h"
#include "models/profiles/profile_file.h"

#include <QFileInfo>

namespace models {

namespace {

std::optional<Profile> savedAs(const QString& name, std::span<const Profile> saved)
{
    const auto found = std::ranges::find(saved, name, &Profile::name);
    return found == saved.end() ? std::nullopt : std::optional(*found);
}

void releasePasswords(const std::optional<Profile>& old, Saved& saved, const std::stop_token& stop)
{
    if (!old || old->passwords != Passwords::Kept || keychain::holds(old->endpoint, saved.all))
        return;
    if (const auto done = redis::attempt([&] { keychain::forget(old->endpoint, stop); }); !done)
        saved.remarks += Tr::tr("The old password of %1 is still in the keychain, under \"Agent Lens\". %2")
                             .arg(old->name, done.failure().message);
}

/// Returns a remark if that gave it a mark.
QStringList takeServersMarks(Profile& profile, std::span<const Profile> saved)
{
    const Profile marks = marksFor(profile.endpoint, saved);
    const bool gains = (marks.production && !profile.production) || (marks.supportOnly && !profile.supportOnly);
    profile.production |= marks.production;
    profile.supportOnly |= marks.supportOnly;
    if (!gains)
        return {};
    return {Tr::tr("%1 leads to the same server as %2, so it has the same marks.").arg(profile.name, marks.name)};
}

/// Leaves out what is for one person and one machine.
Profile handedOver(Profile profile, QStringList& remarks)
{
    if (profile.endpoint != withoutPasswords(profile.endpoint))
        remarks += Tr::tr("The password in the URL of %1 was left out.").arg(profile.name);
    profile.endpoint = withoutPasswords(profile.endpoint);
    if (profile.endpoint.ssh && !std::exchange(profile.endpoint.ssh->configFile, {}).isEmpty())
        remarks += Tr::tr("The SSH configuration file of %1 was left out, because such a file can run any command.")
                       .arg(profile.name);
    profile.passwords = Passwords::ToKeep;
    profile.isUntried = false;
    return profile;
}

/// A name wins over a URL, so one that reads as a URL would take over the calls meant for that server.
void checkImportedName(const QString& name)
{
    const bool readsAsUrl =
        name.contains(u"://") || name.startsWith(u'/') || (name.contains(u':') && redis::Endpoint::fromUrl(name));
    const bool isPlain = std::ranges::none_of(name, [](QChar unit) { return unit.category() == QChar::Other_Control; });
    if (readsAsUrl || !isPlain || name.isEmpty())
        throw redis::Failure(redis::Cause::BadInput,
                             Tr::tr("Nothing was imported: \"%1\" cannot be a connection's name.")
                                 .arg(escaped(name.section(u'@', -1).toStdString())),
                             Tr::tr("A name is one line, and does not read as an address."));
}

/// Whether `saved` is `imported`, perhaps with more marks, and perhaps renamed by an earlier import.
bool isImported(const Profile& imported, const Profile& saved)
{
    return saved.endpoint == imported.endpoint && saved.production >= imported.production &&
           saved.supportOnly >= imported.supportOnly &&
           (saved.name == imported.name || saved.name.startsWith(imported.name + u" ("_s));
}

} // namespace

Saved saveConnection(Profile profile, const QString& replacing, const std::stop_token& stop)
{
    const ProfileStore store;
    const std::vector<Profile> before = store.load();
    const redis::Endpoint given = profile.endpoint;
    const bool wasKept = keychain::holds(given, before);
    const bool keeps = profile.passwords != Passwords::AskedFor;
    if (keeps)
        profile.passwords = wasKept ? Passwords::Kept : Passwords::ToKeep;
    // The file goes first, so that a name which is taken leaves nothing behind in the keychain.
    Saved saved{store.save(profile, replacing)};
    if (keeps && given != withoutPasswords(given)) {
        const auto kept = redis::attempt([&] { keychain::keep(wasKept ? keychain::fill(given, stop) : given, stop); });
        if (!kept)
            saved.remarks +=
                Tr::tr("%1 The password was not kept, so it will be asked for each time.").arg(kept.failure().message);
        profile.passwords = kept || wasKept ? Passwords::Kept : Passwords::AskedFor;
        saved.all = store.save(profile, profile.name);
    }
    releasePasswords(savedAs(replacing, before), saved, stop);
    return saved;
}

Saved saveUntried(Profile profile, const QString& replacing, const std::stop_token& stop)
{
    std::vector<Profile> others = ProfileStore().load();
    const std::optional<Profile> old = savedAs(replacing, others);
    const bool isNew = !old || !old->endpoint.isSameServer(profile.endpoint);
    profile.isUntried = isNew || old->isUntried;
    const QStringList remarks = isNew ? takeServersMarks(profile, others) : QStringList();
    Saved saved = saveConnection(profile, replacing, stop);
    saved.remarks += remarks;
    return saved;
}

Saved forgetConnection(const QString& name, const std::stop_token& stop)
{
    const ProfileStore store;
    const std::optional<Profile> old = savedAs(name, store.load());
    Saved saved{store.remove(name)};
    releasePasswords(old, saved, stop);
    return saved;
}

Saved exportConnections(const QString& path)
{
    const ProfileStore store;
    Saved saved{store.load()};
    if (saved.all.empty())
        throw redis::Failure(redis::Cause::BadInput, Tr::tr("There is no saved connection to export."));
    if (QFileInfo(path) == QFileInfo(store.path()))
        throw redis::Failure(redis::Cause::BadInput, Tr::tr("That is the file of the saved connections itself."));
    saved.remarks +=
        Tr::tr("Connections exported to %1, without passwords: %2.").arg(path, QString::number(saved.all.size()));
    std::vector<Profile> exported;
    exported.reserve(saved.all.size());
    for (const Profile& profile : saved.all)
        exported.push_back(handedOver(profile, saved.remarks));
    writeProfiles(path, exported);
    return saved;
}

Saved importConnections(const QString& path)
{
    QStringList remarks;
    std::vector<Profile> incoming = readProfiles(path);
    for (Profile& profile : incoming) {
        profile.name = profile.name.trimmed();
        checkImportedName(profile.name);
        profile = handedOver(profile, remarks);
    }
    size_t added = 0;
    std::vector<Profile> all = ProfileStore().update([&](std::vector<Profile>& profiles) {
        // The file's own connections to one server may differ in their marks on purpose.
        const std::vector<Profile> before = profiles;
        for (Profile profile : incoming) {
            if (std::ranges::any_of(profiles, [&](const Profile& saved) { return isImported(profile, saved); }))
                continue;
            const QString wanted = profile.name;
            for (int number = 2; savedAs(profile.name, profiles); ++number)
                profile.name = u"%1 (%2)"_s.arg(wanted, QString::number(number));
            if (profile.name != wanted)
                remarks += Tr::tr("The name %1 is taken, so the imported one is called %2.").arg(wanted, profile.name);
            remarks += takeServersMarks(profile, before);
            profile.isUntried = true;
            profiles.push_back(profile);
        }
        added = profiles.size() - before.size();
    });
    remarks.prepend(
        added == incoming.size()
            ? Tr::tr("Connections imported: %1.").arg(added)
            : Tr::tr("Connections imported: %1. Already here: %2.").arg(added).arg(incoming.size() - added));
    return {std::move(all), remarks};
}

} // namespace models
