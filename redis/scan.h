#pragma once

#include "redis/key_facts.h"

#include <functional>
#include <mutex>

namespace redis {

/// A pattern that matches exactly `literal`.
std::string globEscaped(std::string_view literal);

/// A pattern as someone types it, in which `\xNN` is that byte, as names are shown.
std::string typedGlob(const QString& text);

struct ScannedKey {
    std::string name;
    KeyFacts facts;
};

class IdleClocks;

/// How much a scan asks about a name.
struct Interest {
    bool isWanted = true;
    Term sufficientType; ///< a key that has it is asked nothing else
};

struct ScanOptions {
    std::function<Interest(std::string_view)> interestIn; ///< unless set, every key is asked for all its facts
    IdleClocks* lengthsWith = nullptr; ///< where set, lengths are read too, and the clocks saved in it
};

/// One pass over the keys that match a pattern. As with `SCAN` itself, a key may come twice. The primaries of a cluster
/// are scanned side by side, so callbacks can come from other threads, one at a time.
class Scan {
public:
    explicit Scan(std::string pattern = "*") : m_pattern(std::move(pattern)) {}

    /// Hands over each page of keys with their facts, leaving out those that have vanished. After a failure, a new
    /// call goes on from the last page handed over, which holds only if no server has restarted.
    void withFacts(Connection& connection, const ServerInfo& server,
                   const std::function<void(std::span<ScannedKey>)>& take, const ScanOptions& options = {});

    /// Why `withFacts` may have missed keys although it came to its end, or nothing.
    const QString& whyIncomplete() const { return m_whyIncomplete; }

    /// Hands over each page of names alone. Throws rather than miss keys of a cluster.
    void names(Connection& connection, const std::function<void(std::span<std::string>)>& take);

    /// How far the cursors have come, from 0 to 1.
    double progress() const;

private:
    struct Cursor {
        std::string text = "0"; // text, since proxies use all 64 bits and more
        bool isFinished = false;
    };

    void onEachNode(Connection& connection, const std::function<void(Connection&, Cursor&, std::mutex&)>& pass);
    bool hasClusterChanged(Connection& connection) const;

    std::string m_pattern;
    Topology m_topology;
    std::vector<Cursor> m_cursors; // one for each node
    QString m_whyIncomplete;
};

} // namespace redis
