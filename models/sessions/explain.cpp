#include "models/sessions/explain.h"

#include "models/common/format.h"
#include "models/sessions/chat.h"

#include <QRegularExpression>

#include <set>

namespace models {

namespace {

using NoteKind = Explanation::Kind;

/// Keys that start with the same word are written by the same code; others of the layout may never have been.
const KeyRule* writtenBeside(const KeyRule& rule, KeyRole role)
{
    const auto firstWord = [](const KeyRule& of) { return of.pattern.head().substr(0, of.pattern.head().find(':')); };
    const std::vector<KeyRule>& rules = rule.layout->rules;
    const auto found = std::ranges::find_if(rules, [&](const KeyRule& other) {
        return other.role == role && other.usualTtl && firstWord(other) == firstWord(rule);
    });
    return found == rules.end() ? nullptr : &*found;
}

void explainKeys(const Session& session, std::vector<Explanation>& notes)
{
    const auto state =
        std::ranges::find(session.keys, KeyRole::State, [](const SessionKey& key) { return key.rule->role; });
    const SessionKey* dialogue = session.dialogueKey();
    if (!dialogue) {
        if (session.mayHide(KeyRole::Dialogue))
            notes.push_back(
                {NoteKind::DialogueGone,
                 Tr::tr("No dialogue can be shown, but there may be one: this login is not allowed to read it.")});
        else if (state != session.keys.end() || !session.ranking.best.empty())
            notes.push_back({NoteKind::DialogueGone, Tr::tr("No dialogue is stored, only other keys of this session. "
                                                            "It has expired, was removed, or has not begun.")});
        return;
    }
    const KeyRule& rule = *dialogue->rule;
    // A second key that keeps the same rounds may have kept them all.
    if (rule.window == session.transcript.length && session.dialogues[session.shownDialogue].size() == 1)
        notes.push_back(
            {NoteKind::WindowFull,
             (rule.roundFields.empty() ? Tr::tr("The window is full: only the newest %1 messages are kept. Anything "
                                                "said before them was dropped, and the bot no longer sees it.")
                                       : Tr::tr("The window is full: only the newest %1 rounds are kept. Anything said "
                                                "before them was dropped, and the bot no longer sees it."))
                 .arg(*rule.window)});
    if (rule.window && session.transcript.length > *rule.window)
        notes.push_back({NoteKind::WindowFull,
                         Tr::tr("More is stored than the window of %1 holds. The bot may see only the newest part.")
                             .arg(*rule.window)});
    if (!session.summary.isEmpty())
        notes.push_back({NoteKind::Summarised, Tr::tr("Earlier messages were summarised. The bot may no longer know "
                                                      "what the summary leaves out.")});
    if (const KeyRule* expected = writtenBeside(rule, KeyRole::State);
        expected && state == session.keys.end() && !session.mayHide(KeyRole::State))
        notes.push_back({NoteKind::StateGone,
                         Tr::tr("The dialogue lives, but the session's state is gone. It usually expires %1 after the "
                                "last write, and with it what the bot had collected, such as an order number.")
                             .arg(format::duration(*expected->usualTtl))});
    if (rule.isOrderGuessed)
        notes.push_back({NoteKind::OrderGuessed,
                         Tr::tr("The order of the messages is a guess: nothing stored says which end is the newest.")});
}

/// Cut between words, so that masking still knows a number or an address for what it is.
QString excerpt(const QString& text)
{
    constexpr qsizetype length = 200;
    const QString line = text.left(2 * length).simplified();
    static const QRegularExpression gap(uR"((?<=\pL|[,;]) |(?<=[\p{Han}，。；]|",))"_s);
    const qsizetype end = line.lastIndexOf(gap, std::min(length, line.size()));
    return line.size() <= length ? line : line.left(std::max<qsizetype>(end, 0)) + u'…';
}

void explainTools(const Transcript& transcript, std::vector<Explanation>& notes)
{
    constexpr size_t mostNamed = 3;
    const std::vector<ChatItem> items =
        chatItems(transcript, transcript.firstSerial, transcript.firstSerial + std::ssize(transcript.entries));
    const auto toolOf = [](const ChatItem& item) { return item.call ? item.call->name : item.result->toolName; };
    // A bot that is stuck calls one tool over and over, which is worth one line.
    std::set<std::pair<QString, bool>> named;
    for (auto item = items.rbegin(); item != items.rend() && named.size() < mostNamed; ++item) {
        if (!item->isTool() || (item->result && !item->result->isError) ||
            !named.emplace(toolOf(*item), item->result != nullptr).second)
            continue;
        const QString tool = toolOf(*item).isEmpty() ? Tr::tr("a tool") : format::oneLine(toolOf(*item), 60);
        if (!item->result) {
            notes.push_back({NoteKind::ToolUnanswered,
                             (item->message == items.back().message
                                  ? Tr::tr("The call to %1 has no result yet, and nothing was said after it.")
                                  : Tr::tr("The call to %1 has no result: none was stored."))
                                 .arg(tool)});
            continue;
        }
        const auto times = std::ranges::count_if(items, [&](const ChatItem& other) {
            return other.result && other.result->isError && toolOf(other) == toolOf(*item);
        });
        const QString error = excerpt(item->result->text);
        notes.push_back({NoteKind::ToolFailed, times == 1
                                                   ? Tr::tr("The call to %1 failed: %2").arg(tool, error)
                                                   : Tr::tr("The call to %1 failed at least %2 times, last with: %3")
                                                         .arg(tool, format::count(times), error)});
    }
}

/// The kinds of dialogue that this server has say the most; without a census, the first layout's.
std::vector<const KeyRule*> usualDialogues(const Source& source)
{
    constexpr size_t mostNamed = 4;
    std::vector<const KeyRule*> rules;
    const auto add = [&](const KeyRule* rule) {
        if (rule && rule->role == KeyRole::Dialogue && std::ranges::count(rules, rule) == 0 && rules.size() < mostNamed)
            rules.push_back(rule);
    };
    for (const Family& family : source.keyspace ? std::span(source.keyspace->families()) : std::span<const Family>())
        add(family.rule);
    const bool isKnown = !rules.empty();
    for (const KeyRule& rule : isKnown ? std::span<const KeyRule>() : std::span(source.layouts->all().front()->rules))
        add(&rule);
    return rules;
}

} // namespace

std::vector<Explanation> explain(const Session& session)
{
    std::vector<Explanation> notes;
    explainKeys(session, notes);
    explainTools(session.transcript, notes);
    if (const auto gone =
            std::ranges::count_if(session.ranking.best, [](const Memory& memory) { return !memory.text; });
        gone > 0)
        notes.push_back(
            {NoteKind::MemoryGone,
             format::counted(gone, Tr::tr("%1 memory is ranked but its text is gone, so the bot cannot recall it."),
                             Tr::tr("%1 memories are ranked but their text is gone, so the bot cannot recall them."))});
    return notes;
}

QStringList textsOf(std::span<const Explanation> notes)
{
    QStringList texts;
    std::ranges::transform(notes, std::back_inserter(texts), &Explanation::text);
    return texts;
}

QString explainNoSession(const Source& source)
{
    const std::vector<const KeyRule*> rules = usualDialogues(source);
    const auto timed = std::ranges::find_if(rules, [](const KeyRule* rule) { return rule->usualTtl.has_value(); });
    if (timed == rules.end())
        return Tr::tr("The conversation may have expired or been erased, and then the bot has forgotten it too. It "
                      "may also be stored without the user's id: search for a few words that were said.");
    return Tr::tr("A conversation is usually kept for %1 here. Once it has expired, the bot has forgotten it too. A "
                  "newer one may be stored without the user's id: search for a few words that were said.")
        .arg(format::duration(*(*timed)->usualTtl));
}

QString explainMissing(const Source& source, const std::string& id)
{
    QStringList lines{Tr::tr("The session %1 was not found. Looked for, with and without an environment's prefix:")
                          .arg(format::name(id))};
    for (const KeyRule* rule : usualDialogues(source)) {
        KeyPattern::Captures captures = rule->pattern.labelsOnly({});
        const std::string written = spelled(id, rule->spelling);
        captures[*rule->sessionPosition] = written;
        const QString life = rule->usualTtl      ? Tr::tr("usually lasts %1").arg(format::duration(*rule->usualTtl))
                             : rule->isPermanent ? Tr::tr("does not expire unless the application sets a time")
                                                 : Tr::tr("how long it lasts is not known");
        lines += u"• %1 (%2)"_s.arg(format::name(rule->pattern.fill(captures)), life);
    }
    lines += Tr::tr(
        "Every other known layout was tried too. It may have expired, have been erased, or be in another database.");
    return lines.join(u'\n');
}

} // namespace models
