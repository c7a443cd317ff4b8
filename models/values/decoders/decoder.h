#pragma once

#include "models/values/limits.h"
#include "models/values/value.h"
#include "redis/failure.h"

#include <functional>

// A decoder is a function `std::optional<Value> name(std::string_view bytes)` in this namespace, with a line in the
// table of decode.cpp. Its bytes are not empty. It returns nothing where they are not in its format, which it must see
// at a glance, and throws where they are but cannot be read. A text or binary result is decoded again.

namespace models::decoders {

/// Takes out the type names that Jackson's default typing adds to JSON, and tells whether there were any.
bool unwrapJackson(Value& value);

/// The text that the inside of a Python string literal stands for.
QString unescapePython(QStringView literal);

/// Each takes a phrase. `reject` is for broken bytes, and `refuse` for those past a limit.
[[noreturn]] void reject(const QString& cause);
[[noreturn]] void refuse(const QString& limit);
[[noreturn]] void rejectAsCutShort();

/// For a format with no signature: bytes that `read` rejects were never in that format.
std::optional<Value> tentatively(const std::function<Value()>& read);

/// Without the white space around it.
std::string_view trimmed(std::string_view text);

/// Text, with a replacement character for whatever is not UTF-8, such as an emoji that was cut in half.
Value mendedText(std::string_view utf8);

/// A map's key as a field's name: a scalar as it is, and anything else as JSON.
std::string keyText(const Value& key);

struct Inflated {
    size_t read = 0;
    size_t written = 0;
    bool frameEnded = false;
};

/// Runs a streaming decompressor over every frame in `bytes`.
Value decompress(std::string_view bytes, const std::function<Inflated(std::string_view in, std::span<char> out)>& step);

} // namespace models::decoders
