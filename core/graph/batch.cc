#include "graph/batch.h"

#include <algorithm>

namespace dynet::detail {
namespace {

/// Lists `entries` runs of a tensor of `size` floats, starting again at its end.
Address* list_cyclically(Address* list, Address start, std::size_t size, std::size_t length, std::size_t entries) {
  for (std::size_t entry = 0, offset = 0; entry < entries; ++entry) {
    *list++ = start + offset;
    offset += length;
    if (offset >= size) offset = 0;
  }
  return list;
}

}  // namespace

Batch::Batch(Workspace& workspace, std::span<const NodeId> nodes)
    : workspace_(workspace), tape_(workspace.tape), nodes_(nodes), signature_(*tape_[nodes[0]].signature) {
  std::size_t count = 0;
  bool one_entry_each = true;
  NodeId min_id = kNoNode;
  for (const NodeId id : nodes) {
    min_id = std::min(min_id, id);
    const std::size_t entries = tape_[id].signature->entries;
    count += entries;
    one_entry_each &= entries == 1;
  }
  count_ = count;
  one_entry_each_ = one_entry_each;
  workspace.lists.rewind({});
  const std::size_t rotation_bytes = workspace.traits.scratch_rotation_bytes;
  if (rotation_bytes == 0 || workspace.scratch.get_used_bytes() > rotation_bytes) workspace.scratch.rewind({});
  if (min_id < workspace.partial_sums.get_node_bound()) [[unlikely]]
    workspace.partial_sums.merge(nodes);
}

void Batch::list_inputs(std::size_t slot, Address* list) {
  if (one_entry_each_) {
    const Node* const nodes = &tape_[0];
    // Consecutive entries often read one parameter, whose address takes several dependent loads.
    const Node* parameter = nullptr;
    const float* parameter_values = nullptr;
    for (const NodeId id : nodes_) {
      const Node& source = nodes[tape_.argument(nodes[id], slot)];
      if (!source.is_parameter) [[likely]] {
        *list++ = source.value;
        continue;
      }
      if (&source != parameter) parameter_values = tape_.get_value(*(parameter = &source));
      *list++ = parameter_values;
    }
    return;
  }
  const std::size_t length = this->length(slot);
  for (const NodeId id : nodes_) {
    const Node& source = argument(id, slot);
    list = list_cyclically(list, tape_.get_value(source), source.signature->size, length, entries(id));
  }
}

Addresses Batch::inputs(std::size_t slot) {
  Address* list = new_list(count_);
  list_inputs(slot, list);
  return list;
}

Addresses Batch::all_inputs() {
  Address* list = new_list(count_ * arity());
  for (std::size_t slot = 0; slot < arity(); ++slot) list_inputs(slot, list + slot * count_);
  return list;
}

template <class Start>
Addresses Batch::list_own(std::size_t length, const Start& start) {
  Address* const list = new_list(count_);
  Address* next = list;
  if (one_entry_each_) {
    for (const NodeId id : nodes_) *next++ = start(id);
    return list;
  }
  for (const NodeId id : nodes_) {
    const float* first = start(id);
    for (std::size_t entry = 0, end = entries(id); entry < end; ++entry) *next++ = first + entry * length;
  }
  return list;
}

Addresses Batch::outputs(unsigned output) {
  return list_own(length(), [&](NodeId id) { return tape_[id + output].value; });
}

Addresses Batch::aux() {
  return list_own(signature_.aux, [&](NodeId id) { return tape_.details(id).aux; });
}

const std::uint32_t* const* Batch::data() {
  auto* const list = new_list<const std::uint32_t*>(count_);
  auto* next = list;
  for (const NodeId id : nodes_) {
    const Words words = tape_.data(tape_[id]);
    for (std::size_t entry = 0, offset = 0; entry < entries(id); ++entry, offset += signature_.data_step) {
      if (offset >= words.size()) offset = 0;
      *next++ = words.data() + offset;
    }
  }
  return list;
}

Matrix Batch::matrix() {
  const Op& op = *signature_.op;
  const NodeId id = tape_.argument(tape_[nodes_[0]], op.matrix_slot);
  const Node& node = tape_[id];
  const Weight& weight = tape_.weight(node);
  // The representative is not an argument, so it may not have been evaluated yet.
  MatrixCache& cache = workspace_.get_matrix_cache(tape_.weight(tape_[tape_.get_representative(op, id)]));
  cache.memory = &workspace_.packed;
  const auto [rows, cols] =
      node.is_transposed() ? std::pair(weight.cols, weight.rows) : std::pair(weight.rows, weight.cols);
  Matrix matrix = weight.version != nullptr ? weight.version->get_matrix(*weight.storage, node.value, rows, cols)
                                            : Matrix{node.value, rows, cols};
  matrix.cache = &cache;
  return matrix;
}

const std::uint64_t* Batch::random_keys() {
  auto* const list = new_list<std::uint64_t>(count_);
  auto* next = list;
  RandomKeys& keys = workspace_.shared.random_keys;
  keys.reserve(tape_);
  for (std::size_t hint = 0; const NodeId id : nodes_) {
    const std::uint64_t key = keys.get_key(id, hint);
    for (std::size_t entry = 0; entry < entries(id); ++entry) *next++ = derive_key(key, entry);
  }
  return list;
}

void Batch::alias(OperandList values) {
  for (const NodeId id : nodes_) {
    tape_[id].value = values.list->get() + values.offset;
    values.list += entries(id);
  }
}

Addresses Batch::output_gradients(unsigned output) {
  float* zeros = nullptr;
  return list_own(length(), [&](NodeId id) {
    if (float* gradient = workspace_.gradient_of[id + output]) [[likely]]
      return gradient;
    if (zeros == nullptr) {
      std::size_t largest = 0;
      for (const NodeId other : nodes_) largest = std::max(largest, tape_[other].signature->size);
      zeros = workspace_.gradients.allocate(largest);
      fill(backend(), zeros, largest, 0);
    }
    return zeros;
  });
}

void Batch::reset_term_counts() {
  std::uint32_t* const term_counts = workspace_.partial_sums.get_term_counts();
  for (const NodeId id : nodes_) std::fill_n(term_counts + id, signature_.op->outputs, 0);
}

bool Batch::requires_input_gradient(std::size_t slot) const {
  return std::ranges::any_of(nodes_, [&](NodeId id) { return workspace_.requires_gradient(argument(id, slot)); });
}

Addresses Batch::input_gradients(std::size_t slot) { return gradient_targets(slot, false); }

Addresses Batch::zeroed_input_gradients(std::size_t slot) { return gradient_targets(slot, true); }

Address* Batch::list_gradient_entries(Address* list, NodeId source, Address start, OperandShape extent,
                                      bool zero_first) {
  const std::size_t size = tape_[source].signature->size;
  if (size == 0) return std::fill_n(list, extent.count, start);
  // A new buffer costs `size` even if the entries are written in part, as by `pick`, so those blocks are longer.
  const std::size_t max_term_count = std::max(kMaxSequentialTerms, zero_first ? size / length() : 0);
  std::uint32_t& term_count = workspace_.partial_sums.get_term_counts()[source];
  for (std::size_t entry = 0, offset = 0; entry < extent.count; ++entry) {
    if (offset == 0 && term_count++ >= max_term_count) [[unlikely]] {
      start = {workspace_.partial_sums.start_block(source), zero_first};
      if (zero_first) fill(backend(), start.get(), size, 0);
    }
    *list++ = start + offset;
    offset += extent.length;
    if (offset < size) continue;
    offset = 0;
    start = start.accumulating();
  }
  return list;
}

Addresses Batch::gradient_targets(std::size_t slot, bool zero_first) {
  float** const gradient_of = workspace_.gradient_of.data();
  // New gradients are placed side by side. A mark keeps an argument of several nodes from getting room twice.
  float unallocated = 0;
  std::size_t new_floats = 0, unneeded_count = 0;
  for (const NodeId id : nodes_) {
    const NodeId source = tape_.argument(tape_[id], slot);
    if (gradient_of[source] != nullptr) continue;
    if (workspace_.requires_gradient(tape_[source])) {
      gradient_of[source] = &unallocated;
      new_floats += tape_[source].signature->size;
    } else {
      ++unneeded_count;
    }
  }
  if (unneeded_count == nodes_.size()) return nullptr;

  const std::size_t length = this->length(slot);
  float* fresh = workspace_.gradients.allocate(new_floats);
  if (zero_first) fill(backend(), fresh, new_floats, 0);
  // Kernels write every entry, so those that nobody wants go to one place that is never read.
  const Address discarded = workspace_.scratch.allocate(unneeded_count > 0 ? length : 0);
  std::uint32_t* const term_counts = workspace_.partial_sums.get_term_counts();
  Address* const list = new_list(count_);
  Address* next = list;
  for (const NodeId id : nodes_) {
    const NodeId source = tape_.argument(tape_[id], slot);
    const std::size_t size = tape_[source].signature->size;
    const bool is_new = gradient_of[source] == &unallocated;
    if (is_new) gradient_of[source] = std::exchange(fresh, fresh + size);
    const Address start(gradient_of[source], zero_first || !is_new);
    if (gradient_of[source] == nullptr) {
      next = std::fill_n(next, entries(id), discarded);
    } else if (one_entry_each_ && (is_new || term_counts[source]++ < kMaxSequentialTerms)) {
      *next++ = start;
    } else {
      next = list_gradient_entries(next, source, start, {entries(id), length}, zero_first);
    }
  }
  return list;
}

void Batch::pass_gradient(std::size_t slot, OperandList from) {
  const std::size_t length = this->length(slot);
  Address* sources = nullptr;
  Address* targets = nullptr;
  std::uint32_t* const term_counts = workspace_.partial_sums.get_term_counts();
  std::size_t copies = 0, first = 0;
  for (const NodeId id : nodes_) {
    const std::size_t count = entries(id);
    const Addresses given = from.list + std::exchange(first, first + count);
    const NodeId source = tape_.argument(tape_[id], slot);
    const Node& node = tape_[source];
    if (!workspace_.requires_gradient(node)) continue;
    float*& gradient = workspace_.gradient_of[source];
    const std::size_t size = node.signature->size;
    if (node.uses == 1 && size == count * length && (count == 1 || given[1] == given[0] + length)) {
      gradient = given->get() + from.offset;
      continue;
    }
    if (sources == nullptr) {
      sources = new_list(count_);
      targets = new_list(count_);
    }
    const bool is_new = gradient == nullptr;
    if (is_new) gradient = workspace_.gradients.allocate(size);
    if (count == 1 && term_counts[source]++ < kMaxSequentialTerms) {
      sources[copies] = *given;
      targets[copies] = {gradient, !is_new};
    } else {
      std::copy_n(given, count, sources + copies);
      list_gradient_entries(targets + copies, source, {gradient, !is_new}, {count, length}, false);
    }
    copies += count;
  }
  if (copies > 0) detail::map(backend(), Copy(), {copies, length}, {OperandList(sources, from.offset)}, {targets});
}

void Batch::add_matrix_gradient(Addresses left) {
  const std::size_t matrix_slot = signature_.op->matrix_slot;
  const Node& matrix = argument(nodes_[0], matrix_slot);
  if (!workspace_.requires_gradient(matrix)) return;
  const auto defer = [&](const Node& node, Addresses first, Addresses second, std::size_t count) {
    workspace_.defer_outer_products(tape_.weight(node), first, second, count);
  };
  Addresses right = inputs(matrix_slot + 1);
  if (!matrix.is_transposed()) return defer(matrix, left, right, count_);
  defer(tape_[tape_.argument(matrix, 0)], right, left, count_);
  // The lists of the transposes themselves serve only if their gradients are read.
  for (const NodeId id : nodes_) {
    defer(argument(id, matrix_slot), left, right, entries(id));
    left += entries(id);
    right += entries(id);
  }
}

Addresses Batch::per_entry(Arena& arena, std::size_t length) {
  const float* memory = arena.allocate(count_ * length);
  Address* list = new_list(count_);
  for (std::size_t entry = 0; entry < count_; ++entry) list[entry] = memory + entry * length;
  return list;
}

Addresses Batch::zeros(std::size_t length) {
  const Address memory = workspace_.scratch.allocate(length);
  fill(backend(), memory, length, 0);
  return repeat(memory);
}

Addresses Batch::repeat(Address address) {
  Address* list = new_list(count_);
  std::fill_n(list, count_, address);
  return list;
}

Addresses Batch::accumulating(Addresses entries) {
  Address* list = new_list(count_);
  std::transform(entries, entries + count_, list, [](Address entry) { return entry.accumulating(); });
  return list;
}

Addresses Batch::split(OperandList entries, std::size_t pieces, std::size_t stride) {
  if (pieces == 1 && entries.offset == 0) return entries.list;
  Address* const list = new_list(count_ * pieces);
  Address* next = list;
  for (std::size_t entry = 0; entry < count_; ++entry) {
    for (std::size_t piece = 0; piece < pieces; ++piece)
      *next++ = entries.list[entry] + (entries.offset + piece * stride);
  }
  return list;
}

}  // namespace dynet::detail
