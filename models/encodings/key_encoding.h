#pragma once

#include "models/encodings/limits.h"
#include "models/sessions/source.h"

namespace models {

/// How much of one limit a key takes.
struct EncodingGauge {
    QString label; ///< "Fields"
    int64_t used = 0;
    int64_t limit = 0;
    QString figures; ///< "12 of 512"
    QString setting; ///< the line of the configuration, if a setting draws this limit

    bool isOver() const { return used > limit; }
    double share() const { return limit > 0 ? std::min(double(used) / double(limit), 1.0) : 1; }
};

/// Why one key is stored as it is.
struct KeyEncoding {
    redis::Term encoding; ///< not known where the server will not say
    QString title;        ///< in plain words
    QString reason;       ///< what decided it, and what would change it
    std::vector<EncodingGauge> gauges;
    bool areLimitsAssumed = false;
    bool isCompactable = false;
};

/// Nothing if the key is gone. Reads no more than a megabyte of it.
std::optional<KeyEncoding> explainEncoding(redis::Connection& connection, const Source& source, const std::string& key);

} // namespace models
