// The two loops that run every line kernel: vectors go along a line if its elements are adjacent, and otherwise across
// a block of lines.
#include "formulas/lines.h"

#include <cfloat>

#include "cpu/isa/kernels.h"
#include "cpu/isa/slabs.h"
#include "cpu/isa/vec_math.h"

namespace dynet::detail::DYNET_ISA {
namespace {

/// A statistic of each line of a block.
struct Statistics {
  Vec vectors[kLinesTogether / kLanes];
};

template <class Access>
struct Cursor {
  DYNET_INLINE Vec operator()(Address operand) const { return access.load(operand.get() + offset); }
  DYNET_INLINE Vec operator()(Vec statistic) const { return statistic; }
  DYNET_INLINE Vec operator()(const Statistics& statistics) const { return statistics.vectors[vector]; }
  DYNET_INLINE Vec write(Address operand, Vec value) const {
    float* const to = operand.get() + offset;
    access.store(to, operand.accumulates() ? value + access.load(to) : value);
    return value;
  }
  DYNET_INLINE void prefetch() const { __builtin_prefetch(next + offset, 0, 2); }

  Access access;
  std::size_t offset, vector;
  const float* next;
};

template <class Access>
DYNET_INLINE Cursor<Access> cursor(Access access, std::size_t offset, std::size_t vector, const float* next) {
  return {access, offset, vector, next};
}

/// Where a line, or the first of a block, stands in the operands.
struct Place {
  using Number = Vec;

  DYNET_INLINE Address at(const OperandList& operand_list, std::size_t offset) const {
    return operand_list.list[entry] + (operand_list.offset + offset);
  }
  DYNET_INLINE Address input(std::size_t i) const { return at(inputs[i], first_element); }
  DYNET_INLINE Address output(std::size_t i) const { return at(outputs[i], first_element); }
  DYNET_INLINE float length() const { return static_cast<float>(extent); }

  const OperandList *inputs, *outputs;
  std::size_t entry, first_element, first_line, extent;
  const float* next;
};

/// A statistic is a vector of equal lanes.
struct AdjacentLine : Place {
  template <class F>
  DYNET_INLINE auto at_offsets(const F& f) const {
    return [&f, next = next](std::size_t offset, auto access) { return f(cursor(access, offset, 0, next)); };
  }

  DYNET_INLINE Vec read(std::size_t i) const { return *at(inputs[i], first_line).get(); }
  DYNET_INLINE void write(std::size_t i, Vec statistic) const {
    write_one(at(outputs[i], first_line), statistic.raw[0]);
  }
  template <class F>
  DYNET_INLINE Vec once(const F& f) const {
    return at_offsets(f)(0, FullAccess());
  }
  template <class F>
  DYNET_INLINE bool any(const F& f) const {
    return __builtin_expect(at_offsets(f)(0, FullAccess())[0] != 0, 0);
  }
  template <class F>
  DYNET_INLINE void each(const F& f) const {
    for_each_vector(extent, at_offsets(f));
  }
  template <class F>
  DYNET_INLINE Vec sum(const F& f) const {
    // A short line waits for each statistic, so it is spared the detour through double precision.
    constexpr std::size_t kShort = 1024;
    if (extent <= kShort) return lane_sum(fold(extent, 0, at_offsets(f), [](Vec a, Vec b) { return a + b; }));
    return DYNET_ISA::sum(extent, at_offsets(f));
  }
  template <class F>
  DYNET_INLINE Vec max(const F& f) const {
    return min(lane_max(fold(extent, -FLT_MAX, at_offsets(f), [](Vec a, Vec b) { return DYNET_ISA::max(a, b); })),
               FLT_MAX);
  }
  template <class F>
  DYNET_INLINE Vec product(const F& f) const {
    return packet::predux_mul(fold(extent, 1, at_offsets(f), [](Vec a, Vec b) { return a * b; }).raw);
  }
};

/// `width` adjacent lines, whose elements are `stride` apart.
struct LineBlock : Place {
  template <class F>
  DYNET_INLINE Statistics once(const F& f) const {
    Statistics result;
    for (std::size_t vector = 0; vector * kLanes < width; ++vector)
      result.vectors[vector] = f(cursor(FullAccess(), 0, vector, next));
    return result;
  }

  template <class F>
  DYNET_INLINE void at_step(std::size_t step, const F& f) const {
    for_each_vector(
        width, [&](std::size_t lane, auto access) { f(cursor(access, step * stride + lane, lane / kLanes, next)); });
  }

  template <class F>
  DYNET_INLINE bool any(const F& f) const {
    Vec count = 0;
    for_each_vector(width, [&](std::size_t lane, auto access) {
      count = count + access.keep(select(f(cursor(FullAccess(), 0, lane / kLanes, next)), 1, 0), 0);
    });
    return __builtin_expect(lane_sum(count) > 0, 0);
  }

  /// Partial results cover few steps, so that the error of a sum grows slowly with the length. Taking several steps at
  /// once saves loading and storing them.
  template <class F, class Combine>
  DYNET_INLINE Statistics fold(Vec neutral, const F& f, const Combine& combine) const {
    constexpr std::size_t kStepsPerPart = 512, kStepsAtOnce = 4;
    Statistics result = once([&](auto /*at*/) { return neutral; });
    for_each_block(extent, kStepsPerPart, [&](std::size_t step, std::size_t steps) {
      Statistics part = once([&](auto /*at*/) { return neutral; });
      const std::size_t end = step + steps;
      const auto take = [&](auto count) {
        for (; step + count <= end; step += count) {
          at_step(step, [&](auto at) {
            Vec so_far = part.vectors[at.vector];
            for (std::size_t i = 0; i < count; ++i, at.offset += stride) so_far = combine(so_far, f(at));
            part.vectors[at.vector] = so_far;
          });
        }
      };
      take(std::integral_constant<std::size_t, kStepsAtOnce>());
      take(std::integral_constant<std::size_t, 1>());
      for (std::size_t i = 0; i * kLanes < width; ++i) result.vectors[i] = combine(result.vectors[i], part.vectors[i]);
    });
    return result;
  }

  DYNET_INLINE Statistics read(std::size_t i) const {
    Statistics result;
    at_step(0, [&, from = at(inputs[i], first_line)](auto at) { result.vectors[at.vector] = at(from); });
    return result;
  }
  DYNET_INLINE void write(std::size_t i, const Statistics& statistics) const {
    at_step(0, [&, to = at(outputs[i], first_line)](auto at) { at.write(to, at(statistics)); });
  }
  template <class F>
  DYNET_INLINE void each(const F& f) const {
    for (std::size_t step = 0; step < extent; ++step) at_step(step, f);
  }
  template <class F>
  DYNET_INLINE Statistics sum(const F& f) const {
    return fold(0, f, [](Vec a, Vec b) { return a + b; });
  }
  template <class F>
  DYNET_INLINE Statistics max(const F& f) const {
    const Statistics largest = fold(-FLT_MAX, f, [](Vec a, Vec b) { return DYNET_ISA::max(a, b); });
    return once([&](auto at) { return min(at(largest), FLT_MAX); });
  }
  template <class F>
  DYNET_INLINE Statistics product(const F& f) const {
    return fold(1, f, [](Vec a, Vec b) { return a * b; });
  }

  std::size_t width, stride;
};

template <class K>
void run(const void* erased, AxisSplit shape, const OperandList* inputs, const OperandList* outputs,
         std::size_t count) {
  if (count == 0) return;
  const K kernel = *static_cast<const K*>(erased);
  std::size_t work = count * shape.outer * shape.extent * shape.inner * (K::inputs + K::outputs);
  for (std::size_t i = 0; i < K::outputs; ++i) {
    work = work_if_apart(outputs[i].list, count, work);
    // Two outputs that accumulate may be the same memory in different entries.
    if (K::outputs > 1 && work > 0 && any_accumulates(outputs[i].list, count)) work = 0;
  }
  if (shape.inner == 1) {
    return for_each_outer_slice(
        {count, 1, shape.outer}, work,
        [=](std::size_t entry, std::size_t /*outer_slice*/, std::size_t line, std::size_t end) {
          for (; line < end; ++line) {
            const bool is_last = line + 1 == shape.outer && entry + 1 < count;
            const float* next =
                is_last ? inputs->list[entry + 1].get() : inputs->list[entry].get() + (line + 1) * shape.extent;
            kernel(AdjacentLine{{inputs, outputs, entry, line * shape.extent, line, shape.extent, next}});
          }
        });
  }
  for_each_line_block(
      shape, count, kLinesTogether, work,
      [=](std::size_t entry, std::size_t outer_slice, std::size_t lane, std::size_t width) {
        const std::size_t first = outer_slice * shape.extent * shape.inner + lane;
        const float* next_step = inputs->list[entry].get() + first + shape.inner;
        kernel(LineBlock{{inputs, outputs, entry, first, outer_slice * shape.inner + lane, shape.extent, next_step},
                         width,
                         shape.inner});
      });
}

template <class Kernels>
struct LoopTable;

template <class... K>
struct LoopTable<List<K...>> {
  static constexpr void (*loops[])(const void*, AxisSplit, const OperandList*, const OperandList*,
                                   std::size_t) = {run<K>...};
};

}  // namespace

void Kernels::map_lines(std::size_t index, const void* kernel, AxisSplit shape, const OperandList* inputs,
                        const OperandList* outputs, std::size_t count) {
  LoopTable<AllLineKernels>::loops[index](kernel, shape, inputs, outputs, count);
}

}  // namespace dynet::detail::DYNET_ISA
