#pragma once

#include "models/sessions/preview.h"
#include "models/workspace.h"

namespace models {

/// Reads the previews of the sessions that a list paints, and of no others.
class Previewer : public QObject {
    Q_OBJECT

public:
    explicit Previewer(Workspace& workspace, QObject* parent = nullptr);

    /// The snapshot that indexes are of. What was read of another census is forgotten.
    const Keyspace& keyspace() const { return *m_keyspace; }
    void follow(KeyspacePtr keyspace);

    /// Asks for the preview if it is not there yet.
    std::optional<Preview> of(SessionIndex session) const;

signals:
    void arrived();

private:
    void readWanted();

    Workspace& m_workspace;
    KeyspacePtr m_keyspace;
    std::unordered_map<SessionIndex, Preview> m_previews;
    mutable std::vector<SessionIndex> m_wanted;
    mutable QTimer m_readSoon;
    Worker m_worker;
};

} // namespace models
