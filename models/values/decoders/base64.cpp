#include "models/values/decoders/decoder.h"

namespace models::decoders {

std::optional<Value> base64(std::string_view bytes)
{
    // Many words and ids are valid Base64, so it counts only around the signature of Java, gzip or SAAC.
    if (!bytes.starts_with("rO0AB") && !bytes.starts_with("H4sI") && !bytes.starts_with("U0FBQw"))
        return std::nullopt;
    const auto result = QByteArray::fromBase64Encoding(QByteArrayView(trimmed(bytes)).toByteArray(),
                                                       QByteArray::AbortOnBase64DecodingErrors);
    return result ? std::optional(Value::binary(result.decoded.toStdString())) : std::nullopt;
}

} // namespace models::decoders
