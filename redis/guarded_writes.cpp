#include "redis/guarded_writes.h"

#include "redis/scripts.h"

#include <QCryptographicHash>

namespace redis {

namespace {

Instant deadlineFrom(const Reply& reply)
{
    // Lua's numbers end at 53 bits, which is 285,000 years away.
    return reply.integer < 0 ? never : std::min(reply.integer, int64_t(1) << 53);
}

std::string endWord(ListEnd end)
{
    return end == ListEnd::Head ? "head" : "tail";
}

/// A dump ends with its own CRC-64.
std::string checksumOf(const guarded::Snapshot& snapshot)
{
    return snapshot.dump.substr(snapshot.dump.size() - std::min<size_t>(snapshot.dump.size(), 8));
}

std::string counterpartWord(const Counterpart& counterpart)
{
    return std::array{"none", "member", "key"}[size_t(counterpart.kind)];
}

template <class Named, class NameOf>
std::vector<std::string> keysWith(const std::string& key, const Counterpart& counterpart, Named named, NameOf nameOf)
{
    std::vector<std::string> keys{key};
    if (counterpart.kind == Counterpart::Kind::Member)
        keys.push_back(counterpart.key);
    if (counterpart.kind == Counterpart::Kind::Key) {
        for (const auto& one : named)
            keys.push_back(counterpart.key + std::invoke(nameOf, one) + counterpart.suffix);
    }
    return keys;
}

Command withNames(Command command, std::span<const Element> elements)
{
    for (const Element& element : elements)
        command.push_back(element.name);
    return command;
}

uint16_t crc16(std::string_view bytes, uint16_t crc = 0)
{
    for (const char byte : bytes) {
        crc ^= uint16_t(uint8_t(byte) << 8);
        for (int bit = 0; bit < 8; ++bit)
            crc = uint16_t((crc & 0x8000) != 0 ? (crc << 1) ^ 0x1021 : crc << 1);
    }
    return crc;
}

bool hasHashTag(std::string_view key)
{
    const size_t open = key.find('{');
    const size_t close = key.find('}', open);
    return close != std::string_view::npos && close > open + 1;
}

} // namespace

ServerClock::ServerClock(Connection& connection)
{
    m_tellsDeadlines = !connection.call("PEXPIRETIME", "agentlens:probe").isError("ERR");
    const Reply time = connection.call("TIME");
    if (time.isArray())
        m_lead = toText(time[0].string).toLongLong() * 1000 + toText(time[1].string).toLongLong() / 1000 - redis::now();
}

Command ServerClock::readDeadline(const std::string& key) const
{
    return m_tellsDeadlines ? Command{"PEXPIRETIME", key} : invocation(Script::Deadline, {key}, {});
}

Command ServerClock::changeDeadline(const std::string& key, Instant from, Instant to) const
{
    if (m_tellsDeadlines && from == never && to != never)
        return {"PEXPIREAT", key, std::to_string(to), "NX"};
    return guarded::changeDeadline(key, from, to);
}

std::string siblingKey(Slots keySlots, std::string_view key, std::string_view label)
{
    constexpr int slotCount = 16'384;
    std::string name = std::string(key).append(":").append(label);
    if (keySlots == Slots::Ignored || hasHashTag(key))
        return name;
    name += '-';
    const int slot = crc16(key) % slotCount;
    const uint16_t start = crc16(name);
    int padding = 0;
    while (crc16(std::to_string(padding), start) % slotCount != slot)
        ++padding;
    return name + std::to_string(padding);
}

namespace guarded {

void loadScripts(Connection& connection)
{
    for (const Reply& reply : connection.run(scriptLoader()))
        reply.checked();
}

Command withText(Command command)
{
    if (command.front() == "EVALSHA") {
        command[0] = "EVAL";
        command[1] = scriptText(command[1]);
    }
    return command;
}

Reply call(Connection& connection, const Command& command)
{
    Reply reply = connection.call(command);
    return reply.isError("NOSCRIPT") ? connection.call(withText(command)) : reply;
}

Reply commit(Connection& connection, const Command& command)
{
    // Alone, since after a refused MULTI the command would run.
    connection.call("MULTI").checked();
    return connection.run(Pipeline().add(withText(command)).add("EXEC")).back();
}

std::optional<Command> merge(std::span<const Command> commands)
{
    static const std::string single = unlink({}, {})[1];
    const auto isUnlink = [](const Command& command) { return command[0] == "EVALSHA" && command[1] == single; };
    if (commands.size() < 2 || !std::ranges::all_of(commands, isUnlink))
        return std::nullopt;
    std::vector<std::string> keys;
    keys.reserve(commands.size());
    for (const Command& command : commands)
        keys.push_back(command[3]);
    Command merged = invocation(Script::UnlinkEach, keys, {});
    for (const Command& command : commands)
        merged.insert(merged.end(), command.begin() + 4, command.end());
    return merged;
}

Replies splitMerged(Reply reply, size_t count)
{
    if (!reply.isError() && reply.items.size() != count)
        throw Failure(Cause::NotRedis, Tr::tr("The server's answer to a script makes no sense."));
    reply.items.resize(count);
    return std::move(reply.items);
}

void throwIfUnwritable(const Reply& reply)
{
    // Older servers quote the error that ended a script.
    const auto says = [&](const char* code) { return reply.isError() && reply.string.find(code) != std::string::npos; };
    if (says("READONLY "))
        throw Failure(Cause::Busy, Tr::tr("The server has become a replica, and takes no changes (READONLY)."),
                      Tr::tr("Connect to its primary."));
    if (says("MISCONF "))
        throw Failure(Cause::Busy, Tr::tr("The server refuses all changes because it cannot save to its disk."),
                      Tr::tr("Its disk may be full: make room there, and see its log."));
    if (says("NOREPLICAS "))
        throw Failure(Cause::Busy, Tr::tr("The server refuses all changes while too few replicas follow it."),
                      Tr::tr("Bring its replicas back first."));
}

Answer answerOf(const Reply& reply)
{
    throwIfUnwritable(reply);
    if (reply.isError("OOM") || (reply.isError() && reply.string.find("-OOM ") != std::string::npos))
        throw Failure(Cause::Server, Tr::tr("The server is out of memory."), Tr::tr("Make room and try again."));
    if (reply.checked().isString() || reply.integer == 1)
        return Answer::Done;
    return reply.integer == 2 ? Answer::Needless : Answer::Mismatch;
}

std::optional<Snapshot> toSnapshot(std::span<Reply> replies)
{
    if (replies.front().checked().integer == -2 || replies.back().checked().isNil())
        return std::nullopt;
    return Snapshot{deadlineFrom(replies.front()), std::move(replies.back().string)};
}

Command unlink(const std::string& key, const Snapshot& seen)
{
    return invocation(Script::Unlink, {key}, {deadlineWord(seen.deadline), checksumOf(seen)});
}

Command overwrite(const std::string& key, const Snapshot& seen, const std::string& value, Instant deadline)
{
    return invocation(Script::Overwrite, {key},
                      {deadlineWord(seen.deadline), checksumOf(seen), value, deadlineWord(deadline)});
}

Command compact(const std::string& key, const Snapshot& seen)
{
    return invocation(Script::Compact, {key}, {deadlineWord(seen.deadline), checksumOf(seen)});
}

Command create(const std::string& key, const std::string& value, Instant deadline)
{
    if (deadline == never)
        return {"SET", key, value, "NX"};
    return {"SET", key, value, "NX", "PXAT", std::to_string(deadline)};
}

Command changeDeadline(const std::string& key, Instant from, Instant to, std::chrono::milliseconds slack)
{
    return invocation(Script::ChangeDeadline, {key},
                      {deadlineWord(from), deadlineWord(to), std::to_string(from == never ? 0 : slack.count())});
}

Command rename(const std::string& from, const std::string& to)
{
    return invocation(Script::Rename, {from, to}, {});
}

Command readGroupsDigest(const std::string& key)
{
    return invocation(Script::GroupsDigest, {key}, {});
}

Command unlinkWatched(const std::string& key, const std::string& groupsDigest)
{
    return invocation(Script::UnlinkWatched, {key}, {groupsDigest});
}

std::string digestOf(std::string_view value)
{
    return QCryptographicHash::hash(QByteArrayView(value.data(), qsizetype(value.size())), QCryptographicHash::Sha1)
        .toHex()
        .toStdString();
}

Command restore(const std::string& key, const Snapshot& before, const Written& written)
{
    return invocation(Script::Restore, {key},
                      {before.dump, deadlineWord(before.deadline), written.digest, deadlineWord(written.deadline)});
}

Command install(const std::string& draft, const std::string& key, Term type, int64_t leastLength, Instant deadline,
                const Written& written)
{
    const bool canCount = !lengthCommand(type).empty();
    return invocation(Script::Install, {key, draft},
                      {std::string(canCount ? lengthCommand(type) : "EXISTS"), std::to_string(leastLength),
                       deadlineWord(deadline), written.digest, deadlineWord(written.deadline)});
}

Command swapStream(const std::string& key, const std::string& draft, int64_t older, const std::string& lastCopied)
{
    return invocation(Script::SwapStream, {key, draft}, {std::to_string(older), lastCopied});
}

Command readSurplus(const std::string& key, Term type, ListEnd end, int64_t keep, int64_t count)
{
    return invocation(Script::ReadSurplus, {key},
                      {std::string(type.name()), endWord(end), std::to_string(keep), std::to_string(count)});
}

Command readNamed(const std::string& key, std::span<const std::string> names, const Counterpart& counterpart)
{
    Command command = invocation(Script::ReadNamed, keysWith(key, counterpart, names, std::identity()),
                                 {counterpartWord(counterpart)});
    command.insert(command.end(), names.begin(), names.end());
    return command;
}

std::optional<Excerpt> toExcerpt(Reply reply, Term& type)
{
    if (reply.checked().items.size() < 4)
        return std::nullopt;
    type = Term(reply[0].string);
    Excerpt excerpt{deadlineFrom(reply[1]), reply[2].integer};
    if (type == types::stream) {
        excerpt.entries = std::move(reply.items[3].items);
        return excerpt;
    }
    for (Reply& found : reply.items[3].items) {
        if (found.items.size() == 3)
            excerpt.elements.push_back(
                {std::move(found.items[0].string), std::move(found.items[1].string), deadlineFrom(found[2])});
    }
    return excerpt;
}

Command removeElements(const std::string& key, Term type, std::span<const Element> elements, int64_t keep,
                       const Counterpart& counterpart)
{
    Command command = invocation(Script::RemoveElements, keysWith(key, counterpart, elements, &Element::name),
                                 {std::string(type.name()), counterpartWord(counterpart), std::to_string(keep)});
    for (const Element& element : elements)
        command.insert(command.end(), {element.name, element.value});
    return command;
}

Command addElements(const std::string& key, Term type, std::span<const Element> elements, Instant deadline)
{
    Command command = invocation(Script::AddElements, {key}, {std::string(type.name()), deadlineWord(deadline)});
    for (const Element& element : elements)
        command.insert(command.end(), {element.name, element.value, deadlineWord(element.deadline)});
    return command;
}

Command popItems(const std::string& key, ListEnd end, std::span<const Element> items, int64_t keep,
                 const Receipt& receipt)
{
    return withNames(invocation(Script::PopItems, {key, receipt.key},
                                {endWord(end), std::to_string(keep), std::to_string(receipt.serial)}),
                     items);
}

Command pushItems(const std::string& key, ListEnd end, std::span<const Element> items, Instant deadline,
                  const Receipt& receipt, bool surelyPopped)
{
    return withNames(
        invocation(Script::PushItems, {key, receipt.key},
                   {endWord(end), deadlineWord(deadline), std::to_string(receipt.serial), surelyPopped ? "1" : "0"}),
        items);
}

Command trimStream(const std::string& key, std::span<const Reply> entries, int64_t keep)
{
    return invocation(
        Script::TrimStream, {key},
        {entries.front()[0].string, entries.back()[0].string, std::to_string(keep + std::ssize(entries) - 1)});
}

} // namespace guarded

} // namespace redis
