#pragma once

#include "models/sessions/export.h"

/// A session as it goes into a ticket.
namespace models {

enum class TicketFormat : uint8_t { Text, Markdown, Html, Json };

/// By the name's ending; plain text for one that says nothing.
TicketFormat ticketFormatOf(const QString& path);

/// As UTF-8. Stored text is never markup: Markdown has it in code blocks, and HTML is one file that loads nothing.
/// Read the session with `SessionRequest::whole`; if it is only a part, the result says so. `remarks` follow the
/// session's own explanations.
std::string forTicket(const Session& session, TicketFormat format, const Masking& masking, QStringList remarks = {});

} // namespace models
