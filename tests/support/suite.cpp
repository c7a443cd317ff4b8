#include "support/suite.h"

#include <QFileInfo>

namespace tests {

std::map<QString, SuiteMaker>& suites()
{
    static std::map<QString, SuiteMaker> registered;
    return registered;
}

bool registerSuite(const char* file, SuiteMaker make) noexcept
{
    return suites().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), std::move(make)).second;
}

} // namespace tests
