#include "abi/ration.h"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <new>

namespace test {
namespace {

thread_local Ration* current = nullptr;

bool grants(std::size_t bytes) {
  if (current == nullptr) return true;
  if (bytes > current->largest) return false;
  if (current->has_run_out) return current->recovers;
  current->has_run_out = current->granted-- == 0;
  return !current->has_run_out;
}

}  // namespace

std::size_t next_to_fail(std::size_t granted) {
#ifdef DYNET_SANITIZED
  granted += granted / 6;
#endif
  return granted + 1;
}

Rationing::Rationing(Ration* ration) : outer_(current) {
  if (ration != nullptr) current = ration;
}

Rationing::~Rationing() { current = outer_; }

}  // namespace test

// The library must see these in place of its own.
#pragma GCC visibility push(default)

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return test::grants(bytes) ? std::malloc(bytes) : nullptr;
}
void* operator new(std::size_t bytes) {
  if (void* memory = operator new(bytes, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void* operator new[](std::size_t bytes) { return operator new(bytes); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
void operator delete[](void* memory) noexcept { std::free(memory); }
void operator delete[](void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

extern "C" void* aligned_alloc(std::size_t alignment, std::size_t bytes) noexcept {
  void* memory = nullptr;
  return test::grants(bytes) && posix_memalign(&memory, alignment, bytes) == 0 ? memory : nullptr;
}

extern "C" void* mmap(void* address, std::size_t bytes, int protection, int flags, int file, off_t offset) noexcept {
  if (!test::grants(bytes)) return errno = ENOMEM, MAP_FAILED;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<void*>(syscall(SYS_mmap, address, bytes, protection, flags, file, offset));
}

#pragma GCC visibility pop
