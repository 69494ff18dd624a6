/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Transformers: encoders, decoders and encoder-decoders, new or pretrained. */
#ifndef DYNET_C_TRANSFORMER_H_
#define DYNET_C_TRANSFORMER_H_

#include <dynet_c/define.h>
#include <dynet_c/expr.h>
#include <dynet_c/graph.h>
#include <dynet_c/model.h>

/* Owns the parameters of a transformer, and adds its nodes to any graph. Several threads may use it at once. */
typedef struct dynetTransformerBuilder dynetTransformerBuilder_t;

/* A decoder after some tokens. It is immutable, and its keys and values are nodes of one graph. */
typedef struct dynetTransformerState dynetTransformerState_t;

/* Creates a transformer with random weights. `config` is JSON, with the keys of a Hugging Face config.json or those
 * of the model_type generic. */
DYNET_C_API DYNET_C_STATUS dynetCreateTransformerBuilder(const char *config, dynetParameterCollection_t *model,
    dynetTransformerBuilder_t **newobj);

/* Loads a Hugging Face directory: config.json, and model.safetensors or the shards that its index lists. The
 * model_type is bert, distilbert, roberta, xlm-roberta, gpt2 or marian. */
DYNET_C_API DYNET_C_STATUS dynetCreateTransformerBuilderFromPretrained(const char *path,
    dynetParameterCollection_t *model, dynetTransformerBuilder_t **newobj);

/* Returns a builder with the same parameters and its own dropout settings. */
DYNET_C_API DYNET_C_STATUS dynetCloneTransformerBuilder(const dynetTransformerBuilder_t *builder,
    dynetTransformerBuilder_t **newobj);

/* Deletes the builder. Its parameters stay in their collection, and its states stay valid. */
DYNET_C_API DYNET_C_STATUS dynetDeleteTransformerBuilder(dynetTransformerBuilder_t *builder);

/* Returns the encoder's final hidden states, {hidden size, length}. If `type_ids` is null or empty, all tokens have
 * type 0. May be null: `type_ids`. */
DYNET_C_API DYNET_C_STATUS dynetEncodeOnTransformerBuilder(const dynetTransformerBuilder_t *builder,
    dynetComputationGraph_t *cg, const uint32_t *token_ids, size_t n_token_ids, const uint32_t *type_ids,
    size_t n_type_ids, dynetExpression_t **newobj);

/* Returns the state of a decoder-only model before its first token. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerBuilderInitialState(const dynetTransformerBuilder_t *builder,
    dynetComputationGraph_t *cg, dynetTransformerState_t **newobj);

/* Returns the state of an encoder-decoder before its first token. `encoded` is the encoder's output for the source. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerBuilderInitialStateWithSource(const dynetTransformerBuilder_t *builder,
    dynetComputationGraph_t *cg, const dynetExpression_t *encoded, dynetTransformerState_t **newobj);

/* Sets the dropout probabilities of hidden states and of attention weights. Both are 0 at first, and in inference
 * mode. */
DYNET_C_API DYNET_C_STATUS dynetSetTransformerBuilderDropout(dynetTransformerBuilder_t *builder, float hidden_dropout,
    float attention_dropout);

/* Returns the JSON that the builder was created from. If `retval` is null, the call only stores the required length
 * in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerBuilderConfig(const dynetTransformerBuilder_t *builder, char *retval,
    size_t *size);

/* Returns the number of rows of a hidden state. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerBuilderHiddenSize(const dynetTransformerBuilder_t *builder,
    uint32_t *retval);

/* Returns the limit on the tokens of a sequence. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerBuilderMaxLength(const dynetTransformerBuilder_t *builder,
    uint32_t *retval);

/* Returns the table with a row for each token id. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerBuilderTokenEmbeddings(const dynetTransformerBuilder_t *builder,
    dynetLookupParameter_t **newobj);

/* Returns the sub-collection that holds the builder's parameters. */
DYNET_C_API DYNET_C_STATUS dynetCloneTransformerBuilderParameterCollection(const dynetTransformerBuilder_t *builder,
    dynetParameterCollection_t **newobj);

/* Deletes the state. Those that were made from it stay valid. */
DYNET_C_API DYNET_C_STATUS dynetDeleteTransformerState(dynetTransformerState_t *state);

/* Returns the state after these further tokens. It shares the keys and values of `state`, which can be extended
 * again. */
DYNET_C_API DYNET_C_STATUS dynetAddTransformerStateTokens(const dynetTransformerState_t *state,
    dynetComputationGraph_t *cg, const uint32_t *token_ids, size_t n, dynetTransformerState_t **newobj);

/* Returns the scores of the next token, {vocabulary size}. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerStateLogits(const dynetTransformerState_t *state,
    dynetComputationGraph_t *cg, dynetExpression_t **newobj);

/* Returns the scores of the successor of each token that was added last, {vocabulary size, count}. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerStateAllLogits(const dynetTransformerState_t *state,
    dynetComputationGraph_t *cg, dynetExpression_t **newobj);

/* Returns the final hidden states of the tokens that were added last, {hidden size, count}. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerStateOutput(const dynetTransformerState_t *state,
    dynetComputationGraph_t *cg, dynetExpression_t **newobj);

/* Returns the number of tokens so far. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerStateLength(const dynetTransformerState_t *state, uint32_t *retval);

/* Returns the expressions that the state needs after its graph has released the rest. If `newobj` is null, the call
 * only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetTransformerStateLiveExpressions(const dynetTransformerState_t *state,
    dynetComputationGraph_t *cg, dynetExpression_t **newobj, size_t *size);

#endif /* DYNET_C_TRANSFORMER_H_ */
