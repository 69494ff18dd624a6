// Runs user-defined operations, a node at a time, on copies in host memory.
#include "base/error.h"
#include "base/shapes.h"
#include "dynet/expr-custom.h"
#include "graph/batch.h"
#include "graph/record.h"

namespace dynet {
namespace detail {
namespace {

struct CustomAttrs {
  /// Never freed, and the only graph that has this signature.
  Graph* graph;
  Dim dim;
  std::uint32_t padding = 0;
};

/// Makes tensors in host memory, and owns their numbers.
class HostTensors {
 public:
  explicit HostTensors(Backend& backend) : backend_(backend) {}

  Tensor zeros(const Dim& dim) { return {dim, memory_.emplace_back(dim.size()).data(), nullptr, DeviceMempool::NONE}; }

  Tensor copy(const Dim& dim, Address values) {
    const Tensor tensor = zeros(dim);
    backend_.download(tensor.v, values.get(), dim.size());
    return tensor;
  }

  /// `inputs` is the batch's `all_inputs`.
  std::vector<Tensor> operands(const Batch& batch, Addresses inputs, std::size_t entry) {
    std::vector<Tensor> xs(batch.arity());
    for (std::size_t slot = 0; slot < xs.size(); ++slot)
      xs[slot] = copy(batch.dim(slot), inputs[slot * batch.count() + entry]);
    return xs;
  }

 private:
  Backend& backend_;
  std::vector<std::vector<float>> memory_;
};

/// Runs `call(operation, result)` with the graph closed and in the client's floating-point mode, and uploads the
/// result.
template <class Call>
void run_client(Batch& batch, std::uint32_t place, const Dim& dim, Address target, const Call& call) {
  Graph& graph = *batch.attrs<CustomAttrs>().graph;
  const CustomNode& node = graph.custom_nodes()[place];
  HostTensors host(batch.backend());
  const Tensor result = host.zeros(dim);
  {
    const Graph::CallbackScope closed(graph);
    const KernelScope restores_kernel_mode(host_backend());
    host_backend().leave(node.client_mode);
    Tensor view = result;
    call(*node.operation, view);
  }
  batch.backend().upload(target.get(), result.v, dim.size());
}

/// A copy, because even a rejected call from a callback may move the tape.
std::vector<std::uint32_t> places_of(Batch& batch) {
  std::vector<std::uint32_t> places(batch.count());
  const auto* words = batch.data();
  for (std::size_t entry = 0; entry < places.size(); ++entry) places[entry] = *words[entry];
  return places;
}

void custom_forward(Batch& batch) {
  const auto places = places_of(batch);
  const Addresses inputs = batch.all_inputs(), outputs = batch.outputs();
  for (std::size_t entry = 0; entry < batch.count(); ++entry) {
    HostTensors host(batch.backend());
    const std::vector<Tensor> xs = host.operands(batch, inputs, entry);
    run_client(batch, places[entry], batch.dim(), outputs[entry],
               [&](const CustomOperation& operation, Tensor& y) { operation.forward(xs, y); });
  }
}

void custom_backward(Batch& batch) {
  const auto places = places_of(batch);
  const Addresses inputs = batch.all_inputs(), outputs = batch.outputs(), gradients = batch.output_gradients();
  std::vector<Addresses> targets(batch.arity());
  std::size_t longest = 0;
  for (std::size_t slot = 0; slot < targets.size(); ++slot) {
    targets[slot] = batch.zeroed_input_gradients(slot);
    longest = std::max(longest, batch.length(slot));
  }
  const Address uploaded = batch.zeros(longest)[0];
  for (std::size_t entry = 0; entry < batch.count(); ++entry) {
    HostTensors host(batch.backend());
    const std::vector<Tensor> xs = host.operands(batch, inputs, entry);
    const Tensor y = host.copy(batch.dim(), outputs[entry]), dy = host.copy(batch.dim(), gradients[entry]);
    for (unsigned slot = 0; slot < targets.size(); ++slot) {
      // A target that does not accumulate stands for a gradient that nobody wants.
      if (targets[slot] == nullptr || !targets[slot][entry].accumulates()) continue;
      run_client(batch, places[entry], batch.dim(slot), uploaded,
                 [&](const CustomOperation& operation, Tensor& dx) { operation.backward(xs, y, dy, slot, dx); });
      map(batch.backend(), Copy(), batch.length(slot), uploaded, targets[slot][entry]);
    }
  }
}

std::uint64_t client_mode(Backend& backend) {
  const std::uint64_t mode = backend.enter();
  backend.leave(mode);
  return mode;
}

}  // namespace

const Op kCustom{
    .name = "apply_custom",
    .infer = [](const Operands& in) -> Result { return {.dim = in.attrs<CustomAttrs>().dim, .data_step = 1}; },
    .forward = custom_forward,
    .backward = custom_backward,
    .granularity = BatchGranularity::Node,
    .flags = kCallsClient,
};

}  // namespace detail

CustomOperation::~CustomOperation() = default;

Expression apply_custom(const std::shared_ptr<const CustomOperation>& operation, const std::vector<Expression>& xs) {
  using namespace detail;
  require(operation != nullptr, "apply_custom: the operation is null");
  const std::string name = operation->name();
  require(!xs.empty(), name, ": the list of operands is empty");
  std::vector<Dim> dims;
  dims.reserve(xs.size());
  for (const Expression& x : xs) dims.push_back(dim_of(x, name.c_str()));
  const Dim dim = canonical(operation->dim_forward(dims), name.c_str());

  Graph& graph = graph_of(xs[0], name.c_str());
  graph.require_idle(name.c_str());
  return compose(graph, [&] {
    const auto place = static_cast<std::uint32_t>(graph.custom_nodes().size());
    graph.custom_nodes().push_back({graph.tape().size(), operation, name, client_mode(host_backend())});
    return record_list(kCustom, xs, CustomAttrs{&graph, dim}, Words(&place, 1));
  });
}

}  // namespace dynet
