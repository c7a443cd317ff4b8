#pragma once

#include "models/layouts/key_pattern.h"
#include "models/values/value.h"
#include "redis/key_facts.h"

namespace models {

/// What a key is for.
enum class KeyRole : uint8_t { State, Dialogue, Ranking, MemoryText, Cache, Shard, Lock, Quota, Index, Other };

/// How a dialogue keeps its messages.
enum class Shape : uint8_t {
    List, ///< a list of messages, or a stream or hash of rounds
};

enum class Order : uint8_t { OldestFirst, NewestFirst };

struct Layout;

/// One kind of key in a layout.
struct KeyRule {
    KeyPattern pattern;
    redis::Term type;
    KeyRole role = KeyRole::Other;
    QString title;
    const Layout* layout = nullptr;
    std::optional<size_t> sessionPosition; ///< of `{session}` among the pattern's captures

    std::optional<std::chrono::seconds> usualTtl;
    bool isPermanent = false; ///< meant never to expire
    bool isRenewed = true;    ///< whether the application sets the TTL again when it writes

    std::string userField; ///< where a state names its user

    Shape shape = Shape::List;
    Order order = Order::OldestFirst;
    std::optional<int64_t> window;        ///< how many entries the application means to keep
    std::vector<std::string> roundFields; ///< the user's and the assistant's field, where an entry is a round
    bool mayTrim = true;

    /// The key's name, for a pattern with one placeholder.
    std::string keyFor(std::string_view environment, std::string_view id) const;
};

/// The keys that one application or library writes. Built-in layouts and a user's own are files of one format.
struct Layout {
    std::string name;
    QString title;
    bool hasEnvironments = false; ///< whether its keys may carry a prefix such as `prod:`
    std::vector<KeyRule> rules;   ///< the first that matches a key wins
};

/// Throws a `Failure` that names the file, the entry and the cause.
std::unique_ptr<Layout> readLayout(const QString& path);

} // namespace models
