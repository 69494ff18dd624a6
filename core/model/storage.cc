#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

#include "backend/map.h"
#include "base/error.h"
#include "base/shapes.h"
#include "base/system.h"
#include "cpu/packed_matrix_cache.h"
#include "dynet/model.h"
#include "dynet/shadow-params.h"
#include "model/collection.h"
#include "model/frozen_values.h"
#include "model/parameter_version.h"
#include "model/rows.h"
#include "runtime/sharing.h"

namespace dynet {

using detail::require;

namespace {

std::atomic<std::uint64_t> storages_made;

/// Guards the members that are created on first use, which concurrent readers of a parameter may cause.
std::mutex lazy_member_mutex;
const bool kLazyMembersAreForkSafe = detail::lock_during_fork<lazy_member_mutex>();

std::shared_ptr<detail::ParameterVersion> create_version(std::shared_ptr<const detail::FrozenValues> frozen = nullptr) {
  auto version = std::make_shared<detail::ParameterVersion>();
  // Packed copies would undo the memory that quantizing or mapping has saved.
  version->packed_matrices = std::make_shared<detail::PackedMatrixCache>(frozen != nullptr);
  version->frozen = std::move(frozen);
  return version;
}

void check_not_frozen(const ParameterStorageBase& storage) {
  if (!storage.is_frozen()) return;
  const ElementType type = storage.get_element_type();
  detail::fail<std::runtime_error>(storage.name, " is ",
                                   type == ElementType::f32 ? "memory-mapped" : detail::join("quantized to ", type),
                                   ", so it is frozen and cannot be updated or set");
}

void check_row_index(const LookupParameterStorage& table, std::size_t row) {
  require(row < table.get_row_count(), "LookupParameter::initialize: row ", row, " is out of range: ", table.name,
          " has ", table.get_row_count(), " rows");
}

}  // namespace

void detail::throw_empty_parameter() { fail("the parameter handle is empty: it was not made by a collection"); }

ParameterStorageBase::ParameterStorageBase(const Dim& shape, Device* device)
    : dim(shape), device(device), id(++storages_made), version(create_version()) {}

ParameterStorageBase::~ParameterStorageBase() = default;

void ParameterStorageBase::allocate_values(const Dim& whole_dim, Tensor& values, Tensor& gradients) {
  detail::check_limits(whole_dim, "add_parameters");
  require(whole_dim.bd == 1, "add_parameters: a parameter cannot have a batch, got ", whole_dim);
  values = detail::allocate_tensor(whole_dim, device, value_memory_, true);
  gradients = Tensor(whole_dim, nullptr, device, DeviceMempool::PS);
  values_ = &values;
  gradients_ = &gradients;
}

void ParameterStorageBase::extend_values(unsigned added_count, const ParameterInit& init) {
  check_not_frozen(*this);
  require<std::runtime_error>(!detail::parameters_are_shared, "add_rows: ", name,
                              " is shared between processes, so it cannot grow");
  Dim whole_dim = get_whole_dim(), added_dim = whole_dim;
  unsigned& row_count = whole_dim.d[whole_dim.nd - 1];
  require(added_count <= UINT32_MAX - row_count, "add_rows: cannot add ", added_count, " rows to ", row_count);
  row_count += added_count;
  added_dim.d[added_dim.nd - 1] = added_count;
  detail::check_limits(whole_dim, "add_rows");

  const auto copy_to_longer = [&](const Tensor& source, std::shared_ptr<detail::Buffer>& memory, bool is_learned) {
    const Tensor longer = detail::allocate_tensor(whole_dim, device, memory, is_learned);
    detail::map(*device->backend, detail::Copy(), size(), source.v, longer.v);
    return longer;
  };
  fold_decay();
  std::shared_ptr<detail::Buffer> value_memory, gradient_memory;
  const Tensor values = copy_to_longer(*values_, value_memory, true);
  float* const gradients = has_gradient_memory() ? copy_to_longer(*gradients_, gradient_memory, false).v : nullptr;
  auto next_version = create_version();
  prepare_change();
  Tensor added(added_dim, values.v + size(), device, DeviceMempool::PS);
  init.initialize_params(added);

  version = std::move(next_version);
  previous_version_.reset();
  value_memory_ = std::move(value_memory);
  gradient_memory_ = std::move(gradient_memory);
  *values_ = values;
  *gradients_ = Tensor(whole_dim, gradients, device, DeviceMempool::PS);
}

void ParameterStorageBase::allocate_gradients() const {
  const std::lock_guard lock(lazy_member_mutex);
  if (has_gradient_memory()) return;
  gradients_->v = detail::allocate_tensor(get_whole_dim(), device, gradient_memory_).v;
  has_gradient_memory_.store(true, std::memory_order_release);
}

void ParameterStorageBase::bind_float_copy() const {
  auto* const copy = const_cast<float*>(version->frozen->get_float_values());
  const std::lock_guard lock(lazy_member_mutex);
  if (values_->v == nullptr) values_->v = copy;
}

void ParameterStorageBase::expose() {
  if (is_exposed()) return;
  if (!is_frozen_) allocate_gradients();
  const std::lock_guard lock(lazy_member_mutex);
  if (is_exposed()) return;
  create_row_views();
  is_exposed_.store(true, std::memory_order_release);
}

ElementType ParameterStorageBase::get_element_type() const {
  return is_frozen_ ? version->frozen->get_matrix().type : ElementType::f32;
}

void ParameterStorageBase::set_updated(bool is_updated) {
  if (is_updated) check_not_frozen(*this);
  updated = is_updated;
}

std::shared_ptr<detail::ParameterVersion> ParameterStorageBase::prepare_freeze(
    std::shared_ptr<const detail::FrozenValues> frozen) {
  if (!is_frozen_) prepare_change();
  return create_version(std::move(frozen));
}

void ParameterStorageBase::freeze(std::shared_ptr<detail::ParameterVersion> frozen_version) noexcept {
  version = std::move(frozen_version);
  previous_version_.reset();
  destroy_row_views();
  value_memory_.reset();
  gradient_memory_.reset();
  values_->v = gradients_->v = nullptr;
  has_gradient_memory_ = is_exposed_ = false;
  values_->is_read_only = is_frozen_ = true;
  updated = false;
  pending_decay = 1;
  clear();
}

float* ParameterStorageBase::get_snapshot_buffer() {
  check_not_frozen(*this);
  if (version.use_count() == 1 || size() == 0) {
    version->packed_matrices->invalidate();
    return nullptr;
  }
  if (previous_version_.use_count() != 1) previous_version_ = create_version();
  previous_version_->packed_matrices->invalidate();
  detail::Buffer& snapshot = previous_version_->old_values;
  if (snapshot.data() == nullptr) snapshot = detail::Buffer(*device->backend, size() * sizeof(float));
  return snapshot.data();
}

void ParameterStorageBase::commit_version() noexcept {
  std::swap(version->old_values, previous_version_->old_values);
  std::swap(version, previous_version_);
}

void ParameterStorageBase::prepare_change() {
  float* const copy = get_snapshot_buffer();
  if (copy == nullptr) return;
  detail::map(*device->backend, detail::Copy(), size(), whole_values().v, copy);
  commit_version();
}

void ParameterStorageBase::scale_parameters(float factor) {
  prepare_change();
  Tensor values = whole_values();
  TensorTools::scale(values, factor, 0);
}

void ParameterStorageBase::scale_gradient(float factor) {
  Tensor gradients = whole_gradients();
  // Zero times such a factor is NaN, in rows that the next update would not look at.
  if (!std::isfinite(factor)) touch_all();
  TensorTools::scale(gradients, factor, 0);
}

void ParameterStorageBase::assign(const std::vector<float>& values) {
  require(values.size() == size(), "set_value: ", name, " takes ", size(), " values, got ", values.size());
  prepare_change();
  TensorTools::set_elements(whole_values(), values);
  pending_decay = 1;
}

void ParameterStorageBase::fold_decay() {
  if (pending_decay == 1) return;
  scale_parameters(pending_decay);
  pending_decay = 1;
}

ParameterStorage::ParameterStorage(const Dim& shape, Device* device) : ParameterStorageBase(shape, device) {
  allocate_values(shape, values, g);
}

void ParameterStorage::clear() {
  if (has_gradient_memory()) TensorTools::zero(g);
  nonzero_grad = false;
}

void ParameterStorage::zero() {
  prepare_change();
  TensorTools::zero(values);
  clear();
}

void ParameterStorage::copy(const ParameterStorage& other) {
  require(dim == other.dim, "ParameterStorage::copy: shapes differ: ", dim, " and ", other.dim);
  prepare_change();
  TensorTools::copy_elements(values, detail::FloatValues(other).get_tensor());
}

void Parameter::clip_inplace(float left, float right) {
  checked().prepare_change();
  TensorTools::clip(checked().values, left, right);
}

LookupParameterStorage::LookupParameterStorage(unsigned rows, const Dim& row_shape, Device* device)
    : ParameterStorageBase(row_shape, device), all_dim(row_shape) {
  all_dim.add_dim(rows);
  allocate_values(all_dim, all_values, all_grads);
}

void LookupParameterStorage::create_row_views() {
  values = detail::row_views(all_values, dim);
  grads = detail::row_views(all_grads, dim);
}

void LookupParameterStorage::destroy_row_views() noexcept {
  values = std::vector<Tensor>();
  grads = std::vector<Tensor>();
}

std::vector<Tensor>& LookupParameterStorage::get_row_views() {
  expose();
  const Tensor& table = whole_values();
  const std::lock_guard lock(lazy_member_mutex);
  if (!values.empty() && values[0].v == nullptr) values = detail::row_views(table, dim);
  return values;
}

void LookupParameterStorage::clear() {
  if (!has_gradient_memory()) return forget_touched();
  if (all_updated) {
    TensorTools::zero(all_grads);
  } else if (!non_zero_grads.empty()) {
    detail::Runs runs = detail::touched_rows(*this);
    detail::map(runs.backend(), detail::Fill{.value = 0}, runs.extent(), {}, {runs.in(all_grads)});
  }
  forget_touched();
}

void LookupParameterStorage::forget_touched() {
  // Unlike `clear`, erasing takes no time for the buckets that one large step once needed.
  non_zero_grads.erase(non_zero_grads.begin(), non_zero_grads.end());
  nonzero_grad = all_updated = false;
}

void LookupParameterStorage::zero() {
  prepare_change();
  TensorTools::zero(all_values);
}

void LookupParameterStorage::copy(const LookupParameterStorage& other) {
  require(all_dim == other.all_dim, "LookupParameterStorage::copy: shapes differ: ", all_dim, " and ", other.all_dim);
  prepare_change();
  TensorTools::copy_elements(all_values, detail::FloatValues(other).get_tensor());
  pending_decay = other.pending_decay;
}

void LookupParameterStorage::initialize(unsigned row, const std::vector<float>& row_values) {
  require(row_values.size() == dim.size(), "LookupParameter::initialize: a row of ", name, " takes ", dim.size(),
          " values, got ", row_values.size());
  check_row_index(*this, row);
  initialize_rows(row, row_values);
}

void LookupParameterStorage::initialize_rows(unsigned first, const std::vector<float>& row_values) {
  if (row_values.empty()) return;
  require(dim.size() > 0 && row_values.size() % dim.size() == 0, "LookupParameter::initialize_rows: a row of ", name,
          " takes ", dim.size(), " values, and ", row_values.size(), " is no multiple of that");
  check_row_index(*this, first + row_values.size() / dim.size() - 1);
  fold_decay();
  prepare_change();
  device->backend->upload(all_values.v + std::size_t{first} * dim.size(), row_values.data(), row_values.size());
}

void LookupParameterStorage::add_rows(unsigned count, const ParameterInit& init) {
  if (count == 0) return;
  // Clients hold these lists, so they must follow the table without an allocation that could fail.
  const std::size_t view_count = is_exposed() ? std::size_t{get_row_count()} + count : 0;
  std::vector<Tensor> value_views, gradient_views;
  value_views.reserve(view_count);
  gradient_views.reserve(view_count);
  extend_values(count, init);
  all_dim = all_values.d;
  for (std::size_t row = 0; row < view_count; ++row) {
    value_views.emplace_back(dim, all_values.v + row * dim.size(), device, DeviceMempool::PS);
    gradient_views.emplace_back(dim, all_grads.v + row * dim.size(), device, DeviceMempool::PS);
  }
  values.swap(value_views);
  grads.swap(gradient_views);
}

ShadowParameters::ShadowParameters(const ParameterStorage& param) {
  h = detail::allocate_tensor(param.dim, param.device, memory_, true);
}

ShadowLookupParameters::ShadowLookupParameters(const LookupParameterStorage& table) {
  all_h = detail::allocate_tensor(table.all_dim, table.device, memory_, true);
  h = detail::row_views(all_h, table.dim);
}

}  // namespace dynet
