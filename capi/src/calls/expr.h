// What the `call` entries of spec/expr.toml and spec/expr may name.
#pragma once

#include <vector>

#include "dynet/comparisons.h"
#include "graph/graph.h"
#include "src/graph_box.h"

namespace dynet::capi {

/// A release renumbers the nodes that it keeps, and `Expression::i` does not follow.
inline std::uint32_t find_node_index(const Expression& expression) {
  GraphBox::of(expression);  // It throws for a stale expression.
  return expression.owner->find(expression);
}

/// Splits concatenated lists into one per batch element of `x`.
inline std::vector<std::vector<unsigned>> split_by_batch_element(const Expression& x,
                                                                 const std::vector<unsigned>& indices) {
  const std::size_t members = x.dim().bd, length = indices.size() / members;
  detail::require(length * members == indices.size(), indices.size(),
                  " indices cannot be divided among the batch elements of ", x.dim());
  std::vector<std::vector<unsigned>> lists;
  lists.reserve(members);
  for (const unsigned* first = indices.data(); lists.size() < members; first += length)
    lists.emplace_back(first, first + length);
  return lists;
}

inline std::vector<Padding> paddings(const std::vector<unsigned>& modes) {
  std::vector<Padding> list(modes.size());
  std::ranges::transform(modes, list.begin(), [](unsigned mode) { return static_cast<Padding>(mode); });
  return list;
}

/// The frames of the `count` sequences that `build` makes. Their lengths go to `lengths`.
template <class Build>
Expression frames_of(std::size_t count, std::span<unsigned> lengths, const Build& build) {
  detail::require(lengths.size() == count, "new_lengths has ", lengths.size(), " entries for ", count, " sequences");
  const Sequences sequences = build();
  std::ranges::copy(sequences.lengths, lengths.begin());
  return sequences.frames;
}

}  // namespace dynet::capi
