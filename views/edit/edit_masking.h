#pragma once

#include "models/actions/edit.h"
#include "models/sessions/export.h"
#include "models/values/names.h"

namespace views {

/// What an edit is about, as the window may show it, also where only a name gives it away: its key's, its field's old
/// or new one, or that of a field inside it.
inline QString maskedValue(const models::Masking& masking, const models::Edit& edit, const std::string& text)
{
    if (!masking.tree)
        return toText(text);
    std::vector<std::string> names{edit.holder};
    if (edit.type == redis::types::hash)
        names.insert(names.end(), {edit.name.start, edit.newName.value_or("")});
    models::Value shown = models::Value::text(text);
    std::string scratch;
    for (const std::string& name : names) {
        const models::Value held =
            masking.tree(models::Value::object({{std::string(models::plainName(name, scratch)), shown}}));
        shown = held.items().front();
    }
    return masking.text(toText(shown.scalar()));
}

} // namespace views
