// Circular convolution and correlation: by their definition for short vectors, and by Fourier transforms for long ones.
#include "base/error.h"
#include "base/shapes.h"
#include "cpu/fourier.h"
#include "graph/record.h"
#include "ops/host.h"

namespace dynet {
namespace {

using namespace detail;

Result circular_shape(const Operands& in) { return {with_batch(in[0], common_batch(in.dims, in.name))}; }

// ---- Short vectors. The second argument is v twice over, so that each rotation of v is a run in it. ----

template <bool Convolves>
Addresses rotations(Batch& batch, Addresses doubled) {
  const std::size_t n = batch.length();
  Address* list = batch.new_list(batch.count() * n);
  for (std::size_t i = 0; i < batch.count() * n; ++i) list[i] = doubled[i / n] + (Convolves ? n - i % n : i % n);
  return list;
}

template <bool Convolves>
constexpr Op direct_op(const char* name) {
  using Scaled = Value<Multiply, 0b10>;
  return {
      .name = name,
      .infer = circular_shape,
      .forward =
          [](Batch& batch) {
            const std::size_t n = batch.length();
            const Addresses y = batch.outputs();
            batch.map(Fill{.value = 0}, {}, {y});
            map(batch.backend(), Scaled(), {batch.count() * n, n},
                {rotations<Convolves>(batch, batch.inputs(1)), batch.split(batch.inputs(0), n, 1)},
                {batch.split(batch.accumulating(y), n, 0)});
          },
      .backward =
          [](Batch& batch) {
            const std::size_t n = batch.length();
            const OperandShape extent{batch.count() * n, n};
            const Addresses dy = batch.split(batch.output_gradients(), n, 0);
            if (const Addresses du = batch.input_gradients(0)) {
              map(batch.backend(), Total<Multiply>(), extent, {dy, rotations<Convolves>(batch, batch.inputs(1))},
                  {batch.split(du, n, 1)});
            }
            if (const Addresses dv = batch.zeroed_input_gradients(1)) {
              // Targets must not overlap in part, so it is dy that rotates, and the first copy of v gets everything.
              const Addresses doubled = batch.scratch(2 * n), once = batch.output_gradients();
              for (const std::size_t offset : {std::size_t{0}, n})
                batch.map(Copy(), {once}, {OperandList(doubled, offset)});
              map(batch.backend(), Scaled(), extent,
                  {rotations<!Convolves>(batch, doubled), batch.split(batch.inputs(0), n, 1)}, {batch.split(dv, n, 0)});
            }
          },
  };
}

// ---- Long vectors, on the host ----

/// The spectrum of each entry of a list in turn.
class Spectra {
 public:
  Spectra(Batch& batch, Addresses entries)
      : fourier_(Fourier::for_length(batch.length())),
        entries_(entries),
        copy_(batch, entries, batch.length()),
        spectrum_(batch.new_list<Fourier::Quad>(fourier_.quads())) {}

  /// An operand that neighbours share is transformed once.
  const Fourier::Quad* of(std::size_t entry) {
    if (std::exchange(latest_, entries_[entry].get()) != entries_[entry].get())
      fourier_.transform(copy_.read(entry), spectrum_);
    return spectrum_;
  }

 private:
  const Fourier& fourier_;
  Addresses entries_;
  HostCopy copy_;
  Fourier::Quad* spectrum_;
  const float* latest_ = nullptr;
};

/// Assigns convolutions or correlations to the entries of a list.
class Products {
 public:
  Products(Batch& batch, Addresses entries)
      : fourier_(Fourier::for_length(batch.length())),
        copy_(batch, entries, batch.length()),
        room_(batch.new_list<Fourier::Quad>(2 * fourier_.quads())) {}

  void write(std::size_t entry, bool convolves, Spectra& u, Spectra& v) const {
    fourier_.multiply(convolves, u.of(entry), v.of(entry), room_, copy_.values());
    copy_.write(entry);
  }

 private:
  const Fourier& fourier_;
  HostCopy copy_;
  Fourier::Quad* room_;
};

template <bool Convolves>
void spectral_forward(Batch& batch) {
  Spectra u(batch, batch.inputs(0)), v(batch, batch.inputs(1));
  const Products y(batch, batch.outputs());
  for (std::size_t entry = 0; entry < batch.count(); ++entry) y.write(entry, Convolves, u, v);
}

template <bool Convolves>
void spectral_backward(Batch& batch) {
  Spectra u(batch, batch.inputs(0)), v(batch, batch.inputs(1)), dy(batch, batch.output_gradients());
  const Addresses du = batch.input_gradients(0), dv = batch.input_gradients(1);
  const Addresses for_u = batch.scratch(batch.length()), for_v = batch.scratch(batch.length());
  const Products to_u(batch, for_u), to_v(batch, for_v);
  for (std::size_t entry = 0; entry < batch.count(); ++entry) {
    if (du != nullptr) to_u.write(entry, false, Convolves ? v : dy, Convolves ? dy : v);
    if (dv != nullptr) to_v.write(entry, !Convolves, u, dy);
  }
  if (du != nullptr) batch.map(Copy(), {for_u}, {du});
  if (dv != nullptr) batch.map(Copy(), {for_v}, {dv});
}

template <bool Convolves>
Expression circular(const Expression& u, const Expression& v) {
  static constexpr const char* kName = Convolves ? "circ_conv" : "circ_corr";
  static constexpr Op kDirect = direct_op<Convolves>(kName);
  static constexpr Op kSpectral{.name = kName,
                                .infer = circular_shape,
                                .forward = spectral_forward<Convolves>,
                                .backward = spectral_backward<Convolves>};
  const Dim &a = dim_of(u, kName), &b = dim_of(v, kName);
  require(is_vector(a) && same_extents(a, b), kName, ": expected vectors of one length, got ", a, " and ", b);
  // Transforms run on the host, so on a GPU they pay later.
  const unsigned longest_direct = find_device({u, v}, kName).type == DeviceType::CPU ? 64 : 192;
  if (a.rows() > longest_direct) return record(kSpectral, {u, v});
  return compose(v, kName, [&] { return record(kDirect, {u, concatenate({v, v})}); });
}

}  // namespace

Expression circ_conv(const Expression& u, const Expression& v) { return circular<true>(u, v); }

Expression circ_corr(const Expression& u, const Expression& v) { return circular<false>(u, v); }

}  // namespace dynet
