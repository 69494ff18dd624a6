// Text model files.
#include <dynet/io.h>

#include "fuzz/readers.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::Model model;
  dynet::TextFileLoader loader(fuzz::file_with(data, size));
  const auto observe = [&] { return model.bytes(); };
  fuzz::all_or_nothing([&] { loader.populate(model.root); }, observe);
  fuzz::all_or_nothing([&] { loader.populate(model.e, "/E"); }, observe);
  fuzz::all_or_nothing([&] { loader.load_param(model.root, "/b"); }, observe);
  fuzz::all_or_nothing([&] { loader.load_lookup_param(model.root, "/E"); }, observe);
  return 0;
}
