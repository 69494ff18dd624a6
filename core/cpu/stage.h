// Cuts the samples of a convolution into chunks that fit the cache, and copies a chunk into the form that kernels want.
//
// A staged chunk has its channels adjacent and its padding written out, and its samples follow each other along the
// last axis. Every window is then the same table of offsets from its corner, whatever the rank, the strides, the
// dilation and the samples' lengths, and no arithmetic is spent between samples.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cpu/scratch.h"
#include "cpu/window_kernels.h"
#include "cpu/window_tools.h"

namespace dynet::detail {

/// A sample's positions from `first` up to `end` on the last axis.
struct Piece {
  std::size_t sample, first, end;
};

/// Pieces whose samples differ on the last axis alone.
using Chunk = std::vector<Piece>;

/// Chunks of about `positions` positions, in the samples' order. Samples are cut at multiples of `tile`, and one that
/// is cut starts a chunk.
std::vector<Chunk> make_chunks(const Window& window, SampleGeometries geometries, std::size_t positions,
                               std::size_t tile);

class Stage {
 public:
  enum class Side { Input, Output };
  struct Format {
    /// Floats from one cell to the next.
    std::size_t pitch;
    /// Kernels take this many positions at once along each axis, so there is room for a multiple of it.
    std::size_t tile;
  };

  Stage(Backend& backend, const Convolution& convolution, SampleGeometries geometries, const Chunk& chunk, Side side,
        Format format, Scratch& scratch);

  void load(Addresses samples, ChannelRange channels) const;
  /// Skips null targets. Neighbouring pieces of an input overlap, so they must be stored in order, and are added up.
  void store(Addresses samples, ChannelRange channels) const;
  void clear() const;

  /// Where the window of each position, or of each tile, begins.
  Scattered corners() const { return {data_, corners_}; }
  std::size_t count() const { return count_; }
  std::size_t step(std::size_t axis) const { return steps_[axis]; }
  /// The offsets from a corner to the window's cells in each of `channels` channels, in a filter's order.
  const std::size_t* cells(std::size_t channels, Scratch& scratch) const;

 private:
  /// What a piece needs of an axis, in its sample's coordinates.
  struct Span {
    std::int64_t begin, end;
    /// Where its first window begins, and where what the sample's earlier pieces hold ends.
    std::int64_t corner, fresh;
    std::size_t size, tiles;

    std::size_t extent() const { return static_cast<std::size_t>(end - begin); }
    bool is_padded() const { return begin < 0 || end > static_cast<std::int64_t>(size); }
  };

  Span span(const Piece& piece, std::size_t axis) const;
  /// Copies the cells from `begin` up to `end` on the last axis, as far as the sample has them.
  void copy(const Piece& piece, float* staged, Address sample, ChannelRange channels, std::int64_t begin,
            std::int64_t end, bool loads) const;

  Backend& backend_;
  SampleGeometries geometries_;
  const Chunk& chunk_;
  /// An output is staged as the input of a window of one cell.
  Window window_;
  Side side_;
  std::size_t last_, channels_, channel_axis_, tile_;
  Span inner_[kMaxSlidingAxes] = {};
  std::size_t steps_[kMaxSlidingAxes] = {};
  std::size_t floats_ = 0, count_ = 0;
  float* data_;
  std::size_t* corners_;
};

}  // namespace dynet::detail
