#include "models/findings/marks_store.h"

#include "models/actions/quantities.h"
#include "models/profiles/settings.h"

namespace models {

namespace {

redis::Result<int64_t> parseMarkBytes(const QString& text)
{
    const redis::Result<uint64_t> size = parseSize(text);
    return size ? redis::Result<int64_t>(int64_t(*size)) : size.failure();
}

redis::Result<int64_t> parseMarkSeconds(const QString& text)
{
    const redis::Result<std::chrono::seconds> time = parseDuration(text);
    return time ? redis::Result<int64_t>(time->count()) : time.failure();
}

redis::Result<int64_t> parseMarkPercent(const QString& text)
{
    const int64_t percent = QString(text).remove(u'%').toLongLong();
    if (percent < 1 || percent > 100)
        return redis::Failure(redis::Cause::BadInput, Tr::tr("Give a whole number from 1 to 100."));
    return percent;
}

template <auto Member>
MarkField markField(const char* name, const QString& caption, MarkField::Unit unit, bool isAboutServer = false)
{
    using Number = std::remove_cvref_t<decltype(Marks().*Member)>;
    const auto get = [](const Marks& marks) {
        if constexpr (std::is_integral_v<Number>)
            return int64_t(marks.*Member);
        else
            return int64_t((marks.*Member).count());
    };
    return {name,          caption, unit,
            isAboutServer, get,     [](Marks& marks, int64_t number) { marks.*Member = Number(number); }};
}

} // namespace

const std::vector<MarkField>& markFields()
{
    constexpr MarkField::Unit size{parseMarkBytes, [](int64_t bytes) { return typedSize(uint64_t(bytes)); }};
    constexpr MarkField::Unit time{parseMarkSeconds, [](int64_t n) { return typedDuration(std::chrono::seconds(n)); }};
    constexpr MarkField::Unit count{parseCount, [](int64_t number) { return QString::number(number); }};
    constexpr MarkField::Unit percent{parseMarkPercent, [](int64_t number) { return u"%1%"_s.arg(number); }};
    static const std::vector<MarkField> fields{
        markField<&Marks::bigKeyBytes>("big_key_bytes", Tr::tr("A key is big over"), size),
        markField<&Marks::idleFor>("idle_seconds", Tr::tr("A key is idle after"), time),
        markField<&Marks::rankingMembers>("ranking_members", Tr::tr("Most members in a ranking"), count),
        markField<&Marks::countingSetMembers>("counting_set_members", Tr::tr("Most members in a counting set"), count),
        markField<&Marks::nullLifetime>("null_seconds", Tr::tr("Longest life of __NULL__"), time),
        markField<&Marks::pendingFor>("pending_seconds", Tr::tr("A pending stream entry is old after"), time),
        markField<&Marks::waveKeys>("wave_keys", Tr::tr("Keys that make an expiry wave"), count),
        markField<&Marks::memoryPercent>("memory_percent", Tr::tr("Memory is tight from"), percent, true),
        markField<&Marks::clientsPercent>("clients_percent", Tr::tr("Connections are tight from"), percent, true),
        markField<&Marks::hitPercent>("hit_percent", Tr::tr("The hit rate is low under"), percent, true),
        markField<&Marks::hotKeyPercent>("hot_key_percent", Tr::tr("A hot key's share of the traffic"), percent, true),
        markField<&Marks::slowCommand>("slow_milliseconds", Tr::tr("A command is slow from (ms)"), count, true)};
    return fields;
}

Marks loadMarks(const Profile& profile)
{
    Marks marks;
    const Value saved = readSetting(databaseSetting("marks", profile.endpoint));
    for (const MarkField& field : markFields()) {
        if (const double value = saved[field.name].toDouble().value_or(0); value >= 1 && value < 1e15)
            field.set(marks, int64_t(value));
    }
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
    Value saved = Value::object({{"dismissed", dismissed}});
    for (const MarkField& field : markFields())
        saved.add(field.name, Value::integer(field.get(marks)));
    writeSetting(databaseSetting("marks", profile.endpoint), saved);
}

} // namespace models
