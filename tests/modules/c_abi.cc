// libdynet_c turns an exception from the GPU module into a status. The module, the library and this program each have a
// C++ runtime of their own.
#include <dynet_c/api.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <cstdint>
#include <exception>

namespace {

TEST(ModuleException, BecomesAStatusAndLeavesTheProgramsRuntimeUnchanged) {
  dynetDynetParams_t* settings = nullptr;
  dynetComputationGraph_t* graph = nullptr;
  ASSERT_EQ(dynetCreateDynetParams(&settings), DYNET_C_OK);
  ASSERT_EQ(dynetInitialize(settings), DYNET_C_OK);
  ASSERT_EQ(dynetCreateComputationGraph(&graph), DYNET_C_OK);

  // The tensor takes 4 GiB, and the simulated GPU allocates host memory.
  constexpr rlimit kAddressSpaceLimit{rlim_t{2} << 30, rlim_t{2} << 30};
  ASSERT_EQ(setrlimit(RLIMIT_AS, &kAddressSpaceLimit), 0);
  const std::uint32_t sizes[] = {1U << 15, 1U << 15};
  dynetDim_t* dim = nullptr;
  dynetExpression_t* ones = nullptr;
  const dynetTensor_t* value = nullptr;
  ASSERT_EQ(dynetCreateDimWithDimensions(sizes, std::size(sizes), &dim), DYNET_C_OK);
  ASSERT_EQ(dynetApplyOnes(graph, dim, &ones), DYNET_C_OK);
  ASSERT_EQ(dynetGetExpressionValue(ones, &value), DYNET_C_ERROR);

  std::uint32_t kind = DYNET_C_NO_ERROR;
  char message[256];
  std::size_t message_size = sizeof message;
  ASSERT_EQ(dynetGetErrorKind(&kind), DYNET_C_OK);
  ASSERT_EQ(dynetGetMessage(message, &message_size), DYNET_C_OK);
  EXPECT_EQ(kind, DYNET_C_OUT_OF_MEMORY);
  EXPECT_THAT(message, testing::HasSubstr("bytes on the GPU"));
  EXPECT_EQ(std::uncaught_exceptions(), 0);
}

}  // namespace
