// What tree builders share, and the two that read a node's children with sequential LSTMs.
#include <algorithm>

#include "dynet/treelstm.h"
#include "nn/builders/builder.h"

namespace dynet {
namespace {

using namespace detail;

/// Ids index an array, which this keeps from taking gigabytes.
constexpr int kMaxIds = 1 << 24;
constexpr std::size_t kNotAdded = SIZE_MAX, kForgotten = kNotAdded - 1;

}  // namespace

TreeLSTMBuilder::TreeLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim)
    : RNNBuilder(layers, input_dim, hidden_dim, State::HiddenAndCell, Masks::None) {}

void TreeLSTMBuilder::throw_no_sequence_error(const char* call) const {
  fail<std::runtime_error>(call, ": a tree builder has no sequence of states; use add_input(id, children, x)");
}

unsigned TreeLSTMBuilder::num_h0_components() const { TreeLSTMBuilder::throw_no_sequence_error("num_h0_components"); }

RNNBuilder::LayerState TreeLSTMBuilder::step(const Step& /*in*/) {
  TreeLSTMBuilder::throw_no_sequence_error("add_input");
}

void TreeLSTMBuilder::copy(const RNNBuilder& /*other*/) {
  fail<std::runtime_error>("copy: of the tree builders, only NaryTreeLSTMBuilder can share parameters this way");
}

void TreeLSTMBuilder::load_parameters(ComputationGraph& graph, bool update) {
  RNNBuilder::load_parameters(graph, update);
  for (RNNBuilder* reader : readers()) {
    if (reader != nullptr) reader->load_parameters(graph, update);
  }
}

void TreeLSTMBuilder::enter_graph(bool update) noexcept {
  RNNBuilder::enter_graph(update);
  for (RNNBuilder* reader : readers()) {
    if (reader != nullptr) reader->enter_graph(update);
  }
}

void TreeLSTMBuilder::end_sequence() noexcept {
  for (RNNBuilder* reader : readers()) {
    if (reader != nullptr) reader->end_sequence();
  }
  started_ = false;
}

void TreeLSTMBuilder::start(const std::vector<Expression>& initial) {
  for (RNNBuilder* reader : readers()) {
    if (reader != nullptr) reader->start_new_sequence(initial);
  }
  started_ = true;
  id_limit_ = -1;
  places_.clear();
  nodes_.clear();
  ids_.clear();
}

ComputationGraph& TreeLSTMBuilder::graph_of_tree(const char* call) const {
  ComputationGraph& cg = graph(call);
  require(started_, call, ": call start_new_sequence on the builder first");
  return cg;
}

std::size_t TreeLSTMBuilder::place_of_node(int id, const char* role, const char* call) const {
  const auto index = static_cast<std::size_t>(id);
  const std::size_t place = index < places_.size() ? places_[index] : kNotAdded;
  require(place < kForgotten, call, ": ", role, ' ', id,
          place == kNotAdded ? " has not been added" : " was dropped by forget_history or a revert");
  return place;
}

void TreeLSTMBuilder::set_num_elements(int count) {
  require(count >= 0 && count <= kMaxIds, "set_num_elements: expected 0 to ", kMaxIds, " nodes, got ", count);
  id_limit_ = count;
}

void TreeLSTMBuilder::drop_removed_nodes() {
  // Fewer nodes take too little memory to be worth the search.
  constexpr std::size_t kMinNodesToCompact = 1024;
  if (ids_.size() < std::max(ids_.capacity(), kMinNodesToCompact)) return;
  std::size_t count = 0;
  for (std::size_t i = 0; i < ids_.size(); ++i) {
    std::size_t& offset = places_[ids_[i]];
    // Otherwise a later node has taken the id.
    if (offset != i * layers) continue;
    if (nodes_[offset + layers - 1].h.is_stale()) {
      offset = kForgotten;
      continue;
    }
    std::copy_n(&nodes_[offset], layers, &nodes_[count * layers]);
    offset = count * layers;
    ids_[count++] = ids_[i];
  }
  ids_.resize(count);
  nodes_.resize(count * layers);
  // The next search then comes after as many new nodes again.
  ids_.reserve(2 * count);
}

Expression TreeLSTMBuilder::add_input(int id, const std::vector<int>& children, const Expression& x) {
  const char* call = "add_input";
  Graph& contents = graph_of_tree(call).contents();
  const auto index = static_cast<std::size_t>(id);
  if (id_limit_ >= 0) {
    require(id >= 0 && id < id_limit_, call, ": expected an id below the ", id_limit_, " of set_num_elements, got ",
            id);
  } else {
    require(index == places_.size(), call, ": expected the id ", places_.size(), ", got ", id,
            "; set_num_elements allows any order");
  }
  check_vector(x, input_dim, call);

  drop_removed_nodes();
  Appending new_places(places_);
  Appending new_states(nodes_);
  Appending new_ids(ids_);
  const std::size_t place = nodes_.size();
  ids_.push_back(id);
  nodes_.resize(place + layers);
  places_.resize(std::max(places_.size(), index + 1), kNotAdded);
  children_.clear();
  for (const int child : children) children_.push_back(&nodes_[place_of_node(child, "child", call)]);
  compose(contents, [&] { add_node(x, children_, &nodes_[place]); });
  places_[index] = place;
  new_places.keep();
  new_states.keep();
  new_ids.keep();
  return nodes_.back().h;
}

std::vector<Expression> TreeLSTMBuilder::forget_history(const std::vector<RNNPointer>& keep) {
  const char* call = "forget_history";
  graph_of_tree(call);
  std::vector<std::size_t> places;
  places.reserve(keep.size() + 1);
  for (const int id : keep) places.push_back(place_of_node(id, "node", call));
  if (!ids_.empty()) places.push_back(nodes_.size() - layers);
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());
  std::vector<LayerState> nodes;
  std::vector<int> ids;
  for (const std::size_t place : places) {
    nodes.insert(nodes.end(), &nodes_[place], &nodes_[place] + layers);
    ids.push_back(ids_[place / layers]);
  }
  std::vector<Expression> live = expressions_with(nodes, call);
  // A reader begins afresh at every node, so nothing is lost if what follows fails.
  for (RNNBuilder* reader : readers()) {
    if (reader != nullptr) std::ranges::copy(reader->forget_history(), std::back_inserter(live));
  }
  for (const int id : ids_) places_[id] = kForgotten;
  for (std::size_t i = 0; i < ids.size(); ++i) places_[ids[i]] = i * layers;
  nodes_ = std::move(nodes);
  ids_ = std::move(ids);
  return live;
}

std::vector<Expression> TreeLSTMBuilder::live_expressions() const {
  const char* call = "live_expressions";
  graph_of_tree(call);
  std::vector<Expression> live = expressions_with(nodes_, call);
  for (const RNNBuilder* reader : const_cast<TreeLSTMBuilder&>(*this).readers()) {
    if (reader != nullptr) std::ranges::copy(reader->live_expressions(), std::back_inserter(live));
  }
  return live;
}

Expression TreeLSTMBuilder::read(RNNBuilder& lstm, const Expression& x, const std::vector<const LayerState*>& children,
                                 bool backwards) const {
  require(children.empty() || input_dim == hid, "add_input: the children's outputs are read as inputs, so the sizes ",
          "must be equal, but the builder maps ", input_dim, " to ", hid);
  Expression last = lstm.add_input(-1, x);
  for (std::size_t i = 0; i < children.size(); ++i) {
    last = lstm.add_input(children[backwards ? children.size() - 1 - i : i][layers - 1].h);
  }
  return last;
}

UnidirectionalTreeLSTMBuilder::UnidirectionalTreeLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                                             ParameterCollection& model)
    : TreeLSTMBuilder(layers, input_dim, hidden_dim) {
  create(model, "unidirectional-tree-lstm-builder", [&](unsigned layer) {
    if (layer == 0) node_builder = LSTMBuilder(layers, input_dim, hid, local_model);
    return node_builder.params[layer];
  });
}

void UnidirectionalTreeLSTMBuilder::add_node(const Expression& x, const std::vector<const LayerState*>& children,
                                             LayerState* states) {
  states[layers - 1].h = read(node_builder, x, children, false);
}

BidirectionalTreeLSTMBuilder::BidirectionalTreeLSTMBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim,
                                                           ParameterCollection& model)
    : TreeLSTMBuilder(layers, input_dim, hidden_dim) {
  require(hid % 2 == 0, "BidirectionalTreeLSTMBuilder: expected an even hidden size, got ", hid);
  create(model, "bidirectional-tree-lstm-builder", [&](unsigned layer) {
    std::vector<Parameter> both;
    for (LSTMBuilder* lstm : {&fwd_node_builder, &rev_node_builder}) {
      if (layer == 0) *lstm = LSTMBuilder(layers, input_dim, hid / 2, local_model);
      both.insert(both.end(), lstm->params[layer].begin(), lstm->params[layer].end());
    }
    return both;
  });
}

void BidirectionalTreeLSTMBuilder::add_node(const Expression& x, const std::vector<const LayerState*>& children,
                                            LayerState* states) {
  states[layers - 1].h =
      concatenate({read(fwd_node_builder, x, children, false), read(rev_node_builder, x, children, true)});
}

}  // namespace dynet
