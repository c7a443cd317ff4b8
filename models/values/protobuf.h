#pragma once

#include "models/values/value.h"
#include "redis/failure.h"

namespace models {

/// Reads Protocol Buffers without a schema: fields go by their numbers, and one that repeats is an array. Almost any
/// bytes can pass for a message, so `decode` never tries this; the user asks for it.
redis::Result<Value> readProtobuf(std::string_view bytes);

} // namespace models
