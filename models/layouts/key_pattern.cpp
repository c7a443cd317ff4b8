#include "models/layouts/key_pattern.h"

#include <QRegularExpression>

namespace models {

KeyPattern::KeyPattern(std::string text) : m_text(std::move(text))
{
    static const QRegularExpression placeholder(uR"(\{[a-z_]+\})"_s);
    static const std::map<std::string, Kind> kinds{
        {"{n}", Kind::Digits},      {"{year}", Kind::Digits},   {"{hash}", Kind::Part},
        {"{date}", Kind::Part},     {"{part}", Kind::Part},     {"{time}", Kind::Part},
        {"{digest}", Kind::Digest}, {"{version}", Kind::Label}, {"{tool}", Kind::Label}};
    const QString whole = toText(m_text);
    for (const QString& literal : whole.split(placeholder))
        m_literals.push_back(literal.toStdString());
    for (const QRegularExpressionMatch& found : placeholder.globalMatch(whole)) {
        const std::string braced = found.captured().toStdString();
        m_placeholders.push_back({braced, kinds.contains(braced) ? kinds.at(braced) : Kind::Any});
    }

    if (m_text.empty())
        throw redis::Failure(redis::Cause::BadInput, Tr::tr("The pattern is empty."));
    if (m_placeholders.size() > maxPlaceholders)
        throw redis::Failure(redis::Cause::BadInput,
                             Tr::tr("A pattern can have at most %1 placeholders.").arg(maxPlaceholders));
    for (size_t i = 1; i < m_placeholders.size(); ++i) {
        if (m_literals[i].empty())
            throw redis::Failure(redis::Cause::BadInput, Tr::tr("Two placeholders need something between them."));
    }
}

std::optional<size_t> KeyPattern::position(std::string_view placeholder) const
{
    const auto found = std::ranges::find(m_placeholders, placeholder, &Placeholder::braced);
    return found == m_placeholders.end() ? std::nullopt : std::optional<size_t>(found - m_placeholders.begin());
}

bool KeyPattern::match(std::string_view name, Captures& captures) const
{
    if (!name.starts_with(head()) || !name.ends_with(m_literals.back()))
        return false;
    return m_placeholders.empty() ? name.size() == head().size() : matchFrom(0, name.substr(head().size()), captures);
}

bool KeyPattern::matchFrom(size_t position, std::string_view rest, Captures& captures) const
{
    const Kind kind = m_placeholders[position].kind;
    const std::string& next = m_literals[position + 1];
    const auto takes = [&](size_t length) {
        const std::string_view value = captures[position] = rest.substr(0, length);
        if (kind == Kind::Digits)
            return std::ranges::all_of(value, [](char byte) { return byte >= '0' && byte <= '9'; });
        if (kind == Kind::Digest)
            return value.size() >= 32 && value.find_first_not_of("0123456789abcdef") == std::string_view::npos;
        return kind != Kind::Part || value.find(':') == std::string_view::npos;
    };
    if (position + 1 == m_placeholders.size())
        return rest.size() > next.size() && takes(rest.size() - next.size());

    // Bounded, so that a name made of colons cannot make the search explode.
    int triesLeft = 12;
    for (size_t end = rest.find(next, 1); end != std::string_view::npos && triesLeft-- > 0 && takes(end);
         end = rest.find(next, end + 1)) {
        if (matchFrom(position + 1, rest.substr(end + next.size()), captures))
            return true;
    }
    return false;
}

std::string KeyPattern::fill(const Captures& values) const
{
    std::string name = head();
    for (size_t i = 0; i < m_placeholders.size(); ++i)
        name.append(values[i]).append(m_literals[i + 1]);
    return name;
}

KeyPattern::Named KeyPattern::named(const Captures& captures) const
{
    Named values;
    for (size_t i = 0; i < m_placeholders.size(); ++i)
        values.emplace(m_placeholders[i].braced, captures[i]);
    return values;
}

std::optional<std::string> KeyPattern::fillNamed(const Named& values) const
{
    Captures captures;
    for (size_t i = 0; i < m_placeholders.size(); ++i) {
        const auto value = values.find(m_placeholders[i].braced);
        if (value == values.end())
            return std::nullopt;
        captures[i] = value->second;
    }
    return fill(captures);
}

KeyPattern::Captures KeyPattern::labelsOnly(Captures captures) const
{
    for (size_t i = 0; i < m_placeholders.size(); ++i) {
        if (!isLabel(i) || captures[i].empty())
            captures[i] = m_placeholders[i].braced;
    }
    return captures;
}

} // namespace models
