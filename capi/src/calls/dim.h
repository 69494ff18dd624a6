// What the `call` entries of spec/dim.toml may name.
#pragma once

#include "base/shapes.h"
#include "src/shim.h"

namespace dynet::capi {

/// A `Dim` behind a handle is always within the limits, so the sizes that it reports have not wrapped.
inline Dim checked_dim(const Dim& dim) {
  detail::check_limits(dim, "Dim");
  return dim;
}

inline Dim with_extent(Dim dim, unsigned axis, unsigned extent) {
  dim.set(axis, extent);
  return checked_dim(dim);
}

}  // namespace dynet::capi
