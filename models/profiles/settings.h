#pragma once

#include "models/values/value.h"
#include "redis/endpoint.h"

/// The user's choices, in one file. A setting is named by its path through the file's objects.
/// Each function blocks, and may throw a `Failure`.
namespace models {

/// The path of a setting that each database has for itself.
std::vector<std::string> databaseSetting(std::string name, const redis::Endpoint& endpoint);

/// Null if it was never set.
Value readSetting(const std::vector<std::string>& path);

void writeSetting(const std::vector<std::string>& path, const Value& value);

} // namespace models
