#include "models/values/decoders/decoder.h"

#include "models/values/json.h"

namespace models::decoders {

std::optional<Value> json(std::string_view bytes)
{
    const std::string_view text = trimmed(bytes);
    const size_t opener = text.size() < 2 ? std::string_view::npos : std::string_view("{[\"").find(text.front());
    if (opener == std::string_view::npos)
        return std::nullopt;
    // Prose may start with a bracket too, and is not broken JSON.
    const char second = trimmed(text.substr(1)).front();
    const bool surelyJson = text.front() != '"' && (second == '"' || (text.front() == '[' && second == '{'));
    if (!surelyJson && text.back() != "}]\""[opener])
        return std::nullopt;
    auto outcome = readJson(bytes);
    if (auto* value = std::get_if<Value>(&outcome))
        return std::move(*value);
    const JsonError& error = std::get<JsonError>(outcome);
    if (error.pastLimit)
        refuse(error.cause);
    if (surelyJson)
        reject(error.cause);
    return std::nullopt;
}

} // namespace models::decoders
