#include "src/views.h"

#include <map>
#include <mutex>

#include "model/frozen_values.h"
#include "runtime/runtime.h"

namespace dynet::capi {
namespace {

void download(const Tensor& tensor, float factor, float* buffer) {
  if (tensor.type == ElementType::u32) return void(std::ranges::copy(as_vector(tensor), buffer));
  detail::backend_of(tensor).download(buffer, tensor.v, tensor.d.size());
  if (factor != 1) std::for_each_n(buffer, tensor.d.size(), [&](float& value) { value *= factor; });
}

std::shared_ptr<ParameterStorageBase> lock_storage(const std::weak_ptr<ParameterStorageBase>& weak_storage) {
  auto storage = weak_storage.lock();
  detail::require<std::runtime_error>(storage != nullptr, "the tensor's parameter no longer exists");
  return storage;
}

}  // namespace

template <class Use>
auto TensorSource::with_tensor(const Use& use) const {
  if (node_.owner != nullptr) return use(part_ == Part::Values ? node_.value() : node_.gradient(), 1.0F);
  const auto storage = lock_storage(storage_);
  if (part_ == Part::Values) {
    const auto values = row_ ? detail::FloatValues(*storage, *row_) : detail::FloatValues(*storage);
    return use(values.get_tensor(), storage->pending_decay);
  }
  Tensor tensor = storage->whole_gradients();
  if (row_) {
    tensor.d = storage->dim;
    tensor.v += std::size_t{*row_} * tensor.d.size();
  }
  return use(tensor, 1.0F);
}

Dim TensorSource::dim() const {
  if (node_.owner != nullptr) return node_.dim();
  const auto storage = lock_storage(storage_);
  return row_ ? storage->dim : storage->get_whole_dim();
}

ElementType TensorSource::type() const {
  if (node_.owner != nullptr && part_ == Part::Values) return element_type(node_);
  if (node_.owner != nullptr) return node_.gradient().type;
  lock_storage(storage_);
  return ElementType::f32;
}

float TensorSource::scalar() const {
  return with_tensor([](const Tensor& tensor, float factor) { return as_scalar(tensor) * factor; });
}

void TensorSource::read(Sized<float>& output) const {
  float* const buffer = output.prepare(dim().size());
  if (buffer == nullptr) return;
  with_tensor([&](const Tensor& tensor, float factor) { download(tensor, factor, buffer); });
}

void TensorSource::read(Sized<std::uint32_t>& output) const {
  detail::require(type() == ElementType::u32, "expected a tensor of type u32, got ", type());
  if (std::uint32_t* const buffer = output.prepare(dim().size()))
    std::ranges::copy(as_index_vector(node_.value()), buffer);
}

void TensorSource::read(std::span<std::uint32_t> shape, Sized<double>& output) const {
  detail::require(shape.size() >= DYNET_C_SHAPE_LENGTH, "shape holds ", shape.size(), " numbers, and ",
                  DYNET_C_SHAPE_LENGTH, " are needed");
  static_assert(DYNET_C_SHAPE_LENGTH == 2 + DYNET_MAX_TENSOR_DIM);
  const Dim found = dim();
  if (double* const buffer = output.prepare(found.size())) {
    if (type() == ElementType::u32) {
      std::ranges::copy(as_index_vector(node_.value()), buffer);
    } else {
      std::vector<float> values;
      copy_to_host(values);
      std::ranges::copy(values, buffer);
    }
  }
  shape[0] = found.nd;
  shape[1] = found.bd;
  for (unsigned axis = 0; axis < DYNET_MAX_TENSOR_DIM; ++axis) shape[2 + axis] = found[axis];
}

Tensor TensorSource::copy_to_host(std::vector<float>& values) const {
  return with_tensor([&](const Tensor& tensor, float factor) {
    // Even an empty tensor needs an address.
    values.reserve(std::max(tensor.d.size(), 1U));
    values.resize(tensor.d.size());
    download(tensor, factor, values.data());
    return Tensor(tensor.d, values.data(), nullptr, DeviceMempool::NONE);
  });
}

std::string TensorSource::to_string() const {
  if (type() == ElementType::u32) return detail::join(node_.value());
  std::vector<float> values;
  return detail::join(copy_to_host(values));
}

dynetTensor_t* get_borrowed_tensor(const std::shared_ptr<ParameterStorageBase>& storage, Part part) {
  static std::mutex lock;
  static auto& loans = *new std::map<std::pair<std::uint64_t, Part>, BorrowedHandle<dynetTensor_t>>;
  static std::size_t next_sweep = 0;
  const std::lock_guard guard(lock);
  // Sweeping whenever the map has doubled keeps it in proportion to the live parameters, at a constant cost per call.
  if (loans.size() > next_sweep) {
    std::erase_if(loans, [](const auto& entry) { return box(entry.second.handle(), "").has_expired(); });
    next_sweep = 2 * loans.size();
  }
  return loans.try_emplace({storage->id, part}, storage, part).first->second.handle();
}

std::vector<TensorSource> row_sources(const LookupParameter& table, Part part) {
  std::vector<TensorSource> rows;
  rows.reserve(table.checked().get_row_count());
  for (unsigned row = 0; row < table.checked().get_row_count(); ++row)
    rows.emplace_back(table.p.get_unexposed(), part, row);
  return rows;
}

void read_rows(const LookupParameter& table, const std::vector<std::uint32_t>& rows, Part part, Sized<float>& output) {
  const LookupParameterStorage& storage = table.checked();
  for (const std::uint32_t row : rows) {
    detail::require(row < storage.get_row_count(), "row ", row, " is out of range: ", storage.name, " has ",
                    storage.get_row_count(), " rows");
  }
  std::size_t row_size = storage.dim.size();
  float* const buffer = output.prepare(rows.size() * row_size);
  for (std::size_t i = 0; buffer != nullptr && i < rows.size(); ++i) {
    Sized one_row(buffer + i * row_size, &row_size);
    TensorSource(table.p.get_unexposed(), part, rows[i]).read(one_row);
  }
}

dynetDevice_t* get_borrowed_device(Device* device) {
  static std::mutex lock;
  static auto& loans = *new std::map<Device*, BorrowedHandle<dynetDevice_t>>;
  const std::lock_guard guard(lock);
  return loans.try_emplace(device, device).first->second.handle();
}

}  // namespace dynet::capi
