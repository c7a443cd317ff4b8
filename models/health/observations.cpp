#include "models/health/observations.h"

#include "models/common/format.h"

namespace models {

std::optional<double> NodeState::keyCount() const
{
    if (info.fields().empty())
        return {};
    return toText(info.text("db0")).section(u',', 0, 0).section(u'=', 1).toDouble();
}

std::optional<int64_t> NodeState::clientCount() const
{
    const std::optional<int64_t> clients = info.number("connected_clients");
    if (!clients)
        return {};
    // A cluster's own links count against the limit too.
    const auto sane = [](int64_t count) { return std::clamp<int64_t>(count, 0, INT32_MAX); };
    return sane(sane(*clients) - ownClients) + sane(info.number("cluster_connections").value_or(0));
}

std::optional<double> NodeState::clientShare() const
{
    const std::optional<int64_t> clients = clientCount();
    const int64_t most = info.number("maxclients").value_or(0);
    return clients && most > 0 ? std::optional(double(*clients) / double(most)) : std::nullopt;
}

QString NodeState::clientsText() const
{
    const std::optional<int64_t> clients = clientCount();
    if (!clientShare())
        return clients ? format::counted(*clients, Tr::tr("%1 connection"), Tr::tr("%1 connections"))
                       : Tr::tr("unavailable");
    return Tr::tr("%1 of %2 connections (%3) besides Agent Lens's own")
        .arg(format::count(*clients), format::count(*info.number("maxclients")), format::percent(*clientShare()));
}

QString NodeState::located(const QString& text) const
{
    return address.isEmpty() ? text : Tr::tr("%1 on %2").arg(text, address);
}

Observations Observations::of(const redis::ServerInfo& server)
{
    Observations seen;
    if (server.nodes.empty())
        seen.nodes.push_back({.info = server.info});
    for (const redis::NodeInfo& node : server.nodes)
        seen.nodes.push_back({.address = server.nodes.size() > 1 ? node.address : QString(),
                              .info = node.info,
                              .ownClients = node.ownClients});
    return seen;
}

void join(Findings& findings, const Observations& seen, const Marks& marks)
{
    std::vector<std::pair<Finding, size_t>> ranked;
    for (size_t i = 0; i < findings.all.size(); ++i) {
        if (!seen.cover(*findings.all[i].rule))
            ranked.emplace_back(std::move(findings.all[i]), i);
    }
    // The spare place at the end is for those that no session points to.
    std::vector<uint32_t> newIndexes(findings.all.size() + 1);
    for (Finding& finding : seen.findings(*findings.keyspace, marks))
        ranked.emplace_back(std::move(finding), findings.all.size());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return rankOf(entry.first); });
    findings.all.clear();
    for (auto& [finding, oldIndex] : ranked) {
        newIndexes[oldIndex] = uint32_t(findings.all.size());
        findings.all.push_back(std::move(finding));
    }
    for (auto& [session, index] : findings.worstOfSession)
        index = newIndexes[index];
}

} // namespace models
