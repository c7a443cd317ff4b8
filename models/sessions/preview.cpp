#include "models/sessions/preview.h"

#include "models/common/format.h"
#include "models/sessions/dialogue_key.h"
#include "models/values/names.h"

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
        // A census that is not whole may have met only some of a session's keys.
        for (SessionKey& key : keyspace.coverage().isWhole() ? countedKeys(keyspace, sessions[i])
                                                             : possibleKeys(keyspace.session(sessions[i]))) {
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
    const KeyBatch batch =
        gather(*source.keyspace, sessions, [](const KeyRule& rule) { return !rule.userField.empty(); });
    redis::Pipeline pipeline;
    for (const SessionKey& key : batch.keys)
        pipeline.add("HMGET", key.name, key.rule->userField, javaName(key.rule->userField));
    const redis::Replies replies = source.clocks->read(connection, batch.names, pipeline);
    for (size_t i = 0; i < replies.size(); ++i) {
        for (const redis::Reply& user : replies[i].items) {
            if (user.isString())
                previews[batch.owners[i]].user = format::oneLine(storedText(user.string)).toStdString();
        }
    }
}

QString summaryOf(const Message& message)
{
    constexpr qsizetype length = 80;
    if (message.text.isEmpty() && !message.calls.empty())
        return format::oneLine(Tr::tr("Calls %1").arg(message.calls.front().name), length);
    return format::oneLine(message.text, length);
}

void readDialogues(redis::Connection& connection, const Source& source, std::span<const SessionIndex> sessions,
                   std::span<Preview> previews, bool withLastMessage)
{
    const KeyBatch batch =
        gather(*source.keyspace, sessions, [](const KeyRule& rule) { return rule.role == KeyRole::Dialogue; });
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
    if (!withLastMessage)
        return;

    std::erase(chosen, std::nullopt);
    redis::Pipeline newest;
    for (const std::optional<size_t>& i : chosen) {
        const DialogueKey stored(batch.keys[*i]);
        newest.add(stored.askNewest(stored.length(lengths[*i]), 1));
    }
    const redis::Replies replies = connection.run(newest);
    for (size_t n = 0; n < chosen.size(); ++n) {
        const Entries entries = DialogueKey(batch.keys[*chosen[n]]).entries(replies[n]);
        if (!entries.empty() && !entries.back()->messages.empty())
            previews[batch.owners[*chosen[n]]].lastMessage = summaryOf(entries.back()->messages.back()).toStdString();
    }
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
