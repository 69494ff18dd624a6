// Runs the blocks of a launch as fibers, so that they can wait for each other at a barrier.
#pragma once

#include <ucontext.h>

#include <cstddef>

namespace dynet::detail::gpu {

/// It allocates nothing, because the tests of the C ABI make allocations fail.
template <std::size_t Capacity>
class Fibers {
 public:
  void start(std::size_t index, void (*function)()) {
    Fiber& fiber = fibers_[index];
    getcontext(&fiber.context);
    fiber.context.uc_stack = {.ss_sp = fiber.stack, .ss_size = sizeof fiber.stack};
    fiber.context.uc_link = &scheduler_;
    makecontext(&fiber.context, function, 0);
    fiber.is_suspended = true;
  }

  /// Runs a fiber until it suspends itself or returns, unless it has returned already. Returns whether it is suspended.
  bool resume(std::size_t index) {
    if (!fibers_[index].is_suspended) return false;
    fibers_[current_ = index].is_suspended = false;
    swapcontext(&scheduler_, &fibers_[index].context);
    return fibers_[index].is_suspended;
  }

  /// These two are for the running fiber.
  std::size_t get_current() const { return current_; }
  void suspend() {
    fibers_[current_].is_suspended = true;
    swapcontext(&fibers_[current_].context, &scheduler_);
  }

 private:
  struct Fiber {
    ucontext_t context;
    bool is_suspended;
    alignas(16) std::byte stack[256 << 10];
  };

  ucontext_t scheduler_;
  std::size_t current_;
  Fiber fibers_[Capacity];
};

}  // namespace dynet::detail::gpu
