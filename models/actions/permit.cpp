#include "models/actions/permit.h"

namespace models {

redis::Result<Permit> Permit::ask(const Profile& profile, const QString& confirmedName)
{
    const QString name = profile.displayName();
    if (profile.supportOnly)
        return redis::Failure(redis::Cause::Denied,
                              Tr::tr("%1 is support-only, so nothing on it can be changed.").arg(name),
                              Tr::tr("Ask someone who runs this server."));
    if (profile.production && confirmedName.trimmed() != name)
        return redis::Failure(redis::Cause::Denied, Tr::tr("%1 is marked as production.").arg(name),
                              Tr::tr("Confirm the change with the connection's name."));
    return Permit(profile.endpoint);
}

} // namespace models
