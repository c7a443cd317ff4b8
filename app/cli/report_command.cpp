#include "app/cli/command.h"

#include "models/common/format.h"
#include "models/findings/marks_store.h"
#include "redis/scan.h"

namespace app {

namespace {

using namespace models;

std::vector<Slice> biggestKeys(const Keyspace& keyspace, size_t count)
{
    std::vector<Slice> slices = breakDown(keyspace, {Scope::Kind::BiggestKeys}, count);
    std::erase_if(slices, [](const Slice& slice) { return !slice.key || slice.totals.unsized > 0; });
    return slices;
}

Value jsonBytes(const Totals& totals)
{
    return totals.keys > 0 && totals.unsized == totals.keys ? Value() : Value::integer(int64_t(totals.bytes));
}

/// Counts are of the keys that were seen, which is all of them where `complete` is true.
Value reportJson(const Keyspace& keyspace)
{
    std::vector<std::map<redis::Term, int64_t>> encodings(keyspace.families().size());
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        if (const redis::Term encoding = keyspace.facts(key).encoding; encoding.isKnown())
            ++encodings[keyspace.familyIndex(key)][encoding];
    }
    Value families = Value::array();
    for (const Family& family : keyspace.families()) {
        Value counts = Value::object();
        for (const auto& [encoding, count] : encodings[families.items().size()])
            counts.add(std::string(encoding.name()), Value::integer(count));
        families.append(Value::object({{"pattern", jsonName(family.pattern)},
                                       {"type", family.type.isKnown() ? jsonName(family.type.name()) : Value()},
                                       {"layout", family.rule ? jsonName(family.rule->layout->name) : Value()},
                                       {"keys", Value::integer(family.seen.keys)},
                                       {"bytes", jsonBytes(family.seen)},
                                       {"bytes_estimated", Value::boolean(family.seen.bytesAreEstimated)},
                                       {"no_expiry", Value::integer(family.seen.withoutExpiry)},
                                       {"encodings", counts}}));
    }
    Value biggest = Value::array();
    for (const Slice& key : biggestKeys(keyspace, 100)) {
        biggest.append(Value::object({{"key", jsonName(key.scope.name)},
                                      {"type", jsonName(key.type.name())},
                                      {"bytes", jsonBytes(key.totals)},
                                      {"bytes_estimated", Value::boolean(key.totals.bytesAreEstimated)}}));
    }
    return Value::object({{"keys", Value::integer(keyspace.keyCount())},
                          {"bytes", keyspace.coverage().hasSizes() ? jsonBytes(keyspace.seen()) : Value()},
                          {"bytes_estimated", Value::boolean(keyspace.seen().bytesAreEstimated)},
                          {"complete", Value::boolean(keyspace.coverage().isComplete())},
                          {"match", jsonName(keyspace.coverage().pattern)},
                          {"sessions", Value::integer(keyspace.sessionCount())},
                          {"families", families},
                          {"biggest", biggest}});
}

void printReport(Call& call, const Keyspace& keyspace)
{
    constexpr size_t mostFamilies = 40;
    Console& console = call.console;
    console.print(u"%1 · %2"_s.arg(call.profile().endpoint.url(), call.source().server->product()));
    console.print(describeCoverage(keyspace));
    if (keyspace.keyCount() == 0)
        return;
    console.print(Tr::tr("Memory in keys: %1 · %2")
                      .arg(keyspace.seen().projected(keyspace.coverage()).bytesText(),
                           format::sessions(keyspace.sessionCount())));

    QList<QStringList> families{
        {Tr::tr("Family"), Tr::tr("Type"), Tr::tr("Keys"), Tr::tr("Memory"), Tr::tr("No expiry")}};
    for (const Family& family :
         std::span(keyspace.families()).first(std::min(keyspace.families().size(), mostFamilies))) {
        const Totals totals = family.seen.projected(keyspace.coverage());
        families.append({format::oneLine(format::name(family.pattern), 70), escaped(family.type.name()),
                         format::marked(format::count(totals.keys), totals.keysAreEstimated), totals.bytesText(),
                         family.type.isKnown() ? format::percent(double(totals.withoutExpiry) / double(totals.keys))
                                               : Tr::tr("unavailable")});
    }
    console.print();
    console.printTable(families, "llrrr");
    if (keyspace.families().size() > mostFamilies)
        console.print(
            Tr::tr("… and %1 smaller families; --json lists them all.").arg(keyspace.families().size() - mostFamilies));

    QList<QStringList> biggest{{Tr::tr("Biggest keys"), Tr::tr("Type"), Tr::tr("Memory"), Tr::tr("Expiry")}};
    for (const Slice& key : biggestKeys(keyspace, 10))
        biggest.append({key.label, escaped(key.type.name()), key.totals.bytesText(),
                        format::timeLeft(keyspace.facts(*key.key).deadline)});
    if (biggest.size() > 1) {
        console.print();
        console.printTable(biggest, "llrr");
    }
}

Value findingsJson(const Findings& findings)
{
    constexpr size_t mostKeys = 100;
    Value list = Value::array();
    for (const Finding& finding : findings.all) {
        Value keys = Value::array();
        for (const KeyIndex key : std::span(finding.keys).first(std::min(finding.keys.size(), mostKeys)))
            keys.append(jsonName(findings.keyspace->name(key)));
        list.append(Value::object(
            {{"rule", jsonName(finding.rule->id)},
             {"severity", jsonName(severityName(finding.severity))},
             {"count", Value::integer(std::ssize(finding.keys))},
             {"partial", Value::boolean(finding.isPartial)},
             {"subject", jsonText(finding.subject)},
             {"seen", jsonText(finding.seen)},
             {"why", jsonText(finding.rule->why)},
             {"fix", jsonText(finding.rule->fix)},
             {"action", finding.action ? jsonText(kindTitle(finding.action->kind)) : Value()},
             {"frees_bytes",
              findings.keyspace->coverage().hasSizes() ? Value::integer(int64_t(finding.bytesFreed)) : Value()},
             {"keys", keys}}));
    }
    return list;
}

void printFindings(Console& console, const Findings& findings)
{
    console.print(u'\n' + (findings.all.empty() ? Tr::tr("No findings.") : Tr::tr("Findings, worst first")));
    std::set<const Rule*> explained;
    for (const Finding& finding : findings.all) {
        console.print(u"\n[%1] %2 · %3: %4"_s.arg(toText(severityName(finding.severity)), toText(finding.rule->id),
                                                  finding.subject, finding.seen));
        console.print(Tr::tr("  For example: %1").arg(format::name(findings.keyspace->name(finding.keys.front()))));
        if (explained.insert(finding.rule).second)
            console.print(Tr::tr("  Why: %1\n  In the application: %2").arg(finding.rule->why, finding.rule->fix));
        if (finding.action)
            console.print(Tr::tr("  Action: %1").arg(kindTitle(finding.action->kind)) +
                          (finding.bytesFreed > 0
                               ? Tr::tr(", which frees about %1").arg(format::bytes(finding.bytesFreed))
                               : QString()));
    }
}

ExitStatus runReport(Call& call)
{
    if (call.has("quick") && call.has("deep"))
        throw redis::Failure(redis::Cause::BadInput, Tr::tr("Give either --quick or --deep."));
    const Keyspace& keyspace = call.census(redis::typedGlob(call.value("match")), !call.has("quick"), call.has("deep"));
    FindingsPtr findings = std::make_shared<const Findings>();
    const bool audits = !call.has("quick") && keyspace.coverage().state == Coverage::State::Finished;
    if (audits)
        findings = findFaults(call.connection(), call.source(), loadMarks(call.profile()),
                              call.has("deep") ? Depth::Deep : Depth::Gentle,
                              [&](double share) { call.console.showProgress(Tr::tr("Checking"), share); });
    if (call.has("json")) {
        call.console.printJson(reportJson(keyspace)
                                   .add("findings", findingsJson(*findings))
                                   .add("findings_partial", Value::boolean(!audits || findings->isPartial)));
    } else {
        printReport(call, keyspace);
        if (audits)
            printFindings(call.console, *findings);
    }
    for (const QString& gap : findings->unchecked)
        call.console.warn(gap);
    if (findings->isPartial)
        call.console.warn(Tr::tr("Not every key's content was checked, because on this server reading a key "
                                 "resets its idle clock. --deep checks all."));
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
             {u"deep"_s, Tr::tr("Check every key's content. Before Redis 7.2, this resets idle clocks.")}},
            runReport};
}

} // namespace app
