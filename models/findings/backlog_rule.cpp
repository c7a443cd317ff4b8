#include "models/findings/audit.h"

#include "models/common/format.h"

namespace models {

namespace {

/// How far one consumer group is behind.
struct Backlog {
    KeyIndex key = 0;
    std::string group;
    std::string lastDelivered;
    int64_t unread = 0;
    bool mayBeMoreUnread = false;
    std::chrono::milliseconds unreadFor{};
    int64_t pending = 0;
    std::chrono::milliseconds pendingFor{}; ///< 0 unless past the mark

    std::chrono::milliseconds age() const { return std::max(unreadFor, pendingFor); }
};

/// Fewer unread entries than this, while they are recent, are a queue at work.
constexpr int64_t fewestForFreshLag = 100;

/// Nil for a stream or group that has gone.
redis::Replies askOfStreams(Audit& audit, std::span<const KeyIndex> keys, const redis::Pipeline& pipeline)
{
    redis::Replies replies = audit.source.clocks->read(audit.connection, audit.names(keys), pipeline);
    for (redis::Reply& reply : replies) {
        if (reply.isError("WRONGTYPE") || reply.isError("NOGROUP") || reply.isError("ERR no such key"))
            reply = {};
        reply.checked();
    }
    return replies;
}

Backlog backlogOf(Audit& audit, KeyIndex key, const redis::Reply& group, redis::Instant serverNow)
{
    // Earlier than streams themselves, so such an id is the application's own number and no time.
    constexpr redis::Instant earliestTime = 1'400'000'000'000;
    Backlog backlog{key, group.field("name").string, group.field("last-delivered-id").string};
    const std::string_view name = audit.keyspace.name(key);
    // Before Redis 7.0, and after entries have been deleted, the server does not know the lag.
    const std::optional<int64_t> lag = group.field("lag").number();
    const redis::Replies replies =
        askOfStreams(audit, {&key, 1},
                     redis::Pipeline()
                         .add("XRANGE", name, '(' + backlog.lastDelivered, "+", "COUNT", lag ? 1 : fewestForFreshLag)
                         .add("XPENDING", name, backlog.group, "IDLE", audit.marks.pendingFor / 1ms, "-", "+", 1)
                         .add("XLEN", name));
    if (const redis::Replies& waiting = replies[0].items; !waiting.empty()) {
        backlog.unread = std::max<int64_t>(std::min(lag.value_or(0), replies[2].integer), std::ssize(waiting));
        backlog.mayBeMoreUnread = !lag && backlog.unread == fewestForFreshLag;
        if (const redis::Instant added = toText(waiting.front()[0].string).section(u'-', 0, 0).toLongLong();
            added > earliestTime)
            backlog.unreadFor = std::chrono::milliseconds(std::max<int64_t>(serverNow - added, 0));
    }
    backlog.pending = group.field("pending").integer;
    backlog.pendingFor = std::chrono::milliseconds(replies[1][0][2].integer);
    return backlog;
}

std::vector<Backlog> backlogsOf(Audit& audit, std::span<const KeyIndex> keys, redis::Instant serverNow)
{
    constexpr size_t keysAtOnce = 500;
    std::vector<Backlog> backlogs;
    for (; !keys.empty(); keys = keys.subspan(std::min(keys.size(), keysAtOnce))) {
        const std::span batch = keys.first(std::min(keys.size(), keysAtOnce));
        redis::Pipeline ask;
        for (const KeyIndex key : batch)
            ask.add("XINFO", "GROUPS", audit.keyspace.name(key));
        const redis::Replies groups = askOfStreams(audit, batch, ask);
        for (size_t i = 0; i < batch.size(); ++i) {
            for (const redis::Reply& group : groups[i].items) {
                if (group.field("lag").number() == 0 && group.field("pending").integer == 0)
                    continue;
                Backlog backlog = backlogOf(audit, batch[i], group, serverNow);
                if (backlog.age() >= audit.marks.pendingFor || backlog.unread >= fewestForFreshLag)
                    backlogs.push_back(std::move(backlog));
            }
        }
    }
    return backlogs;
}

/// A busy queue always has some recent lag. It counts only if the group is not reading.
void dropThoseAtWork(Audit& audit, std::vector<Backlog>& backlogs)
{
    const auto isRecent = [&](const Backlog& backlog) { return backlog.age() < audit.marks.pendingFor; };
    if (std::ranges::any_of(backlogs, isRecent))
        redis::pause(500ms, audit.connection.stop());
    std::erase_if(backlogs, [&](const Backlog& backlog) {
        if (!isRecent(backlog))
            return false;
        const redis::Replies groups = askOfStreams(
            audit, {&backlog.key, 1}, redis::Pipeline().add("XINFO", "GROUPS", audit.keyspace.name(backlog.key)));
        return std::ranges::none_of(groups.front().items, [&](const redis::Reply& group) {
            return group.field("name").string == backlog.group &&
                   group.field("last-delivered-id").string == backlog.lastDelivered;
        });
    });
}

QString describeBacklog(const Backlog& backlog)
{
    QStringList parts;
    if (backlog.unread > 0) {
        const QString unread =
            backlog.mayBeMoreUnread
                ? Tr::tr("at least %1 entries unread").arg(format::count(backlog.unread))
                : format::counted(backlog.unread, Tr::tr("%1 entry unread"), Tr::tr("%1 entries unread"));
        parts += backlog.unreadFor >= 1min
                     ? Tr::tr("%1, the first for %2").arg(unread, format::roughDuration(backlog.unreadFor))
                     : unread;
    }
    if (backlog.pendingFor > 0ms)
        parts += Tr::tr("%1 unacknowledged, one for %2")
                     .arg(format::count(backlog.pending), format::roughDuration(backlog.pendingFor));
    return Tr::tr("Group %1: %2").arg(format::name(backlog.group), parts.join(Tr::tr("; ", "between clauses")));
}

void checkStreamBacklogs(Audit& audit)
{
    std::optional<redis::Instant> serverNow;
    std::vector<Backlog> all;
    std::unordered_map<KeyIndex, const KeyGroup*> groupOf;
    for (const KeyGroup& group : audit.groups()) {
        if (group.type != redis::types::stream || group.is(KeyRole::Dialogue))
            continue;
        if (!serverNow) {
            const redis::Reply time = audit.connection.call("TIME");
            serverNow = time.isArray()
                            ? toText(time[0].string).toLongLong() * 1000 + toText(time[1].string).toLongLong() / 1000
                            : redis::now();
        }
        std::vector<KeyIndex> keys = group.keys;
        audit.sortBiggestFirst(keys);
        for (Backlog& backlog : backlogsOf(audit, audit.affordable(std::move(keys)), *serverNow)) {
            groupOf[backlog.key] = &group;
            all.push_back(std::move(backlog));
        }
    }
    dropThoseAtWork(audit, all);
    std::ranges::stable_sort(all, std::greater(), &Backlog::age);

    for (const KeyGroup& group : audit.groups()) {
        std::vector<const Backlog*> found;
        std::set<KeyIndex> keys;
        for (const Backlog& backlog : all) {
            if (groupOf[backlog.key] == &group) {
                found.push_back(&backlog);
                keys.insert(backlog.key);
            }
        }
        if (found.empty())
            continue;
        const QString worst = describeBacklog(*found.front());
        audit.report(group,
                     {.severity = found.front()->age() >= audit.marks.pendingFor ? Severity::Warning : Severity::Note,
                      .seen = found.size() == 1
                                  ? worst
                                  : Tr::tr("%1 groups are behind. %2").arg(format::count(std::ssize(found)), worst),
                      .keys = {keys.begin(), keys.end()}});
    }
}

} // namespace

Rule streamBacklogRule()
{
    return {"stream-backlog",
            Tr::tr("Stream backlog"),
            Tr::tr("Work is waiting: entries that no consumer has read, or that one took and never acknowledged. "
                   "Redis does not hand those out again by itself, and a trim would lose them."),
            Tr::tr("Check that the consumers run and call XACK. Let them take over stalled entries with XAUTOCLAIM, "
                   "and remove a group that nobody uses with XGROUP DESTROY."),
            true,
            checkStreamBacklogs};
}

} // namespace models
