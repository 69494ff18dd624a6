// The public classes of dynet.h, which check their arguments and call `detail::Graph`.
#include "base/error.h"
#include "graph/describe.h"
#include "graph/record.h"

namespace dynet {
namespace {

VariableIndex checked(const detail::Graph& graph, VariableIndex node, const char* operation) {
  detail::require(node < graph.tape().size(), operation, ": there is no node ", node, " among ", graph.tape().size());
  return node;
}

}  // namespace

Expression::Expression(ComputationGraph* graph, VariableIndex node) {
  detail::require(graph != nullptr, "Expression: the graph is null");
  *this = graph->contents().expression(checked(graph->contents(), node, "Expression"));
}

const Tensor& Expression::value() const {
  const detail::NodeId id = detail::id_of(*this, "value");
  return owner->value(id);
}

const Tensor& Expression::gradient() const {
  const detail::NodeId id = detail::id_of(*this, "gradient");
  return owner->gradient(id);
}

const Dim& Expression::dim() const { return detail::dim_of(*this, "dim"); }

bool Expression::is_stale() const { return owner == nullptr || !owner->holds(*this); }

std::string Expression::get_device_name() const {
  const detail::NodeId id = detail::id_of(*this, "get_device_name");
  return owner->get_device(id).name;
}

ComputationGraph::ComputationGraph() : ComputationGraph(ExecutionContext()) {}

ComputationGraph::ComputationGraph(bool batched) : ComputationGraph(ExecutionContext{.is_batched = batched}) {}

ComputationGraph::ComputationGraph(const ExecutionContext& context)
    : contents_(&detail::Graph::acquire(*this, context)) {}

ComputationGraph::~ComputationGraph() { contents_->release(); }

const Tensor& ComputationGraph::forward(VariableIndex last) {
  contents_->forward(checked(*contents_, last, "forward"));
  return contents_->value(last);
}

const Tensor& ComputationGraph::get_value(VariableIndex node) {
  return contents_->value(checked(*contents_, node, "get_value"));
}

void ComputationGraph::backward(VariableIndex last, bool full) {
  const Dim& dim = *contents_->tape()[checked(*contents_, last, "backward")].signature->dim;
  detail::require(dim.size() == 1, "backward: the loss must be one number, got ", dim,
                  dim.batch_size() == 1 ? "; apply sum_batches first" : "");
  contents_->backward(last, full);
}

const Tensor& ComputationGraph::get_gradient(VariableIndex node) {
  return contents_->gradient(checked(*contents_, node, "get_gradient"));
}

void ComputationGraph::invalidate() { contents_->invalidate(); }

void ComputationGraph::clear() { contents_->clear(); }

void ComputationGraph::checkpoint() { contents_->checkpoint(); }

void ComputationGraph::revert() { contents_->revert(); }

void ComputationGraph::release_except(const std::vector<Expression>& kept) {
  std::vector<detail::NodeId> ids;
  ids.reserve(kept.size());
  for (const Expression& expression : kept) ids.push_back(detail::node_in(*contents_, expression, "release_except"));
  contents_->release_except(std::move(ids));
}

void ComputationGraph::set_inference(bool on) {
  contents_->require_idle("set_inference");
  contents_->evaluator().set_inference(on);
}

bool ComputationGraph::is_inference() const { return contents_->evaluator().infers(); }

void ComputationGraph::set_immediate_compute(bool on) { contents_->set_immediate_compute(on); }

void ComputationGraph::set_check_validity(bool on) { contents_->set_check_validity(on); }

void ComputationGraph::print_graphviz() const { std::cerr << detail::graphviz_of(*contents_) << std::flush; }

std::string ComputationGraph::describe_plan() const {
  return detail::describe_plan(contents_->tape(), contents_->evaluator().get_plan(), 0);
}

void ComputationGraph::dump(const std::string& filename, bool show_values, bool show_gradients, bool nan_check_only) {
  detail::dump(*contents_, filename, {show_values, show_gradients, nan_check_only});
}

std::size_t ComputationGraph::Nodes::size() const { return graph_.contents_->tape().size(); }

const Dim& ComputationGraph::get_dimension(VariableIndex node) const {
  return *contents_->tape()[checked(*contents_, node, "get_dimension")].signature->dim;
}

unsigned ComputationGraph::get_id() const { return contents_->id(); }

VariableIndex ComputationGraph::index_of(const Expression& expression) const {
  return detail::node_in(*contents_, expression, "ComputationGraph");
}

}  // namespace dynet
