/* Bad input never crashes, corrupts or gives a wrong result: it is an error with a message, and work can go on. */
#include "harness.h"

/* ---- Null and blank arguments ---- */

static void null_handles(void) {
  start();
  EXPECT_ERROR(dynetApplyTanh(NULL, &made));
  EXPECT_ERROR(dynetApplyAdd(VEC(1), NULL, &made));
  EXPECT_ERROR(dynetApplyZeros(graph, NULL, &made));
  EXPECT_ERROR(dynetApplyParameter(graph, NULL, &made));
  EXPECT_ERROR(dynetBackwardExprOnComputationGraph(NULL, VEC(1)));
  EXPECT_ERROR(dynetUpdateTrainer(NULL));
  EXPECT_ERROR(dynetInitialize(NULL));
  usable();
  sample_text();
  EXPECT_ERROR(
      dynetLoadParameterFromParameterCollection(loader_of("clean.model"), NULL, "/_0", &(dynetParameter_t*){0}));
}

static void null_outputs(void) {
  start();
  EXPECT_ERROR(dynetCreateDimWithDimensions(IDS(2), NULL));
  EXPECT_ERROR(dynetApplyTanh(VEC(1), NULL));
  EXPECT_ERROR(dynetGetExpressionValue(VEC(1), NULL));
  EXPECT_ERROR(dynetEvaluateTensorAsScalar(tensor_of(VEC(1)), NULL));
  EXPECT_ERROR(dynetEvaluateTensorAsArray(tensor_of(VEC(1)), (float[1]){0}, NULL));
  EXPECT_ERROR(dynetAddParametersToParameterCollection(model, DIM(2), NULL, NULL, NULL, NULL));
  EXPECT_ERROR(dynetCreateGRUBuilder(1, 2, 2, model, NULL));
  CHECK(parameter_count() == 0);
  usable();
}

static void null_inside_list(void) {
  start();
  EXPECT_ERROR(dynetApplySum(LIST(VEC(1), NULL), &made));
  EXPECT_ERROR(dynetApplyAffineTransform(LIST(NULL, VEC(1), VEC(1)), &made));
  usable();
}

static void blank_expression_and_parameter(void) {
  start();
  dynetExpression_t* e;
  dynetParameter_t* p;
  OK(dynetCreateExpression(&e));
  OK(dynetCreateParameter(&p));
  NO_VALUE(dynetApplyTanh(e, &made));
  VEC(5);
  EXPECT_ERROR(dynetForwardExprOnComputationGraph(graph, e, &(const dynetTensor_t*){0}));
  EXPECT_ERROR(dynetGetParameterValues(p, &(dynetTensor_t*){0}));
  REJECTED(Parameter, graph, p);
  OK(dynetDeleteExpression(e));
  OK(dynetDeleteParameter(p));
}

/* ---- Expressions and tensors that outlive their nodes: an error or the old value, never a newer node's ---- */

static void expression_after_clear(void) {
  start();
  Expr old = VEC(1, 2);
  OK(dynetClearComputationGraph(graph));
  VEC(7, 8);
  error_or(old, V(1, 2));
  ERROR_OR(V(-1, -2), dynetApplyNegative(old, &made));
  usable();
}

static void expression_after_graph_delete(void) {
  start();
  Expr old = VEC(1, 2);
  new_graph();
  Expr fresh = VEC(7, 8);
  const dynetTensor_t* tensor;
  error_or(old, V(1, 2));
  ERROR_OR(V(8, 10), dynetApplyAdd(fresh, old, &made));
  if (TRY(dynetForwardExprOnComputationGraph(graph, old, &tensor))) tensor_error_or(tensor, V(1, 2));
  usable();
}

static void expression_after_revert(void) {
  start();
  Expr kept = VEC(1, 2);
  OK(dynetSetComputationGraphCheckpoint(graph));
  Expr dropped = APPLY(Negative, kept);
  OK(dynetRevertComputationGraph(graph));
  Expr later = APPLY(Square, kept);
  error_or(dropped, V(-1, -2));
  EXPECT(value(later), V(1, 4));
}

static void tensor_after_clear(void) {
  start();
  const dynetTensor_t* old = tensor_of(APPLY(Negative, VEC(1, 2)));
  OK(dynetClearComputationGraph(graph));
  EXPECT(value(APPLY(Negative, VEC(7, 8))), V(-7, -8));
  tensor_error_or(old, V(-1, -2));
}

/* ---- Deleted handles ---- */

/* Deletes a handle, then requires `call` and a second delete to be rejected. */
#define DEAD(kind, handle, call) \
  (OK(dynetDelete##kind(handle)), EXPECT_ERROR(call), EXPECT_ERROR(dynetDelete##kind(handle)))

static void deleted_expression_and_dim(void) {
  start();
  dynetExpression_t* e = VEC(1, 2);
  dynetDim_t* dim = DIM(2, 3);
  DEAD(Dim, dim, dynetGetDimRows(dim, &(uint32_t){0}));
  DEAD(Expression, e, dynetApplyTanh(e, &made));
  usable();
}

static void deleted_graph(void) {
  start();
  DEAD(ComputationGraph, graph, dynetApplyInputScalar(graph, 1, NULL, &made));
  graph = NULL;
  recover();
}

static void deleted_parameters_and_tensor(void) {
  start();
  Sample s = sample(1);
  dynetTensor_t* rows[3];
  OK(dynetGetLookupParameterValues(s.words, rows, &(size_t){3}));
  DEAD(Parameter, s.bias, dynetApplyParameter(graph, s.bias, &made));
  DEAD(Tensor, rows[0], dynetEvaluateTensorAsArray(rows[0], NULL, &(size_t){0}));
  DEAD(LookupParameter, s.words, dynetApplyLookupOne(graph, s.words, 0, &made));
  EXPECT(weights(s.matrix), V(1, 2, 3, 4));
}

static void deleted_trainer_and_collection(void) {
  start();
  dynetTrainer_t* trainer = adam();
  DEAD(Trainer, trainer, dynetUpdateTrainer(trainer));
  DEAD(ParameterCollection, model, dynetGetParameterCollectionParameterCount(model, &(size_t){0}));
  expect_sample(sample(1), 1);
}

static void deleted_builders(void) {
  start();
  dynetRNNBuilder_t* lstm = rnn(VANILLA_LSTM, 2, 2);
  dynetSoftmaxBuilder_t* softmax = softmax_builder(2, 3);
  DEAD(RNNBuilder, lstm, dynetResetRNNBuilderGraph(lstm, graph, DYNET_C_TRUE));
  DEAD(SoftmaxBuilder, softmax, dynetResetSoftmaxBuilderGraph(softmax, graph, DYNET_C_TRUE));
  usable();
}

static void deleted_files_and_settings(void) {
  start();
  sample_text();
  dynetDynetParams_t* settings;
  dynetTextFileSaver_t* saver;
  dynetTextFileLoader_t* loader = loader_of("clean.model");
  dynetParameterInit_t* init = init_constant(1);
  dynetDim_t* dim = DIM(2);
  dynetParameter_t* p;
  OK(dynetCreateDynetParams(&settings));
  OK(dynetCreateTextFileSaver("other.model", DYNET_C_FALSE, &saver));
  DEAD(TextFileSaver, saver, dynetSaveParameterCollection(saver, model, ""));
  DEAD(TextFileLoader, loader, dynetPopulateParameterCollection(loader, model, ""));
  DEAD(ParameterInit, init, dynetAddParametersToParameterCollection(model, dim, init, NULL, NULL, &p));
  DEAD(DynetParams, settings, dynetSetDynetParamsRandomSeed(settings, 1));
}

/* A late second delete must not destroy whichever handle took the first one's place. */
static void deleted_handle_after_reuse(void) {
  start();
  dynetExpression_t* old = VEC(1);
  OK(dynetDeleteExpression(old));
  Expr fresh = APPLY(InputScalar, graph, 2, NULL);
  error_or(old, V(1));
  EXPECT_ERROR(dynetDeleteExpression(old));
  EXPECT(value(fresh), V(2));
}

static void borrowed_tensor_deleted(void) {
  start();
  dynetParameter_t* p = parameter(DIM(2), V(1, 2));
  dynetTensor_t* tensor;
  OK(dynetGetParameterValues(p, &tensor));
  TRY(dynetDeleteTensor(tensor));
  EXPECT(weights(p), V(1, 2));
}

/* ---- Handles of the wrong type ---- */

static void wrong_handle_type(void) {
  start();
  EXPECT_ERROR(dynetGetDimRows((void*)VEC(1, 2), &(uint32_t){0}));
  EXPECT_ERROR(dynetApplyTanh((void*)DIM(2), &made));
  EXPECT_ERROR(dynetApplyInputScalar((void*)model, 1, NULL, &made));
  EXPECT_ERROR(dynetUpdateTrainer((void*)graph));
  EXPECT_ERROR(dynetDeleteExpression((void*)graph));
  usable();
}

static void wrong_builder_kind(void) {
  start();
  dynetRNNBuilder_t* gru = begin(rnn(GRU, 2, 2));
  Values before = value(feed(gru, VEC(1, 2)));
  EXPECT_ERROR(dynetSetTreeLSTMBuilderNumElements(gru, 3));
  EXPECT_ERROR(dynetAddTreeLSTMBuilderInput(gru, 0, (int32_t[]){0}, 0, VEC(1, 2), &made));
  EXPECT_ERROR(dynetSetCompactVanillaLSTMBuilderWeightnoise(gru, .5f));
  restart(gru);
  EXPECT(value(feed(gru, VEC(1, 2))), before);
}

/* ---- Deleting in any order, as a garbage collector does ---- */

static void collection_before_trainer(void) {
  start();
  dynetParameter_t* p = parameter(DIM(1), V(1));
  dynetTrainer_t* trainer = sgd(.5f);
  backward(use(p));
  OK(dynetDeleteParameterCollection(model));
  Sample bystander = sample(1); /* takes over whatever was freed */
  backward(total(use(bystander.bias)));
  bool updated = TRY(dynetUpdateTrainer(trainer));
  OK(dynetDeleteTrainer(trainer));
  expect_sample(bystander, 1);
  REJECTED_OR(V(updated ? .5f : 1), Parameter, graph, p);
}

static void collection_before_parameter_and_builder(void) {
  start();
  dynetParameter_t* p = parameter(DIM(2), V(1, 2));
  dynetRNNBuilder_t* lstm = begin(rnn(VANILLA_LSTM, 2, 3));
  Values before = value(feed(lstm, VEC(1, 2)));
  new_graph();
  OK(dynetDeleteParameterCollection(model));
  sample(50); /* takes over whatever was freed */
  REJECTED_OR(V(1, 2), Parameter, graph, p);
  if (TRY(dynetResetRNNBuilderGraph(lstm, graph, DYNET_C_TRUE)) && TRY(dynetStartRNNBuilderNewSequence(lstm, NO_EXPRS)))
    ERROR_OR(before, dynetAddRNNBuilderInput(lstm, VEC(1, 2), &made));
  OK(dynetDeleteRNNBuilder(lstm));
  OK(dynetDeleteParameter(p));
}

static void graph_before_expressions_and_tensors(void) {
  start();
  dynetExpression_t* e = APPLY(Negative, VEC(1, 2));
  const dynetTensor_t* tensor = tensor_of(e);
  delete_graph();
  error_or(e, V(-1, -2));
  tensor_error_or(tensor, V(-1, -2));
  recover();
  tensor_error_or(tensor, V(-1, -2));
  OK(dynetDeleteExpression(e));
}

/* ---- Indices out of range ---- */

static void lookup_out_of_range(void) {
  start();
  Sample s = sample(1);
  REJECTED(LookupOne, graph, s.words, 3);
  REJECTED(LookupOne, graph, s.words, UINT32_MAX);
  REJECTED(Lookup, graph, s.words, IDS(0, 3));
  expect_sample(s, 1);
}

static void pick_out_of_range(void) {
  start();
  REJECTED(PickOne, VEC(1, 2, 3), 3, 0);
  REJECTED(PickOne, ones(DIM(3, 2)), 2, 1);
  REJECTED(Pick, ones(BATCH(2, 3)), IDS(0, UINT32_MAX), 0);
  REJECTED(SelectRows, ones(DIM(2, 3)), IDS(0, 2));
}

static void label_out_of_range(void) {
  start();
  REJECTED(PickneglogsoftmaxOne, VEC(1, 2, 3), 3);
  REJECTED(Pickneglogsoftmax, ones(BATCH(2, 3)), IDS(1, 3));
  REJECTED(PickneglogsoftmaxOne, VEC(1, 2, 3), UINT32_MAX);
  REJECTED(HingeOne, VEC(1, 2, 3), 3, 1);
}

/* An axis past the last one may be rejected or read as having size 1. */
static void axis_out_of_range(void) {
  start();
  REJECTED_OR(V(1, 2), SumDim, VEC(1, 2), IDS(100), DYNET_C_FALSE);
  REJECTED_OR(V(1, 2), PickOne, VEC(1, 2), 0, 100);
  REJECTED_OR(V(1, 1), Softmax, VEC(1, 2), 100);
  REJECTED_OR(V(1, 2, 3, 4), Concatenate, LIST(VEC(1, 2), VEC(3, 4)), 100);
}

static void dim_with_too_many_axes(void) {
  start();
  uint32_t sizes[200], size;
  for (size_t i = 0; i < COUNT(sizes); ++i) sizes[i] = i % 100 ? 1 : 2;
  dynetDim_t* dim;
  if (TRY(dynetCreateDimWithDimensions(sizes, COUNT(sizes), &dim))) {
    OK(dynetGetDimTotalSize(dim, &size));
    CHECK(size == 4);
  }
  dim = DIM(2, 3);
  TRY(dynetResizeDim(dim, 200));
  TRY(dynetSetDimDimensionSize(dim, 1u << 30, 1));
  OK(dynetGetDimTotalSize(dim, &size));
  CHECK(size == 6);
  usable();
}

/* ---- Shapes that do not fit ---- */

static void shape_mismatch_keeps_graph(void) {
  start();
  dynetParameter_t* p = parameter(DIM(1, 2), V(1, 2));
  Expr w = use(p);
  EXPECT_ERROR(dynetApplyMultiply(w, VEC(1, 2, 3), &made));
  EXPECT_ERROR(dynetApplyAdd(VEC(1, 2), VEC(1, 2, 3), &made));
  Expr loss = matmul(w, VEC(3, 4));
  EXPECT(value(loss), V(11));
  backward(loss);
  EXPECT(gradient(p), V(3, 4));
}

static void batch_mismatch_keeps_graph(void) {
  start();
  Expr two = input(BATCH(2, 1), V(1, 2)), three = input(BATCH(3, 1), V(1, 2, 3));
  EXPECT_ERROR(dynetApplyAdd(two, three, &made));
  EXPECT_ERROR(dynetApplyCmult(two, three, &made));
  EXPECT_ERROR(dynetApplyMultiply(two, three, &made));
  EXPECT_ERROR(dynetApplyConcatenate(LIST(two, three), 0, &made));
  EXPECT(value(add(two, two)), V(2, 4));
}

static void data_shorter_than_shape(void) {
  start();
  REJECTED(Input, graph, DIM(4), FLOATS(1, 2), NULL);
  REJECTED(Input, graph, BATCH(3, 2), FLOATS(1, 2), NULL);
  dynetParameter_t* p;
  EXPECT_ERROR(dynetAddParametersToParameterCollection(model, DIM(4), init_from(V(1, 2)), NULL, NULL, &p));
  CHECK(parameter_count() == 0);
}

static void empty_lists(void) {
  start();
  EXPECT_ERROR(dynetApplySum(NO_EXPRS, &made));
  EXPECT_ERROR(dynetApplyAverage(NO_EXPRS, &made));
  EXPECT_ERROR(dynetApplyAffineTransform(NO_EXPRS, &made));
  EXPECT_ERROR(dynetApplyConcatenate(NO_EXPRS, 0, &made));
  usable();
}

/* Either rejected or treated as empty. */
static void zero_dimensions(void) {
  start();
  dynetDim_t* dim;
  if (TRY(dynetCreateDimWithDimensions(IDS(0), &dim))) {
    TRY(dynetAddParametersToParameterCollection(model, dim, NULL, NULL, NULL, &(dynetParameter_t*){0}));
    if (TRY(dynetApplyOnes(graph, dim, &made))) REJECTED_OR(V(0), SumElems, made);
    if (TRY(dynetApplyOnes(graph, dim, &made))) REJECTED_OR(filled(0, 0), Softmax, made, 0);
    if (TRY(dynetApplyOnes(graph, dim, &made))) REJECTED(PickneglogsoftmaxOne, made, 0);
  }
  if (TRY(dynetCreateDimWithDimensionsAndBatch(IDS(2), 0, &dim)) && TRY(dynetApplyOnes(graph, dim, &made)))
    REJECTED_OR(V(0, 0), SumBatches, made);
  CHECK(parameter_count() == 0);
  recover();
}

/* 2^40 + 2^20 elements, which wraps to 2^20 in 32 bits. */
static void overflowing_dimensions(void) {
  start();
  dynetDim_t* dim;
  if (TRY(dynetCreateDimWithDimensions(IDS(1 << 20, (1 << 20) + 1), &dim))) {
    if (TRY(dynetApplyOnes(graph, dim, &made))) REJECTED_OR(V(0x1p40f + 0x1p20f), SumElems, made);
    EXPECT_ERROR(dynetGetDimTotalSize(dim, &(uint32_t){0}));
    EXPECT_ERROR(dynetAddParametersToParameterCollection(model, dim, NULL, NULL, NULL, &(dynetParameter_t*){0}));
  }
  recover();
}

/* 6.4 GB, against a cap of 4 GB. */
static void huge_allocation(void) {
  needs_memory_limits();
  start();
  dynetDim_t* dim = DIM(40000, 40000);
  clock_t began = clock();
  EXPECT_ERROR(dynetAddParametersToParameterCollection(model, dim, NULL, NULL, NULL, &(dynetParameter_t*){0}));
  REJECTED(RandomNormal, graph, dim, 0, 1);
  CHECK(clock() - began < 2 * CLOCKS_PER_SEC);
  EXPECT(weights(parameter(DIM(2), V(1, 2))), V(1, 2));
  CHECK(parameter_count() == 2);
}

static void short_output_buffers(void) {
  start();
  const dynetTensor_t* tensor = tensor_of(VEC(1, 2, 3));
  float numbers[] = {-1, -1, -1};
  char text[] = "########";
  EXPECT_ERROR(dynetEvaluateTensorAsArray(tensor, numbers, &(size_t){2}));
  EXPECT_ERROR(dynetEvaluateTensorAsScalar(tensor, numbers));
  EXPECT_ERROR(dynetRepresentTensorAsString(tensor, text, &(size_t){2}));
  EXPECT_ERROR(dynetRepresentDimAsString(DIM(20, 30), text, &(size_t){2}));
  dynetGetMessage(text, &(size_t){2});
  CHECK(numbers[2] == -1 && strcmp(text + 2, "######") == 0);
  EXPECT(contents(tensor), V(1, 2, 3));
}

/* ---- Builders used out of order ---- */

static void builder_before_graph_or_sequence(void) {
  start();
  for (RnnKind kind = 0; kind < RNN_KINDS; ++kind) {
    dynetRNNBuilder_t* b = rnn(kind, 2, 3);
    EXPECT_ERROR(dynetStartRNNBuilderNewSequence(b, NO_EXPRS));
    EXPECT_ERROR(dynetAddRNNBuilderInput(b, VEC(1, 2), &made));
    NO_VALUE(dynetGetRNNBuilderLastOutput(b, &made));
    attach(b);
    EXPECT_ERROR(dynetAddRNNBuilderInput(b, VEC(1, 2), &made));
    restart(b);
    CHECK(all_finite(value(feed(b, VEC(1, 2)))));
  }
}

static void builder_wrong_start_state(void) {
  start();
  for (RnnKind kind = 0; kind < RNN_KINDS; ++kind) {
    dynetRNNBuilder_t* b = begin(rnn(kind, 2, 3));
    Values before = value(feed(b, VEC(1, 2)));
    Expr right = ones(DIM(3)), wide = ones(DIM(5));
    EXPECT_ERROR(dynetStartRNNBuilderNewSequence(b, LIST(right, right, right)));
    if (TRY(dynetStartRNNBuilderNewSequence(b, (Expr[]){wide, wide}, kind < GRU ? 2 : 1)))
      NO_VALUE(dynetAddRNNBuilderInput(b, VEC(1, 2), &made));
    new_graph();
    begin(b);
    EXPECT(value(feed(b, VEC(1, 2))), before);
  }
}

static void builder_left_on_cleared_graph(void) {
  start();
  dynetRNNBuilder_t* b = begin(rnn(SIMPLE_RNN, 1, 1));
  Values before = value(feed(b, VEC(1)));
  OK(dynetClearComputationGraph(graph));
  for (int i = 0; i < 8; ++i) VEC(9);
  if (TRY(dynetStartRNNBuilderNewSequence(b, NO_EXPRS))) ERROR_OR(before, dynetAddRNNBuilderInput(b, VEC(1), &made));
  begin(b);
  EXPECT(value(feed(b, VEC(1))), before);
}

/* ---- Model files ---- */

static void model_file_truncated(void) {
  start();
  char* text = sample_text();
  for (size_t length = strlen(text); length--;) expect_all_or_nothing(text, length);
}

static void model_file_garbled(void) {
  start();
  const char* text = sample_text();
  const char* edits[][2] = {
      {"+6.0", "+x.0"}, {"+6.00000000e+00 ", ""}, {"{3}", "{4}"}, {"{3}", "{3"}, {"#Look", "#Lo"}};
  for (size_t i = 0; i < COUNT(edits); ++i) {
    char* garbled = replaced(text, edits[i][0], edits[i][1]);
    expect_all_or_nothing(garbled, strlen(garbled));
  }
}

static void model_file_missing(void) {
  start();
  sample_text();
  Sample s = sample(100);
  require_error(try_load("absent.model"), "a missing file");
  require_error(try_load("."), "a directory");
  EXPECT_ERROR(dynetPopulateParameter(loader_of("clean.model"), s.bias, "/absent"));
  expect_sample(s, 100);
}

static void expect_same_as_clean(const char* path) {
  Sample s = sample(100);
  load(path);
  expect_sample(s, 1);
  s = sample(100);
  OK(dynetPopulateParameter(loader_of(path), s.matrix, "/_0"));
  OK(dynetPopulateParameter(loader_of(path), s.bias, "/_1"));
  OK(dynetPopulateLookupParameter(loader_of(path), s.words, "/_2"));
  expect_sample(s, 1);
}

static void model_file_with_crlf(void) {
  start();
  write_text("crlf.model", replaced(sample_text(), "\n", "\r\n"));
  expect_same_as_clean("crlf.model");
}

static void model_file_with_bom(void) {
  start();
  write_text("bom.model", replaced(sample_text(), "#Parameter# /_0", "\xEF\xBB\xBF#Parameter# /_0"));
  expect_same_as_clean("bom.model");
}

static void model_file_in_comma_locale(void) {
  start();
  const char* plain = sample_text();
  use_comma_locale();
  CHECK(strcmp(sample_text(), plain) == 0);
  expect_same_as_clean("clean.model");
}

static void save_to_unwritable_path(void) {
  start();
  Sample s = sample(1);
  require_error(try_save("absent/a.model"), "a path in a missing directory");
  require_error(try_save("."), "a directory");
  expect_sample(s, 1);
}

/* Goes through a link, so that a library that saves by renaming replaces the link and not the device. */
static void save_to_full_device(void) {
#ifdef _WIN32
  SKIP("no /dev/full");
#else
  start();
  struct stat info;
  if (stat("/dev/full", &info) != 0 || !S_ISCHR(info.st_mode)) SKIP("no /dev/full");
  SET_UP(symlink("/dev/full", "full.model") == 0);
  sample(1);
  bool saved = try_save("full.model");
  SET_UP(lstat("full.model", &info) == 0);
  require_error(saved && S_ISLNK(info.st_mode), "saving to a full device");
#endif
}

static void round_trip_is_exact(void) {
  start();
  Values v = random_values(1000);
  for (size_t i = 0; i < v.count; ++i) v.at[i] = ldexpf(v.at[i] / 3, (int)random_below(200) - 100);
  memcpy(v.at, (float[]){FLT_MAX, -FLT_MAX, FLT_MIN, 1 + FLT_EPSILON}, 4 * sizeof(float));
  parameter(DIM(20, 50), v);
  table(100, DIM(10), v);
  save("exact.model");
  new_model();
  dynetParameter_t* p = parameter(DIM(20, 50), filled(1000, 0));
  dynetLookupParameter_t* t = table(100, DIM(10), filled(1000, 0));
  load("exact.model");
  EXACT(weights(p), v);
  EXACT(entries(t), v);
}

/* ---- Training ---- */

static void step_with_nan(dynetTrainer_t* trainer, dynetParameter_t* p) {
  Expr loss = APPLY(DotProduct, use(p), APPLY(Sqrt, VEC(-1, 1)));
  require_error(
      has_value(loss) && TRY(dynetBackwardExprOnComputationGraph(graph, loss)) && TRY(dynetUpdateTrainer(trainer)),
      "an update with a NaN gradient");
}

static void nan_gradient_changes_nothing(void) {
  start();
  dynetParameter_t* p = parameter(DIM(2), V(1, 2));
  step_with_nan(sgd(.5f), p);
  EXACT(weights(p), V(1, 2));
}

/* No call clears gradients, so training can go on only if the rejected update drops them. */
static void training_resumes_after_nan(void) {
  start();
  dynetParameter_t* p = parameter(DIM(2), V(1, 2));
  dynetTrainer_t* trainer = sgd(.5f);
  step_with_nan(trainer, p);
  new_graph();
  train(trainer, total(use(p)));
  EXPECT(weights(p), V(.5f, 1.5f));
}

/* ---- Start-up, several graphs and scale ---- */

static void calls_before_initialisation(void) {
  dynetParameter_t* p = NULL;
  if (TRY(dynetCreateParameterCollection(&model)) &&
      !TRY(dynetAddParametersToParameterCollection(model, DIM(1), init_constant(3), NULL, NULL, &p)))
    p = NULL;
  if (TRY(dynetCreateComputationGraph(&graph))) {
    ERROR_OR(V(2), dynetApplyInputScalar(graph, 2, NULL, &made));
    if (p) ERROR_OR(V(3), dynetApplyParameter(graph, p, &made));
    delete_graph();
  }
  graph = NULL;
  start();
  usable();
}

static void two_live_graphs(void) {
  start();
  dynetComputationGraph_t* first = graph;
  Expr a = APPLY(Negative, VEC(1, 2));
  OK(dynetCreateComputationGraph(&graph));
  Expr b = APPLY(Square, VEC(3, 4));
  EXPECT(value(b), V(9, 16));
  ERROR_OR(V(8, 14), dynetApplyAdd(a, b, &made));
  delete_graph();
  graph = first;
  EXPECT(value(a), V(-1, -2));
}

static Sample served;

static void* serve(void* argument) {
  float x = *(float*)argument;
  for (int i = 0; i < 2000; ++i) {
    new_graph();
    Expr word = APPLY(LookupOne, graph, served.words, 0);
    if (i % 100 == 0) meet();
    EXPECT(value(APPLY(AffineTransform, LIST(word, use(served.matrix), VEC(x, 0)))), V(8 + x, 9 + 2 * x));
  }
  delete_graph();
  return NULL;
}

static void two_threads_share_parameters(void) {
  start();
  served = sample(1);
  delete_graph();
  in_two_threads(serve);
}

static void create_train_destroy(void) {
  dynetParameter_t* p;
  new_model();
  OK(dynetAddParametersToParameterCollection(model, DIM(400, 400), init_constant(1), NULL, NULL, &p));
  dynetTrainer_t* trainer = adam();
  new_graph();
  dynetExpression_t *w = use(p), *loss = APPLY(SumElems, w);
  train(trainer, loss);
  OK(dynetDeleteExpression(loss));
  OK(dynetDeleteExpression(w));
  delete_graph();
  OK(dynetDeleteTrainer(trainer));
  OK(dynetDeleteParameter(p));
  OK(dynetDeleteParameterCollection(model));
}

static void memory_stays_flat(void) {
  start();
  expect_flat_memory(create_train_destroy);
}

static void chain_of_200000_nodes(void) {
  start();
  dynetParameter_t* p = parameter(DIM(1), V(0));
  Expr x = use(p);
  for (int i = 0; i < 200000; ++i) x = APPLY(AddConst, x, 1);
  EXACT(value(x), V(200000));
  backward(x);
  EXACT(gradient(p), V(1));
  recover();
}

static void small_memory_grows(void) {
  start_with(false, "1");
  dynetParameter_t* p = parameter(DIM(1000, 1000), filled(1000000, 1));
  for (int round = 1; round <= 2; ++round) {
    new_graph();
    Expr x = use(p);
    for (int i = 0; i < 4; ++i) x = APPLY(AddConst, x, 1);
    EXPECT(value(x), filled(1000000, 5));
    backward(total(x));
    EXPECT(gradient(p), filled(1000000, (float)round));
  }
}

int main(int argc, char** argv) {
  static const Case cases[] = {
      CASE(null_handles),
      CASE(null_outputs),
      CASE(null_inside_list),
      CASE(blank_expression_and_parameter),
      CASE(expression_after_clear),
      CASE(expression_after_graph_delete),
      CASE(expression_after_revert),
      CASE(tensor_after_clear),
      CASE(deleted_expression_and_dim),
      CASE(deleted_graph),
      CASE(deleted_parameters_and_tensor),
      CASE(deleted_trainer_and_collection),
      CASE(deleted_builders),
      CASE(deleted_files_and_settings),
      CASE(deleted_handle_after_reuse),
      CASE(borrowed_tensor_deleted),
      CASE(wrong_handle_type),
      CASE(wrong_builder_kind),
      CASE(collection_before_trainer),
      CASE(collection_before_parameter_and_builder),
      CASE(graph_before_expressions_and_tensors),
      CASE(lookup_out_of_range),
      CASE(pick_out_of_range),
      CASE(label_out_of_range),
      CASE(axis_out_of_range),
      CASE(dim_with_too_many_axes),
      CASE(shape_mismatch_keeps_graph),
      CASE(batch_mismatch_keeps_graph),
      CASE(data_shorter_than_shape),
      CASE(empty_lists),
      CASE(zero_dimensions),
      CASE(overflowing_dimensions),
      CASE(huge_allocation),
      CASE(short_output_buffers),
      CASE(builder_before_graph_or_sequence),
      CASE(builder_wrong_start_state),
      CASE(builder_left_on_cleared_graph),
      CASE(model_file_truncated),
      CASE(model_file_garbled),
      CASE(model_file_missing),
      CASE(model_file_with_crlf),
      CASE(model_file_with_bom),
      CASE(model_file_in_comma_locale),
      CASE(save_to_unwritable_path),
      CASE(save_to_full_device),
      CASE(round_trip_is_exact),
      CASE(nan_gradient_changes_nothing),
      CASE(training_resumes_after_nan),
      CASE(calls_before_initialisation),
      CASE(two_live_graphs),
      CASE(two_threads_share_parameters),
      CASE(memory_stays_flat),
      CASE(chain_of_200000_nodes),
      CASE(small_memory_grows),
  };
  return run_cases(cases, COUNT(cases), argc, argv);
}
