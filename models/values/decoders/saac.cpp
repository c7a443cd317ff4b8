#include "models/values/decoders/byte_reader.h"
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

/// What that stream holds: a count, then checkpoints from the newest, each with its id, two nodes and a state in JSON.
std::optional<Value> newestCheckpoint(std::string_view bytes)
{
    // There is no signature, but the count is small and the first id is a UUID.
    constexpr std::string_view uuidLength("\0\x24", 2);
    if (bytes.size() < 6 || bytes[0] != 0 || bytes.substr(4, 2) != uuidLength)
        return std::nullopt;
    const redis::Result<std::string_view> state = redis::attempt([bytes] {
        ByteReader in(bytes.substr(4));
        in.take(in.bigEndian<quint16>());
        for (int node = 0; node < 2; ++node) {
            if (in.byte() != 0)
                in.take(in.bigEndian<quint16>());
        }
        return in.take(in.bigEndian<quint32>());
    });
    return state && state->starts_with('{') ? std::optional(Value::bytes(std::string(*state))) : std::nullopt;
}

} // namespace models::decoders
