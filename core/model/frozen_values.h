// The values of a quantized or memory-mapped parameter: immutable, row-major and in host memory.
//
// Matmuls and lookups on the CPU read them in place. All other readers get a float32 copy.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <span>

#include "backend/memory.h"
#include "cpu/row_major_matrix.h"
#include "dynet/param-storage.h"

namespace dynet::detail {

class CpuBackend;

/// Whether the parameter is a matrix or a table with more than one row and more than one element per row.
bool can_freeze(const ParameterStorageBase& storage);

/// Memory for a `RowMajorMatrix` in the shape of a parameter.
class RowMajorBuffer {
 public:
  RowMajorBuffer(const ParameterStorageBase& storage, ElementType type);
  RowMajorBuffer(RowMajorBuffer&&) = delete;
  ~RowMajorBuffer();

  const RowMajorMatrix& get_matrix() const { return matrix_; }
  std::span<std::byte> get_data() { return {data_.data<std::byte>(), data_.bytes()}; }
  std::span<float> get_scales() { return {scales_.data(), scales_.bytes() / sizeof(float)}; }

 private:
  Buffer data_, scales_;
  RowMajorMatrix matrix_;
};

/// The shape of `can_freeze` parameters as a matrix, without data.
RowMajorMatrix describe_row_major(const ParameterStorageBase& storage, ElementType type);

class FrozenValues {
 public:
  /// `owner` keeps the memory of `matrix` alive.
  FrozenValues(const ParameterStorageBase& storage, const RowMajorMatrix& matrix, std::shared_ptr<const void> owner);

  const RowMajorMatrix& get_matrix() const { return matrix_; }
  /// Whether the parameter's device is the CPU, whose kernels take `get_matrix`.
  bool is_on_host() const { return device_->type == DeviceType::CPU; }
  /// The parameter as an operand of `Backend::matmul`, in the shape `rows` by `cols`.
  Matrix get_operand(std::size_t rows, std::size_t cols) const;

  /// Writes `row_count` rows of the matrix to `target`, in host memory.
  void dequantize_rows(std::size_t first_row, std::size_t row_count, float* target) const;
  /// Writes one row of a table to `target`, in host memory and in the parameter's layout.
  void read_table_row(std::size_t row, float* target) const;
  /// All values as float32, on the parameter's device and in the parameter's layout.
  Buffer dequantize() const;
  /// The same in memory that the first call allocates, and that lasts as long as this object. It is thread-safe.
  const float* get_float_values() const;

 private:
  RowMajorMatrix matrix_;
  std::shared_ptr<const void> owner_;
  Dim whole_dim_;
  bool is_table_;
  /// The parameter's own layout is that of `matrix_`.
  bool is_row_major_;
  Device* device_;
  CpuBackend& host_;
  mutable Buffer float_copy_;
  mutable std::atomic<const float*> float_values_ = nullptr;
};

/// The values of a parameter, or of one row of a table, for a reader that needs them briefly. Unlike `whole_values`, it
/// retains no float32 copy of a frozen parameter. A table's pending decay is not applied.
class FloatValues {
 public:
  explicit FloatValues(const ParameterStorageBase& storage);
  FloatValues(const ParameterStorageBase& table, std::size_t row);

  const Tensor& get_tensor() const { return tensor_; }

 private:
  Buffer copy_;
  Tensor tensor_;
};

}  // namespace dynet::detail
