#include "models/values/decode.h"

#include "models/values/decoders/decoder.h"
#include "models/values/json.h"

namespace models {

namespace decoders {

struct Decoder {
    QStringView name;
    std::optional<Value> (*read)(std::string_view bytes);
};

// It declares the function as well, so that a decoder needs no header.
#define DECODER(name, function)                                                                                        \
    Decoder                                                                                                            \
    {                                                                                                                  \
        name, [](std::string_view bytes) {                                                                             \
            std::optional<Value> function(std::string_view);                                                           \
            return function(bytes);                                                                                    \
        }                                                                                                              \
    }

/// In the order in which they are tried: those with no signature come last.
constexpr std::array table{
    DECODER(u"JSON", json),
    DECODER(u"Java", java),
    DECODER(u"pickle", pickle),
    DECODER(u"gzip", gzip),
    DECODER(u"zlib", zlib),
    DECODER(u"zstd", zstd),
    DECODER(u"LZ4", lz4),
    DECODER(u"SAAC", saac),
    DECODER(u"newest checkpoint", newestCheckpoint),
    DECODER(u"Base64", base64),
    DECODER(u"Python repr", pythonRepr),
    DECODER(u"MessagePack", messagePack),
};

#undef DECODER

} // namespace decoders

namespace {

/// Takes one layer off `bytes`, which may be a view into `decoded`.
bool peelLayer(std::string_view bytes, Decoded& decoded)
{
    if (bytes.empty())
        return false;
    for (const decoders::Decoder& decoder : decoders::table) {
        try {
            std::optional<Value> value = decoder.read(bytes);
            if (!value)
                continue;
            if (decoded.chain.size() == maxValueLayers)
                decoders::refuse(Tr::tr("more than %1 layers of encoding").arg(maxValueLayers));
            decoded.value = std::move(*value);
            decoded.chain += QString::fromRawData(decoder.name.data(), decoder.name.size());
            decoded.problem.clear();
            if (decoder.name == u"JSON" && decoders::unwrapJackson(decoded.value))
                decoded.chain += u"Jackson"_s;
            return true;
        } catch (const redis::Failure& failure) {
            if (decoded.problem.isEmpty())
                decoded.problem = Tr::tr("It looks like %1 but cannot be read: %2.").arg(decoder.name, failure.message);
        }
    }
    return false;
}

} // namespace

Decoded decode(std::string_view bytes)
{
    Decoded decoded;
    while (peelLayer(bytes, decoded)) {
        if (!decoded.value.isText() && decoded.value.kind() != Value::Kind::Binary)
            return decoded;
        bytes = decoded.value.scalar();
    }
    if (!decoded.value.isText())
        decoded.value = Value::bytes(std::string(bytes));
    return decoded;
}

QString displayText(const Value& value)
{
    if (value.isArray() || value.isObject())
        return toText(toJson(value));
    return value.kind() == Value::Kind::Binary ? escaped(value.scalar()) : toText(value.scalar());
}

} // namespace models
