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

enum class ExportFormat : uint8_t { Markdown, Html, Json };

/// As UTF-8. Stored text is never markup: Markdown has it in code blocks, and HTML is one file that loads nothing.
/// Read the session with `SessionRequest::whole`; if it is only a part, the export says so.
std::string exportSession(const Session& session, ExportFormat format, const Masking& masking);

Value sessionJson(const Session& session);
Value sessionRefJson(const SessionRef& session);

} // namespace models
