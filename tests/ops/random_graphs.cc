// Seeded random graphs over every operation.
//
// Each step is checked on its own, given the operands and the incoming gradient that the engine computed, so errors do
// not pile up and the tolerance can be tight. By induction that checks the whole graph.
#include <fstream>
#include <numeric>

#include "program.h"
#include "support/expect.h"
#include "support/files.h"

namespace test {
namespace {

struct Outcome {
  std::vector<Dim> dims;
  std::vector<std::vector<float>> values, gradients, parameter_gradients;
};

/// The loss is the sum of each step's value times its weights. Some steps have none.
using Weights = std::vector<std::vector<float>>;

Outcome run(Program& program, const Weights& weights, bool batched, unsigned steps_between_reads) {
  dynet::reset_rng(5);
  program.model.reset_gradient();
  dynet::ComputationGraph g(batched);
  Exprs results, terms{dynet::input(g, 0.0F)};
  for (const Step& step : program.steps) {
    Exprs operands;
    for (const std::size_t id : step.operands) operands.push_back(results[id]);
    results.push_back(step.build(g, operands));
    if (results.size() % steps_between_reads == 0) results[results.size() - 1 - results.size() % 3].value();
  }
  for (std::size_t id = 0; id < results.size(); ++id) {
    if (!weights[id].empty())
      terms.push_back(sum_batches(dot_product(results[id], input(g, results[id].dim(), weights[id]))));
  }
  g.backward(sum(terms), true);

  Outcome outcome;
  for (std::size_t id = 0; id < results.size(); ++id) {
    outcome.dims.push_back(results[id].dim());
    outcome.values.push_back(as_vector(results[id].value()));
    outcome.gradients.push_back(as_vector(results[id].gradient()));
    const auto& read = program.steps[id].parameter_gradient;
    outcome.parameter_gradients.push_back(read ? read() : std::vector<float>());
  }
  return outcome;
}

/// Adds to `gradient` that of the sum of `dy` times the function, for one operand, by central differences.
void add_differences(const Reference& function, Refs operands, std::size_t slot, const std::vector<float>& dy,
                     std::vector<double>& gradient) {
  constexpr double kStep = 1e-7;
  for (std::size_t i = 0; i < gradient.size(); ++i) {
    double& x = operands[slot].values[i];
    const double centre = x;
    x = centre + kStep;
    const Ref above = function(operands);
    x = centre - kStep;
    const Ref below = function(operands);
    x = centre;
    for (std::size_t j = 0; j < dy.size(); ++j) {
      if (above.values[j] != below.values[j]) gradient[i] += dy[j] * (above.values[j] - below.values[j]) / (2 * kStep);
    }
  }
}

/// Rounding errors grow with the largest number that went into a sum.
template <class Number>
double scaled(double tolerance, const std::vector<Number>& values) {
  double largest = 1;
  for (const double value : values) largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
  return tolerance * largest;
}

void check_against_reference(const Program& program, const Weights& weights, const Outcome& outcome) {
  const auto observed = [&](std::size_t id) {
    return Ref{outcome.dims[id], {outcome.values[id].begin(), outcome.values[id].end()}};
  };
  std::vector<std::vector<double>> gradients;
  std::vector<std::string> users(weights.size());
  for (std::size_t id = 0; id < weights.size(); ++id) {
    gradients.emplace_back(weights[id].begin(), weights[id].end()).resize(outcome.values[id].size());
  }
  for (std::size_t id = 0; id < weights.size(); ++id) {
    const Step& step = program.steps[id];
    Refs operands;
    for (const std::size_t operand : step.operands) operands.push_back(observed(operand));
    ASSERT_EQ(outcome.dims[id], program.expected[id].dim) << step.name;
    const Reference reference = step.observe ? step.observe(operands, observed(id)) : step.reference;
    const std::vector<double> expected = reference(operands).values;
    ASSERT_TRUE(near(outcome.values[id], expected, scaled(1e-5, expected))) << step.name << " " << outcome.dims[id];
    for (std::size_t slot = 0; slot < operands.size(); ++slot) {
      add_differences(step.surrogate ? step.surrogate : reference, operands, slot, outcome.gradients[id],
                      gradients[step.operands[slot]]);
      users[step.operands[slot]] += " " + step.name;
    }
  }
  for (std::size_t id = 0; id < weights.size(); ++id) {
    ASSERT_TRUE(near(outcome.gradients[id], gradients[id], scaled(1e-4, gradients[id])))
        << "a gradient from" << users[id];
    if (program.steps[id].parameter_gradient) {
      ASSERT_TRUE(near(outcome.parameter_gradients[id], outcome.gradients[id], scaled(1e-5, gradients[id])))
          << program.steps[id].name;
    }
  }
}

void check(Program& program) {
  Weights weights;
  for (const Ref& value : program.expected)
    weights.push_back(program.values(program.between(0, 2) == 0 ? 0 : value.values.size()));
  const Outcome batched = run(program, weights, true, program.flip() ? program.between(3, 40) : UINT32_MAX);
  ASSERT_NO_FATAL_FAILURE(check_against_reference(program, weights, batched));
  const Outcome plain = run(program, weights, false, UINT32_MAX);
  for (std::size_t id = 0; id < weights.size(); ++id) {
    ASSERT_TRUE(near(batched.values[id], plain.values[id], scaled(1e-4, plain.values[id]))) << program.steps[id].name;
    ASSERT_TRUE(near(batched.gradients[id], plain.gradients[id], scaled(1e-3, plain.gradients[id])))
        << program.steps[id].name;
  }
}

TEST(Operations, EachHasACase) {
  std::ifstream file(test::get_data_path("../../capi/include/dynet_c/expr.h"));
  const std::string prefix = "DYNET_C_API DYNET_C_STATUS dynetApply";
  std::vector<std::string> declared, covered;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with(prefix)) declared.push_back(line.substr(prefix.size(), line.find('(') - prefix.size()));
  }
  for (const auto& [name, draw] : cases()) covered.push_back(name);
  for (const std::string& name : declared)
    EXPECT_TRUE(cases().contains(name)) << name << " needs a row in one of the files *_cases.cc";
  EXPECT_EQ(declared.size(), covered.size());
}

TEST(Operations, EachMatchesItsReferenceAlone) {
  unsigned seed = 0;
  for (const auto& [name, draw] : cases()) {
    for (int round = 0; round < 4; ++round) {
      SCOPED_TRACE(name + ", seed " + std::to_string(++seed));
      Program program(seed);
      program.repeat(name, draw);
      check(program);
    }
  }
}

Program draw_program(unsigned seed) {
  Program program(seed);
  for (int step = 0; step < 15; ++step) {
    const auto& [name, draw] = *std::next(cases().begin(), program.between(0, cases().size() - 1));
    program.repeat(name, draw);
  }
  return program;
}

TEST(Operations, RandomGraphsMatchTheReference) {
  for (unsigned seed = 1; seed <= 30; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Program program = draw_program(seed);
    check(program);
  }
}

struct Readings {
  std::vector<std::vector<float>> values, gradients;
  bool has_tasks = false;
};

/// Records the program as three examples, and reads all results in an order that `seed` decides.
Readings run_as_examples(Program& program, dynet::ExecutionContext context, bool is_inference, unsigned seed) {
  context.seed = 5;
  dynet::ComputationGraph g(context);
  g.set_inference(is_inference);
  Exprs results, losses;
  for (int example = 0; example < 3; ++example) {
    const Expression zero = dynet::input(g, 0.0F);
    const std::size_t first = results.size();
    for (const Step& step : program.steps) {
      Exprs operands;
      for (const std::size_t id : step.operands) operands.push_back(results[first + id]);
      const Expression result = step.build(g, operands);
      // Most parameters become part of the example, and the others stay shared.
      results.push_back(step.parameter_gradient && (results.size() - first) % 8 != 0 ? result + zero : result);
      losses.push_back(sum_batches(sum_elems(results.back())));
    }
  }
  const Expression loss = sum(losses);
  loss.value();
  if (!is_inference) g.backward(loss, true);

  Readings readings;
  readings.has_tasks = testing::Value(g.describe_plan(), testing::ContainsRegex("\n +[0-9]+ +1 "));
  readings.values.resize(results.size());
  readings.gradients.resize(results.size());
  std::vector<std::size_t> order(results.size());
  std::ranges::iota(order, 0);
  std::ranges::shuffle(order, std::mt19937(seed));
  for (const std::size_t index : order) {
    readings.values[index] = as_vector(results[index].value());
    if (!is_inference) readings.gradients[index] = as_vector(results[index].gradient());
  }
  return readings;
}

TEST(Operations, EachPassOfThePlanKeepsTheResults) {
  unsigned partitioned_count = 0;
  for (unsigned seed = 1; seed <= 6; ++seed) {
    Program program = draw_program(seed);
    const Readings expected = run_as_examples(program, {.is_batched = false}, false, seed);
    for (unsigned passes = 0; passes < 6; ++passes) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", passes " + std::to_string(passes));
      const bool reuses_memory = passes % 2 == 1;
      const Readings actual = run_as_examples(
          program,
          {.is_batched = passes >= 2, .min_task_node_count = passes >= 4 ? 1U : 0U, .memory_reuse_threshold_bytes = 0},
          reuses_memory, seed + passes);
      partitioned_count += actual.has_tasks ? 1 : 0;
      for (std::size_t index = 0; index < expected.values.size(); ++index) {
        const std::string& name = program.steps[index % program.steps.size()].name;
        ASSERT_TRUE(near(actual.values[index], expected.values[index], scaled(1e-4, expected.values[index]))) << name;
        if (reuses_memory) continue;
        ASSERT_TRUE(near(actual.gradients[index], expected.gradients[index], scaled(1e-3, expected.gradients[index])))
            << name;
      }
    }
  }
  // Only the CPU runs tasks.
  if (dynet::default_device->type == dynet::DeviceType::CPU) {
    EXPECT_GE(partitioned_count, 6U);
  }
}

}  // namespace
}  // namespace test
