/* Learns exclusive or with one hidden layer. The graph is built once, with the four cases as a batch. */
#include <dynet_c/api.h>
#include <err.h>
#include <stdio.h>

static void check(DYNET_C_STATUS status) {
  char message[4096];
  if (status != DYNET_C_OK) dynetGetMessage(message, &(size_t){sizeof message}), errx(1, "%s", message);
}

/* Handles that serve until the program ends need not be deleted. char_lm.c deletes its own. */
static dynetParameterCollection_t* model;
static dynetComputationGraph_t* graph;

static dynetExpression_t* layer(dynetExpression_t* x, uint32_t inputs, uint32_t outputs) {
  dynetExpression_t* terms[] = {NULL, NULL, x}; /* bias + matrix * x */
  for (size_t i = 0; i < 2; ++i) {
    dynetDim_t* dim;
    dynetParameter_t* parameter;
    check(dynetCreateDimWithDimensions((uint32_t[]){outputs, inputs}, i + 1, &dim));
    check(dynetAddParametersToParameterCollection(model, dim, NULL, NULL, NULL, &parameter));
    check(dynetApplyParameter(graph, parameter, &terms[i]));
  }
  check(dynetApplyAffineTransform((const dynetExpression_t**)terms, 3, &x));
  return x;
}

int main(int argc, char** argv) {
  dynetDynetParams_t* flags;
  dynetTrainer_t* trainer;
  dynetDim_t *pairs, *singles;
  dynetExpression_t *x, *hidden, *y, *truth, *errors, *loss;
  const dynetTensor_t* value;
  float cases[] = {0, 0, 0, 1, 1, 0, 1, 1}, answers[] = {0, 1, 1, 0};
  check(dynetExtractDynetParams(argc, argv, DYNET_C_FALSE, &flags));
  check(dynetInitialize(flags));
  check(dynetCreateParameterCollection(&model));
  check(dynetCreateSimpleSGDTrainer(model, 0.2F, &trainer));
  check(dynetCreateComputationGraph(&graph));
  check(dynetCreateDimWithDimensionsAndBatch((uint32_t[]){2}, 1, 4, &pairs));
  check(dynetCreateDimWithDimensionsAndBatch((uint32_t[]){1}, 1, 4, &singles));
  check(dynetApplyInput(graph, pairs, cases, 8, NULL, &x));
  check(dynetApplyInput(graph, singles, answers, 4, NULL, &truth));
  check(dynetApplyTanh(layer(x, 2, 8), &hidden));
  check(dynetApplyLogistic(layer(hidden, 8, 1), &y));
  check(dynetApplyBinaryLogLoss(y, truth, &errors));
  check(dynetApplySumBatches(errors, &loss));
  for (int step = 0; step < 500; ++step) {
    check(dynetForwardExprOnComputationGraph(graph, loss, &value));
    check(dynetBackwardExprOnComputationGraph(graph, loss));
    check(dynetUpdateTrainer(trainer));
  }
  check(dynetForwardExprOnComputationGraph(graph, y, &value));
  check(dynetEvaluateTensorAsArray(value, answers, &(size_t){4}));
  for (int i = 0; i < 4; ++i) printf("%g xor %g = %.3f\n", cases[2 * i], cases[2 * i + 1], answers[i]);
}
