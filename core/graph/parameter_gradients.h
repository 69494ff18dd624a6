// The last phase of a backward pass, which adds to the parameters' gradients: either all of it happens, or none.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "graph/long_sums.h"
#include "graph/tape.h"

namespace dynet::detail {

/// Frees a list that a very large batch has left with a capacity above 8 MB.
inline void free_if_oversized(std::vector<Address>& list) noexcept {
  if (list.capacity() > 1 << 20) list = std::vector<Address>();
}

class ParameterGradients {
 public:
  ParameterGradients(PartialSums& partial_sums, const SummationMemory& memory)
      : partial_sums_(partial_sums), memory_(memory) {}

  /// These two note what there is to add. They may throw, and then `abandon` must follow.
  void add_rows(LookupParameterStorage& table, const std::uint32_t* const* rows, Addresses gradients,
                std::size_t count);
  /// For the trainable parameter nodes up to `loss` that are on `device`, which has `backend`.
  void add_weights(Backend& backend, DeviceIndex device, Tape& tape, NodeId loss,
                   const std::vector<float*>& gradient_of);

  void commit(Backend& backend) noexcept;
  void abandon() noexcept;
  /// Between passes.
  void free_lists() noexcept { lists_ = Lists(); }

 private:
  /// A range of `left` and `right` that belongs to one parameter.
  struct GradientRange {
    ParameterStorageBase* storage;
    std::size_t first, count;
    /// For sums: the number of floats in each term.
    std::size_t length = 0;
  };

  /// They keep their capacity from pass to pass.
  struct Lists {
    /// The entries of sums are terms and their targets, and those of products are the two factors.
    std::vector<GradientRange> sums, products;
    std::vector<Address> left, right;
    /// The rows that were untouched before this pass.
    std::vector<std::pair<LookupParameterStorage*, std::uint32_t>> new_rows;
    /// The trainable parameter nodes.
    std::vector<const Weight*> weights;
    /// What `transfer_to_parameter_devices` allocated.
    std::vector<Buffer> transferred;
  };

  /// Returns the last range of `ranges`, after appending one unless that range can be extended by the next entries.
  GradientRange& open_range(std::vector<GradientRange>& ranges, ParameterStorageBase& storage, std::size_t length);
  /// Appends a term for the whole gradient of `storage`.
  void add_whole(ParameterStorageBase& storage, const float* term);
  /// Makes the lookups of each table one range.
  void group_lookups_by_table();
  void transfer_to_parameter_devices(Backend& backend);
  void clear() noexcept;

  PartialSums& partial_sums_;
  SummationMemory memory_;
  Lists lists_;
};

/// Gives `gradient` the sum of a weight's deferred products.
void add_deferred_outer_products(Backend& backend, const Weight& weight, Address gradient);

}  // namespace dynet::detail
