#include "models/sessions/preview.h"

#include "models/common/format.h"
#include "models/sessions/documents.h"
#include "models/sessions/session_keys.h"

#include <QRegularExpression>

namespace models {

namespace {

/// Some keys of many sessions, in one list for one pipeline.
struct KeyBatch {
    std::vector<SessionKey> keys;
    std::vector<std::string> names;
    std::vector<size_t> owners; ///< each key's place among the sessions

    void add(SessionKey key, size_t owner)
    {
        names.push_back(key.name);
        keys.push_back(std::move(key));
        owners.push_back(owner);
    }
};

template <class IsWanted>
KeyBatch gather(const Keyspace& keyspace, std::span<const SessionIndex> sessions, IsWanted isWanted)
{
    KeyBatch batch;
    for (size_t i = 0; i < sessions.size(); ++i) {
        for (SessionKey& key : likelyKeys(keyspace, sessions[i])) {
            if (isWanted(*key.rule))
                batch.add(std::move(key), i);
        }
    }
    return batch;
}

void readLastActive(redis::Connection& connection, const Source& source, std::span<const SessionIndex> sessions,
                    std::span<Preview> previews)
{
    const KeyBatch batch = gather(*source.keyspace, sessions, [](const KeyRule& rule) {
        return rule.role == KeyRole::Dialogue || rule.role == KeyRole::State;
    });
    const auto uses = source.clocks->lastUse(connection, batch.names);
    for (size_t i = 0; i < uses.size(); ++i)
        previews[batch.owners[i]].lastActive = std::max(previews[batch.owners[i]].lastActive, uses[i]);
}

void readUsers(redis::Connection& connection, const Source& source, std::span<const SessionIndex> sessions,
               std::span<Preview> previews)
{
    const KeyBatch all = gather(*source.keyspace, sessions, [](const KeyRule& rule) {
        return !rule.userField.empty() || rule.pattern.position("{user}");
    });
    // Of the many keys of one dialogue, the newest speaks for all.
    KeyBatch batch;
    for (size_t i = 0; i < all.keys.size(); ++i) {
        const KeyRule* rule = all.keys[i].rule;
        const bool hasNext =
            i + 1 < all.keys.size() && all.owners[i + 1] == all.owners[i] && all.keys[i + 1].rule == rule;
        if (!hasNext || !rule->isScattered())
            batch.add(all.keys[i], all.owners[i]);
    }
    std::vector<std::string> users = readOwners(connection, *source.clocks, batch.keys);
    for (size_t i = 0; i < users.size(); ++i) {
        Preview& preview = previews[batch.owners[i]];
        if (!users[i].empty() && !preview.hasUser(users[i]))
            (preview.user.empty() ? preview.user : preview.otherUsers.emplace_back()) = std::move(users[i]);
    }
}

QString summaryOf(const Message& message)
{
    constexpr qsizetype length = 80;
    if (message.text.isEmpty() && !message.calls.empty())
        return format::oneLine(Tr::tr("Calls %1").arg(message.calls.front().name), length);
    // Half an address or half a card number would escape the masking, so the cut takes all of it.
    static const QRegularExpression cutWord(uR"([\d０-９ ()+-]*[!-~]*…$)"_s);
    QString line = format::oneLine(message.text, length);
    if (message.text.size() > length)
        line.replace(cutWord, u"…"_s);
    return message.role == Role::Assistant ? line.remove(u"**"_s) : line;
}

void noteLastMessage(const Entries& entries, Preview& preview)
{
    if (!entries.empty() && !entries.back()->messages.empty())
        preview.lastMessage = summaryOf(entries.back()->messages.back()).toStdString();
}

void readUnpagedDialogues(redis::Connection& connection, const Source& source, std::span<const SessionIndex> sessions,
                          std::span<Preview> previews)
{
    // Names sort almost as messages do, so the last message is among the last few.
    constexpr ptrdiff_t lastFew = 3;
    std::vector<Dialogue> dialogues;
    std::vector<std::pair<Preview*, int64_t>> owners;
    for (size_t i = 0; i < sessions.size(); ++i) {
        const auto isUnpaged = [&](KeyIndex key) {
            const KeyRule& rule = *source.keyspace->rule(key);
            return rule.role == KeyRole::Dialogue && !rule.isPaged();
        };
        if (std::ranges::none_of(source.keyspace->sessionKeys(sessions[i]), isUnpaged))
            continue;
        Dialogue dialogue = dialoguesAmong(countedKeys(*source.keyspace, sessions[i])).front();
        if (dialogue.front().rule->isPaged())
            continue;
        const ptrdiff_t unread = dialogue.front().rule->shape == Shape::KeyPerMessage
                                     ? std::max<ptrdiff_t>(std::ssize(dialogue) - lastFew, 0)
                                     : 0;
        dialogues.emplace_back(dialogue.begin() + unread, dialogue.end());
        owners.emplace_back(&previews[i], unread);
    }
    readUnpaged(connection, *source.clocks, dialogues, [&](size_t i, const Entries& entries, const Value& /*record*/) {
        Preview& preview = *owners[i].first;
        preview.messages = owners[i].second;
        for (const auto& entry : entries)
            preview.messages += std::ssize(entry->messages);
        noteLastMessage(entries, preview);
    });
}

void readDialogues(redis::Connection& connection, const Source& source, std::span<const SessionIndex> sessions,
                   std::span<Preview> previews, bool withLastMessage)
{
    const KeyBatch batch = gather(*source.keyspace, sessions,
                                  [](const KeyRule& rule) { return rule.role == KeyRole::Dialogue && rule.isPaged(); });
    redis::Pipeline pipeline;
    for (const SessionKey& key : batch.keys)
        pipeline.add(DialogueKey(key).askLength());
    const redis::Replies lengths = source.clocks->read(connection, batch.names, pipeline);

    // As when it is opened, a session goes by its first dialogue, and that by the longest of its keys.
    std::vector<std::optional<size_t>> chosen(sessions.size());
    for (size_t i = 0; i < lengths.size(); ++i) {
        const DialogueKey stored(batch.keys[i]);
        const int64_t messages = stored.length(lengths[i]) * stored.messagesPerEntry();
        std::optional<size_t>& choice = chosen[batch.owners[i]];
        Preview& preview = previews[batch.owners[i]];
        const bool isSameDialogue = choice && batch.keys[*choice].rule->roundFields == batch.keys[i].rule->roundFields;
        if (messages > 0 && (!choice || (isSameDialogue && messages > preview.messages))) {
            choice = i;
            preview.messages = messages;
        }
    }
    readUnpagedDialogues(connection, source, sessions, previews);
    if (!withLastMessage)
        return;

    std::erase(chosen, std::nullopt);
    redis::Pipeline newest;
    std::vector<const SessionKey*> keys;
    for (const std::optional<size_t>& i : chosen) {
        const DialogueKey stored(batch.keys[*i]);
        newest.add(stored.askNewest(stored.length(lengths[*i]), 1));
        keys.push_back(&batch.keys[*i]);
    }
    const std::vector<Entries> pages = readPages(connection, *source.clocks, keys, connection.run(newest));
    for (size_t n = 0; n < chosen.size(); ++n)
        noteLastMessage(pages[n], previews[batch.owners[*chosen[n]]]);
}

} // namespace

void readPreviews(redis::Connection& connection, const Source& source, Facet facet,
                  std::span<const SessionIndex> sessions, std::span<Preview> previews)
{
    if (facet == Facet::LastActive)
        readLastActive(connection, source, sessions, previews);
    else if (facet == Facet::User)
        readUsers(connection, source, sessions, previews);
    else
        readDialogues(connection, source, sessions, previews, facet == Facet::LastMessage);
}

} // namespace models
