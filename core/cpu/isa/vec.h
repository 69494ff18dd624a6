// The SIMD vector that formulas are instantiated with: Eigen's widest float packet, with operators.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "backend/backend.h"

#define DYNET_INLINE [[gnu::always_inline]] inline

namespace dynet::detail::DYNET_ISA {

namespace packet = Eigen::internal;
using Packet = packet::packet_traits<float>::type;
constexpr std::size_t kLanes = sizeof(Packet) / sizeof(float);
/// A comparison gives -1 or 0 per lane.
using Mask = std::int32_t __attribute__((vector_size(sizeof(Packet))));
using Bits = std::uint32_t __attribute__((vector_size(sizeof(Packet))));

struct Vec {
  Vec() = default;
  DYNET_INLINE Vec(Packet lanes) : raw(lanes) {}
  DYNET_INLINE Vec(float x) : raw(packet::pset1<Packet>(x)) {}

  Packet raw;
};

DYNET_INLINE Vec operator-(Vec a) { return -a.raw; }
DYNET_INLINE Vec operator+(Vec a, Vec b) { return a.raw + b.raw; }
DYNET_INLINE Vec operator-(Vec a, Vec b) { return a.raw - b.raw; }
DYNET_INLINE Vec operator*(Vec a, Vec b) { return a.raw * b.raw; }
DYNET_INLINE Vec operator/(Vec a, Vec b) { return a.raw / b.raw; }
DYNET_INLINE Mask operator<(Vec a, Vec b) { return a.raw < b.raw; }
DYNET_INLINE Mask operator>(Vec a, Vec b) { return a.raw > b.raw; }
DYNET_INLINE Mask operator<=(Vec a, Vec b) { return a.raw <= b.raw; }
DYNET_INLINE Mask operator>=(Vec a, Vec b) { return a.raw >= b.raw; }
DYNET_INLINE Mask operator==(Vec a, Vec b) { return a.raw == b.raw; }
DYNET_INLINE Mask operator!=(Vec a, Vec b) { return a.raw != b.raw; }
DYNET_INLINE Vec select(Mask mask, Vec yes, Vec no) { return mask ? yes.raw : no.raw; }
DYNET_INLINE Vec multiply_add(Vec a, Vec b, Vec c) { return packet::pmadd(a.raw, b.raw, c.raw); }

/// Both give `a` if either operand is NaN.
#ifdef __x86_64__
DYNET_INLINE Vec min(Vec a, Vec b) { return packet::pmin(a.raw, b.raw); }
DYNET_INLINE Vec max(Vec a, Vec b) { return packet::pmax(a.raw, b.raw); }
#else
DYNET_INLINE Vec min(Vec a, Vec b) { return select(b < a, b, a); }
DYNET_INLINE Vec max(Vec a, Vec b) { return select(b > a, b, a); }
#endif

DYNET_INLINE float lane_sum(Vec a) { return packet::predux(a.raw); }
DYNET_INLINE float lane_max(Vec a) { return packet::predux_max(a.raw); }

using Quad = packet::Packet4f;

/// The lane sums of four vectors, in a third of the instructions that four `lane_sum`s take.
DYNET_INLINE Quad lane_sums(const Vec (&vectors)[4]) {
  packet::PacketBlock<Quad, 4> square;
  for (std::size_t i = 0; i < 4; ++i) {
#if defined(__AVX512F__)
    square.packet[i] = packet::predux_half_dowto4(packet::predux_half_dowto4(vectors[i].raw));
#elif defined(__AVX2__)
    square.packet[i] = packet::predux_half_dowto4(vectors[i].raw);
#else
    square.packet[i] = vectors[i].raw;
#endif
  }
  packet::ptranspose(square);
  return (square.packet[0] + square.packet[1]) + (square.packet[2] + square.packet[3]);
}

/// Keeps the compiler from loading `x` again for each instruction that uses it, which would make loads the bottleneck.
DYNET_INLINE Vec in_register(Vec x) {
#ifdef __x86_64__
  asm("" : "+v"(x.raw));
#endif
  return x;
}

/// Calls `body` with each index below `N` as a constant, so that arrays of vectors stay in registers.
template <std::size_t N, class Body>
DYNET_INLINE void unroll(const Body& body) {
  [&]<std::size_t... I>(std::index_sequence<I...>) __attribute__((always_inline)) {
    (body(std::integral_constant<std::size_t, I>()), ...);
  }(std::make_index_sequence<N>());
}

DYNET_INLINE Mask lane_numbers() {
  Mask numbers{};
  for (std::size_t lane = 0; lane < kLanes; ++lane) numbers[lane] = static_cast<std::int32_t>(lane);
  return numbers;
}

/// Memory access to a whole vector. `MaskedAccess` has the same members, so a loop's body is written once.
struct FullAccess {
  DYNET_INLINE static Vec load(const float* from) { return packet::ploadu<Packet>(from); }
  DYNET_INLINE static void store(float* to, Vec x) { packet::pstoreu(to, x.raw); }
  DYNET_INLINE static Vec keep(Vec x, Vec /*idle*/) { return x; }
};

/// Memory access to the first 1 to `kLanes` lanes. Nothing past them is touched, and the other lanes load as zero.
class MaskedAccess {
 public:
  DYNET_INLINE explicit MaskedAccess(std::size_t count)
      : count_(count), mask_(lane_numbers() < static_cast<std::int32_t>(count)) {}

  /// Replaces the lanes past the count.
  DYNET_INLINE Vec keep(Vec x, Vec idle) const { return select(mask_, x, idle); }

#if defined(__AVX512F__)
  DYNET_INLINE Vec load(const float* from) const { return _mm512_maskz_loadu_ps(bits(), from); }
  DYNET_INLINE void store(float* to, Vec x) const { _mm512_mask_storeu_ps(to, bits(), x.raw); }

 private:
  DYNET_INLINE __mmask16 bits() const { return static_cast<__mmask16>((1U << count_) - 1); }
#elif defined(__AVX2__)
  DYNET_INLINE Vec load(const float* from) const { return _mm256_maskload_ps(from, reinterpret_cast<__m256i>(mask_)); }
  /// In pieces, because AMD processors take dozens of cycles for a masked store.
  DYNET_INLINE void store(float* to, Vec x) const {
    if (count_ == kLanes) return FullAccess::store(to, x);
    __m128 rest = _mm256_castps256_ps128(x.raw);
    if ((count_ & 4) != 0) {
      _mm_storeu_ps(to, rest);
      rest = _mm256_extractf128_ps(x.raw, 1);
    }
    if ((count_ & 2) != 0) {
      _mm_storeu_si64(to + (count_ & 4), _mm_castps_si128(rest));
      rest = _mm_movehl_ps(rest, rest);
    }
    if ((count_ & 1) != 0) _mm_store_ss(to + (count_ & 6), rest);
  }

 private:
#else
  static_assert(kLanes == 4);
  DYNET_INLINE Vec load(const float* from) const {
    return Packet{from[0], count_ > 1 ? from[1] : 0, count_ > 2 ? from[2] : 0, count_ > 3 ? from[3] : 0};
  }
  DYNET_INLINE void store(float* to, Vec x) const {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      if (lane < count_) to[lane] = x.raw[lane];
    }
  }

 private:
#endif
  std::size_t count_;
  Mask mask_;
};

/// Assigns or adds, as the address says.
template <class Access>
DYNET_INLINE void write(Access access, Address to, Vec x) {
  access.store(to.get(), to.accumulates() ? x + access.load(to.get()) : x);
}

DYNET_INLINE void write_one(Address to, float x) { *to.get() = to.accumulates() ? *to.get() + x : x; }

/// Calls `body(offset, access)` for each vector of a run.
template <class Body>
DYNET_INLINE void for_each_vector(std::size_t length, const Body& body) {
  std::size_t at = 0;
  for (; at + kLanes <= length; at += kLanes) body(at, FullAccess());
  if (at < length) body(at, MaskedAccess(length - at));
}

/// Combines `term(offset, access)` over a run, lane by lane. Four chains hide the latency of `combine`.
template <class Term, class Combine>
DYNET_INLINE Vec fold(std::size_t length, Vec neutral, const Term& term, const Combine& combine) {
  constexpr std::size_t kChains = 4;
  std::size_t at = 0;
  Vec result = neutral;
  if (length >= kChains * kLanes) {
    Vec chains[kChains] = {neutral, neutral, neutral, neutral};
    for (; at + kChains * kLanes <= length; at += kChains * kLanes) {
      unroll<kChains>([&](auto i) { chains[i] = combine(chains[i], term(at + i * kLanes, FullAccess())); });
    }
    result = combine(combine(chains[0], chains[1]), combine(chains[2], chains[3]));
  }
  for_each_vector(length - at, [&](std::size_t offset, auto access) {
    result = combine(result, access.keep(term(at + offset, access), neutral));
  });
  return result;
}

/// Sums `term(offset, access)` over a run. Float sums cover short blocks only, so the error does not grow with the
/// length.
template <class Term>
DYNET_INLINE float sum(std::size_t length, const Term& term) {
  constexpr std::size_t kBlock = 4096;
  double total = 0;
  for (std::size_t start = 0; start < length; start += kBlock) {
    total += lane_sum(fold(
        length - start < kBlock ? length - start : kBlock, 0,
        [&](std::size_t at, auto access) { return term(start + at, access); }, [](Vec a, Vec b) { return a + b; }));
  }
  return static_cast<float>(total);
}

}  // namespace dynet::detail::DYNET_ISA
