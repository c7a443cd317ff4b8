#include "models/values/decoders/decoder.h"

#include <lz4frame.h>

namespace models::decoders {

std::optional<Value> lz4(std::string_view bytes)
{
    if (!bytes.starts_with("\x04\x22\x4D\x18"))
        return std::nullopt;
    LZ4F_dctx* context = nullptr;
    if (LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) != 0)
        throw std::bad_alloc();
    const std::unique_ptr<LZ4F_dctx, decltype(&LZ4F_freeDecompressionContext)> owner(context,
                                                                                     LZ4F_freeDecompressionContext);
    return decompress(bytes, [&](std::string_view in, std::span<char> out) {
        size_t read = in.size();
        size_t written = out.size();
        const size_t status = LZ4F_decompress(context, out.data(), &written, in.data(), &read, nullptr);
        if (LZ4F_isError(status) != 0)
            reject(toText(LZ4F_getErrorName(status)));
        return Inflated{read, written, status == 0};
    });
}

} // namespace models::decoders
