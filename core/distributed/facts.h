// What must be the same on all ranks. Ranks compare a digest, and spell the facts out only to name one that differs.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "dynet/tensor.h"

namespace dynet::detail {

struct Collection;

class Facts {
 public:
  enum class Form { Digest, Text };
  explicit Facts(Form form) : form_(form) {}

  /// Each stands for the sentence "`what` `whose` is `value`". A count comes before the facts that it counts.
  void add(std::string_view what, std::string_view whose, std::string_view value);
  void add(std::string_view what, std::string_view whose, std::uint64_t value);
  void add(std::string_view what, std::string_view whose, float value);
  void add(std::string_view what, std::string_view whose, const Dim& value);
  /// Those that let one rank's weights be another's: the names and the shapes.
  void add_layout(const Collection& collection);

  std::uint64_t digest() const { return digest_; }
  /// Each sentence ends with a NUL.
  const std::string& text() const { return text_; }

 private:
  Form form_;
  std::uint64_t digest_ = 0;
  std::string text_;
};

using FactSource = std::function<void(Facts&)>;

/// Of a tensor's bits, wherever they are.
std::uint64_t checksum(const Tensor& tensor);

}  // namespace dynet::detail
