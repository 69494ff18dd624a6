// Convolution and pooling. Include dynet/expr.h.
#pragma once

#include <vector>

#include "dynet/operands.h"

namespace dynet {

/// How a window that reaches over K cells, its dilation included, takes positions on an axis of n cells at a stride of
/// s. All but `valid` take ceil(n / s) positions.
enum class Padding : unsigned {
  /// No padding, and (n - K) / s + 1 positions.
  valid,
  /// As little padding as possible, of which the smaller half comes first.
  same,
  /// The middles of the windows are centred on the axis. At a stride of 1 this is `same`.
  centered,
  /// All padding comes first, so that position j reads no cell after j * s.
  causal
};

/// Cross-correlates `x {n1..nk,C}` with `f {w1..wk,C/groups,M}`, giving `{o1..ok,M}`. The lists have an entry for each
/// of the 1 to 5 sliding axes; an empty `dilation` stands for ones.
DYNET_API Expression conv_nd(const Expression& x, const Expression& f, const std::vector<unsigned>& stride,
                             const std::vector<Padding>& padding, const std::vector<unsigned>& dilation = {},
                             unsigned groups = 1);

/// The maximum or the average of each window on the first axes of `x`. Padding is left out of both.
DYNET_API Expression max_pooling_nd(const Expression& x, const std::vector<unsigned>& window,
                                    const std::vector<unsigned>& stride, const std::vector<Padding>& padding);
DYNET_API Expression average_pooling_nd(const Expression& x, const std::vector<unsigned>& window,
                                        const std::vector<unsigned>& stride, const std::vector<Padding>& padding);

/// Sequences of unequal length. The batch members of `frames` are all their frames, sequence after sequence.
struct Sequences {
  Expression frames;
  std::vector<unsigned> lengths;
};

/// `conv_nd` on each sequence alone, with time as the last sliding axis. Frames `{n1..n(k-1),C}` give `{o1..o(k-1),M}`.
DYNET_API Sequences conv_sequences(const Expression& x, const std::vector<unsigned>& lengths, const Expression& f,
                                   const std::vector<unsigned>& stride, const std::vector<Padding>& padding,
                                   const std::vector<unsigned>& dilation = {}, unsigned groups = 1);
/// A batch member for each sequence, with a new last axis for time. `fill` follows the shorter sequences.
DYNET_API Expression unpack_sequences(const Expression& x, const std::vector<unsigned>& lengths, float fill = 0);
/// The frames of such a batch, without what follows each length.
DYNET_API Expression pack_sequences(const Expression& x, const std::vector<unsigned>& lengths);

/// Cross-correlates `x {H,W,Ci}` with `f {kh,kw,Ci,Co}` and adds `b {Co}`. Unless `is_valid` is set, `x` is padded so
/// that a stride of 1 keeps its size.
DYNET_API Expression conv2d(const Expression& x, const Expression& f, const std::vector<unsigned>& stride,
                            bool is_valid = true);
DYNET_API Expression conv2d(const Expression& x, const Expression& f, const Expression& b,
                            const std::vector<unsigned>& stride, bool is_valid = true);
DYNET_API Expression maxpooling2d(const Expression& x, const std::vector<unsigned>& window,
                                  const std::vector<unsigned>& stride, bool is_valid = true);

/// Slides each of the filters `f {r,w,K}` along the columns of `x {r,c}`, giving `{K,c-w+1}`.
DYNET_API Expression filter1d_narrow(const Expression& x, const Expression& f);
/// Sums each window of `n` columns.
DYNET_API Expression kmh_ngram(const Expression& x, unsigned n);
/// Sums each run of `rows` rows.
DYNET_API Expression fold_rows(const Expression& x, unsigned rows = 2);

/// y[k] = sum over i of u[i] v[(k - i) mod n].
DYNET_API Expression circ_conv(const Expression& u, const Expression& v);
/// y[k] = sum over i of u[i] v[(k + i) mod n].
DYNET_API Expression circ_corr(const Expression& u, const Expression& v);

}  // namespace dynet
