// Comparisons, which are one formula with a table of four outcomes.
#include "dynet/comparisons.h"

#include "ops/pointwise.h"

namespace dynet {
namespace {

using namespace detail;

constexpr Op comparison_op(const char* name) {
  return {.name = name, .infer = broadcast_shape, .forward = binary_forward<Compare>};
}

constexpr Op kLess = comparison_op("less"), kLessEqual = comparison_op("less_equal");
constexpr Op kGreater = comparison_op("greater"), kGreaterEqual = comparison_op("greater_equal");
constexpr Op kEqual = comparison_op("equal"), kNotEqual = comparison_op("not_equal");

}  // namespace

Expression less(const Expression& x, const Expression& y) { return record(kLess, {x, y}, Compare{.below = 1}); }

Expression less_equal(const Expression& x, const Expression& y) {
  return record(kLessEqual, {x, y}, Compare{.below = 1, .same = 1});
}

Expression greater(const Expression& x, const Expression& y) { return record(kGreater, {x, y}, Compare{.above = 1}); }

Expression greater_equal(const Expression& x, const Expression& y) {
  return record(kGreaterEqual, {x, y}, Compare{.same = 1, .above = 1});
}

Expression equal(const Expression& x, const Expression& y) { return record(kEqual, {x, y}, Compare{.same = 1}); }

Expression not_equal(const Expression& x, const Expression& y) {
  return record(kNotEqual, {x, y}, Compare{.below = 1, .above = 1, .unordered = 1});
}

}  // namespace dynet
