// Loads checkpoints. Everything is read and checked before any parameter, trainer or generator changes.
#include <algorithm>
#include <cstring>
#include <sstream>

#include "base/mapped_file.h"
#include "base/shapes.h"
#include "base/system.h"
#include "distributed/group.h"
#include "dynet/checkpoint.h"
#include "model/row_major.h"
#include "nn/checkpoints/checkpoint_file.h"
#include "nn/checkpoints/checkpoint_format.h"
#include "nn/checkpoints/records.h"
#include "nn/trainers/trainer_record.h"
#include "runtime/random.h"
#include "runtime/sharing.h"

namespace dynet {
namespace {

using namespace detail;

constexpr const char* kOperation = CheckpointFile::kOperation;

bool is_product(const Tensor& product, const Tensor& values, float factor) {
  for (std::size_t start = 0, size = values.d.size(); start < size; start += kBlockFloats) {
    const Dim block{static_cast<unsigned>(std::min(kBlockFloats, size - start))};
    const auto part = [&](const Tensor& whole) { return Tensor(block, whole.v + start, whole.device, whole.mem_pool); };
    const std::vector<float> want = as_scale_vector(part(values), factor), got = as_vector(part(product));
    if (std::memcmp(want.data(), got.data(), got.size() * sizeof(float)) != 0) return false;
  }
  return true;
}

/// What has been read and is not yet in use.
class Load {
 public:
  explicit Load(CheckpointFile& file) : file_(file) {}

  void add_weights(ParameterStorageBase& storage, const FileTensor& tensor) {
    if (auto frozen = file_.fetch_frozen(tensor, storage)) {
      frozen_versions_.emplace_back(&storage, storage.prepare_freeze(std::move(frozen)));
      return;
    }
    weights_.push_back({&storage, file_.fetch(tensor, storage, memory_for(storage))});
    storage.prepare_change();
  }

  void add_model(const Collection& model, const std::string& key) {
    names_ = FileNames(model, key);
    std::unordered_set<const FileTensor*> used, used_data;
    for (ParameterStorageBase* storage : model.all()) {
      const FileTensor& tensor = file_.weights_named(names_.of(*storage));
      if (!used.insert(&tensor).second) file_.throw_file_error("'", tensor.name, "' would fill two parameters");
      used_data.insert(&file_.resolve_alias(tensor));
      check_builder_settings(*storage, tensor);
      add_weights(*storage, tensor);
    }
    for (const FileTensor* tensor : file_.weights_under(key.empty() ? model.name : key_prefix(key))) {
      if (!used_data.contains(tensor))
        file_.throw_file_error("it has '", tensor->name, "', and the collection has no such parameter");
    }
  }

  /// Takes a table's stored values and pending decay in place of their product, unless a tool has edited that.
  void defer_decay() {
    for (Weights& weights : weights_) {
      const FileTensor* tensor = file_.find(undecayed_name(names_.of(*weights.storage)));
      if (tensor == nullptr || !is_table(*weights.storage)) continue;
      const std::string& text = file_.text(tensor->name);
      const float decay = parse_number<float>(text).value_or(0);
      if (!(decay >= kSmallestPendingDecay && decay <= 1))
        file_.throw_file_error(tensor->name, " cannot be ", excerpt(text));
      const Tensor stored = file_.fetch(*tensor, *weights.storage, memory_for(*weights.storage));
      if (is_product(weights.values, stored, decay)) weights = {weights.storage, stored, decay};
    }
  }

  void add_trainer(std::size_t number, Trainer& trainer) {
    StagedTrainer& staged = trainers_.emplace_back(trainer);
    const TrainerLayout& layout = staged.layout();
    if (const std::string& saved = file_.text(trainer_key(number, kClassKey)); saved != layout.name) {
      file_.throw_file_error("its trainer ", number, " is of the class ", excerpt(saved), ", not ", layout.name);
    }
    read_line(trainer_key(number, kCommonKey), staged, &StagedTrainer::read_common_settings);
    read_line(trainer_key(number, kFurtherKey), staged, &StagedTrainer::read_further_settings);
    if (!layout.settings.empty()) read_line(trainer_key(number, kOwnKey), staged, &StagedTrainer::read_own_settings);

    const Collection& collection = staged.collection();
    std::size_t tensors = 0;
    const auto read_kind = [&](std::string_view kind, StagedState& state) {
      tensors += read_states(number, kind, collection.dense, state.dense);
      tensors += read_states(number, kind, collection.tables, state.tables);
    };
    for (std::size_t i = 0; i < layout.states.size(); ++i) {
      read_kind(layout.states[i].name, staged.states[i]);
      TrainerState{&staged.states[i].dense, &staged.states[i].tables}.cover(collection);
    }
    if (staged.keeps_average()) read_kind(kAverageName, staged.average);
    if (const std::size_t saved = file_.count(trainer_key(number, kTensorsKey)); saved != tensors) {
      file_.throw_file_error("its trainer ", number, " saved ", saved, " tensors, and ", tensors,
                             " are there for the parameters of this one");
    }
    staged.counts = {collection.dense.size(), collection.tables.size()};
  }

  void commit() {
    for (const auto& [storage, values, pending_decay] : weights_) {
      from_row_major(values.v, storage->whole_values(), is_table(*storage));
      storage->pending_decay = pending_decay;
      if (storage->has_grad()) storage->clear_all();
    }
    for (auto& [storage, version] : frozen_versions_) storage->freeze(std::move(version));
    for (StagedTrainer& trainer : trainers_) trainer.commit();
    if (!frozen_versions_.empty()) trim_heap();
  }

 private:
  struct Weights {
    ParameterStorageBase* storage;
    Tensor values;
    float pending_decay = 1;
  };

  /// Files of other programs and of earlier releases have no settings.
  void check_builder_settings(const ParameterStorageBase& storage, const FileTensor& tensor) const {
    const auto saved = file_.header().metadata.find(builder_settings_key(tensor.name));
    if (storage.builder_settings.empty() || saved == file_.header().metadata.end()) return;
    if (saved->second == storage.builder_settings) return;
    file_.throw_file_error("'", tensor.name, "' was saved from a builder with ", excerpt(saved->second),
                           ", and the builder of ", storage.name, " has '", storage.builder_settings, "'");
  }

  Arena& memory_for(const ParameterStorageBase& storage) {
    return memory_.try_emplace(storage.device->backend, *storage.device->backend).first->second;
  }

  void read_line(const std::string& key, StagedTrainer& staged, void (StagedTrainer::*read)(TextFile&)) {
    std::istringstream in(file_.text(key) + '\n');
    TextFile line(in, kOperation, file_.name() + ": " + key);
    (staged.*read)(line);
  }

  /// Returns how many the file has. Parameters that were added after the last update have none.
  template <class Storage, class Shadow>
  std::size_t read_states(std::size_t trainer, std::string_view kind,
                          const std::vector<std::shared_ptr<Storage>>& storages, std::vector<Shadow>& shadows) {
    std::size_t found = 0;
    for (std::size_t i = 0; i < storages.size(); ++i) {
      const FileTensor* tensor = file_.find(state_name(trainer, kind, names_.of(*storages[i])));
      if (tensor == nullptr) continue;
      while (shadows.size() <= i) shadows.emplace_back(*storages[shadows.size()]);
      Arena& memory = memory_for(*storages[i]);
      const Arena::Mark mark = memory.mark();
      from_row_major(file_.fetch(*tensor, *storages[i], memory).v, whole_of(shadows[i]), is_table(*storages[i]));
      memory.rewind(mark);
      ++found;
    }
    return found;
  }

  CheckpointFile& file_;
  /// Of the model that was added.
  FileNames names_;
  std::map<Backend*, Arena> memory_;
  std::vector<Weights> weights_;
  std::vector<std::pair<ParameterStorageBase*, std::shared_ptr<ParameterVersion>>> frozen_versions_;
  std::vector<StagedTrainer> trainers_;
};

void populate_one(CheckpointFile& file, ParameterStorageBase& storage, const std::string& key) {
  Load load(file);
  load.add_weights(storage, file.weights_named(key.empty() ? storage.name : key));
  load.commit();
}

/// New memory holds zeros already, and writing them would make it resident.
struct ZeroInitializer : ParameterInit {
  void initialize_params(Tensor& /*values*/) const override {}
};

/// `add` takes the tensor's extents.
template <class Add>
auto take_over(CheckpointFile& file, ParameterCollection& model, const std::string& key, bool is_table,
               const Add& add) {
  const FileTensor& tensor = file.weights_named(key);
  file.require_weights(tensor);
  // As in `check_limits`, a size of 0 counts as 1. The file bounds the other sizes only if there is no 0.
  double size = 1;
  for (const std::uint64_t extent : tensor.shape) size *= std::max(static_cast<double>(extent), 1.0);
  if (tensor.shape.size() > DYNET_MAX_TENSOR_DIM || size > kMaxElements || (is_table && tensor.shape.empty())) {
    file.throw_file_error("'", tensor.name, "' has the shape ", shape_text(tensor.shape), ", which no ",
                          is_table ? "table" : "parameter", " can have");
  }
  CollectionTransaction transaction(model.contents());
  auto added = add(std::vector<unsigned>(tensor.shape.begin(), tensor.shape.end()));
  added.checked().name = tensor.name;
  populate_one(file, added.checked(), "");
  transaction.commit();
  return added;
}

/// Ranks that the saving group did not have take the generators of rank 0.
std::string own_random_key(const CheckpointFile& file) {
  const auto has = [&](std::size_t rank) { return file.header().metadata.contains(random_key(rank)); };
  const Group* group = has(1) ? Group::current(kOperation) : nullptr;
  return random_key(group != nullptr && has(group->rank()) ? group->rank() : 0);
}

std::unique_ptr<std::filebuf> opened(const std::string& path) {
  auto file = std::make_unique<std::filebuf>();
  open_for_reading(*file, path, kOperation);
  return file;
}

}  // namespace

void detail::populate_parameters(CheckpointFile& file, std::span<ParameterStorageBase* const> parameters,
                                 std::span<const FileTensor* const> tensors) {
  Load load(file);
  for (std::size_t i = 0; i < parameters.size(); ++i) load.add_weights(*parameters[i], *tensors[i]);
  load.commit();
}

CheckpointLoader::CheckpointLoader(const std::string& filename)
    : file_(std::make_shared<CheckpointFile>(opened(filename), filename)) {}

CheckpointLoader CheckpointLoader::from_memory(const void* bytes, std::size_t size) {
  require(bytes != nullptr || size == 0, kOperation, ": the bytes are null, and their count is ", size);
  auto copy = std::make_unique<std::stringbuf>(std::string(std::string_view(static_cast<const char*>(bytes), size)),
                                               std::ios::in);
  return CheckpointLoader(std::make_shared<CheckpointFile>(std::move(copy), "the file in memory"));
}

CheckpointLoader CheckpointLoader::map_file(const std::string& filename) {
  return CheckpointLoader(
      std::make_shared<CheckpointFile>(std::make_shared<MappedFile>(filename, kOperation), filename));
}

void CheckpointLoader::set_preserve_types(bool on) { file_->preserves_types = on; }

const std::vector<CheckpointLoader::Entry>& CheckpointLoader::entries() const { return file_->entries; }

const std::map<std::string, std::string>& CheckpointLoader::metadata() const { return file_->metadata; }

const std::vector<std::string>& CheckpointLoader::metadata_keys() const { return file_->metadata_keys; }

unsigned CheckpointLoader::format_version() const { return file_->version; }

std::size_t CheckpointLoader::trainer_count() const { return file_->trainers; }

void CheckpointLoader::resume(ParameterCollection& model, const std::vector<Trainer*>& trainers) {
  check_trainers(model.contents(), trainers, kOperation);
  if (file_->version == 0)
    file_->throw_file_error("it holds weights alone, so there is nothing to resume; use populate");
  if (file_->is_mapped())
    file_->throw_file_error("it is memory-mapped, which freezes its matrices; use populate, or do not map it");
  if (trainers.size() != file_->trainers) {
    file_->throw_file_error("it has ", file_->trainers, " trainers, and ", trainers.size(),
                            " were given; populate loads weights alone");
  }
  const std::string key = own_random_key(*file_);
  const auto random = RandomState::from_text(file_->text(key));
  if (!random) file_->throw_file_error("'", key, "' is not the state of the random generators");
  Load load(*file_);
  load.add_model(model.contents(), "");
  if (!parameters_are_shared) load.defer_decay();
  for (std::size_t number = 0; number < trainers.size(); ++number) load.add_trainer(number, *trainers[number]);
  random->make_current();
  load.commit();
}

void CheckpointLoader::populate(ParameterCollection& model, const std::string& key) {
  Load load(*file_);
  load.add_model(model.contents(), key);
  load.commit();
}

void CheckpointLoader::populate(Parameter& param, const std::string& key) {
  populate_one(*file_, param.checked(), key);
}

void CheckpointLoader::populate(LookupParameter& param, const std::string& key) {
  populate_one(*file_, param.checked(), key);
}

Parameter CheckpointLoader::load_param(ParameterCollection& model, const std::string& key) {
  return take_over(*file_, model, key, false, [&](const std::vector<unsigned>& extents) {
    return model.add_parameters(make_dim(extents), ZeroInitializer());
  });
}

LookupParameter CheckpointLoader::load_lookup_param(ParameterCollection& model, const std::string& key) {
  return take_over(*file_, model, key, true, [&](const std::vector<unsigned>& extents) {
    const Dim row = make_dim(std::span(extents).subspan(1));
    check_loaded_row_count(extents[0], row, file_->name(), key, kOperation);
    return model.add_lookup_parameters(extents[0], row, ZeroInitializer());
  });
}

}  // namespace dynet
