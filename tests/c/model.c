/* The functions of status.h, init.h, devices.h, dim.h, tensor.h, param-init.h, model.h and io.h. */
#include "harness.h"

/* Each takes a function and its arguments before the output, and gives that output. */
static uint32_t number;
static size_t size;
static float real;
static char text[256];
static float floats[64];
static uint32_t positions[64];
#define NUMBER(f, ...) (OK(f(__VA_ARGS__, &number)), number)
#define SIZE(f, ...) (OK(f(__VA_ARGS__, &size)), size)
#define REAL(f, ...) (OK(f(__VA_ARGS__, &real)), real)
#define FILL(buffer, f, ...) \
  (OK(f(__VA_ARGS__, NULL, &size)), CHECK(size <= COUNT(buffer)), OK(f(__VA_ARGS__, buffer, &size)))
#define NUMBERS(...) (FILL(floats, __VA_ARGS__), (Values){floats, size})
#define EXPECT_TEXT(want, ...) (FILL(text, __VA_ARGS__), CHECK(strcmp(text, want) == 0 && size == sizeof(want)))
#define EXPECT_DIM(dim, want) EXPECT_TEXT(want, dynetRepresentDimAsString, dim)

static Values positions_as_values(void) {
  Values v = filled(size, 0);
  for (size_t i = 0; i < size; ++i) v.at[i] = (float)positions[i];
  return v;
}

static uint32_t error_kind(void) { return OK(dynetGetErrorKind(&number)), number; }
static uint32_t seed_in_use(void) { return OK(dynetGetRandomSeed(&number)), number; }
static bool initialized(void) { return OK(dynetIsInitialized(&number)), number; }

static Values drawn(dynetParameterInit_t* init, const dynetDim_t* dim) {
  dynetParameter_t* p;
  OK(dynetAddParametersToParameterCollection(model, dim, init, NULL, NULL, &p));
  OK(dynetDeleteParameterInit(init));
  return weights(p);
}

/* ---- Errors and start-up ---- */

static void errors_have_a_message_and_a_kind(void) {
  dynetParameter_t* p;
  start();
  CHECK(error_kind() == DYNET_C_NO_ERROR && strcmp(last_message(), "OK") == 0);
  EXPECT_ERROR(dynetDeleteDim(NULL));
  CHECK(error_kind() == DYNET_C_INVALID_ARGUMENT && strcmp(last_message(), "dynetDeleteDim: dim is null") == 0);
  size = 2;
  CHECK(dynetGetMessage(text, &size) == (DYNET_C_STATUS)DYNET_C_ERROR && strstr(last_message(), "dim is null"));
  EXPECT_ERROR(dynetSetParameterCollectionWeightDecayLambda(model, -1));
  CHECK(error_kind() == DYNET_C_INVALID_ARGUMENT);
  EXPECT_ERROR(dynetAddParametersToParameterCollection(model, DIM(1), NULL, "a/b", NULL, &p));
  CHECK(error_kind() == DYNET_C_RUNTIME_ERROR);
  OK(dynetResetStatus());
  CHECK(error_kind() == DYNET_C_NO_ERROR && strcmp(last_message(), "OK") == 0);
}

static void running_out_of_memory_is_a_kind_of_its_own(void) {
  dynetParameter_t* p;
  needs_memory_limits();
  start();
  EXPECT_ERROR(dynetAddParametersToParameterCollection(model, DIM(60000, 60000), NULL, NULL, NULL, &p));
  CHECK(error_kind() == DYNET_C_OUT_OF_MEMORY && parameter_count() == 0);
}

static void settings_reach_the_library(void) {
  dynetDynetParams_t* params;
  OK(dynetCreateDynetParams(&params));
  OK(dynetSetDynetParamsRandomSeed(params, 42));
  OK(dynetSetDynetParamsWeightDecay(params, .25f));
  OK(dynetSetDynetParamsAutobatch(params, 0));
  OK(dynetSetDynetParamsProfiling(params, 0));
  OK(dynetSetDynetParamsSharedParameters(params, DYNET_C_FALSE));
  OK(dynetSetDynetParamsMemDescriptor(params, "1,2"));
  EXPECT_ERROR(dynetInitialize(params));
  OK(dynetSetDynetParamsMemDescriptor(params, "1,2,3,4"));
  OK(dynetSetDynetParamsRequestedGpus(params, 1));
  OK(dynetSetDynetParamsGpuMask(params, INTS(0, 1)));
  OK(dynetHasCuda(&number));
  if (!number) EXPECT_ERROR(dynetInitialize(params));
  CHECK(!initialized());
  EXPECT_ERROR(dynetGetRandomSeed(&number));
  OK(dynetSetDynetParamsCpuOnly(params));
  OK(dynetInitialize(params));
  OK(dynetDeleteDynetParams(params));
  EXPECT_ERROR(dynetInitialize(params));

  CHECK(initialized() && seed_in_use() == 42);
  new_model();
  CHECK(REAL(dynetGetParameterCollectionWeightDecayLambda, model) == .25f);
  OK(dynetResetRng(0));
  CHECK(seed_in_use() == 0);
}

static void flags_leave_argv(void) {
  char* argv[] = {"program", "--dynet-seed=9", "rest"};
  dynetDynetParams_t* params;
  OK(dynetExtractDynetParams(COUNT(argv), argv, DYNET_C_FALSE, &params));
  CHECK(strcmp(argv[1], "rest") == 0 && argv[2] == NULL);
  OK(dynetInitialize(params));
  CHECK(seed_in_use() == 9);
  EXPECT_ERROR(dynetExtractDynetParams(2, (char*[]){"program", "--dynet-seed"}, DYNET_C_FALSE, &params));
}

static void version_and_devices(void) {
  dynetDevice_t *by_name, *by_default, *by_number;
  int32_t id = -1;
  size = sizeof text;
  OK(dynetGetVersion(text, &size));
  CHECK(strspn(text, "0123456789.") == strlen(text) && strchr(text, '.') < strrchr(text, '.'));
  OK(dynetGetNumDevices(&number));
  CHECK(number == 0);
  dynetDynetParams_t* params;
  OK(dynetCreateDynetParams(&params));
  OK(dynetSetDynetParamsCpuOnly(params));
  OK(dynetInitialize(params));
  OK(dynetDeleteDynetParams(params));
  OK(dynetGetNumDevices(&number));
  CHECK(number == 1);
  OK(dynetGetGlobalDevice("CPU", &by_name));
  OK(dynetGetGlobalDevice(NULL, &by_default));
  OK(dynetGetDevice(0, &by_number));
  OK(dynetGetDeviceId(by_name, &id));
  CHECK(by_name == by_default && by_name == by_number && id == 0);
  EXPECT_TEXT("CPU", dynetGetDeviceName, by_name);
  EXPECT_ERROR(dynetGetDevice(1, &by_number));
  EXPECT_ERROR(dynetGetGlobalDevice("TPU", &by_name));
}

/* ---- Shapes and tensors ---- */

static void shapes_answer(void) {
  const dynetDim_t* dim = BATCH(4, 2, 3, 1);
  CHECK(NUMBER(dynetGetDimTotalSize, dim) == 24);
  CHECK(NUMBER(dynetGetDimBatchSize, dim) == 6);
  CHECK(NUMBER(dynetGetDimBatchElems, dim) == 4);
  CHECK(NUMBER(dynetSumDimDimensions, dim) == 6);
  CHECK(NUMBER(dynetGetDimNDimensions, dim) == 3);
  CHECK(NUMBER(dynetGetDimRows, dim) == 2);
  CHECK(NUMBER(dynetGetDimCols, dim) == 3);
  CHECK(NUMBER(dynetGetDimDimensionSize, dim, 1) == 3);
  CHECK(NUMBER(dynetGetDimDimensionSize, dim, 99) == 1);
  CHECK(NUMBER(dynetIsDimEqualTo, dim, BATCH(4, 2, 3, 1)) && !NUMBER(dynetIsDimEqualTo, dim, DIM(2, 3, 1)));
  CHECK(NUMBER(dynetIsNotDimEqualTo, DIM(3), DIM(3, 1)) && !NUMBER(dynetIsNotDimEqualTo, dim, dim));
}

static void shapes_change(void) {
  dynetDim_t *dim, *other;
  OK(dynetCreateDim(&dim));
  EXPECT_DIM(dim, "{}");
  OK(dynetResizeDim(dim, 3));
  OK(dynetSetDimDimensionSize(dim, 0, 5));
  OK(dynetCloneDim(dim, &other));
  EXPECT_ERROR(dynetSetDimDimensionSize(dim, 0, 0));
  EXPECT_ERROR(dynetSetDimDimensionSize(dim, 3, 2));
  EXPECT_ERROR(dynetResizeDim(dim, 8));
  OK(dynetDeleteDim(dim));
  EXPECT_ERROR(dynetGetDimRows(dim, &number));
  EXPECT_DIM(other, "{5,1,1}");
  EXPECT_ERROR(dynetTransposeDim(other, &dim));
  OK(dynetTruncateDim(other, &dim));
  OK(dynetTransposeDim(dim, &other));
  EXPECT_DIM(other, "{1,5}");
  OK(dynetCreateDimWithDimensions(IDS(2, 3), &dim));
  EXPECT_DIM(dim, "{2,3}");
  EXPECT_DIM(BATCH(4, 2, 3), "{2,3X4}");
  EXPECT_ERROR(dynetCreateDimWithDimensions(IDS(65536, 65536), &dim));
}

static void tensors_are_read(void) {
  dynetDim_t* dim;
  uint32_t shape[DYNET_C_SHAPE_LENGTH];
  double wide[4] = {0};
  start();
  const dynetTensor_t* t = tensor_of(input(BATCH(2, 2, 1), V(1, -2, .1f, 4)));
  OK(dynetGetTensorDim(t, &dim));
  EXPECT_DIM(dim, "{2,1X2}");
  EXACT(NUMBERS(dynetEvaluateTensorAsArray, t), V(1, -2, .1f, 4));
  EXPECT_TEXT("  1 0.1\n -2   4", dynetRepresentTensorAsString, t);
  CHECK(REAL(dynetEvaluateTensorAsScalar, tensor_of(VEC(7))) == 7);
  EXPECT_ERROR(dynetEvaluateTensorAsScalar(t, &real));

  size = 3;
  EXPECT_ERROR(dynetEvaluateTensorAsDoubleArray(t, shape, COUNT(shape), wide, &size));
  size = 4;
  EXPECT_ERROR(dynetEvaluateTensorAsDoubleArray(t, shape, 4, wide, &size));
  OK(dynetEvaluateTensorAsDoubleArray(t, shape, COUNT(shape), wide, &size));
  CHECK(shape[0] == 2 && shape[1] == 2 && shape[2] == 2 && shape[3] == 1 && wide[2] == .1f && wide[3] == 4);
  t = tensor_of(APPLY(InputIndices, graph, DIM(1), IDS(4000000001u), NULL));
  OK(dynetEvaluateTensorAsDoubleArray(t, shape, COUNT(shape), wide, &size));
  CHECK(wide[0] == 4000000001.0);
}

static void tensors_give_positions(void) {
  start();
  const dynetTensor_t* t = tensor_of(input(DIM(3, 2), V(0, 100, 200, 300, 100, 0)));
  FILL(positions, dynetEvaluateTensorArgmax, t, 0, 2);
  EXACT(positions_as_values(), V(2, 1, 0, 1));
  EXACT(NUMBERS(dynetEvaluateTensorTopk, t, 1, 1), V(300, 100, 200));
  FILL(positions, dynetSampleTensorCategoricalLogProb, t, 0, 2);
  EXACT(positions_as_values(), V(2, 2, 0, 0));
  EXPECT_ERROR(dynetEvaluateTensorArgmax(t, 0, 4, NULL, &size));

  /* Asking for the size draws nothing. */
  t = tensor_of(ones(DIM(1000)));
  OK(dynetResetRng(3));
  FILL(positions, dynetSampleTensorCategoricalLogProb, t, 0, 8);
  Values after_asking = positions_as_values();
  OK(dynetResetRng(3));
  OK(dynetSampleTensorCategoricalLogProb(t, 0, 8, positions, &size));
  EXACT(positions_as_values(), after_asking);
}

/* ---- Parameters ---- */

static void initialisers(void) {
  dynetParameterInit_t* init;
  start();
  OK(dynetResetRng(42));
  OK(dynetCreateParameterInitNormal(1, 4, &init));
  EXPECT(drawn(init, DIM(2)), V(3.443842f, -.03392816f));
  OK(dynetResetRng(42));
  OK(dynetCreateParameterInitUniform(-1, 3, &init));
  EXPECT(drawn(init, DIM(2)), V(.4981605f, 2.186172f));
  OK(dynetResetRng(42));
  OK(dynetCreateParameterInitGlorot(DYNET_C_FALSE, 2, &init));
  EXPECT(drawn(init, DIM(2, 2)), V(-.6146254f, 1.452758f, 2.20804f, -1.550847f));
  OK(dynetCreateParameterInitIdentity(&init));
  EXACT(drawn(init, DIM(2, 2)), V(1, 0, 0, 1));
  EXACT(drawn(init_constant(3), DIM(2)), V(3, 3));
  EXACT(drawn(init_from(V(4, 5)), DIM(2)), V(4, 5));
  OK(dynetCreateParameterInitFromFile("numbers", &init));
  write_text("numbers", "6\r\n-7");
  EXACT(drawn(init, DIM(2)), V(6, -7));
  OK(dynetCreateParameterInitSaxe(2, &init));
  const float* u = drawn(init, DIM(2, 2)).at;
  EXPECT(V(hypotf(u[0], u[1]), hypotf(u[2], u[3]), u[0] * u[2] + u[1] * u[3]), V(2, 2, 0));
  EXPECT_ERROR(dynetDeleteParameterInit(init));
  EXPECT_ERROR(dynetCreateParameterInitUniform(1, 1, &init));
}

static void dense_parameters(void) {
  dynetTensor_t* view;
  dynetDim_t* dim;
  start();
  dynetParameter_t* p = parameter(DIM(3), V(0, 0, 0));
  OK(dynetGetParameterDim(p, &dim));
  EXPECT_DIM(dim, "{3}");
  OK(dynetGetParameterValues(p, &view));
  OK(dynetSetParameterValues(p, FLOATS(-2, 1, 3)));
  EXPECT_ERROR(dynetSetParameterValues(p, FLOATS(1, 2)));
  OK(dynetScaleParameter(p, 2));
  OK(dynetClipParameter(p, -1, 5));
  EXACT(contents(view), V(-1, 2, 5));
  EXPECT_ERROR(dynetDeleteTensor(view));
  backward(total(use(p)));
  OK(dynetScaleParameterGradient(p, 3));
  EXACT(gradient(p), V(3, 3, 3));
  OK(dynetFillParameterWithZeros(p));
  EXACT(contents(view), V(0, 0, 0));
  EXACT(gradient(p), V(0, 0, 0));
  CHECK(NUMBER(dynetIsParameterUpdated, p));
  OK(dynetSetParameterUpdated(p, DYNET_C_FALSE));
  CHECK(!NUMBER(dynetIsParameterUpdated, p));
  OK(dynetDeleteParameter(p));
  CHECK(parameter_count() == 3);
  OK(dynetCreateParameter(&p));
  EXPECT_ERROR(dynetGetParameterValues(p, &view));
}

static void tables(void) {
  dynetTensor_t *all, *all_gradients, *rows[3];
  dynetDim_t* dim;
  start();
  dynetLookupParameter_t* t = table(3, DIM(2), filled(6, 0));
  OK(dynetGetLookupParameterDim(t, &dim));
  EXPECT_DIM(dim, "{2}");
  CHECK(NUMBER(dynetGetLookupParameterRowCount, t) == 3);
  OK(dynetGetLookupParameterAllValues(t, &all));
  OK(dynetGetLookupParameterAllGradients(t, &all_gradients));
  CHECK(SIZE(dynetGetLookupParameterValues, t, NULL) == 3);
  OK(dynetGetLookupParameterValues(t, rows, &size));
  OK(dynetInitializeLookupParameter(t, 0, FLOATS(1, 2)));
  OK(dynetInitializeLookupParameterRows(t, 1, FLOATS(3, 4, 5, 6)));
  EXPECT_ERROR(dynetInitializeLookupParameterRows(t, 2, FLOATS(9, 9, 9, 9)));
  EXPECT_ERROR(dynetInitializeLookupParameterRows(t, 0, FLOATS(9, 9, 9)));

  /* Every way of reading includes the weight decay. */
  OK(dynetScaleLookupParameter(t, 2));
  OK(dynetSetParameterCollectionWeightDecayLambda(model, .5f));
  OK(dynetUpdateTrainer(sgd(1)));
  EXACT(contents(all), V(1, 2, 3, 4, 5, 6));
  EXACT(contents(rows[1]), V(3, 4));
  EXACT(NUMBERS(dynetGetLookupParameterRowValues, t, IDS(2, 0)), V(5, 6, 1, 2));
  EXPECT_ERROR(dynetGetLookupParameterRowValues(t, IDS(3), floats, &size));
  OK(dynetDeleteTensor(rows[1]));
  EXPECT_ERROR(dynetEvaluateTensorAsArray(rows[1], NULL, &size));

  backward(total(APPLY(LookupOne, graph, t, 1)));
  OK(dynetScaleLookupParameterGradient(t, 4));
  OK(dynetFillLookupParameterWithZeros(t));
  EXACT(contents(all), filled(6, 0));
  EXACT(contents(all_gradients), V(0, 0, 4, 4, 0, 0));
  EXACT(NUMBERS(dynetGetLookupParameterRowGradients, t, IDS(1)), V(4, 4));
  CHECK(NUMBER(dynetIsLookupParameterUpdated, t));
  OK(dynetSetLookupParameterUpdated(t, DYNET_C_FALSE));
  CHECK(!NUMBER(dynetIsLookupParameterUpdated, t));
  OK(dynetDeleteLookupParameter(t));
  OK(dynetCreateLookupParameter(&t));
  EXPECT_ERROR(dynetGetLookupParameterRowCount(t, &number));
}

static void collections(void) {
  dynetParameterCollection_t* part;
  dynetParameter_t *p, *listed[2];
  dynetLookupParameter_t *t, *listed_tables[1];
  start();
  OK(dynetSetParameterUpdated(parameter(DIM(2), V(1, 2)), DYNET_C_FALSE));
  OK(dynetAddSubcollectionToParameterCollection(model, "enc", &part));
  OK(dynetAddParametersToParameterCollection(part, DIM(4), NULL, "w", NULL, &p));
  OK(dynetAddLookupParametersToParameterCollection(part, 5, DIM(2), NULL, "w", NULL, &t));
  EXPECT_TEXT("/enc/", dynetGetParameterCollectionName, part);
  OK(dynetDeleteParameterCollection(part));
  CHECK(parameter_count() == 16 && SIZE(dynetGetParameterCollectionUpdatedParameterCount, model) == 14);
  backward(total(use(p)));
  CHECK(REAL(dynetGetParameterCollectionGradientL2Norm, model) == 2);
  OK(dynetResetParameterCollectionGradient(model));
  CHECK(REAL(dynetGetParameterCollectionGradientL2Norm, model) == 0);

  CHECK(SIZE(dynetGetParameterCollectionParameters, model, NULL) == 2);
  OK(dynetGetParameterCollectionParameters(model, listed, &size));
  CHECK(SIZE(dynetGetParameterCollectionLookupParameters, model, NULL) == 1);
  OK(dynetGetParameterCollectionLookupParameters(model, listed_tables, &size));
  OK(dynetDeleteParameterCollection(model));
  EXACT(weights(listed[0]), V(1, 2));
  EXPECT_TEXT("/enc/w", dynetGetParameterName, listed[1]);
  EXPECT_TEXT("/enc/w_1", dynetGetLookupParameterName, listed_tables[0]);
}

static void model_files(void) {
  dynetTextFileSaver_t* saver;
  dynetParameter_t* p;
  dynetLookupParameter_t* t;
  start();
  Sample first = sample(1);
  OK(dynetCreateTextFileSaver("file", DYNET_C_FALSE, &saver));
  OK(dynetSaveParameterCollection(saver, model, "/all"));
  OK(dynetSaveParameter(saver, sample(20).bias, "bias"));
  OK(dynetDeleteTextFileSaver(saver));
  OK(dynetCreateTextFileSaver("file", DYNET_C_TRUE, &saver));
  OK(dynetSaveLookupParameter(saver, first.words, NULL));
  CHECK(strstr(read_text("file"), "#Parameter# bias {3} 49 ZERO_GRAD\n+2.40000000e+01 "));

  dynetTextFileLoader_t* loader = loader_of("file");
  Sample second = sample(100);
  EXPECT_ERROR(dynetPopulateParameterCollection(loader, model, NULL));
  expect_sample(second, 100);
  OK(dynetPopulateParameterCollection(loader, model, "/all"));
  expect_sample(second, 1);
  second = sample(100);
  OK(dynetPopulateParameter(loader, second.bias, "bias"));
  OK(dynetPopulateLookupParameter(loader, second.words, "/_2"));
  EXACT(weights(second.bias), V(24, 25, 26));
  EXACT(entries(second.words), entries(first.words));
  OK(dynetLoadParameterFromParameterCollection(loader, model, "/all/_0", &p));
  OK(dynetLoadLookupParameterFromParameterCollection(loader, model, "/_2", &t));
  EXACT(weights(p), V(1, 2, 3, 4));
  EXACT(entries(t), entries(first.words));
  EXPECT_TEXT("/all/_0", dynetGetParameterName, p);
  CHECK(parameter_count() == 23);
  OK(dynetDeleteTextFileLoader(loader));
  EXPECT_ERROR(dynetPopulateParameter(loader, p, "/all/_0"));
}

static void names_change_and_ids_identify(void) {
  start();
  Sample s = sample(1);
  dynetParameter_t* listed[2];
  uint64_t matrix_id, listed_id, bias_id, table_id;
  OK(dynetGetParameterCollectionParameters(model, listed, &(size_t){2}));
  OK(dynetGetParameterId(s.matrix, &matrix_id));
  OK(dynetGetParameterId(listed[0], &listed_id));
  OK(dynetGetParameterId(s.bias, &bias_id));
  OK(dynetGetLookupParameterId(s.words, &table_id));
  CHECK(matrix_id == listed_id && matrix_id != bias_id && table_id != matrix_id && table_id != bias_id);
  OK(dynetSetParameterName(s.bias, "/bias"));
  OK(dynetSetLookupParameterName(s.words, "/words"));
  EXPECT_ERROR(dynetSetParameterName(s.bias, ""));
  save("file");
  CHECK(strstr(read_text("file"), "#Parameter# /bias ") && strstr(read_text("file"), "#LookupParameter# /words "));
}

static void rollback_restores_parameters_names_and_draws(void) {
  start();
  parameter(DIM(2), V(1, 2));
  dynetSavepoint_t *savepoint, *later;
  OK(dynetCreateSavepoint(model, &savepoint));
  Values draws[2];
  for (int i = 0; i < 2; ++i) {
    dynetParameter_t* added;
    char name[8];
    OK(dynetAddParametersToParameterCollection(model, DIM(3), NULL, NULL, NULL, &added));
    table(2, DIM(1), V(3, 4));
    OK(dynetGetParameterName(added, name, &(size_t){sizeof name}));
    OK(dynetCreateSavepoint(model, &later));
    OK(dynetRollBackParameterCollection(model, savepoint));
    CHECK(strcmp(name, "/_1") == 0 && parameter_count() == 2);
    draws[i] = weights(added);
  }
  EXACT(draws[0], draws[1]);
  EXPECT_ERROR(dynetRollBackParameterCollection(model, later));

  dynetParameterCollection_t* child;
  dynetParameter_t* in_child;
  OK(dynetAddSubcollectionToParameterCollection(model, "child", &child));
  EXPECT_ERROR(dynetRollBackParameterCollection(child, savepoint));
  OK(dynetCreateSavepoint(child, &later));
  OK(dynetAddParametersToParameterCollection(child, DIM(3), NULL, NULL, NULL, &in_child));
  parameter(DIM(1), V(5));
  EXPECT_ERROR(dynetRollBackParameterCollection(child, later));
  OK(dynetUpdateTrainer(adam()));
  EXPECT_ERROR(dynetRollBackParameterCollection(model, savepoint));
  CHECK(strstr(last_message(), "a trainer") && parameter_count() == 6);
  OK(dynetDeleteSavepoint(savepoint));
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(errors_have_a_message_and_a_kind),
                               CASE(running_out_of_memory_is_a_kind_of_its_own),
                               CASE(settings_reach_the_library),
                               CASE(flags_leave_argv),
                               CASE(version_and_devices),
                               CASE(shapes_answer),
                               CASE(shapes_change),
                               CASE(tensors_are_read),
                               CASE(tensors_give_positions),
                               CASE(initialisers),
                               CASE(dense_parameters),
                               CASE(tables),
                               CASE(collections),
                               CASE(names_change_and_ids_identify),
                               CASE(rollback_restores_parameters_names_and_draws),
                               CASE(model_files)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
