#include "models/actions/workbench.h"

#include "models/actions/slices.h"
#include "redis/slots.h"

namespace models {

using namespace redis;
using guarded::Answer;

LateStop::LateStop(const std::stop_token& stop)
    : m_starter(stop, [this] {
          m_timer = std::jthread([this](const std::stop_token& unneeded) {
              if (attempt([&] { pause(700ms, unneeded); }))
                  m_late.request_stop();
          });
      })
{
}

void Workbench::discard(std::span<const std::string> keys) const
{
    std::vector<redis::Command> commands;
    for (const std::string& key : keys)
        commands.push_back({"UNLINK", key});
    const auto held = holdStop();
    redis::attempt(
        [&] { runInSlices(connection, commands, std::vector<uint64_t>(keys.size()), [](size_t, redis::Reply&) {}); });
}

Answer Workbench::write(const Command& command) const
{
    const auto held = holdStop();
    return guarded::answerOf(guarded::call(connection, command));
}

std::optional<guarded::Snapshot> Workbench::readDeadline(const std::string& key) const
{
    Reply reply = guarded::call(connection, clock.readDeadline(key));
    return guarded::toSnapshot({&reply, 1});
}

bool Workbench::areApart(std::string_view key, std::string_view other) const
{
    return target.topology.isCluster && slotOf(key) != slotOf(other);
}

Answer Workbench::move(const std::string& from, const std::string& to, Term type) const
{
    Draft draft(connection, helperKey(to, "draft"), lateStop.token());
    connection.call("UNWATCH");
    connection.call("WATCH", from).checked();
    const std::optional<guarded::Snapshot> seen = readDeadline(from);
    if (!seen)
        return Answer::Needless;
    const std::string groups = guarded::call(connection, guarded::readGroupsDigest(from)).checked().string;
    int64_t length = 0;
    if (canCopy(type))
        length = copyKey(connection, from, type, [&](const Chunk& chunk) { draft.add(chunk); });
    else
        draft.add({{"RESTORE", "0", connection.call("DUMP", from).checked().string}});

    const auto held = holdStop();
    if (write(guarded::install(draft.name(), to, type, length, seen->deadline)) != Answer::Done)
        return Answer::Mismatch;
    if (guarded::commit(connection, guarded::unlinkWatched(from, groups))[0].integer == 1)
        return Answer::Done;
    connection.call("UNLINK", to).checked();
    return Answer::Mismatch;
}

} // namespace models
