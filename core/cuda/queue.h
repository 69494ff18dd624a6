// Collects commands, their address lists and their inputs in staging memory, and submits them in one copy. They run in
// the order of their dependency levels.
//
// The device holds a mirror of the staging memory, which is used from the start again after each wait. Nothing here
// allocates or throws but `allocate` and `download`.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "backend/module.h"
#include "cuda/hazard_tracker.h"
#include "cuda/kernels/all.h"

namespace dynet::detail::gpu {

/// The limit on the entries of one command.
constexpr std::size_t kMaxEntryCount = 8192;

/// Some entries of a list: `count` from `first` on or, if there are `picks`, those at these distances from `first`.
struct EntryRange {
  std::size_t operator[](std::size_t i) const { return first + (picks != nullptr ? picks[i] : i); }

  std::size_t first, count;
  const std::uint32_t* picks = nullptr;
};

inline std::uintptr_t get_bits(Address address) { return std::bit_cast<std::uintptr_t>(address); }

/// Whether the entries are evenly spaced, and all or none accumulate.
bool is_evenly_spaced(Addresses list, EntryRange range);

class Queue {
 public:
  explicit Queue(Driver& driver);

  void* allocate(std::size_t bytes, bool zeroed);
  /// The memory is freed after the commands so far.
  void release(void* memory, std::size_t bytes) noexcept;
  void upload(float* device, const void* host, std::size_t count) noexcept;
  void download(void* host, const void* device, std::size_t bytes);

  /// Reserves staging memory for the tables of one command and for a few commands. It may invalidate earlier tables.
  void reserve_staging() noexcept;
  /// An array in the staging memory, and its address on the device.
  template <class T>
  struct Table {
    T* host;
    T* device;
  };
  template <class T>
  Table<T> allocate_table(std::size_t count) noexcept {
    const std::size_t offset = allocate_staging(count * sizeof(T));
    return {reinterpret_cast<T*>(host_ + offset), reinterpret_cast<T*>(device_ + offset)};
  }
  /// Returns the device's copy of some items.
  template <class T>
  const T* stage_table(const T* items, EntryRange range) noexcept {
    const Table<T> table = allocate_table<T>(range.count);
    if (range.picks == nullptr) {
      std::copy_n(items + range.first, range.count, table.host);
    } else {
      for (std::size_t i = 0; i < range.count; ++i) table.host[i] = items[range[i]];
    }
    return table.device;
  }
  DeviceOperandList stage_list(OperandList list, EntryRange range) noexcept;

  template <class DeviceKernel>
  void push(const DeviceKernel& kernel, MemoryAccesses accesses = {}) noexcept {
    constexpr std::size_t kKind = AllDeviceKernels::index_of<DeviceKernel>();
    static_assert(kKind < AllDeviceKernels::size, "add the kernel to AllDeviceKernels");
    push(kKind, std::as_bytes(std::span(&kernel, 1)), kernel.groups.blocks(), accesses);
  }
  void push(std::size_t kind, std::span<const std::byte> kernel, std::size_t block_count,
            MemoryAccesses accesses) noexcept;
  /// What a kernel of `AllSequenceKernels` needs from its launch.
  struct SequenceResources {
    std::size_t shared_bytes = 0;
    /// Its blocks wait for each other, so they must all run at the same time.
    bool is_cooperative = false;
  };
  void push_sequences(std::size_t kind, std::span<const std::byte> kernel, std::size_t block_count,
                      SequenceResources resources, MemoryAccesses accesses) noexcept;
  void multiply(const Gemm& gemm) noexcept;
  /// See `Driver::convolve`.
  bool convolve(const DenseConvolution& problem, DenseConvolution::Pass pass);

  /// Submits what was collected.
  void flush() noexcept;
  const GpuCounts& counts() const { return counts_; }

 private:
  static constexpr std::uint32_t kNone = UINT32_MAX;

  struct PendingCommand {
    const Command* command;
    std::size_t kind, block_count;
    SequenceResources resources;
    /// The previous one of the same list.
    std::uint32_t previous;
  };
  struct PendingMatmul {
    Gemm gemm;
    std::uint32_t previous;
  };
  /// It has a linked list for each kind of work.
  struct Level {
    /// Of the commands that are not sequence kernels.
    std::size_t block_count = 0;
    std::uint32_t last_command = kNone, last_sequences = kNone, last_matmul = kNone;
  };
  /// A launch of ours, then the list of library calls that ends at `last_matmul`. Either may be empty.
  struct Submission {
    Launch launch;
    std::uint32_t last_matmul = kNone;
  };

  /// Returns the offset.
  std::size_t allocate_staging(std::size_t bytes) noexcept;
  /// Returns the level of a command or a matmul. It may submit the earlier ones first.
  Level& assign_level(MemoryAccesses accesses) noexcept;
  void append_command(std::uint32_t& last, std::size_t kind, std::span<const std::byte> kernel, std::size_t block_count,
                      SequenceResources resources) noexcept;
  /// Writes the steps, and divides them into `submissions_`.
  void plan_submissions() noexcept;
  void finish_upload() noexcept;
  void wait() noexcept;

  Driver& driver_;
  Driver::Sizes sizes_;
  std::byte *host_, *device_;
  /// The staging memory between these offsets has not been uploaded.
  std::size_t uploaded_ = 0, used_ = 0;
  HazardTracker hazards_;
  /// These never grow past their initial capacity.
  std::vector<Level> levels_;
  std::vector<PendingCommand> commands_;
  std::vector<PendingMatmul> matmuls_;
  std::vector<Submission> submissions_;
  std::vector<void*> released_;
  std::size_t released_bytes_ = 0;
  /// An estimate of the host's work since the device was last found busy.
  std::size_t work_since_poll_ = 0;
  /// The latest upload, which the next one may continue. Its floats end at `used_`.
  Unpack upload_{};
  GpuCounts counts_;
};

}  // namespace dynet::detail::gpu
