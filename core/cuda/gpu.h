// The GPU back end: it turns each call into commands for a `Queue`. It is plain C++, and knows the device as a
// `Driver`.
//
// All threads share one stream under one lock. Kernels work within fixed working memory by taking their entries in
// ranges, so that, as on the CPU, only convolutions can fail.
#pragma once

#include <algorithm>
#include <array>
#include <mutex>
#include <span>
#include <utility>

#include "backend/sequences.h"
#include "cuda/duplicate_targets.h"
#include "cuda/queue.h"

namespace dynet::detail::gpu {

/// Calls `body(range)` for ranges of at most `max_count` entries.
template <class Body>
void for_each_range(EntryRange whole, std::size_t max_count, const Body& body) {
  max_count = std::clamp<std::size_t>(max_count, 1, kMaxEntryCount);
  for (std::size_t done = 0; done < whole.count; done += max_count)
    body(EntryRange{whole.first + done, std::min(max_count, whole.count - done)});
}

/// Entries of this shape, with `count` slices along the axis.
inline OperandShape slices(EntryRange range, AxisSplit shape, std::size_t count) {
  return {range.count, shape.inner * count * shape.outer};
}

/// Working memory for a few commands. Each request gets the next part, so that commands need not wait for each other
/// just because they use it.
class Scratch {
 public:
  Scratch(float* memory, std::size_t floats) : memory_(memory), floats_(floats) {}

  float* end() const { return memory_ + floats_; }
  /// What was taken before may be handed out again.
  float* take(std::size_t floats) {
    constexpr std::size_t kAlignment = 64;
    const std::size_t start = used_ + floats <= floats_ ? used_ : 0;
    used_ = (start + floats + kAlignment - 1) / kAlignment * kAlignment;
    return memory_ + start;
  }
  /// The start is likeliest to be in the device's cache.
  void rewind() { used_ = 0; }

 private:
  float* memory_;
  std::size_t floats_, used_ = 0;
};

class Gpu final : public Backend, public SequenceKernels {
 public:
  explicit Gpu(Driver& driver);

  GpuCounts counts();
  void allow_tf32(bool on);

  BackendTraits get_traits() noexcept override;
  void* allocate(std::size_t bytes) override;
  void release(void* memory, std::size_t bytes) noexcept override;
  void upload(float* device, const void* host, std::size_t count) override;
  void download(float* host, const float* device, std::size_t count) override;
  std::uint64_t enter() noexcept override { return 0; }
  void leave(std::uint64_t saved) noexcept override;

  void map(std::size_t index, const void* kernel, const OperandList* inputs, const OperandList* outputs,
           OperandShape extent) override;
  void map_lines(std::size_t index, const void* kernel, AxisSplit shape, const OperandList* inputs,
                 const OperandList* outputs, std::size_t count) override;
  void running_sum(AxisSplit shape, bool from_end, Addresses x, Addresses y, std::size_t count) override;
  void select(const Selection& selection, Addresses x, Addresses positions, std::size_t count) override;
  void uniform(const std::uint64_t* keys, Addresses y, OperandShape extent) override;

  void matmul(Matrix w, Addresses x, Addresses bias, Addresses y, std::size_t count) override;
  void matmul_transposed(Matrix w, Addresses x, Addresses y, std::size_t count) override;
  void accumulate_outer_products(Address w, std::size_t rows, std::size_t cols, Addresses left, Addresses right,
                                 std::size_t count) override;

  void copy_strided(const StridedLayout& grid, Addresses x, Addresses y, std::size_t count) override;
  std::uint32_t largest_index(Addresses indices, OperandShape extent) override;
  void gather(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) override;
  void scatter(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) override;
  void sparse_matmul(const Sparse& s, bool transposed, std::size_t height, Addresses x, Addresses y,
                     std::size_t count) override;
  void sampled_matmul(const Sparse& s, std::size_t height, Addresses left, Addresses right, std::size_t count) override;

  void convolve(const Convolution& convolution, const SampleGeometries& geometries, const float* filter, Addresses x,
                Addresses y) override;
  void convolve_backward(const Convolution& convolution, const SampleGeometries& geometries, const float* filter,
                         Addresses x, Addresses dy, Addresses dx, float* d_filter) override;
  void pool(const Pooling& pooling, const SampleGeometries& geometries, Addresses x, Addresses y,
            Addresses argmax_indices) override;
  void pool_backward(const Pooling& pooling, const SampleGeometries& geometries, Addresses dy, Addresses argmax_indices,
                     Addresses dx) override;

  bool supports(std::size_t state_size, std::size_t sequence_count) const override;
  void lstm_forward(const LstmSequences& sequences, Addresses projected, float forget_bias) override;
  void lstm_backward(const LstmSequences& sequences, const LstmSequenceGradients& gradients) override;

 private:
  struct Output {
    OperandList targets;
    std::size_t length;
    /// It goes through working memory even if no target repeats.
    bool is_indirect = false;
  };

  /// For kernels that write all of each entry. Calls `body(range, targets)` with a `DeviceOperandList` for each output.
  /// Where targets repeat, it gets working memory instead, which is then summed into them.
  template <class Body>
  void write_whole(std::span<Output> outputs, EntryRange whole, const Body& body);
  /// For any kernel. Calls `body(range)` for ranges in which no target repeats.
  template <class Body>
  void write_in_passes(Addresses targets, EntryRange whole, const Body& body);

  void copy(DeviceOperandList from, DeviceOperandList to, OperandShape extent);
  /// Writes entries that are side by side to their targets.
  void deliver(const float* results, const Output& output, EntryRange range);
  /// Sums the sources into the targets, in which `duplicates_` has just found repeats. `sources(order)` lists them.
  template <class Sources>
  void sum_duplicates(const Sources& sources, OperandList targets, EntryRange range, std::size_t length);

  template <MatmulForm Form>
  void multiply(Matrix w, Addresses x, Addresses bias, Addresses y, std::size_t count);
  /// Chooses among our own kernels, and pushes the command.
  template <MatmulForm Form>
  void push_matmul(MatmulOperands operands);
  bool suits_library(std::size_t rows, std::size_t columns, std::size_t depth) const;
  /// The entries as the columns of a matrix: in place if they are one, and otherwise copied to `scratch`.
  Gemm::Operand as_matrix(Addresses entries, EntryRange range, std::size_t length, Scratch& scratch);

  /// `make_step(entry)` returns the record of a time step, and `step_accesses` is the memory that those records name.
  /// `hidden` and `cell` are read at the step of each sequence that runs first.
  template <class Pass, class MakeStep>
  void push_sequences(const LstmSequences& lstm, const Pass& pass, Addresses hidden, Addresses cell,
                      const MakeStep& make_step, MemoryAccesses step_accesses);

  void copy_points(StridedLayout grid, StridedLayout::Axis summed, OperandList x, OperandList y, std::size_t count);

  WindowOperands window_operands(const Geometry& geometry, const SampleGeometries& geometries, EntryRange range,
                                 Addresses x, Addresses y);
  /// One pass over the samples. Its target is among x, y and the filter.
  void convolve(DenseConvolution::Pass pass, const Geometry& geometry, const SampleGeometries& geometries,
                const float* filter, Addresses x, Addresses y);
  bool convolve_densely(DenseConvolution::Pass pass, const Geometry& geometry, const SampleGeometries& geometries,
                        EntryRange range, const float* filter, Addresses x, Addresses y);
  void pool(const Pooling& pooling, const SampleGeometries& geometries, Addresses x, Addresses y,
            Addresses argmax_indices, bool backward);

  std::mutex mutex_;
  Driver& driver_;
  const Driver::Sizes sizes_;
  Queue queue_;
  DuplicateTargets duplicates_;
  Address reordered_[kMaxEntryCount];
  /// Two buffers of scratch memory, of this size each.
  std::size_t scratch_floats_;
  Scratch results_, operands_;
};

template <class Body>
void Gpu::write_whole(std::span<Output> outputs, EntryRange whole, const Body& body) {
  for_each_range(whole, kMaxEntryCount, [&](EntryRange large) {
    bool is_indirect[MapOperands::kMaxListCount];
    const auto shares_list = [&](std::size_t i) {
      return i > 0 && outputs[i].targets.list == outputs[i - 1].targets.list;
    };
    std::size_t floats = 0;
    bool repeats = false;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      if (!shares_list(i)) repeats = duplicates_.find(outputs[i].targets.list, large);
      is_indirect[i] = outputs[i].is_indirect || repeats;
      floats += is_indirect[i] ? outputs[i].length : 0;
    }
    // Entries that are too long for the working memory go one at a time, and so need none.
    const bool fits_scratch = floats <= scratch_floats_;
    for_each_range(large, floats > 0 ? scratch_floats_ / floats : kMaxEntryCount, [&](EntryRange range) {
      queue_.reserve_staging();
      DeviceOperandList targets[MapOperands::kMaxListCount];
      const float* results[MapOperands::kMaxListCount] = {};
      const float* scratch = results_.take(fits_scratch ? range.count * floats : 0);
      for (std::size_t i = 0; i < outputs.size(); ++i) {
        if (is_indirect[i] && fits_scratch) {
          results[i] = std::exchange(scratch, scratch + range.count * outputs[i].length);
          targets[i] = DeviceOperandList::strided(results[i], outputs[i].length);
        } else if (shares_list(i) && results[i - 1] == nullptr) {
          targets[i] = targets[i - 1].offset_by(outputs[i].targets.offset - outputs[i - 1].targets.offset);
        } else {
          targets[i] = queue_.stage_list(outputs[i].targets, range);
        }
      }
      body(range, targets);
      for (std::size_t i = 0; i < outputs.size(); ++i) {
        if (results[i] != nullptr) deliver(results[i], outputs[i], range);
      }
    });
  });
}

template <class Body>
void Gpu::write_in_passes(Addresses targets, EntryRange whole, const Body& body) {
  for_each_range(whole, kMaxEntryCount, [&](EntryRange range) {
    queue_.reserve_staging();
    if (!duplicates_.find(targets, range)) return body(range);
    const DuplicateTargets::Sets passes = duplicates_.group_by_pass();
    for (std::size_t pass = 0; pass < passes.count; ++pass) {
      queue_.reserve_staging();
      body(EntryRange{range.first, passes.starts[pass + 1] - passes.starts[pass], passes.order + passes.starts[pass]});
    }
  });
}

}  // namespace dynet::detail::gpu
