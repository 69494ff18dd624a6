// An exception from the GPU module propagates through libdynet into a program with the shared libstdc++.
#include <dynet/devices.h>
#include <dynet/except.h>
#include <dynet/globals.h>
#include <gmock/gmock.h>

#include <exception>

#include "backend/backend.h"

namespace {

void throw_from_module() { dynet::default_device->backend->allocate(std::size_t{1} << 50); }

TEST(ModuleException, MatchesItsTypeAndItsBaseClasses) {
  EXPECT_THAT(throw_from_module, testing::ThrowsMessage<dynet::out_of_memory>(testing::HasSubstr("on the GPU")));
  EXPECT_THROW(throw_from_module(), std::runtime_error);
}

TEST(ModuleException, CountsAsUncaughtOnlyDuringUnwinding) {
  struct ScopeGuard {
    ~ScopeGuard() { uncaught_count = std::uncaught_exceptions(); }
    int& uncaught_count;
  };
  int count_during_unwinding = -1;
  const auto throw_under_guard = [&] {
    const ScopeGuard guard{count_during_unwinding};
    throw_from_module();
  };
  EXPECT_THROW(throw_under_guard(), dynet::out_of_memory);
  EXPECT_EQ(count_during_unwinding, 1);
  EXPECT_EQ(std::uncaught_exceptions(), 0);
}

TEST(ModuleException, CanBeStoredAndRethrown) {
  std::exception_ptr stored;
  try {
    throw_from_module();
  } catch (...) {
    stored = std::current_exception();
  }
  ASSERT_TRUE(stored);
  EXPECT_THROW(std::rethrow_exception(stored), dynet::out_of_memory);
}

}  // namespace
