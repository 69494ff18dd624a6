// What an operation's forward and backward functions see: nodes of one class, as address lists with one entry per
// batch member, column or node (see `BatchGranularity`). Lists last until the function returns.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "backend/map.h"
#include "graph/workspace.h"

namespace dynet::detail {

class Batch {
 public:
  Batch(Workspace& workspace, std::span<const NodeId> nodes);

  // ---- What all the nodes have in common ----

  Backend& backend() const { return workspace_.backend; }
  const Signature& signature() const { return signature_; }
  template <class Attrs>
  Attrs attrs() const {
    if constexpr (std::is_empty_v<Attrs>) return {};
    return *reinterpret_cast<const Attrs*>(signature_.attrs.data());
  }
  std::size_t arity() const { return signature_.arity; }
  std::size_t count() const { return count_; }
  std::size_t entries(NodeId id) const { return one_entry_each_ ? 1 : tape_[id].signature->entries; }
  /// Floats per entry of the result, and of an argument.
  std::size_t length() const { return signature_.length; }
  std::size_t length(std::size_t slot) const { return signature_.argument_lengths[slot]; }
  /// The first node's shapes. Only the part that makes up an entry holds for the others.
  const Dim& dim() const { return *signature_.dim; }
  const Dim& dim(std::size_t slot) const { return *argument(nodes_[0], slot).signature->dim; }
  bool is_inference() const { return workspace_.shared.is_inference; }

  /// For a transfer: the same nodes with the back end, the memory and the gradients of their arguments' device.
  Batch view_from_argument_device() const {
    return {*workspace_.shared.device_workspaces[argument(nodes_[0], 0).get_device()], nodes_};
  }

  // ---- Recurrences ----

  /// For an operation with a state slot: the sequences that the entries form, unless they are all independent.
  std::optional<SequenceLayout> find_sequences() {
    return workspace_.traits.sequence_kernels != nullptr ? workspace_.recurrences.find_sequences(nodes_) : std::nullopt;
  }
  /// Makes the next gradient that each result receives go to the buffer that holds its sum so far. A sequence kernel
  /// reads that buffer in the same call, so `PartialSums` must not start another.
  void reset_term_counts();
  /// Only where there are sequences.
  SequenceKernels& get_sequence_kernels() const { return *workspace_.traits.sequence_kernels; }

  // ---- Values ----

  Addresses inputs(std::size_t slot);
  /// The lists of all slots, one after another.
  Addresses all_inputs();
  Addresses outputs(unsigned output = 0);
  /// `Result::aux` floats per entry.
  Addresses aux();
  /// For each entry, its `Result::data_step` words, on the host.
  const std::uint32_t* const* data();
  /// The argument in `Op::matrix_slot` or, if `is_matrix_transposed`, its transpose.
  Matrix matrix();
  bool is_matrix_transposed() const { return argument(nodes_[0], signature_.op->matrix_slot).is_transposed(); }
  /// For each entry, a key for `Backend::uniform` that does not depend on how the nodes are batched.
  const std::uint64_t* random_keys();
  /// Makes the results views. The entries of a node must be adjacent.
  void alias(OperandList values);

  // ---- Gradients ----

  /// Zeros for a result that received none.
  Addresses output_gradients(unsigned output = 0);
  /// Whether any node needs the gradient of this argument.
  bool requires_input_gradient(std::size_t slot) const;
  /// Targets for an argument's gradient, or null if no node needs it. Write all of each entry, and do so before asking
  /// for the next slot's targets, which may accumulate onto the same memory.
  Addresses input_gradients(std::size_t slot);
  /// The same, but they all accumulate, so entries may be written in part or several times.
  Addresses zeroed_input_gradients(std::size_t slot);
  /// Gives an argument `from` as its gradient, without copying where it has no other use. That memory must be an
  /// output's gradient or come from `gradient_memory`.
  void pass_gradient(std::size_t slot, OperandList from);
  /// Adds the outer products of `left` and the matrix's operand to the gradient of the matrix. They are computed later,
  /// with all others of that matrix.
  void add_matrix_gradient(Addresses left);

  /// Adds the results' gradients to the rows of a table that the data names, once nothing can fail any more.
  void add_to_rows(LookupParameterStorage& table) {
    workspace_.parameter_gradients.add_rows(table, data(), output_gradients(), count_);
  }

  // ---- Working memory ----

  /// For partial sums that last for this call.
  SummationMemory get_summation_memory() { return {backend(), workspace_.scratch, workspace_.lists}; }

  /// `length` uninitialised floats per entry, which last for this call, or as long as the gradients.
  Addresses scratch(std::size_t length) { return per_entry(workspace_.scratch, length); }
  Addresses gradient_memory(std::size_t length) { return per_entry(workspace_.gradients, length); }
  float* gradient_memory(std::size_t length, std::size_t runs) { return workspace_.gradients.allocate(runs * length); }
  /// One run for the whole batch, which lasts for this call.
  float* shared_scratch(std::size_t length) { return workspace_.scratch.allocate(length); }
  /// One run that lasts as long as the values.
  float* lasting_memory(std::size_t length) { return workspace_.values.allocate(length); }
  /// The same `length` zeros for every entry.
  Addresses zeros(std::size_t length);
  template <class T = Address>
  T* new_list(std::size_t size) {
    return workspace_.lists.allocate<T>(size);
  }
  /// The same address for every entry.
  Addresses repeat(Address address);
  /// Replaces each entry by `pieces` entries that are `stride` floats apart.
  Addresses split(OperandList entries, std::size_t pieces, std::size_t stride);

  /// The same memory as accumulating targets.
  Addresses accumulating(Addresses entries);

  /// Runs a pointwise kernel over entries as long as the result's.
  template <class K>
  void map(const K& kernel, const std::array<OperandList, K::inputs>& inputs,
           const std::array<OperandList, K::outputs>& outputs) {
    detail::map(backend(), kernel, {count_, length()}, inputs, outputs);
  }

 private:
  friend class RaggedBatch;

  const Node& argument(NodeId id, std::size_t slot) const { return tape_[tape_.argument(tape_[id], slot)]; }
  void list_inputs(std::size_t slot, Address* list);
  /// Lists the entries of memory that each node has for itself.
  template <class Start>
  Addresses list_own(std::size_t length, const Start& start);
  Addresses per_entry(Arena& arena, std::size_t length);
  Addresses gradient_targets(std::size_t slot, bool zero_first);
  /// Lists the entries of the gradient of `source` cyclically, so that repeated ones accumulate, and returns the end of
  /// the list. It continues in a new buffer after each block of terms.
  Address* list_gradient_entries(Address* list, NodeId source, Address start, OperandShape extent, bool zero_first);

  Workspace& workspace_;
  Tape& tape_;
  std::span<const NodeId> nodes_;
  const Signature& signature_;
  std::size_t count_ = 0;
  bool one_entry_each_ = true;
};

}  // namespace dynet::detail
