#include "models/findings/audit.h"

namespace models {

std::vector<Rule> healthRules()
{
    return {};
}

} // namespace models
