#include "nn/checkpoints/records.h"

#include <set>
#include <unordered_map>

#include "base/text_file.h"
#include "dynet/transformer.h"
#include "nn/builders/builder_config.h"
#include "nn/checkpoints/checkpoint_format.h"
#include "nn/checkpoints/pytorch_rnn.h"

namespace dynet {
namespace detail {
namespace {

constexpr const char *kDictPrefix = "dynet.dict:", *kConfigPrefix = "dynet.config:";
constexpr const char* kParametersPrefix = "dynet.parameters:";

/// Runs `format`, and returns its JSON as a metadata value that the file format can hold under `key`.
template <class Format>
std::string format_record(const std::string& key, const char* operation, const Format& format) {
  std::string text;
  try {
    text = format().dump();
  } catch (const std::invalid_argument& error) {
    fail(operation, ": ", error.what());
  }
  encode_header({.metadata = {{key, text}}}, operation);
  return text;
}

template <class Builder>
void add_builder_record(const std::string& name, const Builder& builder, std::map<std::string, std::string>& metadata,
                        std::map<std::string, std::vector<std::uint64_t>>& parameter_ids) {
  const std::string key = kConfigPrefix + name;
  std::map<std::string, std::string> new_config{
      {key, format_record(key, "set_builder", [&] { return describe_builder(builder); })}};
  std::vector<std::uint64_t> ids;
  for (const ParameterStorageBase* storage : list_parameters(builder)) ids.push_back(storage->id);
  // The last step that can fail comes first, so that the two maps stay consistent.
  parameter_ids[name] = std::move(ids);
  metadata.erase(key);
  metadata.merge(new_config);
}

/// Runs `read`, and reports its errors as errors of the file's record `name`.
template <class Read>
auto read_record(const CheckpointFile& file, const char* kind, const std::string& name, const Read& read) {
  try {
    return read();
  } catch (const out_of_memory&) {
    throw;
  } catch (const std::invalid_argument& error) {
    file.throw_file_error("cannot load the ", kind, " '", name, "': ", error.what());
  } catch (const std::runtime_error& error) {
    file.throw_file_error("cannot load the ", kind, " '", name, "': ", error.what());
  }
}

Json parse_metadata(const CheckpointFile& file, const std::string& key) {
  const auto found = file.header().metadata.find(key);
  require<std::runtime_error>(found != file.header().metadata.end(), "the metadata key '", key, "' is missing");
  return Json::parse(found->second);
}

void require_record(const CheckpointFile& file, const char* kind, const std::string& prefix, const std::string& name) {
  const auto& metadata = file.header().metadata;
  if (metadata.contains(prefix + name)) return;
  std::string names;
  for (auto at = metadata.lower_bound(prefix); at != metadata.end() && at->first.starts_with(prefix); ++at) {
    names += (names.empty() ? "" : ", ") + excerpt(at->first.substr(prefix.size()));
  }
  file.throw_file_error("it has no ", kind, " named '", name, "'; it has ", names.empty() ? "none" : names);
}

/// A builder's checked configuration, and the tensors of its parameters in the order of `list_parameters`.
struct BuilderRecord {
  Json config;
  std::vector<const FileTensor*> tensors;
};

BuilderRecord read_builder_record(const CheckpointFile& file, const std::string& name) {
  require_record(file, "builder", kConfigPrefix, name);
  return read_record(file, "builder", name, [&] {
    BuilderRecord record{parse_metadata(file, kConfigPrefix + name), {}};
    const Json tensor_names = parse_metadata(file, kParametersPrefix + name);
    std::set<const FileTensor*> distinct_tensors;
    double stored_count = 0;
    for (const Json& tensor_name : tensor_names.as_array()) {
      const FileTensor* tensor = file.find(tensor_name.as_string());
      if (tensor == nullptr) fail("its tensor ", excerpt(tensor_name.as_string()), " is missing");
      record.tensors.push_back(tensor);
      double element_count = 1;
      for (const std::uint64_t size : tensor->shape) element_count *= static_cast<double>(size);
      if (distinct_tensors.insert(tensor).second) stored_count += element_count;
    }
    // The two directions of a layer may share their tensors.
    const double required_count = check_builder_config(record.config);
    require(required_count <= 2 * stored_count, "its sizes require at least ", required_count,
            " weights, and its tensors have ", stored_count);
    // Each layer allocates several parameters, however few weights it has.
    const auto get_layer_count = [](const Json& config) {
      const Json* layers = config.find("layers");
      return layers != nullptr ? std::uint64_t{layers->as_unsigned()} : 0;
    };
    std::uint64_t layer_count = get_layer_count(record.config);
    if (const Json* parts = record.config.find("builders")) {
      for (const Json& part : parts->as_array()) layer_count += get_layer_count(part);
    }
    require(layer_count <= 4 * distinct_tensors.size(), "it has ", layer_count, " layers and only ",
            distinct_tensors.size(), " distinct tensors");
    return record;
  });
}

template <class Builder>
void populate_from_record(CheckpointFile& file, const BuilderRecord& record, const std::string& name,
                          const Builder& builder) {
  const std::vector<ParameterStorageBase*> parameters = list_parameters(builder);
  read_record(file, "builder", name, [&] {
    const Json config = describe_builder(builder);
    for (const Json& setting : config.as_object()) {
      const std::string expected = setting.dump(), saved = record.config.at(setting.get_key()).dump();
      if (saved != expected) fail("its ", setting.get_key(), " is ", excerpt(saved), ", expected ", excerpt(expected));
    }
    // A newer library's option would otherwise be ignored, and change the results.
    for (const Json& setting : record.config.as_object()) {
      if (config.find(setting.get_key()) == nullptr) fail("its setting ", excerpt(setting.get_key()), " is unknown");
    }
    require(parameters.size() == record.tensors.size(), "it lists ", record.tensors.size(), " tensors, expected ",
            parameters.size());
  });
  populate_parameters(file, parameters, record.tensors);
}

/// New parameters hold zeros during the scope, so that loading draws no random values and touches no extra memory.
class UninitializedScope {
 public:
  explicit UninitializedScope(Collection& model)
      : model_(model), previous_(std::exchange(model.skips_initialization, true)) {}
  UninitializedScope(const UninitializedScope&) = delete;
  UninitializedScope& operator=(const UninitializedScope&) = delete;
  ~UninitializedScope() { model_.skips_initialization = previous_; }

 private:
  Collection& model_;
  bool previous_;
};

template <class Create>
auto load_from_record(CheckpointFile& file, ParameterCollection& model, const std::string& name, const Create& create) {
  const BuilderRecord record = read_builder_record(file, name);
  CollectionTransaction transaction(model.contents());
  const UninitializedScope uninitialized(model.contents());
  auto builder = read_record(file, "builder", name, [&] { return create(record.config, model); });
  populate_from_record(file, record, name, *builder);
  transaction.commit();
  return builder;
}

bool is_pytorch_module(const CheckpointFile& file, const std::string& name) {
  return !file.header().metadata.contains(kConfigPrefix + name) && PyTorchRnn::exists(file, name);
}

}  // namespace

std::map<std::string, std::string> format_parameter_lists(
    const std::map<std::string, std::vector<std::uint64_t>>& parameter_ids, const Collection& model) {
  std::map<std::string, std::string> entries;
  if (parameter_ids.empty()) return entries;
  const FileNames file_names(model);
  std::unordered_map<std::uint64_t, const ParameterStorageBase*> storages;
  for (const ParameterStorageBase* storage : model.all()) storages.emplace(storage->id, storage);
  for (const auto& [name, ids] : parameter_ids) {
    Json tensor_names = Json::make_array();
    for (const std::uint64_t id : ids) {
      require(storages.contains(id), "CheckpointSaver: the builder '", name,
              "' has a parameter that is not in the model");
      tensor_names.add(Json::from_string(file_names.of(*storages[id])));
    }
    entries.emplace(kParametersPrefix + name, tensor_names.dump());
  }
  return entries;
}

}  // namespace detail

void CheckpointSaver::set_dict(const std::string& name, const Dict& dict) {
  using detail::Json;
  const std::string key = detail::kDictPrefix + name;
  metadata_.insert_or_assign(
      key, detail::format_record(key, "set_dict", [&] {
        Json record = Json::make_object(), words = Json::make_array();
        for (const std::string& word : dict.get_words()) words.add(Json::from_string(word));
        record.add("size", Json::from_unsigned(dict.size())).add("frozen", Json::from_bool(dict.is_frozen()));
        if (dict.get_unk_id() >= 0)
          record.add("unknown_id", Json::from_unsigned(static_cast<unsigned>(dict.get_unk_id())));
        return std::move(record.add("words", std::move(words)));
      }));
}

void CheckpointSaver::set_builder(const std::string& name, const RNNBuilder& builder) {
  const std::string key = detail::kConfigPrefix + name;
  detail::add_builder_record(name, builder, metadata_, builder_parameter_ids_);
  deferred_metadata_.erase(key);
}

void CheckpointSaver::set_builder(const std::string& name, const SoftmaxBuilder& builder) {
  const std::string key = detail::kConfigPrefix + name;
  detail::add_builder_record(name, builder, metadata_, builder_parameter_ids_);
  deferred_metadata_.erase(key);
}

void CheckpointSaver::set_builder(const std::string& name, const TransformerBuilder& builder) {
  // Its vocabulary may grow before a save.
  decltype(deferred_metadata_) entry{
      {detail::kConfigPrefix + name, [builder] { return detail::describe_builder(builder).dump(); }}};
  detail::add_builder_record(name, builder, metadata_, builder_parameter_ids_);
  deferred_metadata_.erase(entry.begin()->first);
  deferred_metadata_.merge(entry);
}

Dict CheckpointLoader::load_dict(const std::string& name) const {
  using namespace detail;
  require_record(*file_, "dictionary", kDictPrefix, name);
  return read_record(*file_, "dictionary", name, [&] {
    const Json record = parse_metadata(*file_, kDictPrefix + name);
    Dict dict;
    for (const Json& word : record.at("words").as_array()) {
      if (dict.contains(word.as_string())) fail("the word ", excerpt(word.as_string()), " occurs twice");
      dict.convert(word.as_string());
    }
    const unsigned size = record.at("size").as_unsigned();
    require(size == dict.size(), "its 'size' is ", size, ", and it lists ", dict.size(), " words");
    if (record.at("frozen").as_bool()) dict.freeze();
    if (const Json* unknown_id = record.find("unknown_id")) {
      require(unknown_id->as_unsigned() < size, "its 'unknown_id' is ", unknown_id->as_unsigned(), ", and it has ",
              size, " words");
      dict.set_unk(dict.get_words()[unknown_id->as_unsigned()]);
    }
    return dict;
  });
}

std::string CheckpointLoader::get_builder_config(const std::string& name) const {
  if (detail::is_pytorch_module(*file_, name)) return detail::PyTorchRnn(*file_, name).get_config().dump();
  return detail::read_builder_record(*file_, name).config.dump();
}

std::unique_ptr<RNNBuilder> CheckpointLoader::load_rnn_builder(ParameterCollection& model, const std::string& name) {
  using namespace detail;
  if (!is_pytorch_module(*file_, name)) return load_from_record(*file_, model, name, create_rnn_builder);
  const PyTorchRnn module(*file_, name);
  CollectionTransaction transaction(model.contents());
  const UninitializedScope uninitialized(model.contents());
  auto builder = create_rnn_builder(module.get_config(), model);
  module.populate(*builder);
  transaction.commit();
  return builder;
}

std::unique_ptr<SoftmaxBuilder> CheckpointLoader::load_softmax_builder(ParameterCollection& model,
                                                                       const std::string& name) {
  return detail::load_from_record(*file_, model, name, detail::create_softmax_builder);
}

TransformerBuilder CheckpointLoader::load_transformer_builder(ParameterCollection& model, const std::string& name) {
  return *detail::load_from_record(*file_, model, name, detail::create_transformer_builder);
}

void CheckpointLoader::populate_builder(TransformerBuilder& builder, const std::string& name) {
  detail::populate_from_record(*file_, detail::read_builder_record(*file_, name), name, builder);
}

void CheckpointLoader::populate_builder(RNNBuilder& builder, const std::string& name) {
  if (detail::is_pytorch_module(*file_, name)) return detail::PyTorchRnn(*file_, name).populate(builder);
  detail::populate_from_record(*file_, detail::read_builder_record(*file_, name), name, builder);
}

void CheckpointLoader::populate_builder(SoftmaxBuilder& builder, const std::string& name) {
  detail::populate_from_record(*file_, detail::read_builder_record(*file_, name), name, builder);
}

}  // namespace dynet
