// An address list as the device sees it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "cuda/kernels/block.h"

namespace dynet::detail::gpu {

template <class To, class From>
DYNET_KERNEL To cast_bits(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

/// One entry of a list: contiguous floats.
struct DeviceSpan {
  /// From the bits of an `Address`.
  DYNET_KERNEL static DeviceSpan decode(std::uintptr_t bits) {
    return {to_pointer<float>(bits & ~std::uintptr_t{1}), (bits & 1) != 0};
  }

  DYNET_KERNEL float operator[](std::size_t at) const { return load(data + at); }
  DYNET_KERNEL std::uint32_t index(std::size_t at) const { return cast_bits<std::uint32_t>((*this)[at]); }
  DYNET_KERNEL void assign(std::size_t at, float value) const { store(data + at, value); }
  DYNET_KERNEL void put(std::size_t at, float value) const { assign(at, accumulates ? (*this)[at] + value : value); }
  DYNET_KERNEL void put_index(std::size_t at, std::size_t index) const {
    assign(at, cast_bits<float>(static_cast<std::uint32_t>(index)));
  }
  /// What a result is added to. Loading it together with the inputs saves a round trip to memory.
  DYNET_KERNEL float load_addend(std::size_t at) const { return accumulates ? (*this)[at] : -0.0F; }

  float* data;
  bool accumulates;
};

/// Evenly spaced entries need no table, which saves its upload and a dependent load. As in `Address`, the lowest bit of
/// an entry says that it accumulates.
struct DeviceOperandList {
  static DeviceOperandList strided(const float* first, std::size_t stride, bool accumulate = false) {
    return {reinterpret_cast<std::uintptr_t>(first) | static_cast<std::uintptr_t>(accumulate), stride * sizeof(float),
            nullptr};
  }

  DeviceOperandList offset_by(std::size_t float_count) const {
    return {start + float_count * sizeof(float), step, table};
  }

  DYNET_KERNEL std::uintptr_t bits(std::size_t entry) const {
    return start + (table != nullptr ? load_constant(to_pointer(table) + entry) : entry * step);
  }
  DYNET_KERNEL DeviceSpan operator[](std::size_t entry) const { return DeviceSpan::decode(bits(entry)); }

  /// In bytes. A negative step wraps around.
  std::uintptr_t start, step;
  const std::uintptr_t* table;
};

}  // namespace dynet::detail::gpu
