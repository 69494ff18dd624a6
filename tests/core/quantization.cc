// Quantized and memory-mapped parameters. The reference is double precision over the dequantized values.
#include <dynet/checkpoint.h>
#include <dynet/expr.h>
#include <dynet/lstm.h>
#include <dynet/training.h>

#include <cfloat>
#include <cstring>
#include <thread>

#include "support/expect.h"
#include "support/files.h"

namespace {

using namespace dynet;
using std::invalid_argument;
using std::runtime_error;
using Floats = std::vector<float>;
using enum ElementType;

Floats draw_normal(std::size_t count, unsigned seed = 1) {
  std::minstd_rand generator(seed);
  std::normal_distribution<float> normal;
  Floats values(count);
  for (float& value : values) value = normal(generator);
  return values;
}

Floats read_values(const Parameter& parameter) { return as_vector(*parameter.values()); }

Parameter add_matrix(ParameterCollection& model, unsigned rows, unsigned cols, const Floats& values) {
  return model.add_parameters({rows, cols}, ParameterInitFromVector(values));
}

/// Compares `actual` with the column-major `w`, which has `rows` rows, times the columns `x`. The error of a result may
/// be `tolerance` times the product of the Euclidean norms of its operands.
testing::AssertionResult matches_matmul(const Floats& actual, const Floats& w, std::size_t rows, const Floats& x,
                                        double tolerance) {
  const std::size_t depth = w.size() / rows;
  if (actual.size() != rows * (x.size() / depth)) return testing::AssertionFailure() << actual.size() << " results";
  for (std::size_t i = 0; i < actual.size(); ++i) {
    const float *row = w.data() + i % rows, *column = x.data() + i / rows * depth;
    double expected = 0, row_squares = 0, column_squares = 0;
    for (std::size_t k = 0; k < depth; ++k) {
      const double a = row[k * rows], b = column[k];
      expected += a * b, row_squares += a * a, column_squares += b * b;
    }
    if (!(std::abs(actual[i] - expected) <= tolerance * std::sqrt(row_squares * column_squares)))
      return testing::AssertionFailure() << "result " << i << " is " << actual[i] << ", expected " << expected;
  }
  return testing::AssertionSuccess();
}

Floats multiply(const Parameter& w, const Floats& x) {
  ComputationGraph graph;
  const unsigned depth = w.dim().cols();
  return as_vector((parameter(graph, w) * input(graph, {depth, static_cast<unsigned>(x.size()) / depth}, x)).value());
}

class StorageType : public testing::TestWithParam<ElementType> {
 protected:
  /// Each quantized activation is off by under 1% of its group's magnitude, and the errors are independent.
  static double get_tolerance(unsigned depth) { return GetParam() == i8 ? 0.04 / std::sqrt(depth) : 1e-6; }
};

INSTANTIATE_TEST_SUITE_P(Quantization, StorageType, testing::Values(i8, f16, bf16), testing::PrintToStringParamName());

TEST_P(StorageType, RoundsToTheNearestValue) {
  ParameterCollection model;
  const Floats values = draw_normal(7 * 37);
  const Parameter w = add_matrix(model, 7, 37, values);
  model.quantize(GetParam());
  EXPECT_EQ(w.get_element_type(), GetParam());
  const Floats rounded = read_values(w);
  for (std::size_t i = 0; i < values.size(); ++i) {
    float row_max = 0;
    for (std::size_t k = i % 7; k < values.size(); k += 7) row_max = std::max(row_max, std::abs(values[k]));
    const float half_step = GetParam() == i8 ? row_max / 254 : std::abs(values[i]) / (GetParam() == f16 ? 2048 : 256);
    ASSERT_NEAR(rounded[i], values[i], half_step * 1.001F) << i;
  }
  EXPECT_NE(rounded, values);
}

TEST_P(StorageType, MultipliesAtOddSizes) {
  for (const auto& [rows, depth] :
       {std::pair(2U, 2U), {3, 31}, {17, 33}, {16, 64}, {67, 50}, {133, 97}, {9, 1031}, {5, 4099}, {600, 7}}) {
    ParameterCollection model;
    const Parameter w = add_matrix(model, rows, depth, draw_normal(rows * depth));
    model.quantize(GetParam());
    const Floats values = read_values(w);
    for (const unsigned count : {1, 2, 3, 4, 5, 7, 19}) {
      const Floats x = draw_normal(depth * count, count + 1);
      ASSERT_TRUE(matches_matmul(multiply(w, x), values, rows, x, get_tolerance(depth)))
          << rows << " by " << depth << " by " << count;
    }
  }
}

TEST_P(StorageType, MultipliesMatricesThatExceedTheCaches) {
  constexpr unsigned kRows = 1103, kDepth = 1031;
  ParameterCollection model;
  const Parameter w = add_matrix(model, kRows, kDepth, draw_normal(kRows * kDepth));
  model.quantize(GetParam());
  for (const unsigned count : {1, 4, 9}) {
    const Floats x = draw_normal(kDepth * count, 2);
    EXPECT_TRUE(matches_matmul(multiply(w, x), read_values(w), kRows, x, get_tolerance(kDepth))) << count;
  }
}

TEST_P(StorageType, MultipliesByTransposesAndTables) {
  for (const unsigned count : {1, 6, 19}) {
    ParameterCollection model;
    const Parameter w = model.add_parameters({45, 70});
    const LookupParameter table = model.add_lookup_parameters(45, {70});
    model.quantize(GetParam());
    ComputationGraph graph;
    for (const Expression& matrix :
         {transpose(parameter(graph, w)), parameter(graph, table), transpose(parameter(graph, table))}) {
      const unsigned rows = matrix.dim().rows(), depth = matrix.dim().cols();
      const Floats x = draw_normal(depth * count), bias = draw_normal(rows, 2);
      Floats actual =
          as_vector(affine_transform({input(graph, {rows}, bias), matrix, input(graph, {depth, count}, x)}).value());
      for (std::size_t i = 0; i < actual.size(); ++i) actual[i] -= bias[i % rows];
      EXPECT_TRUE(matches_matmul(actual, as_vector(matrix.value()), rows, x, get_tolerance(depth))) << count;
    }
  }
}

TEST_P(StorageType, DoesNotSaturateAtExtremeValues) {
  for (const unsigned depth : {32, 4096, 9000}) {
    // The rows and the columns have all combinations of constant and alternating signs.
    const auto get_sign = [](unsigned pattern, unsigned k) {
      return (pattern + pattern / 2 * k) % 2 == 0 ? 1.0F : -1.0F;
    };
    Floats values(4 * depth), x(8 * depth);
    for (unsigned i = 0; i < values.size(); ++i) values[i] = 508 * get_sign(i % 4, i / 4);
    for (unsigned i = 0; i < x.size(); ++i)
      x[i] = (i < 4 * depth ? 0x1p100F : 0x1p-80F) * get_sign(i / depth % 4, i % depth);
    ParameterCollection model;
    const Parameter w = add_matrix(model, 4, depth, values);
    model.quantize(GetParam());
    EXPECT_TRUE(matches_matmul(multiply(w, x), values, 4, x, 0.02)) << depth;
    x.resize(2 * depth);
    EXPECT_TRUE(matches_matmul(multiply(w, x), values, 4, x, 0.02)) << depth;
  }
}

TEST_P(StorageType, PropagatesNanAndInfinityWithinTheirColumn) {
  ParameterCollection model;
  const Parameter w = add_matrix(model, 5, 41, draw_normal(5 * 41));
  model.quantize(GetParam());
  for (const unsigned count : {3, 20}) {
    Floats x(41 * count);
    x[40] = NAN;
    x[41 + 3] = -INFINITY;
    const Floats y = multiply(w, x);
    for (std::size_t i = 0; i < y.size(); ++i) ASSERT_TRUE(i < 10 ? !std::isfinite(y[i]) : y[i] == 0) << i;
  }
}

TEST(Quantization, ConvertsEveryHalfPrecisionValue) {
  Floats values;
  for (int bits = 0; bits < 0x7C00; ++bits) {
    const float value =
        std::ldexp(static_cast<float>(bits % 1024 + (bits < 1024 ? 0 : 1024)), std::max(bits / 1024, 1) - 25);
    values.insert(values.end(), {value, -value});
  }
  values.insert(values.end(), {INFINITY, -INFINITY, NAN, 0});
  ParameterCollection model;
  const Parameter w = add_matrix(model, 4, static_cast<unsigned>(values.size()) / 4, values);
  model.quantize(f16);
  EXPECT_TRUE(test::near(read_values(w), values, 0));
}

TEST(Quantization, KeepsThePrecisionOfChannelsBesideAnOutlier) {
  Floats values = draw_normal(16 * 768), x = draw_normal(768, 2);
  // The outlier channel has no weight, so only its effect on the other channels remains.
  std::fill_n(values.begin(), 16, 0);
  ParameterCollection model;
  const Parameter w = add_matrix(model, 16, 768, values);
  model.quantize(i8);
  x[0] = 100;
  const Floats y = multiply(w, x);
  x[0] = 0;
  EXPECT_TRUE(matches_matmul(y, read_values(w), 16, x, 0.15 / std::sqrt(768)));
}

TEST(Quantization, RoundsANearlyConstantColumnMorePrecisely) {
  constexpr unsigned kRows = 300, kDepth = 64;
  for (const bool is_nearly_constant : {false, true}) {
    Floats values = draw_normal(kRows * kDepth);
    for (unsigned row = 0; is_nearly_constant && row < kRows; ++row) values[row] = 1 + values[row] / 1000;
    ParameterCollection model;
    const Parameter w = add_matrix(model, kRows, kDepth, values);
    model.quantize(i8);
    const Floats rounded = read_values(w);
    for (unsigned row = 0; row < kRows; ++row) {
      float row_max = 0;
      for (unsigned i = row; i < values.size(); i += kRows) row_max = std::max(row_max, std::abs(values[i]));
      const float half_step = row_max / (is_nearly_constant ? 225.0F : 253.9F);
      for (unsigned i = row; i < values.size(); i += kRows) ASSERT_NEAR(rounded[i], values[i], half_step) << i;
      ASSERT_NEAR(rounded[row], values[row], is_nearly_constant ? half_step / 4 : half_step) << row;
    }
  }
}

TEST(Quantization, Int8ResultsDoNotDependOnTheBatchOrOnPackedCopies) {
  if (default_device->type != DeviceType::CPU) GTEST_SKIP() << "a GPU multiplies dequantized weights";
  for (const auto& [rows, depth, count] : {std::tuple(70U, 100U, 23U), {300, 1000, 7}, {3, 5, 2500}}) {
    ParameterCollection model;
    const Parameter w = add_matrix(model, rows, depth, draw_normal(rows * depth));
    model.quantize(i8);
    const Floats x = draw_normal(depth * count, 2), last_column(x.end() - depth, x.end());
    const Floats alone = multiply(w, last_column), together = multiply(w, x);
    EXPECT_EQ(alone, Floats(together.end() - rows, together.end()));
    EXPECT_EQ(alone, multiply(w, last_column));
  }
}

TEST_P(StorageType, ServesLookupsAndOtherOperations) {
  ParameterCollection model;
  const LookupParameter vectors = model.add_lookup_parameters(5, {19}),
                        matrices = model.add_lookup_parameters(4, {3, 5});
  for (const LookupParameter& table : {vectors, matrices}) {
    ComputationGraph graph;
    const Expression before = lookup(graph, table, std::vector<unsigned>{3, 0, 3});
    const Floats expected = as_vector(before.value());
    LookupParameter(table).quantize(GetParam());
    const Floats actual = as_vector(lookup(graph, table, std::vector<unsigned>{3, 0, 3}).value());
    EXPECT_TRUE(test::near(actual, expected, 0.005));
    const Floats last_row(actual.end() - table.dim().size(), actual.end());
    EXPECT_EQ(as_vector(pick(parameter(graph, table), 3U, table.dim().nd).value()), last_row);
    EXPECT_EQ(as_vector(table.values()->at(3)), last_row);
  }
}

TEST_P(StorageType, RunsABuilderAndTrainsThroughIt) {
  ParameterCollection model;
  VanillaLSTMBuilder lstm(2, 6, 10, model);
  Parameter adapter = model.add_parameters({6, 6});
  adapter.set_quantizable(false);
  const auto compute_gradient = [&] {
    model.reset_gradient();
    ComputationGraph graph;
    lstm.new_graph(graph);
    lstm.start_new_sequence();
    for (unsigned step = 1; step <= 4; ++step)
      lstm.add_input(parameter(graph, adapter) * input(graph, {6}, draw_normal(6, step)));
    graph.backward(sum_elems(lstm.back()));
    return as_vector(*adapter.gradients());
  };
  const Floats expected = compute_gradient();
  model.quantize(GetParam());
  EXPECT_EQ(adapter.get_element_type(), f32);
  EXPECT_EQ(lstm.params[0][2].get_element_type(), f32);
  EXPECT_TRUE(test::near(compute_gradient(), expected, 0.01));
  EXPECT_FALSE(lstm.params[0][0].checked().has_gradient_memory());

  const Floats frozen = read_values(lstm.params[0][0]), trained = read_values(adapter);
  AdamTrainer trainer(model);
  trainer.exponential_moving_average(0.5F);
  trainer.update();
  trainer.swap_params_to_moving_average();
  EXPECT_EQ(read_values(lstm.params[0][0]), frozen);
  EXPECT_NE(read_values(adapter), trained);
}

TEST(Quantization, EvaluatedNodesKeepTheirWeights) {
  ParameterCollection model;
  const Parameter w = add_matrix(model, 3, 4, draw_normal(12));
  ComputationGraph graph;
  const Expression old_node = parameter(graph, w), x = input(graph, {3}, {1, 2, 3});
  const Floats expected = as_vector((transpose(old_node) * x).value());
  model.quantize(i8);
  EXPECT_EQ(as_vector((transpose(old_node) * x).value()), expected);
  const Expression y = transpose(parameter(graph, w)) * x;
  EXPECT_NE(as_vector(y.value()), expected);
  EXPECT_TRUE(test::near(y.value(), expected, 0.05));
}

TEST(Quantization, RejectsChangesToFrozenParameters) {
  ParameterCollection model;
  Parameter w = model.add_parameters({2, 2}, "w"), bias = model.add_parameters({2}, "b");
  LookupParameter table = model.add_lookup_parameters(2, {2}, "e");
  EXPECT_ERROR(model.quantize(u32), invalid_argument, "expected the type i8, f16 or bf16, got u32");
  EXPECT_ERROR(bias.quantize(i8), invalid_argument, "/b has the shape {2}");
  model.quantize(i8);
  EXPECT_FALSE(w.is_updated());
  EXPECT_ERROR(w.set_value({1, 2, 3, 4}), runtime_error, "/w is quantized to i8, so it is frozen");
  EXPECT_ERROR(w.set_updated(true), runtime_error, "frozen");
  EXPECT_ERROR(w.scale(2), runtime_error, "frozen");
  EXPECT_ERROR(table.initialize(0, {1, 2}), runtime_error, "/e is quantized");
  EXPECT_ERROR(TensorTools::zero(*w.values()), invalid_argument, "quantized");
  EXPECT_ERROR(TensorTools::zero(table.values()->at(1)), invalid_argument, "quantized");
}

TEST(Quantization, ChangesNothingIfAValueDoesNotFit) {
  ParameterCollection model;
  const Parameter first = add_matrix(model, 2, 2, {1, 2, 3, 4});
  Parameter second = add_matrix(model, 2, 2, {1, -INFINITY, 70000, 4});
  EXPECT_ERROR(model.quantize(i8), invalid_argument, "/_1 holds a NaN or an infinity");
  EXPECT_ERROR(model.quantize(f16), invalid_argument, "/_1 holds 70000, which overflows f16");
  EXPECT_EQ(first.get_element_type(), f32);
  second.set_value({0, FLT_MAX / 2, 0, FLT_TRUE_MIN});
  model.quantize(i8);
  EXPECT_TRUE(test::near(read_values(second), Floats{0, FLT_MAX / 2, 0, 0}));
}

TEST(Parameters, AllocateGradientsAndRowViewsOnFirstUse) {
  ParameterCollection model;
  model.set_skip_initialization(true);
  const LookupParameter table = model.add_subcollection().add_lookup_parameters(3, {2});
  ComputationGraph graph;
  const Expression loss = sum_elems(lookup(graph, table, 1U));
  EXPECT_EQ(as_scalar(loss.value()), 0);
  EXPECT_FALSE(table.checked().has_gradient_memory());
  graph.backward(loss);
  EXPECT_TRUE(table.checked().values.empty());
  const std::shared_ptr<LookupParameterStorage> storage = table.p;
  EXPECT_EQ(as_vector(storage->grads.at(1)), Floats({1, 1}));
}

TEST(PackedMatrices, FollowUpdatesAndWritesThroughPointers) {
  ParameterCollection model;
  Floats values = draw_normal(40 * 24);
  Parameter w = add_matrix(model, 40, 24, values);
  const Floats x = draw_normal(24 * 50, 2);
  const auto check_repeatedly = [&] {
    const Floats first = multiply(w, x);
    EXPECT_TRUE(matches_matmul(first, values, 40, x, 1e-6));
    const auto compare = [&] { EXPECT_EQ(multiply(w, x), first); };
    const std::jthread threads[] = {std::jthread(compare), std::jthread(compare), std::jthread(compare)};
  };
  check_repeatedly();
  w.set_value(values = draw_normal(values.size(), 3));
  check_repeatedly();
  for (const unsigned seed : {4, 5, 6}) {
    ComputationGraph live_graph;
    parameter(live_graph, w).value();
    w.set_value(values = draw_normal(values.size(), seed));
    check_repeatedly();
  }
  const Tensor view = w.p->values;
  check_repeatedly();
  TensorTools::set_element(view, 0, values[0] = 9);
  check_repeatedly();
}

TEST(PackedMatrices, GiveTheSameBitsAsTheMatrixInPlace) {
  if (default_device->type != DeviceType::CPU) GTEST_SKIP() << "a GPU packs nothing";
  for (const auto& [rows, depth] : {std::pair(531U, 301U), {203, 700}, {30, 600}, {1030, 515}, {403, 1303}}) {
    ParameterCollection model;
    const Parameter w = add_matrix(model, rows, depth, draw_normal(rows * depth));
    const Floats x = draw_normal(depth * 41, 2), packed = multiply(w, x);
    // The second round finds a shared packed copy.
    for (int round = 0; round < 2; ++round) {
      for (const std::ptrdiff_t count : {1, 3, 5, 13}) {
        if (round == 0) w.checked().prepare_change();
        const Floats expected(packed.begin(), packed.begin() + count * rows);
        ASSERT_EQ(multiply(w, {x.begin(), x.begin() + count * depth}), expected) << rows << " rows, " << count;
      }
    }
  }
}

// ---- Checkpoints ----

struct Network {
  Floats evaluate() const {
    ComputationGraph graph;
    const Expression hidden = affine_transform({parameter(graph, bias), parameter(graph, w), lookup(graph, table, 2U)});
    return as_vector((transpose(parameter(graph, table)) * tanh(hidden)).value());
  }
  std::string save(const std::string& name = "model.safetensors") const {
    CheckpointSaver(test::scratch_path(name)).save(model);
    return test::scratch_path(name);
  }

  ParameterCollection model;
  Parameter w = model.add_parameters({33, 33}, "w"), bias = model.add_parameters({33}, "b");
  LookupParameter table = model.add_lookup_parameters(101, {33}, "e");
};

TEST_P(StorageType, IsSavedAtItsRealSizeAndLoadsExactly) {
  Network saved;
  saved.model.quantize(GetParam());
  const std::string path = saved.save();
  EXPECT_LT(std::filesystem::file_size(path), saved.model.parameter_count() * (GetParam() == i8 ? 1 : 2) + 8500);
  for (CheckpointLoader loader : {CheckpointLoader(path), CheckpointLoader::map_file(path)}) {
    EXPECT_EQ(loader.format_version(), 2);
    EXPECT_EQ(loader.entries().size(), 3);
    Network loaded;
    for (int repetition = 0; repetition < 2; ++repetition) loader.populate(loaded.model);
    EXPECT_EQ(loaded.w.get_element_type(), GetParam());
    EXPECT_TRUE(loaded.bias.is_updated());
    EXPECT_EQ(loaded.evaluate(), saved.evaluate());
    EXPECT_EQ(read_values(loader.load_param(loaded.model, "/w")), read_values(saved.w));
  }
}

TEST(QuantizedCheckpoints, ResumeTheTrainingOfTheOtherParameters) {
  Network saved, resumed;
  saved.w.quantize(i8);
  saved.table.quantize(f16);
  AdamTrainer trainer(saved.model), resumed_trainer(resumed.model);
  const auto train = [](Network& network, Trainer& adam) {
    ComputationGraph graph;
    graph.backward(squared_norm(parameter(graph, network.w) * parameter(graph, network.bias)));
    adam.update();
  };
  train(saved, trainer);
  const std::string path = test::scratch_path("training.safetensors");
  CheckpointSaver(path).save(saved.model, {&trainer});
  EXPECT_ERROR(CheckpointLoader::map_file(path).resume(resumed.model, {&resumed_trainer}), runtime_error,
               "memory-mapped");
  CheckpointLoader(path).resume(resumed.model, {&resumed_trainer});
  train(saved, trainer);
  train(resumed, resumed_trainer);
  EXPECT_EQ(resumed.evaluate(), saved.evaluate());
}

TEST(MappedCheckpoints, ResumeWithTheMovingAverageOfTheWeights) {
  Network pretrained, saved, mapped, unmapped;
  for (Network* network : {&saved, &mapped})
    CheckpointLoader::map_file(pretrained.save(network == &saved ? "first" : "second")).populate(network->model);
  SimpleSGDTrainer trainer(saved.model);
  trainer.exponential_moving_average(0.5F);
  trainer.update();
  const std::string path = test::scratch_path("training.safetensors");
  CheckpointSaver(path).save(saved.model, {&trainer});
  for (Network* network : {&mapped, &unmapped}) {
    SimpleSGDTrainer resumed_trainer(network->model);
    CheckpointLoader(path).resume(network->model, {&resumed_trainer});
    resumed_trainer.update();
    resumed_trainer.swap_params_to_moving_average(true, true);
    EXPECT_TRUE(test::near(network->evaluate(), pretrained.evaluate()));
  }
}

TEST(Quantization, OfASwappedInAverageLeavesTheOtherParametersTrainable) {
  Network network;
  const Floats bias = read_values(network.bias);
  SimpleSGDTrainer trainer(network.model);
  trainer.exponential_moving_average(0.5F);
  trainer.update();
  trainer.swap_params_to_moving_average();
  network.model.quantize(i8);
  trainer.swap_params_to_weights();
  trainer.update();
  EXPECT_EQ(read_values(network.bias), bias);
}

TEST(QuantizedCheckpoints, PreserveTheTypesOfPlainFilesOnRequest) {
  for (const auto& [name, type] : {std::pair("f16", f16), {"bf16", bf16}}) {
    CheckpointLoader loader(test::get_data_path(std::string("safetensors/") + name + ".safetensors"));
    const auto matrix =
        std::ranges::find_if(loader.entries(), [](const auto& entry) { return entry.shape.size() == 2; });
    ParameterCollection model;
    const Parameter widened = loader.load_param(model, matrix->name);
    loader.set_preserve_types(true);
    const Parameter preserved = loader.load_param(model, matrix->name);
    EXPECT_EQ(widened.get_element_type(), f32);
    EXPECT_EQ(preserved.get_element_type(), type);
    EXPECT_EQ(read_values(preserved), read_values(widened));
  }
}

TEST(QuantizedCheckpoints, RejectDamageAndChangeNothing) {
  Network saved, target;
  const std::string float_path = saved.save("float.safetensors");
  saved.model.quantize(i8);
  EXPECT_ERROR(CheckpointLoader(float_path).populate(saved.model), runtime_error, "/w is quantized to i8");
  const std::string bytes = test::read_file(saved.save());
  // The table's scales are the last floats, and the bytes of both matrices follow them.
  std::string infinite_scale = bytes;
  const float infinity = INFINITY;
  std::memcpy(&infinite_scale[bytes.size() - (33 + 101) * 33 - sizeof infinity], &infinity, sizeof infinity);
  const Floats expected = target.evaluate();
  for (const auto& [damaged, message] :
       {std::pair(infinite_scale, "the scale of row 100 of '/e' is inf"),
        {bytes.substr(0, bytes.size() - 1), "cut short"},
        {"", "it is empty"},
        {test::replaced(bytes, "scales:/e", "scales:/x"), "'dynet.scales:/e' are missing"},
        {test::replaced(bytes, R"("F32","shape":[101])", R"("I32","shape":[101])"), "to be F32 [101]"},
        {test::replaced(bytes, "[101, 33]", "[102, 33]"), "which is not the size of I8 [102, 33]"}}) {
    const std::string path = test::file_with(damaged);
    EXPECT_ERROR(CheckpointLoader(path).populate(target.model), runtime_error, message);
    EXPECT_ERROR(CheckpointLoader::map_file(path).populate(target.model), runtime_error, message);
    EXPECT_EQ(target.evaluate(), expected);
  }
  EXPECT_ERROR(CheckpointLoader::map_file(test::scratch_path("absent")), runtime_error, "cannot map");
}

TEST(MappedCheckpoints, SurviveASaveOverTheFile) {
  Network saved, served, other;
  const std::string path = saved.save();
  EXPECT_EQ(CheckpointLoader(path).format_version(), 1);
  CheckpointLoader::map_file(path).populate(served.model);
  EXPECT_ERROR(served.w.zero(), runtime_error, "/w is memory-mapped");
  const Floats expected = served.evaluate();
  EXPECT_TRUE(test::near(expected, saved.evaluate()));
#ifndef _WIN32
  {
    // A file that this process has open for writing would be overwritten in place.
    const std::ofstream writer(path, std::ios::app);
    EXPECT_ERROR(other.save(), runtime_error, "it is memory-mapped");
  }
  other.save();
#endif
  EXPECT_EQ(served.evaluate(), expected);
  served.model.quantize(bf16);
  saved.model.quantize(bf16);
  EXPECT_EQ(served.evaluate(), saved.evaluate());
}

}  // namespace
