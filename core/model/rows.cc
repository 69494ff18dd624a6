#include "model/rows.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "backend/map.h"
#include "base/error.h"
#include "runtime/runtime.h"
#include "runtime/sharing.h"

namespace dynet::detail {
namespace {

/// Counts itself for `show_pool_mem_info`.
struct CountedBuffer : Buffer {
  CountedBuffer(Backend& backend, std::size_t size) : Buffer(backend, size) { parameter_bytes += size; }
  CountedBuffer(CountedBuffer&&) = delete;
  ~CountedBuffer() { parameter_bytes -= bytes(); }
};

/// Stands in for a buffer, as the owner of memory that is not the back end's.
struct SharedBuffer : Buffer {
  explicit SharedBuffer(std::size_t size) : memory(size) { parameter_bytes += size; }
  ~SharedBuffer() { parameter_bytes -= memory.bytes(); }

  SharedMemory memory;
};

}  // namespace

void Runs::select(ParameterStorageBase& parameter, std::size_t count, std::size_t run_length) {
  if (run_length == 0) count = 0;
  lists_.resize(kLists * count);
  offsets.resize(count);
  storage = &parameter;
  length = run_length;
}

void Runs::select_whole(ParameterStorageBase& parameter) {
  select(parameter, 1, parameter.size());
  std::ranges::fill(offsets, 0);
}

void Runs::select_each_row(LookupParameterStorage& table) {
  select(table, table.get_row_count(), table.dim.size());
  for (std::size_t row = 0; row < offsets.size(); ++row) offsets[row] = row * length;
}

void Runs::select_touched_rows(LookupParameterStorage& table) {
  if (table.all_updated || table.dim.size() == 0) return select_whole(table);
  select(table, table.non_zero_grads.size(), table.dim.size());
  std::ranges::transform(table.non_zero_grads, offsets.begin(), [this](unsigned row) { return row * length; });
  std::ranges::sort(offsets);
  // Clients can write to the set.
  require(offsets.empty() || offsets.back() < table.size(), "non_zero_grads: ", table.name, " has only ",
          table.get_row_count(), " rows");
}

Addresses Runs::in(const Tensor& tensor, std::size_t list) noexcept {
  Address* const addresses = lists_.data() + list * offsets.size();
  std::ranges::transform(offsets, addresses, [&](std::size_t offset) { return Address(tensor.v + offset); });
  return addresses;
}

Runs whole(ParameterStorageBase& storage) {
  Runs runs;
  runs.select_whole(storage);
  return runs;
}

Runs touched_rows(LookupParameterStorage& table) {
  Runs runs;
  runs.select_touched_rows(table);
  return runs;
}

Addresses RunResults::prepare(std::span<const Runs> items, std::size_t width) {
  std::size_t count = 0;
  for (const Runs& item : items) count += item.extent().count;
  targets_.resize(count);
  on_host_.resize(count * width);
  std::size_t stretches = 0;
  Address* target = targets_.data();
  for (auto item = items.begin(); item != items.end();) {
    Backend& backend = item->backend();
    std::size_t runs = 0;
    for (; item != items.end() && &item->backend() == &backend; ++item) runs += item->extent().count;
    Stretch& stretch = stretches++ < stretches_.size() ? stretches_[stretches - 1] : stretches_.emplace_back();
    stretch.floats = runs * width;
    if (stretch.backend != &backend || stretch.memory.bytes() < stretch.floats * sizeof(float)) {
      stretch.memory = Buffer(backend, on_host_.capacity() * sizeof(float));
      stretch.backend = &backend;
    }
    for (std::size_t run = 0; run < runs; ++run) *target++ = stretch.memory.data() + run * width;
  }
  stretches_.resize(stretches);
  return targets_.data();
}

std::span<const float> RunResults::download() {
  float* next = on_host_.data();
  for (const Stretch& stretch : stretches_)
    stretch.backend->download(std::exchange(next, next + stretch.floats), stretch.memory.data(), stretch.floats);
  return on_host_;
}

double gradient_norm(std::span<Runs> items, RunResults& sums) {
  if (items.empty()) return 0;
  const KernelScope scope(items.front().backend());
  const auto sum_squares = [&](const auto& kernel) {
    Addresses targets = sums.prepare(items, 1);
    for (Runs& item : items) {
      map(item.backend(), kernel, item.extent(), {item.in(item.storage->whole_gradients())}, {targets});
      targets += item.extent().count;
    }
    // The host adds the runs' sums, in double precision.
    const std::span<const float> squares = sums.download();
    return std::accumulate(squares.begin(), squares.end(), 0.0);
  };
  const double total = sum_squares(Total<Square>());
  if (total > 0x1p-80 && !std::isinf(total)) return std::sqrt(total);
  // Squares have overflowed or may have underflowed. With these scales, 2^32 of the largest ones have a finite sum.
  const float scale = std::isinf(total) ? 0x1p-84F : 0x1p84F;
  return std::sqrt(sum_squares(Total<ScaledSquare>{.formula = {.scale = scale}})) / scale;
}

Tensor allocate_tensor(const Dim& dim, Device* device, std::shared_ptr<Buffer>& owner, bool is_learned) {
  // An empty tensor has an address too.
  const std::size_t bytes = std::max(dim.size(), 1U) * sizeof(float);
  if (is_learned && parameters_are_shared && device->type == DeviceType::CPU) {
    const auto shared = std::make_shared<SharedBuffer>(bytes);
    owner = shared;
    return {dim, shared->memory.data<float>(), device, DeviceMempool::PS};
  }
  owner = std::make_shared<CountedBuffer>(*device->backend, bytes);
  return {dim, owner->data(), device, DeviceMempool::PS};
}

std::vector<Tensor> row_views(const Tensor& table, const Dim& row) {
  Tensor first_row = table;
  first_row.d = row;
  std::vector<Tensor> views(table.d[row.nd], first_row);
  for (std::size_t i = 0; table.v != nullptr && i < views.size(); ++i) views[i].v += i * row.size();
  return views;
}

}  // namespace dynet::detail
