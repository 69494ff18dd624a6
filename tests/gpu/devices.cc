// Graphs whose nodes are on several devices.
#include <dynet/lstm.h>
#include <dynet/training.h>

#include "fixture.h"

namespace test::devices {
namespace {

using testing::HasSubstr;
using testing::Not;

class Devices : public testing::Test {
 protected:
  void SetUp() override {
    use_devices("GPU:0");
    cpu = get_device("CPU");
    gpu = get_device("GPU:0");
  }

  Device *cpu = nullptr, *gpu = nullptr;
};

std::size_t count_instructions(const ComputationGraph& graph, const std::string& operation) {
  const std::string plan = graph.describe_plan(), column = "  " + operation + "  ";
  std::size_t count = 0;
  for (std::size_t offset = 0; (offset = plan.find(column, offset + 1)) != std::string::npos;) ++count;
  return count;
}

/// The device of the graph, and those of the two halves of the model.
struct Layout {
  Device *graph, *encoder, *decoder;
};

/// An LSTM and a classifier, which share the matrix `tied`.
struct SplitModel {
  static constexpr unsigned kWordCount = 9, kSize = 6;

  explicit SplitModel(const Layout& devices) : layout(devices) {
    reset_rng(1);
    words = model.add_lookup_parameters(kWordCount, {kSize}, "words", layout.encoder);
    lstm = LSTMBuilder(1, kSize, kSize, model);
    tied = model.add_parameters({kSize, kSize}, layout.encoder);
    output = model.add_parameters({kWordCount, kSize}, layout.decoder);
    bias = model.add_parameters({kWordCount}, layout.graph);
  }

  /// Appends intermediate results of both halves to `states`.
  Expression compute_loss(ComputationGraph& graph, Exprs& states) {
    lstm.new_graph(graph);
    const Expression u = parameter(graph, tied), v = parameter(graph, output), b = parameter(graph, bias);
    Exprs losses;
    for (const Ids& sentence : {Ids{1, 2, 3, 4, 1}, Ids{5, 6, 7}, Ids{8, 1, 0, 2}}) {
      lstm.start_new_sequence();
      for (const unsigned word : sentence) {
        const Expression state = lstm.add_input(tanh(u * to_device(lookup(graph, words, word), layout.encoder)));
        const Expression hidden = tanh(transpose(u) * dropout(to_device(state, layout.decoder), 0.25F));
        losses.push_back(pickneglogsoftmax(affine_transform({b, v, hidden}), word) + squared_norm(state));
        states.insert(states.end(), {state, hidden});
      }
    }
    return sum(losses);
  }

  Layout layout;
  ParameterCollection model;
  LookupParameter words;
  LSTMBuilder lstm;
  Parameter tied, output, bias;
};

/// Returns the losses, the node gradients and the final weights of two training steps.
Floats train_model(const Layout& layout, bool is_batched) {
  SplitModel split(layout);
  SimpleSGDTrainer trainer(split.model);
  Floats results;
  for (int step = 0; step < 2; ++step) {
    ComputationGraph graph(ExecutionContext{.device = layout.graph, .is_batched = is_batched, .seed = 3});
    graph.set_check_validity(step == 1);
    Exprs states;
    const Expression loss = split.compute_loss(graph, states);
    results.push_back(as_scalar(loss.value()));
    graph.backward(loss);
    for (const Expression& state : states) results.append_range(as_vector(state.gradient()));
    trainer.update();
  }
  results.append_range(as_vector(split.words.get_storage().all_values));
  for (const auto& storage : split.model.parameters_list()) results.append_range(as_vector(storage->values));
  return results;
}

/// Returns the loss and the intermediate results, which are read after their memory has been reused.
Floats infer_with_memory_reuse(const Layout& layout) {
  SplitModel split(layout);
  ComputationGraph graph(
      ExecutionContext{.device = layout.graph, .is_batched = false, .seed = 3, .memory_reuse_threshold_bytes = 0});
  graph.set_inference(true);
  Exprs states;
  Floats results = as_vector(split.compute_loss(graph, states).value());
  // The next evaluation needs discarded results of both devices.
  results.append_range(as_vector((states[0] + states[3]).value()));
  for (const Expression& state : states) results.append_range(as_vector(state.value()));
  return results;
}

TEST_F(Devices, OperationsRunOnTheDeviceOfTheirOperands) {
  ComputationGraph graph;
  const Expression x = input(graph, {2}, {1, 2}), y = square(x);
  const Expression on_cpu = to_device(y, cpu) * 2.0F, mixed = y + on_cpu, back = to_device(mixed, gpu);
  EXPECT_EQ(y.get_device_name(), "GPU:0");
  EXPECT_EQ(mixed.get_device_name(), "CPU");
  EXPECT_EQ(back.get_device_name(), "GPU:0");
  EXPECT_EQ(as_vector(back.value()), (Floats{3, 12}));
  EXPECT_EQ(back.value().device, gpu);
  ASSERT_EQ(on_cpu.value().device, cpu);
  EXPECT_EQ(on_cpu.value().v[1], 8);
  graph.backward(sum_elems(back), true);
  EXPECT_EQ(as_vector(x.gradient()), (Floats{6, 12}));
  EXPECT_EQ(x.gradient().device, gpu);
  EXPECT_EQ(on_cpu.gradient().device, cpu);
}

TEST_F(Devices, InputsAreOnTheirDeviceOrElseOnTheGraphs) {
  const float scalar = 2;
  const Floats values{1, 2};
  ComputationGraph graph;
  const Exprs inputs{input(graph, scalar, cpu),
                     input(graph, &scalar, cpu),
                     input(graph, {2}, values, cpu),
                     input(graph, {2}, &values, cpu),
                     input(graph, {4}, {0, 3}, values, 0, cpu),
                     input_indices(graph, {1}, {1}, cpu),
                     one_hot(graph, 3, 1U, cpu),
                     ones(graph, {2}, cpu),
                     random_normal(graph, {2}, 0, 1, cpu)};
  const GpuCounts counts = count_work([&] {
    for (const Expression& x : inputs) EXPECT_EQ(x.value().device, cpu);
  });
  EXPECT_EQ(counts.commands, 0);
  const Expression gathered = gather(square(input(graph, {2}, values)), to_device(inputs[5], gpu), 0);
  EXPECT_EQ(as_vector(gathered.value()), Floats{4});

  ComputationGraph cpu_graph(ExecutionContext{.device = cpu});
  EXPECT_EQ(zeros(cpu_graph, {2}).get_device_name(), "CPU");
  EXPECT_EQ(tanh(zeros(cpu_graph, {2}, gpu)).get_device_name(), "GPU:0");
}

TEST_F(Devices, ParametersAndMasksFollowTheirFirstConsumer) {
  ParameterCollection model;
  const Parameter matrix = model.add_parameters({3, 3}, cpu);
  const LookupParameter table = model.add_lookup_parameters(4, {3}, "", cpu);
  ComputationGraph graph;
  const Expression w = parameter(graph, matrix);
  const Expression loss = squared_norm(dropout(w * to_device(lookup(graph, table, 1U), cpu), 0.5F));
  const GpuCounts counts = count_work([&] { graph.backward(loss); });
  EXPECT_EQ(counts.uploads + counts.downloads + counts.commands, 0);
  EXPECT_THAT(graph.describe_plan(), Not(HasSubstr("transfer")));
  // A parameter does not attract its consumers.
  EXPECT_EQ((w * ones(graph, {3})).get_device_name(), "GPU:0");
}

TEST_F(Devices, NodesAreBatchedPerDevice) {
  ComputationGraph graph(ExecutionContext{.is_batched = true});
  const Expression matrix = square(ones(graph, {2, 2}));
  Exprs results;
  for (int i = 0; i < 6; ++i) results.push_back(tanh(matrix * zeros(graph, {2}, i % 2 == 0 ? cpu : gpu)));
  sum(results).value();
  for (const char* operation : {"tanh", "tanh on CPU", "matrix product", "matrix product on CPU"})
    EXPECT_EQ(count_instructions(graph, operation), 1) << operation << '\n' << graph.describe_plan();
  // One for the matrix, and one for the GPU's three results.
  EXPECT_EQ(count_instructions(graph, "transfer on CPU"), 2);
}

TEST_F(Devices, TrainingMatchesACpuGraph) {
  const Floats expected = train_model({cpu, cpu, cpu}, true);
  for (const Layout& layout : {Layout{gpu, cpu, gpu}, {gpu, gpu, cpu}, {cpu, gpu, cpu}, {cpu, cpu, gpu}})
    EXPECT_TRUE(near(train_model(layout, true), expected));
  EXPECT_TRUE(near(train_model({gpu, cpu, gpu}, false), expected));
}

TEST_F(Devices, TrainingOnTwoGpusMatchesACpuGraph) {
  try {
    use_devices("GPU:0,GPU:1");
  } catch (const std::runtime_error& error) {
    GTEST_SKIP() << error.what();
  }
  Device* const second_gpu = get_device("GPU:1");
  const Floats expected = train_model({cpu, cpu, cpu}, true);
  for (const Layout& layout : {Layout{gpu, gpu, second_gpu}, {gpu, second_gpu, cpu}, {gpu, cpu, second_gpu}})
    EXPECT_TRUE(near(train_model(layout, true), expected));
}

TEST_F(Devices, DiscardedValuesAreRecomputedAcrossDevices) {
  const Floats expected = infer_with_memory_reuse({cpu, cpu, cpu});
  EXPECT_TRUE(near(infer_with_memory_reuse({gpu, cpu, gpu}), expected));
  EXPECT_TRUE(near(infer_with_memory_reuse({cpu, gpu, cpu}), expected));
}

TEST_F(Devices, RevertRemovesTransfersAndReusesTheirMemory) {
  ComputationGraph graph;
  const Expression x = input(graph, {2}, {1, 2}), y = input(graph, {2}, {10, 20}, cpu);
  const float* first_address = nullptr;
  for (int step = 0; step < 3; ++step) {
    graph.checkpoint();
    // The transfer of `x` gets another node number in each step.
    for (int i = 0; i < step; ++i) square(x);
    const Expression z = cmult(x, y);
    EXPECT_EQ(as_vector(z.value()), (Floats{10, 40}));
    if (step == 0) first_address = z.value().v;
    EXPECT_EQ(z.value().v, first_address);
    graph.backward(sum_elems(z), true);
    EXPECT_EQ(as_vector(x.gradient()), (Floats{10, 20}));
    graph.revert();
  }
  set_input(x, {3, 4});
  EXPECT_EQ(as_vector(graph.forward(x + y)), (Floats{13, 24}));
}

TEST_F(Devices, ReleaseKeepsNodesOnTheirDevices) {
  ParameterCollection model;
  const Parameter scale = model.add_parameters({2}, ParameterInitConst(3), "", cpu);
  ComputationGraph graph;
  const Expression w = parameter(graph, scale), x = square(input(graph, {2}, {1, 2}));
  const Expression y = cmult(w, x + ones(graph, {2}, cpu));
  graph.release_except({w, x, y});
  EXPECT_EQ(x.value().device, gpu);
  EXPECT_EQ(y.value().device, cpu);
  const Expression loss = dot_product(w, x + y);
  EXPECT_EQ(loss.get_device_name(), "CPU");
  graph.backward(loss);
  EXPECT_EQ(as_vector(scale.get_storage().g), (Floats{7, 19}));
}

TEST_F(Devices, AShapeErrorAddsNoTransferAndPinsNoLaterNode) {
  ComputationGraph graph;
  const Expression x = square(ones(graph, {2})), y = ones(graph, {3}, cpu);
  EXPECT_ERROR(x + y, std::invalid_argument, "{3}");
  EXPECT_ERROR(input(graph, {3}, {1, 2}, cpu), std::invalid_argument, "takes 3 values");
  EXPECT_EQ(graph.nodes.size(), 3);
  EXPECT_EQ(tanh(x).get_device_name(), "GPU:0");
}

TEST_F(Devices, TransfersFollowAnEvaluationWithTasks) {
  const auto compute_gradient = [&](Device* loss_device) {
    ParameterCollection model;
    const Parameter matrix = model.add_parameters({32, 32}, ParameterInitConst(0.01F), "", cpu);
    ComputationGraph graph(ExecutionContext{.device = cpu, .is_batched = true, .min_task_node_count = 8});
    const Expression w = parameter(graph, matrix);
    Exprs states;
    for (int i = 0; i < 40; ++i) states.push_back(tanh(w * input(graph, {32}, Floats(32, 0.1F * i))));
    states.back().value();
    EXPECT_THAT(graph.describe_plan(), HasSubstr("     1  tanh"));
    for (Expression& state : states) state = squared_norm(to_device(state, loss_device));
    graph.backward(sum(states));
    return as_vector(matrix.get_storage().g);
  };
  EXPECT_TRUE(near(compute_gradient(gpu), compute_gradient(cpu)));
}

TEST_F(Devices, AttentionUsesTheKernelsOfItsOperandsDevice) {
  const auto compute_attention = [](Device* graph_device, Device* device) {
    ComputationGraph graph(ExecutionContext{.device = graph_device, .seed = 1});
    graph.set_immediate_compute(true);
    const Expression queries = random_uniform(graph, {4, 3}, -1, 1),
                     keys = random_uniform(graph, {4, 3}, -1, 1, device);
    return as_vector(attention(queries, keys, keys, 2, true).value());
  };
  const Floats expected = compute_attention(cpu, cpu);
  EXPECT_TRUE(near(compute_attention(cpu, gpu), expected));
  EXPECT_TRUE(near(compute_attention(gpu, cpu), expected));
}

}  // namespace
}  // namespace test::devices
