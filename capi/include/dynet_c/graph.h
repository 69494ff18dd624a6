/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Computation graphs. */
#ifndef DYNET_C_GRAPH_H_
#define DYNET_C_GRAPH_H_

#include <dynet_c/define.h>
#include <dynet_c/devices.h>
#include <dynet_c/tensor.h>

/* Records operations, and runs them in batches when a value is needed. One thread may use it at a time. */
typedef struct dynetComputationGraph dynetComputationGraph_t;

/* The settings of a graph: its device, batching, thread limit and seed. */
typedef struct dynetExecutionContext dynetExecutionContext_t;

/* A reference to a node of a graph. */
typedef struct dynetExpression dynetExpression_t;

/* Creates an empty graph. Any number of graphs may exist at once. */
DYNET_C_API DYNET_C_STATUS dynetCreateComputationGraph(dynetComputationGraph_t **newobj);

/* Creates an empty graph with automatic batching on or off, whatever the start-up setting. */
DYNET_C_API DYNET_C_STATUS dynetCreateComputationGraphWithAutobatch(DYNET_C_BOOL autobatch,
    dynetComputationGraph_t **newobj);

/* Deletes the graph and the expression handles that it owns. Other handles to its nodes become stale, and must still
 * be deleted. */
DYNET_C_API DYNET_C_STATUS dynetDeleteComputationGraph(dynetComputationGraph_t *cg);

/* While this is on, the graph owns every new handle to one of its nodes: the caller must not delete it. The graph
 * deletes the handle when it removes the node. It is off by default, and clearing the graph does not change it. */
DYNET_C_API DYNET_C_STATUS dynetSetComputationGraphOwnsExpressions(dynetComputationGraph_t *cg, DYNET_C_BOOL on);

/* Removes all nodes. */
DYNET_C_API DYNET_C_STATUS dynetClearComputationGraph(dynetComputationGraph_t *cg);

/* Evaluates the graph and records its size for `dynetRevertComputationGraph`. */
DYNET_C_API DYNET_C_STATUS dynetSetComputationGraphCheckpoint(dynetComputationGraph_t *cg);

/* Removes the nodes added since the latest checkpoint, if there is one. */
DYNET_C_API DYNET_C_STATUS dynetRevertComputationGraph(dynetComputationGraph_t *cg);

/* Evaluates the kept expressions and removes every other node. Kept nodes become constants, except parameters.
 * Tensor and shape handles borrowed from the graph become invalid. */
DYNET_C_API DYNET_C_STATUS dynetReleaseComputationGraphExcept(dynetComputationGraph_t *cg,
    const dynetExpression_t *const *kept, size_t n);

/* Turns inference mode on or off. In that mode, evaluation retains nothing for a backward pass, and a backward pass
 * is an error. It is off by default, and clearing the graph does not change it. */
DYNET_C_API DYNET_C_STATUS dynetSetComputationGraphInference(dynetComputationGraph_t *cg, DYNET_C_BOOL on);

/* Returns whether the graph is in inference mode. */
DYNET_C_API DYNET_C_STATUS dynetIsComputationGraphInference(const dynetComputationGraph_t *cg, DYNET_C_BOOL *retval);

/* Discards all results, evaluates every node up to `last` and returns its value. The result is borrowed: do not
 * delete it. */
DYNET_C_API DYNET_C_STATUS dynetForwardExprOnComputationGraph(dynetComputationGraph_t *cg,
    const dynetExpression_t *last, const dynetTensor_t **retval);

/* Evaluates the nodes up to `last` that have no value yet, and returns its value. The result is borrowed: do not
 * delete it. */
DYNET_C_API DYNET_C_STATUS dynetForwardExprIncrementallyOnComputationGraph(dynetComputationGraph_t *cg,
    const dynetExpression_t *last, const dynetTensor_t **retval);

/* Returns the value, evaluated if necessary. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetExprValueFromComputationGraph(dynetComputationGraph_t *cg,
    const dynetExpression_t *expr, const dynetTensor_t **retval);

/* Returns the gradient from the latest backward pass. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetExprGradientFromComputationGraph(dynetComputationGraph_t *cg,
    const dynetExpression_t *expr, const dynetTensor_t **retval);

/* Discards all values and node gradients. */
DYNET_C_API DYNET_C_STATUS dynetInvalidateComputationGraph(dynetComputationGraph_t *cg);

/* Adds the gradient of `last`, which must be a scalar, to the parameters' gradients. */
DYNET_C_API DYNET_C_STATUS dynetBackwardExprOnComputationGraph(dynetComputationGraph_t *cg,
    const dynetExpression_t *last);

/* Runs a backward pass that also computes gradients for nodes that depend on no parameter, such as inputs. */
DYNET_C_API DYNET_C_STATUS dynetBackwardExprFullyOnComputationGraph(dynetComputationGraph_t *cg,
    const dynetExpression_t *last);

/* Sets whether each node is evaluated as soon as it is added. It is off by default. */
DYNET_C_API DYNET_C_STATUS dynetSetComputationGraphImmediateCompute(dynetComputationGraph_t *cg, DYNET_C_BOOL on);

/* Sets whether a NaN or an infinity is an error that names the operation that produced it. The check covers the loss
 * and all gradients of a backward pass, and under immediate compute every new node. It is off by default. */
DYNET_C_API DYNET_C_STATUS dynetSetComputationGraphCheckValidity(dynetComputationGraph_t *cg, DYNET_C_BOOL on);

/* Returns an id that differs between graphs and changes when the graph is cleared. */
DYNET_C_API DYNET_C_STATUS dynetGetComputationGraphId(const dynetComputationGraph_t *cg, uint32_t *retval);

/* Returns the number of nodes. An operation may add several. */
DYNET_C_API DYNET_C_STATUS dynetGetComputationGraphNodeCount(const dynetComputationGraph_t *cg, size_t *retval);

/* Writes the graph to standard error in Graphviz's DOT language. */
DYNET_C_API DYNET_C_STATUS dynetPrintComputationGraphViz(const dynetComputationGraph_t *cg);

/* Evaluates the graph and lists its nodes in a file, or on standard output if `filename` is empty. With
 * `nan_check_only`, it prints `valid` or `invalid` instead of the values. */
DYNET_C_API DYNET_C_STATUS dynetDumpComputationGraph(dynetComputationGraph_t *cg, const char *filename,
    DYNET_C_BOOL show_values, DYNET_C_BOOL show_gradients, DYNET_C_BOOL nan_check_only);

/* Creates a context with the process-wide settings. */
DYNET_C_API DYNET_C_STATUS dynetCreateExecutionContext(dynetExecutionContext_t **newobj);

/* Deletes the context. Graphs that were created with it do not need it. */
DYNET_C_API DYNET_C_STATUS dynetDeleteExecutionContext(dynetExecutionContext_t *context);

/* Sets the device on which a graph runs. Null selects the default device. Parameters on other devices are
 * transferred, and so are their gradients. May be null: `device`. */
DYNET_C_API DYNET_C_STATUS dynetSetExecutionContextDevice(dynetExecutionContext_t *context, dynetDevice_t *device);

/* Sets whether a graph batches its operations automatically. */
DYNET_C_API DYNET_C_STATUS dynetSetExecutionContextAutobatch(dynetExecutionContext_t *context, DYNET_C_BOOL on);

/* Sets the maximum number of threads for a graph. It can only lower the limit of `dynetSetNumThreads`, and 0 keeps
 * that limit. */
DYNET_C_API DYNET_C_STATUS dynetSetExecutionContextThreadLimit(dynetExecutionContext_t *context,
    uint32_t thread_limit);

/* Gives a graph its own random generator with this seed, so that its draws do not depend on other graphs. 0 selects
 * the process-wide generator. */
DYNET_C_API DYNET_C_STATUS dynetSetExecutionContextSeed(dynetExecutionContext_t *context, uint64_t seed);

/* Creates an empty graph with a copy of the context's settings. */
DYNET_C_API DYNET_C_STATUS dynetCreateComputationGraphWithContext(const dynetExecutionContext_t *context,
    dynetComputationGraph_t **newobj);

/* Returns a listing of the instructions by which the graph's nodes have been evaluated. If `retval` is null, the
 * call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetDescribeComputationGraphPlan(const dynetComputationGraph_t *cg, char *retval,
    size_t *size);

/* Returns a handle to the node with this index, as `dynetGetExpressionIndex` returns it. */
DYNET_C_API DYNET_C_STATUS dynetGetComputationGraphNode(dynetComputationGraph_t *cg, uint32_t index,
    dynetExpression_t **newobj);

/* Returns the graph in Graphviz's DOT language. If `retval` is null, the call only stores the required length in
 * `*size`. */
DYNET_C_API DYNET_C_STATUS dynetRepresentComputationGraphAsString(const dynetComputationGraph_t *cg, char *retval,
    size_t *size);

#endif /* DYNET_C_GRAPH_H_ */
