// The inner loops of convolution and pooling.
#include "cpu/isa/kernels.h"
#include "cpu/isa/tile.h"
#include "cpu/window_kernels.h"

namespace dynet::detail::DYNET_ISA {
namespace {

// ---- Products ----

/// A panel of the left operand this deep stays in the first-level cache while all columns pass by.
constexpr std::size_t kPanelDepth = 128;

/// The rows and the depth of one panel.
struct Panel {
  std::size_t row, rows, first, depth;
};

/// Like the tile of matrix products, but it steps through the right operand by a table.
template <std::size_t Vectors, std::size_t Width, bool Lanewise>
[[gnu::flatten, gnu::noinline]] void tiles(const WindowProduct& product, const Panel& panel, std::size_t column,
                                           std::size_t count) {
  const std::size_t *const offsets = product.depth_offsets + panel.first, *const end = offsets + panel.depth;
  const std::size_t left_step = product.left_step;
  const bool accumulates = product.accumulates || panel.first > 0;
  const MaskedAccess last(panel.rows - (Vectors - 1) * kLanes);
  for (; count > 0; --count, column += Width) {
    Vec sums[Width][Vectors];
    const float* right[Width];
    unroll<Width>([&](auto j) {
      right[j] = product.right.base + product.right.offsets[column + j] + (Lanewise ? panel.row : 0);
      unroll<Vectors>([&](auto v) { sums[j][v] = 0; });
    });
    const float* left = product.left + panel.first * left_step + panel.row;
#pragma GCC unroll 2
    for (const std::size_t* offset = offsets; offset != end; ++offset, left += left_step) {
      const std::size_t at = *offset;
      Vec held[Vectors];
      unroll<Vectors>([&](auto v) { held[v] = in_register(FullAccess::load(left + v * kLanes)); });
      unroll<Width>([&](auto j) {
        unroll<Vectors>([&](auto v) {
          sums[j][v] = multiply_add(
              held[v], Lanewise ? FullAccess::load(right[j] + at + v * kLanes) : Vec(right[j][at]), sums[j][v]);
        });
      });
    }
    float* const base = product.result.base + panel.row;
    const std::size_t* const places = product.result.offsets + column;
    unroll<Width>([&](auto j) {
      float* const result = base + places[j];
      if (accumulates) {
        if (panel.rows < Vectors * kLanes) sums[j][Vectors - 1] = last.keep(sums[j][Vectors - 1], 0);
        unroll<Vectors>([&](auto v) { sums[j][v] = sums[j][v] + FullAccess::load(result + v * kLanes); });
      }
      unroll<Vectors>([&](auto v) { FullAccess::store(result + v * kLanes, sums[j][v]); });
    });
  }
}

template <bool Lanewise>
DYNET_INLINE void multiply_panels(const WindowProduct& product) {
  // Even widths: a thin last tile would run far below the peak.
  const std::size_t count = ceil_div(product.columns, kTileColumns), narrow = product.columns / count;
  const std::size_t wider = product.columns % count;
  for_each_piece(product.depth, kPanelDepth, [&](std::size_t first, std::size_t depth) {
    for_each_block(product.rows, kPanelRows, [&](std::size_t row, std::size_t rows) {
      const Panel panel{row, rows, first, depth};
      unroll<kPanelVectors>([&](auto v) {
        if (ceil_div(rows, kLanes) != v + 1) return;
        unroll<kTileColumns>([&](auto j) {
          if (j == narrow && wider > 0) tiles<v + 1, j + 1, Lanewise>(product, panel, 0, wider);
          if (j + 1 == narrow) tiles<v + 1, j + 1, Lanewise>(product, panel, wider * (narrow + 1), count - wider);
        });
      });
    });
  });
}

// ---- Winograd's transforms ----

// The polynomials are evaluated at 0, at plus and minus a and b, and at infinity. Points near 1 and its inverse keep
// the coefficients, and so the rounding errors, small; these two make those of the input and the output exact.
constexpr float kA = 0.75F, kB = 1.5F, kAA = kA * kA, kBB = kB * kB;
constexpr float kAtZero = 1 / (kAA * kBB), kAtA = 1 / (2 * kAA * (kAA - kBB)), kAtB = 1 / (2 * kBB * (kBB - kAA));

constexpr float kInputMap[6][6] = {{kAA * kBB, 0, -kAA - kBB, 0, 1, 0}, {0, -kBB * kA, -kBB, kA, 1, 0},
                                   {0, kBB * kA, -kBB, -kA, 1, 0},      {0, -kAA * kB, -kAA, kB, 1, 0},
                                   {0, kAA * kB, -kAA, -kB, 1, 0},      {0, kAA * kBB, 0, -kAA - kBB, 0, 1}};
constexpr float kPoints[5] = {0, kA, -kA, kB, -kB}, kScales[5] = {kAtZero, kAtA, kAtA, kAtB, kAtB};

/// What the coefficient of degree `degree`, of `terms` in all, counts for at one of the points.
constexpr float evaluation(std::size_t point, std::size_t degree, std::size_t terms) {
  if (point == 5) return degree + 1 == terms ? 1 : 0;
  return degree == 0 ? 1 : kPoints[point] * evaluation(point, degree - 1, terms);
}

struct InputMap {
  static constexpr std::size_t kRows = 6, kColumns = 6;
  static constexpr float at(std::size_t i, std::size_t j) { return kInputMap[i][j]; }
};

template <std::size_t Window>
struct FilterMap {
  static constexpr std::size_t kRows = 6, kColumns = Window;
  static constexpr float at(std::size_t i, std::size_t j) {
    return (i < 5 ? kScales[i] : 1) * evaluation(i, j, Window);
  }
};

template <std::size_t Window>
struct OutputMap {
  static constexpr std::size_t kRows = 7 - Window, kColumns = 6;
  static constexpr float at(std::size_t i, std::size_t j) { return evaluation(j, i, kRows); }
};

/// One of these matrices or its transpose, applied without its zeros.
template <class Map, bool Adjoint>
struct LinearMap {
  static constexpr std::size_t kIn = Adjoint ? Map::kRows : Map::kColumns, kOut = Adjoint ? Map::kColumns : Map::kRows;

  /// Calls `write(i, value)` with each element of the image of the vector that `read(j)` gives.
  template <class Read, class Write>
  DYNET_INLINE static void apply(const Read& read, const Write& write) {
    Vec in[kIn];
    unroll<kIn>([&](auto j) { in[j] = read(j); });
    unroll<kOut>([&](auto i) {
      // Adding to minus zero changes nothing, so the compiler drops that addition.
      Vec total = -0.0F;
      unroll<kIn>([&](auto step) {
        constexpr std::size_t kI = decltype(i)::value, kJ = kIn - 1 - decltype(step)::value;
        constexpr float kFactor = Adjoint ? Map::at(kJ, kI) : Map::at(kI, kJ);
        if constexpr (kFactor != 0) total = total + in[kJ] * kFactor;
      });
      write(i, total);
    });
  }
};

template <class Map, bool Accumulates = false>
[[gnu::flatten, gnu::noinline]] void transform_squares(Squares from, Squares to, std::size_t count,
                                                       std::size_t channels) {
  for (std::size_t square = 0; square < count; ++square) {
    for (std::size_t channel = 0; channel < channels; channel += kLanes) {
      const float* source = from.corners.base + from.corners.offsets[square] + channel;
      float* target = to.corners.base + to.corners.offsets[square] + channel;
      Vec half[Map::kIn][Map::kOut];
      for (std::size_t column = 0; column < Map::kIn; ++column, source += from.across) {
        Map::apply([&](std::size_t j) { return FullAccess::load(source + j * from.down); },
                   [&](std::size_t i, Vec value) { half[column][i] = value; });
      }
      for (std::size_t row = 0; row < Map::kOut; ++row, target += to.down) {
        Map::apply([&](std::size_t j) { return half[j][row]; },
                   [&](std::size_t i, Vec value) {
                     float* const cell = target + i * to.across;
                     FullAccess::store(cell, Accumulates ? value + FullAccess::load(cell) : value);
                   });
      }
    }
  }
}

/// In the order of `Transform`.
template <std::size_t Window>
constexpr void (*kTransforms[6])(Squares, Squares, std::size_t, std::size_t) = {
    transform_squares<LinearMap<InputMap, false>>,          transform_squares<LinearMap<FilterMap<Window>, false>>,
    transform_squares<LinearMap<OutputMap<Window>, false>>, transform_squares<LinearMap<InputMap, true>, true>,
    transform_squares<LinearMap<FilterMap<Window>, true>>,  transform_squares<LinearMap<OutputMap<Window>, true>>};

// ---- Pooling ----

/// Calls `body(outer slice, result, lane, access)` for each vector of results.
template <class Body>
DYNET_INLINE void for_each_window(const AxisWindows& windows, const Body& body) {
  for (std::size_t outer_slice = 0; outer_slice < windows.input.outer; ++outer_slice) {
    for (std::size_t j = 0; j < windows.results; ++j)
      for_each_vector(windows.input.inner, [&](std::size_t lane, auto access) { body(outer_slice, j, lane, access); });
  }
}

template <bool Listed>
DYNET_INLINE void find_maxima(AxisWindows windows, const float* x, Origins origins, float* y, float* argmax_indices) {
  const std::size_t inner = windows.input.inner, extent = windows.input.extent;
  const Bits lane_steps = reinterpret_cast<Bits>(lane_numbers()) * static_cast<std::uint32_t>(origins.steps.inner);
  for_each_window(windows, [&](std::size_t outer_slice, std::size_t j, std::size_t lane, auto access) {
    const std::size_t start = outer_slice * extent * inner + lane, end = windows.end[j];
    const std::size_t first = origins.first + outer_slice * origins.steps.outer + lane * origins.steps.inner;
    const auto origin = [&](std::size_t cell) -> Vec {
      if constexpr (Listed) return access.load(origins.list + start + cell * inner);
      return reinterpret_cast<Packet>(lane_steps + static_cast<std::uint32_t>(first + cell * origins.steps.extent));
    };
    std::size_t cell = windows.begin[j];
    Vec best = access.load(x + start + cell * inner), winner = origin(cell);
    while (++cell < end) {
      const Vec candidate = access.load(x + start + cell * inner);
      const Mask wins = ~(candidate <= best) & (best <= best);
      best = select(wins, candidate, best);
      winner = select(wins, origin(cell), winner);
    }
    const std::size_t at = (outer_slice * windows.results + j) * inner + lane;
    access.store(y + at, best);
    access.store(argmax_indices + at, winner);
  });
}

class Windows final : public WindowKernels {
 public:
  std::size_t lanes() const override { return kLanes; }

  [[gnu::flatten]] void multiply(const WindowProduct& product) const override { multiply_panels<false>(product); }
  [[gnu::flatten]] void multiply_lanes(const WindowProduct& product) const override { multiply_panels<true>(product); }

  [[gnu::flatten]] void spread_lanes(const WindowProduct& given) const override {
    // Neighbouring columns add to the same cells, so the columns come first, and no sum waits for the one before.
    constexpr std::size_t kColumns = 8;
    const WindowProduct product = given;
    const auto spread = [&](std::size_t first, auto count) {
      for (std::size_t row = 0; row < product.rows; row += kLanes) {
        Vec factors[kColumns];
        float* corners[kColumns];
        unroll<decltype(count)::value>([&](auto j) {
          factors[j] = FullAccess::load(product.result.base + product.result.offsets[first + j] + row);
          corners[j] = product.right.base + product.right.offsets[first + j] + row;
        });
        for (std::size_t d = 0; d < product.depth; ++d) {
          const Vec weight = FullAccess::load(product.left + d * product.left_step + row);
          const std::size_t at = product.depth_offsets[d];
          unroll<decltype(count)::value>([&](auto j) {
            FullAccess::store(corners[j] + at, multiply_add(weight, factors[j], FullAccess::load(corners[j] + at)));
          });
        }
      }
    };
    std::size_t first = 0;
    for (; first + kColumns <= product.columns; first += kColumns)
      spread(first, std::integral_constant<std::size_t, kColumns>());
    for (; first < product.columns; ++first) spread(first, std::integral_constant<std::size_t, 1>());
  }

  void transform(Transform kind, std::size_t window, Squares from, Squares to, std::size_t count,
                 std::size_t channels) const override {
    (window == 3 ? kTransforms<3> : kTransforms<5>)[static_cast<std::size_t>(kind)](from, to, count, channels);
  }

  [[gnu::flatten]] void window_maxima(const AxisWindows& windows, const float* x, const Origins& origins, float* y,
                                      float* argmax_indices) const override {
    if (origins.list != nullptr) return find_maxima<true>(windows, x, origins, y, argmax_indices);
    find_maxima<false>(windows, x, origins, y, argmax_indices);
  }

  [[gnu::flatten]] void window_sums(const AxisWindows& given, const float* x, const float* cell_weights,
                                    const float* result_weights, Address y) const override {
    const AxisWindows windows = given;
    const std::size_t inner = windows.input.inner, extent = windows.input.extent;
    for_each_window(windows, [&](std::size_t outer_slice, std::size_t j, std::size_t lane, auto access) {
      const auto sum_range = [&](std::size_t begin, std::size_t end) {
        Vec sum = 0;
        for (std::size_t cell = begin; cell < end; ++cell) {
          const Vec term = access.load(x + (outer_slice * extent + cell) * inner + lane);
          sum = sum + (cell_weights != nullptr ? term * cell_weights[cell] : term);
        }
        return sum;
      };
      // A long window is summed in blocks, so that the error grows slowly with its length.
      constexpr std::size_t kBlockLength = 1024;
      std::size_t begin = windows.begin[j];
      Vec total = 0;
      for (; windows.end[j] - begin > kBlockLength; begin += kBlockLength) [[unlikely]]
        total = total + sum_range(begin, begin + kBlockLength);
      total = total + sum_range(begin, windows.end[j]);
      write(access, y + ((outer_slice * windows.results + j) * inner + lane),
            cell_weights != nullptr ? total : total * result_weights[j]);
    });
  }
};

}  // namespace

const WindowKernels& Kernels::window_kernels() const {
  static constinit const Windows instance;
  return instance;
}

}  // namespace dynet::detail::DYNET_ISA
