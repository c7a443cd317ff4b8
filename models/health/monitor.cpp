#include "models/health/monitor.h"

#include "models/workspace.h"

namespace models {

Monitor::Monitor(Workspace& workspace, Auditor& /*auditor*/, ActionDesk& /*desk*/) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::serverChanged, this, &Monitor::sampled);
}

Monitor::~Monitor() = default;

MemoryUse Monitor::memory() const
{
    return MemoryUse(m_workspace.server().info);
}

} // namespace models
