#include "graph/parameter_gradients.h"

#include <algorithm>
#include <ranges>

#include "backend/map.h"
#include "backend/transfer.h"
#include "base/shapes.h"
#include "cpu/threads.h"
#include "graph/intrinsics.h"

namespace dynet::detail {
namespace {

void add_products(Backend& backend, const Dim& dim, Address gradient, Addresses left, Addresses right,
                  std::size_t count) {
  const Dim matrix = as_matrix(dim);
  backend.accumulate_outer_products(gradient, matrix.rows(), matrix.cols(), left, right, count);
}

}  // namespace

void add_deferred_outer_products(Backend& backend, const Weight& weight, Address gradient) {
  backend.accumulate_outer_products(gradient, weight.rows, weight.cols, weight.left.data(), weight.right.data(),
                                    weight.left.size());
}

ParameterGradients::GradientRange& ParameterGradients::open_range(std::vector<GradientRange>& ranges,
                                                                  ParameterStorageBase& storage, std::size_t length) {
  const std::size_t end = lists_.left.size();
  if (!ranges.empty()) {
    GradientRange& last = ranges.back();
    if (last.storage == &storage && last.length == length && last.first + last.count == end) return last;
  }
  return ranges.emplace_back(&storage, end, 0, length);
}

void ParameterGradients::add_rows(LookupParameterStorage& table, const std::uint32_t* const* rows, Addresses gradients,
                                  std::size_t count) {
  const std::size_t length = table.dim.size();
  // A program that reads values as it goes has a batch per step.
  open_range(lists_.sums, table, length).count += count;
  float* const table_gradients = table.whole_gradients().v;
  lists_.left.insert(lists_.left.end(), gradients, gradients + count);
  for (const std::uint32_t* row : std::span(rows, count)) {
    lists_.right.emplace_back(table_gradients + *row * length, true);
    if (table.non_zero_grads.contains(*row)) continue;
    lists_.new_rows.emplace_back(&table, *row);
    table.non_zero_grads.insert(*row);
  }
}

void ParameterGradients::add_whole(ParameterStorageBase& storage, const float* term) {
  ++open_range(lists_.sums, storage, storage.size()).count;
  lists_.left.emplace_back(term);
  lists_.right.emplace_back(storage.whole_gradients().v, true);
}

void ParameterGradients::group_lookups_by_table() {
  std::vector<GradientRange>& sums = lists_.sums;
  std::vector<Address>&left = lists_.left, &right = lists_.right;
  if (left.size() <= kMaxSequentialTerms || sums.size() == 1) return;
  const auto copy_list = [&]<class T>(std::vector<T>& list) {
    const std::span copy(memory_.lists.allocate<T>(list.size()), list.size());
    std::ranges::copy(list, copy.begin());
    list.clear();
    return copy;
  };
  const std::span old_sums = copy_list(sums);
  const std::span old_left = copy_list(left), old_right = copy_list(right);
  std::ranges::sort(old_sums, {}, [](const GradientRange& range) { return std::pair(range.storage->id, range.first); });
  for (const GradientRange& range : old_sums) {
    open_range(sums, *range.storage, range.length).count += range.count;
    left.append_range(old_left.subspan(range.first, range.count));
    right.append_range(old_right.subspan(range.first, range.count));
  }
}

void ParameterGradients::add_weights(Backend& backend, DeviceIndex device, Tape& tape, NodeId loss,
                                     const std::vector<float*>& gradient_of) {
  partial_sums_.merge_all();
  group_lookups_by_table();
  for (const Weight& weight : tape.weights()) {
    const Node& node = tape[weight.node];
    if (weight.node > loss || node.signature->op != &kParameter || node.get_device() != device) continue;
    check_parameter_size(*weight.storage, node.signature->size);
    lists_.weights.push_back(&weight);
  }
  // Such a program may also have a node per step for one parameter. They are still one sum and one product.
  std::ranges::sort(lists_.weights, {},
                    [](const Weight* weight) { return std::pair(weight->storage->id, weight->node); });
  for (const Weight* weight : lists_.weights) {
    if (gradient_of[weight->node] != nullptr) add_whole(*weight->storage, gradient_of[weight->node]);
  }
  for (const Weight* weight : lists_.weights) {
    if (weight->left.empty()) continue;
    // This may allocate, which `commit` must not.
    weight->storage->whole_gradients();
    open_range(lists_.products, *weight->storage, 0).count += weight->left.size();
    lists_.left.append_range(weight->left);
    lists_.right.append_range(weight->right);
  }
  for (auto& [storage, first, count, length] : lists_.sums)
    count = presum_terms(memory_, &lists_.left[first], &lists_.right[first], {count, length});
  transfer_to_parameter_devices(backend);
  // An empty product has the back end take its working memory now.
  backend.accumulate_outer_products({nullptr, true}, 0, 0, nullptr, nullptr, 0);
}

void ParameterGradients::transfer_to_parameter_devices(Backend& backend) {
  const auto is_on_other_device = [&](const GradientRange& range) {
    return range.storage->device->backend != &backend;
  };
  for (const GradientRange& range : lists_.products | std::views::filter(is_on_other_device)) {
    const float* const sum = lists_.transferred.emplace_back(backend, range.storage->size() * sizeof(float)).data();
    add_products(backend, range.storage->whole_gradients().d, sum, &lists_.left[range.first],
                 &lists_.right[range.first], range.count);
    add_whole(*range.storage, sum);
  }
  std::erase_if(lists_.products, is_on_other_device);
  for (const auto& [storage, first, count, length] : lists_.sums | std::views::filter(is_on_other_device)) {
    lists_.transferred.push_back(transferred(backend, &lists_.left[first], {count, length}, *storage->device->backend));
    for (std::size_t i = 0; i < count; ++i) lists_.left[first + i] = lists_.transferred.back().data() + i * length;
  }
}

void ParameterGradients::commit(Backend& backend) noexcept {
  for (const auto& [storage, first, count, length] : lists_.sums) {
    map(*storage->device->backend, Copy(), {count, length}, {&lists_.left[first]}, {&lists_.right[first]});
    storage->nonzero_grad = true;
  }
  for (const Weight* weight : lists_.weights) weight->storage->touch_all();

  // The CPU's kernel divides only a larger matrix among threads, so each thread takes whole small ones.
  constexpr std::size_t kMaxSmallMatrixSize = 128 << 10, kMultiplyAddsPerWork = 16;
  const auto large = std::ranges::partition(lists_.products, [&](const GradientRange& range) {
    return range.storage->device->type == DeviceType::CPU && range.storage->size() <= kMaxSmallMatrixSize;
  });
  const std::span small(lists_.products.begin(), large.begin());
  const auto add_range = [&](const GradientRange& range) {
    const Tensor& total = range.storage->whole_gradients();
    add_products(backend, total.d, {total.v, true}, &lists_.left[range.first], &lists_.right[range.first], range.count);
  };
  std::size_t work = 0;
  for (const GradientRange& range : small) work += range.storage->size() * range.count / kMultiplyAddsPerWork;
  parallel_for(small.size(), work, [&](std::size_t first, std::size_t end) {
    std::ranges::for_each(small.subspan(first, end - first), add_range);
  });
  std::ranges::for_each(large, add_range);
  clear();
}

void ParameterGradients::abandon() noexcept {
  for (const auto& [table, row] : lists_.new_rows) table->non_zero_grads.erase(row);
  clear();
}

void ParameterGradients::clear() noexcept {
  partial_sums_.clear();
  const auto clear_lists = [](auto&... lists) { (lists.clear(), ...); };
  clear_lists(lists_.sums, lists_.products, lists_.left, lists_.right, lists_.new_rows, lists_.weights,
              lists_.transferred);
  free_if_oversized(lists_.left);
  free_if_oversized(lists_.right);
}

}  // namespace dynet::detail
