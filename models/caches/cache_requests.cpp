#include "models/caches/cache_requests.h"

#include "models/common/format.h"
#include "models/values/names.h"

#include <QRandomGenerator>

namespace models {

namespace {

ActionRequest preparedRequest(const QString& title, const QString& subject, decltype(ActionRequest::prepare) prepare)
{
    ActionRequest request;
    request.kind = ActionRequest::Kind::Prepared;
    request.title = title;
    request.subject = subject;
    request.prepare = std::move(prepare);
    return request;
}

ActionRequest unlinkingRequest(const QString& title, const QString& subject, ActionRequest::KeyLister keys)
{
    return preparedRequest(
        title, subject,
        [keys = std::move(keys)](Planner& planner, redis::Connection& connection, const Source& source) {
            return planner.unlink(keys(connection, source));
        });
}

Plan planSpread(Planner& planner, std::span<const std::string> keys)
{
    constexpr int64_t leastSpread = 5 * 60'000;
    Plan plan = planner.setExpiry(keys, 1s, {.onlyWhereNone = false, .spread = false});
    const redis::Instant now = redis::now();
    plan.leftOut += int64_t(std::erase_if(plan.rows, [](const PlanRow& row) { return row.seen.facts.lacksExpiry(); }));
    for (PlanRow& row : plan.rows) {
        if (!row.possible)
            continue;
        const int64_t left = std::max<int64_t>(row.seen.facts.deadline - now, 1000);
        const int64_t added = QRandomGenerator::global()->bounded(qint64(std::max(left / 10, leastSpread)));
        row.change = change::Expire{std::chrono::milliseconds(left + added)};
    }
    return plan;
}

Plan planRewrite(Planner& planner, redis::Connection& connection, const Source& source, const HotKey& hotKey,
                 const std::optional<std::string>& from)
{
    const Agreement agreement = compareCopies(connection, source, hotKey);
    const std::string name = from.value_or(agreement.copies[agreement.commonest].name);
    const auto model = std::ranges::find(agreement.copies, name, &Copy::name);
    const redis::Reply value = connection.call("GETRANGE", name, 0, largestCopy);
    if (model == agreement.copies.end() || !model->hasValue() || value.isError() || value.string.size() != model->size)
        throw redis::Failure(redis::Cause::NotFound,
                             Tr::tr("%1 is gone, has just changed or cannot be read.").arg(format::name(name)),
                             Tr::tr("Choose another copy on the Caches page."));

    const std::chrono::seconds left = std::max(1s, std::chrono::seconds((model->deadline - redis::now()) / 1000));
    std::vector<KeyValue> entries;
    for (const Copy& copy : agreement.copies) {
        if (copy.number && copy.state != Copy::State::Unreadable && copy.digest != model->digest)
            entries.push_back(
                {copy.name, value.string, model->deadline == redis::never ? std::nullopt : std::optional(left)});
    }
    Plan plan = planner.warmUp(std::move(entries), {.replaceLive = true, .spread = false});
    const auto alike = std::ranges::count(agreement.copies, model->digest, &Copy::digest);
    const auto valued = std::ranges::count_if(agreement.copies, &Copy::hasValue);
    for (PlanRow& row : plan.rows) {
        if (!row.possible)
            continue;
        row.note = Tr::tr("It gets the value of %1, which %2 of %3 have.")
                       .arg(format::name(name), format::count(alike), format::count(valued));
        if (!agreement.areCopies)
            row.untick(Tr::tr("These may be parts of one value, which are meant to differ."));
        else if (!from && alike * 2 <= valued)
            row.untick(Tr::tr("No value is in most of the copies. Choose the right one on the Caches page."));
    }
    return plan;
}

} // namespace

ActionRequest warmEntryRequest(const std::string& key, const std::string& answer, std::chrono::seconds ttl)
{
    const KeyValue entry{key, isJavaName(key) ? javaName(answer) : answer, ttl};
    return preparedRequest(Tr::tr("Warm an entry"), format::name(key),
                           [entry](Planner& planner, redis::Connection&, const Source&) {
                               return planner.warmUp({entry}, {.replaceLive = true});
                           });
}

ActionRequest warmUpRequest(const std::string& prefix)
{
    return {.kind = ActionRequest::Kind::WarmUp,
            .ttl = 30min,
            .cacheKeys = prefix.empty() ? CacheKeyOptions() : CacheKeyOptions{prefix, {}}};
}

ActionRequest removeEntriesRequest(const QString& subject, ActionRequest::KeyLister keys)
{
    return unlinkingRequest(Tr::tr("Remove from the cache"), subject, std::move(keys));
}

ActionRequest removeStaleEntriesRequest(ActionRequest::KeyLister keys, redis::Instant lastUse)
{
    // Idle clocks tick in seconds, and a large plan takes a while to make.
    constexpr redis::Instant slack = 2 * 60'000;
    return preparedRequest(
        Tr::tr("Remove the old version"), {},
        [keys = std::move(keys), lastUse](Planner& planner, redis::Connection& connection, const Source& source) {
            Plan plan = planner.unlink(keys(connection, source));
            for (PlanRow& row : plan.rows) {
                if (row.seen.idle && source.clocks->lastUse(row.key, *row.seen.idle) > lastUse + slack)
                    row.untick(Tr::tr("It has been used again since this version was found stale."));
            }
            return plan;
        });
}

ActionRequest spreadExpiryRequest(const QString& subject, ActionRequest::KeyLister keys)
{
    return preparedRequest(
        Tr::tr("Spread expiry"), subject,
        [keys = std::move(keys)](Planner& planner, redis::Connection& connection, const Source& source) {
            return planSpread(planner, keys(connection, source));
        });
}

ActionRequest releaseLockRequest(const std::string& key, const std::string& owner)
{
    return preparedRequest(
        Tr::tr("Release a lock"), format::name(key),
        [key, owner](Planner& planner, redis::Connection& connection, const Source&) {
            Plan plan = planner.unlink({&key, 1});
            for (PlanRow& row : plan.rows) {
                row.change = change::Unlink{.owner = owner};
                if (readLockOwner(connection, key, row.seen.facts.type) != owner)
                    row.ruleOut(Tr::tr("It has another owner now."));
                else if (!row.seen.facts.lacksExpiry())
                    row.note =
                        Tr::tr("Its owner may still be at work, and is not told. A second worker can then start.");
            }
            return plan;
        });
}

ActionRequest rewriteCopiesRequest(const HotKey& hotKey, const std::optional<std::string>& from)
{
    return preparedRequest(Tr::tr("Rewrite copies"), format::name(hotKey.name),
                           [hotKey, from](Planner& planner, redis::Connection& connection, const Source& source) {
                               return planRewrite(planner, connection, source, hotKey, from);
                           });
}

ActionRequest resetCountersRequest(const QString& subject, ActionRequest::KeyLister keys)
{
    return unlinkingRequest(Tr::tr("Reset token counters"), subject, std::move(keys));
}

} // namespace models
