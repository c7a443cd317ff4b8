#pragma once

#include "redis/server_info.h"

#include <limits>

namespace redis {

/// Milliseconds since the epoch, on this machine's clock.
using Instant = int64_t;
constexpr Instant never = std::numeric_limits<Instant>::max();
Instant now();

/// A word from a small but open set, such as a type or an encoding, held in one byte.
class Term {
public:
    constexpr Term() = default; ///< the empty word: not known
    explicit Term(std::string_view word);

    std::string_view name() const;
    uint8_t code() const { return m_code; }
    bool isKnown() const { return m_code != 0; }
    bool operator==(const Term&) const = default;
    std::strong_ordering operator<=>(const Term& other) const { return m_code <=> other.m_code; }

private:
    uint8_t m_code = 0;
};

namespace types {
inline const Term string("string");
inline const Term list("list");
inline const Term hash("hash");
inline const Term set("set");
inline const Term zset("zset");
inline const Term stream("stream");
inline const Term json("ReJSON-RL");
} // namespace types

/// `LLEN`, `HLEN` and so on; empty for a type that has none.
std::string_view lengthCommand(Term type);

enum class Sizing : uint8_t { Unavailable, Estimated, Exact };

/// What can be learnt about a key without reading it or resetting its idle clock.
struct KeyFacts {
    uint64_t bytes = 0;
    Instant deadline = never;
    Term type; ///< not known where this user may not look at the key; then nothing else is, either
    Term encoding;
    Sizing sizing = Sizing::Unavailable;
    uint32_t length = 0; ///< in place of a size that is unavailable, and only where lengths were asked for

    bool lacksExpiry() const { return deadline == never && type.isKnown(); }
};

/// Asks for the facts of keys, with whichever commands the server allows.
class KeyProbe {
public:
    explicit KeyProbe(const ServerInfo& server);

    /// What is asked besides a key's deadline, size and encoding.
    struct Extras {
        bool type;
        bool samples; ///< so many that the size of a large collection is right
    };
    static constexpr Extras everything{true, true};

    /// All that a key of this encoding needs. A module's value is `raw` too, unless the key `isString`.
    Extras extrasFor(Term encoding, bool isString) const;

    size_t commandCount(Extras extras) const { return 1 + size_t(m_sizes) + size_t(m_encodings) + size_t(extras.type); }
    void ask(Pipeline& pipeline, std::string_view key, Extras extras) const;

    /// From the replies to one `ask`; nothing if the key is gone. The facts hold only if the extras covered those that
    /// their encoding needs. A size marked as an estimate can still be settled.
    std::optional<KeyFacts> read(std::span<const Reply> replies, Instant answered, Extras extras) const;

    /// Finds out whether an estimated size is in fact exact, or makes it so where that is cheap for the server.
    void settleSize(Connection& connection, std::string_view key, KeyFacts& facts) const;

    /// All three steps, for each key in order.
    std::vector<std::optional<KeyFacts>> run(Connection& connection, std::span<const std::string> keys) const;

private:
    bool m_sizes;
    bool m_encodings;
    bool m_sizesForFree;
    bool m_mayHaveModules;
};

} // namespace redis
