#include "models/actions/request.h"

#include "models/actions/erasure.h"
#include "models/actions/layout_trim.h"
#include "models/common/format.h"
#include "models/findings/orphans.h"
#include "redis/phrases.h"
#include "redis/scan.h"

#include <QFileInfo>

namespace models {

namespace {

using RequestKind = ActionRequest::Kind;

template <class T>
T required(const std::optional<T>& value, const QString& question)
{
    if (!value)
        throw redis::Failure(redis::Cause::BadInput, question);
    return *value;
}

Plan planExpiry(Planner& planner, const ActionRequest& request, std::span<const std::string> keys)
{
    Plan plan = planner.setExpiry(keys, required(request.ttl, Tr::tr("Say how long the keys should live.")),
                                  {.onlyWhereNone = request.kind == RequestKind::SetExpiry,
                                   .spread = request.spreads && request.kind != RequestKind::Extend,
                                   .activeWithin = request.spareActive});
    if (request.kind == RequestKind::Extend) {
        const redis::Instant wanted = redis::now() + std::chrono::milliseconds(*request.ttl).count();
        plan.leftOut +=
            int64_t(std::erase_if(plan.rows, [&](const PlanRow& row) { return row.seen.facts.deadline >= wanted; }));
    }
    return plan;
}

/// A key that only we have read is not in use, and its row should not say that it is.
void discountOwnReads(redis::IdleClocks& clocks, const ActionRequest& request, Plan& plan)
{
    const bool sparesActive = request.kind == RequestKind::SetExpiry || request.kind == RequestKind::ChangeExpiry;
    for (PlanRow& row : plan.rows) {
        if (!row.seen.idle)
            continue;
        row.seen.idle = std::chrono::seconds((redis::now() - clocks.lastUse(row.key, *row.seen.idle)) / 1000);
        if (sparesActive && row.possible && !row.ticked && row.seen.idle >= request.spareActive) {
            row.ticked = true;
            row.note.clear();
        }
    }
}

Proposal proposeWarmUp(Planner& planner, const ActionRequest& request, const std::stop_token& stop)
{
    const std::chrono::seconds usualTtl = required(request.ttl, Tr::tr("Say how long the entries should live."));
    WarmFile file = readWarmFile(request.file, request.cacheKeys, stop);
    std::vector<KeyValue> entries;
    entries.reserve(file.rows.size());
    for (WarmRow& row : file.rows)
        entries.push_back({std::move(row.key), std::move(row.value), row.ttl.value_or(usualTtl)});
    return {planner.warmUp(std::move(entries), {.replaceLive = request.replacesLive, .spread = request.spreads}),
            file.warnings, std::move(file.badRows)};
}

Plan planChange(Planner& planner, redis::Connection& connection, const Source& source, const ActionRequest& request,
                std::span<const std::string> keys)
{
    switch (request.kind) {
    case RequestKind::RemoveExpiry:
        return planner.removeExpiry(keys);
    case RequestKind::Unlink:
        return planner.unlink(keys, request.only);
    case RequestKind::Trim:
        // Counting their elements is about to reset these keys' clocks.
        for (size_t first = 0; first < keys.size(); first += 1000)
            source.clocks->read(connection, keys.subspan(first, std::min<size_t>(1000, keys.size() - first)), {});
        return planLayoutTrim(planner, source, keys, required(request.keep, Tr::tr("Say how many should stay.")),
                              request.newest);
    case RequestKind::RemoveOrphans:
        return planOrphanRemoval(planner, connection, source, keys);
    case RequestKind::ReleaseLocks:
        return planner.releaseLocks(keys);
    case RequestKind::Compact:
        return planner.compact(keys);
    case RequestKind::Empty:
        return planner.empty(keys);
    default:
        return planExpiry(planner, request, keys);
    }
}

} // namespace

ActionRequest& ActionRequest::withDefaultsOf(const KeyRule* rule)
{
    constexpr auto stillInConversation = 10min;
    if (!rule)
        return *this;
    knowsOrder = (rule->role == KeyRole::Dialogue && !rule->isOrderGuessed) || rule->type != redis::types::list;
    ttl = ttl ? ttl : rule->usualTtl;
    keep = keep ? keep : rule->window;
    // Where the application never sets the TTL again, ours would cut off a conversation that is going on.
    if (!rule->isRenewed)
        spareActive = stillInConversation;
    return *this;
}

QString kindTitle(ActionRequest::Kind kind)
{
    return std::array{Tr::tr("Set expiry"),      Tr::tr("Change expiry"), Tr::tr("Remove expiry"),
                      Tr::tr("Delete (UNLINK)"), Tr::tr("Trim"),          Tr::tr("Remove orphans"),
                      Tr::tr("Release locks"),   Tr::tr("Compact"),       Tr::tr("Delete piece by piece"),
                      Tr::tr("Warm up a cache"), Tr::tr("Extend"),        Tr::tr("Erase"),
                      Tr::tr("Change")}[size_t(kind)];
}

QString requestTitle(const ActionRequest& request)
{
    return request.kind == RequestKind::Prepared && !request.title.isEmpty() ? request.title : kindTitle(request.kind);
}

ActionRequest editRequest(const Edit& edit)
{
    const auto shared = std::make_shared<const Edit>(edit);
    const auto prepare = [shared](Planner& planner, redis::Connection& connection, const Source& source) {
        // The checks are about to reset its clock.
        source.clocks->read(connection, {&shared->key, 1}, {});
        return planner.edit(*shared);
    };
    return {.kind = RequestKind::Prepared,
            .subject = format::name(edit.key),
            .title = edit.title(),
            .prepare = prepare,
            .edit = shared};
}

ActionRequest::KeyLister listOf(std::vector<std::string> keys)
{
    return [keys = std::move(keys)](redis::Connection&, const Source&) { return keys; };
}

ActionRequest::KeyLister listOf(KeyspacePtr keyspace, std::vector<KeyIndex> keys)
{
    return [keyspace = std::move(keyspace), shared = std::make_shared<const std::vector<KeyIndex>>(std::move(keys))](
               redis::Connection&, const Source&) {
        std::vector<std::string> names;
        names.reserve(shared->size());
        for (const KeyIndex key : *shared)
            names.emplace_back(keyspace->name(key));
        return names;
    };
}

ActionRequest::KeyLister listOf(std::vector<Scope> scopes)
{
    return [scopes = std::move(scopes)](redis::Connection&, const Source& source) {
        std::vector<std::string> names;
        for (const Scope& scope : scopes) {
            if (scope.kind == Scope::Kind::Key) {
                names.push_back(scope.name);
                continue;
            }
            if (!source.keyspace->coverage().isComplete())
                throw redis::Failure(redis::Cause::BadInput,
                                     Tr::tr("The scan is not complete, so some of these keys would be missed."),
                                     Tr::tr("Let a scan finish, or name the keys by a pattern."));
            for (const KeyIndex key : keysIn(*source.keyspace, scope))
                names.emplace_back(source.keyspace->name(key));
        }
        std::ranges::sort(names);
        names.erase(std::unique(names.begin(), names.end()), names.end());
        return names;
    };
}

Proposal propose(redis::Connection& connection, const Source& source, const ActionRequest& request,
                 const OnActionProgress& progress)
{
    Planner planner(connection, progress);
    Proposal proposal;
    QString subject = request.subject;
    if (request.kind == RequestKind::WarmUp) {
        subject = QFileInfo(request.file).fileName();
        proposal = proposeWarmUp(planner, request, connection.stop());
    } else if (request.kind == RequestKind::Prepared) {
        proposal.plan = request.prepare(planner, connection, source);
        proposal.plan.title = requestTitle(request);
    } else if (request.kind == RequestKind::Erase) {
        proposal.plan = planErasure(planner, connection, request.belongings(connection, source));
        proposal.warnings += Tr::tr("Only keys that a layout recognises and that can be read are listed.");
        proposal.warnings +=
            Tr::tr("A backup of what is erased stays on this computer for 7 days. You can purge it at the last step.");
    } else {
        if (!request.keys && request.pattern.empty())
            throw redis::Failure(redis::Cause::BadInput,
                                 Tr::tr("Say which keys, with a pattern such as agent:dialogue:*"));
        subject = request.keys ? subject : toText(request.pattern);
        proposal.plan = planChange(planner, connection, source, request,
                                   request.keys ? request.keys(connection, source)
                                                : planner.keysMatching(redis::typedGlob(toText(request.pattern))));
    }
    if (request.sparesSessions())
        spareWokenSessions(connection, source, request.only.idleFor, proposal.plan);
    if (request.kind == RequestKind::Unlink && source.keyspace)
        keepLinksSound(planner, connection, source, proposal);
    if (!source.layouts->problems().empty())
        proposal.warnings +=
            Tr::tr("A layout file could not be read, so this plan knows nothing of the keys that it describes.");
    Plan& plan = proposal.plan;
    if (!subject.isEmpty())
        plan.title = captioned(plan.title, subject);
    discountOwnReads(*source.clocks, request, plan);
    if (request.kind == RequestKind::Trim) {
        if (const auto first = std::ranges::find_if(plan.rows, &PlanRow::isChosen); first != plan.rows.end())
            proposal.edge = planner.trimEdge(*first);
    }
    return proposal;
}

} // namespace models
