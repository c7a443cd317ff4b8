#include "redis/slots.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <unordered_map>

namespace redis {

int slotOf(std::string_view key)
{
    // CRC-16/XMODEM.
    static constexpr auto table = [] {
        std::array<uint16_t, 256> remainders{};
        for (size_t byte = 0; byte < remainders.size(); ++byte) {
            auto crc = uint16_t(byte << 8);
            for (int bit = 0; bit < 8; ++bit)
                crc = uint16_t((crc & 0x8000) != 0 ? (crc << 1) ^ 0x1021 : crc << 1);
            remainders[byte] = crc;
        }
        return remainders;
    }();
    const size_t open = key.find('{');
    if (const size_t close = key.find('}', open); close != std::string_view::npos && close > open + 1)
        key = key.substr(open + 1, close - open - 1);
    uint16_t crc = 0;
    for (const char byte : key)
        crc = uint16_t(crc << 8) ^ table[(crc >> 8) ^ uint8_t(byte)];
    return crc % clusterSlots;
}

std::optional<std::string_view> routingKey(std::string_view name, std::span<const std::string_view> words)
{
    // Any other command has its key first. Where that guess is wrong, the server's redirection corrects it.
    constexpr size_t none = 0;
    constexpr size_t declared = 3;
    // clang-format off
    static const std::unordered_map<std::string_view, size_t> positions{
        {"ACL", none}, {"CLIENT", none}, {"CLUSTER", none}, {"COMMAND", none}, {"CONFIG", none}, {"DEBUG", none},
        {"ECHO", none}, {"FLUSHALL", none}, {"FLUSHDB", none}, {"HOTKEYS", none}, {"INFO", none}, {"LATENCY", none},
        {"MODULE", none}, {"PING", none}, {"SCAN", none}, {"SCRIPT", none}, {"SELECT", none}, {"SLOWLOG", none},
        {"WAIT", none}, {"KEYS", none},
        {"MEMORY", 2}, {"OBJECT", 2}, {"XINFO", 2}, {"XGROUP", 2}, {"JSON.DEBUG", 2}, {"BITOP", 2},
        {"EVAL", declared}, {"EVALSHA", declared}, {"EVAL_RO", declared}, {"EVALSHA_RO", declared}};
    // clang-format on
    const auto known = positions.find(name);
    size_t at = known == positions.end() ? 1 : known->second;
    if (name.starts_with("XREAD"))
        at = size_t(std::ranges::find(words, "STREAMS") - words.begin()) + 1;
    if (at == none || at >= words.size() || (name.starts_with("EVAL") && words[2] == "0"))
        return std::nullopt;
    return words[at];
}

} // namespace redis
