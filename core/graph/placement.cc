// How the tape brings the operands of a node to the node's device.
#include <algorithm>

#include "base/error.h"
#include "graph/tape.h"

namespace dynet::detail {

DeviceIndex Tape::add_other_device(Device& device) {
  const auto offset = static_cast<std::size_t>(std::ranges::find(other_devices_, &device) - other_devices_.begin());
  require<std::length_error>(offset + 1 < kMaxDeviceCount, device.name, ": a graph uses at most ", kMaxDeviceCount,
                             " devices");
  if (offset == other_devices_.size()) other_devices_.push_back(&device);
  return static_cast<DeviceIndex>(offset + 1);
}

NodeId Tape::add_with_transfers(const Signature& signature, std::span<NodeId> arguments, std::span<std::uint64_t> key,
                                Words data) {
  const DeviceIndex device = signature.placement.device;
  for (NodeId& argument : arguments) {
    if (nodes_[argument].get_device() != device && !try_relocate_leaf(argument, device))
      argument = get_transfer(argument, device);
  }
  return add(*signature.op, arguments, key, data);
}

bool Tape::try_relocate_leaf(NodeId id, DeviceIndex device) {
  Node& node = nodes_[id];
  const Signature& old_signature = *node.signature;
  // Only a leaf that has never been evaluated has a null value.
  if (old_signature.arity > 0 || old_signature.placement.is_pinned || node.uses > 0 || node.value != nullptr)
    return false;
  std::vector<std::uint64_t> key(kKeyHeader);
  write_key_header(key.data(), *old_signature.op, 0, old_signature.data_size);
  key[0] |= DevicePlacement{.device = device}.encode();
  key.append_range(old_signature.attrs);
  const Signature& signature = signatures_.get(*old_signature.op, key);
  // A table may have grown since its node was added.
  if (signature.size != old_signature.size) return false;
  node.signature = &signature;
  details_[id].shape = signature.shape;
  return true;
}

NodeId Tape::get_transfer(NodeId source, DeviceIndex device) {
  if (nodes_[source].is_transposed()) source = snapshot_of(source);
  NodeId& transfer = transfers_.try_emplace({source, device}, kNoNode).first->second;
  if (transfer == kNoNode) {
    transfer = append_copy(kTransfer, source, DevicePlacement::pin_to(device));
    nodes_[transfer].flags &= nodes_[transfer].signature->inherited_flags;
  }
  return transfer;
}

}  // namespace dynet::detail
