// Matmuls: small ones by our own kernels, in the chain of commands, and large ones by the library.
#include <climits>
#include <type_traits>

#include "cuda/gpu.h"

namespace dynet::detail::gpu {
namespace {

/// Our kernels give an inner sum one block at most, so a longer one would leave the rest of the GPU idle.
constexpr std::size_t kMaxOwnDepth = 4096;

/// Whether the entries are the columns of a matrix that BLAS takes.
bool are_columns(Addresses entries, EntryRange range, std::size_t length) {
  if (range.count == 1) return true;
  const auto at = [&](std::size_t i) { return reinterpret_cast<std::uintptr_t>(entries[range[i]].get()); };
  const std::size_t apart = (at(1) - at(0)) / sizeof(float);
  return apart >= length && apart <= INT_MAX && is_evenly_spaced(entries, range);
}

Gemm::Operand matrix_of(DeviceOperandList columns, std::size_t length) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return {reinterpret_cast<float*>(columns.start & ~std::uintptr_t{1}), std::max(length, columns.step / sizeof(float))};
}

}  // namespace

bool Gpu::suits_library(std::size_t rows, std::size_t columns, std::size_t depth) const {
  const std::size_t work = rows * columns * depth;
  return work > 0 && std::max({rows, columns, depth}) <= INT_MAX &&
         (work > sizes_.max_own_matmul_work || depth > kMaxOwnDepth);
}

template <MatmulForm Form>
void Gpu::push_matmul(MatmulOperands operands) {
  const auto& [groups, rows, columns, depth, a, b, y, has_bias, bias] = operands;
  const OperandShape a_extent = Form == MatmulForm::Transposed ? OperandShape{rows, depth} : OperandShape{depth, rows};
  const OperandShape b_extent = Form == MatmulForm::Outer ? OperandShape{depth, columns} : OperandShape{columns, depth};
  const std::array accesses{reads(a, a_extent), reads(b, b_extent), reads(bias, {has_bias ? columns : 0, rows}),
                            writes(y, {columns, rows})};
  // Pushes a kernel if it has at least `min_block_count` blocks.
  const auto try_push = [&]<class Kernel>(std::type_identity<Kernel> /*kernel*/, std::size_t min_block_count) {
    operands.groups = Kernel::choose_layout(rows, columns, depth);
    if (groups.blocks() < min_block_count) return false;
    queue_.push(Kernel{operands}, accesses);
    return true;
  };
  if constexpr (Form != MatmulForm::Outer) {
    if (columns <= NarrowMatmul<Form>::kColumnCount && try_push(std::type_identity<NarrowMatmul<Form>>(), 0)) return;
  }
  // The largest tile that still occupies most processors.
  const std::size_t min_block_count = sizes_.processors * 3 / 4;
  if (columns > 32 && try_push(std::type_identity<TiledMatmul<Form, 64>>(), min_block_count)) return;
  if (columns > 16 && try_push(std::type_identity<TiledMatmul<Form, 32>>(), min_block_count)) return;
  try_push(std::type_identity<TiledMatmul<Form, 16>>(), 0);
}

Gemm::Operand Gpu::as_matrix(Addresses entries, EntryRange range, std::size_t length, Scratch& scratch) {
  const DeviceOperandList given = queue_.stage_list(entries, range);
  if (are_columns(entries, range, length)) return matrix_of(given, length);
  float* const columns = scratch.take(range.count * length);
  copy(given, DeviceOperandList::strided(columns, length), {range.count, length});
  return {columns, length};
}

template <MatmulForm Form>
void Gpu::multiply(Matrix w, Addresses x, Addresses bias, Addresses y, std::size_t count) {
  const std::lock_guard lock(mutex_);
  constexpr bool kTransposed = Form == MatmulForm::Transposed;
  const std::size_t rows = kTransposed ? w.cols : w.rows, depth = kTransposed ? w.rows : w.cols;
  const auto biases = [&](EntryRange range) {
    return bias != nullptr ? queue_.stage_list(bias, range) : DeviceOperandList{};
  };
  if (!suits_library(rows, count, depth)) {
    Output output{y, rows};
    return write_whole({&output, 1}, {0, count}, [&](EntryRange range, const DeviceOperandList* to) {
      push_matmul<Form>({.rows = rows,
                         .columns = range.count,
                         .depth = depth,
                         .a = DeviceOperandList::strided(w.data, w.rows),
                         .b = queue_.stage_list(x, range),
                         .y = *to,
                         .has_bias = bias != nullptr,
                         .bias = biases(range)});
    });
  }
  const std::size_t max_column_count = are_columns(x, {0, count}, depth) ? count : scratch_floats_ / depth;
  for_each_range({0, count}, max_column_count, [&](EntryRange large) {
    Output output{y, rows, !are_columns(y, large, rows)};
    write_whole({&output, 1}, large, [&](EntryRange range, const DeviceOperandList* to) {
      if (bias != nullptr) copy(biases(range), *to, {range.count, rows});
      queue_.multiply({rows,
                       range.count,
                       depth,
                       {const_cast<float*>(w.data), w.rows, kTransposed},
                       as_matrix(x, range, depth, operands_),
                       matrix_of(*to, rows),
                       bias != nullptr || (to->start & 1) != 0});
    });
  });
}

void Gpu::matmul(Matrix w, Addresses x, Addresses bias, Addresses y, std::size_t count) {
  multiply<MatmulForm::Plain>(w, x, bias, y, count);
}

void Gpu::matmul_transposed(Matrix w, Addresses x, Addresses y, std::size_t count) {
  multiply<MatmulForm::Transposed>(w, x, nullptr, y, count);
}

void Gpu::accumulate_outer_products(Address w, std::size_t rows, std::size_t cols, Addresses left, Addresses right,
                                    std::size_t count) {
  const std::lock_guard lock(mutex_);
  if (rows * cols == 0) return;
  const auto by_own_kernel = [&](std::size_t depth, DeviceOperandList a, DeviceOperandList b) {
    const DeviceOperandList y = DeviceOperandList::strided(w.get(), rows, w.accumulates());
    push_matmul<MatmulForm::Outer>({{}, rows, cols, depth, a, b, y});
  };
  queue_.reserve_staging();
  if (count == 0) return by_own_kernel(0, {}, {});
  const bool by_library = suits_library(rows, cols, count);
  const auto fitting = [&](Addresses entries, std::size_t length) {
    return !by_library || are_columns(entries, {0, count}, length) ? count : scratch_floats_ / length;
  };
  for_each_range({0, count}, std::min(fitting(left, rows), fitting(right, cols)), [&](EntryRange range) {
    queue_.reserve_staging();
    if (by_library) {
      const Gemm::Operand a = as_matrix(left, range, rows, results_), b = as_matrix(right, range, cols, operands_);
      queue_.multiply({rows, cols, range.count, a, {b.data, b.leading, true}, {w.get(), rows}, w.accumulates()});
    } else {
      by_own_kernel(range.count, queue_.stage_list(left, range), queue_.stage_list(right, range));
    }
    w = w.accumulating();
  });
}

}  // namespace dynet::detail::gpu
