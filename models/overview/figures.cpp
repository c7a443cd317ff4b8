#include "models/overview/figures.h"

#include "models/common/format.h"

namespace models {

namespace {

Headline unknownFigure(const QString& title, const QString& value, const QString& why)
{
    return {.title = title, .value = value, .detail = why, .isKnown = false};
}

/// Stands in for a figure of a census that has counted nothing, unless that is because there is nothing.
std::optional<Headline> uncountedFigure(const QString& title, const Keyspace& keyspace)
{
    const Coverage::State state = keyspace.coverage().state;
    if (keyspace.keyCount() > 0 || state == Coverage::State::Finished)
        return std::nullopt;
    if (state == Coverage::State::Running)
        return unknownFigure(title, Tr::tr("Counting…"), {});
    return unknownFigure(title, Tr::tr("Not counted"),
                         state == Coverage::State::Failed ? Tr::tr("The scan failed") : Tr::tr("The scan was stopped"));
}

/// A figure raises no alarm of its own, so that the user's marks and dismissals hold here too.
std::optional<Severity> concernAbout(const Findings& findings, std::string_view rule)
{
    const auto worst = std::ranges::find_if(findings.all, [&](const Finding& finding) {
        return finding.rule->id == rule && finding.severity != Severity::Note;
    });
    return worst == findings.all.end() ? std::nullopt : std::optional(worst->severity);
}

} // namespace

Headline memoryFigure(const MemoryUse& memory, const HealthHistory& history, const Overview& overview)
{
    const QString title = Tr::tr("Memory");
    if (!memory.used) {
        if (const std::optional<Headline> uncounted = uncountedFigure(title, *overview.keyspace))
            return *uncounted;
        if (overview.isByCount() || !overview.keyspace->coverage().hasSizes())
            return unknownFigure(title, Tr::tr("Unavailable"), Tr::tr("The server refuses INFO"));
        return {title, overview.total().bytesText(), Tr::tr("in keys"), Tr::tr("Limit unknown without INFO")};
    }
    Headline figure{.title = title,
                    .value = format::bytes(*memory.used),
                    .detail = Tr::tr("No limit is set (maxmemory)"),
                    .share = memory.share(),
                    .concern = concernAbout(*overview.findings, "memory-pressure")};
    if (figure.share) {
        figure.beside = Tr::tr("of %1").arg(format::bytes(*memory.limit));
        const std::optional<std::chrono::milliseconds> left = history.timeToLimit();
        figure.detail =
            left ? Tr::tr("%1, and full in about %2").arg(format::percent(*figure.share), format::roughDuration(*left))
                 : Tr::tr("%1 of the limit (maxmemory)").arg(format::percent(*figure.share));
        // A full server should not look well for as long as its first census takes.
        if (!overview.findings->keyspace && *figure.share * 100 > double(Marks().memoryPercent))
            figure.concern = Severity::Warning;
    }
    return figure;
}

Headline sessionsFigure(const Overview& overview)
{
    const QString title = Tr::tr("Sessions");
    const Keyspace& keyspace = *overview.keyspace;
    if (const std::optional<Headline> uncounted = uncountedFigure(title, keyspace))
        return *uncounted;
    // A session has several keys, so a part of the keys does not scale to a count of sessions.
    const QString count = format::count(keyspace.sessionCount());
    if (keyspace.coverage().state == Coverage::State::Running)
        return {title, count, Tr::tr("so far"), Tr::tr("Still counting")};
    if (!keyspace.coverage().isWhole())
        return {title, count, Tr::tr("or more"), Tr::tr("In the part that was scanned")};
    if (keyspace.sessionCount() == 0)
        return {title, count, {}, Tr::tr("No conversations here")};
    const int64_t frameworks = std::ranges::count_if(overview.frameworks, &Framework::sessions);
    return {title,
            count,
            {},
            format::counted(frameworks, Tr::tr("Stored by %1 framework"), Tr::tr("Stored by %1 frameworks"))};
}

Headline keysFigure(const Keyspace& keyspace)
{
    const QString title = Tr::tr("Keys");
    if (const std::optional<Headline> uncounted = uncountedFigure(title, keyspace))
        return *uncounted;
    const Coverage& coverage = keyspace.coverage();
    const Totals totals = keyspace.seen().projected(coverage);
    Headline figure{title, format::marked(format::count(totals.keys), totals.keysAreEstimated)};
    if (coverage.state != Coverage::State::Finished) {
        figure.detail = Tr::tr("Estimated from %1 of them").arg(format::percent(coverage.share));
        figure.share = coverage.share;
    } else if (!coverage.isComplete()) {
        figure.beside = Tr::tr("or more");
        figure.detail = Tr::tr("Not complete: %1").arg(coverage.whyIncomplete);
    } else if (coverage.pattern != "*") {
        figure.detail = Tr::tr("Only those of one pattern");
    } else {
        figure.detail = totals.keys == 0
                            ? Tr::tr("This database is empty")
                            : format::counted(std::ssize(keyspace.families()), Tr::tr("All counted, in %1 family"),
                                              Tr::tr("All counted, in %1 families"));
    }
    return figure;
}

Headline withoutExpiryFigure(const Overview& overview)
{
    const QString title = Tr::tr("No expiry");
    const Keyspace& keyspace = *overview.keyspace;
    if (const std::optional<Headline> uncounted = uncountedFigure(title, keyspace))
        return *uncounted;
    if (keyspace.keyCount() == 0)
        return unknownFigure(title, Tr::tr("No keys"), {});
    Totals known;
    for (const Family& family : keyspace.families()) {
        if (family.type.isKnown())
            known.add(family.seen);
    }
    if (known.keys == 0)
        return unknownFigure(title, Tr::tr("Unavailable"), Tr::tr("Denied to this user"));
    const double share = double(known.withoutExpiry) / double(known.keys);
    const Totals totals = known.projected(keyspace.coverage());
    const bool isEstimate = totals.keysAreEstimated || known.keys < keyspace.seen().keys;
    return {title,
            format::marked(format::percent(share), isEstimate),
            Tr::tr("of keys"),
            format::marked(
                format::counted(totals.withoutExpiry, Tr::tr("%1 key has no TTL"), Tr::tr("%1 keys have no TTL")),
                isEstimate),
            share,
            concernAbout(*overview.findings, "missing-expiry")};
}

Headline hitRateFigure(const HitRate& rate, const redis::ServerInfo& server, const Findings& findings)
{
    const QString title = Tr::tr("Hit rate");
    if (!server.info.number("keyspace_hits"))
        return unknownFigure(title, Tr::tr("Unavailable"), Tr::tr("The server refuses INFO"));
    if (rate.watched == 0ms)
        return unknownFigure(title, Tr::tr("Not measured yet"), Tr::tr("Measured between scans"));
    const QString time = format::roughDuration(std::max<std::chrono::milliseconds>(rate.watched, 1s));
    if (!rate.share())
        return unknownFigure(title, Tr::tr("No lookups"), Tr::tr("Nobody read a key in %1").arg(time));
    return {title,
            format::percent(*rate.share()),
            Tr::tr("of lookups"),
            Tr::tr("Found their key, over %1").arg(time),
            rate.share(),
            concernAbout(findings, "low-hit-rate")};
}

QString describeServer(const redis::ServerInfo& server)
{
    QStringList parts{server.product()};
    if (server.primaries > 1)
        parts += Tr::tr("a cluster of %1 primaries").arg(server.primaries);
    else if (server.info.text("role") == "slave")
        parts += Tr::tr("a replica");
    if (const std::optional<int64_t> uptime = server.info.number("uptime_in_seconds"))
        parts += Tr::tr("up for %1").arg(format::roughDuration(std::chrono::seconds(*uptime)));
    if (std::optional<int64_t> clients = server.info.number("connected_clients")) {
        for (const redis::NodeInfo& node : server.nodes)
            *clients -= std::min<int64_t>(node.ownClients, *clients);
        parts += format::counted(*clients, Tr::tr("%1 other client"), Tr::tr("%1 other clients"));
    }
    return parts.join(u" · "_s);
}

} // namespace models
