#include "models/caches/hot_keys.h"

#include "models/common/format.h"
#include "models/values/decode.h"
#include "models/values/names.h"
#include "redis/phrases.h"

#include <QCryptographicHash>

#include <numeric>

namespace models {

namespace {

/// Reads one copy. Returns whether it holds a number.
bool takeCopy(Copy& copy, const redis::Reply& left, const redis::Reply& value, const Masking& masking)
{
    if (left.number() == -2)
        return false;
    copy.state = Copy::State::Unreadable;
    copy.deadline = left.integer > 0 ? redis::now() + left.integer : redis::never;
    if (value.isError() || value.string.size() > largestCopy) {
        copy.preview = value.isError() ? toText(value.string)
                                       : Tr::tr("Over %1, so it was not compared").arg(format::bytes(largestCopy));
        return false;
    }
    copy.state = Copy::State::Differs;
    copy.size = value.string.size();
    copy.digest = QCryptographicHash::hash(value.string, QCryptographicHash::Sha1);
    if (masking.tree)
        copy.preview = format::oneLine(displayText(masking.tree(decode(value.string).value)), 400);
    return !value.string.empty() && value.string.find_first_not_of("-.0123456789") == std::string::npos;
}

void judgeCopies(Agreement& agreement, const HotKey& hotKey, bool areNumbers)
{
    std::vector<Copy>& copies = agreement.copies;
    std::map<QByteArray, int64_t> votes;
    int64_t voters = 0;
    for (const Copy& copy : copies) {
        if (copy.hasValue()) {
            ++votes[copy.digest];
            ++voters;
        }
    }
    // Of values that are as common, the one that expires last was probably written last.
    const auto commonest = std::ranges::max_element(copies, {}, [&](const Copy& copy) {
        return std::tuple(copy.hasValue() ? votes[copy.digest] : 0, copy.number.has_value(), copy.deadline);
    });
    agreement.commonest = size_t(commonest - copies.begin());
    for (Copy& copy : copies) {
        if (copy.hasValue() && copy.digest == commonest->digest)
            copy.state = Copy::State::Agrees;
    }
    const int64_t alike = votes[commonest->digest];
    const bool isAnyLeft = agreement.count(Copy::State::Agrees) + agreement.count(Copy::State::Differs) > 0;
    const bool mostAgree = alike >= 2 && alike * 2 >= voters && commonest->size > 0;
    agreement.areCopies = isAnyLeft && (hotKey.isCache || (mostAgree && !areNumbers));
}

} // namespace

std::vector<int64_t> HotKey::expectedNumbers() const
{
    constexpr int64_t usualCopies = 10;
    constexpr int64_t mostCopies = 1024;
    // Numbers that are mostly gaps are ids.
    if (numbers.back() > mostCopies || numbers.back() > std::max(usualCopies, std::ssize(numbers) * 2))
        return numbers;
    const int64_t first = numbers.front() == 0 || numbers.back() == usualCopies - 1 ? 0 : 1;
    int64_t last = numbers.back();
    // Nobody keeps nine copies: the tenth is missing.
    if (first == 0 && last == usualCopies - 2)
        ++last;
    std::vector<int64_t> expected(size_t(last - first + 1));
    std::iota(expected.begin(), expected.end(), first);
    return expected;
}

std::string HotKey::copyName(int64_t number) const
{
    const std::string spelling = QString::number(number).rightJustified(qsizetype(digits), u'0').toStdString();
    return sample.sibling(sample.rule->pattern, {{"{n}", spelling}}).value_or(sample.name);
}

std::vector<HotKey> hotKeysAmong(const Keyspace& keyspace, std::span<const KeyIndex> copies)
{
    static const KeyPattern original("{key}");
    std::map<std::string, HotKey> byName;
    std::string scratch;
    for (const KeyIndex key : copies) {
        const SessionKey copy = countedKey(keyspace, key);
        const std::optional<size_t> position = copy.rule->pattern.position("{n}");
        const std::optional<KeyMatch> match = copy.rule->match(plainName(copy.name, scratch));
        if (!position || !match || (copy.facts.type.isKnown() && copy.facts.type != redis::types::string))
            continue;
        const std::string spelling(match->captures[*position]);
        const std::string name =
            copy.sibling(original).value_or(copy.sibling(copy.rule->pattern, {{"{n}", "*"}}).value_or(copy.name));
        HotKey& hotKey = byName.try_emplace(name, HotKey{name, copy}).first->second;
        hotKey.keys.push_back(key);
        hotKey.numbers.push_back(QByteArray::fromStdString(spelling).toLongLong());
        hotKey.digits = spelling.starts_with('0') ? std::max(hotKey.digits, spelling.size()) : hotKey.digits;
        hotKey.bytes += copy.facts.bytes;
        hotKey.biggest = std::max(hotKey.biggest, copy.facts.bytes);
        hotKey.looksUneven |= copy.facts.bytes != hotKey.sample.facts.bytes;
    }
    std::vector<HotKey> hotKeys;
    for (auto& named : byName) {
        HotKey& hotKey = hotKeys.emplace_back(std::move(named.second));
        std::ranges::sort(hotKey.numbers);
        const auto known = keyspace.layouts()->match(plainName(hotKey.name, scratch), redis::types::string);
        hotKey.isCache = known && known->rule->role == KeyRole::Cache;
        hotKey.looksUneven |= hotKey.expectedNumbers() != hotKey.numbers;
    }
    std::ranges::stable_sort(hotKeys, std::greater(), &HotKey::looksUneven);
    return hotKeys;
}

int64_t Agreement::count(Copy::State state) const
{
    return std::ranges::count_if(copies, [&](const Copy& copy) { return copy.number && copy.state == state; });
}

QString Agreement::text() const
{
    using State = Copy::State;
    const int64_t read = count(State::Agrees) + count(State::Differs);
    if (read == 0)
        return count(State::Unreadable) > 0 ? Tr::tr("cannot be compared") : Tr::tr("gone");
    if (!areCopies && count(State::Differs) > 0)
        return Tr::tr("parts, not copies");
    QStringList parts;
    if (count(State::Differs) > 0)
        parts += format::counted(count(State::Differs), Tr::tr("%1 differs"), Tr::tr("%1 differ"));
    if (count(State::Missing) > 0 && areCopies)
        parts += Tr::tr("%1 missing").arg(format::count(count(State::Missing)));
    if (parts.isEmpty())
        parts += read == 1 ? Tr::tr("only one") : Tr::tr("all %1 agree").arg(format::count(read));
    if (count(State::Unreadable) > 0)
        parts += Tr::tr("%1 not compared").arg(format::count(count(State::Unreadable)));
    return clauseList(parts);
}

Agreement compareCopies(redis::Connection& connection, const Source& source, const HotKey& hotKey,
                        const Masking& masking)
{
    constexpr size_t mostCompared = 2048;
    Agreement agreement;
    std::vector<Copy>& copies = agreement.copies;
    for (const int64_t number : hotKey.expectedNumbers()) {
        if (copies.size() < mostCompared)
            copies.push_back({hotKey.copyName(number), number});
    }
    copies.push_back({hotKey.name});

    const size_t batchSize = hotKey.biggest == 0 ? 12 : std::clamp<size_t>(2 * largestCopy / hotKey.biggest, 1, 200);
    bool areNumbers = true;
    for (size_t first = 0; first < copies.size(); first += batchSize) {
        const std::span<Copy> batch = std::span(copies).subspan(first, std::min(batchSize, copies.size() - first));
        std::vector<std::string> names;
        redis::Pipeline pipeline;
        for (const Copy& copy : batch)
            pipeline.add("GETRANGE", names.emplace_back(copy.name), 0, largestCopy).add("PTTL", copy.name);
        const redis::Replies replies = source.clocks->read(connection, names, pipeline);
        for (size_t i = 0; i < batch.size(); ++i) {
            const bool isNumber = takeCopy(batch[i], replies[2 * i + 1], replies[2 * i], masking);
            areNumbers &= isNumber || !batch[i].hasValue();
        }
    }
    if (!copies.back().hasValue())
        copies.pop_back();
    judgeCopies(agreement, hotKey, areNumbers);
    return agreement;
}

} // namespace models
