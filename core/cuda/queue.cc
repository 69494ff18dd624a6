#include "cuda/queue.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "base/error.h"
#include "dynet/except.h"

namespace dynet::detail::gpu {
namespace {

/// Reaching one of these limits submits the queue.
constexpr std::size_t kMaxPendingCount = 4096, kMaxReleasedCount = 256, kMaxReleasedBytes = std::size_t{1} << 20;
/// After this much work of the host, the commands are submitted if the device is idle, so that it runs while the host
/// records the next ones. Otherwise they wait, because commands that are submitted together share their barriers. The
/// unit is the time to list one operand, about 5 ns.
constexpr std::size_t kIdlePollInterval = 6000, kWorkPerCommand = 150;

constexpr std::size_t kCommandReserveBytes = 16 * sizeof(Command) + kMaxPendingCount * sizeof(Step);
static_assert(MapOperands::kMaxListCount <= HazardTracker::kMaxAccessCount);
/// A table for each list of a pointwise kernel, or for the geometry of samples and a few lists.
constexpr std::size_t kReserveBytes =
    kMaxEntryCount * (MapOperands::kMaxListCount * sizeof(Address) + sizeof(SampleGeometry)) + kCommandReserveBytes;

// Between the levels of a launch all of its blocks pass a barrier, which takes longer with more blocks. So a chain of
// levels gets few blocks per processor, and a level that would keep those busy for long gets a launch of its own.
constexpr std::size_t kChainBlocksPerProcessor = 2, kOwnLaunchBlocksPerProcessor = 8;

std::uintptr_t get_first_step(Addresses list, EntryRange range) {
  return range.count > 1 ? get_bits(list[range[1]]) - get_bits(list[range[0]]) : 0;
}

void* check_allocation(const Driver& driver, void* memory, std::size_t bytes) {
  driver.check();
  require<out_of_memory>(memory != nullptr, "out of memory: cannot allocate ", bytes, " bytes on the GPU");
  return memory;
}

MemoryAccess describe_access(const Gemm::Operand& operand, std::size_t rows, std::size_t columns, bool is_written) {
  if (operand.transposed) std::swap(rows, columns);
  return {DeviceOperandList::strided(operand.data, operand.leading), {columns, rows}, is_written};
}

}  // namespace

bool is_evenly_spaced(Addresses list, EntryRange range) {
  const std::uintptr_t step = get_first_step(list, range);
  if (step % sizeof(float) != 0) return false;
  if (range.count < 3) return true;
  // The last entry settles most lists that are not.
  if (get_bits(list[range[range.count - 1]]) != get_bits(list[range[0]]) + (range.count - 1) * step) return false;
  // Without an early exit, the loop is vectorized.
  std::uintptr_t differences = 0, expected = get_bits(list[range[0]]);
  const auto compare_entry = [&](Address entry) {
    differences |= get_bits(entry) ^ std::exchange(expected, expected + step);
  };
  if (range.picks == nullptr) {
    for (const Address entry : std::span(list + range.first, range.count)) compare_entry(entry);
  } else {
    for (std::size_t i = 0; i < range.count; ++i) compare_entry(list[range[i]]);
  }
  return differences == 0;
}

Queue::Queue(Driver& driver)
    : driver_(driver),
      sizes_(driver.sizes()),
      host_(driver.staging()),
      device_(static_cast<std::byte*>(
          check_allocation(driver, driver.allocate(sizes_.staging_bytes, true), sizes_.staging_bytes))),
      hazards_(reinterpret_cast<std::uintptr_t>(host_) - reinterpret_cast<std::uintptr_t>(device_)) {
  levels_.reserve(kMaxPendingCount);
  commands_.reserve(kMaxPendingCount);
  matmuls_.reserve(kMaxPendingCount);
  submissions_.reserve(kMaxPendingCount + 1);
  released_.reserve(kMaxReleasedCount);
}

void* Queue::allocate(std::size_t bytes, bool zeroed) {
  void* memory = driver_.allocate(bytes, zeroed);
  if (memory == nullptr) {
    wait();
    memory = driver_.allocate(bytes, zeroed);
  }
  return check_allocation(driver_, memory, bytes);
}

void Queue::release(void* memory, std::size_t bytes) noexcept {
  released_.push_back(memory);
  released_bytes_ += bytes;
  if (released_.size() == kMaxReleasedCount || released_bytes_ >= kMaxReleasedBytes || levels_.empty()) flush();
}

void Queue::upload(float* device, const void* host, std::size_t count) noexcept {
  for (const auto* from = static_cast<const std::byte*>(host); count > 0;) {
    std::size_t& floats = upload_.groups.tasks;
    if (floats == 0 || upload_.to + floats != device || used_ + kReserveBytes > sizes_.staging_bytes) {
      reserve_staging();
      upload_ = {ThreadGroupLayout::choose(0), reinterpret_cast<const float*>(device_ + allocate_staging(0)), device};
    }
    const std::size_t now = std::min(count, (sizes_.staging_bytes - kCommandReserveBytes - used_) / sizeof(float));
    std::memcpy(host_ + used_, from, now * sizeof(float));
    used_ += now * sizeof(float);
    from += now * sizeof(float);
    floats += now;
    device += now;
    count -= now;
  }
}

void Queue::finish_upload() noexcept {
  if (upload_.groups.tasks == 0) return;
  const Unpack body = std::exchange(upload_, {});
  push(body, std::array{writes(DeviceOperandList::strided(body.to, 0), {1, body.groups.tasks})});
}

void Queue::download(void* host, const void* device, std::size_t bytes) {
  flush();
  driver_.download(host, device, bytes);
  uploaded_ = used_ = 0;
  ++counts_.downloads;
  ++counts_.waits;
  driver_.check();
}

void Queue::wait() noexcept {
  flush();
  driver_.wait();
  uploaded_ = used_ = 0;
  ++counts_.waits;
}

void Queue::reserve_staging() noexcept {
  finish_upload();
  if (used_ + kReserveBytes > sizes_.staging_bytes) wait();
}

std::size_t Queue::allocate_staging(std::size_t bytes) noexcept {
  const std::size_t offset = ceil_div(used_, alignof(Command)) * alignof(Command);
  used_ = offset + bytes;
  return offset;
}

DeviceOperandList Queue::stage_list(OperandList list, EntryRange range) noexcept {
  const std::uintptr_t offset = list.offset * sizeof(float);
  if (is_evenly_spaced(list.list, range))
    return {get_bits(list.list[range[0]]) + offset, get_first_step(list.list, range), nullptr};
  return {offset, 0, reinterpret_cast<const std::uintptr_t*>(stage_table(list.list, range))};
}

Queue::Level& Queue::assign_level(MemoryAccesses accesses) noexcept {
  if (commands_.size() + matmuls_.size() == kMaxPendingCount) flush();
  if (work_since_poll_ >= kIdlePollInterval) {
    work_since_poll_ = 0;
    if (driver_.is_idle()) flush();
  }
  work_since_poll_ += kWorkPerCommand;
  for (const MemoryAccess& access : accesses) work_since_poll_ += access.extent.count;
  const std::uint32_t level = hazards_.assign_level(accesses);
  return level < levels_.size() ? levels_[level] : levels_.emplace_back();
}

void Queue::append_command(std::uint32_t& last, std::size_t kind, std::span<const std::byte> kernel,
                           std::size_t block_count, SequenceResources resources) noexcept {
  const std::size_t offset = allocate_staging(kernel.size());
  std::memcpy(host_ + offset, kernel.data(), kernel.size());
  commands_.push_back({reinterpret_cast<const Command*>(device_ + offset), kind, block_count, resources,
                       std::exchange(last, static_cast<std::uint32_t>(commands_.size()))});
}

void Queue::push(std::size_t kind, std::span<const std::byte> kernel, std::size_t block_count,
                 MemoryAccesses accesses) noexcept {
  if (block_count == 0) return;
  Level& level = assign_level(accesses);
  append_command(level.last_command, kind, kernel, block_count, {});
  level.block_count += block_count;
}

void Queue::push_sequences(std::size_t kind, std::span<const std::byte> kernel, std::size_t block_count,
                           SequenceResources resources, MemoryAccesses accesses) noexcept {
  append_command(assign_level(accesses).last_sequences, kind, kernel, block_count, resources);
}

void Queue::multiply(const Gemm& gemm) noexcept {
  Level& level = assign_level(std::array{describe_access(gemm.a, gemm.rows, gemm.depth, false),
                                         describe_access(gemm.b, gemm.depth, gemm.columns, false),
                                         describe_access(gemm.c, gemm.rows, gemm.columns, true)});
  matmuls_.push_back({gemm, std::exchange(level.last_matmul, static_cast<std::uint32_t>(matmuls_.size()))});
}

bool Queue::convolve(const DenseConvolution& problem, DenseConvolution::Pass pass) {
  flush();
  ++counts_.launches;
  return driver_.convolve(problem, pass);
}

void Queue::plan_submissions() noexcept {
  const Table<Step> steps = allocate_table<Step>(commands_.size());
  std::size_t step_count = 0;
  Launch launch{steps.device};
  const auto end_launch = [&](std::uint32_t last_matmul = kNone) {
    if (launch.count > 0 || last_matmul != kNone) submissions_.push_back({launch, last_matmul});
    launch = {steps.device + step_count};
  };
  const auto add_step = [&](const PendingCommand& command, std::size_t start, std::size_t blocks, bool starts_level) {
    const auto narrow = [](std::size_t number) { return static_cast<std::uint16_t>(number); };
    steps.host[step_count++] = {command.command, narrow(command.kind), narrow(start), narrow(blocks), starts_level};
    ++launch.count;
    launch.levels += starts_level ? 1 : 0;
  };
  for (const Level& level : levels_) {
    const bool has_own_launch = level.block_count > kOwnLaunchBlocksPerProcessor * sizes_.processors;
    const std::size_t grid_limit =
        std::min((has_own_launch ? kOwnLaunchBlocksPerProcessor : kChainBlocksPerProcessor) * sizes_.processors,
                 sizes_.resident_blocks);
    if (has_own_launch) end_launch();
    std::size_t start = 0;
    for (std::uint32_t i = level.last_command; i != kNone; i = commands_[i].previous) {
      add_step(commands_[i], start, std::min(commands_[i].block_count, grid_limit), i == level.last_command);
      start = (start + commands_[i].block_count) % grid_limit;
    }
    launch.blocks = std::max(launch.blocks, std::min(level.block_count, grid_limit));
    launch.is_cooperative = launch.levels > 1 && launch.blocks > 1;
    if (has_own_launch || level.last_matmul != kNone || level.last_sequences != kNone) end_launch(level.last_matmul);
    if (level.last_sequences == kNone) continue;

    // Sequence kernels share a launch. In a cooperative one, each block must have a processor to itself.
    for (std::uint32_t i = level.last_sequences; i != kNone; i = commands_[i].previous) {
      const PendingCommand& command = commands_[i];
      const bool is_cooperative = launch.is_cooperative || command.resources.is_cooperative;
      if (launch.blocks + command.block_count > (is_cooperative ? sizes_.processors : UINT16_MAX)) end_launch();
      add_step(command, launch.blocks, command.block_count, launch.count == 0);
      launch.blocks += command.block_count;
      launch.sequence_shared_bytes = std::max(launch.sequence_shared_bytes, command.resources.shared_bytes);
      launch.is_cooperative |= command.resources.is_cooperative;
    }
    end_launch();
  }
  end_launch();
}

void Queue::flush() noexcept {
  finish_upload();
  if (!levels_.empty()) {
    plan_submissions();
    if (used_ > uploaded_) {
      driver_.upload(device_ + uploaded_, host_ + uploaded_, used_ - uploaded_);
      uploaded_ = used_;
      ++counts_.uploads;
    }
    for (const auto& [launch, last_matmul] : submissions_) {
      if (launch.count > 0) driver_.launch(launch);
      for (std::uint32_t i = last_matmul; i != kNone; i = matmuls_[i].previous) driver_.multiply(matmuls_[i].gemm);
      counts_.launches += launch.count > 0 ? 1 : 0;
      counts_.levels += launch.levels;
    }
    counts_.launches += matmuls_.size();
    counts_.commands += commands_.size();
    hazards_.clear();
    levels_.clear();
    work_since_poll_ = 0;
    commands_.clear();
    matmuls_.clear();
    submissions_.clear();
  }
  for (void* memory : released_) driver_.release(memory);
  released_.clear();
  released_bytes_ = 0;
}

}  // namespace dynet::detail::gpu
