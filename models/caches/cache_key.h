#pragma once

#include "models/values/value.h"

namespace models {

/// What stands before the digest. The parts that are not empty are joined with colons.
struct CacheKeyOptions {
    std::string prefix = "agent:llm";
    std::string version = "v1";
};

/// What Python writes for `json.dumps(json.loads(text), sort_keys=True)`, where `value` was read from `text`.
std::string pythonJson(const Value& value);

/// The key under which the application caches a model's answer: the SHA-256 of `prompt|model|params`.
std::string cacheKey(std::string_view prompt, std::string_view model, const Value& params,
                     const CacheKeyOptions& options = {});

} // namespace models
