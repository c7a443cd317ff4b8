#include "models/actions/slices.h"

#include <QScopeGuard>

namespace models {

using namespace redis;

namespace {

struct CommandSlice {
    size_t first = 0;
    size_t count = 0;
    bool isMerged = false;
};

/// The server may run two slices in one go, so each is about half a millisecond of its time.
CommandSlice sliceFrom(size_t first, std::span<const Command> commands, std::span<const uint64_t> weights)
{
    constexpr size_t mostEffort = 200;
    constexpr size_t scriptEffort = 4;
    CommandSlice slice{first};
    uint64_t bytes = 0;
    for (size_t next = first, effort = 0; next < commands.size(); ++next, ++slice.count) {
        bytes += weights[next];
        effort += commands[next].front().starts_with("EVAL") ? scriptEffort : 1;
        if (slice.count > 0 && (bytes > chunkBytes / 2 || effort > mostEffort))
            break;
    }
    return slice;
}

} // namespace

size_t runInSlices(Connection& connection, std::span<const Command> commands, std::span<const uint64_t> weights,
                   const std::function<void(size_t, Reply&)>& take, const std::stop_token& enough, Slots keySlots)
{
    // Replies that are left unread would be taken for those of later commands.
    auto closer = qScopeGuard([&] { connection.close(); });
    std::vector<size_t> turnedAway; // these have not run
    const auto receive = [&](const CommandSlice& slice) {
        Replies replies = connection.receive(slice.isMerged ? 1 : slice.count);
        if (slice.isMerged)
            replies = guarded::splitMerged(std::move(replies.front()), slice.count);
        for (size_t i = 0; i < slice.count; ++i) {
            if ((replies[i].isError("NOSCRIPT") && commands[slice.first + i].front() == "EVALSHA") ||
                (slice.isMerged && replies[i].isNil()))
                turnedAway.push_back(slice.first + i);
            else
                take(slice.first + i, replies[i]);
        }
    };
    // The next slice is on its way before the last is read, so that neither side waits for the other.
    CommandSlice last;
    while (last.first + last.count < commands.size() && !enough.stop_requested()) {
        CommandSlice next = sliceFrom(last.first + last.count, commands, weights);
        const std::span part = commands.subspan(next.first, next.count);
        Pipeline pipeline;
        const std::optional<Command> merged = keySlots == Slots::Ignored ? guarded::merge(part) : std::nullopt;
        for (const Command& command : merged ? std::span(&*merged, 1) : part)
            pipeline.add(command);
        next.isMerged = merged.has_value();
        connection.send(pipeline);
        receive(std::exchange(last, next));
    }
    receive(last);
    closer.dismiss();

    // A promoted replica has none of the scripts. With its text, a script runs wherever its key is.
    std::vector<Command> again;
    std::vector<uint64_t> theirWeights;
    for (const size_t index : turnedAway) {
        again.push_back(guarded::withText(commands[index]));
        theirWeights.push_back(weights[index]);
    }
    if (!again.empty())
        runInSlices(connection, again, theirWeights, [&](size_t i, Reply& reply) { take(turnedAway[i], reply); });
    return last.first + last.count;
}

} // namespace models
