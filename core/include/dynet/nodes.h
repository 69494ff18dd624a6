// DyNet's node classes that have no attributes, as type arguments for `ComputationGraph::add_function`. Each one calls
// the function of dynet/expr.h that it stands for. To define an operation, derive from `CustomOperation`.
#pragma once

#include <cstdint>
#include <vector>

#include "dynet/expr.h"

#define DYNET_NODE(name, min_arity, max_arity, result)                                          \
  struct name {                                                                                 \
    static Expression add_node(const std::vector<Expression>& xs) {                             \
      DYNET_ARG_CHECK(xs.size() >= (min_arity) && xs.size() <= (max_arity),                     \
                      "add_function: " #name " cannot have an argument count of " << xs.size()) \
      return result;                                                                            \
    }                                                                                           \
  }

namespace dynet {

DYNET_NODE(Abs, 1, 1, abs(xs[0]));
DYNET_NODE(Acos, 1, 1, acos(xs[0]));
DYNET_NODE(Acosh, 1, 1, acosh(xs[0]));
DYNET_NODE(Asin, 1, 1, asin(xs[0]));
DYNET_NODE(Asinh, 1, 1, asinh(xs[0]));
DYNET_NODE(Atan, 1, 1, atan(xs[0]));
DYNET_NODE(Atanh, 1, 1, atanh(xs[0]));
DYNET_NODE(AverageColumns, 1, 1, average_cols(xs[0]));
DYNET_NODE(Cos, 1, 1, cos(xs[0]));
DYNET_NODE(Cosh, 1, 1, cosh(xs[0]));
DYNET_NODE(Cube, 1, 1, cube(xs[0]));
DYNET_NODE(Erf, 1, 1, erf(xs[0]));
DYNET_NODE(Exp, 1, 1, exp(xs[0]));
DYNET_NODE(FlipGradient, 1, 1, flip_gradient(xs[0]));
DYNET_NODE(Identity, 1, 1, reshape(xs[0], xs[0].dim()));
DYNET_NODE(L2Norm, 1, 1, l2_norm(xs[0]));
DYNET_NODE(Log, 1, 1, log(xs[0]));
DYNET_NODE(LogDet, 1, 1, logdet(xs[0]));
DYNET_NODE(LogGamma, 1, 1, lgamma(xs[0]));
DYNET_NODE(LogSigmoid, 1, 1, log_sigmoid(xs[0]));
DYNET_NODE(LogSoftmax, 1, 1, log_softmax(xs[0]));
DYNET_NODE(LogisticSigmoid, 1, 1, logistic(xs[0]));
DYNET_NODE(MatrixInverse, 1, 1, inverse(xs[0]));
DYNET_NODE(Negate, 1, 1, -xs[0]);
DYNET_NODE(NoBackprop, 1, 1, nobackprop(xs[0]));
DYNET_NODE(Rectify, 1, 1, rectify(xs[0]));
DYNET_NODE(Sin, 1, 1, sin(xs[0]));
DYNET_NODE(Sinh, 1, 1, sinh(xs[0]));
DYNET_NODE(SoftSign, 1, 1, softsign(xs[0]));
DYNET_NODE(Softmax, 1, 1, softmax(xs[0]));
DYNET_NODE(Sparsemax, 1, 1, sparsemax(xs[0]));
DYNET_NODE(Sqrt, 1, 1, sqrt(xs[0]));
DYNET_NODE(Square, 1, 1, square(xs[0]));
DYNET_NODE(SquaredNorm, 1, 1, squared_norm(xs[0]));
DYNET_NODE(SumBatches, 1, 1, sum_batches(xs[0]));
DYNET_NODE(SumElements, 1, 1, sum_elems(xs[0]));
DYNET_NODE(Tan, 1, 1, tan(xs[0]));
DYNET_NODE(Tanh, 1, 1, tanh(xs[0]));

DYNET_NODE(AddVectorToAllColumns, 2, 2, colwise_add(xs[0], xs[1]));
DYNET_NODE(BinaryLogLoss, 2, 2, binary_log_loss(xs[0], xs[1]));
DYNET_NODE(CircularConvolution, 2, 2, circ_conv(xs[0], xs[1]));
DYNET_NODE(CircularCorrelation, 2, 2, circ_corr(xs[0], xs[1]));
DYNET_NODE(ConstrainedSoftmax, 2, 2, constrained_softmax(xs[0], xs[1]));
DYNET_NODE(CwiseMultiply, 2, 2, cmult(xs[0], xs[1]));
DYNET_NODE(CwiseQuotient, 2, 2, cdiv(xs[0], xs[1]));
DYNET_NODE(CwiseSum, 2, 2, xs[0] + xs[1]);
DYNET_NODE(DotProduct, 2, 2, dot_product(xs[0], xs[1]));
DYNET_NODE(Filter1DNarrow, 2, 2, filter1d_narrow(xs[0], xs[1]));
DYNET_NODE(L1Distance, 2, 2, l1_distance(xs[0], xs[1]));
DYNET_NODE(MatrixMultiply, 2, 2, xs[0] * xs[1]);
DYNET_NODE(Max, 2, 2, max(xs[0], xs[1]));
DYNET_NODE(Min, 2, 2, min(xs[0], xs[1]));
DYNET_NODE(Pow, 2, 2, pow(xs[0], xs[1]));
DYNET_NODE(SquaredEuclideanDistance, 2, 2, squared_distance(xs[0], xs[1]));
DYNET_NODE(TraceOfProduct, 2, 2, trace_of_product(xs[0], xs[1]));
DYNET_NODE(VanillaLSTMC, 2, 2, vanilla_lstm_c(xs[0], xs[1]));
DYNET_NODE(VanillaLSTMH, 2, 2, vanilla_lstm_h(xs[0], xs[1]));
DYNET_NODE(WeightNormalization, 2, 2, weight_norm(xs[0], xs[1]));

DYNET_NODE(InnerProduct3D_1D, 2, 3, xs.size() == 2 ? contract3d_1d(xs[0], xs[1]) : contract3d_1d(xs[0], xs[1], xs[2]));
DYNET_NODE(InnerProduct3D_1D_1D, 3, 4,
           xs.size() == 3 ? contract3d_1d_1d(xs[0], xs[1], xs[2]) : contract3d_1d_1d(xs[0], xs[1], xs[2], xs[3]));

DYNET_NODE(AffineTransform, 1, SIZE_MAX, affine_transform(xs));
DYNET_NODE(Average, 1, SIZE_MAX, average(xs));
DYNET_NODE(ConcatenateToBatch, 1, SIZE_MAX, concatenate_to_batch(xs));
DYNET_NODE(LogSumExp, 1, SIZE_MAX, logsumexp(xs));
DYNET_NODE(Sum, 1, SIZE_MAX, sum(xs));

}  // namespace dynet

#undef DYNET_NODE
