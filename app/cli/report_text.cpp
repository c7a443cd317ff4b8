#include "app/cli/report_output.h"

#include "models/common/format.h"
#include "models/keyspace/census.h"
#include "models/overview/overview.h"
#include "redis/phrases.h"

namespace app {

using namespace models;

void printCensus(Console& console, const Keyspace& keyspace)
{
    constexpr size_t mostFamilies = 40;
    console.print(describeCoverage(keyspace));
    if (keyspace.keyCount() == 0)
        return;
    const bool hasLengths = keyspace.coverage().hasLengths;
    const QString weight = hasLengths ? Tr::tr("Length") : Tr::tr("Memory");
    console.print(
        Tr::tr("Memory in keys: %1 · %2")
            .arg(hasLengths ? Tr::tr("unavailable") : keyspace.seen().projected(keyspace.coverage()).bytesText(),
                 format::sessions(keyspace.sessionCount())));

    QList<QStringList> families{{Tr::tr("Family"), Tr::tr("Type"), Tr::tr("Keys"), weight, Tr::tr("No expiry")}};
    for (const Family& family :
         std::span(keyspace.families()).first(std::min(keyspace.families().size(), mostFamilies))) {
        const Totals totals = family.seen.projected(keyspace.coverage());
        families.append({format::oneLine(format::name(family.pattern), 70), escaped(family.type.name()),
                         format::marked(format::count(totals.keys), totals.keysAreEstimated), weightText(totals),
                         family.type.isKnown() ? format::percent(double(totals.withoutExpiry) / double(totals.keys))
                                               : Tr::tr("unavailable")});
    }
    console.print();
    console.printTable(families, "llrrr");
    if (keyspace.families().size() > mostFamilies)
        console.print(
            Tr::tr("… and %1 smaller families; --json lists them all.").arg(keyspace.families().size() - mostFamilies));

    QList<QStringList> biggest{{biggestKeysTitle(keyspace.coverage()), Tr::tr("Type"), weight, Tr::tr("Expiry")}};
    for (const Slice& key : biggestKeysOf(keyspace, 10))
        biggest.append({key.label, escaped(key.type.name()), weightText(key.totals),
                        format::timeLeft(keyspace.facts(*key.key).deadline)});
    if (biggest.size() > 1) {
        console.print();
        console.printTable(biggest, "llrr");
    }
}

void printFindings(Console& console, const Findings& findings)
{
    const QString none =
        findings.unchecked.isEmpty() ? Tr::tr("No findings.") : Tr::tr("No findings in what could be checked.");
    console.print(u'\n' + (findings.all.empty() ? none : Tr::tr("Findings, worst first")));
    std::set<const Rule*> explained;
    std::set<std::pair<QString, QString>> advised;
    for (const Finding& finding : findings.all) {
        console.print(u"\n[%1] %2 · %3"_s.arg(toText(severityName(finding.severity)), toText(finding.rule->id),
                                              captioned(finding.subject, finding.seen)));
        for (const std::string& key : finding.keyNames(*findings.keyspace, 1))
            console.print(Tr::tr("  For example: %1").arg(format::name(key)));
        if (explained.insert(finding.rule).second)
            console.print(Tr::tr("  Why: %1").arg(finding.rule->why));
        if (advised.emplace(finding.fix(), finding.advice.code).second) {
            console.print(Tr::tr("  What to change: %1").arg(finding.fix()));
            if (!finding.advice.code.isEmpty())
                console.print(u"    "_s + finding.advice.code);
        }
        if (!finding.setting.isEmpty())
            console.print(Tr::tr("  The setting to change: %1").arg(finding.setting));
        if (finding.action)
            console.print(finding.bytesFreed > 0
                              ? Tr::tr("  Action: %1, which frees about %2")
                                    .arg(requestTitle(*finding.action), format::bytes(finding.bytesFreed))
                              : Tr::tr("  Action: %1").arg(requestTitle(*finding.action)));
    }
}

} // namespace app
