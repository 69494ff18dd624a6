// Throwing with a message. A message names the operation, the expectation and the facts.
#pragma once

#include <locale>
#include <sstream>
#include <stdexcept>
#include <string>

namespace dynet::detail {

template <class... Parts>
std::string join(const Parts&... parts) {
  std::ostringstream text;
  // Or else a failed allocation would only cut the text short.
  text.exceptions(std::ios::badbit);
  text.imbue(std::locale::classic());
  (text << ... << parts);
  return text.str();
}

template <class Error = std::invalid_argument, class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const Parts&... parts) {
  throw Error(join(parts...));
}

/// The parts are formatted only on failure, but they are evaluated always: keep them cheap on hot paths.
template <class Error = std::invalid_argument, class... Parts>
void require(bool condition, const Parts&... parts) {
  if (!condition) [[unlikely]]
    fail<Error>(parts...);
}

}  // namespace dynet::detail
