// The device kernel that runs every pointwise kernel, and the others that go element by element.
#pragma once

#include <array>
#include <utility>

#include "cuda/kernels/number.h"
#include "cuda/kernels/thread_groups.h"
#include "formulas/all.h"

namespace dynet::detail::gpu {

/// A formula's attributes.
struct Attributes {
  template <class K>
  DYNET_KERNEL K as() const {
    static_assert(sizeof(K) <= sizeof words);
    K kernel;
    memcpy(static_cast<void*>(&kernel), words, sizeof kernel);
    return kernel;
  }

  std::uint32_t words[12];
};

struct MapOperands {
  static constexpr std::size_t kMaxListCount = 16;

  /// How many elements a thread may take, so that it has enough loads in flight to use the memory's bandwidth.
  static constexpr unsigned get_max_element_count(std::size_t list_count) {
    return list_count <= 4 ? 4 : list_count <= 6 ? 2 : 1;
  }

  /// A task is one of the `pieces` of an entry. Piece i has the elements i, i + pieces, and so on. If the kernel sums,
  /// a piece is that many slices for a thread group instead, and gives one number.
  ThreadGroupLayout groups;
  std::size_t length, pieces;
  Attributes attributes;
  /// The inputs, then the outputs.
  DeviceOperandList lists[kMaxListCount];
};

template <class K>
struct Map : MapOperands {
  static_assert(K::inputs + K::outputs <= kMaxListCount);
  static constexpr unsigned kElementCount = get_max_element_count(K::inputs + K::outputs);
  using Spans = std::array<DeviceSpan, K::inputs + K::outputs>;
  using Inputs = std::array<float, K::inputs>;

  DYNET_KERNEL Spans get_spans(std::size_t entry) const {
    Spans spans;
    for (std::size_t i = 0; i < spans.size(); ++i) spans[i] = lists[i][entry];
    return spans;
  }

  DYNET_KERNEL static Inputs load_inputs(const Spans& spans, std::size_t at) {
    Inputs inputs;
    for (std::size_t i = 0; i != inputs.size(); ++i) inputs[i] = spans[i][(K::scalar_inputs >> i & 1) != 0 ? 0 : at];
    return inputs;
  }

  DYNET_KERNEL std::array<Number, K::outputs> evaluate(const Inputs& inputs) const {
    return [&]<std::size_t... I>(std::index_sequence<I...> /*indices*/) -> std::array<Number, K::outputs> {
      return {attributes.as<K>()(Number(inputs[I])...)};
    }(std::make_index_sequence<K::inputs>());
  }

  /// Calls `f(at, results, addend)` for up to `kElementCount` elements, after it has started all their loads. The loop
  /// over the formula stays rolled, which keeps the code small enough for the instruction cache.
  template <class F>
  DYNET_KERNEL void evaluate_elements(const Spans& spans, std::size_t at, std::size_t stride, const F& f) const {
    constexpr bool kLoadsAddend = K::outputs == 1 && !K::sums;
    Inputs inputs[kElementCount] = {};
    float addends[kElementCount] = {};
    DYNET_UNROLL(kElementCount)
    for (unsigned i = 0; i < kElementCount; ++i) {
      if (at + i * stride >= length) continue;
      inputs[i] = load_inputs(spans, at + i * stride);
      if (kLoadsAddend && spans.back().accumulates) addends[i] = spans.back()[at + i * stride];
    }
    DYNET_UNROLL(1)
    for (unsigned i = 0; i < kElementCount && at < length; ++i, at += stride) {
      f(at, evaluate(inputs[0]), addends[0]);
      // Registers cannot be indexed at run time.
      DYNET_UNROLL(kElementCount)
      for (unsigned j = 1; j < kElementCount; ++j) {
        inputs[j - 1] = inputs[j];
        addends[j - 1] = addends[j];
      }
    }
  }

  DYNET_KERNEL void operator()(std::size_t block) const {
    if constexpr (K::sums) {
      groups.fold(
          block,
          [&](std::size_t entry, unsigned rank) {
            const std::size_t piece = pop_digit(entry, pieces), stride = pieces * groups.size();
            const Spans spans = get_spans(entry);
            float sum = 0;
            for (std::size_t at = piece * groups.size() + rank; at < length; at += kElementCount * stride)
              evaluate_elements(spans, at, stride, [&](auto, const auto& results, float) { sum += results[0].raw; });
            return sum;
          },
          Plus(),
          [&](std::size_t entry, float sum) {
            const std::size_t piece = pop_digit(entry, pieces);
            lists[K::inputs][entry].put(piece, sum);
          });
    } else {
      groups.each(block, [&](std::size_t entry, unsigned /*thread*/) {
        const std::size_t piece = pop_digit(entry, pieces);
        const Spans spans = get_spans(entry);
        evaluate_elements(
            spans, piece, pieces, [&](std::size_t at, const auto& results, [[maybe_unused]] float addend) {
              if constexpr (K::outputs == 1) {
                // An assigned value may be an index, whose bits must stay as they are.
                spans.back().assign(at, spans.back().accumulates ? addend + results[0].raw : results[0].raw);
              } else {
                for (std::size_t i = 0; i < K::outputs; ++i) spans[K::inputs + i].put(at, results[i].raw);
              }
            });
      });
    }
  }
};

/// Target g gets the sum of the sources from starts[g] to starts[g + 1]. A task is an element of a target.
struct SumGroups {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.fold(
        block,
        [&](std::size_t group, unsigned thread_rank) {
          const std::size_t at = pop_digit(group, length), end = to_pointer(starts)[group + 1];
          float sum = -0.0F;
          DYNET_UNROLL(8)
          for (std::size_t i = to_pointer(starts)[group] + thread_rank; i < end; i += groups.size())
            sum += sources[i][at];
          return sum;
        },
        Plus(),
        [&](std::size_t group, float sum) {
          const std::size_t at = pop_digit(group, length);
          targets[group].put(at, sum);
        });
  }

  ThreadGroupLayout groups;
  std::size_t length;
  const std::uint32_t* starts;
  DeviceOperandList sources, targets;
};

/// Copies inputs that were uploaded with the commands to their destination.
struct Unpack {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.each(block, [&](std::size_t at, unsigned /*thread*/) { store(to_pointer(to) + at, to_pointer(from)[at]); });
  }

  ThreadGroupLayout groups;
  const float* from;
  float* to;
};

struct Draw {
  DYNET_KERNEL void operator()(std::size_t block) const {
    groups.each(block, [&](std::size_t entry, unsigned /*thread*/) {
      const std::size_t at = pop_digit(entry, length);
      const std::uint32_t draw = uniform_draw(to_pointer(keys)[entry], static_cast<std::uint32_t>(at));
      y[entry].assign(at, static_cast<float>(draw) * 0x1p-24F);
    });
  }

  ThreadGroupLayout groups;
  std::size_t length;
  const std::uint64_t* keys;
  DeviceOperandList y;
};

}  // namespace dynet::detail::gpu
