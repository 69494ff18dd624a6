/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Shapes. */
#ifndef DYNET_C_DIM_H_
#define DYNET_C_DIM_H_

#include <dynet_c/define.h>

/* A shape: the sizes of up to seven axes, and a batch size. */
typedef struct dynetDim dynetDim_t;

/* Creates a shape of rank 0 and batch size 1, which has one element. */
DYNET_C_API DYNET_C_STATUS dynetCreateDim(dynetDim_t **newobj);

/* Creates a shape with at most 7 axes and batch size 1. */
DYNET_C_API DYNET_C_STATUS dynetCreateDimWithDimensions(const uint32_t *dims, size_t n, dynetDim_t **newobj);

/* Creates a shape with at most 7 axes and a batch size of at least 1. */
DYNET_C_API DYNET_C_STATUS dynetCreateDimWithDimensionsAndBatch(const uint32_t *dims, size_t n, uint32_t batch,
    dynetDim_t **newobj);

/* Creates a copy of the shape. */
DYNET_C_API DYNET_C_STATUS dynetCloneDim(const dynetDim_t *src, dynetDim_t **newobj);

/* Deletes the shape. */
DYNET_C_API DYNET_C_STATUS dynetDeleteDim(dynetDim_t *dim);

/* Returns the number of elements, the batch included. */
DYNET_C_API DYNET_C_STATUS dynetGetDimTotalSize(const dynetDim_t *dim, uint32_t *retval);

/* Returns the number of elements in one batch element. */
DYNET_C_API DYNET_C_STATUS dynetGetDimBatchSize(const dynetDim_t *dim, uint32_t *retval);

/* Returns the sum of the axis sizes. */
DYNET_C_API DYNET_C_STATUS dynetSumDimDimensions(const dynetDim_t *dim, uint32_t *retval);

/* Creates a copy without trailing axes of size 1. At least one axis remains. */
DYNET_C_API DYNET_C_STATUS dynetTruncateDim(const dynetDim_t *dim, dynetDim_t **new_dim);

/* Sets the rank. New axes have size 1. */
DYNET_C_API DYNET_C_STATUS dynetResizeDim(dynetDim_t *dim, uint32_t i);

/* Returns the rank. */
DYNET_C_API DYNET_C_STATUS dynetGetDimNDimensions(const dynetDim_t *dim, uint32_t *retval);

/* Returns the size of axis 0. */
DYNET_C_API DYNET_C_STATUS dynetGetDimRows(const dynetDim_t *dim, uint32_t *retval);

/* Returns the size of axis 1, or 1 if there is none. */
DYNET_C_API DYNET_C_STATUS dynetGetDimCols(const dynetDim_t *dim, uint32_t *retval);

/* Returns the batch size. */
DYNET_C_API DYNET_C_STATUS dynetGetDimBatchElems(const dynetDim_t *dim, uint32_t *retval);

/* Returns the size of axis `i`, which is 1 beyond the rank. */
DYNET_C_API DYNET_C_STATUS dynetGetDimDimensionSize(const dynetDim_t *dim, uint32_t i, uint32_t *retval);

/* Sets the size of an axis to a positive number. The rank does not change. */
DYNET_C_API DYNET_C_STATUS dynetSetDimDimensionSize(dynetDim_t *dim, uint32_t i, uint32_t s);

/* Returns the shape of the transposed matrix; `{n}` returns `{1,n}`. */
DYNET_C_API DYNET_C_STATUS dynetTransposeDim(const dynetDim_t *dim, dynetDim_t **new_dim);

/* Returns whether the rank, the axis sizes and the batch size are equal, so `{3}` differs from `{3,1}`. */
DYNET_C_API DYNET_C_STATUS dynetIsDimEqualTo(const dynetDim_t *dim, const dynetDim_t *other, DYNET_C_BOOL *retval);

/* Returns the opposite of `dynetIsDimEqualTo`. */
DYNET_C_API DYNET_C_STATUS dynetIsNotDimEqualTo(const dynetDim_t *dim, const dynetDim_t *other, DYNET_C_BOOL *retval);

/* Formats the shape as `{2,3}`, or as `{2,3X4}` with batch size 4. If `retval` is null, the call only stores the
 * required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetRepresentDimAsString(const dynetDim_t *dim, char *retval, size_t *size);

#endif /* DYNET_C_DIM_H_ */
