// What the targets for file readers share: a load may be rejected, but then it has changed nothing.
#pragma once

#include <dynet/init.h>
#include <dynet/training.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/files.h"

namespace fuzz {

inline void start() {
  dynet::DynetParams params;
  params.random_seed = 1;
  if (dynet::default_device == nullptr) dynet::initialize(params);
}

inline std::string file_with(const std::uint8_t* data, std::size_t size) {
  // Truncating a file would have it flushed when it is closed.
  std::filesystem::remove(test::scratch_path("input"));
  return test::file_with({data, data + size});
}

/// The model that the seeds were saved from.
struct Model {
  Model() {
    start();
    const dynet::ParameterInitConst half(0.5F);
    w = root.add_parameters({2, 3}, half, "W");
    root.add_parameters({2}, half, "b");
    e = root.add_lookup_parameters(4, {3}, half, "E");
  }

  std::string bytes() const {
    std::string all;
    const auto add = [&](const dynet::ParameterStorageBase& storage) {
      for (const dynet::Tensor* tensor : {&storage.whole_values(), &storage.whole_gradients()}) {
        all.append(reinterpret_cast<const char*>(tensor->v), storage.size() * sizeof(float));
      }
    };
    for (const auto& storage : root.parameters_list()) add(*storage);
    for (const auto& table : root.lookup_parameters_list()) add(*table);
    return all;
  }

  dynet::ParameterCollection root;
  dynet::Parameter w;
  dynet::LookupParameter e;
};

inline std::string state_of(dynet::Trainer& trainer) {
  std::ostringstream out;
  trainer.save(out);
  return out.str();
}

/// Returns whether `load` succeeded. A bad file is a `std::runtime_error`; any other exception is a finding.
template <class Load, class Observe>
bool all_or_nothing(const Load& load, const Observe& observe) {
  const auto before = observe();
  try {
    load();
    return true;
  } catch (const std::runtime_error&) {
    if (observe() != before) std::abort();
    return false;
  }
}

/// Whatever was loaded, a trainer either works with it or rejects.
inline void use(dynet::Trainer& trainer) try {
  trainer.update();
  state_of(trainer);
  trainer.swap_params_to_moving_average(true, true);
} catch (const std::runtime_error&) {
} catch (const std::invalid_argument&) {
}

}  // namespace fuzz
