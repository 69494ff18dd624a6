#include "model/safetensors.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <string_view>
#include <utility>

#include "base/text_file.h"

namespace dynet::detail {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::array<std::pair<std::string_view, std::uint64_t>, 4> kFloatBytes{
    {{"F16", 2}, {"BF16", 2}, {"F32", 4}, {"F64", 8}}};

/// 0 for a type that `read` does not know.
std::uint64_t float_bytes(const FileTensor& tensor) {
  const auto* found = std::ranges::find(kFloatBytes, tensor.type, [](const auto& entry) { return entry.first; });
  return found != kFloatBytes.end() ? found->second : 0;
}

/// It is true for a type whose size is not known.
bool fills_its_bytes(const FileTensor& tensor) {
  std::uint64_t bytes = tensor.type == "I8" ? 1 : float_bytes(tensor);
  if (bytes == 0) return true;
  if (std::ranges::count(tensor.shape, 0) > 0) return tensor.begin == tensor.end;
  for (const std::uint64_t extent : tensor.shape) {
    if (__builtin_mul_overflow(bytes, extent, &bytes)) return false;
  }
  return bytes == tensor.end - tensor.begin;
}

}  // namespace

std::string shape_text(std::span<const std::uint64_t> shape) {
  std::string text = "[";
  for (const std::uint64_t extent : shape) text += (text.size() > 1 ? ", " : "") + std::to_string(extent);
  return text + ']';
}

SafetensorsFile::SafetensorsFile(std::shared_ptr<std::streambuf> bytes, std::string name, const char* operation)
    : bytes_(std::move(bytes)), name_(std::move(name)), operation_(operation) {
  const std::streamoff end = bytes_->pubseekoff(0, std::ios::end, std::ios::in);
  if (end < 0) throw_file_error("it is a pipe; read it into memory and load from there");
  const auto size = static_cast<std::uint64_t>(end);
  std::uint64_t length = 0;
  std::string prefix(std::min<std::uint64_t>(size, kBoostPrefixBytes), '\0');
  read_bytes(0, prefix.data(), prefix.size());
  if (is_boost_archive(prefix)) throw_file_error(kBoostArchiveMessage);
  // The JSON object may be preceded by white space.
  const std::size_t first = prefix.find_first_not_of(" \t\r\n", sizeof length);
  if (size <= sizeof length || (first != std::string::npos && prefix[first] != '{'))
    throw_file_error(size == 0 ? "it is empty" : "it is not in the safetensors format");
  read_bytes(0, &length, sizeof length);
  if (length > std::min(size - sizeof length, kMaxHeaderBytes)) {
    throw_file_error("its header claims ", length, " bytes; the file has ", size, ", and the limit is ",
                     kMaxHeaderBytes);
  }
  std::string json(length, '\0');
  read_bytes(sizeof length, json.data(), length);
  try {
    header_ = decode_header(json);
  } catch (const std::runtime_error& error) {
    throw_file_error(error.what());
  }
  data_start_ = sizeof length + length;
  check_layout(size - data_start_);
}

/// The format allows neither gaps nor overlaps.
void SafetensorsFile::check_layout(std::uint64_t data_bytes) {
  std::ranges::stable_sort(header_.tensors, {},
                           [](const FileTensor& tensor) { return std::pair(tensor.begin, tensor.end); });
  std::uint64_t at = 0;
  for (const FileTensor& tensor : header_.tensors) {
    if (tensor.begin != at || tensor.end < at) {
      throw_file_error("expected '", tensor.name, "' to start at byte ", at, " of the data, and it spans ",
                       tensor.begin, " to ", tensor.end);
    }
    if (!fills_its_bytes(tensor)) {
      throw_file_error("'", tensor.name, "' has ", tensor.end - at, " bytes, which is not the size of ", tensor.type,
                       ' ', shape_text(tensor.shape));
    }
    at = tensor.end;
  }
  if (at != data_bytes) {
    throw_file_error("its header claims ", at, " bytes of data, and the file has ", data_bytes,
                     at > data_bytes ? ": it may have been cut short" : "");
  }
}

bool SafetensorsFile::holds_floats(const FileTensor& tensor) { return float_bytes(tensor) != 0; }

void SafetensorsFile::require_floats(const FileTensor& tensor) const {
  if (!holds_floats(tensor))
    throw_file_error("'", tensor.name, "' is ", excerpt(tensor.type), ", not F16, BF16, F32 or F64");
}

void SafetensorsFile::read_bytes(std::uint64_t at, void* target, std::size_t count) {
  std::istream in(bytes_.get());
  if (!in.seekg(static_cast<std::streamoff>(at))
           .read(static_cast<char*>(target), static_cast<std::streamsize>(count))) {
    throw_file_error(in.bad() ? "reading failed" : "it has shrunk since it was opened");
  }
}

void SafetensorsFile::read(const FileTensor& tensor, std::uint64_t first, std::span<float> values) {
  const std::uint64_t at = get_file_offset(tensor) + first * float_bytes(tensor);
  const auto convert = [&]<class Element>(std::vector<Element> elements) {
    elements.resize(values.size());
    read_bytes(at, elements.data(), elements.size() * sizeof(Element));
    std::ranges::transform(elements, values.begin(), [&](Element element) {
      if constexpr (std::is_same_v<Element, double>) {
        if (std::abs(element) > FLT_MAX && std::isfinite(element))
          throw_file_error("'", tensor.name, "' holds ", element, ", which is too large for a float");
      }
      return static_cast<float>(element);
    });
  };
  if (tensor.type == "F16") return convert(std::vector<Eigen::half>());
  if (tensor.type == "BF16") return convert(std::vector<Eigen::bfloat16>());
  if (tensor.type == "F64") return convert(std::vector<double>());
  read_bytes(at, values.data(), values.size_bytes());
}

}  // namespace dynet::detail
