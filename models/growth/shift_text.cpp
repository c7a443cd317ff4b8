#include "models/growth/shift_text.h"

#include "models/common/format.h"
#include "models/growth/history.h"

namespace models {

namespace {

QString signedFigure(int64_t change, bool isInBytes)
{
    const QString figure = isInBytes ? format::bytes(uint64_t(std::abs(change))) : format::count(std::abs(change));
    return (change > 0 ? u"+"_s : change < 0 ? u"−"_s : QString()) + figure;
}

} // namespace

QString amountText(const Amount& amount, bool isInBytes)
{
    const QString figure = isInBytes ? format::bytes(uint64_t(amount.value)) : format::count(amount.value);
    return amount.isAtMost ? u"≤ "_s + figure : format::marked(figure, amount.isEstimated);
}

QString changeText(const Shift& shift, bool isInBytes)
{
    if (shift.change() == 0)
        return {};
    const QString figure = signedFigure(shift.change(), isInBytes);
    if (shift.before.isAtMost || shift.after.isAtMost)
        return Tr::tr("%1 or more").arg(figure);
    return format::marked(figure, shift.before.isEstimated || shift.after.isEstimated);
}

QString kindText(const Shift& shift)
{
    const double ratio = double(shift.after.value) / double(std::max<int64_t>(shift.before.value, 1));
    switch (shift.kind()) {
    case Shift::Kind::Grew:
        if (shift.before.isAtMost)
            return Tr::tr("grew, or is new");
        return ratio >= 2 ? Tr::tr("grew %1×").arg(ratio, 0, 'f', ratio < 10 ? 1 : 0)
                          : Tr::tr("grew %1").arg(format::percent(ratio - 1));
    case Shift::Kind::Shrank:
        return shift.after.isAtMost ? Tr::tr("shrank, or went") : Tr::tr("shrank %1").arg(format::percent(1 - ratio));
    case Shift::Kind::Appeared:
        return Tr::tr("appeared");
    case Shift::Kind::Went:
        return Tr::tr("went");
    case Shift::Kind::Same:
        break;
    }
    return shift.before.isAtMost || shift.after.isAtMost ? Tr::tr("not known") : Tr::tr("unchanged");
}

QString keysText(const Shift& shift)
{
    const int64_t change = shift.keysAfter.value - shift.keysBefore.value;
    const QString now = amountText(shift.keysAfter, false);
    return change == 0 || shift.keysBefore.isAtMost || shift.keysAfter.isAtMost
               ? now
               : u"%1 (%2)"_s.arg(now, signedFigure(change, false));
}

QString headline(const Comparison& comparison, std::chrono::milliseconds apart)
{
    const Shift& total = comparison.total;
    const bool isInBytes = comparison.isInBytes;
    const QString time = format::roughDuration(apart);
    if (total.change() == 0)
        return Tr::tr("The total did not change in %1.").arg(time);
    QStringList sentences{
        (isInBytes ? Tr::tr("The memory in keys went from %1 to %2 in %3.") : Tr::tr("Keys went from %1 to %2 in %3."))
            .arg(amountText(total.before, isInBytes), amountText(total.after, isInBytes), time)};
    if (!comparison.chiefFamily())
        return sentences.front();
    const Shift& family = *comparison.chiefFamily();
    const QString name = family.title.isEmpty() ? family.label : family.title;
    const auto key = std::ranges::find_if(family.keys, [&](const Shift& shift) { return shift.goesWith(total); });
    const bool isOneKey = key != family.keys.end() && std::abs(key->change()) * 4 >= std::abs(family.change());
    if (isOneKey && key->label != family.label)
        sentences += Tr::tr("The family %1 accounts for %2, and its key %3 for %4.")
                         .arg(name, changeText(family, isInBytes), key->label, changeText(*key, true));
    else
        sentences += Tr::tr("The family %1 accounts for %2.").arg(name, changeText(family, isInBytes));
    const int64_t moreKeys = family.keysAfter.value - family.keysBefore.value;
    if (!isOneKey && moreKeys > 1 && family.moreWithoutExpiry * 2 > moreKeys && total.change() > 0)
        sentences += Tr::tr("It has %1 more keys that never expire.").arg(format::count(family.moreWithoutExpiry));
    return sentences.join(u' ');
}

QString describeSurge(const Profile& profile, const Keyspace& keyspace)
{
    constexpr uint64_t leastWorthTelling = 1 << 20;
    const Coverage& coverage = keyspace.coverage();
    std::optional<ScanSummary> earlier =
        coverage.isWhole() ? ScanHistory(profile).dayBefore(coverage.taken) : std::nullopt;
    if (!earlier || !earlier->hasSizes || earlier->hiddenKeys > 0 ||
        keyspace.seen().bytes < earlier->bytes + std::max(earlier->bytes / 2, leastWorthTelling))
        return {};
    const std::chrono::milliseconds apart(coverage.taken - earlier->taken);
    return headline(Timeline({std::move(*earlier), summarise(keyspace)}).compare(0, 1), apart);
}

QString scanText(const ScanSummary& scan)
{
    const std::chrono::milliseconds age(redis::now() - scan.taken);
    QStringList parts{format::dateTime(scan.taken),
                      age < 1min ? Tr::tr("just now") : Tr::tr("%1 ago").arg(format::roughDuration(age)),
                      scan.hasSizes ? format::marked(format::bytes(scan.bytes), scan.isEstimated)
                                    : format::keys(scan.keys)};
    return parts.join(u" · "_s);
}

} // namespace models
