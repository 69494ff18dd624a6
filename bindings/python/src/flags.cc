// Tells the program's own arguments from the library's flags.
#include <cstring>

#include "convert.h"
#include "module.h"

namespace dynet::python {
namespace {

std::size_t count_words(char** words) {
  std::size_t count = 0;
  while (words[count] != nullptr) ++count;
  return count;
}

Ref without_flags(Argument given) {
  Words words(given);
  char** argv = words.get();
  const auto argc = static_cast<std::int32_t>(count_words(argv));
  check(dynetDeleteDynetParams(get<dynetDynetParams_t*>(dynetExtractDynetParams, argc, argv, DYNET_C_FALSE)));
  return list_of(count_words(argv), [&](std::size_t i) { return from_text(argv[i], std::strlen(argv[i])); });
}

}  // namespace

void add_flag_functions(PyObject* module) {
  add_functions(module, {define("_without_flags(argv)", "The words that the library does not read.",
                                [](const Call& in) { return without_flags(in[0]); })});
}

}  // namespace dynet::python
