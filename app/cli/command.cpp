#include "app/cli/command.h"

namespace app {

const models::Profile& Call::profile()
{
    if (!m_profile)
        m_profile = models::resolveTarget(argument(0), models::ProfileStore().load());
    return *m_profile;
}

models::Masking Call::masking()
{
    if (has("reveal"))
        return {};
    return has("mask") || (!argument(0).isEmpty() && profile().supportOnly) ? models::Masking::personal()
                                                                            : models::Masking::secrets();
}

redis::Connection& Call::connection()
{
    if (!m_connection)
        m_connection.emplace(profile().endpoint).setStop(m_stop);
    return *m_connection;
}

models::Source& Call::source()
{
    if (!m_source) {
        m_source = {models::Layouts::load(),
                    std::make_shared<const redis::ServerInfo>(redis::readServerInfo(connection()))};
        for (const redis::Failure& problem : m_source->layouts->problems())
            console.warn(problem.text());
    }
    return *m_source;
}

const models::Keyspace& Call::census(const std::string& pattern, bool recognises, bool mayResetClocks)
{
    const auto progress = [this](double share) { console.showProgress(Tr::tr("Scanning"), share); };
    const models::KeyspacePtr& keyspace = source().keyspace = models::takeCensus(connection(), source().layouts,
                                                                                 {.pattern = pattern,
                                                                                  .progress = progress,
                                                                                  .recognises = recognises,
                                                                                  .clocks = source().clocks,
                                                                                  .mayResetClocks = mayResetClocks});
    const models::Coverage& coverage = keyspace->coverage();
    if (coverage.failure && keyspace->keyCount() == 0)
        throw redis::Failure(*coverage.failure);
    if (coverage.failure)
        console.warn(coverage.failure->text());
    if (!coverage.isComplete())
        console.warn(models::describeCoverage(*keyspace));
    return *keyspace;
}

} // namespace app
