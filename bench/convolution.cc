// Times forward plus backward of one convolution or pooling. convolution.py runs it beside PyTorch.
// Usage: convolution SECONDS OPERATION CHANNELS MAPS GROUPS STRIDE PADDED WANTS_INPUT_GRADIENT WINDOW INPUT...
// The window and each input's sizes are written as shapes, such as {3,3} and {28,28X16}. Each input is a node.
#include <dynet/expr.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <sstream>
#include <stdexcept>
#include <string>

namespace {

using namespace dynet;
using Sizes = std::vector<unsigned>;

Dim parse_dim(const std::string& text) {
  Dim dim;
  std::istringstream(text) >> dim;
  return dim;
}

/// The same numbers as in convolution.py, so that the two can check each other.
std::vector<float> pattern(std::size_t count) {
  std::vector<float> values(count);
  for (std::size_t i = 0; i < count; ++i) values[i] = static_cast<float>(i * i % 1009) / 1009 - 0.25F;
  return values;
}

struct Layer {
  Layer(const std::vector<std::string>& args, ParameterCollection& model)
      : operation(args.at(0)), channels(std::stoul(args.at(1))), groups(std::stoul(args.at(3))) {
    Dim dim = parse_dim(args.at(7));
    window.assign(dim.d, dim.d + dim.nd);
    stride.assign(dim.nd, std::stoul(args.at(4)));
    padding.assign(dim.nd, args.at(5) == "1" ? Padding::centered : Padding::valid);
    dim.add_dim(channels / groups);
    dim.add_dim(std::stoul(args.at(2)));
    if (operation == "conv2d") dim.insert_dim(1, 1);
    if (operation == "filter1d_narrow") std::swap(dim.d[0], dim.d[1]);
    weights = model.add_parameters(dim, ParameterInitFromVector(pattern(dim.size())));
  }

  /// `x` is flat.
  Expression apply(const Expression& x, Dim dim, const Expression& f) const {
    const unsigned length = dim[0];
    if (operation == "conv2d")
      return conv2d(reshape(x, {length, 1, channels}), f, {1, 1}, padding[0] == Padding::valid);
    if (operation == "filter1d_narrow") return filter1d_narrow(reshape(x, {channels, length}), f);
    if (operation == "conv_sequences")
      return conv_sequences(reshape(x, Dim({channels}, length)), {length}, f, stride, padding).frames;
    dim.add_dim(channels);
    if (operation == "max") return max_pooling_nd(reshape(x, dim), window, stride, padding);
    if (operation == "average") return average_pooling_nd(reshape(x, dim), window, stride, padding);
    return conv_nd(reshape(x, dim), f, stride, padding, {}, groups);
  }

  std::string operation;
  unsigned channels, groups;
  Sizes window, stride;
  std::vector<Padding> padding;
  Parameter weights;
};

}  // namespace

int main(int argc, char** argv) try {
  using Clock = std::chrono::steady_clock;
  initialize(argc, argv);
  if (argc < 11) throw std::invalid_argument("too few arguments; run bench/convolution.py");
  const std::vector<std::string> args(argv + 2, argv + argc);
  ParameterCollection model;
  const Layer layer(args, model);
  std::vector<std::pair<Dim, Parameter>> inputs;
  for (std::size_t i = 8; i < args.size(); ++i) {
    const Dim dim = parse_dim(args[i]);
    const unsigned size = dim.size() * layer.channels;
    inputs.emplace_back(dim, model.add_parameters({size}, ParameterInitFromVector(pattern(size))));
  }

  double best = INFINITY, loss = 0;
  const auto deadline = Clock::now() + std::chrono::duration<double>(std::stod(argv[1]));
  for (int round = 0; round < 3 || Clock::now() < deadline; ++round) {
    const auto start = Clock::now();
    {
      ComputationGraph g;
      const Expression f = parameter(g, layer.weights);
      std::vector<Expression> terms;
      for (const auto& [dim, values] : inputs) {
        const Expression x = args[6] == "1" ? parameter(g, values) : const_parameter(g, values);
        terms.push_back(sum_batches(sum_elems(layer.apply(x, dim, f))));
      }
      const Expression total = sum(terms);
      loss = as_scalar(total.value());
      g.backward(total);
    }
    best = std::min(best, std::chrono::duration<double>(Clock::now() - start).count());
  }
  std::printf("%g %g\n", best, loss);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
