// The profiler's probes. While it is off, each costs one branch.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "dynet/init.h"

namespace dynet::detail {

/// Recording is the time from a thread's latest event to an evaluation, so it includes the client's own code.
enum class Phase : std::uint8_t { Record, Plan, Forward, Backward, Update, Outside };

/// In nanoseconds, and never 0.
std::int64_t profile_clock() noexcept;
/// An event that ends now. A `start` of 0 stands for the end of the thread's previous one. `name` must last for ever.
void add_profile_event(Phase phase, const char* name, std::size_t nodes, std::int64_t start) noexcept;

/// Counts the time since the thread's previous event.
inline void profile_gap(Phase phase, std::size_t nodes) noexcept {
  if (profiling_flag != 0) add_profile_event(phase, "", nodes, 0);
}

/// Counts its own lifetime.
class ProfileSpan {
 public:
  ProfileSpan(Phase phase, const char* name, std::size_t nodes) noexcept
      : phase_(phase), name_(name), nodes_(nodes), start_(profiling_flag != 0 ? profile_clock() : 0) {}
  ProfileSpan(const ProfileSpan&) = delete;
  ProfileSpan& operator=(const ProfileSpan&) = delete;
  ~ProfileSpan() {
    if (start_ != 0) add_profile_event(phase_, name_, nodes_, start_);
  }

 private:
  Phase phase_;
  const char* name_;
  std::size_t nodes_;
  std::int64_t start_;
};

/// When the process ends, the report goes to standard error if `prints`, and the trace to the file if one is named.
void report_profile_at_exit(bool prints, const std::string& trace_file);

}  // namespace dynet::detail
