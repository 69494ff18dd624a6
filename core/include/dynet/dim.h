// The shape of a tensor: up to seven extents and a batch count.
#pragma once

#include <initializer_list>
#include <iosfwd>
#include <vector>

#include "dynet/except.h"
#include "dynet/standard-headers.h"

#define DYNET_MAX_TENSOR_DIM 7

namespace dynet {

/// Values are column-major: the first axis is fastest and the batch is outermost. An axis beyond the rank reads as 1.
struct DYNET_API Dim {
  Dim() = default;
  Dim(std::initializer_list<unsigned> extents, unsigned batch = 1);
  Dim(const std::vector<long>& extents, unsigned batch = 1);

  /// Elements in all, the batch included.
  unsigned size() const { return batch_size() * bd; }
  /// Elements in one batch member.
  unsigned batch_size() const {
    unsigned product = 1;
    for (unsigned i = 0; i < nd; ++i) product *= d[i];
    return product;
  }
  unsigned batch_elems() const { return bd; }
  unsigned ndims() const { return nd; }
  unsigned operator[](unsigned i) const { return i < nd ? d[i] : 1; }
  unsigned size(unsigned i) const { return (*this)[i]; }
  unsigned rows() const { return (*this)[0]; }
  unsigned cols() const { return (*this)[1]; }
  unsigned sum_dims() const;
  unsigned num_nonone_dims() const;

  /// Drops trailing extents of 1 but keeps one axis.
  Dim truncate() const;
  Dim single_batch() const;
  Dim transpose() const;

  /// Sets the rank; new extents are 1.
  void resize(unsigned rank);
  void set(unsigned i, unsigned extent);
  void add_dim(unsigned extent);
  void insert_dim(unsigned i, unsigned extent);
  /// Removing the only axis gives `{1}`.
  void delete_dim(unsigned i);
  void delete_dims(const std::vector<unsigned>& axes, bool reduce_batch);

  unsigned d[DYNET_MAX_TENSOR_DIM] = {};
  unsigned nd = 0;
  unsigned bd = 1;
};

DYNET_API bool operator==(const Dim& a, const Dim& b);
inline bool operator!=(const Dim& a, const Dim& b) { return !(a == b); }

/// The text form is `{2,3}`, or `{2,3X4}` when the batch count is not 1.
DYNET_API std::ostream& operator<<(std::ostream& out, const Dim& dim);
DYNET_API std::istream& operator>>(std::istream& in, Dim& dim);

}  // namespace dynet
