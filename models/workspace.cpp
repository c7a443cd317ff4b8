#include "models/workspace.h"

#include "models/keyspace/census.h"

namespace models {

Workspace::Workspace(Profile profile, redis::ServerInfo server)
    : m_profile(std::move(profile)), m_source{Layouts::builtIn(),
                                              std::make_shared<const redis::ServerInfo>(std::move(server))},
      m_masksPersonalData(m_profile.supportOnly), m_census(endpoint()), m_heartbeat(endpoint())
{
    m_source.keyspace = emptyKeyspace(Coverage::State::Running);
    m_nextCheck.setSingleShot(true);
    connect(&m_nextCheck, &QTimer::timeout, this, &Workspace::checkLink);
    m_nextCheck.start(2s);
}

KeyspacePtr Workspace::emptyKeyspace(Coverage::State state, std::optional<redis::Failure> failure) const
{
    return KeyspaceBuilder(m_source.layouts)
        .snapshot({.state = state, .pattern = m_pattern, .failure = std::move(failure)});
}

void Workspace::scan(const std::string& pattern)
{
    m_pattern = pattern.empty() ? "*" : pattern;
    m_census.run(
        [this, clocks = m_source.clocks, wanted = m_pattern, lengths = m_readsLengths](const Worker::Context& context) {
            const LayoutsPtr layouts = Layouts::load();
            context.post([this, layouts] {
                m_source.layouts = *m_layoutsSeen.insert(layouts).first;
                emit serverChanged();
            });
            const auto publish = [&](const KeyspacePtr& keyspace) {
                context.post([this, keyspace] { show(keyspace); });
            };
            return takeCensus(
                context.connection(), layouts,
                {.pattern = wanted, .patience = 24h, .publish = publish, .clocks = clocks, .mayReadLengths = lengths});
        },
        [this](const redis::Result<KeyspacePtr>& result) {
            if (result)
                return show(*result);
            if (result.failure().isTransient())
                checkLink();
            // With no new keys to show, the pages keep the old ones.
            const bool isStopped = result.failure().cause == redis::Cause::Stopped;
            const bool keepsOld =
                keyspace()->keyCount() > 0 && keyspace()->coverage().state != Coverage::State::Running;
            show(keepsOld
                     ? keyspace()
                     : emptyKeyspace(isStopped ? Coverage::State::Stopped : Coverage::State::Failed, result.failure()));
        });
    emit serverChanged();
}

void Workspace::show(KeyspacePtr keyspace)
{
    m_layoutsSeen.insert(keyspace->layouts());
    m_source.keyspace = std::move(keyspace);
    emit keyspaceChanged();
}

void Workspace::allowReadingContent()
{
    m_contentAllowed = true;
    emit contentAllowed();
}

void Workspace::rankByLengths()
{
    m_readsLengths = true;
    rescan();
}

void Workspace::setMasksPersonalData(bool masks)
{
    m_masksPersonalData = masks;
    emit maskingChanged();
}

void Workspace::setSeparator(const QString& separator)
{
    m_profile.separator = separator;
    emit profileChanged();
}

void Workspace::checkLink()
{
    m_heartbeat.run(
        [known = m_linkFailure ? nullptr : m_source.server](const Worker::Context& context) {
            return redis::readServerInfo(context.connection(), known.get());
        },
        [this](redis::Result<redis::ServerInfo> result) {
            const bool wasDown = m_linkFailure.has_value();
            m_linkFailure = result ? std::nullopt : std::optional(result.failure());
            if (result)
                m_source.server = std::make_shared<const redis::ServerInfo>(std::move(*result));
            // A password that has been changed is not worth trying twice a second.
            m_nextCheck.start(result ? 2s : m_linkFailure->isTransient() ? 500ms : 30s);
            emit serverChanged();
            if (!result || !wasDown)
                return;
            if (!isScanning() && keyspace()->coverage().state == Coverage::State::Failed)
                rescan();
            emit linkRestored();
        });
}

} // namespace models
