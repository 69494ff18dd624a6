#include "dynet/rnn.h"

#include <algorithm>
#include <climits>
#include <typeinfo>

#include "model/collection.h"
#include "nn/builders/builder.h"
#include "ops/noise.h"

namespace dynet {

using detail::Appending;
using detail::is_empty;
using detail::require;

namespace {

/// Far above real use. It keeps four gates' rows within `unsigned`, and a slip from allocating for minutes.
constexpr unsigned kMaxLayers = 1024, kMaxSize = 1U << 28;
/// Fewer states take too little memory to be worth a search for removed ones.
constexpr std::size_t kMinStatesToCompact = 1024;

enum Mask : std::size_t { kInputMask, kHiddenMask, kCellMask };

}  // namespace

RNNBuilder::RNNBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, State state, Masks masks)
    : layers(layers),
      input_dim(input_dim),
      hid(hidden_dim),
      has_cells_(state == State::HiddenAndCell),
      masks_per_layer_(static_cast<unsigned>(masks)) {
  const char* name = "RNNBuilder";
  require(layers >= 1 && layers <= kMaxLayers, name, ": expected 1 to ", kMaxLayers, " layers, got ", layers);
  require(std::min(input_dim, hid) >= 1 && std::max(input_dim, hid) <= kMaxSize, name, ": expected sizes from 1 to ",
          kMaxSize, ", got ", input_dim, " for the input and ", hid, " for the state");
}

// ---- Parameters ----

void RNNBuilder::create(ParameterCollection& model, const char* name,
                        const std::function<std::vector<Parameter>(unsigned layer)>& add_layer) {
  detail::CollectionTransaction transaction(model.contents());
  local_model = model.add_subcollection(name);
  for (unsigned layer = 0; layer < layers; ++layer) params.push_back(add_layer(layer));
  transaction.commit();
}

void RNNBuilder::copy(const RNNBuilder& other) {
  require(typeid(*this) == typeid(other), "copy: the builders are of different classes");
  require(layers == other.layers && input_dim == other.input_dim && hid == other.hid, "copy: a builder of ", layers,
          " layers from ", input_dim, " to ", hid, " cannot share one of ", other.layers, " from ", other.input_dim,
          " to ", other.hid);
  require(std::ranges::equal(params, other.params, [](const auto& a, const auto& b) { return a.size() == b.size(); }),
          "copy: the builders have different numbers of parameters per layer");
  params = other.params;
}

std::unique_ptr<RNNBuilder> RNNBuilder::clone() const {
  auto made = detail::checked_clone(*this, duplicate());
  made->forget_all_states();
  made->anchor_ = {};
  made->param_vars.clear();
  return made;
}

const std::vector<Parameter>& RNNBuilder::get_parameters(unsigned layer) const {
  require(layer < params.size(), "get_parameters: there is no layer ", layer, "; the builder has ", params.size());
  return params[layer];
}

const std::vector<Expression>& RNNBuilder::get_parameter_expressions(unsigned layer) const {
  const char* call = "get_parameter_expressions";
  graph(call);
  require(layer < param_vars.size(), call, ": there is no layer ", layer, "; the builder has ", param_vars.size());
  return param_vars[layer];
}

void RNNBuilder::new_graph(ComputationGraph& graph, bool update) {
  detail::compose(graph.contents(), [&] { load_parameters(graph, update); });
  end_sequence();
  enter_graph(update);
}

void RNNBuilder::reload_parameters(bool update) {
  ComputationGraph& cg = graph("reload_parameters");
  detail::compose(cg.contents(), [&] { load_parameters(cg, update); });
  // The original anchor survives a revert that removes only the new nodes.
  const Expression anchor = anchor_;
  enter_graph(update);
  anchor_ = anchor;
}

void RNNBuilder::load_parameters(ComputationGraph& graph, bool update) {
  require(!params.empty(), "new_graph: the builder has no parameters: it was default-constructed");
  load(graph, update, params, next_param_vars);
}

void RNNBuilder::enter_graph(bool /*update*/) noexcept {
  param_vars.swap(next_param_vars);
  anchor_ = param_vars.back().back();
}

void RNNBuilder::load(ComputationGraph& graph, bool update, const std::vector<std::vector<Parameter>>& parameters,
                      std::vector<std::vector<Expression>>& nodes) {
  nodes.resize(parameters.size());
  for (std::size_t layer = 0; layer < parameters.size(); ++layer) {
    nodes[layer].clear();
    for (const Parameter& p : parameters[layer]) nodes[layer].push_back(detail::load_parameter(graph, p, update));
  }
}

ComputationGraph& RNNBuilder::graph(const char* call) const { return detail::builder_graph(anchor_, call); }

// ---- States ----

void RNNBuilder::throw_no_sequence_error(const char* call) const {
  detail::fail(call, ": call new_graph and start_new_sequence on the builder first");
}

std::size_t RNNBuilder::place_of(RNNPointer pointer, const char* call) const {
  if (states_.empty()) [[unlikely]]
    throw_no_sequence_error(call);
  require(pointer >= -1 && pointer <= last(), call, ": there is no state ", pointer, "; the latest is ", last());
  return pointer == -1 ? 0 : (index_of(pointer, call) + 1) * layers;
}

std::size_t RNNBuilder::index_of(RNNPointer pointer, const char* call) const {
  if (pointer >= first_new_) return survivors_.size() + static_cast<std::size_t>(pointer - first_new_);
  const auto found = std::ranges::lower_bound(survivors_, pointer);
  require(found != survivors_.end() && *found == pointer, call, ": state ", pointer,
          " was dropped by forget_history or a revert");
  return static_cast<std::size_t>(found - survivors_.begin());
}

void RNNBuilder::add_parent(RNNPointer previous) {
  require<std::length_error>(last() < INT_MAX - 1, "a sequence has at most ", INT_MAX,
                             " states; start a new one from this one's");
  parents_.push_back(previous);
}

void RNNBuilder::reserve_states(std::size_t count, RNNPointer previous, const char* call) {
  if (states_.size() + count * layers <= states_.capacity()) [[likely]]
    return;
  place_of(previous, call);
  graph(call);
  const auto is_removed = [](const LayerState& state) { return state.h.is_stale() && state.c.is_stale(); };
  if (parents_.size() >= kMinStatesToCompact) {
    std::vector<RNNPointer> live{previous};
    for (std::size_t i = 0; i < parents_.size(); ++i) {
      if (std::ranges::all_of(std::span(states_).subspan((i + 1) * layers, layers), is_removed)) continue;
      live.push_back(i < survivors_.size() ? survivors_[i]
                                           : first_new_ + static_cast<RNNPointer>(i - survivors_.size()));
    }
    if (2 * live.size() < parents_.size()) RNNBuilder::forget_history(live);
  }
  states_.reserve(2 * states_.size() + count * layers);
}

void RNNBuilder::forget_all_states() {
  states_.clear();
  parents_.clear();
  survivors_.clear();
  masks_.clear();
  first_new_ = 0;
  current_ = -1;
}

std::vector<Expression> RNNBuilder::forget_history(const std::vector<RNNPointer>& keep) {
  const char* call = "forget_history";
  std::vector<RNNPointer> kept = keep, parents;
  kept.insert(kept.end(), {-1, current_, last()});
  std::ranges::sort(kept);
  kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
  std::vector<LayerState> states;
  for (const RNNPointer pointer : kept) {
    const auto first = states_.begin() + static_cast<std::ptrdiff_t>(place_of(pointer, call));
    states.insert(states.end(), first, first + layers);
    if (pointer >= 0) parents.push_back(get_head(pointer));
  }
  std::vector<Expression> live = expressions_with(states, call);
  kept.erase(kept.begin());
  first_new_ = last() + 1;
  survivors_ = std::move(kept);
  parents_ = std::move(parents);
  states_ = std::move(states);
  return live;
}

std::vector<Expression> RNNBuilder::live_expressions() const {
  place_of(-1, "live_expressions");
  return expressions_with(states_, "live_expressions");
}

std::vector<Expression> RNNBuilder::expressions_with(const std::vector<LayerState>& states, const char* call) const {
  graph(call);
  std::vector<Expression> live = masks_;
  for (const LayerState& state : states) live.insert(live.end(), {state.h, state.c});
  for (const auto* nodes : {&param_vars, further_param_vars()}) {
    for (std::size_t i = 0; nodes != nullptr && i < nodes->size(); ++i) {
      live.insert(live.end(), (*nodes)[i].begin(), (*nodes)[i].end());
    }
  }
  if (anchor_.serial != param_vars.back().back().serial) live.push_back(anchor_);
  return detail::only_live(std::move(live));
}

void RNNBuilder::check_vector(const Expression& vector, unsigned size, const char* call) const {
  detail::check_vector_in(*anchor_.owner, vector, size, call);
}

void RNNBuilder::start_new_sequence(const std::vector<Expression>& initial) {
  graph("start_new_sequence");
  start(initial);
}

void RNNBuilder::start(const std::vector<Expression>& initial) {
  const char* call = "start_new_sequence";
  require(initial.empty() || initial.size() == num_h0_components(), call, ": expected no initial state or ",
          num_h0_components(), " expressions, got ", initial.size());
  for (const Expression& part : initial) check_vector(part, hid, call);
  states_.reserve(layers);
  forget_all_states();
  states_.resize(layers);
  for (unsigned layer = 0; layer < layers && !initial.empty(); ++layer) {
    states_[layer].h = initial[initial.size() - layers + layer];
    if (has_cells_) states_[layer].c = initial[layer];
  }
}

Expression RNNBuilder::extend(RNNPointer previous, const Expression& x, const Expression* auxiliary) {
  const char* call = "add_input";
  reserve_states(1, previous, call);
  const std::size_t from = place_of(previous, call);
  detail::Graph& contents = graph(call).contents();
  check_vector(x, input_dim, call);
  Appending new_states(states_);
  const Expression result = detail::compose(contents, [&] {
    const Expression* masks = uses_masks() && auxiliary == nullptr ? masks_for(x, &states_[from]) : nullptr;
    for (unsigned layer = 0; layer < layers; ++layer) {
      const Expression& below = layer == 0 ? x : states_.back().h;
      if (masks == nullptr) {
        states_.push_back(step({layer, below, states_[from + layer], x, auxiliary, nullptr}));
        continue;
      }
      const Expression input = dropout_rate > 0 ? cmult(below, masks[kInputMask]) : below;
      LayerState old = states_[from + layer];
      if (dropout_rate_h > 0 && !is_empty(old.h)) old.h = cmult(old.h, masks[kHiddenMask]);
      states_.push_back(step({layer, input, old, x, nullptr, dropout_rate_c > 0 ? &masks[kCellMask] : nullptr}));
      masks += masks_per_layer_;
    }
    const Expression top = output(&states_[states_.size() - layers]);
    add_parent(previous);
    return top;
  });
  new_states.keep();
  current_ = last();
  return result;
}

std::vector<Expression> RNNBuilder::add_inputs(const RNNPointer& previous, detail::ExpressionList xs) {
  const char* call = "add_inputs";
  place_of(previous, call);
  // The steps below then drop no states, which would invalidate the sizes that a failure restores.
  reserve_states(xs.size(), previous, call);
  std::vector<Expression> outputs;
  outputs.reserve(xs.size());
  Appending new_states(states_);
  Appending new_parents(parents_);
  const RNNPointer before = current_;
  try {
    detail::compose(graph(call).contents(), [&] {
      for (const Expression& x : xs) outputs.push_back(add_input(outputs.empty() ? previous : current_, x));
    });
  } catch (...) {
    current_ = before;
    throw;
  }
  new_states.keep();
  new_parents.keep();
  return outputs;
}

Expression RNNBuilder::append(RNNPointer previous, const Expression* cells, const Expression* hidden,
                              const char* call) {
  reserve_states(1, previous, call);
  const std::size_t from = place_of(previous, call);
  ComputationGraph& cg = graph(call);
  Appending new_states(states_);
  detail::compose(cg.contents(), [&] {
    const auto part = [&](const Expression* given, unsigned layer, const Expression& kept) {
      if (given == nullptr) return is_empty(kept) ? zeros(cg, {hid}) : kept;
      check_vector(given[layer], hid, call);
      return given[layer];
    };
    for (unsigned layer = 0; layer < layers; ++layer) {
      const LayerState old = states_[from + layer];
      states_.push_back({part(hidden, layer, old.h), has_cells_ ? part(cells, layer, old.c) : Expression()});
    }
    add_parent(previous);
  });
  new_states.keep();
  current_ = last();
  return states_.back().h;
}

Expression RNNBuilder::set_h(const RNNPointer& previous, const std::vector<Expression>& hidden) {
  place_of(previous, "set_h");
  require(hidden.size() == layers, "set_h: expected ", layers, " expressions, one per layer, got ", hidden.size());
  return append(previous, nullptr, hidden.data(), "set_h");
}

Expression RNNBuilder::set_s(const RNNPointer& previous, const std::vector<Expression>& full) {
  place_of(previous, "set_s");
  require(full.size() == layers || full.size() == num_h0_components(), "set_s: expected ", layers, " or ",
          num_h0_components(), " expressions, got ", full.size());
  const bool with_hidden = full.size() == num_h0_components();
  return append(previous, full.data(), with_hidden ? full.data() + (full.size() - layers) : nullptr, "set_s");
}

RNNPointer RNNBuilder::get_head(const RNNPointer& pointer) const {
  require(pointer >= 0 && pointer <= last(), "get_head: state ", pointer, " has no parent; the latest state is ",
          last());
  return parents_[index_of(pointer, "get_head")];
}

void RNNBuilder::rewind_one_step() {
  const RNNPointer parent = get_head(current_);
  place_of(parent, "rewind_one_step");
  current_ = parent;
}

Expression RNNBuilder::back() const {
  const Expression& top = states_[place_of(current_, "back") + layers - 1].h;
  require(!is_empty(top), "back: the sequence has no input yet, and no initial state");
  return top;
}

std::vector<Expression> RNNBuilder::get_h(RNNPointer pointer) const {
  const LayerState* states = &states_[place_of(pointer, "get_h")];
  std::vector<Expression> hidden;
  for (unsigned layer = 0; layer < layers && !is_empty(states->h); ++layer) hidden.push_back(states[layer].h);
  return hidden;
}

std::vector<Expression> RNNBuilder::get_s(RNNPointer pointer) const {
  const LayerState* states = &states_[place_of(pointer, "get_s")];
  std::vector<Expression> full;
  for (unsigned layer = 0; layer < layers && !is_empty(states->c); ++layer) full.push_back(states[layer].c);
  for (const Expression& h : get_h(pointer)) full.push_back(h);
  return full;
}

// ---- Dropout ----

void RNNBuilder::set_rates(float input_rate, float hidden_rate, float cell_rate) {
  for (const float rate : {input_rate, hidden_rate, cell_rate}) {
    require(rate >= 0 && rate <= 1, "set_dropout: expected a rate in [0, 1], got ", rate);
  }
  if (masks_per_layer_ <= kCellMask) cell_rate = 0;
  if (input_rate != dropout_rate || hidden_rate != dropout_rate_h || cell_rate != dropout_rate_c) masks_.clear();
  dropout_rate = input_rate;
  dropout_rate_h = hidden_rate;
  dropout_rate_c = cell_rate;
}

bool RNNBuilder::uses_masks() const {
  return dropout_rate + dropout_rate_h + dropout_rate_c > 0 && masks_per_layer_ > 0;
}

void RNNBuilder::draw_masks(unsigned batch_size) {
  const std::array rates{dropout_rate, dropout_rate_h, dropout_rate_c};
  Appending new_masks(masks_);
  for (unsigned layer = 0; layer < layers; ++layer) {
    for (std::size_t mask = 0; mask < masks_per_layer_; ++mask) {
      const Dim dim({mask == kInputMask ? input_size(layer) : hid}, batch_size);
      masks_.push_back(detail::dropout_mask(*anchor_.pg, dim, rates[mask]));
    }
  }
  new_masks.keep();
}

void RNNBuilder::set_dropout_masks(unsigned batch_size) {
  const char* call = "set_dropout_masks";
  ComputationGraph& cg = graph(call);
  require(batch_size > 0, call, ": the batch size is 0");
  if (!uses_masks()) return;
  const auto replaced = static_cast<std::ptrdiff_t>(masks_.size());
  detail::compose(cg.contents(), [&] { draw_masks(batch_size); });
  masks_.erase(masks_.begin(), masks_.begin() + replaced);
  masks_were_set_ = true;
}

/// The first masks serve every step that they fit. A branch with another batch count gets masks of its own.
const Expression* RNNBuilder::masks_for(const Expression& x, const LayerState* previous) {
  // A revert, or a step that failed, may have removed the latest sets.
  while (!masks_.empty() && masks_.back().is_stale()) masks_.pop_back();
  unsigned batch_size = x.dim().bd;
  if (masks_.empty()) {
    masks_were_set_ = false;
    draw_masks(batch_size);
    return masks_.data();
  }
  for (const LayerState& state : std::span(previous, layers)) {
    for (const Expression* part : {&state.h, &state.c}) {
      if (batch_size == 1 && !is_empty(*part)) batch_size = part->dim().bd;
    }
  }
  if (masks_[0].dim().bd == 1 || (masks_were_set_ && batch_size == 1)) return masks_.data();
  std::size_t set = 0;
  while (set < masks_.size() && masks_[set].dim().bd != batch_size) set += std::size_t{layers} * masks_per_layer_;
  if (set == masks_.size()) draw_masks(batch_size);
  return &masks_[set];
}

}  // namespace dynet
