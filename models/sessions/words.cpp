#include "models/sessions/words.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace models {

namespace {

constexpr char lowerAscii(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? char(byte | 0x20) : byte;
}

/// The character of two or three bytes at `at`, which it moves to the last of them; NUL if there is none.
char16_t takeWide(std::string_view bytes, size_t& at)
{
    const auto lead = uint8_t(bytes[at]);
    const size_t more = lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || at + more >= bytes.size())
        return 0;
    auto unit = char16_t(lead & (more == 2 ? 0x0F : 0x1F));
    for (size_t i = 0; i < more; ++i) {
        const auto next = uint8_t(bytes[++at]);
        if ((next & 0xC0) != 0x80)
            return 0;
        unit = char16_t(unit << 6 | (next & 0x3F));
    }
    return unit;
}

/// For each byte that stands for itself in a trace, its lower case; NUL for one that needs a closer look.
constexpr std::array<char, 256> plainBytes = [] {
    std::array<char, 256> bytes{};
    for (size_t byte = ' '; byte < 0x80; ++byte)
        bytes[byte] = byte == '\\' ? '\0' : lowerAscii(char(byte));
    return bytes;
}();

/// What is left of a text however often it was escaped as JSON: its characters in one case, without spaces, backslashes
/// and those outside the basic plane. One beyond ASCII takes two bytes, which loses a little and so only lets more
/// pass. Nothing for bytes that may be in some other encoding.
std::optional<std::string_view> traceOf(std::string_view bytes, std::string& buffer)
{
    if (buffer.size() < bytes.size())
        buffer.resize(bytes.size());
    char* const start = buffer.data();
    char* end = start;
    for (size_t at = 0; at < bytes.size(); ++at) {
        const auto byte = uint8_t(bytes[at]);
        if (const char plain = plainBytes[byte]; plain != 0) {
            // Without a branch, as spaces come too irregularly to be predicted.
            *end = plain;
            end += plain == ' ' ? 0 : 1;
            continue;
        }
        uint16_t unit = 0;
        if (byte == '\\') {
            const char* const next = bytes.data() + at + 1;
            if (at + 1 < bytes.size() && (*next == 'x' || *next == 'U'))
                return std::nullopt;
            if (at + 5 >= bytes.size() || *next != 'u' || std::from_chars(next + 1, next + 5, unit, 16).ptr != next + 5)
                continue;
            // An escape within an escaped text, or a text that spells one out: only decoding tells.
            if (at > 0 && bytes[at - 1] == '\\')
                return std::nullopt;
            at += 5;
        } else if (byte >= 0xF0 && byte <= 0xF4 && isUtf8(bytes.substr(at, 4))) {
            at += 3;
        } else if (byte != '\n' && byte != '\r' && byte != '\t') {
            unit = byte >= 0x80 && byte < 0xF0 ? takeWide(bytes, at) : 0;
            if (unit == 0)
                return std::nullopt;
        }
        if (unit <= ' ' || unit == '\\' || QChar::isSurrogate(unit))
            continue;
        const char16_t folded = QChar(unit).toCaseFolded().unicode();
        if (folded >= 0x80)
            *end++ = char(0x80 | folded >> 7);
        *end++ = char(folded >= 0x80 ? 0x80 | folded : folded);
    }
    return std::string_view(start, end);
}

} // namespace

bool containsAnyCase(std::string_view whole, std::string_view part)
{
    const auto isSame = [](char a, char b) { return lowerAscii(a) == lowerAscii(b); };
    return std::search(whole.begin(), whole.end(), part.begin(), part.end(), isSame) != whole.end();
}

Words::Words(const QString& text) : m_phrase(text.simplified()), m_words(m_phrase.split(u' ', Qt::SkipEmptyParts))
{
    std::ranges::stable_sort(m_words, std::greater(), &QString::size);
    for (const QString& word : std::as_const(m_words)) {
        // Next to a backslash, a word's own letters could pass for an escape.
        const auto trace = word.contains(u'\\') ? std::nullopt : traceOf(word.toStdString(), m_scratch);
        if (trace && !trace->empty())
            m_traces.emplace_back(*trace);
    }
}

std::optional<Words::Place> Words::findIn(const QString& text) const
{
    const auto isThere = [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); };
    if (m_words.isEmpty() || !std::ranges::all_of(m_words, isThere))
        return std::nullopt;
    const QString& shown = isThere(m_phrase) ? m_phrase : m_words.front();
    return Place{text.indexOf(shown, 0, Qt::CaseInsensitive), shown.size()};
}

bool Words::mayBeIn(std::string_view stored) const
{
    constexpr size_t shortestBase64 = 16;
    const std::optional<std::string_view> trace = traceOf(stored, m_scratch);
    const auto isThere = [&](const std::string& word) { return trace->find(word) != std::string_view::npos; };
    if (!trace || std::ranges::all_of(m_traces, isThere))
        return true;
    const auto isBase64 = [](char byte) { return byte > ' ' && byte != '{' && byte != ','; };
    return stored.size() >= shortestBase64 && std::ranges::all_of(stored, isBase64);
}

} // namespace models
