#include "distributed/gradients.h"

#include <algorithm>

#include "backend/map.h"
#include "base/error.h"
#include "distributed/note.h"

namespace dynet::detail {
namespace {

/// A gradient of this many floats is summed where it lies: a message of its own costs less than two copies.
constexpr std::size_t kLeastInPlace = std::size_t{1} << 18;

struct TableEntry {
  std::uint32_t rows;
  std::uint16_t is_all_touched, is_decayed;
};

std::size_t floats_of(const Runs& runs) { return runs.extent().count * runs.length; }
bool goes_in_place(const Runs& runs) { return runs.extent().count == 1 && runs.length >= kLeastInPlace; }

void sum_on(const Device& device, Group& group, Adder& adder, float* numbers, std::size_t count) {
  if (count == 0) return;
  if (device.type == DeviceType::GPU) {
    // NCCL has a stream of its own. A download waits for all that the back end's has been given.
    float first = 0;
    device.backend->download(&first, numbers, 1);
  }
  group.sum(adder, numbers, count);
}

}  // namespace

void describe_tables(const Collection& collection, bool with_rows, std::string& note) {
  for (const auto& table : collection.tables) {
    const bool is_summed = with_rows && table->updated, lists_rows = is_summed && !table->all_updated;
    put(note, TableEntry{.rows = static_cast<std::uint32_t>(lists_rows ? table->non_zero_grads.size() : 0),
                         .is_all_touched = is_summed && table->all_updated,
                         .is_decayed = table->pending_decay == 1});
    if (!lists_rows) continue;
    for (const std::uint32_t row : table->non_zero_grads) {
      // Clients can write to the set.
      require(row < table->get_row_count(), "non_zero_grads: ", table->name, " has only ", table->get_row_count(),
              " rows");
      put(note, row);
    }
  }
}

void merge_tables(const Collection& collection, Notes notes) {
  for (std::string_view note : notes) {
    for (const auto& table : collection.tables) {
      const auto entry = take<TableEntry>(note);
      if (entry.is_decayed != 0) table->fold_decay();
      if (entry.is_all_touched != 0) table->touch_all();
      for (std::uint32_t i = 0; i < entry.rows; ++i) table->non_zero_grads.insert(take<std::uint32_t>(note));
      if (entry.rows > 0) table->nonzero_grad = true;
    }
  }
}

void GradientSum::connect(Group& group, const Collection& collection) {
  const auto connect_all = [&](const auto& storages) {
    for (const auto& storage : storages) {
      if (!storage->updated || std::ranges::count(lanes_, storage->device, &Lane::device) > 0) continue;
      lanes_.push_back({storage->device, &group.adder_for(*storage->device)});
    }
  };
  connect_all(collection.dense);
  connect_all(collection.tables);
}

void GradientSum::select(const Collection& collection, const Device* device) {
  selected_ = 0;
  const auto next = [&]() -> Runs& { return selected_++ < runs_.size() ? runs_[selected_ - 1] : runs_.emplace_back(); };
  for (const auto& storage : collection.dense) {
    if (!storage->updated || storage->device != device) continue;
    // Also one that no graph has used: a client may have written its gradient, and the update takes it in any case.
    storage->touch_all();
    next().select_whole(*storage);
  }
  for (const auto& table : collection.tables) {
    if (table->updated && table->device == device) next().select_touched_rows(*table);
  }
}

void GradientSum::copy(float* packed, bool outwards) {
  for (Runs& runs : std::span(runs_.data(), selected_)) {
    if (goes_in_place(runs) || floats_of(runs) == 0) continue;
    places_.resize(runs.extent().count);
    for (Address& place : places_) place = std::exchange(packed, packed + runs.length);
    const Addresses gradients = runs.in(runs.storage->whole_gradients()), places = places_.data();
    map(runs.backend(), Copy(), runs.extent(), {outwards ? gradients : places}, {outwards ? places : gradients});
  }
}

std::size_t GradientSum::run(Group& group, const Collection& collection) {
  std::size_t in_all = 0;
  for (auto& [device, adder, packed] : lanes_) {
    const KernelScope scope(*device->backend);
    select(collection, device);
    std::size_t floats = 0;
    for (const Runs& runs : std::span(runs_.data(), selected_)) {
      in_all += floats_of(runs);
      if (goes_in_place(runs)) {
        sum_on(*device, group, *adder, runs.storage->whole_gradients().v + runs.offsets[0], runs.length);
      } else {
        floats += floats_of(runs);
      }
    }
    // With room to spare, as the number of rows varies from step to step.
    if (packed.bytes() < floats * sizeof(float))
      packed = Buffer(*device->backend, (floats + floats / 4) * sizeof(float));
    copy(packed.data(), true);
    sum_on(*device, group, *adder, packed.data(), floats);
    copy(packed.data(), false);
  }
  return in_all;
}

}  // namespace dynet::detail
