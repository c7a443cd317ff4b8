#pragma once

#include "models/findings/finding.h"
#include "models/profiles/profile.h"

/// Each database has its own marks, kept among the settings. Both functions block, and may throw a `Failure`.
namespace models {

/// One of the numbers in `Marks`: how it is stored, shown and typed.
struct MarkField {
    struct Unit {
        redis::Result<int64_t> (*parse)(const QString&);
        QString (*typed)(int64_t);
    };

    const char* name; ///< in the settings
    QString caption;
    Unit unit;
    bool isAboutServer;
    int64_t (*get)(const Marks&);
    void (*set)(Marks&, int64_t);

    QString typed(const Marks& marks) const { return unit.typed(get(marks)); }
};

const std::vector<MarkField>& markFields();

Marks loadMarks(const Profile& profile);
void saveMarks(const Profile& profile, const Marks& marks);

} // namespace models
