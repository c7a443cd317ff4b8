#pragma once

#include "models/overview/priorities.h"

namespace models {

/// The keys of one layout.
struct Framework {
    QString title;
    Scope largestFamily;
    Totals totals;
    int64_t sessions = 0;
    std::optional<SessionRef> example;
};

/// A census and its findings, cut down to what is taken in at a glance.
struct Overview {
    KeyspacePtr keyspace;
    FindingsPtr findings;
    std::vector<Slice> families;       ///< the largest
    std::vector<Framework> frameworks; ///< most sessions first; none where no agent has written anything
    std::vector<Slice> biggestKeys;
    std::vector<Priority> priorities;
    QString surge; ///< see `describeSurge`

    /// What `families` are parts of.
    Totals total() const { return keyspace->seen().projected(keyspace->coverage()); }

    /// The first `count` families, and one slice for all the others, if there are any.
    std::vector<Slice> composition(size_t count) const;

    /// Where the server gives no sizes, shares are of the keys and not of the memory.
    bool isByCount() const { return keyspace->keyCount() > 0 && keyspace->seen().unsized == keyspace->seen().keys; }
    double shareOf(const Slice& part) const;

    /// Empty for keys whose sizes alone are withheld.
    QString shareText(const Slice& part) const;
};

/// Takes a pass over every key, so it belongs on a worker.
Overview overviewOf(KeyspacePtr keyspace, FindingsPtr findings);

/// Of the keys whose size is known, or whose length was read in its place.
std::vector<Slice> biggestKeysOf(const Keyspace& keyspace, size_t count);

/// "Biggest keys", or "Longest keys" where lengths stand in for sizes.
QString biggestKeysTitle(const Coverage& coverage);

/// For a column that is headed "Memory", or "Length" where lengths stand in for sizes.
QString weightText(const Totals& totals);

/// The findings in one line.
struct OverallVerdict {
    QString text;
    std::optional<Severity> worst; ///< nothing if there are only notes
};

OverallVerdict overallVerdict(const Findings& findings);

} // namespace models
