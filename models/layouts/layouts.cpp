#include "models/layouts/layouts.h"

#include "models/common/files.h"
#include "models/layouts/layout_file.h"

#include <QDir>

namespace models {

namespace {

QFileInfoList layoutFilesIn(const QString& folder)
{
    return QDir(folder).entryInfoList({u"*.json"_s}, QDir::Files, QDir::Name);
}

} // namespace

Layouts::Layouts(std::vector<LayoutPtr> layouts, std::vector<redis::Failure> problems)
    : m_layouts(std::move(layouts)), m_problems(std::move(problems))
{
    for (const LayoutPtr& layout : m_layouts) {
        for (const KeyRule& rule : layout->rules) {
            const std::string& head = rule.pattern.head();
            if (!rule.needsProof && !layout->isRecognised)
                (head.empty() ? m_headless : m_byFirstByte[uint8_t(head.front())]).push_back(&rule);
        }
    }
}

LayoutsPtr Layouts::builtIn()
{
    static const LayoutsPtr shipped = [] {
        std::vector<LayoutPtr> layouts;
        for (const QFileInfo& file : layoutFilesIn(u":/layouts"_s))
            layouts.push_back(readLayout(file.filePath()));
        // Where an id names sessions of several layouts, the first opens.
        std::stable_partition(layouts.begin(), layouts.end(),
                              [](const LayoutPtr& layout) { return layout->name == "core"; });
        return std::make_shared<const Layouts>(std::move(layouts));
    }();
    return shipped;
}

QString Layouts::userFolder()
{
    return configPath(u"layouts"_s);
}

LayoutsPtr Layouts::load(const QString& folder)
{
    std::vector<LayoutPtr> layouts;
    std::vector<redis::Failure> problems;
    const auto isNew = [&](const LayoutPtr& layout) {
        return std::ranges::none_of(layouts, [&](const LayoutPtr& other) { return other->name == layout->name; });
    };
    for (const QFileInfo& file : layoutFilesIn(folder)) {
        const redis::Result<LayoutPtr> layout = redis::attempt([&] { return readLayout(file.filePath()); });
        if (!layout)
            problems.push_back(layout.failure());
        else if (isNew(*layout))
            layouts.push_back(*layout);
        else
            problems.emplace_back(redis::Cause::BadInput,
                                  Tr::tr("%1 cannot be used. Another file has the name \"%2\".")
                                      .arg(QDir::toNativeSeparators(file.filePath()), toText((*layout)->name)));
    }
    std::ranges::copy_if(builtIn()->all(), std::back_inserter(layouts), isNew);
    return std::make_shared<const Layouts>(std::move(layouts), std::move(problems));
}

std::optional<KeyMatch> Layouts::match(std::string_view name, redis::Term type) const
{
    KeyMatch found;
    const auto tryRules = [&](const std::vector<const KeyRule*>& rules, std::string_view environment,
                              std::string_view rest) {
        for (const KeyRule* rule : rules) {
            if ((rule->type == type || !type.isKnown()) && (environment.empty() || rule->layout->hasEnvironments) &&
                rule->pattern.match(rest, found.captures)) {
                found.rule = rule;
                found.environment = environment;
                return true;
            }
        }
        return false;
    };
    const auto fits = [&](std::string_view environment, std::string_view rest) {
        return tryRules(m_byFirstByte[uint8_t(rest.front())], environment, rest);
    };
    return tryRules(m_headless, {}, name) || anyEnvironment(name, fits) ? std::optional(found) : std::nullopt;
}

} // namespace models
