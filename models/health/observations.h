#pragma once

#include "models/findings/finding.h"
#include "models/health/hot_keys.h"
#include "models/health/key_cuts.h"
#include "models/health/slow_log.h"
#include "models/health/vitals.h"

namespace models {

/// One primary, or the lone server.
struct NodeState {
    QString address; ///< empty where there is just one
    redis::Info info;
    double evicted = 0;  ///< keys, in the last minute of watching
    double rejected = 0; ///< connections, likewise
    int ownClients = 0;  ///< this program's connections, which end with it and so are no shortage

    /// Of database 0, which is all that a node of a cluster has.
    std::optional<double> keyCount() const;

    /// Those that count against `maxclients`, but for this program's own.
    std::optional<int64_t> clientCount() const;
    std::optional<double> clientShare() const;

    /// "970 of 1,000 connections (97%)"
    QString clientsText() const;

    /// `text`, with the node's address where there are several.
    QString located(const QString& text) const;
};

/// What is known of a server apart from its keys. Cheap to copy.
struct Observations {
    std::vector<NodeState> nodes;
    HitRate hitRate;
    std::shared_ptr<const SlowLog> slowLog; ///< null until it has been read
    std::shared_ptr<const HotKeys> hotKeys;
    std::shared_ptr<const KeyCuts> cuts = std::make_shared<const KeyCuts>();

    /// What needs no watching.
    static Observations of(const redis::ServerInfo& server);

    /// The findings of the rules about the server, but for those dismissed.
    std::vector<Finding> findings(const Keyspace& keyspace, const Marks& marks) const;

    /// Whether these observations have the say on a rule.
    bool cover(const Rule& rule) const;
};

/// The higher, the earlier in a list. Trouble with the whole server goes before any family's of the same severity.
inline auto rankOf(const Finding& finding)
{
    return std::tuple(finding.severity, finding.rule->isAboutServer && finding.keyCount() == 0, finding.bytesFreed,
                      finding.keyCount());
}

/// Puts the findings of `seen` in place of those that `findings` has of the same rules.
void join(Findings& findings, const Observations& seen, const Marks& marks);

} // namespace models
