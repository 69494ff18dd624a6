#include "model/parameter_version.h"

#include "model/frozen_values.h"
#include "runtime/sharing.h"

namespace dynet::detail {

const float* ParameterVersion::get_frozen_values() const { return frozen->get_float_values(); }

Matrix ParameterVersion::get_matrix(const ParameterStorageBase& storage, const float* current_values, std::size_t rows,
                                    std::size_t cols) const {
  Matrix matrix = frozen != nullptr ? frozen->get_operand(rows, cols) : Matrix{get_values(current_values), rows, cols};
  // A client's pointer or another process could change the values without a new version.
  if (frozen != nullptr || !(storage.is_exposed() || parameters_are_shared))
    matrix.shared_cache = packed_matrices.get();
  return matrix;
}

}  // namespace dynet::detail
