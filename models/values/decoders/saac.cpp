#include "models/values/decoders/decoder.h"

namespace models::decoders {

/// Spring AI Alibaba's checkpoints: this mark, then a gzipped Java stream.
std::optional<Value> saac(std::string_view bytes)
{
    constexpr std::string_view mark = "SAAC\x01";
    if (!bytes.starts_with(mark))
        return std::nullopt;
    return Value::binary(std::string(bytes.substr(mark.size())));
}

} // namespace models::decoders
