#pragma once

#include "models/layouts/key_pattern.h"
#include "models/values/value.h"
#include "redis/key_facts.h"

namespace models {

/// What a key is for.
enum class KeyRole : uint8_t {
    State,
    Dialogue,
    Ranking,
    MemoryText,
    Cache,
    Shard,
    Lock,
    Quota,
    Index,
    Other,
    Memory, ///< one long-term memory of a user
    Part,   ///< a piece that other keys depend on: a message that a list names, a checkpoint's blob
    Secret, ///< holds credentials
};

/// How a dialogue keeps its messages.
enum class Shape : uint8_t {
    List,          ///< a list or stream of messages, or a stream or hash of rounds
    Document,      ///< one value
    KeyPerMessage, ///< keys that sort by a field
    IdList,        ///< a list of ids, each of which names a key
    Checkpoints,   ///< a key for each step, of which the newest holds the whole dialogue
};

enum class Order : uint8_t { OldestFirst, NewestFirst };

/// How an id is written in a key's name.
enum class Spelling : uint8_t { Plain, EscapedColons, Base64 };

std::string spelled(std::string_view id, Spelling spelling);
std::string unspelled(std::string_view written, Spelling spelling);

struct Layout;
struct KeyRule;

/// What a layout makes of a key's name. The views point into that name.
struct KeyMatch {
    const KeyRule* rule = nullptr;
    std::string_view environment;
    KeyPattern::Captures captures;

    /// As the name spells it.
    std::optional<std::string_view> session() const;

    /// Empty where the name has none.
    std::string sessionId() const;
    std::string userId() const;

    /// Whether only the value can tell which part of the name is the session's id.
    bool isAmbiguous() const;
};

/// One kind of key in a layout. Its fields are paths into a value (see `visitPath`).
struct KeyRule {
    KeyPattern pattern;
    redis::Term type;
    KeyRole role = KeyRole::Other;
    QString title;
    const Layout* layout = nullptr;
    std::optional<size_t> sessionPosition; ///< of `{session}` among the pattern's captures

    std::optional<std::chrono::seconds> usualTtl;
    bool isPermanent = false; ///< meant never to expire
    bool mayExpire = false;   ///< permanent only by default: the library has a setting for a TTL
    bool isRenewed = true;    ///< whether the application sets the TTL again when it writes

    // The lines of the application's code that set the TTL, with `{seconds}` or `{minutes}`, and that bound the key's
    // growth, with `{keep}`.
    std::string ttlCode;
    std::string trimCode;

    std::string userField; ///< where the value names its user

    Shape shape = Shape::List;
    Order order = Order::OldestFirst;
    bool isOrderGuessed = false;
    std::optional<int64_t> window;        ///< how many entries the application means to keep
    std::vector<std::string> roundFields; ///< the user's and the assistant's field, where an entry is a round
    bool mayTrim = true;                  ///< whether cutting entries off the old end leaves the rest sound

    Spelling spelling = Spelling::Plain;
    std::vector<std::string> marks; ///< what its values have, and those of look-alikes lack
    bool needsProof = false;        ///< its name is too common to trust
    bool isNameAmbiguous = false;   ///< `{session}` may take in other parts, so `sessionField` decides
    bool isUserInPath = false;      ///< `userField` is a dotted path, of which one part is the user
    bool keepsTimes = true;         ///< off where what looks like a message's time is none

    std::string sessionField;
    std::string messagesField; ///< empty to look for them; of checkpoints, the usual channel
    std::string skipField;     ///< true in messages that repeat earlier ones
    std::string sortField;
    std::string stateField;
    std::string versionsField; ///< of checkpoints: the version of each channel
    std::string summaryField;
    std::string memoriesField;
    std::string textField; ///< of a long-term memory

    // Of a cache's entry. Without an `answerField`, the whole value is the answer.
    std::string answerField;
    std::string promptField;
    std::string modelField;

    /// The key that each `{member}` of this one names, or without that placeholder, the key that this one serves.
    std::optional<KeyPattern> target;

    /// The key's name, for a pattern with one placeholder.
    std::string keyFor(std::string_view environment, std::string_view id) const;

    /// Whether a session's id alone gives the name of its key.
    bool isNamedById() const { return sessionPosition && pattern.placeholderCount() == 1 && !isNameAmbiguous; }

    /// Whether a dialogue is read a page at a time, and whether it takes many keys of this rule.
    bool isPaged() const { return shape == Shape::List || shape == Shape::IdList; }
    bool isScattered() const { return shape == Shape::KeyPerMessage || shape == Shape::Checkpoints; }

    /// For a name in plain text (see `plainName`), under any environment that the layout allows.
    std::optional<KeyMatch> match(std::string_view name) const;
};

/// The keys that one application or library writes. Built-in layouts and a user's own are files of one format.
struct Layout {
    std::string name;
    QString title;
    bool hasEnvironments = false; ///< whether its keys may carry a prefix such as `prod:`
    std::vector<KeyRule> rules;   ///< the first that matches a key wins

    std::optional<std::string> prefix; ///< the start of its patterns that an application can change
    bool isTemplate = false;           ///< its rules are unrelated shapes, for keys that no library wrote
    bool isRecognised = false;         ///< made from another layout, to fit what a server's values showed

    /// The first of its rules that fits, whether or not that needs proof.
    std::optional<KeyMatch> match(std::string_view keyName, redis::Term type) const;
};

using LayoutPtr = std::shared_ptr<const Layout>;

/// Calls `fits(environment, rest)` for a name as it is, and with each possible environment split off, until it holds.
template <class Fits>
bool anyEnvironment(std::string_view name, Fits fits)
{
    constexpr int mostParts = 3;
    size_t start = 0;
    for (int parts = 0; parts <= mostParts && start < name.size(); ++parts) {
        if (fits(name.substr(0, start == 0 ? 0 : start - 1), name.substr(start)))
            return true;
        // An environment has a name: a lone leading colon is not one.
        start = std::min(name.find(':', start + 1), name.size()) + 1;
    }
    return false;
}

} // namespace models
