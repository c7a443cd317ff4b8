#include "models/health/monitor.h"

#include "models/actions/action_desk.h"
#include "models/findings/auditor.h"
#include "models/health/observations.h"

namespace models {

Monitor::Monitor(Workspace& workspace, Auditor& auditor, ActionDesk& desk) : m_workspace(workspace), m_auditor(auditor)
{
    const auto markScan = [this] { track(m_scan, m_workspace.isScanning(), Tr::tr("Scan")); };
    connect(&workspace, &Workspace::keyspaceChanged, this, markScan);
    connect(&workspace, &Workspace::serverChanged, this, markScan);
    connect(&workspace, &Workspace::serverChanged, this, &Monitor::sample);
    connect(&desk, &ActionDesk::stepChanged, this, [this, &desk] {
        track(m_action, desk.step() == ActionDesk::Step::Apply, desk.undoing() ? Tr::tr("Undo") : Tr::tr("Action"));
    });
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
        m_events.push_back({.from = *began, .label = label});
    } else if (!goesOn && began) {
        for (HealthEvent& event : m_events) {
            if (event.from == *began && event.to == redis::never)
                event.to = redis::now();
        }
        began.reset();
    }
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
    m_last = server;
    m_hasGap = false;
    m_auditor.observe(observations());
    emit sampled();
}

HealthSample Monitor::sampleOf(const redis::NodeInfo& node, const redis::ServerInfo& server, const HealthSample& gap)
{
    redis::Info before;
    for (size_t i = 0; m_last && i < m_last->nodes.size(); ++i) {
        if (m_last->nodes[i].address == node.address || server.nodes.size() == 1)
            before = m_last->nodes[i].info;
    }
    if (const std::string was = before.text("run_id"), is = node.info.text("run_id");
        !was.empty() && !is.empty() && was != is) {
        std::optional<redis::Instant> began;
        for (const bool goesOn : {true, false})
            track(began, goesOn, Tr::tr("Restart"));
    }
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
