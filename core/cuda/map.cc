// Pointwise kernels, and those that work along lines.
#include <array>

#include "cuda/gpu.h"

namespace dynet::detail::gpu {
namespace {

constexpr std::size_t kCopy = AllKernels::index_of<Copy>(), kTotal = AllKernels::index_of<Total<Identity>>();

/// What the host must know of a kernel.
struct Traits {
  std::size_t inputs, outputs, bytes;
  /// Bit i says that input or output i has a number at each position, and not one for a whole entry or line.
  unsigned full_inputs, full_outputs;
};

/// A `Line` that computes nothing, and records how a kernel uses its operands.
struct Probe {
  using Number = float;
  struct Anything {};

  Anything input(std::size_t i) const { return traits.full_inputs |= 1U << i, Anything(); }
  Anything output(std::size_t i) const { return traits.full_outputs |= 1U << i, Anything(); }
  static Anything read(std::size_t /*i*/) { return {}; }
  static void write(std::size_t /*i*/, Anything /*statistic*/) {}
  static float length() { return 1; }
  static Anything once(const auto& /*f*/) { return {}; }
  static Anything sum(const auto& /*f*/) { return {}; }
  static Anything max(const auto& /*f*/) { return {}; }
  static Anything product(const auto& /*f*/) { return {}; }
  static bool any(const auto& /*f*/) { return false; }
  static void each(const auto& /*f*/) {}

  Traits& traits;
};

template <class K>
Traits traits_of() {
  Traits traits{K::inputs, K::outputs, sizeof(K), 0, 0};
  if constexpr (requires { K::sums; }) {
    traits.full_inputs = ~K::scalar_inputs;
    traits.full_outputs = K::sums ? 0 : ~0U;
  } else {
    K{}(Probe{traits});
  }
  return traits;
}

template <class... K>
const Traits& traits_at(List<K...> /*kernels*/, std::size_t index) {
  static const std::array all{traits_of<K>()...};
  return all[index];
}

/// Lists the inputs and then the outputs. Neighbours that differ only in their offsets share a table.
void stage_operands(Queue& queue, const Traits& traits, const OperandList* inputs, const DeviceOperandList* outputs,
                    EntryRange range, DeviceOperandList* lists) {
  for (std::size_t i = 0; i < traits.inputs; ++i) {
    const bool shares_list = i > 0 && inputs[i].list == inputs[i - 1].list;
    lists[i] = shares_list ? lists[i - 1].offset_by(inputs[i].offset - inputs[i - 1].offset)
                           : queue.stage_list(inputs[i], range);
  }
  std::copy_n(outputs, traits.outputs, lists + traits.inputs);
}

/// The floats of an entry of an operand.
struct Lengths {
  std::size_t full, short_input, short_output;
};

/// Only the lists in use are sent.
template <class Operands>
void push(Queue& queue, std::size_t kind, const Traits& traits, const Operands& operands, std::size_t count,
          Lengths lengths) {
  const std::size_t lists = traits.inputs + traits.outputs;
  const unsigned full = (traits.full_inputs & ((1U << traits.inputs) - 1)) | traits.full_outputs << traits.inputs;
  MemoryAccess accesses[Operands::kMaxListCount];
  for (std::size_t i = 0; i < lists; ++i) {
    const bool is_output = i >= traits.inputs;
    const std::size_t length = (full >> i & 1) != 0 ? lengths.full
                               : is_output          ? lengths.short_output
                                                    : lengths.short_input;
    accesses[i] = {operands.lists[i], {count, length}, is_output};
  }
  const std::size_t bytes = offsetof(Operands, lists) + lists * sizeof(DeviceOperandList);
  queue.push(kind, std::as_bytes(std::span(&operands, 1)).first(bytes), operands.groups.blocks(), {accesses, lists});
}

/// For the pointwise kernel at `index`.
void push(Queue& queue, std::size_t index, const MapOperands& operands, std::size_t count) {
  push(queue, index, traits_at(AllKernels(), index), operands, count, {operands.length, 1, operands.pieces});
}

/// Divides the entries among the threads, for a pointwise kernel that does not sum.
void set_elementwise_layout(MapOperands& operands, std::size_t list_count, std::size_t entry_count) {
  // Below this many threads, the lowest latency comes from one element each.
  constexpr std::size_t kThreadCountThreshold = 1 << 15;
  const std::size_t element_count = std::clamp<std::size_t>(entry_count * operands.length / kThreadCountThreshold, 1,
                                                            MapOperands::get_max_element_count(list_count));
  operands.pieces = ceil_div(operands.length, element_count);
  if (operands.pieces > 4 * kWarpSize) operands.pieces = ceil_div<std::size_t>(operands.pieces, kWarpSize) * kWarpSize;
  operands.groups = ThreadGroupLayout::choose(entry_count * operands.pieces);
}

}  // namespace

void Gpu::copy(DeviceOperandList from, DeviceOperandList to, OperandShape extent) {
  MapOperands operands;
  operands.length = extent.length;
  operands.attributes = {};
  operands.lists[0] = from;
  operands.lists[1] = to;
  set_elementwise_layout(operands, 2, extent.count);
  push(queue_, kCopy, operands, extent.count);
}

template <class Sources>
void Gpu::sum_duplicates(const Sources& sources, OperandList targets, EntryRange range, std::size_t length) {
  const DuplicateTargets::Sets groups = duplicates_.group_by_target();
  const SumGroups body{ThreadGroupLayout::choose(groups.count * length, groups.largest, true), length,
                       queue_.stage_table(groups.starts, {0, groups.count + 1}), sources(groups.order),
                       queue_.stage_list(targets, {range.first, groups.count, duplicates_.firsts()})};
  queue_.push(body,
              std::array{reads(body.sources, {range.count, length}), writes(body.targets, {groups.count, length})});
}

void Gpu::deliver(const float* results, const Output& output, EntryRange range) {
  queue_.reserve_staging();
  if (!duplicates_.find(output.targets.list, range))
    return copy(DeviceOperandList::strided(results, output.length), queue_.stage_list(output.targets, range),
                {range.count, output.length});
  const auto sources = [&](const std::uint32_t* order) {
    for (std::size_t i = 0; i < range.count; ++i) reordered_[i] = results + order[i] * output.length;
    return queue_.stage_list(reordered_, {0, range.count});
  };
  sum_duplicates(sources, output.targets, range, output.length);
}

void Gpu::map(std::size_t index, const void* kernel, const OperandList* inputs, const OperandList* outputs,
              OperandShape extent) {
  const std::lock_guard lock(mutex_);
  const Traits& traits = traits_at(AllKernels(), index);
  const bool sums = traits.full_outputs == 0;
  if (extent.length == 0 && !sums) return;
  if (index == kCopy) {
    // This is how gradients are added up, and it needs no working memory.
    return for_each_range({0, extent.count}, kMaxEntryCount, [&](EntryRange range) {
      queue_.reserve_staging();
      if (!duplicates_.find(outputs->list, range))
        return copy(queue_.stage_list(*inputs, range), queue_.stage_list(*outputs, range),
                    {range.count, extent.length});
      sum_duplicates(
          [&](const std::uint32_t* order) { return queue_.stage_list(*inputs, {range.first, range.count, order}); },
          *outputs, range, extent.length);
    });
  }

  MapOperands operands;
  operands.length = extent.length;
  operands.attributes = {};
  std::memcpy(&operands.attributes, kernel, traits.bytes);
  Output targets[MapOperands::kMaxListCount];
  for (std::size_t i = 0; i < traits.outputs; ++i) targets[i] = {outputs[i], sums ? 1 : extent.length};
  write_whole({targets, traits.outputs}, {0, extent.count}, [&](EntryRange range, const DeviceOperandList* to) {
    stage_operands(queue_, traits, inputs, to, range, operands.lists);
    if (!sums) {
      set_elementwise_layout(operands, traits.inputs + traits.outputs, range.count);
      return push(queue_, index, operands, range.count);
    }
    // A long entry is summed in pieces, by a block each, and then those are summed.
    constexpr std::size_t kPieceLength = 16 * std::size_t{kBlockSize};
    const std::size_t pieces = std::clamp<std::size_t>(extent.length / kPieceLength, 1, scratch_floats_ / range.count);
    const DeviceOperandList partial = DeviceOperandList::strided(operands_.take(range.count * pieces), pieces);
    operands.pieces = pieces;
    operands.groups = ThreadGroupLayout::choose(range.count * pieces, extent.length / pieces);
    if (pieces > 1) operands.lists[traits.inputs] = partial;
    push(queue_, index, operands, range.count);
    if (pieces > 1)
      push(queue_, kTotal, {ThreadGroupLayout::choose(range.count, pieces), pieces, 1, {}, {partial, *to}},
           range.count);
  });
}

void Gpu::map_lines(std::size_t index, const void* kernel, AxisSplit shape, const OperandList* inputs,
                    const OperandList* outputs, std::size_t count) {
  const std::lock_guard lock(mutex_);
  const Traits& traits = traits_at(AllLineKernels(), index);
  LineOperands operands{.shape = shape};
  std::memcpy(&operands.attributes, kernel, traits.bytes);
  const std::size_t lines = shape.inner * shape.outer;
  Output targets[LineOperands::kMaxListCount];
  for (std::size_t i = 0; i < traits.outputs && count > 0; ++i) {
    // Two outputs that accumulate may be the same memory.
    targets[i] = {outputs[i], lines * ((traits.full_outputs >> i & 1) != 0 ? shape.extent : 1),
                  i > 0 && outputs[i].list[0].accumulates()};
  }
  write_whole({targets, traits.outputs}, {0, count}, [&](EntryRange range, const DeviceOperandList* to) {
    stage_operands(queue_, traits, inputs, to, range, operands.lists);
    operands.groups = choose_line_layout(shape, range.count);
    push(queue_, AllKernels::size + index, traits, operands, range.count, {lines * shape.extent, lines, lines});
  });
}

void Gpu::running_sum(AxisSplit shape, bool from_end, Addresses x, Addresses y, std::size_t count) {
  const std::lock_guard lock(mutex_);
  Output output{y, shape.inner * shape.extent * shape.outer};
  write_whole({&output, 1}, {0, count}, [&](EntryRange range, const DeviceOperandList* to) {
    const RunningSum body{choose_line_layout(shape, range.count), shape, from_end, queue_.stage_list(x, range), *to};
    queue_.push(body,
                std::array{reads(body.x, {range.count, output.length}), writes(body.y, {range.count, output.length})});
  });
}

void Gpu::select(const Selection& selection, Addresses x, Addresses positions, std::size_t count) {
  const std::lock_guard lock(mutex_);
  write_in_passes(positions, {0, count}, [&](EntryRange range) {
    const AxisSplit shape = selection.shape;
    const Select body{choose_line_layout(shape, range.count), selection, queue_.stage_list(x, range),
                      queue_.stage_list(positions, range)};
    queue_.push(body, std::array{reads(body.x, slices(range, shape, shape.extent)),
                                 writes(body.positions, slices(range, shape, selection.k))});
  });
}

void Gpu::uniform(const std::uint64_t* keys, Addresses y, OperandShape extent) {
  const std::lock_guard lock(mutex_);
  write_in_passes(y, {0, extent.count}, [&](EntryRange range) {
    const Draw body{ThreadGroupLayout::choose(range.count * extent.length), extent.length,
                    queue_.stage_table(keys, range), queue_.stage_list(y, range)};
    queue_.push(body, std::array{writes(body.y, {range.count, extent.length})});
  });
}

}  // namespace dynet::detail::gpu
