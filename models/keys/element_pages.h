#pragma once

#include "models/keys/elements.h"

/// What each type's commands give, before it is searched and put into words.
namespace models {

struct RawElement {
    std::string name;
    std::string value;
    int64_t position = 0;
    redis::Replies fields;    ///< of a stream's entry, names and values in turn; or the facts of a pending one
    uint64_t unreadBytes = 0; ///< of a part of a JSON value that is too large to list
    bool hasParts = false;
};

/// Reads up to about `cursor.pageSize`, and moves the cursor on.
std::vector<RawElement> readRawPage(redis::Connection& connection, const OpenKey& key, const ElementQuery& query,
                                    ElementCursor& cursor);

/// The path of a part of the JSON value at `path`.
std::string jsonPathOf(const std::string& path, const RawElement& part, bool isNamed);

/// The text of the one value at a JSON path.
std::string jsonTextIn(const redis::Reply& matches);

} // namespace models
