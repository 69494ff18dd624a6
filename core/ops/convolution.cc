// Convolutions. All nodes with one filter run as one batch, whatever the sizes of their inputs.
#include <algorithm>

#include "base/error.h"
#include "base/shapes.h"
#include "graph/record.h"
#include "ops/products.h"
#include "ops/sequences.h"
#include "ops/sliding.h"

namespace dynet {
namespace {

using namespace detail;

enum Slot : std::size_t { kInput, kFilter };

enum class Form {
  /// `{sizes..., channels}` gives `{positions..., maps}`.
  StridedLayout,
  /// The batch is the last sliding axis.
  Sequences,
  /// `{rows, columns}` has one channel, and gives `{maps, positions}`.
  Columns,
};

struct ConvolutionAttrs {
  Sliding sliding;
  std::uint32_t channels, maps, groups;
};

template <Form F>
Result convolution_shape(const Operands& in) {
  const auto& [sliding, channels, maps, groups] = in.attrs<ConvolutionAttrs>();
  const unsigned count = F == Form::Sequences ? sliding.rank - 1 : sliding.rank;
  Dim dim = sliding.positions(in[kInput], count, in.name);
  dim.resize(count);
  dim.add_dim(maps);
  if (F == Form::Columns) dim = {maps, dim[1]};
  // Attributes keep nodes apart and data does not, so the size of the data says how many frames the result has.
  return {with_batch(dim, F == Form::Sequences ? static_cast<unsigned>(in.data_size) : common_batch(in.dims, in.name))};
}

/// A batch as the back end takes it.
template <Form F>
struct Call {
  explicit Call(Batch& batch)
      : attrs(batch.attrs<ConvolutionAttrs>()),
        samples(batch, attrs.sliding, F == Form::Sequences ? Samples::Kind::Sequences : Samples::Kind::Members),
        convolution{samples.window(), attrs.channels, attrs.maps, attrs.groups,
                    F == Form::StridedLayout ? attrs.sliding.rank : attrs.sliding.rank - 1},
        x(samples.inputs(kInput)),
        filters(samples.inputs(kFilter)) {}

  /// Calls `body(first, geometries)` for each run of samples with one filter, and one target for its gradient if any.
  template <class Body>
  void for_each_run(Addresses d_filters, const Body& body) const {
    for (std::size_t first = 0, next = 0; first < samples.count(); first = next) {
      while (next < samples.count() && filters[next].get() == filters[first].get() &&
             (d_filters == nullptr || d_filters[next] == d_filters[first]))
        ++next;
      body(first, samples.geometries(first, next - first));
    }
  }

  ConvolutionAttrs attrs;
  Samples samples;
  Convolution convolution;
  Addresses x, filters;
};

template <Form F>
void convolution_forward(Batch& batch) {
  const Call<F> call(batch);
  const Addresses y = call.samples.outputs();
  if (call.attrs.channels == 0) {
    const RaggedBatch& nodes = call.samples.nodes();
    for (std::size_t i = 0; i < nodes.size(); ++i) fill(batch.backend(), nodes.output(i).get(), nodes.dim(i).size(), 0);
    return;
  }
  call.for_each_run(nullptr, [&](std::size_t first, const SampleGeometries& geometries) {
    batch.backend().convolve(call.convolution, geometries, call.filters[first].get(), call.x + first, y + first);
  });
}

template <Form F>
void convolution_backward(Batch& batch) {
  const Call<F> call(batch);
  if (call.attrs.channels == 0) return;
  const Addresses d_filters = call.samples.input_gradients(kFilter, true),
                  dx = call.samples.input_gradients(kInput, false);
  if (d_filters == nullptr && dx == nullptr) return;
  const Addresses dy = call.samples.output_gradients();
  call.for_each_run(d_filters, [&](std::size_t first, const SampleGeometries& geometries) {
    batch.backend().convolve_backward(call.convolution, geometries, call.filters[first].get(), call.x + first,
                                      dy + first, dx != nullptr ? dx + first : nullptr,
                                      d_filters != nullptr ? d_filters[first].get() : nullptr);
  });
}

/// A filter made from weights alone is read in place, and the planner gathers its uses as it does a matrix's.
struct ConvolutionOps {
  Expression record_for(const Expression& x, const Expression& f, const ConvolutionAttrs& attrs,
                        Words data = {}) const {
    return record(is_shared(node_of(f, shared.name)) ? shared : per_example, {x, f}, attrs, data);
  }

  Op shared, per_example;
};

template <Form F>
constexpr ConvolutionOps convolution_ops(const char* name) {
  Op op{.name = name,
        .infer = convolution_shape<F>,
        .forward = convolution_forward<F>,
        .backward = convolution_backward<F>,
        .granularity = BatchGranularity::Ragged};
  const Op per_example = op;
  op.matrix_slot = kFilter;
  return {op, per_example};
}

constexpr ConvolutionOps kConvNd = convolution_ops<Form::StridedLayout>("conv_nd"),
                         kConv2d = convolution_ops<Form::StridedLayout>("conv2d");
constexpr ConvolutionOps kConvSequences = convolution_ops<Form::Sequences>("conv_sequences");
constexpr ConvolutionOps kFilter1d = convolution_ops<Form::Columns>("filter1d_narrow");

/// Checks everything but whether the window fits.
ConvolutionAttrs general_attrs(const Dim& x, const Dim& f, std::span<const unsigned> stride,
                               std::span<const Padding> padding, std::span<const unsigned> dilation, unsigned groups,
                               Form form, const char* name) {
  check_sliding_rank(stride.size(), name);
  const auto rank = static_cast<unsigned>(stride.size()), channel_axis = form == Form::Sequences ? rank - 1 : rank;
  require(x.nd <= channel_axis + 1, name, ": with ", rank, " sliding axes, expected an input of rank at most ",
          channel_axis + 1, ", got ", x);
  require(f.nd <= rank + 2, name, ": with ", rank, " sliding axes, expected a filter of rank at most ", rank + 2,
          ", got ", f);
  require(f.bd == 1, name, ": expected one filter for the whole batch, got ", f);
  const unsigned channels = x[channel_axis], maps = f[rank + 1];
  require(groups > 0, name, ": the number of groups must be positive, got 0");
  require(maps % groups == 0, name, ": the ", maps, " maps of the filter ", f, " cannot be shared among ", groups,
          " groups");
  require(std::uint64_t{f[rank]} * groups == channels, name, ": the input ", x, " has ", channels,
          " channels, and the filter ", f, " takes ", f[rank], " in each of ", groups, " groups");
  Dim window = f;
  window.resize(rank);
  return {Sliding::make({window.d, rank}, stride, padding, dilation, name), channels, maps, groups};
}

/// Adds the input, shifted by each number of columns below n, to the result, or the reverse.
void add_shifted(Batch& batch, Addresses from, Addresses to, bool to_result) {
  const std::size_t rows = batch.dim().rows();
  StridedLayout grid;
  grid.append({batch.length(), 1, 1});
  grid.append({batch.attrs<unsigned>(), to_result ? rows : 0, to_result ? 0 : rows});
  batch.backend().copy_strided(grid, from, to, batch.count());
}

constexpr Op kNgramSums{
    .name = "kmh_ngram",
    .infer = [](const Operands& in) -> Result {
      const auto n = in.attrs<unsigned>();
      require(in[0].nd <= 2, in.name, ": expected a matrix, got ", in[0]);
      require(n > 0 && n <= in[0].cols(), in.name, ": a window of ", n, " does not fit the columns of ", in[0]);
      return {Dim({in[0].rows(), in[0].cols() - n + 1}, in[0].bd)};
    },
    .forward =
        [](Batch& batch) {
          const Addresses y = batch.outputs();
          batch.map(Fill{.value = 0}, {}, {y});
          add_shifted(batch, batch.inputs(0), batch.accumulating(y), true);
        },
    .backward =
        [](Batch& batch) {
          if (const Addresses dx = batch.zeroed_input_gradients(0))
            add_shifted(batch, batch.output_gradients(), dx, false);
        },
};

}  // namespace

Expression conv_nd(const Expression& x, const Expression& f, const std::vector<unsigned>& stride,
                   const std::vector<Padding>& padding, const std::vector<unsigned>& dilation, unsigned groups) {
  const char* name = kConvNd.shared.name;
  return kConvNd.record_for(
      x, f,
      general_attrs(dim_of(x, name), dim_of(f, name), stride, padding, dilation, groups, Form::StridedLayout, name));
}

Sequences conv_sequences(const Expression& x, const std::vector<unsigned>& lengths, const Expression& f,
                         const std::vector<unsigned>& stride, const std::vector<Padding>& padding,
                         const std::vector<unsigned>& dilation, unsigned groups) {
  const char* name = kConvSequences.shared.name;
  const ConvolutionAttrs attrs =
      general_attrs(dim_of(x, name), dim_of(f, name), stride, padding, dilation, groups, Form::Sequences, name);
  check_lengths(x.dim(), lengths, name);
  const Slide& time = attrs.sliding.axes[attrs.sliding.rank - 1];
  Sequences result{{}, lengths};
  std::size_t frames = 0;
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    frames += result.lengths[i] = static_cast<unsigned>(time.positions(lengths[i]));
    require(result.lengths[i] > 0, name, ": a window of ", time.reach(), " frames does not fit sequence ", i,
            ", which has ", lengths[i]);
  }
  std::vector<unsigned> data = lengths;
  data.resize(frames);
  result.frames = kConvSequences.record_for(x, f, attrs, data);
  return result;
}

Expression conv2d(const Expression& x, const Expression& f, const std::vector<unsigned>& stride, bool is_valid) {
  const char* name = kConv2d.shared.name;
  const Dim &input = dim_of(x, name), &filter = dim_of(f, name);
  require(filter.nd == 4 && filter[2] == input[2], name, ": expected a filter {kh,kw,", input[2], ",Co} for the input ",
          input, ", got ", filter);
  check_image(input, stride.size(), name);
  return kConv2d.record_for(
      x, f, {Sliding::make({filter.d, 2}, stride, padding_of_images(is_valid), {}, name), input[2], filter[3], 1});
}

Expression conv2d(const Expression& x, const Expression& f, const Expression& b, const std::vector<unsigned>& stride,
                  bool is_valid) {
  return compose(x, "conv2d", [&] {
    const Expression y = conv2d(x, f, stride, is_valid);
    const unsigned channels = y.dim()[2];
    require(same_extents(dim_of(b, "conv2d"), {channels}), "conv2d: expected a bias {", channels, "}, got ", b.dim());
    return y + reshape(b, {1, 1, channels});
  });
}

Expression filter1d_narrow(const Expression& x, const Expression& f) {
  const char* name = kFilter1d.shared.name;
  const Dim &input = dim_of(x, name), &filter = dim_of(f, name);
  require(input.nd <= 2, name, ": expected a matrix, got ", input);
  require(filter.nd <= 3 && filter.rows() == input.rows(), name, ": expected filters {", input.rows(),
          ",w,K} for the input ", input, ", got ", filter);
  const std::array window{filter.rows(), filter.cols()}, stride{1U, 1U};
  return kFilter1d.record_for(x, f,
                              {Sliding::make(window, stride, padding_of_images(true), {}, name), 1, filter[2], 1});
}

Expression kmh_ngram(const Expression& x, unsigned n) { return record(kNgramSums, {x}, n); }

Expression fold_rows(const Expression& x, unsigned rows) {
  const Dim& dim = dim_of(x, "fold_rows");
  require(dim.nd <= 2 && rows > 0 && dim.rows() % rows == 0, "fold_rows: cannot fold ", dim, " by ", rows, " rows");
  return compose(x, "fold_rows", [&] { return sum_dim(reshape(x, {rows, dim.rows() / rows, dim.cols()}), {0}); });
}

}  // namespace dynet
