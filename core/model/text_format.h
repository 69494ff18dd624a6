// The tokens of a text model file, which docs/model-files.md describes, and access to its single records.
#pragma once

#include <string>
#include <string_view>

#include "base/error.h"
#include "dynet/model.h"

namespace dynet::detail {

class OutputFile;

constexpr std::string_view kDenseTag = "#Parameter#", kTableTag = "#LookupParameter#";
constexpr std::string_view kWithGradient = "FULL_GRAD", kWithoutGradient = "ZERO_GRAD";
constexpr std::string_view kNameBreakers = " \t\r\n";
constexpr const char* kModelKey = "/model";

inline void check_key(const std::string& key, const char* operation) {
  require(key != "/" && key.find('#') == std::string::npos && key.find_first_of(kNameBreakers) == std::string::npos,
          operation, ": a key cannot be '/' or contain '#' or white space, got '", key, "'");
}

inline void check_record_name(const std::string& name, const char* operation) {
  require(!name.empty() && name.find_first_of(kNameBreakers) == std::string::npos, operation,
          ": the format cannot hold a name with white space or an empty name, got '", name, "'");
}

/// Writes the record of `storage` under `name`.
void write_record(OutputFile& file, const std::string& name, const ParameterStorageBase& storage);

}  // namespace dynet::detail
