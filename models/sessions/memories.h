#pragma once

#include "models/sessions/source.h"

namespace models {

struct Memory {
    QString id;
    double score = 0;
    std::optional<QString> text; ///< nothing where the memory is ranked but its text is gone

    bool operator==(const Memory&) const = default;
};

struct Ranking {
    std::vector<Memory> best; ///< best first
    int64_t total = 0;

    bool operator==(const Ranking&) const = default;
};

/// The `limit` best memories of the session that has these keys.
Ranking readRanking(redis::Connection& connection, std::span<const SessionKey> keys, int64_t limit);

/// Every digit that the score has, and never an exponent for a number that people would write out.
std::string scoreDigits(double score);

} // namespace models
