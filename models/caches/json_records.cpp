#include "models/caches/records.h"

#include "models/values/json.h"

namespace models {

namespace {

constexpr std::string_view jsonSpace = " \t\n";

/// Passes on the record in `text`, unless that is blank. `line` is where `text` starts; returns where it ends.
size_t readJsonRecord(std::string_view text, size_t line, const RecordSink& sink)
{
    if (const size_t start = text.find_first_not_of(jsonSpace); start != std::string_view::npos) {
        const size_t first = line + std::ranges::count(text.substr(0, start), '\n');
        auto outcome = readJson(text.substr(start));
        if (const auto* error = std::get_if<JsonError>(&outcome)) {
            const QString message =
                error->line == 1
                    ? Tr::tr("Its JSON is broken: %1.").arg(error->cause)
                    : Tr::tr("Its JSON is broken on line %1: %2.").arg(first + error->line - 1).arg(error->cause);
            sink(first, redis::Failure(redis::Cause::BadInput, message));
        } else {
            sink(first, std::get<Value>(std::move(outcome)));
        }
    }
    return line + std::ranges::count(text, '\n');
}

/// Where the comma or bracket that ends an array's item is, or the size of `text`.
size_t endOfItem(std::string_view text)
{
    size_t depth = 0;
    bool inString = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (inString && byte == '\\')
            ++at;
        else if (inString)
            inString = byte != '"' && byte != '\n';
        else if (byte == '"')
            inString = true;
        else if (depth == 0 && (byte == ',' || byte == ']'))
            return at;
        else if (byte == '{' || byte == '[')
            ++depth;
        else if (depth > 0 && (byte == '}' || byte == ']'))
            --depth;
    }
    return text.size();
}

} // namespace

void readJsonLines(std::string_view text, const RecordSink& sink)
{
    // One object may be spread over the whole file.
    const bool isOneObject = text.starts_with("{\n") && parseJson(text);
    for (size_t line = 1; !text.empty(); ++line) {
        const std::string_view record = isOneObject ? text : text.substr(0, text.find('\n'));
        readJsonRecord(record, line, sink);
        text.remove_prefix(std::min(record.size() + 1, text.size()));
    }
}

void readJsonArray(std::string_view text, const RecordSink& sink)
{
    const size_t opening = text.find('[');
    size_t line = 1 + std::ranges::count(text.substr(0, opening), '\n');
    text.remove_prefix(opening);
    while (!text.empty() && text.front() != ']') {
        const size_t length = endOfItem(text.substr(1));
        line = readJsonRecord(text.substr(1, length), line, sink);
        text.remove_prefix(1 + length);
    }
    if (text.empty()) {
        sink(line, redis::Failure(redis::Cause::BadInput, Tr::tr("The file ends before its array is closed.")));
    } else if (const size_t more = text.find_first_not_of(jsonSpace, 1); more != std::string_view::npos) {
        sink(
            line + std::ranges::count(text.substr(0, more), '\n'),
            redis::Failure(redis::Cause::BadInput, Tr::tr("The file goes on after its array. That part is not read.")));
    }
}

} // namespace models
