#pragma once

#include "models/actions/planner.h"
#include "models/caches/warm_file.h"
#include "models/keyspace/breakdown.h"
#include "models/sessions/belongings.h"

namespace models {

/// What the user has chosen, and all that it takes to make a plan of it.
struct ActionRequest {
    enum class Kind : uint8_t {
        SetExpiry, ///< where there is none
        ChangeExpiry,
        RemoveExpiry,
        Unlink,
        Trim,
        RemoveOrphans,
        ReleaseLocks,
        Compact,
        Empty,
        WarmUp,
        Extend, ///< lengthens expiries, and shortens none
        Erase,
        Prepared, ///< by `prepare`, with nothing left to choose
    };
    using KeyLister = std::function<std::vector<std::string>(redis::Connection&, const Source&)>;

    Kind kind = Kind::SetExpiry;
    QString subject; ///< the keys in plain words; empty where `pattern` names them
    KeyLister keys;
    std::string pattern;
    std::function<Belongings(redis::Connection&, const Source&)> belongings; ///< of an erasure, in place of keys
    QString title;                                                           ///< of a prepared action: "Spread expiry"
    std::function<Plan(Planner&, redis::Connection&, const Source&)> prepare;
    std::shared_ptr<const Edit> edit; ///< where the prepared action is one

    std::optional<std::chrono::seconds> ttl;
    bool spreads = true;                ///< adds 0-10% to each expiry, so that the keys do not all go at once
    std::chrono::seconds spareActive{}; ///< keys used this recently start unticked
    UnlinkOptions only;
    bool takesWholeSessions = false; ///< a session with any key that is not idle stays whole
    std::optional<int64_t> keep;
    std::optional<redis::ListEnd> newest;
    bool knowsOrder = false; ///< a layout covers all the keys, so `newest` need not be asked

    QString file;
    CacheKeyOptions cacheKeys;
    bool replacesLive = false;

    bool sparesSessions() const { return takesWholeSessions && kind == Kind::Unlink && only.idleFor > 0s; }

    /// Offers what the layout takes as usual: its TTL, and its window.
    ActionRequest& withDefaultsOf(const KeyRule* rule);
};

QString kindTitle(ActionRequest::Kind kind);

/// What the request does, for a button or a report: "Set expiry", "Spread expiry".
QString requestTitle(const ActionRequest& request);

ActionRequest editRequest(const Edit& edit);

ActionRequest::KeyLister listOf(std::vector<std::string> keys);
ActionRequest::KeyLister listOf(KeyspacePtr keyspace, std::vector<KeyIndex> keys);

/// The keys that the latest census has found in these scopes.
ActionRequest::KeyLister listOf(std::vector<Scope> scopes);

/// A plan, with what else its review must show.
struct Proposal {
    Plan plan;
    QStringList warnings;
    std::vector<BadWarmRow> badRows;
    std::optional<TrimEdge> edge; ///< of the first trim
};

Proposal propose(redis::Connection& connection, const Source& source, const ActionRequest& request,
                 const OnActionProgress& progress = {});

} // namespace models
