// The calls on memory and threads that differ between POSIX and Windows. Those on files are in system_files.h.
#pragma once

#include <cstddef>
#include <functional>
#include <mutex>

namespace dynet::detail {

/// Zeros straight from the system, which cost nothing until they are touched. Null if there are not so many.
void* map_memory(std::size_t bytes);
void unmap_memory(void* memory, std::size_t bytes) noexcept;
/// Returns the free pages of the C library's heap to the system, where that is possible.
void trim_heap() noexcept;

/// How many cores the process may use. 0 if that is less than one, or is not known.
unsigned granted_cores();

/// Runs `body` on a thread that nobody waits for, and that takes none of the client's signals.
void start_background_thread(std::function<void()> body);

/// Has `handler` called in each child that the process forks from now on.
void call_after_fork(void (*handler)());

/// Has `before` called ahead of each later fork, and `after` in both processes once it is done.
void call_around_fork(void (*before)(), void (*after)());

/// Holds `mutex` across each later fork, so that no child inherits it locked by a thread that the child lacks. It
/// returns true, to initialise a constant when the library loads.
template <std::mutex& mutex>
bool lock_during_fork() noexcept {
  call_around_fork([] { mutex.lock(); }, [] { mutex.unlock(); });
  return true;
}

}  // namespace dynet::detail
