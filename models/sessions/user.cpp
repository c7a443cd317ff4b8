#include "models/sessions/user.h"

#include "models/sessions/documents.h"
#include "models/sessions/session_keys.h"
#include "models/values/names.h"

#include <set>

namespace models {

namespace {

std::string dialogueOf(redis::Connection& connection, const Source& source, SessionIndex session,
                       const std::string& user)
{
    std::vector<SessionKey> keys;
    for (const Dialogue& dialogue : dialoguesAmong(countedKeys(*source.keyspace, session)))
        keys.push_back(dialogue.back());
    const std::vector<std::string> users = readOwners(connection, *source.clocks, keys);
    const auto own = std::ranges::find(users, user);
    return own == users.end() ? std::string() : keys[own - users.begin()].name;
}

} // namespace

std::optional<TokenCount> readTokenCount(redis::Connection& connection, const Source& source, const Layout& layout,
                                         const std::string& environment, const std::string& user)
{
    std::vector<SessionKey> candidates;
    for (const KeyRule& rule : layout.rules) {
        if (rule.role != KeyRole::Quota || rule.pattern.placeholderCount() != 1 || user.empty())
            continue;
        const std::string name = rule.keyFor(environment, user);
        candidates.insert(candidates.end(), {{name, &rule}, {javaName(name), &rule}});
    }
    // A user who may read sessions need not be allowed the counters.
    const auto found = redis::attempt([&] { return existingKeys(connection, source, std::move(candidates)); });
    if (!found && found.failure().cause != redis::Cause::Denied)
        throw redis::Failure(found.failure());
    if (!found || found->empty())
        return std::nullopt;
    const SessionKey& counter = found->front();
    const redis::Replies replies =
        source.clocks->read(connection, {&counter.name, 1}, redis::Pipeline().add("GETRANGE", counter.name, 0, 255));
    return TokenCount{counter, environment, storedText(replies.front().string)};
}

User readUser(redis::Connection& connection, const Source& source, const std::string& id, SessionColumns& columns,
              const std::function<void(double)>& progress)
{
    const Keyspace& keyspace = *source.keyspace;
    columns.complete(connection, source, Facet::User, progress);
    std::vector<SessionIndex> own;
    for (SessionIndex session = 0; session < keyspace.sessionCount(); ++session) {
        if (columns.hasUser(session, id))
            own.push_back(session);
    }
    std::vector<Preview> previews(own.size(), {.user = id});
    for (const Facet facet : {Facet::LastActive, Facet::LastMessage})
        readPreviews(connection, source, facet, own, previews);

    User user{.id = id, .memories = findMemories(connection, source, {id})};
    for (size_t i = 0; i < own.size(); ++i) {
        // The preview of a session that several users have may show another's words.
        const bool isShared = columns.hasSeveralUsers(own[i]);
        user.sessions.push_back({own[i], keyspace.session(own[i]),
                                 isShared ? dialogueOf(connection, source, own[i], id) : std::string(),
                                 isShared ? Preview{.user = id, .lastActive = previews[i].lastActive} : previews[i]});
    }
    std::ranges::stable_sort(user.sessions, std::greater(),
                             [](const UserSession& session) { return session.preview.lastActive; });

    std::set<std::string> environments(keyspace.environments().begin(), keyspace.environments().end());
    environments.emplace();
    for (const LayoutPtr& layout : keyspace.layouts()->all()) {
        for (const std::string& environment : environments) {
            if (!environment.empty() && !layout->hasEnvironments)
                continue;
            if (std::optional<TokenCount> count = readTokenCount(connection, source, *layout, environment, id))
                user.tokens.push_back(std::move(*count));
        }
    }
    return user;
}

} // namespace models
