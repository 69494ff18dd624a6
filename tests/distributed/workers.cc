// dynet/mp.h, and the shared parameters that it needs.
#include <dynet/checkpoint.h>
#include <dynet/mp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "support/expect.h"
#include "support/files.h"

namespace {

using namespace dynet;
using std::runtime_error;
using testing::ElementsAre;

/// As DyNet's programs write theirs.
struct Statistics {
  Statistics() : loss(), count() {}
  Statistics(real loss, unsigned count) : loss(loss), count(count) {}
  Statistics& operator+=(const Statistics& other) { return *this = {loss + other.loss, count + other.count}; }
  bool operator<(const Statistics& other) { return loss < other.loss; }
  friend std::ostream& operator<<(std::ostream& out, const Statistics& all) { return out << all.count << " examples"; }

  real loss;
  unsigned count;
};

/// The gradients are 1 whatever the weights, so the outcome does not depend on the order of the updates.
struct Learner : mp::ILearner<unsigned, Statistics> {
  Statistics LearnFromDatum(const unsigned& row, bool learn) override {
    before(row);
    ComputationGraph g;
    const Expression loss = parameter(g, w) + lookup(g, table, row);
    if (learn) g.backward(loss);
    return {dev_sign * as_scalar(loss.value()), 1};
  }
  void SaveModel() override { saved.push_back(as_scalar(*w.values())); }

  ParameterCollection model;
  Parameter w = model.add_parameters({1}, ParameterInitConst(0));
  LookupParameter table = model.add_lookup_parameters(4, {1}, ParameterInitConst(0));
  std::vector<unsigned> train{0, 1, 1, 2, 2, 2, 0, 1, 1, 2}, dev{3, 3, 3};
  std::function<void(unsigned)> before = [](unsigned) {};
  float dev_sign = 1;
  std::vector<float> saved;
};

void restart(bool shared_parameters) {
  cleanup();
  DynetParams params{.random_seed = 1, .shared_parameters = shared_parameters, .cpu_requested = true};
  initialize(params);
}

class Workers : public testing::Test {
 protected:
  void SetUp() override {
    restart(true);
    testing::internal::CaptureStderr();
  }
  void TearDown() override {
    log();
    EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a child is left";
  }

  const std::string& log() { return log_ ? *log_ : log_.emplace(testing::internal::GetCapturedStderr()); }

 private:
  std::optional<std::string> log_;
};

TEST_F(Workers, LearnEachExampleOncePerPass) {
  Learner learner;
  SimpleSGDTrainer trainer(learner.model, 1);
  mp::run_multi_process<unsigned>(3, &learner, &trainer, learner.train, learner.dev, 2, 6, 4);
  EXPECT_THAT(as_vector(learner.table.get_storage().all_values), ElementsAre(-4, -8, -8, 0));
  EXPECT_THAT(learner.saved, ElementsAre(-6, -10, -16, -20));
  EXPECT_EQ(trainer.update_count(), 20);
  EXPECT_THAT(log(), testing::StartsWith("0.4\tloss = 4 examples\n0.6\tloss = 2 examples\n"
                                         "0.6\tdev loss = 3 examples (best so far)\n1\tloss = 4 examples\n"));
}

TEST_F(Workers, ShareTheTrainersStateCountersAndDecay) {
  std::vector<std::vector<float>> results;
  for (const bool forks : {false, true}) {
    restart(forks);
    Learner learner;
    learner.train.assign(20, 1);
    learner.model.set_weight_decay_lambda(0.01F);
    AdamTrainer trainer(learner.model, 0.1F);
    trainer.exponential_moving_average(0.8F);
    if (forks) mp::run_multi_process(2, &learner, &trainer, learner.train, {}, 2, 0, 0);
    if (!forks) mp::run_single_process(&learner, &trainer, learner.train, {}, 2, 0, 0, 1);
    // The caller's trainer goes on where the children's stopped.
    learner.LearnFromDatum(1, true);
    trainer.update();
    results.push_back(as_vector(learner.table.get_storage().all_values));
    trainer.swap_params_to_moving_average();
    results.back().push_back(as_scalar(*learner.w.values()));
    EXPECT_EQ(learner.saved.size(), 2);
  }
  EXPECT_TRUE(test::near(results[1], results[0]));
  EXPECT_LT(results[1][1], -3);
}

TEST_F(Workers, SaveOnlyTheBestAndOneProcessTakesBatches) {
  Learner learner;
  learner.dev_sign = -1;
  SimpleSGDTrainer trainer(learner.model, 1);
  trainer.clipping_enabled = false;
  mp::run_single_process(&learner, &trainer, learner.train, learner.dev, 3, 0, 0, 4);
  EXPECT_THAT(learner.saved, ElementsAre(-10));
  EXPECT_EQ(as_scalar(*learner.w.values()), -30);
  EXPECT_EQ(trainer.update_count(), 9);
}

TEST_F(Workers, ThatFailOrDieEndTheRun) {
  Learner learner;
  SimpleSGDTrainer trainer(learner.model);
  const auto run = [&](unsigned children) {
    mp::run_multi_process(children, &learner, &trainer, learner.train, learner.dev, 1, 0, 0);
  };
  learner.before = [](unsigned row) { DYNET_ARG_CHECK(row != 2, "a bad example") };
  EXPECT_ERROR(run(2), runtime_error, "failed: a bad example");
  learner.before = [](unsigned row) { static_cast<void>(row == 3 && raise(SIGKILL)); };
  EXPECT_ERROR(run(2), runtime_error, "was ended by signal 9");
  EXPECT_ERROR(run(0), std::invalid_argument, "expected 1 to 1024 children, got 0");
  EXPECT_ERROR(mp::run_single_process(&learner, &trainer, {}, {}, 1, 0, 0, 0), std::invalid_argument, "batch size");
  restart(false);
  EXPECT_ERROR(run(2), runtime_error, "initialize(argc, argv, true)");
}

TEST_F(Workers, OfTheProgramsOwnShareWeightsButNotGradients) {
  const std::string path = test::scratch_path("decayed");
  for (const bool shared : {false, true}) {
    restart(shared);
    Learner learner;
    learner.model.set_weight_decay_lambda(0.5F);
    SimpleSGDTrainer trainer(learner.model, 1);
    if (shared) {
      CheckpointLoader(path).resume(learner.model, {&trainer});
    } else {
      learner.LearnFromDatum(0, true);
      trainer.update();
      CheckpointSaver(path).save(learner.model, {&trainer});
    }
    if (fork() == 0) {
      learner.LearnFromDatum(1, true);
      trainer.update();
      learner.LearnFromDatum(1, true);
      _exit(0);
    }
    wait(nullptr);
    EXPECT_THAT(as_vector(learner.table.get_storage().all_values),
                shared ? ElementsAre(-0.25F, -0.5F, 0, 0) : ElementsAre(-0.5F, 0.0F, 0, 0));
    EXPECT_EQ(as_scalar(*learner.w.gradients()), 0);
  }
}

TEST_F(Workers, AMinibatchAddsItsGradientsToTheCallers) {
  Learner learner;
  learner.LearnFromDatum(0, true);
  const Statistics total = mp::run_mp_minibatch(3, &learner, learner.train);
  EXPECT_EQ(total.count, 10U);
  EXPECT_THAT(learner.table.p->non_zero_grads, testing::UnorderedElementsAre(0, 1, 2));
  learner.before = [](unsigned row) {
    if (row == 2) throw runtime_error("bad example");
  };
  EXPECT_ERROR(mp::run_mp_minibatch(2, &learner, learner.train), runtime_error, "bad example");
  SimpleSGDTrainer trainer(learner.model, 1);
  trainer.clipping_enabled = false;
  trainer.update();
  EXPECT_EQ(as_scalar(*learner.w.values()), -11);
  EXPECT_THAT(as_vector(learner.table.p->all_values), ElementsAre(-3, -4, -4, 0));
}

}  // namespace
