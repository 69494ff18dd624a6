#include <algorithm>

#include "base/error.h"
#include "dynet/treelstm.h"
#include "ops/cells.h"

namespace dynet {
namespace {

using namespace detail;

/// A gate's W and b are entries `2 * gate` and `2 * gate + 1` of `params`, and so are its U and P of `lparams`.
enum Gate : unsigned { kInput, kForget, kOutput, kCandidate, kGates };
constexpr unsigned kTables = 2 * kGates - 1;
/// The forget gate has a matrix for each pair of positions.
constexpr unsigned kMaxPositions = 1024;

}  // namespace

NaryTreeLSTMBuilder::NaryTreeLSTMBuilder(unsigned N, unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                         ParameterCollection& model)
    : TreeLSTMBuilder(layers, input_dim, hidden_dim), N(N) {
  require(N >= 1 && N <= kMaxPositions, "NaryTreeLSTMBuilder: expected 1 to ", kMaxPositions, " child positions, got ",
          N);
  create(model, "nary-tree-lstm-builder", [&](unsigned layer) {
    std::vector<Parameter> dense;
    std::vector<LookupParameter>& tables = lparams.emplace_back();
    for (const Gate gate : {kInput, kForget, kOutput, kCandidate}) {
      dense.push_back(add_matrix(hid, input_size(layer)));
      const unsigned rows = gate == kForget ? N * N : N;
      tables.push_back(local_model.add_lookup_parameters(rows, {hid, hid}));
      if (gate != kCandidate) tables.push_back(local_model.add_lookup_parameters(rows, {hid, hid}));
      dense.push_back(add_bias(hid));
    }
    return dense;
  });
}

void NaryTreeLSTMBuilder::copy(const RNNBuilder& other) {
  const auto* tree = dynamic_cast<const NaryTreeLSTMBuilder*>(&other);
  if (tree != nullptr)
    require(tree->N == N, "copy: a builder of ", N, " child positions cannot share one of ", tree->N);
  RNNBuilder::copy(other);  // NOLINT(bugprone-parent-virtual-call): the parent's only throws.
  if (tree != nullptr) lparams = tree->lparams;
}

void NaryTreeLSTMBuilder::load_parameters(ComputationGraph& graph, bool update) {
  TreeLSTMBuilder::load_parameters(graph, update);
  loaded_.resize(std::size_t{layers} * kTables);
}

void NaryTreeLSTMBuilder::enter_graph(bool update) noexcept {
  TreeLSTMBuilder::enter_graph(update);
  update_ = update;
  for (std::size_t i = 0; i < loaded_.size(); ++i) {
    loaded_[i].table = lparams[i / kTables][i % kTables];
    loaded_[i].rows.clear();
  }
}

void NaryTreeLSTMBuilder::start(const std::vector<Expression>& initial) {
  require(initial.empty(), "start_new_sequence: an N-ary tree has no initial state, got ", initial.size(),
          " expressions");
  TreeLSTMBuilder::start(initial);
}

const Expression& NaryTreeLSTMBuilder::matrix(unsigned layer, unsigned table, unsigned row) {
  LoadedTable& loaded = loaded_[std::size_t{layer} * kTables + table];
  if (row >= loaded.rows.size()) loaded.rows.resize(row + 1);
  Expression& node = loaded.rows[row];
  if (is_empty(node) || node.is_stale()) {
    ComputationGraph& cg = graph("add_input");
    node = with_sharing(update_ ? lookup(cg, loaded.table, row) : const_lookup(cg, loaded.table, row), true);
  }
  return node;
}

/// Children that share the last position also share its matrices and its forget gate, so they act as their sum. The
/// work is then linear in the number of children.
void NaryTreeLSTMBuilder::group_children(unsigned layer, const std::vector<const LayerState*>& children) {
  positions_.clear();
  for (std::size_t i = 0; i < std::min<std::size_t>(children.size(), N); ++i) positions_.push_back(children[i][layer]);
  if (children.size() <= N) return;
  for (const auto part : {&LayerState::h, &LayerState::c}) {
    terms_.clear();
    for (std::size_t i = N - 1; i < children.size(); ++i) terms_.push_back(children[i][layer].*part);
    positions_.back().*part = sum(terms_);
  }
}

RNNBuilder::LayerState NaryTreeLSTMBuilder::cell(unsigned layer, const Expression& x) {
  const std::vector<Expression>& w = param_vars[layer];
  const auto projected = [&](std::size_t gate) { return plus_product(w[2 * gate + 1], w[2 * gate], x); };
  const auto with_children = [&](Expression total, Gate gate, unsigned forgotten) {
    for (unsigned j = 0; j < positions_.size(); ++j) {
      const unsigned row = gate == kForget ? j * N + forgotten : j;
      total = plus_product(total, matrix(layer, 2 * gate, row), positions_[j].h);
      if (gate != kCandidate) total = plus_product(total, matrix(layer, 2 * gate + 1, row), positions_[j].c);
    }
    return total;
  };
  const auto gate_sum = [&](Gate gate) { return with_children(projected(gate), gate, 0); };

  const Expression none, input = gate_sum(kInput);
  terms_.assign(1, gated_tanh({input, none, none}, gate_sum(kCandidate)));
  const Expression forget_base = positions_.empty() ? none : projected(kForget) + 1;
  for (unsigned k = 0; k < positions_.size(); ++k) {
    terms_.push_back(gated({with_children(forget_base, kForget, k), none, none}, positions_[k].c));
  }
  const Expression c = terms_.size() == 1 ? terms_[0] : sum(terms_);
  return {gated_tanh({gate_sum(kOutput), none, none}, c), c};
}

void NaryTreeLSTMBuilder::add_node(const Expression& x, const std::vector<const LayerState*>& children,
                                   LayerState* states) {
  for (unsigned layer = 0; layer < layers; ++layer) {
    group_children(layer, children);
    states[layer] = cell(layer, layer == 0 ? x : states[layer - 1].h);
  }
}

}  // namespace dynet
