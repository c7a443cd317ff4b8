#include "models/keyspace/segments.h"

#include <algorithm>

namespace models {

namespace {

bool isDigitByte(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool isLetterByte(char byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

bool isHexByte(char byte)
{
    return isDigitByte(byte) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'f');
}

bool isTokenByte(char byte)
{
    return isDigitByte(byte) || isLetterByte(byte) || byte == '-';
}

/// How many bytes of a token are a word to keep: all of `cart`, `v2` and `oauth2`, and the `order-` of `order-17`.
size_t wordLength(std::string_view token)
{
    const size_t digit = std::ranges::find_if(token, isDigitByte) - token.begin();
    const bool allHex = std::ranges::all_of(token, [](char byte) { return isHexByte(byte) || byte == '-'; });
    if (allHex && token.size() >= (digit < token.size() ? 4 : 8))
        return 0;
    if (digit == token.size() || (digit > 0 && token[digit - 1] != '-' && token.size() - digit <= 1))
        return token.size();
    const size_t dash = token.substr(0, digit).rfind('-');
    return dash == std::string_view::npos ? 0 : dash + 1;
}

/// The end of the bracket that opens at `start`, or `start` if it never closes.
size_t closingBracket(std::string_view name, size_t start)
{
    constexpr size_t furthest = 4096;
    int depth = 0;
    for (size_t at = start; at < std::min(name.size(), start + furthest); ++at) {
        depth += int(name[at] == '[' || name[at] == '{') - int(name[at] == ']' || name[at] == '}');
        if (depth == 0)
            return at;
    }
    return start;
}

} // namespace

size_t endOfSegment(std::string_view name, std::string_view separator)
{
    if (separator.empty() || name.find(separator) == std::string_view::npos)
        return std::string_view::npos;
    bool bracketsClose = true;
    for (size_t at = 0; at < name.size(); ++at) {
        if (name[at] == separator.front() && name.substr(at).starts_with(separator))
            return at + separator.size();
        if (bracketsClose && (name[at] == '[' || name[at] == '{')) {
            const size_t closing = closingBracket(name, at);
            bracketsClose = closing != at;
            at = closing;
        }
    }
    return std::string_view::npos;
}

bool isInFolder(std::string_view name, std::string_view folder, std::string_view separator)
{
    if (!name.starts_with(folder))
        return false;
    // Only a bracket can make two names that start alike split differently.
    if (folder.find('[') == std::string_view::npos && folder.find('{') == std::string_view::npos)
        return true;
    size_t at = 0;
    while (at < folder.size())
        at += std::min(endOfSegment(name.substr(at), separator), name.size() + 1);
    return at == folder.size();
}

void appendFolded(std::string& folded, std::string_view segment)
{
    constexpr size_t longestWord = 48;
    const size_t start = folded.size();
    // Addresses, hash tags and embedded JSON are ids as a whole.
    const bool isOneId = std::ranges::any_of(segment, [](char byte) { return byte == '@' || byte == '{'; });
    while (!isOneId && !segment.empty()) {
        const size_t length = std::ranges::find_if_not(segment, isTokenByte) - segment.begin();
        const size_t kept = length == 0 ? 1 : wordLength(segment.substr(0, length));
        folded += segment.substr(0, kept);
        if (kept < length) {
            // 10.0.0.1 is one id, not four.
            const bool continues = folded.size() > start + idPlaceholder.size() &&
                                   std::string_view(folded).substr(0, folded.size() - 1).ends_with(idPlaceholder);
            if (continues)
                folded.pop_back();
            else
                folded += idPlaceholder;
        }
        segment.remove_prefix(std::max(length, kept));
    }
    if (isOneId || folded.size() - start > longestWord)
        folded.erase(start).append(idPlaceholder);
}

} // namespace models
