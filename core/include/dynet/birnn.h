// The bidirectional recurrent network.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "dynet/rnn.h"

namespace dynet {

/// Each layer is a forward and a backward builder, whose outputs are concatenated. It processes whole sequences: call
/// `new_graph`, `start_new_sequence` and `transduce`. The calls that add one step or return a state throw
/// `std::runtime_error`.
struct DYNET_API BiRNNBuilder : RNNBuilder {
  typedef std::vector<std::unique_ptr<RNNBuilder>> BuilderList;
  /// Creates one direction of one layer in `model`.
  typedef std::function<std::unique_ptr<RNNBuilder>(unsigned input_dim, unsigned hidden_dim,
                                                    ParameterCollection& model)>
      Factory;

  BiRNNBuilder() = default;
  /// `hidden_dim` is the size of both directions together. An empty `factory` creates `VanillaLSTMBuilder`s.
  BiRNNBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model,
               const Factory& factory = Factory());
  /// `builders` has the forward and then the backward builder of each layer, bottom layer first. `collection` is what
  /// `get_parameter_collection` returns.
  BiRNNBuilder(BuilderList builders, const ParameterCollection& collection);

  /// For each position, the top layer's forward output and its backward output, concatenated.
  std::vector<Expression> transduce(detail::ExpressionList xs) { return add_inputs(-1, xs); }
  /// The same as `transduce`. `previous` must be -1, the start of the sequence.
  std::vector<Expression> add_inputs(const RNNPointer& previous, detail::ExpressionList xs) override;
  /// The same computation on builders that the caller owns and has started a sequence on.
  static std::vector<Expression> transduce_with(const std::vector<RNNBuilder*>& builders, detail::ExpressionList xs);

  const BuilderList& get_builders() const { return builders_; }

  void set_dropout(float rate) override;
  void copy(const RNNBuilder& other) override;
  unsigned num_h0_components() const override { return 0; }
  std::vector<Expression> forget_history(const std::vector<RNNPointer>& keep = {}) override;
  std::vector<Expression> live_expressions() const override;

 protected:
  RNNBuilder* duplicate() const override;
  void load_parameters(ComputationGraph& graph, bool update) override;
  void enter_graph(bool update) noexcept override;
  void end_sequence() noexcept override;
  void start(const std::vector<Expression>& initial) override;

 private:
  void set_builders(BuilderList builders);
  LayerState step(const Step& in) override;
  [[noreturn]] void throw_no_sequence_error(const char* call) const override;

  BuilderList builders_;
};

}  // namespace dynet
