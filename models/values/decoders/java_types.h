#pragma once

#include "models/values/decoders/graph.h"

namespace models::decoders {

/// What one class of an object's hierarchy put into a Java stream.
struct JavaPart {
    std::string_view className;
    std::vector<Graph::Id> fields;  ///< names and values in turn
    std::vector<Graph::Id> objects; ///< from its own `writeObject` or `writeExternal`
    std::string data;               ///< the primitives from the same
};

/// Makes `node` the value that the object stands for: a collection, map, number or time where it is one of the
/// platform's own, and else an object of its fields. `parts` start with the base class.
void buildJavaObject(Graph& graph, Graph::Id node, std::span<const JavaPart> parts);

} // namespace models::decoders
