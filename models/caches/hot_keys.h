#pragma once

#include "models/sessions/export.h"

namespace models {

/// A key that is kept in numbered copies, so that its readers spread out.
struct HotKey {
    std::string name;           ///< of the original, which need not exist
    SessionKey sample;          ///< one copy, whose name gives the others'
    std::vector<KeyIndex> keys; ///< the copies that the census found
    std::vector<int64_t> numbers;
    size_t digits = 0; ///< where numbers are padded with zeros
    uint64_t bytes = 0;
    uint64_t biggest = 0;
    bool isCache = false;     ///< a layout knows the original as a cache's entry
    bool looksUneven = false; ///< by sizes and numbers alone

    /// The numbers that should be there.
    std::vector<int64_t> expectedNumbers() const;
    std::string copyName(int64_t number) const;
};

/// `copies` have the role `Shard`. Those that look uneven come first.
std::vector<HotKey> hotKeysAmong(const Keyspace& keyspace, std::span<const KeyIndex> copies);

/// The largest value that is compared and copied.
constexpr size_t largestCopy = 2 << 20;

struct Copy {
    enum class State : uint8_t { Agrees, Differs, Missing, Unreadable };

    std::string name;
    std::optional<int64_t> number; ///< nothing for the original
    State state = State::Missing;  ///< against the commonest value
    redis::Instant deadline = redis::never;
    size_t size = 0;
    QByteArray digest;
    QString preview; ///< masked; or why it cannot be read

    bool hasValue() const { return state == State::Agrees || state == State::Differs; }
};

/// A hot key's copies as they are now.
struct Agreement {
    std::vector<Copy> copies; ///< by number, and then the original if there is one
    size_t commonest = 0;     ///< a copy with the value that most have

    /// Not so for the parts of a sharded counter or filter, which have such names too and are meant to differ.
    bool areCopies = false;

    /// Without the original.
    int64_t count(Copy::State state) const;
    bool isMismatch() const { return areCopies && count(Copy::State::Differs) + count(Copy::State::Missing) > 0; }

    /// "1 differs, 2 missing"
    QString text() const;
};

Agreement compareCopies(redis::Connection& connection, const Source& source, const HotKey& hotKey,
                        const Masking& masking = {});

} // namespace models
