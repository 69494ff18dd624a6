// A builder's configuration: its class and constructor arguments as JSON, which docs/serving.md specifies.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dynet/birnn.h"
#include "dynet/cfsm-builder.h"
#include "dynet/transformer.h"
#include "model/json.h"

namespace dynet::detail {

/// They throw `std::invalid_argument` for a class that the library does not define.
Json describe_builder(const RNNBuilder& builder);
Json describe_builder(const SoftmaxBuilder& builder);
Json describe_builder(const TransformerBuilder& builder);

/// All parameters of a builder, in an order that depends only on its configuration.
std::vector<ParameterStorageBase*> list_parameters(const RNNBuilder& builder);
std::vector<ParameterStorageBase*> list_parameters(const SoftmaxBuilder& builder);
std::vector<ParameterStorageBase*> list_parameters(const TransformerBuilder& builder);

/// They add parameters to `model`. If they throw, the caller must roll `model`
/// back.
std::unique_ptr<RNNBuilder> create_rnn_builder(const Json& config, ParameterCollection& model);
std::unique_ptr<SoftmaxBuilder> create_softmax_builder(const Json& config, ParameterCollection& model);
std::unique_ptr<TransformerBuilder> create_transformer_builder(const Json& config, ParameterCollection& model);

/// Checks `config` without creating the builder, and returns a lower bound of the number of its weights that is within
/// a constant factor of that number. A reader can thus reject sizes that its file does not justify.
double check_builder_config(const Json& config);

/// The configuration of a unidirectional builder, without the options of its class.
Json make_rnn_config(const std::string& class_name, unsigned layers, unsigned input_dim, unsigned hidden_dim);
/// `builder_configs` is an array in the order of `BiRNNBuilder::get_builders`.
Json make_birnn_config(Json builder_configs);
/// Creates builders of the named class with its default options.
BiRNNBuilder::Factory get_rnn_factory(const std::string& class_name);

}  // namespace dynet::detail
