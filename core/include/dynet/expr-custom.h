// Operations that a client defines. They take the place of subclassing DyNet's `Node`.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dynet/dynet.h"

namespace dynet {

/// Tensors are copies in host memory that hold whole nodes with their batches, and last for the call. An exception
/// reaches whoever asked for the evaluation. `forward`, `backward` and the destructor may use other graphs; their own
/// rejects them, and they must not destroy it.
class DYNET_API CustomOperation {
 public:
  virtual ~CustomOperation();

  /// For messages and drawings.
  virtual std::string name() const { return "custom"; }
  /// The result's shape. Throws if the operands' shapes do not fit.
  virtual Dim dim_forward(const std::vector<Dim>& xs) const = 0;
  /// Fills `y`, which starts as zeros.
  virtual void forward(const std::vector<Tensor>& xs, Tensor& y) const = 0;
  /// Fills `dx`, which starts as zeros, with the gradient of operand `i`.
  virtual void backward(const std::vector<Tensor>& xs, const Tensor& y, const Tensor& dy, unsigned i,
                        Tensor& dx) const = 0;
};

/// Adds a node with one or more operands, which keeps `operation` alive.
DYNET_API Expression apply_custom(const std::shared_ptr<const CustomOperation>& operation,
                                  const std::vector<Expression>& xs);

}  // namespace dynet
