// Reads the `--dynet-*` flags.
#include <algorithm>
#include <functional>
#include <map>
#include <string_view>
#include <utility>

#include "base/error.h"
#include "base/text_file.h"
#include "dynet/init.h"
#include "runtime/gpus.h"

namespace dynet {
namespace {

using detail::require;

constexpr unsigned kMaxGpus = 256;

using Reader = std::function<void(const std::string& flag, std::string_view value)>;

template <class Number>
Reader number_into(Number& field) {
  return [&field](const std::string& flag, std::string_view value) {
    const auto number = detail::parse_number<Number>(value);
    if (!number) detail::fail(flag, ": '", value, "' is not a valid number for this flag");
    field = *number;
  };
}

}  // namespace

void detail::read_devices(DynetParams& params, std::string_view list, const char* origin) {
  require(!params.ids_requested, origin, ": the flag is repeated");
  params.ids_requested = true;
  for (const std::string_view name : detail::split(list, ',')) {
    bool repeated = false;
    if (name == "CPU") {
      repeated = std::exchange(params.cpu_requested, true);
    } else {
      const auto number = name.starts_with("GPU:") ? detail::parse_number<unsigned>(name.substr(4)) : std::nullopt;
      require(number && *number < kMaxGpus, origin, ": expected CPU or GPU:n, got '", name, "'");
      params.gpu_mask.resize(std::max<std::size_t>(params.gpu_mask.size(), number.value_or(0) + 1));
      repeated = std::exchange(params.gpu_mask[number.value_or(0)], 1) != 0;
    }
    require(!repeated, origin, ": ", name, " is repeated");
  }
}

DynetParams extract_dynet_params(int& argc, char**& argv, bool shared_parameters) {
  DynetParams params;
  params.shared_parameters = shared_parameters;
  const std::map<std::string, Reader> readers{
      {"--dynet-seed", number_into(params.random_seed)},
      {"--dynet-weight-decay", number_into(params.weight_decay)},
      {"--dynet-autobatch", number_into(params.autobatch)},
      {"--dynet-profiling", number_into(params.profiling)},
      {"--dynet-threads", number_into(params.threads)},
      {"--dynet-bfloat16", number_into(params.bfloat16)},
      {"--dynet-tf32", number_into(params.tf32)},
      {"--dynet-trace", [&](const std::string&, std::string_view value) { params.trace_file = value; }},
      {"--dynet-mem", [&](const std::string&, std::string_view value) { params.mem_descriptor = value; }},
      {"--dynet-devices",
       [&](const std::string&, std::string_view value) { detail::read_devices(params, value, "--dynet-devices"); }},
      {"--dynet-gpus",
       [&](const std::string& flag, std::string_view value) {
         number_into(params.requested_gpus)(flag, value);
         require(params.requested_gpus >= 0, flag, ": the number cannot be ", value);
         params.ngpus_requested = true;
       }},
  };

  std::vector<char*> rest;
  for (int i = 0; i < argc; ++i) {
    require(argv[i] != nullptr, "extract_dynet_params: argv[", i, "] is null, and argc is ", argc);
    const std::string_view word = argv[i];
    const std::size_t equals = word.find('=');
    std::string flag(word.substr(0, equals));
    std::ranges::replace(flag, '_', '-');
    const auto reader = readers.find(flag);
    if (i == 0 || reader == readers.end()) {
      rest.push_back(argv[i]);
      continue;
    }
    std::string_view value;
    if (equals != std::string_view::npos) {
      value = word.substr(equals + 1);
    } else if (++i < argc && argv[i] != nullptr) {
      value = argv[i];
    }
    require(!value.empty() && !value.starts_with("--"), flag, ": the value is missing");
    reader->second(flag, value);
  }

  // Only now is argv changed, so an error leaves it as it was. `argv[argc]` may not exist; a vacated entry does.
  if (std::ssize(rest) < argc) {
    *std::ranges::copy(rest, argv).out = nullptr;
    argc = static_cast<int>(rest.size());
  }
  return params;
}

}  // namespace dynet
