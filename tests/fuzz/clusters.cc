// Cluster files.
#include <dynet/hsm-builder.h>

#include <cmath>

#include "fuzz/readers.h"

namespace {

template <class Builder>
void load(const std::string& path) {
  dynet::ParameterCollection model;
  dynet::Dict words;
  Builder builder;
  const auto observe = [&] { return model.parameter_count() + words.size(); };
  if (!fuzz::all_or_nothing([&] { builder = Builder(2, path, words, model); }, observe)) return;
  dynet::ComputationGraph graph;
  builder.new_graph(graph);
  double total = 0;
  for (const float x : as_vector(builder.full_log_distribution(ones(graph, {2})).value())) total += std::exp(x);
  if (!(std::abs(total - 1) < 1e-3)) std::abort();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::start();
  const std::string path = fuzz::file_with(data, size);
  load<dynet::ClassFactoredSoftmaxBuilder>(path);
  load<dynet::HierarchicalSoftmaxBuilder>(path);
  return 0;
}
