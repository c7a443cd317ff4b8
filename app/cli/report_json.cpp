#include "app/cli/report_output.h"

#include "models/overview/overview.h"

namespace app {

using namespace models;

namespace {

Value jsonBytes(const Totals& totals)
{
    return totals.keys > 0 && totals.unsized == totals.keys ? Value() : Value::integer(int64_t(totals.bytes));
}

Value jsonLength(const Keyspace& keyspace, const Totals& totals)
{
    return keyspace.coverage().hasLengths ? Value::integer(int64_t(totals.length)) : Value();
}

} // namespace

Value censusJson(const Keyspace& keyspace)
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
                                       {"length", jsonLength(keyspace, family.seen)},
                                       {"no_expiry", Value::integer(family.seen.withoutExpiry)},
                                       {"encodings", counts}}));
    }
    Value biggest = Value::array();
    for (const Slice& key : biggestKeysOf(keyspace, 100)) {
        biggest.append(Value::object({{"key", jsonName(key.scope.name)},
                                      {"type", jsonName(key.type.name())},
                                      {"bytes", jsonBytes(key.totals)},
                                      {"length", jsonLength(keyspace, key.totals)},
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

Value findingsJson(const Findings& findings)
{
    constexpr size_t mostKeys = 100;
    Value list = Value::array();
    for (const Finding& finding : findings.all) {
        Value keys = Value::array();
        for (const std::string& key : finding.keyNames(*findings.keyspace, mostKeys))
            keys.append(jsonName(key));
        list.append(Value::object(
            {{"rule", jsonName(finding.rule->id)},
             {"severity", jsonName(severityName(finding.severity))},
             {"count", Value::integer(finding.keyCount())},
             {"partial", Value::boolean(finding.isPartial)},
             {"subject", jsonText(finding.subject)},
             {"seen", jsonText(finding.seen)},
             {"why", jsonText(finding.rule->why)},
             {"fix", jsonText(finding.fix())},
             {"code", finding.advice.code.isEmpty() ? Value() : jsonText(finding.advice.code)},
             {"action", finding.action ? jsonText(requestTitle(*finding.action)) : Value()},
             {"setting", finding.setting.isEmpty() ? Value() : jsonText(finding.setting)},
             {"frees_bytes",
              findings.keyspace->coverage().hasSizes() ? Value::integer(int64_t(finding.bytesFreed)) : Value()},
             {"keys", keys}}));
    }
    return list;
}

} // namespace app
