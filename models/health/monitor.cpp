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
    const auto clock = std::chrono::steady_clock::now();
    const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(clock - m_sampledAt);
    if (server == m_last && (!m_outage || time < 2s))
        return;
    // The wall clock may be set back, but a history only goes forward.
    const redis::Instant at =
        std::max(redis::now(), m_history.samples().empty() ? 0 : m_history.samples().back().at + 1);
    m_sampledAt = clock;
    if (m_outage) {
        m_hasGap = true;
        m_history.add({.at = at, .spanMs = time.count()});
        for (auto& [address, history] : m_nodes)
            history.add({.at = at, .spanMs = time.count()});
        return emit sampled();
    }

    const bool hasRates = m_last && !std::exchange(m_hasGap, false);
    const bool isQuiet = hasRates && server->sentAfter.isQuietSince(m_last->sentBefore);
    std::vector<HealthSample> ofNodes;
    std::map<QString, HealthHistory> histories;
    for (const redis::NodeInfo& node : server->nodes) {
        redis::Info before;
        for (const redis::NodeInfo& known : m_last ? std::span(m_last->nodes) : std::span<const redis::NodeInfo>()) {
            if (known.address == node.address || server->nodes.size() == 1)
                before = known.info;
        }
        HealthSample& taken = ofNodes.emplace_back(
            sampleBetween(hasRates ? before : redis::Info(), node.info, m_last ? time : 0ms, isQuiet));
        taken.at = at;
        if (node.roundTrip > 0us)
            taken[Measure::RoundTrip] = double(node.roundTrip.count()) / 1000;
        if (server->nodes.size() > 1)
            (histories[node.address] = std::move(m_nodes[node.address])).add(taken);
        if (const std::string was = before.text("run_id"), is = node.info.text("run_id");
            !was.empty() && !is.empty() && was != is) {
            std::optional<redis::Instant> began;
            for (const bool goesOn : {true, false})
                track(began, goesOn, Tr::tr("Restart"));
        }
    }
    m_nodes = std::move(histories);
    HealthSample sum = sumOfNodes(ofNodes);
    sum.at = at;
    if (sum[Measure::Commands])
        sum[Measure::OwnCommands] =
            std::min(double(server->sentBefore.commands - m_last->sentBefore.commands) * 1000 / double(time.count()),
                     *sum[Measure::Commands]);
    m_history.add(sum);
    m_last = server;
    m_auditor.observe(observations());
    emit sampled();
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
