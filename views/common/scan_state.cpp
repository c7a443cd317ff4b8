#include "views/common/scan_state.h"

#include "models/keyspace/census.h"

namespace views {

void explainNothingFound(Placeholder& placeholder, models::Workspace& workspace, const QString& title,
                         const QString& text)
{
    const models::Coverage& coverage = workspace.keyspace()->coverage();
    const auto scanAll = [&workspace] { workspace.scan(); };
    if (coverage.state == models::Coverage::State::Running && coverage.failure)
        placeholder.say(Tr::tr("Waiting for the server…"), coverage.failure->text());
    else if (coverage.state == models::Coverage::State::Running)
        placeholder.say(Tr::tr("Scanning…"), Tr::tr("Nothing so far."));
    else if (coverage.state == models::Coverage::State::Failed)
        placeholder.say(Tr::tr("The scan failed"), coverage.failure->text(), Tr::tr("Try again"),
                        [&workspace] { workspace.rescan(); });
    else if (!coverage.isWhole())
        placeholder.say(Tr::tr("Nothing in the part that was scanned"), models::describeCoverage(*workspace.keyspace()),
                        Tr::tr("Scan all keys"), scanAll);
    else
        placeholder.say(title, text);
}

} // namespace views
