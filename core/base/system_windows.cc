#ifdef _WIN32
#include <windows.h>

#include <bit>
#include <thread>
#include <utility>

#include "base/system.h"

namespace dynet::detail {

void* map_memory(std::size_t bytes) { return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE); }

void unmap_memory(void* memory, std::size_t /*bytes*/) noexcept { VirtualFree(memory, 0, MEM_RELEASE); }

void trim_heap() noexcept {}

unsigned granted_cores() {
  DWORD_PTR allowed = 0, all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  // The mask is empty for a process that has threads in several groups of processors.
  return allowed != 0 ? std::popcount(allowed) : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

void start_background_thread(std::function<void()> body) { std::thread(std::move(body)).detach(); }

void call_after_fork(void (* /*handler*/)()) {}

void call_around_fork(void (* /*before*/)(), void (* /*after*/)()) {}

}  // namespace dynet::detail

/// Background threads and the destructors of each thread's caches run the library's code, so it outlasts `FreeLibrary`.
extern "C" BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, LPVOID /*reserved*/) {
  constexpr DWORD kPin = GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS;
  return reason != DLL_PROCESS_ATTACH || GetModuleHandleExW(kPin, reinterpret_cast<LPCWSTR>(library), &library);
}
#endif
