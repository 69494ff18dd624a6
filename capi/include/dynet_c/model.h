/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Parameters, lookup tables and their collections. */
#ifndef DYNET_C_MODEL_H_
#define DYNET_C_MODEL_H_

#include <dynet_c/define.h>
#include <dynet_c/devices.h>
#include <dynet_c/dim.h>
#include <dynet_c/param-init.h>
#include <dynet_c/tensor.h>

/* A trainable tensor. */
typedef struct dynetParameter dynetParameter_t;

/* A table of trainable rows, of which an update visits only those that were used. */
typedef struct dynetLookupParameter dynetLookupParameter_t;

/* Names parameters and keeps them in creation order. */
typedef struct dynetParameterCollection dynetParameterCollection_t;

/* An earlier state of a collection, to which a failed series of additions can be rolled back. */
typedef struct dynetSavepoint dynetSavepoint_t;

/* Creates an empty handle, which refers to no parameter. */
DYNET_C_API DYNET_C_STATUS dynetCreateParameter(dynetParameter_t **newobj);

/* Deletes the handle. The parameter stays in its collection. */
DYNET_C_API DYNET_C_STATUS dynetDeleteParameter(dynetParameter_t *param);

/* Zeroes the values and the gradient. */
DYNET_C_API DYNET_C_STATUS dynetFillParameterWithZeros(dynetParameter_t *param);

/* Returns a copy of the shape. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterDim(const dynetParameter_t *param, dynetDim_t **newobj);

/* Returns a live view of the values. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterValues(dynetParameter_t *param, dynetTensor_t **tensor);

/* Returns a live view of the gradient. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterGradients(dynetParameter_t *param, dynetTensor_t **tensor);

/* Sets whether trainers update the parameter. */
DYNET_C_API DYNET_C_STATUS dynetSetParameterUpdated(dynetParameter_t *param, DYNET_C_BOOL b);

/* Returns whether trainers update the parameter. */
DYNET_C_API DYNET_C_STATUS dynetIsParameterUpdated(const dynetParameter_t *param, DYNET_C_BOOL *retval);

/* Returns the full name, such as "/encoder/w". If `retval` is null, the call only stores the required length in
 * `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterName(const dynetParameter_t *param, char *retval, size_t *size);

/* Replaces the full name of the parameter, which files store. It cannot be empty. */
DYNET_C_API DYNET_C_STATUS dynetSetParameterName(dynetParameter_t *param, const char *name);

/* Returns a number that identifies the parameter behind the handle, among all parameters and tables of the process. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterId(const dynetParameter_t *param, uint64_t *retval);

/* Replaces all values, in column-major order. */
DYNET_C_API DYNET_C_STATUS dynetSetParameterValues(dynetParameter_t *param, const float *values, size_t n);

/* Multiplies the values. */
DYNET_C_API DYNET_C_STATUS dynetScaleParameter(dynetParameter_t *param, float factor);

/* Multiplies the gradient. */
DYNET_C_API DYNET_C_STATUS dynetScaleParameterGradient(dynetParameter_t *param, float factor);

/* Clamps each value to [left, right]. */
DYNET_C_API DYNET_C_STATUS dynetClipParameter(dynetParameter_t *param, float left, float right);

/* Creates an empty handle, which refers to no table. */
DYNET_C_API DYNET_C_STATUS dynetCreateLookupParameter(dynetLookupParameter_t **newobj);

/* Deletes the handle. The table stays in its collection. */
DYNET_C_API DYNET_C_STATUS dynetDeleteLookupParameter(dynetLookupParameter_t *param);

/* Sets one row. */
DYNET_C_API DYNET_C_STATUS dynetInitializeLookupParameter(dynetLookupParameter_t *param, uint32_t index,
    const float *value, size_t n);

/* Zeroes the values and keeps the gradient. */
DYNET_C_API DYNET_C_STATUS dynetFillLookupParameterWithZeros(dynetLookupParameter_t *param);

/* Returns a copy of the shape of one row. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterDim(const dynetLookupParameter_t *param, dynetDim_t **newobj);

/* Returns a live view of each row. Delete each with `dynetDeleteTensor`. If `tensors` is null, the call only stores
 * the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterValues(dynetLookupParameter_t *param, dynetTensor_t **tensors,
    size_t *size);

/* Sets whether trainers update the table. */
DYNET_C_API DYNET_C_STATUS dynetSetLookupParameterUpdated(dynetLookupParameter_t *param, DYNET_C_BOOL b);

/* Returns whether trainers update the table. */
DYNET_C_API DYNET_C_STATUS dynetIsLookupParameterUpdated(const dynetLookupParameter_t *param, DYNET_C_BOOL *retval);

/* Returns the full name, such as "/encoder/words". If `retval` is null, the call only stores the required length in
 * `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterName(const dynetLookupParameter_t *param, char *retval,
    size_t *size);

/* Replaces the full name of the table, which files store. It cannot be empty. */
DYNET_C_API DYNET_C_STATUS dynetSetLookupParameterName(dynetLookupParameter_t *param, const char *name);

/* Returns a number that identifies the table behind the handle, among all parameters and tables of the process. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterId(const dynetLookupParameter_t *param, uint64_t *retval);

/* Returns the number of rows. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterRowCount(const dynetLookupParameter_t *param, uint32_t *retval);

/* Returns a live view of the whole table, whose last axis is the row. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterAllValues(dynetLookupParameter_t *param, dynetTensor_t **tensor);

/* Returns a live view of the whole table's gradient. The result is borrowed: do not delete it. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterAllGradients(dynetLookupParameter_t *param, dynetTensor_t **tensor);

/* Returns the listed rows, concatenated. If `retval` is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterRowValues(const dynetLookupParameter_t *param, const uint32_t *rows,
    size_t n, float *retval, size_t *size);

/* Returns the gradients of the listed rows, concatenated. If `retval` is null, the call only stores the required
 * length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterRowGradients(const dynetLookupParameter_t *param,
    const uint32_t *rows, size_t n, float *retval, size_t *size);

/* Sets consecutive rows, starting at `first`. The length of `values` determines their number. */
DYNET_C_API DYNET_C_STATUS dynetInitializeLookupParameterRows(dynetLookupParameter_t *param, uint32_t first,
    const float *values, size_t n);

/* Appends `count` rows, by default with Glorot values. The other rows keep their values, gradients and trainer
 * state. A node of the whole table must be added again. May be null: `init`. */
DYNET_C_API DYNET_C_STATUS dynetAddLookupParameterRows(dynetLookupParameter_t *param, uint32_t count,
    const dynetParameterInit_t *init);

/* Multiplies the values. */
DYNET_C_API DYNET_C_STATUS dynetScaleLookupParameter(dynetLookupParameter_t *param, float factor);

/* Multiplies the gradient. */
DYNET_C_API DYNET_C_STATUS dynetScaleLookupParameterGradient(dynetLookupParameter_t *param, float factor);

/* Creates an empty root collection, named "/". */
DYNET_C_API DYNET_C_STATUS dynetCreateParameterCollection(dynetParameterCollection_t **newobj);

/* Deletes the handle. A parameter lives as long as any handle, graph, builder or trainer uses it. */
DYNET_C_API DYNET_C_STATUS dynetDeleteParameterCollection(dynetParameterCollection_t *pc);

/* Returns the L2 norm of all gradients together. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterCollectionGradientL2Norm(const dynetParameterCollection_t *pc,
    float *retval);

/* Sets the weight decay lambda, in [0, 1). Each update ends by multiplying the weights by 1 - lambda. */
DYNET_C_API DYNET_C_STATUS dynetSetParameterCollectionWeightDecayLambda(dynetParameterCollection_t *pc, float lambda);

/* Returns the collection's weight decay lambda, which it inherits from its parent until it is set. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterCollectionWeightDecayLambda(const dynetParameterCollection_t *pc,
    float *retval);

/* Adds a parameter, by default with Glorot values. A name cannot contain '/'. May be null: `init`, `name`, `device`. */
DYNET_C_API DYNET_C_STATUS dynetAddParametersToParameterCollection(dynetParameterCollection_t *pc,
    const dynetDim_t *d, const dynetParameterInit_t *init, const char *name, dynetDevice_t *device,
    dynetParameter_t **newobj);

/* Adds a table of `n` rows of shape `d`, by default with Glorot values. May be null: `init`, `name`, `device`. */
DYNET_C_API DYNET_C_STATUS dynetAddLookupParametersToParameterCollection(dynetParameterCollection_t *pc, uint32_t n,
    const dynetDim_t *d, const dynetParameterInit_t *init, const char *name, dynetDevice_t *device,
    dynetLookupParameter_t **newobj);

/* Adds a sub-collection, whose parameters also belong to `pc`. May be null: `name`. */
DYNET_C_API DYNET_C_STATUS dynetAddSubcollectionToParameterCollection(dynetParameterCollection_t *pc,
    const char *name, dynetParameterCollection_t **newobj);

/* Returns the number of scalars, tables and sub-collections included. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterCollectionParameterCount(const dynetParameterCollection_t *pc,
    size_t *retval);

/* Returns the number of scalars that trainers update. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterCollectionUpdatedParameterCount(const dynetParameterCollection_t *pc,
    size_t *retval);

/* Returns the full name, such as "/" or "/encoder/". If `retval` is null, the call only stores the required length
 * in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterCollectionName(const dynetParameterCollection_t *pc, char *retval,
    size_t *size);

/* Returns the dense parameters in creation order, those of sub-collections included. Delete each handle. If `params`
 * is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterCollectionParameters(const dynetParameterCollection_t *pc,
    dynetParameter_t **params, size_t *size);

/* Returns the tables in creation order, those of sub-collections included. Delete each handle. If `params` is null,
 * the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterCollectionLookupParameters(const dynetParameterCollection_t *pc,
    dynetLookupParameter_t **params, size_t *size);

/* Zeroes all gradients. */
DYNET_C_API DYNET_C_STATUS dynetResetParameterCollectionGradient(dynetParameterCollection_t *pc);

/* Records which parameters and names `pc` has, and the state of the random generator that initializes parameters. It
 * copies no values. */
DYNET_C_API DYNET_C_STATUS dynetCreateSavepoint(const dynetParameterCollection_t *pc, dynetSavepoint_t **newobj);

/* Deletes the savepoint. The collection does not change. */
DYNET_C_API DYNET_C_STATUS dynetDeleteSavepoint(dynetSavepoint_t *savepoint);

/* Removes the parameters added since the savepoint of `pc`, and restores its name counters and the random generator.
 * It is an error if a trainer has state for one of them, or if an ancestor of `pc` has gained a parameter after
 * them. */
DYNET_C_API DYNET_C_STATUS dynetRollBackParameterCollection(dynetParameterCollection_t *pc,
    const dynetSavepoint_t *savepoint);

/* Stores the matrices and tables as `DYNET_C_I8`, `DYNET_C_F16` or `DYNET_C_BF16`, which freezes them. Other
 * parameters stay float32. */
DYNET_C_API DYNET_C_STATUS dynetQuantizeParameterCollection(dynetParameterCollection_t *pc, int32_t type);

/* Sets whether parameters that are added later ignore their initializers and hold zeros, which takes no time and no
 * resident memory. */
DYNET_C_API DYNET_C_STATUS dynetSetParameterCollectionSkipInitialization(dynetParameterCollection_t *pc,
    DYNET_C_BOOL b);

/* Stores the matrix as `DYNET_C_I8`, `DYNET_C_F16` or `DYNET_C_BF16`, which freezes it. */
DYNET_C_API DYNET_C_STATUS dynetQuantizeParameter(dynetParameter_t *param, int32_t type);

/* Sets whether `dynetQuantizeParameterCollection` converts the matrix. The default is true. */
DYNET_C_API DYNET_C_STATUS dynetSetParameterQuantizable(dynetParameter_t *param, DYNET_C_BOOL b);

/* Returns whether `dynetQuantizeParameterCollection` converts the matrix. */
DYNET_C_API DYNET_C_STATUS dynetIsParameterQuantizable(const dynetParameter_t *param, DYNET_C_BOOL *retval);

/* Returns the type in which the values are stored: `DYNET_C_F32`, `DYNET_C_F16`, `DYNET_C_BF16` or `DYNET_C_I8`. */
DYNET_C_API DYNET_C_STATUS dynetGetParameterElementType(const dynetParameter_t *param, int32_t *retval);

/* Stores the table as `DYNET_C_I8`, `DYNET_C_F16` or `DYNET_C_BF16`, which freezes it. */
DYNET_C_API DYNET_C_STATUS dynetQuantizeLookupParameter(dynetLookupParameter_t *param, int32_t type);

/* Sets whether `dynetQuantizeParameterCollection` converts the table. The default is true. */
DYNET_C_API DYNET_C_STATUS dynetSetLookupParameterQuantizable(dynetLookupParameter_t *param, DYNET_C_BOOL b);

/* Returns whether `dynetQuantizeParameterCollection` converts the table. */
DYNET_C_API DYNET_C_STATUS dynetIsLookupParameterQuantizable(const dynetLookupParameter_t *param,
    DYNET_C_BOOL *retval);

/* Returns the type in which the values are stored: `DYNET_C_F32`, `DYNET_C_F16`, `DYNET_C_BF16` or `DYNET_C_I8`. */
DYNET_C_API DYNET_C_STATUS dynetGetLookupParameterElementType(const dynetLookupParameter_t *param, int32_t *retval);

#endif /* DYNET_C_MODEL_H_ */
