// The back end's instance, and random draws.
#include "cpu/isa/kernels.h"

#include "cpu/isa/vec.h"
#include "formulas/distributions.h"

namespace dynet::detail::DYNET_ISA {

Backend& backend() {
  static constinit Kernels instance;
  return instance;
}

[[gnu::flatten]] void Kernels::uniform(const std::uint64_t* keys, Addresses y, OperandShape extent) {
  for (std::size_t entry = 0; entry < extent.count; ++entry) {
    const std::uint64_t key = keys[entry];
    for_each_vector(extent.length, [&](std::size_t at, auto access) {
      const Bits position = reinterpret_cast<Bits>(lane_numbers()) + static_cast<std::uint32_t>(at);
      const auto mantissa = reinterpret_cast<Mask>(uniform_draw(key, position));
      access.store(y[entry].get() + at, Vec(__builtin_convertvector(mantissa, Packet)) * 0x1p-24F);
    });
  }
}

}  // namespace dynet::detail::DYNET_ISA
