#include "models/health/timeout_guide.h"

#include "models/common/format.h"
#include "models/health/timeout_judge.h"
#include "redis/phrases.h"

namespace models {

QString verdictText(CheckVerdict verdict)
{
    return std::array{Tr::tr("Fine"), Tr::tr("Not checked"), Tr::tr("Possible"), Tr::tr("Problem")}[size_t(verdict)];
}

QString describeRelief(const TimeoutGuide& before, const TimeoutGuide& after)
{
    QStringList titles;
    for (const TimeoutCheck& check : after.checks) {
        if (before.checks.at(size_t(check.cause)).verdict == CheckVerdict::Problem &&
            (check.verdict == CheckVerdict::Fine || check.verdict == CheckVerdict::Possible))
            titles += check.title;
    }
    return titles.isEmpty()
               ? QString()
               : Tr::tr("A problem at %1, but no longer: %2.").arg(format::dateTime(before.at), commaList(titles));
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
        if (worst.isOver && evidence.watched > 0ms)
            guide.conclusion.advice =
                Tr::tr("It was last seen over a minute ago, so it may be over.") + u' ' + worst.advice;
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
        guide.conclusion.figure = Tr::tr("Not checked: %1").arg(commaList(unchecked));
    return guide;
}

} // namespace models
