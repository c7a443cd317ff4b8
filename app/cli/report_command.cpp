#include "app/cli/command.h"

#include "app/cli/report_output.h"
#include "models/common/files.h"
#include "models/findings/marks_store.h"
#include "models/growth/history.h"
#include "models/overview/html_report.h"
#include "redis/scan.h"

#include <QDir>

namespace app {

namespace {

using namespace models;

/// A mistyped folder should not show only after a long census.
void checkReportPath(const QString& path)
{
    const QFileInfo file(path);
    if (path.isEmpty() || file.isDir())
        throw redis::Failure(redis::Cause::BadInput, Tr::tr("--html needs the name of a file."));
    if (!file.dir().exists())
        throw redis::Failure(redis::Cause::BadInput,
                             Tr::tr("The folder %1 does not exist.").arg(QDir::toNativeSeparators(file.path())));
}

FindingsPtr checkKeys(Call& call, const Keyspace& keyspace)
{
    const std::optional<ScanSummary> earlier = ScanHistory(call.profile()).dayBefore(keyspace.coverage().taken);
    return findFaults(
        call.connection(), call.source(), loadMarks(call.profile()), call.has("deep") ? Depth::Deep : Depth::Gentle,
        [&](double share) { call.console.showProgress(Tr::tr("Checking"), share); }, earlier ? &*earlier : nullptr);
}

void writeHtmlReport(Call& call, FindingsPtr findings)
{
    ReportSubject subject = ReportSubject::of(call.profile(), call.source());
    subject.findings = std::move(findings);
    if (call.has("reveal"))
        subject.masking = {};
    // What was counted is worth writing even if the server has gone since, or Ctrl+C was pressed.
    if (subject.memory.used && !call.has("quick")) {
        if (const auto rate = redis::attempt([&] { return measureHitRate(call.connection(), 1s); }))
            subject.hitRate = *rate;
    }
    writeFile(call.value("html"), htmlReport(subject));
}

void printReport(Call& call, const Keyspace& keyspace, const FindingsPtr& findings)
{
    Console& console = call.console;
    if (call.has("json")) {
        return console.printJson(censusJson(keyspace)
                                     .add("findings", findings ? findingsJson(*findings) : Value::array())
                                     .add("findings_partial", Value::boolean(!findings || findings->isPartial ||
                                                                             !findings->unchecked.isEmpty())));
    }
    console.print(u"%1 · %2"_s.arg(call.profile().endpoint.url(), call.source().server->product()));
    if (call.has("html")) {
        console.print(describeCoverage(keyspace));
        if (findings)
            console.print(overallVerdict(*findings).text);
        return console.print(Tr::tr("The report was saved as %1.").arg(call.value("html")));
    }
    printCensus(console, keyspace);
    if (findings)
        printFindings(console, *findings);
}

void warnOfGaps(Console& console, const Findings& findings)
{
    for (const QString& gap : findings.unchecked)
        console.warn(gap);
    if (findings.isPartial)
        console.warn(Tr::tr("Not every key's content was checked, because on this server reading a key "
                            "resets its idle clock. --deep checks all."));
}

ExitStatus runReport(Call& call)
{
    const bool isQuick = call.has("quick");
    if (isQuick && call.has("deep"))
        throw redis::Failure(redis::Cause::BadInput, Tr::tr("Give either --quick or --deep."));
    if (call.has("html"))
        checkReportPath(call.value("html"));
    const Keyspace& keyspace = call.census(redis::typedGlob(call.value("match")), !isQuick, call.has("deep"));
    // A history that cannot be written must not cost the report.
    if (const auto kept = redis::attempt([&] { return recordReportedScan(call.profile(), keyspace, isQuick); }); !kept)
        call.console.warn(kept.failure().text());

    const FindingsPtr findings =
        !isQuick && keyspace.coverage().state == Coverage::State::Finished ? checkKeys(call, keyspace) : nullptr;
    if (call.has("html"))
        writeHtmlReport(call, findings);
    printReport(call, keyspace, findings);
    if (findings)
        warnOfGaps(call.console, *findings);
    return keyspace.coverage().isComplete() ? ExitStatus::Done : ExitStatus::Failed;
}

} // namespace

Command reportCommand()
{
    return {u"report"_s,
            {u"TARGET"_s},
            Tr::tr("Count every key: where the memory goes, and what is wrong."),
            {{u"match"_s, Tr::tr("Only the keys that match this pattern."), u"GLOB"_s, u"*"_s},
             {u"quick"_s, Tr::tr("The census alone, without findings.")},
             {u"deep"_s, Tr::tr("Check every key's content. Before Redis 7.2, this resets idle clocks.")},
             {u"html"_s, Tr::tr("Write the report as one HTML file to hand over."), u"FILE"_s}},
            runReport};
}

} // namespace app
