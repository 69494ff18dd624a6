// Finds the best elements along an axis. Values become integer sort keys, so that NaN needs no care in the loops.
#include <climits>

#include "cpu/isa/kernels.h"
#include "cpu/isa/slabs.h"
#include "cpu/isa/vec_math.h"
#include "cpu/shortlist.h"

namespace dynet::detail::DYNET_ISA {
namespace {

/// Below the sort key of every element.
constexpr std::int32_t kNoMerit = INT32_MIN;

class Merits {
 public:
  DYNET_INLINE explicit Merits(const Selection& selection)
      : sign_(selection.largest ? 1 : -1), of_nan_(Mask{} + (selection.nan_is_best ? INT32_MAX : kNoMerit + 1)) {}

  /// Adding 0 makes the two zeros one. The bits of a negative float count away from zero, so they are flipped.
  template <class Access>
  DYNET_INLINE Mask operator()(const float* from, Access access) const {
    const Vec x = access.load(from);
    const auto bits = reinterpret_cast<Mask>(multiply_add(x, sign_, 0).raw);
    const Mask sort_keys = is_nan(x) ? of_nan_ : bits ^ reinterpret_cast<Mask>(reinterpret_cast<Bits>(bits >> 31) >> 1);
    return reinterpret_cast<Mask>(
        access.keep(reinterpret_cast<Packet>(sort_keys), reinterpret_cast<Packet>(Mask{} + kNoMerit)).raw);
  }

 private:
  Vec sign_;
  Mask of_nan_;
};

// ---- A few elements, with a pass for each. Only short lines are worth more than one. ----

constexpr std::size_t kMaxPasses = 16, kMaxLengthForPasses = 64 * kLanes;

/// Per lane, the best sort key so far and where it stands.
struct Leader {
  DYNET_INLINE void challenge(Mask candidate, Bits at) {
    position = candidate > sort_key ? at : position;
    sort_key = candidate > sort_key ? candidate : sort_key;
  }
  /// Takes the sort key from this one and from all that are better.
  DYNET_INLINE Mask behind(Mask candidate, Bits at) const {
    return candidate > sort_key + (at <= position) ? Mask{} + kNoMerit : candidate;
  }

  Mask sort_key;
  Bits position;
};

DYNET_INLINE Leader no_leader() { return {Mask{} + kNoMerit, Bits{}}; }

/// Gives all lanes what `combine` makes of them.
template <std::size_t Distance = kLanes / 2, class Lanes, class Combine>
DYNET_INLINE Lanes across_lanes(Lanes own, const Combine& combine) {
  if constexpr (Distance == 0) {
    return own;
  } else {
    const Lanes other = [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
      return __builtin_shufflevector(own, own, (Lane ^ Distance)...);
    }(std::make_index_sequence<kLanes>());
    return across_lanes<Distance / 2>(combine(own, other), combine);
  }
}

/// Each lane takes its share of the run, then the lanes are compared.
template <bool First>
DYNET_INLINE Leader best_of_run(const Merits& sort_keys, const float* x, std::size_t length, const Leader& previous) {
  Leader leader = no_leader();
  Bits positions = reinterpret_cast<Bits>(lane_numbers());
  for_each_vector(length, [&](std::size_t at, auto access) {
    const Mask own = sort_keys(x + at, access);
    leader.challenge(First ? own : previous.behind(own, positions), positions);
    positions += static_cast<std::uint32_t>(kLanes);
  });
  const Mask best = across_lanes(leader.sort_key, [](Mask a, Mask b) { return a > b ? a : b; });
  const Bits tied = leader.position | reinterpret_cast<Bits>(leader.sort_key != best);
  return {best, across_lanes(tied, [](Bits a, Bits b) { return a < b ? a : b; })};
}

DYNET_INLINE void pass_along(const Selection& selection, const float* from, float* to) {
  const Merits sort_keys(selection);
  std::uint32_t found[kMaxPasses];
  Leader leader = best_of_run<true>(sort_keys, from, selection.shape.extent, no_leader());
  found[0] = leader.position[0];
  if (selection.k == 1) return void(std::memcpy(to, found, sizeof(float)));
  for (std::size_t pass = 1; pass < selection.k; ++pass) {
    leader = best_of_run<false>(sort_keys, from, selection.shape.extent, leader);
    found[pass] = leader.position[0];
  }
  for (std::size_t i = 0; i < selection.k; ++i) {
    std::size_t rank = 0;
    for (std::size_t other = 0; other < selection.k; ++other) rank += found[other] < found[i] ? 1 : 0;
    std::memcpy(to + (selection.best_first ? i : rank), &found[i], sizeof(float));
  }
}

/// The same for `width` adjacent lines, with a lane for each.
DYNET_INLINE void pass_across(const Selection& selection, const float* from, float* to, std::size_t width) {
  const std::size_t inner = selection.shape.inner, extent = selection.shape.extent;
  const Merits sort_keys(selection);
  Leader leaders[kLinesTogether / kLanes], previous[kLinesTogether / kLanes];
  for (std::size_t pass = 0; pass < selection.k; ++pass) {
    for (std::size_t i = 0; i * kLanes < width; ++i) leaders[i] = no_leader();
    const auto sample_geometry = [&](auto is_first) {
      const float* row = from;
      for (std::uint32_t step = 0; step < extent; ++step, row += inner) {
        const Bits position = Bits{} + step;
        for_each_vector(width, [&](std::size_t at, auto access) {
          const Mask own = sort_keys(row + at, access);
          leaders[at / kLanes].challenge(is_first ? own : previous[at / kLanes].behind(own, position), position);
        });
      }
    };
    pass == 0 ? sample_geometry(std::true_type()) : sample_geometry(std::false_type());
    for_each_vector(width, [&](std::size_t at, auto access) {
      previous[at / kLanes] = leaders[at / kLanes];
      // Where positions must ascend, the new one displaces those that are larger.
      Bits position = leaders[at / kLanes].position;
      for (std::size_t row = 0; row < pass && !selection.best_first; ++row) {
        const auto held = reinterpret_cast<Bits>(access.load(to + row * inner + at).raw);
        access.store(to + row * inner + at, reinterpret_cast<Packet>(position < held ? position : held));
        position = position < held ? held : position;
      }
      access.store(to + pass * inner + at, reinterpret_cast<Packet>(position));
    });
  }
}

void select_by_passes(const Selection& selection, Addresses x, Addresses positions, std::size_t count,
                      std::size_t work) {
  // So many lines stay in the cache from one pass to the next.
  constexpr std::size_t kLinesReadAgain = 64;
  const AxisSplit shape = selection.shape;
  for_each_line_block(shape, count, selection.k == 1 ? kLinesTogether : kLinesReadAgain, work * selection.k,
                      [=](std::size_t entry, std::size_t outer_slice, std::size_t lane, std::size_t width) {
                        const float* const from = x[entry].get() + outer_slice * shape.extent * shape.inner + lane;
                        float* const to = positions[entry].get() + outer_slice * selection.k * shape.inner + lane;
                        shape.inner == 1 ? pass_along(selection, from, to) : pass_across(selection, from, to, width);
                      });
}

// ---- Any number. Few elements beat the worst one on a shortlist, so most vectors are only compared. ----

/// A bit for each lane of a comparison that holds.
DYNET_INLINE unsigned lanes_that_hold(Mask mask) {
#if defined(__AVX512DQ__)
  return _mm512_movepi32_mask(reinterpret_cast<__m512i>(mask));
#elif defined(__AVX2__)
  return _mm256_movemask_ps(reinterpret_cast<Packet>(mask));
#elif defined(__SSE2__)
  return _mm_movemask_ps(reinterpret_cast<Packet>(mask));
#else
  const Mask bits = mask & (1 << lane_numbers());
  return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

/// Calls `body(lane, sort key)` for the lanes that beat their bars.
template <class Body>
DYNET_INLINE void for_each_contender(Mask sort_keys, Mask bars, const Body& body) {
  for (unsigned lanes = lanes_that_hold(sort_keys > bars); lanes != 0; lanes &= lanes - 1) {
    const auto lane = static_cast<std::size_t>(__builtin_ctz(lanes));
    body(lane, sort_keys[lane]);
  }
}

constexpr std::size_t kMaxTopKBuffers = 128;

/// `room` holds `capacity` candidates for each of the `width` lines.
DYNET_INLINE void select_in_block(const Selection& selection, const float* from, float* to, std::size_t width,
                                  Candidate* room, std::size_t capacity) {
  const std::size_t inner = selection.shape.inner, extent = selection.shape.extent;
  const Merits sort_keys(selection);
  TopKBuffer lists[kMaxTopKBuffers];
  for (std::size_t i = 0; i < width; ++i) lists[i] = {room + i * capacity, 0, capacity, selection.k};
  if (inner == 1) {
    Mask bar = Mask{} + kNoMerit;
    for_each_vector(extent, [&](std::size_t at, auto access) {
      for_each_contender(sort_keys(from + at, access), bar, [&](std::size_t lane, std::int32_t sort_key) {
        if (lists[0].add(sort_key, at + lane)) bar = Mask{} + lists[0].shorten();
      });
    });
  } else {
    Mask bars[kMaxTopKBuffers / kLanes];
    for (Mask& bar : bars) bar = Mask{} + kNoMerit;
    for (std::size_t step = 0; step < extent; ++step, from += inner) {
      for_each_vector(width, [&](std::size_t at, auto access) {
        __builtin_prefetch(from + 4 * inner + at);
        for_each_contender(sort_keys(from + at, access), bars[at / kLanes],
                           [&](std::size_t lane, std::int32_t sort_key) {
                             if (lists[at + lane].add(sort_key, step))
                               bars[at / kLanes][lane] = lists[at + lane].shorten();
                           });
      });
    }
  }
  for (std::size_t i = 0; i < width; ++i) lists[i].finish(selection.best_first, to + i, inner);
}

}  // namespace

void Kernels::select(const Selection& selection, Addresses x, Addresses positions, std::size_t count) {
  const AxisSplit shape = selection.shape;
  const std::size_t work = 2 * count * shape.outer * shape.extent * shape.inner;
  if (selection.k == 1 || (selection.k <= kMaxPasses && shape.extent <= kMaxLengthForPasses))
    return select_by_passes(selection, x, positions, count, work);

  constexpr std::size_t kScratchCandidates = kScratchFloats * sizeof(float) / sizeof(Candidate);
  const std::size_t capacity = TopKBuffer::capacity_for(selection.k, shape.extent);
  // Threads must not allocate, so a list that is too long for their scratch memory keeps the work on this one.
  const bool fits = capacity <= kScratchCandidates;
  void* const own = fits ? nullptr : allocate(capacity * sizeof(Candidate));
  const std::size_t together = fits ? min_size(kMaxTopKBuffers, kScratchCandidates / capacity) : 1;
  for_each_line_block(shape, count, together, fits ? work : 0,
                      [=](std::size_t entry, std::size_t outer_slice, std::size_t lane, std::size_t width) {
                        select_in_block(selection, x[entry].get() + outer_slice * shape.extent * shape.inner + lane,
                                        positions[entry].get() + outer_slice * selection.k * shape.inner + lane, width,
                                        static_cast<Candidate*>(fits ? thread_scratch() : own), capacity);
                      });
  if (!fits) release(own, capacity * sizeof(Candidate));
}

}  // namespace dynet::detail::DYNET_ISA
