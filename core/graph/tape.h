// The record of a graph: nodes in creation order. Once its arrays are warm, adding a node allocates nothing.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "backend/backend.h"
#include "dynet/devices.h"
#include "dynet/param-storage.h"
#include "graph/intrinsics.h"
#include "graph/node_cache.h"
#include "graph/signature.h"
#include "model/parameter_version.h"

namespace dynet::detail {

using Words = std::span<const std::uint32_t>;

/// What planning and running read of a node. They visit nodes that lie far apart, so this is half a cache line.
struct alignas(32) Node {
  enum : std::uint8_t { kOwnWords = 1, kWeight = 2, kMatmul = 4, kSecondary = 8, kRetained = 16 };
  /// With `kOwnWords`, the two highest bits of `layout` repeat the arity, which saves the passes a dependent load.
  static constexpr unsigned kArityShift = 6;
  bool has_own_words() const { return (layout & kOwnWords) != 0; }
  bool has_weight() const { return (layout & kWeight) != 0; }
  /// It is the transpose of a parameter's node, and its memory is in the parameter's layout.
  bool is_transposed() const { return (flags & kTransposedInPlace) != 0; }
  /// Its operation has a matrix slot.
  bool is_matmul() const { return (layout & kMatmul) != 0; }
  bool is_secondary_output() const { return (layout & kSecondary) != 0; }
  /// Inference mode does not reuse the memory of its value.
  bool is_retained() const { return (layout & kRetained) != 0; }
  void retain() { layout |= kRetained; }
  DeviceIndex get_device() const { return signature->placement.device; }

  const Signature* signature;
  /// Null for an evaluated node whose memory was reused.
  float* value;
  /// Its arguments, then its data. If they do not fit, the first says where they stand in the tape's words.
  std::array<std::uint32_t, 3> words;
  /// Its value is a parameter's own memory, in which case only `Tape::get_value` gives the address.
  bool is_parameter;
  std::uint8_t flags;
  std::uint8_t layout;
  /// How many arguments name it, as a unary number that saturates.
  std::uint8_t uses;
};
static_assert(sizeof(Node) == 32);

inline bool requires_gradient(const Node& node, bool is_full_backward) {
  return is_full_backward || (node.flags & kTrainable) != 0;
}

/// The rest of a node.
struct NodeDetails {
  /// Never reused, unlike the node's number.
  std::uint64_t serial;
  ShapeId shape;
  /// Its entry among the weights, if it has one.
  std::uint32_t weight;
  float* aux;
};

/// What the graph keeps for a parameter's node, and for any node that is a shared matrix.
///
/// Operations read a parameter in place, and so does a matmul the transpose of one. The exceptions read a snapshot, a
/// node of its own; see `Tape::needs_snapshot`.
struct Weight {
  bool is_packed() const { return cache.plain.packed != nullptr || cache.transposed.packed != nullptr; }

  NodeId node = kNoNode;
  NodeId snapshot = kNoNode;
  /// For a parameter's node and its transposes: the first transpose. It stands for all of them as a matrix, so that
  /// their matmuls batch.
  NodeId first_transpose = kNoNode;
  /// Null if the node is computed.
  ParameterStorageBase* storage = nullptr;
  /// Held while the node's value is the parameter's own memory.
  std::shared_ptr<const ParameterVersion> version;
  /// The node's shape as a matrix.
  std::size_t rows = 0, cols = 0;
  MatrixCache cache;
  /// The gradient still lacks the sum of these outer products.
  std::vector<Address> left, right;
};

class Tape {
 public:
  explicit Tape(std::uint64_t first_serial) : first_serial_(first_serial), next_serial_(first_serial) {}

  /// Checks shapes and indices, and appends the node and any further outputs. On an error it appends nothing that any
  /// expression names. `key` has capacity for the whole key and holds the attributes; `arguments` may be overwritten.
  NodeId add(const Op& op, std::span<NodeId> arguments, std::span<std::uint64_t> key, Words data);
  /// The fast path of `add`. It returns `kNoNode`, and changes nothing, unless the cache has the key of the node and
  /// there is capacity. `attrs` has `AttrWords` words. Without `MayMultiply`, the operation must have no matrix slot.
  template <bool MayMultiply, std::size_t AttrWords, std::size_t Arity>
  [[gnu::always_inline]] inline NodeId try_add(const Op& op, const std::array<NodeId, Arity>& arguments,
                                               const std::uint64_t* attrs, Words data);
  /// Lets `try_add` add nodes like `id`, which `add` has just added with these arguments.
  void cache_node(NodeId id, Words given_arguments) noexcept;

  /// A node for a whole parameter. One that is not yet evaluated is used again, so that its products batch.
  /// The parameter must have been retained.
  NodeId add_parameter(ParameterStorageBase& storage, bool trainable, NodeId first_pending);
  /// A node for the transpose of a parameter's node, which copies nothing.
  NodeId add_transpose(NodeId parameter);
  /// Keeps a parameter alive until `clear`.
  template <class Storage>
  void retain(const std::shared_ptr<Storage>& storage) {
    ParameterEntry& entry = get_parameter_entry(*storage);
    if (entry.graph_stamp == first_serial_) return;
    retained_.push_back(storage);
    entry = {.graph_stamp = first_serial_};
  }

  /// Has a node's data replaced by what `read` gives, each time just before the node is evaluated.
  void bind(NodeId id, std::function<Words()> read) { bindings_[id] = std::move(read); }
  /// Reads and checks the bound data of the nodes in [begin, end).
  void refresh_data(NodeId begin, NodeId end);
  /// Throws unless `data` suits nodes of this signature.
  static void check_data(const Signature& signature, Words data);

  /// Whether new nodes are parts of a composed f16 operation; see `kUnroundedPart`.
  bool records_unrounded() const { return (mode_ & kUnroundedPart) != 0; }
  void set_records_unrounded(bool on) { mode_ = on ? mode_ | kUnroundedPart : mode_ & ~kUnroundedPart; }

  /// While one exists, new nodes are pinned to a device, whatever their operands.
  class DeviceScope {
   public:
    DeviceScope(Tape& tape, DeviceIndex device) : tape_(tape), saved_mode_(tape.mode_) {
      tape.mode_ = (saved_mode_ & ~DevicePlacement::kKeyMask) | DevicePlacement::pin_to(device).encode();
    }
    DeviceScope(const DeviceScope&) = delete;
    DeviceScope& operator=(const DeviceScope&) = delete;
    ~DeviceScope() { tape_.mode_ = saved_mode_; }

   private:
    Tape& tape_;
    std::uint64_t saved_mode_;
  };
  /// Returns the index of a device other than the graph's, which it keeps until `clear`.
  DeviceIndex add_other_device(Device& device);
  /// The devices with the indices from 1 on.
  std::span<Device* const> get_other_devices() const { return other_devices_; }

  /// What is left of the tape when all but some evaluated nodes are released. They become leaves, in the same order.
  struct CompactedTape {
    std::vector<Node> nodes;
    std::vector<NodeDetails> details;
  };
  /// `kept` is ascending.
  CompactedTape prepare_compaction(std::span<const NodeId> kept);
  void keep_only(CompactedTape compacted) noexcept;
  /// The node with this serial, or `kNoNode`.
  [[gnu::cold, gnu::noinline]] NodeId search(std::uint64_t serial) const;

  void truncate(NodeId size) noexcept;
  void clear() noexcept;
  /// Frees the signatures that no node uses, once there are many. Attributes and shapes that differ in each step of a
  /// decoder would otherwise accumulate.
  void collect_signatures();
  /// Whether it holds more memory than is worth keeping for the next graph.
  bool is_oversized() const;

  NodeId size() const { return size_; }
  Node& operator[](NodeId id) { return nodes_[id]; }
  const Node& operator[](NodeId id) const { return nodes_[id]; }
  NodeDetails& details(NodeId id) { return details_[id]; }
  const NodeDetails& details(NodeId id) const { return details_[id]; }
  NodeId argument(const Node& node, std::size_t slot) const { return words_of(node)[slot]; }
  Words arguments(const Node& node) const {
    if (node.has_own_words()) return {node.words.data(), std::size_t{node.layout} >> Node::kArityShift};
    return {words_.data() + node.words[0], node.signature->arity};
  }
  /// Calls `visit(argument)` for each argument, without a loop for those in the node's own words.
  template <class Visit>
  [[gnu::always_inline]] void for_each_argument(const Node& node, const Visit& visit) const {
    const unsigned layout = node.layout;
    if (layout >= 1 << Node::kArityShift) {
      visit(node.words[0]);
      if (layout >= 2 << Node::kArityShift) visit(node.words[1]);
      if (layout >= 3 << Node::kArityShift) visit(node.words[2]);
    } else if ((layout & Node::kOwnWords) == 0) {
      for (const NodeId argument : Words(words_.data() + node.words[0], node.signature->arity)) visit(argument);
    }
  }
  Words data(const Node& node) const { return {arguments(node).end(), node.signature->data_size}; }

  std::span<Weight> weights() { return {weights_.data(), weight_count_}; }
  Weight& weight(const Node& node) { return weights_[details_[&node - nodes_.data()].weight]; }
  /// The memory of an evaluated node, even if it is a parameter that has changed since.
  const float* get_value(const Node& node) {
    const ParameterVersion* version = node.is_parameter ? weight(node).version.get() : nullptr;
    return version != nullptr ? version->get_values(node.value) : node.value;
  }
  /// The node that stands for a matrix argument in its batch class.
  NodeId get_representative(const Op& op, NodeId matrix) {
    return nodes_[matrix].is_transposed() && op.accepts_transposed_matrix ? weight(nodes_[matrix]).first_transpose
                                                                          : matrix;
  }
  const SignatureTable& signatures() const { return signatures_; }
  std::uint64_t first_serial() const { return first_serial_; }
  /// Room for the arguments and the key of a node whose arity is not a constant.
  std::pair<std::vector<NodeId>, std::vector<std::uint64_t>>& list_space() { return list_space_; }

 private:
  struct ParameterEntry {
    std::uint64_t graph_stamp = UINT64_MAX;
    /// The latest constant node and the latest trainable one. Either may since have been reverted.
    std::array<NodeId, 2> nodes{kNoNode, kNoNode};
  };

  static constexpr std::size_t kMaxNodes = std::size_t{1} << 28, kMaxWords = UINT32_MAX;

  ParameterEntry& get_parameter_entry(const ParameterStorageBase& storage) {
    const std::array key{storage.id};
    ParameterEntry* known = parameter_entries_.find(key);
    return known != nullptr ? *known : parameter_entries_.insert(key, {});
  }
  const std::uint32_t* words_of(const Node& node) const {
    return node.has_own_words() ? node.words.data() : words_.data() + node.words[0];
  }
  static constexpr bool fits_cache(std::size_t arity, std::size_t attr_word_count, std::size_t data_size) {
    return kKeyHeader + arity + attr_word_count <= NodeCache::kMaxKeySize && data_size >> 24 == 0;
  }
  /// For a node that `fits_cache`. `matrix` is the argument in the matrix slot, or 0.
  [[gnu::always_inline]] void write_cache_key(const Op& op, Words arguments, NodeId matrix, Key attrs,
                                              std::size_t data_size, std::uint64_t* key) const {
    key[0] = reinterpret_cast<std::uintptr_t>(&op) | mode_;
    key[1] = std::uint64_t{matrix} << 32 | data_size << 8 | arguments.size() << 4 | attrs.size();
#pragma GCC unroll 6
    for (std::size_t slot = 0; slot < arguments.size(); ++slot) {
      static_assert(offsetof(Node, flags) == offsetof(Node, is_parameter) + 1);
      std::uint16_t traits = 0;
      std::memcpy(&traits, reinterpret_cast<const std::byte*>(&nodes_[arguments[slot]]) + offsetof(Node, is_parameter),
                  sizeof traits);
      key[kKeyHeader + slot] = std::uint64_t{details_[arguments[slot]].shape} << 16 | traits;
    }
    std::ranges::copy(attrs, key + kKeyHeader + arguments.size());
  }
  static bool are_valid_indices(const Signature& signature, Words data) {
    return data.empty() || signature.index_limit == kNoIndexLimit || std::ranges::max(data) < signature.index_limit;
  }
  static bool fits_own_words(Words arguments, Words data) {
    return arguments.size() + data.size() <= Node().words.size();
  }
  bool has_capacity(Words arguments, Words data) const {
    return size_ < nodes_.size() &&
           (fits_own_words(arguments, data) || word_count_ + arguments.size() + data.size() <= words_.size());
  }
  /// Makes `has_capacity` true.
  void reserve_node(const Op& op, Words arguments, Words data) {
    if (!has_capacity(arguments, data)) grow(op, arguments.size() + data.size());
  }
  [[gnu::cold]] void grow(const Op& op, std::size_t node_word_count);
  /// Appends one node, for which there must be capacity.
  [[gnu::always_inline]] inline NodeId append(const Signature& signature, Words arguments, Words data,
                                              std::uint8_t flags, std::uint8_t layout) noexcept;
  /// Appends a node of an operation with one argument and no attributes, which has that argument's flags.
  NodeId append_copy(const Op& op, NodeId original, DevicePlacement placement);
  NodeId append_copy(const Op& op, NodeId original) {
    return append_copy(op, original, nodes_[original].signature->placement);
  }
  /// The rest of `add` for a signature that `needs_transfers`.
  [[gnu::cold]] NodeId add_with_transfers(const Signature& signature, std::span<NodeId> arguments,
                                          std::span<std::uint64_t> key, Words data);
  /// Moves a leaf to `device`, unless it is pinned, has a consumer or has been evaluated. That saves a transfer, and
  /// lets an operation read a parameter of its own device in place.
  bool try_relocate_leaf(NodeId id, DeviceIndex device);
  /// Returns the copy of a node on `device`. Its consumers share it, so that matmuls by one matrix are batched.
  NodeId get_transfer(NodeId source, DeviceIndex device);
  static bool needs_snapshot(const Op& op, std::size_t slot, const Node& parameter);
  NodeId snapshot_of(NodeId parameter);
  Weight& make_weight(NodeId node);
  [[gnu::noinline]] void add_secondary_outputs(NodeId first);

  /// Entries past the size are capacity for more. There are at least as many details as nodes.
  NodeId size_ = 0;
  std::vector<Node> nodes_;
  std::vector<NodeDetails> details_;
  /// The same holds for the words.
  std::size_t word_count_ = 0;
  std::vector<std::uint32_t> words_;
  SignatureTable signatures_;
  NodeCache node_cache_;
  std::pair<std::vector<NodeId>, std::vector<std::uint64_t>> list_space_;
  /// The first serial also serves as the graph's stamp on what outlives it.
  std::uint64_t first_serial_, next_serial_;
  /// Bits for the first word of each key.
  std::uint64_t mode_ = 0;
  /// The number of consecutive graphs that used a small fraction of the capacity of `nodes_`.
  unsigned small_graph_count_ = 0;

  /// Entries past the count are kept for their lists' capacity.
  std::vector<Weight> weights_;
  std::size_t weight_count_ = 0;

  std::map<NodeId, std::function<Words()>> bindings_;
  Interner<ParameterEntry> parameter_entries_;
  std::vector<std::shared_ptr<ParameterStorageBase>> retained_;
  std::vector<Device*> other_devices_;
  /// By source node and target device. `kNoNode` stands for a missing entry.
  std::map<std::pair<NodeId, DeviceIndex>, NodeId> transfers_;
};

template <bool MayMultiply, std::size_t AttrWords, std::size_t Arity>
NodeId Tape::try_add(const Op& op, const std::array<NodeId, Arity>& arguments, const std::uint64_t* attrs, Words data) {
  if constexpr (fits_cache(Arity, AttrWords, 0)) {
    if (!fits_cache(Arity, AttrWords, data.size()) || !has_capacity(arguments, data)) [[unlikely]]
      return kNoNode;
    const bool is_matmul = MayMultiply && op.matrix_slot < Arity;
    const NodeId matrix = is_matmul ? arguments[op.matrix_slot] : 0;
    if (is_matmul && !nodes_[matrix].has_weight()) [[unlikely]]
      return kNoNode;
    std::array<std::uint64_t, kKeyHeader + Arity + AttrWords> key;
    write_cache_key(op, arguments, matrix, {attrs, AttrWords}, data.size(), key.data());
    const NodeCache::Entry* const entry = node_cache_.find(key);
    if (entry == nullptr || !are_valid_indices(*entry->signature, data)) [[unlikely]]
      return kNoNode;
    const NodeId id = append(*entry->signature, arguments, data, entry->flags, entry->layout);
    if (op.outputs > 1) [[unlikely]]
      add_secondary_outputs(id);
    return id;
  }
  return kNoNode;
}

NodeId Tape::append(const Signature& signature, Words arguments, Words data, std::uint8_t flags,
                    std::uint8_t layout) noexcept {
  const NodeId id = size_++;
  // Field by field: a copy of a temporary would wait for its narrow stores.
  NodeDetails& details = details_[id];
  details.serial = next_serial_++;
  details.shape = signature.shape;
  Node* const nodes = nodes_.data();
  Node& node = nodes[id];
  node.signature = &signature;
  node.value = nullptr;
  if (fits_own_words(arguments, data)) {
    layout |= Node::kOwnWords | arguments.size() << Node::kArityShift;
    // The constant bounds let the compiler unroll the loops and prove that they stay in the array.
    std::size_t index = 0;
    for (; index < node.words.size() && index < arguments.size(); ++index) node.words[index] = arguments[index];
    for (std::size_t i = 0; index < node.words.size() && i < data.size(); ++index, ++i)
      std::memcpy(&node.words[index], &data[i], sizeof(std::uint32_t));
  } else {
    node.words[0] = static_cast<std::uint32_t>(word_count_);
    std::uint32_t* next = words_.data() + word_count_;
    word_count_ += arguments.size() + data.size();
    for (const NodeId argument : arguments) *next++ = argument;
    if (!data.empty()) std::memcpy(next, data.data(), data.size_bytes());
  }
  // One store, from which the load of two fields in `write_cache_key` can be forwarded.
  const std::array<std::uint8_t, 4> fields{false, flags, layout, 0};
  std::memcpy(reinterpret_cast<std::byte*>(&node) + offsetof(Node, is_parameter), &fields, sizeof fields);
#pragma GCC unroll 6
  for (const NodeId argument : arguments) nodes[argument].uses = nodes[argument].uses << 1 | 1;
  return id;
}

}  // namespace dynet::detail
