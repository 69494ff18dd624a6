// Rules for a parameter's starting values. With the same seed they give DyNet's numbers.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "dynet/tensor.h"

namespace dynet {

struct DYNET_API ParameterInit {
  virtual ~ParameterInit() = default;
  virtual void initialize_params(Tensor& values) const = 0;
};

struct DYNET_API ParameterInitNormal : ParameterInit {
  ParameterInitNormal(float mean = 0, float variance = 1);
  void initialize_params(Tensor& values) const override;

 private:
  float mean_, variance_;
};

struct DYNET_API ParameterInitUniform : ParameterInit {
  ParameterInitUniform(float scale) : ParameterInitUniform(-scale, scale) {}
  ParameterInitUniform(float left, float right);
  void initialize_params(Tensor& values) const override;

 private:
  float left_, right_;
};

struct DYNET_API ParameterInitConst : ParameterInit {
  ParameterInitConst(float value) : value_(value) {}
  void initialize_params(Tensor& values) const override;

 private:
  float value_;
};

struct DYNET_API ParameterInitIdentity : ParameterInit {
  void initialize_params(Tensor& values) const override;
};

/// Uniform, scaled by the sum of the extents. With `is_lookup` the last axis, the row count, is left out.
struct DYNET_API ParameterInitGlorot : ParameterInit {
  ParameterInitGlorot(bool is_lookup = false, float gain = 1) : is_lookup_(is_lookup), gain_(gain) {}
  void initialize_params(Tensor& values) const override;

 private:
  bool is_lookup_;
  float gain_;
};

/// A random orthogonal matrix times `gain`, for square matrices.
struct DYNET_API ParameterInitSaxe : ParameterInit {
  ParameterInitSaxe(float gain = 1) : gain_(gain) {}
  void initialize_params(Tensor& values) const override;

 private:
  float gain_;
};

/// The file holds exactly the parameter's numbers, in memory order, separated by white space. It is read at each use.
struct DYNET_API ParameterInitFromFile : ParameterInit {
  ParameterInitFromFile(std::string filename) : filename_(std::move(filename)) {}
  void initialize_params(Tensor& values) const override;

 private:
  std::string filename_;
};

struct DYNET_API ParameterInitFromVector : ParameterInit {
  ParameterInitFromVector(std::vector<float> values) : values_(std::move(values)) {}
  void initialize_params(Tensor& values) const override;

 private:
  std::vector<float> values_;
};

}  // namespace dynet
