#include "models/findings/audit.h"

namespace models {

std::vector<Rule> cacheRules()
{
    return {};
}

} // namespace models
