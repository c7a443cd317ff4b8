#include "models/keys/key_reader.h"

namespace models {

KeyReader::KeyReader(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_worker(workspace.endpoint())
{
    connect(&workspace, &Workspace::maskingChanged, this, [this] {
        // What was read under the old masking must not stay on the screen meanwhile.
        if (m_state != State::Closed)
            open(std::string(m_name));
    });
    connect(&workspace, &Workspace::linkRestored, this, [this] {
        if (m_state == State::Failed)
            reload();
    });
}

void KeyReader::open(const std::string& name)
{
    m_isRevealed = m_isRevealed && name == m_name;
    m_name = name;
    m_state = State::Reading;
    reload();
    emit changed();
}

void KeyReader::setActive(bool active)
{
    m_isActive = active;
    if (active && m_isStale)
        reload();
}

void KeyReader::setRevealed(bool isRevealed)
{
    m_isRevealed = isRevealed;
    reload();
}

void KeyReader::reload()
{
    m_worker.cancel();
    m_isStale = !m_isActive;
    if (m_state == State::Closed || m_isStale)
        return;
    m_worker.run(
        [source = m_workspace.source(), key = m_name, masking = isRevealed() ? Masking() : m_workspace.masking()](
            const Worker::Context& context) { return readKeyDetails(context.connection(), source, key, masking); },
        [this](redis::Result<std::optional<KeyDetails>> read) {
            m_state = !read ? State::Failed : *read ? State::Open : State::Missing;
            if (!read)
                m_failure = read.failure();
            else if (*read)
                m_details = std::move(**read);
            emit changed();
        });
}

} // namespace models
