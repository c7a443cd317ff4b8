#include "models/findings/audit.h"

namespace models {

std::vector<Rule> structureRules()
{
    return {};
}

} // namespace models
