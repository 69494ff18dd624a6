// Recording nodes whose data is a list of indices, given by value or by pointer.
#pragma once

#include <vector>

#include "base/error.h"
#include "graph/record.h"

namespace dynet::detail {

/// What the indices are at present. The result may refer to `indices` itself.
inline Words read(const Indices& indices) {
  switch (indices.form) {
    case Indices::Form::One: return {&indices.one, 1};
    case Indices::Form::List: return {static_cast<const unsigned*>(indices.source), indices.count};
    case Indices::Form::PointerToOne: return {static_cast<const unsigned*>(indices.source), 1};
    case Indices::Form::PointerToList: return *static_cast<const Indices::List*>(indices.source);
  }
  return {};
}

inline bool is_pointer(const Indices& indices) {
  return indices.form == Indices::Form::PointerToOne || indices.form == Indices::Form::PointerToList;
}

inline std::size_t count_of(const Indices& indices, const char* operation) {
  require(!is_pointer(indices) || indices.source != nullptr, operation, ": the pointer to the indices is null");
  return read(indices).size();
}

/// Records a node with `record_with(data)` and binds it to `source`. That need not hold valid data yet, so the node
/// starts with `count` zeros.
template <class Record, class Source>
Expression record_bound(Graph& graph, std::size_t count, const Record& record_with, Source source) {
  return graph.record_deferred([&] {
    const NodeId id = record_with(std::vector<std::uint32_t>(count)).i;
    graph.tape().bind(id, std::move(source));
    return id;
  });
}

/// `record_with(data)` records the node.
template <class Record>
Expression with_indices(Graph& graph, const Indices& indices, const char* operation, const Record& record_with) {
  if (!is_pointer(indices)) return record_with(read(indices));
  return record_bound(graph, count_of(indices, operation), record_with, [indices] { return read(indices); });
}

}  // namespace dynet::detail
