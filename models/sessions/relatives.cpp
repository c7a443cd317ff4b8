#include "models/sessions/relatives.h"

#include "models/common/format.h"
#include "models/sessions/searcher.h"

#include <QRegularExpression>

namespace models {

Relatives relativesOf(const Searcher& searcher, const SessionRef& chosen)
{
    // What more ids than this have in common is a prefix or a date.
    constexpr size_t mostOfOnePerson = 20;
    Relatives ofUser{searcher.text(), true};
    for (const UserSession& session : searcher.user().sessions)
        ofUser.members.push_back({session.ref, session.dialogueKey});
    if (ofUser.has(chosen))
        return ofUser;

    // u42 is in u42:trip, and not in u421:trip.
    const QRegularExpression wholePart(
        uR"((?<![\pL\d])%1(?![\pL\d]))"_s.arg(QRegularExpression::escape(searcher.text())));
    Relatives byId{searcher.text(), false};
    for (int row = 0; row < searcher.rowCount(); ++row) {
        if (const SessionRef& session = searcher.hit(row).session; escaped(session.id).contains(wholePart))
            byId.members.push_back({session, {}});
    }
    return byId.has(chosen) && byId.members.size() <= mostOfOnePerson ? byId : Relatives();
}

std::optional<Explanation> explainAmong(const Relatives& relatives, const SessionRef& session,
                                        std::span<const Explanation> found)
{
    if (!relatives.has(session))
        return std::nullopt;
    if (relatives.members.size() > 1) {
        const QString others = format::sessions(std::ssize(relatives.members));
        return Explanation{
            Explanation::Kind::OtherSessions,
            relatives.isUser
                ? Tr::tr("This user has %1. What was said in one is not part of another, so the bot may not know it "
                         "here.")
                      .arg(others)
                : Tr::tr("The ids of %1 contain %2. What was said in one is not part of another, so the bot may not "
                         "know it here.")
                      .arg(others, relatives.name)};
    }
    if (!found.empty())
        return std::nullopt;
    return Explanation{Explanation::Kind::NothingAmiss,
                       Tr::tr("Nothing stored shows a loss. If what the bot forgot is in the conversation, the "
                              "application did not pass it on or the model overlooked it. If it is not, it may have "
                              "been said in a session that has expired.")};
}

} // namespace models
