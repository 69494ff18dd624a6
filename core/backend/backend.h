// What a device offers: memory and a few kernel families.
//
// Kernels take address lists, so the operands of a batch are never copied together. Lists are in host memory and the
// addresses in them are the device's; nothing above this interface dereferences one. A kernel writes its entries in
// order, so a list of targets may name the same memory twice if the later entries accumulate. Two targets are
// either the same memory or disjoint.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/axis_split.h"

namespace dynet::detail {

class Arena;
class AttentionKernels;
class PackedMatrixCache;
class SequenceKernels;
struct RowMajorMatrix;
// See backend/windows.h.
struct Convolution;
struct Pooling;
struct SampleGeometries;

/// Where a run of floats starts and, for a target, whether the result is added or assigned. The first writer of a
/// gradient assigns, so nothing has to be zeroed ahead.
class Address {
 public:
  Address() = default;
  [[gnu::always_inline]] Address(const float* at, bool accumulate = false)
      : bits_(reinterpret_cast<std::uintptr_t>(at) | static_cast<std::uintptr_t>(accumulate)) {}

  // NOLINTNEXTLINE(performance-no-int-to-ptr): the flag lives in the pointer's lowest bit.
  [[gnu::always_inline]] float* get() const { return reinterpret_cast<float*>(bits_ & ~std::uintptr_t{1}); }
  [[gnu::always_inline]] bool accumulates() const { return (bits_ & 1) != 0; }
  [[gnu::always_inline]] Address accumulating() const { return {get(), true}; }
  [[gnu::always_inline]] Address operator+(std::size_t offset) const {
    Address sum = *this;
    sum.bits_ += offset * sizeof(float);
    return sum;
  }
  [[gnu::always_inline]] bool operator==(const Address& other) const { return bits_ == other.bits_; }

 private:
  std::uintptr_t bits_;
};

using Addresses = const Address*;

/// An address list with one offset for all its entries.
struct OperandList {
  OperandList() = default;
  [[gnu::always_inline]] OperandList(Addresses list, std::size_t offset = 0) : list(list), offset(offset) {}

  Addresses list = nullptr;
  std::size_t offset = 0;
};

/// `count` entries, each a run of `length` floats.
struct OperandShape {
  std::size_t count, length;
};

/// Where a back end may keep rearranged copies of a matrix, for as long as the matrix does not change.
struct MatrixCache {
  struct Form {
    float* packed = nullptr;
    /// The products so far, and their columns.
    std::size_t uses = 0, columns = 0;
    /// It is packed as pairs of bfloat16 numbers.
    bool paired = false;
  };

  Arena* memory = nullptr;
  Form plain, transposed;
};

/// Column-major, with adjacent columns.
struct Matrix {
  const float* data;
  std::size_t rows, cols;
  MatrixCache* cache = nullptr;
  /// Packed copies that outlive the graph. Null unless the matrix is a parameter whose changes the engine sees.
  PackedMatrixCache* shared_cache = nullptr;
  /// Only on the CPU: if it is not null, the matrix is this one or its transpose, and `data` is null.
  const RowMajorMatrix* frozen = nullptr;
  bool is_frozen_transposed = false;
};

/// A walk over a grid, with its step along each axis in the source and in the target. A step of 0 in the source repeats
/// a value, and one in the target sums.
struct StridedLayout {
  struct Axis {
    std::size_t extent, from, to;
  };

  /// An axis of 1 is left out, and one that continues the last makes that longer.
  void append(const Axis& next) {
    if (next.extent == 1) return;
    Axis* last = rank > 0 ? &axes[rank - 1] : nullptr;
    if (last != nullptr && next.from == last->from * last->extent && next.to == last->to * last->extent) {
      last->extent *= next.extent;
    } else {
      axes[rank++] = next;
    }
  }

  /// Seven axes and the batch.
  Axis axes[8];
  std::size_t rank = 0;
};

/// Which slices of a tensor along an axis a list of indices names. Indices are 32-bit integers in the place of floats.
struct Indexing {
  AxisSplit shape;
  /// The extent along the axis of the indices, and of the slices side by side.
  std::size_t taken;
  /// Whether the indices have the tensor's extents before the axis, and after it. If not, they have extents of 1.
  bool per_line = false, per_outer_slice = false;
};

/// Which elements `Backend::select` looks for along an axis. Of equal ones, the earlier is better.
struct Selection {
  /// Of the positions that it gives.
  Indexing indexing() const { return {shape, k, true, true}; }

  AxisSplit shape;
  std::size_t k;
  bool largest;
  bool nan_is_best = true;
  /// Otherwise the positions ascend.
  bool best_first = false;
};

/// A matrix per entry, compressed by column: column j has values[i] in rows[i], for i in [offsets[j], offsets[j + 1]).
struct Sparse {
  std::size_t cols, stored;
  Addresses values, rows, offsets;
};

/// What the evaluator adapts to.
struct BackendTraits {
  /// Scratch memory is reused only after this much has been allocated. Reuse keeps it in a CPU's cache, but on a GPU it
  /// makes independent kernels wait for each other.
  std::size_t scratch_rotation_bytes = 0;
  SequenceKernels* sequence_kernels = nullptr;
  AttentionKernels* attention_kernels = nullptr;
};

class Backend {
 public:
  virtual BackendTraits get_traits() noexcept = 0;

  /// The memory is zeroed and aligned to 64 bytes. Throws `out_of_memory`.
  virtual void* allocate(std::size_t bytes) = 0;
  virtual void release(void* memory, std::size_t bytes) noexcept = 0;
  virtual void upload(float* device, const void* host, std::size_t count) = 0;
  virtual void download(float* host, const float* device, std::size_t count) = 0;

  /// Bracket a series of kernels; see `KernelScope`. `enter` returns what `leave` restores.
  virtual std::uint64_t enter() noexcept = 0;
  virtual void leave(std::uint64_t saved) noexcept = 0;

  /// Runs the pointwise kernel at `index` in `AllKernels`. Call it through `map` in backend/map.h.
  virtual void map(std::size_t index, const void* kernel, const OperandList* inputs, const OperandList* outputs,
                   OperandShape extent) = 0;

  /// y[j] gets `w * x[j]`. If there is a list of biases, bias[j] is added and y[j] must assign.
  virtual void matmul(Matrix w, Addresses x, Addresses bias, Addresses y, std::size_t count) = 0;
  /// y[j] gets the transpose of `w` times x[j].
  virtual void matmul_transposed(Matrix w, Addresses x, Addresses y, std::size_t count) = 0;
  /// The `rows` by `cols` matrix `w` gets the sum over j of left[j] times the transpose of right[j].
  virtual void accumulate_outer_products(Address w, std::size_t rows, std::size_t cols, Addresses left, Addresses right,
                                         std::size_t count) = 0;

  /// Runs the line kernel at `index` in `AllLineKernels`. Call it through `map_lines` in backend/lines.h.
  virtual void map_lines(std::size_t index, const void* kernel, AxisSplit shape, const OperandList* inputs,
                         const OperandList* outputs, std::size_t count) = 0;

  /// Copies each entry along a grid. Targets must accumulate if the grid reaches an element twice.
  virtual void copy_strided(const StridedLayout& grid, Addresses x, Addresses y, std::size_t count) = 0;
  /// Inclusive running sums along an axis, from its start or from its end.
  virtual void running_sum(AxisSplit shape, bool from_end, Addresses x, Addresses y, std::size_t count) = 0;

  /// Assigns to positions[j] where the k best elements of each line of x[j] stand along the axis.
  virtual void select(const Selection& selection, Addresses x, Addresses positions, std::size_t count) = 0;
  /// The kernels below trust their indices. This is how the host checks those that were computed.
  virtual std::uint32_t largest_index(Addresses indices, OperandShape extent) = 0;
  /// y[j] gets the slices of x[j] that indices[j] names.
  virtual void gather(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) = 0;
  /// The slices of y[j] that indices[j] names get those of x[j], in order. The rest of y[j] stays as it is.
  virtual void scatter(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) = 0;
  /// y[j] gets x[j] times the sparse matrix. Times its transpose, that is always added. Both have `height` rows.
  virtual void sparse_matmul(const Sparse& s, bool transposed, std::size_t height, Addresses x, Addresses y,
                             std::size_t count) = 0;
  /// The stored values get their elements of the transpose of left[j] times right[j]. Both have `height` rows.
  virtual void sampled_matmul(const Sparse& s, std::size_t height, Addresses left, Addresses right,
                              std::size_t count) = 0;

  /// Assigns to each y[j] the convolution of x[j] along its sweep.
  virtual void convolve(const Convolution& convolution, const SampleGeometries& geometries, const float* filter,
                        Addresses x, Addresses y) = 0;
  /// dx[j] gets the gradient of x[j], and that of the filter is added to `d_filter`. Either may be null, as may dx[j].
  virtual void convolve_backward(const Convolution& convolution, const SampleGeometries& geometries,
                                 const float* filter, Addresses x, Addresses dy, Addresses dx, float* d_filter) = 0;
  /// Assigns to each y[j] the pooling of x[j]. For maxima, argmax_indices[j] gets their positions in x[j] as 32-bit
  /// integers. A tie goes to the cell that is first on axis 0, then on axis 1, and so on; NaN is largest.
  virtual void pool(const Pooling& pooling, const SampleGeometries& geometries, Addresses x, Addresses y,
                    Addresses argmax_indices) = 0;
  /// dx[j] may be null.
  virtual void pool_backward(const Pooling& pooling, const SampleGeometries& geometries, Addresses dy,
                             Addresses argmax_indices, Addresses dx) = 0;

  /// Assigns draws from [0, 1) to each y[j]. A draw depends on keys[j] and its position alone.
  virtual void uniform(const std::uint64_t* keys, Addresses y, OperandShape extent) = 0;

 protected:
  /// Back ends live as long as the process.
  ~Backend() = default;
};

/// On the CPU this flushes denormals, which are slow, and restores the caller's floating-point mode afterwards.
class KernelScope {
 public:
  explicit KernelScope(Backend& backend) : backend_(backend), saved_(backend.enter()) {}
  KernelScope(const KernelScope&) = delete;
  KernelScope& operator=(const KernelScope&) = delete;
  ~KernelScope() { backend_.leave(saved_); }

 private:
  Backend& backend_;
  std::uint64_t saved_;
};

}  // namespace dynet::detail
