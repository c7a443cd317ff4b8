#pragma once

#include "models/values/decoders/decoder.h"

#include <deque>

namespace models::decoders {

/// Values that may share parts or contain themselves, as Java's and Python's objects do. Sharing costs nothing until
/// `expand` makes a tree of them, and both building and expanding are held to the limits.
class Graph {
public:
    enum class Id : uint32_t {};

    /// Takes a scalar, or an empty array or object.
    Id add(Value value = {});
    Id addText(std::string_view utf8) { return add(mendedText(utf8)); }
    Id addArray(std::span<const Id> items);

    /// Changes what a node is, for all that already refer to it.
    void reset(Id node, Value value);

    /// An object's items are its names and values in turn. `items` must not be the node's own.
    void append(Id node, std::span<const Id> items);
    void addField(Id object, std::string_view name, Id value);

    /// Shows `other` in the node's place, until something is appended to the node.
    void standFor(Id node, Id other) { at(node).standsFor = other; }

    /// The scalar, or an empty array or object.
    const Value& value(Id node) const { return m_nodes[size_t(node)].value; }
    const std::vector<Id>& items(Id node) const { return m_nodes[size_t(node)].items; }

    /// Looks among the first few fields alone, since a stream can ask for this any number of times.
    std::optional<Id> field(Id object, std::string_view name) const;

    Value expand(Id root);

private:
    struct Node {
        Value value;
        std::vector<Id> items;
        std::optional<Id> standsFor;
        bool isOpen = false;
    };

    Node& at(Id node) { return m_nodes[size_t(node)]; }
    void spend(size_t items, size_t bytes);
    Value expand(Node& node, size_t depth);

    std::deque<Node> m_nodes;
    size_t m_items = 0;
    size_t m_bytes = 0;
};

} // namespace models::decoders
