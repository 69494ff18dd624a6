// Running sums along an axis.
#include "cpu/isa/kernels.h"
#include "cpu/isa/slabs.h"

namespace dynet::detail::DYNET_ISA {
namespace {

/// Each lane gets the one `By` before it, or after it if that is negative, or else 0.
template <int By, int... Lane>
DYNET_INLINE Vec shifted(Vec x, std::integer_sequence<int, Lane...> /*lanes*/) {
  constexpr int kZero = sizeof...(Lane);
  return __builtin_shufflevector(x.raw, Packet{}, (Lane - By >= 0 && Lane - By < kZero ? Lane - By : kZero)...);
}

template <int By>
DYNET_INLINE Vec sums_within(Vec x) {
  if constexpr (By * By < static_cast<int>(kLanes * kLanes)) {
    return sums_within<2 * By>(x + shifted<By>(x, std::make_integer_sequence<int, kLanes>()));
  } else {
    return x;
  }
}

/// A running total whose error does not grow with the number of terms. Terms are added to `low`.
struct RunningTotal {
  /// Moves to `high` as much of `low` as it can represent.
  DYNET_INLINE void renormalise() {
    const Vec sum = high + low;
    low = select(sum - sum == 0, low - (sum - high), 0);
    high = sum;
  }

  Vec high, low;
};

constexpr std::size_t kStepsPerRenormalisation = 256;

/// Only one addition per vector waits for the one before.
template <bool FromEnd>
DYNET_INLINE void sum_along(const float* x, Address y, std::size_t length) {
  RunningTotal total{0, 0};
  const auto take = [&](std::size_t at, auto access) {
    const Vec sums = sums_within<(FromEnd ? -1 : 1)>(access.load(x + at));
    write(access, y + at, (sums + total.low) + total.high);
    total.low = total.low + sums.raw[FromEnd ? 0 : kLanes - 1];
  };
  const std::size_t tail = length - length % kLanes;
  if (FromEnd && tail < length) take(tail, MaskedAccess(length - tail));
  for_each_block(tail, kStepsPerRenormalisation * kLanes, [&](std::size_t start, std::size_t size) {
    for (std::size_t at = start; at < start + size; at += kLanes) take(FromEnd ? tail - kLanes - at : at, FullAccess());
    total.renormalise();
  });
  if (!FromEnd && tail < length) take(tail, MaskedAccess(length - tail));
}

}  // namespace

void Kernels::running_sum(AxisSplit shape, bool from_end, Addresses x, Addresses y, std::size_t count) {
  const std::size_t work = work_if_apart(y, count, 2 * count * shape.outer * shape.extent * shape.inner);
  for_each_line_block(shape, count, kLinesTogether, work,
                      [=](std::size_t entry, std::size_t outer_slice, std::size_t lane, std::size_t width) {
                        const std::size_t first = outer_slice * shape.extent * shape.inner + lane;
                        const float* const from = x[entry].get() + first;
                        const Address to = y[entry] + first;
                        if (shape.inner == 1)
                          return from_end ? sum_along<true>(from, to, shape.extent)
                                          : sum_along<false>(from, to, shape.extent);
                        RunningTotal totals[kLinesTogether / kLanes];
                        for (std::size_t i = 0; i * kLanes < width; ++i) totals[i] = {0, 0};
                        for (std::size_t step = 0; step < shape.extent; ++step) {
                          const std::size_t row = (from_end ? shape.extent - 1 - step : step) * shape.inner;
                          for_each_vector(width, [&](std::size_t at, auto access) {
                            RunningTotal& total = totals[at / kLanes];
                            total.low = total.low + access.load(from + row + at);
                            write(access, to + (row + at), total.low + total.high);
                          });
                          if ((step + 1) % kStepsPerRenormalisation != 0) continue;
                          for (std::size_t i = 0; i * kLanes < width; ++i) totals[i].renormalise();
                        }
                      });
}

}  // namespace dynet::detail::DYNET_ISA
