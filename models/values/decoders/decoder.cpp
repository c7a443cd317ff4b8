#include "models/values/decoders/decoder.h"

#include "models/values/json.h"

namespace models::decoders {

void reject(const QString& cause)
{
    throw redis::Failure(redis::Cause::BadInput, cause);
}

void refuse(const QString& limit)
{
    throw redis::Failure(redis::Cause::Denied, limit);
}

void rejectAsCutShort()
{
    reject(Tr::tr("it ends too early"));
}

std::optional<Value> tentatively(const std::function<Value()>& read)
{
    try {
        return read();
    } catch (const redis::Failure& failure) {
        if (failure.cause != redis::Cause::BadInput)
            throw;
        return std::nullopt;
    }
}

std::string_view trimmed(std::string_view text)
{
    const QByteArrayView inside = QByteArrayView(text).trimmed();
    return {inside.data(), size_t(inside.size())};
}

Value mendedText(std::string_view utf8)
{
    return Value::text(isUtf8(utf8) ? std::string(utf8) : toText(utf8).toStdString());
}

std::string keyText(const Value& key)
{
    return key.isNull() || key.isArray() || key.isObject() ? toJson(key) : key.scalar();
}

Value decompress(std::string_view bytes, const std::function<Inflated(std::string_view in, std::span<char> out)>& step)
{
    std::string out;
    size_t size = 0;
    for (bool frameEnded = false; !frameEnded || !bytes.empty();) {
        if (size == out.size())
            out.resize(std::min(4 * (size + bytes.size()), maxValueBytes + 1));
        const Inflated done = step(bytes, std::span(out).subspan(size));
        if (done.read == 0 && done.written == 0 && !done.frameEnded)
            rejectAsCutShort();
        bytes.remove_prefix(done.read);
        size += done.written;
        frameEnded = done.frameEnded;
        if (size > maxValueBytes)
            refuse(tooManyBytes());
    }
    out.resize(size);
    return Value::binary(std::move(out));
}

} // namespace models::decoders
