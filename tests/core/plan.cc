// The execution plan: stages, parallel tasks, memory reuse in inference mode, and the execution context.
#include <dynet/expr.h>
#include <dynet/lstm.h>

#include <set>

#include "support/expect.h"

namespace {

using namespace dynet;
using test::near;
using Floats = std::vector<float>;

struct PlanRow {
  std::string task, operation;
  std::size_t node_count;
};

std::vector<PlanRow> parse_plan(const ComputationGraph& g) {
  std::istringstream text(g.describe_plan());
  std::vector<PlanRow> rows;
  std::string line;
  for (std::getline(text, line); std::getline(text, line);) {
    const std::string task = line.substr(6, 6), operation = line.substr(14, 24);
    rows.push_back({task.substr(task.find_first_not_of(' ')), operation.substr(0, operation.find_last_not_of(' ') + 1),
                    std::stoul(line.substr(38, 8))});
  }
  return rows;
}

std::size_t count_instructions(const ComputationGraph& g, const std::string& operation) {
  return std::ranges::count(parse_plan(g), operation, &PlanRow::operation);
}

std::size_t count_tasks(const ComputationGraph& g) {
  std::set<std::string> tasks;
  for (const PlanRow& row : parse_plan(g)) tasks.insert(row.task);
  return tasks.size() - tasks.count("-");
}

TEST(Recording, RepeatedShapesKeepTheirOwnFlagsSnapshotsAndIndexChecks) {
  ParameterCollection model;
  Parameter w = model.add_parameters({1, 2}, ParameterInitConst(1)),
            p = model.add_parameters({2}, ParameterInitConst(3));
  for (int repetition = 0; repetition < 3; ++repetition) {
    model.reset_gradient();
    p.set_value({3, 3});
    ComputationGraph g;
    const Expression matrix = parameter(g, w), x = input(g, {2}, {1, 2}), operand = parameter(g, p);
    // The three operands have one shape, but only the last two lead to a parameter, and only the last one is one.
    const Expression loss = matrix * tanh(x * 0) + matrix * tanh(operand * 0) + matrix * operand + pick(x, 1U);
    EXPECT_ERROR(pick(x, 2U), std::invalid_argument, "index 2 is out of range");
    EXPECT_EQ(as_scalar(loss.value()), 8);
    p.set_value({5, 5});
    g.backward(loss);
    EXPECT_EQ(as_vector(*w.gradients()), Floats({3, 3}));
    EXPECT_EQ(as_vector(*p.gradients()), Floats({1, 1}));
  }
}

TEST(Recording, RejectsAnOperandWhoseGraphHasFreedItsTape) {
  // A thread retains the tape of only one of its deleted graphs.
  const std::vector<Expression> stale = [] {
    ComputationGraph first, second;
    return std::vector{zeros(first, {2}), zeros(second, {2})};
  }();
  for (const Expression& x : stale) EXPECT_ERROR(tanh(x), std::runtime_error, "stale");
}

TEST(Staging, ACellStateMayFeedALaterStageThanItsHiddenState) {
  ParameterCollection model;
  VanillaLSTMBuilder lstm(1, 3, 4, model);
  const Parameter projection = model.add_parameters({4, 4});
  const auto evaluate = [&](bool is_batched) {
    ExecutionContext context;
    context.is_batched = is_batched;
    ComputationGraph g(context);
    lstm.new_graph(g);
    std::vector<Expression> outputs;
    for (unsigned length = 1; length <= 4; ++length) {
      lstm.start_new_sequence();
      for (unsigned step = 0; step < length; ++step)
        lstm.add_input(constant(g, {3}, static_cast<float>(length + step)));
      outputs.push_back(cmult(lstm.final_s()[0], tanh(parameter(g, projection) * lstm.back())));
    }
    return as_vector(concatenate(outputs).value());
  };
  EXPECT_TRUE(near(evaluate(true), evaluate(false)));
}

TEST(Staging, HoistsMatmulsOutOfRecurrencesForAnyNumberOfMatrices) {
  constexpr unsigned kStepCount = 5;
  for (const unsigned layer_count : {3, 100}) {
    ParameterCollection model;
    ComputationGraph g;
    std::vector<Expression> projections, recurrences, states(layer_count, zeros(g, {2}));
    for (unsigned layer = 0; layer < layer_count; ++layer) {
      projections.push_back(parameter(g, model.add_parameters({2, 2})));
      recurrences.push_back(parameter(g, model.add_parameters({2, 2})));
    }
    for (unsigned step = 0; step < kStepCount; ++step) {
      Expression x = input(g, {2}, Floats{1, static_cast<float>(step)});
      for (unsigned layer = 0; layer < layer_count; ++layer)
        x = states[layer] = tanh(affine_transform({projections[layer] * x, recurrences[layer], states[layer]}));
    }
    states.back().value();
    EXPECT_EQ(count_instructions(g, "matrix product"), layer_count);
    EXPECT_EQ(count_instructions(g, "affine_transform"), layer_count * kStepCount);
  }
}

TEST(Staging, AMatmulDoesNotWaitForAnEarlierTransposeOfItsMatrix) {
  ParameterCollection model;
  ComputationGraph g;
  const Expression w = parameter(g, model.add_parameters({2, 2}, ParameterInitFromVector({1, 2, 3, 4})));
  const Expression penalty = sum_elems(transpose(w));
  const Expression first = transpose(w) * ones(g, {2}), second = transpose(w) * ones(g, {2});
  EXPECT_TRUE(near((first + second + penalty).value(), {16, 24}));
}

/// A tagger with what examples may have in common: parameters, a computed matrix, a lookup, and a running sum.
struct Tagger {
  ParameterCollection model;
  LookupParameter table = model.add_lookup_parameters(50, {8});
  Parameter output = model.add_parameters({5, 8}), gain = model.add_parameters({8});
  VanillaLSTMBuilder lstm{1, 8, 8, model};

  Expression record_loss(ComputationGraph& g, unsigned sentence_count) {
    lstm.new_graph(g);
    const Expression w = 2 * parameter(g, output), scale = parameter(g, gain), start = lookup(g, table, 0U);
    Expression total = zeros(g, {1});
    for (unsigned sentence = 0; sentence < sentence_count; ++sentence) {
      lstm.start_new_sequence();
      lstm.add_input(start);
      for (unsigned word = 0; word < 3 + sentence % 7; ++word) {
        const Expression h = lstm.add_input(dropout(lookup(g, table, (sentence * 7 + word) % 50), 0.25F));
        total = total + pickneglogsoftmax(w * cmult(h, scale), word % 5);
      }
    }
    return total;
  }

  /// The loss, then all gradients.
  Floats differentiate(ComputationGraph& g, const Expression& loss) {
    model.reset_gradient();
    g.backward(loss);
    Floats numbers = as_vector(loss.value());
    for (const auto& storage : model.parameters_list()) numbers.append_range(as_vector(storage->g));
    numbers.append_range(as_vector(table.get_storage().all_grads));
    return numbers;
  }

  Floats train(ExecutionContext context, std::size_t min_task_count) {
    context.seed = 3;
    ComputationGraph g(context);
    const Floats numbers = differentiate(g, record_loss(g, 200));
    EXPECT_GE(count_tasks(g), min_task_count);
    return numbers;
  }
};

TEST(Tasks, GiveTheSameBitsForAnyThreadCount) {
  Tagger tagger;
  const unsigned old_thread_count = get_num_threads();
  const std::size_t task_count = default_device->type == DeviceType::CPU ? 4 : 0;
  set_num_threads(4);
  const Floats expected = tagger.train({.thread_limit = 1, .min_task_node_count = 150}, task_count);
  for (const unsigned thread_limit : {2, 3, 4})
    EXPECT_EQ(tagger.train({.thread_limit = thread_limit, .min_task_node_count = 150}, task_count), expected);
  set_num_threads(old_thread_count);
  EXPECT_TRUE(near(tagger.train({.min_task_node_count = 0}, 0), expected, 2e-4));
}

TEST(Tasks, SurviveRevertsAndBackwardPassesFromEarlierLosses) {
  Tagger tagger;
  const auto train = [&](unsigned min_task_node_count) {
    ComputationGraph g(ExecutionContext{.seed = 3, .min_task_node_count = min_task_node_count});
    const Expression first = tagger.record_loss(g, 40), second = tagger.record_loss(g, 40);
    g.checkpoint();
    tagger.record_loss(g, 40).value();
    g.revert();
    const Expression total = first + second + tagger.record_loss(g, 40);
    EXPECT_EQ(count_tasks(g) > 0, min_task_node_count > 0 && default_device->type == DeviceType::CPU);
    Floats numbers = tagger.differentiate(g, total);
    numbers.append_range(tagger.differentiate(g, first));
    return numbers;
  };
  EXPECT_TRUE(near(train(30), train(0), 2e-4));
}

TEST(Tasks, AreNotMadeOfOneSequence) {
  Tagger tagger;
  ComputationGraph g(ExecutionContext{.min_task_node_count = 20});
  tagger.lstm.new_graph(g);
  tagger.lstm.start_new_sequence();
  for (unsigned word = 0; word < 500; ++word) tagger.lstm.add_input(lookup(g, tagger.table, word % 50));
  tagger.lstm.back().value();
  EXPECT_EQ(count_tasks(g), 0U);
}

TEST(MemoryReuse, RecomputesFromTheWeightsAndDrawsThatWereRead) {
  ParameterCollection model;
  Parameter weights = model.add_parameters({16, 16});
  const Floats old_weights = as_vector(*weights.values());
  const auto read_in_reverse = [&](std::size_t threshold_bytes) {
    weights.set_value(old_weights);
    ComputationGraph g(ExecutionContext{.seed = 9, .memory_reuse_threshold_bytes = threshold_bytes});
    g.set_inference(true);
    std::vector<Expression> states{input(g, {16}, Floats(16, 1))};
    for (int step = 0; step < 30; ++step) {
      const Expression next = reshape(tanh(parameter(g, weights) * states.back()), {16, 1});
      states.push_back(step % 10 == 0 ? noise(next, 0.1F) : next);
    }
    g.checkpoint();
    weights.zero();
    // The recomputed argument must outlive the nodes that needed it.
    const float* const memory = (states[20] + states[12]).value().v;
    g.revert();
    EXPECT_EQ(constant(g, {16, 1}, 7).value().v, memory);
    Floats numbers;
    for (std::size_t step = states.size(); step-- > 0;) numbers.append_range(as_vector(states[step].value()));
    return numbers;
  };
  EXPECT_EQ(read_in_reverse(0), read_in_reverse(SIZE_MAX));
}

TEST(MemoryReuse, KeepsTheBitsOfMatmulsByATranspose) {
  ParameterCollection model;
  const Parameter weights = model.add_parameters({64, 64});
  const auto read_early_state = [&](std::size_t threshold_bytes) {
    ComputationGraph g(ExecutionContext{.memory_reuse_threshold_bytes = threshold_bytes});
    g.set_inference(true);
    std::vector<Expression> states{ones(g, {64})};
    for (int step = 0; step < 100; ++step) states.push_back(tanh(transpose(parameter(g, weights)) * states.back()));
    states.back().value();
    return as_vector(states[5].value());
  };
  EXPECT_EQ(read_early_state(0), read_early_state(SIZE_MAX));
}

TEST(Tiling, SplitsLargeInstructionsAndKeepsAllValues) {
  constexpr unsigned kExampleCount = 12;
  ParameterCollection model;
  const Parameter first = model.add_parameters({16, 4}), second = model.add_parameters({4, 16});
  // Returns the number of matmul instructions and all values.
  const auto evaluate = [&](std::size_t threshold_bytes, unsigned min_column_count) {
    ComputationGraph g(ExecutionContext{.seed = 3, .memory_reuse_threshold_bytes = threshold_bytes});
    g.set_inference(true);
    const Expression w1 = parameter(g, first), w2 = parameter(g, second);
    std::vector<Expression> nodes;
    for (unsigned example = 0; example < kExampleCount; ++example) {
      const Expression x = random_normal(g, {4, min_column_count + example});
      const Expression hidden = w1 * x;
      nodes.insert(nodes.end(), {hidden, x + w2 * tanh(hidden)});
    }
    nodes.back().value();
    const std::size_t matmul_count = count_instructions(g, "matrix product");
    Floats numbers;
    for (const Expression& node : nodes) numbers.append_range(as_vector(node.value()));
    return std::pair(matmul_count, numbers);
  };
  const auto [untiled_count, expected] = evaluate(SIZE_MAX, 64);
  const auto [tiled_count, actual] = evaluate(0, 64);
  EXPECT_EQ(untiled_count, 2U);
  EXPECT_EQ(tiled_count, default_device->type == DeviceType::CPU ? 6U : 2U);
  EXPECT_EQ(actual, expected);
  // Matmuls with few columns stay whole.
  EXPECT_EQ(evaluate(0, 8).first, 2U);
}

TEST(Tiling, StartsAtAQuarterOfTheThresholdForLargeNodes) {
  constexpr unsigned kExampleCount = 8, kNodeCount = 4 * kExampleCount;
  for (const unsigned size : {512, 2048}) {
    ComputationGraph g(ExecutionContext{.memory_reuse_threshold_bytes = 2 * sizeof(float) * kNodeCount * size});
    g.set_inference(true);
    Expression last;
    for (unsigned example = 0; example < kExampleCount; ++example) last = tanh(exp(sin(random_normal(g, {size}))));
    last.value();
    EXPECT_EQ(count_instructions(g, "tanh") > 1, size == 2048 && default_device->type == DeviceType::CPU) << size;
  }
}

TEST(ExecutionContext, ASeedMakesAGraphIndependentOfOthers) {
  const auto draw = [](std::uint64_t seed) {
    ComputationGraph g(ExecutionContext{.seed = seed});
    const Floats first = as_vector(random_normal(g, {4}).value());
    EXPECT_NE(as_vector(random_normal(g, {4}).value()), first);
    return first;
  };
  const Floats expected = draw(7);
  EXPECT_NE(draw(0), draw(0));
  EXPECT_NE(draw(8), expected);
  EXPECT_EQ(draw(7), expected);
}

TEST(ExecutionContext, AGraphTrainsOnAnyDevice) {
  Tagger tagger;
  const Floats expected = tagger.train({}, 0);
  for (Device* const device : get_device_manager()->get_devices()) {
    EXPECT_TRUE(near(tagger.train({.device = device}, 0), expected, 2e-4)) << device->name;
    ComputationGraph g(ExecutionContext{.device = device});
    EXPECT_EQ(zeros(g, {1}).get_device_name(), device->name);
  }
}

}  // namespace
