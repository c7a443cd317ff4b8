#include "models/actions/planner.h"

#include "models/actions/edit_site.h"
#include "models/actions/quantities.h"
#include "models/common/format.h"
#include "redis/preflight.h"
#include "redis/scan.h"

#include <QRandomGenerator>

#include <unordered_set>

namespace models {

using namespace redis;
using std::chrono::milliseconds;

namespace {

/// For changes that need a key's whole dump. A shrunken key can have a large table, which costs nothing to dump.
constexpr uint64_t mostDumpedBytes = 2 << 20;

const std::string& plannedKey(const std::string& key)
{
    return key;
}

template <class Item>
const std::string& plannedKey(const Item& item)
{
    return item.key;
}

/// Whether the row belongs in the plan. One whose reason cannot be checked is listed, with why.
bool admit(PlanRow& row, const Reason& reason)
{
    row.reason = reason;
    const QString objection = reason.objection(row.seen);
    if (!reason.canBeChecked(row.seen))
        row.ruleOut(objection);
    return objection.isEmpty() || !row.possible;
}

milliseconds lifeOf(std::chrono::seconds ttl, bool spread)
{
    if (ttl < 1s || ttl > longestDuration)
        throw Failure(Cause::BadInput, Tr::tr("An expiry must be between one second and ten years."));
    const milliseconds life = ttl;
    return life + milliseconds(spread ? QRandomGenerator::global()->bounded(qint64(life.count()) / 10 + 1) : 0);
}

void sortUnique(std::vector<std::string>& names)
{
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
}

bool isTypeAmong(const PlanRow& row, std::initializer_list<Term> allowed)
{
    return std::ranges::find(allowed, row.seen.facts.type) != allowed.end();
}

QString typeNote(const PlanRow& row)
{
    return Tr::tr("This cannot be done to a key of type %1.").arg(escaped(row.seen.facts.type.name()));
}

} // namespace

Planner::Planner(Connection& connection, OnActionProgress progress)
    : m_connection(connection), m_server(readServerInfo(connection)), m_progress(std::move(progress))
{
}

template <class Items, class Fill>
Plan Planner::build(const QString& title, Items&& items, Needs needs, Fill fill)
{
    constexpr size_t batchSize = 1000;
    Plan plan{.title = title, .endpoint = m_connection.endpoint(), .outOfMemory = isOutOfMemory(m_server)};
    plan.rows.reserve(items.size());
    for (size_t first = 0; first < items.size(); first += batchSize) {
        std::vector<std::string> keys;
        for (size_t i = first; i < std::min(first + batchSize, items.size()); ++i)
            keys.push_back(plannedKey(items[i]));
        std::vector<std::optional<Sighting>> seen(keys.size());
        if (needs == Needs::Length)
            seen = sight(m_connection, m_server, keys, IdleTimes::Read);
        else if (needs != Needs::NoKey || countExisting(m_connection, keys) != 0)
            seen = glance(m_connection, m_server, keys);
        std::vector<PlanRow> rows;
        rows.reserve(keys.size());
        for (size_t i = 0; i < keys.size(); ++i)
            rows.push_back({.key = std::move(keys[i]), .seen = seen[i].value_or(Sighting())});
        if (needs == Needs::Length || needs == Needs::TrimmableLength)
            readLengths(rows, needs);

        for (size_t i = 0; i < rows.size(); ++i) {
            const bool isClosed = seen[i] && !seen[i]->facts.type.isKnown();
            if ((!seen[i] && needs != Needs::NoKey) || (!fill(rows[i], items[first + i]) && !isClosed)) {
                ++plan.leftOut;
                continue;
            }
            rows[i].isHidden = isClosed;
            if (isClosed)
                rows[i].ruleOut(Reason().objection(*seen[i]));
            plan.rows.push_back(std::move(rows[i]));
        }
        if (m_progress)
            m_progress({ActionProgress::Stage::Planning, int64_t(first + rows.size()), std::ssize(items)});
    }
    plan.rows.shrink_to_fit();
    return plan;
}

void Planner::readLengths(std::span<PlanRow> rows, Needs needs)
{
    Pipeline pipeline;
    std::vector<PlanRow*> asked;
    for (PlanRow& row : rows) {
        if (isTypeAmong(row, {types::list, types::zset, types::stream}) ||
            (needs == Needs::Length && isTypeAmong(row, {types::hash, types::set}))) {
            pipeline.add(lengthCommand(row.seen.facts.type), row.key);
            asked.push_back(&row);
        }
    }
    const Replies replies = m_connection.run(pipeline);
    for (size_t i = 0; i < asked.size(); ++i)
        asked[i]->length = replies[i].integer;
}

std::vector<std::string> Planner::keysMatching(const std::string& glob)
{
    std::vector<std::string> keys;
    Scan(glob).names(m_connection, [&](std::span<std::string> names) {
        keys.insert(keys.end(), std::move_iterator(names.begin()), std::move_iterator(names.end()));
    });
    sortUnique(keys);
    return keys;
}

Plan Planner::setExpiry(std::span<const KeyTtl> keys, const ExpiryOptions& options)
{
    constexpr uint64_t stallingBytes = 1 << 20;
    const QString active = Tr::tr("It may still be in use, and an expiry would cut off a live conversation.");
    return build(Tr::tr("Set expiry"), keys, Needs::Facts, [&](PlanRow& row, const KeyTtl& item) {
        row.change = change::Expire{lifeOf(item.ttl, options.spread && keys.size() > 1)};
        if (!admit(row, {.noExpiry = options.onlyWhereNone}))
            return false;
        if (row.seen.facts.bytes > stallingBytes && row.seen.facts.type != types::string)
            row.note = Tr::tr("A key this big can stall the server as it expires. Trimming or deleting it is gentler.");
        // An active key gets no idle reason, so that ticking it overrules the caution.
        if (row.seen.idle.value_or(0s) >= options.activeWithin)
            row.reason.idleFor = options.activeWithin;
        else
            row.untick(active);
        return true;
    });
}

Plan Planner::setExpiry(std::span<const std::string> keys, std::chrono::seconds ttl, const ExpiryOptions& options)
{
    std::vector<KeyTtl> items;
    items.reserve(keys.size());
    for (const std::string& key : keys)
        items.push_back({key, ttl});
    return setExpiry(items, options);
}

Plan Planner::removeExpiry(std::span<const std::string> keys)
{
    return build(Tr::tr("Remove expiry"), keys, Needs::Facts, [](PlanRow& row, const std::string&) {
        row.change = change::Expire{};
        return row.seen.facts.deadline != never;
    });
}

Plan Planner::unlink(std::span<const std::string> keys, const UnlinkOptions& options)
{
    return build(Tr::tr("Delete keys"), keys, Needs::Facts, [&](PlanRow& row, const std::string&) {
        row.change = change::Unlink{};
        return admit(row, {.idleFor = options.idleFor, .overBytes = options.overBytes});
    });
}

Plan Planner::unlinkDangling(std::span<const KeyPointer> keys)
{
    return build(Tr::tr("Remove orphans"), keys, Needs::Facts, [](PlanRow& row, const KeyPointer& item) {
        row.change = change::Unlink{.absentKey = item.target};
        return true;
    });
}

Plan Planner::empty(std::span<const std::string> keys)
{
    return build(Tr::tr("Empty keys"), keys, Needs::Length, [](PlanRow& row, const std::string&) {
        row.change = change::Trim{};
        if (!isTypeAmong(row, {types::hash, types::set}))
            row.ruleOut(typeNote(row));
        return true;
    });
}

Plan Planner::trim(std::span<const KeyTrim> keys)
{
    return build(Tr::tr("Trim"), keys, Needs::TrimmableLength, [&](PlanRow& row, const KeyTrim& item) {
        if (item.keep < 1)
            throw Failure(Cause::BadInput, Tr::tr("A trim must keep at least one element."),
                          Tr::tr("To keep nothing, delete the key."));
        const Term type = row.seen.facts.type;
        change::Trim trim{item.keep, item.newest.value_or(ListEnd::Head)};
        trim.lacksOrder = type == types::list && !item.newest;
        if (type == types::zset && item.companion && row.length > item.keep) {
            const std::optional<KeyFacts> texts = KeyProbe(m_server).run(m_connection, {&*item.companion, 1}).front();
            if (texts && texts->type == types::hash) {
                trim.companion = item.companion;
                trim.companionBytes = texts->bytes;
                row.note = Tr::tr("The members that lose their rank also lose their text, in the hash beside it.");
            }
        }
        row.change = std::move(trim);
        if (!isTypeAmong(row, {types::list, types::zset, types::stream}))
            row.ruleOut(typeNote(row));
        else if (row.length <= item.keep)
            return false;
        else if (type == types::list && !item.newest)
            row.ruleOut(Tr::tr("It is not known which end of this list is the newest."));
        else if (type == types::stream && !m_connection.call("XINFO", "GROUPS", row.key).items.empty())
            row.note = Tr::tr("Its consumer groups may not have handled these entries yet, and undo can only put "
                              "them in a key beside it.");
        return true;
    });
}

Plan Planner::removeElements(std::span<const KeyElements> keys)
{
    return build(Tr::tr("Remove elements"), keys, Needs::Length, [](PlanRow& row, const KeyElements& item) {
        change::Remove remove{item.names, item.counterpart};
        sortUnique(remove.names);
        row.change = std::move(remove);
        if (!isTypeAmong(row, {types::hash, types::set, types::zset, types::list}))
            row.ruleOut(typeNote(row));
        return !item.names.empty();
    });
}

Plan Planner::releaseLocks(std::span<const std::string> keys)
{
    return build(Tr::tr("Release locks"), keys, Needs::Facts, [&](PlanRow& row, const std::string&) {
        if (!admit(row, {.noExpiry = true}))
            return false;
        const std::optional<std::string> owner = readLockOwner(m_connection, row.key, row.seen.facts.type);
        row.change = change::Unlink{.owner = owner};
        if (!owner)
            row.ruleOut(Tr::tr("This does not look like a lock."));
        return true;
    });
}

Plan Planner::compact(std::span<const std::string> keys)
{
    constexpr int64_t mostElements = 1024;
    return build(Tr::tr("Compact"), keys, Needs::Length, [](PlanRow& row, const std::string&) {
        row.change = change::Compact{};
        if (!isTypeAmong(row, {types::hash, types::set, types::zset}))
            row.ruleOut(typeNote(row));
        else if (row.length > mostElements || row.seen.facts.bytes > mostDumpedBytes)
            row.ruleOut(Tr::tr("It is too big for a compact encoding."));
        return true;
    });
}

Plan Planner::warmUp(std::vector<KeyValue> entries, const WarmUpOptions& options)
{
    std::vector<KeyValue> latest;
    latest.reserve(entries.size()); // so that the names in `taken` stay where they are
    std::unordered_set<std::string_view> taken(entries.size());
    std::ranges::reverse(entries);
    for (KeyValue& entry : entries) {
        if (!taken.insert(latest.emplace_back(std::move(entry)).key).second)
            latest.pop_back();
    }
    std::ranges::reverse(latest);

    const QString cached = Tr::tr("It is already cached.");
    Plan plan = build(Tr::tr("Warm up"), latest, Needs::NoKey, [&](PlanRow& row, KeyValue& item) {
        const bool isLive = row.seen.facts.type.isKnown();
        const bool spread = options.spread && latest.size() > 1;
        row.change = change::Put{std::move(item.value),
                                 item.ttl ? std::optional(lifeOf(*item.ttl, spread)) : std::nullopt, isLive};
        if (isLive && row.seen.facts.type != types::string)
            row.ruleOut(Tr::tr("A key of another type has this name."));
        else if (row.seen.facts.bytes > mostDumpedBytes)
            row.ruleOut(Tr::tr("The entry that is cached is too big to replace. Delete it first."));
        else if (isLive && !options.replaceLive)
            row.untick(cached);
        return true;
    });
    plan.leftOut += std::ssize(entries) - std::ssize(latest);
    return plan;
}

Plan Planner::edit(const Edit& edit)
{
    edit.check();
    const std::span key(&edit.key, 1);
    Plan plan = build(edit.title(), key, Needs::Facts, [&](PlanRow& row, const std::string&) {
        const Term type = row.seen.facts.type;
        if (type != edit.type)
            throw Failure(Cause::BadInput, type.isKnown() ? Tr::tr("It has become a key of another type.")
                                                          : Reason().objection(row.seen));
        if (edit.kind == Edit::Kind::Expiry) {
            row.change = change::Expire{edit.ttl};
            return true;
        }
        const EditSite site = readEditSite(m_connection, edit);
        if (!site.objection.isEmpty())
            throw Failure(Cause::BadInput, site.objection);
        row.change = change::Amend{std::make_shared<const Edit>(edit)};
        row.length = site.swap.length;
        if (edit.kind == Edit::Kind::Remove && row.length == 1)
            row.note = Tr::tr("This is its last element, so the key goes too.");
        return true;
    });
    if (plan.rows.empty())
        throw Failure(Cause::NotFound, Tr::tr("The key has expired or been deleted, and is not brought back."));
    return plan;
}

TrimEdge Planner::trimEdge(const PlanRow& row)
{
    constexpr size_t longest = 4096;
    const auto* trim = std::get_if<change::Trim>(&row.change);
    if (!trim || !row.possible || trim->keep < 1)
        return {};
    const auto at = [&](int64_t place) { // counted from the end that stays
        if (row.seen.facts.type == types::zset)
            return m_connection.call("ZREVRANGE", row.key, place, place)[0].string;
        if (row.seen.facts.type == types::list)
            return m_connection.call("LINDEX", row.key, trim->newest == ListEnd::Head ? place : -place - 1).string;
        // A stream cannot be read by position.
        constexpr int64_t stride = 200;
        Reply page;
        for (std::string from = "+"; place >= 0; place -= stride) {
            const int64_t count = std::min(place + 1, stride);
            page = m_connection.call("XREVRANGE", row.key, from, "-", "COUNT", count);
            if (std::ssize(page.items) < count)
                return std::string();
            from = '(' + page.items.back()[0].string;
        }
        std::string entry = page.items.back()[0].string;
        for (const Reply& word : page.items.back()[1].items)
            entry.append(" ").append(word.string);
        return entry;
    };
    return {at(trim->keep - 1).substr(0, longest), at(trim->keep).substr(0, longest)};
}

} // namespace models
