// Few columns are multiplied as dot products with the rows in place, and many on a register tile over packed panels.
#include "cpu/isa/int8_matmul.h"

#include "cpu/isa/column_filter.h"
#include "cpu/isa/int8_schemes.h"
#include "cpu/isa/row_groups.h"
#include "cpu/packed_matrix_cache.h"
#include "cpu/precision.h"

namespace dynet::detail::DYNET_ISA {
namespace {

/// Longer rows are cut into slices, because the multipliers that keep a sum within 32 bits shrink with its length.
constexpr std::size_t kMaxSliceDepth = 4096;
/// Quantized columns and packed rows are padded to whole chunks and whole vectors.
constexpr std::size_t kWordAlignment = kLanes > kChunkWords ? kLanes : kChunkWords;
/// A packed block stays in the second-level cache.
constexpr std::size_t kBlockWords = kBlockFloats;
/// Matrices up to this size may have a shared packed copy.
constexpr std::size_t kMaxCachedElements = 256 << 10;
/// Up to this many columns, packing costs more than it saves.
constexpr std::size_t kMaxInPlaceColumns = 5;

DYNET_INLINE constexpr std::size_t count_padded_words(std::size_t depth) {
  return round_up(ceil_div(depth, 4), kWordAlignment);
}

struct ColumnScale {
  float scale;
  /// The sum that weights of zero give, because of `kWeightOffsetWord`.
  std::uint32_t zero_sum;
};

/// The layout of `thread_scratch`.
struct Int8Scratch {
  static constexpr std::size_t kMaxColumns = 2048;
  /// It is no multiple of 4 KiB, so that a word and its multiplier fall into different cache sets.
  static constexpr std::size_t kColumnWords = (64 << 10) + 272;

  std::uint32_t packed_block[2 * kBlockWords];
  /// The words of the columns, then their multipliers at a distance of `kColumnWords`.
  std::uint32_t columns[2 * kColumnWords];
  ColumnScale scales[kMaxColumns];
};
static_assert(sizeof(Int8Scratch) <= (kScratchFloats - ColumnFilter::kFloats) * sizeof(float));
constexpr std::size_t kMultiplierOffset = Int8Scratch::kColumnWords;

/// One slice of the depth, for the columns that fit the scratch memory.
struct Slice {
  DYNET_INLINE const std::byte* get_row(std::size_t row) const { return w.data + row * w.cols + start; }
  DYNET_INLINE const std::byte* get_end() const { return w.data + w.rows * w.cols; }

  RowMajorMatrix w;
  std::size_t start, depth;
  /// The distance between two quantized columns.
  std::size_t column_words;
  Int8Scratch& scratch;
  /// Only those columns.
  MatmulOperands operands;
};

using IntegerQuad = std::uint32_t __attribute__((vector_size(16)));

/// Adds the 128-bit parts of a vector.
DYNET_INLINE IntegerQuad fold_to_quad(Bits x) {
#if defined(__AVX512F__)
  const auto half = __builtin_shufflevector(x, x, 0, 1, 2, 3, 4, 5, 6, 7) +
                    __builtin_shufflevector(x, x, 8, 9, 10, 11, 12, 13, 14, 15);
#else
  const Bits half = x;
#endif
#if defined(__AVX2__)
  return __builtin_shufflevector(half, half, 0, 1, 2, 3) + __builtin_shufflevector(half, half, 4, 5, 6, 7);
#else
  return half;
#endif
}

/// Within each 128-bit part, interleaves units of `Unit` lanes of `a` and `b`, and adds the upper half to the lower.
template <std::size_t Unit>
DYNET_INLINE Bits interleave_and_add(Bits a, Bits b) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) __attribute__((always_inline)) {
    constexpr auto index = [](std::size_t i) {
      return i / Unit % 2 * kLanes + i / 4 * 4 + (Unit == 1 ? i % 4 / 2 : i % 2);
    };
    return __builtin_shufflevector(a, b, index(I)...) + __builtin_shufflevector(a, b, (index(I) + 2)...);
  }(std::make_index_sequence<kLanes>());
}

DYNET_INLINE IntegerQuad sum_integer_lanes(const Bits (&x)[4]) {
  return fold_to_quad(interleave_and_add<2>(interleave_and_add<1>(x[0], x[1]), interleave_and_add<1>(x[2], x[3])));
}

// ---- Quantizing the columns ----

/// The largest multiplier with which no sum over `depth` elements overflows.
template <class Scheme>
DYNET_INLINE float get_max_multiplier(std::size_t depth) {
  constexpr std::size_t kMaxMultiplier = 4096;
  const std::size_t group_count = round_up(depth, kChunkLength) / Scheme::kGroupLength;
  return static_cast<float>(min_size(kMaxMultiplier, INT32_MAX / (Scheme::kMaxGroupSum * group_count)));
}

/// The three passes over one column. Each waits for a reduction in the previous one, so the passes of several
/// columns are interleaved.
template <class Scheme>
class ColumnQuantizer {
 public:
  DYNET_INLINE void measure(const float* x, std::size_t depth, std::uint32_t* words) {
    x_ = x;
    words_ = words;
    word_count_ = count_padded_words(depth);
    tail_start_ = depth / kChunkLength * kChunkLength;
    for (std::size_t index = tail_start_; index < 4 * word_count_; index += kLanes) {
      FullAccess::store(tail_ + (index - tail_start_),
                        index < depth ? MaskedAccess(min_size(kLanes, depth - index)).load(x + index) : Vec(0));
    }
    typename Scheme::Maximum maximum{};
    for_each_chunk([&](const float* chunk, std::uint32_t* at) {
      Scheme::measure(chunk, reinterpret_cast<float*>(at + kMultiplierOffset), maximum);
    });
    magnitude_ = __builtin_bit_cast(float, Scheme::reduce_maximum(maximum));
  }

  /// Returns the column's scale.
  DYNET_INLINE float encode(float max_multiplier) const {
    // A NaN or an infinity makes all results NaN, whatever the words hold.
    if (!(magnitude_ <= __FLT_MAX__)) return __builtin_nanf("");
    // The lower bound keeps the factors finite, and the margin keeps the largest multiplier at `max_multiplier`.
    constexpr float kMinMagnitude = 0x1p-100F, kMargin = 0.01F;
    const float magnitude = magnitude_ > kMinMagnitude ? magnitude_ : kMinMagnitude;
    const float limit = max_multiplier * Scheme::kGroupLimit;
    const float to_multiplier = (max_multiplier - kMargin) / magnitude, to_integer = limit / magnitude;
    for_each_chunk([&](const float* chunk, std::uint32_t* at) {
      Scheme::encode(chunk, to_multiplier, to_integer, at, at + kMultiplierOffset);
    });
    return magnitude / limit;
  }

  DYNET_INLINE std::uint32_t compute_zero_sum() const {
    Bits sums{};
    for (std::size_t word = 0; kWeightOffsetWord != 0 && word < word_count_; word += kLanes) {
      const Bits partial = Scheme::multiply(broadcast_word(kWeightOffsetWord), load_unaligned<Bits>(words_ + word));
      sums += Scheme::apply_multipliers(partial, load_unaligned<Bits>(words_ + word + kMultiplierOffset));
    }
    const IntegerQuad quad = fold_to_quad(sums);
    return quad[0] + quad[1] + quad[2] + quad[3];
  }

 private:
  template <class Body>
  DYNET_INLINE void for_each_chunk(const Body& body) const {
    const float* const x = x_;
    std::uint32_t* const words = words_;
    const std::size_t tail_start = tail_start_, end = 4 * word_count_;
    for (std::size_t at = 0; at < end; at += kChunkLength)
      body(at < tail_start ? x + at : tail_ + (at - tail_start), words + at / 4);
  }

  /// The last elements, padded with zeros.
  float tail_[4 * kWordAlignment];
  const float* x_;
  std::uint32_t* words_;
  std::size_t word_count_, tail_start_;
  float magnitude_;
};

template <class Scheme>
[[gnu::flatten, gnu::noinline]] void quantize_columns(const Slice& slice) {
  constexpr std::size_t kInterleavedColumns = 4;
  const float max_multiplier = get_max_multiplier<Scheme>(slice.depth);
  ColumnQuantizer<Scheme> quantizers[kInterleavedColumns];
  for (std::size_t first = 0; first < slice.operands.count; first += kInterleavedColumns) {
    const std::size_t count = min_size(kInterleavedColumns, slice.operands.count - first);
    ColumnScale* const scales = slice.scratch.scales + first;
    for (std::size_t j = 0; j < count; ++j) {
      quantizers[j].measure(slice.operands.x[first + j].get() + slice.start, slice.depth,
                            slice.scratch.columns + (first + j) * slice.column_words);
    }
    for (std::size_t j = 0; j < count; ++j) scales[j].scale = quantizers[j].encode(max_multiplier);
    for (std::size_t j = 0; j < count; ++j) scales[j].zero_sum = quantizers[j].compute_zero_sum();
  }
}

/// Calls `body(word, load)` for each vector of a row, where `load(row)` gives its weights with the offset. A vector may
/// extend into the next row, whose weights then meet the zeros that pad the columns.
template <class Body>
DYNET_INLINE void for_each_weight_vector(const Slice& slice, const Body& body) {
  const std::size_t depth = slice.depth;
  std::size_t word = 0;
  for (; 4 * (word + kLanes) <= depth; word += kLanes)
    body(word, [&](const std::byte* row) { return load_unaligned<Bits>(row + 4 * word) ^ kWeightOffsetWord; });
  if (4 * word == depth) return;
  body(word,
       [&](const std::byte* row) { return load_bounded<Bits>(row + 4 * word, slice.get_end()) ^ kWeightOffsetWord; });
}

// ---- Few columns ----

constexpr std::size_t kInPlaceWidth = kPanelVectors == 4 ? kMaxInPlaceColumns : 2;

template <class Scheme, std::size_t Width>
[[gnu::flatten, gnu::noinline]] void multiply_rows_in_place(const Slice& slice, const RowGroupRange& groups,
                                                            std::size_t first_column) {
  const std::uint32_t* const columns = slice.scratch.columns + first_column * slice.column_words;
  const std::size_t column_words = slice.column_words;
  const ColumnScale* const scales = slice.scratch.scales + first_column;
  const float* bases[Width];
  float* results[Width];
  unroll<Width>([&](auto j) {
    bases[j] = slice.operands.get_base(first_column + j, slice.start > 0);
    results[j] = slice.operands.y[first_column + j].get();
  });
  groups.for_each([&](const RowGroup& group) {
    const std::byte* rows[kGroupRows];
    unroll<kGroupRows>([&](auto i) { rows[i] = slice.get_row(group.get_row(i)); });
    Bits sums[Width][kGroupRows] = {};
    for_each_weight_vector(slice, [&](std::size_t word, const auto& load) {
      Bits x[Width], multipliers[Width];
      unroll<Width>([&](auto j) {
        x[j] = load_unaligned<Bits>(columns + j * column_words + word);
        multipliers[j] = load_unaligned<Bits>(columns + j * column_words + word + kMultiplierOffset);
      });
      unroll<kGroupRows>([&](auto i) {
        __builtin_prefetch(rows[i] + 4 * word + kRowPrefetchBytes);
        const Bits weights = load(rows[i]);
        unroll<Width>(
            [&](auto j) { sums[j][i] += Scheme::apply_multipliers(Scheme::multiply(weights, x[j]), multipliers[j]); });
      });
    });
    const Quad row_scales = group.gather(slice.w.scales);
    unroll<Width>([&](auto j) {
      using SignedQuad = std::int32_t __attribute__((vector_size(16)));
      const auto totals = reinterpret_cast<SignedQuad>(sum_integer_lanes(sums[j]) - scales[j].zero_sum);
      const Quad base = bases[j] != nullptr ? group.gather(bases[j]) : Quad{};
      group.scatter(results[j], packet::pmadd<Quad>(__builtin_convertvector(totals, Quad) * row_scales,
                                                    packet::pset1<Quad>(scales[j].scale), base));
    });
  });
}

template <class Scheme>
void multiply_in_place(const Slice& slice, std::size_t first_row, std::size_t end_row, std::size_t count) {
  // The columns after the first few find a block of rows in the first-level cache.
  constexpr std::size_t kBlockBytes = 2 << 10;
  const std::size_t max_groups = count <= kInPlaceWidth ? end_row : ceil_div(kBlockBytes, kGroupRows * slice.depth);
  for_each_row_group_range(first_row, end_row, slice.depth, max_groups, [&](const RowGroupRange& groups) {
    for_each_block(count, kInPlaceWidth, [&](std::size_t first, std::size_t width) {
      unroll<kInPlaceWidth>([&](auto j) {
        if (width == j + 1) multiply_rows_in_place<Scheme, j + 1>(slice, groups, first);
      });
    });
  });
}

// ---- Many columns ----

/// A panel is `kPanelHeight` rows. It holds the first word of each row, then the second, and so on.
template <class Scheme>
constexpr std::size_t kPanelHeight = Scheme::kTileVectors * kLanes;

template <std::size_t PanelHeight>
[[gnu::flatten, gnu::noinline]] void pack_rows(const Slice& slice, std::size_t first_row, std::size_t end_row,
                                               std::uint32_t* to) {
  const std::size_t panel_words = count_padded_words(slice.depth) * PanelHeight;
  for (std::size_t row = 0; row < round_up(end_row - first_row, PanelHeight); row += kLanes) {
    std::uint32_t* const target = to + row / PanelHeight * panel_words + row % PanelHeight;
    // Lanes past the last row repeat it; the tile never stores them.
    const std::byte* rows[kLanes];
    unroll<kLanes>([&](auto i) { rows[i] = slice.get_row(min_size(first_row + row + i, end_row - 1)); });
    // The processor does not see one stream in several short rows that are read side by side.
    const std::byte* const next_rows = rows[0] + kLanes * slice.w.cols;
    for_each_weight_vector(slice, [&](std::size_t word, const auto& load) {
      unroll<kLanes * sizeof(Bits) / kLineBytes>(
          [&](auto line) { __builtin_prefetch(next_rows + kLanes * 4 * word + line * kLineBytes); });
      packet::PacketBlock<Packet, kLanes> square;
      unroll<kLanes>([&](auto i) { square.packet[i] = reinterpret_cast<Packet>(load(rows[i])); });
      packet::ptranspose(square);
      unroll<kLanes>(
          [&](auto i) { __builtin_memcpy(target + (word + i) * PanelHeight, &square.packet[i], sizeof(Packet)); });
    });
  }
}

/// The weights of the next block, which tiles prefetch while they multiply: `4 * step` bytes per chunk of a panel.
struct BlockPrefetch {
  const std::byte* next;
  std::size_t step;
};

/// Multiplies packed rows by `Width` columns.
template <class Scheme, std::size_t Width>
[[gnu::flatten, gnu::noinline]] void multiply_panels(const Slice& slice, const std::uint32_t* panel,
                                                     std::size_t first_row, std::size_t end_row,
                                                     std::size_t first_column, BlockPrefetch& prefetch) {
  constexpr std::size_t kVectors = Scheme::kTileVectors, kHeight = kPanelHeight<Scheme>;
  constexpr std::size_t kSteps = Scheme::kStepCount, kStepWords = kChunkWords / kSteps;
  const std::size_t chunk_count = ceil_div(slice.depth, kChunkLength);
  const std::size_t panel_words = count_padded_words(slice.depth) * kHeight;
  const ColumnScale* const scales = slice.scratch.scales + first_column;
  const std::uint32_t* columns[Width];
  const float* bases[Width];
  float* results[Width];
  unroll<Width>([&](auto j) {
    columns[j] = slice.scratch.columns + (first_column + j) * slice.column_words;
    bases[j] = slice.operands.get_base(first_column + j, slice.start > 0);
    results[j] = slice.operands.y[first_column + j].get();
  });

  auto [prefetch_address, prefetch_step] = prefetch;
  for (std::size_t row = first_row; row < end_row; row += kHeight, panel += panel_words) {
    Bits sums[Width][kVectors];
    unroll<Width>([&](auto j) { unroll<kVectors>([&](auto v) { sums[j][v] = broadcast_word(-scales[j].zero_sum); }); });
    for (std::size_t chunk = 0; chunk < chunk_count * kChunkWords; chunk += kChunkWords) {
      if (prefetch_step > 0) {
        unroll<4>([&](auto i) { __builtin_prefetch(prefetch_address + i * prefetch_step, 0, 2); });
        prefetch_address += 4 * prefetch_step;
      }
      unroll<kSteps>([&](auto step) {
        const auto word_at = [&](std::size_t i) { return chunk + step + i * kSteps; };
        Bits weights[kStepWords][kVectors];
        unroll<kStepWords>([&](auto i) {
          unroll<kVectors>([&](auto v) {
            weights[i][v] = pin_to_register(load_unaligned<Bits>(panel + word_at(i) * kHeight + v * kLanes));
          });
        });
        unroll<Width>([&](auto j) {
          Bits partial[kVectors];
          unroll<kStepWords>([&](auto i) {
            const Bits x = broadcast_word(columns[j][word_at(i)]);
            unroll<kVectors>([&](auto v) {
              partial[v] = i == 0 ? Scheme::multiply(weights[i][v], x)
                                  : Scheme::multiply_accumulate(partial[v], weights[i][v], x);
            });
          });
          const Bits multipliers = broadcast_word(columns[j][word_at(0) + kMultiplierOffset]);
          unroll<kVectors>([&](auto v) {
            sums[j][v] = pin_to_register(sums[j][v] + Scheme::apply_multipliers(partial[v], multipliers));
          });
        });
      });
    }
    unroll<kVectors>([&](auto v) {
      const std::size_t at = row + v * kLanes;
      const auto store_results = [&](auto access) {
        const Vec row_scales = access.load(slice.w.scales + at);
        unroll<Width>([&](auto j) {
          const Vec total = __builtin_convertvector(reinterpret_cast<Mask>(sums[j][v]), Packet);
          const Vec base = bases[j] != nullptr ? access.load(bases[j] + at) : Vec(0);
          access.store(results[j] + at, multiply_add(total * row_scales, scales[j].scale, base));
        });
      };
      if (at + kLanes <= end_row) [[likely]] {
        store_results(FullAccess());
      } else if (at < end_row) {
        store_results(MaskedAccess(end_row - at));
      }
    });
  }
  prefetch.next = prefetch_address;
}

/// `cached` is the packed copy of the whole matrix, or null.
template <class Scheme>
void multiply_packed_rows(const Slice& slice, const std::uint32_t* cached, std::size_t first_row, std::size_t end_row,
                          std::size_t count) {
  const std::size_t row_words = count_padded_words(slice.depth);
  // While the columns fit the first-level cache, a packed block can stay there too.
  constexpr std::size_t kSmallBlockWords = 2048, kMaxResidentColumnWords = 3072;
  const bool is_small = cached == nullptr && count * row_words <= kMaxResidentColumnWords;
  const std::size_t block = round_up((is_small ? kSmallBlockWords : kBlockWords) / row_words, kPanelHeight<Scheme>);
  for (std::size_t row = first_row; row < end_row; row += block) {
    const std::size_t block_end = min_size(row + block, end_row);
    if (cached == nullptr) pack_rows<kPanelHeight<Scheme>>(slice, row, block_end, slice.scratch.packed_block);
    const std::uint32_t* const panels = cached != nullptr ? cached + row * row_words : slice.scratch.packed_block;
    // The last few strips of columns prefetch, because doing it earlier would only evict this block.
    constexpr std::size_t kMaxPrefetchingStrips = 6;
    const std::size_t strips = min_size(ceil_div(count, Scheme::kTileWidth), kMaxPrefetchingStrips);
    const bool prefetches = cached == nullptr && block_end < end_row && slice.depth == slice.w.cols;
    BlockPrefetch prefetch{slice.get_row(row), 0};
    for_each_piece(count, Scheme::kTileWidth, [&](std::size_t first, std::size_t width) {
      if (prefetches && prefetch.step == 0 && first + strips * Scheme::kTileWidth >= count)
        prefetch = {slice.get_row(block_end), ceil_div(kPanelHeight<Scheme> * kChunkLength, 4 * strips)};
      unroll<Scheme::kTileWidth>([&](auto j) {
        if (width == j + 1) multiply_panels<Scheme, j + 1>(slice, panels, row, block_end, first, prefetch);
      });
    });
  }
}

// ---- Blocking ----

DYNET_INLINE Int8Scratch& get_scratch() { return *reinterpret_cast<Int8Scratch*>(thread_scratch()); }

/// The shared packed copy of a small matrix, or null.
template <class Scheme>
const std::uint32_t* acquire_packed_copy(const RowMajorMatrix& w, MatrixCache* cache, PackedMatrixCache* shared_cache) {
  if (cache == nullptr || shared_cache == nullptr || w.rows * w.cols > kMaxCachedElements || w.cols > kMaxSliceDepth)
    return nullptr;
  constexpr auto kLayout = PackedMatrixCache::Layout::kInt8;
  const Slice whole{w, 0, w.cols, 0, get_scratch(), {}};
  const std::size_t word_count = round_up(w.rows, kPanelHeight<Scheme>) * count_padded_words(w.cols);
  const auto [data, is_ready] = shared_cache->acquire(kLayout, word_count, cache->transposed.uses++ == 0);
  auto* const packed = reinterpret_cast<std::uint32_t*>(data);
  if (packed != nullptr && !is_ready) {
    pack_rows<kPanelHeight<Scheme>>(whole, 0, w.rows, packed);
    shared_cache->publish(kLayout);
  }
  return packed;
}

template <class Scheme>
void run_matmul(const RowMajorMatrix& w, MatrixCache* cache, PackedMatrixCache* shared_cache,
                const MatmulOperands& operands) {
  const std::uint32_t* const cached = acquire_packed_copy<Scheme>(w, cache, shared_cache);
  // Each thread quantizes the columns that it reads, which costs less than a barrier and reading another core's cache.
  partition_matmul(w.rows, ceil_div(w.cols, 2), operands, true, [&](const MatmulOperands& part) {
    Int8Scratch& scratch = get_scratch();
    for_each_block(w.cols, kMaxSliceDepth, [&](std::size_t start, std::size_t depth) {
      std::size_t column_words = count_padded_words(depth);
      // Columns that are a multiple of 1 KiB apart would crowd into a few cache sets.
      if (column_words % 256 == 0) column_words += kLineFloats;
      const std::size_t max_count = min_size(Int8Scratch::kMaxColumns, Int8Scratch::kColumnWords / column_words);
      for_each_piece(part.count, max_count, [&](std::size_t first, std::size_t count) {
        const Slice slice{w, start, depth, column_words, scratch, part.select_columns(first, count)};
        quantize_columns<Scheme>(slice);
        if (cached == nullptr && count <= kMaxInPlaceColumns)
          return multiply_in_place<Scheme>(slice, part.first_row, part.end_row, count);
        multiply_packed_rows<Scheme>(slice, cached, part.first_row, part.end_row, count);
      });
    });
  });
}

}  // namespace

void matmul_int8(const RowMajorMatrix& w, MatrixCache* cache, PackedMatrixCache* shared_cache,
                 const MatmulOperands& operands) {
#if defined(__AVX2__) || defined(__aarch64__)
  if (has_int8_dot_product(sizeof(Bits))) return run_matmul<DotProductScheme<true>>(w, cache, shared_cache, operands);
#endif
#ifdef __AVX2__
  run_matmul<PairSumScheme>(w, cache, shared_cache, operands);
#else
  run_matmul<DotProductScheme<false>>(w, cache, shared_cache, operands);
#endif
}

}  // namespace dynet::detail::DYNET_ISA
