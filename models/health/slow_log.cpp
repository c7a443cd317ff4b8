#include "models/health/slow_log.h"

#include "models/common/format.h"
#include "models/health/command_words.h"
#include "models/health/key_cuts.h"
#include "models/health/nodes.h"

#include <QLocale>

namespace models {

namespace {

constexpr uint64_t slightBytes = 64 << 10;

/// The log cuts a command to 32 words and each word to 128 bytes, and says how much it left out.
bool areSmallArguments(const redis::Command& words)
{
    constexpr size_t mostWords = 32;
    uint64_t bytes = 0;
    for (const std::string& word : words) {
        if (word.ends_with(" more bytes)"))
            bytes += std::strtoul(word.c_str() + (word.rfind('(') + 1), nullptr, 10);
    }
    return words.size() < mostWords && bytes < slightBytes;
}

std::vector<SlowGroup> groupSlowEntries(const std::vector<SlowEntry>& entries)
{
    std::vector<SlowGroup> groups;
    std::map<std::pair<std::string, std::optional<std::string>>, size_t> indexes;
    for (const SlowEntry& entry : entries) {
        const auto pattern = entry.place ? std::optional(entry.place->family.name) : std::nullopt;
        const size_t index = indexes.emplace(std::pair(entry.command, pattern), groups.size()).first->second;
        if (index == groups.size())
            groups.push_back({entry.command});
        SlowGroup& group = groups[index];
        if (entry.place && (!group.family || entry.place->isCounted))
            group.family = entry.place->family;
        group.entries.push_back(entry);
        group.longest = std::max(group.longest, entry.took);
        group.total += entry.took;
    }
    std::ranges::stable_sort(groups, std::greater(), &SlowGroup::total);
    return groups;
}

/// How far the server's clock is behind this machine's, if that is more than the reply's own delay.
int64_t clockLag(const redis::Reply& time)
{
    const int64_t seconds = QByteArray::fromStdString(time[0].string).toLongLong();
    const int64_t lag = seconds > 0 && seconds < INT64_C(1) << 40 ? redis::now() / 1000 - seconds : 0;
    return std::abs(lag) > 5 ? lag * 1000 : 0;
}

} // namespace

bool isInspecting(const std::string& command)
{
    return std::ranges::any_of(std::array{"INFO", "SLOWLOG ", "CLIENT ", "CONFIG GET", "MEMORY ", "OBJECT ", "HOTKEYS ",
                                          "PING", "DBSIZE", "CLUSTER ", "COMMAND", "HELLO", "AUTH", "SELECT",
                                          "READONLY"},
                               [&](const char* start) { return command.starts_with(start); });
}

QString latencyText(std::chrono::microseconds time)
{
    const double ms = double(time.count()) / 1000;
    return ms >= 1000 ? Tr::tr("%1 s").arg(QLocale().toString(ms / 1000, 'f', 1))
                      : Tr::tr("%1 ms").arg(QLocale().toString(ms, 'f',
                                                               ms >= 10  ? 0
                                                               : ms >= 1 ? 1
                                                                         : 2));
}

bool SlowEntry::isPause(std::chrono::microseconds slow) const
{
    const CommandEffort effort = effortOf(command);
    const uint64_t bytes = place ? place->bytes : 0;
    return !isMended && took > slow && took < 10 * slow && hasSmallArguments && bytes < slightBytes &&
           (effort == CommandEffort::Fixed || (effort == CommandEffort::ByItsKey && bytes > 0));
}

QString SlowGroup::title() const
{
    return family
               ? Tr::tr("%1 on %2", "a command on a family of keys").arg(escaped(command), format::name(family->name))
               : escaped(command);
}

QString SlowGroup::summary() const
{
    return format::counted(std::ssize(entries), Tr::tr("%1 call took %2, at %3"),
                           Tr::tr("%1 calls took up to %2, the last at %3"))
        .arg(latencyText(longest), format::dateTime(entries.front().at));
}

void SlowLog::noteCuts(const KeyCuts& cuts)
{
    for (SlowEntry& entry : entries)
        entry.isMended = entry.place && cuts.wasCutSince(entry.place->key, entry.at);
}

std::vector<SlowGroup> SlowLog::groups() const
{
    return groupSlowEntries(entries);
}

std::vector<SlowGroup> SlowLog::harmful(std::chrono::microseconds slow, std::chrono::seconds time) const
{
    const redis::Instant since = redis::now() - std::chrono::milliseconds(time).count();
    std::vector<SlowEntry> kept;
    std::ranges::copy_if(entries, std::back_inserter(kept), [&](const SlowEntry& entry) {
        return entry.at >= since && (entry.took > slow || entry.command == "KEYS") && !isInspecting(entry.command) &&
               !entry.isMended && !entry.isPause(slow);
    });
    return groupSlowEntries(kept);
}

int64_t SlowLog::pauses(std::chrono::microseconds slow, std::chrono::seconds time) const
{
    const redis::Instant since = redis::now() - std::chrono::milliseconds(time).count();
    return std::ranges::count_if(entries,
                                 [&](const SlowEntry& entry) { return entry.at >= since && entry.isPause(slow); });
}

QString SlowLog::blindSpot(std::chrono::microseconds slow) const
{
    if (!whyMissing.isEmpty() || !threshold)
        return whyMissing;
    if (*threshold < 0us)
        return Tr::tr("The slow log is switched off.");
    return *threshold > slow ? Tr::tr("The slow log keeps only commands over %1.").arg(latencyText(*threshold))
                             : QString();
}

SlowLog readSlowLog(redis::Connection& connection, const Source& source)
{
    constexpr int mostEntries = 512;
    constexpr size_t longestWord = 128;
    const NodeReplies asked = askEachNode(connection,
                                          redis::Pipeline()
                                              .add("SLOWLOG", "GET", mostEntries)
                                              .add("CONFIG", "GET", "slowlog-log-slower-than")
                                              .add("TIME"),
                                          u"SLOWLOG"_s);
    SlowLog log{.wasRead = !asked.answers.empty(), .whyMissing = asked.whyMissing};
    std::vector<std::string> keys;
    for (const NodeReplies::Answer& answer : asked.answers) {
        if (const redis::Reply& threshold = answer.replies[1][1]; threshold.isString())
            log.threshold = std::chrono::microseconds(QByteArray::fromStdString(threshold.string).toLongLong());
        for (const redis::Reply& item : answer.replies[0].items) {
            const std::string& address = item[4].string;
            const std::string& name = item[5].string;
            log.ownEntries += name == "agentlens" ? 1 : 0;
            // A command inside a script has no address, and the script has an entry of its own.
            if (name == "agentlens" || (item[4].isString() && (address.empty() || address == "?:0")))
                continue;
            redis::Command words;
            std::ranges::transform(item[3].items, std::back_inserter(words), &redis::Reply::string);
            SlowEntry entry{
                .at = std::clamp<int64_t>(item[1].integer, 0, INT64_C(1) << 40) * 1000 + clockLag(answer.replies[2]),
                .took = std::chrono::microseconds(std::clamp<int64_t>(item[2].integer, 0, INT64_C(1) << 40)),
                .command = commandName(words),
                .client = name.empty() ? address : name,
                .node = answer.node,
                .hasSmallArguments = areSmallArguments(words)};
            if (const std::vector<std::string> named = commandKeys(words); !named.empty()) {
                entry.isKeyCut = named.front().size() > longestWord && named.front().ends_with(" more bytes)");
                keys.push_back(named.front().substr(0, entry.isKeyCut ? longestWord : std::string::npos));
                entry.place.emplace();
            }
            log.entries.push_back(std::move(entry));
        }
    }
    const std::vector<KeyPlace> places = placeKeys(source, keys);
    auto place = places.begin();
    std::vector<KeyPlace*> suspects;
    for (SlowEntry& entry : log.entries) {
        if (entry.place)
            entry.place = *place++;
        if (entry.isKeyCut)
            entry.place->session.reset();
        else if (entry.place && entry.took > 1ms)
            suspects.push_back(&*entry.place);
    }
    weighAgain(connection, source, suspects);
    std::ranges::stable_sort(log.entries, std::greater(), &SlowEntry::at);
    return log;
}

} // namespace models
