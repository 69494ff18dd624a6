// Matrices whose elements are float32 or a narrower type, and loads that convert those to float32.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "cpu/isa/tile.h"
#include "cpu/row_major_matrix.h"

namespace dynet::detail::DYNET_ISA {

/// Column-major, with adjacent columns. A `RowMajorMatrix` is the transpose of one.
struct TypedMatrix {
  DYNET_INLINE const std::byte* get_address(std::size_t row, std::size_t column) const {
    return data + (column * rows + row) * get_stored_size(type);
  }
  DYNET_INLINE const std::byte* get_end() const { return get_address(0, cols); }

  const std::byte* data;
  std::size_t rows, cols;
  ElementType type = ElementType::f32;
  /// Only for i8: a factor for each column.
  const float* scales = nullptr;
};

DYNET_INLINE TypedMatrix view_transposed(const RowMajorMatrix& w) { return {w.data, w.cols, w.rows, w.type, w.scales}; }

/// `rows` by `depth` elements of a left operand, which start at (`row`, `column`).
struct BlockRange {
  std::size_t row, column, rows, depth;
};

/// Packs a block of `w` as float32.
Panels pack(const TypedMatrix& w, BlockRange block, float* to);
/// Packs a block of the transpose of `w`, whose type is not i8.
Panels pack_transposed(const TypedMatrix& w, BlockRange block, float* to);

enum class Float16 : std::uint16_t {};
enum class Bfloat16 : std::uint16_t {};

/// Calls `body` with `address` as a pointer to the element type, which is not i8.
template <class Body>
DYNET_INLINE auto dispatch_float_type(ElementType type, const std::byte* address, const Body& body) {
  if (type == ElementType::f32) return body(reinterpret_cast<const float*>(address));
  if (type == ElementType::f16) return body(reinterpret_cast<const Float16*>(address));
  return body(reinterpret_cast<const Bfloat16*>(address));
}

template <class Body>
DYNET_INLINE auto dispatch_type(ElementType type, const std::byte* address, const Body& body) {
  if (type == ElementType::i8) return body(reinterpret_cast<const std::int8_t*>(address));
  return dispatch_float_type(type, address, body);
}

template <class Vector>
DYNET_INLINE Vector load_unaligned(const void* from) {
  Vector vector;
  __builtin_memcpy(&vector, from, sizeof vector);
  return vector;
}

/// The bytes from `from` on, with zeros in place of those from `end` on.
template <class Vector>
DYNET_INLINE Vector load_bounded(const void* from, const std::byte* end) {
  const std::ptrdiff_t available = end - static_cast<const std::byte*>(from);
  if (available >= static_cast<std::ptrdiff_t>(sizeof(Vector))) [[likely]]
    return load_unaligned<Vector>(from);
  Vector vector{};
  __builtin_memcpy(&vector, from, static_cast<std::size_t>(available));
  return vector;
}

using HalfLanes = std::uint16_t __attribute__((vector_size(2 * kLanes)));
using ByteLanes = std::int8_t __attribute__((vector_size(kLanes)));

DYNET_INLINE Bits zero_extend(HalfLanes x) {
#if defined(__AVX512F__)
  return reinterpret_cast<Bits>(_mm512_maskz_cvtepu16_epi32(0xFFFF, reinterpret_cast<__m256i>(x)));
#elif defined(__AVX2__)
  return reinterpret_cast<Bits>(_mm256_cvtepu16_epi32(reinterpret_cast<__m128i>(x)));
#else
  return __builtin_convertvector(x, Bits);
#endif
}

DYNET_INLINE Vec widen(HalfLanes x, const Bfloat16* /*type*/) { return reinterpret_cast<Packet>(zero_extend(x) << 16); }

DYNET_INLINE Vec widen(HalfLanes x, const Float16* /*type*/) {
#if defined(__AVX2__)
  // Every processor with AVX2 has F16C, whose intrinsic would need a further compiler flag.
  Packet result;
  asm("vcvtph2ps %1, %0" : "=v"(result) : "vm"(x));
  return result;
#elif defined(__aarch64__)
  return vcvt_f32_f16(reinterpret_cast<float16x4_t>(x));
#else
  const Bits half = zero_extend(x), magnitude = half & 0x7FFF;
  constexpr std::uint32_t kMinNormal = 0x0400, kInfinity = 0x7C00, kExponentOffset = (127 - 15) << 23;
  // The denormals of f16 are normal in float32, so they are computed in a way that flushing does not affect.
  const Packet denormal = __builtin_convertvector(reinterpret_cast<Mask>(magnitude), Packet) * 0x1p-24F;
  const Bits normal = (magnitude << 13) + kExponentOffset;
  const Bits result = magnitude < kMinNormal  ? reinterpret_cast<Bits>(denormal)
                      : magnitude < kInfinity ? normal
                                              : normal + kExponentOffset;
  return reinterpret_cast<Packet>(result | (half ^ magnitude) << 16);
#endif
}

DYNET_INLINE Vec widen(ByteLanes x, const std::int8_t* /*type*/) {
#if defined(__AVX512F__)
  const auto integers = reinterpret_cast<Mask>(_mm512_maskz_cvtepi8_epi32(0xFFFF, reinterpret_cast<__m128i>(x)));
#elif defined(__AVX2__)
  const auto integers = reinterpret_cast<Mask>(_mm256_cvtepi8_epi32(_mm_cvtsi64_si128(reinterpret_cast<long long>(x))));
#else
  const auto integers = __builtin_convertvector(x, Mask);
#endif
  return __builtin_convertvector(integers, Packet);
}

/// `access.load` for any element type. It reads nothing from `end` on.
template <class Access, class Element>
DYNET_INLINE Vec load_widened(const Access& access, const Element* from, const std::byte* end) {
  using Lanes = std::conditional_t<sizeof(Element) == 1, ByteLanes, HalfLanes>;
  if constexpr (std::is_same_v<Element, float>) {
    return access.load(from);
  } else if constexpr (std::is_same_v<Access, FullAccess>) {
    return widen(load_unaligned<Lanes>(from), from);
  } else {
    return access.keep(widen(load_bounded<Lanes>(from, end), from), 0);
  }
}

}  // namespace dynet::detail::DYNET_ISA
