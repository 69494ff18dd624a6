// Reads the reference values in tests/data/golden.
#pragma once

#include <dynet/dim.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/files.h"

namespace test {

using Json = nlohmann::json;

inline std::string golden_path(const std::string& name) { return get_data_path("golden/" + name); }

inline std::vector<Json> golden_rows(const std::string& name) {
  std::ifstream file(golden_path(name));
  std::vector<Json> rows;
  for (std::string line; std::getline(file, line);) rows.push_back(Json::parse(line));
  if (rows.empty()) throw std::runtime_error("no rows in " + golden_path(name));
  return rows;
}

inline dynet::Dim dim_of(const Json& tensor) {
  return {tensor["dim"].get<std::vector<long>>(), tensor.value("batch", 1U)};
}

/// Of a tensor or of a bare list.
inline std::vector<float> values_of(const Json& numbers) {
  return (numbers.is_object() ? numbers["values"] : numbers).get<std::vector<float>>();
}

}  // namespace test
