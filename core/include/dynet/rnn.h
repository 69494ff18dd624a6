// Recurrent builders. The base class keeps the protocol, the tree of states and the dropout masks; a subclass adds its
// parameters and one layer's step.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "dynet/expr.h"

namespace dynet {

namespace detail {
/// One layer's state. Both parts are empty at the start of a sequence that has no initial state.
struct CellState {
  Expression h, c;
};

inline bool is_empty(const Expression& expression) { return expression.owner == nullptr; }
}  // namespace detail

/// Numbers the states of a sequence from 0. The start is -1.
typedef int RNNPointer;

struct BiRNNBuilder;
struct TreeLSTMBuilder;

/// Call `new_graph`, then `start_new_sequence`, then `add_input` as often as needed. Lists of hidden states hold one
/// expression per layer, bottom first. An LSTM's full state is all its cells, then all its hidden states.
struct DYNET_API RNNBuilder {
  virtual ~RNNBuilder() = default;

  /// Without `update`, the parameters enter the graph as constants.
  void new_graph(ComputationGraph& graph, bool update = true);
  /// Adds the parameters to the builder's graph again, so that later steps read their current values and follow
  /// `update`. States and dropout masks stay valid. Call it again if a revert removes the new nodes.
  void reload_parameters(bool update = true);
  /// `initial` is a full state, or empty for zeros.
  void start_new_sequence(const std::vector<Expression>& initial = {});
  /// Extends the current state, or `previous`, and returns the top layer's output.
  Expression add_input(const Expression& x) { return add_input(state(), x); }
  Expression add_input(const RNNPointer& previous, const Expression& x) { return extend(previous, x, nullptr); }
  /// Extends `previous` by a whole sequence, or by none of it on an error, and returns each step's output.
  virtual std::vector<Expression> add_inputs(const RNNPointer& previous, detail::ExpressionList xs);
  /// Appends a state with the given hidden states and the cells of `previous`.
  Expression set_h(const RNNPointer& previous, const std::vector<Expression>& hidden = {});
  /// Appends a full state. Given cells alone, it keeps the hidden states of `previous`.
  Expression set_s(const RNNPointer& previous, const std::vector<Expression>& full = {});

  RNNPointer state() const { return current_; }
  /// The state that `pointer` extends.
  RNNPointer get_head(const RNNPointer& pointer) const;
  void rewind_one_step();

  /// The top layer's hidden state at the current pointer.
  virtual Expression back() const;
  /// Both describe the state made last, wherever the pointer is.
  virtual std::vector<Expression> final_h() const { return get_h(last()); }
  virtual std::vector<Expression> final_s() const { return get_s(last()); }
  virtual std::vector<Expression> get_h(RNNPointer pointer) const;
  virtual std::vector<Expression> get_s(RNNPointer pointer) const;
  virtual unsigned num_h0_components() const { return has_cells_ ? 2 * layers : layers; }

  /// Forgets all states but the start, the current one, the one made last and those in `keep`. States keep their
  /// numbers. Returns `live_expressions()`.
  virtual std::vector<Expression> forget_history(const std::vector<RNNPointer>& keep = {});
  /// The states, parameters and dropout masks that the builder needs to go on after the graph's `release_except`.
  virtual std::vector<Expression> live_expressions() const;

  /// Sets every dropout rate of the builder.
  virtual void set_dropout(float rate) { set_rates(rate, rate, rate); }
  virtual void disable_dropout() { set_dropout(0); }
  /// Draws this sequence's masks now. Otherwise they are drawn at the first input, with its batch count.
  void set_dropout_masks(unsigned batch_size = 1);

  /// Shares the parameters of a builder of the same class and sizes, from the next `new_graph` on.
  virtual void copy(const RNNBuilder& other);
  /// A builder with the same parameters and settings that is in no graph yet, as another thread needs one.
  std::unique_ptr<RNNBuilder> clone() const;
  virtual ParameterCollection& get_parameter_collection() { return local_model; }

  /// One layer's entry in `params`, or in `param_vars`.
  const std::vector<Parameter>& get_parameters(unsigned layer) const;
  const std::vector<Expression>& get_parameter_expressions(unsigned layer) const;

  /// Per layer: the parameters, and their nodes in the current graph.
  std::vector<std::vector<Parameter>> params;
  std::vector<std::vector<Expression>> param_vars;
  unsigned layers = 0, input_dim = 0, hid = 0;
  float dropout_rate = 0, dropout_rate_h = 0, dropout_rate_c = 0;

 protected:
  using LayerState = detail::CellState;

  enum class State { Hidden, HiddenAndCell };
  /// What has a dropout mask per sequence. The value counts a layer's masks.
  enum class Masks { None = 0, InputAndHidden = 2, InputHiddenAndCell = 3 };

  /// What one layer's step reads.
  struct Step {
    unsigned layer;
    /// `x` and `previous.h` have their dropout masks applied.
    const Expression& x;
    const LayerState& previous;
    /// What the bottom layer was given.
    const Expression& bottom_input;
    /// Either may be null.
    const Expression *auxiliary, *cell_mask;
  };

  RNNBuilder() = default;
  RNNBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, State state, Masks masks);

  /// Makes the sub-collection `name`, then fills `params` layer by layer. If that fails, `model` is as it was.
  void create(ParameterCollection& model, const char* name,
              const std::function<std::vector<Parameter>(unsigned layer)>& add_layer);
  Parameter add_matrix(unsigned rows, unsigned columns) { return local_model.add_parameters({rows, columns}); }
  Parameter add_bias(unsigned rows) { return local_model.add_parameters({rows}, ParameterInitConst(0)); }
  unsigned input_size(unsigned layer) const { return layer == 0 ? input_dim : hid; }

  /// A copy of the subclass, for `clone`.
  virtual RNNBuilder* duplicate() const { return nullptr; }
  /// Nodes of parameters besides `param_vars`, or null.
  virtual const std::vector<std::vector<Expression>>* further_param_vars() const { return nullptr; }
  /// The two halves of `new_graph`. The first puts the parameters into `graph`. It may fail, so it only fills lists
  /// such as `next_param_vars`, which the second takes into use.
  virtual void load_parameters(ComputationGraph& graph, bool update);
  virtual void enter_graph(bool update) noexcept;
  /// Discards the states and the masks. `new_graph` calls it, and `reload_parameters` does not.
  virtual void end_sequence() noexcept { forget_all_states(); }
  static void load(ComputationGraph& graph, bool update, const std::vector<std::vector<Parameter>>& parameters,
                   std::vector<std::vector<Expression>>& nodes);
  virtual void start(const std::vector<Expression>& initial);
  virtual LayerState step(const Step& in) = 0;
  /// What `add_input` returns, given the new state of each layer.
  virtual Expression output(const LayerState* states) { return states[layers - 1].h; }
  /// Throws for a call that needs a sequence when there is none.
  virtual void throw_no_sequence_error(const char* call) const;

  /// A step with an auxiliary input has no dropout.
  Expression extend(RNNPointer previous, const Expression& x, const Expression* auxiliary);
  void set_rates(float input_rate, float hidden_rate, float cell_rate = 0);
  ComputationGraph& graph(const char* call) const;
  void check_vector(const Expression& vector, unsigned size, const char* call) const;
  /// Those of the states, the parameters and the masks that are not stale.
  std::vector<Expression> expressions_with(const std::vector<LayerState>& states, const char* call) const;

  ParameterCollection local_model;
  std::vector<std::vector<Expression>> next_param_vars;

 private:
  /// They call the two halves of `new_graph` on the builders that they contain.
  friend struct BiRNNBuilder;
  friend struct TreeLSTMBuilder;

  RNNPointer last() const { return first_new_ + static_cast<RNNPointer>(parents_.size() - survivors_.size()) - 1; }
  void forget_all_states();
  /// Where a state other than the start is in `parents_`.
  std::size_t index_of(RNNPointer pointer, const char* call) const;
  void add_parent(RNNPointer previous);
  /// Reserves memory for `count` more states. Rather than grow, it drops those whose nodes a revert has removed.
  void reserve_states(std::size_t count, RNNPointer previous, const char* call);
  /// Where a state starts in `states_`.
  std::size_t place_of(RNNPointer pointer, const char* call) const;
  Expression append(RNNPointer previous, const Expression* cells, const Expression* hidden, const char* call);

  bool uses_masks() const;
  const Expression* masks_for(const Expression& x, const LayerState* previous);
  void draw_masks(unsigned batch_size);

  bool has_cells_ = false;
  /// A parameter's node, which goes stale with the graph.
  Expression anchor_;
  RNNPointer current_ = -1;
  std::vector<RNNPointer> parents_;
  /// The states that `forget_history` kept, in order, and the number of the first one made since.
  std::vector<RNNPointer> survivors_;
  RNNPointer first_new_ = 0;
  /// `layers` entries for the start, then as many for each state. Empty until a sequence starts.
  std::vector<LayerState> states_;

  unsigned masks_per_layer_ = 0;
  /// Sets of masks for all layers, each set with another batch count. Empty until they are needed.
  std::vector<Expression> masks_;
  /// The client chose the first set's batch count.
  bool masks_were_set_ = false;
};

/// h' = tanh(W * x + U * h + b). Per layer it has W, U and b, then A with `support_lags`.
struct DYNET_API SimpleRNNBuilder : RNNBuilder {
  SimpleRNNBuilder() = default;
  explicit SimpleRNNBuilder(unsigned layers, unsigned input_dim, unsigned hidden_dim, ParameterCollection& model,
                            bool support_lags = false);

  /// As `add_input`, but every layer adds `A * auxiliary` inside the tanh, and there is no dropout.
  Expression add_auxiliary_input(const Expression& x, const Expression& auxiliary);
  bool supports_lags() const { return supports_lags_; }
  using RNNBuilder::set_dropout;
  void set_dropout(float input_rate, float hidden_rate) { set_rates(input_rate, hidden_rate); }

 protected:
  RNNBuilder* duplicate() const override { return new SimpleRNNBuilder(*this); }
  LayerState step(const Step& in) override;

 private:
  bool supports_lags_ = false;
};

}  // namespace dynet
