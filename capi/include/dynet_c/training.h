/* Generated from capi/spec by scripts/generate. Do not edit. */
/* Trainers, which other libraries call optimizers. */
#ifndef DYNET_C_TRAINING_H_
#define DYNET_C_TRAINING_H_

#include <dynet_c/define.h>
#include <dynet_c/model.h>

/* Updates the parameters of a collection, those added later included. It keeps them alive. */
typedef struct dynetTrainer dynetTrainer_t;

/* The trainer keeps no moving average. */
#define DYNET_C_NO_AVERAGE 0

/* All averaged updates count equally. */
#define DYNET_C_CUMULATIVE_AVERAGE 1

/* Earlier updates count less. */
#define DYNET_C_EXPONENTIAL_AVERAGE 2

/* Deletes the trainer and its state. */
DYNET_C_API DYNET_C_STATUS dynetDeleteTrainer(dynetTrainer_t *trainer);

/* Applies the gradients and clears them. If one is NaN or infinite, it clears them, changes nothing else and fails. */
DYNET_C_API DYNET_C_STATUS dynetUpdateTrainer(dynetTrainer_t *trainer);

/* Zeroes the state kept per parameter. The update count stays. */
DYNET_C_API DYNET_C_STATUS dynetRestartTrainer(dynetTrainer_t *trainer);

/* Zeroes the state kept per parameter, and sets the learning rate. */
DYNET_C_API DYNET_C_STATUS dynetRestartTrainerWithLearningRate(dynetTrainer_t *trainer, float lr);

/* Writes the learning rate, and the numbers of clipped and of all updates since the previous call, to standard
 * error. */
DYNET_C_API DYNET_C_STATUS dynetPrintTrainerStatus(dynetTrainer_t *trainer);

/* Returns the learning rate. */
DYNET_C_API DYNET_C_STATUS dynetGetTrainerLearningRate(const dynetTrainer_t *trainer, float *retval);

/* Returns the gradient norm above which gradients are scaled down. The default is 5. */
DYNET_C_API DYNET_C_STATUS dynetGetTrainerClipThreshold(const dynetTrainer_t *trainer, float *retval);

/* Sets the gradient norm above which gradients are scaled down. A threshold of 0 or less turns clipping off. */
DYNET_C_API DYNET_C_STATUS dynetSetTrainerClipThreshold(dynetTrainer_t *trainer, float threshold);

/* Sets the learning rate and keeps the state. */
DYNET_C_API DYNET_C_STATUS dynetSetTrainerLearningRate(dynetTrainer_t *trainer, float lr);

/* Sets whether an update visits only the table rows that were used. It is on by default. */
DYNET_C_API DYNET_C_STATUS dynetSetTrainerSparseUpdates(dynetTrainer_t *trainer, DYNET_C_BOOL b);

/* Returns whether only the rows that were used are updated. */
DYNET_C_API DYNET_C_STATUS dynetGetTrainerSparseUpdates(const dynetTrainer_t *trainer, DYNET_C_BOOL *retval);

/* Returns the number of updates, those in a loaded state included. */
DYNET_C_API DYNET_C_STATUS dynetGetTrainerUpdateCount(const dynetTrainer_t *trainer, uint64_t *retval);

/* Returns the number of updates whose gradients were scaled down. */
DYNET_C_API DYNET_C_STATUS dynetGetTrainerClipCount(const dynetTrainer_t *trainer, uint64_t *retval);

/* Saves the settings, the state and the moving average, and replaces the file atomically. */
DYNET_C_API DYNET_C_STATUS dynetSaveTrainer(dynetTrainer_t *trainer, const char *filename);

/* Restores what a trainer of the same class saved. The parameters are loaded separately. */
DYNET_C_API DYNET_C_STATUS dynetPopulateTrainer(dynetTrainer_t *trainer, const char *filename);

/* Averages the parameters at every `update_freq`-th update. Call it before the first. */
DYNET_C_API DYNET_C_STATUS dynetEnableTrainerExponentialMovingAverage(dynetTrainer_t *trainer, float beta,
    uint32_t update_freq);

/* Averages the parameters at every `update_freq`-th update, with equal weights. Call it before the first. */
DYNET_C_API DYNET_C_STATUS dynetEnableTrainerCumulativeMovingAverage(dynetTrainer_t *trainer, uint32_t update_freq);

/* Returns the kind of moving average that the trainer keeps, such as `DYNET_C_EXPONENTIAL_AVERAGE`. */
DYNET_C_API DYNET_C_STATUS dynetGetTrainerMovingAverage(const dynetTrainer_t *trainer, uint32_t *retval);

/* Sets the parameters to their moving average. Without `save_weights` the weights are discarded, and later updates
 * are errors. */
DYNET_C_API DYNET_C_STATUS dynetSwapTrainerParamsToMovingAverage(dynetTrainer_t *trainer, DYNET_C_BOOL save_weights,
    DYNET_C_BOOL bias_correction);

/* Restores the weights, if the average is swapped in. An update does so automatically. */
DYNET_C_API DYNET_C_STATUS dynetSwapTrainerParamsToWeights(dynetTrainer_t *trainer);

/* Creates a trainer for stochastic gradient descent (SGD). */
DYNET_C_API DYNET_C_STATUS dynetCreateSimpleSGDTrainer(dynetParameterCollection_t *m, float learning_rate,
    dynetTrainer_t **newobj);

/* Creates an SGD trainer whose learning rate rises for `step_size` updates and falls for as many. The amplitude is
 * multiplied by `gamma` at each update. */
DYNET_C_API DYNET_C_STATUS dynetCreateCyclicalSGDTrainer(dynetParameterCollection_t *m, float learning_rate_min,
    float learning_rate_max, float step_size, float gamma, dynetTrainer_t **newobj);

/* Creates a trainer for SGD with momentum. */
DYNET_C_API DYNET_C_STATUS dynetCreateMomentumSGDTrainer(dynetParameterCollection_t *m, float learning_rate,
    float mom, dynetTrainer_t **newobj);

/* Creates an Adagrad trainer. */
DYNET_C_API DYNET_C_STATUS dynetCreateAdagradTrainer(dynetParameterCollection_t *m, float learning_rate, float eps,
    dynetTrainer_t **newobj);

/* Creates an Adadelta trainer, which has no learning rate. */
DYNET_C_API DYNET_C_STATUS dynetCreateAdadeltaTrainer(dynetParameterCollection_t *m, float eps, float rho,
    dynetTrainer_t **newobj);

/* Creates an RMSProp trainer. */
DYNET_C_API DYNET_C_STATUS dynetCreateRMSPropTrainer(dynetParameterCollection_t *m, float learning_rate, float eps,
    float rho, dynetTrainer_t **newobj);

/* Creates an Adam trainer. */
DYNET_C_API DYNET_C_STATUS dynetCreateAdamTrainer(dynetParameterCollection_t *m, float learning_rate, float beta_1,
    float beta_2, float eps, dynetTrainer_t **newobj);

/* Creates an AMSGrad trainer. */
DYNET_C_API DYNET_C_STATUS dynetCreateAmsgradTrainer(dynetParameterCollection_t *m, float learning_rate, float beta_1,
    float beta_2, float eps, dynetTrainer_t **newobj);

/* Creates an AdamW trainer, whose update first multiplies the weights by 1 - `learning_rate` * `weight_decay`. */
DYNET_C_API DYNET_C_STATUS dynetCreateAdamWTrainer(dynetParameterCollection_t *m, float learning_rate, float beta_1,
    float beta_2, float eps, float weight_decay, dynetTrainer_t **newobj);

/* Creates an exponentiated gradient trainer, which keeps each parameter and each table row a probability
 * distribution. No weight may be negative. */
DYNET_C_API DYNET_C_STATUS dynetCreateEGTrainer(dynetParameterCollection_t *m, float learning_rate, float mom,
    dynetTrainer_t **newobj);

/* Makes the rate cycle like that of `dynetCreateCyclicalSGDTrainer`. */
DYNET_C_API DYNET_C_STATUS dynetEnableEGTrainerCyclicalLearningRate(dynetTrainer_t *trainer, float learning_rate_min,
    float learning_rate_max, float step_size, float gamma);

/* Multiplies the learning rate and the weight decay for one of the trainer's parameters. Clipping stays global.
 * Files do not store the multipliers. */
DYNET_C_API DYNET_C_STATUS dynetSetTrainerParameterMultipliers(dynetTrainer_t *trainer,
    const dynetParameter_t *parameter, float learning_rate_multiplier, float weight_decay_multiplier);

/* Multiplies the learning rate and the weight decay for one of the trainer's tables. Clipping stays global. Files do
 * not store the multipliers. */
DYNET_C_API DYNET_C_STATUS dynetSetTrainerLookupParameterMultipliers(dynetTrainer_t *trainer,
    const dynetLookupParameter_t *table, float learning_rate_multiplier, float weight_decay_multiplier);

/* Multiplies the learning rate and the weight decay for the current parameters and tables of a collection within the
 * trainer's. Clipping stays global. Files do not store the multipliers. */
DYNET_C_API DYNET_C_STATUS dynetSetTrainerCollectionMultipliers(dynetTrainer_t *trainer,
    const dynetParameterCollection_t *collection, float learning_rate_multiplier, float weight_decay_multiplier);

#endif /* DYNET_C_TRAINING_H_ */
