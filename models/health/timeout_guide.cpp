#include "models/health/timeout_guide.h"

#include "models/health/timeout_judge.h"

namespace models {

QString verdictText(CheckVerdict verdict)
{
    return std::array{Tr::tr("Fine"), Tr::tr("Not checked"), Tr::tr("Possible"), Tr::tr("Problem")}[size_t(verdict)];
}

const Finding* largestSaving(const Findings& findings)
{
    const Finding* largest = nullptr;
    for (const Finding& finding : findings.all) {
        if (finding.action && finding.bytesFreed > (largest ? largest->bytesFreed : 0))
            largest = &finding;
    }
    return largest;
}

const Finding* remedyFor(const TimeoutCheck& cause, const Findings& findings)
{
    if (cause.cause == TimeoutCause::Memory)
        return largestSaving(findings);
    for (const Finding& finding : findings.all) {
        if (cause.cause == TimeoutCause::BigKeys && finding.rule->id == "big-key" && finding.action && cause.culprit &&
            std::ranges::any_of(finding.keys,
                                [&](KeyIndex key) { return findings.keyspace->name(key) == cause.culprit->key; }))
            return &finding;
    }
    return nullptr;
}

TimeoutGuide explainTimeouts(redis::Connection& connection, const Source& source, const Marks& marks,
                             Observations earlier, const HotKeyOptions& watch)
{
    return judgeTimeouts(gatherEvidence(connection, source, std::move(earlier), watch), source, marks,
                         connection.endpoint());
}

TimeoutGuide judgeTimeouts(const TimeoutEvidence& evidence, const Source& source, const Marks& marks,
                           const redis::Endpoint& endpoint)
{
    const TimeoutJudge judge(evidence, source, marks);
    TimeoutGuide guide{.at = redis::now(),
                       .checks = {judge.bigKeys(), judge.slowCommands(), judge.connections(), judge.memory(),
                                  judge.roundTrip(endpoint), judge.hotKey()},
                       .seen = evidence.seen};
    for (TimeoutCheck& check : guide.checks)
        judge.discountIfUnwatched(check);
    const TimeoutCheck& worst = *std::ranges::max_element(
        guide.checks, {}, [](const TimeoutCheck& check) { return std::pair(check.verdict, !check.isOver); });
    if (worst.verdict >= CheckVerdict::Possible) {
        guide.conclusion = worst;
        guide.conclusion.headline =
            (worst.verdict == CheckVerdict::Problem ? Tr::tr("Likely cause: %1") : Tr::tr("Possible cause: %1"))
                .arg(worst.headline);
        return guide;
    }
    guide.conclusion = {
        .verdict = worst.verdict,
        .headline = worst.verdict == CheckVerdict::Fine ? Tr::tr("The server is fine: look at the client")
                                                        : Tr::tr("What could be checked is fine: look at the client"),
        .advice =
            Tr::tr("Lettuce, Spring's default, sends everything down one connection unless it is given a pool, so one "
                   "slow or blocking call holds up the rest. With any client, look for a pool that is used up, a "
                   "blocked event loop, and pauses for garbage collection.")};
    QStringList unchecked;
    for (const TimeoutCheck& check : guide.checks) {
        if (check.verdict == CheckVerdict::Unchecked)
            unchecked += check.title;
    }
    if (!unchecked.isEmpty())
        guide.conclusion.figure = Tr::tr("Not checked: %1").arg(unchecked.join(u", "_s));
    return guide;
}

} // namespace models
