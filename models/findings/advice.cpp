#include "models/findings/advice.h"

namespace models {

namespace {

QString ttlCodeOf(const KeyRule* rule, std::chrono::seconds ttl)
{
    if (!rule)
        return {};
    const std::vector<KeyRule>& siblings = rule->layout->rules;
    const auto first = std::ranges::find_if(siblings, [](const KeyRule& other) { return !other.ttlCode.empty(); });
    const bool borrows = rule->ttlCode.empty() && rule->mayExpire && first != siblings.end();
    return toText(borrows ? first->ttlCode : rule->ttlCode)
        .replace(u"{seconds}"_s, QString::number(ttl.count()))
        .replace(u"{minutes}"_s, QString::number(std::chrono::ceil<std::chrono::minutes>(ttl).count()));
}

/// Empty for a list of which it is not known at which end it grows.
QString trimCodeOf(const KeyRule* rule, redis::Term type, int64_t keep)
{
    if (rule && !rule->trimCode.empty())
        return toText(rule->trimCode)
            .replace(u"{keep} - 1"_s, QString::number(keep - 1))
            .replace(u"{keep}"_s, QString::number(keep));
    if (type == redis::types::stream)
        return u"XTRIM key MAXLEN %1"_s.arg(keep);
    if (type == redis::types::zset)
        return u"ZREMRANGEBYRANK key 0 -%1"_s.arg(keep + 1);
    if (type != redis::types::list || !rule || rule->role != KeyRole::Dialogue || rule->isOrderGuessed)
        return {};
    return rule->order == Order::NewestFirst ? u"LTRIM key 0 %1"_s.arg(keep - 1) : u"LTRIM key -%1 -1"_s.arg(keep);
}

QString checkpointAdvice()
{
    return Tr::tr("Every step is kept as a checkpoint, which repeats the conversation so far. If you never go back to "
                  "earlier steps, keep only the last.");
}

} // namespace

Advice expiryAdvice(const KeyRule* rule, redis::Term type, std::chrono::seconds ttl)
{
    if (const QString code = ttlCodeOf(rule, ttl); !code.isEmpty())
        return {Tr::tr("These keys expire only if the library is given a TTL. Pass it at every place where the "
                       "application sets up the store; one place without it is enough to leave keys for ever."),
                code};
    // The keys of a library without a known setting are not written by the application's own commands.
    if (rule && rule->mayExpire)
        return {Tr::tr("These keys expire only if the library is given a TTL. Check that setting at every place where "
                       "the application sets up the store.")};
    if (type == redis::types::string)
        return {Tr::tr("Find where the application writes these keys, and give every SET the TTL. A SET without one "
                       "also clears the TTL that the key had, unless it says KEEPTTL."),
                u"SET key value EX %1"_s.arg(ttl.count())};
    return {
        Tr::tr("Find where the application writes these keys, and send EXPIRE in one MULTI with each write. A write "
               "to a key that has just expired makes it anew, without a TTL."),
        u"EXPIRE key %1"_s.arg(ttl.count())};
}

Advice growthAdvice(const KeyRule* rule, redis::Term type, int64_t keep)
{
    const QString code = trimCodeOf(rule, type, keep);
    if (rule && rule->role == KeyRole::Dialogue) {
        const QString cause =
            Tr::tr("Open the session to see what filled it: a loop of tool calls needs a limit on its "
                   "steps, and a large result should be stored elsewhere.");
        if (rule->shape == Shape::Checkpoints && !code.isEmpty())
            return {cause + u' ' + checkpointAdvice(), code};
        if (!rule->mayTrim || code.isEmpty())
            return {cause};
        return {cause + u' ' + Tr::tr("Then keep only the newest messages, after each write."), code};
    }
    if (rule && rule->role != KeyRole::Other && rule->role != KeyRole::Ranking)
        return {};
    if (type == redis::types::list)
        return {
            Tr::tr("If this is a queue, its consumers have stopped or cannot keep up, and a trim would drop waiting "
                   "work. If it is a log, follow each push with LTRIM.")};
    if (type == redis::types::stream)
        return {Tr::tr("A stream keeps its entries after they are read and acknowledged. Trim it as you add to it, to "
                       "more than its consumers ever fall behind."),
                code};
    if (type == redis::types::zset)
        return {Tr::tr("Remove the lowest scores after each ZADD. If the scores are times, remove by age with "
                       "ZREMRANGEBYSCORE."),
                code};
    if (type == redis::types::hash || type == redis::types::set)
        return {
            Tr::tr("A TTL covers the whole key, so one that is always written to never loses its old entries. Split "
                   "it by day or by id, and give each part a TTL.")};
    return {Tr::tr("Compress or split the value, or keep it outside Redis and store only where it is.")};
}

Advice adviceOnDefaults(const Family& family)
{
    if (!family.rule || !family.rule->mayExpire || family.seen.withoutExpiry == 0)
        return {};
    const QString code = ttlCodeOf(family.rule, 24h);
    if (code.isEmpty())
        return {};
    Advice advice{Tr::tr("The library keeps these keys for ever unless it is given a TTL, such as this one of a day."),
                  code};
    if (family.rule->shape == Shape::Checkpoints && !family.rule->trimCode.empty()) {
        advice.text += u' ' + checkpointAdvice();
        advice.code += u'\n' + toText(family.rule->trimCode);
    }
    return advice;
}

} // namespace models
