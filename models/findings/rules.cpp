#include "models/findings/audit.h"

// Declares a rule's function and calls it, so that a new rule needs no header: a source file, and a line below.
#define RULE(function)                                                                                                 \
    [] {                                                                                                               \
        extern Rule function();                                                                                        \
        return (function)();                                                                                           \
    }()

namespace models {

const std::vector<Rule>& allRules()
{
    static const std::vector<Rule> rules{
        // These go by idle clocks, or under an LFU policy by counts, which the other rules' reads would spoil.
        RULE(idleKeysRule),
        RULE(staleCacheVersionRule),
        // Of those that read content, the ones that usually need least go first.
        RULE(expiryWaveRule),
        RULE(shardMismatchRule),
        RULE(missingExpiryRule),
        RULE(unevenExpiryRule),
        RULE(stuckLockRule),
        RULE(stuckQuotaRule),
        RULE(bigKeyRule),
        RULE(unboundedRankingRule),
        RULE(heavySerializationRule),
        RULE(lastingNullRule),
        RULE(untrimmedDialogueRule),
        RULE(orphanRule),
        RULE(wastefulEncodingRule),
        RULE(largeCountingSetRule),
        RULE(streamBacklogRule),
        RULE(evictionRiskRule),
    };
    return rules;
}

} // namespace models

#undef RULE
