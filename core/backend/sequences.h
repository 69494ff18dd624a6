// Kernels that run all time steps of a recurrence in one call. A device offers them if a kernel call per step is slow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "backend/backend.h"

namespace dynet::detail {

/// Partitions the entries of some address lists into independent sequences of time steps, longest first.
struct SequenceLayout {
  std::size_t get_sequence_count() const { return starts.size() - 1; }

  /// The entries of sequence i, in time order, are `entries[starts[i]]` up to but not including `entries[starts[i +
  /// 1]]`.
  std::span<const std::uint32_t> entries, starts;
};

/// Each list has an entry per time step. Past the first step of a sequence, `old_hidden` and `old_cell` are the
/// `hidden` and `cell` of the previous step. Entries of `gates` have four times the length of a state.
struct LstmSequences {
  SequenceLayout layout;
  Matrix recurrent;
  /// `gates` is null if no backward pass follows.
  Addresses old_hidden, old_cell, gates, hidden, cell;
};

struct LstmSequenceGradients {
  /// Read at the last step of each sequence only. Any other step's gradients are the targets of its successor.
  Addresses d_hidden, d_cell;
  /// Targets, no two of which are the same memory. `d_sums` is for the gates before activation, and must assign.
  Addresses d_sums, d_old_hidden, d_old_cell;
};

class SequenceKernels {
 public:
  /// The limit on the time steps of all sequences of one call.
  static constexpr std::size_t kMaxEntryCount = 8192;

  /// Whether the kernels below accept these sizes, and are faster than a matmul and a pointwise kernel per step. They
  /// then accept fewer sequences too.
  virtual bool supports(std::size_t state_size, std::size_t sequence_count) const = 0;

  /// Assigns `gates`, `hidden` and `cell`. `projected` is each step's input projection, with the bias.
  virtual void lstm_forward(const LstmSequences& sequences, Addresses projected, float forget_bias) = 0;
  virtual void lstm_backward(const LstmSequences& sequences, const LstmSequenceGradients& gradients) = 0;

 protected:
  ~SequenceKernels() = default;
};

}  // namespace dynet::detail
