// The pointwise kernels of the softmax family. `peak` and `log_sum` come from `Normaliser` in formulas/lines.h.
#pragma once

#include "formulas/kernel.h"
#include "formulas/special.h"

namespace dynet::detail {

struct NegLogProbability : Kernel<3> {
  template <class V> DYNET_KERNEL V operator()(V score, V peak, V log_sum) const { return (peak - score) + log_sum; }
};

/// For the log-sum-exp of a list, where each element has a peak of its own: a term, the result and a term's gradient.
struct ShiftedExp : Kernel<2> {
  template <class V> DYNET_KERNEL V operator()(V x, V peak) const { return select(x == peak, V(1), exp(x - peak)); }
};

struct ShiftedLog : Kernel<2> {
  template <class V> DYNET_KERNEL V operator()(V sum, V peak) const { return peak + log(sum); }
};

struct ShareOfSum : Kernel<4> {
  template <class V> DYNET_KERNEL V operator()(V x, V peak, V sum, V dy) const {
    return select(x == -kInfinity, V(0), dy * ShiftedExp()(x, peak) / sum);
  }
};

/// The gradient of sparsemax's threshold, which is the mean over the support less a constant.
struct OnSupport : Kernel<4> {
  static constexpr unsigned scalar_inputs = 0b1110;
  template <class V> DYNET_KERNEL V operator()(V x, V threshold, V dy, V support) const {
    return select(x > threshold, dy / support, V(0));
  }
};

constexpr List<NegLogProbability, ShiftedExp, ShiftedLog, ShareOfSum, OnSupport> kSoftmaxKernels;

}  // namespace dynet::detail
