// Checkpoints and plain weight files.
#include <dynet/cfsm-builder.h>
#include <dynet/checkpoint.h>
#include <dynet/expr.h>
#include <dynet/rnn.h>

#include <optional>

#include "fuzz/readers.h"

namespace {

/// Reads the loaded weights with the kernels of their stored types.
void evaluate(const fuzz::Model& model) {
  dynet::ComputationGraph graph;
  const dynet::Expression row = lookup(graph, model.e, 3U);
  dynet::concatenate({parameter(graph, model.w) * row, transpose(parameter(graph, model.e)) * row}).value();
}

void load(const std::string& bytes, bool is_mapped = false) {
  fuzz::start();
  std::optional<dynet::CheckpointLoader> opened;
  try {
    const auto* const data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    opened = is_mapped ? dynet::CheckpointLoader::map_file(fuzz::file_with(data, bytes.size()))
                       : dynet::CheckpointLoader::from_memory(data, bytes.size());
  } catch (const std::runtime_error&) {
    return;
  }
  dynet::CheckpointLoader& loader = *opened;
  fuzz::Model model;
  dynet::AdamTrainer trainer(model.root);
  const auto observe = [&] { return std::tuple(model.bytes(), fuzz::state_of(trainer), *dynet::rndeng); };
  if (fuzz::all_or_nothing([&] { loader.resume(model.root, {&trainer}); }, observe)) return fuzz::use(trainer);
  loader.set_preserve_types(bytes.size() % 2 == 0);
  if (fuzz::all_or_nothing([&] { loader.populate(model.root); }, observe)) evaluate(model);
  fuzz::all_or_nothing([&] { loader.load_dict("words"); }, observe);
  fuzz::all_or_nothing([&] { loader.load_rnn_builder(model.root, "encoder"); }, observe);
  fuzz::all_or_nothing([&] { loader.load_softmax_builder(model.root, "output"); }, observe);
  if (loader.entries().empty()) return;
  fuzz::all_or_nothing([&] { loader.load_param(model.root, loader.entries().front().name); }, observe);
  fuzz::all_or_nothing([&] { loader.load_lookup_param(model.root, loader.entries().back().name); }, observe);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string bytes(data, data + size);
  load(bytes, true);
  load(bytes);
  // Most mutations move the end of the header, so try again with the length mended.
  const std::size_t end = bytes.find("]}}");
  if (end == std::string::npos || end < sizeof(std::uint64_t)) return 0;
  const std::uint64_t length = std::min(bytes.find_first_not_of(' ', end + 3), size) - sizeof length;
  if (std::memcmp(bytes.data(), &length, sizeof length) == 0) return 0;
  std::memcpy(bytes.data(), &length, sizeof length);
  load(bytes, size % 3 == 0);
  return 0;
}
