#include "nn/checkpoints/checkpoint_file.h"

#include <algorithm>
#include <cmath>

#include "base/mapped_file.h"
#include "base/text_file.h"
#include "model/frozen_values.h"
#include "model/row_major.h"
#include "nn/checkpoints/checkpoint_format.h"

namespace dynet::detail {
namespace {

/// As PyTorch would spell it: `/enc/w` is `enc.w`.
std::string dotted(std::string name) {
  std::ranges::replace(name, '/', '.');
  return name.substr(name.starts_with('.') ? 1 : 0);
}

bool is_reserved(const std::string& name) { return name.starts_with(kReserved); }

/// Trailing extents of 1 make no difference, as elsewhere.
std::vector<std::uint64_t> truncated(std::vector<std::uint64_t> shape) {
  while (!shape.empty() && shape.back() == 1) shape.pop_back();
  return shape;
}

}  // namespace

CheckpointFile::CheckpointFile(const std::shared_ptr<std::streambuf>& bytes, std::string name)
    : SafetensorsFile(bytes, std::move(name), kOperation), mapping_(std::dynamic_pointer_cast<MappedFile>(bytes)) {
  if (header().metadata.contains(kVersionKey)) {
    const std::size_t stated = count(kVersionKey);
    if (stated < 1 || stated > kCheckpointVersion) {
      throw_file_error("its format version is ", stated, ", and this library reads 1 to ", kCheckpointVersion);
    }
    version = static_cast<unsigned>(stated);
    trainers = count(kTrainersKey);
  }
  for (const auto& item : header().metadata) {
    if (is_reserved(item.first)) continue;
    metadata.insert(item);
    metadata_keys.push_back(item.first);
  }
  for (const FileTensor& tensor : header().tensors) {
    by_name_.emplace(tensor.name, &tensor);
    if (is_reserved(tensor.name)) continue;
    by_dotted_name_.emplace(dotted(tensor.name), &tensor);
    entries.push_back({tensor.name, tensor.type, tensor.shape});
  }
  if (version == 0) add_aliases();
}

void CheckpointFile::add_aliases() {
  for (const auto& [name, target_name] : metadata) {
    const FileTensor* const target = find(target_name);
    if (target == nullptr || by_dotted_name_.contains(dotted(name))) continue;
    FileTensor& alias = aliases_.emplace(name, *target).first->second;
    alias.name = name;
    by_dotted_name_.emplace(dotted(name), &alias);
  }
}

const FileTensor& CheckpointFile::resolve_alias(const FileTensor& tensor) const {
  return *find(aliases_.contains(tensor.name) ? metadata.at(tensor.name) : tensor.name);
}

const FileTensor* CheckpointFile::find(const std::string& name) const {
  const auto found = by_name_.find(name);
  return found != by_name_.end() ? found->second : nullptr;
}

const FileTensor& CheckpointFile::weights_named(const std::string& name) const {
  if (const FileTensor* exact = find(name)) return *exact;
  const auto [first, last] = by_dotted_name_.equal_range(dotted(name));
  if (first == last) {
    throw_file_error(
        "it has no tensor named '", name, "'; ",
        entries.empty() ? "it has none" : join("the first of its ", entries.size(), " is '", entries[0].name, "'"));
  }
  if (std::next(first) != last) {
    throw_file_error("'", name, "' could be '", first->second->name, "' or '", std::next(first)->second->name, "'");
  }
  return *first->second;
}

std::vector<const FileTensor*> CheckpointFile::weights_under(const std::string& prefix) const {
  const std::string start = dotted(prefix);
  std::vector<const FileTensor*> found;
  for (auto at = by_dotted_name_.lower_bound(start); at != by_dotted_name_.end() && at->first.starts_with(start);
       ++at) {
    // Integers are counters and positions. Where a name has slashes, its dots divide nothing.
    const FileTensor& tensor = *at->second;
    const bool beside = prefix.starts_with('/') && tensor.name.starts_with('/') && !tensor.name.starts_with(prefix);
    if (holds_weights(tensor) && !beside && !aliases_.contains(tensor.name)) found.push_back(&tensor);
  }
  return found;
}

const std::string& CheckpointFile::text(const std::string& key) const {
  const auto found = header().metadata.find(key);
  if (found == header().metadata.end()) throw_file_error("its metadata lacks '", key, "'");
  return found->second;
}

std::size_t CheckpointFile::count(const std::string& key) const {
  const auto number = parse_number<std::size_t>(text(key));
  if (!number) throw_file_error("expected a count in '", key, "', got ", excerpt(text(key)));
  return *number;
}

bool CheckpointFile::holds_weights(const FileTensor& tensor) const {
  return holds_floats(tensor) || (tensor.type == "I8" && version >= kQuantizedCheckpointVersion);
}

void CheckpointFile::require_weights(const FileTensor& tensor) const {
  if (!holds_weights(tensor)) require_floats(tensor);
}

void CheckpointFile::check_shape(const FileTensor& tensor, const ParameterStorageBase& parameter) const {
  const std::vector<std::uint64_t> shape = row_major_shape(parameter.get_whole_dim(), is_table(parameter));
  if (truncated(tensor.shape) != truncated(shape)) {
    throw_file_error("'", tensor.name, "' has the shape ", shape_text(tensor.shape), ", and ", parameter.name,
                     " needs ", shape_text(shape));
  }
}

const FileTensor& CheckpointFile::get_scales(const FileTensor& tensor, std::size_t row_count) const {
  const std::string name = get_scales_name(tensor.name);
  const FileTensor* const scales = find(name);
  if (scales == nullptr) throw_file_error("'", tensor.name, "' is I8, and its scales '", name, "' are missing");
  if (scales->type != "F32" || scales->shape != std::vector<std::uint64_t>{row_count}) {
    throw_file_error("expected '", name, "' to be F32 [", row_count, "], got ", excerpt(scales->type), ' ',
                     shape_text(scales->shape));
  }
  return *scales;
}

const std::byte* CheckpointFile::find_mapped_data(const FileTensor& tensor, std::size_t element_size) const {
  const std::uint64_t offset = get_file_offset(tensor);
  return is_mapped() && offset % element_size == 0 ? mapping_->get_bytes().data() + offset : nullptr;
}

std::shared_ptr<const FrozenValues> CheckpointFile::fetch_frozen(const FileTensor& tensor,
                                                                 const ParameterStorageBase& parameter) {
  require_weights(tensor);
  check_shape(tensor, parameter);
  const auto* const stored =
      std::ranges::find(kStoredTypes, tensor.type, [](const auto& entry) { return entry.second; });
  if (stored == kStoredTypes.end() || !can_freeze(parameter)) return nullptr;
  const ElementType type = stored->first;
  const bool is_quantized = type != ElementType::f32 && (preserves_types || version >= kQuantizedCheckpointVersion);
  const bool was_mapped = parameter.is_frozen() && parameter.get_element_type() == ElementType::f32;
  if (!is_quantized && !is_mapped() && !was_mapped) return nullptr;

  RowMajorMatrix matrix = describe_row_major(parameter, type);
  const FileTensor* const scales = type == ElementType::i8 ? &get_scales(tensor, matrix.rows) : nullptr;
  std::shared_ptr<const void> owner = mapping_;
  matrix.data = find_mapped_data(tensor, get_stored_size(type));
  if (scales != nullptr) matrix.scales = reinterpret_cast<const float*>(find_mapped_data(*scales, sizeof(float)));
  if (matrix.data == nullptr || (scales != nullptr && matrix.scales == nullptr)) {
    const auto buffer = std::make_shared<RowMajorBuffer>(parameter, type);
    read_bytes(get_file_offset(tensor), buffer->get_data().data(), buffer->get_data().size());
    if (scales != nullptr) read(*scales, 0, buffer->get_scales());
    matrix = buffer->get_matrix();
    owner = buffer;
  }
  for (std::size_t row = 0; scales != nullptr && row < matrix.rows; ++row) {
    if (!std::isfinite(matrix.scales[row]))
      throw_file_error("the scale of row ", row, " of '", tensor.name, "' is ", matrix.scales[row]);
  }
  return std::make_shared<FrozenValues>(parameter, matrix, std::move(owner));
}

Tensor CheckpointFile::fetch(const FileTensor& tensor, const ParameterStorageBase& parameter, Arena& memory) {
  require_floats(tensor);
  check_shape(tensor, parameter);
  const std::size_t size = parameter.size();
  const Tensor fetched(parameter.get_whole_dim(), memory.allocate(size), parameter.device, DeviceMempool::PS);
  block_.resize(kBlockFloats);
  for (std::size_t start = 0; start < size; start += kBlockFloats) {
    const std::span block(block_.data(), std::min(kBlockFloats, size - start));
    read(tensor, start, block);
    parameter.device->backend->upload(fetched.v + start, block.data(), block.size());
  }
  return fetched;
}

}  // namespace dynet::detail
