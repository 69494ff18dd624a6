// What lets a graph read a parameter in place, and still go on with the same values after the parameter has changed.
#pragma once

#include <memory>

#include "backend/memory.h"

namespace dynet {
struct ParameterStorageBase;
}

namespace dynet::detail {

class FrozenValues;

struct ParameterVersion {
  /// The float32 values in the parameter's layout. `current_values` is the memory that the parameter had when this
  /// version was current. For frozen values, the first call makes a float32 copy.
  const float* get_values(const float* current_values) const {
    if (frozen != nullptr) [[unlikely]]
      return get_frozen_values();
    return old_values.data() != nullptr ? old_values.data() : current_values;
  }
  /// The same as an operand of `Backend::matmul`, which reads frozen values in place.
  Matrix get_matrix(const ParameterStorageBase& storage, const float* current_values, std::size_t rows,
                    std::size_t cols) const;

  /// Empty until the parameter changes.
  Buffer old_values;
  /// Null unless the parameter is quantized or memory-mapped.
  std::shared_ptr<const FrozenValues> frozen;
  std::shared_ptr<PackedMatrixCache> packed_matrices;

 private:
  const float* get_frozen_values() const;
};

}  // namespace dynet::detail
