#include "models/values/decode.h"

#include "models/values/decoders/decoder.h"
#include "models/values/json.h"

namespace models {

namespace {

struct Decoder {
    QStringView name;
    std::optional<Value> (*read)(std::string_view bytes);
};

/// In the order in which they are tried: those with no signature come last.
constexpr std::array decoderTable{
    Decoder{u"JSON", decoders::json},
    Decoder{u"Java", decoders::java},
    Decoder{u"pickle", decoders::pickle},
    Decoder{u"gzip", decoders::gzip},
    Decoder{u"zlib", decoders::zlib},
    Decoder{u"zstd", decoders::zstd},
    Decoder{u"LZ4", decoders::lz4},
    Decoder{u"SAAC", decoders::saac},
    Decoder{u"newest checkpoint", decoders::newestCheckpoint},
    Decoder{u"Base64", decoders::base64},
    Decoder{u"Python repr", decoders::pythonRepr},
    Decoder{u"MessagePack", decoders::messagePack},
};

/// Takes one layer off `bytes`, which may be a view into `decoded`.
bool peelLayer(std::string_view bytes, Decoded& decoded)
{
    if (bytes.empty())
        return false;
    for (const Decoder& decoder : decoderTable) {
        try {
            std::optional<Value> value = decoder.read(bytes);
            if (!value)
                continue;
            if (decoded.chain.size() == maxValueLayers)
                decoders::refuse(Tr::tr("more than %1 layers of encoding").arg(maxValueLayers));
            decoded.value = std::move(*value);
            decoded.chain += QString::fromRawData(decoder.name.data(), decoder.name.size());
            decoded.problem.clear();
            if (decoder.read == decoders::json && decoders::unwrapJackson(decoded.value))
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
