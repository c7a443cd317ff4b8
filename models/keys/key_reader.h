#pragma once

#include "models/keys/key_details.h"
#include "models/workspace.h"

namespace models {

/// The key that is open on the Keys page: its facts, read afresh when asked or when what is masked changes.
class KeyReader : public QObject {
    Q_OBJECT

public:
    enum class State : uint8_t { Closed, Reading, Open, Missing, Failed };

    explicit KeyReader(Workspace& workspace, QObject* parent = nullptr);

    void open(const std::string& name);
    void reload();

    /// While nobody looks, a reload waits.
    void setActive(bool active);

    /// Shows credentials, until another key is opened. Not while personal data is masked.
    void setRevealed(bool isRevealed);
    bool isRevealed() const { return m_isRevealed && !m_workspace.masksPersonalData(); }

    State state() const { return m_state; }
    const std::string& name() const { return m_name; }
    const KeyDetails& details() const { return m_details; }
    const redis::Failure& failure() const { return *m_failure; }

signals:
    void changed();

private:
    Workspace& m_workspace;
    State m_state = State::Closed;
    std::string m_name;
    KeyDetails m_details;
    std::optional<redis::Failure> m_failure;
    bool m_isRevealed = false;
    bool m_isActive = false;
    bool m_isStale = false;
    Worker m_worker;
};

} // namespace models
