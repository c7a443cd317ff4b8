#include "models/actions/workbench.h"

#include "models/actions/pacer.h"

namespace models {

void Workbench::discard(std::span<const std::string> keys) const
{
    std::vector<redis::Command> commands;
    for (const std::string& key : keys)
        commands.push_back({"UNLINK", key});
    const auto held = holdStop();
    redis::attempt(
        [&] { runInSlices(connection, commands, std::vector<uint64_t>(keys.size()), [](size_t, redis::Reply&) {}); });
}

} // namespace models
