// The JSON of a safetensors header.
#include <nlohmann/json.hpp>
#include <set>

#include "base/text_file.h"
#include "model/safetensors.h"

namespace dynet::detail {
namespace {

constexpr const char* kMetadata = "__metadata__";

/// Takes the parser's events. A tree of values would need many times the header's size, and would hide repeated names.
class HeaderReader : public nlohmann::json_sax<nlohmann::json> {
 public:
  bool start_object(std::size_t /*size*/) override {
    if (depth_ > 1) other("an object");
    if (depth_ == 1 && !in_metadata()) header.tensors.push_back({.name = name_});
    fields_.clear();
    ++depth_;
    return true;
  }
  bool end_object() override {
    if (--depth_ != 1 || in_metadata()) return true;
    if (fields_.size() != 3 || offsets_.size() != 2) throw_entry_error("needs a dtype, a shape and two data_offsets");
    header.tensors.back().begin = offsets_[0];
    header.tensors.back().end = offsets_[1];
    offsets_.clear();
    return true;
  }
  bool key(std::string& text) override {
    (depth_ == 1 ? name_ : field_) = text;
    if (depth_ == 1 && !names_.insert(text).second) throw_entry_error("occurs twice");
    if (depth_ == 2 && is_known_field() && !fields_.insert(text).second) throw_entry_error("has its ", text, " twice");
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    if (depth_ != 2 || in_metadata() || field_ == "dtype") other("a list");
    ++depth_;
    return true;
  }
  bool end_array() override { return --depth_ > 0; }
  bool string(std::string& text) override {
    if (depth_ == 2 && in_metadata()) {
      if (!header.metadata.emplace(field_, text).second) throw_entry_error("has the key ", excerpt(field_), " twice");
    } else if (depth_ == 2 && field_ == "dtype") {
      header.tensors.back().type = text;
    } else {
      scalar("a string");
    }
    return true;
  }
  bool number_unsigned(std::uint64_t number) override {
    if (depth_ != 3 || !is_known_field()) return scalar("a number");
    (field_ == "shape" ? header.tensors.back().shape : offsets_).push_back(number);
    return true;
  }
  bool number_integer(std::int64_t /*number*/) override { return scalar("a negative number"); }
  bool number_float(double /*number*/, const std::string& text) override { return scalar(excerpt(text)); }
  bool boolean(bool /*flag*/) override { return scalar("a boolean"); }
  bool null() override { return (depth_ == 1 && in_metadata()) || scalar("null"); }
  bool binary(binary_t& /*bytes*/) override { return scalar("bytes"); }
  bool parse_error(std::size_t at, const std::string& /*token*/, const nlohmann::json::exception& /*error*/) override {
    fail<std::runtime_error>("the header is not valid JSON in UTF-8, from its byte ", at, " on");
  }

  FileHeader header;

 private:
  bool in_metadata() const { return name_ == kMetadata; }
  bool is_known_field() const {
    return !in_metadata() && (field_ == "dtype" || field_ == "shape" || field_ == "data_offsets");
  }
  /// A tensor may have fields that mean nothing here.
  bool scalar(const std::string& what) const {
    if (depth_ < 2 || in_metadata() || is_known_field()) other(what);
    return true;
  }
  [[noreturn]] void other(const std::string& what) const {
    if (depth_ < 2) throw_entry_error("is ", what, ", not an object");
    throw_entry_error("cannot have ", what, " in ", excerpt(field_));
  }
  template <class... Parts>
  [[noreturn]] void throw_entry_error(const Parts&... parts) const {
    fail<std::runtime_error>("the header's entry ", excerpt(name_), ' ', parts...);
  }

  /// 1 among the entries, 2 in an entry, and 3 in one of its lists.
  int depth_ = 0;
  std::string name_, field_;
  std::set<std::string> names_, fields_;
  std::vector<std::uint64_t> offsets_;
};

std::string quoted_text(const std::string& text, const char* operation) {
  try {
    return nlohmann::json(text).dump();
  } catch (const nlohmann::json::type_error&) {
    fail(operation, ": names and metadata must be UTF-8, and ", excerpt(text), " is not");
  }
}

}  // namespace

std::string encode_header(const FileHeader& header, const char* operation) {
  std::string json = join("{\"", kMetadata, "\":{");
  for (const auto& [key, value] : header.metadata) {
    json += (json.back() == '{' ? "" : ",") + quoted_text(key, operation) + ':' + quoted_text(value, operation);
  }
  json += '}';
  std::set<std::string_view> names{kMetadata};
  for (const FileTensor& tensor : header.tensors) {
    require(names.insert(tensor.name).second, operation, ": the name '", tensor.name, "' would occur twice");
    json += join(',', quoted_text(tensor.name, operation), R"(:{"dtype":")", tensor.type, R"(","shape":)",
                 shape_text(tensor.shape), R"(,"data_offsets":[)", tensor.begin, ',', tensor.end, "]}");
  }
  json += '}';
  // Readers that map the file need aligned tensors, and kernels are fastest if those start at a cache line.
  constexpr std::uint64_t kAlignment = 64, kPrefixBytes = sizeof(std::uint64_t);
  const std::uint64_t length = (kPrefixBytes + json.size() + kAlignment - 1) / kAlignment * kAlignment - kPrefixBytes;
  require(length <= kMaxHeaderBytes, operation, ": names and metadata take ", length, " bytes, above the limit of ",
          kMaxHeaderBytes);
  json.resize(length, ' ');
  return std::string(reinterpret_cast<const char*>(&length), sizeof length) + json;
}

FileHeader decode_header(const std::string& json) {
  HeaderReader reader;
  nlohmann::json::sax_parse(json, &reader);
  return std::move(reader.header);
}

}  // namespace dynet::detail
