#include "models/values/decoders/decoder.h"

#include <zstd.h>

namespace models::decoders {

std::optional<Value> zstd(std::string_view bytes)
{
    if (!bytes.starts_with("\x28\xB5\x2F\xFD"))
        return std::nullopt;
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context)
        throw std::bad_alloc();
    return decompress(bytes, [&](std::string_view in, std::span<char> out) {
        ZSTD_inBuffer source{in.data(), in.size(), 0};
        ZSTD_outBuffer target{out.data(), out.size(), 0};
        const size_t status = ZSTD_decompressStream(context.get(), &target, &source);
        if (ZSTD_isError(status) != 0)
            reject(toText(ZSTD_getErrorName(status)));
        return Inflated{source.pos, target.pos, status == 0};
    });
}

} // namespace models::decoders
