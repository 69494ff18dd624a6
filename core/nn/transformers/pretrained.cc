#include "nn/transformers/pretrained.h"

#include <algorithm>
#include <filesystem>

#include "base/system_files.h"
#include "base/text_file.h"
#include "runtime/runtime.h"

namespace dynet::detail {
namespace {

constexpr const char* kPretrainedOperation = "from_pretrained";

bool is_existing_file(const std::string& path) {
  std::error_code error;
  return std::filesystem::exists(system_files::path_of(path, kPretrainedOperation), error);
}

/// Returns `parse(text, source)` for a JSON file. Like all faults in files, its errors are `std::runtime_error`.
template <class Parse>
auto parse_json_file(const std::string& path, const Parse& parse) {
  constexpr std::size_t kMaxBytes = std::size_t{16} << 20, kBlockBytes = 1 << 16;
  std::filebuf file;
  open_for_reading(file, path, kPretrainedOperation);
  const std::string source = join(kPretrainedOperation, ": ", path);
  std::string text;
  for (std::size_t size = 0; size == text.size(); size += kBlockBytes) {
    text.resize(size + kBlockBytes);
    text.resize(size + file.sgetn(text.data() + size, kBlockBytes));
    require<std::runtime_error>(text.size() <= kMaxBytes, source, ": the file is larger than ", kMaxBytes, " bytes");
  }
  try {
    return parse(text, source);
  } catch (const std::invalid_argument& error) {
    throw std::runtime_error(error.what());
  }
}

/// Copies a stored tensor, or a range of its outputs, to a column-major parameter.
class StoredTensorInit : public ParameterInit {
 public:
  StoredTensorInit(SafetensorsFile& file, const FileTensor& tensor, const NameRule& rule, bool is_row_major)
      : file_(file), tensor_(tensor), rule_(rule), is_row_major_(is_row_major) {}

  void initialize_params(Tensor& values) const override {
    const std::size_t row_count = values.d.rows(), column_count = values.d.cols();
    const std::size_t stored_row_count = row_count * rule_.part_count, first_row = row_count * rule_.part_index;
    std::vector<float> stored(stored_row_count * column_count);
    file_.read(tensor_, 0, stored);
    if (!is_row_major_ && rule_.part_count == 1) return TensorTools::set_elements(values, stored);
    const std::size_t row_stride = is_row_major_ ? column_count : 1;
    StridedLayout layout;
    layout.append({row_count, row_stride, 1});
    layout.append({column_count, is_row_major_ ? 1 : stored_row_count, row_count});
    std::vector<float> column_major(row_count * column_count);
    const Address source = stored.data() + first_row * row_stride, target = column_major.data();
    host_backend().copy_strided(layout, &source, &target, 1);
    TensorTools::set_elements(values, column_major);
  }

 private:
  SafetensorsFile& file_;
  const FileTensor& tensor_;
  const NameRule& rule_;
  bool is_row_major_;
};

}  // namespace

PretrainedDirectory::PretrainedDirectory(const std::string& directory)
    : directory_(directory), config_(parse_json_file(directory + "/config.json", parse_transformer_config)) {
  const ModelType& type = *config_.type;
  require<std::runtime_error>(!type.name_rules.empty(), kPretrainedOperation, ": ", directory, ": the model_type ",
                              type.name, " has no pretrained format; create the builder and load a checkpoint");
  std::set<std::string> file_names{"model.safetensors"};
  if (!is_existing_file(directory + "/model.safetensors")) {
    const std::string index_path = directory + "/model.safetensors.index.json";
    require<std::runtime_error>(is_existing_file(index_path), kPretrainedOperation, ": ", directory,
                                " has neither model.safetensors nor model.safetensors.index.json; weights in other "
                                "formats, such as pytorch_model.bin, must be converted with save_pretrained");
    file_names = parse_json_file(index_path, parse_shard_names);
  }
  for (const std::string& file_name : file_names) {
    const std::string path = join(directory, '/', file_name);
    auto bytes = std::make_unique<std::filebuf>();
    open_for_reading(*bytes, path, kPretrainedOperation);
    SafetensorsFile& file = files_.emplace_back(std::move(bytes), path, kPretrainedOperation);
    for (const FileTensor& tensor : file.header().tensors)
      tensors_.try_emplace(tensor.name.substr(tensor.name.starts_with(type.prefix) ? type.prefix.size() : 0), &file,
                           &tensor);
  }
}

std::unique_ptr<ParameterInit> PretrainedDirectory::make_initializer(const WeightName& name, const Dim& dim,
                                                                     bool is_table) const {
  const ModelType& type = *config_.type;
  const auto find_rule = [&](std::string_view part) {
    return std::ranges::find(type.name_rules, part, &NameRule::name);
  };
  const std::string layer =
      name.stack.empty() ? "" : join(find_rule(name.stack)->stored_name, '.', name.layer_index, '.');
  // Files that were converted from TensorFlow call the parameters of a layer norm gamma and beta.
  const auto suffixes = name.is_bias ? std::array{".bias", ".beta", ""} : std::array{".weight", ".gamma", ""};
  for (const NameRule& rule : type.name_rules) {
    for (const char* suffix : suffixes) {
      const auto found =
          rule.name == name.module ? tensors_.find(join(layer, rule.stored_name, suffix)) : tensors_.end();
      if (found == tensors_.end()) continue;
      const auto [file, tensor] = found->second;
      const bool is_row_major = dim.nd == 2 && !is_table && !type.has_transposed_matrices;
      std::vector<std::uint64_t> expected{std::uint64_t{dim.rows()} * rule.part_count};
      if (dim.nd == 2) expected.insert(is_row_major ? expected.end() : expected.begin(), dim.cols());
      // A vector may be stored as a matrix of one row.
      if (dim.nd == 1 && tensor->shape.size() == 2) expected.insert(expected.begin(), 1);
      file->require_floats(*tensor);
      if (tensor->shape != expected) {
        file->throw_file_error("'", tensor->name, "' has the shape ", shape_text(tensor->shape),
                               ", and config.json implies ", shape_text(expected));
      }
      return std::make_unique<StoredTensorInit>(*file, *tensor, rule, is_row_major);
    }
  }
  if (find_rule(name.module)->is_optional) return std::make_unique<ParameterInitConst>(0);
  fail<std::runtime_error>(kPretrainedOperation, ": ", directory_, ": there is no tensor named '", layer,
                           find_rule(name.module)->stored_name, suffixes[0], "'");
}

}  // namespace dynet::detail
