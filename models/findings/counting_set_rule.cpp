#include "models/findings/audit.h"

#include "models/common/format.h"

namespace models {

namespace {

/// Short words without spaces that name no key. A set of key names is an index, and is not there to be counted.
bool holdsPlainIds(Audit& audit, KeyIndex key)
{
    constexpr size_t longestId = 64;
    bool areIds = false;
    redis::Pipeline askExistence;
    audit.read(
        {&key, 1},
        [](std::string name) {
            return redis::Command{"SRANDMEMBER", std::move(name), "20"};
        },
        [&](KeyIndex, const redis::Reply& members) {
            areIds = std::ranges::all_of(members.items, [](const redis::Reply& member) {
                return member.string.size() <= longestId && member.string.find(' ') == std::string::npos;
            });
            for (const redis::Reply& member : members.items)
                askExistence.add("EXISTS", member.string);
        });
    return areIds && !askExistence.empty() &&
           std::ranges::count(audit.connection.run(askExistence), 1, &redis::Reply::integer) * 2 <
               int64_t(askExistence.size());
}

void checkCountingSets(Audit& audit)
{
    constexpr uint64_t leastBytesEach = 2;
    constexpr uint64_t counterBytes = 12'304;
    const int64_t mark = audit.marks.countingSetMembers;
    for (const KeyGroup& group : audit.groups()) {
        if (group.type != redis::types::set || (group.rule && !group.is(KeyRole::Other)))
            continue;
        std::vector<KeyIndex> large = audit.select(group.keys, [&](KeyIndex key) {
            const redis::KeyFacts& facts = audit.keyspace.facts(key);
            return facts.sizing == redis::Sizing::Unavailable || facts.bytes > uint64_t(mark) * leastBytesEach;
        });
        audit.sortBiggestFirst(large);
        Finding finding{.severity = Severity::Note};
        int64_t most = 0;
        for (const auto& [key, members] : audit.lengths(audit.affordable(large))) {
            if (members > mark && holdsPlainIds(audit, key)) {
                finding.keys.push_back(key);
                most = std::max(most, members);
            }
        }
        finding.seen = finding.keys.size() == 1
                           ? Tr::tr("One set holds %1 ids").arg(format::count(most))
                           : Tr::tr("%1 sets hold up to %2 ids each")
                                 .arg(format::count(std::ssize(finding.keys)), format::count(most));
        if (audit.keyspace.coverage().hasSizes())
            finding.seen = Tr::tr("%1, in %2; counted by HyperLogLog, they would take %3")
                               .arg(finding.seen, format::bytes(audit.bytes(finding.keys)),
                                    format::bytes(counterBytes * finding.keys.size()));
        audit.report(group, std::move(finding));
    }
}

} // namespace

Rule largeCountingSetRule()
{
    return {"large-counting-set",
            Tr::tr("Large counting set"),
            Tr::tr("A set keeps every id, at some 50 bytes each. If it is only ever counted, that is wasted."),
            Tr::tr("If you need only the count, use PFADD and PFCOUNT: at most 12 KB, with a standard error of 0.81%. "
                   "Keep the set if you ask who is in it, or remove members."),
            true,
            checkCountingSets};
}

} // namespace models
