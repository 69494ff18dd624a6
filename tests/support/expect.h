// Assertions that the C++ tests share.
#pragma once

#include <dynet/tensor.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace test {

/// The tolerance is absolute up to a magnitude of 1 and relative above. Infinities and NaNs must match.
template <class Number = float>
testing::AssertionResult near(const std::vector<float>& got, const std::vector<Number>& want, double tolerance = 2e-5) {
  if (got.size() != want.size()) return testing::AssertionFailure() << got.size() << " values, not " << want.size();
  for (std::size_t i = 0; i < got.size(); ++i) {
    const double a = got[i], b = want[i];
    if (a == b || (std::isnan(a) && std::isnan(b))) continue;
    if (std::isfinite(b) && std::abs(a - b) <= tolerance * std::max(1.0, std::abs(b))) continue;
    return testing::AssertionFailure() << "element " << i << " is " << a << ", not " << b;
  }
  return testing::AssertionSuccess();
}

template <class Number = float>
testing::AssertionResult near(const dynet::Tensor& got, const std::vector<Number>& want, double tolerance = 2e-5) {
  return near(dynet::as_vector(got), want, tolerance);
}

}  // namespace test

/// The statement throws `type`, with a message that contains `text`.
#define EXPECT_ERROR(statement, type, text) \
  EXPECT_THAT([&] { statement; }, testing::ThrowsMessage<type>(testing::HasSubstr(text)))
