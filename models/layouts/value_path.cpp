#include "models/layouts/value_path.h"

#include "models/values/decode.h"
#include "redis/text.h"

#include <QRegularExpression>

namespace models {

namespace {

bool walkPath(const Value& value, std::string_view path, const std::function<void(const Value&)>& visit)
{
    if (value.isNull())
        return false;
    if (path.empty()) {
        visit(value);
        return true;
    }
    if (value.isText()) {
        const Value inner = decode(value.scalar()).value;
        return !inner.isText() && walkPath(inner, path, visit);
    }
    if (path.starts_with("[]")) {
        for (const Value& item : value.isArray() ? value.items() : std::span<const Value>())
            walkPath(item, path.substr(2), visit);
        return value.isArray();
    }
    path.remove_prefix(path.starts_with('.') ? 1 : 0);
    const size_t end = std::min({path.find('.'), path.find("[]"), path.size()});
    return walkPath(value[path.substr(0, end)], path.substr(end), visit);
}

template <class Holds>
bool anyAlternative(std::string_view all, Holds holds)
{
    while (!all.empty()) {
        const size_t end = std::min(all.find('|'), all.size());
        if (holds(all.substr(0, end)))
            return true;
        all.remove_prefix(std::min(end + 1, all.size()));
    }
    return false;
}

} // namespace

bool visitPath(const Value& value, std::string_view path, const std::function<void(const Value&)>& visit)
{
    return anyAlternative(path, [&](std::string_view one) { return walkPath(value, one, visit); });
}

Value valueAt(const Value& value, std::string_view path)
{
    Value first;
    visitPath(value, path, [&](const Value& found) {
        if (first.isNull())
            first = found;
    });
    return first;
}

bool hasMark(const Value& value, std::string_view mark)
{
    if (mark.starts_with('/')) {
        const QRegularExpression expression(toText(mark.substr(1)));
        return std::ranges::any_of(value.names(),
                                   [&](const std::string& name) { return expression.match(toText(name)).hasMatch(); });
    }
    return anyAlternative(mark, [&](std::string_view one) {
        const size_t equals = one.find('=');
        bool holds = false;
        walkPath(value, one.substr(0, equals), [&](const Value& found) {
            holds |= equals == std::string_view::npos || found.scalar() == one.substr(equals + 1);
        });
        return holds;
    });
}

} // namespace models
