#pragma once

#include "models/keys/elements.h"
#include "models/keys/sign_ins.h"
#include "models/values/embedding.h"

namespace models {

enum class ValueView : uint8_t { Count, Calendar, Vector, Tree, Decoded, Text, Hex, Bits };

QString viewTitle(ValueView view);

/// Bytes to page through: at hand, or those of a string that is still on the server.
struct ByteSource {
    uint64_t size = 0;
    std::shared_ptr<const std::string> bytes;
    bool isSafe = false; ///< masked already; otherwise each page is masked as it is read

    /// Fewer at the end.
    std::string read(redis::Connection& connection, const OpenKey& key, uint64_t offset, uint64_t count) const;
};

struct HyperLogLog {
    int64_t count = 0;
    bool isSparse = false;
};

/// One value, worked out for every way in which it can be shown. Immutable.
struct Presentation {
    std::vector<ValueView> views; ///< the best first
    QStringList chain;
    QString problem;
    std::string field; ///< that holds it, if any

    ByteSource stored;
    ByteSource text;    ///< `stored`, or that with parts masked
    ByteSource decoded; ///< indented JSON for a tree
    std::shared_ptr<const Value> tree;

    /// Something in it is masked, so its stored bytes must not show.
    bool isMasked = false;
    bool isText = false;
    bool mayBeProtobuf = false;
    bool isProtobuf = false;

    std::optional<HyperLogLog> hyperLogLog;
    std::optional<SignIns> signIns;
    std::optional<Embedding> embedding;

    const ByteSource& sourceOf(ValueView view) const;
};

/// Of a string or a JSON key. A string of more than `wholeUpTo` bytes stays on the server, and is not decoded.
Presentation presentKey(redis::Connection& connection, const OpenKey& key, uint64_t wholeUpTo, bool asProtobuf);

Presentation presentElement(redis::Connection& connection, const OpenKey& key, const Element& element, bool asProtobuf);

} // namespace models
