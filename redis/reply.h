#pragma once

#include "redis/failure.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace redis {

/// What a server answered to one command. An error reply is a value: a key can change type between two commands.
struct Reply {
    enum class Kind : uint8_t { Nil, Integer, String, Array, Error };

    Kind kind = Kind::Nil;
    int64_t integer = 0;
    std::string string; ///< a bulk string, a status or the error's text
    std::vector<Reply> items;

    bool isNil() const { return kind == Kind::Nil; }
    bool isString() const { return kind == Kind::String; }
    bool isArray() const { return kind == Kind::Array; }
    bool isError() const { return kind == Kind::Error; }
    bool isError(std::string_view code) const { return isError() && string.starts_with(code); }
    std::optional<int64_t> number() const { return kind == Kind::Integer ? std::optional(integer) : std::nullopt; }

    /// Nil past the end, so that a reply of the wrong shape cannot crash its reader.
    const Reply& operator[](size_t index) const;

    /// In a flat array of names and values, the value of `name`, or nil.
    const Reply& field(std::string_view name) const;

    /// Throws a `Failure` that quotes the server if this is an error.
    const Reply& checked() const&;
    Reply checked() &&;
};

using Replies = std::vector<Reply>;

} // namespace redis
