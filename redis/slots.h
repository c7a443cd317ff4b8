#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace redis {

constexpr int clusterSlots = 16'384;

/// The slot of a cluster that a key belongs to. Only its `{tag}` counts, if it has one.
int slotOf(std::string_view key);

/// The key that decides where a command goes. `name` is its first word in upper case.
std::optional<std::string_view> routingKey(std::string_view name, std::span<const std::string_view> words);

} // namespace redis
