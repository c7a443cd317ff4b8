#pragma once

#include "models/sessions/export.h"

namespace views {

/// Stored text as the window may show it, also where only the name of its field, or of one inside it, gives it away.
inline QString maskedValue(const models::Masking& masking, const std::string& field, const std::string& text)
{
    if (!masking.tree)
        return toText(text);
    const models::Value shown = masking.tree(models::Value::object({{field, models::Value::text(text)}}));
    return masking.text(toText(shown.items().front().scalar()));
}

} // namespace views
