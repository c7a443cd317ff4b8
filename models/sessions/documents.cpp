#include "models/sessions/documents.h"

#include "models/common/format.h"
#include "models/layouts/value_path.h"
#include "models/values/decode.h"

namespace models {

namespace {

bool isMessage(const Value& item)
{
    return item.isObject() && readMessages(item).front().role != Role::Unknown;
}

/// Visits the items of the first array, near the top of `value`, that starts or ends with messages.
bool visitLikelyItems(const Value& value, int depth, const std::function<void(const Value&)>& visit)
{
    constexpr size_t widest = 64;
    const auto items = value.items();
    if (value.isArray() && !items.empty() && (isMessage(items.front()) || isMessage(items.back()))) {
        std::ranges::for_each(items, std::cref(visit));
        return true;
    }
    if (depth > 0 && value.isText() && value.scalar().starts_with('['))
        return visitLikelyItems(decode(value.scalar()).value, 0, visit);
    return depth > 0 && std::ranges::any_of(items.first(std::min(items.size(), widest)), [&](const Value& item) {
               return visitLikelyItems(item, depth - 1, visit);
           });
}

std::function<void(const Value&)> appendingTo(Entries& entries)
{
    return [&entries](const Value& item) { entries.push_back(std::make_shared<const Entry>(entryOf(item))); };
}

Entries documentEntries(const SessionKey& key, const Value& record)
{
    Entries entries;
    const bool hasNoneYet = !key.rule->messagesField.empty() && record.isObject() && !key.rule->marks.empty() &&
                            hasMark(record, key.rule->marks.front());
    if (!visitItems(*key.rule, record, appendingTo(entries)) && !hasNoneYet)
        appendingTo(entries)(record);
    if (key.isNewestFirst())
        std::ranges::reverse(entries);
    return entries;
}

/// A checkpoint may hold only the channels that its step changed, and name the others' versions.
bool readChannel(redis::Connection& connection, redis::IdleClocks& clocks, const SessionKey& key,
                 const std::string& channel, const Value& version, Entries& entries)
{
    const auto name = key.rule->target && !version.isNull()
                          ? key.sibling(*key.rule->target, {{"{channel}", channel}, {"{member}", version.scalar()}})
                          : std::nullopt;
    if (!name)
        return false;
    const SessionKey blob{*name, key.rule};
    readRecords(connection, clocks, {&blob, 1},
                [&](size_t /*index*/, const Value& record) { visitLikelyItems(record, 1, appendingTo(entries)); });
    return !entries.empty();
}

Entries checkpointEntries(redis::Connection& connection, redis::IdleClocks& clocks, const SessionKey& key,
                          const Value& record)
{
    constexpr size_t mostChannels = 16;
    const std::string& usual = key.rule->messagesField;
    const Value versions = valueAt(record, key.rule->versionsField);
    Entries entries;
    visitPath(record, key.rule->stateField, [&](const Value& channels) {
        if (visitPath(channels, usual + "[]", appendingTo(entries)) ||
            readChannel(connection, clocks, key, usual, versions[usual], entries) ||
            visitLikelyItems(channels, 2, appendingTo(entries)))
            return;
        for (size_t i = 0; i < std::min(versions.names().size(), mostChannels) && entries.empty(); ++i)
            readChannel(connection, clocks, key, versions.names()[i], versions.items()[i], entries);
    });
    if (!record.isObject())
        appendingTo(entries)(record);
    return entries;
}

std::shared_ptr<const Entry> messageEntry(const SessionKey& key, const Value& record)
{
    Entry entry = entryOf(record, key.name);
    const std::optional<redis::Instant> time = entry.messages.front().time;
    entry.place = valueAt(record, key.rule->sortField).toDouble().value_or(double(time.value_or(0)));
    for (Message& message : entry.messages)
        message.time = key.rule->keepsTimes ? message.time : std::nullopt;
    return std::make_shared<const Entry>(std::move(entry));
}

/// `entries` come in the order of their names, and one that has no place stays behind the one before it.
void sortByPlace(Entries& entries, bool isNewestFirst)
{
    // Numbers at the end of names that differ in nothing else: 9 before 10.
    std::ranges::stable_sort(entries, {}, [](const auto& entry) {
        return entry->id.rfind(':') == std::string::npos ? 0 : entry->id.size() - entry->id.rfind(':');
    });
    std::vector<std::pair<double, std::shared_ptr<const Entry>>> placed;
    for (std::shared_ptr<const Entry>& entry : entries) {
        const double place = entry->place > 0 || placed.empty() ? entry->place : placed.back().first;
        placed.emplace_back(place, std::move(entry));
    }
    std::ranges::stable_sort(placed, {}, &decltype(placed)::value_type::first);
    std::ranges::transform(placed, entries.begin(), &decltype(placed)::value_type::second);
    if (isNewestFirst)
        std::ranges::reverse(entries);
}

} // namespace

std::vector<Dialogue> dialoguesAmong(std::span<const SessionKey> keys)
{
    std::vector<Dialogue> dialogues;
    for (const SessionKey& key : keys) {
        if (key.rule->role != KeyRole::Dialogue)
            continue;
        const KeyRule* last = dialogues.empty() ? nullptr : dialogues.back().back().rule;
        const bool continues = last && ((last == key.rule && last->isScattered()) ||
                                        (!last->roundFields.empty() && last->roundFields == key.rule->roundFields));
        (continues ? dialogues.back() : dialogues.emplace_back()).push_back(key);
    }
    return dialogues;
}

bool visitItems(const KeyRule& rule, const Value& record, const std::function<void(const Value&)>& visit)
{
    constexpr int deepest = 4;
    if (rule.isPaged())
        return visitPath(record, "[]", visit);
    if (!rule.messagesField.empty()) {
        return visitPath(record, rule.messagesField, [&](const Value& item) {
            if (!valueAt(item, rule.skipField).isTrue())
                visit(item);
        });
    }
    if (rule.shape != Shape::KeyPerMessage && !isMessage(record))
        return visitLikelyItems(record, deepest, visit);
    visit(record);
    return true;
}

void readUnpaged(redis::Connection& connection, redis::IdleClocks& clocks, std::span<const Dialogue> dialogues,
                 const std::function<void(size_t, const Entries&, const Value&)>& take, const Sieve& sieve,
                 const Entries& known)
{
    std::map<Shape, std::vector<SessionKey>> keys;
    std::map<Shape, std::vector<size_t>> owners;
    std::map<size_t, Entries> scattered;
    std::unordered_map<std::string_view, std::shared_ptr<const Entry>> byKey;
    for (const std::shared_ptr<const Entry>& entry : known)
        byKey[entry->id] = entry;
    std::map<size_t, Value> newest;
    for (size_t i = 0; i < dialogues.size(); ++i) {
        const Shape shape = dialogues[i].front().rule->shape;
        for (const SessionKey& key :
             std::span(dialogues[i]).last(shape == Shape::KeyPerMessage ? dialogues[i].size() : 1)) {
            if (shape == Shape::KeyPerMessage && &key != &dialogues[i].back() && byKey.contains(key.name)) {
                scattered[i].push_back(byKey[key.name]);
            } else {
                keys[shape].push_back(key);
                owners[shape].push_back(i);
            }
        }
    }

    readRecords(
        connection, clocks, keys[Shape::Document],
        [&](size_t n, const Value& record) {
            take(owners[Shape::Document][n], documentEntries(keys[Shape::Document][n], record), record);
        },
        sieve);

    // No sieve: the messages may be in another key.
    readRecords(connection, clocks, keys[Shape::Checkpoints], [&](size_t n, const Value& record) {
        const size_t owner = owners[Shape::Checkpoints][n];
        const Dialogue& steps = dialogues[owner];
        // A step's writes can arrive before the step itself.
        if (steps.size() == 1 || !record.isObject() || hasMark(record, steps.back().rule->stateField))
            return take(owner, checkpointEntries(connection, clocks, steps.back(), record), record);
        const Dialogue earlier(steps.end() - std::min<ptrdiff_t>(std::ssize(steps), 4), steps.end() - 1);
        readUnpaged(connection, clocks, {&earlier, 1},
                    [&](size_t /*index*/, const Entries& entries, const Value& older) { take(owner, entries, older); });
    });

    // No sieve either: a message's place among the others takes them all.
    readRecords(connection, clocks, keys[Shape::KeyPerMessage], [&](size_t n, const Value& record) {
        const size_t owner = owners[Shape::KeyPerMessage][n];
        scattered[owner].push_back(messageEntry(keys[Shape::KeyPerMessage][n], record));
        newest[owner] = record;
    });
    for (auto& [owner, entries] : scattered) {
        std::ranges::sort(entries, {}, &Entry::id);
        sortByPlace(entries, dialogues[owner].front().isNewestFirst());
        take(owner, entries, newest[owner]);
    }
}

std::vector<Entries> readPages(redis::Connection& connection, redis::IdleClocks& clocks,
                               std::span<const SessionKey* const> keys, std::span<const redis::Reply> pages,
                               const Sieve& sieve)
{
    std::vector<Entries> read;
    read.reserve(keys.size());
    std::vector<SessionKey> named;
    std::vector<std::shared_ptr<const Entry>*> places;
    for (size_t i = 0; i < keys.size(); ++i) {
        read.push_back(DialogueKey(*keys[i]).entries(pages[i], sieve));
        if (keys[i]->rule->shape != Shape::IdList)
            continue;
        for (std::shared_ptr<const Entry>& entry : read.back()) {
            const std::string name =
                keys[i]
                    ->sibling(*keys[i]->rule->target, {{"{member}", storedText(entry->id).toStdString()}})
                    .value_or("");
            const auto part = keys[i]->rule->layout->match(name, {});
            named.push_back({name, nullptr, {.type = part ? part->rule->type : redis::types::string}});
            places.push_back(&entry);
            const QString gone = Tr::tr("The message %1 is listed, but its key is gone.").arg(format::name(entry->id));
            entry = sieve ? nullptr : std::make_shared<const Entry>(Entry{entry->id, qHash(gone), {{.text = gone}}});
        }
    }
    readRecords(
        connection, clocks, named,
        [&](size_t n, const Value& record) {
            *places[n] = std::make_shared<const Entry>(entryOf(record, named[n].name));
        },
        sieve);
    return read;
}

} // namespace models
