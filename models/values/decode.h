#pragma once

#include "models/values/value.h"

#include <QStringList>

namespace models {

struct Decoded {
    Value value;       ///< the bytes themselves, as text or binary, where no decoder took them
    QStringList chain; ///< the decoders that applied, outermost first
    QString problem;   ///< why `value` is still raw, where its format was recognised but is broken or past a limit
};

/// Never fails: what cannot be read comes back raw.
Decoded decode(std::string_view bytes);

/// For people: text as it is, a tree as compact JSON, other bytes escaped, null as nothing.
QString displayText(const Value& value);

} // namespace models
