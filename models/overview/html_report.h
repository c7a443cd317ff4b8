#pragma once

#include "models/health/monitor.h"
#include "models/overview/figures.h"
#include "models/profiles/profile.h"
#include "models/sessions/export.h"

namespace models {

/// All that a report is made from. None of it is a stored value, so a report cannot hold a conversation.
struct ReportSubject {
    QString name;    ///< of the connection
    QString address; ///< without a login
    int database = 0;
    std::shared_ptr<const redis::ServerInfo> server;
    KeyspacePtr keyspace;
    FindingsPtr findings; ///< of that census; null where the rules were not run
    MemoryUse memory;
    HitRate hitRate;
    HealthHistory history; ///< empty where the server was not watched
    std::vector<HealthEvent> events;

    /// A report leaves the team, so personal data is masked even where the window shows it.
    Masking masking = Masking::personal();

    static ReportSubject of(const Profile& profile, const Source& source);
};

/// One HTML file in UTF-8, with no script and no reference to anything outside it.
std::string htmlReport(const ReportSubject& subject);

} // namespace models
