#include "models/caches/warm_file.h"

#include "models/actions/quantities.h"
#include "models/caches/records.h"
#include "models/common/format.h"
#include "models/values/json.h"
#include "redis/phrases.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace models {

namespace {

constexpr std::array<std::string_view, 8> warmColumns{"prompt", "text", "model", "params",
                                                      "result", "key",  "value", "ttl"};

[[noreturn]] void refuseWarmInput(const QString& message, const QString& advice = {})
{
    throw redis::Failure(redis::Cause::BadInput, message, advice);
}

QByteArray readWarmText(const QString& path)
{
    if (path.isEmpty())
        refuseWarmInput(Tr::tr("Choose the file with the answers."));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        refuseWarmInput(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    // A pipe has no size until it is read.
    QByteArray bytes = file.size() > maxWarmFileBytes ? QByteArray() : file.read(maxWarmFileBytes + 1);
    if (std::max<int64_t>(file.size(), bytes.size()) > maxWarmFileBytes)
        refuseWarmInput(Tr::tr("%1 is larger than %2.").arg(path, format::bytes(maxWarmFileBytes)),
                        Tr::tr("Split it into several files."));
    if (file.error() != QFile::NoError)
        refuseWarmInput(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    if (!bytes.isValidUtf8())
        refuseWarmInput(Tr::tr("%1 is not UTF-8 text.").arg(path),
                        Tr::tr("Save it as UTF-8; in a spreadsheet, choose “CSV UTF-8”."));
    if (bytes.startsWith("\xEF\xBB\xBF"))
        bytes.remove(0, 3);
    bytes.replace("\r\n", "\n").replace('\r', '\n');
    return bytes;
}

void readWarmRecords(const QString& path, const RecordSink& sink)
{
    const QByteArray bytes = readWarmText(path);
    const std::string_view text(bytes.data(), bytes.size());
    const size_t start = text.find_first_not_of(" \t\n");
    if (start == std::string_view::npos)
        return;
    // A CSV file's title may start with a bracket, and the first of the JSON lines may be broken.
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool namedCsv = suffix == u"csv" || suffix == u"tsv";
    if (!namedCsv && text[start] == '[')
        readJsonArray(text, sink);
    else if (!namedCsv && (text[start] == '{' || suffix.contains(u"json")))
        readJsonLines(text, sink);
    else
        readCsv(text, warmColumns, sink);
}

/// What is allowed but more often a slip, and changes a key.
struct WarmDoubts {
    QStringList unusedColumns;
    std::vector<size_t> paddedLines;

    QStringList warnings() const
    {
        QStringList sentences;
        if (!unusedColumns.isEmpty())
            sentences += Tr::tr("These columns are not used: %1.").arg(commaList(unusedColumns));
        if (!paddedLines.empty())
            sentences += Tr::tr("In %1, first on line %2, the prompt, model or key starts or ends with white space, "
                                "which counts for the key.")
                             .arg(format::counted(int64_t(paddedLines.size()), Tr::tr("%1 row"), Tr::tr("%1 rows")))
                             .arg(paddedLines.front());
        return sentences;
    }
};

/// A record's fields by column. Whatever makes it a bad row is thrown.
class WarmRecord {
public:
    WarmRecord(const Value& record, QStringList& unusedColumns)
    {
        if (!record.isObject())
            refuseWarmInput(Tr::tr("It is not a JSON object."));
        for (size_t i = 0; i < record.names().size(); ++i) {
            constexpr qsizetype mostUnused = 20;
            const std::string name = columnName(record.names()[i]);
            if (const auto* column = std::ranges::find(warmColumns, name); column != warmColumns.end()) {
                if (!record.items()[i].isNull())
                    m_fields[*column] = &record.items()[i];
            } else if (!name.empty() && unusedColumns.size() < mostUnused && !unusedColumns.contains(toText(name))) {
                unusedColumns += toText(name);
            }
        }
    }

    WarmRow toRow(size_t line, const CacheKeyOptions& options, std::vector<size_t>& paddedLines) const
    {
        const std::string_view prompt = has("text") && !has("prompt") ? "text" : "prompt";
        const bool givesKey = has(prompt) ? has("key") && has("value") : has("key") || has("value");
        if (givesKey && text("key").empty())
            refuseWarmInput(Tr::tr("Its “key” is empty."));
        WarmRow row{.line = line};
        if (givesKey) {
            row.key = text("key");
        } else {
            const std::string& asked = text(prompt);
            row.key = cacheKey(asked, text("model"), params(), options);
        }
        const Value& stored = field(givesKey ? "value" : "result");
        row.value = stored.isText() ? stored.scalar() : toJson(stored);
        row.ttl = ttl();
        if (givesKey ? isPadded("key") : isPadded(prompt) || isPadded("model"))
            paddedLines.push_back(line);
        return row;
    }

private:
    bool has(std::string_view column) const { return m_fields.contains(column); }

    bool isBlank(std::string_view column) const
    {
        return !has(column) || (field(column).isText() && toText(text(column)).trimmed().isEmpty());
    }

    bool isPadded(std::string_view column) const
    {
        const QString written = toText(text(column));
        return QStringView(written).trimmed().size() != written.size();
    }

    const Value& field(std::string_view column) const
    {
        if (!has(column))
            refuseWarmInput(Tr::tr("It has no “%1”.").arg(toText(column)));
        return *m_fields.at(column);
    }

    const std::string& text(std::string_view column) const
    {
        if (!field(column).isText())
            refuseWarmInput(Tr::tr("Its “%1” is not text.").arg(toText(column)));
        return field(column).scalar();
    }

    Value params() const
    {
        if (isBlank("params"))
            return Value::object();
        const auto outcome = field("params").isText() ? readJson(text("params")) : field("params");
        if (const auto* error = std::get_if<JsonError>(&outcome))
            refuseWarmInput(Tr::tr("The JSON of its “params” is broken: %1.").arg(error->cause));
        if (!std::get<Value>(outcome).isObject())
            refuseWarmInput(Tr::tr("Its “params” is not a JSON object."));
        return std::get<Value>(outcome);
    }

    std::optional<std::chrono::seconds> ttl() const
    {
        if (isBlank("ttl"))
            return std::nullopt;
        const Value& given = field("ttl");
        const QString written = toText(given.isText() ? given.scalar() : toJson(given)).trimmed();
        // Spreadsheets write some numbers with an exponent.
        const std::optional<double> number =
            written.contains(u'e', Qt::CaseInsensitive) ? given.toDouble() : std::nullopt;
        const auto parsed =
            parseDuration(number ? QString::number(*number, 'f', QLocale::FloatingPointShortest) : written);
        if (!parsed)
            refuseWarmInput(Tr::tr("Its “ttl” cannot be used."), parsed.failure().text());
        return *parsed;
    }

    std::map<std::string_view, const Value*> m_fields;
};

/// Keeps the first of the rows that agree. Where they differ, nothing says which is right, so all are bad.
void settleRepeatedKeys(WarmFile& file)
{
    struct Seen {
        const WarmRow* first;
        const WarmRow* differing = nullptr;
    };
    std::unordered_map<std::string, Seen> seen(file.rows.size());
    for (const WarmRow& row : file.rows) {
        Seen& same = seen.try_emplace(row.key, Seen{&row}).first->second;
        if (!same.differing && same.first->value != row.value)
            same.differing = &row;
    }
    std::vector<WarmRow> kept;
    for (WarmRow& row : file.rows) {
        const Seen& same = seen.at(row.key);
        if (same.differing) {
            const WarmRow* other = row.value == same.first->value ? same.differing : same.first;
            file.badRows.push_back({row.line, Tr::tr("Line %1 gives the same key another value.").arg(other->line)});
        } else if (same.first == &row) {
            kept.push_back(std::move(row));
        } else {
            ++file.repeats;
        }
    }
    file.rows = std::move(kept);
    std::ranges::stable_sort(file.badRows, {}, &BadWarmRow::line);
}

} // namespace

WarmFile readWarmFile(const QString& path, const CacheKeyOptions& options, const std::stop_token& stop)
{
    WarmFile file;
    WarmDoubts doubts;
    readWarmRecords(path, [&](size_t line, const redis::Result<Value>& record) {
        redis::throwIfStopped(stop);
        if (file.rows.size() + file.badRows.size() == maxWarmRows)
            refuseWarmInput(Tr::tr("%1 has more than %2 rows.").arg(path, format::count(maxWarmRows)),
                            Tr::tr("Split it into several files."));
        const auto toRow = [&] {
            return WarmRecord(*record, doubts.unusedColumns).toRow(line, options, doubts.paddedLines);
        };
        if (redis::Result<WarmRow> row = record ? redis::attempt(toRow) : record.failure())
            file.rows.push_back(std::move(*row));
        else
            file.badRows.push_back({line, row.failure().text()});
    });
    if (file.rows.empty() && file.badRows.empty())
        refuseWarmInput(Tr::tr("%1 has no rows.").arg(path));
    settleRepeatedKeys(file);
    file.warnings = doubts.warnings();
    return file;
}

} // namespace models
