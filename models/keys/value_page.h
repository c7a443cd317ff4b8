#pragma once

#include "models/keys/presentation.h"

namespace models {

/// As much of a value as a view shows at once.
struct ValuePage {
    ValueView view = ValueView::Text;
    uint64_t offset = 0; ///< these three count bytes
    uint64_t end = 0;
    uint64_t total = 0;
    QString text;
    std::string bits;
    bool isWithheld = false; ///< it would show what is masked
    bool isMasked = false;

    std::optional<uint64_t> hit; ///< a byte, or in the bits view a bit
    qsizetype hitStart = 0;      ///< in `text`
    qsizetype hitLength = 0;
};

/// How many bytes a page of this view has; none for a view that shows everything.
uint64_t pageBytes(const Presentation& value, ValueView view);

/// Reads pages of one value. Every function may block, and throw a `Failure`.
struct ValuePager {
    redis::Connection& connection;
    const OpenKey& key;
    const Presentation& value;

    ValuePage page(ValueView view, uint64_t offset) const;

    /// The page with the first `needle` at or after byte `from`, whatever the case of its Latin letters.
    std::optional<ValuePage> find(ValueView view, const std::string& needle, uint64_t from,
                                  const std::function<void(uint64_t)>& reached = {}) const;

    /// The page with the first bit that is set, at or after this one.
    std::optional<ValuePage> findBit(uint64_t from, const std::function<void(uint64_t)>& reached = {}) const;

    int64_t countBits() const;
};

} // namespace models
