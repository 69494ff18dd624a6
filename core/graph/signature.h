// Everything about a node that follows from its operation, attributes and argument shapes. The element type and
// the placement are part of a shape.
//
// Models make the same few kinds of node over and over, so this is worked out once and then found by one hash lookup.
// Signatures are pure, and so outlive the graph that first needed them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "base/interner.h"
#include "graph/op.h"
#include "graph/placement.h"

namespace dynet::detail {

using NodeId = std::uint32_t;
using ShapeId = std::uint32_t;
using ClassId = std::uint32_t;
constexpr NodeId kNoNode = UINT32_MAX;

/// Nodes of one class can run as one batch.
struct BatchClass {
  /// In the graph whose first serial is this, inference mode does not reuse the memory of their values.
  std::uint64_t retaining_graph = UINT64_MAX;
  /// Classes are numbered from 0, without gaps.
  ClassId id = 0;
};

struct Signature {
  const Op* op;
  BatchClass* batch_class;
  const Dim* dim;
  ShapeId shape;
  /// `batch_class->id`, which the planner reads for every node.
  ClassId class_id;
  std::uint32_t arity, data_size;
  /// The result has `entries` runs of `length` floats, which make `size`.
  std::size_t entries, length, size;
  std::size_t aux, data_step;
  std::uint64_t index_limit;
  ElementType type;
  /// Forward leaves float32 values that must still be rounded to f16.
  bool rounds;
  /// The flags that a node takes over from its arguments.
  std::uint8_t inherited_flags;
  DevicePlacement placement;
  /// Some argument is on another device. No node has such a signature.
  bool needs_transfers;
  /// That of the further outputs, once a node has had some. It is in use whenever this one is.
  mutable const Signature* secondary_output = nullptr;
  std::vector<std::uint64_t> attrs;
  /// Floats per entry of each argument.
  std::vector<std::uint32_t> argument_lengths;
};

/// A key is the operation, the arity and data size, one word per argument, then the attributes. Its first word
/// may include an encoded `DevicePlacement`.
constexpr std::size_t kKeyHeader = 2;
/// In the first word, this marks a part of an f16 operation that is composed of others. It may mix f16 with f32, and
/// what it computes is f32, so that the whole is rounded only once.
constexpr std::uint64_t kUnroundedPart = 1;

inline void write_key_header(std::uint64_t* key, const Op& op, std::size_t arity, std::size_t data_size) {
  key[0] = reinterpret_cast<std::uintptr_t>(&op);
  key[1] = std::uint64_t{arity} << 32 | data_size;
}

/// A shared matrix is told apart by its node, any other argument by its shape alone.
inline std::uint64_t argument_key(ShapeId shape, NodeId shared) { return std::uint64_t{shared} << 32 | shape; }

class SignatureTable {
 public:
  /// Throws what the shape rule throws.
  const Signature& get(const Op& op, Key key) {
    const Signature* known = signatures_.find(key);
    return known != nullptr ? *known : make(op, key);
  }

  /// Whether it has grown enough since the last collection to amortise another over a tape of `node_count` nodes.
  bool needs_collection(std::size_t node_count) const;
  /// Removes all signatures but those in `live`, and the classes and shapes that only they used. The rest keep their
  /// addresses.
  void collect_garbage(const std::unordered_set<const Signature*>& live);

  std::size_t class_count() const { return classes_.size(); }
  /// Whether it has grown past what is worth keeping for the next graph.
  bool is_crowded() const;

 private:
  struct Shape {
    Dim dim;
    ElementType type;
    DevicePlacement placement;
    ShapeId id;
  };

  [[gnu::cold]] const Signature& make(const Op& op, Key key);
  /// The type that the operands give a result. Throws unless the operation takes them.
  ElementType common_type(const Op& op, Key arguments, bool is_unrounded_part) const;
  DevicePlacement choose_placement(std::uint64_t first_key_word, Key arguments) const;
  const Shape& shape_of(std::uint64_t argument) const { return *shapes_by_id_[static_cast<ShapeId>(argument)]; }
  using ShapeKey = std::array<std::uint64_t, DYNET_MAX_TENSOR_DIM + 1>;
  /// Writes the key to `words`.
  static Key make_shape_key(const Dim& dim, ElementType type, DevicePlacement placement, ShapeKey& words);
  const Shape& intern(const Dim& dim, ElementType type, DevicePlacement placement);
  /// Equal for tensors whose entries have the same shape and type.
  std::uint64_t entry_key(const Shape& shape, BatchGranularity granularity);

  Interner<Signature> signatures_;
  Interner<BatchClass> classes_;
  Interner<Shape> shapes_;
  std::vector<const Shape*> shapes_by_id_;
  std::vector<ShapeId> free_shape_ids_;
  /// What the latest collection retained.
  std::size_t retained_signatures_ = 0, retained_key_words_ = 0;
  std::vector<Dim> dims_;
  std::vector<std::uint64_t> class_key_;
};

}  // namespace dynet::detail
