// Kernels that follow indices: gathering, scattering and sparse products.
#include "cpu/isa/kernels.h"
#include "cpu/isa/slabs.h"

namespace dynet::detail::DYNET_ISA {
namespace {

DYNET_INLINE std::size_t index_at(const float* slots, std::size_t i) {
  std::uint32_t index = 0;
  std::memcpy(&index, slots + i, sizeof index);
  return index;
}

/// Copies the slices from `first` to `end` of one outer slice between the whole tensor and the packed one.
template <bool Scatters, bool Accumulates>
DYNET_INLINE void copy_slices(const Indexing& indexing, const float* from, const float* indices, float* to,
                              std::size_t first, std::size_t end) {
  const std::size_t inner = indexing.shape.inner;
  const auto copy_one = [=](std::size_t whole, std::size_t packed) {
    const float value = from[Scatters ? packed : whole];
    float& target = to[Scatters ? whole : packed];
    target = Accumulates ? target + value : value;
  };
  if (inner == 1) {
    for (std::size_t i = first; i < end; ++i) copy_one(index_at(indices, i), i);
    return;
  }
  for (std::size_t i = first; i < end; ++i) {
    if (indexing.per_line) {
      for (std::size_t lane = 0, at = i * inner; lane < inner; ++lane, ++at)
        copy_one(index_at(indices, at) * inner + lane, at);
      continue;
    }
    const std::size_t whole = index_at(indices, i) * inner, packed = i * inner;
    const float* const source = from + (Scatters ? packed : whole);
    float* const target = to + (Scatters ? whole : packed);
    for_each_vector(inner, [=](std::size_t at, auto access) {
      access.store(target + at,
                   Accumulates ? access.load(target + at) + access.load(source + at) : access.load(source + at));
    });
  }
}

template <bool Scatters>
DYNET_INLINE void copy_indexed(const Indexing indexing, Addresses x, Addresses indices, Addresses y,
                               std::size_t count) {
  const AxisSplit shape = indexing.shape;
  const std::size_t whole = shape.extent * shape.inner, packed = indexing.taken * shape.inner;
  const std::size_t index_step = !indexing.per_outer_slice ? 0 : indexing.per_line ? packed : indexing.taken;
  const std::size_t work = work_if_apart(y, count, 4 * count * shape.outer * packed);
  // Two indices may name one target, so a thread scatters a whole outer slice.
  for_each_outer_slice({count, shape.outer, Scatters ? 1 : indexing.taken}, work,
                       [=](std::size_t entry, std::size_t outer_slice, std::size_t first, std::size_t end) {
                         const float* const from = x[entry].get() + outer_slice * (Scatters ? packed : whole);
                         float* const to = y[entry].get() + outer_slice * (Scatters ? whole : packed);
                         const float* const own = indices[entry].get() + outer_slice * index_step;
                         if (Scatters) end = indexing.taken;
                         if (y[entry].accumulates())
                           return copy_slices<Scatters, true>(indexing, from, own, to, first, end);
                         copy_slices<Scatters, false>(indexing, from, own, to, first, end);
                       });
}

/// The stored elements of one column of a sparse matrix.
struct SparseColumn {
  DYNET_INLINE SparseColumn(const Sparse& s, std::size_t entry, std::size_t column)
      : values(s.values[entry]),
        rows(s.rows[entry].get()),
        first(index_at(s.offsets[entry].get(), column)),
        end(index_at(s.offsets[entry].get(), column + 1)) {}

  /// Calls `body(row, value)`.
  template <class Body>
  DYNET_INLINE void for_each(const Body& body) const {
    for (std::size_t i = first; i < end; ++i) body(index_at(rows, i), values.get()[i]);
  }

  Address values;
  const float* rows;
  std::size_t first, end;
};

/// `y` gets the sum of the columns of `x` that `column` names, `Vectors` vectors of them.
template <std::size_t Vectors, class Access>
DYNET_INLINE void combine_columns(const SparseColumn& column, const float* x, std::size_t height, Address y,
                                  Access access) {
  Vec sums[Vectors];
  unroll<Vectors>([&](auto i) { sums[i] = 0; });
  column.for_each([&](std::size_t row, Vec value) {
    unroll<Vectors>(
        [&](auto i) { sums[i] = multiply_add(access.load(x + row * height + i * kLanes), value, sums[i]); });
  });
  unroll<Vectors>([&](auto i) { write(access, y + i * kLanes, sums[i]); });
}

DYNET_INLINE std::size_t work_of(const Sparse& s, std::size_t height, std::size_t count) {
  return count * (s.stored + s.cols) * (height + kLanes);
}

}  // namespace

void Kernels::gather(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) {
  copy_indexed<false>(indexing, x, indices, y, count);
}

void Kernels::scatter(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) {
  copy_indexed<true>(indexing, x, indices, y, count);
}

[[gnu::flatten]] std::uint32_t Kernels::largest_index(Addresses indices, OperandShape extent) {
  Bits largest{};
  for (std::size_t entry = 0; entry < extent.count; ++entry) {
    if (entry > 0 && indices[entry] == indices[entry - 1]) continue;
    for_each_vector(extent.length, [&, from = indices[entry].get()](std::size_t at, auto access) {
      const auto own = reinterpret_cast<Bits>(access.load(from + at).raw);
      largest = own > largest ? own : largest;
    });
  }
  std::uint32_t result = 0;
  for (std::size_t lane = 0; lane < kLanes; ++lane) result = largest[lane] > result ? largest[lane] : result;
  return result;
}

void Kernels::sparse_matmul(const Sparse& s, bool transposed, std::size_t height, Addresses x, Addresses y,
                            std::size_t count) {
  constexpr std::size_t kVectors = 8, kStretch = kVectors * kLanes;
  const std::size_t work = work_if_apart(y, count, work_of(s, height, count));
  if (!transposed) {
    return for_each_outer_slice({count, s.cols, 1}, work,
                                [=](std::size_t entry, std::size_t j, std::size_t /*first*/, std::size_t /*end*/) {
                                  const SparseColumn column(s, entry, j);
                                  const float* const from = x[entry].get();
                                  const Address to = y[entry] + j * height;
                                  if (height == 1) {
                                    float total = 0;
                                    column.for_each([&](std::size_t row, float value) { total += from[row] * value; });
                                    return write_one(to, total);
                                  }
                                  std::size_t done = 0;
                                  for (; done + kStretch <= height; done += kStretch)
                                    combine_columns<kVectors>(column, from + done, height, to + done, FullAccess());
                                  for_each_vector(height - done, [&](std::size_t at, auto access) {
                                    combine_columns<1>(column, from + done + at, height, to + (done + at), access);
                                  });
                                });
  }
  // Columns may name the same target, so threads take stretches of all columns.
  for_each_outer_slice({count, 1, ceil_div(height, kStretch)}, work,
                       [=](std::size_t entry, std::size_t /*outer_slice*/, std::size_t first, std::size_t end) {
                         const std::size_t start = first * kStretch, length = min_size(end * kStretch, height) - start;
                         float* const to = y[entry].get() + start;
                         for (std::size_t j = 0; j < s.cols; ++j) {
                           const float* const from = x[entry].get() + j * height + start;
                           SparseColumn(s, entry, j).for_each([&](std::size_t row, float value) {
                             if (height == 1) return void(to[row] += *from * value);
                             for_each_vector(length, [=, target = to + row * height](std::size_t at, auto access) {
                               access.store(target + at,
                                            multiply_add(access.load(from + at), value, access.load(target + at)));
                             });
                           });
                         }
                       });
}

void Kernels::sampled_matmul(const Sparse& s, std::size_t height, Addresses left, Addresses right, std::size_t count) {
  const std::size_t work = work_if_apart(s.values, count, work_of(s, height, count));
  for_each_outer_slice(
      {count, s.cols, 1}, work, [=](std::size_t entry, std::size_t j, std::size_t /*first*/, std::size_t /*end*/) {
        const SparseColumn column(s, entry, j);
        const float* const b = right[entry].get() + j * height;
        for (std::size_t i = column.first; i < column.end; ++i) {
          const float* const a = left[entry].get() + index_at(column.rows, i) * height;
          write_one(column.values + i, height == 1 ? *a * *b : sum(height, [=](std::size_t at, auto access) {
                      return access.load(a + at) * access.load(b + at);
                    }));
        }
      });
}

}  // namespace dynet::detail::DYNET_ISA
