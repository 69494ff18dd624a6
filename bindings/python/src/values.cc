// The methods of `Expression` that evaluate it and read the results.
#include "expression.h"
#include "lock.h"

namespace dynet::python {
namespace {

/// An expression in its own graph, which may be that of another thread. That thread is then kept out for a while.
class Reader {
 public:
  explicit Reader(PyObject* object) {
    const Graph* graph = &own_graph();
    const Expression& self = as_expression(object);
    const bool is_in_every_graph = is_parameter(object);
    node_ = is_in_every_graph ? operand(*graph, {object, "self"}) : self.node;
    if (node_ == nullptr) fail(PyExc_RuntimeError, "the expression is empty");
    if (!is_in_every_graph && self.version != graph->version) {
      alone_.emplace();
      graph = graph_with(self.version);
      if (graph == nullptr)
        fail(PyExc_RuntimeError, "the expression is stale: its graph was renewed or its thread ended");
    }
    graph_ = graph->handle;
  }

  Ref dim() const { return from_dim(get<const dynetDim_t*>(dynetGetExpressionDim, node_)); }

  const dynetTensor_t* value(Argument recalculate) const {
    const auto evaluate =
        to_bool(recalculate) != 0 ? dynetForwardExprOnComputationGraph : dynetGetExprValueFromComputationGraph;
    const dynetTensor_t* tensor = nullptr;
    compute(Access::Shared, [&] { return evaluate(graph_, node_, &tensor); });
    return tensor;
  }

  const dynetTensor_t* gradient() const {
    return get<const dynetTensor_t*>(dynetGetExprGradientFromComputationGraph, graph_, node_);
  }

  void backward(Argument full) const {
    const auto pass =
        to_bool(full) != 0 ? dynetBackwardExprFullyOnComputationGraph : dynetBackwardExprOnComputationGraph;
    compute(Access::Exclusive, [&] { return pass(graph_, node_); });
  }

 private:
  std::optional<Exclusive> alone_;
  dynetComputationGraph_t* graph_ = nullptr;
  Node node_ = nullptr;
};

class Numbers {
 public:
  explicit Numbers(const dynetTensor_t* tensor) : tensor_(tensor) { read(nullptr); }

  Ref scalar() {
    if (size_ != 1) fail(PyExc_RuntimeError, "expected one element, got " + std::to_string(size_));
    if (holds_indices()) return share(PyList_GetItem(list(), 0));
    return from(get<float>(dynetEvaluateTensorAsScalar, tensor_));
  }

  Ref list() {
    if (holds_indices()) return Ref(PyObject_CallMethod(indices(from(size_)), "tolist", nullptr));
    Room<float> numbers(size_);
    check(dynetEvaluateTensorAsArray(tensor_, numbers.data(), &size_));
    return list_of(size_, [&](std::size_t i) { return from(numbers[i]); });
  }

  /// The batch is a last axis if it is above 1.
  Ref array() {
    Room<std::uint32_t> extents(rank() + (batch() > 1 ? 1 : 0));
    for (std::size_t axis = 0; axis < extents.size(); ++axis)
      extents[axis] = axis < rank() ? shape_[2 + axis] : batch();
    const Ref shape = tuple_of({extents.data(), extents.size()});
    if (holds_indices()) return Ref(PyObject_CallMethod(indices(shape), "astype", "s", "int64"));
    Ref array = new_array(shape, kTypeCode<double>);
    read(Memory<double>({array, ""}).data());
    return array;
  }

  Ref natural() { return rank() >= 2 ? array() : size_ == 1 ? scalar() : list(); }

 private:
  std::uint32_t rank() const { return shape_[0]; }
  std::uint32_t batch() const { return shape_[1]; }
  /// They are read as integers, since a float cannot hold them all.
  bool holds_indices() const { return get<std::int32_t>(dynetGetTensorElementType, tensor_) == DYNET_C_U32; }
  Ref indices(PyObject* shape) {
    Ref array = new_array(shape, kTypeCode<std::uint32_t>);
    check(dynetEvaluateTensorAsIndexArray(tensor_, Memory<std::uint32_t>({array, ""}).data(), &size_));
    return array;
  }
  void read(double* numbers) {
    check(dynetEvaluateTensorAsDoubleArray(tensor_, shape_.data(), shape_.size(), numbers, &size_));
  }

  const dynetTensor_t* tensor_;
  std::array<std::uint32_t, DYNET_C_SHAPE_LENGTH> shape_{};
  std::size_t size_ = 0;
};

Ref new_tensor(const dynetTensor_t* tensor) {
  // Not cached, since a second import of the package defines the class again.
  return call(Ref(import("_dynet._tensor", "tensor_of")), wrap_handle(tensor, nullptr));
}

}  // namespace

PyTypeObject* add_type_with_values(PyObject* module, const Type& type, std::vector<PyType_Slot> slots) {
  return add_type(
      module, type, std::move(slots),
      {
          define("dim()", "Returns the axis sizes and the batch size, such as `((3,), 1)`.",
                 [](const Call& in) { return Reader(in.self).dim(); }),
          define("forward(recalculate=False)",
                 "Evaluates the graph up to here. With `recalculate`, it forgets all results first, and draws again.",
                 [](const Call& in) {
                   Reader(in.self).value(in[0]);
                   return none();
                 }),
          define("value(recalculate=False)",
                 "Returns an array for two axes or more. Otherwise a float for one element, or a flat list.",
                 [](const Call& in) { return Numbers(Reader(in.self).value(in[0])).natural(); }),
          define("scalar_value(recalculate=False)", "Returns the one element.",
                 [](const Call& in) { return Numbers(Reader(in.self).value(in[0])).scalar(); }),
          define("vec_value(recalculate=False)", "Returns a flat list, in column-major order and the batch outermost.",
                 [](const Call& in) { return Numbers(Reader(in.self).value(in[0])).list(); }),
          define("npvalue(recalculate=False)", "Returns a new float64 array. A batch of more than 1 is its last axis.",
                 [](const Call& in) { return Numbers(Reader(in.self).value(in[0])).array(); }),
          define("tensor_value(recalculate=False)", "Returns the value as a `Tensor`.",
                 [](const Call& in) { return new_tensor(Reader(in.self).value(in[0])); }),
          define(
              "backward(full=False)",
              "Adds the gradient of this one number to those of the parameters. With `full`, inputs get gradients too.",
              [](const Call& in) {
                Reader(in.self).backward(in[0]);
                return none();
              }),
          define("gradient()", "Returns the gradient from the latest backward pass, shaped like `npvalue()`.",
                 [](const Call& in) { return Numbers(Reader(in.self).gradient()).array(); }),
      });
}

}  // namespace dynet::python
