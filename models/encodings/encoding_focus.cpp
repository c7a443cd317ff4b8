#include "models/encodings/encoding_focus.h"

#include "models/common/format.h"

namespace models {

EncodingFocus::EncodingFocus(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_student(workspace.endpoint())
{
    connect(&workspace, &Workspace::keyspaceChanged, this, [this] {
        if (!m_lister.isBusy())
            list();
    });
}

void EncodingFocus::setActive(bool active)
{
    m_isActive = active;
    list();
    if (!active)
        m_student.cancel();
    else if (!m_study && !m_lister.isBusy())
        startStudy();
}

void EncodingFocus::choose(const Scope& family)
{
    const FamilyEncodings* before = chosen();
    m_chosen = family;
    if (chosen() != before)
        startStudy();
    emit familiesChanged();
}

const FamilyEncodings* EncodingFocus::chosen() const
{
    const auto found = std::ranges::find(m_families, m_chosen, &FamilyEncodings::scope);
    return found != m_families.end() ? &*found : m_families.empty() ? nullptr : &m_families.front();
}

bool EncodingFocus::awaitsConsent() const
{
    return m_study && *m_study && (*m_study)->toRead > 0;
}

void EncodingFocus::measure()
{
    m_allowed = m_chosen = chosen()->scope;
    startStudy();
}

ActionRequest EncodingFocus::compaction() const
{
    return {.kind = ActionRequest::Kind::Compact,
            .subject = format::name(chosen()->scope.name),
            .keys = [family = chosen()->scope](redis::Connection& connection, const Source& source) {
                return compactableKeys(connection, source, family);
            }};
}

void EncodingFocus::list()
{
    const KeyspacePtr latest = m_workspace.keyspace();
    if (!m_isActive || m_listed.lock() == latest)
        return;
    m_lister.run([latest](const Worker::Context&) { return encodingsByFamily(*latest); },
                 [this, listed = std::weak_ptr(latest)](redis::Result<std::vector<FamilyEncodings>> families) {
                     m_listed = listed;
                     m_families = std::move(*families);
                     m_allowed.reset();
                     startStudy();
                     list();
                     emit familiesChanged();
                 });
}

void EncodingFocus::startStudy()
{
    m_student.cancel();
    m_study.reset();
    if (m_isActive && chosen() && m_workspace.keyspace()->coverage().state != Coverage::State::Running) {
        const bool readsKeys =
            m_workspace.mayReadContent() || m_workspace.profile().isTemporary() || m_allowed == chosen()->scope;
        m_student.run(
            [source = m_workspace.source(), family = chosen()->scope, readsKeys](const Worker::Context& context) {
                return studyFamily(context.connection(), source, family, readsKeys);
            },
            [this](redis::Result<FamilyStudy> study) {
                m_study = std::move(study);
                emit studyChanged();
            });
    }
    emit studyChanged();
}

} // namespace models
