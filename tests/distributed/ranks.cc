// Runs on every rank of a job of two or more. Each rank checks the group against one process that sees all the data.
#include <dynet/checkpoint.h>
#include <dynet/distributed.h>
#include <dynet/expr.h>
#include <dynet/globals.h>
#include <dynet/init.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "support/expect.h"
#include "support/files.h"

namespace {

using namespace dynet;
using distributed::rank;
using distributed::size;
using std::runtime_error;
using testing::Each;

constexpr unsigned kBatch = 4;

std::vector<double> on_each_rank(double number) {
  std::vector<double> numbers(size());
  numbers[rank()] = number;
  return distributed::sum(numbers);
}

/// Doubles hold it exactly.
double hash_of(const std::vector<float>& numbers) {
  const std::string_view bytes(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float));
  return static_cast<double>(std::hash<std::string_view>()(bytes) >> 12);
}

/// A path that is the same on all ranks.
std::string common_path(const std::string& name) {
  std::vector<double> letters(4096);
  if (rank() == 0) std::ranges::copy(test::scratch_path(name), letters.begin());
  letters = distributed::sum(letters);
  return {letters.begin(), std::ranges::find(letters, 0)};
}

/// Not every example uses every parameter. Where there is a GPU, one table stays on the CPU.
struct Net {
  explicit Net(unsigned rows = 30, float decay = 0) {
    model.set_weight_decay_lambda(decay);
    reset_rng(5);
    words = model.add_lookup_parameters(rows, {6}, ParameterInitUniform(1), "words");
    rare = model.add_lookup_parameters(7, {5}, ParameterInitUniform(1), "rare",
                                       get_device_manager()->get_global_device("CPU"));
    w = model.add_parameters({5, 6}, "w");
    extra = model.add_parameters({5}, "extra");
  }

  void learn(unsigned first, unsigned count, float dropout_rate = 0) {
    ComputationGraph g;
    std::vector<Expression> losses;
    for (unsigned example = first; example < first + count; ++example) {
      Expression h = parameter(g, w) * (lookup(g, words, example * 7 % 30) + lookup(g, words, example % 3));
      if (example % 11 == 6) h = h + lookup(g, rare, example % 7);
      if (example % 13 == 5) h = cmult(h, parameter(g, extra));
      if (dropout_rate > 0 && rand01() < 0.7F) h = dropout(h, dropout_rate) * rand01();
      losses.push_back(pickneglogsoftmax(h, example % 5));
    }
    g.backward(sum(losses));
  }
  void learn_own_share(unsigned step, float dropout_rate = 0) {
    learn((step * size() + rank()) * kBatch, kBatch, dropout_rate);
  }
  void learn_all_shares(unsigned step) { learn(step * size() * kBatch, size() * kBatch); }

  /// It leaves deferred decay as it is.
  std::vector<float> weights() const {
    std::vector<float> all;
    for (const ParameterStorageBase* storage :
         std::vector<ParameterStorageBase*>{&*words.p, &*rare.p, &*w.p, &*extra.p}) {
      for (const float value : as_vector(storage->whole_values())) all.push_back(value * storage->pending_decay);
    }
    return all;
  }

  ParameterCollection model;
  LookupParameter words, rare;
  Parameter w, extra;
};

void expect_identical(const std::vector<float>& numbers) {
  EXPECT_THAT(on_each_rank(hash_of(numbers)), Each(hash_of(numbers)));
}

/// A model that the group trains, and one that this process trains alone.
template <class Kind = AdamTrainer>
struct ReferencePair {
  explicit ReferencePair(
      float decay = 0, const std::function<void(Trainer&)>& set_up = [](Trainer&) {})
      : net(30, decay), lone(30, decay) {
    set_up(trainer);
    set_up(lone_trainer);
    distributed::attach(trainer);
  }

  void train(unsigned steps) {
    for (const unsigned end = step + steps; step < end; ++step) {
      net.learn_own_share(step);
      trainer.update();
      lone.learn_all_shares(step);
      lone_trainer.update();
    }
  }
  void expect_alike() const {
    EXPECT_TRUE(test::near(net.weights(), lone.weights()));
    EXPECT_FALSE(test::near(net.weights(), Net().weights(), 1e-2));
    expect_identical(net.weights());
    EXPECT_EQ(trainer.update_count(), lone_trainer.update_count());
    EXPECT_EQ(trainer.clips, lone_trainer.clips);
  }

  Net net, lone;
  Kind trainer{net.model, 0.05F}, lone_trainer{lone.model, 0.05F};
  unsigned step = 0;
};

class Ranks : public testing::Test {
 protected:
  void SetUp() override {
    distributed::join();
    ASSERT_GT(size(), 1U);
  }

  static bool is_last() { return rank() + 1 == size(); }
  static std::string on_last(const std::string& fact) { return "on rank " + std::to_string(size() - 1) + " " + fact; }
};

/// It comes first, and so before anything else joins.
TEST(Joining, SharesTheHostGeneratorAndTheCoresButNotTheNoise) {
  EXPECT_ERROR(rank(), runtime_error, "has not joined");
  reset_rng(getpid());
  const unsigned cores = get_num_threads();
  distributed::join();
  // The tests do not bind ranks to cores.
  if (std::getenv("OMP_NUM_THREADS") == nullptr) {
    EXPECT_EQ(get_num_threads(), std::max(cores / size(), 1U));
  }
  expect_identical({rand01(), rand01()});
  reset_rng(3);
  ComputationGraph g;
  const double mine = hash_of(as_vector(dropout(ones(g, {100}), 0.5F).value()));
  EXPECT_THAT(on_each_rank(mine), testing::Contains(mine).Times(1));
}

TEST_F(Ranks, SumNumbersInDoublePrecision) {
  const double n = size();
  EXPECT_THAT(distributed::sum({1, rank() + 0x1p40}), testing::ElementsAre(n, n * (n - 1) / 2 + n * 0x1p40));
  EXPECT_THAT(distributed::sum(std::vector<double>()), testing::IsEmpty());
  EXPECT_ERROR(distributed::sum(std::vector<double>((1 << 20) + 1)), std::invalid_argument, "at most 1048576");
}

template <class Kind>
void expect_as_one_process(float decay = 0, const std::function<void(Trainer&)>& set_up = [](Trainer&) {}) {
  ReferencePair<Kind> models(decay, set_up);
  models.train(12);
  models.expect_alike();
}

TEST_F(Ranks, TrainAsOneProcessWithTheWholeBatch) {
  expect_as_one_process<SimpleSGDTrainer>();
  expect_as_one_process<AdamTrainer>();
  expect_as_one_process<AdamWTrainer>(0.15F);
  expect_as_one_process<MomentumSGDTrainer>(0, [](Trainer& trainer) { trainer.sparse_updates_enabled = false; });
}

TEST_F(Ranks, ClipTheSumAndNotItsParts) {
  ReferencePair<SimpleSGDTrainer> models(0, [](Trainer& trainer) { trainer.clip_threshold = 1; });
  models.train(6);
  EXPECT_EQ(models.trainer.clips, 6);
  models.expect_alike();
}

TEST_F(Ranks, SumLargeParametersWholeTablesAndWrittenGradients) {
  ParameterCollection model;
  const LookupParameter table = model.add_lookup_parameters(3, {2}, ParameterInitConst(0));
  SimpleSGDTrainer trainer(model, 1);
  trainer.clipping_enabled = false;
  distributed::attach(trainer);
  const Parameter large = model.add_parameters({600, 500}, ParameterInitConst(0));
  const Parameter written = model.add_parameters({2}, ParameterInitConst(0));
  Parameter frozen = model.add_parameters({1}, ParameterInitConst(0));
  frozen.set_updated(false);

  ComputationGraph g;
  const Expression rows = is_last() ? sum_elems(parameter(g, table)) : sum_elems(lookup(g, table, 1U));
  g.backward(rows + sum_elems(parameter(g, large)) * (rank() + 1.0F) + parameter(g, frozen));
  if (is_last()) TensorTools::set_elements(*written.gradients(), {3, 4});
  trainer.update();
  const float n = size();
  EXPECT_EQ(as_vector(table.get_storage().all_values), (std::vector<float>{-1, -1, -n, -n, -1, -1}));
  EXPECT_TRUE(as_vector(*large.values()) == std::vector<float>(300000, -n * (n + 1) / 2));
  EXPECT_EQ(as_vector(*written.values()), (std::vector<float>{-3, -4}));
  EXPECT_EQ(as_scalar(*frozen.values()), 0);
}

TEST_F(Ranks, SendNoMoreForALargerTable) {
  const auto bytes_of_a_step = [](unsigned rows) {
    Net net(rows);
    AdamTrainer trainer(net.model);
    distributed::attach(trainer);
    std::uint64_t before = 0;
    for (unsigned step = 0; step < 2; ++step) {
      before = distributed::bytes_contributed();
      net.learn_own_share(step);
      trainer.update();
    }
    return distributed::bytes_contributed() - before;
  };
  const std::uint64_t bytes = bytes_of_a_step(30);
  EXPECT_GT(bytes, 35 * sizeof(float));
  EXPECT_EQ(bytes_of_a_step(20000), bytes);
}

TEST_F(Ranks, StayIdenticalWhenOneReadsADecayingTableOrItsAverage) {
  ReferencePair<> models(0.013F, [](Trainer& trainer) { trainer.exponential_moving_average(0.9F); });
  for (unsigned round = 0; round < 4; ++round) {
    models.train(2);
    if (rank() == round % size()) models.net.words.values();
    models.train(2);
    if (rank() == round % size()) models.trainer.swap_params_to_moving_average();
    models.trainer.update();
    models.lone_trainer.update();
  }
  models.expect_alike();
  models.trainer.swap_params_to_moving_average();
  models.lone_trainer.swap_params_to_moving_average();
  models.expect_alike();
}

TEST_F(Ranks, RunOutOfDataAtDifferentTimes) {
  ReferencePair<> models;
  const std::string path = common_path("uneven");
  // Rank 0 is the first to finish in one pass, and the last in the other.
  for (const bool rising : {true, false}) {
    const auto steps_of = [&](unsigned who) { return 2 * (rising ? who : size() - 1 - who); };
    for (unsigned step = 0; step < 2 * (size() - 1); ++step) {
      unsigned busy = 0;
      for (unsigned who = 0; who < size(); ++who) {
        if (step < steps_of(who)) models.lone.learn((step * size() + who) * kBatch, kBatch), ++busy;
      }
      models.lone_trainer.update();
      models.lone_trainer.learning_rate *= 0.9F;
      if (step >= steps_of(rank())) continue;
      models.net.learn_own_share(step);
      models.trainer.update();
      models.trainer.learning_rate *= 0.9F;
      EXPECT_EQ(distributed::sum(1), busy);
      CheckpointSaver(path).save(models.net.model, {&models.trainer});
    }
    distributed::finish({&models.trainer});
    EXPECT_EQ(models.trainer.learning_rate, models.lone_trainer.learning_rate);
    models.expect_alike();
    Net saved;
    CheckpointLoader(path).populate(saved.model);
    EXPECT_EQ(saved.weights(), models.net.weights());
    distributed::sum(0);
  }
}

TEST_F(Ranks, AllRejectTheNanOfOneAndGoOn) {
  ReferencePair<> models;
  models.train(2);
  const std::vector<float> before = models.net.weights();
  const auto corrupt_gradient = [&](bool in_table) {
    ComputationGraph g;
    g.backward(sum_elems(in_table ? lookup(g, models.net.words, 29U) : parameter(g, models.net.extra)) * NAN);
  };
  for (const bool in_table : {true, false}) {
    models.net.learn_own_share(9);
    if (is_last()) corrupt_gradient(in_table);
    EXPECT_ERROR(models.trainer.update(), runtime_error, in_table ? "/words is NaN" : "/extra is NaN");
    EXPECT_EQ(models.net.weights(), before);
  }
  if (is_last()) {
    corrupt_gradient(true);
    EXPECT_ERROR(models.trainer.update(), runtime_error, "/words is NaN");
  }
  distributed::finish({&models.trainer});
  models.train(2);
  models.expect_alike();
}

TEST_F(Ranks, DropTheSumsOfAnUpdateThatFails) {
  ReferencePair<> models;
  models.trainer.clip_threshold = -1;
  models.net.learn_own_share(0);
  EXPECT_ERROR(models.trainer.update(), std::invalid_argument, "clip threshold");
  EXPECT_EQ(models.net.model.gradient_l2_norm(), 0);
}

TEST_F(Ranks, GetTheWeightsOfRankZero) {
  Net net(30, 0.1F);
  AdamTrainer alone(net.model), trainer(net.model);
  for (unsigned step = 0; step <= rank(); ++step) net.learn_own_share(step), alone.update();
  const double first = on_each_rank(hash_of(net.weights()))[0];
  EXPECT_ERROR(distributed::attach(trainer), runtime_error, "on rank 1 the checksum of the weights of /w is");
  distributed::broadcast(net.model);
  EXPECT_EQ(hash_of(net.weights()), first);
  distributed::attach(trainer);
}

TEST_F(Ranks, AreToldHowTheirModelsDiffer) {
  Net net(is_last() ? 31 : 30), longer, same;
  AdamTrainer trainer(net.model);
  EXPECT_ERROR(distributed::broadcast(net.model), runtime_error, on_last("the shape of /words is {6,31}"));
  EXPECT_ERROR(distributed::attach(trainer), runtime_error, "attach: the ranks differ: on rank 0 the shape of /words");

  AdamTrainer growing(longer.model);
  distributed::attach(growing);
  growing.update();
  if (is_last()) longer.model.add_parameters({2});
  EXPECT_ERROR(growing.update(), runtime_error, on_last("the number of dense parameters is 3"));

  AdamTrainer adam(same.model), other_beta(same.model, 0.001F, is_last() ? 0.5F : 0.9F);
  AmsgradTrainer amsgrad(same.model);
  EXPECT_ERROR(distributed::attach(is_last() ? amsgrad : adam), runtime_error, "class is AmsgradTrainer");
  EXPECT_ERROR(distributed::attach(other_beta), runtime_error, on_last("a setting of the AdamTrainer is 0.5"));

  if (default_device->type == DeviceType::CPU) return;
  ParameterCollection placed;
  placed.add_parameters({2}, is_last() ? get_device_manager()->get_global_device("CPU") : default_device);
  AdamTrainer of_placed(placed);
  EXPECT_ERROR(distributed::attach(of_placed), runtime_error, "instruction set");
}

TEST_F(Ranks, BroadcastTheParametersThatAreNotFrozen) {
  Net net;
  net.w.quantize(ElementType::i8);
  net.extra.set_value(std::vector<float>(5, static_cast<float>(rank())));
  distributed::broadcast(net.model);
  EXPECT_THAT(as_vector(*net.extra.values()), Each(0));
}

TEST_F(Ranks, LoseNothingWhenTheirSettingsDiffer) {
  ReferencePair<> models;
  models.train(1);
  models.net.learn_own_share(1);
  if (is_last()) models.trainer.learning_rate = 0.25F;
  EXPECT_ERROR(models.trainer.update(), runtime_error, on_last("the learning rate is 0.25"));
  models.trainer.learning_rate = 0.05F;
  models.net.w.set_updated(!is_last());
  EXPECT_ERROR(models.trainer.update(), runtime_error, on_last("is_updated of /w is false"));
  models.net.w.set_updated(true);
  models.trainer.set_multipliers(models.net.w, is_last() ? 2 : 1);
  EXPECT_ERROR(models.trainer.update(), runtime_error, on_last("the learning rate multiplier of /w is 2"));
  models.trainer.set_multipliers(models.net.w, 1);
  models.trainer.update();
  models.lone.learn_all_shares(1);
  models.lone_trainer.update();
  models.expect_alike();
}

TEST_F(Ranks, NoticeWeightsOrStateThatOneHasChanged) {
  ReferencePair<> early, late;
  if (is_last()) early.net.w.scale(2);
  EXPECT_ERROR(early.trainer.update(), runtime_error, on_last("the checksum of the weights of /w"));

  late.train(2);
  if (is_last()) late.trainer.restart();
  const CheckpointSaver saver(common_path("changed"));
  EXPECT_ERROR(saver.save(late.net.model, {&late.trainer}), runtime_error, "the trainer's state for /w");

  ParameterCollection model;
  Parameter w = model.add_parameters({2});
  SimpleSGDTrainer trainer(model);
  distributed::attach(trainer);
  trainer.update();
  if (is_last()) w.scale(2);
  EXPECT_ERROR(for (int step = 0; step < 256; ++step) trainer.update(), runtime_error, "checksum of the weights");
}

TEST_F(Ranks, AreToldWhenTheirCallsDiffer) {
  ReferencePair<> one, other;
  const auto expect_error = [](const auto& last, const auto& rest, const std::string& text) {
    EXPECT_ERROR(is_last() ? void(last()) : void(rest()), runtime_error,
                 "while rank " + std::to_string(size() - 1) + " " + text);
  };
  const auto update = [&] { one.trainer.update(); };
  const CheckpointSaver saver(common_path("unwritten"));
  expect_error([] { distributed::sum(1); }, update, "is in a sum of size 1");
  expect_error([] { distributed::sum({1, 2}); }, [] { distributed::sum(1); }, "is in a sum of size 2");
  expect_error([&] { other.trainer.update(); }, update, "updates its attached trainer");
  expect_error([&] { saver.save(one.net.model, {&one.trainer}); }, update, "saves a checkpoint");
  expect_error([] { distributed::finish({}); }, [&] { distributed::broadcast(one.net.model); }, "is in finish");
  EXPECT_ERROR(distributed::finish({&one.lone_trainer}), std::invalid_argument, "not attached");
  one.train(3);
  one.expect_alike();
}

TEST_F(Ranks, ResumeExactlyWithGeneratorsOfTheirOwn) {
  const std::string path = common_path("resumed");
  const auto train = [](Net& net, Trainer& trainer, unsigned first) {
    for (unsigned step = first; step < first + 5; ++step) net.learn_own_share(step, 0.3F), trainer.update();
  };
  Net net(30, 0.013F);
  AdamTrainer trainer(net.model, 0.05F);
  distributed::attach(trainer);
  train(net, trainer, 0);
  if (is_last()) net.words.values();
  CheckpointSaver(path).save(net.model, {&trainer});
  train(net, trainer, 5);

  for (const bool attaches_first : {true, false}) {
    Net again(30, 0.013F);
    AdamTrainer resumed(again.model);
    if (attaches_first) distributed::attach(resumed);
    CheckpointLoader(path).resume(again.model, {&resumed});
    distributed::broadcast(again.model);
    if (!attaches_first) distributed::attach(resumed);
    train(again, resumed, 5);
    EXPECT_EQ(again.weights(), net.weights());
  }
}

TEST_F(Ranks, AllLearnThatACheckpointWasNotWritten) {
  ReferencePair<> models;
  const std::string directory = test::scratch_path("gone");
  std::filesystem::create_directory(directory);
  const CheckpointSaver saver(directory + "/file");
  std::filesystem::remove(directory);
  EXPECT_ERROR(saver.save(models.net.model, {&models.trainer}), runtime_error, "rank 0: ");
  // Weights alone are any one rank's to save.
  if (is_last()) CheckpointSaver(test::scratch_path("weights")).save(models.net.model);
}

TEST_F(Ranks, ServeAnyThreadButNoForkedChild) {
  std::thread([] { EXPECT_EQ(distributed::sum(1), size()); }).join();
  const pid_t child = fork();
  if (child == 0) {
    EXPECT_ERROR(distributed::sum(1), runtime_error, "a forked process is not a rank");
    _exit(HasFailure() ? 1 : 0);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

TEST(Summation, AddsGradientsInTheOrderOfTheRanks) {
  // Lengths below the number of ranks leave some ranks an empty segment.
  for (const unsigned length : {1, 1001, 300'000}) {
    ParameterCollection model;
    const Parameter p =
        model.add_parameters({length}, ParameterInitConst(0), "", get_device_manager()->get_global_device("CPU"));
    SimpleSGDTrainer trainer(model, 1);
    trainer.clipping_enabled = false;
    distributed::attach(trainer);
    const auto get_term = [](unsigned from_rank, unsigned i) {
      return 1 / static_cast<float>(3 + 7 * from_rank + i % 89);
    };
    std::vector<float> gradient(length), expected(length);
    for (unsigned i = 0; i < length; ++i) {
      gradient[i] = get_term(rank(), i);
      for (unsigned other = 0; other < size(); ++other) expected[i] -= get_term(other, i);
    }
    TensorTools::set_elements(*p.gradients(), gradient);
    trainer.update();
    EXPECT_TRUE(test::near(*p.values(), expected, 0));
  }
}

}  // namespace
