#pragma once

#include "models/findings/finding.h"

#include <unordered_set>

namespace models {

/// The keys of one layout rule, in all its environments and versions, or of one family of no layout.
struct KeyGroup {
    const KeyRule* rule = nullptr;
    redis::Term type;
    QString title;
    std::vector<KeyIndex> keys;

    bool is(KeyRole role) const { return rule && rule->role == role; }
};

/// What a rule works with.
class Audit {
public:
    Audit(redis::Connection& reader, const Source& from, const Marks& chosen, Depth depth,
          const ScanSummary* earlierScan);

    redis::Connection& connection;
    const Source& source;
    const Keyspace& keyspace;
    const Marks& marks;
    const ScanSummary* earlier; ///< from about a day before; null without one

    /// Smallest first, and without the families that were dismissed for this rule.
    const std::vector<KeyGroup>& groups() const { return m_groups; }

    template <class Holds>
    std::vector<KeyIndex> select(std::span<const KeyIndex> keys, Holds holds) const
    {
        std::vector<KeyIndex> selected;
        std::ranges::copy_if(keys, std::back_inserter(selected), holds);
        return selected;
    }

    std::vector<std::string> names(std::span<const KeyIndex> keys) const;
    uint64_t bytes(std::span<const KeyIndex> keys) const;
    void sortBiggestFirst(std::vector<KeyIndex>& keys) const;

    /// Those of `keys` whose content may be read, from the front. Each costs `keysEach` of the allowance.
    std::vector<KeyIndex> affordable(std::vector<KeyIndex> keys, int64_t keysEach = 1);

    /// Spends the allowance on the fronts of these lists in turn, so that the first list does not take it all.
    void shareAmong(const std::vector<std::vector<KeyIndex>>& lists);

    /// Keeps later rules from resetting these keys' idle clocks.
    void spare(std::span<const KeyIndex> keys) { m_spared.insert(keys.begin(), keys.end()); }

    /// Sends one command for each key, in bounded pipelines, and hands over each reply.
    void read(std::span<const KeyIndex> keys, const std::function<redis::Command(std::string)>& ask,
              const std::function<void(KeyIndex, const redis::Reply&)>& take);
    std::unordered_map<KeyIndex, int64_t> lengths(std::span<const KeyIndex> keys);

    /// Whether fields of this hash have expiries of their own.
    bool hasExpiringFields(KeyIndex key);

    /// Adds a finding about these keys of a group, if there are any. The action gets the keys and the layout's
    /// defaults.
    void report(const KeyGroup& group, Finding finding);
    void cannotCheck(const QString& why) { m_findings.unchecked += why; }

    void run(const Rule& rule, int64_t contentRulesLeft);
    Findings finish();

private:
    void regroup();

    const Rule* m_rule = nullptr;
    std::vector<KeyGroup> m_groups;
    std::set<uint32_t> m_dismissed;
    std::optional<int64_t> m_budget; // nothing where reading is free
    int64_t m_reserved = 0;          // for the rules still to come
    bool m_isRulePartial = false;
    bool m_hasFieldExpiries = false;
    std::unordered_set<KeyIndex> m_spared;
    std::unordered_set<KeyIndex> m_touched;
    Findings m_findings;
};

/// In the order in which they run.
const std::vector<Rule>& allRules();

} // namespace models
