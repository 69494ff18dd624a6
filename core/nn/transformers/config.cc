#include "nn/transformers/config.h"

#include <algorithm>

#include "base/error.h"
#include "base/text_file.h"
#include "model/json.h"

namespace dynet::detail {
namespace {

constexpr unsigned kMaxTransformerLayerCount = 1024, kMaxConfigInteger = 1 << 28;

struct NamedActivation {
  std::string_view name;
  Activation function;
};

constexpr Activation kSiluActivation = [](const Expression& x) { return silu(x); };
constexpr NamedActivation kNamedActivations[] = {
    {"gelu", gelu},    {"gelu_new", gelu_tanh},   {"gelu_pytorch_tanh", gelu_tanh}, {"gelu_fast", gelu_tanh},
    {"relu", rectify}, {"silu", kSiluActivation}, {"swish", kSiluActivation}};

/// Keys of any model type that change what the stored tensors mean.
constexpr FixedKey kCommonFixedKeys[] = {{"pruned_heads", "{}"}, {"quantization_config", "null"}};

/// Returns `read(root)` for a JSON text, and puts `source` before the message of any error.
template <class Read>
auto read_json_text(const std::string& text, const std::string& source, const Read& read) {
  require(!text.starts_with("\xFF\xFE") && !text.starts_with("\xFE\xFF"), source, ": expected UTF-8, got UTF-16");
  // The parser would take a NUL byte for the end of the text.
  require(!text.contains('\0'), source, ": expected JSON in UTF-8, got a NUL byte");
  try {
    return read(Json::parse(text));
  } catch (const std::runtime_error& error) {
    fail(source, ": ", error.what());
  }
}

/// A key whose value is null counts as absent.
const Json* find_config_value(const Json& root, std::string_view key) {
  const Json* value = root.find(key);
  return value != nullptr && !value->is_null() ? value : nullptr;
}

[[noreturn]] void throw_config_error(const Json& root, std::string_view key, const std::string& expected) {
  const Json* value = root.find(key);
  fail<std::runtime_error>("expected ", expected, " for '", key, "', got ",
                           value != nullptr ? excerpt(value->dump()) : "no value");
}

/// The item whose `name` is the value of `key`.
template <class Item>
const Item& choose_named_item(const Json& root, std::string_view key, std::span<const Item> items) {
  const auto found = std::ranges::find(items, root.at(key).as_string(), &Item::name);
  if (found != items.end()) return *found;
  std::string names;
  for (const Item& item : items) names += join(names.empty() ? "one of " : ", ", item.name);
  throw_config_error(root, key, names);
}

template <class T>
void read_config_value(const Json& root, std::string_view key, T& target) {
  const Json* value = find_config_value(root, key);
  if (value == nullptr) return;
  if constexpr (std::is_same_v<T, Activation>) {
    target = choose_named_item<NamedActivation>(root, key, kNamedActivations).function;
  } else if constexpr (std::is_same_v<T, bool>) {
    target = value->as_bool();
  } else if constexpr (std::is_same_v<T, float>) {
    target = value->as_float();
    if (target < 0) throw_config_error(root, key, "a non-negative number");
  } else {
    target = value->as_unsigned();
    if (target > kMaxConfigInteger) throw_config_error(root, key, join("at most ", kMaxConfigInteger));
  }
}

void check_transformer_sizes(const Json& root, const ModelType& type, const TransformerConfig& config) {
  using Config = TransformerConfig;
  const auto require_member = [&](bool is_valid, unsigned Config::* member, const std::string& expected) {
    for (const ConfigKey& key : type.keys) {
      if (!is_valid && key.member == decltype(key.member)(member)) throw_config_error(root, key.name, expected);
    }
  };
  for (const auto member : {&Config::vocabulary_size, &Config::hidden_size})
    require_member(config.*member > 0, member, "a positive integer");
  require_member(config.position_count > config.get_first_position(), &Config::position_count,
                 join("more than ", config.get_first_position()));
  for (const auto& [layer_count, head_count] : {std::pair(&Config::encoder_layer_count, &Config::encoder_head_count),
                                                std::pair(&Config::decoder_layer_count, &Config::decoder_head_count)}) {
    require_member(config.*layer_count > 0 ||
                       (type.defaults.*layer_count == 0 && config.encoder_layer_count + config.decoder_layer_count > 0),
                   layer_count, "at least one layer");
    require_member(config.*layer_count <= kMaxTransformerLayerCount, layer_count,
                   join("at most ", kMaxTransformerLayerCount, " layers"));
    require_member(config.*layer_count == 0 || (config.*head_count > 0 && config.hidden_size % config.*head_count == 0),
                   head_count, join("a divisor of the hidden size ", config.hidden_size));
  }
}

}  // namespace

ParsedConfig parse_transformer_config(const std::string& text, const std::string& source) {
  return read_json_text(text, source, [&](const Json& root) -> ParsedConfig {
    const ModelType& type = choose_named_item(root, "model_type", get_model_types());
    TransformerConfig config = type.defaults;
    for (const ConfigKey& key : type.keys)
      std::visit([&](auto member) { read_config_value(root, key.name, config.*member); }, key.member);
    for (const std::span<const FixedKey> keys : {type.fixed_keys, std::span<const FixedKey>(kCommonFixedKeys)}) {
      for (const FixedKey& key : keys) {
        if (const Json* value = find_config_value(root, key.name); value != nullptr && value->dump() != key.json)
          throw_config_error(root, key.name, join(key.json, ", the only implemented value,"));
      }
    }
    // Hugging Face's files have many keys that do not affect the model. Elsewhere an unknown key is a misspelling.
    for (const Json& value : root.as_object()) {
      const std::string& key = value.get_key();
      if (type.name_rules.empty() && key != "model_type" && !std::ranges::contains(type.keys, key, &ConfigKey::name))
        fail<std::runtime_error>("the model_type ", type.name, " has no key ", excerpt(key));
    }
    check_transformer_sizes(root, type, config);
    return {text, &type, config};
  });
}

std::set<std::string> parse_shard_names(const std::string& text, const std::string& source) {
  return read_json_text(text, source, [](const Json& root) {
    std::set<std::string> names;
    for (const Json& value : root.at("weight_map").as_object()) {
      require<std::runtime_error>(value.as_string().find_first_of("/\\:") == std::string::npos,
                                  "expected a file name without a directory, got ", excerpt(value.as_string()));
      names.insert(value.as_string());
    }
    return names;
  });
}

}  // namespace dynet::detail
