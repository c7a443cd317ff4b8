#include "models/findings/marks_store.h"

#include "models/profiles/settings.h"

namespace models {

namespace {

std::vector<std::string> marksPath(const Profile& profile)
{
    return {"marks", profile.endpoint.address().toStdString() + '/' + std::to_string(profile.endpoint.database)};
}

} // namespace

Marks loadMarks(const Profile& profile)
{
    Marks marks;
    const Value saved = readSetting(marksPath(profile));
    const auto number = [&](const char* name, int64_t usual) {
        const double value = saved[name].toDouble().value_or(0);
        return value >= 1 && value < 1e15 ? int64_t(value) : usual;
    };
    marks.bigKeyBytes = uint64_t(number("big_key_bytes", int64_t(marks.bigKeyBytes)));
    marks.idleFor = std::chrono::seconds(number("idle_seconds", marks.idleFor.count()));
    marks.rankingMembers = number("ranking_members", marks.rankingMembers);
    marks.nullLifetime = std::chrono::seconds(number("null_seconds", marks.nullLifetime.count()));
    for (const Value& entry : saved["dismissed"].items())
        marks.dismissed.emplace(entry["rule"].scalar(), entry["family"].scalar());
    return marks;
}

void saveMarks(const Profile& profile, const Marks& marks)
{
    if (profile.isTemporary())
        return;
    Value dismissed = Value::array();
    for (const auto& [rule, family] : marks.dismissed)
        dismissed.append(Value::object({{"rule", Value::text(rule)}, {"family", Value::text(family)}}));
    writeSetting(marksPath(profile), Value::object({{"big_key_bytes", Value::integer(int64_t(marks.bigKeyBytes))},
                                                    {"idle_seconds", Value::integer(marks.idleFor.count())},
                                                    {"ranking_members", Value::integer(marks.rankingMembers)},
                                                    {"null_seconds", Value::integer(marks.nullLifetime.count())},
                                                    {"dismissed", dismissed}}));
}

} // namespace models
