/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Parameter initializers. */
#ifndef DYNET_C_PARAM_INIT_H_
#define DYNET_C_PARAM_INIT_H_

#include <dynet_c/define.h>

/* An initializer, which computes a parameter's initial values. */
typedef struct dynetParameterInit dynetParameterInit_t;

/* Deletes the initializer. */
DYNET_C_API DYNET_C_STATUS dynetDeleteParameterInit(dynetParameterInit_t *init);

/* Creates an initializer that draws from the normal distribution with mean `m` and variance `v`. */
DYNET_C_API DYNET_C_STATUS dynetCreateParameterInitNormal(float m, float v, dynetParameterInit_t **newobj);

/* Creates an initializer that draws uniformly between `l` and `r`, which must differ. */
DYNET_C_API DYNET_C_STATUS dynetCreateParameterInitUniform(float l, float r, dynetParameterInit_t **newobj);

/* Creates an initializer that sets every element to `c`. */
DYNET_C_API DYNET_C_STATUS dynetCreateParameterInitConst(float c, dynetParameterInit_t **newobj);

/* Creates an initializer that sets a square matrix to the identity. */
DYNET_C_API DYNET_C_STATUS dynetCreateParameterInitIdentity(dynetParameterInit_t **newobj);

/* Creates a Glorot initializer: uniform, scaled by the sum of the axis sizes. With `is_lookup`, that sum excludes
 * the row count. */
DYNET_C_API DYNET_C_STATUS dynetCreateParameterInitGlorot(DYNET_C_BOOL is_lookup, float gain,
    dynetParameterInit_t **newobj);

/* Creates an initializer that sets a square matrix to a random orthogonal matrix times `gain`. */
DYNET_C_API DYNET_C_STATUS dynetCreateParameterInitSaxe(float gain, dynetParameterInit_t **newobj);

/* Creates an initializer that reads whitespace-separated values in column-major order from the file `f`, when a
 * parameter is created. */
DYNET_C_API DYNET_C_STATUS dynetCreateParameterInitFromFile(const char *f, dynetParameterInit_t **newobj);

/* Creates an initializer that copies the given values, in column-major order. */
DYNET_C_API DYNET_C_STATUS dynetCreateParameterInitFromVector(const float *v, size_t n, dynetParameterInit_t **newobj);

#endif /* DYNET_C_PARAM_INIT_H_ */
