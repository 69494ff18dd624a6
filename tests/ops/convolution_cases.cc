// The rows of convolutions and pooling.
#include "cases.h"
#include "sliding_reference.h"

namespace test {
namespace {

using enum Padding;

Path draw_path(Program& p, unsigned rank, bool dilates) {
  Path path;
  for (unsigned axis = 0; axis < rank; ++axis) {
    path.window.push_back(p.between(1, axis < 2 ? 3 : 2));
    path.stride.push_back(p.between(1, 3));
    path.padding.push_back(static_cast<Padding>(p.between(0, 3)));
    path.dilation.push_back(dilates && axis < 2 ? p.between(1, 2) : 1);
  }
  return path;
}

/// The path of DyNet's operations on images.
Path draw_image_path(Program& p) {
  Path path = draw_path(p, 2, false);
  path.padding.assign(2, p.flip() ? valid : same);
  return path;
}

/// It may differ within a batch.
unsigned draw_size(Program& p, const Path& path, unsigned axis) {
  return (path.padding[axis] == valid ? path.reach(axis) : 1) + p.indices(1, path.rank() < 3 ? 4 : 2)[0];
}

Dim draw_input(Program& p, const Path& path, unsigned axes, unsigned channels) {
  Dim dim;
  while (dim.nd < axes) dim.add_dim(draw_size(p, path, dim.nd));
  dim.add_dim(channels);
  return p.batched(dim);
}

Dim draw_filter(Program& p, const Path& path, unsigned groups) {
  Dim dim;
  for (const unsigned size : path.window) dim.add_dim(size);
  dim.add_dim(p.between(1, 2));
  dim.add_dim(groups * p.between(1, 2));
  return dim;
}

Ids draw_lengths(Program& p, unsigned shortest) {
  Ids lengths = p.indices(p.between(1, 3), 3);
  for (unsigned& length : lengths) length += shortest;
  return lengths;
}

unsigned frame_count(const Ids& lengths) { return std::accumulate(lengths.begin(), lengths.end(), 0U); }

Ref convolve_sequences(const Path& path, const Ref& x, const Ids& lengths, const Ref& f) {
  // Exchanges time and channels in `{frame..., time, channels}`, or the other way round.
  const unsigned time = path.rank() - 1;
  const auto swapped = [&](const Ref& from) {
    const Dim dim = with_extent(with_extent(from.dim, time, from.dim[time + 1]), time + 1, from.dim[time]);
    return tabulate(dim, EACH(from(moved(moved(i, time, i[time + 1]), time + 1, i[time]))));
  };
  Ref result{{}, {}};
  auto next = x.values.begin();
  for (const unsigned length : lengths) {
    const Dim dim = with_extent(x.dim.single_batch(), time + 1, length);
    const Ref y = swapped(path.convolve(swapped({dim, {next, next + dim.size()}}), f));
    next += dim.size();
    result.values.insert(result.values.end(), y.values.begin(), y.values.end());
    result.dim = y.dim;
  }
  result.dim.resize(time + 1);
  result.dim.bd = result.values.size() / result.dim.size();
  return result;
}

void add_sliding_rows(Table& rows) {
  rows["ConvNd"] = [](Program& p) {
    const Path w = draw_path(p, p.between(1, 3), true);
    const unsigned groups = p.between(1, 2);
    const Dim filter = draw_filter(p, w, groups);
    p.add({{p.any(draw_input(p, w, w.rank(), groups * filter[w.rank()])), p.flip() ? p.weight(filter) : p.any(filter)},
           CALL(conv_nd(x[0], x[1], w.stride, w.padding, w.dilation, groups)),
           MEANS(w.convolve(x[0], x[1]))});
  };
  for (const std::string form : {"", "WithBias"}) {
    rows["Conv2d" + form] = [=](Program& p) {
      const Path w = draw_image_path(p);
      const Dim filter = draw_filter(p, w, 1);
      Operands operands{p.any(draw_input(p, w, 2, filter[2])), matrix(p, filter)};
      if (!form.empty()) operands.push_back(p.weight({filter[3]}));
      p.add({operands,
             CALL(form.empty() ? conv2d(x[0], x[1], w.stride, w.padding[0] == valid)
                               : conv2d(x[0], x[1], x[2], w.stride, w.padding[0] == valid)),
             MEANS(form.empty() ? w.convolve(x[0], x[1])
                                : plus(w.convolve(x[0], x[1]), shaped(x[2], {1, 1, filter[3]})))});
    };
  }
  for (const bool averages : {true, false}) {
    rows[averages ? "AveragePoolingNd" : "MaxPoolingNd"] = [=](Program& p) {
      const Path w = draw_path(p, p.between(1, 3), false);
      p.add({{p.within(draw_input(p, w, w.rank(), p.between(1, 3)))},
             CALL((averages ? average_pooling_nd : max_pooling_nd)(x[0], w.window, w.stride, w.padding)),
             MEANS(w.pool(x[0], averages))});
    };
  }
  rows["Maxpooling2d"] = [](Program& p) {
    const Path w = draw_image_path(p);
    p.add({{p.within(draw_input(p, w, 2, p.between(1, 2)))},
           CALL(maxpooling2d(x[0], w.window, w.stride, w.padding[0] == valid)),
           MEANS(w.pool(x[0], false))});
  };
}

void add_sequence_rows(Table& rows) {
  rows["ConvSequences"] = [](Program& p) {
    const Path w = draw_path(p, p.between(1, 2), true);
    const unsigned groups = p.between(1, 2), time = w.rank() - 1;
    const Dim filter = draw_filter(p, w, groups), frame = draw_input(p, w, time, groups * filter[w.rank()]);
    const Ids lengths = draw_lengths(p, draw_size(p, w, time));
    p.add({{p.any(with_extent(frame, kBatch, frame_count(lengths))), p.weight(filter)},
           CALL(conv_sequences(x[0], lengths, x[1], w.stride, w.padding, w.dilation, groups).frames),
           MEANS(convolve_sequences(w, x[0], lengths, x[1]))});
  };
  for (const bool packs : {true, false}) {
    rows[packs ? "PackSequences" : "UnpackSequences"] = [=](Program& p) {
      const Ids lengths = draw_lengths(p, 1);
      const float fill = p.constant();
      const Dim frames = with_extent(p.shape(1, 2), kBatch, frame_count(lengths));
      const unsigned time = frames.nd, steps = std::ranges::max(lengths) + (packs ? p.between(0, 1) : 0);
      const Dim padded = with_extent(with_extent(frames, time, steps), kBatch, lengths.size());
      Ids sequence_of, first_frame;
      for (unsigned sequence = 0; sequence < lengths.size(); ++sequence) {
        first_frame.push_back(sequence_of.size());
        sequence_of.insert(sequence_of.end(), lengths[sequence], sequence);
      }
      const auto packed = [=](const Ref& x, const Index& i) {
        const unsigned sequence = sequence_of[i[kBatch]];
        return x(moved(moved(i, kBatch, sequence), time, i[kBatch] - first_frame[sequence]));
      };
      const auto unpacked = [=](const Ref& x, const Index& i) {
        return i[time] < lengths[i[kBatch]] ? x(moved(i, kBatch, first_frame[i[kBatch]] + i[time])) : fill;
      };
      p.add({{p.any(packs ? padded : frames)},
             CALL(packs ? pack_sequences(x[0], lengths) : unpack_sequences(x[0], lengths, fill)),
             MEANS(tabulate(packs ? frames : padded, EACH(packs ? packed(x[0], i) : unpacked(x[0], i))))});
    };
  }
}

}  // namespace

Table convolution_rows() {
  Table rows;
  add_sliding_rows(rows);
  add_sequence_rows(rows);
  rows["Filter1dNarrow"] = [](Program& p) {
    Dim filter{p.between(1, 4), p.between(1, 3)};
    if (p.flip()) filter.add_dim(p.between(1, 4));
    const unsigned steps = 1 + p.indices(1, 3)[0], height = filter[0];
    p.add({{p.any(p.batched({height, filter[1] + steps - 1})), matrix(p, filter)},
           CALL(filter1d_narrow(x[0], x[1])),
           MEANS(tabulate(batched_like({filter[2], steps}, x),
                          EACH(SUM(k, height * filter[1],
                                   x[0](cell(i[kBatch], k % height, i[1] + k / height)) *
                                       x[1](cell(i[kBatch], k % height, k / height, i[0]))))))});
  };
  rows["KmhNgram"] = [](Program& p) {
    const Dim dim = p.shape(2, 2);
    const unsigned n = p.between(1, dim.cols());
    p.add({{p.any(dim)},
           CALL(kmh_ngram(x[0], n)),
           MEANS(tabulate(with_extent(dim, 1, dim.cols() - n + 1), EACH(SUM(k, n, x[0](moved(i, 1, i[1] + k))))))});
  };
  rows["FoldRows"] = [](Program& p) {
    const Dim dim = p.batched({p.between(1, 4), p.between(1, 3)});
    const unsigned n = p.between(1, 5);
    p.add({{p.any(with_extent(dim, 0, n * dim.rows()))},
           CALL(fold_rows(x[0], n)),
           MEANS(tabulate(dim, EACH(SUM(k, n, x[0](moved(i, 0, i[0] * n + k))))))});
  };
  for (const bool convolves : {true, false}) {
    rows[convolves ? "CircConv" : "CircCorr"] = [=](Program& p) {
      const unsigned n = p.size();
      p.add({{p.any(p.batched({n})), p.any(p.batched({n}))},
             CALL(convolves ? circ_conv(x[0], x[1]) : circ_corr(x[0], x[1])),
             MEANS(tabulate(
                 batched_like({n}, x),
                 EACH(SUM(k, n, x[0](moved(i, 0, k)) * x[1](moved(i, 0, (i[0] + (convolves ? n - k : k)) % n))))))});
    };
  }
  return rows;
}

}  // namespace test
