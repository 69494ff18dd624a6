#include "runtime/svd.h"

#include <Eigen/SVD>

namespace dynet::detail {

void to_left_singular_vectors(float* matrix, std::size_t rows) {
  const auto n = static_cast<Eigen::Index>(rows);
  Eigen::Map<Eigen::MatrixXf> square(matrix, n, n);
#if EIGEN_VERSION_AT_LEAST(5, 0, 0)
  square = Eigen::BDCSVD<Eigen::MatrixXf, Eigen::ComputeFullU>(square).matrixU();
#else
  square = Eigen::BDCSVD<Eigen::MatrixXf>(square, Eigen::ComputeFullU).matrixU();
#endif
}

}  // namespace dynet::detail
