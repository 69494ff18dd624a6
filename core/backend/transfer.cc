#include "backend/transfer.h"

#include <vector>

#include "backend/map.h"

namespace dynet::detail {

void transfer(Backend& source, Addresses from, OperandShape extent, Backend& target, float* to) {
  std::vector<float> on_host(extent.count * extent.length);
  Buffer together;
  if (extent.count > 1) {
    together = Buffer(source, on_host.size() * sizeof(float));
    std::vector<Address> places(extent.count);
    for (std::size_t i = 0; i < extent.count; ++i) places[i] = together.data() + i * extent.length;
    map(source, Copy(), extent, {from}, {places.data()});
  }
  source.download(on_host.data(), extent.count == 1 ? from->get() : together.data(), on_host.size());
  target.upload(to, on_host.data(), on_host.size());
}

Buffer transferred(Backend& source, Addresses from, OperandShape extent, Backend& target) {
  Buffer copy(target, extent.count * extent.length * sizeof(float));
  transfer(source, from, extent, target, copy.data());
  return copy;
}

}  // namespace dynet::detail
