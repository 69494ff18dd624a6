// A remainder modulo z^(4q) - w^4 gives those modulo z^q - w i^j for j from 0 to 3, and so on down to single numbers.
#include "cpu/fourier.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <map>
#include <numbers>

namespace dynet::detail {
namespace {

using Quad = Fourier::Quad;
using Lanes = Quad::Lanes;

/// The smallest block. After one split each of its quads is a remainder, and transposing lets the last one use vectors.
constexpr std::size_t kLeafQuads = 4;

Quad operator+(Quad a, Quad b) { return {a.real + b.real, a.imaginary + b.imaginary}; }
Quad operator-(Quad a, Quad b) { return {a.real - b.real, a.imaginary - b.imaginary}; }
Quad operator*(Quad a, Quad b) {
  return {a.real * b.real - a.imaginary * b.imaginary, a.real * b.imaginary + a.imaginary * b.real};
}
Quad conjugate(Quad a) { return {a.real, -a.imaginary}; }
Quad times_i(Quad a) { return {-a.imaginary, a.real}; }

/// An odd power of two is first split in two.
bool is_halved(std::size_t quads) { return std::countr_zero(quads) % 2 == 1; }

/// Splits four quads that are `step` apart. `roots` are w, its square and its cube.
void split(Quad* x, std::size_t step, const Quad* roots) {
  const Quad a = x[0], b = x[step] * roots[0], c = x[2 * step] * roots[1], d = x[3 * step] * roots[2];
  x[0] = (a + c) + (b + d);
  x[step] = (a - c) + times_i(b - d);
  x[2 * step] = (a + c) - (b + d);
  x[3 * step] = (a - c) - times_i(b - d);
}

/// Four times the inverse of `split`.
void merge(Quad* x, std::size_t step, const Quad* roots) {
  const Quad a = x[0], b = x[step], c = x[2 * step], d = x[3 * step];
  x[0] = (a + c) + (b + d);
  x[step] = ((a - c) - times_i(b - d)) * conjugate(roots[0]);
  x[2 * step] = ((a + c) - (b + d)) * conjugate(roots[1]);
  x[3 * step] = ((a - c) + times_i(b - d)) * conjugate(roots[2]);
}

void transpose(Quad* x, Lanes Quad::* part) {
  const Lanes low_ab = __builtin_shufflevector(x[0].*part, x[1].*part, 0, 4, 1, 5),
              high_ab = __builtin_shufflevector(x[0].*part, x[1].*part, 2, 6, 3, 7),
              low_cd = __builtin_shufflevector(x[2].*part, x[3].*part, 0, 4, 1, 5),
              high_cd = __builtin_shufflevector(x[2].*part, x[3].*part, 2, 6, 3, 7);
  x[0].*part = __builtin_shufflevector(low_ab, low_cd, 0, 1, 4, 5);
  x[1].*part = __builtin_shufflevector(low_ab, low_cd, 2, 3, 6, 7);
  x[2].*part = __builtin_shufflevector(high_ab, high_cd, 0, 1, 4, 5);
  x[3].*part = __builtin_shufflevector(high_ab, high_cd, 2, 3, 6, 7);
}

/// Goes depth first, which keeps a block in the cache. Returns the end of the roots that it used.
[[gnu::flatten]] const Quad* split_all(Quad* __restrict x, std::size_t quads, const Quad* __restrict roots) {
  if (quads == kLeafQuads) {
    split(x, 1, roots);
    for (const auto part : {&Quad::real, &Quad::imaginary}) transpose(x, part);
    split(x, 1, roots + 3);
    return roots + 6;
  }
  const std::size_t step = quads / (is_halved(quads) ? 2 : 4);
  for (std::size_t i = 0; i < step && !is_halved(quads); ++i) split(x + i, step, roots);
  for (std::size_t i = 0; i < step && is_halved(quads); ++i) {
    const Quad a = x[i], b = x[step + i] * roots[0];
    x[i] = a + b;
    x[step + i] = a - b;
  }
  const Quad* next = roots + 3;
  for (std::size_t start = 0; start < quads; start += step) next = split_all(x + start, step, next);
  return next;
}

/// The inverse, times the block's size. It takes the end of the block's roots, and returns their start.
[[gnu::flatten]] const Quad* merge_all(Quad* __restrict x, std::size_t quads, const Quad* __restrict end) {
  if (quads == kLeafQuads) {
    merge(x, 1, end - 3);
    for (const auto part : {&Quad::real, &Quad::imaginary}) transpose(x, part);
    merge(x, 1, end - 6);
    return end - 6;
  }
  const std::size_t step = quads / (is_halved(quads) ? 2 : 4);
  const Quad* roots = end;
  for (std::size_t start = quads; start > 0; start -= step) roots = merge_all(x + start - step, step, roots);
  roots -= 3;
  for (std::size_t i = 0; i < step && !is_halved(quads); ++i) merge(x + i, step, roots);
  for (std::size_t i = 0; i < step && is_halved(quads); ++i) {
    const Quad a = x[i], b = x[step + i];
    x[i] = a + b;
    x[step + i] = (a - b) * conjugate(roots[0]);
  }
  return roots;
}

}  // namespace

const Fourier& Fourier::for_length(std::size_t length) {
  thread_local std::map<std::size_t, Fourier> tables;
  const std::size_t quads = std::max(std::bit_ceil(length) / 4, kLeafQuads);
  const auto known = tables.find(quads);
  return known != tables.end() ? known->second : tables.emplace(quads, Fourier(quads)).first->second;
}

Fourier::Fourier(std::size_t quads) : quads_(quads) { add_roots(quads, 0.25); }

void Fourier::add_roots(std::size_t quads, double turns) {
  const auto add_powers = [&](double first, double step_per_lane) {
    for (const int power : {1, 2, 3}) {
      Quad& root = roots_.emplace_back();
      for (int lane = 0; lane < 4; ++lane) {
        const double angle = 2 * std::numbers::pi * power * (first + lane * step_per_lane);
        root.real[lane] = static_cast<float>(std::cos(angle));
        root.imaginary[lane] = static_cast<float>(std::sin(angle));
      }
    }
  };
  const unsigned parts = is_halved(quads) ? 2 : 4;
  add_powers(turns / parts, 0);
  if (quads == kLeafQuads) return add_powers(turns / 16, 1.0 / 16);
  for (unsigned part = 0; part < parts; ++part) add_roots(quads / parts, (turns + part) / parts);
}

void Fourier::transform(std::span<const float> vector, Quad* spectrum) const {
  std::fill_n(spectrum, quads_, Quad{});
  const std::size_t whole = vector.size() / 4;
  for (std::size_t i = 0; i < whole; ++i) std::memcpy(&spectrum[i].real, &vector[4 * i], sizeof(Lanes));
  for (std::size_t i = 4 * whole; i < vector.size(); ++i) spectrum[whole].real[i % 4] = vector[i];
  split_all(spectrum, quads_, roots_.data());
}

void Fourier::multiply(bool convolves, const Quad* u, const Quad* v, Quad* room, std::span<float> result) const {
  const std::size_t n = result.size(), m = 4 * quads_;
  // The conjugate spectrum is that of u(1 / z), and z^-j is -i z^(m - j).
  const float scale = 1 / static_cast<float>(m), sign = convolves ? 1 : -1;
  for (std::size_t i = 0; i < quads_; ++i) room[i] = Quad{u[i].real * scale, u[i].imaginary * (sign * scale)} * v[i];
  merge_all(room, quads_, roots_.data() + roots_.size());
  auto* const coefficients = reinterpret_cast<float*>(room + quads_);
  for (std::size_t i = 0; i < quads_; ++i) {
    std::memcpy(coefficients + 4 * i, &room[i].real, sizeof(Lanes));
    std::memcpy(coefficients + m + 4 * i, &room[i].imaginary, sizeof(Lanes));
  }
  const float* const wrapped = coefficients + (convolves ? n : 2 * m - n);
  for (std::size_t k = 0; k < n; ++k) result[k] = coefficients[k] + sign * wrapped[k];
}

}  // namespace dynet::detail
