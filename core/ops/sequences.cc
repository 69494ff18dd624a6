// Between the frames of sequences and a batch with a time axis. A node's data is the lengths.
#include "ops/sequences.h"

#include <algorithm>

#include "base/error.h"
#include "base/shapes.h"
#include "graph/batch.h"
#include "graph/record.h"

namespace dynet {
namespace {

using namespace detail;

struct Unpacking {
  std::uint32_t longest;
  float fill;
};

/// Each frame in packed tensors, and in the same tensors with a time axis.
class Frames {
 public:
  Frames(Batch& batch, const Dim& packed, const Dim& padded)
      : batch_(batch),
        frames_(packed.bd),
        sequences_(padded.bd),
        frame_(packed.batch_size()),
        slot_(padded.batch_size()) {}

  Addresses packed(Addresses nodes) const { return batch_.split(nodes, frames_, frame_); }
  Addresses padded(Addresses nodes) const {
    const auto* lengths = batch_.data();
    Address* const list = batch_.new_list(batch_.count() * frames_);
    Address* next = list;
    for (std::size_t node = 0; node < batch_.count(); ++node) {
      for (std::size_t sequence = 0; sequence < sequences_; ++sequence) {
        for (std::size_t time = 0; time < lengths[node][sequence]; ++time)
          *next++ = nodes[node] + (sequence * slot_ + time * frame_);
      }
    }
    return list;
  }
  void copy(Addresses from, Addresses to) const {
    map(batch_.backend(), Copy(), {batch_.count() * frames_, frame_}, {from}, {to});
  }

 private:
  Batch& batch_;
  std::size_t frames_, sequences_, frame_, slot_;
};

constexpr Op kUnpack{
    .name = "unpack_sequences",
    .infer = [](const Operands& in) -> Result {
      require(in[0].nd < DYNET_MAX_TENSOR_DIM, in.name, ": frames ", in[0], " leave no axis for time");
      Dim dim = with_batch(in[0], static_cast<unsigned>(in.data_size));
      dim.add_dim(in.attrs<Unpacking>().longest);
      return {.dim = dim, .data_step = in.data_size};
    },
    .forward =
        [](Batch& batch) {
          const Frames frames(batch, batch.dim(0), batch.dim());
          const Addresses y = batch.outputs();
          batch.map(Fill{.value = batch.attrs<Unpacking>().fill}, {}, {y});
          frames.copy(frames.packed(batch.inputs(0)), frames.padded(y));
        },
    .backward =
        [](Batch& batch) {
          const Frames frames(batch, batch.dim(0), batch.dim());
          if (const Addresses dx = batch.input_gradients(0))
            frames.copy(frames.padded(batch.output_gradients()), frames.packed(dx));
        },
    .granularity = BatchGranularity::Node,
};

constexpr Op kPack{
    .name = "pack_sequences",
    .infer = [](const Operands& in) -> Result {
      Dim dim = with_batch(in[0], in.attrs<std::uint32_t>());
      if (dim.nd > 0) dim.delete_dim(dim.nd - 1);
      return {.dim = dim, .data_step = in.data_size};
    },
    .forward =
        [](Batch& batch) {
          const Frames frames(batch, batch.dim(), batch.dim(0));
          frames.copy(frames.padded(batch.inputs(0)), frames.packed(batch.outputs()));
        },
    .backward =
        [](Batch& batch) {
          const Frames frames(batch, batch.dim(), batch.dim(0));
          if (const Addresses dx = batch.zeroed_input_gradients(0))
            frames.copy(frames.packed(batch.output_gradients()), frames.padded(dx));
        },
    .granularity = BatchGranularity::Node,
};

std::uint64_t count_frames(std::span<const unsigned> lengths, const char* operation) {
  std::uint64_t frames = 0;
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    require(lengths[i] > 0, operation, ": lengths must be positive, and that of sequence ", i, " is 0");
    frames += lengths[i];
  }
  return frames;
}

}  // namespace

void detail::check_lengths(const Dim& frames, std::span<const unsigned> lengths, const char* operation) {
  const std::uint64_t total = count_frames(lengths, operation);
  require(total == frames.bd, operation, ": the lengths must add up to the ", frames.bd, " batch elements of ", frames,
          ", got ", total);
}

Expression unpack_sequences(const Expression& x, const std::vector<unsigned>& lengths, float fill) {
  check_lengths(dim_of(x, kUnpack.name), lengths, kUnpack.name);
  return record(kUnpack, {x}, Unpacking{std::ranges::max(lengths), fill}, lengths);
}

Expression pack_sequences(const Expression& x, const std::vector<unsigned>& lengths) {
  const char* name = kPack.name;
  const Dim& dim = dim_of(x, name);
  require(lengths.size() == dim.bd, name, ": expected a length for each of the ", dim.bd, " batch elements of ", dim,
          ", got ", lengths.size());
  const std::uint64_t frames = count_frames(lengths, name);
  const unsigned longest = std::ranges::max(lengths), time = dim[std::max(dim.nd, 1U) - 1];
  require(longest <= time, name, ": a length of ", longest, " is past the ", time, " steps on the last axis of ", dim);
  require(frames <= kMaxElements, name, ": the result would have more than ", kMaxElements, " batch elements");
  return record(kPack, {x}, static_cast<std::uint32_t>(frames), lengths);
}

}  // namespace dynet
