// Checkpoints in the safetensors format: a model, its trainers and the random generators in one file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "dynet/io.h"
#include "dynet/training.h"

namespace dynet {

class Dict;
class SoftmaxBuilder;
class TransformerBuilder;
struct RNNBuilder;

namespace detail {
class CheckpointFile;
}

class DYNET_API CheckpointSaver {
 public:
  /// Checks that the file can be written.
  explicit CheckpointSaver(std::string filename);

  /// Every later save stores this string. Both are UTF-8, and the key cannot start with `dynet.`.
  void set_metadata(const std::string& key, const std::string& value);
  /// Every later save stores a copy of the dictionary's current state under `name`. Its words must be UTF-8.
  void set_dict(const std::string& name, const Dict& dict);
  /// Every later save stores the builder's class, its constructor arguments and the names of its parameters under
  /// `name`. Those parameters must belong to the saved model.
  void set_builder(const std::string& name, const RNNBuilder& builder);
  void set_builder(const std::string& name, const SoftmaxBuilder& builder);
  void set_builder(const std::string& name, const TransformerBuilder& builder);
  /// Replaces the file, whole or not at all. The trainers' parameters must be among the model's. If one is
  /// attached to a group, all ranks make this call and one of them writes.
  void save(const ParameterCollection& model, const std::vector<Trainer*>& trainers = {}) const;

 private:
  std::string filename_;
  std::map<std::string, std::string> metadata_;
  /// Values that each save computes again, in place of those in `metadata_`.
  std::map<std::string, std::function<std::string()>> deferred_metadata_;
  std::map<std::string, std::vector<std::uint64_t>> builder_parameter_ids_;
};

/// Reads checkpoints, and the plain weight files of other programs. A load that fails changes nothing, and one that
/// succeeds clears the gradients. Copies share the open file, which serves one thread at a time.
class DYNET_API CheckpointLoader : public Loader {
 public:
  struct Entry {
    std::string name;
    /// As the file names it, such as `F32`.
    std::string type;
    /// As NumPy sees it: a table's row count comes first.
    std::vector<std::uint64_t> shape;
  };

  /// Reads the header. Later loads are from this version of the file, even if a save has replaced it.
  explicit CheckpointLoader(const std::string& filename);
  /// Copies the bytes.
  static CheckpointLoader from_memory(const void* bytes, std::size_t size);
  /// Maps the file into memory. The matrices and tables that it loads keep their stored types, are frozen, and read the
  /// file's pages in place, which processes share. The mapping lasts as long as the loader or any of them.
  static CheckpointLoader map_file(const std::string& filename);

  /// With true, the `F16` and `BF16` matrices and tables of a plain weight file are loaded as quantized parameters
  /// instead of being converted to float32.
  void set_preserve_types(bool on);

  /// The weights, in the file's order.
  const std::vector<Entry>& entries() const;
  /// The strings that the file's writer stored.
  const std::map<std::string, std::string>& metadata() const;
  /// Their keys, in the same order.
  const std::vector<std::string>& metadata_keys() const;
  /// 0 for a plain weight file.
  unsigned format_version() const;
  std::size_t trainer_count() const;

  /// Restores the weights, the trainers and the random generators, so that training goes on bit for bit. The trainers
  /// are of the classes that were saved, in the same order.
  void resume(ParameterCollection& model, const std::vector<Trainer*>& trainers = {});

  /// Assigns weights alone, by name. A key replaces the collection's name. The file must have each of the collection's
  /// parameters, and no others under that name. In names, `.` may stand for `/`, and the first `/` may be missing.
  void populate(ParameterCollection& model, const std::string& key = "") override;
  /// Assigns the tensor named `key`, or else the one with the parameter's own name.
  void populate(Parameter& param, const std::string& key = "") override;
  void populate(LookupParameter& param, const std::string& key = "") override;
  /// Adds the tensor named `key` to `model`, under that name.
  Parameter load_param(ParameterCollection& model, const std::string& key) override;
  LookupParameter load_lookup_param(ParameterCollection& model, const std::string& key) override;

  Dict load_dict(const std::string& name) const;
  /// Creates the builder that was saved under `name`, with its parameters in `model`. For a recurrent builder, `name`
  /// may also be the path of an `nn.LSTM` or `nn.GRU` in a PyTorch state dict.
  std::unique_ptr<RNNBuilder> load_rnn_builder(ParameterCollection& model, const std::string& name);
  std::unique_ptr<SoftmaxBuilder> load_softmax_builder(ParameterCollection& model, const std::string& name);
  TransformerBuilder load_transformer_builder(ParameterCollection& model, const std::string& name);
  /// Assigns the same weights to an existing builder, which must have the saved class and constructor arguments.
  void populate_builder(RNNBuilder& builder, const std::string& name);
  void populate_builder(SoftmaxBuilder& builder, const std::string& name);
  void populate_builder(TransformerBuilder& builder, const std::string& name);
  /// The class and the constructor arguments of that builder, as a JSON object.
  std::string get_builder_config(const std::string& name) const;

 private:
  explicit CheckpointLoader(std::shared_ptr<detail::CheckpointFile> file) : file_(std::move(file)) {}

  std::shared_ptr<detail::CheckpointFile> file_;
};

}  // namespace dynet
