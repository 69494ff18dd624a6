// Files of numbers that initialise a parameter.
#include "fuzz/readers.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::start();
  dynet::ParameterCollection model;
  const dynet::ParameterInitFromFile init(fuzz::file_with(data, size));
  fuzz::all_or_nothing([&] { model.add_parameters({2, 3}, init); }, [&] { return model.parameter_count(); });
  return 0;
}
