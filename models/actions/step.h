#pragma once

#include "redis/key_copy.h"
#include "redis/swap.h"

namespace models {

/// One guarded write, with all that its inverse needs. Every action is made of these kinds.
struct Step {
    enum class Kind : uint8_t {
        Replace,  ///< of the whole key, which covers making and removing it
        Deadline, ///< with a backup of the key, if the new deadline can delete it
        Elements, ///< removed from it
        Swap,     ///< of one element, or of a short string
        Rename,
    };

    Kind kind = Kind::Replace;
    int64_t serial = 0; ///< rises through the action
    int64_t row = 0;    ///< among the plan's chosen rows
    std::string key;

    // The key before.
    redis::Term type; ///< not known where there was no key
    redis::Instant deadline = redis::never;
    std::string dump;
    int64_t copy = 0;   ///< or the number of its chunked copy; for a stream's trim, that of the entries
    int64_t length = 0; ///< the least that the rebuilt copy has; for a trim, what it leaves
    std::string aside;  ///< the name under which it waits while it is copied

    // The key after.
    redis::Instant newDeadline = redis::never;
    std::string newDigest; ///< of the string that replaced it
    bool keepsValue = false;
    std::vector<redis::Element> elements;
    redis::ListEnd end = redis::ListEnd::Head;
    std::string receipt; ///< for items that were popped from that end, or swapped

    // Stored for their own kinds alone.
    redis::Swap swap;
    std::string newName;
};

enum class StepState : char {
    Unsure = '?', ///< in the journal, and perhaps sent
    Done = '+',
    Void = '-', ///< it changed nothing
    Undone = 'u',
};

// The journal's encoding: QDataStream, members in the order above.
QByteArray encodeSteps(std::span<const Step> steps);
std::vector<Step> decodeSteps(const QByteArray& bytes);
QByteArray encodeChunk(const redis::Chunk& chunk);
redis::Chunk decodeChunk(const QByteArray& bytes);

} // namespace models
