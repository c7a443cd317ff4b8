#include "models/values/decoders/graph.h"

namespace models::decoders {

Graph::Id Graph::add(Value value)
{
    if (m_nodes.size() == maxValueItems)
        refuse(tooManyItems());
    spend(0, value.scalar().size());
    m_nodes.push_back({std::move(value)});
    return Id(m_nodes.size() - 1);
}

Graph::Id Graph::addArray(std::span<const Id> items)
{
    const Id array = add(Value::array());
    append(array, items);
    return array;
}

void Graph::reset(Id node, Value value)
{
    spend(0, value.scalar().size());
    at(node) = {std::move(value)};
}

void Graph::append(Id node, std::span<const Id> items)
{
    spend(items.size(), 0);
    at(node).standsFor.reset();
    at(node).items.insert(at(node).items.end(), items.begin(), items.end());
    if (value(node).isObject() && items.size() % 2 != 0)
        reject(Tr::tr("a map has a key with no value"));
}

void Graph::addField(Id object, std::string_view name, Id value)
{
    append(object, std::array{addText(name), value});
}

std::optional<Graph::Id> Graph::field(Id object, std::string_view name) const
{
    const size_t searched = value(object).isObject() ? std::min<size_t>(items(object).size(), 16) : 0;
    for (size_t i = 0; i < searched; i += 2) {
        if (value(items(object)[i]).scalar() == name)
            return items(object)[i + 1];
    }
    return std::nullopt;
}

Value Graph::expand(Id root)
{
    m_items = 0;
    m_bytes = 0;
    return expand(at(root), 0);
}

void Graph::spend(size_t items, size_t bytes)
{
    m_items += items;
    m_bytes += bytes;
    if (m_items > maxValueItems)
        refuse(tooManyItems());
    if (m_bytes > maxValueBytes)
        refuse(tooManyBytes());
}

Value Graph::expand(Node& node, size_t depth)
{
    spend(1, node.value.scalar().size());
    if (node.isOpen)
        return Value::text("(circular reference)");
    if (depth >= maxValueDepth && (node.standsFor || node.value.isArray() || node.value.isObject()))
        refuse(tooDeep());
    node.isOpen = true;
    Value tree = node.standsFor ? expand(at(*node.standsFor), depth + 1) : node.value;
    for (size_t i = 0; !node.standsFor && i < node.items.size(); ++i) {
        Value item = expand(at(node.items[i]), depth + 1);
        if (tree.isArray()) {
            tree.append(std::move(item));
        } else if (tree.isObject()) {
            std::string name = keyText(item);
            // Quoting doubles a key each time that it is part of another key.
            spend(0, item.items().empty() ? 0 : name.size());
            tree.add(std::move(name), expand(at(node.items[++i]), depth + 1));
        }
    }
    node.isOpen = false;
    return tree;
}

} // namespace models::decoders
