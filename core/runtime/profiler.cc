#include "runtime/profiler.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <format>
#include <map>
#include <mutex>
#include <string_view>
#include <utility>
#include <vector>

#include "base/error.h"
#include "base/output_file.h"

namespace dynet {
namespace detail {
namespace {

constexpr std::size_t kMaxEvents = 1'000'000;
constexpr std::array kPhaseNames{"record", "plan", "forward", "backward", "update", "outside"};

const char* name_of(Phase phase) { return kPhaseNames[static_cast<std::size_t>(phase)]; }

struct Total {
  std::int64_t time = 0;
  std::size_t calls = 0, nodes = 0;
};

struct Event {
  const char* name;
  std::int64_t start, end;
  std::size_t nodes;
  unsigned thread;
  Phase phase;
};

struct Profile {
  /// Never destroyed, so that it serves at exit.
  static Profile& instance() {
    static auto* const profile = new Profile;
    return *profile;
  }

  std::mutex lock;
  std::map<std::pair<Phase, std::string_view>, Total> totals;
  std::vector<Event> events;
  /// Gaps do not reach back past this.
  std::int64_t reset_at = 0;
  bool prints_at_exit = false;
  std::string trace_file;
};

void finish_profile() {
  const Profile& profile = Profile::instance();
  try {
    if (profile.prints_at_exit) std::fputs(profile_report().c_str(), stderr);
    if (!profile.trace_file.empty()) save_profile_trace(profile.trace_file);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "[dynet] %s\n", error.what());
  }
}

}  // namespace

std::int64_t profile_clock() noexcept {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count() | 1;
}

void add_profile_event(Phase phase, const char* name, std::size_t nodes, std::int64_t start) noexcept {
  static std::atomic<unsigned> threads_seen;
  thread_local const unsigned thread = ++threads_seen;
  thread_local std::int64_t previous_end = 0;
  const std::int64_t end = profile_clock();
  if (start == 0) start = previous_end;
  previous_end = end;
  try {
    Profile& profile = Profile::instance();
    const std::lock_guard guard(profile.lock);
    if (start <= profile.reset_at) return;
    Total& total = profile.totals[{phase, name}];
    total = {total.time + end - start, total.calls + 1, total.nodes + nodes};
    if (profile.events.size() < kMaxEvents) profile.events.push_back({name, start, end, nodes, thread, phase});
  } catch (const std::exception&) {
    // Out of memory, the program matters more than its profile.
  }
}

void report_profile_at_exit(bool prints, const std::string& trace_file) {
  Profile& profile = Profile::instance();
  profile.trace_file = trace_file;
  profile.prints_at_exit = prints;
  [[maybe_unused]] static const int once = std::atexit(finish_profile);
}

}  // namespace detail

using detail::name_of, detail::Profile;

std::string profile_report() {
  Profile& profile = Profile::instance();
  const std::lock_guard guard(profile.lock);
  std::vector<std::pair<std::pair<detail::Phase, std::string_view>, detail::Total>> rows(profile.totals.begin(),
                                                                                         profile.totals.end());
  std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second.time; });
  double whole = 0;
  for (const auto& [key, total] : rows) whole += static_cast<double>(total.time);
  std::string text =
      std::format("{:10}{:26}{:>12}{:>8}{:>11}{:>12}\n", "phase", "operation", "ms", "%", "calls", "nodes/call");
  for (const auto& [key, total] : rows) {
    const auto time = static_cast<double>(total.time);
    text += std::format("{:10}{:26}{:12.3f}{:8.1f}{:11}{:12.1f}\n", name_of(key.first), key.second, time / 1e6,
                        100 * time / std::max(whole, 1.0), total.calls,
                        static_cast<double>(total.nodes) / static_cast<double>(total.calls));
  }
  return text;
}

void save_profile_trace(const std::string& path) {
  Profile& profile = Profile::instance();
  const std::lock_guard guard(profile.lock);
  detail::OutputFile file(path, false, "save_profile_trace");
  file.write("[");
  // Names are the library's own, and need no escapes.
  const auto microseconds = [](std::int64_t time) { return std::format("{}.{:03}", time / 1000, time % 1000); };
  for (const char* separator = "\n"; const detail::Event& event : profile.events) {
    file.write(std::format(
        R"({}{{"name":"{}","cat":"{}","ph":"X","ts":{},"dur":{},"pid":1,"tid":{},"args":{{"nodes":{}}}}})",
        std::exchange(separator, ",\n"), *event.name != 0 ? event.name : name_of(event.phase), name_of(event.phase),
        microseconds(event.start), microseconds(event.end - event.start), event.thread, event.nodes));
  }
  file.write("\n]\n");
  file.commit();
}

void reset_profile() {
  Profile& profile = Profile::instance();
  const std::lock_guard guard(profile.lock);
  profile.totals.clear();
  profile.events = {};
  profile.events.shrink_to_fit();
  profile.reset_at = detail::profile_clock() - 1;
}

}  // namespace dynet
