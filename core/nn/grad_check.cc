#include "dynet/grad-check.h"

#include <cmath>
#include <map>

#include "base/error.h"
#include "graph/intrinsics.h"
#include "graph/record.h"
#include "model/collection.h"
#include "model/rows.h"

namespace dynet {
namespace {

using namespace detail;

constexpr float kStep = 5e-3F;
constexpr double kTolerance = 0.01;

/// Puts one element of a parameter back, whatever happens.
class Probe {
 public:
  Probe(ParameterStorageBase& storage, std::size_t element, ComputationGraph& graph)
      : backend_(*storage.device->backend), element_(storage.whole_values().v + element), graph_(graph) {
    backend_.download(&original_, element_, 1);
  }
  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;
  ~Probe() {
    backend_.upload(element_, &original_, 1);
    graph_.invalidate();
  }

  double estimate_derivative(const Expression& loss) {
    const float above = original_ + kStep, below = original_ - kStep;
    return (value_at(above, loss) - value_at(below, loss)) / (above - below);
  }

 private:
  double value_at(float x, const Expression& loss) {
    backend_.upload(element_, &x, 1);
    return as_scalar(graph_.forward(loss));
  }

  Backend& backend_;
  float* element_;
  ComputationGraph& graph_;
  float original_ = 0;
};

/// A parameter's gradient as it was.
class SavedGradient {
 public:
  explicit SavedGradient(ParameterStorageBase& storage)
      : storage_(storage), table_(dynamic_cast<LookupParameterStorage*>(&storage)), had_gradient_(storage.has_grad()) {
    // A table may be huge, and the check visits only a few of its rows.
    if (had_gradient_ || (table_ == nullptr && storage.has_gradient_memory()))
      numbers_ = as_vector(storage.whole_gradients());
    if (table_ == nullptr) return;
    touched_rows_ = table_->non_zero_grads;
    all_touched_ = table_->all_updated;
  }

  void restore() {
    storage_.clear_all();
    if (!numbers_.empty()) TensorTools::set_elements(storage_.whole_gradients(), numbers_);
    storage_.nonzero_grad = had_gradient_;
    if (table_ == nullptr) return;
    table_->non_zero_grads.swap(touched_rows_);
    table_->all_updated = all_touched_;
  }

 private:
  ParameterStorageBase& storage_;
  LookupParameterStorage* table_;
  bool had_gradient_, all_touched_ = false;
  std::vector<float> numbers_;
  std::unordered_set<unsigned> touched_rows_;
};

/// Those of the model, and of any other parameter that a backward pass over the tape adds to.
std::map<const ParameterStorageBase*, SavedGradient> save_gradients(const Collection& model, const Tape& tape) {
  std::map<const ParameterStorageBase*, SavedGradient> saved;
  for (ParameterStorageBase* storage : model.all()) saved.try_emplace(storage, *storage);
  for (NodeId id = 0; id < tape.size(); ++id) {
    const Signature& signature = *tape[id].signature;
    if (signature.op != &kParameter && !signature.op->writes_parameters) continue;
    ParameterStorageBase* storage = reinterpret_cast<const StorageAttrs*>(signature.attrs.data())->storage;
    saved.try_emplace(storage, *storage);
  }
  return saved;
}

bool check_runs(const Runs& runs, const Expression& loss, int verbosity) {
  ParameterStorageBase& storage = *runs.storage;
  std::vector<float> gradients(runs.length);
  bool all_agree = true;
  for (const std::size_t start : runs.offsets) {
    storage.device->backend->download(gradients.data(), storage.whole_gradients().v + start, runs.length);
    for (std::size_t i = 0; i < runs.length; ++i) {
      const double gradient = gradients[i], derivative = Probe(storage, start + i, *loss.pg).estimate_derivative(loss);
      const double error = std::abs(gradient - derivative);
      const bool agrees =
          std::isfinite(error) && error <= kTolerance * std::max({1.0, std::abs(gradient), std::abs(derivative)});
      if (verbosity > (agrees ? 1 : 0)) {
        std::cerr << join("check_grad: ", storage.name, '[', start + i, "] has the gradient ", gradient,
                          " and the central difference ", derivative, agrees ? "\n" : ": they differ\n");
      }
      all_agree &= agrees;
    }
  }
  return all_agree;
}

}  // namespace

bool check_grad(ParameterCollection& model, const Expression& loss, int verbosity) {
  const Dim& dim = dim_of(loss, "check_grad");
  require(dim.size() == 1, "check_grad: the loss must be one number, got ", dim);
  // A copy, since `loss` may be a C handle that a callback deletes.
  const Expression node = loss;
  for (const auto& table : model.contents().tables) table->fold_decay();
  node.pg->forward(node);
  auto saved = save_gradients(model.contents(), node.owner->tape());
  try {
    model.reset_gradient();
    node.pg->backward(node);
    bool all_agree = true;
    for (const auto& storage : model.get_parameter_storages())
      all_agree &= storage->is_frozen() || check_runs(whole(*storage), node, verbosity);
    for (const auto& table : model.get_lookup_parameter_storages())
      all_agree &= check_runs(touched_rows(*table), node, verbosity);
    node.pg->forward(node);
    return all_agree;
  } catch (...) {
    for (auto& [storage, gradient] : saved) gradient.restore();
    throw;
  }
}

}  // namespace dynet
