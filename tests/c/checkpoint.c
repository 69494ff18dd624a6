/* The functions of checkpoint.h. */
#include "harness.h"
#include "test_data.h"

static const char* get_data_path(const char* name) {
  static char path[4096];
  snprintf(path, sizeof path, "%s/safetensors/%s", get_test_data_directory(), name);
  return path;
}

typedef dynetCheckpointLoader_t* Loader;
typedef struct {
  uint8_t* at;
  size_t count;
} Bytes;

static Bytes bytes_of(const char* path) {
  struct stat info;
  SET_UP(stat(path, &info) == 0);
  Bytes bytes = {malloc((size_t)info.st_size + 1), (size_t)info.st_size};
  FILE* file = fopen(path, "rb");
  SET_UP(fread(bytes.at, 1, bytes.count, file) == bytes.count && fclose(file) == 0);
  return bytes;
}

static bool same_files(const char* first, const char* second) {
  Bytes a = bytes_of(first), b = bytes_of(second);
  return a.count == b.count && memcmp(a.at, b.at, a.count) == 0;
}

static void checkpoint(const char* path, dynetTrainer_t* const* trainers, size_t count) {
  dynetCheckpointSaver_t* saver;
  OK(dynetCreateCheckpointSaver(path, &saver));
  OK(dynetSaveCheckpoint(saver, model, trainers, count));
  OK(dynetDeleteCheckpointSaver(saver));
}

static Loader opened(const char* path) {
  Loader loader;
  OK(dynetCreateCheckpointLoader(path, &loader));
  return loader;
}

/* A file of this header and these numbers. */
static void write_safetensors(const char* path, const char* header, const void* data, size_t data_bytes) {
  uint64_t length = strlen(header);
  FILE* file = fopen(path, "wb");
  SET_UP(fwrite(&length, 8, 1, file) && fputs(header, file) >= 0 && fwrite(data, 1, data_bytes, file) == data_bytes);
  SET_UP(fclose(file) == 0);
}

/* A copy of a checkpoint with one change to its header. */
static void write_edited(const char* path, const char* original, const char* from, const char* to) {
  Bytes bytes = bytes_of(original);
  uint64_t length;
  memcpy(&length, bytes.at, 8);
  char* header = replaced(strndup((char*)bytes.at + 8, length), from, to);
  write_safetensors(path, header, bytes.at + 8 + length, bytes.count - 8 - length);
}

#define EXPECT_ERROR_WITH(cause, call) (about(cause), EXPECT_ERROR(call), CHECK(strstr(last_message(), cause) != NULL))
#define EXPECT_TEXT(want, function, ...) \
  (OK(function(__VA_ARGS__, text, &(size_t){sizeof text})), CHECK(strcmp(text, want) == 0))
static char text[256];

static dynetParameter_t* named(dynetParameterCollection_t* collection, const char* name, const dynetDim_t* dim) {
  dynetParameter_t* p;
  OK(dynetAddParametersToParameterCollection(collection, dim, init_constant(0), name, NULL, &p));
  return p;
}

static dynetParameterCollection_t* part(const char* name) {
  dynetParameterCollection_t* collection;
  OK(dynetAddSubcollectionToParameterCollection(model, name, &collection));
  return collection;
}

/* ---- Resuming ---- */

enum { TRAINERS = 10, EG = TRAINERS - 1, STEPS = 3 };

static dynetTrainer_t* trainer_of(int kind) {
  dynetTrainer_t* t = NULL;
  if (kind == 0) OK(dynetCreateSimpleSGDTrainer(model, .1f, &t));
  if (kind == 1) OK(dynetCreateCyclicalSGDTrainer(model, .01f, .1f, 2, .9f, &t));
  if (kind == 2) OK(dynetCreateMomentumSGDTrainer(model, .1f, .9f, &t));
  if (kind == 3) OK(dynetCreateAdagradTrainer(model, .1f, 1e-8f, &t));
  if (kind == 4) OK(dynetCreateAdadeltaTrainer(model, 1e-3f, .9f, &t));
  if (kind == 5) OK(dynetCreateRMSPropTrainer(model, .01f, 1e-8f, .9f, &t));
  if (kind == 6) OK(dynetCreateAdamTrainer(model, .01f, .9f, .99f, 1e-8f, &t));
  if (kind == 7) OK(dynetCreateAmsgradTrainer(model, .01f, .9f, .99f, 1e-8f, &t));
  if (kind == 8) OK(dynetCreateAdamWTrainer(model, .01f, .9f, .99f, 1e-8f, .1f, &t));
  if (kind == EG) OK(dynetCreateEGTrainer(model, .1f, .9f, &t));
  if (kind == EG) OK(dynetEnableEGTrainerCyclicalLearningRate(t, .01f, .1f, 2, .9f));
  return t;
}

typedef struct {
  dynetLookupParameter_t* words;
  dynetRNNBuilder_t* lstm;
  dynetSoftmaxBuilder_t* output;
  dynetTrainer_t* trainer;
} Run;

/* A language model with weight decay and dropout, whose weights are positive for the sake of EG. */
static Run run_with(int kind, uint32_t seed) {
  start();
  OK(dynetResetRng(seed));
  OK(dynetSetParameterCollectionWeightDecayLambda(model, .01f));
  Run run = {table(7, DIM(3), filled(21, .3f)), rnn(VANILLA_LSTM, 3, 5), softmax_builder(5, 7), trainer_of(kind)};
  dynetParameter_t* all[5];
  OK(dynetGetParameterCollectionParameters(model, all, &(size_t){COUNT(all)}));
  for (size_t i = 0; i < COUNT(all); ++i) OK(dynetClipParameter(all[i], .05f, 1));
  OK(dynetSetRNNBuilderDropout(run.lstm, .3f));
  return run;
}

/* Both generators matter: one draws the masks, and the other the next word. */
static void take_steps(Run run) {
  for (int step = 0; step < STEPS; ++step) {
    new_graph();
    begin(run.lstm);
    OK(dynetResetSoftmaxBuilderGraph(run.output, graph, DYNET_C_TRUE));
    Expr loss = VEC(0);
    for (uint32_t t = 0, word = 0; t < 4; ++t) {
      Expr h = APPLY(Dropout, feed(run.lstm, APPLY(LookupOne, graph, run.words, word)), .2f);
      OK(dynetSampleFromSoftmaxBuilder(run.output, h, &word));
      loss = add(loss, APPLY(SoftmaxBuilderNegLogSoftmaxOne, run.output, h, (word + t) % 7));
    }
    train(run.trainer, loss);
  }
}

/* The resumed run is told none of this. */
static Run first_run(int kind) {
  Run run = run_with(kind, 1);
  if (kind % 2 == 0) OK(dynetEnableTrainerExponentialMovingAverage(run.trainer, .9f, 2));
  if (kind % 2 == 1) OK(dynetEnableTrainerCumulativeMovingAverage(run.trainer, 1));
  OK(dynetSetTrainerSparseUpdates(run.trainer, kind % 3 != 0));
  OK(dynetSetTrainerClipThreshold(run.trainer, .5f));
  take_steps(run);
  return run;
}

static INHERITED int kind_in_test;

/* The text files show what a checkpoint might leave out at both ends. */
static void finish_run(Run run, const char* name) {
  take_steps(run);
  SET_UP(mkdir(name, 0700) == 0 && chdir(name) == 0);
  checkpoint("checkpoint", &run.trainer, 1);
  save("weights");
  OK(dynetSaveTrainer(run.trainer, "state"));
}

static void unbroken_run(void) { finish_run(first_run(kind_in_test), "unbroken"); }

static void interrupted_run(void) {
  Run run = first_run(kind_in_test);
  checkpoint("half", &run.trainer, 1);
  finish_run(run, "saved");
}

static void resumed_run(void) {
  Run run = run_with(kind_in_test, 2);
  OK(dynetResumeFromCheckpoint(opened("half"), model, &run.trainer, 1));
  finish_run(run, "resumed");
}

static void every_trainer_resumes_bit_for_bit_in_a_new_process(void) {
  for (kind_in_test = 0; kind_in_test < TRAINERS; ++kind_in_test) {
    const char directory[] = {(char)('0' + kind_in_test), '\0'};
    SET_UP(mkdir(directory, 0700) == 0 && chdir(directory) == 0);
    void (*const runs[])(void) = {unbroken_run, interrupted_run, resumed_run};
    for (size_t i = 0; i < COUNT(runs); ++i) {
      isolate(runs[i], TIME_LIMIT_S);
      if (verdict->outcome != PASSED) _exit(0);
    }
    verdict->outcome = RUNNING;
    CHECK(!same_files("half", "unbroken/checkpoint") && same_files("saved/checkpoint", "unbroken/checkpoint"));
    CHECK(same_files("resumed/checkpoint", "unbroken/checkpoint") && same_files("resumed/weights", "unbroken/weights"));
    CHECK(same_files("resumed/state", "unbroken/state"));
    SET_UP(chdir("..") == 0);
  }
}

/* A matrix and a table under weight decay, Adam and an average, with a gradient of 1 for the matrix and for row 1. */
static Sample small_run(dynetTrainer_t** trainer) {
  Sample s = sample(1);
  OK(dynetSetParameterCollectionWeightDecayLambda(model, .5f));
  OK(dynetCreateAdamTrainer(model, 1, .5f, .5f, 1e-8f, trainer));
  OK(dynetEnableTrainerCumulativeMovingAverage(*trainer, 1));
  return s;
}

static void small_step(Sample s, dynetTrainer_t* trainer, float gradient) {
  new_graph();
  train(trainer, APPLY(MultiplyConst, add(total(use(s.matrix)), total(APPLY(LookupOne, graph, s.words, 1))), gradient));
}

/* The file is `small_run` after one step. The values follow from the rules in docs/training.md. */
static void format_version_1_still_resumes(void) {
  start();
  dynetTrainer_t* trainer;
  Sample s = small_run(&trainer);
  Loader loader = opened(get_data_path("version-1.safetensors"));
  uint32_t version, seed;
  size_t trainers;
  OK(dynetGetCheckpointFormatVersion(loader, &version));
  OK(dynetGetCheckpointNumTrainers(loader, &trainers));
  OK(dynetResetRng(99));
  OK(dynetResumeFromCheckpoint(loader, model, &trainer, 1));
  OK(dynetGetRandomSeed(&seed));
  CHECK(version == 1 && trainers == 1 && seed == 7);
  EXPECT(weights(s.matrix), V(0, .5f, 1, 1.5f));
  EXPECT(entries(s.words), V(4, 4.5f, 4.5f, 5, 6, 6.5f));
  small_step(s, trainer, 0);
  const float step = 1 / sqrtf(3);
  EXPECT(entries(s.words), V(2, 2.25f, (4.5f - step) / 2, (5 - step) / 2, 3, 3.25f));
  OK(dynetSwapTrainerParamsToMovingAverage(trainer, DYNET_C_TRUE, DYNET_C_FALSE));
  EXPECT(weights(s.matrix), V(-step / 2, (1.5f - step) / 2, (3 - step) / 2, (4.5f - step) / 2));
}

static void a_decayed_table_holds_true_values_and_takes_edits(void) {
  start();
  dynetTrainer_t* trainer;
  Sample s = small_run(&trainer);
  small_step(s, trainer, 0);
  checkpoint("file", &trainer, 1);
  Bytes bytes = bytes_of("file");
  uint64_t length;
  memcpy(&length, bytes.at, 8);
  float* words = (float*)(bytes.at + 8 + length) + 7;
  EXACT(((Values){words, 6}), V(4, 4.5f, 5, 5.5f, 6, 6.5f));
  words[5] = -1;
  Loader loader;
  OK(dynetCreateCheckpointLoaderFromMemory(bytes.at, bytes.count, &loader));
  memset(bytes.at, 0, bytes.count);
  OK(dynetResumeFromCheckpoint(loader, model, &trainer, 1));
  EXACT(entries(s.words), V(4, 4.5f, 5, 5.5f, 6, -1));
}

static void several_trainers_share_a_file(void) {
  start();
  dynetParameterCollection_t* parts[] = {part("a"), part("b")};
  dynetParameter_t *a = named(parts[0], "w", DIM(1)), *b = named(parts[1], "w", DIM(1));
  dynetTrainer_t* trainers[2];
  OK(dynetCreateMomentumSGDTrainer(parts[0], 1, .5f, &trainers[0]));
  OK(dynetCreateSimpleSGDTrainer(parts[1], 2, &trainers[1]));
  train(trainers[0], add(use(a), use(b)));
  OK(dynetUpdateTrainer(trainers[1]));
  dynetParameter_t* late = named(parts[0], "late", DIM(1));
  checkpoint("file", trainers, 2);
  new_graph();
  train(trainers[0], add(use(late), use(b)));
  Loader loader = opened("file");
  EXPECT_ERROR_WITH("'MomentumSGDTrainer', not SimpleSGD",
                    dynetResumeFromCheckpoint(loader, model, ARRAY(dynetTrainer_t*, trainers[1], trainers[0])));
  EXPECT_ERROR_WITH("has 2 trainers, and 1", dynetResumeFromCheckpoint(loader, model, trainers, 1));
  EXPECT_ERROR_WITH("/b/w, which is not in the model", dynetResumeFromCheckpoint(loader, parts[0], trainers, 2));
  OK(dynetResumeFromCheckpoint(loader, model, trainers, 2));
  for (int i = 0; i < 2; ++i) OK(dynetUpdateTrainer(trainers[i]));
  EXACT(V(weights(a).at[0], weights(b).at[0], weights(late).at[0]), V(-1.5f, -2, 0));
}

/* ---- Other programs ---- */

static void files_of_the_safetensors_package_load(void) {
  const char* files[] = {"f32.safetensors", "f16.safetensors", "bf16.safetensors", "f64.safetensors"};
  start();
  for (size_t i = 0; i < COUNT(files); ++i) {
    about(files[i]);
    new_model();
    dynetParameterCollection_t* encoder = part("encoder");
    dynetParameter_t *bias = named(encoder, "bias", DIM(2)), *weight = named(encoder, "weight", DIM(2, 3)), *cube;
    dynetLookupParameter_t *words = table(3, DIM(2), filled(6, 0)), *matrices;
    Loader loader = opened(get_data_path(files[i]));
    OK(dynetPopulateParameterCollectionFromCheckpoint(loader, encoder, NULL));
    OK(dynetPopulateLookupParameterFromCheckpoint(loader, words, "words"));
    OK(dynetLoadParameterFromCheckpoint(loader, model, "cube", &cube));
    OK(dynetLoadLookupParameterFromCheckpoint(loader, model, "cube", &matrices));
    EXACT(weights(bias), V(.5f, 1.5f));
    EXACT(weights(weight), V(.5f, 3.5f, 1.5f, 4.5f, 2.5f, 5.5f));
    EXACT(entries(words), V(.5f, 1.5f, 2.5f, 3.5f, 4.5f, 5.5f));
    EXACT(weights(cube), V(.5f, 6.5f, 2.5f, 8.5f, 4.5f, 10.5f, 1.5f, 7.5f, 3.5f, 9.5f, 5.5f, 11.5f));
    EXACT(entries(matrices), V(.5f, 2.5f, 4.5f, 1.5f, 3.5f, 5.5f, 6.5f, 8.5f, 10.5f, 7.5f, 9.5f, 11.5f));
    EXPECT_TEXT("pt", dynetGetCheckpointMetadata, loader, "format");
    EXPECT_ERROR_WITH("is 'I64'", dynetLoadParameterFromCheckpoint(loader, model, "position_ids", &cube));
    EXPECT_ERROR_WITH("[3, 2], and /encoder/weight needs [2, 3]",
                      dynetPopulateParameterFromCheckpoint(loader, weight, "words"));
    EXPECT_ERROR_WITH("nothing to resume", dynetResumeFromCheckpoint(loader, model, NULL, 0));
    OK(dynetDeleteCheckpointLoader(loader));
  }
}

static void matrices_of_any_size_are_saved_by_rows(void) {
  start();
  const uint32_t shapes[][2] = {{1, 5}, {2, 3}, {3, 70}, {37, 3}, {16, 16}, {301, 259}};
  for (size_t i = 0; i < COUNT(shapes); ++i) {
    const uint32_t rows = shapes[i][0], columns = shapes[i][1];
    Values v = random_values((size_t)rows * columns);
    new_model();
    dynetParameter_t* p = parameter(DIM(rows, columns), v);
    checkpoint("file", NULL, 0);
    Bytes bytes = bytes_of("file");
    const float* saved = (float*)(bytes.at + bytes.count) - v.count;
    for (size_t k = 0; k < v.count; ++k) CHECK(saved[k % rows * columns + k / rows] == v.at[k]);
    OK(dynetScaleParameter(p, 0));
    OK(dynetPopulateParameterFromCheckpoint(opened("file"), p, NULL));
    EXACT(weights(p), v);
  }
}

/* ---- Names and strings ---- */

static void a_file_lists_its_weights_and_strings(void) {
  const char* vocabulary = "na\xC3\xAFve\n\"}\\\t";
  start();
  dynetTrainer_t* trainer;
  Sample s = small_run(&trainer);
  small_step(s, trainer, 1);
  dynetCheckpointSaver_t* saver;
  OK(dynetCreateCheckpointSaver("file", &saver));
  OK(dynetSetCheckpointSaverMetadata(saver, "words", vocabulary));
  OK(dynetSetCheckpointSaverMetadata(saver, "epoch", "2"));
  OK(dynetSetCheckpointSaverMetadata(saver, "epoch", "3"));
  EXPECT_ERROR_WITH("UTF-8", dynetSetCheckpointSaverMetadata(saver, "epoch", "na\xEFve"));
  EXPECT_ERROR_WITH("cannot start with", dynetSetCheckpointSaverMetadata(saver, "dynet.format", "7"));
  OK(dynetSaveCheckpoint(saver, model, &trainer, 1));

  Loader loader = opened("file");
  size_t tensors, strings, rank;
  uint64_t shape[2];
  OK(dynetGetCheckpointNumEntries(loader, &tensors));
  OK(dynetGetCheckpointNumMetadata(loader, &strings));
  OK(dynetGetCheckpointEntryShape(loader, 2, NULL, &rank));
  OK(dynetGetCheckpointEntryShape(loader, 2, shape, &rank));
  CHECK(tensors == 3 && strings == 2 && rank == 2 && shape[0] == 3 && shape[1] == 2);
  EXPECT_TEXT("/_2", dynetGetCheckpointEntryName, loader, 2);
  EXPECT_TEXT("F32", dynetGetCheckpointEntryType, loader, 2);
  EXPECT_TEXT("words", dynetGetCheckpointMetadataKey, loader, 1);
  EXPECT_TEXT(vocabulary, dynetGetCheckpointMetadata, loader, "words");
  EXPECT_TEXT("3", dynetGetCheckpointMetadata, loader, "epoch");
  EXPECT_ERROR_WITH("out of range", dynetGetCheckpointEntryName(loader, 3, NULL, &rank));
  EXPECT_ERROR_WITH("no metadata named", dynetGetCheckpointMetadata(loader, "loss", NULL, &rank));
}

static void weights_are_matched_by_name(void) {
  start();
  dynetParameterCollection_t* first = part("enc");
  OK(dynetSetParameterValues(named(first, "a", DIM(1)), FLOATS(1)));
  OK(dynetSetParameterValues(named(first, "b", DIM(1)), FLOATS(2)));
  named(model, "enc.c", DIM(1));
  checkpoint("file", NULL, 0);
  Loader loader = opened("file");
  dynetParameterCollection_t* second = part("other");
  dynetParameter_t* b = named(second, "b", DIM(1));
  checkpoint("file", NULL, 0);
  EXPECT_ERROR_WITH("no tensor named '/other/b'", dynetPopulateParameterCollectionFromCheckpoint(loader, second, NULL));
  EXPECT_ERROR_WITH("it has '/enc/a'", dynetPopulateParameterCollectionFromCheckpoint(loader, second, "/enc"));
  EXACT(weights(b), V(0));
  dynetParameter_t* a = named(second, "a", DIM(1));
  OK(dynetPopulateParameterCollectionFromCheckpoint(loader, second, "/enc"));
  EXACT(V(weights(a).at[0], weights(b).at[0]), V(1, 2));
}

static void a_loaded_parameter_may_have_the_name_of_another(void) {
  start();
  dynetParameter_t *own = parameter(DIM(1), V(1)), *loaded;
  checkpoint("file", NULL, 0);
  OK(dynetLoadParameterFromCheckpoint(opened("file"), model, "/_0", &loaded));
  dynetTrainer_t* momentum;
  OK(dynetCreateMomentumSGDTrainer(model, 1, .5f, &momentum));
  backward(total(use(loaded)));
  OK(dynetUpdateTrainer(momentum));
  checkpoint("file", &momentum, 1);
  EXPECT_TEXT("/_0#2", dynetGetCheckpointEntryName, opened("file"), 1);
  for (int round = 0; round < 2; ++round) {
    OK(dynetUpdateTrainer(momentum));
    EXACT(V(weights(own).at[0], weights(loaded).at[0]), V(1, -.5f));
    OK(dynetResumeFromCheckpoint(opened("file"), model, &momentum, 1));
  }
}

static void an_evaluated_graph_keeps_its_weights(void) {
  start();
  dynetParameter_t* w = parameter(DIM(1, 1), V(2));
  checkpoint("file", NULL, 0);
  OK(dynetSetParameterValues(w, FLOATS(3)));
  Expr node = use(w);
  EXACT(value(matmul(node, VEC(1))), V(3));
  OK(dynetPopulateParameterCollectionFromCheckpoint(opened("file"), model, NULL));
  EXACT(value(matmul(node, VEC(2))), V(6));
  EXACT(weights(w), V(2));
}

/* ---- Damage ---- */

static DYNET_C_STATUS open_and_resume(const char* path, dynetTrainer_t* trainer) {
  Loader loader;
  const DYNET_C_STATUS status = dynetCreateCheckpointLoader(path, &loader);
  return status != DYNET_C_OK ? status : dynetResumeFromCheckpoint(loader, model, &trainer, 1);
}

static void a_damaged_checkpoint_names_the_cause_and_changes_nothing(void) {
  const char* damages[][3] = {
      {"\"dynet.format\":\"1\"", "\"dynet.format\":\"3\"", "format version is 3"},
      {"\"dynet.random\":\"", "\"dynet.random\":\"x", "random generators"},
      {"0.own\":\"+5", "0.own\":\"+500", "beta in [0, 1)"},
      {"Cumulative", "Sideways", "trainer.0.common:1: expected None"},
      {"0.further", "0.farther", "lacks 'dynet.trainer.0.further'"},
      {"0.v:/_2", "0.v:/_3", "saved 9 tensors, and 8"},
      {"undecayed:/_2\":\"+", "undecayed:/_2\":\"-", "cannot be '-5"},
      {"\"/_2\"", "\"/_1\"", "'/_1' occurs twice"},
      {"[3, 2]", "[2, 3]", "needs [3, 2]"},
      {"[3, 2]", "[3, 3]", "not the size of F32 [3, 3]"},
      {"[3, 2]", "[3, -2]", "a negative number in 'shape'"},
      {"[3, 2]", "[[3, 2]]", "a list in 'shape'"},
      {"[3, 2]", "[3, 2}", "not valid JSON"},
      {"\"dtype\":\"F32\",", "", "needs a dtype"},
      {"[16,28]", "[12,24]", "to start at byte 16"},
  };
  start();
  dynetTrainer_t* trainer;
  Sample s = small_run(&trainer);
  small_step(s, trainer, 1);
  checkpoint("good", &trainer, 1);
  OK(dynetSetTrainerLearningRate(trainer, .25f));
  OK(dynetResetRng(5));
  small_step(s, trainer, 1);
  checkpoint("before", &trainer, 1);
  Loader loader;
  for (size_t i = 0; i < COUNT(damages); ++i) {
    write_edited("bad", "good", damages[i][0], damages[i][1]);
    EXPECT_ERROR_WITH(damages[i][2], open_and_resume("bad", trainer));
  }
  Bytes good = bytes_of("good");
  for (size_t count = 0; count < good.count; count += count > 20 && count + 200 < good.count ? 97 : 1) {
    EXPECT_ERROR(dynetCreateCheckpointLoaderFromMemory(good.at, count, &loader));
  }
  loader = opened("good");
  SET_UP(truncate("good", (off_t)good.count - 1) == 0);
  EXPECT_ERROR_WITH("shrunk", dynetResumeFromCheckpoint(loader, model, &trainer, 1));
  checkpoint("after", &trainer, 1);
  CHECK(same_files("before", "after"));

  save("text");
  EXPECT_ERROR_WITH("not in the safetensors format", dynetCreateCheckpointLoader("text", &loader));
  EXPECT_ERROR_WITH("cannot read", dynetCreateCheckpointLoader(".", &loader));
  write_safetensors("wide", "{\"x\":{\"dtype\":\"F64\",\"shape\":[],\"data_offsets\":[0,8]}}", &(double){1e300}, 8);
  EXPECT_ERROR_WITH("too large for a float", dynetLoadParameterFromCheckpoint(opened("wide"), model, "x", &s.bias));
  CHECK(parameter_count() == 13);
}

static void terabytes_are_rejected_within_a_gigabyte(void) {
  needs_memory_limits();
  start();
  cap_address_space(1 << 30);
  Loader loader;
  dynetParameter_t* p;
  write_bytes("file", "\0\0\0\0\0\4\0\0{}", 10);
  EXPECT_ERROR_WITH("claims 4398046511104 bytes", dynetCreateCheckpointLoader("file", &loader));
  write_safetensors(
      "file", "{\"x\":{\"dtype\":\"F32\",\"shape\":[1000000,1000000],\"data_offsets\":[0,4000000000000]}}", "", 0);
  EXPECT_ERROR_WITH("claims 4000000000000 bytes of data", dynetCreateCheckpointLoader("file", &loader));
  write_safetensors("file", "{\"x\":{\"dtype\":\"F32\",\"shape\":[4294967296,4294967296],\"data_offsets\":[0,0]}}", "",
                    0);
  EXPECT_ERROR_WITH("not the size of", dynetCreateCheckpointLoader("file", &loader));

  write_text("file", "#Parameter# x {1000000,1000000} 16000000000001 ZERO_GRAD\n1\n");
  EXPECT_ERROR_WITH("elements", dynetLoadParameterFromParameterCollection(loader_of("file"), model, "x", &p));
  write_text("file", "#Parameter# x {60000,60000} 57600000001 ZERO_GRAD\n1\n");
  EXPECT_ERROR_WITH("got 1", dynetLoadParameterFromParameterCollection(loader_of("file"), model, "x", &p));
  write_text("file", "#Trainer# 1000000000000 0\n");
  EXPECT_ERROR_WITH("is for 1000000000000 parameters", dynetPopulateTrainer(adam(), "file"));
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(every_trainer_resumes_bit_for_bit_in_a_new_process),
                               CASE(format_version_1_still_resumes),
                               CASE(a_decayed_table_holds_true_values_and_takes_edits),
                               CASE(several_trainers_share_a_file),
                               CASE(files_of_the_safetensors_package_load),
                               CASE(matrices_of_any_size_are_saved_by_rows),
                               CASE(a_file_lists_its_weights_and_strings),
                               CASE(weights_are_matched_by_name),
                               CASE(a_loaded_parameter_may_have_the_name_of_another),
                               CASE(an_evaluated_graph_keeps_its_weights),
                               CASE(a_damaged_checkpoint_names_the_cause_and_changes_nothing),
                               CASE(terabytes_are_rejected_within_a_gigabyte)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
