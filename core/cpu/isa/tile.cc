#include "cpu/isa/tile.h"

#include "cpu/isa/bf16.h"
#include "cpu/isa/typed_matrix.h"

namespace dynet::detail::DYNET_ISA {
namespace {

/// Narrow tiles are taller, so that they too have the eight or more independent sums that keep the multipliers busy.
constexpr std::size_t tile_vectors(std::size_t columns) {
  if (columns == 1) return 8;
  if (columns <= 3 && (columns == 2 || kTileColumns == 6)) return 4;
  return kPanelVectors;
}

DYNET_INLINE void fetch_some(Lookahead& ahead) {
  if (ahead.runs == 0) return;
  std::size_t at = ahead.done;
  const std::size_t end = min_size(at + ahead.rate * kLineFloats, ahead.length);
  for (; at < end; at += kLineFloats) __builtin_prefetch(ahead.run + at, 0, 2);
  ahead.done = at;
  if (at < ahead.length) return;
  ahead.done = 0;
  ahead.run += ahead.stride;
  --ahead.runs;
}

/// `last` accesses the last vector of rows.
template <std::size_t Vectors, std::size_t Width, bool Paired, bool Fetches = false, class Last>
DYNET_INLINE void tile(const Panels& panels, const Columns& columns, std::size_t row, Last last,
                       Lookahead* ahead = nullptr) {
  const auto load = [&](auto v, const float* from) {
    return v + 1 < Vectors ? FullAccess::load(from) : last.load(from);
  };
  const auto add_product = [](Vec a, Vec b, Vec sum) {
    return Paired ? multiply_add_pairs(a, b, sum) : multiply_add(a, b, sum);
  };

  Vec sums[Width][Vectors];
  const float* right[Width];
  unroll<Width>([&](auto j) {
    right[j] = columns.right[j];
    unroll<Vectors>([&](auto v) {
      sums[j][v] = 0;
      // A wide tile runs long enough to hide the fetch of results that are far out in memory.
      if constexpr (Width > 4 && v * kLanes % kLineFloats == 0)
        __builtin_prefetch(columns.result[j] + row + v * kLanes, 1);
    });
  });

  if (const float* initial_sums = columns.initial_sums) {
    unroll<Width>([&](auto j) {
      unroll<Vectors>(
          [&](auto v) { sums[j][v] = load(v, initial_sums + j * columns.initial_step + row + v * kLanes); });
    });
  }

  const float* left = panels.data + row / kPanelRows * panels.panel_step;
  const std::size_t column_step = panels.column_step, panel_step = panels.panel_step;
  const std::size_t right_step = columns.right_step, right_end = panels.depth * right_step;
  const auto step = [&](std::size_t at) __attribute__((always_inline)) {
    const auto left_rows = [&](auto v) {
      return load(v, left + v / kPanelVectors * panel_step + v % kPanelVectors * kLanes);
    };
    // Whichever operand has fewer vectors stays in registers while the other passes through one.
    if constexpr (Vectors <= Width) {
      Vec held[Vectors];
      unroll<Vectors>([&](auto v) { held[v] = in_register(left_rows(v)); });
      unroll<Width>([&](auto j) {
        const Vec factor = right[j][at];
        unroll<Vectors>([&](auto v) { sums[j][v] = add_product(held[v], factor, sums[j][v]); });
      });
    } else {
      Vec held[Width];
      unroll<Width>([&](auto j) { held[j] = right[j][at]; });
      unroll<Vectors>([&](auto v) {
        const Vec factor = Width > 1 ? in_register(left_rows(v)) : left_rows(v);
        unroll<Width>([&](auto j) { sums[j][v] = add_product(factor, held[j], sums[j][v]); });
      });
    }
    left += column_step;
  };
  for (std::size_t at = 0; at != right_end;) {
    const std::size_t end = Fetches ? min_size(at + kFetchInterval * right_step, right_end) : right_end;
    if constexpr (Fetches) fetch_some(*ahead);
#pragma GCC unroll 2
    for (; at != end; at += right_step) step(at);
  }

  unroll<Width>([&](auto j) {
    if (const float* base = columns.base[j]) {
      unroll<Vectors>([&](auto v) { sums[j][v] = sums[j][v] + load(v, base + row + v * kLanes); });
    }
    float* result = columns.result[j] + row;
    unroll<Vectors - 1>([&](auto v) { FullAccess::store(result + v * kLanes, sums[j][v]); });
    last.store(result + (Vectors - 1) * kLanes, sums[j][Vectors - 1]);
  });
}

template <std::size_t Vectors, std::size_t Width, bool Paired>
[[gnu::flatten, gnu::noinline]] void last_tile(const Panels& panels, const Columns& columns, std::size_t row) {
  tile<Vectors, Width, Paired>(panels, columns, row, MaskedAccess(panels.rows - row - (Vectors - 1) * kLanes));
}

template <std::size_t Width, bool Paired>
[[gnu::flatten, gnu::noinline]] void strip(const Panels& panels, const Columns& columns, Lookahead* ahead) {
  constexpr std::size_t kVectors = Paired ? kPanelVectors : tile_vectors(Width), kRows = kVectors * kLanes;
  std::size_t row = 0;
  if constexpr (Width > 3) {
    for (; ahead != nullptr && ahead->runs > 0 && row + kRows <= panels.rows; row += kRows)
      tile<kVectors, Width, Paired, true>(panels, columns, row, FullAccess(), ahead);
  }
  for (; row + kRows <= panels.rows; row += kRows) tile<kVectors, Width, Paired>(panels, columns, row, FullAccess());
  const std::size_t vectors_left = ceil_div(panels.rows - row, kLanes);
  unroll<kVectors>([&](auto v) {
    if (vectors_left == v + 1) last_tile<v + 1, Width, Paired>(panels, columns, row);
  });
}

/// `load(column, access, address)` gives a vector of the column that starts at `column_at(column)`.
template <class ColumnAt, class Load>
DYNET_INLINE Panels pack_from(const ColumnAt& column_at, const Load& load, std::size_t rows, std::size_t depth,
                              float* to) {
  const Panels panels{to, kPanelRows, kPanelRows * depth, rows, depth};
  for (std::size_t column = 0; column < depth; ++column) {
    const auto *from = column_at(column), *later = column_at(min_size(column + kColumnsAhead, depth - 1));
    float* panel = to + column * kPanelRows;
    std::size_t row = 0;
    for (; row + kPanelRows <= rows; row += kPanelRows, panel += panels.panel_step) {
      unroll<kPanelVectors>([&](auto v) {
        if constexpr (v * kLanes % kLineFloats == 0) __builtin_prefetch(later + row + v * kLanes);
        FullAccess::store(panel + v * kLanes, load(column, FullAccess(), from + row + v * kLanes));
      });
    }
    for_each_vector(rows - row, [&](std::size_t at, auto access) {
      FullAccess::store(panel + at, load(column, access, from + row + at));
    });
  }
  return panels;
}

constexpr auto kLoadFloats = [](std::size_t /*column*/, auto access, const float* from) { return access.load(from); };

/// It reads nothing from `end` on.
template <class Element>
DYNET_INLINE Panels pack_transposed_from(const Element* block, const std::byte* end, std::size_t stride,
                                         std::size_t rows, std::size_t depth, float* to) {
  const Panels panels{to, kPanelRows, kPanelRows * depth, rows, depth};
  for (std::size_t row = 0; row < rows; row += kLanes) {
    float* panel = to + row / kPanelRows * panels.panel_step + row % kPanelRows;
    // Lanes past the last row repeat it; the tile never stores them.
    const Element* from[kLanes];
    unroll<kLanes>([&](auto i) { from[i] = block + min_size(row + i, rows - 1) * stride; });
    for_each_vector(depth, [&](std::size_t column, auto access) {
      packet::PacketBlock<Packet, kLanes> square;
      unroll<kLanes>([&](auto i) { square.packet[i] = load_widened(access, from[i] + column, end).raw; });
      packet::ptranspose(square);
      unroll<kLanes>([&](auto i) {
        if (std::is_same_v<decltype(access), FullAccess> || column + i < depth) {
          FullAccess::store(panel + (column + i) * kPanelRows, square.packet[i]);
        }
      });
    });
  }
  return panels;
}

}  // namespace

void multiply(const Panels& panels, const Columns& columns, Lookahead* ahead) {
  unroll<kTileColumns>([&](auto j) {
    if (columns.count != j + 1) return;
    if constexpr (kHasPairs) {
      if (panels.paired) return strip<j + 1, true>(panels, columns, ahead);
    }
    strip<j + 1, false>(panels, columns, ahead);
  });
}

[[gnu::flatten]] Panels pair_panels(Panels panels, float* memory) {
  const std::size_t depth = panels.depth;
  for (std::size_t panel = 0; panel * kPanelRows < panels.rows; ++panel)
    panels.depth = pair_steps(memory + panel * panels.panel_step, kPanelRows, depth);
  panels.paired = true;
  return panels;
}

[[gnu::flatten]] Panels pack_columns(Addresses columns, std::size_t row, std::size_t rows, std::size_t depth,
                                     float* to) {
  return pack_from([&](std::size_t column) { return columns[column].get() + row; }, kLoadFloats, rows, depth, to);
}

[[gnu::flatten]] Panels pack(const float* block, std::size_t stride, std::size_t rows, std::size_t depth, float* to) {
  return pack_from([&](std::size_t column) { return block + column * stride; }, kLoadFloats, rows, depth, to);
}

[[gnu::flatten]] Panels pack_transposed(const float* block, std::size_t stride, std::size_t rows, std::size_t depth,
                                        float* to) {
  return pack_transposed_from(block, nullptr, stride, rows, depth, to);
}

[[gnu::flatten]] Panels pack(const TypedMatrix& w, BlockRange block, float* to) {
  return dispatch_type(w.type, w.get_address(block.row, block.column), [&]<class Element>(const Element* start) {
    const auto load = [end = w.get_end(), scales = w.scales, block](std::size_t column, auto access,
                                                                    const Element* from) {
      const Vec values = load_widened(access, from, end);
      return sizeof(Element) == 1 ? values * scales[block.column + column] : values;
    };
    return pack_from([start, stride = w.rows](std::size_t column) { return start + column * stride; }, load, block.rows,
                     block.depth, to);
  });
}

[[gnu::flatten]] Panels pack_transposed(const TypedMatrix& w, BlockRange block, float* to) {
  return dispatch_float_type(w.type, w.get_address(block.column, block.row), [&](const auto* start) {
    return pack_transposed_from(start, w.get_end(), w.rows, block.rows, block.depth, to);
  });
}

}  // namespace dynet::detail::DYNET_ISA
