#pragma once

#include "models/actions/edit.h"
#include "redis/swap.h"

namespace models {

/// What an edit comes to, as its key is now.
struct EditSite {
    QString objection; ///< empty while all that the user saw still holds
    redis::Swap swap;
    bool isLongString = false; ///< too long to read at once, so `swap` lacks the old value
};

/// For a key that still has the edit's type. It only reads.
EditSite readEditSite(redis::Connection& connection, const Edit& edit);

} // namespace models
