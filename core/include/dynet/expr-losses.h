// The softmax family, distances and losses. Include dynet/expr.h.
#pragma once

#include <vector>

#include "dynet/operands.h"

namespace dynet {

DYNET_API Expression softmax(const Expression& x, unsigned axis = 0);
/// Along axis 0.
DYNET_API Expression log_softmax(const Expression& x);
DYNET_API Expression log_softmax_dim(const Expression& x, unsigned axis);
/// Normalises over the listed rows, and gives minus infinity elsewhere.
DYNET_API Expression log_softmax(const Expression& x, const std::vector<unsigned>& restriction);
DYNET_API Expression logsumexp_dim(const Expression& x, unsigned axis);
/// The negative log-probability of a label under the softmax of a vector. A batch needs one label per member.
DYNET_API Expression pickneglogsoftmax(const Expression& x, const detail::Indices& labels);

/// The nearest point on the probability simplex.
DYNET_API Expression sparsemax(const Expression& x);
DYNET_API Expression sparsemax_loss(const Expression& x, const detail::Indices& support);
/// A softmax in which no probability passes its bound.
DYNET_API Expression constrained_softmax(const Expression& x, const Expression& bounds);

/// The sum over the other classes j of max(0, x[j] - x[label] + margin).
DYNET_API Expression hinge(const Expression& x, const detail::Indices& labels, float margin = 1);
/// The hinge loss of each column (axis 0) or row (axis 1), with one list of labels for all batch members or one each.
DYNET_API Expression hinge_dim(const Expression& x, const std::vector<unsigned>& labels, unsigned axis = 0,
                               float margin = 1);
DYNET_API Expression hinge_dim(const Expression& x, const std::vector<unsigned>* labels, unsigned axis = 0,
                               float margin = 1);
DYNET_API Expression hinge_dim(const Expression& x, const std::vector<std::vector<unsigned>>& labels, unsigned axis = 0,
                               float margin = 1);
DYNET_API Expression hinge_dim(const Expression& x, const std::vector<std::vector<unsigned>>* labels, unsigned axis = 0,
                               float margin = 1);

DYNET_API Expression squared_distance(const Expression& x, const Expression& y);
DYNET_API Expression l1_distance(const Expression& x, const Expression& y);
/// Quadratic for differences below `c`, and linear above.
DYNET_API Expression huber_distance(const Expression& x, const Expression& y, float c = 1.345f);
/// The cross-entropy of the probabilities `x` against the targets `y`.
DYNET_API Expression binary_log_loss(const Expression& x, const Expression& y);
/// The negative log-likelihood of a count under the rate exp(x).
DYNET_API Expression poisson_loss(const Expression& x, const detail::Indices& count);

}  // namespace dynet
