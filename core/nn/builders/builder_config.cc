#include "nn/builders/builder_config.h"

#include <algorithm>
#include <ranges>
#include <sstream>
#include <typeinfo>

#include "base/text_file.h"
#include "dynet/deep-lstm.h"
#include "dynet/fast-lstm.h"
#include "dynet/gru.h"
#include "dynet/hsm-builder.h"
#include "dynet/treelstm.h"
#include "model/collection.h"
#include "nn/builders/clusters.h"
#include "nn/transformers/config.h"

namespace dynet::detail {
namespace {

constexpr const char *kBiRnnClass = "BiRNNBuilder", *kStandardSoftmaxClass = "StandardSoftmaxBuilder";
constexpr const char* kTransformerClass = "TransformerBuilder";
constexpr const char *kClassFactoredClass = "ClassFactoredSoftmaxBuilder",
                     *kHierarchicalClass = "HierarchicalSoftmaxBuilder";

/// The constructor arguments of all unidirectional and tree builders, with their defaults.
struct RnnArguments {
  explicit RnnArguments(const Json& config)
      : layers(config.at("layers").as_unsigned()),
        input_dim(config.at("input_dim").as_unsigned()),
        hidden_dim(config.at("hidden_dim").as_unsigned()) {
    if (const Json* value = config.find("N")) child_count = value->as_unsigned();
    if (const Json* value = config.find("support_lags")) support_lags = value->as_bool();
    if (const Json* value = config.find("ln_lstm")) ln_lstm = value->as_bool();
    if (const Json* value = config.find("forget_bias")) forget_bias = value->as_float();
  }

  unsigned layers, input_dim, hidden_dim, child_count = 1;
  bool support_lags = false, ln_lstm = false;
  float forget_bias = 1;
};

template <class Builder>
constexpr bool kHasLstmOptions =
    std::is_same_v<Builder, VanillaLSTMBuilder> || std::is_same_v<Builder, SparseLSTMBuilder>;

template <class Builder>
std::unique_ptr<RNNBuilder> construct_rnn(const RnnArguments& in, ParameterCollection& model) {
  if constexpr (kHasLstmOptions<Builder>) {
    return std::make_unique<Builder>(in.layers, in.input_dim, in.hidden_dim, model, in.ln_lstm, in.forget_bias);
  } else if constexpr (std::is_same_v<Builder, SimpleRNNBuilder>) {
    return std::make_unique<Builder>(in.layers, in.input_dim, in.hidden_dim, model, in.support_lags);
  } else if constexpr (std::is_same_v<Builder, NaryTreeLSTMBuilder>) {
    return std::make_unique<Builder>(in.child_count, in.layers, in.input_dim, in.hidden_dim, model);
  } else {
    return std::make_unique<Builder>(in.layers, in.input_dim, in.hidden_dim, model);
  }
}

template <class Builder>
void add_rnn_options(const RNNBuilder& base, Json& config) {
  [[maybe_unused]] const auto& builder = static_cast<const Builder&>(base);
  if constexpr (kHasLstmOptions<Builder>) {
    config.add("ln_lstm", Json::from_bool(builder.ln_lstm)).add("forget_bias", Json::from_float(builder.forget_bias));
  } else if constexpr (std::is_same_v<Builder, SimpleRNNBuilder>) {
    config.add("support_lags", Json::from_bool(builder.supports_lags()));
  } else if constexpr (std::is_same_v<Builder, NaryTreeLSTMBuilder>) {
    config.add("N", Json::from_unsigned(builder.N));
  }
}

struct RnnClass {
  std::string_view name;
  const std::type_info* type;
  std::unique_ptr<RNNBuilder> (*construct)(const RnnArguments&, ParameterCollection&);
  void (*add_options)(const RNNBuilder&, Json&);
};

template <class Builder>
constexpr RnnClass make_rnn_class(std::string_view name) {
  return {name, &typeid(Builder), construct_rnn<Builder>, add_rnn_options<Builder>};
}

constexpr std::array kRnnClasses{make_rnn_class<SimpleRNNBuilder>("SimpleRNNBuilder"),
                                 make_rnn_class<GRUBuilder>("GRUBuilder"),
                                 make_rnn_class<ResetAfterGRUBuilder>("ResetAfterGRUBuilder"),
                                 make_rnn_class<VanillaLSTMBuilder>("VanillaLSTMBuilder"),
                                 make_rnn_class<CompactVanillaLSTMBuilder>("CompactVanillaLSTMBuilder"),
                                 make_rnn_class<SparseLSTMBuilder>("SparseLSTMBuilder"),
                                 make_rnn_class<CoupledLSTMBuilder>("CoupledLSTMBuilder"),
                                 make_rnn_class<FastLSTMBuilder>("FastLSTMBuilder"),
                                 make_rnn_class<DeepLSTMBuilder>("DeepLSTMBuilder"),
                                 make_rnn_class<NaryTreeLSTMBuilder>("NaryTreeLSTMBuilder"),
                                 make_rnn_class<UnidirectionalTreeLSTMBuilder>("UnidirectionalTreeLSTMBuilder"),
                                 make_rnn_class<BidirectionalTreeLSTMBuilder>("BidirectionalTreeLSTMBuilder")};

const RnnClass& get_rnn_class(const std::string& name) {
  const auto* const found = std::ranges::find(kRnnClasses, name, &RnnClass::name);
  if (found == kRnnClasses.end())
    fail("expected the class of a recurrent builder, such as 'GRUBuilder', got ", excerpt(name));
  return *found;
}

const std::string& get_class_name(const Json& config) { return config.at("class").as_string(); }

Json make_config(const std::string& class_name) {
  return std::move(Json::make_object().add("class", Json::from_string(class_name)));
}

bool is_factored_softmax(const std::string& class_name) {
  return class_name == kClassFactoredClass || class_name == kHierarchicalClass;
}

/// The words of a recorded cluster file are their own ids in decimal.
Dict make_id_dict(const Json& config) {
  Dict words;
  for (unsigned id = 0, count = config.at("num_classes").as_unsigned(); id < count; ++id) {
    words.convert(std::to_string(id));
  }
  words.freeze();
  return words;
}

ClusterTree parse_clusters(const Json& config) {
  Dict words = make_id_dict(config);
  std::istringstream stream(config.at("clusters").as_string());
  TextFile file(stream, get_class_name(config).c_str(), "clusters");
  return (get_class_name(config) == kClassFactoredClass ? read_classes : read_hierarchy)(file, words);
}

/// Each word costs memory, although one that is in no cluster takes no space in the file.
constexpr unsigned kMaxRecordedWordCount = 1 << 24;

double check_factored_softmax_config(const Json& config) {
  const unsigned word_count = config.at("num_classes").as_unsigned();
  require(word_count <= kMaxRecordedWordCount, "expected at most ", kMaxRecordedWordCount, " for 'num_classes', got ",
          word_count);
  config.at("bias").as_bool();
  double row_count = 0;
  for (const Decision& decision : parse_clusters(config).decisions) {
    row_count += static_cast<double>(decision.outcomes.size()) - 1;
  }
  return row_count * config.at("input_dim").as_unsigned();
}

double check_rnn_config(const Json& config) {
  get_rnn_class(get_class_name(config));
  const RnnArguments in(config);
  const double hidden_dim = in.hidden_dim, child_count = std::max(in.child_count, 1U);
  const bool is_input_read_by_all = get_class_name(config) == "DeepLSTMBuilder";
  return hidden_dim *
         (in.layers * hidden_dim * child_count * child_count + (is_input_read_by_all ? in.layers : 1.0) * in.input_dim);
}

double check_transformer_config(const Json& config) {
  const TransformerConfig sizes = parse_transformer_config(config.at("config").as_string(), "config").values;
  const double hidden_size = sizes.hidden_size;
  const double row_count =
      static_cast<double>(std::max(sizes.vocabulary_size, config.at("vocabulary_size").as_unsigned())) +
      sizes.token_type_count + (sizes.has_sinusoidal_positions ? 0 : sizes.position_count);
  return hidden_size * (row_count + sizes.encoder_layer_count * (hidden_size + sizes.encoder_feed_forward_size) +
                        sizes.decoder_layer_count * (hidden_size + sizes.decoder_feed_forward_size));
}

}  // namespace

Json make_rnn_config(const std::string& class_name, unsigned layers, unsigned input_dim, unsigned hidden_dim) {
  return std::move(make_config(class_name)
                       .add("layers", Json::from_unsigned(layers))
                       .add("input_dim", Json::from_unsigned(input_dim))
                       .add("hidden_dim", Json::from_unsigned(hidden_dim)));
}

Json make_birnn_config(Json builder_configs) {
  return std::move(make_config(kBiRnnClass).add("builders", std::move(builder_configs)));
}

BiRNNBuilder::Factory get_rnn_factory(const std::string& class_name) {
  return [&rnn_class = get_rnn_class(class_name)](unsigned input_dim, unsigned hidden_dim, ParameterCollection& model) {
    return rnn_class.construct(RnnArguments(make_rnn_config("", 1, input_dim, hidden_dim)), model);
  };
}

Json describe_builder(const RNNBuilder& builder) {
  require(!builder.params.empty(), "the builder has no parameters: it was default-constructed");
  if (typeid(builder) == typeid(BiRNNBuilder)) {
    Json configs = Json::make_array();
    for (const auto& part : static_cast<const BiRNNBuilder&>(builder).get_builders()) {
      configs.add(describe_builder(*part));
    }
    return make_birnn_config(std::move(configs));
  }
  const auto* const found =
      std::ranges::find_if(kRnnClasses, [&](const RnnClass& rnn_class) { return *rnn_class.type == typeid(builder); });
  require(found != kRnnClasses.end(), "the builder is of a user-defined class, which a checkpoint cannot describe");
  Json config = make_rnn_config(std::string(found->name), builder.layers, builder.input_dim, builder.hid);
  found->add_options(builder, config);
  return config;
}

Json describe_builder(const SoftmaxBuilder& builder) {
  const bool is_standard = typeid(builder) == typeid(StandardSoftmaxBuilder);
  const bool is_class_factored = typeid(builder) == typeid(ClassFactoredSoftmaxBuilder);
  require(is_standard || is_class_factored || typeid(builder) == typeid(HierarchicalSoftmaxBuilder),
          "the builder is of a user-defined class, which a checkpoint cannot describe");
  const auto describe = [](const char* class_name, unsigned input_dim, std::size_t class_count, bool has_bias) {
    return std::move(make_config(class_name)
                         .add("input_dim", Json::from_unsigned(input_dim))
                         .add("num_classes", Json::from_unsigned(static_cast<unsigned>(class_count)))
                         .add("bias", Json::from_bool(has_bias)));
  };
  if (is_standard) {
    const std::vector<Parameter> parameters = builder.get_parameters();
    require(!parameters.empty(), "the builder has no parameters: it was default-constructed");
    const Dim matrix = parameters[0].dim();
    return describe(kStandardSoftmaxClass, matrix.cols(), matrix.rows(), parameters.size() == 2);
  }
  const auto& factored = static_cast<const FactoredSoftmaxBuilder&>(builder);
  const ClusterTree& tree = factored.get_cluster_tree();
  Json config = describe(is_class_factored ? kClassFactoredClass : kHierarchicalClass, factored.get_input_dim(),
                         tree.words.size(), !is_class_factored || tree.decisions[0].b.p != nullptr);
  return std::move(config.add("clusters", Json::from_string(format_clusters(tree))));
}

Json describe_builder(const TransformerBuilder& builder) {
  // The table may have grown since the configuration was written.
  const auto row_count = static_cast<unsigned>(builder.get_token_embeddings().checked().get_row_count());
  return std::move(make_config(kTransformerClass)
                       .add("config", Json::from_string(builder.get_config()))
                       .add("vocabulary_size", Json::from_unsigned(row_count)));
}

std::vector<ParameterStorageBase*> list_parameters(const TransformerBuilder& builder) {
  return builder.get_parameter_collection().contents().all();
}

std::vector<ParameterStorageBase*> list_parameters(const RNNBuilder& builder) {
  std::vector<ParameterStorageBase*> storages;
  if (const auto* birnn = dynamic_cast<const BiRNNBuilder*>(&builder)) {
    for (const auto& part : birnn->get_builders()) storages.append_range(list_parameters(*part));
    return storages;
  }
  const auto append = [&](const auto& layers) {
    for (const auto& parameter : layers | std::views::join) storages.push_back(&parameter.checked());
  };
  append(builder.params);
  if (const auto* lstm = dynamic_cast<const VanillaLSTMBuilder*>(&builder)) append(lstm->ln_params);
  if (const auto* tree = dynamic_cast<const NaryTreeLSTMBuilder*>(&builder)) append(tree->lparams);
  return storages;
}

std::vector<ParameterStorageBase*> list_parameters(const SoftmaxBuilder& builder) {
  std::vector<ParameterStorageBase*> storages;
  for (const Parameter& parameter : builder.get_parameters()) storages.push_back(&parameter.checked());
  return storages;
}

std::unique_ptr<RNNBuilder> create_rnn_builder(const Json& config, ParameterCollection& model) {
  if (get_class_name(config) != kBiRnnClass) {
    return get_rnn_class(get_class_name(config)).construct(RnnArguments(config), model);
  }
  ParameterCollection collection = model.add_subcollection("birnn");
  BiRNNBuilder::BuilderList builders;
  for (const Json& part : config.at("builders").as_array()) builders.push_back(create_rnn_builder(part, collection));
  return std::make_unique<BiRNNBuilder>(std::move(builders), collection);
}

std::unique_ptr<SoftmaxBuilder> create_softmax_builder(const Json& config, ParameterCollection& model) {
  const std::string& class_name = get_class_name(config);
  if (class_name != kStandardSoftmaxClass && !is_factored_softmax(class_name)) {
    fail("expected the class of a softmax builder, got ", excerpt(class_name));
  }
  const unsigned input_dim = config.at("input_dim").as_unsigned();
  const bool has_bias = config.at("bias").as_bool();
  if (class_name == kStandardSoftmaxClass) {
    return std::make_unique<StandardSoftmaxBuilder>(input_dim, config.at("num_classes").as_unsigned(), model, has_bias);
  }
  Dict words = make_id_dict(config);
  std::istringstream clusters(config.at("clusters").as_string());
  if (class_name == kHierarchicalClass) {
    return std::make_unique<HierarchicalSoftmaxBuilder>(input_dim, clusters, words, model);
  }
  return std::make_unique<ClassFactoredSoftmaxBuilder>(input_dim, clusters, words, model, has_bias);
}

std::unique_ptr<TransformerBuilder> create_transformer_builder(const Json& config, ParameterCollection& model) {
  if (get_class_name(config) != kTransformerClass) {
    fail("expected the class '", kTransformerClass, "', got ", excerpt(get_class_name(config)));
  }
  auto builder = std::make_unique<TransformerBuilder>(config.at("config").as_string(), model);
  const LookupParameter tokens = builder->get_token_embeddings();
  const auto row_count = static_cast<unsigned>(tokens.checked().get_row_count());
  const unsigned vocabulary_size = config.at("vocabulary_size").as_unsigned();
  if (vocabulary_size > row_count) tokens.add_rows(vocabulary_size - row_count, ParameterInitConst(0));
  return builder;
}

double check_builder_config(const Json& config) {
  const std::string& class_name = get_class_name(config);
  if (class_name == kTransformerClass) return check_transformer_config(config);
  if (is_factored_softmax(class_name)) return check_factored_softmax_config(config);
  if (class_name == kStandardSoftmaxClass) {
    config.at("bias").as_bool();
    return static_cast<double>(config.at("input_dim").as_unsigned()) * config.at("num_classes").as_unsigned();
  }
  if (class_name != kBiRnnClass) return check_rnn_config(config);
  const std::vector<Json>& parts = config.at("builders").as_array();
  require(!parts.empty() && parts.size() % 2 == 0, "expected two 'builders' for each layer, got ", parts.size());
  double weight_count = 0;
  for (const Json& part : parts) weight_count += check_rnn_config(part);
  return weight_count;
}

}  // namespace dynet::detail
