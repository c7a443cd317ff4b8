#pragma once

#include "models/sessions/export.h"

/// Like the theme, what is masked holds for the whole window, and is read while painting.
namespace views {

void setMasking(const models::Masking& masking);

/// For a name or a short text on its way to the screen. A session's content comes masked from its reader.
QString masked(const QString& text);

} // namespace views
