#include "models/keys/key_export.h"

#include "models/common/files.h"
#include "models/values/json.h"

#include <QDateTime>
#include <QIODevice>

namespace models {

namespace {

constexpr std::string_view keyCsvHeading = "\xEF\xBB\xBF" // without this mark, Excel does not read UTF-8
                                           "key,type,encoding,bytes,estimated,expires,family,session\r\n";

/// With its fields in the order of the heading above.
Value exportedKey(const Keyspace& keyspace, KeyIndex key, const Masking& masking)
{
    const auto name = [&](std::string_view bytes) {
        return Value::text((masking.text ? masking.text(escaped(bytes)) : escaped(bytes)).toStdString());
    };
    const auto term = [](redis::Term word) {
        return word.isKnown() ? Value::bytes(std::string(word.name())) : Value();
    };
    const redis::KeyFacts& facts = keyspace.facts(key);
    const bool isSized = facts.sizing != redis::Sizing::Unavailable;
    const Value expires =
        !facts.type.isKnown() ? Value()
        : facts.lacksExpiry()
            ? Value::text("never")
            : Value::text(QDateTime::fromMSecsSinceEpoch(facts.deadline).toUTC().toString(Qt::ISODate).toStdString());
    const SessionIndex session = keyspace.sessionOf(key);
    return Value::object({{"key", name(keyspace.name(key))},
                          {"type", term(facts.type)},
                          {"encoding", term(facts.encoding)},
                          {"bytes", isSized ? Value::integer(int64_t(facts.bytes)) : Value()},
                          {"estimated", isSized ? Value::boolean(facts.sizing == redis::Sizing::Estimated) : Value()},
                          {"expires", expires},
                          {"family", name(keyspace.families()[keyspace.familyIndex(key)].pattern)},
                          {"session", session == noSession ? Value() : name(keyspace.sessionId(session))}});
}

/// Quoted, and with an apostrophe before what a spreadsheet would take for a formula or a number.
std::string spreadsheetText(const QString& text)
{
    const QStringView start = QStringView(text).trimmed();
    const bool isRisky =
        !start.isEmpty() && (QStringView(u"=+-@.'＝＋－＠").contains(start.front()) || start.front().isDigit());
    return (isRisky ? "\"'" : "\"") + QString(text).replace(u'"', u"\"\""_s).toStdString() + '"';
}

std::string keyCsvLine(const Value& key)
{
    std::string line;
    for (size_t i = 0; i < key.items().size(); ++i) {
        const Value& cell = key.items()[i];
        line += i > 0 ? "," : "";
        line += cell.isText() && key.names()[i] != "expires" ? spreadsheetText(toText(cell.scalar())) : cell.scalar();
    }
    return line + "\r\n";
}

} // namespace

void exportKeys(const QString& path, KeyExportFormat format, const Keyspace& keyspace, std::span<const KeyIndex> keys,
                const Masking& masking, const std::stop_token& stop, const std::function<void(double)>& progress)
{
    writeFile(path, [&](QIODevice& file) {
        const auto write = [&](std::string_view bytes) { file.write(bytes.data(), qint64(bytes.size())); };
        const bool isCsv = format == KeyExportFormat::Csv;
        const std::string complete = keyspace.coverage().isWhole() ? "true" : "false";
        write(isCsv ? std::string(keyCsvHeading) : R"({"format":1,"complete":)" + complete + R"(,"keys":[)");
        for (size_t i = 0; i < keys.size(); ++i) {
            redis::throwIfStopped(stop);
            if (progress && i % 10'000 == 0)
                progress(double(i) / double(keys.size()));
            const Value key = exportedKey(keyspace, keys[i], masking);
            write(isCsv ? keyCsvLine(key) : (i > 0 ? ",\n" : "\n") + toJson(key));
        }
        write(isCsv ? "" : "\n]}\n");
    });
}

} // namespace models
