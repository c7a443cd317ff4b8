#include "models/sessions/pointers.h"

#include "models/sessions/message.h"

namespace models {

namespace {

constexpr int64_t membersPerPage = 500;

/// One key, read a page at a time.
struct PointerWalk {
    IndexMembers dangling;
    std::string cursor = "0";
    bool isDone = false;
    bool isGone = false; ///< the one target of a pointer

    const SessionKey& key() const { return dangling.index; }
    bool hasMembers() const { return key().rule->target->position("{member}").has_value(); }

    redis::Command ask() const
    {
        const redis::Term type = key().rule->type;
        if (!hasMembers())
            return {"EXISTS", key().name};
        if (type == redis::types::string)
            return {"GETRANGE", key().name, "0", "4095"};
        if (type == redis::types::list)
            return {"LRANGE", key().name, cursor, std::to_string(std::stoll(cursor) + membersPerPage - 1)};
        return {type == redis::types::set ? "SSCAN" : "ZSCAN", key().name, cursor, "COUNT",
                std::to_string(membersPerPage)};
    }

    /// The members in the reply to `ask`.
    std::vector<std::string> take(const redis::Reply& reply)
    {
        if (!reply.isArray()) {
            isDone = true;
            const bool isThere = !reply.isError() && (reply.integer == 1 || !reply.string.empty());
            return isThere ? std::vector{reply.string} : std::vector<std::string>();
        }
        const bool isList = key().rule->type == redis::types::list;
        const std::vector<redis::Reply>& items = isList ? reply.items : reply[1].items;
        cursor = isList ? std::to_string(std::stoll(cursor) + membersPerPage) : reply[0].string;
        isDone = isList ? std::ssize(items) < membersPerPage : cursor == "0" || cursor.empty();
        std::vector<std::string> members;
        for (size_t i = 0; i < items.size(); i += key().rule->type == redis::types::zset ? 2 : 1)
            members.push_back(items[i].string);
        return members;
    }
};

void checkPage(redis::Connection& connection, const Source& source, std::vector<PointerWalk>& walks)
{
    redis::Pipeline pages;
    std::vector<std::string> names;
    for (const PointerWalk& walk : walks) {
        pages.add(walk.ask());
        names.push_back(walk.key().name);
    }
    const redis::Replies replies = source.clocks->read(connection, names, pages);

    redis::Pipeline targets;
    std::vector<std::pair<PointerWalk*, std::string>> asked;
    for (size_t i = 0; i < walks.size(); ++i) {
        for (std::string& member : walks[i].take(replies[i])) {
            const SessionKey& key = walks[i].key();
            if (const auto target = key.sibling(*key.rule->target, {{"{member}", storedText(member).toStdString()}})) {
                targets.add("EXISTS", *target);
                asked.emplace_back(&walks[i], std::move(member));
            }
        }
    }
    const redis::Replies exists = connection.run(targets);
    for (size_t i = 0; i < asked.size(); ++i) {
        auto& [walk, member] = asked[i];
        if (exists[i].number() != 0)
            continue;
        if (walk->hasMembers() && walk->key().rule->type != redis::types::string)
            walk->dangling.members.push_back(std::move(member));
        else
            walk->isGone = true;
    }
}

} // namespace

Dangling findDangling(redis::Connection& connection, const Source& source, size_t mostKeys)
{
    constexpr size_t keysAtOnce = 100;
    const Keyspace& keyspace = *source.keyspace;
    Dangling result;
    std::vector<PointerWalk> walks;
    const auto advance = [&] {
        checkPage(connection, source, walks);
        std::erase_if(walks, [&](const PointerWalk& walk) {
            if (walk.isDone && (walk.isGone || !walk.dangling.members.empty()))
                result.found.push_back(walk.dangling);
            return walk.isDone;
        });
    };
    for (KeyIndex key = 0; key < keyspace.keyCount() && result.isWhole; ++key) {
        const KeyRule* rule = keyspace.rule(key);
        if (!rule || !rule->target || rule->shape == Shape::Checkpoints)
            continue;
        result.isWhole = mostKeys-- > 0;
        if (result.isWhole)
            walks.push_back({{countedKey(keyspace, key)}});
        while (walks.size() == keysAtOnce)
            advance();
    }
    while (!walks.empty())
        advance();
    return result;
}

} // namespace models
