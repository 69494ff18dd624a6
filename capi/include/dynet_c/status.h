/* Generated from capi/spec by scripts/generate. Do not edit. */
/* The message and the kind of the latest error. */
#ifndef DYNET_C_STATUS_H_
#define DYNET_C_STATUS_H_

#include <dynet_c/define.h>

/* No call has failed since the latest reset. */
#define DYNET_C_NO_ERROR 0

/* A bad handle, shape, index, rate or key. */
#define DYNET_C_INVALID_ARGUMENT 1

/* A bad file, name or gradient, a stale expression, or a call out of order. */
#define DYNET_C_RUNTIME_ERROR 2

/* Memory or the handle table is exhausted. */
#define DYNET_C_OUT_OF_MEMORY 3

/* A batcher rejected the request because its queue is full. */
#define DYNET_C_QUEUE_FULL 4

/* Resets the calling thread's message to "OK", and its error kind to `DYNET_C_NO_ERROR`. */
DYNET_C_API DYNET_C_STATUS dynetResetStatus(void);

/* Returns the calling thread's latest error, or "OK". It stays until the next error or reset. If `retval` is null,
 * the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetMessage(char *retval, size_t *size);

/* Returns the kind of the error that `dynetGetMessage` describes, such as `DYNET_C_INVALID_ARGUMENT`. */
DYNET_C_API DYNET_C_STATUS dynetGetErrorKind(uint32_t *retval);

#endif /* DYNET_C_STATUS_H_ */
