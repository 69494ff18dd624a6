// Trainers: their rules, clipping, weight decay, moving averages and saved state.
#include <dynet/expr.h>
#include <dynet/io.h>
#include <dynet/training.h>

#include <atomic>
#include <cstdlib>
#include <map>
#include <optional>

#include "support/expect.h"
#include "support/files.h"
#include "support/golden.h"

namespace {
std::atomic<std::size_t> allocations;
}

// NOLINTBEGIN(misc-new-delete-overloads): the forms for arrays call these.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  return memory != nullptr ? memory : throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(misc-new-delete-overloads)

namespace {

using namespace dynet;
using test::Json;
using test::near;
using test::replaced;
using Floats = std::vector<float>;
using TrainerPtr = std::unique_ptr<Trainer>;

// ---- Making trainers by name ----

/// Takes the arguments from `args`, or uses the defaults if it is null.
template <class T, class... Names>
auto maker(Names... names) {
  return [=](ParameterCollection& model, const Json& args) -> TrainerPtr {
    if (args.is_null()) return std::make_unique<T>(model);
    return std::make_unique<T>(model, args.at(names).template get<float>()...);
  };
}

const std::map<std::string, std::function<TrainerPtr(ParameterCollection&, const Json&)>> kMakers{
    {"SimpleSGDTrainer", maker<SimpleSGDTrainer>("learning_rate")},
    {"CyclicalSGDTrainer", maker<CyclicalSGDTrainer>("learning_rate_min", "learning_rate_max", "step_size", "gamma")},
    {"MomentumSGDTrainer", maker<MomentumSGDTrainer>("learning_rate", "mom")},
    {"AdagradTrainer", maker<AdagradTrainer>("learning_rate", "eps")},
    {"AdadeltaTrainer", maker<AdadeltaTrainer>("eps", "rho")},
    {"RMSPropTrainer", maker<RMSPropTrainer>("learning_rate", "eps", "rho")},
    {"AdamTrainer", maker<AdamTrainer>("learning_rate", "beta_1", "beta_2", "eps")},
    {"AmsgradTrainer", maker<AmsgradTrainer>("learning_rate", "beta_1", "beta_2", "eps")},
    {"AdamWTrainer", maker<AdamWTrainer>("learning_rate", "beta_1", "beta_2", "eps", "weight_decay")},
    {"EGTrainer", maker<EGTrainer>("learning_rate", "mom")},
};

// ---- Helpers ----

/// As a graph sees them.
template <class Handle>
Floats weights(const Handle& handle) {
  ComputationGraph g;
  return as_vector(parameter(g, handle).value());
}

Parameter dense(ParameterCollection& model, const Floats& values) {
  return model.add_parameters({static_cast<unsigned>(values.size())}, ParameterInitFromVector(values));
}

LookupParameter table(ParameterCollection& model, unsigned rows, const Floats& values) {
  return model.add_lookup_parameters(rows, {static_cast<unsigned>(values.size()) / rows},
                                     ParameterInitFromVector(values));
}

void add_gradient(const Parameter& p, const Floats& gradient) {
  ComputationGraph g;
  g.backward(dot_product(parameter(g, p), input(g, p.dim(), gradient)));
}

void add_gradient(const LookupParameter& t, unsigned row, const Floats& gradient) {
  ComputationGraph g;
  g.backward(dot_product(lookup(g, t, row), input(g, t.dim(), gradient)));
}

std::string state_of(Trainer& trainer) {
  std::ostringstream out;
  trainer.save(out);
  return out.str();
}

void populate(Trainer& trainer, const std::string& state) {
  std::istringstream in(state);
  trainer.populate(in);
}

std::string text_of(const ParameterCollection& model) {
  TextFileSaver(test::scratch_path("model")).save(model);
  return test::read_file(test::scratch_path("model"));
}

/// The model of trainers.jsonl, with the trainer of one row.
struct Regression {
  explicit Regression(const Json& row, bool default_arguments = false)
      : trainer(kMakers.at(row["trainer"])(model, default_arguments ? Json() : row["args"])),
        w(model.add_parameters({2, 3}, ParameterInitFromVector(test::values_of(row["init"]["W"])), "W")),
        b(model.add_parameters({2}, ParameterInitFromVector(test::values_of(row["init"]["b"])), "b")),
        e(model.add_lookup_parameters(4, {3}, ParameterInitFromVector(test::values_of(row["init"]["E"])), "E")),
        y(test::values_of(row["y"])) {
    model.set_weight_decay_lambda(row["weight_decay"]);
    trainer->sparse_updates_enabled = row["sparse_updates"];
  }

  float backward(const std::vector<unsigned>& rows) {
    ComputationGraph g;
    std::vector<Expression> terms;
    terms.reserve(rows.size());
    for (const unsigned row : rows) {
      terms.push_back(squared_distance(parameter(g, w) * lookup(g, e, row) + parameter(g, b), input(g, {2}, y)));
    }
    const Expression loss = sum(terms);
    g.backward(loss);
    return as_scalar(loss.value());
  }

  float train(const std::vector<unsigned>& rows) {
    const float loss = backward(rows);
    trainer->update();
    return loss;
  }

  void expect_weights(const Json& want) const {
    EXPECT_TRUE(near(weights(w), test::values_of(want["W"]), 1e-4));
    EXPECT_TRUE(near(weights(b), test::values_of(want["b"]), 1e-4));
    EXPECT_TRUE(near(weights(e), test::values_of(want["E"]), 1e-4));
  }

  void expect_step(const Json& step) {
    const float loss = backward(step["rows"]), norm = model.gradient_l2_norm(), clips = trainer->clips;
    EXPECT_TRUE(near({loss, norm}, Floats{step["loss"], step["grad_norm"]}, 1e-4));
    trainer->update();
    EXPECT_EQ(trainer->clips - clips, step["clipped"] ? 1 : 0);
    EXPECT_NEAR(trainer->learning_rate, step["learning_rate_after"], 1e-6);
    EXPECT_EQ(model.gradient_l2_norm(), 0);
    expect_weights(step);
  }

  ParameterCollection model;
  TrainerPtr trainer;
  Parameter w, b;
  LookupParameter e;
  Floats y;
};

Json golden_row(const std::string& id) {
  static const std::vector<Json> rows = test::golden_rows("trainers.jsonl");
  return *std::ranges::find(rows, id, [](const Json& row) { return row["id"].get<std::string>(); });
}

/// Any trainer with its defaults, on weights that EG can take too.
Regression regression_with(const std::string& trainer) {
  Json row = golden_row("eg_default");
  row["trainer"] = trainer;
  return Regression(row, true);
}

void start_average(Trainer& trainer, MovingAverage mode, float beta = 0.9F) {
  if (mode == MovingAverage::Cumulative) trainer.cumulative_moving_average();
  if (mode == MovingAverage::Exponential) trainer.exponential_moving_average(beta);
}

/// The words and the layout are equal, and the numbers are close.
void expect_same_but_for_digits(const std::string& got, const std::string& want) {
  ASSERT_EQ(got.size(), want.size());
  std::istringstream ours(got), theirs(want);
  for (std::string a, b; ours >> a && theirs >> b;) {
    if (a != b) {
      EXPECT_NEAR(std::stod(a), std::stod(b), 1e-4);
    }
  }
}

// ---- DyNet's recorded runs ----

class Recorded : public testing::TestWithParam<Json> {};

INSTANTIATE_TEST_SUITE_P(Trainers, Recorded, testing::ValuesIn(test::golden_rows("trainers.jsonl")),
                         [](const auto& info) { return info.param["id"].template get<std::string>(); });

void replay(const Json& row, bool default_arguments) {
  Regression run(row, default_arguments);
  run.trainer->clip_threshold = row["clip_threshold"];
  run.trainer->clipping_enabled = run.trainer->clip_threshold > 0;
  const Json average = row.value("moving_average", Json());
  if (!average.is_null()) {
    MovingAverage mode = MovingAverage::None;
    std::istringstream(average["mode"].get<std::string>()) >> mode;
    start_average(*run.trainer, mode, average.value("beta", 0.0F));
  }
  for (int step = 0; step < 3; ++step) run.expect_step(row["steps"][step]);
  if (row.contains("state")) {
    expect_same_but_for_digits(state_of(*run.trainer), test::read_file(test::golden_path(row["state"])));
    expect_same_but_for_digits(text_of(run.model), test::read_file(test::golden_path(row["model"])));
  }
  if (!average.is_null()) {
    run.trainer->swap_params_to_moving_average(true, true);
    run.expect_weights(average);
    run.trainer->swap_params_to_weights();
  }
  run.expect_step(row["steps"][3]);
}

TEST_P(Recorded, GivesDyNetsNumbersAndFiles) {
  const Json& row = GetParam();
  replay(row, false);
  if (row["args_are_defaults"]) replay(row, true);
  if (!row.contains("state")) return;

  // The state brings the hyper-parameters, except those of the cycle, which the format has no place for.
  Regression resumed(row, row["trainer"] != "CyclicalSGDTrainer");
  const std::string state = test::read_file(test::golden_path(row["state"]));
  for (const std::string& variant : test::as_people_save(state)) {
    populate(*resumed.trainer, variant);
    EXPECT_EQ(state_of(*resumed.trainer), state);
  }
  TextFileLoader(test::golden_path(row["model"])).populate(resumed.model);
  resumed.trainer->populate_file(test::golden_path(row["state"]));
  resumed.trainer->save_file(test::scratch_path("state"));
  EXPECT_EQ(test::read_file(test::scratch_path("state")), state);
  resumed.expect_step(row["steps"][3]);
}

// ---- What holds for every trainer ----

class Every : public testing::TestWithParam<std::string> {};

std::vector<std::string> trainer_names() {
  std::vector<std::string> names;
  names.reserve(kMakers.size());
  for (const auto& [name, make] : kMakers) names.push_back(name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Trainers, Every, testing::ValuesIn(trainer_names()),
                         [](const auto& info) { return info.param; });

TEST_P(Every, ResumesBitForBit) {
  for (const auto mode : {MovingAverage::None, MovingAverage::Cumulative, MovingAverage::Exponential}) {
    Regression first = regression_with(GetParam()), second = regression_with(GetParam());
    start_average(*first.trainer, mode);
    first.train({0, 2});
    // A file holds true values, so the decay that AdamW leaves pending in a table must be folded in both runs.
    first.e.get_storage();
    TextFileLoader(test::file_with(text_of(first.model))).populate(second.model);
    populate(*second.trainer, state_of(*first.trainer));
    EXPECT_EQ(second.trainer->moving_average(), mode);
    EXPECT_EQ(first.train({1, 2}), second.train({1, 2}));
    EXPECT_EQ(text_of(first.model), text_of(second.model));
    EXPECT_EQ(state_of(*first.trainer), state_of(*second.trainer));
    if (mode == MovingAverage::None) continue;
    for (const Regression* run : {&first, &second}) run->trainer->swap_params_to_moving_average(true, true);
    EXPECT_EQ(text_of(first.model), text_of(second.model));
  }
}

TEST_P(Every, ABadGradientChangesNothingAndIsDropped) {
  using Corruption = std::pair<const char*, std::function<void(Regression&)>>;
  const std::vector<Corruption> corruptions{
      {"gradient of /E", [](Regression& run) { add_gradient(run.e, 3, {1, NAN, 1}); }},
      {"gradient of /b", [](Regression& run) { add_gradient(run.b, {1, -INFINITY}); }},
      // This reaches the rows that nothing touched.
      {"gradient of /E", [](Regression& run) { run.e.scale_gradient(INFINITY); }},
      {"gradient of /b times the learning rate", [](Regression& run) {
         add_gradient(run.b, {1e6, 0});
         run.trainer->learning_rate = 1e38F;
       }}};
  for (const bool clipping : {false, true}) {
    for (const Corruption& corruption : corruptions) {
      Regression run = regression_with(GetParam());
      run.trainer->clipping_enabled = clipping;
      run.trainer->cumulative_moving_average();
      run.model.set_weight_decay_lambda(0.1F);
      run.train({0});
      const std::string model = text_of(run.model), state = state_of(*run.trainer);
      const float rate = run.trainer->learning_rate;
      run.backward({1});
      corruption.second(run);
      EXPECT_ERROR(run.trainer->update(), std::runtime_error, corruption.first);
      run.trainer->learning_rate = rate;
      EXPECT_EQ(text_of(run.model), model);
      EXPECT_EQ(state_of(*run.trainer), state);
      run.train({0, 1, 2, 3});
      EXPECT_EQ(run.trainer->updates, 2);
    }
  }
}

TEST_P(Every, AStateCutAnywhereLoadsWholeOrNotAtAll) {
  Regression saved = regression_with(GetParam()), other = regression_with(GetParam());
  saved.trainer->exponential_moving_average(0.5F);
  saved.train({0, 1});
  other.train({2});
  other.train({3});
  const std::string state = state_of(*saved.trainer), before = state_of(*other.trainer);
  const std::size_t needed = state.find_last_not_of(" \n") + 1;
  for (std::size_t length = 0; length < needed; ++length) {
    ASSERT_THROW(populate(*other.trainer, state.substr(0, length)), std::runtime_error) << length;
    ASSERT_EQ(state_of(*other.trainer), before) << length;
  }
}

TEST_P(Every, RejectsTheStateOfAnotherClass) {
  Regression saved = regression_with(GetParam() == "AdamTrainer" ? "AmsgradTrainer" : "AdamTrainer");
  saved.train({0});
  EXPECT_ERROR(populate(*regression_with(GetParam()).trainer, state_of(*saved.trainer)), std::runtime_error,
               GetParam() == "AdamTrainer" ? "#AmsgradTrainer#" : "#AdamTrainer#");
}

TEST_P(Every, SeveralStatesShareOneStream) {
  Regression first = regression_with(GetParam()), second = regression_with(GetParam());
  first.train({0});
  const std::string early = state_of(*first.trainer);
  first.train({1});
  std::istringstream in(early + state_of(*first.trainer));
  in.exceptions(std::ios::failbit);
  second.trainer->populate(in);
  EXPECT_EQ(state_of(*second.trainer), early);
  second.trainer->populate(in, 0.25F);
  EXPECT_EQ(second.trainer->updates, 2);
  EXPECT_EQ(second.trainer->learning_rate, 0.25F);
}

TEST_P(Every, ASteadyUpdateAllocatesNothing) {
  Regression run = regression_with(GetParam());
  run.trainer->exponential_moving_average(0.9F);
  run.train({0, 1});
  run.backward({2, 3});
  const std::size_t before = allocations;
  run.trainer->update();
  EXPECT_EQ(allocations, before);
}

TEST_P(Every, OutlivesItsCollectionAndTakesLaterParameters) {
  std::optional<ParameterCollection> model(std::in_place);
  const TrainerPtr trainer = kMakers.at(GetParam())(*model, Json());
  trainer->update();
  const Parameter late = dense(*model, {0.5F, 0.5F});
  model.reset();
  add_gradient(late, {1, -1});
  trainer->update();
  EXPECT_LT(weights(late)[0], 0.5F);
  EXPECT_GT(weights(late)[1], 0.5F);
}

// ---- Single rules ----

TEST(AdamW, GivesPyTorchsNumbersAndDecaysUnusedRows) {
  ParameterCollection model;
  const Parameter p = dense(model, {0.5F, -1, 2});
  const LookupParameter t = table(model, 2, {0.5F, -1, 2, 1, 1, 1});
  AdamWTrainer trainer(model, 0.1F, 0.5F, 0.6F, 0.01F, 0.3F);
  for (int step = 0; step < 3; ++step) {
    ComputationGraph g;
    const Expression target = input(g, {3}, Floats{1, 0, 1.5F});
    g.backward(squared_distance(parameter(g, p), target) + squared_distance(lookup(g, t, 0U), target));
    trainer.update();
  }
  // From torch.optim.AdamW in double precision.
  Floats want{0.7397077F, -0.6261668F, 1.553213F};
  EXPECT_TRUE(near(weights(p), want));
  want.resize(6, 0.97F * 0.97F * 0.97F);
  EXPECT_TRUE(near(weights(t), want));
  trainer.learning_rate = 4;
  EXPECT_ERROR(trainer.update(), std::invalid_argument, "times the weight decay");
}

TEST(EG, NormalisesEachRowWhenTheWholeTableIsUpdated) {
  for (const bool through_whole_table : {false, true}) {
    ParameterCollection model;
    model.set_weight_decay_lambda(0.5F);
    const LookupParameter t = table(model, 2, {1, 3, 0, 5});
    EGTrainer trainer(model);
    trainer.sparse_updates_enabled = through_whole_table;
    for (int step = 0; step < 2; ++step) {
      ComputationGraph g;
      if (through_whole_table) g.backward(sum_elems(parameter(g, t)));
      trainer.update();
      EXPECT_TRUE(near(weights(t), {0.125F, 0.375F, 0, 0.5F}));
    }
  }
}

TEST(EG, RejectsWeightsThatAreNoDistribution) {
  for (const Floats& bad : {Floats{2, -1}, Floats{0, 0}}) {
    ParameterCollection model;
    const Parameter good = dense(model, {1, 3}), p = dense(model, bad);
    EXPECT_ERROR(EGTrainer(model).update(), std::runtime_error, "those of /_1");
    EXPECT_EQ(weights(good), (Floats{1, 3}));
    EXPECT_EQ(weights(p), bad);
  }
}

TEST(EG, CyclesItsRateAcrossASave) {
  ParameterCollection model;
  EGTrainer trainer(model), resumed(model);
  trainer.enableCyclicalLR(0.1F, 0.5F, 2, 1);
  Floats rates;
  for (int step = 0; step < 6; ++step) {
    if (step == 3) populate(resumed, state_of(trainer));
    Trainer& active = step < 3 ? trainer : resumed;
    active.update();
    rates.push_back(active.learning_rate);
  }
  EXPECT_TRUE(near(rates, {0.1F, 0.3F, 0.5F, 0.3F, 0.1F, 0.3F}));
}

TEST(Trainer, RejectsSettingsOutOfRange) {
  ParameterCollection m;
  EXPECT_ERROR(SimpleSGDTrainer(m, NAN), std::invalid_argument, "learning rate");
  EXPECT_ERROR(CyclicalSGDTrainer(m, 0.1F, 0.2F, 0), std::invalid_argument, "step size");
  EXPECT_ERROR(MomentumSGDTrainer(m, 0.1F, 2), std::invalid_argument, "momentum");
  EXPECT_ERROR(AdagradTrainer(m, 0.1F, 0), std::invalid_argument, "epsilon");
  EXPECT_ERROR(AdadeltaTrainer(m, 0.1F, -1), std::invalid_argument, "rho");
  EXPECT_ERROR(RMSPropTrainer(m, 0.1F, -1), std::invalid_argument, "epsilon");
  EXPECT_ERROR(AmsgradTrainer(m, 0.1F, 1), std::invalid_argument, "beta");
  EXPECT_ERROR(AdamWTrainer(m, 0.1F, 0.5F, 0.5F, 1, -1), std::invalid_argument, "weight decay");
  SimpleSGDTrainer trainer(m);
  trainer.clip_threshold = -1;
  EXPECT_ERROR(trainer.update(), std::invalid_argument, "clip threshold");
  trainer.learning_rate = INFINITY;
  EXPECT_ERROR(trainer.update(), std::invalid_argument, "learning rate");
}

// ---- The shared machinery ----

TEST(Trainer, ClipsCountsAndReports) {
  ParameterCollection model;
  const Parameter p = dense(model, {0, 0});
  SimpleSGDTrainer trainer(model);
  add_gradient(p, {6, 8});
  EXPECT_EQ(trainer.clip_gradients(), 0.5F);
  trainer.update();
  trainer.update();
  EXPECT_TRUE(near(weights(p), {-0.3F, -0.4F}));
  testing::internal::CaptureStderr();
  trainer.status();
  trainer.status();
  trainer.update_epoch();
  EXPECT_THAT(testing::internal::GetCapturedStderr(),
              testing::StartsWith("[lr=0.1 clips=1 updates=2] [lr=0.1 clips=0 updates=0] [dynet] update_epoch"));
  EXPECT_EQ(trainer.clips, 1);
}

TEST(Trainer, RestartZeroesOnlyTheState) {
  ParameterCollection model;
  const Parameter p = dense(model, {1});
  const LookupParameter t = table(model, 1, {1});
  MomentumSGDTrainer trainer(model, 0.5F);
  trainer.cumulative_moving_average();
  add_gradient(p, {1});
  add_gradient(t, 0, {1});
  trainer.update();
  EXPECT_TRUE(near(trainer.vp[0].h, {-0.5F}));
  trainer.restart(0.25F);
  EXPECT_TRUE(near(trainer.vp[0].h, {0}));
  EXPECT_TRUE(near(trainer.vlp[0].h[0], {0}));
  EXPECT_EQ(trainer.learning_rate, 0.25F);
  EXPECT_EQ(trainer.updates, 1);
  TensorTools::set_element(*p.values(), 0, 9);
  trainer.swap_params_to_moving_average();
  EXPECT_EQ(weights(p), Floats{0.5F});
}

TEST(Trainer, FrozenParametersNeitherMoveNorThrottleTheRest) {
  ParameterCollection model;
  model.set_weight_decay_lambda(0.4F);
  Parameter frozen = dense(model, {1}), live = dense(model, {0});
  LookupParameter frozen_table = table(model, 1, {1});
  frozen.set_updated(false);
  frozen_table.set_updated(false);
  SimpleSGDTrainer trainer(model, 1);
  for (int step = 0; step < 4; ++step) {
    add_gradient(frozen, {100});
    add_gradient(frozen_table, 0, {100});
    add_gradient(live, {1});
    EXPECT_TRUE(near(*frozen.gradients(), {100}));
    trainer.update();
    EXPECT_EQ(model.gradient_l2_norm(), 0);
    EXPECT_EQ(weights(frozen), Floats{1});
    EXPECT_EQ(weights(frozen_table), Floats{1});
  }
  EXPECT_EQ(trainer.clips, 0);
  EXPECT_TRUE(near(weights(live), {-0.6F - 0.36F - 0.216F - 0.1296F}));
}

TEST(Trainer, OnASubCollectionDecaysWhatItUpdates) {
  ParameterCollection root;
  root.set_weight_decay_lambda(0.5F);
  ParameterCollection part = root.add_subcollection(), own_rate = part.add_subcollection("", 0.25F);
  const Parameter outside = dense(root, {1}), inside = dense(part, {1}), deeper = dense(own_rate, {1});
  const LookupParameter t = table(part, 2, {1, 1});
  SimpleSGDTrainer trainer(part, 1);
  for (int step = 0; step < 2; ++step) {
    add_gradient(inside, {-1});
    add_gradient(t, 0, {-1});
    trainer.update();
  }
  EXPECT_EQ(weights(outside), Floats{1});
  EXPECT_EQ(weights(inside), Floats{1});
  EXPECT_EQ(weights(t), (Floats{1, 0.25F}));
  EXPECT_EQ(weights(deeper), Floats{0.5625F});
}

TEST(Trainer, CountsExactlyPastTheRangeOfAFloat) {
  ParameterCollection model;
  SimpleSGDTrainer trainer(model), resumed(model);
  trainer.updates = 1 << 24;
  for (int step = 0; step < 3; ++step) trainer.update();
  populate(resumed, state_of(trainer));
  EXPECT_EQ(resumed.update_count(), (1 << 24) + 3);
}

TEST(Trainer, RejectsToUseItsStateOnAnotherCollection) {
  ParameterCollection small, large;
  dense(small, {1});
  dense(large, Floats(1000));
  AdamTrainer trainer(small);
  trainer.update();
  trainer.model = &large;
  EXPECT_ERROR(trainer.update(), std::runtime_error, "another shape");
}

// ---- Moving averages ----

TEST(Average, IsOfTrueValuesAtTheGivenFrequency) {
  ParameterCollection model;
  model.set_weight_decay_lambda(0.5F);
  const Parameter p = dense(model, {16});
  const LookupParameter t = table(model, 1, {16});
  SimpleSGDTrainer trainer(model);
  trainer.cumulative_moving_average(2);
  for (int step = 0; step < 6; ++step) trainer.update();
  const Parameter late = dense(model, {3});
  trainer.swap_params_to_moving_average();
  trainer.swap_params_to_moving_average();
  EXPECT_TRUE(near(weights(p), {(16.0F + 4 + 1) / 3}));
  EXPECT_TRUE(near(weights(t), weights(p)));
  EXPECT_EQ(weights(late), Floats{3});
  trainer.swap_params_to_weights();
  trainer.swap_params_to_weights();
  EXPECT_EQ(weights(p), Floats{0.25F});
  EXPECT_EQ(weights(t), Floats{0.25F});
}

TEST(Average, AnUpdateSwapsBackFirst) {
  ParameterCollection model;
  const Parameter p = dense(model, {8});
  SimpleSGDTrainer trainer(model, 1);
  trainer.exponential_moving_average(0.75F);
  trainer.update();
  trainer.swap_params_to_moving_average();
  EXPECT_EQ(weights(p), Floats{2});
  EXPECT_ERROR(state_of(trainer), std::runtime_error, "swap them back");
  add_gradient(p, {1});
  trainer.update();
  EXPECT_EQ(weights(p), Floats{7});
}

TEST(Average, RejectsCallsOutOfOrder) {
  ParameterCollection model;
  SimpleSGDTrainer trainer(model);
  EXPECT_ERROR(trainer.swap_params_to_moving_average(), std::runtime_error, "no moving average");
  EXPECT_ERROR(trainer.cumulative_moving_average(0), std::runtime_error, "frequency");
  EXPECT_ERROR(trainer.exponential_moving_average(1), std::invalid_argument, "beta");
  trainer.cumulative_moving_average();
  EXPECT_THAT(state_of(trainer), testing::EndsWith("[MA:TRUE]\n#MA# 0 0\n"));
  EXPECT_ERROR(trainer.swap_params_to_moving_average(), std::runtime_error, "averaged yet");
  trainer.update();
  EXPECT_ERROR(trainer.exponential_moving_average(0.5F), std::runtime_error, "first update");
  trainer.swap_params_to_moving_average(false);
  EXPECT_ERROR(trainer.swap_params_to_weights(), std::runtime_error, "not saved");
  EXPECT_ERROR(trainer.update(), std::runtime_error, "without saving");
}

// ---- Saved state ----

TEST(State, ADamagedOneNamesTheCauseAndChangesNothing) {
  Regression run(golden_row("adam_default"));
  run.train({1});
  const std::string before = state_of(*run.trainer);
  const std::string good = test::read_file(test::golden_path("trainer_adam_ema.state"));
  const std::vector<std::array<const char*, 3>> damages{
      {"#Trainer# 2 1", "#Trainer# 4000000000000 1", "the collection has 2 and 1"},
      {"#Parameter# 2 -3.58", "#Parameter# 3 -3.58", "stream:10: the state of /b has 3 numbers"},
      {"-4.65028226e-01 ", "", "expected 2 numbers"},
      {"+5.40056407e-01", "+5,40056407e-01", "expected a number in the state of /b"},
      {"Exponential", "Linear", "None, Cumulative or Exponential"},
      {"+0 +0 1 3", "+0 +0 0 3", "a positive frequency"},
      {"+3.00000000e+00", "-3.00000000e+00", "an update count"},
      {"[MA:TRUE]", "[MA:FALSE]", "expected '[MA:TRUE]'"},
      {"+6.00000024e-01", "+6.00000024e+01", "a beta in [0, 1)"},
      {"+9.99999978e-03\n", "+9.99999978e-03 1\n", "expected no more"},
  };
  for (const auto& damage : damages) {
    EXPECT_ERROR(populate(*run.trainer, replaced(good, damage[0], damage[1])), std::runtime_error, damage[2]);
    EXPECT_EQ(state_of(*run.trainer), before);
  }
  std::ifstream absent(test::scratch_path("absent"));
  EXPECT_ERROR(run.trainer->populate(absent), std::runtime_error, "cannot read");
  std::ofstream unopened;
  EXPECT_ERROR(run.trainer->save(unopened), std::runtime_error, "cannot write");
}

TEST(State, ParametersBeyondItStartFromZero) {
  ParameterCollection model;
  const Parameter first = dense(model, {1});
  MomentumSGDTrainer trainer(model, 1);
  EXPECT_THAT(state_of(trainer), testing::StartsWith("#Trainer# 0 0\n"));
  add_gradient(first, {1});
  trainer.update();
  const std::string state = state_of(trainer);
  add_gradient(dense(model, {1}), {1});
  trainer.update();
  populate(trainer, state);
  ASSERT_EQ(trainer.vp.size(), 2);
  EXPECT_TRUE(near(trainer.vp[0].h, {-1}));
  EXPECT_TRUE(near(trainer.vp[1].h, {0}));
}

TEST(State, OneThatDyNetSavedWhileSwappedStartsItsAverageAgain) {
  ParameterCollection model;
  const Parameter p = dense(model, {5});
  SimpleSGDTrainer trainer(model);
  populate(trainer, "#Trainer# 1 0\n+1e-01 +1 +5e+00 +3e+00 +0e+00 Cumulative +1 +1 1 3\n[MA:FALSE]\n");
  trainer.update();
  trainer.swap_params_to_moving_average();
  EXPECT_EQ(weights(p), Floats{5});
}

/// Programs reach a trainer's state by deriving from it.
struct OpenAmsgrad : AmsgradTrainer {
  using AmsgradTrainer::AmsgradTrainer, AmsgradTrainer::m, AmsgradTrainer::v, AmsgradTrainer::vhat;
  using AmsgradTrainer::lm, AmsgradTrainer::lv, AmsgradTrainer::lvhat, Trainer::ma_p, Trainer::ma_lp;
};
struct OpenAdagrad : AdagradTrainer {
  using AdagradTrainer::AdagradTrainer, AdagradTrainer::vp, AdagradTrainer::vlp;
};
struct OpenAdadelta : AdadeltaTrainer {
  using AdadeltaTrainer::AdadeltaTrainer, AdadeltaTrainer::hg, AdadeltaTrainer::hd;
  using AdadeltaTrainer::hlg, AdadeltaTrainer::hld;
};
struct OpenRMSProp : RMSPropTrainer {
  using RMSPropTrainer::RMSPropTrainer, RMSPropTrainer::hmsg, RMSPropTrainer::hlmsg;
};
struct OpenEG : EGTrainer {
  using EGTrainer::EGTrainer, EGTrainer::hp, EGTrainer::hlp, EGTrainer::zeg, EGTrainer::meg;
};

TEST(State, LandsInTheMembersThatDyNetNames) {
  ParameterCollection model = Regression(golden_row("adam_default")).model;
  const auto load = [](Trainer& trainer, const std::string& id) {
    trainer.populate_file(test::golden_path("trainer_" + id + ".state"));
  };
  // One number of each member: the first of W, and the first of the table's row 2.
  const auto sample = [](const std::vector<ShadowParameters>& dense, const std::vector<ShadowLookupParameters>& rows) {
    return Floats{as_vector(dense.at(0).h)[0], as_vector(rows.at(0).h.at(2))[0]};
  };
  OpenAmsgrad amsgrad(model);
  load(amsgrad, "amsgrad_custom");
  EXPECT_TRUE(near(sample(amsgrad.m, amsgrad.lm), {0.04292002F, -0.1554672F}));
  EXPECT_TRUE(near(amsgrad.v[1].h, {0.544687F, 0.3948197F}));
  EXPECT_TRUE(near(amsgrad.vhat[1].h, {1.32496F, 0.3948197F}));
  EXPECT_TRUE(near(amsgrad.lv[0].h[2], {0.02848539F, 0.003431352F, 0.06138379F}));
  EXPECT_TRUE(near(amsgrad.lvhat[0].h[2], {0.02848539F, 0.005569599F, 0.06724F}));
  OpenAdadelta adadelta(model);
  load(adadelta, "adadelta_custom");
  EXPECT_TRUE(near(sample(adadelta.hg, adadelta.hlg), {0.007943339F, 0.0225676F}));
  EXPECT_TRUE(near(sample(adadelta.hd, adadelta.hld), {0.004729288F, 0.00797534F}));
  OpenEG eg(model);
  load(eg, "eg_custom");
  EXPECT_TRUE(near(sample(eg.hp, eg.hlp), {-0.1600534F, -0.06086147F}));
  EXPECT_TRUE(near({as_scalar(eg.zeg), as_scalar(eg.meg)}, {-0.1596614F, -0.7420206F}));
  OpenAdagrad adagrad(model);
  load(adagrad, "adagrad_custom");
  EXPECT_NEAR(sample(adagrad.vp, adagrad.vlp)[1], 0.1016016F, 1e-6);
  OpenRMSProp rmsprop(model);
  load(rmsprop, "rmsprop_custom");
  EXPECT_NEAR(sample(rmsprop.hmsg, rmsprop.hlmsg)[1], 0.03241593F, 1e-6);
  OpenAmsgrad averaging(model);
  averaging.cumulative_moving_average();
  averaging.update();
  EXPECT_TRUE(near(sample(averaging.ma_p, averaging.ma_lp), {0.3F, -0.2F}));
}

}  // namespace
