#pragma once

#include "models/values/value.h"

#include <random>

namespace app {

/// A made-up conversation with the support bot of a shop.
struct Conversation {
    std::string intent;
    std::string slotsJson;
    std::string lastReply;
    std::vector<std::string> messages;                       ///< as JSON, oldest first
    std::vector<std::pair<std::string, std::string>> rounds; ///< what the user and the bot said, without the tools
    std::vector<std::string> memories;
};

/// Makes up conversations and ids. The same seed gives the same ones.
class Script {
public:
    explicit Script(unsigned seed);

    Conversation converse(int topics, bool withSystemPrompt = false);

    int between(int low, int high) { return low + int(m_random() % unsigned(high - low + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }
    std::string hex(size_t digits);

private:
    using Blanks = std::vector<std::pair<std::string_view, std::string>>;

    const models::Value& pick(const models::Value& choices);
    void play(const models::Value& topic, const Blanks& blanks, Conversation& conversation);

    models::Value m_book;
    std::mt19937 m_random;
};

} // namespace app
