// Training goes on with the same numbers, whichever allocation fails on the way. Only their rounding may differ, since
// a failed call can change how later nodes are batched.
#include <dynet/cfsm-builder.h>
#include <dynet/io.h>
#include <dynet/lstm.h>
#include <dynet/training.h>
#include <gmock/gmock.h>

#include <functional>
#include <optional>

#include "abi/ration.h"
#include "support/expect.h"
#include "support/files.h"

namespace test {
namespace {

using namespace dynet;

/// Runs each call of a program under one ration, and repeats the one that fails.
class Persistent {
 public:
  explicit Persistent(std::size_t granted) : ration_{.granted = granted, .recovers = true} {}

  template <class Call>
  auto operator()(const Call& call) {
    try {
      const Rationing rationing(&ration_);
      return call();
    } catch (const std::bad_alloc&) {
      ++failures;
    } catch (const out_of_memory&) {
      ++failures;
    }
    return call();
  }

  bool has_run_out() const { return ration_.has_run_out; }

  int failures = 0;

 private:
  Ration ration_;
};

/// Two steps of a tagger with dropout, weight decay and a moving average, with a save and a load between them. Returns
/// the losses, the weights and the trainer's state.
std::vector<float> train(Persistent& retry) {
  reset_rng(1);
  const std::string weights = scratch_path("weights"), state = scratch_path("state");
  ParameterCollection model;
  model.set_weight_decay_lambda(0.01F);
  const LookupParameter words = model.add_lookup_parameters(5, {2});
  VanillaLSTMBuilder lstm(1, 2, 3, model);
  StandardSoftmaxBuilder tags(3, 4, model);
  AdamTrainer trainer(model);
  lstm.set_dropout(0.25F);
  trainer.exponential_moving_average(0.5F);

  std::vector<float> numbers;
  // Warm memory would hide the first graph's allocations. The decoy takes it, and is the first to give any back.
  std::optional<ComputationGraph> graph;
  const ComputationGraph decoy;
  for (unsigned step = 0; step < 2; ++step) {
    retry([&] { graph.emplace(); });
    retry([&] { lstm.new_graph(*graph); });
    retry([&] { tags.new_graph(*graph); });
    retry([&] { lstm.start_new_sequence(); });
    Expression loss = retry([&] { return zeros(*graph, {1}); });
    for (unsigned word = step; word < 3; ++word) {
      const Expression x = retry([&] { return lookup(*graph, words, word); });
      const Expression h = retry([&] { return lstm.add_input(x); });
      const Expression miss = retry([&] { return tags.neg_log_softmax(h, word); });
      loss = retry([&] { return loss + miss; });
    }
    numbers.push_back(retry([&] { return as_scalar(graph->incremental_forward(loss)); }));
    retry([&] { graph->backward(loss); });
    retry([&] { trainer.update(); });
    if (step > 0) break;
    retry([&] { TextFileSaver(weights).save(model); });
    retry([&] { trainer.save_file(state); });
    words.initialize(0, {7, 7});
    trainer.restart();
    retry([&] { TextFileLoader(weights).populate(model); });
    retry([&] { trainer.populate_file(state); });
  }
  TextFileSaver(weights).save(model);
  trainer.save_file(state);
  std::istringstream files(read_file(weights) + read_file(state));
  for (std::string word; files >> word;) numbers.push_back(std::strtof(word.c_str(), nullptr));
  return numbers;
}

TEST(Training, SurvivesEachFailedAllocation) {
  Persistent unhindered(SIZE_MAX);
  const std::vector<float> expected = train(unhindered);
  int failures = 0;
  for (std::size_t granted = 0;; granted = next_to_fail(granted)) {
    Persistent retry(granted);
    EXPECT_TRUE(near(train(retry), expected, 1e-6)) << "after allocation " << granted << " failed";
    if (!retry.has_run_out() || HasFailure()) break;
    failures += retry.failures;
  }
  EXPECT_GT(failures, 20);
}

}  // namespace
}  // namespace test
