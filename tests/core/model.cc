// Shapes, tensors, start-up, initialisers, collections and model files.
#include <dynet/expr.h>
#include <dynet/index-tensor.h>
#include <dynet/io.h>
#include <dynet/training.h>
#include <dynet/version.h>
#include <sys/resource.h>

#include <csignal>
#include <optional>

#include "support/expect.h"
#include "support/files.h"
#include "support/golden.h"

namespace {

using namespace dynet;
using test::file_with;
using test::golden_path;
using test::near;
using test::read_file;
using test::replaced;
using test::scratch_path;
using Floats = std::vector<float>;
using Positions = std::vector<std::ptrdiff_t>;
using Words = std::vector<std::string>;

template <class T>
std::string printed(const T& item) {
  std::ostringstream out;
  out << item;
  return out.str();
}

std::string saved(const ParameterCollection& model, const std::string& key = "") {
  TextFileSaver(scratch_path("saved")).save(model, key);
  return read_file(scratch_path("saved"));
}

Floats values(const Parameter& p) { return as_vector(*p.values()); }
Floats values(const LookupParameter& t) { return as_vector(t.get_storage().all_values); }

/// A tensor that owns its numbers.
struct Numbers : Tensor {
  Numbers(const Dim& dim, Floats numbers) : numbers(std::move(numbers)) {
    d = dim;
    v = this->numbers.data();
  }
  Floats numbers;
};

// ---- Shapes and tensors ----

TEST(Dim, AnswersAndChanges) {
  Dim dim({2, 1, 3, 1}, 4);
  EXPECT_EQ(
      (std::vector{dim.size(), dim.batch_size(), dim.batch_elems(), dim.sum_dims(), dim.num_nonone_dims(), dim[6]}),
      (std::vector<unsigned>{24, 6, 4, 7, 2, 1}));
  EXPECT_EQ(dim.truncate(), Dim({2, 1, 3}, 4));
  EXPECT_EQ(Dim({1, 1}).truncate(), Dim({1}));
  EXPECT_EQ(Dim({3}, 2).transpose(), Dim({1, 3}, 2));
  EXPECT_NE(Dim({3}), Dim({3, 1}));
  dim.insert_dim(1, 5);
  dim.delete_dim(0);
  EXPECT_EQ(dim, Dim({5, 1, 3, 1}, 4));
  dim.delete_dims({0, 1, 2, 3}, true);
  EXPECT_EQ(dim, Dim({1}));
  EXPECT_ERROR(Dim({1, 1, 1, 1, 1, 1, 1, 1}), std::invalid_argument, "limit of 7");
  EXPECT_ERROR(Dim(std::vector<long>{-1}), std::invalid_argument, "-1");
  EXPECT_ERROR(dim.delete_dim(1), std::invalid_argument, "no axis 1");
}

TEST(Dim, ReadsWhatItPrintsAndNothingElse) {
  Dim dim;
  for (const char* text : {"{}", "{7}", "{2,3X4}"}) {
    EXPECT_TRUE(std::istringstream(text) >> dim);
    EXPECT_EQ(printed(dim), text);
  }
  for (const char* text : {"2,3}", "{2,3", "{2,}", "{-2}", "{2X}", "{1,1,1,1,1,1,1,1}", "{99999999999}"}) {
    EXPECT_FALSE(std::istringstream(text) >> dim) << text;
  }
  EXPECT_EQ(dim, Dim({2, 3}, 4));
}

TEST(Tensor, IsColumnMajorWithTheBatchOutermost) {
  const Numbers t(Dim({2, 2}, 2), {1, -2.5F, 3, 1234567, 5, 6, 7, NAN});
  EXPECT_EQ(printed<Tensor>(Numbers({2, 2}, {1, -2.5F, 3, 4})), "   1    3\n-2.5    4");
  EXPECT_THAT(printed<Tensor>(t), testing::HasSubstr("1.23457e+06"));
  EXPECT_EQ(TensorTools::access_element(t, Dim({0, 1})), 3);
  EXPECT_EQ(*t.batch_ptr(1), 5);
  EXPECT_TRUE(t.batch_elems()[0].is_valid());
  EXPECT_FALSE(t.is_valid());
  EXPECT_ERROR(t.batch_elem(2), std::invalid_argument, "no batch element 2");
  EXPECT_ERROR(as_scalar(t), std::runtime_error, "{2,2X2}");
}

TEST(Tensor, ToolsWriteInPlace) {
  Numbers t({2, 2}, Floats(4));
  TensorTools::identity(t);
  TensorTools::scale(t, 3, 1);
  TensorTools::accumulate(t, Numbers({4}, {0, 1, -9, 0}));
  TensorTools::clip(t, -1, 3);
  TensorTools::set_element(t, 3, 7);
  EXPECT_EQ(as_scale_vector(t, 2), (Floats{6, 4, -2, 14}));
  TensorTools::randomize_bernoulli(t, 1, 5);
  EXPECT_EQ(t.numbers, Floats(4, 5));
  EXPECT_ERROR(TensorTools::set_elements(t, Floats(5)), std::invalid_argument, "takes 4 values, got 5");
  EXPECT_ERROR(TensorTools::set_element(t, 4, 0), std::invalid_argument, "no element 4");
}

TEST(Tensor, FindsTheLargestAlongAnAxis) {
  const Numbers t(Dim({2, 3}, 2), {1, 9, 5, 2, 5, 3, 0, 0, NAN, 0, 8, 0});
  EXPECT_EQ(as_vector(TensorTools::argmax(t)), (Positions{1, 0, 0, 0, 0, 0}));
  const auto [top, positions] = TensorTools::topk(t, 1, 2);
  EXPECT_EQ(positions.d, Dim({2, 2}, 2));
  EXPECT_EQ(as_vector(positions), (Positions{1, 0, 2, 2, 1, 0, 2, 1}));
  const Tensor alone = TensorTools::topk(t, 1).first;
  EXPECT_TRUE(near(alone, {5, 9, NAN, 0}));
  EXPECT_TRUE(near(top, {5, 9, 5, 3, NAN, 0, 8, 0}));
  EXPECT_ERROR(TensorTools::topk(t, 0, 3), std::invalid_argument, "cannot choose 3");
  EXPECT_ERROR(TensorTools::argmax(t, 7), std::invalid_argument, "no axis 7");
}

TEST(Tensor, SamplesFromTheSoftmaxOfItsScores) {
  const Numbers scores({3}, {1000, -INFINITY, 1000 + std::log(3.0F)});
  const Positions draws = as_vector(TensorTools::categorical_sample_log_prob(scores, 0, 4000));
  EXPECT_EQ(std::ranges::count(draws, 1), 0);
  EXPECT_NEAR(std::ranges::count(draws, 2), 3000, 150);
  EXPECT_ERROR(TensorTools::categorical_sample_log_prob(Numbers({2}, {0, NAN})), std::invalid_argument, "NaN");
}

// ---- Start-up ----

/// Leaves the rest in `words`. There is no `argv[argc]`.
DynetParams extract(Words& words) {
  std::vector<char*> pointers(words.size());
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  int argc = static_cast<int>(words.size());
  char** argv = pointers.data();
  DynetParams params = extract_dynet_params(argc, argv);
  words = Words(argv, argv + argc);
  return params;
}

TEST(Flags, AreRemovedInEverySpelling) {
  Words words{"--dynet-seed",
              "a",
              "--dynet-seed",
              "12",
              "--dynet_mem",
              "1,2,3,4",
              "--dynet-weight-decay=1e-3",
              "--b",
              "--dynet-gpus",
              "1",
              "--dynet_autobatch=0",
              "--dynet-devices",
              "CPU,GPU:1",
              "--dynet-profiling",
              "2"};
  const DynetParams params = extract(words);
  EXPECT_EQ(words, (Words{"--dynet-seed", "a", "--b"}));
  EXPECT_EQ(params.requested_gpus, 1);
  EXPECT_EQ(params.random_seed, 12);
  EXPECT_EQ(params.mem_descriptor, "1,2,3,4");
  EXPECT_EQ(params.weight_decay, 1e-3F);
  EXPECT_EQ(params.autobatch, 0);
  EXPECT_EQ(params.profiling, 2);
  EXPECT_TRUE(params.cpu_requested);
  EXPECT_EQ(params.gpu_mask, (std::vector{0, 1}));
}

TEST(Flags, ABadOneIsNamed) {
  for (Words words :
       {Words{"--dynet-seed"}, Words{"--dynet-mem", "--x"}, Words{"--dynet-seed", "1x"}, Words{"--dynet-gpus", "-1"},
        Words{"--dynet-devices", "CPU:0"}, Words{"--dynet-devices", "CPU,CPU"},
        Words{"--dynet-devices", "CPU", "--dynet-devices", "GPU:0"}}) {
    words.insert(words.begin(), "program");
    EXPECT_ERROR(extract(words), std::invalid_argument, words[1]);
  }
}

TEST(StartUp, ChecksItsSettingsAndHappensOnce) {
  cleanup();
  ParameterCollection early;
  EXPECT_EQ(default_device, nullptr);
  EXPECT_ERROR(early.add_parameters({1}), std::runtime_error, "not initialised");
  for (DynetParams bad : {DynetParams{.weight_decay = 1}, DynetParams{.weight_decay = -0.1F},
                          DynetParams{.mem_descriptor = "1,2"}, DynetParams{.mem_descriptor = "0"}}) {
    EXPECT_ERROR(initialize(bad), std::invalid_argument, "--dynet-");
  }
  DynetParams params{.weight_decay = 0.5F}, second{.random_seed = 5};
  testing::internal::CaptureStderr();
  initialize(params);
  initialize(second);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "[dynet] already initialised; this call changes nothing\n");
  EXPECT_EQ(get_random_seed(), params.random_seed);
  EXPECT_EQ(ParameterCollection().get_weight_decay_lambda(), 0.5F);
  EXPECT_EQ(early.add_parameters({1}).values()->device, get_device_manager()->get(0));
  default_weight_decay_lambda = 0;
  reset_rng(1);
}

TEST(StartUp, TheVersionIsThatOfThePackage) {
  EXPECT_THAT(read_file(test::get_data_path("../../CMakeLists.txt")),
              testing::HasSubstr(std::string("project(dynet VERSION ") + library_version() + " "));
}

// ---- Initialisers ----

TEST(Init, GivesDyNetsNumbersForASeed) {
  for (const test::Json& row : test::golden_rows("init.jsonl")) {
    const test::Json& args = row["args"];
    const Dim dim = test::dim_of(args);
    ParameterCollection model;
    reset_rng(row["seed"]);
    Floats got;
    if (row["init"] == "default") got = values(model.add_parameters(dim));
    if (row["init"] == "default_lookup") got = values(model.add_lookup_parameters(args["n"], dim));
    if (row["init"] == "glorot") got = values(model.add_parameters(dim, ParameterInitGlorot(false, args["gain"])));
    if (row["init"] == "uniform") got = values(model.add_parameters(dim, ParameterInitUniform(args["l"], args["r"])));
    if (row["init"] == "normal") got = values(model.add_parameters(dim, ParameterInitNormal(args["m"], args["v"])));
    EXPECT_TRUE(near(got, test::values_of(row["output"]))) << row;
  }
}

TEST(Init, SaxeIsAScaledOrthogonalMatrix) {
  for (const unsigned n : {1, 3, 40}) {
    ParameterCollection model;
    const Floats u = values(model.add_parameters({n, n}, ParameterInitSaxe(2)));
    Floats gram(u.size()), want(u.size());
    for (unsigned i = 0; i < n * n; ++i) {
      for (unsigned k = 0; k < n; ++k) gram[i] += u[i / n * n + k] * u[i % n * n + k];
      want[i] = i / n == i % n ? 4 : 0;
    }
    EXPECT_TRUE(near(gram, want, 1e-4));
  }
}

TEST(Init, FromFileReadsNumbersAsPeopleSaveThem) {
  ParameterCollection model;
  for (const std::string& text : test::as_people_save("1 -2.5e0\n+.5 1e-60 \n")) {
    EXPECT_EQ(values(model.add_parameters({2, 2}, ParameterInitFromFile(file_with(text)))),
              (Floats{1, -2.5F, 0.5F, 0}));
  }
}

TEST(Init, AFailureAddsNothing) {
  ParameterCollection model;
  const auto from_text = [&](const char* text) { model.add_parameters({2}, ParameterInitFromFile(file_with(text))); };
  EXPECT_ERROR(from_text("1"), std::runtime_error, "takes 2 numbers, and the file has 1");
  EXPECT_ERROR(from_text("1 2 3"), std::runtime_error, "the file has more");
  EXPECT_ERROR(from_text("1\n2,5"), std::runtime_error, "input:2: expected numbers");
  EXPECT_ERROR(from_text("1 1e60"), std::runtime_error, "'1e60'");
  EXPECT_ERROR(model.add_parameters({2}, ParameterInitFromFile(scratch_path("no"))), std::runtime_error, "cannot read");
  EXPECT_ERROR(model.add_parameters({2, 3}, ParameterInitSaxe()), std::runtime_error, "square");
  EXPECT_ERROR(model.add_parameters({4}, ParameterInitIdentity()), std::runtime_error, "square");
  EXPECT_ERROR(model.add_parameters({2}, ParameterInitFromVector({1})), std::invalid_argument, "takes 2");
  EXPECT_ERROR(ParameterInitUniform(1, 1), std::domain_error, "[1, 1]");
  EXPECT_ERROR(model.add_parameters({65536, 65536}), std::invalid_argument, "elements");
  EXPECT_ERROR(model.add_parameters({1}, "a/b"), std::runtime_error, "'a/b'");
  EXPECT_ERROR(model.add_subcollection("a/b"), std::runtime_error, "'a/b'");
  EXPECT_EQ(model.add_parameters({1}).get_fullname(), "/_0");
  EXPECT_EQ(model.parameter_count(), 1);
}

// ---- Collections ----

/// The collection of the io_*.model files.
struct Nested {
  Nested() {
    first = root.add_parameters({2, 3});
    table = root.add_lookup_parameters(3, {2});
    w = root.add_parameters({2}, "w");
    root.add_parameters({1}, "w");
    encoder = root.add_subcollection("enc");
    encoder.add_parameters({2});
    encoder.add_lookup_parameters(2, {2, 2}, "emb");
    second_encoder = root.add_subcollection("enc");
    second_encoder.add_parameters({1});
    encoder.add_subcollection().add_parameters({1, 1, 2}, "t");
  }
  explicit Nested(const std::string& path) : Nested() { TextFileLoader(path).populate(root); }

  ParameterCollection root, encoder, second_encoder;
  Parameter first, w;
  LookupParameter table;
};

TEST(Collection, ListsAndCountsItsDescendants) {
  Nested nested;
  nested.table.set_updated(false);
  EXPECT_EQ(nested.second_encoder.get_fullname(), "/enc_1/");
  EXPECT_EQ(nested.root.size(), 6);
  EXPECT_EQ(nested.encoder.size(), 2);
  EXPECT_EQ(nested.root.parameter_count(), 28);
  EXPECT_EQ(nested.root.updated_parameter_count(), 22);
  EXPECT_EQ(nested.root.get_parameter_storage("/enc/_0/t"), nested.encoder.parameters_list()[1]);
  EXPECT_EQ(nested.root.get_lookup_parameter_storage("/_1"), nested.table.p);
  EXPECT_ERROR(nested.encoder.get_parameter_storage("/w"), std::runtime_error, "'/w'");
  EXPECT_ERROR(nested.root.set_weight_decay_lambda(-1), std::domain_error, "lambda");
  EXPECT_ERROR(Parameter().dim(), std::invalid_argument, "empty");
}

std::string memory_report() {
  testing::internal::CaptureStderr();
  show_pool_mem_info();
  return testing::internal::GetCapturedStderr();
}

TEST(Collection, IsSharedAndFreedWithItsLastHandle) {
  const std::string memory_before = memory_report();
  std::optional<Nested> nested(std::in_place);
  std::optional<ParameterCollection> part = nested->encoder;
  const std::weak_ptr<ParameterStorage> watched = nested->w.p;
  ParameterCollection(nested->root).add_parameters({1});
  EXPECT_EQ(nested->root.size(), 7);
  AdamTrainer(nested->root).update();
  nested.reset();
  EXPECT_EQ(part->add_parameters({1}).get_fullname(), "/enc/_1");
  EXPECT_NE(memory_report(), memory_before);
  part.reset();
  EXPECT_TRUE(watched.expired());
  EXPECT_EQ(memory_report(), memory_before);
}

TEST(Collection, ClientsSeeAndWriteTrueValuesOfADecayedTable) {
  ParameterCollection model;
  model.set_weight_decay_lambda(0.25F);
  LookupParameter t = model.add_lookup_parameters(3, {1}, ParameterInitConst(16));
  SimpleSGDTrainer trainer(model);
  trainer.update();
  t.initialize(0, {4});
  trainer.update();
  t.scale(2);
  EXPECT_EQ(as_scalar(t.values()->at(1)), 18);
  trainer.update();
  t.initialize_rows(1, {1, 2});
  EXPECT_EQ(values(t), (Floats{4.5F, 1, 2}));
  EXPECT_ERROR(t.initialize(3, {1}), std::invalid_argument, "row 3 is out of range");
  EXPECT_ERROR(t.initialize(0, {1, 2}), std::invalid_argument, "takes 1 values, got 2");
}

// ---- Model files ----

TEST(ModelFile, AllOfDyNetsLoadAndSaveBackByteForByte) {
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(golden_path(""))) {
    if (entry.path().extension() != ".model") continue;
    const std::string text = read_file(entry.path());
    ParameterCollection by_name;
    TextFileLoader loader(entry.path());
    TextFileSaver saver(scratch_path("copy"));
    std::istringstream words(text);
    for (std::string word, name; words >> word;) {
      if (word == "#Parameter#" && words >> name) saver.save(loader.load_param(by_name, name));
      if (word == "#LookupParameter#" && words >> name) saver.save(loader.load_lookup_param(by_name, name));
    }
    EXPECT_EQ(read_file(scratch_path("copy")), text) << entry;
    const std::string whole = saved(by_name);
    for (const auto& storage : by_name.parameters_list()) storage->zero();
    for (const auto& storage : by_name.lookup_parameters_list()) storage->zero();
    loader.populate(by_name);
    EXPECT_EQ(saved(by_name), whole) << entry;
    ++files;
  }
  EXPECT_GE(files, 32);
}

TEST(ModelFile, NamesGradientsAndKeysAreDyNets) {
  Nested nested(golden_path("io_plain.model"));
  EXPECT_EQ(saved(nested.root), read_file(golden_path("io_plain.model")));
  TextFileSaver saver(scratch_path("keys"));
  saver.save(nested.encoder, "/a");
  saver.save(nested.second_encoder, "/ab/");
  saver.save(nested.w, "bias");
  TextFileSaver(scratch_path("keys"), true).save(nested.table, "/table");
  EXPECT_EQ(read_file(scratch_path("keys")), read_file(golden_path("io_keys.model")));

  // A batched lookup, which DyNet forgets to mark.
  ComputationGraph g;
  const Expression rows = lookup(g, nested.table, std::vector<unsigned>{1, 1});
  g.backward(sum_elems(parameter(g, nested.first)) + sum_batches(dot_product(rows, input(g, {2}, Floats{2, 0.25F}))));
  EXPECT_EQ(saved(nested.root), read_file(golden_path("io_grads.model")));
  for (const char* key : {"/", "a", "/a b", "/#"}) EXPECT_ERROR(saved(nested.root, key), std::invalid_argument, "key");
}

TEST(ModelFile, AKeySelectsRecordsAsPeopleSaveThem) {
  const Nested want(golden_path("io_plain.model"));
  for (const std::string& text : test::as_people_save(read_file(golden_path("io_keys.model")))) {
    Nested got;
    TextFileLoader loader(file_with(text));
    loader.populate(got.encoder, "/a");
    loader.populate(got.w, "bias");
    loader.populate(got.table, "/table");
    EXPECT_EQ(saved(got.encoder), saved(want.encoder));
    EXPECT_EQ(values(got.w), values(want.w));
    EXPECT_EQ(values(got.table), values(want.table));
    EXPECT_ERROR(loader.populate(got.w, "/table"), std::runtime_error, "no parameter named '/table'");
    EXPECT_ERROR(loader.populate(got.w), std::invalid_argument, "needs a key");
  }
}

TEST(ModelFile, ALoadedGradientIsAppliedOrCleared) {
  const std::string text = read_file(golden_path("io_grads.model"));
  // Old files have no last field.
  Nested nested(file_with(replaced(text, " FULL_GRAD", "")));
  SimpleSGDTrainer(nested.root, 1).update();
  EXPECT_EQ(values(nested.table), (Floats{1, 0.75F, -2, -0.25F, 3, -0.25F}));
  TextFileLoader(golden_path("io_grads.model")).populate(nested.root);
  TextFileLoader(golden_path("io_plain.model")).populate(nested.root);
  EXPECT_EQ(nested.root.gradient_l2_norm(), 0);
  EXPECT_EQ(as_vector(nested.table.get_storage().all_grads), Floats(6));
}

TEST(ModelFile, HoldsTrueValuesOfADecayedCollection) {
  ParameterCollection model;
  model.set_weight_decay_lambda(0.1F);
  const Parameter p = model.add_parameters({1}, ParameterInitConst(1));
  const LookupParameter t = model.add_lookup_parameters(1, {1}, ParameterInitConst(1));
  SimpleSGDTrainer trainer(model);
  trainer.update();
  save_dynet_model(scratch_path("decayed"), &model);
  EXPECT_THAT(read_file(scratch_path("decayed")), testing::StartsWith("#Parameter# /model/_0 "));
  trainer.update();
  load_dynet_model(scratch_path("decayed"), &model);
  EXPECT_EQ(values(p), Floats{0.9F});
  EXPECT_EQ(values(t), Floats{0.9F});
}

TEST(ModelFile, KeepsEveryKindOfFloat) {
  const Floats odd{NAN, INFINITY, -INFINITY, -0.0F, 1e-45F, 3.4028235e38F, 1};
  ParameterCollection model, copy;
  model.add_parameters({7}, ParameterInitFromVector(odd));
  const std::string text = saved(model);
  EXPECT_THAT(text, testing::StartsWith("#Parameter# /_0 {7} 113 ZERO_GRAD\n"));
  EXPECT_EQ(text.size() - text.find('\n') - 1, 113);
  EXPECT_TRUE(near(values(TextFileLoader(file_with(text)).load_param(copy, "/_0")), odd, 0));
  EXPECT_EQ(saved(copy), text);
  // DyNet writes these short, with a byte count that is then too large.
  const std::string from_dynet = "#Parameter# a {2} 33 ZERO_GRAD\n-nan +inf \n" + text;
  EXPECT_TRUE(near(values(TextFileLoader(file_with(from_dynet)).load_param(copy, "a")), {NAN, INFINITY}));
  EXPECT_TRUE(near(values(TextFileLoader(file_with(from_dynet)).load_param(copy, "/_0")), odd, 0));
}

TEST(ModelFile, ADamagedOneNamesTheCauseAndChangesNothing) {
  Nested nested;
  const std::string before = saved(nested.root), good = read_file(golden_path("io_plain.model"));
  const std::vector<std::array<std::string, 3>> damages{
      {"+2.25000000e+00 ", "", "input:16: expected 8 numbers in the values of /enc/emb, got 7"},
      {"+2.25000000e+00 ", "1 2", "got 9"},
      {"+2.25000000e+00 \n", "+2.2", "ends within a number"},
      {"{2,2,2}", "{2,4}", "has the shape {2,4}"},
      {"{2,2,2}", "{4000000,4000000}", "more than 4294967295 elements"},
      {"#LookupParameter# /enc", "#Lookup# /enc", "expected a header"},
      {"#Parameter# /w_1 {1} 17 ZERO_GRAD\n+1.00000001e-10 \n", "", "has the shape"},
      {good, good + good, "has 12 parameters and 4 lookup tables"},
      {good, "", "has 0 parameters"},
      {good, "\xFF\xFE#", "UTF-16"},
  };
  for (const auto& damage : damages) {
    EXPECT_ERROR(TextFileLoader(file_with(replaced(good, damage[0], damage[1]))).populate(nested.root),
                 std::runtime_error, damage[2]);
    EXPECT_EQ(saved(nested.root), before);
  }
  const std::string boastful = file_with("#Parameter# a {60000,60000} 1 ZERO_GRAD\n1\n");
  EXPECT_ERROR(TextFileLoader(boastful).load_param(nested.root, "a"), std::runtime_error, "got 1");
  EXPECT_EQ(nested.root.size(), 6);
}

TEST(ModelFile, AFailedSaveLeavesTheOldFile) {
  Nested nested;
  const std::string path = file_with("old\n", "kept");
  rlimit limits{};
  getrlimit(RLIMIT_FSIZE, &limits);
  const rlimit small{100, limits.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  for (const bool append : {false, true}) {
    const auto save_past_the_limit = [&] {
      const std::shared_ptr<void> restore(nullptr, [&](void*) { setrlimit(RLIMIT_FSIZE, &limits); });
      setrlimit(RLIMIT_FSIZE, &small);
      TextFileSaver(path, append).save(nested.root);
    };
    EXPECT_ERROR(save_past_the_limit(), std::runtime_error, "cannot write " + path);
    EXPECT_EQ(read_file(path), "old\n");
  }
  std::signal(SIGXFSZ, handler);
  EXPECT_ERROR(TextFileSaver(scratch_path("no/such/directory")), std::runtime_error, "No such file");
}

}  // namespace
