#include "cpu/shortlist.h"

#include <algorithm>
#include <bit>

namespace dynet::detail {

std::size_t TopKBuffer::capacity_for(std::size_t k, std::size_t length) {
  // Shortening costs time in proportion to the capacity, so at least k additions lie between two.
  return std::min(2 * k + 8, length + 1);
}

std::int32_t TopKBuffer::shorten() {
  std::nth_element(items, items + k - 1, items + size);
  size = k;
  return ~static_cast<std::int32_t>(items[k - 1] >> 32);
}

void TopKBuffer::finish(bool best_first, float* positions, std::size_t stride) {
  if (size > k) shorten();
  if (!best_first) std::transform(items, items + k, items, [](Candidate item) { return item & UINT32_MAX; });
  std::sort(items, items + k);
  for (std::size_t i = 0; i < k; ++i)
    positions[i * stride] = std::bit_cast<float>(static_cast<std::uint32_t>(items[i]));
}

}  // namespace dynet::detail
