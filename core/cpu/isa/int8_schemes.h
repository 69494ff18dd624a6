// The integer arithmetic of matmuls with int8 weights, for each kind of instruction.
//
// Activations are quantized in block floating point: x[k] is about `scale * multiplier * byte`, with a float32 scale
// per column, an integer multiplier per small group of elements and a signed byte per element. So an outlier costs only
// its own group precision, and the sums are exact integers, whose bits do not depend on their order.
//
// A word is four consecutive bytes, which fill one lane, and a chunk is eight words. Each word has a multiplier word.
#pragma once

#include <cstddef>
#include <cstdint>

#include "cpu/isa/typed_matrix.h"

namespace dynet::detail::DYNET_ISA {

constexpr std::size_t kChunkWords = 8, kChunkLength = 4 * kChunkWords;

/// The x86 instructions multiply unsigned by signed bytes, so 128 is added to each weight by flipping its highest bit.
#ifdef __aarch64__
constexpr std::uint32_t kWeightOffsetWord = 0;
#else
constexpr std::uint32_t kWeightOffsetWord = 0x80808080;
#endif

DYNET_INLINE Bits broadcast_word(std::uint32_t word) { return Bits{} + word; }

/// As `in_register`. It also keeps the compiler from reordering integer sums, which would spill them.
DYNET_INLINE Bits pin_to_register(Bits x) {
#ifdef __x86_64__
  asm("" : "+v"(x));
#endif
  return x;
}

/// Compares non-negative floats by their bits, so that NaN is the largest.
DYNET_INLINE Mask max_by_bits(Mask a, Vec b) {
  const auto bits = reinterpret_cast<Mask>(b.raw);
  return a > bits ? a : bits;
}

/// For instructions that add the four products of a word to a 32-bit lane: VNNI and NEON's `sdot`. A group is a chunk.
/// Unless `IsNative`, the instruction is emulated.
template <bool IsNative>
struct DotProductScheme {
  /// The largest magnitude of a group, in units of its multiplier.
  static constexpr float kGroupLimit = 127;
  static constexpr std::size_t kGroupLength = kChunkLength;
  /// The sum of a group's products with any weights is below this times the multiplier.
  static constexpr std::size_t kMaxGroupSum = kGroupLength * 128 * 128;

  /// A step of the register tile multiplies the words of a chunk whose indices are congruent modulo `kStepCount`.
  static constexpr std::size_t kStepCount = 1;
  static constexpr std::size_t kTileVectors = kPanelVectors / 2, kTileWidth = kTileColumns;

  /// Writes the magnitudes of a chunk's groups in a form that only `encode` reads, and updates their maximum.
  DYNET_INLINE static void measure(const float* chunk, float* magnitudes, std::int32_t& max_bits) {
    Mask lanes{};
    for (std::size_t at = 0; at < kChunkLength; at += kLanes)
      lanes = max_by_bits(lanes, packet::pabs(FullAccess::load(chunk + at).raw));
    std::int32_t bits = 0;
    for (std::size_t lane = 0; lane < kLanes; ++lane) bits = lanes[lane] > bits ? lanes[lane] : bits;
    __builtin_memcpy(magnitudes, &bits, sizeof bits);
    max_bits = bits > max_bits ? bits : max_bits;
  }
  using Maximum = std::int32_t;
  DYNET_INLINE static std::int32_t reduce_maximum(Maximum max_bits) { return max_bits; }

  /// A multiplier is the next integer above `magnitude * to_multiplier`, and a byte is `x * to_integer / multiplier`.
  /// `multipliers` holds the result of `measure` at first.
  DYNET_INLINE static void encode(const float* chunk, float to_multiplier, float to_integer, std::uint32_t* words,
                                  std::uint32_t* multipliers) {
    const auto multiplier = static_cast<std::int32_t>(load_unaligned<float>(multipliers) * to_multiplier) + 1;
    const Vec factor = to_integer / static_cast<float>(multiplier);
    // Adding this leaves the nearest integer in the low bits of the mantissa.
    constexpr float kRoundingOffset = 0x1.8p23F;
    for (std::size_t at = 0; at < kChunkLength; at += kLanes) {
      const Vec rounded = multiply_add(FullAccess::load(chunk + at), factor, kRoundingOffset);
      const auto bytes = __builtin_convertvector(reinterpret_cast<Mask>(rounded.raw), ByteLanes);
      __builtin_memcpy(words + at / 4, &bytes, sizeof bytes);
    }
    for (std::size_t word = 0; word < kChunkWords; ++word) multipliers[word] = static_cast<std::uint32_t>(multiplier);
  }

  DYNET_INLINE static Bits multiply(Bits weights, Bits x) { return multiply_accumulate(Bits{}, weights, x); }

  DYNET_INLINE static Bits multiply_accumulate(Bits partial, Bits weights, Bits x) {
    // The intrinsics would need the whole file compiled for processors that have them.
#if defined(__AVX512F__)
    asm("vpdpbusd %2, %1, %0" : "+v"(partial) : "v"(weights), "vm"(x));
#elif defined(__AVX2__)
    asm("%{vex%} vpdpbusd %2, %1, %0" : "+x"(partial) : "x"(weights), "xm"(x));
#elif defined(__aarch64__)
    if constexpr (IsNative) {
      asm(".arch armv8.2-a+dotprod\n\tsdot %0.4s, %1.16b, %2.16b" : "+w"(partial) : "w"(weights), "w"(x));
    } else {
      const auto a = reinterpret_cast<int8x16_t>(weights), b = reinterpret_cast<int8x16_t>(x);
      const int32x4_t low = vpaddlq_s16(vmull_s8(vget_low_s8(a), vget_low_s8(b)));
      partial += reinterpret_cast<Bits>(vpaddq_s32(low, vpaddlq_s16(vmull_high_s8(a, b))));
    }
#else
    const auto a = reinterpret_cast<__m128i>(weights), b = reinterpret_cast<__m128i>(x);
    const __m128i even = _mm_madd_epi16(a & _mm_set1_epi16(0xFF), _mm_srai_epi16(_mm_slli_epi16(b, 8), 8));
    const __m128i odd = _mm_madd_epi16(_mm_srli_epi16(a, 8), _mm_srai_epi16(b, 8));
    partial += reinterpret_cast<Bits>(even) + reinterpret_cast<Bits>(odd);
#endif
    return partial;
  }

  DYNET_INLINE static Bits apply_multipliers(Bits partial, Bits multipliers) { return partial * multipliers; }
};

#ifdef __AVX2__
/// For `vpmaddubsw`, which adds two products into a 16-bit lane with saturation. A group is four elements: a pair of
/// word i and the same pair of word i + 4. Their magnitudes sum to at most 128, so even their four products with
/// unsigned weights fit 16 bits. `vpmaddwd`, which has to widen the lanes anyway, applies the multipliers.
struct PairSumScheme {
  /// Rounding four elements adds at most 2 to their sum.
  static constexpr float kGroupLimit = 126;
  static constexpr std::size_t kGroupLength = 4, kMaxGroupSum = 128 * 128;

  static constexpr std::size_t kStepCount = 4;
  static constexpr std::size_t kTileVectors = kPanelVectors, kTileWidth = 4;

  using Maximum = __m256i;
  DYNET_INLINE static void measure(const float* chunk, float* magnitudes, Maximum& max_bits) {
    const auto load_magnitudes = [&](std::size_t at) { return packet::pabs(_mm256_loadu_ps(chunk + at)); };
    const __m256 sums =
        _mm256_hadd_ps(load_magnitudes(0) + load_magnitudes(16), load_magnitudes(8) + load_magnitudes(24));
    _mm256_storeu_ps(magnitudes, sums);
    max_bits = _mm256_max_epi32(max_bits, _mm256_castps_si256(sums));
  }
  DYNET_INLINE static std::int32_t reduce_maximum(Maximum max_bits) {
    __m128i lanes = _mm_max_epi32(_mm256_castsi256_si128(max_bits), _mm256_extracti128_si256(max_bits, 1));
    lanes = _mm_max_epi32(lanes, _mm_shuffle_epi32(lanes, 0b01'00'11'10));
    return _mm_cvtsi128_si32(_mm_max_epi32(lanes, _mm_shuffle_epi32(lanes, 0b01)));
  }

  DYNET_INLINE static void encode(const float* chunk, float to_multiplier, float to_integer, std::uint32_t* words,
                                  std::uint32_t* multipliers) {
    const __m256i integers = _mm256_add_epi32(_mm256_cvttps_epi32(load_unaligned<__m256>(multipliers) * to_multiplier),
                                              _mm256_set1_epi32(1));
    const __m256 factors = to_integer / _mm256_cvtepi32_ps(integers);
    const auto encode_half = [&](std::size_t at) {
      return _mm256_packs_epi32(
          _mm256_cvtps_epi32(_mm256_loadu_ps(chunk + at) * _mm256_unpacklo_ps(factors, factors)),
          _mm256_cvtps_epi32(_mm256_loadu_ps(chunk + at + 8) * _mm256_unpackhi_ps(factors, factors)));
    };
    // Packing works within 128-bit halves, which this permutation undoes.
    const auto store_in_order = [](std::uint32_t* to, __m256i packed) {
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(to),
                          _mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
    };
    store_in_order(words, _mm256_packs_epi16(encode_half(0), encode_half(16)));
    store_in_order(multipliers, _mm256_packs_epi32(integers, integers));
  }

  DYNET_INLINE static Bits multiply_accumulate(Bits partial, Bits weights, Bits x) {
    using Shorts = std::uint16_t __attribute__((vector_size(sizeof(Bits))));
    return reinterpret_cast<Bits>(reinterpret_cast<Shorts>(partial) + reinterpret_cast<Shorts>(multiply(weights, x)));
  }

  // The 512-bit intrinsics would need a flag for AVX512-BW, which every processor with AVX512-VL has.
  DYNET_INLINE static Bits multiply(Bits weights, Bits x) {
    Bits result;
    asm("vpmaddubsw %2, %1, %0" : "=v"(result) : "v"(weights), "v"(x));
    return result;
  }

  DYNET_INLINE static Bits apply_multipliers(Bits partial, Bits multipliers) {
    asm("vpmaddwd %1, %0, %0" : "+v"(partial) : "v"(multipliers));
    return partial;
  }
};
#endif

}  // namespace dynet::detail::DYNET_ISA
