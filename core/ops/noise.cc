// Random draws and dropout.
#include "ops/noise.h"

#include <cmath>

#include "base/error.h"
#include "ops/leaf.h"

namespace dynet {
namespace {

using namespace detail;

constexpr Op kNormal = leaf_op<Normal>("random_normal"), kUniform = leaf_op<Uniform>("random_uniform");
constexpr Op kBernoulli = leaf_op<Bernoulli>("random_bernoulli"), kGumbel = leaf_op<Gumbel>("random_gumbel");

/// Multiplies `x` by a mask, which is stretched along its extents of 1.
Expression drop(const Expression& x, const Dim& mask, real p, const char* operation) {
  check_probability(p, operation);
  return compose(x, operation, [&] { return p == 0 ? reshape(x, x.dim()) : cmult(x, dropout_mask(*x.pg, mask, p)); });
}

}  // namespace

Expression random_normal(ComputationGraph& g, const Dim& dim, real mean, real stddev, Device* device) {
  require(stddev >= 0, "random_normal: the standard deviation cannot be ", stddev);
  return leaf(g, kNormal, dim, Normal{.mean = mean, .stddev = stddev}, device);
}

Expression random_uniform(ComputationGraph& g, const Dim& dim, real left, real right, Device* device) {
  require(left <= right && std::isfinite(right - left), "random_uniform: cannot draw from [", left, ", ", right, "]");
  return leaf(g, kUniform, dim, Uniform{.left = left, .right = right}, device);
}

Expression random_bernoulli(ComputationGraph& g, const Dim& dim, real p, real scale, Device* device) {
  check_probability(p, kBernoulli.name);
  return leaf(g, kBernoulli, dim, Bernoulli{.p = p, .scale = scale}, device);
}

Expression random_gumbel(ComputationGraph& g, const Dim& dim, real mu, real beta, Device* device) {
  require(beta > 0, "random_gumbel: beta must be positive, got ", beta);
  return leaf(g, kGumbel, dim, Gumbel{.mu = mu, .beta = beta}, device);
}

Expression noise(const Expression& x, real stddev) {
  return compose(x, "noise", [&] { return x + random_normal(*x.pg, x.dim(), 0, stddev); });
}

Expression dropout(const Expression& x, real p) { return drop(x, dim_of(x, "dropout"), p, "dropout"); }

Expression dropout_dim(const Expression& x, unsigned axis, real p) {
  Dim mask = dim_of(x, "dropout_dim");
  check_axis(mask, axis, "dropout_dim");
  mask.set(axis, 1);
  return drop(x, mask, p, "dropout_dim");
}

Expression dropout_batch(const Expression& x, real p) {
  return drop(x, Dim({}, dim_of(x, "dropout_batch").bd), p, "dropout_batch");
}

Expression block_dropout(const Expression& x, real p) { return drop(x, Dim(), p, "block_dropout"); }

}  // namespace dynet
