#include "models/layouts/layouts.h"

#include <QDir>

namespace models {

Layouts::Layouts(std::vector<std::unique_ptr<Layout>> layouts) : m_layouts(std::move(layouts))
{
    for (const std::unique_ptr<Layout>& layout : m_layouts) {
        for (const KeyRule& rule : layout->rules) {
            const std::string& head = rule.pattern.head();
            (head.empty() ? m_headless : m_byFirstByte[uint8_t(head.front())]).push_back(&rule);
        }
    }
}

LayoutsPtr Layouts::builtIn()
{
    static const LayoutsPtr shipped = [] {
        std::vector<std::unique_ptr<Layout>> layouts;
        for (const QFileInfo& file : QDir(u":/layouts"_s).entryInfoList(QDir::Files, QDir::Name))
            layouts.push_back(readLayout(file.filePath()));
        return std::make_shared<const Layouts>(std::move(layouts));
    }();
    return shipped;
}

std::optional<KeyMatch> Layouts::match(std::string_view name, redis::Term type) const
{
    constexpr int maxEnvironmentParts = 3;
    KeyMatch found;
    const auto tryRules = [&](const std::vector<const KeyRule*>& rules, size_t start) {
        for (const KeyRule* rule : rules) {
            if ((rule->type == type || !type.isKnown()) && (start == 0 || rule->layout->hasEnvironments) &&
                rule->pattern.match(name.substr(start), found.captures)) {
                found.rule = rule;
                found.environment = name.substr(0, start == 0 ? 0 : start - 1);
                return true;
            }
        }
        return false;
    };

    if (tryRules(m_headless, 0))
        return found;
    size_t start = 0;
    for (int parts = 0; parts <= maxEnvironmentParts && start < name.size(); ++parts) {
        if (tryRules(m_byFirstByte[uint8_t(name[start])], start))
            return found;
        // An environment has a name: a lone leading colon is not one.
        start = std::min(name.find(':', start + 1), name.size()) + 1;
    }
    return std::nullopt;
}

} // namespace models
