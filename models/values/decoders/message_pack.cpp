#include "models/values/decoders/decoder.h"

#include "models/values/tree_builder.h"

namespace models::decoders {

std::optional<Value> messagePack(std::string_view bytes)
{
    // Nearly any few bytes parse as a number, so only maps, arrays and strings count.
    const auto first = uint8_t(bytes.front());
    const bool opens = (first >= 0x80 && first <= 0xBF) || (first >= 0xD9 && first <= 0xDF);
    if (!opens || bytes.size() < 2 || isUtf8(bytes))
        return std::nullopt;
    TreeBuilder builder;
    const bool whole = nlohmann::json::sax_parse(bytes, &builder, nlohmann::json::input_format_t::msgpack);
    if (builder.pastLimit)
        refuse(builder.problem);
    if (!whole || builder.root.kind() == Value::Kind::Binary)
        return std::nullopt;
    return std::move(builder.root);
}

} // namespace models::decoders
