#include <algorithm>
#include <deque>
#include <variant>

#include "base/output_file.h"
#include "dynet/checkpoint.h"
#include "model/frozen_values.h"
#include "model/parameter_version.h"
#include "model/row_major.h"
#include "model/safetensors.h"
#include "model/value_list.h"
#include "nn/checkpoints/checkpoint_format.h"
#include "nn/checkpoints/records.h"
#include "nn/distributed/replica.h"
#include "nn/trainers/trainer_record.h"
#include "runtime/runtime.h"

namespace dynet {
namespace {

using namespace detail;

constexpr const char* kOperation = "CheckpointSaver";

/// Lists a file's contents, and then writes them.
class Writer {
 public:
  Writer(const Collection& model, const std::map<std::string, std::string>& metadata)
      : names_(model), header_{.metadata = metadata} {}

  void add_text(const std::string& key, std::string text) { header_.metadata[key] = std::move(text); }

  void add_weights(const ParameterStorageBase& storage) {
    require(!storage.name.starts_with(kReserved), kOperation, ": a name cannot start with '", kReserved, "', got '",
            storage.name, "'");
    if (storage.is_frozen()) {
      add_frozen_weights(storage);
    } else {
      add_tensor(names_.of(storage), {storage.whole_values(), is_table(storage), storage.pending_decay});
    }
    if (!storage.builder_settings.empty()) add_text(builder_settings_key(names_.of(storage)), storage.builder_settings);
    if (storage.pending_decay == 1) return;
    // Multiplying the decay in rounds, so exact resuming needs the two factors as well.
    add_tensor(undecayed_name(names_.of(storage)), {storage.whole_values(), true, 1});
    add_text(undecayed_name(names_.of(storage)), value_text(storage.pending_decay));
  }

  void add_trainer(std::size_t number, Trainer& trainer) {
    const TrainerRecord record(trainer, kOperation);
    const std::size_t earlier_tensors = entries_.size();
    std::vector<TrainerState> kinds = record.layout().states;
    kinds.push_back(record.averages());
    for (const TrainerState& kind : kinds) {
      kind.for_each(trainer.model->contents(), [&](const auto& storage, const Tensor& state) {
        const std::string name = state_name(number, kind.name, names_.of(*storage));
        if (!storage->is_frozen()) return add_tensor(name, {state, is_table(*storage), 1});
        // Memory-mapped weights may be resumed as ordinary ones, whose average must then be that of constant values.
        if (kind.name == kAverageName && storage->get_element_type() == ElementType::f32) {
          const Tensor& values = float_copies_.emplace_back(*storage).get_tensor();
          add_tensor(name, {values, is_table(*storage), kind.added_row_factor});
        }
      });
    }
    add_text(trainer_key(number, kTensorsKey), join(entries_.size() - earlier_tensors));
    add_text(trainer_key(number, kClassKey), std::string(record.layout().name));
    add_text(trainer_key(number, kCommonKey), record.common_settings(Count::Exact));
    add_text(trainer_key(number, kFurtherKey), record.further_settings());
    add_text(trainer_key(number, kOwnKey), record.own_settings());
  }

  void write(const std::string& path) {
    // The format allows no padding between tensors, so this order is what aligns their elements.
    std::ranges::stable_sort(entries_, std::greater(), [](const Entry& entry) { return get_stored_size(entry.type); });
    std::uint64_t offset = 0;
    for (Entry& entry : entries_) {
      const auto* const type =
          std::ranges::find(kStoredTypes, entry.type, [](const auto& known) { return known.first; });
      const std::uint64_t size = std::ranges::fold_left(entry.shape, get_stored_size(entry.type), std::multiplies());
      header_.tensors.push_back({entry.name, std::string(type->second), entry.shape, offset, offset + size});
      offset += size;
    }
    const bool is_quantized = !entries_.empty() && entries_.back().type != ElementType::f32;
    add_text(kVersionKey, join(is_quantized ? kQuantizedCheckpointVersion : 1));
    const std::string header = encode_header(header_, kOperation);
    OutputFile file(path, false, kOperation);
    file.write(header);
    for (const Entry& entry : entries_) {
      if (const auto* source = std::get_if<Source>(&entry.data)) {
        write_tensor(file, *source);
      } else {
        file.write(std::get<std::string_view>(entry.data));
      }
    }
    file.commit();
  }

 private:
  struct Source {
    Tensor tensor;
    bool is_table;
    float scale;
  };

  struct Entry {
    std::string name;
    ElementType type;
    std::vector<std::uint64_t> shape;
    /// A tensor to convert, or the very bytes.
    std::variant<Source, std::string_view> data;
  };

  void add_tensor(std::string name, const Source& source) {
    entries_.push_back({std::move(name), ElementType::f32, row_major_shape(source.tensor.d, source.is_table), source});
  }

  void add_frozen_weights(const ParameterStorageBase& storage) {
    const auto view_bytes = [](const void* data, std::size_t size) {
      return std::string_view(static_cast<const char*>(data), size);
    };
    const auto& [data, rows, cols, type, scales] = storage.version->frozen->get_matrix();
    const std::string& name = names_.of(storage);
    entries_.push_back({name, type, row_major_shape(storage.get_whole_dim(), is_table(storage)),
                        view_bytes(data, rows * cols * get_stored_size(type))});
    if (scales != nullptr)
      entries_.push_back({get_scales_name(name), ElementType::f32, {rows}, view_bytes(scales, rows * sizeof(float))});
  }

  void write_tensor(OutputFile& file, const Source& source) {
    Backend& backend = backend_of(source.tensor);
    const std::size_t size = source.tensor.d.size();
    const float* values = source.tensor.v;
    if (!is_row_major(source.tensor.d, source.is_table)) {
      Buffer& scratch = scratch_[&backend];
      if (scratch.bytes() < size * sizeof(float)) scratch = Buffer(backend, size * sizeof(float));
      to_row_major(source.tensor, source.is_table, scratch.data());
      values = scratch.data();
    }
    for (std::size_t start = 0; start < size; start += kBlockFloats) {
      const std::span block(block_.data(), std::min(kBlockFloats, size - start));
      backend.download(block.data(), values + start, block.size());
      if (source.scale != 1) std::ranges::for_each(block, [&](float& value) { value *= source.scale; });
      file.write({reinterpret_cast<const char*>(block.data()), block.size_bytes()});
    }
  }

  FileNames names_;
  FileHeader header_;
  std::vector<Entry> entries_;
  std::deque<FloatValues> float_copies_;
  std::map<Backend*, Buffer> scratch_;
  std::vector<float> block_ = std::vector<float>(kBlockFloats);
};

}  // namespace

CheckpointSaver::CheckpointSaver(std::string filename) : filename_(std::move(filename)) {
  OutputFile::probe(filename_, false, kOperation);
}

void CheckpointSaver::set_metadata(const std::string& key, const std::string& value) {
  require(!key.starts_with(kReserved), kOperation, ": a key cannot start with '", kReserved, "', got '", key, "'");
  // A string that the format cannot hold is rejected now, and not by the save that training has waited for.
  encode_header({.metadata = {{key, value}}}, kOperation);
  metadata_[key] = value;
}

void CheckpointSaver::save(const ParameterCollection& model, const std::vector<Trainer*>& trainers) const {
  check_trainers(model.contents(), trainers, kOperation);
  auto metadata = format_parameter_lists(builder_parameter_ids_, model.contents());
  for (const auto& [key, format_value] : deferred_metadata_) metadata.emplace(key, format_value());
  metadata.insert(metadata_.begin(), metadata_.end());
  save_together(trainers, [&](const std::vector<std::string>& generators) {
    Writer writer(model.contents(), metadata);
    for (std::size_t rank = 0; rank < generators.size(); ++rank) writer.add_text(random_key(rank), generators[rank]);
    writer.add_text(kTrainersKey, join(trainers.size()));
    for (const ParameterStorageBase* storage : model.contents().all()) writer.add_weights(*storage);
    for (std::size_t number = 0; number < trainers.size(); ++number) writer.add_trainer(number, *trainers[number]);
    writer.write(filename_);
  });
}

}  // namespace dynet
