#pragma once

#include "redis/key_facts.h"

#include <functional>

namespace redis {

/// A pattern that matches exactly `literal`.
std::string globEscaped(std::string_view literal);

/// A pattern as someone types it, in which `\xNN` is that byte, as names are shown.
std::string typedGlob(const QString& text);

struct ScannedKey {
    std::string name;
    KeyFacts facts;
};

/// One pass over the keys that match a pattern. As with `SCAN` itself, a key may come twice.
class Scan {
public:
    explicit Scan(std::string pattern = "*") : m_pattern(std::move(pattern)) {}

    /// Hands over each page of keys with their facts, leaving out those that have vanished. After a failure, a new
    /// call goes on from the last page handed over, which holds only if the server has not restarted.
    void withFacts(Connection& connection, const ServerInfo& server,
                   const std::function<void(std::span<ScannedKey>)>& take);

    /// Hands over each page of names alone.
    void names(Connection& connection, const std::function<void(std::span<std::string>)>& take);

    /// How far the cursor has come, from 0 to 1.
    double progress() const;

private:
    std::string m_pattern;
    std::string m_cursor = "0"; // text, since proxies use all 64 bits and more
    bool m_finished = false;
};

} // namespace redis
