// An open checkpoint or weight file: finding its tensors and strings, and reading tensors onto a device.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "backend/memory.h"
#include "dynet/checkpoint.h"
#include "model/safetensors.h"

namespace dynet::detail {

class MappedFile;

class CheckpointFile : public SafetensorsFile {
 public:
  static constexpr const char* kOperation = "CheckpointLoader";

  /// If `bytes` is a `MappedFile`, parameters read it in place.
  CheckpointFile(const std::shared_ptr<std::streambuf>& bytes, std::string name);

  /// Null if there is no tensor of exactly that name.
  const FileTensor* find(const std::string& name) const;
  /// Also takes a name that is spelled with dots, and an alias. The result has the name under which it was found.
  const FileTensor& weights_named(const std::string& name) const;
  /// The tensor that holds the bytes of `tensor`, which may be an alias.
  const FileTensor& resolve_alias(const FileTensor& tensor) const;
  /// The weights whose names start with `prefix` in either spelling.
  std::vector<const FileTensor*> weights_under(const std::string& prefix) const;
  /// One of the library's own strings.
  const std::string& text(const std::string& key) const;
  std::size_t count(const std::string& key) const;

  /// Reads a tensor, which must have the shape of `parameter`, into `memory`. It stays in the file's order.
  Tensor fetch(const FileTensor& tensor, const ParameterStorageBase& parameter, Arena& memory);
  /// The values of `parameter` in the tensor's own type, or null if it is to be loaded as trainable float32.
  std::shared_ptr<const FrozenValues> fetch_frozen(const FileTensor& tensor, const ParameterStorageBase& parameter);
  /// Whether the tensor is floats, or `I8` with scales.
  bool holds_weights(const FileTensor& tensor) const;
  void require_weights(const FileTensor& tensor) const;
  bool is_mapped() const { return mapping_ != nullptr; }

  std::vector<CheckpointLoader::Entry> entries;
  std::map<std::string, std::string> metadata;
  std::vector<std::string> metadata_keys;
  unsigned version = 0;
  std::size_t trainers = 0;
  /// See `CheckpointLoader::set_preserve_types`.
  bool preserves_types = false;

 private:
  /// The safetensors library stores tied weights once, and maps each other name to the stored one in the metadata.
  void add_aliases();
  void check_shape(const FileTensor& tensor, const ParameterStorageBase& parameter) const;
  const FileTensor& get_scales(const FileTensor& tensor, std::size_t row_count) const;
  /// Null unless the file is mapped and the tensor's elements are aligned.
  const std::byte* find_mapped_data(const FileTensor& tensor, std::size_t element_size) const;

  std::shared_ptr<const MappedFile> mapping_;
  std::map<std::string, FileTensor> aliases_;
  std::map<std::string, const FileTensor*> by_name_;
  std::multimap<std::string, const FileTensor*> by_dotted_name_;
  std::vector<float> block_;
};

}  // namespace dynet::detail
