#include "models/health/timeout_judge.h"

#include "models/common/format.h"
#include "models/health/command_words.h"
#include "models/health/eviction.h"

namespace models {

namespace {

/// What the slow log has from before this is no cause of timeouts now.
constexpr std::chrono::minutes timeoutHorizon{15};
constexpr std::chrono::seconds stillGoingOn{60};

std::chrono::milliseconds ageOfSighting(redis::Instant at)
{
    return std::chrono::milliseconds(redis::now() - at);
}

/// Those of the last minute if they amount to something, so that an earlier incident does not hide this one.
std::vector<SlowGroup> slowGroupsToJudge(const SlowLog& log, std::chrono::microseconds slow)
{
    std::vector<SlowGroup> latest = log.harmful(slow, stillGoingOn);
    if (std::ranges::all_of(latest, [&](const SlowGroup& group) { return group.isHiccup(slow); }))
        return log.harmful(slow, timeoutHorizon);
    return latest;
}

/// Whether a command takes in the whole of a key of this type, or may.
bool readsWhole(const std::string& command, std::string_view type)
{
    static const std::map<std::string_view, std::string_view> types{
        {"GET", "string"},    {"LRANGE", "list"},      {"HGETALL", "hash"},       {"HVALS", "hash"},
        {"HKEYS", "hash"},    {"SMEMBERS", "set"},     {"ZRANGE", "zset"},        {"ZREVRANGE", "zset"},
        {"XRANGE", "stream"}, {"XREVRANGE", "stream"}, {"ZRANGEBYSCORE", "zset"}, {"JSON.GET", "ReJSON-RL"}};
    const auto known = types.find(command);
    return known != types.end() && known->second == type;
}

} // namespace

TimeoutJudge::TimeoutJudge(const TimeoutEvidence& evidence, const Source& source, const Marks& marks)
    : m_evidence(evidence), m_seen(evidence.seen), m_source(source), m_marks(marks),
      m_slow(slowGroupsToJudge(*m_seen.slowLog, marks.slowCommand))
{
}

std::optional<TimeoutJudge::BigKeyUse> TimeoutJudge::bigKeyInUse(const std::optional<KeyPlace>& biggest) const
{
    constexpr uint64_t heavyReply = 32 << 10;
    const bool hasOtherCause = !m_slow.empty() && !m_slow.front().isHiccup(m_marks.slowCommand) &&
                               ageOfSighting(m_slow.front().entries.front().at) <= stillGoingOn;
    for (const SlowGroup& group : m_slow) {
        for (const SlowEntry& entry : group.entries) {
            // Only where it takes much of the slow time: beside a KEYS loop, it is the lesser evil.
            if (entry.place && entry.place->bytes > m_marks.bigKeyBytes && group.total * 2 >= m_slow.front().total)
                return {{Tr::tr("%1 on it took %2").arg(escaped(entry.command), latencyText(entry.took)), *entry.place,
                         entry.at}};
        }
    }
    if (hasOtherCause)
        return {};
    for (const BusyKey& key : m_seen.hotKeys->hot(double(m_marks.hotKeyPercent) / 100)) {
        if (key.place.bytes > m_marks.bigKeyBytes && !m_seen.cuts->wasCutSince(key.place.key, m_seen.hotKeys->at))
            return {{Tr::tr("it takes %1").arg(m_seen.hotKeys->shareText(key.share)), key.place, m_seen.hotKeys->at}};
    }
    for (const auto& [command, cost] : m_evidence.commands) {
        if (!biggest || cost.calls == 0 || !readsWhole(command, biggest->family.detail))
            continue;
        if (isSlow(cost))
            return {{Tr::tr("%1, which reads its type, averages %2")
                         .arg(escaped(command), latencyText(cost.time / cost.calls)),
                     *biggest}};
        if (m_evidence.bytesPerReply > heavyReply)
            return {{Tr::tr("replies average %1").arg(format::bytes(m_evidence.bytesPerReply)), *biggest}};
    }
    return {};
}

void TimeoutJudge::discountIfUnwatched(TimeoutCheck& check) const
{
    const TimeoutCause reason = failedFor(u"SCRIPT KILL"_s)  ? TimeoutCause::SlowCommands
                                : failedFor(u"maxclients"_s) ? TimeoutCause::Connections
                                                             : TimeoutCause::RoundTrip;
    if (!m_evidence.failure || m_evidence.watched > 0ms || check.cause == reason)
        return;
    // A full server may hang up before its reason has been read.
    if (m_evidence.failure->cause == redis::Cause::Dropped && check.cause == TimeoutCause::Connections &&
        check.verdict == CheckVerdict::Problem)
        return;
    check.isOver = true;
    if (check.verdict == CheckVerdict::Fine && check.cause != TimeoutCause::BigKeys) {
        check.verdict = CheckVerdict::Unchecked;
        check.gap = Tr::tr("That is from an earlier reading.");
    }
}

TimeoutCheck TimeoutJudge::bigKeys() const
{
    TimeoutCheck check{TimeoutCause::BigKeys, Tr::tr("Big keys")};
    const Keyspace& keyspace = *m_source.keyspace;
    const QString mark = format::bytes(m_marks.bigKeyBytes);
    if (!keyspace.coverage().hasSizes()) {
        check.verdict = CheckVerdict::Unchecked;
        check.gap = Tr::tr("Sizes are unavailable: %1.").arg(keyspace.coverage().whyNoSizes);
        return check;
    }
    if (!keyspace.coverage().isWhole())
        check.gap = Tr::tr("The scan has not seen every key.");
    int64_t count = 0;
    KeyIndex biggest = 0;
    for (KeyIndex key = 0; key < keyspace.keyCount(); ++key) {
        count += keyspace.facts(key).bytes > m_marks.bigKeyBytes ? 1 : 0;
        biggest = keyspace.facts(key).bytes > keyspace.facts(biggest).bytes ? key : biggest;
    }
    if (count > 0)
        check.culprit = placeKeys(m_source, {std::string(keyspace.name(biggest))}).front();
    const std::optional<BigKeyUse> inUse = bigKeyInUse(check.culprit);
    if (inUse) {
        check.culprit = inUse->place;
        check.isOver = ageOfSighting(inUse->at) > stillGoingOn;
        check.needsScan = placeKeys(m_source, {inUse->place.key}).front().bytes <= m_marks.bigKeyBytes;
    } else if (count == 0 && m_evidence.bytesPerReply > m_marks.bigKeyBytes / 4) {
        check.verdict = CheckVerdict::Possible;
        check.needsScan = true;
        check.figure = Tr::tr("The scan found none over %1, but replies average %2")
                           .arg(mark, format::bytes(m_evidence.bytesPerReply));
        check.headline = Tr::tr("a key that has grown since the scan");
        check.advice = Tr::tr("Scan again to find it, then check again.");
        return check;
    } else if (count == 0) {
        check.verdict = check.gap.isEmpty() ? CheckVerdict::Fine : CheckVerdict::Unchecked;
        check.figure = keyspace.keyCount() == 0
                           ? Tr::tr("No keys were found")
                           : Tr::tr("The scan %1 ago found none over %2; the biggest took %3")
                                 .arg(format::roughDuration(ageOfSighting(keyspace.coverage().taken)), mark,
                                      format::size(keyspace.facts(biggest)));
        return check;
    }
    const QString name = format::name(check.culprit->key);
    const QString size = format::marked(format::bytes(check.culprit->bytes), check.needsScan);
    check.verdict = inUse ? CheckVerdict::Problem : CheckVerdict::Possible;
    check.figure =
        inUse ? Tr::tr("%1 takes %2, and %3").arg(name, size, inUse->sign)
              : format::counted(
                    count, Tr::tr("%1 key is over %2: %3, at %4. It was not seen holding up the server"),
                    Tr::tr("%1 keys are over %2; the biggest is %3, at %4. None was seen holding up the server"))
                    .arg(mark, name, size);
    check.headline = inUse ? Tr::tr("a big key is holding up the server") : Tr::tr("a big key");
    check.advice =
        Tr::tr("While Redis reads, deletes or expires it, every other client waits. Trim or delete it now, and "
               "have the application trim as it writes and read in ranges.");
    return check;
}

TimeoutCheck TimeoutJudge::slowCommands() const
{
    TimeoutCheck check{TimeoutCause::SlowCommands, Tr::tr("Slow commands")};
    check.gap = m_seen.slowLog->blindSpot(m_marks.slowCommand);
    const auto blame = [&](CheckVerdict verdict, const std::string& command, const QString& figure) {
        check.verdict = verdict;
        check.isOver = false;
        check.figure = figure;
        check.headline = command == "KEYS" ? Tr::tr("KEYS is walking the whole database")
                                           : Tr::tr("slow %1 commands").arg(escaped(command));
        check.advice =
            command == "KEYS"
                ? Tr::tr("Every client waits while KEYS looks at each key. Replace it with SCAN, or keep the "
                         "names that you look for in a set.")
                : Tr::tr("Redis runs one command at a time, so every client waits for these. Have each do less: "
                         "smaller ranges and batches, shorter scripts, UNLINK in place of DEL.");
    };
    if (failedFor(u"SCRIPT KILL"_s)) {
        blame(CheckVerdict::Problem, "EVAL", m_evidence.failure->message);
        check.advice = m_evidence.failure->advice;
        return check;
    }
    if (!m_slow.empty()) {
        const auto lasting = std::ranges::find_if(
            m_slow, [this](const SlowGroup& group) { return !group.isHiccup(m_marks.slowCommand); });
        const SlowGroup& worst = lasting == m_slow.end() ? m_slow.front() : *lasting;
        blame(lasting == m_slow.end() ? CheckVerdict::Possible : CheckVerdict::Problem, worst.command,
              Tr::tr("%1, from %2: %3").arg(worst.title(), escaped(worst.entries.front().client), worst.summary()));
        if (!worst.entries.front().isKeyCut)
            check.culprit = worst.entries.front().place;
        check.isOver = ageOfSighting(worst.entries.front().at) > stillGoingOn;
        if (check.verdict == CheckVerdict::Problem && !check.isOver)
            return check;
    }
    // The counters show what the log cannot: it may be denied, off, or set too high for a loop of KEYS.
    for (const auto& [command, cost] : m_evidence.commands) {
        const bool isRepeated = cost.calls > 1 || cost.time > 10 * m_marks.slowCommand;
        if (((isSlow(cost) && isRepeated) || (command == "KEYS" && cost.calls > 0)) && !isInspecting(command)) {
            blame(CheckVerdict::Problem, command,
                  Tr::tr("In %1 of watching, calls of %2: %3, averaging %4")
                      .arg(latencyText(m_evidence.watched), escaped(command), format::count(cost.calls),
                           latencyText(cost.time / cost.calls)));
            check.culprit.reset();
            return check;
        }
    }
    if (!m_slow.empty())
        return check;
    const QString mark = latencyText(m_marks.slowCommand);
    constexpr int64_t manyPauses = 10;
    const int64_t pauses = m_seen.slowLog->pauses(m_marks.slowCommand, timeoutHorizon);
    // A read of a small key may have been slow because the key was big at the time.
    const int64_t surePauses = std::ranges::count_if(m_seen.slowLog->entries, [this](const SlowEntry& entry) {
        return entry.isPause(m_marks.slowCommand) && effortOf(entry.command) == CommandEffort::Fixed &&
               ageOfSighting(entry.at) <= timeoutHorizon;
    });
    check.verdict = surePauses >= manyPauses ? CheckVerdict::Possible
                    : check.gap.isEmpty()    ? CheckVerdict::Fine
                                             : CheckVerdict::Unchecked;
    check.headline = Tr::tr("the server's machine keeps pausing it");
    check.advice =
        Tr::tr("Commands with next to nothing to do are slow only while the server is kept from running. Look for a "
               "CPU limit on its container, other work on its machine, and swapping.");
    const int64_t mended = std::ranges::count_if(m_seen.slowLog->entries, [this](const SlowEntry& entry) {
        return entry.isMended && entry.took > m_marks.slowCommand && ageOfSighting(entry.at) <= timeoutHorizon;
    });
    if (mended > 0 && check.verdict != CheckVerdict::Possible)
        check.figure = Tr::tr("None since the clean-up; %1 before it took over %2").arg(format::count(mended), mark);
    else if (pauses > 0)
        check.figure = Tr::tr("Only simple commands, on keys that are small now, took over %1 in the last %2 (%3)")
                           .arg(mark, format::roughDuration(timeoutHorizon), format::count(pauses));
    else if (check.gap.isEmpty())
        check.figure = Tr::tr("None over %1 in the last %2").arg(mark, format::roughDuration(timeoutHorizon));
    else if (!m_evidence.commands.empty())
        check.figure =
            Tr::tr("No command averaged over %1 in %2 of watching").arg(mark, latencyText(m_evidence.watched));
    return check;
}

TimeoutCheck TimeoutJudge::connections() const
{
    TimeoutCheck check{TimeoutCause::Connections, Tr::tr("Connections")};
    const NodeState& worst = *std::ranges::max_element(
        m_seen.nodes, {}, [](const NodeState& node) { return std::pair(node.rejected > 0, node.clientShare()); });
    const bool isFull = failedFor(u"maxclients"_s);
    check.headline = Tr::tr("the server is running out of connections");
    check.advice =
        Tr::tr("New connections are turned away at the limit. Share one bounded pool in each process, and close "
               "what you open. Raise the limit only if all those connections are in use.");
    if (!worst.clientShare()) {
        check.verdict = isFull ? CheckVerdict::Problem : CheckVerdict::Unchecked;
        check.figure = isFull ? m_evidence.failure->message : QString();
        check.gap = Tr::tr("INFO does not give the number of connections and their limit.");
        return check;
    }
    check.figure = worst.located(worst.clientsText());
    if (isFull || worst.rejected > 0)
        check.figure = Tr::tr("%1, and new ones are being turned away").arg(check.figure);
    if (isFull || worst.rejected > 0 || *worst.clientShare() * 100 > double(m_marks.clientsPercent)) {
        check.verdict = CheckVerdict::Problem;
        check.setting = u"maxclients %1"_s.arg(std::min<int64_t>(*worst.info.number("maxclients"), INT32_MAX) * 2);
        if (!m_evidence.busiestClients.isEmpty())
            check.figure = Tr::tr("%1. Most are from %2").arg(check.figure, m_evidence.busiestClients);
    }
    return check;
}

TimeoutCheck TimeoutJudge::memory() const
{
    constexpr double brim = 0.95;
    TimeoutCheck check{TimeoutCause::Memory, Tr::tr("Memory")};
    const NodeState& worst = *std::ranges::max_element(m_seen.nodes, {}, [](const NodeState& node) {
        return std::pair(node.evicted > 0, MemoryUse(node.info).share());
    });
    const MemoryUse use(worst.info);
    if (!use.used) {
        check.verdict = CheckVerdict::Unchecked;
        check.gap = Tr::tr("INFO does not give the memory in use.");
        return check;
    }
    check.figure = worst.located(use.text());
    if (m_evidence.refusedWrites > 0)
        check.figure = Tr::tr("%1, and writes are being refused").arg(check.figure);
    else if (worst.evicted > 0)
        check.figure = Tr::tr("%1, and keys are being evicted").arg(check.figure);
    const double share = use.share().value_or(0);
    check.verdict = m_evidence.refusedWrites > 0 || worst.evicted > 0 || share >= brim ? CheckVerdict::Problem
                    : share * 100 > double(m_marks.memoryPercent)                      ? CheckVerdict::Possible
                                                                                       : CheckVerdict::Fine;
    check.headline =
        check.verdict == CheckVerdict::Problem ? Tr::tr("memory is full") : Tr::tr("memory is nearly full");
    check.advice = (whatIsEvicted(use) == Evicts::Nothing
                        ? Tr::tr("At its limit this server refuses writes, and clients that retry them time out.")
                        : Tr::tr("At its limit this server has to evict keys before it can take each write.")) +
                   u' ' + Tr::tr("Free memory, the largest saving first, or raise the limit if the machine has room.");
    check.setting = roomierLimit(std::max(*use.used, use.limit.value_or(0)));
    return check;
}

TimeoutCheck TimeoutJudge::roundTrip(const redis::Endpoint& endpoint) const
{
    TimeoutCheck check{TimeoutCause::RoundTrip, Tr::tr("Round trip")};
    if (!m_evidence.roundTrip) {
        const redis::Failure failure = m_evidence.failure.value_or(redis::Failure(redis::Cause::Server, {}));
        const bool isSilent = failure.isTransient() && failure.cause != redis::Cause::Busy;
        check.verdict = isSilent ? CheckVerdict::Problem : CheckVerdict::Unchecked;
        (isSilent ? check.figure : check.gap) = failure.message;
        check.headline = Tr::tr("the server is not answering");
        check.advice = failure.advice;
        return check;
    }
    check.figure = Tr::tr("%1 from this computer").arg(latencyText(*m_evidence.roundTrip));
    if (*m_evidence.roundTrip <= 1ms)
        return check;
    redis::Endpoint loopback;
    loopback.port = endpoint.port;
    if (!endpoint.ssh && (!endpoint.socketPath.isEmpty() || endpoint.isSameServer(loopback))) {
        check.verdict = CheckVerdict::Possible;
        check.headline = Tr::tr("even a PING is slow");
        check.advice =
            Tr::tr("From the server's own machine it should take under 1 ms, so the server or its machine is "
                   "overloaded. If this address is a tunnel, the figure is the tunnel's instead.");
    } else {
        check.verdict = CheckVerdict::Unchecked;
        check.gap =
            Tr::tr("From a desk, that measures the desk's link. Beside the application, redis-cli --latency should "
                   "show under 1 ms.");
    }
    return check;
}

TimeoutCheck TimeoutJudge::hotKey() const
{
    TimeoutCheck check{TimeoutCause::HotKey, Tr::tr("Hot keys")};
    const HotKeys& found = *m_seen.hotKeys;
    if (found.means == HotKeys::Means::None || found.isMixed) {
        check.verdict = CheckVerdict::Unchecked;
        check.gap = found.isMixed ? Tr::tr("Agent Lens was reading keys meanwhile.") : found.whyNone;
        return check;
    }
    const std::vector<BusyKey> hot = found.hot(double(m_marks.hotKeyPercent) / 100);
    if (hot.empty()) {
        check.figure = found.keys.empty() ? Tr::tr("No key was in use") : Tr::tr("No key stands out in the traffic");
        return check;
    }
    // The busiest key of a quiet server holds nobody up. The counters of an LFU policy give no pace.
    constexpr double briskPerMs = 0.3;
    const bool isBrisk = hot.front().share * double(found.uses) >= briskPerMs * double(found.watched.count());
    check.verdict = isBrisk ? CheckVerdict::Problem : CheckVerdict::Possible;
    check.isOver = ageOfSighting(found.at) > stillGoingOn;
    check.culprit = hot.front().place;
    check.figure = Tr::tr("%1 takes %2").arg(format::name(check.culprit->key), found.shareText(hot.front().share));
    if (check.isOver)
        check.figure =
            Tr::tr("%1, as measured %2 ago").arg(check.figure, format::roughDuration(ageOfSighting(found.at)));
    check.headline = Tr::tr("one hot key");
    check.advice =
        Tr::tr("All those calls queue for one thread of one node. Keep the value in the application's memory for "
               "a few seconds. On a cluster, write it to ten copies, key:shard:0 to key:shard:9, and read one "
               "at random.");
    return check;
}

} // namespace models
