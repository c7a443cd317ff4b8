#include "models/keys/value_page.h"

#include <bit>

namespace models {

namespace {

constexpr uint64_t hexLineBytes = 16;
constexpr uint64_t searchedAtOnce = 1 << 20;

/// The first place from `at` on that is not inside a UTF-8 character.
size_t characterStart(std::string_view bytes, size_t at)
{
    const size_t furthest = std::min(at + 3, bytes.size());
    for (at = std::min(at, bytes.size()); at < furthest && (uint8_t(bytes[at]) & 0xC0) == 0x80;)
        ++at;
    return at;
}

/// Masks the middle of `around`. A secret may lie across either end of it, so all three parts are masked as one, and
/// what the outer two come to by themselves is taken off again.
std::string maskedMiddle(const Masking& masking, std::string_view around, size_t from, size_t to)
{
    const auto masked = [&](std::string_view bytes) {
        // The space keeps a JSON text from being parsed and written anew, which would move its parts.
        return masking.tree(Value::bytes(' ' + std::string(bytes))).scalar().substr(1);
    };
    std::string whole = masked(around);
    if (whole == around)
        return whole.substr(from, to - from);
    const std::string before = masked(around.substr(0, from));
    const std::string after = masked(around.substr(to));
    whole.erase(whole.begin(), std::ranges::mismatch(whole, before).in1);
    whole.erase(std::mismatch(whole.rbegin(), whole.rend(), after.rbegin(), after.rend()).first.base(), whole.end());
    return whole;
}

int hexOffsetDigits(uint64_t total)
{
    return total > 0xFF'FFFF ? 8 : total > 0xFFFF ? 6 : 4;
}

QString hexLines(std::string_view bytes, uint64_t offset, uint64_t total)
{
    QStringList lines;
    for (size_t at = 0; at < bytes.size(); at += hexLineBytes) {
        const std::string_view part = bytes.substr(at, hexLineBytes);
        QByteArray letters(part.data(), qsizetype(part.size()));
        const QByteArray digits = letters.toHex(' ').leftJustified(hexLineBytes * 3 - 1);
        std::ranges::replace_if(
            letters, [](char byte) { return byte < ' ' || byte > '~'; }, '.');
        lines += QString::fromLatin1(
            QByteArray::number(qulonglong(offset) + at, 16).rightJustified(hexOffsetDigits(total), '0') + "  " +
            digits + "  " + letters);
    }
    return lines.join(u'\n');
}

qsizetype placeInHex(uint64_t byte, uint64_t total)
{
    const int indent = hexOffsetDigits(total) + 2;
    const size_t position = byte / hexLineBytes * (indent + hexLineBytes * 4 + 2) + indent + byte % hexLineBytes * 3;
    return qsizetype(position);
}

/// A text box makes one line break of CR LF, so a page does too, and places in it stay true.
QString pageText(std::string_view bytes, bool isText)
{
    return isText ? toText(bytes).replace(u"\r\n"_s, u"\n"_s) : escaped(bytes);
}

std::string inLowerCase(const std::string& bytes)
{
    return QByteArray::fromStdString(bytes).toLower().toStdString();
}

} // namespace

uint64_t pageBytes(const Presentation& value, ValueView view)
{
    switch (view) {
    case ValueView::Text:
        return value.isText ? 16 << 10 : 4 << 10;
    case ValueView::Decoded:
        return 16 << 10;
    case ValueView::Hex:
        return 4 << 10;
    case ValueView::Bits:
        return 256;
    default:
        return 0;
    }
}

ValuePage ValuePager::page(ValueView view, uint64_t offset) const
{
    constexpr uint64_t margin = 8 << 10; // longer than a private key
    const ByteSource& source = value.sourceOf(view);
    const uint64_t size = pageBytes(value, view);
    ValuePage read{.view = view, .total = source.size};
    if (view == ValueView::Vector)
        read.text = toText(value.embedding->text());
    if (size == 0)
        return read;
    read.offset = offset < source.size ? offset : (std::max<uint64_t>(source.size, 1) - 1) / size * size;
    read.end = std::min(read.offset + size, source.size);
    read.isMasked = value.isMasked;
    read.isWithheld = value.isMasked && !source.isSafe;
    if (read.isWithheld)
        return read;

    const uint64_t start = read.offset - std::min(read.offset, margin);
    const std::string around = source.read(connection, key, start, read.end - start + margin);
    const bool isWords = view == ValueView::Text || view == ValueView::Decoded;
    const auto edge = [&](uint64_t at) {
        return isWords && at > 0 ? characterStart(around, at - start) : std::min<size_t>(at - start, around.size());
    };
    const std::string stored = around.substr(edge(read.offset), edge(read.end) - edge(read.offset));
    const std::string shown = source.isSafe || !key.masking.tree
                                  ? stored
                                  : maskedMiddle(key.masking, around, edge(read.offset), edge(read.end));
    read.isMasked |= shown != stored;
    if (isWords)
        read.text = pageText(shown, view == ValueView::Text ? value.isText && isUtf8(stored) : isUtf8(stored));
    else if (shown != stored)
        read.isWithheld = true;
    else if (view == ValueView::Hex)
        read.text = hexLines(stored, read.offset, source.size);
    else
        read.bits = stored;
    return read;
}

std::optional<ValuePage> ValuePager::find(ValueView view, const std::string& needle, uint64_t from,
                                          const std::function<void(uint64_t)>& reached) const
{
    const ByteSource& source = value.sourceOf(view);
    const std::string wanted = inLowerCase(needle);
    std::optional<uint64_t> hit;
    for (; !hit && from < source.size; from += searchedAtOnce) {
        redis::throwIfStopped(connection.stop());
        if (reached)
            reached(from);
        const size_t at =
            inLowerCase(source.read(connection, key, from, searchedAtOnce + wanted.size() - 1)).find(wanted);
        if (at != std::string::npos)
            hit = from + at;
    }
    if (!hit)
        return std::nullopt;

    const uint64_t size = pageBytes(value, view);
    const bool fitsItsPage = *hit % size + needle.size() <= size;
    ValuePage found = page(view, fitsItsPage ? *hit / size * size : *hit / hexLineBytes * hexLineBytes);
    found.hit = hit;
    if (view == ValueView::Hex) {
        found.hitStart = placeInHex(*hit - found.offset, found.total);
        found.hitLength = placeInHex(*hit - found.offset + needle.size() - 1, found.total) + 2 - found.hitStart;
        return found;
    }
    // Masking and escapes move places, so this takes the occurrence of the same number.
    const QString words = pageText(needle, isUtf8(needle) && found.text.contains(toText(needle), Qt::CaseInsensitive));
    const std::string before =
        inLowerCase(source.read(connection, key, found.offset, *hit - found.offset + wanted.size() - 1));
    qsizetype place = found.text.indexOf(words, 0, Qt::CaseInsensitive);
    for (size_t at = before.find(wanted); at != std::string::npos && place >= 0; at = before.find(wanted, at + 1))
        place = found.text.indexOf(words, place + 1, Qt::CaseInsensitive);
    found.hitStart = std::max<qsizetype>(place, 0);
    found.hitLength = place < 0 ? 0 : words.size();
    return found;
}

std::optional<ValuePage> ValuePager::findBit(uint64_t from, const std::function<void(uint64_t)>& reached) const
{
    for (uint64_t offset = from / 8; offset < value.stored.size; offset += searchedAtOnce) {
        redis::throwIfStopped(connection.stop());
        if (reached)
            reached(offset);
        std::string bytes = value.stored.read(connection, key, offset, searchedAtOnce);
        if (offset == from / 8 && !bytes.empty())
            bytes[0] = char(uint8_t(bytes[0]) & (0xFF >> from % 8));
        if (const size_t at = bytes.find_first_not_of('\0'); at != std::string::npos) {
            const uint64_t size = pageBytes(value, ValueView::Bits);
            ValuePage found = page(ValueView::Bits, (offset + at) / size * size);
            found.hit = (offset + at) * 8 + std::countl_zero(uint8_t(bytes[at]));
            return found;
        }
    }
    return std::nullopt;
}

int64_t ValuePager::countBits() const
{
    constexpr uint64_t countedAtOnce = 4 << 20; // about a millisecond of the server's
    int64_t count = 0;
    for (uint64_t offset = 0; offset < value.stored.size; offset += countedAtOnce)
        count += key.call(connection, "BITCOUNT", offset, offset + countedAtOnce - 1).integer;
    return count;
}

} // namespace models
