#pragma once

#include "redis/guarded_writes.h"

namespace models {

/// Stored bytes as they were read for the screen: never decoded, masked or escaped, but perhaps only their start.
struct SeenBytes {
    std::string start;
    uint64_t size = 0; ///< of the whole, where that is more than `start`

    bool isWhole() const { return size <= start.size(); }
    uint64_t wholeSize() const { return std::max<uint64_t>(size, start.size()); }
    bool matches(std::string_view bytes) const { return bytes.size() == wholeSize() && bytes.starts_with(start); }
};

/// One small change to one key, with what the user saw. Where that no longer holds, nothing changes.
struct Edit {
    enum class Kind : uint8_t {
        Change, ///< a string's text, or one field, member or item
        Add,
        Remove,
        Rename,
        Expiry,
    };

    Kind kind = Kind::Change;
    std::string key;
    redis::Term type;
    redis::Instant deadline = redis::never;

    SeenBytes name;  ///< a hash's field, or a set's or sorted set's member
    SeenBytes value; ///< a string, a field's value, a member's score, or a list's item

    // An item is known by its place, and by what shows that the list has not moved.
    int64_t position = 0; ///< from the head, whatever the order on the screen
    int64_t length = 0;
    std::optional<SeenBytes> previous; ///< where it was read too
    std::optional<SeenBytes> next;

    // What the user wants.
    std::optional<std::string> newName; ///< of the field, member or key; nothing keeps it
    std::optional<std::string> newValue;
    redis::ListEnd end = redis::ListEnd::Tail; ///< for a new item
    std::optional<std::chrono::seconds> ttl;   ///< nothing: never expire

    std::string holder; ///< if not empty, what the key holds is masked as a field of this name would be

    /// Whether this kind of edit exists for this type.
    bool isPossible() const;

    bool hasName() const;
    bool hasValue() const;

    /// "Change field", "Rename key"
    QString title() const;

    /// Throws a `Failure` that says what is wrong with what the user wants, if anything is.
    void check() const;
};

} // namespace models
