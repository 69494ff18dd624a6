// Addressing parameters for kernels: a dense parameter is one run, and a table is a run per touched row.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "backend/memory.h"
#include "dynet/param-storage.h"

namespace dynet::detail {

/// Equally long parts of one parameter; an empty parameter has none. Selecting again reuses the memory.
struct Runs {
  /// Enough for the values, the gradient and three kinds of state.
  static constexpr std::size_t kLists = 5;

  void select_whole(ParameterStorageBase& parameter);
  void select_each_row(LookupParameterStorage& table);
  /// In ascending order, so that sums over them do not depend on the history of a hash table.
  void select_touched_rows(LookupParameterStorage& table);

  Backend& backend() const { return *storage->device->backend; }
  OperandShape extent() const { return {offsets.size(), length}; }
  /// The runs' addresses in a tensor that is shaped like the parameter. They replace the list of that number.
  Addresses in(const Tensor& tensor, std::size_t list = 0) noexcept;

  ParameterStorageBase* storage = nullptr;
  std::vector<std::size_t> offsets;
  std::size_t length = 0;

 private:
  void select(ParameterStorageBase& parameter, std::size_t count, std::size_t run_length);

  std::vector<Address> lists_;
};

Runs whole(ParameterStorageBase& storage);
Runs touched_rows(LookupParameterStorage& table);

/// Device memory for a few numbers per run, which the host reads back at once, so that it waits once.
class RunResults {
 public:
  /// Where the `width` numbers of each run go, for all the runs of `items` in order.
  Addresses prepare(std::span<const Runs> items, std::size_t width);
  std::span<const float> download();

 private:
  /// The results of neighbouring items that are on one device.
  struct Stretch {
    Backend* backend = nullptr;
    Buffer memory;
    std::size_t floats = 0;
  };

  std::vector<Stretch> stretches_;
  std::vector<Address> targets_;
  std::vector<float> on_host_;
};

/// The L2 norm of the gradients of all items together.
double gradient_norm(std::span<Runs> items, RunResults& sums);

/// A tensor of zeros in new memory, which `owner` receives. With `shared_parameters`, forked processes share one that
/// `is_learned`: weights and trainers' state, but not gradients.
Tensor allocate_tensor(const Dim& dim, Device* device, std::shared_ptr<Buffer>& owner, bool is_learned = false);
/// A view of each row of a tensor whose last axis is the row.
std::vector<Tensor> row_views(const Tensor& table, const Dim& row);

}  // namespace dynet::detail
