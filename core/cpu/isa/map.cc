// The one loop that runs every pointwise kernel.
#include <array>

#include "cpu/isa/kernels.h"
#include "cpu/isa/partition.h"
#include "cpu/isa/vec_math.h"
#include "formulas/all.h"

namespace dynet::detail::DYNET_ISA {
namespace {

constexpr std::size_t kEntriesAhead = 6;

/// Kernels without inputs give a plain float.
template <class K, class Access>
DYNET_INLINE std::array<Vec, K::outputs> evaluate(const K& kernel, const float* const* in, const Vec* scalars,
                                                  std::size_t at, Access access) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) -> std::array<Vec, K::outputs> {
    return {kernel((K::scalar_inputs >> I & 1) != 0 ? scalars[I] : access.load(in[I] + at)...)};
  }(std::make_index_sequence<K::inputs>());
}

/// How many entries from `first` on are adjacent in every operand list, and so make one longer run.
template <std::size_t Inputs, std::size_t Outputs>
DYNET_INLINE std::size_t adjacent_entries(const OperandList* inputs, const OperandList* outputs, std::size_t first,
                                          OperandShape extent) {
  std::size_t next = first + 1;
  for (; next < extent.count; ++next) {
    bool adjacent = true;
    unroll<Inputs>([&](auto i) { adjacent &= inputs[i].list[next] == inputs[i].list[next - 1] + extent.length; });
    unroll<Outputs>([&](auto i) { adjacent &= outputs[i].list[next] == outputs[i].list[next - 1] + extent.length; });
    if (!adjacent) break;
  }
  return next - first;
}

template <class K>
[[gnu::flatten]] void run(const void* erased, const OperandList* inputs, const OperandList* outputs,
                          OperandShape extent) {
  // A local copy lets the attributes stay in registers: no store can alias it.
  const K kernel = *static_cast<const K*>(erased);
  const bool merge_runs = K::scalar_inputs == 0 && !K::sums && extent.length % kLanes != 0;
  for (std::size_t entry = 0, entries = 1; entry < extent.count; entry += entries) {
    const float* in[K::inputs + 1];
    Vec scalars[K::inputs + 1];
    // Rows of a large table each miss the caches and the TLB, so those of later entries are asked for early.
    const std::size_t later = min_size(entry + kEntriesAhead, extent.count - 1);
    unroll<K::inputs>([&](auto i) {
      __builtin_prefetch(inputs[i].list[later].get() + inputs[i].offset);
      in[i] = inputs[i].list[entry].get() + inputs[i].offset;
      if constexpr ((K::scalar_inputs >> i & 1) != 0) scalars[i] = *in[i];
    });
    float* out[K::outputs];
    bool accumulates[K::outputs], some_accumulate = false;
    unroll<K::outputs>([&](auto i) {
      if constexpr (i == 0) __builtin_prefetch(outputs[i].list[later].get() + outputs[i].offset, 1);
      out[i] = outputs[i].list[entry].get() + outputs[i].offset;
      some_accumulate |= accumulates[i] = outputs[i].list[entry].accumulates();
    });

    if constexpr (K::sums) {
      const float total =
          sum(extent.length, [&](std::size_t at, auto access) { return evaluate(kernel, in, scalars, at, access)[0]; });
      *out[0] = some_accumulate ? *out[0] + total : total;
    } else {
      if (merge_runs) entries = adjacent_entries<K::inputs, K::outputs>(inputs, outputs, entry, extent);
      for_each_vector(entries * extent.length, [&](std::size_t at, auto access) {
        auto results = evaluate(kernel, in, scalars, at, access);
        if (some_accumulate) {
          unroll<K::outputs>([&](auto i) {
            access.store(out[i] + at, accumulates[i] ? results[i] + access.load(out[i] + at) : results[i]);
          });
        } else {
          unroll<K::outputs>([&](auto i) { access.store(out[i] + at, results[i]); });
        }
      });
    }
  }
}

constexpr std::size_t kMaxOperandLists = 16;

using Loop = void (*)(const void*, const OperandList*, const OperandList*, OperandShape);

struct Entry {
  Loop loop;
  std::size_t inputs, outputs;
  unsigned scalar_inputs;
  bool sums;
};

/// Scattered single numbers would fill one lane each, so they are copied side by side first.
void run_on_scalars(const Entry& entry, const void* kernel, const OperandList* inputs, const OperandList* outputs,
                    std::size_t count) {
  constexpr std::size_t kBlock = 64;
  float numbers[kMaxOperandLists][kBlock];
  Address starts[kMaxOperandLists];
  OperandList operand_lists[kMaxOperandLists];
  for (std::size_t i = 0; i < entry.inputs + entry.outputs; ++i) operand_lists[i] = &(starts[i] = numbers[i]);
  for (std::size_t first = 0; first < count; first += kBlock) {
    const std::size_t size = count - first < kBlock ? count - first : kBlock;
    for (std::size_t i = 0; i < entry.inputs; ++i) {
      for (std::size_t j = 0; j < size; ++j) numbers[i][j] = inputs[i].list[first + j].get()[inputs[i].offset];
    }
    entry.loop(kernel, operand_lists, operand_lists + entry.inputs, {1, size});
    for (std::size_t i = 0; i < entry.outputs; ++i) {
      for (std::size_t j = 0; j < size; ++j)
        write_one(outputs[i].list[first + j] + outputs[i].offset, numbers[entry.inputs + i][j]);
    }
  }
}

/// Runs the entries from `first` on, from position `start`. `operand_lists` are the inputs, then the outputs.
void run_part(const Entry& entry, const void* kernel, const OperandList* operand_lists, std::size_t first,
              std::size_t start, OperandShape extent) {
  OperandList moved[kMaxOperandLists];
  for (std::size_t i = 0; i < entry.inputs + entry.outputs; ++i) {
    const bool is_scalar = i < entry.inputs ? (entry.scalar_inputs >> i & 1) != 0 : entry.sums;
    moved[i] = {operand_lists[i].list + first, operand_lists[i].offset + (is_scalar ? 0 : start)};
  }
  entry.loop(kernel, moved, moved + entry.inputs, extent);
}

constexpr std::size_t kMinChunkLength = 32 << 10;

/// Sums one long run in a number of chunks that its length alone decides.
void sum_in_chunks(const Entry& entry, const void* kernel, const OperandList* operand_lists, std::size_t index,
                   std::size_t length) {
  constexpr std::size_t kMaxChunks = 64;
  const std::size_t chunk = round_up(ceil_div(length, kMaxChunks), kMinChunkLength);
  float sums[kMaxChunks];
  parallel_for(ceil_div(length, chunk), length * entry.inputs, [&](std::size_t first, std::size_t end) {
    OperandList own[kMaxOperandLists];
    for (std::size_t i = 0; i < entry.inputs; ++i) own[i] = {operand_lists[i].list + index, operand_lists[i].offset};
    for (std::size_t i = first; i < end; ++i) {
      const Address target = &sums[i];
      own[entry.inputs] = &target;
      run_part(entry, kernel, own, 0, i * chunk, {1, min_size(chunk, length - i * chunk)});
    }
  });
  double total = 0;
  for (std::size_t i = 0; i * chunk < length; ++i) total += sums[i];
  write_one(operand_lists[entry.inputs].list[index] + operand_lists[entry.inputs].offset, static_cast<float>(total));
}

/// Threads take whole entries if no two have the same target, and otherwise a stretch of every entry.
void run_parallel(const Entry& entry, const void* kernel, const OperandList* inputs, const OperandList* outputs,
                  OperandShape extent, std::size_t work) {
  OperandList operand_lists[kMaxOperandLists];
  for (std::size_t i = 0; i < entry.inputs + entry.outputs; ++i)
    operand_lists[i] = i < entry.inputs ? inputs[i] : outputs[i - entry.inputs];
  const bool is_long = extent.length >= 2 * kMinChunkLength;
  if (entry.sums && is_long) {
    for (std::size_t i = 0; i < extent.count; ++i) sum_in_chunks(entry, kernel, operand_lists, i, extent.length);
    return;
  }
  bool by_entries = !is_long;
  for (std::size_t i = 0; i < entry.outputs && by_entries; ++i)
    by_entries = are_disjoint(outputs[i].list, extent.count, entry.sums ? 1 : extent.length);
  // Shorter stretches would have two threads fetch each other's cache lines.
  constexpr std::size_t kMinRangeLength = 256;
  if (by_entries) {
    parallel_for(extent.count, work, [&](std::size_t first, std::size_t end) {
      run_part(entry, kernel, operand_lists, first, 0, {end - first, extent.length});
    });
  } else if (entry.sums) {
    entry.loop(kernel, inputs, outputs, extent);
  } else {
    parallel_for_aligned(extent.length, kMinRangeLength, work, [&](std::size_t start, std::size_t end) {
      run_part(entry, kernel, operand_lists, 0, start, {extent.count, end - start});
    });
  }
}

template <class Kernels>
struct LoopTable;

template <class... K>
struct LoopTable<List<K...>> {
  static_assert(((K::inputs + K::outputs <= kMaxOperandLists) && ...));
  static constexpr Entry entries[] = {{run<K>, K::inputs, K::outputs, K::scalar_inputs, K::sums}...};
};

}  // namespace

void Kernels::map(std::size_t index, const void* kernel, const OperandList* inputs, const OperandList* outputs,
                  OperandShape extent) {
  const Entry& entry = LoopTable<AllKernels>::entries[index];
  if (extent.length == 1 && extent.count >= 4 && entry.scalar_inputs == 0 && !entry.sums)
    return run_on_scalars(entry, kernel, inputs, outputs, extent.count);
  const std::size_t work = extent.count * extent.length * (entry.inputs + entry.outputs);
  if (work >= 2 * kMinParallelWork) return run_parallel(entry, kernel, inputs, outputs, extent, work);
  entry.loop(kernel, inputs, outputs, extent);
}

}  // namespace dynet::detail::DYNET_ISA
