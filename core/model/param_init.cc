#include "dynet/param-init.h"

#include <cmath>

#include "base/error.h"
#include "base/text_file.h"

namespace dynet {

using detail::require;

ParameterInitNormal::ParameterInitNormal(float mean, float variance) : mean_(mean), variance_(variance) {
  require(variance >= 0, "ParameterInitNormal: the variance cannot be ", variance);
}

void ParameterInitNormal::initialize_params(Tensor& values) const {
  TensorTools::randomize_normal(values, mean_, std::sqrt(variance_));
}

ParameterInitUniform::ParameterInitUniform(float left, float right) : left_(left), right_(right) {
  require<std::domain_error>(left != right && std::isfinite(right - left), "ParameterInitUniform: cannot draw from [",
                             left, ", ", right, "]");
}

void ParameterInitUniform::initialize_params(Tensor& values) const {
  TensorTools::randomize_uniform(values, left_, right_);
}

void ParameterInitConst::initialize_params(Tensor& values) const { TensorTools::constant(values, value_); }

void ParameterInitIdentity::initialize_params(Tensor& values) const { TensorTools::identity(values); }

void ParameterInitGlorot::initialize_params(Tensor& values) const {
  Dim dim = values.d;
  if (is_lookup_ && dim.nd > 0) dim.resize(dim.nd - 1);
  if (dim.nd == 0) dim.resize(1);
  // A tensor of rank 4 is a convolution filter: each of its channel counts stands for a whole window.
  const bool filter = dim.nd == 4;
  const auto fan =
      static_cast<float>(filter ? std::uint64_t{dim[0]} * dim[1] * (std::uint64_t{dim[2]} + dim[3]) : dim.sum_dims());
  const float bound = gain_ * std::sqrt(filter ? 6.0F : 3.0F * static_cast<float>(dim.nd)) / std::sqrt(fan);
  TensorTools::randomize_uniform(values, -bound, bound);
}

void ParameterInitSaxe::initialize_params(Tensor& values) const { TensorTools::randomize_orthonormal(values, gain_); }

void ParameterInitFromFile::initialize_params(Tensor& values) const {
  detail::TextFile file(filename_, "ParameterInitFromFile");
  const std::size_t size = values.d.size();
  std::vector<float> numbers;
  while (auto line = file.next_line()) {
    for (std::string_view word; !(word = detail::take_word(*line)).empty();) {
      const auto number = detail::parse_number<float>(word);
      if (!number) file.fail_here("expected numbers such as -1.5 between white space, got ", detail::excerpt(word));
      if (numbers.size() == size) file.fail_here(values.d, " takes ", size, " numbers, and the file has more");
      numbers.push_back(*number);
    }
  }
  if (numbers.size() < size) file.fail_here(values.d, " takes ", size, " numbers, and the file has ", numbers.size());
  TensorTools::set_elements(values, numbers);
}

void ParameterInitFromVector::initialize_params(Tensor& values) const {
  require(values_.size() == values.d.size(), "ParameterInitFromVector: ", values.d, " takes ", values.d.size(),
          " values, got ", values_.size());
  TensorTools::set_elements(values, values_);
}

}  // namespace dynet
