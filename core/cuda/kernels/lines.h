// Device kernels whose tasks are the lines along an axis: the line kernels, running sums and selection.
#pragma once

#include <algorithm>
#include <cfloat>

#include "backend/backend.h"
#include "cuda/kernels/map.h"
#include "formulas/lines.h"

namespace dynet::detail::gpu {

inline ThreadGroupLayout choose_line_layout(AxisSplit shape, std::size_t count) {
  return ThreadGroupLayout::choose(count * shape.outer * shape.inner, shape.extent, shape.inner > 1);
}

/// The line of a task, in an operand whose lines have `extent` elements. They are `shape.inner` apart.
DYNET_KERNEL inline DeviceSpan line_in(const DeviceOperandList& operand, AxisSplit shape, std::size_t extent,
                                       std::size_t task) {
  const std::size_t lane = pop_digit(task, shape.inner), outer_index = pop_digit(task, shape.outer);
  DeviceSpan run = operand[task];
  run.data += outer_index * extent * shape.inner + lane;
  return run;
}

struct LineOperands {
  static constexpr std::size_t kMaxListCount = 8;

  ThreadGroupLayout groups;
  AxisSplit shape;
  Attributes attributes;
  /// The inputs, then the outputs.
  DeviceOperandList lists[kMaxListCount];
};

/// What formulas/lines.h calls a `Line`. A thread visits the same positions in every pass, `UnrollFactor` at a time.
template <unsigned UnrollFactor, std::size_t OutputCount>
class GroupLine {
 public:
  using Number = gpu::Number;
  using Operand = PerThread<DeviceSpan>;
  using Statistic = PerThread<Number>;

  /// The compiler cannot move a load before a store that may alias it, so the stores of one position are deferred
  /// until the loads of the next ones have been issued.
  struct DeferredStores {
    DeviceSpan targets[OutputCount];
    float values[OutputCount];
    unsigned count;
  };

  struct Cursor {
    DYNET_KERNEL Number operator()(const Operand& operand) const { return operand[thread][offset]; }
    DYNET_KERNEL Number operator()(const Statistic& statistic) const { return statistic[thread]; }
    DYNET_KERNEL Number write(const Operand& operand, Number value) const {
      stores->targets[stores->count] = operand[thread];
      stores->values[stores->count++] = value.raw;
      return value;
    }
    DYNET_KERNEL void prefetch() const {}

    unsigned thread;
    std::size_t offset;
    DeferredStores* stores = nullptr;
  };

  DYNET_KERNEL GroupLine(const LineOperands& operands, std::size_t inputs, std::size_t block)
      : operands_(operands), inputs_(inputs), block_(block) {}

  DYNET_KERNEL float length() const { return static_cast<float>(operands_.shape.extent); }
  DYNET_KERNEL Operand input(std::size_t i) const { return operand(i, operands_.shape.extent); }
  DYNET_KERNEL Operand output(std::size_t i) const { return input(inputs_ + i); }

  DYNET_KERNEL Statistic read(std::size_t i) const {
    const Operand from = operand(i, 1);
    return once([&](Cursor at) { return at(from); });
  }
  DYNET_KERNEL void write(std::size_t i, const Statistic& statistic) const {
    const Operand to = operand(inputs_ + i, 1);
    operands_.groups.each(block_, [&](std::size_t /*task*/, unsigned thread) {
      if (operands_.groups.get_rank(thread) == 0) to[thread].put(0, statistic[thread].raw);
    });
  }

  template <class F>
  DYNET_KERNEL Statistic once(const F& f) const {
    Statistic result{};
    operands_.groups.each(block_,
                          [&](std::size_t /*task*/, unsigned thread) { result[thread] = f(Cursor{thread, 0}); });
    return result;
  }
  /// The threads of a block share barriers, so the answer is for all of its lines.
  template <class F>
  DYNET_KERNEL bool any(const F& f) const {
    PerThread<bool> holds{};
    operands_.groups.each(block_, [&](std::size_t /*task*/, unsigned thread) { holds[thread] = f(Cursor{thread, 0}); });
    return is_any_set(holds);
  }
  template <class F>
  DYNET_KERNEL void each(const F& f) const {
    operands_.groups.each(block_, [&](std::size_t /*task*/, unsigned thread) {
      visit_steps(thread, operands_.groups.get_rank(thread), operands_.shape.extent,
                  [&](Cursor at, bool /*is_valid*/) { f(at); });
    });
  }
  template <class F>
  DYNET_KERNEL Statistic sum(const F& f) const {
    return fold(0, f, Plus());
  }
  template <class F>
  DYNET_KERNEL Statistic max(const F& f) const {
    const Statistic largest = fold(-FLT_MAX, f, Larger());
    return once([&](Cursor at) { return min(at(largest), FLT_MAX); });
  }
  template <class F>
  DYNET_KERNEL Statistic product(const F& f) const {
    return fold(1, f, [](Number a, Number b) { return a * b; });
  }

 private:
  [[gnu::noinline]] DYNET_KERNEL Operand operand(std::size_t list, std::size_t extent) const {
    Operand lines{};
    operands_.groups.each(block_, [&](std::size_t task, unsigned thread) {
      lines[thread] = line_in(operands_.lists[list], operands_.shape, extent, task);
    });
    return lines;
  }

  /// Calls `f(cursor, is_valid)` for the thread's steps in [first, end). Calls past the end repeat a valid position and
  /// store nothing, so that no branch keeps the loads of several steps from overlapping.
  template <class F>
  DYNET_KERNEL void visit_steps(unsigned thread, std::size_t first, std::size_t end, const F& f) const {
    const std::size_t inner = operands_.shape.inner, stride = operands_.groups.size() * inner, end_offset = end * inner;
    DYNET_UNROLL(1)
    for (std::size_t offset = first * inner; offset < end_offset; offset += UnrollFactor * stride) {
      DeferredStores stores[UnrollFactor] = {};
      DYNET_UNROLL(UnrollFactor)
      for (unsigned i = 0; i < UnrollFactor; ++i) {
        const bool is_valid = offset + i * stride < end_offset;
        f(Cursor{thread, is_valid ? offset + i * stride : offset, &stores[i]}, is_valid);
      }
      DYNET_UNROLL(UnrollFactor)
      for (unsigned i = 0; i < UnrollFactor; ++i) {
        DYNET_UNROLL(OutputCount)
        for (unsigned j = 0; j < OutputCount; ++j) {
          if (j < stores[i].count && offset + i * stride < end_offset)
            stores[i].targets[j].put(offset + i * stride, stores[i].values[j]);
        }
      }
    }
  }

  template <class F, class Join>
  DYNET_KERNEL Statistic fold(Number neutral, const F& f, const Join& join) const {
    // Partial results cover few steps, so that the error of a sum grows slowly with the length.
    constexpr std::size_t kStepsPerPart = 128;
    const ThreadGroupLayout groups = operands_.groups;
    const AxisSplit shape = operands_.shape;
    Statistic result = once([&](Cursor at) {
      Number whole = neutral;
      for (std::size_t step = groups.get_rank(at.thread); step < shape.extent; step += kStepsPerPart * groups.size()) {
        Number part = neutral;
        visit_steps(at.thread, step, std::min(step + kStepsPerPart * groups.size(), shape.extent),
                    [&](Cursor cursor, bool is_valid) { part = join(part, select(is_valid, f(cursor), neutral)); });
        whole = join(whole, part);
      }
      return whole;
    });
    groups.reduce(result, join);
    return result;
  }

  const LineOperands& operands_;
  std::size_t inputs_, block_;
};

template <class K>
struct MapLines : LineOperands {
  static_assert(K::inputs + K::outputs <= kMaxListCount);

  /// More would spill registers.
  static constexpr unsigned kUnrollFactor = K::inputs + K::outputs <= 5 ? 4 : 1;

  DYNET_KERNEL void operator()(std::size_t block) const {
    attributes.as<K>()(GroupLine<kUnrollFactor, K::outputs>(*this, K::inputs, block));
  }
};

/// Calls `f(step)` in order for a thread's contiguous chunk of a line.
template <class F>
DYNET_KERNEL void for_each_step_in_chunk(const ThreadGroupLayout& groups, unsigned thread, std::size_t extent,
                                         const F& f) {
  const std::size_t share = (extent + groups.size() - 1) >> groups.bits, first = groups.get_rank(thread) * share;
  for (std::size_t step = first; step < first + share && step < extent; ++step) f(step);
}

struct RunningSum {
  DYNET_KERNEL void operator()(std::size_t block) const {
    const auto offset = [&](std::size_t step) { return (from_end ? shape.extent - 1 - step : step) * shape.inner; };
    PerThread<float> sums{};
    groups.each(block, [&](std::size_t task, unsigned thread) {
      const DeviceSpan from = line_in(x, shape, shape.extent, task);
      for_each_step_in_chunk(groups, thread, shape.extent,
                             [&](std::size_t step) { sums[thread] += from[offset(step)]; });
    });
    groups.scan_exclusive(sums);
    groups.each(block, [&](std::size_t task, unsigned thread) {
      const DeviceSpan from = line_in(x, shape, shape.extent, task), to = line_in(y, shape, shape.extent, task);
      for_each_step_in_chunk(groups, thread, shape.extent,
                             [&](std::size_t step) { to.put(offset(step), sums[thread] += from[offset(step)]); });
    });
  }

  ThreadGroupLayout groups;
  AxisSplit shape;
  bool from_end;
  DeviceOperandList x, y;
};

/// Finds the rank of the k-th best element, writes the positions that reach it, and sorts those if that is asked for.
struct Select {
  /// Larger for a better element, never 0, and different for all elements of a line.
  using Rank = std::uint64_t;

  DYNET_KERNEL Rank rank_of(const DeviceSpan& line, std::size_t step) const {
    // Adding 0 makes the two zeros one. The bits of a negative float count away from zero, so they are flipped.
    const float value = line[step * selection.shape.inner];
    const auto bits = cast_bits<std::uint32_t>((selection.largest ? value : -value) + 0.0F);
    std::uint32_t sort_key = bits >> 31 != 0 ? ~bits : bits | 1U << 31;
    if (is_nan(value)) sort_key = selection.nan_is_best ? UINT32_MAX : 0;
    return Rank{sort_key} << 32 | ~static_cast<std::uint32_t>(step);
  }

  /// Joins `f(rank, thread)` over each line.
  template <class F, class Join>
  DYNET_KERNEL PerThread<Rank> fold(std::size_t block, const PerThread<DeviceSpan>& lines, const F& f,
                                    Join join) const {
    PerThread<Rank> result{};
    groups.each(block, [&](std::size_t /*task*/, unsigned thread) {
      for (std::size_t step = groups.get_rank(thread); step < selection.shape.extent; step += groups.size())
        result[thread] = join(result[thread], f(rank_of(lines[thread], step), thread));
    });
    groups.reduce(result, join);
    return result;
  }

  /// It takes a pass for each element or for each bit, whichever are fewer.
  DYNET_KERNEL PerThread<Rank> find_bars(std::size_t block, const PerThread<DeviceSpan>& lines) const {
    constexpr unsigned kBits = 64;
    PerThread<Rank> bars{};
    for (std::size_t found = 0; selection.k <= kBits && found < selection.k; ++found) {
      bars = fold(
          block, lines, [&](Rank rank, unsigned thread) { return found == 0 || rank < bars[thread] ? rank : 0; },
          Larger());
    }
    for (Rank bit = Rank{1} << (kBits - 1); selection.k > kBits && bit != 0; bit /= 2) {
      const PerThread<Rank> counts =
          fold(block, lines, [&](Rank rank, unsigned thread) { return Rank{rank >= (bars[thread] | bit)}; }, Plus());
      for_each_thread([&](unsigned thread) { bars[thread] |= counts[thread] >= selection.k ? bit : 0; });
    }
    return bars;
  }

  /// One layer of a bitonic network in the form whose comparisons all point one way, so that any length will do.
  DYNET_KERNEL void order_pairs(std::size_t block, const PerThread<DeviceSpan>& lines, std::size_t mask) const {
    synchronize_block();
    groups.each(block, [&](std::size_t task, unsigned thread) {
      const DeviceSpan chosen = line_in(positions, selection.shape, selection.k, task);
      const std::size_t inner = selection.shape.inner;
      for (std::size_t i = groups.get_rank(thread); i < selection.k; i += groups.size()) {
        const std::size_t other = i ^ mask;
        if (other < i || other >= selection.k) continue;
        const std::size_t first = chosen.index(i * inner), second = chosen.index(other * inner);
        if (rank_of(lines[thread], first) > rank_of(lines[thread], second)) continue;
        chosen.put_index(i * inner, second);
        chosen.put_index(other * inner, first);
      }
    });
  }

  DYNET_KERNEL void operator()(std::size_t block) const {
    const AxisSplit shape = selection.shape;
    PerThread<DeviceSpan> lines{};
    groups.each(block,
                [&](std::size_t task, unsigned thread) { lines[thread] = line_in(x, shape, shape.extent, task); });
    const PerThread<Rank> bars = find_bars(block, lines);
    if (selection.k == 1) {
      return groups.each(block, [&](std::size_t task, unsigned thread) {
        if (groups.get_rank(thread) == 0) line_in(positions, shape, 1, task).put_index(0, ~bars[thread]);
      });
    }
    const auto each_chosen = [&](unsigned thread, const auto& f) {
      for_each_step_in_chunk(groups, thread, shape.extent, [&](std::size_t step) {
        if (rank_of(lines[thread], step) >= bars[thread]) f(step);
      });
    };
    PerThread<std::size_t> offsets{};
    groups.each(block, [&](std::size_t /*task*/, unsigned thread) {
      each_chosen(thread, [&](std::size_t /*step*/) { ++offsets[thread]; });
    });
    groups.scan_exclusive(offsets);
    groups.each(block, [&](std::size_t task, unsigned thread) {
      const DeviceSpan chosen = line_in(positions, shape, selection.k, task);
      each_chosen(thread, [&](std::size_t step) { chosen.put_index(offsets[thread]++ * shape.inner, step); });
    });
    for (std::size_t sorted = 1; selection.best_first && sorted < selection.k; sorted *= 2) {
      order_pairs(block, lines, 2 * sorted - 1);
      for (std::size_t distance = sorted / 2; distance > 0; distance /= 2) order_pairs(block, lines, distance);
    }
  }

  ThreadGroupLayout groups;
  Selection selection;
  DeviceOperandList x, positions;
};

}  // namespace dynet::detail::gpu
