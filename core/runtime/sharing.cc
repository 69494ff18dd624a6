#include "runtime/sharing.h"

#ifndef _WIN32
#include <sys/mman.h>
#endif

#include "base/error.h"
#include "dynet/except.h"

namespace dynet::detail {

std::atomic<bool> parameters_are_shared = false;

#ifdef _WIN32
SharedMemory::SharedMemory(std::size_t bytes) : bytes_(bytes) {
  fail<out_of_memory>("cannot allocate ", bytes_, " bytes of shared memory: Windows has no fork");
}

SharedMemory::~SharedMemory() = default;
#else
SharedMemory::SharedMemory(std::size_t bytes)
    : data_(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0)), bytes_(bytes) {
  require<out_of_memory>(data_ != MAP_FAILED, "out of memory: cannot allocate ", bytes, " bytes of shared memory");
}

SharedMemory::~SharedMemory() { munmap(data_, bytes_); }
#endif

}  // namespace dynet::detail
