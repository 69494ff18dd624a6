// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/training.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetDeleteTrainer(dynetTrainer_t *c_trainer) try {
  destroy(c_trainer, "trainer");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetUpdateTrainer(dynetTrainer_t *c_trainer) try {
  auto& trainer = object(c_trainer, "trainer");
  trainer.update();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetRestartTrainer(dynetTrainer_t *c_trainer) try {
  auto& trainer = object(c_trainer, "trainer");
  trainer.restart();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetRestartTrainerWithLearningRate(dynetTrainer_t *c_trainer, float c_lr) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto lr = c_lr;
  trainer.restart(lr);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPrintTrainerStatus(dynetTrainer_t *c_trainer) try {
  auto& trainer = object(c_trainer, "trainer");
  trainer.status();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTrainerLearningRate(const dynetTrainer_t *c_trainer, float *c_retval) try {
  const auto& trainer = object(c_trainer, "trainer");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(trainer.learning_rate);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTrainerClipThreshold(const dynetTrainer_t *c_trainer, float *c_retval) try {
  const auto& trainer = object(c_trainer, "trainer");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(trainer.clip_threshold);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetTrainerClipThreshold(dynetTrainer_t *c_trainer, float c_threshold) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto threshold = c_threshold;
  set_clip_threshold(trainer, threshold);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetTrainerLearningRate(dynetTrainer_t *c_trainer, float c_lr) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto lr = c_lr;
  trainer.set_learning_rate(lr);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetTrainerSparseUpdates(dynetTrainer_t *c_trainer, DYNET_C_BOOL c_b) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto b = c_b != 0;
  trainer.sparse_updates_enabled = b;
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTrainerSparseUpdates(const dynetTrainer_t *c_trainer, DYNET_C_BOOL *c_retval) try {
  const auto& trainer = object(c_trainer, "trainer");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(trainer.sparse_updates_enabled);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTrainerUpdateCount(const dynetTrainer_t *c_trainer, uint64_t *c_retval) try {
  const auto& trainer = object(c_trainer, "trainer");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(trainer.update_count());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTrainerClipCount(const dynetTrainer_t *c_trainer, uint64_t *c_retval) try {
  const auto& trainer = object(c_trainer, "trainer");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(trainer.clips);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSaveTrainer(dynetTrainer_t *c_trainer, const char *c_filename) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto filename = text(c_filename, "filename");
  trainer.save_file(filename);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPopulateTrainer(dynetTrainer_t *c_trainer, const char *c_filename) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto filename = text(c_filename, "filename");
  trainer.populate_file(filename);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetEnableTrainerExponentialMovingAverage(dynetTrainer_t *c_trainer, float c_beta,
    uint32_t c_update_freq) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto beta = c_beta;
  const auto update_freq = c_update_freq;
  trainer.exponential_moving_average(beta, update_freq);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetEnableTrainerCumulativeMovingAverage(dynetTrainer_t *c_trainer, uint32_t c_update_freq) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto update_freq = c_update_freq;
  trainer.cumulative_moving_average(update_freq);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetTrainerMovingAverage(const dynetTrainer_t *c_trainer, uint32_t *c_retval) try {
  const auto& trainer = object(c_trainer, "trainer");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(trainer.moving_average());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSwapTrainerParamsToMovingAverage(dynetTrainer_t *c_trainer, DYNET_C_BOOL c_save_weights,
    DYNET_C_BOOL c_bias_correction) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto save_weights = c_save_weights != 0;
  const auto bias_correction = c_bias_correction != 0;
  trainer.swap_params_to_moving_average(save_weights, bias_correction);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSwapTrainerParamsToWeights(dynetTrainer_t *c_trainer) try {
  auto& trainer = object(c_trainer, "trainer");
  trainer.swap_params_to_weights();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateSimpleSGDTrainer(dynetParameterCollection_t *c_m, float c_learning_rate,
    dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto learning_rate = c_learning_rate;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<SimpleSGDTrainer>(m, learning_rate));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateCyclicalSGDTrainer(dynetParameterCollection_t *c_m, float c_learning_rate_min,
    float c_learning_rate_max, float c_step_size, float c_gamma, dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto learning_rate_min = c_learning_rate_min;
  const auto learning_rate_max = c_learning_rate_max;
  const auto step_size = c_step_size;
  const auto gamma = c_gamma;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<CyclicalSGDTrainer>(m, learning_rate_min, learning_rate_max, step_size, gamma));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateMomentumSGDTrainer(dynetParameterCollection_t *c_m, float c_learning_rate, float c_mom,
    dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto learning_rate = c_learning_rate;
  const auto mom = c_mom;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<MomentumSGDTrainer>(m, learning_rate, mom));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateAdagradTrainer(dynetParameterCollection_t *c_m, float c_learning_rate, float c_eps,
    dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto learning_rate = c_learning_rate;
  const auto eps = c_eps;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<AdagradTrainer>(m, learning_rate, eps));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateAdadeltaTrainer(dynetParameterCollection_t *c_m, float c_eps, float c_rho,
    dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto eps = c_eps;
  const auto rho = c_rho;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<AdadeltaTrainer>(m, eps, rho));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateRMSPropTrainer(dynetParameterCollection_t *c_m, float c_learning_rate, float c_eps,
    float c_rho, dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto learning_rate = c_learning_rate;
  const auto eps = c_eps;
  const auto rho = c_rho;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<RMSPropTrainer>(m, learning_rate, eps, rho));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateAdamTrainer(dynetParameterCollection_t *c_m, float c_learning_rate, float c_beta_1,
    float c_beta_2, float c_eps, dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto learning_rate = c_learning_rate;
  const auto beta_1 = c_beta_1;
  const auto beta_2 = c_beta_2;
  const auto eps = c_eps;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<AdamTrainer>(m, learning_rate, beta_1, beta_2, eps));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateAmsgradTrainer(dynetParameterCollection_t *c_m, float c_learning_rate, float c_beta_1,
    float c_beta_2, float c_eps, dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto learning_rate = c_learning_rate;
  const auto beta_1 = c_beta_1;
  const auto beta_2 = c_beta_2;
  const auto eps = c_eps;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<AmsgradTrainer>(m, learning_rate, beta_1, beta_2, eps));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateAdamWTrainer(dynetParameterCollection_t *c_m, float c_learning_rate, float c_beta_1,
    float c_beta_2, float c_eps, float c_weight_decay, dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto learning_rate = c_learning_rate;
  const auto beta_1 = c_beta_1;
  const auto beta_2 = c_beta_2;
  const auto eps = c_eps;
  const auto weight_decay = c_weight_decay;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<AdamWTrainer>(m, learning_rate, beta_1, beta_2, eps, weight_decay));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateEGTrainer(dynetParameterCollection_t *c_m, float c_learning_rate, float c_mom,
    dynetTrainer_t **c_newobj) try {
  auto& m = object(c_m, "m");
  const auto learning_rate = c_learning_rate;
  const auto mom = c_mom;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<EGTrainer>(m, learning_rate, mom));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetEnableEGTrainerCyclicalLearningRate(dynetTrainer_t *c_trainer, float c_learning_rate_min,
    float c_learning_rate_max, float c_step_size, float c_gamma) try {
  auto& trainer = object_as<EGTrainer>(c_trainer, "trainer", "EGTrainer");
  const auto learning_rate_min = c_learning_rate_min;
  const auto learning_rate_max = c_learning_rate_max;
  const auto step_size = c_step_size;
  const auto gamma = c_gamma;
  trainer.enableCyclicalLR(learning_rate_min, learning_rate_max, step_size, gamma);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetTrainerParameterMultipliers(dynetTrainer_t *c_trainer, const dynetParameter_t *c_parameter,
    float c_learning_rate_multiplier, float c_weight_decay_multiplier) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto& parameter = object(c_parameter, "parameter");
  const auto learning_rate_multiplier = c_learning_rate_multiplier;
  const auto weight_decay_multiplier = c_weight_decay_multiplier;
  trainer.set_multipliers(parameter, learning_rate_multiplier, weight_decay_multiplier);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"parameter", c_parameter}});
}

DYNET_C_STATUS dynetSetTrainerLookupParameterMultipliers(dynetTrainer_t *c_trainer,
    const dynetLookupParameter_t *c_table, float c_learning_rate_multiplier, float c_weight_decay_multiplier) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto& table = object(c_table, "table");
  const auto learning_rate_multiplier = c_learning_rate_multiplier;
  const auto weight_decay_multiplier = c_weight_decay_multiplier;
  trainer.set_multipliers(table, learning_rate_multiplier, weight_decay_multiplier);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"table", c_table}});
}

DYNET_C_STATUS dynetSetTrainerCollectionMultipliers(dynetTrainer_t *c_trainer,
    const dynetParameterCollection_t *c_collection, float c_learning_rate_multiplier, float c_weight_decay_multiplier) try {
  auto& trainer = object(c_trainer, "trainer");
  const auto& collection = object(c_collection, "collection");
  const auto learning_rate_multiplier = c_learning_rate_multiplier;
  const auto weight_decay_multiplier = c_weight_decay_multiplier;
  trainer.set_multipliers(collection, learning_rate_multiplier, weight_decay_multiplier);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
