#include "models/actions/verification.h"

#include "models/actions/task.h"
#include "redis/batches.h"

namespace models {

using namespace redis;

namespace {

const std::string& nameAfter(const PlanRow& row)
{
    const Edit* edit = editOf(row);
    return edit && edit->kind == Edit::Kind::Rename && edit->newName ? *edit->newName : row.key;
}

bool shrinksInPlace(const PlanRow& row)
{
    return removesElements(row) || std::holds_alternative<change::Compact>(row.change);
}

constexpr int64_t keyIsGone = -2;

/// What the `PTTL` of a changed key shows to be amiss, if anything.
QString verifyingRemark(const PlanRow& row, int64_t timeLeft)
{
    if (std::holds_alternative<change::Unlink>(row.change))
        return timeLeft == keyIsGone ? QString() : Tr::tr("The application has made it again since.");
    if (timeLeft == keyIsGone)
        return removesElements(row) || (editOf(row) && editOf(row)->kind == Edit::Kind::Remove)
                   ? QString()
                   : Tr::tr("It has expired or been deleted since.");
    const auto* expire = std::get_if<change::Expire>(&row.change);
    if (expire && expire->ttl.has_value() != (timeLeft >= 0))
        return Tr::tr("The application has changed its expiry again since.");
    return {};
}

struct Verifier {
    const Workbench& bench;
    std::span<const PlanRow* const> rows;
    std::span<const uint64_t> sizes;
    ActionReport& report;

    void run(const std::function<void(size_t)>& progress) const
    {
        constexpr size_t batchSize = 1000;
        const KeyProbe probe(bench.server);
        for (size_t next = 0; next < rows.size();) {
            std::vector<size_t> changed;
            std::vector<std::string> resized;
            for (; next < rows.size() && changed.size() < batchSize; ++next) {
                if (report.keys[next].verdict != Verdict::Changed)
                    continue;
                changed.push_back(next);
                if (shrinksInPlace(*rows[next]))
                    resized.push_back(rows[next]->key);
                if (const auto* trim = std::get_if<change::Trim>(&rows[next]->change); trim && trim->companion) {
                    resized.push_back(*trim->companion);
                    report.bytesFreed += int64_t(trim->companionBytes);
                }
            }
            verifyRows(changed);
            for (const std::optional<KeyFacts>& facts : probe.run(bench.connection, resized))
                report.bytesFreed -= facts ? int64_t(facts->bytes) : 0;
            progress(next);
        }
    }

    void verifyRows(std::span<const size_t> chosen) const
    {
        std::vector<std::string> names;
        size_t unlinked = 0;
        size_t written = 0;
        for (const size_t row : chosen) {
            names.push_back(nameAfter(*rows[row]));
            unlinked += std::holds_alternative<change::Unlink>(rows[row]->change) ? 1 : 0;
            written += std::holds_alternative<change::Put>(rows[row]->change) ? 1 : 0;
        }
        // Where all should be gone or all be there, one count shows that they are.
        if (std::max(unlinked, written) == chosen.size() &&
            countExisting(bench.connection, names) == int64_t(written)) {
            for (const size_t row : chosen)
                report.bytesFreed += written == 0 ? int64_t(sizes[row]) : 0;
            return;
        }
        askAboutEach(
            bench.connection, chosen.size(), [&](Pipeline& pipeline, size_t i) { pipeline.add("PTTL", names[i]); },
            [&](size_t i, std::span<const Reply> left) { verifyRow(chosen[i], left[0].checked().integer); });
    }

    void verifyRow(size_t index, int64_t timeLeft) const
    {
        const PlanRow& row = *rows[index];
        if (QString& remark = report.keys[index].reason; remark.isEmpty())
            remark = verifyingRemark(row, timeLeft);
        if (timeLeft == keyIsGone || shrinksInPlace(row))
            report.bytesFreed += int64_t(sizes[index]);
        else if (timeLeft >= 0 && std::holds_alternative<change::Expire>(row.change))
            report.bytesDue += sizes[index];
    }
};

} // namespace

void verifyChanges(const Workbench& bench, std::span<const PlanRow* const> rows, std::span<const uint64_t> sizes,
                   ActionReport& report, const std::function<void(size_t)>& progress)
{
    Verifier{bench, rows, sizes, report}.run(progress);
}

} // namespace models
