// Converts parameters to f16, bf16 or i8.
#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <ranges>
#include <tuple>
#include <vector>

#include "base/error.h"
#include "base/system.h"
#include "dynet/model.h"
#include "model/collection.h"
#include "model/frozen_values.h"
#include "model/parameter_version.h"
#include "model/row_major.h"
#include "runtime/runtime.h"

namespace dynet {
namespace detail {
namespace {

/// It is NaN if any value is. Unlike a maximum of floats, one of their bits is vectorized.
float find_max_magnitude(std::span<const float> values) {
  constexpr std::int32_t kMagnitudeMask = 0x7FFFFFFF;
  std::int32_t max_bits = 0;
  for (const float value : values) max_bits = std::max(max_bits, std::bit_cast<std::int32_t>(value) & kMagnitudeMask);
  return std::bit_cast<float>(max_bits);
}

/// Adding this leaves the nearest integer in the low bits of the mantissa.
constexpr float kRoundingOffset = 0x1.8p23F;

/// Chooses the int8 scale of each row.
///
/// A network pairs a column that varies very little with an input that is very large, as in GPT-2's output layer, so
/// that a few such columns can cause most of the error of a matmul. Each column's squared error is therefore weighted
/// by the inverse of its variance. If a few columns dominate, a row takes the scale that rounds those best.
class ScaleSelector {
 public:
  ScaleSelector(const float* values, std::size_t row_count, std::size_t column_count) {
    // Fewer rows give no reliable variances.
    constexpr std::size_t kMinRowCount = 256;
    if (row_count < kMinRowCount || column_count < 4 * kMaxSensitiveColumnCount) return;
    std::vector<double> sums(column_count), square_sums(column_count);
    for (const float* row = values; row < values + row_count * column_count; row += column_count) {
      for (std::size_t column = 0; column < column_count; ++column) {
        const double deviation = double{row[column]} - values[column];
        sums[column] += deviation;
        square_sums[column] += deviation * deviation;
      }
    }
    std::vector<SensitiveColumn> columns;
    const auto count = static_cast<double>(row_count);
    for (std::size_t column = 0; column < column_count; ++column) {
      const double variance = (square_sums[column] - sums[column] * sums[column] / count) / count;
      // Columns that are near zero round to zero with any scale.
      const double mean = values[column] + sums[column] / count;
      if (variance > 0 && std::isfinite(variance)) columns.push_back({column, 1 / variance, mean * mean > variance});
    }
    if (columns.size() <= kMaxSensitiveColumnCount) return;
    std::ranges::stable_sort(columns, std::greater(), &SensitiveColumn::importance);
    const double median_importance = columns[columns.size() / 2].importance;
    other_importance_ = median_importance * static_cast<double>(column_count);
    std::erase_if(columns, [](const SensitiveColumn& column) { return !column.is_offset; });
    columns.resize(std::min(columns.size(), kMaxSensitiveColumnCount));
    double importance = 0;
    for (const SensitiveColumn& column : columns) importance += column.importance;
    if (importance > other_importance_) columns_ = std::move(columns);
  }

  /// The result is at least `min_scale`, and less than 9/8 of it.
  float select_scale(std::span<const float> row, float min_scale) const {
    constexpr int kCandidateCount = 64;
    float best_scale = min_scale;
    double min_error = HUGE_VAL;
    for (int candidate = 0; candidate < kCandidateCount && !columns_.empty(); ++candidate) {
      const float scale = min_scale * (1 + static_cast<float>(candidate) / (8 * kCandidateCount));
      // Rounding errors that are uniform within a step have a variance of 1/12.
      double error = other_importance_ / 12;
      for (const SensitiveColumn& column : columns_) {
        const float steps = row[column.index] / scale, residual = steps - ((steps + kRoundingOffset) - kRoundingOffset);
        error += column.importance * residual * residual;
      }
      error *= double{scale} * scale;
      if (error < min_error) std::tie(min_error, best_scale) = std::pair(error, scale);
    }
    return best_scale;
  }

 private:
  static constexpr std::size_t kMaxSensitiveColumnCount = 8;

  struct SensitiveColumn {
    std::size_t index;
    double importance;
    bool is_offset;
  };

  std::vector<SensitiveColumn> columns_;
  double other_importance_ = 0;
};

/// Symmetric quantization to [-127, 127]. Returns the scale.
float quantize_to_int8(std::span<const float> values, const ScaleSelector& selector, std::int8_t* target,
                       const std::string& name) {
  const float max_magnitude = find_max_magnitude(values);
  require(std::isfinite(max_magnitude), "quantize: ", name, " holds a NaN or an infinity, which i8 cannot represent");
  // Kernels flush denormals, so the scale must be normal.
  const float scale = selector.select_scale(values, std::max(max_magnitude / 127, FLT_MIN)), inverse_scale = 1 / scale;
  for (const float value : values)
    *target++ = static_cast<std::int8_t>(std::bit_cast<std::uint32_t>(value * inverse_scale + kRoundingOffset));
  return scale;
}

template <class Element>
void round_values(std::span<const float> values, Element* target, ElementType type, const std::string& name) {
  std::ranges::transform(values, target, [](float value) { return Element(value); });
  const auto overflows = [](float value) { return std::isinf(static_cast<float>(Element(value))); };
  if (std::isfinite(static_cast<float>(Element(find_max_magnitude(values))))) return;
  for (const float value : values)
    require(!std::isfinite(value) || !overflows(value), "quantize: ", name, " holds ", value, ", which overflows ",
            type);
}

/// The parameter's values without pending decay, as a row-major matrix in host memory.
Buffer download_row_major(const ParameterStorageBase& storage) {
  Buffer on_host(host_backend(), storage.size() * sizeof(float));
  Backend& backend = *storage.device->backend;
  if (storage.is_frozen()) {
    const FrozenValues& frozen = *storage.version->frozen;
    frozen.dequantize_rows(0, frozen.get_matrix().rows, on_host.data());
  } else if (storage.device->type == DeviceType::CPU) {
    to_row_major(storage.whole_values(), is_table(storage), on_host.data());
  } else {
    const Buffer on_device(backend, on_host.bytes());
    to_row_major(storage.whole_values(), is_table(storage), on_device.data());
    backend.download(on_host.data(), on_device.data(), storage.size());
  }
  return on_host;
}

std::shared_ptr<const FrozenValues> convert_values(const ParameterStorageBase& storage, ElementType type) {
  const auto buffer = std::make_shared<RowMajorBuffer>(storage, type);
  const RowMajorMatrix& matrix = buffer->get_matrix();
  const Buffer source = download_row_major(storage);
  const ScaleSelector selector(source.data(), type == ElementType::i8 ? matrix.rows : 0, matrix.cols);
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    const std::span values(source.data() + row * matrix.cols, matrix.cols);
    if (const float decay = storage.pending_decay; decay != 1)
      std::ranges::for_each(values, [&](float& value) { value *= decay; });
    void* const target = buffer->get_data().data() + row * matrix.cols * get_stored_size(type);
    if (type == ElementType::i8) {
      buffer->get_scales()[row] = quantize_to_int8(values, selector, static_cast<std::int8_t*>(target), storage.name);
    } else if (type == ElementType::f16) {
      round_values(values, static_cast<Eigen::half*>(target), type, storage.name);
    } else {
      round_values(values, static_cast<Eigen::bfloat16*>(target), type, storage.name);
    }
  }
  return std::make_shared<FrozenValues>(storage, matrix, buffer);
}

/// Converts all of the parameters or none.
void quantize_parameters(const std::vector<ParameterStorageBase*>& storages, ElementType type) {
  using enum ElementType;
  require(type == i8 || type == f16 || type == bf16, "quantize: expected the type i8, f16 or bf16, got ", type);
  std::vector<std::pair<ParameterStorageBase*, std::shared_ptr<ParameterVersion>>> versions;
  for (ParameterStorageBase* storage : storages) {
    if (storage->get_element_type() != type)
      versions.emplace_back(storage, storage->prepare_freeze(convert_values(*storage, type)));
  }
  for (auto& [storage, version] : versions) storage->freeze(std::move(version));
  trim_heap();
}

}  // namespace
}  // namespace detail

void ParameterStorageBase::quantize(ElementType type) {
  detail::require(detail::can_freeze(*this),
                  "quantize: expected a matrix or a table with several rows and columns, and ", name, " has the shape ",
                  get_whole_dim());
  detail::quantize_parameters({this}, type);
}

void ParameterCollection::quantize(ElementType type) {
  std::vector<ParameterStorageBase*> storages = contents_->all();
  std::erase_if(storages,
                [](const auto* storage) { return !storage->is_quantizable || !detail::can_freeze(*storage); });
  detail::quantize_parameters(storages, type);
}

}  // namespace dynet
