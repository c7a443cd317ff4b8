#include "models/caches/records.h"

#include <csv.h>

namespace models {

namespace {

constexpr size_t lastHeaderLine = 100;

struct CsvRow {
    size_t line = 0;
    std::vector<std::string> cells;
    QString problem;
};

/// Feeds libcsv a line at a time, which tells where each row starts.
class CsvReader {
public:
    /// Spaces around a cell belong to it, unless `padded`.
    CsvReader(std::string_view text, char delimiter, bool padded) : m_rest(text)
    {
        csv_init(&m_parser, strict);
        csv_set_delim(&m_parser, delimiter);
        if (padded)
            csv_set_space_func(&m_parser, [](unsigned char byte) { return int(byte == ' '); });
        else
            csv_set_space_func(&m_parser, [](unsigned char) { return 0; });
    }
    ~CsvReader() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvReader)

    std::optional<CsvRow> next()
    {
        if (m_rest.empty())
            return std::nullopt;
        m_row = {.line = m_line + 1};
        for (m_ended = false; !m_ended && m_row.problem.isEmpty();) {
            if (m_rest.empty()) {
                m_row.problem = Tr::tr("It opens a quote that is never closed, so the rest of the file is not read.");
                break;
            }
            const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
            m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
            ++m_line;
            if (!feed(line) || !feed("\n")) {
                m_row.problem = Tr::tr("A quoted cell goes on after its closing quote, on line %1. "
                                       "Write a quote inside a cell twice.")
                                    .arg(m_line);
                csv_fini(&m_parser, nullptr, nullptr, nullptr);
            }
        }
        return std::move(m_row);
    }

private:
    static constexpr unsigned char strict = CSV_STRICT | CSV_REPALL_NL;

    bool feed(std::string_view bytes)
    {
        for (bytes.remove_prefix(parse(bytes)); !bytes.empty(); bytes.remove_prefix(parse(bytes))) {
            if (m_parser.quoted != 0)
                return false;
            // A quote in a cell that is not quoted can only mean itself.
            csv_set_opts(&m_parser, CSV_REPALL_NL);
            parse(bytes.substr(0, 1));
            bytes.remove_prefix(1);
            csv_set_opts(&m_parser, strict);
        }
        return true;
    }

    size_t parse(std::string_view bytes)
    {
        // libcsv grows a cell by a fixed step, which would be slow for a long one.
        csv_set_blk_size(&m_parser, std::max(csv_get_buffer_size(&m_parser), bytes.size() + 1));
        const auto addCell = [](void* cell, size_t size, void* self) {
            static_cast<CsvReader*>(self)->m_row.cells.emplace_back(static_cast<const char*>(cell), size);
        };
        const auto endRow = [](int, void* self) { static_cast<CsvReader*>(self)->m_ended = true; };
        return csv_parse(&m_parser, bytes.data(), bytes.size(), addCell, endRow, this);
    }

    csv_parser m_parser{};
    std::string_view m_rest;
    size_t m_line = 0;
    CsvRow m_row;
    bool m_ended = false;
};

struct CsvHeader {
    size_t line = 0;
    size_t offset = 0;
    char delimiter = ',';
    bool padded = false;
    std::vector<std::string> names;
};

std::vector<std::string> namesOf(std::vector<std::string> cells)
{
    std::ranges::transform(cells, cells.begin(), columnName);
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

/// The first line that names two of `columns`. Each line is read by itself, so a title's quotes do no harm.
CsvHeader findHeader(std::string_view text, std::span<const std::string_view> columns)
{
    const auto isKnown = [&](const std::string& name) { return std::ranges::find(columns, name) != columns.end(); };
    for (size_t line = 1, offset = 0; line <= lastHeaderLine && offset < text.size(); ++line) {
        const std::string_view written = text.substr(offset, text.find('\n', offset) - offset);
        for (const char delimiter : {',', ';', '\t', '|'}) {
            std::vector<std::string> names =
                namesOf(CsvReader(written, delimiter, true).next().value_or(CsvRow()).cells);
            if (std::ranges::count_if(names, isKnown) < 2)
                continue;
            for (const std::string_view column : columns) {
                if (std::ranges::count(names, column) > 1)
                    throw redis::Failure(redis::Cause::BadInput,
                                         Tr::tr("Line %1 names the column “%2” twice.").arg(line).arg(toText(column)),
                                         Tr::tr("Remove or rename one of them."));
            }
            const bool padded = written.find(std::string{delimiter, ' '}) != std::string_view::npos;
            return {line, offset, delimiter, padded, std::move(names)};
        }
        offset += written.size() + 1;
    }
    throw redis::Failure(redis::Cause::BadInput,
                         Tr::tr("The file is not JSON, and its first %1 lines hold no CSV header.").arg(lastHeaderLine),
                         Tr::tr("Name the columns prompt, model, params and result, or key and value."));
}

redis::Result<Value> recordOf(CsvRow& row, const std::vector<std::string>& names)
{
    if (!row.problem.isEmpty())
        return redis::Failure(redis::Cause::BadInput, row.problem);
    Value record = Value::object();
    for (size_t i = 0; i < row.cells.size(); ++i) {
        if (row.cells[i].empty())
            continue;
        if (i >= names.size())
            return redis::Failure(redis::Cause::BadInput, Tr::tr("It has more cells than the header."),
                                  Tr::tr("Put quotes around a cell that holds the delimiter."));
        record.add(names[i], Value::text(std::move(row.cells[i])));
    }
    return record;
}

} // namespace

void readCsv(std::string_view text, std::span<const std::string_view> columns, const RecordSink& sink)
{
    const CsvHeader header = findHeader(text, columns);
    CsvReader reader(text.substr(header.offset), header.delimiter, header.padded);
    const std::vector<std::string> headerCells = reader.next()->cells;
    const auto isBlank = [](const std::string& cell) { return cell.find_first_not_of(" \t") == std::string::npos; };
    while (std::optional<CsvRow> row = reader.next()) {
        // Files that were joined repeat their header.
        if (!row->problem.isEmpty() || (row->cells != headerCells && !std::ranges::all_of(row->cells, isBlank)))
            sink(header.line + row->line - 1, recordOf(*row, header.names));
    }
}

std::string columnName(std::string_view written)
{
    return toText(written).trimmed().toLower().toStdString();
}

} // namespace models
