// Convolution and pooling, written plainly as sums over the cells that each window reads.
#pragma once

#include <dynet/expr.h>

#include <cmath>
#include <numeric>

#include "reference.h"

namespace test {

/// A window's path along the first axes of a tensor.
struct Path {
  /// Each is counted within one channel.
  struct Read {
    unsigned position, cell, weight;
  };

  unsigned rank() const { return static_cast<unsigned>(window.size()); }
  int reach(unsigned axis) const { return static_cast<int>((window[axis] - 1) * dilation[axis] + 1); }
  unsigned positions(unsigned axis, unsigned size) const {
    return padding[axis] == dynet::Padding::valid ? (size - reach(axis)) / stride[axis] + 1
                                                  : (size + stride[axis] - 1) / stride[axis];
  }
  int lower(unsigned axis, unsigned size) const {
    const int needed = static_cast<int>((positions(axis, size) - 1) * stride[axis] - size) + reach(axis);
    const std::array by_padding{0, std::max(needed, 0) / 2,
                                (reach(axis) - 1) / 2 - static_cast<int>((size - 1) % stride[axis]) / 2,
                                reach(axis) - 1};
    return by_padding[static_cast<std::size_t>(padding[axis])];
  }
  /// `x` with positions for sizes.
  Dim result(Dim x) const {
    for (unsigned axis = 0; axis < rank(); ++axis) x = with_extent(x, axis, positions(axis, x[axis]));
    return x;
  }
  unsigned plane(const Dim& dim) const {
    unsigned cells = 1;
    for (unsigned axis = 0; axis < rank(); ++axis) cells *= dim[axis];
    return cells;
  }

  /// Leaves padding out. A window's cells come row by row.
  std::vector<Read> reads(const Dim& x) const {
    std::vector<Read> all{{0, 0, 0}};
    Read step{1, 1, 1};
    for (unsigned axis = 0; axis < rank(); ++axis) {
      const unsigned size = x[axis], count = positions(axis, size), before = lower(axis, size);
      for (const Read& read : std::exchange(all, {})) {
        for (unsigned k = 0; k < count * window[axis]; ++k) {
          const unsigned j = k / window[axis], i = k % window[axis],
                         cell = j * stride[axis] + i * dilation[axis] - before;
          if (cell < size)
            all.push_back(
                {read.position + j * step.position, read.cell + cell * step.cell, read.weight + i * step.weight});
        }
      }
      step = {step.position * count, step.cell * size, step.weight * window[axis]};
    }
    return all;
  }

  Dim convolved(const Dim& x, const Dim& f) const {
    return with_extent(with_extent(result(x), rank(), f[rank() + 1]), kBatch, std::max(x.bd, f.bd));
  }
  /// Calls `term(y, x, f)` with the offsets of each product of a convolution.
  template <class Term>
  void for_each_term(const Dim& x, const Dim& f, const Term& term) const {
    const Dim y = convolved(x, f);
    const unsigned channels = f[rank()], maps = y[rank()], groups = channels > 0 ? x[rank()] / channels : 1;
    const std::vector<Read> all = reads(x);
    for (unsigned member = 0; member < y.bd; ++member) {
      for (unsigned pair = 0; pair < maps * channels; ++pair) {
        const unsigned map = pair / channels, channel = map / (maps / groups) * channels + pair % channels;
        const unsigned to = member * y.batch_size() + map * plane(y);
        const unsigned from = member % x.bd * x.batch_size() + channel * plane(x);
        const unsigned by = member % f.bd * f.batch_size() + pair * plane(f);
        for (const Read *read = all.data(), *end = read + all.size(); read != end; ++read)
          term(to + read->position, from + read->cell, by + read->weight);
      }
    }
  }
  Ref convolve(const Ref& x, const Ref& f) const {
    const Dim dim = convolved(x.dim, f.dim);
    Ref y{dim, std::vector<double>(dim.size())};
    for_each_term(x.dim, f.dim,
                  [&](unsigned to, unsigned from, unsigned by) { y.values[to] += x.values[from] * f.values[by]; });
    return y;
  }

  /// For each element of the result, the offsets in `x` of its window's cells.
  std::vector<std::vector<unsigned>> windows(const Dim& x) const {
    const Dim y = result(x);
    std::vector<std::vector<unsigned>> cells(y.size());
    for (const Read& read : reads(x)) {
      for (unsigned channel = 0; channel < x.size() / plane(x); ++channel)
        cells[channel * plane(y) + read.position].push_back(channel * plane(x) + read.cell);
    }
    return cells;
  }
  Ref pool(const Ref& x, bool averages) const {
    Ref y{result(x.dim), {}};
    for (const auto& cells : windows(x.dim)) {
      double& value = y.values.emplace_back(averages ? 0 : -INFINITY);
      for (const unsigned at : cells)
        value = averages ? value + x.values[at] / static_cast<double>(cells.size()) : std::max(value, x.values[at]);
    }
    return y;
  }

  std::vector<unsigned> window, stride;
  std::vector<dynet::Padding> padding;
  std::vector<unsigned> dilation = std::vector<unsigned>(window.size(), 1);
};

}  // namespace test
