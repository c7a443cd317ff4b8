#include "models/actions/list_ends.h"

namespace models {

ListEnds readListEnds(redis::Connection& connection, const std::string& key)
{
    constexpr size_t longest = 16 << 10;
    const redis::Replies ends = connection.run(redis::Pipeline().add("LINDEX", key, 0).add("LINDEX", key, -1));
    return {ends[0].checked().string.substr(0, longest), ends[1].checked().string.substr(0, longest)};
}

} // namespace models
