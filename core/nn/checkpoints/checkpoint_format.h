// The names in a checkpoint, which docs/checkpoints.md describes.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/error.h"
#include "dynet/training.h"
#include "model/collection.h"

namespace dynet::detail {

/// Goes up when an older library would misread a newer file. Every earlier version stays readable.
constexpr unsigned kCheckpointVersion = 2;
/// The first version with quantized parameters. A file without them has version 1, which older libraries read.
constexpr unsigned kQuantizedCheckpointVersion = 2;
/// Tensors pass through the host in blocks that stay in its cache.
constexpr std::size_t kBlockFloats = std::size_t{1} << 15;

/// Starts the name of every tensor and string that is not the user's.
constexpr std::string_view kReserved = "dynet.";
constexpr const char *kVersionKey = "dynet.format", *kRandomKey = "dynet.random", *kTrainersKey = "dynet.trainers";
constexpr const char *kClassKey = "class", *kTensorsKey = "tensors";
constexpr const char *kCommonKey = "common", *kFurtherKey = "further", *kOwnKey = "own";

/// The generators of a rank. Those of rank 0 are where a single process keeps its own.
inline std::string random_key(std::size_t rank) { return rank == 0 ? kRandomKey : join(kRandomKey, '.', rank); }

/// What a file calls a collection's parameters. One that was loaded brings its name along, which another may have too.
/// The second of a name is then `NAME#2`, and so on.
class FileNames {
 public:
  FileNames() = default;
  explicit FileNames(const Collection& collection, const std::string& key = "") {
    std::unordered_map<std::string, std::size_t> uses;
    for (const ParameterStorageBase* storage : collection.all()) {
      const std::string name = name_under_key(*storage, collection, key);
      const std::size_t use = ++uses[name];
      names_.emplace(storage, use == 1 ? name : join(name, '#', use));
    }
  }

  const std::string& of(const ParameterStorageBase& storage) const { return names_.at(&storage); }

 private:
  std::unordered_map<const ParameterStorageBase*, std::string> names_;
};

/// The tensor of a table's stored values, and the string of the decay that they still lack.
inline std::string undecayed_name(const std::string& table) { return "dynet.undecayed:" + table; }

/// The tensor of the row scales of an `I8` tensor.
inline std::string get_scales_name(const std::string& parameter) { return "dynet.scales:" + parameter; }

/// The storage types of parameters, and their names in a file.
constexpr std::array<std::pair<ElementType, std::string_view>, 4> kStoredTypes{
    {{ElementType::f32, "F32"}, {ElementType::f16, "F16"}, {ElementType::bf16, "BF16"}, {ElementType::i8, "I8"}}};

/// The key of the string that holds `ParameterStorageBase::builder_settings`.
inline std::string builder_settings_key(const std::string& parameter) { return "dynet.builder:" + parameter; }

inline std::string trainer_key(std::size_t trainer, std::string_view part) {
  return join("dynet.trainer.", trainer, '.', part);
}

inline std::string state_name(std::size_t trainer, std::string_view kind, const std::string& parameter) {
  return trainer_key(trainer, kind) + ':' + parameter;
}

/// State without the weights that it belongs to could not be resumed.
inline void check_trainers(const Collection& model, const std::vector<Trainer*>& trainers, const char* operation) {
  const std::vector<ParameterStorageBase*> all = model.all();
  const std::unordered_set<ParameterStorageBase*> known(all.begin(), all.end());
  for (const Trainer* trainer : trainers) {
    require(trainer != nullptr, operation, ": a trainer is null");
    for (ParameterStorageBase* storage : trainer->model->contents().all()) {
      require(known.contains(storage), operation, ": a trainer updates ", storage->name, ", which is not in the model");
    }
  }
}

}  // namespace dynet::detail
