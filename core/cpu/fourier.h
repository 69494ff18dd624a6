// Circular convolution and correlation of real vectors in host memory, by fast Fourier transforms.
//
// A vector of n numbers is taken as a polynomial, and its spectrum is its values at the m roots of z^m = i, where m is
// a power of two that is at least n. Modulo z^m - i, a product keeps its lower m coefficients in the real parts and its
// upper ones in the imaginary parts, so one transform of size m serves any n.
//
// Eigen's transform is scalar, and puts spectra into an order that a product does not need.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace dynet::detail {

class Fourier {
 public:
  /// Four complex numbers.
  struct Quad {
    using Lanes = float __attribute__((vector_size(16)));
    Lanes real, imaginary;
  };

  /// The calling thread's tables for vectors of this length.
  static const Fourier& for_length(std::size_t length);

  /// The size of a spectrum.
  std::size_t quads() const { return quads_; }
  void transform(std::span<const float> vector, Quad* spectrum) const;
  /// Gives `result` the convolution, or else the correlation, of two vectors. `room` is as large as two spectra.
  void multiply(bool convolves, const Quad* u, const Quad* v, Quad* room, std::span<float> result) const;

 private:
  explicit Fourier(std::size_t quads);

  /// For a block that is a remainder modulo z^size - r, where r is so many turns round the unit circle.
  void add_roots(std::size_t quads, double turns);

  std::size_t quads_;
  /// In the order in which a transform uses them.
  std::vector<Quad> roots_;
};

}  // namespace dynet::detail
