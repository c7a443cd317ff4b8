#include "app/cli/action_output.h"

#include "models/common/format.h"
#include "models/profiles/way_in.h"

namespace app {

namespace {

using namespace models;

/// For people. JSON has every row.
constexpr qsizetype mostPrintedRows = 50;

Value countsJson(const std::optional<ActionId>& action, const ActionCounts& counts)
{
    return Value::object({{"action", action ? Value::integer(*action) : Value()},
                          {"planned", Value::integer(counts.planned)},
                          {"changed", Value::integer(counts.changed)},
                          {"skipped", Value::integer(counts.skipped)},
                          {"failed", Value::integer(counts.failed)}});
}

const char* verdictName(Verdict verdict)
{
    return std::array{"changed", "skipped", "failed"}.at(size_t(verdict));
}

/// The keys that there is something to say about.
Value remarksJson(const ActionReport& report)
{
    Value keys = Value::array();
    for (const KeyOutcome& outcome : report.keys) {
        if (!outcome.reason.isEmpty())
            keys.append(Value::object({{"key", jsonName(outcome.key)},
                                       {"verdict", jsonName(verdictName(outcome.verdict))},
                                       {"reason", jsonText(outcome.reason)}}));
    }
    return keys;
}

void printRest(Console& console, int64_t count)
{
    if (count > 0)
        console.print(Tr::tr("… and %1 more; --json lists them all.").arg(format::count(count)));
}

void printRemarks(Console& console, const ActionReport& report)
{
    const std::array words{Tr::tr("changed"), Tr::tr("skipped"), Tr::tr("failed")};
    QList<QStringList> rows;
    int64_t count = 0;
    for (const Verdict verdict : {Verdict::Failed, Verdict::Skipped, Verdict::Changed}) {
        for (const KeyOutcome& outcome : report.keys) {
            if (outcome.verdict == verdict && !outcome.reason.isEmpty() && ++count <= mostPrintedRows)
                rows.append({words.at(size_t(verdict)), format::name(outcome.key), outcome.reason});
        }
    }
    console.printTable(rows, "lll");
    printRest(console, count - rows.size());
}

QString countsText(const QString& form, const ActionCounts& counts)
{
    return form.arg(format::keys(counts.changed), format::count(counts.skipped), format::count(counts.failed));
}

} // namespace

void printPlan(Call& call, const Plan& plan, int64_t badRows)
{
    const int64_t chosen = plan.chosenCount();
    if (call.has("json")) {
        Value keys = Value::array();
        for (const PlanRow& row : plan.rows)
            keys.append(Value::object({{"key", jsonName(row.key)},
                                       {"planned", Value::boolean(row.isChosen())},
                                       {"before", jsonText(row.before())},
                                       {"after", jsonText(row.after())},
                                       {"note", jsonText(row.note)}}));
        return call.console.printJson(countsJson({}, {chosen, 0, std::ssize(plan.rows) - chosen, badRows})
                                          .add("applied", Value::boolean(false))
                                          .add("keys", std::move(keys)));
    }

    QList<QStringList> rows{{Tr::tr("Key"), Tr::tr("Memory"), Tr::tr("Idle"), Tr::tr("Change"), QString()}};
    for (const PlanRow& row : std::span(plan.rows).first(std::min<size_t>(plan.rows.size(), mostPrintedRows)))
        rows.append({format::name(row.key), row.seen.facts.type.isKnown() ? format::size(row.seen.facts) : QString(),
                     row.seen.idle ? format::roughDuration(*row.seen.idle) : QString(),
                     row.isChosen() ? row.before() + u" → "_s + row.after() : Tr::tr("none"), row.note});
    if (!plan.rows.empty())
        call.console.printTable(rows, "lrrll");
    printRest(call.console, std::ssize(plan.rows) - mostPrintedRows);

    QStringList figures;
    for (const Figure& figure : plan.figures())
        figures += figure.value + u' ' + figure.caption;
    if (plan.leftOut > 0)
        figures += format::counted(plan.leftOut, Tr::tr("%1 left as it is"), Tr::tr("%1 left as they are"));
    call.console.print(u'\n' + figures.join(u" · "_s) + u'\n' + plan.consequence().join(u' '));
    if (chosen > 0)
        call.console.print(Tr::tr("\nThis is a preview. Add --apply to carry it out."));
}

void printApplied(Call& call, const Plan& plan, ActionReport report)
{
    for (const PlanRow& row : plan.rows) {
        if (!row.isChosen() && !row.isHidden)
            report.keys.push_back({row.key, Verdict::Skipped, row.note});
    }
    ActionCounts counts = report.counts();
    counts.planned = plan.chosenCount();
    if (call.has("json"))
        return call.console.printJson(countsJson(report.action, counts)
                                          .add("applied", Value::boolean(true))
                                          .add("verified", Value::boolean(report.verified))
                                          .add("bytes_freed", Value::integer(report.bytesFreed))
                                          .add("keys", remarksJson(report)));

    printRemarks(call.console, report);
    call.console.print(countsText(Tr::tr("%1 changed, %2 skipped, %3 failed."), counts));
    if (report.bytesFreed > 0)
        call.console.print(Tr::tr("%1 freed.").arg(format::bytes(uint64_t(report.bytesFreed))));
    if (report.bytesDue > 0)
        call.console.print(Tr::tr("%1 will be freed as the keys expire.").arg(format::bytes(report.bytesDue)));
    if (report.action && !report.verified)
        call.console.print(Tr::tr("The keys could not be read again to verify this."));
    if (report.action)
        call.console.print(Tr::tr("To take it back: agentlens undo %1 %2 --apply")
                               .arg(call.argument(0) == call.profile().name ? shellWord(call.profile().name)
                                                                            : shellTarget(plan.endpoint),
                                    QString::number(*report.action)));
}

void printUndo(Call& call, const UndoReport& report, bool isApplied)
{
    const ActionCounts counts = report.counts();
    if (call.has("json")) {
        // A preview plans what it would restore, and changes nothing.
        call.console.printJson(
            countsJson(report.action,
                       isApplied ? counts : ActionCounts{counts.changed, 0, counts.skipped, counts.failed})
                .add("applied", Value::boolean(isApplied))
                .add("keys", remarksJson(report)));
    } else {
        printRemarks(call.console, report);
        call.console.print(countsText(isApplied ? Tr::tr("%1 restored, %2 skipped, %3 failed.")
                                                : Tr::tr("%1 would be restored, %2 skipped, %3 failed.\n"
                                                         "This is a preview. Add --apply to carry it out."),
                                      counts));
    }
    if (report.madeAgain > 0)
        call.console.warn(
            Tr::tr("With --beside, %1 can be restored under another name.").arg(format::keys(report.madeAgain)));
    if (report.pastDeadline > 0)
        call.console.warn(
            Tr::tr("With --ttl, %1 can be restored with a fresh expiry.").arg(format::keys(report.pastDeadline)));
    if (report.serverRestarted && !call.has("force"))
        call.console.warn(Tr::tr("The server has restarted or been replaced since, so this needs --force."));
}

void printHistory(Call& call, std::span<const ActionRecord> records)
{
    if (call.has("json")) {
        Value actions = Value::array();
        for (const ActionRecord& record : records)
            actions.append(countsJson(record.id, record.counts)
                               .add("title", jsonText(record.title))
                               .add("time_ms", Value::integer(record.started))
                               .add("target", jsonText(record.target.url()))
                               .add("state", jsonText(stateName(record.state)))
                               .add("kept_until_ms", record.hasBackup ? Value::integer(record.keptUntil) : Value()));
        return call.console.printJson(Value::object({{"actions", actions}}));
    }
    if (records.empty())
        return call.console.print(Tr::tr("No actions yet."));
    QList<QStringList> rows{{Tr::tr("Action"), Tr::tr("Time"), Tr::tr("What"), Tr::tr("Changed"), Tr::tr("State"),
                             Tr::tr("Backup kept until"), Tr::tr("Target")}};
    for (const ActionRecord& record : records)
        rows.append({QString::number(record.id), format::dateTime(record.started), record.title,
                     format::count(record.counts.changed), stateText(record.state),
                     record.hasBackup ? format::dateTime(record.keptUntil) : Tr::tr("purged"), record.target.url()});
    call.console.printTable(rows, "rllrlll");
}

} // namespace app
