// Handles to what the caller does not own: tensors and devices.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "src/shim.h"

namespace dynet::capi {

enum class Part { Values, Gradients };

/// Says where a tensor's numbers are, and finds them at each use. So a handle never dangles: it gives the present
/// numbers or an error.
class TensorSource {
 public:
  TensorSource(const Expression& node, Part part) : node_(node), part_(part) {}
  TensorSource(std::weak_ptr<ParameterStorageBase> storage, Part part, std::optional<unsigned> row = std::nullopt)
      : storage_(std::move(storage)), row_(row), part_(part) {}

  Dim dim() const;
  ElementType type() const;
  float scalar() const;
  void read(Sized<float>& output) const;
  void read(Sized<std::uint32_t>& output) const;
  /// `shape` receives the rank, the batch count and the extents, also when only the size is asked for.
  void read(std::span<std::uint32_t> shape, Sized<double>& output) const;
  std::string to_string() const;
  /// The true values, in host memory that `values` receives.
  Tensor copy_to_host(std::vector<float>& values) const;
  /// Whether its node or parameter is gone.
  bool has_expired() const { return node_.is_stale() && storage_.expired(); }

 private:
  /// Calls `use(tensor, factor)`, where the factor turns stored values into true ones.
  template <class Use>
  auto with_tensor(const Use& use) const;

  Expression node_;
  std::weak_ptr<ParameterStorageBase> storage_;
  std::optional<unsigned> row_;
  Part part_;
};

/// A borrowed handle that lasts as long as the parameter.
dynetTensor_t* get_borrowed_tensor(const std::shared_ptr<ParameterStorageBase>& storage, Part part);
template <class Storage>
dynetTensor_t* get_borrowed_tensor(const detail::ParameterHandle<Storage>& param, Part part) {
  param.checked();
  return get_borrowed_tensor(param.p.get_unexposed(), part);
}

/// For owned handles to each row.
std::vector<TensorSource> row_sources(const LookupParameter& table, Part part);
/// The numbers of the listed rows, one row after another.
void read_rows(const LookupParameter& table, const std::vector<std::uint32_t>& rows, Part part, Sized<float>& output);

dynetDevice_t* get_borrowed_device(Device* device);

}  // namespace dynet::capi
