#include "models/sessions/previewer.h"

namespace models {

Previewer::Previewer(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_keyspace(workspace.keyspace()), m_worker(workspace.endpoint())
{
    // Rows that only fly past while scrolling are never read.
    m_readSoon.setSingleShot(true);
    m_readSoon.setInterval(25ms);
    connect(&m_readSoon, &QTimer::timeout, this, &Previewer::readWanted);
}

void Previewer::follow(KeyspacePtr keyspace)
{
    if (keyspace->coverage().edition() != m_keyspace->coverage().edition()) {
        m_worker.cancel();
        m_wanted.clear();
        m_previews.clear();
    }
    m_keyspace = std::move(keyspace);
}

std::optional<Preview> Previewer::of(SessionIndex session) const
{
    constexpr size_t screenful = 40;
    if (const auto preview = m_previews.find(session); preview != m_previews.end())
        return preview->second;
    std::erase(m_wanted, session);
    m_wanted.push_back(session);
    if (m_wanted.size() > screenful)
        m_wanted.erase(m_wanted.begin());
    if (!m_readSoon.isActive())
        m_readSoon.start();
    return std::nullopt;
}

void Previewer::readWanted()
{
    if (m_worker.isBusy() || m_wanted.empty() || m_workspace.linkFailure())
        return;
    Source source = m_workspace.source();
    source.keyspace = m_keyspace;
    const std::vector<SessionIndex> sessions = std::exchange(m_wanted, {});
    m_worker.run(
        [source, sessions](const Worker::Context& context) {
            std::vector<Preview> previews(sessions.size());
            for (const Facet facet : {Facet::LastActive, Facet::User, Facet::LastMessage})
                readPreviews(context.connection(), source, facet, sessions, previews);
            return previews;
        },
        [this, sessions](redis::Result<std::vector<Preview>> previews) {
            if (!previews)
                return;
            for (size_t i = 0; i < sessions.size(); ++i) {
                m_previews[sessions[i]] = std::move((*previews)[i]);
                std::erase(m_wanted, sessions[i]);
            }
            emit arrived();
            readWanted();
        });
}

} // namespace models
