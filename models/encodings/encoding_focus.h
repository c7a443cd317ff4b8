#pragma once

#include "models/actions/request.h"
#include "models/encodings/family_study.h"
#include "models/workspace.h"

namespace models {

/// The encodings of every family, and the study of one, kept up with the census on workers.
class EncodingFocus : public QObject {
    Q_OBJECT

public:
    explicit EncodingFocus(Workspace& workspace, QObject* parent = nullptr);

    /// While nobody looks, it does no work.
    void setActive(bool active);

    const std::vector<FamilyEncodings>& families() const { return m_families; }

    /// Until one is chosen, or if that has gone, it is the first.
    void choose(const Scope& family);
    const FamilyEncodings* chosen() const;

    /// Nothing while it is being worked out, or the scan still runs.
    const std::optional<redis::Result<FamilyStudy>>& study() const { return m_study; }

    /// Whether the study has left the keys unread, because reading would reset their idle clocks.
    bool awaitsConsent() const;

    /// Studies the chosen family again, and reads its keys on any server.
    void measure();

    /// Compacts those of the chosen family that would fit.
    ActionRequest compaction() const;

signals:
    void familiesChanged();
    void studyChanged();

private:
    void list();
    void startStudy();

    Workspace& m_workspace;
    std::weak_ptr<const Keyspace> m_listed;
    std::vector<FamilyEncodings> m_families;
    Scope m_chosen;
    std::optional<Scope> m_allowed;
    std::optional<redis::Result<FamilyStudy>> m_study;
    bool m_isActive = false;

    Worker m_lister;
    Worker m_student;
};

} // namespace models
