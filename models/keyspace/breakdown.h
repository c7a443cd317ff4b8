#pragma once

#include "models/keyspace/keyspace.h"

/// Where the memory goes: any part of a keyspace, broken into its own parts.
namespace models {

/// Some of the keys, named so that it means the same in every snapshot.
struct Scope {
    enum class Kind : uint8_t {
        Families,        ///< all keys, by group of families
        Group,           ///< the families whose patterns start alike
        Family,          ///< `detail` is the type
        Prefix,          ///< `detail` is the separator; the empty prefix is all keys
        BiggestKeys,     ///< all keys
        BiggestSessions, ///< the keys of all sessions
        Session,         ///< `detail` is the layout's name, a colon and the environment
        Key,
        Rest, ///< what is left of a long list; it holds no keys of its own
    };

    Kind kind = Kind::Families;
    std::string name;
    std::string detail;

    static Scope of(const FamilyName& family)
    {
        return {Kind::Family, family.pattern, std::string(family.type.name())};
    }
    static Scope of(const SessionRef& session);
    auto operator<=>(const Scope&) const = default;
};

/// One part of a breakdown: a row of the tree, a tile of the treemap.
struct Slice {
    Scope scope;
    QString label; ///< in Redis's terms: a pattern, a prefix or a name
    QString title; ///< in plain words, where a layout has them
    Totals totals;
    redis::Term type;
    std::optional<uint32_t> family;    ///< where all its keys are of one
    std::optional<SessionRef> session; ///< where it leads to one
    std::optional<KeyIndex> key;       ///< where it is one key

    bool hasParts() const { return scope.kind != Scope::Kind::Key && scope.kind != Scope::Kind::Rest; }
};

std::vector<KeyIndex> keysIn(const Keyspace& keyspace, const Scope& scope);

/// The `limit` largest parts of `scope`, and one more for the rest.
std::vector<Slice> breakDown(const Keyspace& keyspace, const Scope& scope, size_t limit);

/// As `breakDown`, but with families in place of their groups, and a key that dominates its family set apart.
std::vector<Slice> tilesOf(const Keyspace& keyspace, const Scope& scope);

/// The rows that lead to a scope, and last its own: a key comes after its family, a prefix after the shorter ones.
/// Nothing for a scope that is the top of a tree, and one row without figures for one that the census has not met.
std::vector<Slice> pathTo(const Keyspace& keyspace, const Scope& scope);

/// One bar of a chart.
struct Bucket {
    QString label;
    int64_t keys = 0;
    uint64_t bytes = 0;
};

/// How the keys that were seen of a scope are spread.
struct Distribution {
    Totals totals;
    std::optional<KeyIndex> onlyKey; ///< where the scope is one key
    std::vector<Bucket> encodings;   ///< commonest first
    std::vector<Bucket> sizes;
    std::vector<Bucket> expiries; ///< the last is "never"
};

Distribution distributionOf(const Keyspace& keyspace, const Scope& scope);

} // namespace models
