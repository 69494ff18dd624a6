// Memory, and the module's entry point.
#include "cuda/gpu.h"

#include <cstring>

namespace dynet::detail::gpu {

Gpu::Gpu(Driver& driver)
    : driver_(driver),
      sizes_(driver.sizes()),
      queue_(driver),
      scratch_floats_(sizes_.scratch_bytes / 2 / sizeof(float)),
      results_(static_cast<float*>(queue_.allocate(sizes_.scratch_bytes, true)), scratch_floats_),
      operands_(results_.end(), scratch_floats_) {}

GpuCounts Gpu::counts() {
  const std::lock_guard lock(mutex_);
  queue_.flush();
  return queue_.counts();
}

void Gpu::allow_tf32(bool on) {
  const std::lock_guard lock(mutex_);
  queue_.flush();
  driver_.allow_tf32(on);
}

BackendTraits Gpu::get_traits() noexcept {
  return {.scratch_rotation_bytes = std::size_t{4} << 20, .sequence_kernels = this};
}

void* Gpu::allocate(std::size_t bytes) {
  const std::lock_guard lock(mutex_);
  return queue_.allocate(std::max(bytes, sizeof(float)), true);
}

void Gpu::release(void* memory, std::size_t bytes) noexcept {
  const std::lock_guard lock(mutex_);
  queue_.release(memory, bytes);
}

void Gpu::upload(float* device, const void* host, std::size_t count) {
  const std::lock_guard lock(mutex_);
  queue_.upload(device, host, count);
}

void Gpu::download(float* host, const float* device, std::size_t count) {
  const std::lock_guard lock(mutex_);
  if (count > 0) queue_.download(host, device, count * sizeof(float));
}

void Gpu::leave(std::uint64_t /*saved*/) noexcept {
  const std::lock_guard lock(mutex_);
  queue_.flush();
  results_.rewind();
  operands_.rewind();
}

extern "C" [[gnu::visibility("default")]] const GpuModule* dynet_gpu_module(const char* interface_digest) {
  static constexpr GpuModule kModule{
      .count_gpus = count_gpus,
      .open = [](int ordinal) -> Backend& { return *new Gpu(open_driver(ordinal)); },
      .allow_tf32 = [](Backend& gpu, bool on) { static_cast<Gpu&>(gpu).allow_tf32(on); },
      .counts = [](Backend& gpu) { return static_cast<Gpu&>(gpu).counts(); },
  };
  return std::strcmp(interface_digest, DYNET_GPU_INTERFACE) == 0 ? &kModule : nullptr;
}

}  // namespace dynet::detail::gpu
