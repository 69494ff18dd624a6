/* Quantized and memory-mapped parameters through the C ABI. tests/core/quantization.cc covers the kernels. */
#include "harness.h"

typedef struct {
  dynetParameter_t* matrix;
  dynetLookupParameter_t* table;
} Weights;

/* Every storage type represents these values exactly. */
static Weights add_weights(void) {
  new_model();
  dynetParameter_t* matrix = parameter(DIM(2, 2), V(127, 2, 3, -127));
  return (Weights){matrix, table(2, DIM(2), V(0, 127, -127, 5))};
}

static void expect_types(Weights w, int32_t matrix_type, int32_t table_type) {
  int32_t type;
  OK(dynetGetParameterElementType(w.matrix, &type));
  CHECK(type == matrix_type);
  OK(dynetGetLookupParameterElementType(w.table, &type));
  CHECK(type == table_type);
}

static void expect_values(Weights w) {
  const dynetTensor_t* matrix_values;
  OK(dynetGetParameterValues(w.matrix, (dynetTensor_t**)&matrix_values));
  EXACT(contents(matrix_values), V(127, 2, 3, -127));
  float row[2];
  size_t size = COUNT(row);
  OK(dynetGetLookupParameterRowValues(w.table, IDS(1), row, &size));
  CHECK(row[0] == -127 && row[1] == 5);
  new_graph();
  EXPECT(value(matmul(use(w.matrix), APPLY(LookupOne, graph, w.table, 0))), V(3 * 127, -127 * 127));
}

static void parameters_can_be_excluded_or_quantized_singly(void) {
  start();
  const Weights w = add_weights();
  OK(dynetSetParameterQuantizable(w.matrix, DYNET_C_FALSE));
  OK(dynetSetLookupParameterQuantizable(w.table, DYNET_C_FALSE));
  DYNET_C_BOOL is_matrix_quantizable = DYNET_C_TRUE, is_table_quantizable = DYNET_C_TRUE;
  OK(dynetIsParameterQuantizable(w.matrix, &is_matrix_quantizable));
  OK(dynetIsLookupParameterQuantizable(w.table, &is_table_quantizable));
  CHECK(!is_matrix_quantizable && !is_table_quantizable);
  EXPECT_ERROR(dynetQuantizeParameterCollection(model, DYNET_C_F32));
  OK(dynetQuantizeParameterCollection(model, DYNET_C_I8));
  expect_types(w, DYNET_C_F32, DYNET_C_F32);
  OK(dynetQuantizeParameter(w.matrix, DYNET_C_BF16));
  OK(dynetQuantizeLookupParameter(w.table, DYNET_C_F16));
  expect_types(w, DYNET_C_BF16, DYNET_C_F16);
  expect_values(w);
  EXPECT_ERROR(dynetSetParameterValues(w.matrix, FLOATS(1, 2, 3, 4)));
  EXPECT_ERROR(dynetSetLookupParameterUpdated(w.table, DYNET_C_TRUE));
}

static void a_mapped_model_outlives_its_loader(void) {
  start();
  add_weights();
  OK(dynetQuantizeParameterCollection(model, DYNET_C_I8));
  dynetCheckpointSaver_t* saver;
  OK(dynetCreateCheckpointSaver("model.safetensors", &saver));
  OK(dynetSaveCheckpoint(saver, model, NULL, 0));
  save("model.txt");

  new_model();
  OK(dynetSetParameterCollectionSkipInitialization(model, DYNET_C_TRUE));
  dynetParameter_t* matrix = parameter(DIM(2, 2), filled(4, 1));
  const Weights served = {matrix, table(2, DIM(2), filled(4, 1))};
  EXACT(weights(served.matrix), filled(4, 0));
  load("model.txt");
  expect_values(served);

  dynetCheckpointLoader_t* loader;
  OK(dynetCreateMappedCheckpointLoader("model.safetensors", &loader));
  OK(dynetSetCheckpointLoaderPreserveTypes(loader, DYNET_C_TRUE));
  OK(dynetPopulateParameterCollectionFromCheckpoint(loader, model, NULL));
  OK(dynetDeleteCheckpointLoader(loader));
  expect_types(served, DYNET_C_I8, DYNET_C_I8);
  expect_values(served);
}

int main(int argc, char** argv) {
  static const Case cases[] = {CASE(parameters_can_be_excluded_or_quantized_singly),
                               CASE(a_mapped_model_outlives_its_loader)};
  return run_cases(cases, COUNT(cases), argc, argv);
}
