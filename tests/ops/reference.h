// Tensors in double precision, for writing each operation down a second time, plainly.
#pragma once

#include <dynet/dim.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

namespace test {

using dynet::Dim;

constexpr unsigned kBatch = DYNET_MAX_TENSOR_DIM;
/// A position on each axis, then the batch member.
using Index = std::array<unsigned, kBatch + 1>;

inline unsigned extent(const Dim& dim, unsigned axis) { return axis == kBatch ? dim.bd : dim[axis]; }

inline Dim with_extent(Dim dim, unsigned axis, unsigned size) {
  if (axis != kBatch) dim.resize(std::max(dim.nd, axis + 1));
  (axis == kBatch ? dim.bd : dim.d[axis]) = size;
  return dim;
}

inline Index moved(Index index, unsigned axis, unsigned position) {
  index[axis] = position;
  return index;
}

inline Index cell(unsigned member, unsigned i, unsigned j = 0, unsigned k = 0, unsigned l = 0) {
  return {i, j, k, l, 0, 0, 0, member};
}

struct Ref {
  /// Extents of 1 are stretched.
  double operator()(const Index& index) const {
    std::size_t offset = dim.bd == 1 ? 0 : index[kBatch];
    for (unsigned axis = dim.nd; axis-- > 0;) offset = offset * dim.d[axis] + (dim.d[axis] == 1 ? 0 : index[axis]);
    return values.at(offset);
  }
  /// The elements along an axis, through `index`.
  std::vector<double> line(const Index& index, unsigned axis) const {
    std::vector<double> elements(extent(dim, axis));
    for (unsigned i = 0; i < elements.size(); ++i) elements[i] = (*this)(moved(index, axis, i));
    return elements;
  }

  Dim dim;
  std::vector<double> values;
};

using Refs = std::vector<Ref>;

inline Ref tabulate(const Dim& dim, const std::function<double(const Index&)>& element) {
  Ref result{dim, std::vector<double>(dim.size())};
  Index index{};
  for (double& value : result.values) {
    value = element(index);
    for (unsigned axis = 0; axis <= kBatch && ++index[axis] == extent(dim, axis); ++axis) index[axis] = 0;
  }
  return result;
}

inline float nearest_half(double x) {
  if (x == 0 || !std::isfinite(x)) return static_cast<float>(x);
  const double spacing = std::ldexp(1, std::max(std::ilogb(x), -14) - 10);
  const double rounded = std::nearbyint(x / spacing) * spacing;
  return static_cast<float>(std::abs(rounded) > 65504 ? rounded * INFINITY : rounded);
}

/// The positions from the best to the worst. Of equal elements the earlier is better, and NaN is worst.
inline std::vector<unsigned> ranking(const std::vector<double>& line, bool descending) {
  std::vector<unsigned> order(line.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](unsigned a, unsigned b) {
    return std::isnan(line[b]) ? !std::isnan(line[a]) : descending ? line[a] > line[b] : line[a] < line[b];
  });
  return order;
}

inline double add_up(unsigned count, const std::function<double(unsigned)>& term) {
  double total = 0;
  for (unsigned i = 0; i < count; ++i) total += term(i);
  return total;
}

/// The shape with the largest batch count of the operands.
inline Dim batched_like(Dim dim, const Refs& operands) {
  dim.bd = 1;
  for (const Ref& operand : operands) dim.bd = std::max(dim.bd, operand.dim.bd);
  return dim;
}

inline Ref elementwise(const Refs& operands, const std::function<double(const std::vector<double>&)>& formula) {
  Dim dim;
  for (const Ref& operand : operands) {
    for (unsigned axis = 0; axis < operand.dim.nd; ++axis)
      dim = with_extent(dim, axis, std::max(dim[axis], operand.dim[axis]));
  }
  std::vector<double> elements(operands.size());
  return tabulate(batched_like(dim, operands), [&](const Index& index) {
    for (std::size_t i = 0; i < operands.size(); ++i) elements[i] = operands[i](index);
    return formula(elements);
  });
}

/// Sums over the axes, which may include `kBatch`, and keeps them as extents of 1.
inline Ref sum_over(Ref x, const std::vector<unsigned>& axes) {
  for (const unsigned axis : axes) {
    x = tabulate(with_extent(x.dim, axis, 1), [&](const Index& index) {
      return add_up(extent(x.dim, axis), [&](unsigned i) { return x(moved(index, axis, i)); });
    });
  }
  return x;
}

inline Ref without(Ref x, std::vector<unsigned> axes) {
  std::erase(axes, kBatch);
  x.dim.delete_dims(axes, false);
  return x;
}

inline std::vector<unsigned> all_axes(const Dim& dim) {
  std::vector<unsigned> axes(dim.nd);
  for (unsigned axis = 0; axis < dim.nd; ++axis) axes[axis] = axis;
  return axes;
}

inline Ref member_sums(const Ref& x) { return without(sum_over(x, all_axes(x.dim)), all_axes(x.dim)); }

inline Ref product(const Ref& w, const Ref& x) {
  const Dim dim = x.dim.nd < 2 ? Dim({w.dim.rows()}) : Dim({w.dim.rows(), x.dim.cols()});
  return tabulate(with_extent(dim, kBatch, std::max(w.dim.bd, x.dim.bd)), [&](const Index& i) {
    return add_up(w.dim.cols(), [&](unsigned k) { return w(moved(i, 1, k)) * x(moved(i, 0, k)); });
  });
}

}  // namespace test
