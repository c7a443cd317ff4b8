#include "app/cli/action_commands.h"

#include "app/cli/action_output.h"
#include "models/actions/apply.h"
#include "models/actions/erasure.h"
#include "models/actions/layout_trim.h"
#include "models/actions/quantities.h"
#include "models/common/format.h"
#include "redis/phrases.h"
#include "redis/scan.h"

#include <set>

namespace app {

namespace {

using namespace models;
using redis::Cause;
using redis::Failure;

template <class T>
T valueOrThrow(const redis::Result<T>& result)
{
    if (!result)
        throw Failure(result.failure());
    return *result;
}

QString requiredValue(const Call& call, const char* option)
{
    if (call.value(option).isEmpty())
        throw Failure(Cause::BadInput, Tr::tr("--%1 is required.").arg(toText(option)));
    return call.value(option);
}

int64_t positiveNumber(const QString& text, const QString& what)
{
    if (const redis::Result<int64_t> number = parseCount(text))
        return *number;
    throw Failure(Cause::BadInput, Tr::tr("%1 must be a whole number from 1 up.").arg(what));
}

std::optional<std::chrono::seconds> durationOption(const Call& call, const char* option)
{
    return call.has(option) ? std::optional(valueOrThrow(parseDuration(call.value(option)))) : std::nullopt;
}

int64_t rateOption(const Call& call)
{
    return call.has("rate") ? positiveNumber(call.value("rate"), u"--rate"_s) : 0;
}

/// Nothing for a preview.
std::optional<Permit> permitOf(Call& call)
{
    if (!call.has("apply"))
        return std::nullopt;
    const Profile& profile = call.profile();
    const redis::Result<Permit> permit = Permit::ask(profile, call.value("confirm"));
    if (!permit && !profile.supportOnly)
        throw Failure(Cause::Denied, permit.failure().message,
                      Tr::tr("Add --confirm '%1'.").arg(profile.displayName()));
    return valueOrThrow(permit);
}

OnActionProgress progressBar(Call& call)
{
    return [&call](const ActionProgress& progress) {
        const std::array stages{Tr::tr("Planning"), Tr::tr("Changing"), Tr::tr("Verifying")};
        call.console.showProgress(progress.easingOff ? Tr::tr("Easing off") : stages.at(size_t(progress.stage)),
                                  double(progress.done) / double(std::max<int64_t>(progress.total, 1)));
    };
}

ExitStatus statusOf(Call& call, const ActionReport& report)
{
    if (report.endedBy)
        call.console.warn(u"agentlens: "_s + report.endedBy->text());
    return report.endedBy || report.counts().failed > 0 ? ExitStatus::Failed : ExitStatus::Done;
}

/// Asks for leave before any long work. Nothing for a preview.
std::optional<Permit> permitToPlan(Call& call)
{
    std::optional<Permit> permit = permitOf(call);
    if (permit && !call.source().layouts->problems().empty())
        throw Failure(Cause::Denied,
                      Tr::tr("Nothing was changed, because a layout file that may protect these keys cannot be read."),
                      Tr::tr("Mend it, or move it away."));
    return permit;
}

/// An action as the window makes it: proposed, then printed or, with --apply, carried out.
class ActionCall {
public:
    explicit ActionCall(Call& call)
        : m_call(call), m_options{rateOption(call), call.has("without-undo")}, m_permit(permitToPlan(call))
    {
    }

    Proposal propose(const ActionRequest& request)
    {
        // The program ends before anybody could ask when these keys were last used.
        m_call.source().clocks->stopSaving();
        return models::propose(m_call.connection(), m_call.source(), request, progressBar(m_call));
    }

    ExitStatus previewOrApply(const Proposal& proposal, bool skipsBadRows = false)
    {
        for (const BadWarmRow& bad : proposal.badRows)
            m_call.console.warn(Tr::tr("line %1: %2").arg(QString::number(bad.line), bad.cause));
        for (const QString& warning : proposal.warnings)
            m_call.console.warn(warning);
        const Plan& plan = proposal.plan;
        const int64_t badRows = skipsBadRows ? 0 : std::ssize(proposal.badRows);
        if (!m_permit) {
            printPlan(m_call, plan, badRows);
            return badRows > 0 ? ExitStatus::Failed : ExitStatus::Done;
        }
        if (badRows > 0)
            throw Failure(Cause::Denied, Tr::tr("Nothing was written, because the file has bad rows."),
                          Tr::tr("Mend them, or add --skip-bad."));
        std::set<QString> cautions;
        for (const PlanRow& row : plan.rows) {
            if (row.isChosen() && !row.note.isEmpty() && cautions.insert(row.note).second)
                m_call.console.warn(captioned(format::name(row.key), row.note));
        }
        Journal journal;
        ActionReport report = models::apply(*m_permit, plan, journal, m_options, m_call.stop(), progressBar(m_call));
        const ExitStatus status = statusOf(m_call, report);
        printApplied(m_call, plan, std::move(report));
        return status;
    }

private:
    Call& m_call;
    ApplyOptions m_options;
    std::optional<Permit> m_permit;
};

ActionRequest matchRequest(const Call& call, ActionRequest::Kind kind)
{
    return {.kind = kind, .pattern = requiredValue(call, "match").toStdString()};
}

ExitStatus runExpire(Call& call)
{
    using Kind = ActionRequest::Kind;
    const bool removes = requiredValue(call, "ttl") == u"never";
    if (removes && call.has("idle"))
        throw Failure(Cause::BadInput, Tr::tr("--idle does not go with --ttl never."));
    ActionRequest request = matchRequest(call, removes           ? Kind::RemoveExpiry
                                               : call.has("all") ? Kind::ChangeExpiry
                                                                 : Kind::SetExpiry);
    request.ttl = removes ? std::nullopt : durationOption(call, "ttl");
    request.spreads = !call.has("exact");
    request.spareActive = durationOption(call, "idle").value_or(0s);
    ActionCall action(call);
    return action.previewOrApply(action.propose(request));
}

ExitStatus runUnlink(Call& call)
{
    const bool isPiecemeal = call.has("piecemeal");
    if (isPiecemeal && (call.has("over") || call.has("idle")))
        throw Failure(Cause::BadInput, Tr::tr("--piecemeal does not go with --over or --idle."));
    ActionRequest request = matchRequest(call, isPiecemeal ? ActionRequest::Kind::Empty : ActionRequest::Kind::Unlink);
    request.only = {call.has("over") ? valueOrThrow(parseSize(call.value("over"))) : 0,
                    durationOption(call, "idle").value_or(0s)};
    ActionCall action(call);
    Proposal proposal = action.propose(request);
    // The window always has a census to plan by. Here it is taken only if it can matter, and after the plan, since
    // before Redis 7.2 it resets some idle clocks.
    if (!isPiecemeal && !call.has("ignore-links") && mayHaveLinks(*call.source().layouts, proposal.plan)) {
        call.census();
        Planner planner(call.connection(), progressBar(call));
        keepLinksSound(planner, call.connection(), call.source(), proposal);
    }
    return action.previewOrApply(proposal);
}

ExitStatus runTrim(Call& call)
{
    ActionRequest request = matchRequest(call, ActionRequest::Kind::Trim);
    request.keep = positiveNumber(requiredValue(call, "keep"), u"--keep"_s);
    if (call.has("newest") && call.value("newest") != u"head" && call.value("newest") != u"tail")
        throw Failure(Cause::BadInput, Tr::tr("--newest is head or tail."));
    if (call.has("newest"))
        request.newest = call.value("newest") == u"head" ? redis::ListEnd::Head : redis::ListEnd::Tail;

    ActionCall action(call);
    request.subject = toText(request.pattern);
    std::vector<std::string> keys = Planner(call.connection()).keysMatching(redis::typedGlob(request.subject));
    // Some layouts show only in their values.
    if (std::ranges::any_of(keys, [&](const std::string& key) { return !call.source().layouts->match(key, {}); }))
        call.census();
    request.keys = listOf(std::move(keys));
    const Proposal proposal = action.propose(request);
    if (std::ranges::any_of(proposal.plan.rows, lacksOrder)) {
        const Failure unordered(
            Cause::BadInput, Tr::tr("No layout says which end of some of these lists is the newest."),
            Tr::tr("Add --newest head if they are written with LPUSH, or --newest tail for RPUSH."));
        if (proposal.plan.chosenCount() == 0)
            throw Failure(unordered);
        call.console.warn(unordered.text());
    }
    return action.previewOrApply(proposal);
}

ExitStatus runWarm(Call& call)
{
    const ActionRequest request{
        .kind = ActionRequest::Kind::WarmUp,
        .ttl = valueOrThrow(parseDuration(call.value("ttl"))),
        .spreads = !call.has("exact"),
        .file = call.argument(1),
        .cacheKeys = {call.value("prefix").toStdString(), call.value("key-version").toStdString()},
        .replacesLive = call.has("replace")};
    ActionCall action(call);
    return action.previewOrApply(action.propose(request), call.has("skip-bad"));
}

ExitStatus runUndo(Call& call)
{
    const ActionId id = positiveNumber(call.argument(1), u"ACTION"_s);
    const UndoOptions options{call.has("force"), call.has("beside"), durationOption(call, "ttl"), rateOption(call)};
    const std::optional<Permit> permit = permitOf(call);
    Journal journal;
    const UndoReport report = permit ? undo(*permit, journal, id, options, call.stop(), progressBar(call))
                                     : previewUndo(call.profile().endpoint, journal, id, options, call.stop());
    printUndo(call, report, permit.has_value());
    return statusOf(call, report);
}

ExitStatus runHistory(Call& call)
{
    Journal journal;
    if (call.has("purge"))
        journal.purge(positiveNumber(call.value("purge"), u"--purge"_s));
    printHistory(call, journal.history());
    return ExitStatus::Done;
}

QList<QCommandLineOption> withApplyOptions(QList<QCommandLineOption> options)
{
    options.append({{u"apply"_s, Tr::tr("Carry it out. Without this, nothing changes.")},
                    {u"confirm"_s, Tr::tr("The connection's name, where it is marked as production."), u"NAME"_s},
                    {u"rate"_s, Tr::tr("At most this many keys a second."), u"N"_s}});
    return options;
}

QList<QCommandLineOption> withPlanOptions(QList<QCommandLineOption> options)
{
    return withApplyOptions(std::move(options))
           << QCommandLineOption(u"without-undo"_s, Tr::tr("Go on although this user lacks the rights to undo it."));
}

QCommandLineOption matchOption()
{
    return {u"match"_s, Tr::tr("The keys, as a pattern such as 'agent:dialogue:*'. Required."), u"GLOB"_s};
}

QCommandLineOption exactOption()
{
    return {u"exact"_s, Tr::tr("Do not add 0-10% to each expiry, which keeps the keys from all going at once.")};
}

} // namespace

Command expireCommand()
{
    return {
        u"expire"_s,
        {u"TARGET"_s},
        Tr::tr("Give an expiry to keys that have none."),
        withPlanOptions({matchOption(),
                         {u"ttl"_s, Tr::tr("Such as 30m or '7 days'; never removes expiries. Required."), u"TIME"_s},
                         {u"all"_s, Tr::tr("Also change the expiry of keys that have one.")},
                         {u"idle"_s, Tr::tr("Leave out keys that were used within this time."), u"TIME"_s},
                         exactOption()}),
        runExpire};
}

Command unlinkCommand()
{
    return {u"unlink"_s,
            {u"TARGET"_s},
            Tr::tr("Delete keys, with a backup."),
            withPlanOptions(
                {matchOption(),
                 {u"over"_s, Tr::tr("Only keys bigger than this, such as 1MB."), u"SIZE"_s},
                 {u"idle"_s, Tr::tr("Only keys unused for this long, such as 7d."), u"TIME"_s},
                 {u"ignore-links"_s,
                  Tr::tr("Also delete keys that others of their session depend on, and leave indexes as they are.")},
                 {u"piecemeal"_s, Tr::tr("Empty hashes and sets piece by piece, for those that never rest.")}}),
            runUnlink};
}

Command trimCommand()
{
    return {u"trim"_s,
            {u"TARGET"_s},
            Tr::tr("Cut lists and streams to their newest elements, and rankings to their top."),
            withPlanOptions(
                {matchOption(),
                 {u"keep"_s,
                  Tr::tr("How many elements stay. Required. Before Redis 7.2, counting them resets idle clocks, in a "
                         "preview too."),
                  u"N"_s},
                 {u"newest"_s, Tr::tr("head or tail: the newest end of lists that no layout knows."), u"END"_s}}),
            runTrim};
}

Command warmCommand()
{
    const CacheKeyOptions usual;
    return {u"warm"_s,
            {u"TARGET"_s, u"FILE"_s},
            Tr::tr("Fill a cache from JSON Lines, a JSON array or CSV."),
            withPlanOptions({{u"ttl"_s, Tr::tr("For rows without their own; 30m unless given."), u"TIME"_s, u"30m"_s},
                             {u"prefix"_s, Tr::tr("Of the keys; %1 unless given.").arg(toText(usual.prefix)), u"TEXT"_s,
                              toText(usual.prefix)},
                             {{u"version"_s, u"key-version"_s},
                              Tr::tr("After the prefix; %1 unless given.").arg(toText(usual.version)),
                              u"TEXT"_s,
                              toText(usual.version)},
                             {u"replace"_s, Tr::tr("Overwrite entries that are already cached.")},
                             {u"skip-bad"_s, Tr::tr("Write the good rows although some are bad.")},
                             exactOption()}),
            runWarm};
}

Command undoCommand()
{
    return {u"undo"_s,
            {u"TARGET"_s, u"ACTION"_s},
            Tr::tr("Take an action back."),
            withApplyOptions({{u"force"_s, Tr::tr("Although the server has restarted since.")},
                              {u"beside"_s, Tr::tr("Restore keys that exist again as KEY:restored-ACTION.")},
                              {u"ttl"_s, Tr::tr("A fresh expiry for keys whose own has passed."), u"TIME"_s}}),
            runUndo};
}

Command historyCommand()
{
    return {u"history"_s,
            {},
            Tr::tr("List the actions, newest first."),
            {{u"purge"_s, Tr::tr("First wipe this action's backup from the disk."), u"ACTION"_s}},
            runHistory};
}

} // namespace app
