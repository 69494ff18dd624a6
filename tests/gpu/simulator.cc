// A GPU module that runs the real back end and its device kernels on the host, for machines without a GPU.
//
// Host code faults if it touches the memory. Work runs as late as a GPU might run it, at the next wait, blocks and
// threads run backwards, and a race among them ends the program. Its sizes are small, so that small tests take the
// paths of large inputs.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <span>
#include <variant>

#include "cuda/kernels/all.h"
#include "cuda/kernels/sequences.h"
#include "dynet/except.h"
#include "fibers.h"
#include "races.h"

namespace dynet::detail::gpu {
namespace {

constexpr Driver::Sizes kSizes{.staging_bytes = 4 << 20,
                               .scratch_bytes = 512 << 10,
                               .processors = Races::kProcessorCount,
                               .resident_blocks = 528,
                               .max_shared_bytes = Races::kMaxSharedBytes,
                               .max_own_matmul_work = 4'000'000,
                               .max_own_convolution_work = 1 << 16};

Races races;
Fibers<Races::kProcessorCount> fibers;

template <class... DeviceKernels>
void dispatch(std::size_t kind, const Command& command, std::size_t block, List<DeviceKernels...> /*kernels*/) {
  static constexpr void (*kFunctions[])(const Command&, std::size_t) = {run_block<DeviceKernels>...};
  races.start_block();
  kFunctions[kind](command, block);
}

struct Upload {
  void operator()() const { std::memcpy(to_pointer(device), staged, bytes); }

  void* device;
  const std::byte* staged;
  std::size_t bytes;
};

struct Kernel : Launch {
  void operator()() const {
    const std::span all(to_pointer(steps), count);
    assert_valid(static_cast<std::size_t>(std::ranges::count_if(all, &Step::starts_level)) == levels,
                 "a launch miscounts its levels");
    for (const Step& step : all) {
      if (step.starts_level) races.start_level();
      run(step);
    }
  }

  void run(const Step& step) const {
    const Command command = *to_pointer(step.command);
    const std::size_t block_count = get_block_count(command);
    races.start_command(step.kind, block_count);
    std::size_t ran = 0;
    for (auto own = static_cast<unsigned>(blocks); own-- > 0;) {
      const unsigned first = step.first_block(own, static_cast<unsigned>(blocks));
      for (std::size_t block = first; first < step.blocks && block < block_count; block += blocks, ++ran)
        dispatch(step.kind, command, block, AllDeviceKernels());
    }
    assert_valid(ran == block_count, "the grid misses a block of a command");
  }
};

/// Each round runs every block up to its next barrier between blocks.
struct SequenceLaunch : Launch {
  void operator()() const {
    running = this;
    for (first_block = 0; first_block < blocks; first_block += kSizes.processors)
      run_resident_blocks(std::min(blocks - first_block, kSizes.processors));
  }

  void run_resident_blocks(std::size_t block_count) const {
    for (std::size_t block = 0; block < block_count; ++block) {
      races.select_shared_memory(block);
      std::fill_n(static_cast<float*>(races.get_shared_memory()), sequence_shared_bytes / sizeof(float), NAN);
      fibers.start(block, run_current_block);
    }
    for (bool is_running = true; std::exchange(is_running, false);) {
      races.start_level();
      races.start_command(0, blocks);
      for (std::size_t block = block_count; block-- > 0;) {
        races.select_shared_memory(block);
        races.start_block();
        races.synchronize_block();
        is_running |= fibers.resume(block);
      }
    }
  }

  static void run_current_block() {
    const auto block = static_cast<unsigned>(first_block + fibers.get_current());
    const std::span all(to_pointer(running->steps), running->count);
    const auto step = std::ranges::find_if(all, [&](const Step& step) { return block < step.start + step.blocks; });
    assert_valid(step != all.end() && block >= step->start, "a block has no sequence kernel");
    [&]<class... Kernels>(List<Kernels...> kernels) {
      const void* const command = to_pointer(step->command);
      const auto run = [&](const auto* kernel) { (*kernel)(block - step->start); };
      ((step->kind == kernels.template index_of<Kernels>() ? run(static_cast<const Kernels*>(command)) : void()), ...);
    }(AllSequenceKernels());
  }

  static inline const SequenceLaunch* running = nullptr;
  static inline std::size_t first_block = 0;
};

struct Multiply : Gemm {
  void operator()() const {
    assert_valid(a.leading >= (a.transposed ? depth : rows) && b.leading >= (b.transposed ? columns : depth) &&
                     c.leading >= rows && rows * columns * depth > 0,
                 "a matmul has a bad size");
    for (std::size_t j = 0; j < columns; ++j) {
      float* const to = to_pointer(c.data) + j * c.leading;
      const float* const right = to_pointer(b.data) + (b.transposed ? j : j * b.leading);
      const std::size_t step = b.transposed ? b.leading : 1;
      if (!accumulates) std::fill_n(to, rows, 0);
      for (std::size_t i = 0; a.transposed && i < rows; ++i) {
        const float* const left = to_pointer(a.data) + i * a.leading;
        double sum = 0;
        for (std::size_t k = 0; k < depth; ++k) sum += left[k] * right[k * step];
        to[i] += static_cast<float>(sum);
      }
      for (std::size_t k = 0; !a.transposed && k < depth; ++k) {
        const float *const left = to_pointer(a.data) + k * a.leading, factor = right[k * step];
        for (std::size_t i = 0; i < rows; ++i) to[i] += left[i] * factor;
      }
    }
  }
};

/// Stands before the memory of each allocation.
struct alignas(64) Header {
  /// From here on, memory comes from the system and goes back to it, so that tests can measure it.
  static constexpr std::size_t kMappedBytes = 1 << 20;

  /// The tests of the C ABI can make both ways fail.
  static Header* allocate(std::size_t bytes) {
    const std::size_t total = bytes + 2 * sizeof(Header);
    const bool is_mapped = bytes >= kMappedBytes;
    void* const block =
        is_mapped ? mmap(nullptr, total, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0)
                  : operator new(total, std::nothrow);
    if (block == nullptr || block == MAP_FAILED) return nullptr;
    if (!is_mapped) std::memset(block, 0, total);
    const std::size_t lead = -reinterpret_cast<std::uintptr_t>(block) % sizeof(Header);
    return new (static_cast<std::byte*>(block) + lead) Header{block, is_mapped ? total : 0};
  }

  void* block;
  std::size_t mapped_bytes;
};

struct Release {
  void operator()() const {
    if (header.mapped_bytes == 0) return operator delete(header.block);
    munmap(header.block, header.mapped_bytes);
  }

  Header header;
};

/// Calls `body(x, weight, y)` with the offsets of each term of one plane of x and one of y.
template <class Body>
void for_each_term(const DenseConvolution& problem, const Body& body) {
  const Window& window = problem.convolution.window;
  const auto offset = [&](std::size_t number, const std::size_t* extents, const std::size_t* steps) {
    std::size_t sum = 0;
    for (std::size_t axis = 0; axis < window.rank; ++axis)
      sum += pop_digit(number, extents[axis]) * steps[axis] * volume(problem.size, axis);
    return sum;
  };
  const std::size_t row_length = problem.positions[0], positions = volume(problem.positions, window.rank);
  for (std::size_t tap = 0; tap < volume(window.size, window.rank); ++tap) {
    const std::size_t within = offset(tap, window.size, window.dilation);
    for (std::size_t row = 0; row < positions; row += row_length) {
      const std::size_t start = within + offset(row, problem.positions, window.stride);
      for (std::size_t i = 0; i < row_length; ++i) body(start + i * window.stride[0], tap, row + i);
    }
  }
}

class Simulator final : public Driver {
 public:
  Sizes sizes() const noexcept override { return kSizes; }
  std::byte* staging() noexcept override { return staging_; }

  void* allocate(std::size_t bytes, bool zeroed) noexcept override {
    Header* const header = Header::allocate(bytes);
    if (header == nullptr) return nullptr;
    void* const memory = header + 1;
    if (!zeroed) std::fill_n(static_cast<float*>(memory), bytes / sizeof(float), NAN);
    return to_pointer(memory);
  }
  void release(void* memory) noexcept override {
    const Header header = static_cast<Header*>(to_pointer(memory))[-1];
    add(Release{header});
    // CUDA's pool can hand the memory to the next request at once, so it must not pile up here.
    if (pending_ == 1 || header.mapped_bytes > 0) wait();
  }

  void upload(void* device, const std::byte* staged, std::size_t bytes) noexcept override {
    assert_valid(staged >= staging_ && staged + bytes + sizeof(Command) <= std::end(staging_),
                 "the staging memory overflows");
    add(Upload{device, staged, bytes});
  }
  void download(void* host, const void* device, std::size_t bytes) noexcept override {
    wait();
    std::memcpy(host, to_pointer(device), bytes);
  }
  void wait() noexcept override {
    // All simulated GPUs have one shared memory, and one watch for races.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    // A GPU knows nothing of the host's floating-point mode.
    std::fenv_t mode;
    std::fegetenv(&mode);
    std::fesetenv(FE_DFL_ENV);
    for (std::size_t i = 0; i < pending_; ++i) std::visit([](const auto& work) { work(); }, stream_[i]);
    pending_ = 0;
    std::fesetenv(&mode);
  }

  bool is_idle() noexcept override { return pending_ == 0; }

  void launch(const Launch& launch) noexcept override {
    const bool runs_sequences = launch.sequence_shared_bytes > 0;
    assert_valid(launch.count > 0 && launch.blocks > 0 && launch.sequence_shared_bytes <= kSizes.max_shared_bytes,
                 "a launch has a bad size");
    assert_valid(
        !launch.is_cooperative || launch.blocks <= (runs_sequences ? kSizes.processors : kSizes.resident_blocks),
        "the blocks of a cooperative launch are not all resident");
    assert_valid(launch.is_cooperative || launch.levels == 1 || launch.blocks == 1,
                 "a launch with a grid barrier is not cooperative");
    if (!runs_sequences) return add(Kernel{launch});
    add(SequenceLaunch{launch});
  }
  void multiply(const Gemm& gemm) noexcept override { add(Multiply{gemm}); }

  bool has_convolutions() const noexcept override { return true; }
  bool convolve(const DenseConvolution& problem, DenseConvolution::Pass pass) override {
    using Pass = DenseConvolution::Pass;
    wait();
    const auto& [window, channels, maps, groups, channel_axis] = problem.convolution;
    const std::size_t cells = volume(problem.size, window.rank), positions = volume(problem.positions, window.rank);
    const std::size_t depth = channels / groups;
    if (pass == Pass::Forward) std::fill_n(to_pointer(problem.y), problem.count * maps * positions, 0);
    if (pass == Pass::Data) std::fill_n(to_pointer(problem.x), problem.count * channels * cells, 0);
    for (std::size_t pair = 0; pair < problem.count * maps * depth; ++pair) {
      const std::size_t sample = pair / depth / maps, map = pair / depth % maps, own = pair % depth;
      float* const x = to_pointer(problem.x) + (sample * channels + map / (maps / groups) * depth + own) * cells;
      float* const w = to_pointer(problem.filter) + (map * depth + own) * volume(window.size, window.rank);
      float* const y = to_pointer(problem.y) + (sample * maps + map) * positions;
      if (pass == Pass::Forward) for_each_term(problem, [=](auto i, auto k, auto j) { y[j] += x[i] * w[k]; });
      if (pass == Pass::Data) for_each_term(problem, [=](auto i, auto k, auto j) { x[i] += y[j] * w[k]; });
      if (pass == Pass::Filter) for_each_term(problem, [=](auto i, auto k, auto j) { w[k] += x[i] * y[j]; });
    }
    return true;
  }

  void allow_tf32(bool /*on*/) noexcept override {}
  void check() const override {
    if (getpid() != process_) throw cuda_exception("the simulated GPU, like CUDA, is of no use after fork");
  }

 private:
  using Work = std::variant<Upload, Kernel, SequenceLaunch, Multiply, Release>;

  void add(const Work& work) noexcept {
    if (pending_ == std::size(stream_)) wait();
    stream_[pending_++] = work;
  }

  alignas(Command) std::byte staging_[kSizes.staging_bytes];
  Work stream_[64];
  std::size_t pending_ = 0;
  pid_t process_ = getpid();
};

}  // namespace

unsigned running_thread = kBlockSize;
void synchronize_block() { races.synchronize_block(); }
void synchronize_blocks(std::uint32_t* counter, std::uint32_t arrival_count) {
  races.synchronize_block();
  assert_valid(SequenceLaunch::running->is_cooperative, "blocks wait for each other in an ordinary launch");
  ++*counter;
  fibers.suspend();
  assert_valid(*counter >= arrival_count, "a block waits at a barrier that another never reaches");
}
void* get_shared_memory() { return races.get_shared_memory(); }
void record_read(const void* at, std::size_t bytes) { races.read(at, bytes); }
void record_write(void* at, std::size_t bytes) { races.write(at, bytes); }

int count_gpus(const char** /*reason*/) { return 2; }

Driver& open_driver(int /*ordinal*/) { return *new Simulator; }

}  // namespace dynet::detail::gpu
