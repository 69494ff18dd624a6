// Starts the library for the C++ tests. They take its flags, such as `--dynet-autobatch 0`.
#include <dynet/init.h>
#include <gmock/gmock.h>

#include <iostream>

int main(int argc, char** argv) try {
  dynet::DynetParams params = dynet::extract_dynet_params(argc, argv);
  if (params.random_seed == 0) params.random_seed = 1;
  dynet::initialize(params);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
} catch (const std::exception& error) {
  // CTest can tell from this that the processor lacks an instruction set, but not after an abort.
  std::cerr << error.what() << '\n';
  return 1;
}
