#include "models/actions/session_requests.h"

#include "models/common/format.h"

namespace models {

std::vector<std::pair<QString, ActionRequest>> requestsFor(const Session& session)
{
    using Kind = ActionRequest::Kind;
    const QString subject = Tr::tr("session %1").arg(session.ref.displayName());
    std::vector<std::pair<QString, ActionRequest>> offers;
    offers.emplace_back(
        Tr::tr("Extend the session…"),
        ActionRequest{.kind = Kind::Extend, .subject = subject, .keys = listOf(namesOf(session.keys)), .ttl = 24h});
    if (const SessionKey* key = session.dialogueKey(); key && key->rule->mayTrim) {
        ActionRequest trim{Kind::Trim, subject, listOf(namesOf({key, 1}))};
        offers.emplace_back(Tr::tr("Trim the dialogue…"), trim.withDefaultsOf(key->rule));
    }
    const auto owned = [ref = session.ref](redis::Connection& connection, const Source& source) {
        return belongingsOfSession(connection, source, ref);
    };
    offers.emplace_back(Tr::tr("Erase the session…"),
                        ActionRequest{.kind = Kind::Erase, .subject = subject, .belongings = owned});
    return offers;
}

ActionRequest userErasure(const std::string& user)
{
    return {.kind = ActionRequest::Kind::Erase,
            .subject = Tr::tr("user %1").arg(format::name(user)),
            .belongings = [user](redis::Connection& connection, const Source& source) {
                return belongingsOfUser(connection, source, user);
            }};
}

} // namespace models
