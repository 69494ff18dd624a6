// Persistent kernels, which run all time steps of LSTM sequences with the recurrent matrix in shared memory.
//
// A *block group* holds one copy of the matrix, of which each block has the part for some hidden units, and it runs
// `kColumnCount` sequences at a time. Block groups are independent, so a time step needs no grid barrier. Where one
// block holds the whole matrix, the state does not even leave shared memory.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "cuda/kernels/number.h"
#include "formulas/cells.h"

namespace dynet::detail::gpu {

struct SequenceGeometry {
  static constexpr unsigned kColumnCount = 4, kMaxUnitCount = kBlockSize / kColumnCount, kMinUnitCount = 8;
  /// Each block group's barrier counter has a cache line to itself.
  static constexpr unsigned kCounterStride = 32;

  constexpr unsigned get_group_size() const { return ceil_div(state_size, unit_count); }
  constexpr unsigned get_block_count() const { return group_count * get_group_size(); }
  /// Shared memory holds the partial sums, the operand vectors, then the weights, in units of `Float4`.
  static constexpr unsigned kPartialCount = kColumnCount * kBlockSize;
  constexpr unsigned get_weight_offset() const { return kPartialCount + kColumnCount * state_size; }
  /// The padding avoids bank conflicts when the weights are transposed.
  constexpr unsigned get_weight_pitch() const { return unit_count + 1; }
  constexpr std::size_t get_shared_bytes() const {
    return (get_weight_offset() + std::size_t{state_size} * get_weight_pitch()) * sizeof(Float4);
  }

  /// `unit_count` is per block, and a power of two.
  unsigned state_size, unit_count, group_count, sequence_count;
};

/// The steps of a sequence are consecutive records, in the order in which they run.
struct SequenceRecord {
  std::uint32_t first_step, step_count;
  /// The initial states or, backward, the gradients of the final states.
  std::uintptr_t hidden, cell;
};

/// What a block knows. In the matmul a thread has one unit and a slice of the inner sum, for all columns. Elsewhere it
/// has one unit of one column.
class SequenceBlock : public SequenceGeometry {
 public:
  DYNET_KERNEL SequenceBlock(const SequenceGeometry& geometry, std::uint32_t* counters, unsigned block)
      : SequenceGeometry(geometry),
        group_size(get_group_size()),
        group(block / group_size),
        first_unit(block % group_size * unit_count),
        slice_count(kBlockSize / unit_count),
        partials(static_cast<Float4*>(get_shared_memory())),
        vectors(partials + kPartialCount),
        weights_(partials + get_weight_offset()),
        counter_(to_pointer(counters) + group * kCounterStride) {}

  DYNET_KERNEL static unsigned get_column(unsigned thread) { return thread / kMaxUnitCount; }
  DYNET_KERNEL static unsigned get_lane(unsigned thread) { return thread % kMaxUnitCount; }
  DYNET_KERNEL unsigned get_unit(unsigned thread) const { return first_unit + get_lane(thread); }
  DYNET_KERNEL bool has_unit(unsigned thread) const {
    return get_lane(thread) < unit_count && get_unit(thread) < state_size;
  }

  /// The four gates' elements at `index` of a vector.
  DYNET_KERNEL Float4 load_gates(const float* gates, unsigned index) const {
    Float4 values;
    for (unsigned gate = 0; gate < 4; ++gate) values[gate] = load(gates + gate * state_size + index);
    return values;
  }

  /// Copies the block's rows of each gate of the matrix to shared memory or, if `Transposed`, its columns.
  template <bool Transposed>
  DYNET_KERNEL void stage_weights(const float* matrix) const {
    const unsigned row_count = Transposed ? state_size : unit_count;
    const unsigned column_count = Transposed ? unit_count : state_size;
    run_phase([&](unsigned thread) {
      DYNET_UNROLL(8)
      for (unsigned i = thread; i < row_count * column_count; i += kBlockSize) {
        const unsigned k = Transposed ? i % row_count : i / row_count;
        const unsigned own = Transposed ? i / row_count : i % row_count;
        // Past the last unit, that one is loaded again.
        const unsigned unit = first_unit + own < state_size ? first_unit + own : state_size - 1;
        store_shared(weights_ + k * get_weight_pitch() + own,
                     load_gates(matrix + (Transposed ? unit : k) * 4 * state_size, Transposed ? k : unit));
      }
    });
  }

  /// Calls `f(k, weights)` for the thread's slice of the inner sum.
  template <class F>
  DYNET_KERNEL void for_each_weight(unsigned thread, const F& f) const {
    const Float4* const weights = weights_ + (thread & (unit_count - 1));
    DYNET_UNROLL(4)
    for (unsigned k = thread / unit_count; k < state_size; k += slice_count)
      f(k, load_shared(weights + k * get_weight_pitch()));
  }

  /// Calls `f(partial sum)` for each slice of the thread's unit. `partials` has one for each column and thread.
  template <class T, class F>
  DYNET_KERNEL void for_each_partial(const T* partials, unsigned thread, const F& f) const {
    const T* const first = partials + get_column(thread) * kBlockSize + get_lane(thread);
    DYNET_UNROLL(4)
    for (unsigned slice = 0; slice < slice_count; ++slice) f(load_shared(first + slice * unit_count));
  }

  DYNET_KERNEL void synchronize_group() {
    arrival_count_ += group_size;
    group_size == 1 ? synchronize_block() : synchronize_blocks(counter_, arrival_count_);
  }

  const unsigned group_size, group, first_unit, slice_count;
  Float4 *const partials, *const vectors;

 private:
  Float4* weights_;
  std::uint32_t* counter_;
  std::uint32_t arrival_count_ = 0;
};

/// One thread's position in its sequence. Records are loaded two steps ahead and inputs one step ahead, so that no step
/// waits for memory that the previous one did not write.
template <class Pass>
struct SequenceCursor {
  DYNET_KERNEL bool is_active() const { return remaining_count > 0; }

  typename Pass::Step steps[3];
  typename Pass::Inputs inputs[2];
  /// The steps from the current one on, which may be negative.
  int remaining_count;
  /// The unit's states, or their gradients.
  float hidden, cell;
  /// Forward only: the whole hidden state that the current step multiplies.
  std::uintptr_t old_hidden;
};

struct LstmForward {
  static constexpr bool kIsBackward = false;

  struct Step {
    std::uintptr_t projected, gates, hidden, cell;
  };
  using Inputs = Float4;

  DYNET_KERNEL static Inputs load_inputs(const SequenceBlock& block, const Step& step, unsigned unit) {
    return block.load_gates(DeviceSpan::decode(step.projected).data, unit);
  }

  template <class Cursors>
  DYNET_KERNEL void run_step(SequenceBlock& block, Cursors& cursors, bool is_first) const {
    if (is_first || block.group_size > 1) {
      run_phase([&](unsigned thread) {
        if (!cursors[thread].is_active()) return;
        const DeviceSpan old_hidden = DeviceSpan::decode(cursors[thread].old_hidden);
        DYNET_UNROLL(4)
        for (unsigned k = block.get_lane(thread); k < block.state_size; k += block.kMaxUnitCount)
          store_shared(&block.vectors[k][block.get_column(thread)], old_hidden[k]);
      });
    }
    run_phase([&](unsigned thread) {
      Float4x4 sums{};
      block.for_each_weight(thread, [&](unsigned k, const Float4& weights) {
        sums.add_outer_product(weights, load_shared(block.vectors + k));
      });
      for (unsigned column = 0; column < block.kColumnCount; ++column)
        store_shared(block.partials + column * kBlockSize + thread, sums.columns[column]);
    });
    for_each_thread([&](unsigned thread) {
      auto& cursor = cursors[thread];
      const Step& step = cursor.steps[0];
      cursor.old_hidden = step.hidden;
      if (!cursor.is_active() || !block.has_unit(thread)) return;
      Float4 sums = cursor.inputs[0];
      block.for_each_partial(block.partials, thread, [&](const Float4& partial) {
        for (unsigned gate = 0; gate < 4; ++gate) sums[gate] += partial[gate];
      });
      const auto results = gates.operator()<Number>(sums[0], sums[1], sums[2], sums[3], cursor.cell);
      cursor.cell = results[4].raw;
      const float hidden = LstmOutput()(results[2], results[4]).raw;
      const unsigned unit = block.get_unit(thread);
      if (block.group_size == 1) store_shared(&block.vectors[unit][block.get_column(thread)], hidden);
      DeviceSpan::decode(step.hidden).assign(unit, hidden);
      DeviceSpan::decode(step.cell).assign(unit, cursor.cell);
      for (unsigned gate = 0; gate < 4 && step.gates != 0; ++gate)
        DeviceSpan::decode(step.gates).assign(gate * block.state_size + unit, results[gate].raw);
    });
    block.synchronize_group();
  }

  LstmGates gates;
};

struct LstmBackward {
  static constexpr bool kIsBackward = true;

  struct Step {
    std::uintptr_t gates, old_cell, cell, d_sums, d_old_hidden, d_old_cell;
  };
  struct Inputs {
    Float4 gates;
    float old_cell, cell, hidden_addend, cell_addend;
  };

  DYNET_KERNEL static Inputs load_inputs(const SequenceBlock& block, const Step& step, unsigned unit) {
    return {block.load_gates(DeviceSpan::decode(step.gates).data, unit), DeviceSpan::decode(step.old_cell)[unit],
            DeviceSpan::decode(step.cell)[unit], DeviceSpan::decode(step.d_old_hidden).load_addend(unit),
            DeviceSpan::decode(step.d_old_cell).load_addend(unit)};
  }

  template <class Cursors>
  DYNET_KERNEL void run_step(SequenceBlock& block, Cursors& cursors, bool /*is_first*/) const {
    const auto get_vector = [&](unsigned k, unsigned column) { return block.vectors + column * block.state_size + k; };
    for_each_thread([&](unsigned thread) {
      auto& cursor = cursors[thread];
      if (!cursor.is_active() || !block.has_unit(thread)) return;
      const auto& [gates, old_cell, cell, hidden_addend, cell_addend] = cursor.inputs[0];
      const auto results = LstmGradient().operator()<Number>(gates[0], gates[1], gates[2], gates[3], old_cell, cell,
                                                             cursor.cell, cursor.hidden);
      const Float4 d_sums{{results[0].raw, results[1].raw, results[2].raw, results[3].raw}};
      const unsigned unit = block.get_unit(thread);
      if (block.group_size == 1) store_shared(get_vector(unit, block.get_column(thread)), d_sums);
      for (unsigned gate = 0; gate < 4; ++gate)
        DeviceSpan::decode(cursor.steps[0].d_sums).assign(gate * block.state_size + unit, d_sums[gate]);
      cursor.cell = cell_addend + results[4].raw;
      DeviceSpan::decode(cursor.steps[0].d_old_cell).assign(unit, cursor.cell);
    });
    block.synchronize_group();
    if (block.group_size > 1) {
      run_phase([&](unsigned thread) {
        if (!cursors[thread].is_active()) return;
        const float* const d_sums = DeviceSpan::decode(cursors[thread].steps[0].d_sums).data;
        DYNET_UNROLL(4)
        for (unsigned k = block.get_lane(thread); k < block.state_size; k += block.kMaxUnitCount)
          store_shared(get_vector(k, block.get_column(thread)), block.load_gates(d_sums, k));
      });
    }
    auto* const partials = reinterpret_cast<float*>(block.partials);
    run_phase([&](unsigned thread) {
      Float4 sums{};
      block.for_each_weight(thread, [&](unsigned k, const Float4& weights) {
        for (unsigned column = 0; column < block.kColumnCount; ++column) {
          const Float4 d_sums = load_shared(get_vector(k, column));
          for (unsigned gate = 0; gate < 4; ++gate) sums[column] += weights[gate] * d_sums[gate];
        }
      });
      for (unsigned column = 0; column < block.kColumnCount; ++column)
        store_shared(partials + column * kBlockSize + thread, sums[column]);
    });
    for_each_thread([&](unsigned thread) {
      auto& cursor = cursors[thread];
      if (!cursor.is_active() || !block.has_unit(thread)) return;
      cursor.hidden = cursor.inputs[0].hidden_addend;
      block.for_each_partial(partials, thread, [&](float partial) { cursor.hidden += partial; });
      DeviceSpan::decode(cursor.steps[0].d_old_hidden).assign(block.get_unit(thread), cursor.hidden);
    });
  }
};

template <class Pass>
struct SequenceKernel {
  using Cursor = SequenceCursor<Pass>;

  DYNET_KERNEL void operator()(unsigned block_index) const {
    SequenceBlock block(geometry, counters, block_index);
    block.stage_weights<Pass::kIsBackward>(to_pointer(matrix));
    constexpr unsigned kColumnCount = SequenceGeometry::kColumnCount;
    for (unsigned first = block.group * kColumnCount; first < block.sequence_count;
         first += block.group_count * kColumnCount)
      run_sequences(block, to_pointer(sequences) + first, std::min(block.sequence_count - first, +kColumnCount));
  }

  DYNET_KERNEL static typename Pass::Step load_step(const typename Pass::Step* step) {
    std::array<std::uintptr_t, sizeof *step / sizeof(std::uintptr_t)> addresses;
    for (std::size_t i = 0; i < addresses.size(); ++i)
      addresses[i] = load_constant(reinterpret_cast<const std::uintptr_t*>(step) + i);
    return cast_bits<typename Pass::Step>(addresses);
  }

  DYNET_KERNEL void run_sequences(SequenceBlock& block, const SequenceRecord* records, unsigned count) const {
    unsigned max_step_count = 0;
    for (unsigned column = 0; column < count; ++column)
      max_step_count = std::max(max_step_count, records[column].step_count);
    PerThread<Cursor> cursors{};
    PerThread<const typename Pass::Step*> next_steps{};
    const auto prefetch = [&](unsigned thread) {
      Cursor& cursor = cursors[thread];
      if (cursor.remaining_count > 2) cursor.steps[2] = load_step(next_steps[thread]++);
      if (cursor.remaining_count > 1 && block.has_unit(thread))
        cursor.inputs[1] = Pass::load_inputs(block, cursor.steps[1], block.get_unit(thread));
    };
    const auto advance = [&](unsigned thread) {
      Cursor& cursor = cursors[thread];
      cursor.steps[0] = cursor.steps[1];
      cursor.steps[1] = cursor.steps[2];
      cursor.inputs[0] = cursor.inputs[1];
      --cursor.remaining_count;
    };
    for_each_thread([&](unsigned thread) {
      if (block.get_column(thread) >= count) return;
      const SequenceRecord record = records[block.get_column(thread)];
      Cursor& cursor = cursors[thread];
      next_steps[thread] = to_pointer(steps) + record.first_step;
      // The cursor starts one step before the first.
      cursor.remaining_count = static_cast<int>(record.step_count) + 1;
      cursor.steps[1] = load_step(next_steps[thread]++);
      cursor.old_hidden = record.hidden;
      if (block.has_unit(thread)) {
        cursor.hidden = DeviceSpan::decode(record.hidden)[block.get_unit(thread)];
        cursor.cell = DeviceSpan::decode(record.cell)[block.get_unit(thread)];
      }
      prefetch(thread);
    });
    for (unsigned step = 0; step < max_step_count; ++step) {
      for_each_thread([&](unsigned thread) {
        advance(thread);
        prefetch(thread);
      });
      pass.run_step(block, cursors, step == 0);
    }
  }

  SequenceGeometry geometry;
  const float* matrix;
  const SequenceRecord* sequences;
  const typename Pass::Step* steps;
  /// Zero when the kernel starts.
  std::uint32_t* counters;
  Pass pass;
};

using AllSequenceKernels = List<SequenceKernel<LstmForward>, SequenceKernel<LstmBackward>>;

}  // namespace dynet::detail::gpu
