// The operations that the graph itself adds or treats specially.
#pragma once

#include <cstdint>
#include <type_traits>

#include "dynet/param-storage.h"
#include "graph/op.h"

namespace dynet::detail {

class Backend;
class Tape;
struct Node;

/// Attributes that name a parameter. The id keeps a new parameter at an old address from matching a cached signature.
struct StorageAttrs {
  explicit StorageAttrs(ParameterStorageBase& storage) : storage(&storage), id(storage.id), size(storage.size()) {}

  ParameterStorageBase* storage;
  std::uint64_t id;
  /// A table may grow.
  std::uint64_t size;
};

struct KeptAttrs {
  Dim dim;
  ElementType type;
};
static_assert(std::has_unique_object_representations_v<KeptAttrs>);

/// What a node becomes when the graph around it is released: a constant, whose value the graph holds apart.
extern const Op kKept;
/// A whole parameter, read in place. The evaluator adds its gradient to the parameter's.
extern const Op kParameter, kConstParameter;
/// The transpose of a parameter's node, read in place.
extern const Op kTransposedParameter;
/// A copy of a parameter's node, and one of a `kTransposedParameter` in the ordinary layout.
extern const Op kSnapshot, kTransposedSnapshot;
inline bool is_snapshot(const Op& op) { return &op == &kSnapshot || &op == &kTransposedSnapshot; }
/// A copy of a node on another device.
extern const Op kTransfer;
/// The cast from f32 to f16, with which `round_once` ends.
extern const Op kNarrow;
/// A further result of the operation that is its argument. It never runs.
extern const Op kSecondaryOutput;

/// Has a parameter's node, or its transpose, hold the version that it reads in place. Call it after the forward
/// function.
void bind_parameter_version(const Backend& backend, Tape& tape, Node& node);
/// Throws if a table has grown since its node of `node_size` elements was added.
void check_parameter_size(const ParameterStorageBase& storage, std::size_t node_size);

/// Copies the value of an evaluated node in the ordinary layout.
void copy_value(Backend& backend, Tape& tape, const Node& node, float* target);

}  // namespace dynet::detail
