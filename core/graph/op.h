// How an operation describes itself to the graph.
//
// A node is an operation, its arguments, its attributes and its data. Attributes are plain bytes without padding, and
// only nodes with equal attributes are batched. Data is 32-bit words that may differ within a batch: labels, rows,
// input values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "dynet/dim.h"
#include "dynet/element-type.h"

namespace dynet::detail {

class Batch;

/// What one entry of a batch's address lists stands for. Nodes are batched if their entries have the same shapes.
enum class BatchGranularity : std::uint8_t {
  /// A batch member, so batch counts may differ. An argument with a batch of 1 is repeated.
  Element,
  /// A column of a member, so column counts may differ too. An argument with fewer columns is repeated cyclically.
  Column,
  /// The whole node, for operations that move data across the batch.
  Node,
  /// One element, so that no shape keeps nodes apart. Such an operation sees its nodes through `RaggedBatch`.
  Ragged,
};

/// What a shape rule sees.
struct Operands {
  const Dim& operator[](std::size_t slot) const { return dims[slot]; }
  template <class Attrs>
  const Attrs& attrs() const {
    return *static_cast<const Attrs*>(raw_attrs);
  }

  const char* name;
  std::span<const Dim> dims;
  std::size_t data_size;
  const void* raw_attrs;
};

constexpr std::uint64_t kNoIndexLimit = std::numeric_limits<std::uint64_t>::max();

struct Result {
  Dim dim;
  /// Floats per entry that forward leaves for backward.
  std::size_t aux = 0;
  /// Data words per entry. If the node has fewer than its entries need, they are repeated cyclically.
  std::size_t data_step = 0;
  /// If set, the data words are indices, and each is checked against this before its node enters the graph.
  std::uint64_t index_limit = kNoIndexLimit;
  /// If it is not that of the operands, or f32 for a leaf.
  std::optional<ElementType> type = std::nullopt;
};

/// The shape rule of an operation whose result is shaped like its first argument.
inline Result same_shape(const Operands& in) { return {in[0]}; }

/// A node has the flags of its operation and of all its arguments, but for those that end where no gradient passes.
enum NodeFlags : std::uint8_t {
  /// Backward computes its gradient, which is then there to be read even if it goes no further.
  kFollowsParameter = 1,
  /// Its gradient reaches a parameter.
  kLeadsToParameter = 4,
  kTrainable = kFollowsParameter | kLeadsToParameter,
  /// Depends on an input or a lookup, and so is unlikely to be shared by several examples.
  kPerExample = 2,
  /// Calls `Batch::random_keys`.
  kRandom = 8,
  /// Runs a client's code, and so runs only once and only on the calling thread.
  kCallsClient = 16,
  /// See `Node::is_transposed`.
  kTransposedInPlace = 32,
  kNotInherited = kRandom | kCallsClient | kTransposedInPlace,
};

constexpr std::size_t kNoSlot = std::numeric_limits<std::size_t>::max();

struct Op {
  const char* name;
  /// The only place that validates. It is pure, and its result is cached, so it need not be fast.
  Result (*infer)(const Operands&);
  /// Not called if the result is empty. It may run on several threads at once, and run again for the same nodes.
  void (*forward)(Batch&);
  /// Null if no gradient passes. It sees only the nodes that received a gradient, and must not change that gradient.
  void (*backward)(Batch&) = nullptr;
  BatchGranularity granularity = BatchGranularity::Element;
  std::uint8_t flags = 0;
  /// An argument that is the same node for the whole batch: a matrix, whose gradient is one deferred product. It
  /// multiplies the next argument.
  std::size_t matrix_slot = kNoSlot;
  /// That argument may be the transpose of a parameter, read in place; see `Batch::is_matrix_transposed`.
  bool accepts_transposed_matrix = false;
  /// Further results have the shape of the first, and are the nodes that follow it.
  unsigned outputs = 1;
  /// For a time step of a recurrence: the arguments from this one on are the results of the previous step. The batches
  /// of consecutive steps may then be merged; see graph/passes/recurrences.h.
  std::size_t state_slot = kNoSlot;
  /// Forward says where the results are, with `Batch::alias`.
  bool is_view = false;
  /// Backward calls `Batch::add_to_rows`. It runs on all nodes up to the loss, with a gradient or not.
  bool writes_parameters = false;
  /// It only moves or converts elements, so it takes any type and its result is not rounded. Other operations take one
  /// float type and compute in float32, and the evaluator rounds a result of type f16.
  bool any_type = false;
  /// Bit i says that argument i is indices, of type u32. Those play no part in the rule above.
  std::uint8_t index_slots = 0;
};

}  // namespace dynet::detail
