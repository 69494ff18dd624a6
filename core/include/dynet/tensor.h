// A view of numbers on a device, and tools that read and write through it.
#pragma once

#include <iosfwd>
#include <utility>
#include <vector>

#include "dynet/devices.h"
#include "dynet/dim.h"
#include "dynet/element-type.h"
#include "dynet/globals.h"

namespace dynet {

typedef float real;
struct IndexTensor;

/// Owns nothing; copies refer to the same numbers.
struct DYNET_API Tensor {
  Tensor() = default;
  Tensor(const Dim& dim, float* values, Device* device, DeviceMempool pool, ElementType type = ElementType::f32)
      : d(dim), v(values), device(device), mem_pool(pool), type(type) {}

  /// A batch of 1 serves for every member.
  float* batch_ptr(unsigned member) const;
  Tensor batch_elem(unsigned member) const;
  std::vector<Tensor> batch_elems() const;
  /// True if no element is NaN or infinite.
  bool is_valid() const;

  Dim d;
  float* v = nullptr;
  Device* device = nullptr;
  DeviceMempool mem_pool = DeviceMempool::NONE;
  ElementType type = ElementType::f32;
  /// It shows the values of a quantized or memory-mapped parameter, which must not be written.
  bool is_read_only = false;
};

/// Prints a matrix, a line per row. Further axes and the batch continue as further columns.
DYNET_API std::ostream& operator<<(std::ostream& out, const Tensor& tensor);

/// These give the numbers of any type as floats.
DYNET_API real as_scalar(const Tensor& tensor);
DYNET_API std::vector<real> as_vector(const Tensor& tensor);
DYNET_API std::vector<real> as_scale_vector(const Tensor& tensor, float scale);
/// The tensor must be of type u32.
DYNET_API std::vector<unsigned> as_index_vector(const Tensor& tensor);

DYNET_API real rand01();
DYNET_API int rand0n(int n);
DYNET_API real rand_normal();

/// Only tensors of type f32 can be changed.
struct DYNET_API TensorTools {
  static void zero(Tensor& tensor);
  static void constant(Tensor& tensor, float value);
  static void identity(Tensor& tensor);
  static void clip(Tensor& tensor, float left, float right);
  /// Sets each element x to `a * x + b`.
  static void scale(Tensor& tensor, float a, float b);
  static void copy_elements(Tensor& tensor, const Tensor& source);
  static void accumulate(Tensor& tensor, const Tensor& source);

  static void randomize_uniform(Tensor& tensor, real left = 0, real right = 1);
  static void randomize_normal(Tensor& tensor, real mean = 0, real stddev = 1);
  static void randomize_bernoulli(Tensor& tensor, real p, real scale = 1);
  /// A random orthogonal matrix times `scale`. The tensor must be square.
  static void randomize_orthonormal(Tensor& tensor, real scale = 1);

  static void set_elements(const Tensor& tensor, const std::vector<float>& values);
  static void set_element(const Tensor& tensor, int index, float value);
  static float access_element(const Tensor& tensor, int index);
  static float access_element(const Tensor& tensor, const Dim& index);

  // These three need dynet/index-tensor.h. In their results the axis `dim` has the extent `num`.

  /// The positions of the `num` largest numbers along `dim`, in descending order. Of equal ones, the first comes first.
  static IndexTensor argmax(const Tensor& tensor, unsigned dim = 0, unsigned num = 1);
  /// The same with the numbers, which last as long as the positions, and at least until this thread's next call.
  static std::pair<Tensor, IndexTensor> topk(const Tensor& tensor, unsigned dim = 0, unsigned num = 1);
  /// Independent draws from the softmax of the scores along `dim`.
  static IndexTensor categorical_sample_log_prob(const Tensor& tensor, unsigned dim = 0, unsigned num = 1);
};

}  // namespace dynet
