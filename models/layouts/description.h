#pragma once

#include "models/keyspace/keyspace.h"

namespace models {

/// What a user says about one family of keys: enough for a layout of one rule.
struct Description {
    QString title;
    std::string pattern; ///< with `{session}` where the session's id is
    redis::Term type;
    KeyRole role = KeyRole::Dialogue;
    Shape shape = Shape::List; ///< of a dialogue: `List` for a list or stream, else `Document` or `KeyPerMessage`
    Order order = Order::OldestFirst;
    std::optional<int64_t> window;
    std::optional<std::chrono::seconds> usualTtl;
    bool isPermanent = false;
};

/// A starting point for a family of the keyspace, from its rule if it has one, and else from its names and deadlines.
Description suggestDescription(const Keyspace& keyspace, uint32_t family);

/// Throws a `Failure` that says what is wrong with the description. Keep the layout alive while its sessions are read.
LayoutPtr layoutOf(const Description& description);

/// For a preview: the keys that the layout would take, and the first few sessions that they would make.
struct DescribedKeys {
    int64_t count = 0;
    std::vector<SessionRef> sessions; ///< for `readSession`
};
DescribedKeys describedKeys(const Keyspace& keyspace, const Layout& layout, size_t mostSessions = 5);

/// Writes a layout file into `folder`, and returns its path. Families described under one title join one layout.
QString saveLayout(const Description& description, const QString& folder = Layouts::userFolder());

} // namespace models
