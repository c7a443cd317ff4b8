#include "models/profiles/settings.h"

#include "models/common/files.h"
#include "models/values/json.h"

#include <QFile>

namespace models {

namespace {

constexpr int settingsFormat = 1;

QString settingsPath()
{
    return configPath(u"settings.json"_s);
}

Value readSettings()
{
    return QFile::exists(settingsPath()) ? readVersionedFile(settingsPath(), settingsFormat)
                                         : Value::object({{"format", Value::integer(settingsFormat)}});
}

Value withSetting(const Value& tree, std::span<const std::string> path, const Value& value)
{
    if (path.empty())
        return value;
    Value changed = Value::object();
    for (size_t i = 0; i < tree.names().size(); ++i) {
        if (tree.names()[i] != path.front())
            changed.add(tree.names()[i], tree.items()[i]);
    }
    return changed.add(path.front(), withSetting(tree[path.front()], path.subspan(1), value));
}

} // namespace

std::vector<std::string> databaseSetting(std::string name, const redis::Endpoint& endpoint)
{
    return {std::move(name), endpoint.address().toStdString() + '/' + std::to_string(endpoint.database)};
}

Value readSetting(const std::vector<std::string>& path)
{
    const Value settings = readSettings();
    const Value* value = &settings;
    for (const std::string& name : path)
        value = &(*value)[name];
    return *value;
}

void writeSetting(const std::vector<std::string>& path, const Value& value)
{
    withFileLocked(settingsPath(), [&] {
        writeFile(settingsPath(), toJson(withSetting(readSettings(), path, value), JsonStyle::Indented) + '\n');
    });
}

} // namespace models
