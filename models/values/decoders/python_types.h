#pragma once

#include "models/values/decoders/graph.h"

// What a pickle's calls would make, worked out without making them.

namespace models::decoders {

/// The result of calling a function or class: the value itself for the standard library's containers and times, the
/// argument where there is just one (an enum, a `Decimal`), and else an object that keeps the name and arguments.
Graph::Id pythonCall(Graph& graph, Graph::Id callable, std::span<const Graph::Id> arguments);

/// An instance that has no fields yet.
Graph::Id pythonInstance(Graph& graph, Graph::Id type, std::span<const Graph::Id> arguments);

/// Gives an instance the fields that its `__getstate__` returned.
void setPythonState(Graph& graph, Graph::Id instance, Graph::Id state);

} // namespace models::decoders
