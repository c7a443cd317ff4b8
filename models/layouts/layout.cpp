#include "models/layouts/layout.h"

namespace models {

std::string spelled(std::string_view id, Spelling spelling)
{
    if (spelling == Spelling::Plain)
        return std::string(id);
    QByteArray bytes(id.data(), qsizetype(id.size()));
    if (spelling == Spelling::EscapedColons)
        return bytes.replace(":", "\\:").toStdString();
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).toStdString();
}

std::string unspelled(std::string_view written, Spelling spelling)
{
    if (spelling == Spelling::Plain)
        return std::string(written);
    QByteArray bytes(written.data(), qsizetype(written.size()));
    if (spelling == Spelling::EscapedColons)
        return bytes.replace("\\:", ":").toStdString();
    return QByteArray::fromBase64(bytes, QByteArray::Base64UrlEncoding).toStdString();
}

std::optional<std::string_view> KeyMatch::session() const
{
    return rule->sessionPosition ? std::optional(captures[*rule->sessionPosition]) : std::nullopt;
}

std::string KeyMatch::sessionId() const
{
    return unspelled(session().value_or(""), rule->spelling);
}

std::string KeyMatch::userId() const
{
    const std::optional<size_t> position = rule->pattern.position("{user}");
    return position ? unspelled(captures[*position], rule->spelling) : std::string();
}

bool KeyMatch::isAmbiguous() const
{
    return rule->isNameAmbiguous && session().value_or("").find(':') != std::string_view::npos;
}

std::string KeyRule::keyFor(std::string_view environment, std::string_view id) const
{
    return std::string(environment) + (environment.empty() ? "" : ":") + pattern.fill({spelled(id, spelling)});
}

std::optional<KeyMatch> KeyRule::match(std::string_view name) const
{
    KeyMatch found{this};
    const auto fits = [&](std::string_view environment, std::string_view rest) {
        found.environment = environment;
        return pattern.match(rest, found.captures);
    };
    return (layout->hasEnvironments ? anyEnvironment(name, fits) : fits({}, name)) ? std::optional(found)
                                                                                   : std::nullopt;
}

std::optional<KeyMatch> Layout::match(std::string_view keyName, redis::Term type) const
{
    for (const KeyRule& rule : rules) {
        if (const auto found = rule.type == type || !type.isKnown() ? rule.match(keyName) : std::nullopt)
            return found;
    }
    return std::nullopt;
}

} // namespace models
