#include "model/row_major.h"

#include <algorithm>
#include <span>
#include <utility>

#include "runtime/runtime.h"

namespace dynet::detail {
namespace {

/// From the parameter's own layout to the other.
StridedLayout grid_of(const Dim& whole, bool is_table) {
  if (whole.size() == 0) return {};
  const unsigned row_rank = whole.nd - (is_table ? 1 : 0);
  const std::size_t row_size = whole.size() / whole[row_rank];
  StridedLayout grid;
  std::size_t from = 1;
  for (unsigned axis = 0; axis < whole.nd; from *= whole[axis++]) {
    grid.append({whole[axis], from, axis < row_rank ? row_size / from / whole[axis] : row_size});
  }
  return grid;
}

void copy(Backend& backend, const StridedLayout& grid, Address source, Address target) {
  backend.copy_strided(grid, &source, &target, 1);
}

}  // namespace

std::vector<std::uint64_t> row_major_shape(const Dim& whole, bool is_table) {
  std::vector<std::uint64_t> shape(whole.d, whole.d + whole.nd);
  if (is_table) std::rotate(shape.begin(), shape.end() - 1, shape.end());
  return shape;
}

bool is_row_major(const Dim& whole, bool is_table) { return grid_of(whole, is_table).rank <= 1; }

void to_row_major(const Tensor& whole, bool is_table, float* target) {
  if (whole.d.size() > 0) copy(backend_of(whole), grid_of(whole.d, is_table), whole.v, target);
}

void from_row_major(const float* source, const Tensor& whole, bool is_table) {
  if (whole.d.size() == 0) return;
  StridedLayout grid = grid_of(whole.d, is_table);
  for (StridedLayout::Axis& axis : std::span(grid.axes, grid.rank)) std::swap(axis.from, axis.to);
  copy(backend_of(whole), grid, source, whole.v);
}

}  // namespace dynet::detail
