#pragma once

#include "models/keyspace/family_finder.h"
#include "models/keyspace/rows.h"

namespace models {

using KeyIndex = uint32_t;
using SessionIndex = uint32_t;
constexpr SessionIndex noSession = UINT32_MAX;

/// How much of the database a census has seen.
struct Coverage {
    enum class State : uint8_t { Running, Finished, Stopped, OverBudget, Failed };

    State state = State::Running;
    std::string pattern = "*";
    double share = 0; ///< of the database, from 0 to 1
    redis::Instant started = 0;
    redis::Instant taken = 0;
    QString whyIncomplete;  ///< although every pass came to its end: a cluster was resharded, or lacks a node
    size_t clocksReset = 0; ///< by reading values to recognise their layouts
    QString whyNoSizes;
    bool hasLengths = false;               ///< in place of sizes
    bool isSelective = false;              ///< it passed over keys that its caller had no use for
    std::optional<redis::Failure> failure; ///< what ended it, or while it runs, what it is waiting out

    /// Every key that matches the pattern was counted.
    bool isComplete() const { return state == State::Finished && whyIncomplete.isEmpty(); }

    /// A key that was not found is not there.
    bool isWhole() const { return isComplete() && pattern == "*" && !isSelective; }

    /// What is read of sessions holds for as long as this stays the same: the end of a census can bring more of their
    /// keys.
    std::pair<redis::Instant, bool> edition() const { return {started, state == State::Running}; }

    bool hasSizes() const { return whyNoSizes.isEmpty(); }
};

/// Sums over some keys.
struct Totals {
    int64_t keys = 0;
    uint64_t bytes = 0;
    int64_t withoutExpiry = 0;
    int64_t unsized = 0;
    uint64_t outlierBytes = 0; ///< the part of `bytes` in keys too big to be typical of those not yet seen
    bool bytesAreEstimated = false;
    bool keysAreEstimated = false;
    uint64_t length = 0; ///< of the unsized keys, where their lengths were read
    int64_t hidden = 0;  ///< that this user may not look at

    void add(const redis::KeyFacts& facts);
    void add(const Totals& other);

    /// What the whole database is likely to hold, given that these came from `coverage` of it.
    Totals projected(const Coverage& coverage) const;

    QString keysText() const;
    QString bytesText() const;

    /// What to rank and draw by: memory; where the server gives no sizes, length if that was read, else the count.
    uint64_t weight() const { return unsized == keys ? std::max(length, uint64_t(keys)) : bytes; }
};

struct Family : FamilyName {
    Totals seen;
    KeyIndex biggest = 0;
};

/// A session is a layout, an environment and an id.
struct SessionRef {
    const Layout* layout = nullptr;
    std::string environment;
    std::string id;

    /// The id, and the environment if there is one.
    QString displayName() const;
    bool operator==(const SessionRef& other) const
    {
        return id == other.id && environment == other.environment && layout->name == other.layout->name;
    }
};

/// What a census has found so far. Immutable once handed out, so threads share it. Indexes of keys and sessions
/// stay the same in later snapshots of the same census.
class Keyspace {
public:
    const Coverage& coverage() const { return m_coverage; }
    const LayoutsPtr& layouts() const { return m_layouts; }
    const Totals& seen() const { return m_seen; }

    KeyIndex keyCount() const { return m_keys.size(); }
    std::string_view name(KeyIndex key) const { return m_keys.name(key); }
    const redis::KeyFacts& facts(KeyIndex key) const { return m_keys[key].facts; }
    uint32_t familyIndex(KeyIndex key) const { return m_familyOfForm[m_keys[key].form]; }
    const KeyRule* rule(KeyIndex key) const { return m_families[familyIndex(key)].rule; }
    SessionIndex sessionOf(KeyIndex key) const { return m_keys[key].session; }

    /// Largest first.
    const std::vector<Family>& families() const { return m_families; }

    SessionIndex sessionCount() const { return m_sessions.size(); }
    SessionRef session(SessionIndex session) const;
    std::string_view sessionId(SessionIndex session) const;
    std::span<const KeyIndex> sessionKeys(SessionIndex session) const;
    Totals sessionTotals(SessionIndex session) const;

    /// When its dialogue goes or, without one, the last of its keys.
    redis::Instant sessionDeadline(SessionIndex session) const;

    std::optional<SessionIndex> find(const SessionRef& session) const;

    /// The environments in which sessions were found, up to a few dozen.
    const std::vector<std::string>& environments() const { return m_environments; }

private:
    friend class KeyspaceBuilder;

    struct KeyRecord {
        redis::KeyFacts facts;
        FamilyFinder::Form form = 0;
        SessionIndex session = noSession;
    };
    /// Named by its environment and id, joined.
    struct SessionRecord {
        const Layout* layout = nullptr;
        uint32_t environmentSize = 0;
    };

    Coverage m_coverage;
    LayoutsPtr m_layouts;
    Rows<KeyRecord> m_keys;
    Rows<SessionRecord> m_sessions;
    std::vector<std::string> m_environments;

    // Derived from the above for each snapshot.
    Totals m_seen;
    std::vector<Family> m_families;
    std::vector<uint32_t> m_familyOfForm;
    std::vector<KeyIndex> m_keysBySession;
    std::vector<uint32_t> m_sessionStarts;
};

using KeyspacePtr = std::shared_ptr<const Keyspace>;

/// Collects keys, sorting each into its family and session.
class KeyspaceBuilder {
public:
    explicit KeyspaceBuilder(LayoutsPtr layouts) { m_growing.m_layouts = std::move(layouts); }

    /// A key that was added before is left as it is.
    void add(std::string_view name, const redis::KeyFacts& facts);

    /// What a key's value has shown it to be.
    struct Revision {
        const KeyRule* rule = nullptr;
        std::optional<std::string> session; ///< where that is not the one in its name
        bool onlyJoins = false;             ///< holds only if the session is already known
    };

    /// Asks `revision` about every key of `before`, a snapshot of this builder. No index changes.
    void revise(const Keyspace& before, const std::function<Revision(KeyIndex)>& revision);
    void setLayouts(LayoutsPtr layouts) { m_growing.m_layouts = std::move(layouts); }

    size_t heapBytes() const;
    KeyspacePtr snapshot(Coverage coverage) const;

private:
    /// A session that is new is entered only if `mayAdd`.
    SessionIndex sessionFor(const KeyMatch& match, std::string_view id, bool mayAdd = true);

    Keyspace m_growing;
    FamilyFinder m_finder;
    RowIndex m_keyIndex;
    RowIndex m_sessionIndex;
    std::string m_plainName;
    std::string m_sessionName;
};

} // namespace models
