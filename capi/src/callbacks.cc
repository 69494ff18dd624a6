// A user-defined operation that runs C callbacks.
#include "dynet/expr-custom.h"
#include "src/graph_box.h"

namespace dynet::capi {
namespace {

/// Operands as the callbacks take them.
struct Buffers {
  explicit Buffers(const std::vector<Tensor>& tensors) {
    for (const Tensor& tensor : tensors) {
      values.push_back(tensor.v);
      sizes.push_back(tensor.d.size());
    }
  }

  std::vector<const float*> values;
  std::vector<std::size_t> sizes;
};

class CallbackOperation final : public CustomOperation {
 public:
  CallbackOperation(const dynetCallbacks_t& callbacks, std::string name, const Dim& dim)
      : callbacks_(callbacks), name_(std::move(name)), dim_(dim) {}
  ~CallbackOperation() override {
    if (owns_data_ && callbacks_.release != nullptr) callbacks_.release(callbacks_.data);
  }

  void take_data() { owns_data_ = true; }

  std::string name() const override { return name_; }
  Dim dim_forward(const std::vector<Dim>& /*xs*/) const override { return dim_; }

  void forward(const std::vector<Tensor>& xs, Tensor& y) const override {
    const Buffers in(xs);
    check("forward",
          callbacks_.forward(callbacks_.data, in.values.data(), in.sizes.data(), xs.size(), y.v, y.d.size()));
  }

  void backward(const std::vector<Tensor>& xs, const Tensor& y, const Tensor& dy, unsigned i,
                Tensor& dx) const override {
    if (callbacks_.backward == nullptr) return;
    const Buffers in(xs);
    check("backward", callbacks_.backward(callbacks_.data, in.values.data(), in.sizes.data(), xs.size(), y.v, dy.v,
                                          y.d.size(), i, dx.v));
  }

 private:
  void check(const char* pass, const char* message) const {
    detail::require<std::runtime_error>(message == nullptr, name_, ": the ", pass, " callback failed: ", message);
  }

  dynetCallbacks_t callbacks_;
  std::string name_;
  Dim dim_;
  bool owns_data_ = false;
};

}  // namespace

Expression apply_callbacks(const dynetCallbacks_t& callbacks, const std::string& name, const Dim& dim,
                           ExpressionList xs) {
  detail::require(callbacks.forward != nullptr, name, ": the forward callback is null");
  const auto operation = std::make_shared<CallbackOperation>(callbacks, name, dim);
  const Expression result = apply_custom(operation, {xs.begin(), xs.end()});
  operation->take_data();
  return result;
}

}  // namespace dynet::capi
