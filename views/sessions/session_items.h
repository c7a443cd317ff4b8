#pragma once

#include "models/sessions/long_term.h"
#include "views/common/item_list.h"

/// What both a session and a user show.
namespace views {

class Placeholder;

/// "just now", "3 min ago", or nothing where the server keeps no idle clocks.
QString activityText(std::optional<redis::Instant> lastActive);

QString tokenCountText(const QString& used, const redis::KeyFacts& counter);

/// In plain words, with the names of the keys that were tried one click away.
void sayNotFound(Placeholder& placeholder, const models::Source& source, const QString& title, const QString& id);

/// Newest first.
std::vector<ListItem> memoryItems(const models::LongTermMemories& memories);

} // namespace views
