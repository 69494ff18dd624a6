// LSTM sequences: the geometry of the persistent kernels, and their tables.
#include "cuda/kernels/sequences.h"

#include <bit>
#include <optional>

#include "cuda/gpu.h"

namespace dynet::detail::gpu {
namespace {

static_assert(SequenceKernels::kMaxEntryCount <= kMaxEntryCount);

/// Null if the matrix does not fit the shared memory of all processors.
std::optional<SequenceGeometry> choose_geometry(const Driver::Sizes& sizes, std::size_t state_size,
                                                std::size_t sequence_count) {
  using Geometry = SequenceGeometry;
  if (state_size > sizes.processors * Geometry::kMaxUnitCount) return std::nullopt;
  Geometry geometry{.state_size = static_cast<unsigned>(state_size),
                    .sequence_count = static_cast<unsigned>(sequence_count)};
  geometry.group_count = ceil_div(geometry.sequence_count, Geometry::kColumnCount);
  geometry.unit_count =
      std::clamp(std::bit_ceil(geometry.state_size), Geometry::kMinUnitCount, Geometry::kMaxUnitCount);
  while (geometry.get_shared_bytes() > sizes.max_shared_bytes) {
    if (geometry.unit_count == Geometry::kMinUnitCount) return std::nullopt;
    geometry.unit_count /= 2;
  }
  // Once a step needs a barrier between blocks, more blocks make it shorter. They leave half of the processors to the
  // other direction of a bidirectional LSTM.
  while (geometry.get_group_size() > 1 && geometry.unit_count > Geometry::kMinUnitCount &&
         4 * geometry.get_block_count() <= sizes.processors)
    geometry.unit_count /= 2;
  geometry.group_count = std::min<unsigned>(geometry.group_count, sizes.processors / geometry.get_group_size());
  return geometry.group_count > 0 ? std::optional(geometry) : std::nullopt;
}

}  // namespace

template <class Pass, class MakeStep>
void Gpu::push_sequences(const LstmSequences& lstm, const Pass& pass, Addresses hidden, Addresses cell,
                         const MakeStep& make_step, MemoryAccesses step_accesses) {
  const auto [entries, starts] = lstm.layout;
  const std::size_t size = lstm.recurrent.cols, sequence_count = lstm.layout.get_sequence_count();
  const SequenceGeometry geometry = *choose_geometry(sizes_, size, sequence_count);
  queue_.reserve_staging();
  const auto records = queue_.allocate_table<SequenceRecord>(sequence_count);
  const auto steps = queue_.allocate_table<typename Pass::Step>(entries.size());
  Address *const first_hidden = reordered_, *const first_cell = reordered_ + sequence_count;
  for (std::size_t sequence = 0; sequence < sequence_count; ++sequence) {
    const std::uint32_t first = starts[sequence], count = starts[sequence + 1] - first;
    const auto get_entry = [&](std::uint32_t i) { return entries[first + (Pass::kIsBackward ? count - 1 - i : i)]; };
    first_hidden[sequence] = hidden[get_entry(0)];
    first_cell[sequence] = cell[get_entry(0)];
    records.host[sequence] = {first, count, get_bits(first_hidden[sequence]), get_bits(first_cell[sequence])};
    for (std::uint32_t i = 0; i < count; ++i) steps.host[first + i] = make_step(get_entry(i));
  }
  const std::size_t counter_count =
      geometry.get_group_size() > 1 ? geometry.group_count * SequenceGeometry::kCounterStride : 0;
  const auto counters = queue_.allocate_table<std::uint32_t>(counter_count);
  std::fill_n(counters.host, counter_count, 0);

  MemoryAccess accesses[HazardTracker::kMaxAccessCount] = {
      reads(DeviceOperandList::strided(lstm.recurrent.data, 0), {1, 4 * size * size}),
      describe_list(first_hidden, {sequence_count, size}, false),
      describe_list(first_cell, {sequence_count, size}, false)};
  const MemoryAccess* const end = std::ranges::copy(step_accesses, accesses + 3).out;
  const SequenceKernel<Pass> kernel{geometry, lstm.recurrent.data, records.device, steps.device, counters.device, pass};
  queue_.push_sequences(AllSequenceKernels::index_of<SequenceKernel<Pass>>(), std::as_bytes(std::span(&kernel, 1)),
                        geometry.get_block_count(), {geometry.get_shared_bytes(), counter_count > 0}, {accesses, end});
}

bool Gpu::supports(std::size_t state_size, std::size_t sequence_count) const {
  // A block group runs its sets of sequences one after another. With more sets, a matmul per step is faster.
  constexpr std::size_t kMaxSetCount = 4;
  const std::optional<SequenceGeometry> geometry = choose_geometry(sizes_, state_size, sequence_count);
  return geometry && 2 * sequence_count <= std::size(reordered_) &&
         sequence_count <= kMaxSetCount * geometry->group_count * SequenceGeometry::kColumnCount;
}

void Gpu::lstm_forward(const LstmSequences& lstm, Addresses projected, float forget_bias) {
  const std::lock_guard lock(mutex_);
  const std::size_t size = lstm.recurrent.cols, count = lstm.layout.entries.size();
  const std::array accesses{describe_list(projected, {count, 4 * size}, false),
                            describe_list(lstm.gates, {lstm.gates != nullptr ? count : 0, 4 * size}, true),
                            describe_list(lstm.hidden, {count, size}, true),
                            describe_list(lstm.cell, {count, size}, true)};
  const auto make_step = [&](std::uint32_t entry) -> LstmForward::Step {
    return {get_bits(projected[entry]), lstm.gates != nullptr ? get_bits(lstm.gates[entry]) : 0,
            get_bits(lstm.hidden[entry]), get_bits(lstm.cell[entry])};
  };
  push_sequences(lstm, LstmForward{{.forget_bias = forget_bias}}, lstm.old_hidden, lstm.old_cell, make_step, accesses);
}

void Gpu::lstm_backward(const LstmSequences& lstm, const LstmSequenceGradients& gradients) {
  const std::lock_guard lock(mutex_);
  const std::size_t size = lstm.recurrent.cols, count = lstm.layout.entries.size();
  const OperandShape states{count, size}, gates{count, 4 * size};
  const std::array accesses{describe_list(lstm.gates, gates, false),
                            describe_list(lstm.old_cell, states, false),
                            describe_list(lstm.cell, states, false),
                            describe_list(gradients.d_sums, gates, true),
                            describe_list(gradients.d_old_hidden, states, true),
                            describe_list(gradients.d_old_cell, states, true)};
  const auto make_step = [&](std::uint32_t entry) -> LstmBackward::Step {
    return {get_bits(lstm.gates[entry]),
            get_bits(lstm.old_cell[entry]),
            get_bits(lstm.cell[entry]),
            get_bits(gradients.d_sums[entry]),
            get_bits(gradients.d_old_hidden[entry]),
            get_bits(gradients.d_old_cell[entry])};
  };
  push_sequences(lstm, LstmBackward(), gradients.d_hidden, gradients.d_cell, make_step, accesses);
}

}  // namespace dynet::detail::gpu
