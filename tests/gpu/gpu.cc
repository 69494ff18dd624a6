// What only a GPU has to get right. The rest of the suite checks its results too, when `DYNET_DEVICES` names it.
#include <dynet/checkpoint.h>
#include <dynet/expr.h>
#include <dynet/io.h>
#include <dynet/lstm.h>
#include <dynet/training.h>

#include <csignal>
#include <cstdlib>

#include "backend/map.h"
#include "fixture.h"
#include "support/files.h"

namespace test {
namespace {

/// The tagger of bench/workloads.c, with fewer words.
struct Tagger {
  static constexpr unsigned kWords = 500, kTags = 17;

  explicit Tagger(Device* of_table = default_device, Device* of_output = default_device)
      : words(model.add_lookup_parameters(kWords, {128}, "", of_table)),
        forward(1, 128, 50, model),
        backward(1, 128, 50, model),
        hidden(model.add_parameters({32, 100})),
        output(model.add_parameters({kTags, 32}, of_output)),
        bias(model.add_parameters({kTags}, of_output)) {}

  Expression loss(ComputationGraph& g, const std::vector<Ids>& sentences) {
    forward.new_graph(g);
    backward.new_graph(g);
    const Expression w = parameter(g, hidden), v = parameter(g, output), b = parameter(g, bias);
    Exprs losses;
    for (const Ids& sentence : sentences) {
      Exprs x, left;
      forward.start_new_sequence();
      backward.start_new_sequence();
      for (const unsigned word : sentence) {
        x.push_back(to_device(lookup(g, words, word), default_device));
        left.push_back(forward.add_input(x.back()));
      }
      for (std::size_t t = sentence.size(); t-- > 0;) {
        const Expression both = concatenate({left[t], backward.add_input(x[t])});
        losses.push_back(pickneglogsoftmax(affine_transform({b, v, tanh(w * both)}), sentence[t] % kTags));
      }
    }
    return sum(losses);
  }

  float step(Trainer& trainer, const std::vector<Ids>& sentences) {
    ComputationGraph g;
    const Expression total = loss(g, sentences);
    const float value = as_scalar(total.value());
    g.backward(total);
    trainer.update();
    return value;
  }

  Floats weights() const {
    Floats all = as_vector(words.get_storage().all_values);
    for (const auto& storage : model.parameters_list()) {
      const Floats own = as_vector(storage->values);
      all.insert(all.end(), own.begin(), own.end());
    }
    return all;
  }

  ParameterCollection model;
  LookupParameter words;
  LSTMBuilder forward, backward;
  Parameter hidden, output, bias;
};

/// All lengths up to `longest` occur, which is the hardest case for batching.
std::vector<Ids> sentences(std::size_t count, std::size_t longest) {
  std::vector<Ids> result(count);
  for (std::size_t i = 0; i < count; ++i) result[i] = draw_ids(longest - i % longest, Tagger::kWords);
  return result;
}

TEST_F(Gpu, ATaggerStepStaysWithinItsBudget) {
  constexpr std::size_t kLongest = 40;
  const std::vector<Ids> batch = sentences(64, kLongest);
  Tagger tagger;
  AdamTrainer trainer(tagger.model);
  tagger.step(trainer, batch);

  const GpuCounts step = count_work([&] { tagger.step(trainer, batch); });
  std::cout << step.launches << " launches for " << step.commands << " commands in " << step.levels << " levels\n";
  EXPECT_LE(step.launches, 80);
  EXPECT_LE(step.commands, 130);
  // A recurrence is one level, whatever its length, and its two directions run side by side.
  EXPECT_LE(step.levels, 65);
  // For the loss and for the gradient's norm.
  EXPECT_EQ(step.downloads, 2);
  EXPECT_EQ(step.waits, 2);

  ComputationGraph g;
  EXPECT_EQ(count_work([&] { g.backward(tagger.loss(g, batch)); }).waits, 0);
}

TEST_F(Gpu, InputsGoUpWithTheirCommands) {
  ComputationGraph g;
  Exprs xs;
  for (int i = 0; i < 300; ++i) xs.push_back(input(g, {2}, {static_cast<float>(i), 1}));
  const GpuCounts counts = count_work([&] { EXPECT_TRUE(near(sum(xs).value(), {44850, 300})); });
  EXPECT_EQ(counts.uploads, 1);
  EXPECT_EQ(counts.launches, 1);
  EXPECT_EQ(counts.commands, 2);
}

TEST_F(Gpu, ProductsWithAMatrixEachRunSideBySide) {
  constexpr unsigned kBatchSize = 700;
  ComputationGraph g;
  const Expression keys = ones(g, Dim({7, 5}, kBatchSize)), query = ones(g, Dim({5}, kBatchSize));
  const GpuCounts counts = count_work([&] { g.backward(sum_batches(sum_elems(keys * query)), true); });
  EXPECT_EQ(as_vector(query.gradient()), Floats(5 * kBatchSize, 7));
  EXPECT_GE(counts.commands, 3 * kBatchSize);
  // Each submission to an idle GPU starts a level.
  EXPECT_LE(counts.levels, counts.commands / 20);
}

TEST_F(Gpu, AVeryLongChainGoesInParts) {
  ComputationGraph g;
  Expression x = input(g, 1.0F);
  for (int i = 0; i < 5000; ++i) x = x + 1.0F;
  const GpuCounts counts = count_work([&] { EXPECT_EQ(as_scalar(x.value()), 5001); });
  EXPECT_GE(counts.uploads, 2);
  EXPECT_EQ(counts.waits, 1);
}

Floats after_training(const std::string& devices, const std::string& of_table, const std::string& of_output) {
  restart({"--dynet-devices", devices, "--dynet-weight-decay=0.01"});
  Tagger tagger(get_device(of_table), get_device(of_output));
  MomentumSGDTrainer trainer(tagger.model);
  for (int step = 0; step < 3; ++step) tagger.step(trainer, sentences(5, 7));
  return tagger.weights();
}

TEST_F(Gpu, TrainsAsTheCpuDoesWhereverTheParametersLive) {
  const Floats expected = after_training("CPU", "", ""), actual = after_training("GPU:0", "", "");
  EXPECT_TRUE(near(actual, expected));
  EXPECT_EQ(after_training("GPU:0", "", ""), actual);
  EXPECT_TRUE(near(after_training("GPU:0", "CPU", ""), expected));
  EXPECT_TRUE(near(after_training("CPU,GPU:0", "", "CPU"), expected));
}

TEST_F(Gpu, ParametersMayLiveOnASecondOne) {
  try {
    use_devices("GPU:1");
  } catch (const std::runtime_error& error) {
    GTEST_SKIP() << error.what();
  }
  EXPECT_TRUE(near(after_training("GPU:0,GPU:1", "GPU:1", "GPU:1"), after_training("CPU", "", "")));
}

TEST_F(Gpu, AModelMovesBetweenDevicesThroughFiles) {
  for (const auto& [from, to] : {std::pair("GPU:0", "CPU"), std::pair("CPU", "GPU:0")}) {
    use_devices(from);
    Tagger saved;
    AdamTrainer trainer(saved.model);
    saved.step(trainer, sentences(3, 4));
    CheckpointSaver(test::scratch_path("checkpoint")).save(saved.model, {&trainer});
    TextFileSaver(test::scratch_path("text")).save(saved.model);
    const Floats at_save = saved.weights();
    saved.step(trainer, sentences(3, 4));

    use_devices(to);
    Tagger of_text, resumed;
    TextFileLoader(test::scratch_path("text")).populate(of_text.model);
    EXPECT_EQ(of_text.weights(), at_save);
    AdamTrainer other(resumed.model);
    CheckpointLoader(test::scratch_path("checkpoint")).resume(resumed.model, {&other});
    EXPECT_EQ(resumed.weights(), at_save);
    resumed.step(other, sentences(3, 4));
    EXPECT_TRUE(near(resumed.weights(), saved.weights(), 1e-4));
  }
}

TEST_F(Gpu, TensorsAreCopiedAcrossDevices) {
  ParameterCollection model;
  Tensor &here = *model.add_parameters({2}).values(), &there = *model.add_parameters({2}, get_device("CPU")).values();
  Floats numbers{1, 2};
  TensorTools::copy_elements(here, Tensor({2}, numbers.data(), nullptr, DeviceMempool::NONE));
  TensorTools::copy_elements(there, here);
  TensorTools::accumulate(here, there);
  EXPECT_EQ(as_vector(here), (Floats{2, 4}));
}

TEST_F(Gpu, AProgramGoesOnAfterRunningOutOfMemory) {
  ComputationGraph g;
  const Expression before = input(g, 2.0F) * 3.0F;
  before.value();
  EXPECT_ERROR(default_device->backend->allocate(std::size_t{1} << 50), out_of_memory, "on the GPU");
  EXPECT_EQ(as_scalar((before + 1.0F).value()), 7);
}

TEST_F(Gpu, TheHostCannotReadItsMemory) {
  ComputationGraph g;
  const volatile float* const value = input(g, 2.0F).value().v;
  EXPECT_EXIT(std::_Exit(*value == 2), testing::KilledBySignal(SIGSEGV), "");
}

TEST_F(Gpu, AChildOfForkGetsAnErrorAndDoesNotAffectItsParent) {
  ComputationGraph g;
  const Expression x = input(g, 2.0F);
  const auto child = [&] {
    EXPECT_ERROR(as_scalar((x * 5.0F).value()), cuda_exception, "after fork");
    std::_Exit(HasFailure() ? 1 : 0);
  };
  EXPECT_EXIT(child(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(as_scalar((x * 3.0F).value()), 6);
}

TEST_F(Gpu, TheSimulatedOneShowsARace) {
  if (std::getenv("DYNET_GPU_MODULE") == nullptr) GTEST_SKIP() << "this GPU is real";
  ComputationGraph g;
  const Tensor& x = ones(g, {8}).value();
  const auto add_to_overlapping_targets = [&] {
    const detail::Address sources[] = {x.v, x.v}, targets[] = {{x.v + 2, true}, {x.v + 3, true}};
    detail::map(*x.device->backend, detail::Copy(), {2, 2}, {sources}, {targets});
    as_vector(x);
  };
  EXPECT_DEATH(add_to_overlapping_targets(), "a race in device memory");
}

TEST_F(Gpu, FlagsChooseIt) {
  restart({"--dynet-gpus", "1"});
  EXPECT_TRUE(has_cuda());
  EXPECT_EQ(default_device->name, "GPU:0");
  EXPECT_EQ(default_device->type, DeviceType::GPU);
  EXPECT_EQ(get_device_manager()->get_devices(), (std::vector{default_device, get_device("CPU")}));
  restart({"--dynet-gpus", "0"});
  EXPECT_EQ(default_device->name, "CPU");
  EXPECT_ERROR(use_devices("GPU:200"), std::runtime_error, "GPU:200 was requested");
  EXPECT_ERROR(restart({"--dynet-gpus", "200"}), std::runtime_error, "the last one here is");
  EXPECT_EQ(default_device, nullptr);
}

}  // namespace
}  // namespace test
