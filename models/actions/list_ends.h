#pragma once

#include "redis/connection.h"

namespace models {

/// The start of a list's first and last item, by which a person can tell which end is the newest.
struct ListEnds {
    std::string head;
    std::string tail;
};

ListEnds readListEnds(redis::Connection& connection, const std::string& key);

} // namespace models
