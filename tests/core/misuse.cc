// Mistakes that only C++ can make. tests/abi tries the rest on the same code, through the C functions.
#include <dynet/cfsm-builder.h>
#include <dynet/expr.h>
#include <dynet/grad-check.h>
#include <dynet/gru.h>
#include <dynet/index-tensor.h>
#include <dynet/io.h>
#include <dynet/shadow-params.h>
#include <dynet/training.h>
#include <dynet/treelstm.h>

#include "support/expect.h"
#include "support/files.h"

namespace {

using namespace dynet;
using std::invalid_argument;
using std::runtime_error;

/// Far cheaper to compile than a matcher, for when the message is tested elsewhere.
bool throws_error(const std::function<void()>& call) {
  try {
    call();
  } catch (const std::logic_error&) {
    return true;
  } catch (const runtime_error&) {
    return true;
  }
  return false;
}
#define EXPECT_ANY_ERROR(...) EXPECT_TRUE(throws_error([&] { __VA_ARGS__; }))

struct Misuse : testing::Test {
  void TearDown() override { EXPECT_TRUE(test::near((x + x).value(), {2, 4})); }

  ParameterCollection model;
  ComputationGraph graph;
  Expression x = input(graph, {2}, {1, 2});
};

TEST_F(Misuse, EmptyParameters) {
  Parameter p;
  LookupParameter table;
  EXPECT_ERROR(p.values(), invalid_argument, "empty");
  EXPECT_ANY_ERROR(p.gradients());
  EXPECT_ANY_ERROR(p.get_storage());
  EXPECT_ANY_ERROR(p.current_weight_decay());
  EXPECT_ANY_ERROR(table.values());
  EXPECT_ANY_ERROR(table.get_storage());
  EXPECT_ANY_ERROR(save_dynet_model(test::scratch_path("model"), nullptr));
  EXPECT_ANY_ERROR(load_dynet_model(test::scratch_path("model"), nullptr));
}

TEST_F(Misuse, EmptyAndStaleExpressions) {
  Expression orphan;
  {
    ComputationGraph gone;
    orphan = ones(gone, {2});
  }
  EXPECT_ERROR(orphan.value(), runtime_error, "stale");
  for (const Expression& bad : {Expression(), orphan}) {
    EXPECT_ANY_ERROR(bad.gradient());
    EXPECT_ANY_ERROR(bad.dim());
    EXPECT_ANY_ERROR(bad.get_device_name());
    EXPECT_ANY_ERROR(graph.forward(bad));
    EXPECT_ANY_ERROR(sum({x, bad, x}));
    EXPECT_ANY_ERROR(check_grad(model, bad, 0));
  }
}

TEST_F(Misuse, NodeNumbersOutOfRange) {
  EXPECT_ERROR(graph.forward(1), invalid_argument, "no node 1");
  EXPECT_ANY_ERROR(graph.get_value(UINT_MAX));
  EXPECT_ANY_ERROR(graph.get_gradient(1));
  EXPECT_ANY_ERROR(graph.backward(1));
  EXPECT_ANY_ERROR(graph.nodes[1]);
  EXPECT_ANY_ERROR(Expression(&graph, 1));
  EXPECT_ANY_ERROR(Expression(nullptr, 0));
}

TEST_F(Misuse, NullPointers) {
  const LookupParameter table = model.add_lookup_parameters(2, {2});
  const unsigned* const no_index = nullptr;
  const std::vector<unsigned>* const no_indices = nullptr;
  EXPECT_ERROR(input(graph, static_cast<const float*>(nullptr)), invalid_argument, "null");
  EXPECT_ANY_ERROR(input(graph, {2}, static_cast<const std::vector<float>*>(nullptr)));
  EXPECT_ANY_ERROR(lookup(graph, table, no_index));
  EXPECT_ANY_ERROR(lookup(graph, table, no_indices));
  EXPECT_ANY_ERROR(pick(x, no_index));
  EXPECT_ANY_ERROR(select_rows(x, no_indices));
  EXPECT_ANY_ERROR(pickneglogsoftmax(x, no_indices));
  EXPECT_ANY_ERROR(hinge(x, no_index));
  EXPECT_ANY_ERROR(apply_custom(nullptr, {x}));
  EXPECT_EQ(graph.nodes.size(), 1);
}

TEST_F(Misuse, PointersToWhatHasGoneBad) {
  unsigned index = 1;
  std::vector<float> values{1, 2};
  const Expression picked = pick(input(graph, {2}, &values), &index);
  index = 2;
  EXPECT_ERROR(picked.value(), invalid_argument, "out of range");
  index = 0;
  values.clear();
  EXPECT_ERROR(picked.value(), invalid_argument, "now there are 0");
  values = {3, 4};
  EXPECT_TRUE(test::near(picked.value(), {3}));
}

TEST_F(Misuse, ShapesPastTheLimits) {
  EXPECT_ANY_ERROR(Dim({1, 1, 1, 1, 1, 1, 1, 1}));
  EXPECT_ANY_ERROR(Dim(std::vector<long>{-1}));
  // The sizes of the first two wrap around to 0 and to 2.
  for (const Dim& bad : {Dim({1 << 16, 1 << 16}), Dim({2}, (1U << 31) + 1), Dim({2}, 0)}) {
    EXPECT_ANY_ERROR(zeros(graph, bad));
    EXPECT_ANY_ERROR(input(graph, bad, std::vector<float>(bad.size())));
    EXPECT_ANY_ERROR(random_normal(graph, bad));
    EXPECT_ANY_ERROR(reshape(x, bad));
    EXPECT_ANY_ERROR(model.add_parameters(bad));
    EXPECT_ANY_ERROR(model.add_lookup_parameters(2, bad));
  }
  EXPECT_ERROR(model.add_lookup_parameters(1 << 16, {1 << 16}), invalid_argument, "more than 4294967295 elements");
  EXPECT_EQ(model.parameter_count(), 0);
}

TEST_F(Misuse, TensorsWithoutNumbers) {
  Tensor none, real_one = *model.add_parameters({1}).values();
  EXPECT_ANY_ERROR(as_scalar(none));
  EXPECT_ANY_ERROR(as_vector(none));
  EXPECT_ANY_ERROR(as_vector(IndexTensor()));
  EXPECT_ANY_ERROR(none.is_valid());
  EXPECT_ANY_ERROR(TensorTools::zero(none));
  EXPECT_ANY_ERROR(TensorTools::randomize_normal(none));
  EXPECT_ANY_ERROR(TensorTools::argmax(none));
  EXPECT_ANY_ERROR(TensorTools::copy_elements(real_one, none));
  EXPECT_ANY_ERROR(TensorTools::access_element(real_one, 1));
  EXPECT_ANY_ERROR(TensorTools::set_element(real_one, -1, 0));
}

TEST_F(Misuse, BuildersWithoutParametersOrAGraph) {
  LSTMBuilder empty_lstm, lstm(1, 2, 2, model);
  SimpleRNNBuilder empty_rnn;
  GRUBuilder empty_gru;
  NaryTreeLSTMBuilder empty_nary;
  BidirectionalTreeLSTMBuilder empty_tree;
  EXPECT_ERROR(lstm.start_new_sequence(), invalid_argument, "call new_graph");
  for (RNNBuilder* builder :
       std::initializer_list<RNNBuilder*>{&lstm, &empty_lstm, &empty_rnn, &empty_gru, &empty_nary, &empty_tree}) {
    EXPECT_EQ(throws_error([&] {
                ComputationGraph gone;
                builder->new_graph(gone);
              }),
              builder != &lstm);
    EXPECT_ANY_ERROR(builder->start_new_sequence());
    EXPECT_ANY_ERROR(builder->add_input(x));
    EXPECT_ANY_ERROR(builder->back());
    EXPECT_ANY_ERROR(builder->final_s());
    EXPECT_ANY_ERROR(builder->set_h(-1, {x}));
    EXPECT_ANY_ERROR(builder->rewind_one_step());
    EXPECT_ANY_ERROR(builder->set_dropout_masks());
  }
  EXPECT_ANY_ERROR(empty_tree.add_input(0, {}, x));

  StandardSoftmaxBuilder empty_softmax, softmax(2, 3, model);
  ClassFactoredSoftmaxBuilder empty_factored;
  for (SoftmaxBuilder* builder : std::initializer_list<SoftmaxBuilder*>{&softmax, &empty_softmax, &empty_factored}) {
    EXPECT_EQ(throws_error([&] {
                ComputationGraph gone;
                builder->new_graph(gone);
              }),
              builder != &softmax);
    EXPECT_ANY_ERROR(builder->neg_log_softmax(x, 0));
    EXPECT_ANY_ERROR(builder->sample(x));
    EXPECT_ANY_ERROR(builder->full_logits(x));
  }
  EXPECT_ANY_ERROR(empty_factored.subclass_logits(x, 0));
  EXPECT_ANY_ERROR(empty_factored.initialize_expressions());
}

}  // namespace
