#include "cpu/stage.h"

#include <algorithm>
#include <functional>

namespace dynet::detail {
namespace {

std::size_t reach(const Window& window, std::size_t axis) {
  return (window.size[axis] - 1) * window.dilation[axis] + 1;
}

/// Makes `times` copies of the first `count` offsets, `step` apart, and returns their number.
std::size_t repeat_offsets(std::size_t* offsets, std::size_t count, std::size_t times, std::size_t step) {
  for (std::size_t i = count; i < count * times; ++i) offsets[i] = offsets[i - count] + step;
  return count * times;
}

}  // namespace

std::vector<Chunk> make_chunks(const Window& window, SampleGeometries geometries, std::size_t positions,
                               std::size_t tile) {
  const std::size_t last = window.rank - 1;
  std::vector<Chunk> chunks;
  std::size_t filled = 0;
  for (std::size_t sample = 0; sample < geometries.count; ++sample) {
    const SampleGeometry& sample_geometry = geometries.list[sample];
    const std::size_t outer_slice = volume(sample_geometry.positions, last), length = sample_geometry.positions[last];
    // What neighbouring pieces share is copied twice, so a piece is at least twice as long as that.
    const std::size_t target_step =
        std::max(ceil_div(positions, outer_slice), 2 * (reach(window, last) / window.stride[last]));
    const std::size_t step =
        round_up(ceil_div(length, std::max<std::size_t>((length + target_step / 2) / target_step, 1)), tile);
    const bool joins = sample > 0 && step >= length && filled + outer_slice * length / 2 < positions &&
                       std::equal(sample_geometry.size, sample_geometry.size + last, geometries.list[sample - 1].size);
    for (std::size_t first = 0; first < length; first += step) {
      if (!joins) {
        chunks.emplace_back();
        filled = 0;
      }
      chunks.back().push_back({sample, first, std::min(first + step, length)});
      filled += outer_slice * std::min(step, length - first);
    }
  }
  return chunks;
}

Stage::Stage(Backend& backend, const Convolution& convolution, SampleGeometries geometries, const Chunk& chunk,
             Side side, Format format, Scratch& scratch)
    : backend_(backend),
      geometries_(geometries),
      chunk_(chunk),
      window_(convolution.window),
      side_(side),
      last_(window_.rank - 1),
      channels_(side == Side::Input ? convolution.channels : convolution.maps),
      channel_axis_(convolution.channel_axis),
      tile_(format.tile) {
  for (std::size_t axis = 0; side == Side::Output && axis <= last_; ++axis)
    window_.size[axis] = window_.stride[axis] = 1;
  std::size_t outer_slice = 1, first_corner = 0;
  steps_[0] = format.pitch;
  for (std::size_t axis = 0; axis < last_; ++axis) {
    const Span& inner = inner_[axis] = span(chunk[0], axis);
    steps_[axis + 1] = steps_[axis] * inner.extent();
    first_corner += static_cast<std::size_t>(inner.corner - inner.begin) * steps_[axis];
    outer_slice *= inner.tiles;
  }
  for (const Piece& piece : chunk) count_ += outer_slice * span(piece, last_).tiles;

  std::size_t* next = corners_ = scratch.table(count_);
  for (const Piece& piece : chunk) {
    const Span outer = span(piece, last_);
    *next = floats_ + first_corner + static_cast<std::size_t>(outer.corner - outer.begin) * steps_[last_];
    std::size_t count = 1;
    for (std::size_t axis = 0; axis <= last_; ++axis) {
      count = repeat_offsets(next, count, (axis < last_ ? inner_[axis] : outer).tiles,
                             tile_ * window_.stride[axis] * steps_[axis]);
    }
    next += count;
    floats_ += outer.extent() * steps_[last_];
  }
  data_ = scratch.floats(floats_);
}

Stage::Span Stage::span(const Piece& piece, std::size_t axis) const {
  const SampleGeometry& sample_geometry = geometries_.list[piece.sample];
  const bool is_input = side_ == Side::Input;
  const std::size_t size = is_input ? sample_geometry.size[axis] : sample_geometry.positions[axis];
  const std::size_t first = axis == last_ ? piece.first : 0,
                    end = axis == last_ ? piece.end : sample_geometry.positions[axis];
  const auto corner_of = [&](std::size_t position) {
    return static_cast<std::int64_t>(position * window_.stride[axis]) - (is_input ? sample_geometry.lower[axis] : 0);
  };
  const auto end_of = [&](std::size_t position) {
    return corner_of(position) + static_cast<std::int64_t>(reach(window_, axis));
  };
  // The pieces also hold the cells that no window reads, whose gradient is 0.
  const std::size_t tiles = ceil_div(end - first, tile_);
  const std::int64_t corner = corner_of(first), begin = first == 0 ? std::min<std::int64_t>(corner, 0) : corner;
  const std::int64_t next = end == sample_geometry.positions[axis] ? static_cast<std::int64_t>(size) : corner_of(end);
  return {.begin = begin,
          .end = std::max(end_of(first + tiles * tile_ - 1), next),
          .corner = corner,
          .fresh = first == 0 ? begin : std::max(end_of(first - 1), begin),
          .size = size,
          .tiles = tiles};
}

void Stage::copy(const Piece& piece, float* staged, Address sample, ChannelRange channels, std::int64_t begin,
                 std::int64_t end, bool loads) const {
  // Each channel of a large sample is a stream of its own, and the processor prefetches only a few at a time.
  constexpr std::size_t kStreams = 16, kLongStream = 256;
  if (channels.count > kStreams && volume(geometries_.list[piece.sample].positions, channel_axis_) >= kLongStream) {
    for (std::size_t done = 0; done < channels.count; done += kStreams) {
      copy(piece, staged + done, sample, {channels.first + done, std::min(kStreams, channels.count - done)}, begin, end,
           loads);
    }
    return;
  }
  StridedLayout grid;
  std::size_t dense = 1;
  const auto add_axis = [&](std::size_t first, std::size_t count, std::size_t size, std::size_t step) {
    grid.append({count, loads ? dense : step, loads ? step : dense});
    sample = sample + first * dense;
    dense *= size;
  };
  for (std::size_t axis = 0; axis <= window_.rank; ++axis) {
    if (axis == channel_axis_) add_axis(channels.first, channels.count, channels_, 1);
    if (axis == window_.rank) break;
    const Span along = axis < last_ ? inner_[axis] : span(piece, axis);
    const auto size = static_cast<std::int64_t>(along.size);
    const std::int64_t from = axis < last_ ? 0 : std::max<std::int64_t>(begin, 0);
    const std::int64_t to = axis < last_ ? size : std::min(end, size);
    if (to <= from) return;
    add_axis(static_cast<std::size_t>(from), static_cast<std::size_t>(to - from), along.size, steps_[axis]);
    staged += static_cast<std::size_t>(from - along.begin) * steps_[axis];
  }
  const Address own = staged;
  backend_.copy_strided(grid, loads ? &sample : &own, loads ? &own : &sample, 1);
}

void Stage::load(Addresses samples, ChannelRange channels) const {
  const bool is_padded = std::any_of(inner_, inner_ + last_, std::mem_fn(&Span::is_padded));
  float* staged = data_;
  for (const Piece& piece : chunk_) {
    const Span outer = span(piece, last_);
    const std::size_t floats = outer.extent() * steps_[last_];
    if (is_padded || outer.is_padded()) std::fill_n(staged, floats, 0.0F);
    copy(piece, staged, samples[piece.sample], channels, outer.begin, outer.end, true);
    staged += floats;
  }
}

void Stage::store(Addresses samples, ChannelRange channels) const {
  float* staged = data_;
  for (const Piece& piece : chunk_) {
    const Span outer = span(piece, last_);
    if (const Address target = samples[piece.sample]; target.get() != nullptr) {
      copy(piece, staged, target.accumulating(), channels, outer.begin, outer.fresh, false);
      copy(piece, staged, target, channels, outer.fresh, outer.end, false);
    }
    staged += outer.extent() * steps_[last_];
  }
}

void Stage::clear() const { std::fill_n(data_, floats_, 0.0F); }

const std::size_t* Stage::cells(std::size_t channels, Scratch& scratch) const {
  std::size_t* const offsets = scratch.table(volume(window_.size, window_.rank) * channels);
  offsets[0] = 0;
  std::size_t count = 1;
  for (std::size_t axis = 0; axis <= last_; ++axis)
    count = repeat_offsets(offsets, count, window_.size[axis], window_.dilation[axis] * steps_[axis]);
  repeat_offsets(offsets, count, channels, 1);
  return offsets;
}

}  // namespace dynet::detail
