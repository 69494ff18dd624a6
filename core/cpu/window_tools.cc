#include "cpu/window_tools.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <numeric>
#include <span>
#include <vector>

#include "cpu/threads.h"

namespace dynet::detail {

std::size_t volume(const std::size_t* extents, std::size_t count) {
  return std::accumulate(extents, extents + count, std::size_t{1}, std::multiplies());
}

bool covers(const Window& window, SampleGeometries geometries, std::size_t axis) {
  return window.dilation[axis] == 1 &&
         std::all_of(geometries.list, geometries.list + geometries.count, [&](const SampleGeometry& sample_geometry) {
           return sample_geometry.size[axis] == window.size[axis] && sample_geometry.positions[axis] == 1 &&
                  sample_geometry.lower[axis] == 0;
         });
}

void copy_along(Backend& backend, std::initializer_list<StridedLayout::Axis> axes, Address from, Address to) {
  StridedLayout grid;
  for (const StridedLayout::Axis& axis : axes) grid.append(axis);
  backend.copy_strided(grid, &from, &to, 1);
}

bool names_memory_twice(Addresses targets, std::size_t count) {
  std::vector<const float*> starts;
  for (const Address target : std::span(targets, count)) {
    if (target.get() != nullptr) starts.push_back(target.get());
  }
  std::ranges::sort(starts);
  return std::ranges::adjacent_find(starts) != starts.end();
}

void for_each_task(std::size_t count, std::size_t work, const std::function<void(std::size_t)>& body) {
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  parallel_for(count, work, [&](std::size_t first, std::size_t end) {
    try {
      for (std::size_t task = first; task < end; ++task) body(task);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace dynet::detail
