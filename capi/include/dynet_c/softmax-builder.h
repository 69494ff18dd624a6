/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Output layers, which turn a vector `rep` into a distribution over classes. Bind the builder to a graph first. */
#ifndef DYNET_C_SOFTMAX_BUILDER_H_
#define DYNET_C_SOFTMAX_BUILDER_H_

#include <dynet_c/define.h>
#include <dynet_c/dict.h>
#include <dynet_c/expr.h>
#include <dynet_c/graph.h>
#include <dynet_c/model.h>

/* Owns the parameters of an output layer, and adds its nodes to a graph. */
typedef struct dynetSoftmaxBuilder dynetSoftmaxBuilder_t;

/* Deletes the builder. Its parameters stay in their collection. */
DYNET_C_API DYNET_C_STATUS dynetDeleteSoftmaxBuilder(dynetSoftmaxBuilder_t *builder);

/* Binds the builder to a graph and adds its parameters, as constants unless `update` is set. */
DYNET_C_API DYNET_C_STATUS dynetResetSoftmaxBuilderGraph(dynetSoftmaxBuilder_t *builder, dynetComputationGraph_t *cg,
    DYNET_C_BOOL update);

/* Returns the negative log-probability of a class. */
DYNET_C_API DYNET_C_STATUS dynetApplySoftmaxBuilderNegLogSoftmaxOne(dynetSoftmaxBuilder_t *builder,
    const dynetExpression_t *rep, uint32_t classidx, dynetExpression_t **newobj);

/* Returns the negative log-probability of one class per batch element. */
DYNET_C_API DYNET_C_STATUS dynetApplySoftmaxBuilderNegLogSoftmax(dynetSoftmaxBuilder_t *builder,
    const dynetExpression_t *rep, const uint32_t *classidxs, size_t n, dynetExpression_t **newobj);

/* Evaluates the graph and draws a class from the global generator. */
DYNET_C_API DYNET_C_STATUS dynetSampleFromSoftmaxBuilder(dynetSoftmaxBuilder_t *builder, const dynetExpression_t *rep,
    uint32_t *retval);

/* Returns the log-probability of every class. */
DYNET_C_API DYNET_C_STATUS dynetGetSoftmaxBuilderFullLogDistribution(dynetSoftmaxBuilder_t *builder,
    const dynetExpression_t *rep, dynetExpression_t **newobj);

/* Returns the logits, whose softmax is the distribution. */
DYNET_C_API DYNET_C_STATUS dynetGetSoftmaxBuilderFullLogits(dynetSoftmaxBuilder_t *builder,
    const dynetExpression_t *rep, dynetExpression_t **newobj);

/* Creates a builder that shares the parameters and is not bound to a graph. Each thread needs its own. */
DYNET_C_API DYNET_C_STATUS dynetCloneSoftmaxBuilder(const dynetSoftmaxBuilder_t *builder,
    dynetSoftmaxBuilder_t **newobj);

/* Returns the nodes that `dynetReleaseComputationGraphExcept` must keep for the builder to continue. If `newobj` is
 * null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetSoftmaxBuilderLiveExpressions(const dynetSoftmaxBuilder_t *builder,
    dynetExpression_t **newobj, size_t *size);

/* Returns the collection that holds the builder's parameters. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetSoftmaxBuilderParameterCollection(dynetSoftmaxBuilder_t *builder,
    dynetParameterCollection_t **newobj);

/* Creates a handle to the builder's collection that may outlive the builder. */
DYNET_C_API DYNET_C_STATUS dynetCloneSoftmaxBuilderParameterCollection(dynetSoftmaxBuilder_t *builder,
    dynetParameterCollection_t **newobj);

/* Creates an output layer that computes softmax(W rep + b). */
DYNET_C_API DYNET_C_STATUS dynetCreateStandardSoftmaxBuilder(uint32_t rep_dim, uint32_t num_classes,
    dynetParameterCollection_t *pc, DYNET_C_BOOL bias, dynetSoftmaxBuilder_t **newobj);

/* Creates an output layer that computes softmax(W rep + b) with existing parameters. May be null: `p_b`. */
DYNET_C_API DYNET_C_STATUS dynetCreateStandardSoftmaxBuilderFromParameters(dynetParameter_t *p_w,
    dynetParameter_t *p_b, dynetSoftmaxBuilder_t **newobj);

/* Creates an output layer with p(word) = p(class) p(word | class). Each line of the file is a class and a word. New
 * words are added to `words`, whose ids are the builder's outputs. */
DYNET_C_API DYNET_C_STATUS dynetCreateClassFactoredSoftmaxBuilder(uint32_t rep_dim, const char *cluster_file,
    dynetDict_t *words, dynetParameterCollection_t *pc, DYNET_C_BOOL bias, dynetSoftmaxBuilder_t **newobj);

/* Returns the scores of the classes, in order of first appearance. */
DYNET_C_API DYNET_C_STATUS dynetGetClassFactoredSoftmaxBuilderClassLogits(dynetSoftmaxBuilder_t *builder,
    const dynetExpression_t *rep, dynetExpression_t **newobj);

/* Returns the scores of the words within one class, in the file's order. */
DYNET_C_API DYNET_C_STATUS dynetGetClassFactoredSoftmaxBuilderSubclassLogits(dynetSoftmaxBuilder_t *builder,
    const dynetExpression_t *rep, uint32_t classidx, dynetExpression_t **newobj);

/* Returns the log-probabilities of the classes, in order of first appearance. */
DYNET_C_API DYNET_C_STATUS dynetGetClassFactoredSoftmaxBuilderClassLogDistribution(dynetSoftmaxBuilder_t *builder,
    const dynetExpression_t *rep, dynetExpression_t **newobj);

/* Returns the log-probabilities of the words within one class, in the file's order. */
DYNET_C_API DYNET_C_STATUS dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution(dynetSoftmaxBuilder_t *builder,
    const dynetExpression_t *rep, uint32_t classidx, dynetExpression_t **newobj);

/* Creates an output layer in which p(word) is the product of the probabilities along the word's path in a tree. Each
 * line of the file is the path's symbols, separated by spaces, then a tab and the word. New words are added to
 * `words`, whose ids are the builder's outputs. */
DYNET_C_API DYNET_C_STATUS dynetCreateHierarchicalSoftmaxBuilder(uint32_t rep_dim, const char *cluster_file,
    dynetDict_t *words, dynetParameterCollection_t *pc, dynetSoftmaxBuilder_t **newobj);

#endif /* DYNET_C_SOFTMAX_BUILDER_H_ */
