#include "model/frozen_values.h"

#include <mutex>
#include <vector>

#include "base/system.h"
#include "cpu/cpu.h"
#include "model/collection.h"
#include "model/parameter_version.h"
#include "model/row_major.h"
#include "runtime/runtime.h"

namespace dynet::detail {
namespace {

std::mutex float_copy_mutex;
const bool kFloatCopyIsForkSafe = lock_during_fork<float_copy_mutex>();

}  // namespace

bool can_freeze(const ParameterStorageBase& storage) {
  if (storage.size() == 0 || (!is_table(storage) && storage.dim.truncate().nd != 2)) return false;
  const RowMajorMatrix matrix = describe_row_major(storage, ElementType::f32);
  return matrix.rows > 1 && matrix.cols > 1;
}

RowMajorMatrix describe_row_major(const ParameterStorageBase& storage, ElementType type) {
  const std::size_t rows = is_table(storage) ? storage.size() / storage.dim.size() : storage.dim.rows();
  return {nullptr, rows, storage.size() / rows, type};
}

RowMajorBuffer::RowMajorBuffer(const ParameterStorageBase& storage, ElementType type)
    : data_(host_backend(), storage.size() * get_stored_size(type)), matrix_(describe_row_major(storage, type)) {
  if (type == ElementType::i8) scales_ = Buffer(host_backend(), matrix_.rows * sizeof(float));
  matrix_.data = data_.data<std::byte>();
  matrix_.scales = scales_.data();
  parameter_bytes += data_.bytes() + scales_.bytes();
}

RowMajorBuffer::~RowMajorBuffer() { parameter_bytes -= data_.bytes() + scales_.bytes(); }

FrozenValues::FrozenValues(const ParameterStorageBase& storage, const RowMajorMatrix& matrix,
                           std::shared_ptr<const void> owner)
    : matrix_(matrix),
      owner_(std::move(owner)),
      whole_dim_(storage.get_whole_dim()),
      is_table_(is_table(storage)),
      is_row_major_(is_row_major(whole_dim_, is_table_)),
      device_(storage.device),
      host_(static_cast<CpuBackend&>(is_on_host() ? *device_->backend : host_backend())) {
  if (is_on_host() && matrix.type == ElementType::f32 && is_row_major_)
    float_values_ = reinterpret_cast<const float*>(matrix.data);
}

Matrix FrozenValues::get_operand(std::size_t rows, std::size_t cols) const {
  // The rows of a table of matrices are permuted, and its shape as a matrix is not that of `matrix_`.
  if (!is_on_host() || whole_dim_.nd != 2) return {get_float_values(), rows, cols};
  return {.data = nullptr, .rows = rows, .cols = cols, .frozen = &matrix_, .is_frozen_transposed = is_table_};
}

void FrozenValues::dequantize_rows(std::size_t first_row, std::size_t row_count, float* target) const {
  host_.dequantize_rows(matrix_, first_row, row_count, target);
}

void FrozenValues::read_table_row(std::size_t row, float* target) const {
  if (is_row_major_) return dequantize_rows(row, 1, target);
  std::vector<float> row_major(matrix_.cols);
  dequantize_rows(row, 1, row_major.data());
  Dim row_dim = whole_dim_;
  row_dim.resize(row_dim.nd - 1);
  from_row_major(row_major.data(), Tensor(row_dim, target, nullptr, DeviceMempool::NONE), false);
}

Buffer FrozenValues::dequantize() const {
  const std::size_t size = whole_dim_.size();
  Buffer values(host_, size * sizeof(float));
  dequantize_rows(0, matrix_.rows, values.data());
  if (!is_row_major_) {
    const Buffer row_major = std::exchange(values, Buffer(host_, size * sizeof(float)));
    const Tensor target(whole_dim_, values.data(), is_on_host() ? device_ : nullptr, DeviceMempool::NONE);
    from_row_major(row_major.data(), target, is_table_);
  }
  if (is_on_host()) return values;
  Buffer on_device(*device_->backend, size * sizeof(float));
  device_->backend->upload(on_device.data(), values.data(), size);
  return on_device;
}

const float* FrozenValues::get_float_values() const {
  if (const float* values = float_values_.load(std::memory_order_acquire)) return values;
  const std::lock_guard lock(float_copy_mutex);
  if (float_copy_.data() == nullptr) float_copy_ = dequantize();
  float_values_.store(float_copy_.data(), std::memory_order_release);
  return float_copy_.data();
}

FloatValues::FloatValues(const ParameterStorageBase& storage) {
  if (storage.is_frozen()) copy_ = storage.version->frozen->dequantize();
  tensor_ = storage.is_frozen() ? Tensor(storage.get_whole_dim(), copy_.data(), storage.device, DeviceMempool::PS)
                                : storage.whole_values();
}

FloatValues::FloatValues(const ParameterStorageBase& table, std::size_t row) {
  if (!table.is_frozen()) {
    tensor_ = Tensor(table.dim, table.whole_values().v + row * table.dim.size(), table.device, DeviceMempool::PS);
    return;
  }
  copy_ = Buffer(host_backend(), table.dim.size() * sizeof(float));
  table.version->frozen->read_table_row(row, copy_.data());
  tensor_ = Tensor(table.dim, copy_.data(), nullptr, DeviceMempool::PS);
}

}  // namespace dynet::detail
