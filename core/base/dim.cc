#include "dynet/dim.h"

#include <algorithm>
#include <charconv>
#include <istream>
#include <numeric>
#include <optional>
#include <ostream>
#include <string>
#include <utility>

#include "base/error.h"
#include "base/shapes.h"

namespace dynet {

using detail::require;

Dim::Dim(std::initializer_list<unsigned> extents, unsigned batch) : Dim(detail::make_dim(extents, batch)) {}

Dim::Dim(const std::vector<long>& extents, unsigned batch) : bd(batch) {
  for (const long extent : extents) {
    require(std::in_range<unsigned>(extent), "Dim: the axis size ", extent, " is out of range");
    add_dim(static_cast<unsigned>(extent));
  }
}

unsigned Dim::sum_dims() const { return std::accumulate(d, d + nd, 0U); }

unsigned Dim::num_nonone_dims() const { return nd - static_cast<unsigned>(std::count(d, d + nd, 1U)); }

Dim Dim::truncate() const {
  unsigned rank = std::max(nd, 1U);
  while (rank > 1 && d[rank - 1] == 1) --rank;
  Dim result = *this;
  result.resize(rank);
  return result;
}

Dim Dim::single_batch() const { return detail::with_batch(*this, 1); }

Dim Dim::transpose() const {
  require(nd <= 2, "Dim::transpose: the rank of ", *this, " is above 2");
  return {{cols(), rows()}, bd};
}

void Dim::resize(unsigned rank) {
  require(rank <= DYNET_MAX_TENSOR_DIM, "Dim: rank ", rank, " is above the limit of ", DYNET_MAX_TENSOR_DIM);
  while (nd < rank) d[nd++] = 1;
  nd = rank;
}

void Dim::set(unsigned i, unsigned extent) {
  require(i < nd || extent == 1, "Dim::set: ", *this, " has no axis ", i);
  require(extent != 0, "Dim::set: the size of axis ", i, " cannot be set to 0");
  if (i < nd) d[i] = extent;
}

void Dim::add_dim(unsigned extent) { insert_dim(nd, extent); }

void Dim::insert_dim(unsigned i, unsigned extent) {
  require(i <= nd, "Dim::insert_dim: ", *this, " has no axis ", i);
  resize(nd + 1);
  std::copy_backward(d + i, d + nd - 1, d + nd);
  d[i] = extent;
}

void Dim::delete_dim(unsigned i) { delete_dims({i}, false); }

void Dim::delete_dims(const std::vector<unsigned>& axes, bool reduce_batch) {
  for (const unsigned axis : axes) require(axis < nd, "Dim: ", *this, " has no axis ", axis);
  Dim kept({}, reduce_batch ? 1 : bd);
  for (unsigned axis = 0; axis < nd; ++axis) {
    if (std::ranges::find(axes, axis) == axes.end()) kept.add_dim(d[axis]);
  }
  if (kept.nd == 0) kept.add_dim(1);
  *this = kept;
}

bool operator==(const Dim& a, const Dim& b) { return a.nd == b.nd && a.bd == b.bd && std::equal(a.d, a.d + a.nd, b.d); }

std::ostream& operator<<(std::ostream& out, const Dim& dim) {
  std::string text = "{";
  for (unsigned axis = 0; axis < dim.nd; ++axis) text.append(axis == 0 ? "" : ",").append(std::to_string(dim.d[axis]));
  if (dim.bd != 1) text.append("X").append(std::to_string(dim.bd));
  return out << text + "}";
}

namespace {

/// Parses what stands between the braces.
std::optional<Dim> parse_dim(const std::string& text) {
  Dim dim;
  const char* at = text.c_str();
  const auto read_number = [&](unsigned& number) {
    const auto [next, error] = std::from_chars(at, text.c_str() + text.size(), number);
    at = next;
    return error == std::errc();
  };
  while (*at != '\0' && *at != 'X') {
    if (dim.nd == DYNET_MAX_TENSOR_DIM || (dim.nd > 0 && *at++ != ',') || !read_number(dim.d[dim.nd++])) return {};
  }
  if (*at == 'X' && (++at, !read_number(dim.bd))) return {};
  return *at == '\0' ? std::optional(dim) : std::nullopt;
}

}  // namespace

std::istream& operator>>(std::istream& in, Dim& dim) {
  char brace = 0;
  std::string text;
  const bool braced = in >> brace && brace == '{' && std::getline(in, text, '}') && !in.eof();
  if (const auto parsed = braced ? parse_dim(text) : std::nullopt) {
    dim = *parsed;
  } else {
    in.setstate(std::ios::failbit);
  }
  return in;
}

}  // namespace dynet
