#pragma once

#include "redis/guarded_writes.h"

namespace redis {

/// One element that takes the place of another. Either may be missing. A string or a list's item has only a value.
struct Swap {
    std::vector<Element> out;
    std::vector<Element> in;
    int64_t length = 0; ///< of the key before
    int64_t position = 0;
    std::string previous; ///< the digests of an item's neighbours, where it has them
    std::string next;

    Swap inverted() const;
};

namespace guarded {

/// Keeps the key's deadline and a field's own, and never makes the key. A list must not have moved at all.
Command swap(const std::string& key, Term type, const Swap& swap, const Receipt& receipt);

/// The inverse of `swap`, at most once. In a list that has moved, it finds the place by the neighbours, if only one
/// fits. With a `deadline` it makes the key if need be.
Command swapBack(const std::string& key, Term type, const Swap& swap, const Receipt& receipt, bool surelySwapped,
                 std::optional<Instant> deadline);

} // namespace guarded

} // namespace redis
