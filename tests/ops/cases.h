// What the rows of operations are written with. A row says how to draw an operation's operands and attributes, how to
// call it, and what it means.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "program.h"

namespace test {

using namespace dynet;
using Draw = std::function<void(Program&)>;
using Table = std::map<std::string, Draw>;
using Doubles = std::vector<double>;
using Operands = std::vector<std::size_t>;

// `x` is the operands: expressions in a call, tensors in a reference, and numbers in a formula.
#define CALL(...) \
  [=]([[maybe_unused]] ComputationGraph& g, [[maybe_unused]] const Exprs& x) -> Expression { return __VA_ARGS__; }
#define MEANS(...) [=]([[maybe_unused]] const Refs& x) -> Ref { return __VA_ARGS__; }
#define FORMULA(...) [=]([[maybe_unused]] const Doubles& x) -> double { return __VA_ARGS__; }
#define EACH(...) [&]([[maybe_unused]] const Index& i) -> double { return __VA_ARGS__; }
#define SUM(k, count, ...) add_up(count, [&](unsigned k) -> double { return __VA_ARGS__; })

/// A parameter that others share, or an example's own tensor.
inline std::size_t matrix(Program& p, const Dim& dim) { return p.flip() ? p.weight(dim) : p.any(p.batched(dim)); }

/// The same row, passing back `factor` times the incoming gradient.
inline Draw passing(double factor, const Draw& draw) {
  return [=](Program& p) {
    draw(p);
    p.steps.back().surrogate = MEANS(elementwise(x, FORMULA(factor * x[0])));
  };
}

inline double logistic(double x) { return 1 / (1 + std::exp(-x)); }
inline double total(const Doubles& x) { return std::accumulate(x.begin(), x.end(), 0.0); }
inline double log_sum_exp(const Doubles& x) { return std::log(SUM(k, x.size(), std::exp(x[k]))); }
inline Ref plus(const Ref& a, const Ref& b) { return elementwise({a, b}, total); }
inline Ref shaped(Ref x, const Dim& dim) { return {with_extent(dim, kBatch, x.dim.bd), std::move(x.values)}; }
inline Ref from_floats(const Dim& dim, const std::vector<float>& values) {
  return {dim, {values.begin(), values.end()}};
}

Table pointwise_rows();
Table leaf_rows();
Table noise_rows();
Table reduction_rows();
Table loss_rows();
Table layout_rows();
Table product_rows();
Table convolution_rows();
Table lstm_rows();
Table custom_rows();

}  // namespace test
