// What convolution and pooling on the CPU share.
#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>

#include "backend/backend.h"
#include "backend/windows.h"

namespace dynet::detail {

constexpr std::size_t kLineFloats = 16;

constexpr std::size_t ceil_div(std::size_t a, std::size_t b) { return (a + b - 1) / b; }
constexpr std::size_t round_up(std::size_t a, std::size_t b) { return ceil_div(a, b) * b; }

/// The product of the first `count` extents.
std::size_t volume(const std::size_t* extents, std::size_t count);

/// Whether in each sample the window takes one position on the axis, where it reads every cell and no padding.
bool covers(const Window& window, SampleGeometries geometries, std::size_t axis);

/// `Backend::copy_strided` for one entry.
void copy_along(Backend& backend, std::initializer_list<StridedLayout::Axis> axes, Address from, Address to);

/// Whether two targets are the same, so that they must be written in order.
bool names_memory_twice(Addresses targets, std::size_t count);

/// Calls `body(task)` for each task through `parallel_for`, and passes on what one of them throws.
void for_each_task(std::size_t count, std::size_t work, const std::function<void(std::size_t)>& body);

struct ChannelRange {
  std::size_t first, count;
};

}  // namespace dynet::detail
