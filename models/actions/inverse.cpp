#include "models/actions/inverse.h"

#include "models/actions/plan.h"

#include <QCryptographicHash>

namespace models {

using namespace redis;
using guarded::Answer;
using Way = Inverse::Way;

namespace {

std::string besideName(const Workbench& bench, const Step& step)
{
    return siblingKey(bench.keySlots(), step.key, "restored-" + std::to_string(bench.ledger.record().id));
}

bool emptiesKey(const Step& swap)
{
    return swap.swap.in.empty() && swap.swap.length == 1;
}

/// A look gives a deadline only to within the time that it took.
bool hasDeadline(const Workbench& bench, const KeyFacts& present, Instant deadline)
{
    constexpr int64_t slack = 2000;
    if (present.deadline == never || deadline == never)
        return present.deadline == deadline;
    return std::abs(bench.clock.fromLocal(present.deadline) - deadline) <= slack;
}

/// Whether a key that exists equals its backup, as after a step that never ran. In doubt, it does not.
bool isUntouched(const Workbench& bench, const Step& step, const KeyFacts& present)
{
    if (present.type != step.type || !hasDeadline(bench, present, step.deadline))
        return false;
    if (!step.dump.empty())
        return present.bytes <= 2 * smallKeyBytes && bench.connection.call("DUMP", step.key).string == step.dump;
    if (step.copy == 0)
        return false;
    QCryptographicHash live(QCryptographicHash::Sha256);
    QCryptographicHash saved(QCryptographicHash::Sha256);
    copyKey(bench.connection, step.key, step.type, [&](const Chunk& chunk) { live.addData(encodeChunk(chunk)); });
    bench.ledger.readCopy(step.copy, [&](const Chunk& chunk) { saved.addData(encodeChunk(chunk)); });
    return live.result() == saved.result();
}

Answer rebuildKey(const Workbench& bench, const Step& step, const Inverse& inverse)
{
    if (!step.aside.empty()) {
        const Answer moved = bench.write(guarded::rename(step.aside, inverse.name));
        if (moved != Answer::Needless || step.copy == 0)
            return moved;
    }
    Draft draft(bench.connection, bench.helperKey(inverse.name, "draft"), bench.lateStop.token());
    if (step.type == types::string) {
        // As a string grows the server copies it whole, whereas it takes in one long SET bit by bit.
        Chunk whole{{"SET", ""}};
        bench.ledger.readCopy(step.copy, [&](const Chunk& chunk) { whole[0][1] += chunk.at(0).at(1); });
        draft.add(whole);
    } else {
        bench.ledger.readCopy(step.copy, [&](const Chunk& chunk) { draft.add(chunk); });
    }
    return bench.write(guarded::install(draft.name(), inverse.name, step.type, step.length, inverse.deadline,
                                        {step.newDigest, step.newDeadline}));
}

/// A stream takes no entry older than its last, so a new one is built from the trimmed entries and the live ones.
Answer rebuildStream(const Workbench& bench, const Step& step, Inverse& inverse)
{
    Connection& connection = bench.connection;
    const Reply live = connection.call("XINFO", "STREAM", step.key);
    const bool swaps = live.isArray() && live.field("groups").integer == 0;
    if (live.isArray() && !swaps)
        inverse.name = besideName(bench, step);
    const std::string firstLive = live.field("first-entry")[0].string;

    Draft draft(connection, bench.helperKey(inverse.name, "draft"), bench.lateStop.token());
    int64_t older = 0;
    std::string last = "0-0";
    // An entry is in the copy twice after a retry, and still in the stream if its step never ran.
    bench.ledger.readCopy(step.copy, [&](const Chunk& entries) {
        Chunk missing;
        for (const Command& entry : entries) {
            const auto order = entryOrder(entry.at(1));
            if (order > entryOrder(last) && (firstLive.empty() || order < entryOrder(firstLive))) {
                missing.push_back(entry);
                last = entry[1];
            }
        }
        older += std::ssize(missing);
        draft.add(missing);
    });
    if (older == 0)
        return Answer::Needless;
    if (swaps) {
        copyEntries(connection, step.key, [&](const Chunk& entries) {
            draft.add(entries);
            last = entries.back()[1];
        });
    }
    return bench.write(swaps ? guarded::swapStream(step.key, draft.name(), older, last)
                             : guarded::install(draft.name(), inverse.name, step.type, older, inverse.deadline));
}

} // namespace

Inverse chooseInverse(const Workbench& bench, const Step& step, bool isSure, const std::optional<KeyFacts>& present,
                      const UndoOptions& options)
{
    const Instant time = bench.clock.now();
    // Setting a deadline that has passed would answer OK and leave no key.
    const auto inTime = [&](Way way, const std::string& name) -> Inverse {
        if (step.deadline > time)
            return {way, name, step.deadline};
        if (!options.freshTtl)
            return {Way::PastDeadline};
        return {way, name, time + std::chrono::milliseconds(*options.freshTtl).count()};
    };
    const auto beside = [&]() -> Inverse {
        return options.beside ? inTime(Way::Restore, besideName(bench, step)) : Inverse{Way::MadeAgain};
    };

    if (step.kind == Step::Kind::Rename) {
        const std::string renamed = bench.connection.call("TYPE", step.newName).checked().string;
        if (renamed == "none")
            return {present || !isSure ? Way::Needless : Way::Overtaken};
        return {present || renamed != step.type.name() ? Way::Overtaken : Way::Rename, step.key};
    }
    if (step.kind == Step::Kind::Swap) {
        if (!present && emptiesKey(step))
            return inTime(Way::Swap, step.key);
        return {present && present->type == step.type ? Way::Swap : Way::Overtaken, step.key, step.deadline};
    }
    if (step.kind == Step::Kind::Elements) {
        // A trim leaves the key there. If it has gone since, its oldest part alone must not take its place.
        if (!present && step.length > 0 && step.deadline > time)
            return options.beside ? inTime(Way::Elements, besideName(bench, step)) : Inverse{Way::MadeAgain};
        if (!present)
            return inTime(Way::Elements, step.key);
        return {present->type == step.type ? Way::Elements : Way::Overtaken, step.key, step.deadline};
    }
    if (step.kind == Step::Kind::Deadline) {
        const bool hasFired = step.newDeadline <= time;
        if (present && !hasFired && hasDeadline(bench, *present, step.newDeadline))
            return inTime(Way::Deadline, step.key);
        if (present && hasDeadline(bench, *present, step.deadline) && (!isSure || !hasFired))
            return {Way::Needless};
        if (step.newDeadline == never || (present && !hasFired))
            return {Way::Overtaken};
        // Gone before its time, it was deleted on purpose or evicted.
        if (!present && !hasFired)
            return beside();
    } else if (step.keepsValue) {
        return {Way::Needless};
    } else if (!step.newDigest.empty()) {
        // Taking a written entry away is right even where the one before it would have expired by now.
        if (present && step.newDeadline == step.deadline && isUntouched(bench, step, *present))
            return {Way::Needless};
        if (present && hasDeadline(bench, *present, step.newDeadline))
            return options.freshTtl ? inTime(Way::Restore, step.key) : Inverse{Way::Restore, step.key, step.deadline};
        if (!step.type.isKnown())
            return {present && isSure ? Way::Overtaken : Way::Needless};
    } else if (!step.aside.empty()) {
        if (bench.connection.call("EXISTS", step.aside).checked().integer == 1)
            return present ? beside() : Inverse{Way::Restore, step.key, step.deadline};
        if (step.copy == 0)
            return {Way::Needless};
    }
    if (!present)
        return inTime(Way::Restore, step.key);
    return isUntouched(bench, step, *present) ? Inverse{Way::Needless} : beside();
}

std::optional<Command> inverseCommand(const Workbench& bench, const Step& step, bool isSure, const Inverse& inverse)
{
    if (inverse.way == Way::Deadline)
        return guarded::changeDeadline(step.key, step.newDeadline, inverse.deadline,
                                       bench.keySlots() == Slots::Matter ? 1s : 0s);
    if (inverse.way == Way::Rename)
        return bench.areApart(step.key, step.newName) ? std::nullopt
                                                      : std::optional(guarded::rename(step.newName, step.key));
    if (inverse.way == Way::Swap)
        return guarded::swapBack(step.key, step.type, step.swap, {step.receipt, step.serial}, isSure,
                                 emptiesKey(step) ? std::optional(inverse.deadline) : std::nullopt);
    if (step.copy != 0 || !step.aside.empty())
        return std::nullopt;
    if (inverse.way == Way::Restore)
        return guarded::restore(inverse.name, {inverse.deadline, step.dump}, {step.newDigest, step.newDeadline});
    if (step.receipt.empty())
        return guarded::addElements(inverse.name, step.type, step.elements, inverse.deadline);
    return guarded::pushItems(inverse.name, step.end, step.elements, inverse.deadline, {step.receipt, step.serial},
                              isSure);
}

Answer runLongInverse(const Workbench& bench, const Step& step, Inverse& inverse)
{
    if (inverse.way == Way::Restore)
        return rebuildKey(bench, step, inverse);
    if (inverse.way == Way::Rename)
        return bench.move(step.newName, step.key, step.type);
    Answer answer = Answer::Mismatch;
    for (int tries = 0; tries < 3 && answer == Answer::Mismatch; ++tries)
        answer = rebuildStream(bench, step, inverse);
    return answer;
}

} // namespace models
