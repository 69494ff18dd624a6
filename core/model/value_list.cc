#include "model/value_list.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <utility>

namespace dynet::detail {

namespace {

/// The powers of ten that a double holds exactly.
constexpr std::array<double, 23> kPowersOfTen{1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                              1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
constexpr int kDecimals = 8, kSmallestExponent = kDecimals + 1 - std::ssize(kPowersOfTen);
constexpr std::uint64_t kEachByte = 0x0101010101010101;
static_assert(std::endian::native == std::endian::little);

// Nearly every weight lies between 1e-14 and 1e8, where one operation on doubles converts it in a fraction of the time
// that the standard library takes. Both shortcuts decline whatever they might round wrongly.

/// Writes what follows the sign.
bool format_usual(float magnitude, char* text) {
  if (magnitude == 0) {
    std::ranges::copy(std::string_view("0.00000000e+00"), text);
    return true;
  }
  // 1233 / 4096 is log10(2), so this is the decimal exponent or one less.
  int exponent = (static_cast<int>(std::bit_cast<std::uint32_t>(magnitude) >> 23) - 127) * 1233 >> 12;
  if (exponent < kSmallestExponent || exponent >= kDecimals) return false;
  exponent += magnitude * kPowersOfTen[kDecimals - exponent] >= 1e9 ? 1 : 0;
  const double scaled = magnitude * kPowersOfTen[kDecimals - exponent] + 0.5;
  const auto digits = static_cast<std::uint32_t>(scaled);
  if (scaled - digits < 1e-6 || scaled - digits > 1 - 1e-6 || digits < 100'000'000 || digits >= 1'000'000'000)
    return false;
  std::to_chars(text + 1, text + 2 + kDecimals, digits);
  text[0] = std::exchange(text[1], '.');
  const std::array tail{'e', exponent < 0 ? '-' : '+', static_cast<char>('0' + std::abs(exponent) / 10),
                        static_cast<char>('0' + std::abs(exponent) % 10)};
  std::memcpy(text + 2 + kDecimals, tail.data(), tail.size());
  return true;
}

/// Reads a number as `append_values` writes it, with its space.
std::optional<float> parse_usual(const char* text) {
  const auto digit = [&](std::size_t at) { return static_cast<unsigned>(text[at] - '0'); };
  const auto is_sign = [&](std::size_t at) { return ((text[at] - '+') & ~('-' - '+')) == 0; };
  std::uint64_t decimals = 0;
  std::memcpy(&decimals, text + 3, kDecimals);
  decimals ^= '0' * kEachByte;
  if (!is_sign(0) || digit(1) > 9 || text[2] != '.' || text[11] != 'e' || !is_sign(12) || digit(13) > 9 ||
      digit(14) > 9 || text[15] != ' ' || ((decimals | (decimals + 6 * kEachByte)) & 0xF0 * kEachByte) != 0) {
    return std::nullopt;
  }
  // Neighbouring digits join into pairs, fours and all eight.
  decimals = (decimals * 10 + (decimals >> 8)) & 0x00FF00FF00FF00FF;
  decimals = (decimals * 100 + (decimals >> 16)) & 0x0000FFFF0000FFFF;
  decimals = (decimals * 10000 + (decimals >> 32)) & 0xFFFFFFFF;
  // The comma lies between the two signs, so the distance from it is 1 or -1.
  const int exponent = (',' - text[12]) * static_cast<int>(10 * digit(13) + digit(14));
  if (exponent < kSmallestExponent || exponent > kDecimals) return std::nullopt;
  const double magnitude = static_cast<double>(digit(1) * 100'000'000 + decimals) / kPowersOfTen[kDecimals - exponent];
  // Rounding twice can go wrong only if the double lies half way between two floats.
  if ((std::bit_cast<std::uint64_t>(magnitude) & 0x1FFFFFFF) == 0x10000000) return std::nullopt;
  return static_cast<float>(magnitude) * static_cast<float>(',' - text[0]);
}

}  // namespace

void append_values(std::string& text, std::span<const float> values) {
  std::size_t at = text.size();
  text.resize(at + values.size() * (kValueWidth + 1), ' ');
  for (const float value : values) {
    text[at] = std::signbit(value) ? '-' : '+';
    if (!format_usual(std::abs(value), &text[at + 1])) {
      std::to_chars(&text[at + 1], &text[at + kValueWidth], std::abs(value), std::chars_format::scientific, kDecimals);
    }
    at += kValueWidth + 1;
  }
}

std::string value_text(float value) {
  std::string text;
  append_values(text, {&value, 1});
  return text.substr(0, text.find(' '));
}

void write_value_list(const TextSink& write, const Tensor& tensor, float scale) {
  constexpr std::size_t kBlock = 16384;
  if (tensor.d.size() == 0) return write("\n");
  std::string text;
  for (std::size_t start = 0, size = tensor.d.size(); start < size; start += kBlock) {
    const auto count = static_cast<unsigned>(std::min(kBlock, size - start));
    const Tensor block({count}, tensor.v + start, tensor.device, tensor.mem_pool);
    text.clear();
    append_values(text, scale == 1 ? as_vector(block) : as_scale_vector(block, scale));
    if (start + count == size) text += '\n';
    write(text);
  }
}

float take_value(const TextFile& file, std::string_view& rest, std::string_view what) {
  const std::string_view word = take_word(rest);
  const auto value = parse_number<float>(word);
  if (!value) file.fail_here("expected a number in the ", what, ", got ", excerpt(word));
  // A number that was cut short would still parse.
  if (rest.empty() && !file.line_is_complete() && word.size() != kValueWidth && std::isfinite(*value)) {
    file.fail_here("the file ends within a number of the ", what, "; if it is whole, end the line with a newline");
  }
  return *value;
}

std::vector<float> parse_value_list(const TextFile& file, std::string_view rest, std::size_t count,
                                    std::string_view what) {
  std::vector<float> values;
  // The line bounds the reservation, so a header that claims terabytes allocates nothing.
  values.reserve(std::min(count, rest.size() / 2 + 1));
  while (!rest.empty()) {
    if (const auto value = rest.size() > kValueWidth ? parse_usual(rest.data()) : std::nullopt) {
      values.push_back(*value);
      rest.remove_prefix(kValueWidth + 1);
    } else if (is_blank(rest.substr(0, 1))) {
      rest.remove_prefix(1);
    } else {
      values.push_back(take_value(file, rest, what));
    }
  }
  if (values.size() != count) file.fail_here("expected ", count, " numbers in the ", what, ", got ", values.size());
  return values;
}

}  // namespace dynet::detail
