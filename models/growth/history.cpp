#include "models/growth/history.h"

#include "models/common/files.h"
#include "models/values/json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace models {

namespace {

/// The same for every way of writing one database's address, and whoever logs in.
QString historyName(const redis::Endpoint& endpoint)
{
    const redis::Endpoint loopback{.port = endpoint.port};
    redis::Endpoint plain{.host = endpoint.host.toLower(), .port = endpoint.port, .socketPath = endpoint.socketPath};
    if (plain.isSameServer(loopback))
        plain = loopback;
    if (const QString path = QFileInfo(plain.socketPath).canonicalFilePath(); !path.isEmpty())
        plain.socketPath = path;
    const QStringList parts{endpoint.ssh ? endpoint.ssh->destination : QString(), plain.address(),
                            endpoint.sentinel ? endpoint.sentinel->primaryName : QString(),
                            QString::number(endpoint.database)};
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256).left(12).toHex());
}

QString scanPath(const QString& folder, redis::Instant taken)
{
    return QDir(folder).filePath(u"%1.json"_s.arg(taken));
}

QString lockPathIn(const QString& folder)
{
    return QDir(folder).filePath(u"scans"_s);
}

std::set<redis::Instant> scanTimesIn(const QString& folder)
{
    std::set<redis::Instant> times;
    for (const QFileInfo& file : QDir(folder).entryInfoList({u"*.json"_s}, QDir::Files)) {
        if (const redis::Instant taken = file.completeBaseName().toLongLong(); taken > 0)
            times.insert(taken);
    }
    return times;
}

redis::Result<ScanSummary> readScan(const QString& folder, redis::Instant taken)
{
    return redis::attempt([&] {
        const QString path = scanPath(folder, taken);
        std::optional<ScanSummary> summary = summaryFromJson(readVersionedFile(path, summaryFormat));
        if (!summary || summary->taken != taken)
            throw redis::Failure(redis::Cause::Storage,
                                 Tr::tr("%1 cannot be read. A figure in it is missing or impossible.")
                                     .arg(QDir::toNativeSeparators(path)),
                                 Tr::tr("The file was left as it is."));
        return std::move(*summary);
    });
}

} // namespace

ScanHistory::ScanHistory(const Profile& profile)
    : m_folder(QDir(profile.isTemporary() ? profile.temporaryFolder
                                          : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation))
                   .filePath(u"growth/"_s + historyName(profile.endpoint)))
{
}

void ScanHistory::add(const ScanSummary& summary) const
{
    QDir().mkpath(m_folder);
    QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    withFileLocked(lockPathIn(m_folder), [&] {
        if (const QString path = scanPath(m_folder, summary.taken); !QFile::exists(path))
            writeFile(path, toJson(summaryJson(summary)));
        const std::set<redis::Instant> times = scanTimesIn(m_folder);
        const std::set<redis::Instant> kept = scansWorthKeeping(times);
        for (const redis::Instant taken : times) {
            if (!kept.contains(taken) && readScan(m_folder, taken))
                QFile::remove(scanPath(m_folder, taken));
        }
    });
}

ScanHistory::Contents ScanHistory::load() const
{
    Contents contents;
    for (const redis::Instant taken : scanTimesIn(m_folder)) {
        redis::Result<ScanSummary> scan = readScan(m_folder, taken);
        if (scan)
            contents.scans.push_back(std::move(*scan));
        else if (QFile::exists(scanPath(m_folder, taken))) // else another program has just thinned it out
            contents.unreadable.push_back(scan.failure());
    }
    return contents;
}

std::optional<ScanSummary> ScanHistory::dayBefore(redis::Instant time) const
{
    const std::set<redis::Instant> times = scanTimesIn(m_folder);
    std::vector<redis::Instant> nearestFirst(times.begin(), times.lower_bound(time));
    std::ranges::stable_sort(nearestFirst, {},
                             [&](redis::Instant taken) { return std::abs(time - 24h / 1ms - taken); });
    for (const redis::Instant taken : nearestFirst) {
        if (redis::Result<ScanSummary> scan = readScan(m_folder, taken))
            return std::move(*scan);
    }
    return std::nullopt;
}

void ScanHistory::forgetKeys(std::span<const std::string> erased, const Keyspace& keyspace) const
{
    if (!QFile::exists(m_folder))
        return;
    withFileLocked(lockPathIn(m_folder), [&] {
        const std::vector<ScanSummary> scans = load().scans;
        std::unordered_map<std::string_view, bool> isThere;
        for (const ScanSummary& scan : scans) {
            for (const FamilySummary& family : scan.families) {
                for (const KeySummary& key : family.biggest)
                    isThere.emplace(key.name, false);
            }
        }
        for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
            if (const auto listed = isThere.find(keyspace.name(key)); listed != isThere.end())
                listed->second = true;
        }
        for (const std::string& key : erased)
            isThere[key] = false;
        for (const ScanSummary& scan : scans) {
            ScanSummary cleared = scan;
            forgetNames(
                cleared, [&](const std::string& key) { return isThere.at(key); }, erased);
            if (cleared != scan)
                writeFile(scanPath(m_folder, scan.taken), toJson(summaryJson(cleared)));
        }
    });
}

void ScanHistory::forget() const
{
    for (const ScanSummary& scan : load().scans) {
        if (QFile file(scanPath(m_folder, scan.taken)); !file.remove() && file.exists())
            throw redis::Failure(
                redis::Cause::Storage,
                Tr::tr("%1 cannot be removed: %2.").arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
    }
}

std::set<redis::Instant> scansWorthKeeping(const std::set<redis::Instant>& times)
{
    // Periods are counted and not aged, so neither a long pause nor a wrong clock empties the history.
    constexpr std::array<std::pair<std::chrono::milliseconds, size_t>, 4> tiers{
        {{1ms, 12}, {1h, 48}, {std::chrono::days(1), 60}, {std::chrono::weeks(1), 104}}};
    std::set<redis::Instant> kept;
    for (const auto& [period, most] : tiers) {
        std::map<int64_t, redis::Instant> firsts;
        for (const redis::Instant time : times)
            firsts.emplace(time / period.count(), time);
        while (firsts.size() > most)
            firsts.erase(firsts.begin());
        for (const auto& first : firsts)
            kept.insert(first.second);
    }
    return kept;
}

bool recordReportedScan(const Profile& profile, const Keyspace& keyspace, bool isQuick)
{
    const ScanHistory history(profile);
    const auto namesIt = [&](const Profile& saved) { return ScanHistory(saved).folder() == history.folder(); };
    if (!keyspace.coverage().isWhole() || std::ranges::none_of(ProfileStore().load(), namesIt))
        return false;
    history.add(summarise(keyspace, isQuick));
    return true;
}

} // namespace models
