// The device of a node. Like the element type it is part of the node's shape, so the signature lookup decides it.
//
// An operation runs on the device of its first pinned operand, and otherwise on the graph's device. An operand on
// another device is replaced by a transfer; see graph/placement.cc.
#pragma once

#include <cstddef>
#include <cstdint>

namespace dynet::detail {

/// A graph numbers the devices that it uses in order of first use.
using DeviceIndex = std::uint8_t;
/// The device of the execution context.
constexpr DeviceIndex kGraphDevice = 0;
constexpr std::size_t kMaxDeviceCount = 64;

struct DevicePlacement {
  /// The bits that a placement takes in the first word of a key. No address has them.
  static constexpr unsigned kKeyShift = 56;
  static constexpr std::uint64_t kKeyMask = std::uint64_t{0xFF} << kKeyShift;

  /// What `to_device` and the device argument of an input select.
  static DevicePlacement pin_to(DeviceIndex device) { return {device, device != kGraphDevice}; }
  static DevicePlacement decode(std::uint64_t word) {
    return {static_cast<DeviceIndex>((word >> kKeyShift) % kMaxDeviceCount), (word >> 62 & 1) != 0};
  }
  /// Never 0, which in a key leaves the placement to the operands.
  std::uint64_t encode() const {
    return std::uint64_t{1} << 63 | std::uint64_t{is_pinned} << 62 | std::uint64_t{device} << kKeyShift;
  }

  DeviceIndex device = kGraphDevice;
  /// Whether consumers follow the node to its device. No node is pinned to `kGraphDevice`.
  bool is_pinned = false;
};

}  // namespace dynet::detail
