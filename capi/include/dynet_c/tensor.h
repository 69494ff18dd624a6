/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Reading the values of tensors. */
#ifndef DYNET_C_TENSOR_H_
#define DYNET_C_TENSOR_H_

#include <dynet_c/define.h>
#include <dynet_c/dim.h>

/* A live view of a value or a gradient. Using it after its node or parameter is gone is an error. */
typedef struct dynetTensor dynetTensor_t;

/* The length of an array that describes a shape: the rank, the batch size and seven axis sizes. */
#define DYNET_C_SHAPE_LENGTH 9

/* The element type of inputs, parameters and gradients. */
#define DYNET_C_F32 0

/* Half precision: operations compute in float32 and round their results. */
#define DYNET_C_F16 1

/* Indices, which can be rearranged but not computed with. */
#define DYNET_C_U32 2

/* Bfloat16, a storage type of quantized parameters. */
#define DYNET_C_BF16 3

/* Signed bytes with a float32 scale per row, a storage type of quantized parameters. */
#define DYNET_C_I8 4

/* Deletes a handle from `dynetGetLookupParameterValues`. The values are not affected. */
DYNET_C_API DYNET_C_STATUS dynetDeleteTensor(dynetTensor_t *tensor);

/* Returns a copy of the shape. */
DYNET_C_API DYNET_C_STATUS dynetGetTensorDim(const dynetTensor_t *tensor, dynetDim_t **newobj);

/* Returns the only element. A tensor of any other size is an error. */
DYNET_C_API DYNET_C_STATUS dynetEvaluateTensorAsScalar(const dynetTensor_t *tensor, float *retval);

/* Returns the elements in column-major order, with the batch axis outermost. If `retval` is null, the call only
 * stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetEvaluateTensorAsArray(const dynetTensor_t *tensor, float *retval, size_t *size);

/* Returns the element type, such as `DYNET_C_F32`. */
DYNET_C_API DYNET_C_STATUS dynetGetTensorElementType(const dynetTensor_t *tensor, int32_t *retval);

/* Returns the elements of a tensor of type u32. The other readers round them to floats. If `retval` is null, the
 * call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetEvaluateTensorAsIndexArray(const dynetTensor_t *tensor, uint32_t *retval,
    size_t *size);

/* Formats the tensor as a matrix, with one line per row. If `retval` is null, the call only stores the required
 * length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetRepresentTensorAsString(const dynetTensor_t *tensor, char *retval, size_t *size);

/* Returns the elements and the shape in one call. `shape` must have `DYNET_C_SHAPE_LENGTH` entries. It receives the
 * rank, the batch size and the axis sizes, also in a size query. If `retval` is null, the call only stores the
 * required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetEvaluateTensorAsDoubleArray(const dynetTensor_t *tensor, uint32_t *shape, size_t n,
    double *retval, size_t *size);

/* Returns the indices of the `num` largest elements along axis `dim`, largest first. The result has the tensor's
 * layout, with `num` as the size of that axis. If `retval` is null, the call only stores the required length in
 * `*size`. */
DYNET_C_API DYNET_C_STATUS dynetEvaluateTensorArgmax(const dynetTensor_t *tensor, uint32_t dim, uint32_t num,
    uint32_t *retval, size_t *size);

/* Returns the elements at the indices that `dynetEvaluateTensorArgmax` returns. If `retval` is null, the call only
 * stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetEvaluateTensorTopk(const dynetTensor_t *tensor, uint32_t dim, uint32_t num,
    float *retval, size_t *size);

/* Returns `num` independent samples from the softmax along axis `dim`, in the layout of `dynetEvaluateTensorArgmax`.
 * A size query draws nothing. If `retval` is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetSampleTensorCategoricalLogProb(const dynetTensor_t *tensor, uint32_t dim,
    uint32_t num, uint32_t *retval, size_t *size);

#endif /* DYNET_C_TENSOR_H_ */
