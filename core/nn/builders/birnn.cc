#include "dynet/birnn.h"

#include <algorithm>
#include <ranges>

#include "dynet/treelstm.h"
#include "model/collection.h"
#include "nn/builders/builder.h"

namespace dynet {
namespace {

void check_builder_count(std::size_t count, const char* call) {
  detail::require(count > 0 && count % 2 == 0, call, ": expected a forward and a backward builder for each layer, got ",
                  count, " builders");
}

/// Replaces the inputs in `sequence` by the layer's outputs.
void transduce_layer(RNNBuilder& forward_builder, RNNBuilder& backward_builder, std::vector<Expression>& sequence) {
  const std::vector<Expression> forward = forward_builder.add_inputs(-1, sequence);
  std::ranges::reverse(sequence);
  const std::vector<Expression> backward = backward_builder.add_inputs(-1, sequence);
  for (std::size_t i = 0; i < sequence.size(); ++i) {
    sequence[i] = concatenate({forward[i], backward[sequence.size() - 1 - i]});
  }
}

}  // namespace

std::vector<Expression> BiRNNBuilder::transduce_with(const std::vector<RNNBuilder*>& builders,
                                                     detail::ExpressionList xs) {
  const char* call = "transduce";
  check_builder_count(builders.size(), call);
  std::vector<Expression> sequence(xs.begin(), xs.end());
  if (sequence.empty()) return sequence;
  struct Savepoint {
    RNNBuilder* builder;
    std::size_t state_count, parent_count;
    RNNPointer current;
  };
  std::vector<Savepoint> savepoints;
  for (RNNBuilder* builder : builders) {
    // Later steps then compact no states, which would invalidate the savepoint.
    builder->reserve_states(xs.size() * static_cast<std::size_t>(std::ranges::count(builders, builder)), -1, call);
    savepoints.push_back({builder, builder->states_.size(), builder->parents_.size(), builder->current_});
  }
  try {
    detail::compose(detail::graph_of(sequence[0], call), [&] {
      for (std::size_t index = 0; index < builders.size(); index += 2) {
        transduce_layer(*builders[index], *builders[index + 1], sequence);
      }
    });
  } catch (...) {
    for (const auto& [builder, state_count, parent_count, current] : savepoints) {
      builder->states_.resize(state_count);
      builder->parents_.resize(parent_count);
      builder->current_ = current;
    }
    throw;
  }
  return sequence;
}

BiRNNBuilder::BiRNNBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model,
                           const Factory& factory)
    : RNNBuilder(layers, input_dim, hidden_dim, State::Hidden, Masks::None) {
  detail::require(hidden_dim % 2 == 0, "BiRNNBuilder: expected an even hidden_dim, got ", hidden_dim);
  detail::CollectionTransaction transaction(model.contents());
  local_model = model.add_subcollection("birnn");
  BuilderList builders;
  for (unsigned index = 0; index < 2 * layers; ++index) {
    const unsigned size = input_size(index / 2);
    builders.push_back(factory ? factory(size, hidden_dim / 2, local_model)
                               : std::make_unique<VanillaLSTMBuilder>(1, size, hidden_dim / 2, local_model));
  }
  set_builders(std::move(builders));
  transaction.commit();
}

BiRNNBuilder::BiRNNBuilder(BuilderList builders, const ParameterCollection& collection) {
  local_model = collection;
  set_builders(std::move(builders));
}

void BiRNNBuilder::set_builders(BuilderList builders) {
  const char* name = "BiRNNBuilder";
  check_builder_count(builders.size(), name);
  std::vector<std::vector<Parameter>> parameters(builders.size() / 2);
  for (std::size_t index = 0; index < builders.size(); ++index) {
    const RNNBuilder* builder = builders[index].get();
    detail::require(builder != nullptr && !builder->params.empty(), name, ": builder ", index, " has no parameters");
    detail::require(dynamic_cast<const TreeLSTMBuilder*>(builder) == nullptr &&
                        dynamic_cast<const BiRNNBuilder*>(builder) == nullptr,
                    name, ": builder ", index, " is a tree builder or bidirectional; expected a unidirectional one");
    const unsigned forward_input_dim = builders[index - index % 2]->input_dim;
    detail::require(builder->input_dim == forward_input_dim, name, ": the builders of layer ", index / 2,
                    " have different input sizes, ", forward_input_dim, " and ", builder->input_dim);
    parameters[index / 2].append_range(builder->params | std::views::join);
  }
  layers = static_cast<unsigned>(parameters.size());
  input_dim = builders.front()->input_dim;
  hid = builders[builders.size() - 2]->hid + builders.back()->hid;
  params = std::move(parameters);
  builders_ = std::move(builders);
}

RNNBuilder* BiRNNBuilder::duplicate() const {
  BuilderList clones;
  for (const auto& builder : builders_) clones.push_back(builder->clone());
  return new BiRNNBuilder(std::move(clones), local_model);
}

void BiRNNBuilder::copy(const RNNBuilder& other) {
  const auto* source = dynamic_cast<const BiRNNBuilder*>(&other);
  detail::require(source != nullptr && source->builders_.size() == builders_.size(),
                  "copy: expected a BiRNNBuilder with ", layers, " layers");
  // On clones, so that a mismatch in a later layer changes nothing.
  BuilderList clones;
  for (std::size_t index = 0; index < builders_.size(); ++index) {
    clones.emplace_back(builders_[index]->clone())->copy(*source->builders_[index]);
  }
  set_builders(std::move(clones));
}

void BiRNNBuilder::load_parameters(ComputationGraph& graph, bool update) {
  RNNBuilder::load_parameters(graph, update);
  for (const auto& builder : builders_) builder->load_parameters(graph, update);
}

void BiRNNBuilder::enter_graph(bool update) noexcept {
  RNNBuilder::enter_graph(update);
  for (const auto& builder : builders_) builder->enter_graph(update);
}

void BiRNNBuilder::end_sequence() noexcept {
  for (const auto& builder : builders_) builder->end_sequence();
}

void BiRNNBuilder::start(const std::vector<Expression>& initial) {
  detail::require(initial.empty(), "start_new_sequence: a BiRNNBuilder takes no initial state, got ", initial.size(),
                  " expressions");
  for (const auto& builder : builders_) builder->start_new_sequence();
}

std::vector<Expression> BiRNNBuilder::add_inputs(const RNNPointer& previous, detail::ExpressionList xs) {
  const char* call = "add_inputs";
  graph(call);
  detail::require(previous == -1, call, ": a BiRNNBuilder starts each sequence at state -1, got ", previous);
  std::vector<RNNBuilder*> builders;
  builders.reserve(builders_.size());
  for (const auto& builder : builders_) builders.push_back(builder.get());
  return transduce_with(builders, xs);
}

void BiRNNBuilder::set_dropout(float rate) {
  for (const auto& builder : builders_) builder->set_dropout(rate);
}

std::vector<Expression> BiRNNBuilder::forget_history(const std::vector<RNNPointer>& keep) {
  if (!keep.empty()) BiRNNBuilder::throw_no_sequence_error("forget_history");
  for (const auto& builder : builders_) builder->forget_history();
  return live_expressions();
}

std::vector<Expression> BiRNNBuilder::live_expressions() const {
  std::vector<Expression> live = expressions_with({}, "live_expressions");
  for (const auto& builder : builders_) live.append_range(builder->live_expressions());
  return live;
}

RNNBuilder::LayerState BiRNNBuilder::step(const Step& /*in*/) { BiRNNBuilder::throw_no_sequence_error("add_input"); }

void BiRNNBuilder::throw_no_sequence_error(const char* call) const {
  detail::fail<std::runtime_error>(call, ": a BiRNNBuilder has no states; pass the whole sequence to add_inputs");
}

}  // namespace dynet
