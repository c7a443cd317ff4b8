#pragma once

#include "models/encodings/workshop.h"
#include "models/keyspace/breakdown.h"
#include "models/sessions/source.h"

namespace models {

/// The keys of a family that have one encoding.
struct EncodingUse {
    redis::Term encoding;
    Totals totals;
};

/// How a family is encoded, from the census alone.
struct FamilyEncodings {
    Scope scope;
    QString title;
    redis::Term type;
    Totals totals;
    Totals large;                  ///< of the keys in a large encoding that are not too big for a compact one
    std::vector<EncodingUse> uses; ///< commonest first
};

/// The families with the most in `large` come first.
std::vector<FamilyEncodings> encodingsByFamily(const Keyspace& keyspace);

/// One reason why keys are in the large encoding.
struct EncodingCause {
    QString what;
    int64_t keys = 0;
    std::string example; ///< a key
};

/// One way to make keys compact.
struct Remedy {
    std::vector<EncodingLimit> changes; ///< none for compacting those that fit already
    int64_t keys = 0;                   ///< that would become compact
    Saving saving;
};

/// Why a family's keys are large and what would help. Figures for more keys than were read are projected.
struct FamilyStudy {
    std::vector<EncodingLimit> limits;
    int64_t largeKeys = 0;
    int64_t toRead = 0; ///< of those, had reading been allowed
    int64_t sampled = 0;
    bool isProjected = false;
    std::vector<EncodingCause> causes; ///< commonest first
    std::vector<Remedy> remedies;
    QString whyNotMeasured;
};

/// Reads up to `mostKeysRebuilt` keys, and none where `readsKeys` is false. It changes nothing on the server.
FamilyStudy studyFamily(redis::Connection& connection, const Source& source, const Scope& family, bool readsKeys);

/// The keys of a family that compacting would help. Reads all that are in a large encoding.
std::vector<std::string> compactableKeys(redis::Connection& connection, const Source& source, const Scope& family);

} // namespace models
