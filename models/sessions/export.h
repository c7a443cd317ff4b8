#pragma once

#include "models/sessions/session.h"

namespace models {

/// What to hide, in texts and in value trees.
struct Masking {
    QString (*text)(const QString&) = nullptr; ///< both null to hide nothing
    Value (*tree)(const Value&) = nullptr;

    static Masking secrets();
    static Masking personal();
};

/// A copy to show or export. Its ids and key names are masked too, so nothing can be read again through it.
Session masked(Session session, const Masking& masking);

Value sessionJson(const Session& session);
Value sessionRefJson(const SessionRef& session);

} // namespace models
