// The CPU quota that Linux control groups give the process, as described in cgroups(7) and proc(5).
#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ranges>
#include <sstream>
#include <string>
#include <string_view>

namespace dynet::detail::cgroup {

constexpr unsigned kUnlimited = UINT_MAX;

inline bool lists_cpu_controller(std::string_view names) {
  return std::ranges::any_of(names | std::views::split(','), [](auto name) { return std::string_view(name) == "cpu"; });
}

/// The quota of one group, in whole cores. A group without one has "max" in version 2, and -1 in version 1.
inline unsigned read_group_quota(const std::filesystem::path& directory, bool is_v2) {
  std::int64_t quota = 0, period = 0;
  if (is_v2) {
    std::ifstream(directory / "cpu.max") >> quota >> period;
  } else {
    std::ifstream(directory / "cpu.cfs_quota_us") >> quota;
    std::ifstream(directory / "cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? static_cast<unsigned>(std::min<std::int64_t>(quota / period, kUnlimited))
                                 : kUnlimited;
}

/// The path of the process's group in one hierarchy. The lines are "ID:CONTROLLERS:PATH"; version 2 lists no
/// controllers.
inline std::filesystem::path read_group_path(const std::filesystem::path& root, bool is_v2) {
  std::ifstream file(root / "proc/self/cgroup");
  for (std::string id, controllers, path; getline(getline(getline(file, id, ':'), controllers, ':'), path);) {
    if (is_v2 ? controllers.empty() : lists_cpu_controller(controllers)) return path;
  }
  return {};
}

/// The smallest quota, in whole cores, of the process's groups and their visible ancestors, or `kUnlimited`.
inline unsigned read_cpu_quota(const std::filesystem::path& root = "/") {
  unsigned cores = kUnlimited;
  std::ifstream mounts(root / "proc/self/mountinfo");
  for (std::string line; getline(mounts, line);) {
    std::istringstream fields(line);
    std::string ignored, mounted_group, mount_point, type, options;
    fields >> ignored >> ignored >> ignored >> mounted_group >> mount_point;
    while (fields >> ignored && ignored != "-") continue;
    fields >> type >> ignored >> options;
    const bool is_v2 = type == "cgroup2";
    if (!is_v2 && !(type == "cgroup" && lists_cpu_controller(options))) continue;
    // In a container, the mounted group is usually the process's own and not the root of the hierarchy.
    const std::filesystem::path below = read_group_path(root, is_v2).lexically_relative(mounted_group);
    std::filesystem::path directory = root / std::filesystem::path(mount_point).relative_path();
    cores = std::min(cores, read_group_quota(directory, is_v2));
    for (const auto& name : below | std::views::take_while([](const auto& name) { return name != ".."; }))
      cores = std::min(cores, read_group_quota(directory /= name, is_v2));
  }
  return cores;
}

}  // namespace dynet::detail::cgroup
