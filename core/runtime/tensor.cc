#include "dynet/tensor.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <ostream>

#include "backend/map.h"
#include "backend/transfer.h"
#include "base/error.h"
#include "runtime/runtime.h"

namespace dynet {

using detail::backend_of;
using detail::require;

namespace {

detail::Backend& backend_to_change(const Tensor& tensor) {
  require(tensor.type == ElementType::f32, "TensorTools: only a tensor of type f32 can be changed, got ", tensor.type);
  require(!tensor.is_read_only, "TensorTools: the values of a quantized or memory-mapped parameter cannot be changed");
  return backend_of(tensor);
}

float index_as_float(float slot) { return static_cast<float>(std::bit_cast<std::uint32_t>(slot)); }

template <class Kernel>
void transform(Tensor& tensor, const Kernel& kernel) {
  detail::map(backend_to_change(tensor), kernel, tensor.d.size(), tensor.v, tensor.v);
}

bool is_on_gpu(const Tensor& tensor) { return tensor.device != nullptr && tensor.device->type == DeviceType::GPU; }

void transfer(Tensor& tensor, const Tensor& source, bool accumulate, const char* operation) {
  require(tensor.d.size() == source.d.size(), operation, ": sizes differ: ", tensor.d, " and ", source.d);
  require(source.v != nullptr, operation, ": the source has no values");
  require(source.type != ElementType::u32, operation, ": the source is of type u32");
  detail::Backend& backend = backend_to_change(tensor);
  detail::Address values = source.v;
  detail::Buffer fetched;
  if (tensor.device != source.device && (is_on_gpu(tensor) || is_on_gpu(source))) {
    fetched = detail::transferred(backend_of(source), &values, {1, source.d.size()}, backend);
    values = fetched.data();
  }
  detail::map(backend, detail::Copy(), tensor.d.size(), values, {tensor.v, accumulate});
}

float* element(const Tensor& tensor, int index, const char* operation) {
  require(index >= 0 && static_cast<unsigned>(index) < tensor.d.size(), operation, ": ", tensor.d, " has no element ",
          index);
  return tensor.v + index;
}

float read(const Tensor& tensor, const float* element) {
  float value = 0;
  backend_of(tensor).download(&value, element, 1);
  return tensor.type == ElementType::u32 ? index_as_float(value) : value;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, ElementType type) {
  constexpr std::array kNames{"f32", "f16", "u32", "bf16", "i8"};
  const auto index = static_cast<std::size_t>(type);
  return index < kNames.size() ? out << kNames[index] : out << static_cast<int>(type);
}

float* Tensor::batch_ptr(unsigned member) const {
  require(d.bd == 1 || member < d.bd, "Tensor: ", d, " has no batch element ", member);
  return v + std::size_t{member % d.bd} * d.batch_size();
}

Tensor Tensor::batch_elem(unsigned member) const {
  Tensor element = *this;
  element.d = d.single_batch();
  element.v = batch_ptr(member);
  return element;
}

std::vector<Tensor> Tensor::batch_elems() const {
  std::vector<Tensor> members;
  members.reserve(d.bd);
  for (unsigned member = 0; member < d.bd; ++member) members.push_back(batch_elem(member));
  return members;
}

bool Tensor::is_valid() const {
  return std::ranges::all_of(as_vector(*this), [](float x) { return std::isfinite(x); });
}

std::ostream& operator<<(std::ostream& out, const Tensor& tensor) {
  std::vector<std::string> entries;
  std::size_t width = 0;
  const auto add_entries = [&](const auto& values) {
    for (const auto value : values) width = std::max(width, entries.emplace_back(detail::join(value)).size());
  };
  tensor.type == ElementType::u32 ? add_entries(as_index_vector(tensor)) : add_entries(as_vector(tensor));
  const std::size_t rows = entries.empty() ? 0 : tensor.d.rows();
  for (std::size_t row = 0; row < rows; ++row) {
    if (row > 0) out << '\n';
    for (std::size_t i = row; i < entries.size(); i += rows) {
      out << std::string(width - entries[i].size() + (i == row ? 0 : 1), ' ') << entries[i];
    }
  }
  return out;
}

real as_scalar(const Tensor& tensor) {
  require<std::runtime_error>(tensor.d.size() == 1, "as_scalar: expected one element, got ", tensor.d);
  return read(tensor, tensor.v);
}

std::vector<real> as_vector(const Tensor& tensor) {
  std::vector<real> values(tensor.d.size());
  backend_of(tensor).download(values.data(), tensor.v, values.size());
  if (tensor.type == ElementType::u32) std::ranges::transform(values, values.begin(), index_as_float);
  return values;
}

std::vector<unsigned> as_index_vector(const Tensor& tensor) {
  require(tensor.type == ElementType::u32, "as_index_vector: expected a tensor of type u32, got ", tensor.type);
  std::vector<unsigned> indices(tensor.d.size());
  backend_of(tensor).download(reinterpret_cast<float*>(indices.data()), tensor.v, indices.size());
  return indices;
}

std::vector<real> as_scale_vector(const Tensor& tensor, float scale) {
  std::vector<real> values = as_vector(tensor);
  for (real& value : values) value *= scale;
  return values;
}

void TensorTools::zero(Tensor& tensor) { constant(tensor, 0); }

void TensorTools::constant(Tensor& tensor, float value) {
  detail::fill(backend_to_change(tensor), tensor.v, tensor.d.size(), value);
}

void detail::check_square(const Tensor& tensor, const char* operation) {
  require<std::runtime_error>(tensor.d.nd == 2 && tensor.d.rows() == tensor.d.cols(), operation,
                              ": expected a square matrix, got ", tensor.d);
}

void TensorTools::identity(Tensor& tensor) {
  detail::check_square(tensor, "identity");
  const std::size_t n = tensor.d.rows();
  std::vector<float> values(tensor.d.size());
  for (std::size_t column = 0; column < n * tensor.d.bd; ++column) values[column * n + column % n] = 1;
  set_elements(tensor, values);
}

void TensorTools::clip(Tensor& tensor, float left, float right) {
  require(left <= right, "clip: the interval [", left, ", ", right, "] is empty");
  transform(tensor, detail::Clip{.left = left, .right = right});
}

void TensorTools::scale(Tensor& tensor, float a, float b) { transform(tensor, detail::rescale(a, b)); }

void TensorTools::copy_elements(Tensor& tensor, const Tensor& source) {
  transfer(tensor, source, false, "copy_elements");
}

void TensorTools::accumulate(Tensor& tensor, const Tensor& source) { transfer(tensor, source, true, "accumulate"); }

void TensorTools::set_elements(const Tensor& tensor, const std::vector<float>& values) {
  require(values.size() == tensor.d.size(), "set_elements: ", tensor.d, " takes ", tensor.d.size(), " values, got ",
          values.size());
  backend_to_change(tensor).upload(tensor.v, values.data(), values.size());
}

void TensorTools::set_element(const Tensor& tensor, int index, float value) {
  backend_to_change(tensor).upload(element(tensor, index, "set_element"), &value, 1);
}

float TensorTools::access_element(const Tensor& tensor, int index) {
  return read(tensor, element(tensor, index, "access_element"));
}

float TensorTools::access_element(const Tensor& tensor, const Dim& index) {
  std::size_t offset = 0;
  for (unsigned axis = index.nd; axis-- > 0;) {
    require(index[axis] < tensor.d[axis], "access_element: ", tensor.d, " has no element ", index);
    offset = offset * tensor.d[axis] + index[axis];
  }
  require(offset < tensor.d.size(), "access_element: ", tensor.d, " is empty");
  return read(tensor, tensor.v + offset);
}

}  // namespace dynet
