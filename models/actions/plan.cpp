#include "models/actions/plan.h"

#include "models/common/format.h"
#include "models/keys/key_details.h"

namespace models {

using namespace redis;
using std::chrono::milliseconds;

namespace {

template <class... Cases>
struct ChangeCases : Cases... {
    using Cases::operator()...;
};

template <class... Cases>
auto byChange(const PlanRow& row, Cases... cases)
{
    return std::visit(ChangeCases<Cases...>{cases...}, row.change);
}

QString lifeText(const std::optional<milliseconds>& ttl)
{
    return ttl ? format::roughDuration(*ttl) : Tr::tr("never");
}

/// A word as `redis-cli` reads it.
QString cliWord(std::string_view bytes)
{
    QString word = escaped(bytes);
    const bool isPlain =
        !word.isEmpty() && bytes.find_first_of(" \"'") == std::string_view::npos && !word.contains(u'\\');
    return isPlain ? word : u'"' + word.replace(u'"', u"\\\""_s) + u'"';
}

QString removerOf(Term type)
{
    return type == types::hash ? u"HDEL"_s : type == types::set ? u"SREM"_s : u"ZREM"_s;
}

QStringList trimCommands(const PlanRow& row, const change::Trim& trim)
{
    const Term type = row.seen.facts.type;
    const QString key = cliWord(row.key);
    const QString keep = QString::number(trim.keep);
    if (type == types::list && trim.newest == ListEnd::Head)
        return {u"LTRIM %1 0 %2"_s.arg(key, QString::number(trim.keep - 1))};
    if (type == types::list)
        return {u"LTRIM %1 -%2 -1"_s.arg(key, keep)};
    if (type == types::stream)
        return {u"XTRIM %1 MAXLEN %2"_s.arg(key, keep)};
    if (type != types::zset)
        return {Tr::tr("%1 %2 <each element>").arg(removerOf(type), key)};
    QStringList lines{u"ZREMRANGEBYRANK %1 0 %2"_s.arg(key, QString::number(-trim.keep - 1))};
    if (trim.companion)
        lines += Tr::tr("HDEL %1 <each member removed>").arg(cliWord(*trim.companion));
    return lines;
}

QStringList editCommands(const Edit& edit)
{
    const QString key = cliWord(edit.key);
    const QString name = cliWord(edit.newName.value_or(edit.name.start));
    const QString value = edit.newValue ? cliWord(*edit.newValue) : Tr::tr("<its value>");
    const QString position = QString::number(edit.position);
    if (edit.kind == Edit::Kind::Rename)
        return {u"RENAMENX %1 %2"_s.arg(key, name)};
    if (edit.type == types::string)
        return {u"SET %1 %2 XX KEEPTTL"_s.arg(key, value)};
    if (edit.type == types::list && edit.kind == Edit::Kind::Add)
        return {u"%1 %2 %3"_s.arg(edit.end == ListEnd::Head ? u"LPUSH"_s : u"RPUSH"_s, key, value)};
    if (edit.type == types::list && edit.kind == Edit::Kind::Change)
        return {u"LSET %1 %2 %3"_s.arg(key, position, value)};
    if (edit.type == types::list)
        return {Tr::tr("LSET %1 %2 <a mark>").arg(key, position), Tr::tr("LREM %1 1 <that mark>").arg(key)};
    QStringList lines;
    if (edit.kind != Edit::Kind::Remove)
        lines += edit.type == types::hash   ? u"HSET %1 %2 %3"_s.arg(key, name, value)
                 : edit.type == types::zset ? u"ZADD %1 %2 %3"_s.arg(key, value, name)
                                            : u"SADD %1 %2"_s.arg(key, name);
    if (edit.kind == Edit::Kind::Remove || (edit.kind == Edit::Kind::Change && name != cliWord(edit.name.start)))
        lines += u"%1 %2 %3"_s.arg(removerOf(edit.type), key, cliWord(edit.name.start));
    return lines;
}

/// The chosen rows, summed up.
struct PlanTally {
    explicit PlanTally(const Plan& plan)
    {
        for (const PlanRow& row : plan.rows) {
            const auto* put = std::get_if<change::Put>(&row.change);
            cached += put && put->replaces ? 1 : 0;
            if (row.isChosen())
                add(row);
        }
    }

    void add(const PlanRow& row)
    {
        ++keys;
        byChange(
            row, [&](const change::Expire& expire) { ++(expire.ttl ? expiring : persisting), addLife(expire.ttl); },
            [&](const change::Unlink& unlink) { ++(unlink.owner ? released : unlinked); },
            [&](const change::Trim& trim) { ++(trim.keep == 0 ? unlinked : trimmed); },
            [&](const change::Remove&) { ++mended; }, [&](const change::Compact&) { ++compacted; },
            [&](const change::Amend& amend) { ++(amend.edit->kind == Edit::Kind::Rename ? renamed : edited); },
            [&](const change::Put& put) { ++(put.replaces ? replaced : created), addLife(put.ttl); });
        (std::holds_alternative<change::Expire>(row.change) ? freedLater : freedNow) += row.bytesFreed();
        anyNoExpiry = anyNoExpiry || row.reason.noExpiry;
        anyIdle = anyIdle || row.reason.idleFor > 0s;
        anyEstimate = anyEstimate || row.seen.facts.sizing != Sizing::Exact || row.length > 0;
    }

    void addLife(const std::optional<milliseconds>& ttl)
    {
        shortest = std::min(shortest, ttl.value_or(shortest));
        longest = std::max(longest, ttl.value_or(longest));
    }

    int64_t keys = 0, expiring = 0, persisting = 0, unlinked = 0, released = 0, trimmed = 0, mended = 0;
    int64_t compacted = 0, created = 0, replaced = 0, cached = 0, edited = 0, renamed = 0;
    uint64_t freedNow = 0, freedLater = 0;
    milliseconds shortest = milliseconds::max(), longest{};
    bool anyNoExpiry = false, anyIdle = false, anyEstimate = false;
};

} // namespace

void PlanRow::untick(const QString& why)
{
    ticked = false;
    note = why;
}

void PlanRow::ruleOut(const QString& why)
{
    untick(why);
    possible = false;
}

QString PlanRow::before() const
{
    const KeyFacts& facts = seen.facts;
    return byChange(
        *this, [&](const change::Expire&) { return format::timeLeft(facts.deadline); },
        [&](const change::Unlink& unlink) {
            return unlink.owner ? Tr::tr("held by %1").arg(format::name(*unlink.owner)) : toText(facts.type.name());
        },
        [&](const change::Compact&) { return toText(facts.encoding.name()); },
        [&](const change::Put& put) { return put.replaces ? Tr::tr("already cached") : Tr::tr("new"); },
        [&](const change::Amend& amend) {
            if (amend.edit->kind == Edit::Kind::Rename)
                return toText(facts.type.name());
            return facts.type == types::string ? format::bytes(length) : elementCount(facts.type, length);
        },
        [&](const auto&) { return elementCount(facts.type, length); });
}

QString PlanRow::after() const
{
    const Term type = seen.facts.type;
    return byChange(
        *this, [](const change::Expire& expire) { return lifeText(expire.ttl); },
        [](const change::Unlink& unlink) { return unlink.owner ? Tr::tr("released") : Tr::tr("deleted"); },
        [&](const change::Trim& trim) {
            if (trim.keep == 0)
                return Tr::tr("emptied");
            return (type == types::zset ? Tr::tr("top %1") : Tr::tr("newest %1")).arg(format::count(trim.keep));
        },
        [&](const change::Remove& remove) {
            return elementCount(type, std::max<int64_t>(length - std::ssize(remove.names), 0));
        },
        [](const change::Compact&) { return Tr::tr("compacted"); },
        [&](const change::Amend& amend) {
            const Edit::Kind kind = amend.edit->kind;
            if (kind == Edit::Kind::Add || kind == Edit::Kind::Remove)
                return elementCount(type, length + (kind == Edit::Kind::Add ? 1 : -1));
            return kind == Edit::Kind::Rename ? Tr::tr("renamed") : Tr::tr("edited");
        },
        [](const change::Put& put) {
            const QString size = format::bytes(put.value.size());
            return put.ttl ? Tr::tr("%1 for %2").arg(size, lifeText(put.ttl)) : Tr::tr("%1 for good").arg(size);
        });
}

uint64_t PlanRow::bytesFreed() const
{
    const uint64_t bytes = seen.facts.bytes;
    const auto shareOf = [&](uint64_t whole, int64_t going) {
        return length > 0 ? uint64_t(double(whole) * std::clamp(double(going) / double(length), 0.0, 1.0)) : 0;
    };
    return byChange(
        *this, [&](const change::Expire& expire) { return expire.ttl ? bytes : 0; },
        [&](const change::Unlink&) { return bytes; },
        [&](const change::Trim& trim) { return shareOf(bytes + trim.companionBytes, length - trim.keep); },
        [&](const change::Remove& remove) { return shareOf(bytes, std::ssize(remove.names)); },
        [](const auto&) { return uint64_t(0); });
}

QStringList PlanRow::commands() const
{
    const QString name = cliWord(key);
    const Term type = seen.facts.type;
    return byChange(
        *this,
        [&](const change::Expire& expire) -> QStringList {
            if (!expire.ttl)
                return {u"PERSIST "_s + name};
            return {u"PEXPIRE %1 %2"_s.arg(name, QString::number(expire.ttl->count())) +
                    (reason.noExpiry ? u" NX"_s : QString())};
        },
        [&](const change::Unlink&) -> QStringList { return {u"UNLINK "_s + name}; },
        [](const change::Amend& amend) { return editCommands(*amend.edit); },
        [&](const change::Trim& trim) { return trimCommands(*this, trim); },
        [&](const change::Remove& remove) {
            const QString start =
                type == types::list ? u"LREM %1 0 "_s.arg(name) : removerOf(type) + u' ' + name + u' ';
            QStringList lines;
            for (const std::string& element : remove.names)
                lines += start + cliWord(element);
            return lines;
        },
        [&](const change::Compact&) -> QStringList {
            return {u"DUMP "_s + name, Tr::tr("RESTORE %1 <its expiry> <that dump> REPLACE").arg(name)};
        },
        [&](const change::Put& put) -> QStringList {
            return {u"SET %1 %2"_s.arg(name, cliWord(put.value)) + (put.replaces ? QString() : u" NX"_s) +
                    (put.ttl ? u" PX %1"_s.arg(put.ttl->count()) : QString())};
        });
}

int64_t Plan::chosenCount() const
{
    return std::ranges::count_if(rows, &PlanRow::isChosen);
}

uint64_t Plan::bytesFreed() const
{
    const PlanTally tally(*this);
    return tally.freedNow + tally.freedLater;
}

std::vector<Figure> Plan::figures() const
{
    const PlanTally tally(*this);
    std::vector<Figure> shown;
    const auto count = [&](int64_t keys, const QString& one, const QString& many) {
        if (keys > 0)
            shown.push_back({format::count(keys), keys == 1 ? one : many});
    };
    count(tally.unlinked, Tr::tr("key is deleted"), Tr::tr("keys are deleted"));
    count(tally.expiring, Tr::tr("key gets an expiry"), Tr::tr("keys get an expiry"));
    count(tally.persisting, Tr::tr("key loses its expiry"), Tr::tr("keys lose their expiry"));
    count(tally.released, Tr::tr("lock is released"), Tr::tr("locks are released"));
    count(tally.trimmed, Tr::tr("key is trimmed"), Tr::tr("keys are trimmed"));
    count(tally.mended, Tr::tr("key loses elements"), Tr::tr("keys lose elements"));
    count(tally.compacted, Tr::tr("key is compacted"), Tr::tr("keys are compacted"));
    count(tally.edited, Tr::tr("key is edited"), Tr::tr("keys are edited"));
    count(tally.renamed, Tr::tr("key is renamed"), Tr::tr("keys are renamed"));
    count(tally.created, Tr::tr("new entry"), Tr::tr("new entries"));
    count(tally.replaced, Tr::tr("entry is replaced"), Tr::tr("entries are replaced"));
    count(tally.cached - tally.replaced, Tr::tr("already cached, and kept"), Tr::tr("already cached, and kept"));
    if (tally.keys == 0)
        shown.insert(shown.begin(), {format::count(0), Tr::tr("keys change")});

    if (tally.freedNow > 0)
        shown.push_back({format::marked(format::bytes(tally.freedNow), tally.anyEstimate), Tr::tr("freed")});
    if (tally.freedLater > 0)
        shown.push_back({format::marked(format::bytes(tally.freedLater), tally.anyEstimate),
                         Tr::tr("freed within %1").arg(lifeText(tally.longest))});
    if (tally.longest > 0ms && lifeText(tally.shortest) != lifeText(tally.longest)) {
        // Spreading adds up to a tenth. Beyond that, the keys were given different expiries.
        const bool isSpread = tally.longest - tally.shortest <= tally.shortest / 10;
        shown.push_back({lifeText(tally.shortest) + u" – "_s + lifeText(tally.longest),
                         isSpread ? Tr::tr("spread, so they do not all go at once") : Tr::tr("until they expire")});
    }
    return shown;
}

QStringList Plan::consequence() const
{
    const PlanTally tally(*this);
    if (tally.keys == 0)
        return {Tr::tr("Nothing will change.")};
    QStringList said;
    const auto say = [&](bool applies, const QString& sentence) {
        if (applies)
            said += sentence;
    };
    say(tally.unlinked > 0, Tr::tr("Deleted keys are gone for the application at once."));
    say(tally.expiring > 0,
        Tr::tr(
            "Keys that get an expiry will be deleted when their time runs out, unless the application renews them."));
    say(tally.trimmed > 0, Tr::tr("Trimmed keys lose their oldest or lowest-ranked elements."));
    say(tally.mended > 0, Tr::tr("The listed elements are removed; the rest of each key stays."));
    say(tally.released > 0,
        Tr::tr("A released lock can be taken by another worker, even if its owner is still at work."));
    say(tally.persisting > 0, Tr::tr("Keys that lose their expiry stay until something deletes them."));
    say(tally.replaced > 0, Tr::tr("Live entries are overwritten."));
    say(tally.created > 0, Tr::tr("The application will serve the new entries as if it had cached them itself."));
    say(tally.compacted > 0, Tr::tr("Compacted keys keep their contents and expiry."));
    say(tally.renamed > 0, Tr::tr("The application will no longer find the key under its old name."));
    say(tally.edited > 0, Tr::tr("The application sees the edit at once."));
    say(tally.edited + tally.renamed > 0, Tr::tr("The key keeps its expiry."));
    say(tally.edited > 0, Tr::tr("If what you saw changes in the meantime, it is left alone."));
    say(tally.keys > tally.created + tally.renamed, Tr::tr("A backup is written first."));
    say(tally.anyNoExpiry, Tr::tr("Keys that get an expiry in the meantime are left alone."));
    say(tally.anyIdle, Tr::tr("Keys that are used in the meantime are left alone."));
    say(tally.expiring > 0, Tr::tr("Once a key has expired, undo brings it back as it is now, without later writes."));
    say(outOfMemory && tally.created + tally.replaced + tally.compacted > 0,
        Tr::tr("The server is out of memory, and may refuse to write keys."));
    say(outOfMemory, Tr::tr("The server is out of memory: cleaning up works, but undo will need room."));
    return said;
}

void Plan::append(Plan other)
{
    if (title.isEmpty())
        title = other.title;
    endpoint = other.endpoint;
    rows.insert(rows.end(), std::move_iterator(other.rows.begin()), std::move_iterator(other.rows.end()));
    leftOut += other.leftOut;
    outOfMemory = outOfMemory || other.outOfMemory;
}

} // namespace models
