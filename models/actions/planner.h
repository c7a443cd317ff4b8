#pragma once

#include "models/actions/plan.h"
#include "models/actions/progress.h"

namespace models {

struct KeyTtl {
    std::string key;
    std::chrono::seconds ttl{};
};

struct ExpiryOptions {
    bool onlyWhereNone = true;
    bool spread = true;                  ///< adds 0-10% to each TTL, if there are several keys
    std::chrono::seconds activeWithin{}; ///< keys used this recently start unticked
};

struct UnlinkOptions {
    uint64_t overBytes = 0;
    std::chrono::seconds idleFor{};
};

struct KeyPointer {
    std::string key;
    std::string target;
};

struct KeyTrim {
    std::string key;
    int64_t keep = 0;
    std::optional<redis::ListEnd> newest; ///< a list cannot be trimmed without it
    std::optional<std::string> companion; ///< for a sorted set: the hash with its members' texts
};

struct KeyElements {
    std::string key;
    std::vector<std::string> names;
    redis::Counterpart counterpart; ///< for orphans: what must still be absent
};

struct KeyValue {
    std::string key;
    std::string value;
    std::optional<std::chrono::seconds> ttl;
};

struct WarmUpOptions {
    bool replaceLive = false; ///< otherwise the rows of live entries start unticked
    bool spread = true;
};

/// The two elements on either side of a trim's cut.
struct TrimEdge {
    std::string lastKept;
    std::string firstRemoved;
};

/// Makes plans, over a read-only connection. Plans for expiry, unlinking and warming up reset no idle clock on any
/// server; the others read lengths or owners, after the idle time. Every function may throw a `redis::Failure`.
class Planner {
public:
    explicit Planner(redis::Connection& connection, OnActionProgress progress = {});

    /// Each name once, sorted.
    std::vector<std::string> keysMatching(const std::string& glob);

    Plan setExpiry(std::span<const KeyTtl> keys, const ExpiryOptions& options = {});
    Plan setExpiry(std::span<const std::string> keys, std::chrono::seconds ttl, const ExpiryOptions& options = {});
    Plan removeExpiry(std::span<const std::string> keys);

    Plan unlink(std::span<const std::string> keys, const UnlinkOptions& options = {});

    /// Deletes keys whose target is gone, while it still is.
    Plan unlinkDangling(std::span<const KeyPointer> keys);

    /// Deletes hashes and sets piece by piece, which works where constant writes keep `unlink` from backing them up.
    Plan empty(std::span<const std::string> keys);

    Plan trim(std::span<const KeyTrim> keys);
    Plan removeElements(std::span<const KeyElements> keys);
    Plan releaseLocks(std::span<const std::string> keys);
    Plan compact(std::span<const std::string> keys);

    /// Of several rows for one key, the last counts.
    Plan warmUp(std::vector<KeyValue> entries, const WarmUpOptions& options = {});

    /// Throws if the key is gone, or is no longer as the user saw it.
    Plan edit(const Edit& edit);

    /// For the row of a trim, as its key is now. Each element is cut to a few kilobytes.
    TrimEdge trimEdge(const PlanRow& row);

private:
    enum class Needs : uint8_t { Facts, Length, TrimmableLength, NoKey };

    /// `fill(row, item)` completes the row of one item, or returns false to leave it out.
    template <class Items, class Fill>
    Plan build(const QString& title, Items&& items, Needs needs, Fill fill);

    void readLengths(std::span<PlanRow> rows, Needs needs);

    redis::Connection& m_connection;
    redis::ServerInfo m_server;
    OnActionProgress m_progress;
};

} // namespace models
