/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Recurrent builders. Bind the builder to a graph, start a sequence, then add inputs. Lists of states go from the
 * bottom layer up; an LSTM's full state is all its cells, then all its hidden states. */
#ifndef DYNET_C_RNN_BUILDER_H_
#define DYNET_C_RNN_BUILDER_H_

#include <dynet_c/define.h>
#include <dynet_c/expr.h>
#include <dynet_c/graph.h>
#include <dynet_c/model.h>

/* Owns the parameters of a recurrent network, and adds its steps to a graph. */
typedef struct dynetRNNBuilder dynetRNNBuilder_t;

/* Deletes the builder. Its parameters stay in their collection. */
DYNET_C_API DYNET_C_STATUS dynetDeleteRNNBuilder(dynetRNNBuilder_t *builder);

/* Returns the index of the current state, which is -1 at the start of a sequence. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderStatePointer(const dynetRNNBuilder_t *builder, int32_t *retval);

/* Binds the builder to a graph and adds its parameters, as constants unless `update` is set. */
DYNET_C_API DYNET_C_STATUS dynetResetRNNBuilderGraph(dynetRNNBuilder_t *builder, dynetComputationGraph_t *cg,
    DYNET_C_BOOL update);

/* Adds the parameters to the builder's graph again, so that later steps read their current values, as constants
 * unless `update` is set. States and dropout masks stay valid. Call it again if a revert removes the new nodes. */
DYNET_C_API DYNET_C_STATUS dynetReloadRNNBuilderParameters(dynetRNNBuilder_t *builder, DYNET_C_BOOL update);

/* Starts a sequence from a full state, or from zeros if `n` is 0. */
DYNET_C_API DYNET_C_STATUS dynetStartRNNBuilderNewSequence(dynetRNNBuilder_t *builder,
    const dynetExpression_t *const *h_0, size_t n);

/* Appends a state with these hidden states and the cells of state `prev`. */
DYNET_C_API DYNET_C_STATUS dynetSetRNNBuilderHiddenState(dynetRNNBuilder_t *builder, int32_t prev,
    const dynetExpression_t *const *h_new, size_t n);

/* Appends a full state. Given cells alone, it keeps the hidden states of state `prev`. */
DYNET_C_API DYNET_C_STATUS dynetSetRNNBuilderCellState(dynetRNNBuilder_t *builder, int32_t prev,
    const dynetExpression_t *const *c_new, size_t n);

/* Extends the current state and returns the top layer's output. */
DYNET_C_API DYNET_C_STATUS dynetAddRNNBuilderInput(dynetRNNBuilder_t *builder, const dynetExpression_t *x,
    dynetExpression_t **newobj);

/* Extends state `prev` and returns the top layer's output. */
DYNET_C_API DYNET_C_STATUS dynetAddRNNBuilderInputToState(dynetRNNBuilder_t *builder, int32_t prev,
    const dynetExpression_t *x, dynetExpression_t **newobj);

/* Extends state `prev` by a whole sequence, atomically, and returns each step's output. The new states have
 * consecutive indices. A size query adds no nodes. If `newobj` is null, the call only stores the required length in
 * `*size`. */
DYNET_C_API DYNET_C_STATUS dynetAddRNNBuilderInputs(dynetRNNBuilder_t *builder, int32_t prev,
    const dynetExpression_t *const *xs, size_t n, dynetExpression_t **newobj, size_t *size);

/* Makes the current state's parent current. */
DYNET_C_API DYNET_C_STATUS dynetRewindRNNBuilderOneStep(dynetRNNBuilder_t *builder);

/* Returns the state that state `p` extends. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderParentStatePointer(const dynetRNNBuilder_t *builder, int32_t p,
    int32_t *retval);

/* Sets every dropout rate of the builder. */
DYNET_C_API DYNET_C_STATUS dynetSetRNNBuilderDropout(dynetRNNBuilder_t *builder, float d);

/* Sets every dropout rate to 0. */
DYNET_C_API DYNET_C_STATUS dynetDisableRNNBuilderDropout(dynetRNNBuilder_t *builder);

/* Returns the top layer's hidden state in the current state. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderLastOutput(const dynetRNNBuilder_t *builder, dynetExpression_t **newobj);

/* Returns the hidden states of the state created last. If `newobj` is null, the call only stores the required length
 * in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderFinalHiddenState(const dynetRNNBuilder_t *builder,
    dynetExpression_t **newobj, size_t *size);

/* Returns the hidden states of state `i`. If `newobj` is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderHiddenState(const dynetRNNBuilder_t *builder, int32_t i,
    dynetExpression_t **newobj, size_t *size);

/* Returns the full state created last. If `newobj` is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderFinalCellState(const dynetRNNBuilder_t *builder,
    dynetExpression_t **newobj, size_t *size);

/* Returns the full state `i`. If `newobj` is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderCellState(const dynetRNNBuilder_t *builder, int32_t i,
    dynetExpression_t **newobj, size_t *size);

/* Returns the number of expressions in a full state. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderNumH0Components(const dynetRNNBuilder_t *builder, int32_t *retval);

/* Makes `builder` share the parameters of a builder of the same class and sizes. */
DYNET_C_API DYNET_C_STATUS dynetCopyRNNBuilderParameters(dynetRNNBuilder_t *builder, const dynetRNNBuilder_t *params);

/* Creates a builder that shares the parameters and copies the settings, and is not bound to a graph. Each thread
 * needs its own. */
DYNET_C_API DYNET_C_STATUS dynetCloneRNNBuilder(const dynetRNNBuilder_t *builder, dynetRNNBuilder_t **newobj);

/* Discards all states except the start, the current one, the most recent one and those in `keep`. State indices do
 * not change. A tree builder keeps the most recent node and those whose ids are in `keep`. */
DYNET_C_API DYNET_C_STATUS dynetForgetRNNBuilderHistory(dynetRNNBuilder_t *builder, const int32_t *keep, size_t n);

/* Returns the states, parameters and dropout masks that `dynetReleaseComputationGraphExcept` must keep for the
 * builder to continue. If `newobj` is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderLiveExpressions(const dynetRNNBuilder_t *builder,
    dynetExpression_t **newobj, size_t *size);

/* Returns the builder's own sub-collection. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderParameterCollection(dynetRNNBuilder_t *builder,
    dynetParameterCollection_t **newobj);

/* Creates a handle to the builder's own sub-collection that may outlive the builder. */
DYNET_C_API DYNET_C_STATUS dynetCloneRNNBuilderParameterCollection(dynetRNNBuilder_t *builder,
    dynetParameterCollection_t **newobj);

/* Returns the number of layers. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderNumLayers(const dynetRNNBuilder_t *builder, uint32_t *retval);

/* Returns one layer's dense parameters, without those of layer normalization. If `newobj` is null, the call only
 * stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderParameters(const dynetRNNBuilder_t *builder, uint32_t layer,
    dynetParameter_t **newobj, size_t *size);

/* Returns the gains and biases of layer normalization of all layers, if there are any. They belong to the parent of
 * the builder's collection. Delete each handle. If `newobj` is null, the call only stores the required length in
 * `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderLayerNormParameters(const dynetRNNBuilder_t *builder,
    dynetParameter_t **newobj, size_t *size);

/* Returns the nodes of one layer's parameters in the builder's graph. If `newobj` is null, the call only stores the
 * required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetRNNBuilderParameterExpressions(const dynetRNNBuilder_t *builder, uint32_t layer,
    dynetExpression_t **newobj, size_t *size);

/* Creates an Elman RNN, h = tanh(W x + U h + b). With `support_lags` it also accepts auxiliary inputs. */
DYNET_C_API DYNET_C_STATUS dynetCreateSimpleRNNBuilder(uint32_t layers, uint32_t input_dim, uint32_t hidden_dim,
    dynetParameterCollection_t *model, DYNET_C_BOOL support_lags, dynetRNNBuilder_t **newobj);

/* Adds a step without dropout, in which every layer also adds a matrix times `aux`, a vector of the hidden size. */
DYNET_C_API DYNET_C_STATUS dynetAddSimpleRNNBuilderAuxiliaryInput(dynetRNNBuilder_t *builder,
    const dynetExpression_t *x, const dynetExpression_t *aux, dynetExpression_t **newobj);

/* Sets the dropout rates of each layer's input and hidden state. */
DYNET_C_API DYNET_C_STATUS dynetSetSimpleRNNBuilderDropout(dynetRNNBuilder_t *builder, float d, float d_h);

/* Draws this sequence's masks now instead of at its first input. */
DYNET_C_API DYNET_C_STATUS dynetSetSimpleRNNBuilderDropoutMasks(dynetRNNBuilder_t *builder, uint32_t batch_size);

/* Creates the gated recurrent unit. Its dropout draws a new mask at every step, on each layer's input and on the
 * output. */
DYNET_C_API DYNET_C_STATUS dynetCreateGRUBuilder(uint32_t layers, uint32_t input_dim, uint32_t hidden_dim,
    dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Creates the GRU of PyTorch and cuDNN, which applies the reset gate after the recurrent matmul. */
DYNET_C_API DYNET_C_STATUS dynetCreateResetAfterGRUBuilder(uint32_t layers, uint32_t input_dim, uint32_t hidden_dim,
    dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Creates an LSTM without peepholes. With `ln_lstm`, it applies layer normalization to its matmul results and its
 * cell. */
DYNET_C_API DYNET_C_STATUS dynetCreateVanillaLSTMBuilder(uint32_t layers, uint32_t input_dim, uint32_t hidden_dim,
    dynetParameterCollection_t *model, DYNET_C_BOOL ln_lstm, float forget_bias, dynetRNNBuilder_t **newobj);

/* Sets the dropout rates of each layer's input and hidden state. */
DYNET_C_API DYNET_C_STATUS dynetSetVanillaLSTMBuilderDropout(dynetRNNBuilder_t *builder, float d, float d_r);

/* Draws this sequence's masks now instead of at its first input. */
DYNET_C_API DYNET_C_STATUS dynetSetVanillaLSTMBuilderDropoutMasks(dynetRNNBuilder_t *builder, uint32_t batch_size);

/* Creates the vanilla LSTM with a forget bias of 1 and optional noise on its weights. */
DYNET_C_API DYNET_C_STATUS dynetCreateCompactVanillaLSTMBuilder(uint32_t layers, uint32_t input_dim,
    uint32_t hidden_dim, dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Sets the dropout rates of each layer's input and hidden state. */
DYNET_C_API DYNET_C_STATUS dynetSetCompactVanillaLSTMBuilderDropout(dynetRNNBuilder_t *builder, float d, float d_r);

/* Draws this sequence's masks now instead of at its first input. */
DYNET_C_API DYNET_C_STATUS dynetSetCompactVanillaLSTMBuilderDropoutMasks(dynetRNNBuilder_t *builder,
    uint32_t batch_size);

/* Makes every step add fresh normal noise of this standard deviation to the weights. */
DYNET_C_API DYNET_C_STATUS dynetSetCompactVanillaLSTMBuilderWeightnoise(dynetRNNBuilder_t *builder, float std);

/* Creates the vanilla LSTM with a mask on each matrix, which starts as all ones. */
DYNET_C_API DYNET_C_STATUS dynetCreateSparseLSTMBuilder(uint32_t layers, uint32_t input_dim, uint32_t hidden_dim,
    dynetParameterCollection_t *model, DYNET_C_BOOL ln_lstm, float forget_bias, dynetRNNBuilder_t **newobj);

/* Sets the dropout rates of each layer's input and hidden state. */
DYNET_C_API DYNET_C_STATUS dynetSetSparseLSTMBuilderDropout(dynetRNNBuilder_t *builder, float d, float d_r);

/* Draws this sequence's masks now instead of at its first input. */
DYNET_C_API DYNET_C_STATUS dynetSetSparseLSTMBuilderDropoutMasks(dynetRNNBuilder_t *builder, uint32_t batch_size);

/* Masks this fraction of all matrix entries, those with the smallest magnitudes. It takes effect in the next graph. */
DYNET_C_API DYNET_C_STATUS dynetSetSparseLSTMBuilderSparsity(dynetRNNBuilder_t *builder, float fraction);

/* Creates the LSTM with peepholes, whose forget gate is 1 minus its input gate. */
DYNET_C_API DYNET_C_STATUS dynetCreateCoupledLSTMBuilder(uint32_t layers, uint32_t input_dim, uint32_t hidden_dim,
    dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Sets the dropout rates of each layer's input, hidden state and peepholes. */
DYNET_C_API DYNET_C_STATUS dynetSetCoupledLSTMBuilderDropout(dynetRNNBuilder_t *builder, float d, float d_h,
    float d_c);

/* Draws this sequence's masks now instead of at its first input. */
DYNET_C_API DYNET_C_STATUS dynetSetCoupledLSTMBuilderDropoutMasks(dynetRNNBuilder_t *builder, uint32_t batch_size);

/* Creates the coupled LSTM without peepholes. It ignores dropout. */
DYNET_C_API DYNET_C_STATUS dynetCreateFastLSTMBuilder(uint32_t layers, uint32_t input_dim, uint32_t hidden_dim,
    dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Creates the coupled LSTM whose layers all read the input, and whose output stacks all layers' hidden states. It
 * ignores dropout. */
DYNET_C_API DYNET_C_STATUS dynetCreateDeepLSTMBuilder(uint32_t layers, uint32_t input_dim, uint32_t hidden_dim,
    dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Creates a bidirectional network. Each layer is a forward and a backward builder of the class `cell_class`, such as
 * 'GRUBuilder' (by default 'VanillaLSTMBuilder'), and `hidden_dim` is the size of their concatenated outputs. It
 * accepts only whole sequences, through `dynetAddRNNBuilderInputs` with `prev` -1. May be null: `cell_class`. */
DYNET_C_API DYNET_C_STATUS dynetCreateBiRNNBuilder(uint32_t layers, uint32_t input_dim, uint32_t hidden_dim,
    dynetParameterCollection_t *model, const char *cell_class, dynetRNNBuilder_t **newobj);

/* Creates a bidirectional network from clones of existing builders: the forward and then the backward builder of
 * each layer, bottom layer first. `model` is the collection that contains their parameters. */
DYNET_C_API DYNET_C_STATUS dynetComposeBiRNNBuilder(const dynetRNNBuilder_t *const *builders, size_t n,
    const dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Returns the outputs of a bidirectional network whose layers are the caller's own builders, in the order of
 * `dynetComposeBiRNNBuilder`. Each must have started a sequence. A size query adds no nodes. If `newobj` is null,
 * the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetTransduceBidirectionally(dynetRNNBuilder_t *const *builders, size_t builder_count,
    const dynetExpression_t *const *xs, size_t n, dynetExpression_t **newobj, size_t *size);

/* Creates the tree LSTM with weights for each of `N` child positions; later children share the last. */
DYNET_C_API DYNET_C_STATUS dynetCreateNaryTreeLSTMBuilder(uint32_t N, uint32_t layers, uint32_t input_dim,
    uint32_t hidden_dim, dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Creates a tree LSTM in which a node's output is the last output of an LSTM that reads the node's input and then
 * its children's outputs. The two sizes must be equal. */
DYNET_C_API DYNET_C_STATUS dynetCreateUnidirectionalTreeLSTMBuilder(uint32_t layers, uint32_t input_dim,
    uint32_t hidden_dim, dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Creates a tree LSTM in which a node's output concatenates those of two LSTMs of half the size, which read its
 * children in opposite orders. The two sizes must be equal and even. */
DYNET_C_API DYNET_C_STATUS dynetCreateBidirectionalTreeLSTMBuilder(uint32_t layers, uint32_t input_dim,
    uint32_t hidden_dim, dynetParameterCollection_t *model, dynetRNNBuilder_t **newobj);

/* Adds a node after its children and returns its output. Ids count up from 0 in each sequence. `children` is only
 * read. */
DYNET_C_API DYNET_C_STATUS dynetAddTreeLSTMBuilderInput(dynetRNNBuilder_t *builder, int32_t id, int32_t *children,
    size_t n, const dynetExpression_t *x, dynetExpression_t **newobj);

/* Lets the current tree use the ids below `num`, in any order. */
DYNET_C_API DYNET_C_STATUS dynetSetTreeLSTMBuilderNumElements(dynetRNNBuilder_t *builder, int32_t num);

#endif /* DYNET_C_RNN_BUILDER_H_ */
