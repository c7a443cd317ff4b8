#include "redis/text.h"

#include <algorithm>
#include <charconv>

namespace {

constexpr std::string_view escapeLetters = "nrt\\";
constexpr std::string_view escapeBytes = "\n\r\t\\";

/// The length of the printable character that `bytes` starts with, or 0.
size_t printableLength(std::string_view bytes)
{
    const auto lead = static_cast<unsigned char>(bytes.front());
    if (lead < 0x80)
        return lead >= 0x20 && lead != 0x7f ? 1 : 0;
    const std::string_view character = bytes.substr(0, lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2);
    if (!isUtf8(character))
        return 0;
    const QList<uint> points = toText(character).toUcs4();
    const bool printable = !points.isEmpty() && QChar::isPrint(points.front()) && !QChar::isSpace(points.front());
    return printable ? character.size() : 0;
}

} // namespace

QString escaped(std::string_view bytes)
{
    std::string shown;
    while (!bytes.empty()) {
        const size_t letter = escapeBytes.find(bytes.front());
        const size_t length = letter == std::string_view::npos ? printableLength(bytes) : 0;
        if (length > 0)
            shown += bytes.substr(0, length);
        else if (letter != std::string_view::npos)
            shown += {'\\', escapeLetters[letter]};
        else
            shown += "\\x" + QByteArray(1, bytes.front()).toHex().toUpper().toStdString();
        bytes.remove_prefix(std::max<size_t>(length, 1));
    }
    return toText(shown);
}

std::string unescaped(const QString& text)
{
    const std::string shown = text.toStdString();
    std::string bytes;
    for (std::string_view rest = shown; !rest.empty();) {
        const size_t letter = rest.size() > 1 && rest[0] == '\\' ? escapeLetters.find(rest[1]) : std::string::npos;
        unsigned char byte = 0;
        if (letter != std::string::npos) {
            bytes += escapeBytes[letter];
            rest.remove_prefix(2);
        } else if (rest.size() >= 4 && rest.starts_with("\\x") &&
                   std::from_chars(rest.data() + 2, rest.data() + 4, byte, 16).ptr == rest.data() + 4) {
            bytes += char(byte);
            rest.remove_prefix(4);
        } else {
            bytes += rest.front();
            rest.remove_prefix(1);
        }
    }
    return bytes;
}
