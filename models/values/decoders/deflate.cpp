#include "models/values/decoders/decoder.h"

#define ZLIB_CONST
#include <zlib.h>

namespace models::decoders {

namespace {

Value inflateEither(std::string_view bytes)
{
    constexpr int gzipOrZlibHeader = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + gzipOrZlibHeader) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
    return decompress(bytes, [&](std::string_view in, std::span<char> out) {
        stream.next_in = reinterpret_cast<const Bytef*>(in.data());
        stream.avail_in = uInt(in.size());
        stream.next_out = reinterpret_cast<Bytef*>(out.data());
        stream.avail_out = uInt(out.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
            reject(toText(stream.msg ? stream.msg : zError(status)));
        if (status == Z_STREAM_END)
            inflateReset(&stream);
        return Inflated{in.size() - stream.avail_in, out.size() - stream.avail_out, status == Z_STREAM_END};
    });
}

} // namespace

std::optional<Value> gzip(std::string_view bytes)
{
    return bytes.starts_with("\x1F\x8B\x08") ? std::optional(inflateEither(bytes)) : std::nullopt;
}

std::optional<Value> zlib(std::string_view bytes)
{
    // One of the four headers is the text "x^".
    const bool opens = bytes.size() > 2 && bytes[0] == 'x' &&
                       std::string_view("\x01\x5E\x9C\xDA").find(bytes[1]) != std::string_view::npos;
    return opens && !isUtf8(bytes) ? std::optional(inflateEither(bytes)) : std::nullopt;
}

} // namespace models::decoders
