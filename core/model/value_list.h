// DyNet's text form of a list of floats: each as `%+.8e` and a space, then a newline. It reads back exactly.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text_file.h"
#include "dynet/tensor.h"

namespace dynet::detail {

/// One number, without the space. NaN and infinity are padded to the usual width, so that byte counts hold.
constexpr std::size_t kValueWidth = 15;

constexpr std::size_t value_list_bytes(std::size_t count) { return count * (kValueWidth + 1) + 1; }

/// Appends the values, without the newline.
void append_values(std::string& text, std::span<const float> values);

/// One value, without padding or space.
std::string value_text(float value);

using TextSink = std::function<void(const std::string&)>;

/// Writes the tensor's values times `scale`, and the newline, a block at a time.
void write_value_list(const TextSink& write, const Tensor& tensor, float scale);

/// Removes the first value from `rest`, which is the end of the file's latest line. `what` names the line in an error.
float take_value(const TextFile& file, std::string_view& rest, std::string_view what);

/// The same for all of `rest`, which must hold exactly `count` values.
std::vector<float> parse_value_list(const TextFile& file, std::string_view rest, std::size_t count,
                                    std::string_view what);

}  // namespace dynet::detail
