#pragma once

#include "models/sessions/explain.h"

namespace models {

class Searcher;

/// The sessions that a search has found of one person.
struct Relatives {
    struct Member {
        SessionRef session;
        std::string dialogueKey; ///< for `SessionRequest`
    };

    QString name;        ///< what was searched for
    bool isUser = false; ///< or else it is in their ids, which is all that some layouts keep of a user
    std::vector<Member> members;

    bool has(const SessionRef& session) const { return std::ranges::count(members, session, &Member::session) > 0; }
};

/// Those that `chosen` is one of; none if it was found in another way, such as by its words.
Relatives relativesOf(const Searcher& searcher, const SessionRef& chosen);

/// What to add to `found` for somebody who has looked this person up: that there are other sessions, or else that
/// nothing is amiss.
std::optional<Explanation> explainAmong(const Relatives& relatives, const SessionRef& session,
                                        std::span<const Explanation> found);

} // namespace models
