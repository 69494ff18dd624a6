#include "graph/tape.h"

#include <algorithm>
#include <cstring>

#include "base/error.h"
#include "base/shapes.h"

namespace dynet::detail {

NodeId Tape::add(const Op& op, std::span<NodeId> arguments, std::span<std::uint64_t> key, Words data) {
  const bool is_matmul = op.matrix_slot < arguments.size();
  write_key_header(key.data(), op, arguments.size(), data.size());
  key[0] |= mode_;
  for (std::size_t slot = 0; slot < arguments.size(); ++slot) {
    const NodeId id = arguments[slot];
    key[kKeyHeader + slot] = argument_key(details_[id].shape, slot == op.matrix_slot ? get_representative(op, id) : 0);
  }
  node_cache_.reserve();
  const Signature& signature = signatures_.get(op, key);
  check_data(signature, data);
  if (signature.needs_transfers) return add_with_transfers(signature, arguments, key, data);

  std::uint8_t flags = 0;
  for (std::size_t slot = 0; slot < arguments.size(); ++slot) {
    const Node& argument = nodes_[arguments[slot]];
    flags |= argument.flags;
    if (argument.is_parameter && needs_snapshot(op, slot, argument)) arguments[slot] = snapshot_of(arguments[slot]);
  }
  if (is_matmul && !nodes_[arguments[op.matrix_slot]].has_weight()) make_weight(arguments[op.matrix_slot]);
  reserve_node(op, arguments, data);
  const NodeId id =
      append(signature, arguments, data, op.flags | (flags & signature.inherited_flags), is_matmul ? Node::kMatmul : 0);
  if (op.outputs > 1) add_secondary_outputs(id);
  return id;
}

void Tape::cache_node(NodeId id, Words given_arguments) noexcept {
  const Node& node = nodes_[id];
  const Signature& signature = *node.signature;
  // A snapshot or a transfer has replaced an argument, or the signature depends on the matrix's representative.
  if (!std::ranges::equal(arguments(node), given_arguments)) return;
  const NodeId matrix = node.is_matmul() ? given_arguments[signature.op->matrix_slot] : 0;
  if (node.is_matmul() && nodes_[matrix].is_transposed()) return;
  if (!fits_cache(signature.arity, signature.attrs.size(), signature.data_size)) return;
  std::array<std::uint64_t, NodeCache::kMaxKeySize> key{};
  write_cache_key(*signature.op, given_arguments, matrix, signature.attrs, signature.data_size, key.data());
  node_cache_.insert({key.data(), kKeyHeader + signature.arity + signature.attrs.size()}, signature, node.flags,
                     node.layout & Node::kMatmul);
}

bool Tape::needs_snapshot(const Op& op, std::size_t slot, const Node& parameter) {
  if (parameter.is_transposed()) return slot != op.matrix_slot || !op.accepts_transposed_matrix;
  // A view and a deferred outer product keep the address, whose contents the next update changes.
  return op.is_view || (op.matrix_slot != kNoSlot && slot == op.matrix_slot + 1);
}

NodeId Tape::snapshot_of(NodeId parameter) {
  NodeId& snapshot = weight(nodes_[parameter]).snapshot;
  if (snapshot == kNoNode)
    snapshot = append_copy(nodes_[parameter].is_transposed() ? kTransposedSnapshot : kSnapshot, parameter);
  return snapshot;
}

NodeId Tape::add_parameter(ParameterStorageBase& storage, bool trainable, NodeId first_pending) {
  const Op& op = trainable ? kParameter : kConstParameter;
  NodeId& id = get_parameter_entry(storage).nodes[trainable ? 1 : 0];
  if (id >= first_pending && id < size() && nodes_[id].signature->op == &op && weight(nodes_[id]).storage == &storage &&
      nodes_[id].signature->size == storage.size()) {
    return id;
  }
  const StorageAttrs attrs(storage);
  std::array<std::uint64_t, kKeyHeader + sizeof attrs / sizeof(std::uint64_t)> key{};
  std::memcpy(&key[kKeyHeader], &attrs, sizeof attrs);
  if (weight_count_ == weights_.size()) weights_.emplace_back();
  id = add(op, {}, key, {});
  make_weight(id).storage = &storage;
  nodes_[id].is_parameter = true;
  return id;
}

NodeId Tape::add_transpose(NodeId parameter) {
  if (weight_count_ == weights_.size()) weights_.emplace_back();
  const NodeId id = append_copy(kTransposedParameter, parameter);
  Weight &transposed = make_weight(id), &source = weight(nodes_[parameter]);
  transposed.storage = source.storage;
  transposed.first_transpose = source.first_transpose = std::min(source.first_transpose, id);
  nodes_[id].is_parameter = true;
  nodes_[id].flags |= kTransposedInPlace;
  return id;
}

void Tape::grow(const Op& op, std::size_t node_word_count) {
  require<std::length_error>(size_ < kMaxNodes, op.name, ": a graph holds at most ", kMaxNodes, " nodes");
  require<std::length_error>(word_count_ + node_word_count < kMaxWords, op.name, ": a graph holds at most ", kMaxWords,
                             " arguments, indices and input values");
  // The vectors double their capacity, and pages are touched only a step ahead.
  constexpr std::size_t kNodeStep = 256, kWordStep = 4096;
  if (size_ == nodes_.size()) {
    const std::size_t capacity = (size_ / kNodeStep + 1) * kNodeStep;
    details_.resize(capacity);
    nodes_.resize(capacity);
  }
  if (word_count_ + node_word_count > words_.size())
    words_.resize(std::min(word_count_ + node_word_count + kWordStep, kMaxWords));
}

NodeId Tape::append_copy(const Op& op, NodeId original, DevicePlacement placement) {
  std::array<std::uint64_t, kKeyHeader + 1> key{};
  write_key_header(key.data(), op, 1, 0);
  key[0] |= placement.encode();
  key[kKeyHeader] = argument_key(details_[original].shape, 0);
  const Signature& signature = signatures_.get(op, key);
  reserve_node(op, {&original, 1}, {});
  return append(signature, {&original, 1}, {}, nodes_[original].flags & ~kTransposedInPlace,
                &op == &kSecondaryOutput ? Node::kSecondary : 0);
}

void Tape::add_secondary_outputs(NodeId first) {
  const Signature& signature = *nodes_[first].signature;
  try {
    for (unsigned i = 1; i < signature.op->outputs; ++i) {
      if (signature.secondary_output != nullptr && size_ < nodes_.size()) [[likely]] {
        append(*signature.secondary_output, {&first, 1}, {}, nodes_[first].flags, Node::kSecondary);
      } else {
        const NodeId id = append_copy(kSecondaryOutput, first);
        signature.secondary_output = nodes_[id].signature;
      }
    }
  } catch (...) {
    truncate(first);
    throw;
  }
  // These read nothing of it.
  nodes_[first].uses = 0;
}

Weight& Tape::make_weight(NodeId node) {
  if (weight_count_ == weights_.size()) weights_.emplace_back();
  Weight& weight = weights_[weight_count_++];
  weight.node = node;
  weight.snapshot = weight.first_transpose = kNoNode;
  weight.storage = nullptr;
  const Dim matrix = as_matrix(*nodes_[node].signature->dim);
  weight.rows = matrix.rows();
  weight.cols = matrix.cols();
  weight.cache = {};
  weight.left.clear();
  weight.right.clear();
  nodes_[node].layout |= Node::kWeight;
  details_[node].weight = static_cast<std::uint32_t>(weight_count_ - 1);
  return weight;
}

NodeId Tape::search(std::uint64_t serial) const {
  const auto all = std::span(details_).first(size_);
  const auto found = std::ranges::lower_bound(all, serial, {}, &NodeDetails::serial);
  return found != all.end() && found->serial == serial ? static_cast<NodeId>(found - all.begin()) : kNoNode;
}

void Tape::refresh_data(NodeId begin, NodeId end) {
  for (auto at = bindings_.lower_bound(begin); at != bindings_.end() && at->first < end; ++at) {
    const Node& node = nodes_[at->first];
    const Words data = at->second();
    check_data(*node.signature, data);
    if (!data.empty()) std::memcpy(const_cast<std::uint32_t*>(this->data(node).data()), data.data(), data.size_bytes());
  }
}

void Tape::check_data(const Signature& signature, Words data) {
  require(data.size() == signature.data_size, signature.op->name, ": the node was made for ", signature.data_size,
          " values or indices, and now there are ", data.size());
  if (are_valid_indices(signature, data)) return;
  for (const std::uint32_t index : data) {
    require(index < signature.index_limit, signature.op->name, ": index ", index, " is out of range: there are ",
            signature.index_limit);
  }
}

void Tape::truncate(NodeId size) noexcept {
  if (size >= size_) return;
  for (NodeId id = size_; id-- > size;) {
    const Node& node = nodes_[id];
    if (is_snapshot(*node.signature->op)) weight(nodes_[argument(node, 0)]).snapshot = kNoNode;
    if (node.signature->op == &kTransfer) transfers_.erase({argument(node, 0), node.get_device()});
    if (node.is_transposed() && weight(node).first_transpose == id)
      weight(nodes_[argument(node, 0)]).first_transpose = kNoNode;
    if (!node.has_own_words()) word_count_ = node.words[0];
    if (!node.has_weight()) continue;
    // The last weight fills the gap.
    Weight& last = weights_[--weight_count_];
    details_[last.node].weight = details_[id].weight;
    std::swap(weight(node), last);
  }
  bindings_.erase(bindings_.lower_bound(size), bindings_.end());
  size_ = size;
}

void Tape::collect_signatures() {
  if (!signatures_.needs_collection(size_)) return;
  std::unordered_set<const Signature*> live;
  for (const Node& node : std::span(nodes_).first(size_)) live.insert(node.signature);
  node_cache_.clear();
  signatures_.collect_garbage(live);
}

void Tape::clear() noexcept {
  constexpr std::size_t kAlwaysRetainedNodes = 1 << 16;
  const bool is_small = nodes_.capacity() > std::max(kAlwaysRetainedNodes, 8 * std::size_t{size_});
  small_graph_count_ = is_small ? small_graph_count_ + 1 : 0;
  size_ = 0;
  word_count_ = 0;
  retained_.clear();
  bindings_.clear();
  other_devices_.clear();
  transfers_.clear();
  first_serial_ = ++next_serial_;
  weight_count_ = 0;
}

bool Tape::is_oversized() const {
  constexpr std::size_t kMaxRetainedNodes = 1 << 20, kMaxRetainedWords = 1 << 23,
                        kMaxRetainedParameterEntries = 1 << 14;
  constexpr unsigned kMaxSmallGraphs = 256;
  return nodes_.capacity() > kMaxRetainedNodes || words_.capacity() > kMaxRetainedWords ||
         parameter_entries_.size() > kMaxRetainedParameterEntries || signatures_.is_crowded() ||
         small_graph_count_ > kMaxSmallGraphs;
}

}  // namespace dynet::detail
