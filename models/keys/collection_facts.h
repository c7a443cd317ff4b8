#pragma once

#include "models/keys/key_details.h"

/// What a sorted set and a stream have to show besides their elements.
namespace models {

/// How many members have their score in each of some equal ranges. Exact, and as cheap for a million as for ten.
struct ScoreSpread {
    std::vector<double> edges; ///< one more than `counts`. A range takes in its lower edge, and the last one both
    std::vector<int64_t> counts;

    /// A range's limits, as the server takes them.
    std::pair<std::string, std::string> limits(size_t range) const;
};

/// Leaves out infinite scores. Empty where the others are all the same.
ScoreSpread readScoreSpread(redis::Connection& connection, const OpenKey& key);

struct GroupConsumer {
    std::string name;
    int64_t pending = 0;
    std::chrono::milliseconds idle{};
};

struct ConsumerGroup {
    std::string name;
    int64_t pending = 0;
    std::string lastDelivered;
    int64_t lag = 0;        ///< entries not yet delivered
    bool isLagMore = false; ///< the server does not say, and counting stopped here
    int64_t consumerCount = 0;
    std::vector<GroupConsumer> consumers; ///< those with most pending first, up to a few hundred
};

std::vector<ConsumerGroup> readConsumerGroups(redis::Connection& connection, const OpenKey& key);

} // namespace models
