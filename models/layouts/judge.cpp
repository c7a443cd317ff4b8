#include "models/layouts/judge.h"

#include "models/layouts/value_path.h"
#include "models/sessions/documents.h"

#include <mutex>

namespace models {

namespace {

bool isMovable(const KeyRule& rule)
{
    const std::optional<std::string>& prefix = rule.layout->prefix;
    const bool isTelling =
        rule.role == KeyRole::Dialogue ? rule.shape != Shape::IdList && rule.roundFields.empty() : !rule.marks.empty();
    return prefix && isTelling && rule.pattern.text().starts_with(*prefix);
}

bool hasMarks(const KeyRule& rule, const Value& sample)
{
    const bool isSeveral = rule.type == redis::types::list || rule.type == redis::types::stream;
    return std::ranges::all_of(rule.marks, [&](const std::string& mark) {
        return isSeveral ? std::ranges::any_of(sample.items(), [&](const Value& item) { return hasMark(item, mark); })
                         : hasMark(sample, mark);
    });
}

void weighOrder(const std::vector<Message>& messages, Judgement& verdict)
{
    const Message& first = messages.front();
    const Message& last = messages.back();
    verdict.isTimed = first.time && last.time && first.time != last.time;
    if (verdict.isTimed) {
        verdict.oldestFirst = first.time < last.time ? 100 : -100;
        return;
    }
    const auto opens = [](const Message& message) {
        return message.role == Role::System ? 3 : message.role == Role::User;
    };
    const auto answers = [](const Message& call, const Message& result) {
        return std::ranges::count(call.calls, result.callId, &ToolCall::id) > 0 && !result.callId.isEmpty() ? 3 : 0;
    };
    verdict.oldestFirst = opens(first) - opens(last);
    for (size_t i = 1; i < messages.size(); ++i)
        verdict.oldestFirst += answers(messages[i - 1], messages[i]) - answers(messages[i], messages[i - 1]);
}

/// A rule's marks vouch for it. Without any, it takes a user who speaks: by a field named "role", or with an answer,
/// since a job's "type" can be "user" too. So can an account's "role", and then only an answer will do: where a record
/// has a person's fields, or is beside roles that no chat has.
bool isConversation(const KeyRule& rule, const Value& sample, Judgement& verdict)
{
    if (rule.shape == Shape::Checkpoints)
        return !rule.marks.empty();
    std::vector<Message> messages;
    size_t items = 0;
    bool hasRoles = false;
    bool mayBeAccounts = false;
    const bool hasItems = visitItems(rule, sample, [&](const Value& item) {
        ++items;
        hasRoles |= item["role"].isText();
        // An entry's own messages are always in order, so its first stands for it.
        const std::vector<Message> read = readMessages(item);
        if (!read.empty() && read.front().role != Role::Unknown)
            messages.push_back(read.front());
        hasRoles |= read.size() > 1;
        if (read.size() == 1 && item["role"].isText())
            mayBeAccounts |= read.front().role == Role::Unknown ||
                             (read.front().role == Role::User && hasMark(item, "name|username|email"));
    });
    if (messages.empty() || messages.size() * 2 < items)
        return hasItems && items == 0 && !rule.marks.empty();
    if (rule.shape == Shape::Document || rule.type == redis::types::list)
        weighOrder(messages, verdict);
    const auto speaks = [&](Role role) { return std::ranges::count(messages, role, &Message::role) > 0; };
    const bool isVouchedFor = !rule.marks.empty() && (!rule.layout->isTemplate || hasRoles);
    verdict.isUnclear =
        !isVouchedFor && !(speaks(Role::User) && ((hasRoles && !mayBeAccounts) || speaks(Role::Assistant)));
    return !verdict.isUnclear;
}

/// Whether the name is the rule's with another prefix, which is noted if the name or the value shows it.
bool findPrefix(const KeyRule& rule, std::string_view name, const Value& sample, Judgement& verdict)
{
    constexpr size_t longestPrefix = 200;
    const KeyPattern tail(rule.pattern.text().substr(rule.layout->prefix->size()));
    const std::optional<size_t> position = tail.position("{session}");
    const bool hasId = position && !rule.sessionField.empty();
    const std::string id = spelled(valueAt(sample, rule.sessionField).scalar(), rule.spelling);
    KeyPattern::Captures captures;
    if (!hasId && tail.head().empty() && position)
        return tail.match(name, captures);
    for (size_t start = 0; start < std::min(name.size(), longestPrefix); ++start) {
        const bool startsWord = start == 0 || !QChar::isLetterOrNumber(uint8_t(name[start - 1]));
        if ((hasId || startsWord) && tail.match(name.substr(start), captures) &&
            (!hasId || captures[*position] == id)) {
            verdict.prefix = name.substr(0, start);
            return true;
        }
    }
    return false;
}

std::shared_ptr<Layout> movedLayout(const KeyRule& shown, const Affixes& affixes)
{
    const Layout& usual = *shown.layout;
    const auto moved = [&](const KeyPattern& pattern, const std::string& suffix) {
        const bool hasPrefix = pattern.text().starts_with(*usual.prefix) && pattern.text() != "{member}";
        return hasPrefix ? KeyPattern(affixes.prefix + pattern.text().substr(usual.prefix->size()) + suffix) : pattern;
    };
    const std::string pattern = moved(shown.pattern, affixes.suffix).text();
    auto layout = std::make_shared<Layout>(Layout{.name = usual.name + '@' + pattern,
                                                  .title = u"%1 (%2)"_s.arg(usual.title, escaped(pattern)),
                                                  .isRecognised = true});
    for (const KeyRule& rule : usual.rules) {
        if (&rule != &shown && (usual.isTemplate || !rule.pattern.text().starts_with(*usual.prefix)))
            continue;
        KeyRule& copy = layout->rules.emplace_back(rule);
        copy.layout = layout.get();
        copy.pattern = moved(rule.pattern, &rule == &shown ? affixes.suffix : std::string());
        copy.sessionPosition = copy.pattern.position("{session}");
        copy.target = rule.target ? std::optional(moved(*rule.target, {})) : std::nullopt;
        // Whoever changed the prefix may have changed these too.
        copy.window.reset();
        copy.usualTtl.reset();
    }
    // Rules that tell of one prefix make one layout, whichever of them showed it.
    if (!usual.isTemplate && affixes.suffix.empty()) {
        layout->name = usual.name + '@' + affixes.prefix;
        layout->title = affixes.prefix.empty() ? usual.title : u"%1 (%2*)"_s.arg(usual.title, escaped(affixes.prefix));
    }
    return layout;
}

} // namespace

Judge::Judge(const Layouts& layouts)
{
    for (const LayoutPtr& layout : layouts.all()) {
        for (const KeyRule& rule : layout->rules) {
            const bool isProvable = rule.needsProof && (!rule.marks.empty() || rule.role == KeyRole::Dialogue);
            if (!layout->isRecognised && (isProvable || isMovable(rule)))
                m_rules.push_back(&rule);
        }
    }
    std::ranges::stable_sort(m_rules, std::greater(), [](const KeyRule* rule) {
        return std::tuple(!rule->layout->isTemplate, rule->marks.size(), rule->pattern.text().size());
    });
}

bool Judge::cares(redis::Term type) const
{
    return std::ranges::count(m_rules, type, &KeyRule::type) > 0;
}

Judgement Judge::operator()(std::string_view name, redis::Term type, const Value& sample) const
{
    bool isUnclear = false;
    for (const bool isMoved : {false, true}) {
        for (const KeyRule* rule : m_rules) {
            // A rule with no prefix of its own fits any name, so where its id starts is an open question.
            const bool hasOwnName = rule->needsProof && !(isMovable(*rule) && rule->layout->prefix->empty());
            if (rule->type != type || !(isMoved ? isMovable(*rule) : hasOwnName) || !hasMarks(*rule, sample))
                continue;
            Judgement verdict{.rule = rule, .isMoved = isMoved};
            if ((isMoved ? findPrefix(*rule, name, sample, verdict) : rule->match(name).has_value()) &&
                (rule->role != KeyRole::Dialogue || isConversation(*rule, sample, verdict)))
                return verdict;
            isUnclear |= verdict.isUnclear;
        }
    }
    return {.isUnclear = isUnclear};
}

std::pair<LayoutPtr, const KeyRule*> adapt(const Judgement& verdict, const Affixes& affixes)
{
    static std::mutex mutex;
    static std::map<std::tuple<std::string, Order, bool>, LayoutPtr> made;

    const KeyRule& shown = *verdict.rule;
    const int forUsual = shown.order == Order::OldestFirst ? verdict.oldestFirst : -verdict.oldestFirst;
    const bool isVouchedFor = !shown.marks.empty() && !shown.layout->isTemplate;
    const bool isReversed = isVouchedFor ? shown.type == redis::types::list && forUsual < -2 : forUsual < 0;
    const Order order = (shown.order == Order::OldestFirst) != isReversed ? Order::OldestFirst : Order::NewestFirst;
    const bool hasOrder = shown.shape == Shape::Document || shown.type == redis::types::list;
    const bool isGuess = hasOrder && !verdict.isTimed && (isReversed || !isVouchedFor);
    if (!verdict.isMoved || (!shown.layout->isTemplate && !isReversed && affixes == Affixes{*shown.layout->prefix}))
        return {nullptr, &shown};

    const std::shared_ptr<Layout> fresh = movedLayout(shown, affixes);
    const std::string pattern =
        affixes.prefix + shown.pattern.text().substr(shown.layout->prefix->size()) + affixes.suffix;
    const auto isShown = [&](const KeyRule& rule) { return rule.type == shown.type && rule.pattern.text() == pattern; };
    KeyRule& rule = *std::ranges::find_if(fresh->rules, isShown);
    rule.order = order;
    rule.isOrderGuessed = isGuess;

    const std::string identity = fresh->name + std::string(shown.layout->isTemplate ? shown.type.name() : "");
    const std::scoped_lock lock(mutex);
    const LayoutPtr& layout = made.try_emplace({identity, order, isGuess}, fresh).first->second;
    return {layout, &*std::ranges::find_if(layout->rules, isShown)};
}

} // namespace models
