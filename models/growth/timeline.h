#pragma once

#include "models/growth/summary.h"

namespace models {

/// A size or a count. Of what a summary has left out, only an upper bound is known.
struct Amount {
    int64_t value = 0;
    bool isEstimated = false;
    bool isAtMost = false;

    bool operator==(const Amount&) const = default;
};

/// A family or a key, in two scans.
struct Shift {
    enum class Kind : uint8_t { Same, Grew, Shrank, Appeared, Went };

    Scope scope;
    QString label;
    QString title;
    Amount before; ///< bytes, or keys where the server gives no sizes
    Amount after;
    Amount keysBefore;
    Amount keysAfter;
    int64_t moreWithoutExpiry = 0; ///< of a family's keys; 0 where a scan does not tell
    size_t line = 0;               ///< of a family, in the timeline
    std::vector<Shift> keys;       ///< of a family: those that are known to have changed, most first

    /// Where one side is a bound, the least that it can be.
    int64_t change() const;
    Kind kind() const;
    bool goesWith(const Shift& whole) const
    {
        return whole.change() > 0 ? change() > 0 : whole.change() < 0 && change() < 0;
    }
};

struct Comparison {
    bool isInBytes = true;
    Shift total;
    std::vector<Shift> families; ///< the greatest change first, whichever way

    /// The family that moved most in the direction of the total, if any did.
    const Shift* chiefFamily() const;
};

/// Scans of one database, with each family followed through them. A family's pattern can change while its keys do not:
/// a quick scan recognises no layout by value, and `user:alice` becomes `user:{id}` once she has company.
class Timeline {
public:
    /// Oldest first.
    explicit Timeline(std::vector<ScanSummary> scans = {});

    const std::vector<ScanSummary>& scans() const { return m_scans; }

    /// Which line a family is on, if any scan lists it.
    std::optional<size_t> lineOf(const Scope& family) const;

    /// One family's figure in each scan; nothing where the scan does not tell.
    std::vector<std::optional<int64_t>> series(size_t line, bool isInBytes) const;

    Comparison compare(size_t before, size_t after) const;

    /// Of the scans before `after`, the one nearest to this long before it.
    size_t nearest(size_t after, std::chrono::milliseconds earlier) const;

private:
    using Members = std::vector<const FamilySummary*>;
    std::map<size_t, Members> linesOf(size_t scan) const;

    std::vector<ScanSummary> m_scans;
    std::vector<std::vector<size_t>> m_lines; ///< for each family of each scan
};

} // namespace models
