#pragma once

#include "models/sessions/message.h"
#include "models/sessions/records.h"

namespace models {

/// One stored item of a dialogue: a message, or a round of two.
struct Entry {
    std::string id;         ///< a stream's own, a round's number, or the key of a message
    size_t fingerprint = 0; ///< of its content: the same for one round in a stream and in a hash
    std::vector<Message> messages;
    double place = 0; ///< what it sorts by, where each message has a key
};

using Entries = std::vector<std::shared_ptr<const Entry>>;

/// The entry for a decoded item.
Entry entryOf(const Value& item, std::string id = {});

/// Knows how one key keeps a paged dialogue: which commands read which entries, and what their replies mean.
/// It sends nothing itself, so that callers can pipeline many dialogues.
class DialogueKey {
public:
    explicit DialogueKey(const SessionKey& key)
        : m_name(key.name), m_rule(key.rule), m_isNewestFirst(key.isNewestFirst())
    {
    }

    redis::Command askLength() const;
    int64_t length(const redis::Reply& reply) const;

    /// The newest `count` of `length` entries.
    redis::Command askNewest(int64_t length, int64_t count) const;

    /// The `count` entries just before `first`, which has `older` entries before it.
    redis::Command askBefore(const Entry& first, int64_t older, int64_t count) const;

    /// Oldest first; null where `sieve` rules one out. Of a list of ids, entries that have only their `id`.
    Entries entries(const redis::Reply& reply, const Sieve& sieve = {}) const;

    /// The rounds among all the fields of a hash, by their numbers.
    Entries rounds(std::span<const std::pair<std::string, std::string>> fields) const;

    int64_t messagesPerEntry() const { return m_rule->roundFields.empty() ? 1 : 2; }

private:
    redis::Command askRounds(int64_t first, int64_t count) const;
    std::shared_ptr<const Entry> streamEntry(const redis::Reply& reply) const;

    std::string m_name;
    const KeyRule* m_rule;
    bool m_isNewestFirst;
};

} // namespace models
