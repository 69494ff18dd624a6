// Makes allocations fail. A program that links ration.cc gets its `operator new`, `aligned_alloc` and `mmap`.
#pragma once

#include <cstddef>
#include <cstdint>

namespace test {

struct Ration {
  /// Larger requests always fail.
  std::size_t largest = SIZE_MAX;
  /// This many succeed, and the next fails.
  std::size_t granted = SIZE_MAX;
  /// Whether those after it succeed again.
  bool recovers = false;
  /// Set once `granted` has run out.
  bool has_run_out = false;
};

/// The allocation to fail after this one. Sanitized code is too slow for all of a long series, so it takes a sample.
std::size_t next_to_fail(std::size_t granted);

/// Puts this thread on a ration for as long as it exists. Null leaves things as they are.
class Rationing {
 public:
  explicit Rationing(Ration* ration);
  Rationing(const Rationing&) = delete;
  Rationing& operator=(const Rationing&) = delete;
  ~Rationing();

 private:
  Ration* outer_;
};

}  // namespace test
