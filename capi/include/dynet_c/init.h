/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Initialization, threads and the profiler. */
#ifndef DYNET_C_INIT_H_
#define DYNET_C_INIT_H_

#include <dynet_c/define.h>

/* Settings for `dynetInitialize`. */
typedef struct dynetDynetParams dynetDynetParams_t;

/* Creates the default settings: a seed from the system, no weight decay, automatic batching on. */
DYNET_C_API DYNET_C_STATUS dynetCreateDynetParams(dynetDynetParams_t **newobj);

/* Deletes the settings. */
DYNET_C_API DYNET_C_STATUS dynetDeleteDynetParams(dynetDynetParams_t *params);

/* Sets the random seed. 0 requests a seed from the system. */
DYNET_C_API DYNET_C_STATUS dynetSetDynetParamsRandomSeed(dynetDynetParams_t *params, uint32_t random_seed);

/* Sets the memory size, as one number of megabytes or four separated by commas. It is only validated, because memory
 * grows on demand. */
DYNET_C_API DYNET_C_STATUS dynetSetDynetParamsMemDescriptor(dynetDynetParams_t *params, const char *mem_descriptor);

/* Sets the weight decay, in [0, 1), of the collections that are created after initialization. */
DYNET_C_API DYNET_C_STATUS dynetSetDynetParamsWeightDecay(dynetDynetParams_t *params, float weight_decay);

/* Turns automatic batching off for 0, and on for any other value. */
DYNET_C_API DYNET_C_STATUS dynetSetDynetParamsAutobatch(dynetDynetParams_t *params, int32_t autobatch);

/* Turns the profiler on for any value other than 0. Its report is printed when the process exits. */
DYNET_C_API DYNET_C_STATUS dynetSetDynetParamsProfiling(dynetDynetParams_t *params, int32_t profiling);

/* Sets whether forked processes share the weights and the trainer state that are on the CPU. */
DYNET_C_API DYNET_C_STATUS dynetSetDynetParamsSharedParameters(dynetDynetParams_t *params,
    DYNET_C_BOOL shared_parameters);

/* Sets the number of GPUs to open. It has no effect without a GPU backend. */
DYNET_C_API DYNET_C_STATUS dynetSetDynetParamsRequestedGpus(dynetDynetParams_t *params, int32_t requested_gpus);

/* Parses the `--dynet-*` flags and removes them from `argv`. If it removes any, a null pointer follows the remaining
 * arguments. */
DYNET_C_API DYNET_C_STATUS dynetExtractDynetParams(int32_t argc, char **argv, DYNET_C_BOOL shared_parameters,
    dynetDynetParams_t **newobj);

/* Initializes the library, and writes the seed that it used into `params`. A second call prints a warning and
 * changes nothing. */
DYNET_C_API DYNET_C_STATUS dynetInitialize(dynetDynetParams_t *params);

/* Reseeds the random generators. Here 0 is an ordinary seed. */
DYNET_C_API DYNET_C_STATUS dynetResetRng(uint32_t seed);

/* Requests GPU i for each non-zero entry i. Without a GPU backend, such a request makes `dynetInitialize` fail. */
DYNET_C_API DYNET_C_STATUS dynetSetDynetParamsGpuMask(dynetDynetParams_t *params, const int32_t *mask, size_t n);

/* Requests the CPU, and cancels any request for GPUs. */
DYNET_C_API DYNET_C_STATUS dynetSetDynetParamsCpuOnly(dynetDynetParams_t *params);

/* Returns whether `dynetInitialize` has succeeded. */
DYNET_C_API DYNET_C_STATUS dynetIsInitialized(DYNET_C_BOOL *retval);

/* Returns the seed in use: that of `dynetInitialize` or of the latest `dynetResetRng`. */
DYNET_C_API DYNET_C_STATUS dynetGetRandomSeed(uint32_t *retval);

/* Returns the library's version, as major.minor.patch. If `retval` is null, the call only stores the required length
 * in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetVersion(char *retval, size_t *size);

/* Sets the maximum number of threads for one large kernel. 0 means the number of cores that the process may use.
 * Results do not depend on it. */
DYNET_C_API DYNET_C_STATUS dynetSetNumThreads(uint32_t threads);

/* Returns the maximum number of threads for one large kernel. */
DYNET_C_API DYNET_C_STATUS dynetGetNumThreads(uint32_t *retval);

/* Sets whether large matmuls round their operands to bfloat16. Sums and results stay float32. It is off by default. */
DYNET_C_API DYNET_C_STATUS dynetSetBfloat16Products(DYNET_C_BOOL on);

/* Starts or stops the profiler. Call it while no other thread uses the library. */
DYNET_C_API DYNET_C_STATUS dynetSetProfiling(DYNET_C_BOOL on);

/* Returns a table of time, calls and mean batch size per operation, over all threads since the latest reset. If
 * `retval` is null, the call only stores the required length in `*size`. */
DYNET_C_API DYNET_C_STATUS dynetGetProfileReport(char *retval, size_t *size);

/* Writes the first million profiled events in Chrome's trace format, which Perfetto opens. */
DYNET_C_API DYNET_C_STATUS dynetSaveProfileTrace(const char *path);

/* Discards the profiler's measurements. */
DYNET_C_API DYNET_C_STATUS dynetResetProfile(void);

#endif /* DYNET_C_INIT_H_ */
