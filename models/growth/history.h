#pragma once

#include "models/growth/summary.h"
#include "models/profiles/profile.h"

#include <set>

namespace models {

/// The summaries of one database's complete scans: an owner-only folder with a file for each. Several programs can add
/// to it at once. Each function blocks, and may throw a `Failure`.
class ScanHistory {
public:
    explicit ScanHistory(const Profile& profile);

    const QString& folder() const { return m_folder; }

    /// Then thins the older ones.
    void add(const ScanSummary& summary) const;

    struct Contents {
        std::vector<ScanSummary> scans; ///< oldest first
        std::vector<redis::Failure> unreadable;
    };
    Contents load() const;

    /// Of the scans before `time` that can be read, the one nearest to a day before it. Never throws.
    std::optional<ScanSummary> dayBefore(redis::Instant time) const;

    /// After an erasure: takes out the erased keys' names, and those of all keys that `keyspace` no longer has, since
    /// nothing shows whose they were.
    void forgetKeys(std::span<const std::string> erased, const Keyspace& keyspace) const;

    /// Removes every scan that this version can read.
    void forget() const;

private:
    QString m_folder;
};

/// Which of these scans stay: the last 12, and the first of each of the last 48 hours, 60 days and 104 weeks in which
/// there was one.
std::set<redis::Instant> scansWorthKeeping(const std::set<redis::Instant>& times);

/// For a `report`: adds the scan to the history if it is of the whole database, and a saved connection names that.
/// Returns whether it did.
bool recordReportedScan(const Profile& profile, const Keyspace& keyspace, bool isQuick);

} // namespace models
