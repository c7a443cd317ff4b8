#include "app/habits.h"

#include "models/profiles/settings.h"
#include "redis/failure.h"

namespace app {

namespace {

constexpr std::array<std::string_view, 3> appearanceNames{"system", "light", "dark"};

views::Arrangement arrangementFrom(const models::Value& stored)
{
    views::Arrangement arrangement;
    for (const std::string& name : stored.names()) {
        for (const models::Value& number : stored[name].items())
            arrangement[toText(name)] += toText(number.scalar()).toInt();
    }
    return arrangement;
}

models::Value storedArrangement(const views::Arrangement& arrangement)
{
    models::Value stored = models::Value::object();
    for (const QString& name : arrangement.keys()) {
        models::Value numbers = models::Value::array();
        for (const int number : arrangement[name])
            numbers.append(models::Value::integer(number));
        stored.add(name.toStdString(), std::move(numbers));
    }
    return stored;
}

} // namespace

Habits Habits::read()
{
    const redis::Result<models::Value> settings = redis::attempt([] { return models::readSetting({}); });
    if (!settings)
        return {};
    const size_t index =
        std::ranges::find(appearanceNames, (*settings)["appearance"].scalar()) - appearanceNames.begin();
    const models::Value& window = (*settings)["window"];
    return {index < appearanceNames.size() ? views::Appearance(index) : views::Appearance::System,
            QByteArray::fromBase64(QByteArray::fromStdString(window["geometry"].scalar())),
            toText(window["connection"].scalar()), arrangementFrom(window["arrangement"])};
}

void Habits::write() const
{
    using models::Value;
    models::writeSetting({"appearance"}, Value::text(std::string(appearanceNames[size_t(appearance)])));
    models::writeSetting({"window"}, Value::object({{"geometry", Value::text(geometry.toBase64().toStdString())},
                                                    {"connection", Value::text(connection.toStdString())},
                                                    {"arrangement", storedArrangement(arrangement)}}));
}

} // namespace app
