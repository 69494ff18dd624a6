// What the `call` entries of spec/rnn-builder.toml may name.
#pragma once

#include "dynet/deep-lstm.h"
#include "dynet/fast-lstm.h"
#include "dynet/gru.h"
#include "dynet/lstm.h"
#include "dynet/treelstm.h"
#include "nn/builders/builder_config.h"
#include "src/builder_box.h"
#include "src/graph_box.h"

namespace dynet::capi {

inline std::vector<Parameter> list_layer_norm_parameters(const RNNBuilder& builder) {
  std::vector<Parameter> parameters;
  if (const auto* lstm = dynamic_cast<const VanillaLSTMBuilder*>(&builder)) {
    for (const auto& layer : lstm->ln_params) parameters.append_range(layer);
  }
  return parameters;
}

struct RNNBuilders : ObjectList<RNNBuilder> {
  using ObjectList::ObjectList;

  BiRNNBuilder::BuilderList clone_all() const {
    BiRNNBuilder::BuilderList clones;
    for (const RNNBuilder* builder : list) clones.push_back(builder->clone());
    return clones;
  }
};

inline BiRNNBuilder::Factory get_cell_factory(const std::string& cell_class) {
  return cell_class.empty() ? BiRNNBuilder::Factory() : detail::get_rnn_factory(cell_class);
}

/// Calls `add`, which returns one output per input, only if the caller has passed a buffer for the outputs.
template <class Add>
void add_sequence(ExpressionList inputs, const Add& add, Sized<dynetExpression_t*>& outputs) {
  if (outputs.prepare(inputs.size()) == nullptr) return;
  FreeSlots::of_this_thread().reserve(inputs.size());
  outputs.set(add());
}

}  // namespace dynet::capi
