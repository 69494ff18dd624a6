// How a window slides: the attributes, the shape rule and the samples that convolution and pooling share.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "backend/windows.h"
#include "dynet/expr.h"
#include "graph/ragged.h"

namespace dynet::detail {

/// A window's path along one axis.
struct Slide {
  /// How many positions it takes on an axis of `size` cells, or 0 if it does not fit.
  std::size_t positions(std::size_t size) const;
  /// The cells of padding before the axis. It is negative if cells are skipped.
  std::int64_t lower(std::size_t size) const;
  /// The cells from its first to its last.
  std::uint64_t reach() const { return std::uint64_t{window - 1} * dilation + 1; }

  std::uint32_t window, stride, dilation;
  Padding padding;
};

struct Sliding {
  /// Checks the lists. An empty list of dilations stands for ones.
  static Sliding make(std::span<const unsigned> window, std::span<const unsigned> stride,
                      std::span<const Padding> padding, std::span<const unsigned> dilation, const char* operation);

  /// `x` with each of its first `count` axes replaced by the positions on it. Throws if the window does not fit.
  Dim positions(const Dim& x, unsigned count, const char* operation) const;

  std::array<Slide, kMaxSlidingAxes> axes;
  std::uint32_t rank;
};

/// Rejects a number of sliding axes that is not supported.
void check_sliding_rank(std::size_t rank, const char* operation);

/// DyNet's operations on images take only `{H,W}` or `{H,W,C}`, and two strides.
void check_image(const Dim& x, std::size_t strides, const char* operation);
/// What DyNet's flag for two axes stands for.
std::array<Padding, 2> padding_of_images(bool is_valid);

/// The samples of a batch, in the nodes' order: their batch members, or their sequences.
class Samples {
 public:
  /// A sequence spans batch members, which make up its last axis. A node's data lists their lengths, then zeros.
  enum class Kind { Members, Sequences };

  Samples(Batch& batch, const Sliding& sliding, Kind kind);

  const RaggedBatch& nodes() const { return nodes_; }
  const Window& window() const { return window_; }
  std::size_t count() const { return count_; }
  SampleGeometries geometries(std::size_t first, std::size_t count) const { return {geometries_ + first, count}; }

  /// Each sample's part of the tensors that `start(node)` gives, which are shaped like the argument in `slot`. Parts of
  /// null are null, and one that several samples share accumulates from its second use on.
  template <class Start>
  Addresses in_argument(std::size_t slot, const Start& start) const {
    return list(start, [&](const Place& place) { return std::pair(&nodes_.dim(place.node, slot), place.member); });
  }
  template <class Start>
  Addresses in_result(const Start& start) const {
    return list(start, [&](const Place& place) { return std::pair(&nodes_.dim(place.node), place.result_member); });
  }

  Addresses inputs(std::size_t slot) const;
  Addresses outputs() const;
  Addresses output_gradients() const;
  /// Null if no sample needs one.
  Addresses input_gradients(std::size_t slot, bool zeroed) const;

 private:
  /// The batch members that a sample starts at.
  struct Place {
    std::size_t node, member, result_member;
  };

  template <class Start, class Locate>
  Addresses list(const Start& start, const Locate& locate) const {
    Address* const addresses = batch_.new_list(count_);
    Address whole(nullptr);
    for (std::size_t i = 0; i < count_; ++i) {
      const auto [dim, member] = locate(places_[i]);
      if (member == 0) whole = start(places_[i].node);
      if (whole.get() == nullptr || member == 0) {
        addresses[i] = whole;
      } else {
        addresses[i] = dim->bd == 1 ? whole.accumulating() : whole + member * dim->batch_size();
      }
    }
    return addresses;
  }

  Batch& batch_;
  RaggedBatch nodes_;
  Window window_{};
  std::size_t count_ = 0;
  SampleGeometry* geometries_;
  Place* places_;
};

}  // namespace dynet::detail
