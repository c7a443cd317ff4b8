#include "models/values/names.h"

#include "redis/text.h"

#include <QtEndian>

#include <optional>

namespace models {

namespace {

constexpr std::string_view shortStringHeader("\xAC\xED\x00\x05\x74", 5);
constexpr std::string_view longStringHeader("\xAC\xED\x00\x05\x7C", 5);
constexpr std::string_view javaNul = "\xC0\x80";

template <class Length>
std::optional<std::string_view> bodyAfter(std::string_view header, std::string_view name)
{
    const size_t start = header.size() + sizeof(Length);
    if (name.size() < start || !name.starts_with(header) ||
        qFromBigEndian<Length>(name.data() + header.size()) != name.size() - start)
        return std::nullopt;
    return name.substr(start);
}

std::optional<std::string_view> javaBody(std::string_view name)
{
    if (!name.starts_with(shortStringHeader.front()))
        return std::nullopt;
    const auto body = bodyAfter<quint16>(shortStringHeader, name);
    return body ? body : bodyAfter<quint64>(longStringHeader, name);
}

template <class Length>
std::string withHeader(std::string_view header, const std::string& body)
{
    std::string length(sizeof(Length), '\0');
    qToBigEndian(Length(body.size()), length.data());
    return std::string(header) + length + body;
}

/// The surrogate that Java spells with the three bytes at `at`, or NUL.
QChar surrogateAt(std::string_view bytes, size_t at)
{
    if (at + 3 > bytes.size() || bytes[at] != '\xED' || (bytes[at + 1] & 0xE0) != 0xA0 ||
        (bytes[at + 2] & 0xC0) != 0x80)
        return {};
    return char16_t(0xD000 | (bytes[at + 1] & 0x3F) << 6 | (bytes[at + 2] & 0x3F));
}

} // namespace

bool isJavaName(std::string_view name)
{
    return javaBody(name).has_value();
}

std::string_view plainName(std::string_view name, std::string& scratch)
{
    const auto body = javaBody(name);
    if (!body)
        return name;
    if (isUtf8(*body))
        return *body;
    scratch = fromJavaText(*body);
    return scratch;
}

std::string javaName(std::string_view utf8)
{
    std::string body;
    for (size_t at = 0; at < utf8.size(); ++at) {
        if (utf8[at] == '\0') {
            body += javaNul;
        } else if ((utf8[at] & 0xF8) == 0xF0 && isUtf8(utf8.substr(at, 4))) {
            for (const QChar half : toText(utf8.substr(at, 4)))
                body += {'\xED', char(0x80 | (half.unicode() >> 6 & 0x3F)), char(0x80 | (half.unicode() & 0x3F))};
            at += 3;
        } else {
            body += utf8[at];
        }
    }
    return body.size() <= UINT16_MAX ? withHeader<quint16>(shortStringHeader, body)
                                     : withHeader<quint64>(longStringHeader, body);
}

std::string fromJavaText(std::string_view bytes)
{
    if (isUtf8(bytes))
        return std::string(bytes);
    std::string utf8;
    for (size_t at = 0; at < bytes.size(); ++at) {
        if (bytes.substr(at).starts_with(javaNul)) {
            utf8 += '\0';
            at += 1;
        } else if (surrogateAt(bytes, at).isHighSurrogate() && surrogateAt(bytes, at + 3).isLowSurrogate()) {
            utf8 += (QString(surrogateAt(bytes, at)) + surrogateAt(bytes, at + 3)).toStdString();
            at += 5;
        } else {
            utf8 += bytes[at];
        }
    }
    return utf8;
}

} // namespace models
