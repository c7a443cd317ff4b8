#pragma once

#include "models/sessions/long_term.h"
#include "views/common/item_list.h"

/// What both a session and a user show.
namespace views {

/// "just now", "3 min ago", or nothing where the server keeps no idle clocks.
QString activityText(std::optional<redis::Instant> lastActive);

QString tokenCountText(const QString& used, const redis::KeyFacts& counter);

/// Newest first.
std::vector<ListItem> memoryItems(const models::LongTermMemories& memories);

} // namespace views
