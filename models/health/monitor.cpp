#include "models/health/monitor.h"

#include "models/actions/action_desk.h"
#include "models/findings/auditor.h"
#include "models/health/observations.h"

namespace models {

Monitor::Monitor(Workspace& workspace, Auditor& auditor, ActionDesk& desk)
    : m_workspace(workspace), m_auditor(auditor), m_cuts(std::make_shared<const KeyCuts>())
{
    const auto markScan = [this] { track(m_scan, m_workspace.isScanning(), Tr::tr("Scan")); };
    connect(&workspace, &Workspace::keyspaceChanged, this, markScan);
    connect(&workspace, &Workspace::serverChanged, this, markScan);
    connect(&workspace, &Workspace::serverChanged, this, &Monitor::sample);
    connect(&desk, &ActionDesk::stepChanged, this, [this, &desk] {
        track(m_action, desk.step() == ActionDesk::Step::Apply, desk.undoing() ? Tr::tr("Undo") : Tr::tr("Action"));
    });
    connect(&desk, &ActionDesk::serverChanged, this, [this, &desk] { noteCuts(desk); });
    markScan();
    sample();
}

Monitor::~Monitor() = default;

MemoryUse Monitor::memory() const
{
    return MemoryUse(m_workspace.server().info);
}

void Monitor::track(std::optional<redis::Instant>& began, bool goesOn, const QString& label)
{
    constexpr size_t mostEvents = 200;
    if (goesOn && !began) {
        if (m_events.size() == mostEvents)
            m_events.erase(m_events.begin());
        began = redis::now();
        m_events.push_back({.from = *began, .label = label, .isScan = &began == &m_scan});
    } else if (!goesOn && began) {
        for (HealthEvent& event : m_events) {
            if (event.from == *began && event.to == redis::never)
                event.to = redis::now();
        }
        began.reset();
    }
}

void Monitor::noteCuts(const ActionDesk& desk)
{
    KeyCuts cuts = *m_cuts;
    if (desk.undoing())
        cuts.noteUndo(*desk.report());
    else
        cuts.noteAction(desk.proposal()->plan, *desk.report());
    m_cuts = std::make_shared<const KeyCuts>(std::move(cuts));
    emit serverAltered();
}

void Monitor::sample()
{
    const std::shared_ptr<const redis::ServerInfo>& server = m_workspace.source().server;
    track(m_outage, m_workspace.linkFailure().has_value(), Tr::tr("No answer"));
    const redis::Instant before = m_history.samples().empty() ? redis::now() : m_history.samples().back().at;
    // The wall clock may be set back, but a history only goes forward.
    const redis::Instant at = std::max(redis::now(), before + 1);
    const HealthSample gap{.at = at, .spanMs = at - before};
    if (server == m_last && (!m_outage || gap.spanMs < 2000))
        return;
    if (m_outage) {
        m_hasGap = true;
        m_history.add(gap);
        for (auto& [address, history] : m_nodes)
            history.add(gap);
        return emit sampled();
    }

    std::vector<HealthSample> ofNodes;
    std::map<QString, HealthHistory> histories;
    for (const redis::NodeInfo& node : server->nodes) {
        ofNodes.push_back(sampleOf(node, *server, gap));
        if (server->nodes.size() > 1)
            (histories[node.address] = std::move(m_nodes[node.address])).add(ofNodes.back());
    }
    m_nodes = std::move(histories);
    m_history.add(ofNodes.empty() ? gap : sumOfNodes(ofNodes));
    const std::optional<Restart> restart = noteNewRun(*server, at);
    m_last = server;
    m_lastAt = at;
    m_hasGap = false;
    m_auditor.observe(observations());
    emit sampled();
    if (!restart)
        return;
    // The pages would go on showing keys that may all be gone. A scan under way sees to that itself.
    if (!m_workspace.isScanning())
        m_workspace.rescan();
    emit serverAltered();
    emit restarted(*restart);
}

redis::Info Monitor::earlierInfoOf(const redis::NodeInfo& node, const redis::ServerInfo& server) const
{
    for (size_t i = 0; m_last && i < m_last->nodes.size(); ++i) {
        if (m_last->nodes[i].address == node.address || server.nodes.size() == 1)
            return m_last->nodes[i].info;
    }
    return {};
}

std::optional<Restart> Monitor::noteNewRun(const redis::ServerInfo& server, redis::Instant at)
{
    const auto keysOf = [this](const redis::ServerInfo& info) {
        const auto open = std::ranges::find(info.databases, m_workspace.endpoint().database, &redis::Database::number);
        return open == info.databases.end() ? std::nullopt : open->keys;
    };
    for (const redis::NodeInfo& node : server.nodes) {
        const std::string was = earlierInfoOf(node, server).text("run_id");
        const std::string is = node.info.text("run_id");
        if (was.empty() || is.empty() || was == is)
            continue;
        // A server that was up before the last answer has taken over from another.
        const int64_t seconds = node.info.number("uptime_in_seconds").value_or(0);
        const bool isRestart = seconds <= (at - m_lastAt) / 1000 + 2;
        std::optional<redis::Instant> began;
        for (const bool goesOn : {true, false})
            track(began, goesOn, isRestart ? Tr::tr("Restart") : Tr::tr("Failover"));
        if (isRestart)
            return Restart{at - std::max<int64_t>(seconds, 0) * 1000, keysOf(*m_last), keysOf(server)};
    }
    return {};
}

HealthSample Monitor::sampleOf(const redis::NodeInfo& node, const redis::ServerInfo& server, const HealthSample& gap)
{
    const redis::Info before = earlierInfoOf(node, server);
    // The server's own clock knows nothing of delays on the way here.
    const std::optional<int64_t> from = before.number("server_time_usec");
    const std::optional<int64_t> to = node.info.number("server_time_usec");
    const std::chrono::milliseconds time(m_hasGap ? 0 : from && to ? *to / 1000 - *from / 1000 : gap.spanMs);
    const bool isQuiet = m_last && server.sentAfter.isQuietSince(m_last->sentBefore);

    HealthSample sample = sampleBetween(before, node.info, time, isQuiet);
    sample.at = gap.at;
    sample.spanMs = sample[Measure::Commands] ? time.count() : gap.spanMs;
    if (node.roundTrip > 0us)
        sample[Measure::RoundTrip] = double(node.roundTrip.count()) / 1000;
    if (isQuiet && sample[Measure::Commands]) {
        const double own =
            double(server.sentBefore.commands - m_last->sentBefore.commands) / double(server.nodes.size());
        sample[Measure::OthersCommands] = std::max(*sample[Measure::Commands] - own * 1000 / double(time.count()), 0.0);
    }
    return sample;
}

Observations Monitor::observations() const
{
    constexpr std::chrono::milliseconds hotKeysLast = 15min;
    Observations seen = Observations::of(m_workspace.server());
    for (NodeState& node : seen.nodes) {
        const auto own = m_nodes.find(node.address);
        const HealthHistory& history = own == m_nodes.end() ? m_history : own->second;
        node.evicted = history.total(Measure::Evictions, 1min);
        node.rejected = history.total(Measure::Rejections, 1min);
    }
    seen.hitRate = hitRate();
    seen.slowLog = m_slowLog;
    seen.cuts = m_cuts;
    if (m_hotKeys && redis::now() - m_hotKeys->at < hotKeysLast.count())
        seen.hotKeys = m_hotKeys;
    return seen;
}

void Monitor::note(std::shared_ptr<const SlowLog> slowLog, std::shared_ptr<const HotKeys> hotKeys)
{
    m_slowLog = std::move(slowLog);
    m_hotKeys = std::move(hotKeys);
    m_auditor.observe(observations());
}

} // namespace models
