// Exception types, and the checking macros that DyNet programs use.
#pragma once

#include <sstream>
#include <stdexcept>
#include <string>

#include "dynet/export.h"

namespace dynet {

class DYNET_API out_of_memory : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class DYNET_API cuda_exception : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class DYNET_API cuda_not_implemented : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

}  // namespace dynet

// `message` is a chain of `<<` operands, so it cannot be parenthesised.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define DYNET_THROW_UNLESS(condition, type, message) \
  do {                                               \
    if (!(condition)) {                              \
      std::ostringstream dynet_text;                 \
      dynet_text << message;                         \
      throw type(dynet_text.str());                  \
    }                                                \
  } while (false);
// NOLINTEND(bugprone-macro-parentheses)

#define DYNET_ARG_CHECK(condition, message) DYNET_THROW_UNLESS(condition, std::invalid_argument, message)
#define DYNET_INVALID_ARG(message) DYNET_THROW_UNLESS(false, std::invalid_argument, message)
#define DYNET_RUNTIME_ERR(message) DYNET_THROW_UNLESS(false, std::runtime_error, message)
#ifdef DYNET_DO_ASSERT
#define DYNET_ASSERT(condition, message) DYNET_THROW_UNLESS(condition, std::runtime_error, message)
#else
#define DYNET_ASSERT(condition, message)
#endif
