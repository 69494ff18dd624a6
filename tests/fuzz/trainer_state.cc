// Trainer state in text form.
#include "fuzz/readers.h"

namespace {

template <class Trainer>
void load(const std::string& text) {
  fuzz::Model model;
  Trainer trainer(model.root);
  std::istringstream in(text);
  if (fuzz::all_or_nothing([&] { trainer.populate(in); }, [&] { return fuzz::state_of(trainer); })) fuzz::use(trainer);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  load<dynet::CyclicalSGDTrainer>(text);
  load<dynet::AdamTrainer>(text);
  load<dynet::EGTrainer>(text);
  return 0;
}
