// Code generated from capi/spec by scripts/generate. DO NOT EDIT.

package capi

/*
#include "outcome.h"
static outcome go_dynetCreateBatcher(uint32_t a_max_batch_size, uint32_t a_max_delay_us, uint32_t a_max_queue_size, uint32_t a_concurrency) {
  dynetBatcher_t *out = 0; failure *failed = failure_of(dynetCreateBatcher(a_max_batch_size, a_max_delay_us, a_max_queue_size, a_concurrency, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteBatcher(uintptr_t a_batcher) {
  failure *failed = failure_of(dynetDeleteBatcher((void *)a_batcher));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetBatcherQueueSize(uintptr_t a_batcher) {
  size_t out = 0; failure *failed = failure_of(dynetGetBatcherQueueSize((void *)a_batcher, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetBatcherRequestCount(uintptr_t a_batcher) {
  uint64_t out = 0; failure *failed = failure_of(dynetGetBatcherRequestCount((void *)a_batcher, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetBatcherBatchCount(uintptr_t a_batcher) {
  uint64_t out = 0; failure *failed = failure_of(dynetGetBatcherBatchCount((void *)a_batcher, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetCreateCheckpointSaver(char *a_filename) {
  dynetCheckpointSaver_t *out = 0; failure *failed = failure_of(dynetCreateCheckpointSaver(a_filename, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteCheckpointSaver(uintptr_t a_saver) {
  failure *failed = failure_of(dynetDeleteCheckpointSaver((void *)a_saver));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetCheckpointSaverMetadata(uintptr_t a_saver, char *a_key, char *a_value) {
  failure *failed = failure_of(dynetSetCheckpointSaverMetadata((void *)a_saver, a_key, a_value));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSaveCheckpoint(uintptr_t a_saver, uintptr_t a_model, uintptr_t *a_trainers, size_t a_n) {
  failure *failed = failure_of(dynetSaveCheckpoint((void *)a_saver, (void *)a_model, (void *)a_trainers, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateCheckpointLoader(char *a_filename) {
  dynetCheckpointLoader_t *out = 0; failure *failed = failure_of(dynetCreateCheckpointLoader(a_filename, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateCheckpointLoaderFromMemory(uint8_t *a_bytes, size_t a_n) {
  dynetCheckpointLoader_t *out = 0; failure *failed = failure_of(dynetCreateCheckpointLoaderFromMemory(a_bytes, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteCheckpointLoader(uintptr_t a_loader) {
  failure *failed = failure_of(dynetDeleteCheckpointLoader((void *)a_loader));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetResumeFromCheckpoint(uintptr_t a_loader, uintptr_t a_model, uintptr_t *a_trainers, size_t a_n) {
  failure *failed = failure_of(dynetResumeFromCheckpoint((void *)a_loader, (void *)a_model, (void *)a_trainers, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetPopulateParameterCollectionFromCheckpoint(uintptr_t a_loader, uintptr_t a_model, char *a_key) {
  failure *failed = failure_of(dynetPopulateParameterCollectionFromCheckpoint((void *)a_loader, (void *)a_model, a_key));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetPopulateParameterFromCheckpoint(uintptr_t a_loader, uintptr_t a_param, char *a_key) {
  failure *failed = failure_of(dynetPopulateParameterFromCheckpoint((void *)a_loader, (void *)a_param, a_key));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetPopulateLookupParameterFromCheckpoint(uintptr_t a_loader, uintptr_t a_param, char *a_key) {
  failure *failed = failure_of(dynetPopulateLookupParameterFromCheckpoint((void *)a_loader, (void *)a_param, a_key));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetLoadParameterFromCheckpoint(uintptr_t a_loader, uintptr_t a_model, char *a_key) {
  dynetParameter_t *out = 0; failure *failed = failure_of(dynetLoadParameterFromCheckpoint((void *)a_loader, (void *)a_model, a_key, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetLoadLookupParameterFromCheckpoint(uintptr_t a_loader, uintptr_t a_model, char *a_key) {
  dynetLookupParameter_t *out = 0; failure *failed = failure_of(dynetLoadLookupParameterFromCheckpoint((void *)a_loader, (void *)a_model, a_key, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetCheckpointFormatVersion(uintptr_t a_loader) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetCheckpointFormatVersion((void *)a_loader, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetCheckpointNumTrainers(uintptr_t a_loader) {
  size_t out = 0; failure *failed = failure_of(dynetGetCheckpointNumTrainers((void *)a_loader, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetCheckpointNumEntries(uintptr_t a_loader) {
  size_t out = 0; failure *failed = failure_of(dynetGetCheckpointNumEntries((void *)a_loader, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetCheckpointEntryName(uintptr_t a_loader, size_t a_index, char *out, size_t size) {
  failure *failed = failure_of(dynetGetCheckpointEntryName((void *)a_loader, a_index, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetCheckpointEntryType(uintptr_t a_loader, size_t a_index, char *out, size_t size) {
  failure *failed = failure_of(dynetGetCheckpointEntryType((void *)a_loader, a_index, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetCheckpointEntryShape(uintptr_t a_loader, size_t a_index, uint64_t *out, size_t size) {
  failure *failed = failure_of(dynetGetCheckpointEntryShape((void *)a_loader, a_index, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetCheckpointNumMetadata(uintptr_t a_loader) {
  size_t out = 0; failure *failed = failure_of(dynetGetCheckpointNumMetadata((void *)a_loader, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetCheckpointMetadataKey(uintptr_t a_loader, size_t a_index, char *out, size_t size) {
  failure *failed = failure_of(dynetGetCheckpointMetadataKey((void *)a_loader, a_index, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetCheckpointMetadata(uintptr_t a_loader, char *a_key, char *out, size_t size) {
  failure *failed = failure_of(dynetGetCheckpointMetadata((void *)a_loader, a_key, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetCreateMappedCheckpointLoader(char *a_filename) {
  dynetCheckpointLoader_t *out = 0; failure *failed = failure_of(dynetCreateMappedCheckpointLoader(a_filename, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetCheckpointLoaderPreserveTypes(uintptr_t a_loader, DYNET_C_BOOL a_b) {
  failure *failed = failure_of(dynetSetCheckpointLoaderPreserveTypes((void *)a_loader, a_b));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetCheckpointSaverDict(uintptr_t a_saver, char *a_name, uintptr_t a_dict) {
  failure *failed = failure_of(dynetSetCheckpointSaverDict((void *)a_saver, a_name, (void *)a_dict));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetCheckpointSaverRNNBuilder(uintptr_t a_saver, char *a_name, uintptr_t a_builder) {
  failure *failed = failure_of(dynetSetCheckpointSaverRNNBuilder((void *)a_saver, a_name, (void *)a_builder));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetCheckpointSaverSoftmaxBuilder(uintptr_t a_saver, char *a_name, uintptr_t a_builder) {
  failure *failed = failure_of(dynetSetCheckpointSaverSoftmaxBuilder((void *)a_saver, a_name, (void *)a_builder));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetLoadDictFromCheckpoint(uintptr_t a_loader, char *a_name) {
  dynetDict_t *out = 0; failure *failed = failure_of(dynetLoadDictFromCheckpoint((void *)a_loader, a_name, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetLoadRNNBuilderFromCheckpoint(uintptr_t a_loader, uintptr_t a_model, char *a_name) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetLoadRNNBuilderFromCheckpoint((void *)a_loader, (void *)a_model, a_name, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetLoadSoftmaxBuilderFromCheckpoint(uintptr_t a_loader, uintptr_t a_model, char *a_name) {
  dynetSoftmaxBuilder_t *out = 0; failure *failed = failure_of(dynetLoadSoftmaxBuilderFromCheckpoint((void *)a_loader, (void *)a_model, a_name, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetPopulateRNNBuilderFromCheckpoint(uintptr_t a_loader, uintptr_t a_builder, char *a_name) {
  failure *failed = failure_of(dynetPopulateRNNBuilderFromCheckpoint((void *)a_loader, (void *)a_builder, a_name));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetPopulateSoftmaxBuilderFromCheckpoint(uintptr_t a_loader, uintptr_t a_builder, char *a_name) {
  failure *failed = failure_of(dynetPopulateSoftmaxBuilderFromCheckpoint((void *)a_loader, (void *)a_builder, a_name));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetCheckpointBuilderConfig(uintptr_t a_loader, char *a_name, char *out, size_t size) {
  failure *failed = failure_of(dynetGetCheckpointBuilderConfig((void *)a_loader, a_name, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetSetCheckpointSaverTransformerBuilder(uintptr_t a_saver, char *a_name, uintptr_t a_builder) {
  failure *failed = failure_of(dynetSetCheckpointSaverTransformerBuilder((void *)a_saver, a_name, (void *)a_builder));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetLoadTransformerBuilderFromCheckpoint(uintptr_t a_loader, uintptr_t a_model, char *a_name) {
  dynetTransformerBuilder_t *out = 0; failure *failed = failure_of(dynetLoadTransformerBuilderFromCheckpoint((void *)a_loader, (void *)a_model, a_name, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetPopulateTransformerBuilderFromCheckpoint(uintptr_t a_loader, uintptr_t a_builder, char *a_name) {
  failure *failed = failure_of(dynetPopulateTransformerBuilderFromCheckpoint((void *)a_loader, (void *)a_builder, a_name));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetGlobalDevice(char *a_name) {
  dynetDevice_t *out = 0; failure *failed = failure_of(dynetGetGlobalDevice(a_name, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetNumDevices(void) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetNumDevices(&out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetDevice(uint32_t a_i) {
  dynetDevice_t *out = 0; failure *failed = failure_of(dynetGetDevice(a_i, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetDeviceName(uintptr_t a_device, char *out, size_t size) {
  failure *failed = failure_of(dynetGetDeviceName((void *)a_device, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetDeviceId(uintptr_t a_device) {
  int32_t out = 0; failure *failed = failure_of(dynetGetDeviceId((void *)a_device, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetHasCuda(void) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetHasCuda(&out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetCreateDict(void) {
  dynetDict_t *out = 0; failure *failed = failure_of(dynetCreateDict(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteDict(uintptr_t a_dict) {
  failure *failed = failure_of(dynetDeleteDict((void *)a_dict));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetDictSize(uintptr_t a_dict) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetDictSize((void *)a_dict, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetHasDictWord(uintptr_t a_dict, char *a_word) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetHasDictWord((void *)a_dict, a_word, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetConvertDictWord(uintptr_t a_dict, char *a_word) {
  int32_t out = 0; failure *failed = failure_of(dynetConvertDictWord((void *)a_dict, a_word, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetDictWord(uintptr_t a_dict, int32_t a_id, char *out, size_t size) {
  failure *failed = failure_of(dynetGetDictWord((void *)a_dict, a_id, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetFreezeDict(uintptr_t a_dict) {
  failure *failed = failure_of(dynetFreezeDict((void *)a_dict));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDictUnknownWord(uintptr_t a_dict, char *a_word) {
  failure *failed = failure_of(dynetSetDictUnknownWord((void *)a_dict, a_word));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetIsDictFrozen(uintptr_t a_dict) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsDictFrozen((void *)a_dict, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetDictUnknownId(uintptr_t a_dict) {
  int32_t out = 0; failure *failed = failure_of(dynetGetDictUnknownId((void *)a_dict, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetCreateDim(void) {
  dynetDim_t *out = 0; failure *failed = failure_of(dynetCreateDim(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateDimWithDimensions(uint32_t *a_dims, size_t a_n) {
  dynetDim_t *out = 0; failure *failed = failure_of(dynetCreateDimWithDimensions(a_dims, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateDimWithDimensionsAndBatch(uint32_t *a_dims, size_t a_n, uint32_t a_batch) {
  dynetDim_t *out = 0; failure *failed = failure_of(dynetCreateDimWithDimensionsAndBatch(a_dims, a_n, a_batch, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCloneDim(uintptr_t a_src) {
  dynetDim_t *out = 0; failure *failed = failure_of(dynetCloneDim((void *)a_src, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteDim(uintptr_t a_dim) {
  failure *failed = failure_of(dynetDeleteDim((void *)a_dim));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetDimTotalSize(uintptr_t a_dim) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetDimTotalSize((void *)a_dim, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetDimBatchSize(uintptr_t a_dim) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetDimBatchSize((void *)a_dim, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetSumDimDimensions(uintptr_t a_dim) {
  uint32_t out = 0; failure *failed = failure_of(dynetSumDimDimensions((void *)a_dim, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetTruncateDim(uintptr_t a_dim) {
  dynetDim_t *out = 0; failure *failed = failure_of(dynetTruncateDim((void *)a_dim, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetResizeDim(uintptr_t a_dim, uint32_t a_i) {
  failure *failed = failure_of(dynetResizeDim((void *)a_dim, a_i));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetDimNDimensions(uintptr_t a_dim) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetDimNDimensions((void *)a_dim, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetDimRows(uintptr_t a_dim) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetDimRows((void *)a_dim, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetDimCols(uintptr_t a_dim) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetDimCols((void *)a_dim, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetDimBatchElems(uintptr_t a_dim) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetDimBatchElems((void *)a_dim, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetDimDimensionSize(uintptr_t a_dim, uint32_t a_i) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetDimDimensionSize((void *)a_dim, a_i, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetSetDimDimensionSize(uintptr_t a_dim, uint32_t a_i, uint32_t a_s) {
  failure *failed = failure_of(dynetSetDimDimensionSize((void *)a_dim, a_i, a_s));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetTransposeDim(uintptr_t a_dim) {
  dynetDim_t *out = 0; failure *failed = failure_of(dynetTransposeDim((void *)a_dim, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetIsDimEqualTo(uintptr_t a_dim, uintptr_t a_other) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsDimEqualTo((void *)a_dim, (void *)a_other, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetIsNotDimEqualTo(uintptr_t a_dim, uintptr_t a_other) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsNotDimEqualTo((void *)a_dim, (void *)a_other, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetRepresentDimAsString(uintptr_t a_dim, char *out, size_t size) {
  failure *failed = failure_of(dynetRepresentDimAsString((void *)a_dim, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetJoinGroup(void) {
  failure *failed = failure_of(dynetJoinGroup());
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetLeaveGroup(void) {
  failure *failed = failure_of(dynetLeaveGroup());
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetGroupRank(void) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetGroupRank(&out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetGroupSize(void) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetGroupSize(&out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetBroadcastParameterCollection(uintptr_t a_model) {
  failure *failed = failure_of(dynetBroadcastParameterCollection((void *)a_model));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetAttachTrainer(uintptr_t a_trainer) {
  failure *failed = failure_of(dynetAttachTrainer((void *)a_trainer));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetFinishInGroup(uintptr_t *a_trainers, size_t a_n) {
  failure *failed = failure_of(dynetFinishInGroup((void *)a_trainers, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSumOverGroup(double *a_numbers, size_t a_n) {
  failure *failed = failure_of(dynetSumOverGroup(a_numbers, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetGroupBytesContributed(void) {
  uint64_t out = 0; failure *failed = failure_of(dynetGetGroupBytesContributed(&out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetCreateExpression(void) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetCreateExpression(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCloneExpression(uintptr_t a_src) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetCloneExpression((void *)a_src, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteExpression(uintptr_t a_expr) {
  failure *failed = failure_of(dynetDeleteExpression((void *)a_expr));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetExpressionDim(uintptr_t a_expr) {
  const dynetDim_t *out = 0; failure *failed = failure_of(dynetGetExpressionDim((void *)a_expr, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetExpressionValue(uintptr_t a_expr) {
  const dynetTensor_t *out = 0; failure *failed = failure_of(dynetGetExpressionValue((void *)a_expr, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetExpressionGradient(uintptr_t a_expr) {
  const dynetTensor_t *out = 0; failure *failed = failure_of(dynetGetExpressionGradient((void *)a_expr, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetExpressionIndex(uintptr_t a_expr) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetExpressionIndex((void *)a_expr, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetIsExpressionStale(uintptr_t a_expr) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsExpressionStale((void *)a_expr, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetCheckGradients(uintptr_t a_model, uintptr_t a_loss, int32_t a_verbosity) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetCheckGradients((void *)a_model, (void *)a_loss, a_verbosity, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetApplyAttention(uintptr_t a_queries, uintptr_t a_keys, uintptr_t a_values, uint32_t a_head_count, DYNET_C_BOOL a_is_causal, float a_dropout) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAttention((void *)a_queries, (void *)a_keys, (void *)a_values, a_head_count, a_is_causal, a_dropout, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAttentionWithBias(uintptr_t a_queries, uintptr_t a_keys, uintptr_t a_values, uintptr_t a_bias, uint32_t a_head_count, DYNET_C_BOOL a_is_causal, float a_dropout) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAttentionWithBias((void *)a_queries, (void *)a_keys, (void *)a_values, (void *)a_bias, a_head_count, a_is_causal, a_dropout, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLess(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLess((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLessEqual(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLessEqual((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyGreater(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyGreater((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyGreaterEqual(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyGreaterEqual((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyEqual(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyEqual((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyNotEqual(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyNotEqual((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConvNd(uintptr_t a_x, uintptr_t a_f, uint32_t *a_stride, size_t a_n_stride, uint32_t *a_padding, size_t a_n_padding, uint32_t *a_dilation, size_t a_n_dilation, uint32_t a_groups) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConvNd((void *)a_x, (void *)a_f, a_stride, a_n_stride, a_padding, a_n_padding, a_dilation, a_n_dilation, a_groups, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMaxPoolingNd(uintptr_t a_x, uint32_t *a_window, size_t a_n_window, uint32_t *a_stride, size_t a_n_stride, uint32_t *a_padding, size_t a_n_padding) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMaxPoolingNd((void *)a_x, a_window, a_n_window, a_stride, a_n_stride, a_padding, a_n_padding, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAveragePoolingNd(uintptr_t a_x, uint32_t *a_window, size_t a_n_window, uint32_t *a_stride, size_t a_n_stride, uint32_t *a_padding, size_t a_n_padding) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAveragePoolingNd((void *)a_x, a_window, a_n_window, a_stride, a_n_stride, a_padding, a_n_padding, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConvSequences(uintptr_t a_x, uint32_t *a_lengths, size_t a_n_lengths, uintptr_t a_f, uint32_t *a_stride, size_t a_n_stride, uint32_t *a_padding, size_t a_n_padding, uint32_t *a_dilation, size_t a_n_dilation, uint32_t a_groups, uint32_t *a_new_lengths, size_t a_n_new_lengths) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConvSequences((void *)a_x, a_lengths, a_n_lengths, (void *)a_f, a_stride, a_n_stride, a_padding, a_n_padding, a_dilation, a_n_dilation, a_groups, a_new_lengths, a_n_new_lengths, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyUnpackSequences(uintptr_t a_x, uint32_t *a_lengths, size_t a_n, float a_fill) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyUnpackSequences((void *)a_x, a_lengths, a_n, a_fill, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPackSequences(uintptr_t a_x, uint32_t *a_lengths, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPackSequences((void *)a_x, a_lengths, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConv2d(uintptr_t a_x, uintptr_t a_f, uint32_t *a_stride, size_t a_n, DYNET_C_BOOL a_is_valid) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConv2d((void *)a_x, (void *)a_f, a_stride, a_n, a_is_valid, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConv2dWithBias(uintptr_t a_x, uintptr_t a_f, uintptr_t a_b, uint32_t *a_stride, size_t a_n, DYNET_C_BOOL a_is_valid) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConv2dWithBias((void *)a_x, (void *)a_f, (void *)a_b, a_stride, a_n, a_is_valid, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMaxpooling2d(uintptr_t a_x, uint32_t *a_ksize, size_t a_n_ksize, uint32_t *a_stride, size_t a_n_stride, DYNET_C_BOOL a_is_valid) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMaxpooling2d((void *)a_x, a_ksize, a_n_ksize, a_stride, a_n_stride, a_is_valid, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyFilter1dNarrow(uintptr_t a_x, uintptr_t a_f) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyFilter1dNarrow((void *)a_x, (void *)a_f, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyKmhNgram(uintptr_t a_x, uint32_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyKmhNgram((void *)a_x, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyFoldRows(uintptr_t a_x, uint32_t a_nrows) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyFoldRows((void *)a_x, a_nrows, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCircConv(uintptr_t a_u, uintptr_t a_v) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCircConv((void *)a_u, (void *)a_v, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCircCorr(uintptr_t a_u, uintptr_t a_v) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCircCorr((void *)a_u, (void *)a_v, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyGather(uintptr_t a_x, uintptr_t a_indices, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyGather((void *)a_x, (void *)a_indices, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySparseMatmul(uintptr_t a_s, uintptr_t a_values, uintptr_t a_indices, uintptr_t a_offsets, uintptr_t a_x, DYNET_C_BOOL a_sparse_on_left, DYNET_C_BOOL a_transpose_sparse) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySparseMatmul((void *)a_s, (void *)a_values, (void *)a_indices, (void *)a_offsets, (void *)a_x, a_sparse_on_left, a_transpose_sparse, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyInputScalar(uintptr_t a_g, float a_s, uintptr_t a_device) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyInputScalar((void *)a_g, a_s, (void *)a_device, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyInput(uintptr_t a_g, uintptr_t a_d, float *a_data, size_t a_n, uintptr_t a_device) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyInput((void *)a_g, (void *)a_d, a_data, a_n, (void *)a_device, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyInputIndices(uintptr_t a_g, uintptr_t a_d, uint32_t *a_indices, size_t a_n, uintptr_t a_device) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyInputIndices((void *)a_g, (void *)a_d, a_indices, a_n, (void *)a_device, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyParameter(uintptr_t a_g, uintptr_t a_p) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyParameter((void *)a_g, (void *)a_p, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLookupParameter(uintptr_t a_g, uintptr_t a_lp) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLookupParameter((void *)a_g, (void *)a_lp, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConstParameter(uintptr_t a_g, uintptr_t a_p) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConstParameter((void *)a_g, (void *)a_p, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConstLookupParameter(uintptr_t a_g, uintptr_t a_p) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConstLookupParameter((void *)a_g, (void *)a_p, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLookupOne(uintptr_t a_g, uintptr_t a_p, uint32_t a_index) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLookupOne((void *)a_g, (void *)a_p, a_index, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLookup(uintptr_t a_g, uintptr_t a_p, uint32_t *a_indices, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLookup((void *)a_g, (void *)a_p, a_indices, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConstLookupOne(uintptr_t a_g, uintptr_t a_p, uint32_t a_index) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConstLookupOne((void *)a_g, (void *)a_p, a_index, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConstLookup(uintptr_t a_g, uintptr_t a_p, uint32_t *a_indices, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConstLookup((void *)a_g, (void *)a_p, a_indices, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyZeros(uintptr_t a_g, uintptr_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyZeros((void *)a_g, (void *)a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyOnes(uintptr_t a_g, uintptr_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyOnes((void *)a_g, (void *)a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConstant(uintptr_t a_g, uintptr_t a_d, float a_val) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConstant((void *)a_g, (void *)a_d, a_val, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyInputSparse(uintptr_t a_g, uintptr_t a_d, uint32_t *a_ids, size_t a_n_ids, float *a_data, size_t a_n_data, float a_defdata, uintptr_t a_device) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyInputSparse((void *)a_g, (void *)a_d, a_ids, a_n_ids, a_data, a_n_data, a_defdata, (void *)a_device, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyOneHot(uintptr_t a_g, uint32_t a_d, uint32_t *a_ids, size_t a_n, uintptr_t a_device) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyOneHot((void *)a_g, a_d, a_ids, a_n, (void *)a_device, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetExpressionInput(uintptr_t a_expr, float *a_data, size_t a_n) {
  failure *failed = failure_of(dynetSetExpressionInput((void *)a_expr, a_data, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetExpressionIndices(uintptr_t a_expr, uint32_t *a_indices, size_t a_n) {
  failure *failed = failure_of(dynetSetExpressionIndices((void *)a_expr, a_indices, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetApplyReshape(uintptr_t a_x, uintptr_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyReshape((void *)a_x, (void *)a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPickRange(uintptr_t a_x, uint32_t a_s, uint32_t a_e, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPickRange((void *)a_x, a_s, a_e, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConcatenateCols(uintptr_t *a_xs, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConcatenateCols((void *)a_xs, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConcatenate(uintptr_t *a_xs, size_t a_n, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConcatenate((void *)a_xs, a_n, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyTranspose(uintptr_t a_x, uint32_t *a_dims, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyTranspose((void *)a_x, a_dims, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConcatenateToBatch(uintptr_t *a_xs, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConcatenateToBatch((void *)a_xs, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPickOne(uintptr_t a_x, uint32_t a_v, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPickOne((void *)a_x, a_v, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPick(uintptr_t a_x, uint32_t *a_v, size_t a_n, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPick((void *)a_x, a_v, a_n, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySelectRows(uintptr_t a_x, uint32_t *a_rows, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySelectRows((void *)a_x, a_rows, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySelectCols(uintptr_t a_x, uint32_t *a_cols, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySelectCols((void *)a_x, a_cols, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPickBatchElem(uintptr_t a_x, uint32_t a_v) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPickBatchElem((void *)a_x, a_v, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPickBatchElems(uintptr_t a_x, uint32_t *a_v, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPickBatchElems((void *)a_x, a_v, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyStridedSelect(uintptr_t a_x, int32_t *a_strides, size_t a_n_strides, int32_t *a_from, size_t a_n_from, int32_t *a_to, size_t a_n_to) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyStridedSelect((void *)a_x, a_strides, a_n_strides, a_from, a_n_from, a_to, a_n_to, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyHingeOne(uintptr_t a_x, uint32_t a_index, float a_m) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyHingeOne((void *)a_x, a_index, a_m, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyHinge(uintptr_t a_x, uint32_t *a_indices, size_t a_n, float a_m) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyHinge((void *)a_x, a_indices, a_n, a_m, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyHingeDimOne(uintptr_t a_x, uint32_t *a_indices, size_t a_n, uint32_t a_d, float a_m) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyHingeDimOne((void *)a_x, a_indices, a_n, a_d, a_m, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyHingeDim(uintptr_t a_x, uint32_t *a_indices, size_t a_n, uint32_t a_d, float a_m) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyHingeDim((void *)a_x, a_indices, a_n, a_d, a_m, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyL1Distance(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyL1Distance((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyHuberDistance(uintptr_t a_x, uintptr_t a_y, float a_c) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyHuberDistance((void *)a_x, (void *)a_y, a_c, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyBinaryLogLoss(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyBinaryLogLoss((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPoissonLoss(uintptr_t a_x, uint32_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPoissonLoss((void *)a_x, a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyVanillaLstmGates(uintptr_t a_x, uintptr_t a_h, uintptr_t a_Wx, uintptr_t a_Wh, uintptr_t a_b, float a_weightnoise_std) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyVanillaLstmGates((void *)a_x, (void *)a_h, (void *)a_Wx, (void *)a_Wh, (void *)a_b, a_weightnoise_std, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyVanillaLstmGatesConcat(uintptr_t *a_xs, size_t a_n, uintptr_t a_h, uintptr_t a_Wx, uintptr_t a_Wh, uintptr_t a_b, float a_weightnoise_std) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyVanillaLstmGatesConcat((void *)a_xs, a_n, (void *)a_h, (void *)a_Wx, (void *)a_Wh, (void *)a_b, a_weightnoise_std, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyVanillaLstmGatesDropout(uintptr_t a_x, uintptr_t a_h, uintptr_t a_Wx, uintptr_t a_Wh, uintptr_t a_b, uintptr_t a_mask_x, uintptr_t a_mask_h, float a_weightnoise_std) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyVanillaLstmGatesDropout((void *)a_x, (void *)a_h, (void *)a_Wx, (void *)a_Wh, (void *)a_b, (void *)a_mask_x, (void *)a_mask_h, a_weightnoise_std, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyVanillaLstmGatesDropoutConcat(uintptr_t *a_xs, size_t a_n, uintptr_t a_h, uintptr_t a_Wx, uintptr_t a_Wh, uintptr_t a_b, uintptr_t a_mask_x, uintptr_t a_mask_h, float a_weightnoise_std) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyVanillaLstmGatesDropoutConcat((void *)a_xs, a_n, (void *)a_h, (void *)a_Wx, (void *)a_Wh, (void *)a_b, (void *)a_mask_x, (void *)a_mask_h, a_weightnoise_std, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyVanillaLstmC(uintptr_t a_old_cell, uintptr_t a_gates) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyVanillaLstmC((void *)a_old_cell, (void *)a_gates, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyVanillaLstmH(uintptr_t a_cell, uintptr_t a_gates) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyVanillaLstmH((void *)a_cell, (void *)a_gates, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyRandomNormal(uintptr_t a_g, uintptr_t a_d, float a_mean, float a_stddev) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyRandomNormal((void *)a_g, (void *)a_d, a_mean, a_stddev, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyRandomBernoulli(uintptr_t a_g, uintptr_t a_d, float a_p, float a_scale) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyRandomBernoulli((void *)a_g, (void *)a_d, a_p, a_scale, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyRandomUniform(uintptr_t a_g, uintptr_t a_d, float a_left, float a_right) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyRandomUniform((void *)a_g, (void *)a_d, a_left, a_right, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyRandomGumbel(uintptr_t a_g, uintptr_t a_d, float a_mu, float a_beta) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyRandomGumbel((void *)a_g, (void *)a_d, a_mu, a_beta, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyNoise(uintptr_t a_x, float a_stddev) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyNoise((void *)a_x, a_stddev, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyDropout(uintptr_t a_x, float a_p) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyDropout((void *)a_x, a_p, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyDropoutDim(uintptr_t a_x, uint32_t a_d, float a_p) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyDropoutDim((void *)a_x, a_d, a_p, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyDropoutBatch(uintptr_t a_x, float a_p) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyDropoutBatch((void *)a_x, a_p, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyBlockDropout(uintptr_t a_x, float a_p) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyBlockDropout((void *)a_x, a_p, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyNegative(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyNegative((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAdd(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAdd((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAddConst(uintptr_t a_x, float a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAddConst((void *)a_x, a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAddExpr(float a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAddExpr(a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySubtract(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySubtract((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySubtractConst(uintptr_t a_x, float a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySubtractConst((void *)a_x, a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySubtractExpr(float a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySubtractExpr(a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMultiplyConst(uintptr_t a_x, float a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMultiplyConst((void *)a_x, a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMultiplyExpr(float a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMultiplyExpr(a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyDivide(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyDivide((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyDivideConst(uintptr_t a_x, float a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyDivideConst((void *)a_x, a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCmult(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCmult((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCdiv(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCdiv((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySquare(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySquare((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySqrt(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySqrt((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyExp(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyExp((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLog(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLog((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyTanh(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyTanh((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLogistic(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLogistic((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyRectify(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyRectify((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAbs(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAbs((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCube(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCube((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyErf(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyErf((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySin(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySin((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCos(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCos((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyTan(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyTan((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAsin(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAsin((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAcos(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAcos((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAtan(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAtan((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySinh(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySinh((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCosh(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCosh((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAsinh(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAsinh((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAcosh(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAcosh((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAtanh(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAtanh((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLgamma(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLgamma((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLogSigmoid(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLogSigmoid((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySelu(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySelu((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySoftsign(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySoftsign((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyElu(uintptr_t a_x, float a_alpha) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyElu((void *)a_x, a_alpha, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySilu(uintptr_t a_x, float a_beta) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySilu((void *)a_x, a_beta, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyScaleGradient(uintptr_t a_x, float a_lambd) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyScaleGradient((void *)a_x, a_lambd, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPairwiseRankLoss(uintptr_t a_x, uintptr_t a_y, float a_m) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPairwiseRankLoss((void *)a_x, (void *)a_y, a_m, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyBmin(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyBmin((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyBmax(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyBmax((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPow(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPow((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyColwiseAdd(uintptr_t a_x, uintptr_t a_bias) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyColwiseAdd((void *)a_x, (void *)a_bias, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyNobackprop(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyNobackprop((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyFlipGradient(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyFlipGradient((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyToDevice(uintptr_t a_x, uintptr_t a_device) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyToDevice((void *)a_x, (void *)a_device, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyRoundWithZeroGradientMode(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyRoundWithZeroGradientMode((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyRoundWithStraightThroughGradientMode(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyRoundWithStraightThroughGradientMode((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCeilWithZeroGradientMode(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCeilWithZeroGradientMode((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCeilWithStraightThroughGradientMode(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCeilWithStraightThroughGradientMode((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyFloorWithZeroGradientMode(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyFloorWithZeroGradientMode((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyFloorWithStraightThroughGradientMode(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyFloorWithStraightThroughGradientMode((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLeakyRelu(uintptr_t a_x, float a_alpha) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLeakyRelu((void *)a_x, a_alpha, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyGelu(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyGelu((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyGeluTanh(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyGeluTanh((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLogaddexp(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLogaddexp((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMultiply(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMultiply((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAffineTransform(uintptr_t *a_xs, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAffineTransform((void *)a_xs, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyContract3d1d(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyContract3d1d((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyContract3d1dWithBias(uintptr_t a_x, uintptr_t a_y, uintptr_t a_b) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyContract3d1dWithBias((void *)a_x, (void *)a_y, (void *)a_b, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyContract3d1d1d(uintptr_t a_x, uintptr_t a_y, uintptr_t a_z) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyContract3d1d1d((void *)a_x, (void *)a_y, (void *)a_z, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyContract3d1d1dWithBias(uintptr_t a_x, uintptr_t a_y, uintptr_t a_z, uintptr_t a_b) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyContract3d1d1dWithBias((void *)a_x, (void *)a_y, (void *)a_z, (void *)a_b, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyTraceOfProduct(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyTraceOfProduct((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyInverse(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyInverse((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLogdet(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLogdet((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySum(uintptr_t *a_xs, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySum((void *)a_xs, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAverage(uintptr_t *a_xs, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAverage((void *)a_xs, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySumElems(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySumElems((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMeanElems(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMeanElems((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySumBatches(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySumBatches((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySquaredNorm(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySquaredNorm((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyL2Norm(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyL2Norm((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyDotProduct(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyDotProduct((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySquaredDistance(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySquaredDistance((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLayerNorm(uintptr_t a_x, uintptr_t a_g, uintptr_t a_b) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLayerNorm((void *)a_x, (void *)a_g, (void *)a_b, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMax(uintptr_t *a_xs, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMax((void *)a_xs, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLogsumexp(uintptr_t *a_xs, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLogsumexp((void *)a_xs, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMomentElems(uintptr_t a_x, uint32_t a_r) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMomentElems((void *)a_x, a_r, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyStdElems(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyStdElems((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMeanBatches(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMeanBatches((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMomentBatches(uintptr_t a_x, uint32_t a_r) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMomentBatches((void *)a_x, a_r, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyStdBatches(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyStdBatches((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySumDim(uintptr_t a_x, uint32_t *a_dims, size_t a_n_dims, DYNET_C_BOOL a_b) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySumDim((void *)a_x, a_dims, a_n_dims, a_b, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMeanDim(uintptr_t a_x, uint32_t *a_dims, size_t a_n_dims, DYNET_C_BOOL a_b, uint32_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMeanDim((void *)a_x, a_dims, a_n_dims, a_b, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMomentDim(uintptr_t a_x, uint32_t *a_dims, size_t a_n_dims, uint32_t a_r, DYNET_C_BOOL a_b, uint32_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMomentDim((void *)a_x, a_dims, a_n_dims, a_r, a_b, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyStdDim(uintptr_t a_x, uint32_t *a_dims, size_t a_n_dims, DYNET_C_BOOL a_b, uint32_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyStdDim((void *)a_x, a_dims, a_n_dims, a_b, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySumRows(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySumRows((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySumCols(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySumCols((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyAverageCols(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyAverageCols((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyCumsum(uintptr_t a_x, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCumsum((void *)a_x, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMaxDim(uintptr_t a_x, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMaxDim((void *)a_x, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyMinDim(uintptr_t a_x, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyMinDim((void *)a_x, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyKmaxPooling(uintptr_t a_x, uint32_t a_k, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyKmaxPooling((void *)a_x, a_k, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyWeightNorm(uintptr_t a_w, uintptr_t a_g) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyWeightNorm((void *)a_w, (void *)a_g, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyArgmaxWithZeroGradientMode(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyArgmaxWithZeroGradientMode((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyArgmaxWithStraightThroughGradientMode(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyArgmaxWithStraightThroughGradientMode((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyVarDim(uintptr_t a_x, uint32_t *a_dims, size_t a_n_dims, DYNET_C_BOOL a_b) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyVarDim((void *)a_x, a_dims, a_n_dims, a_b, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyProdDim(uintptr_t a_x, uint32_t *a_dims, size_t a_n_dims, DYNET_C_BOOL a_b) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyProdDim((void *)a_x, a_dims, a_n_dims, a_b, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLayerNormDim(uintptr_t a_x, uintptr_t a_g, uintptr_t a_b, uint32_t a_d, float a_eps) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLayerNormDim((void *)a_x, (void *)a_g, (void *)a_b, a_d, a_eps, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyTopkIndices(uintptr_t a_x, uint32_t a_k, uint32_t a_d, DYNET_C_BOOL a_descending) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyTopkIndices((void *)a_x, a_k, a_d, a_descending, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyTopkValues(uintptr_t a_x, uint32_t a_k, uint32_t a_d, DYNET_C_BOOL a_descending) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyTopkValues((void *)a_x, a_k, a_d, a_descending, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPickneglogsoftmaxOne(uintptr_t a_x, uint32_t a_v) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPickneglogsoftmaxOne((void *)a_x, a_v, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyPickneglogsoftmax(uintptr_t a_x, uint32_t *a_v, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyPickneglogsoftmax((void *)a_x, a_v, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySoftmax(uintptr_t a_x, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySoftmax((void *)a_x, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLogSoftmax(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLogSoftmax((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyRestrictedLogSoftmax(uintptr_t a_x, uint32_t *a_restriction, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyRestrictedLogSoftmax((void *)a_x, a_restriction, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLogsumexpDim(uintptr_t a_x, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLogsumexpDim((void *)a_x, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySparsemax(uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySparsemax((void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySparsemaxLoss(uintptr_t a_x, uint32_t *a_target_support, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySparsemaxLoss((void *)a_x, a_target_support, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyConstrainedSoftmax(uintptr_t a_x, uintptr_t a_y) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyConstrainedSoftmax((void *)a_x, (void *)a_y, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplyLogSoftmaxDim(uintptr_t a_x, uint32_t a_d) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyLogSoftmaxDim((void *)a_x, a_d, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetExpressionElementType(uintptr_t a_expr) {
  int32_t out = 0; failure *failed = failure_of(dynetGetExpressionElementType((void *)a_expr, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetDoesExpressionNeedGradient(uintptr_t a_expr) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetDoesExpressionNeedGradient((void *)a_expr, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetApplyCast(uintptr_t a_x, int32_t a_type) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplyCast((void *)a_x, a_type, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateComputationGraph(void) {
  dynetComputationGraph_t *out = 0; failure *failed = failure_of(dynetCreateComputationGraph(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateComputationGraphWithAutobatch(DYNET_C_BOOL a_autobatch) {
  dynetComputationGraph_t *out = 0; failure *failed = failure_of(dynetCreateComputationGraphWithAutobatch(a_autobatch, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteComputationGraph(uintptr_t a_cg) {
  failure *failed = failure_of(dynetDeleteComputationGraph((void *)a_cg));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetComputationGraphOwnsExpressions(uintptr_t a_cg, DYNET_C_BOOL a_on) {
  failure *failed = failure_of(dynetSetComputationGraphOwnsExpressions((void *)a_cg, a_on));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetClearComputationGraph(uintptr_t a_cg) {
  failure *failed = failure_of(dynetClearComputationGraph((void *)a_cg));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetComputationGraphCheckpoint(uintptr_t a_cg) {
  failure *failed = failure_of(dynetSetComputationGraphCheckpoint((void *)a_cg));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetRevertComputationGraph(uintptr_t a_cg) {
  failure *failed = failure_of(dynetRevertComputationGraph((void *)a_cg));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetReleaseComputationGraphExcept(uintptr_t a_cg, uintptr_t *a_kept, size_t a_n) {
  failure *failed = failure_of(dynetReleaseComputationGraphExcept((void *)a_cg, (void *)a_kept, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetComputationGraphInference(uintptr_t a_cg, DYNET_C_BOOL a_on) {
  failure *failed = failure_of(dynetSetComputationGraphInference((void *)a_cg, a_on));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetIsComputationGraphInference(uintptr_t a_cg) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsComputationGraphInference((void *)a_cg, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetForwardExprOnComputationGraph(uintptr_t a_cg, uintptr_t a_last) {
  const dynetTensor_t *out = 0; failure *failed = failure_of(dynetForwardExprOnComputationGraph((void *)a_cg, (void *)a_last, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetForwardExprIncrementallyOnComputationGraph(uintptr_t a_cg, uintptr_t a_last) {
  const dynetTensor_t *out = 0; failure *failed = failure_of(dynetForwardExprIncrementallyOnComputationGraph((void *)a_cg, (void *)a_last, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetExprValueFromComputationGraph(uintptr_t a_cg, uintptr_t a_expr) {
  const dynetTensor_t *out = 0; failure *failed = failure_of(dynetGetExprValueFromComputationGraph((void *)a_cg, (void *)a_expr, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetExprGradientFromComputationGraph(uintptr_t a_cg, uintptr_t a_expr) {
  const dynetTensor_t *out = 0; failure *failed = failure_of(dynetGetExprGradientFromComputationGraph((void *)a_cg, (void *)a_expr, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetInvalidateComputationGraph(uintptr_t a_cg) {
  failure *failed = failure_of(dynetInvalidateComputationGraph((void *)a_cg));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetBackwardExprOnComputationGraph(uintptr_t a_cg, uintptr_t a_last) {
  failure *failed = failure_of(dynetBackwardExprOnComputationGraph((void *)a_cg, (void *)a_last));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetBackwardExprFullyOnComputationGraph(uintptr_t a_cg, uintptr_t a_last) {
  failure *failed = failure_of(dynetBackwardExprFullyOnComputationGraph((void *)a_cg, (void *)a_last));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetComputationGraphImmediateCompute(uintptr_t a_cg, DYNET_C_BOOL a_on) {
  failure *failed = failure_of(dynetSetComputationGraphImmediateCompute((void *)a_cg, a_on));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetComputationGraphCheckValidity(uintptr_t a_cg, DYNET_C_BOOL a_on) {
  failure *failed = failure_of(dynetSetComputationGraphCheckValidity((void *)a_cg, a_on));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetComputationGraphId(uintptr_t a_cg) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetComputationGraphId((void *)a_cg, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetComputationGraphNodeCount(uintptr_t a_cg) {
  size_t out = 0; failure *failed = failure_of(dynetGetComputationGraphNodeCount((void *)a_cg, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetPrintComputationGraphViz(uintptr_t a_cg) {
  failure *failed = failure_of(dynetPrintComputationGraphViz((void *)a_cg));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetDumpComputationGraph(uintptr_t a_cg, char *a_filename, DYNET_C_BOOL a_show_values, DYNET_C_BOOL a_show_gradients, DYNET_C_BOOL a_nan_check_only) {
  failure *failed = failure_of(dynetDumpComputationGraph((void *)a_cg, a_filename, a_show_values, a_show_gradients, a_nan_check_only));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateExecutionContext(void) {
  dynetExecutionContext_t *out = 0; failure *failed = failure_of(dynetCreateExecutionContext(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteExecutionContext(uintptr_t a_context) {
  failure *failed = failure_of(dynetDeleteExecutionContext((void *)a_context));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetExecutionContextDevice(uintptr_t a_context, uintptr_t a_device) {
  failure *failed = failure_of(dynetSetExecutionContextDevice((void *)a_context, (void *)a_device));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetExecutionContextAutobatch(uintptr_t a_context, DYNET_C_BOOL a_on) {
  failure *failed = failure_of(dynetSetExecutionContextAutobatch((void *)a_context, a_on));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetExecutionContextThreadLimit(uintptr_t a_context, uint32_t a_thread_limit) {
  failure *failed = failure_of(dynetSetExecutionContextThreadLimit((void *)a_context, a_thread_limit));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetExecutionContextSeed(uintptr_t a_context, uint64_t a_seed) {
  failure *failed = failure_of(dynetSetExecutionContextSeed((void *)a_context, a_seed));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateComputationGraphWithContext(uintptr_t a_context) {
  dynetComputationGraph_t *out = 0; failure *failed = failure_of(dynetCreateComputationGraphWithContext((void *)a_context, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDescribeComputationGraphPlan(uintptr_t a_cg, char *out, size_t size) {
  failure *failed = failure_of(dynetDescribeComputationGraphPlan((void *)a_cg, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetComputationGraphNode(uintptr_t a_cg, uint32_t a_index) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetComputationGraphNode((void *)a_cg, a_index, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetRepresentComputationGraphAsString(uintptr_t a_cg, char *out, size_t size) {
  failure *failed = failure_of(dynetRepresentComputationGraphAsString((void *)a_cg, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetCreateDynetParams(void) {
  dynetDynetParams_t *out = 0; failure *failed = failure_of(dynetCreateDynetParams(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteDynetParams(uintptr_t a_params) {
  failure *failed = failure_of(dynetDeleteDynetParams((void *)a_params));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDynetParamsRandomSeed(uintptr_t a_params, uint32_t a_random_seed) {
  failure *failed = failure_of(dynetSetDynetParamsRandomSeed((void *)a_params, a_random_seed));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDynetParamsMemDescriptor(uintptr_t a_params, char *a_mem_descriptor) {
  failure *failed = failure_of(dynetSetDynetParamsMemDescriptor((void *)a_params, a_mem_descriptor));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDynetParamsWeightDecay(uintptr_t a_params, float a_weight_decay) {
  failure *failed = failure_of(dynetSetDynetParamsWeightDecay((void *)a_params, a_weight_decay));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDynetParamsAutobatch(uintptr_t a_params, int32_t a_autobatch) {
  failure *failed = failure_of(dynetSetDynetParamsAutobatch((void *)a_params, a_autobatch));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDynetParamsProfiling(uintptr_t a_params, int32_t a_profiling) {
  failure *failed = failure_of(dynetSetDynetParamsProfiling((void *)a_params, a_profiling));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDynetParamsSharedParameters(uintptr_t a_params, DYNET_C_BOOL a_shared_parameters) {
  failure *failed = failure_of(dynetSetDynetParamsSharedParameters((void *)a_params, a_shared_parameters));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDynetParamsRequestedGpus(uintptr_t a_params, int32_t a_requested_gpus) {
  failure *failed = failure_of(dynetSetDynetParamsRequestedGpus((void *)a_params, a_requested_gpus));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetInitialize(uintptr_t a_params) {
  failure *failed = failure_of(dynetInitialize((void *)a_params));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetResetRng(uint32_t a_seed) {
  failure *failed = failure_of(dynetResetRng(a_seed));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDynetParamsGpuMask(uintptr_t a_params, int32_t *a_mask, size_t a_n) {
  failure *failed = failure_of(dynetSetDynetParamsGpuMask((void *)a_params, a_mask, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetDynetParamsCpuOnly(uintptr_t a_params) {
  failure *failed = failure_of(dynetSetDynetParamsCpuOnly((void *)a_params));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetIsInitialized(void) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsInitialized(&out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetRandomSeed(void) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetRandomSeed(&out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetVersion(char *out, size_t size) {
  failure *failed = failure_of(dynetGetVersion((void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetSetNumThreads(uint32_t a_threads) {
  failure *failed = failure_of(dynetSetNumThreads(a_threads));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetNumThreads(void) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetNumThreads(&out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetSetBfloat16Products(DYNET_C_BOOL a_on) {
  failure *failed = failure_of(dynetSetBfloat16Products(a_on));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetProfiling(DYNET_C_BOOL a_on) {
  failure *failed = failure_of(dynetSetProfiling(a_on));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetProfileReport(char *out, size_t size) {
  failure *failed = failure_of(dynetGetProfileReport((void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetSaveProfileTrace(char *a_path) {
  failure *failed = failure_of(dynetSaveProfileTrace(a_path));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetResetProfile(void) {
  failure *failed = failure_of(dynetResetProfile());
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateTextFileSaver(char *a_filename, DYNET_C_BOOL a_append) {
  dynetTextFileSaver_t *out = 0; failure *failed = failure_of(dynetCreateTextFileSaver(a_filename, a_append, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteTextFileSaver(uintptr_t a_saver) {
  failure *failed = failure_of(dynetDeleteTextFileSaver((void *)a_saver));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSaveParameterCollection(uintptr_t a_saver, uintptr_t a_model, char *a_key) {
  failure *failed = failure_of(dynetSaveParameterCollection((void *)a_saver, (void *)a_model, a_key));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSaveParameter(uintptr_t a_saver, uintptr_t a_param, char *a_key) {
  failure *failed = failure_of(dynetSaveParameter((void *)a_saver, (void *)a_param, a_key));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSaveLookupParameter(uintptr_t a_saver, uintptr_t a_param, char *a_key) {
  failure *failed = failure_of(dynetSaveLookupParameter((void *)a_saver, (void *)a_param, a_key));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateTextFileLoader(char *a_filename) {
  dynetTextFileLoader_t *out = 0; failure *failed = failure_of(dynetCreateTextFileLoader(a_filename, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteTextFileLoader(uintptr_t a_loader) {
  failure *failed = failure_of(dynetDeleteTextFileLoader((void *)a_loader));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetPopulateParameterCollection(uintptr_t a_loader, uintptr_t a_model, char *a_key) {
  failure *failed = failure_of(dynetPopulateParameterCollection((void *)a_loader, (void *)a_model, a_key));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetPopulateParameter(uintptr_t a_loader, uintptr_t a_param, char *a_key) {
  failure *failed = failure_of(dynetPopulateParameter((void *)a_loader, (void *)a_param, a_key));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetPopulateLookupParameter(uintptr_t a_loader, uintptr_t a_param, char *a_key) {
  failure *failed = failure_of(dynetPopulateLookupParameter((void *)a_loader, (void *)a_param, a_key));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetLoadParameterFromParameterCollection(uintptr_t a_loader, uintptr_t a_model, char *a_key) {
  dynetParameter_t *out = 0; failure *failed = failure_of(dynetLoadParameterFromParameterCollection((void *)a_loader, (void *)a_model, a_key, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetLoadLookupParameterFromParameterCollection(uintptr_t a_loader, uintptr_t a_model, char *a_key) {
  dynetLookupParameter_t *out = 0; failure *failed = failure_of(dynetLoadLookupParameterFromParameterCollection((void *)a_loader, (void *)a_model, a_key, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetLoadDuplicateParameter(uintptr_t a_loader, uintptr_t a_model, char *a_key, uint32_t a_occurrence) {
  dynetParameter_t *out = 0; failure *failed = failure_of(dynetLoadDuplicateParameter((void *)a_loader, (void *)a_model, a_key, a_occurrence, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetLoadDuplicateLookupParameter(uintptr_t a_loader, uintptr_t a_model, char *a_key, uint32_t a_occurrence) {
  dynetLookupParameter_t *out = 0; failure *failed = failure_of(dynetLoadDuplicateLookupParameter((void *)a_loader, (void *)a_model, a_key, a_occurrence, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetHasTextFileLoaderRecord(uintptr_t a_loader, char *a_key) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetHasTextFileLoaderRecord((void *)a_loader, a_key, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetCreateOutputFile(char *a_filename) {
  dynetOutputFile_t *out = 0; failure *failed = failure_of(dynetCreateOutputFile(a_filename, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteOutputFile(uintptr_t a_file) {
  failure *failed = failure_of(dynetDeleteOutputFile((void *)a_file));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetWriteOutputFileBytes(uintptr_t a_file, uint8_t *a_bytes, size_t a_n) {
  failure *failed = failure_of(dynetWriteOutputFileBytes((void *)a_file, a_bytes, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetWriteOutputFileParameter(uintptr_t a_file, uintptr_t a_param, char *a_name) {
  failure *failed = failure_of(dynetWriteOutputFileParameter((void *)a_file, (void *)a_param, a_name));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetWriteOutputFileLookupParameter(uintptr_t a_file, uintptr_t a_param, char *a_name) {
  failure *failed = failure_of(dynetWriteOutputFileLookupParameter((void *)a_file, (void *)a_param, a_name));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCommitOutputFile(uintptr_t a_file) {
  failure *failed = failure_of(dynetCommitOutputFile((void *)a_file));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateParameter(void) {
  dynetParameter_t *out = 0; failure *failed = failure_of(dynetCreateParameter(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteParameter(uintptr_t a_param) {
  failure *failed = failure_of(dynetDeleteParameter((void *)a_param));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetFillParameterWithZeros(uintptr_t a_param) {
  failure *failed = failure_of(dynetFillParameterWithZeros((void *)a_param));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetParameterDim(uintptr_t a_param) {
  dynetDim_t *out = 0; failure *failed = failure_of(dynetGetParameterDim((void *)a_param, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetParameterValues(uintptr_t a_param) {
  dynetTensor_t *out = 0; failure *failed = failure_of(dynetGetParameterValues((void *)a_param, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetParameterGradients(uintptr_t a_param) {
  dynetTensor_t *out = 0; failure *failed = failure_of(dynetGetParameterGradients((void *)a_param, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetParameterUpdated(uintptr_t a_param, DYNET_C_BOOL a_b) {
  failure *failed = failure_of(dynetSetParameterUpdated((void *)a_param, a_b));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetIsParameterUpdated(uintptr_t a_param) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsParameterUpdated((void *)a_param, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetParameterName(uintptr_t a_param, char *out, size_t size) {
  failure *failed = failure_of(dynetGetParameterName((void *)a_param, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetSetParameterName(uintptr_t a_param, char *a_name) {
  failure *failed = failure_of(dynetSetParameterName((void *)a_param, a_name));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetParameterId(uintptr_t a_param) {
  uint64_t out = 0; failure *failed = failure_of(dynetGetParameterId((void *)a_param, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetSetParameterValues(uintptr_t a_param, float *a_values, size_t a_n) {
  failure *failed = failure_of(dynetSetParameterValues((void *)a_param, a_values, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetScaleParameter(uintptr_t a_param, float a_factor) {
  failure *failed = failure_of(dynetScaleParameter((void *)a_param, a_factor));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetScaleParameterGradient(uintptr_t a_param, float a_factor) {
  failure *failed = failure_of(dynetScaleParameterGradient((void *)a_param, a_factor));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetClipParameter(uintptr_t a_param, float a_left, float a_right) {
  failure *failed = failure_of(dynetClipParameter((void *)a_param, a_left, a_right));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateLookupParameter(void) {
  dynetLookupParameter_t *out = 0; failure *failed = failure_of(dynetCreateLookupParameter(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteLookupParameter(uintptr_t a_param) {
  failure *failed = failure_of(dynetDeleteLookupParameter((void *)a_param));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetInitializeLookupParameter(uintptr_t a_param, uint32_t a_index, float *a_value, size_t a_n) {
  failure *failed = failure_of(dynetInitializeLookupParameter((void *)a_param, a_index, a_value, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetFillLookupParameterWithZeros(uintptr_t a_param) {
  failure *failed = failure_of(dynetFillLookupParameterWithZeros((void *)a_param));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetLookupParameterDim(uintptr_t a_param) {
  dynetDim_t *out = 0; failure *failed = failure_of(dynetGetLookupParameterDim((void *)a_param, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetLookupParameterValues(uintptr_t a_param, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetLookupParameterValues((void *)a_param, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetSetLookupParameterUpdated(uintptr_t a_param, DYNET_C_BOOL a_b) {
  failure *failed = failure_of(dynetSetLookupParameterUpdated((void *)a_param, a_b));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetIsLookupParameterUpdated(uintptr_t a_param) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsLookupParameterUpdated((void *)a_param, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetLookupParameterName(uintptr_t a_param, char *out, size_t size) {
  failure *failed = failure_of(dynetGetLookupParameterName((void *)a_param, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetSetLookupParameterName(uintptr_t a_param, char *a_name) {
  failure *failed = failure_of(dynetSetLookupParameterName((void *)a_param, a_name));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetLookupParameterId(uintptr_t a_param) {
  uint64_t out = 0; failure *failed = failure_of(dynetGetLookupParameterId((void *)a_param, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetLookupParameterRowCount(uintptr_t a_param) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetLookupParameterRowCount((void *)a_param, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetLookupParameterAllValues(uintptr_t a_param) {
  dynetTensor_t *out = 0; failure *failed = failure_of(dynetGetLookupParameterAllValues((void *)a_param, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetLookupParameterAllGradients(uintptr_t a_param) {
  dynetTensor_t *out = 0; failure *failed = failure_of(dynetGetLookupParameterAllGradients((void *)a_param, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetLookupParameterRowValues(uintptr_t a_param, uint32_t *a_rows, size_t a_n, float *out, size_t size) {
  failure *failed = failure_of(dynetGetLookupParameterRowValues((void *)a_param, a_rows, a_n, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetLookupParameterRowGradients(uintptr_t a_param, uint32_t *a_rows, size_t a_n, float *out, size_t size) {
  failure *failed = failure_of(dynetGetLookupParameterRowGradients((void *)a_param, a_rows, a_n, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetInitializeLookupParameterRows(uintptr_t a_param, uint32_t a_first, float *a_values, size_t a_n) {
  failure *failed = failure_of(dynetInitializeLookupParameterRows((void *)a_param, a_first, a_values, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetAddLookupParameterRows(uintptr_t a_param, uint32_t a_count, uintptr_t a_init) {
  failure *failed = failure_of(dynetAddLookupParameterRows((void *)a_param, a_count, (void *)a_init));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetScaleLookupParameter(uintptr_t a_param, float a_factor) {
  failure *failed = failure_of(dynetScaleLookupParameter((void *)a_param, a_factor));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetScaleLookupParameterGradient(uintptr_t a_param, float a_factor) {
  failure *failed = failure_of(dynetScaleLookupParameterGradient((void *)a_param, a_factor));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateParameterCollection(void) {
  dynetParameterCollection_t *out = 0; failure *failed = failure_of(dynetCreateParameterCollection(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteParameterCollection(uintptr_t a_pc) {
  failure *failed = failure_of(dynetDeleteParameterCollection((void *)a_pc));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetParameterCollectionGradientL2Norm(uintptr_t a_pc) {
  float out = 0; failure *failed = failure_of(dynetGetParameterCollectionGradientL2Norm((void *)a_pc, &out));
  return (outcome){failed, .real = out};
}
static outcome go_dynetSetParameterCollectionWeightDecayLambda(uintptr_t a_pc, float a_lambda) {
  failure *failed = failure_of(dynetSetParameterCollectionWeightDecayLambda((void *)a_pc, a_lambda));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetParameterCollectionWeightDecayLambda(uintptr_t a_pc) {
  float out = 0; failure *failed = failure_of(dynetGetParameterCollectionWeightDecayLambda((void *)a_pc, &out));
  return (outcome){failed, .real = out};
}
static outcome go_dynetAddParametersToParameterCollection(uintptr_t a_pc, uintptr_t a_d, uintptr_t a_init, char *a_name, uintptr_t a_device) {
  dynetParameter_t *out = 0; failure *failed = failure_of(dynetAddParametersToParameterCollection((void *)a_pc, (void *)a_d, (void *)a_init, a_name, (void *)a_device, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetAddLookupParametersToParameterCollection(uintptr_t a_pc, uint32_t a_n, uintptr_t a_d, uintptr_t a_init, char *a_name, uintptr_t a_device) {
  dynetLookupParameter_t *out = 0; failure *failed = failure_of(dynetAddLookupParametersToParameterCollection((void *)a_pc, a_n, (void *)a_d, (void *)a_init, a_name, (void *)a_device, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetAddSubcollectionToParameterCollection(uintptr_t a_pc, char *a_name) {
  dynetParameterCollection_t *out = 0; failure *failed = failure_of(dynetAddSubcollectionToParameterCollection((void *)a_pc, a_name, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetParameterCollectionParameterCount(uintptr_t a_pc) {
  size_t out = 0; failure *failed = failure_of(dynetGetParameterCollectionParameterCount((void *)a_pc, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetParameterCollectionUpdatedParameterCount(uintptr_t a_pc) {
  size_t out = 0; failure *failed = failure_of(dynetGetParameterCollectionUpdatedParameterCount((void *)a_pc, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetParameterCollectionName(uintptr_t a_pc, char *out, size_t size) {
  failure *failed = failure_of(dynetGetParameterCollectionName((void *)a_pc, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetParameterCollectionParameters(uintptr_t a_pc, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetParameterCollectionParameters((void *)a_pc, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetParameterCollectionLookupParameters(uintptr_t a_pc, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetParameterCollectionLookupParameters((void *)a_pc, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetResetParameterCollectionGradient(uintptr_t a_pc) {
  failure *failed = failure_of(dynetResetParameterCollectionGradient((void *)a_pc));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateSavepoint(uintptr_t a_pc) {
  dynetSavepoint_t *out = 0; failure *failed = failure_of(dynetCreateSavepoint((void *)a_pc, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteSavepoint(uintptr_t a_savepoint) {
  failure *failed = failure_of(dynetDeleteSavepoint((void *)a_savepoint));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetRollBackParameterCollection(uintptr_t a_pc, uintptr_t a_savepoint) {
  failure *failed = failure_of(dynetRollBackParameterCollection((void *)a_pc, (void *)a_savepoint));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetQuantizeParameterCollection(uintptr_t a_pc, int32_t a_type) {
  failure *failed = failure_of(dynetQuantizeParameterCollection((void *)a_pc, a_type));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetParameterCollectionSkipInitialization(uintptr_t a_pc, DYNET_C_BOOL a_b) {
  failure *failed = failure_of(dynetSetParameterCollectionSkipInitialization((void *)a_pc, a_b));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetQuantizeParameter(uintptr_t a_param, int32_t a_type) {
  failure *failed = failure_of(dynetQuantizeParameter((void *)a_param, a_type));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetParameterQuantizable(uintptr_t a_param, DYNET_C_BOOL a_b) {
  failure *failed = failure_of(dynetSetParameterQuantizable((void *)a_param, a_b));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetIsParameterQuantizable(uintptr_t a_param) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsParameterQuantizable((void *)a_param, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetParameterElementType(uintptr_t a_param) {
  int32_t out = 0; failure *failed = failure_of(dynetGetParameterElementType((void *)a_param, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetQuantizeLookupParameter(uintptr_t a_param, int32_t a_type) {
  failure *failed = failure_of(dynetQuantizeLookupParameter((void *)a_param, a_type));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetLookupParameterQuantizable(uintptr_t a_param, DYNET_C_BOOL a_b) {
  failure *failed = failure_of(dynetSetLookupParameterQuantizable((void *)a_param, a_b));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetIsLookupParameterQuantizable(uintptr_t a_param) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetIsLookupParameterQuantizable((void *)a_param, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetLookupParameterElementType(uintptr_t a_param) {
  int32_t out = 0; failure *failed = failure_of(dynetGetLookupParameterElementType((void *)a_param, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetDeleteParameterInit(uintptr_t a_init) {
  failure *failed = failure_of(dynetDeleteParameterInit((void *)a_init));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateParameterInitNormal(float a_m, float a_v) {
  dynetParameterInit_t *out = 0; failure *failed = failure_of(dynetCreateParameterInitNormal(a_m, a_v, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateParameterInitUniform(float a_l, float a_r) {
  dynetParameterInit_t *out = 0; failure *failed = failure_of(dynetCreateParameterInitUniform(a_l, a_r, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateParameterInitConst(float a_c) {
  dynetParameterInit_t *out = 0; failure *failed = failure_of(dynetCreateParameterInitConst(a_c, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateParameterInitIdentity(void) {
  dynetParameterInit_t *out = 0; failure *failed = failure_of(dynetCreateParameterInitIdentity(&out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateParameterInitGlorot(DYNET_C_BOOL a_is_lookup, float a_gain) {
  dynetParameterInit_t *out = 0; failure *failed = failure_of(dynetCreateParameterInitGlorot(a_is_lookup, a_gain, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateParameterInitSaxe(float a_gain) {
  dynetParameterInit_t *out = 0; failure *failed = failure_of(dynetCreateParameterInitSaxe(a_gain, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateParameterInitFromFile(char *a_f) {
  dynetParameterInit_t *out = 0; failure *failed = failure_of(dynetCreateParameterInitFromFile(a_f, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateParameterInitFromVector(float *a_v, size_t a_n) {
  dynetParameterInit_t *out = 0; failure *failed = failure_of(dynetCreateParameterInitFromVector(a_v, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteRNNBuilder(uintptr_t a_builder) {
  failure *failed = failure_of(dynetDeleteRNNBuilder((void *)a_builder));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetRNNBuilderStatePointer(uintptr_t a_builder) {
  int32_t out = 0; failure *failed = failure_of(dynetGetRNNBuilderStatePointer((void *)a_builder, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetResetRNNBuilderGraph(uintptr_t a_builder, uintptr_t a_cg, DYNET_C_BOOL a_update) {
  failure *failed = failure_of(dynetResetRNNBuilderGraph((void *)a_builder, (void *)a_cg, a_update));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetReloadRNNBuilderParameters(uintptr_t a_builder, DYNET_C_BOOL a_update) {
  failure *failed = failure_of(dynetReloadRNNBuilderParameters((void *)a_builder, a_update));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetStartRNNBuilderNewSequence(uintptr_t a_builder, uintptr_t *a_h_0, size_t a_n) {
  failure *failed = failure_of(dynetStartRNNBuilderNewSequence((void *)a_builder, (void *)a_h_0, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetRNNBuilderHiddenState(uintptr_t a_builder, int32_t a_prev, uintptr_t *a_h_new, size_t a_n) {
  failure *failed = failure_of(dynetSetRNNBuilderHiddenState((void *)a_builder, a_prev, (void *)a_h_new, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetRNNBuilderCellState(uintptr_t a_builder, int32_t a_prev, uintptr_t *a_c_new, size_t a_n) {
  failure *failed = failure_of(dynetSetRNNBuilderCellState((void *)a_builder, a_prev, (void *)a_c_new, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetAddRNNBuilderInput(uintptr_t a_builder, uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetAddRNNBuilderInput((void *)a_builder, (void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetAddRNNBuilderInputToState(uintptr_t a_builder, int32_t a_prev, uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetAddRNNBuilderInputToState((void *)a_builder, a_prev, (void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetAddRNNBuilderInputs(uintptr_t a_builder, int32_t a_prev, uintptr_t *a_xs, size_t a_n, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetAddRNNBuilderInputs((void *)a_builder, a_prev, (void *)a_xs, a_n, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetRewindRNNBuilderOneStep(uintptr_t a_builder) {
  failure *failed = failure_of(dynetRewindRNNBuilderOneStep((void *)a_builder));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetRNNBuilderParentStatePointer(uintptr_t a_builder, int32_t a_p) {
  int32_t out = 0; failure *failed = failure_of(dynetGetRNNBuilderParentStatePointer((void *)a_builder, a_p, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetSetRNNBuilderDropout(uintptr_t a_builder, float a_d) {
  failure *failed = failure_of(dynetSetRNNBuilderDropout((void *)a_builder, a_d));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetDisableRNNBuilderDropout(uintptr_t a_builder) {
  failure *failed = failure_of(dynetDisableRNNBuilderDropout((void *)a_builder));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetRNNBuilderLastOutput(uintptr_t a_builder) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetRNNBuilderLastOutput((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetRNNBuilderFinalHiddenState(uintptr_t a_builder, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetRNNBuilderFinalHiddenState((void *)a_builder, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetRNNBuilderHiddenState(uintptr_t a_builder, int32_t a_i, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetRNNBuilderHiddenState((void *)a_builder, a_i, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetRNNBuilderFinalCellState(uintptr_t a_builder, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetRNNBuilderFinalCellState((void *)a_builder, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetRNNBuilderCellState(uintptr_t a_builder, int32_t a_i, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetRNNBuilderCellState((void *)a_builder, a_i, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetRNNBuilderNumH0Components(uintptr_t a_builder) {
  int32_t out = 0; failure *failed = failure_of(dynetGetRNNBuilderNumH0Components((void *)a_builder, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetCopyRNNBuilderParameters(uintptr_t a_builder, uintptr_t a_params) {
  failure *failed = failure_of(dynetCopyRNNBuilderParameters((void *)a_builder, (void *)a_params));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCloneRNNBuilder(uintptr_t a_builder) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCloneRNNBuilder((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetForgetRNNBuilderHistory(uintptr_t a_builder, int32_t *a_keep, size_t a_n) {
  failure *failed = failure_of(dynetForgetRNNBuilderHistory((void *)a_builder, a_keep, a_n));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetRNNBuilderLiveExpressions(uintptr_t a_builder, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetRNNBuilderLiveExpressions((void *)a_builder, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetRNNBuilderParameterCollection(uintptr_t a_builder) {
  dynetParameterCollection_t *out = 0; failure *failed = failure_of(dynetGetRNNBuilderParameterCollection((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCloneRNNBuilderParameterCollection(uintptr_t a_builder) {
  dynetParameterCollection_t *out = 0; failure *failed = failure_of(dynetCloneRNNBuilderParameterCollection((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetRNNBuilderNumLayers(uintptr_t a_builder) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetRNNBuilderNumLayers((void *)a_builder, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetRNNBuilderParameters(uintptr_t a_builder, uint32_t a_layer, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetRNNBuilderParameters((void *)a_builder, a_layer, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetRNNBuilderLayerNormParameters(uintptr_t a_builder, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetRNNBuilderLayerNormParameters((void *)a_builder, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetRNNBuilderParameterExpressions(uintptr_t a_builder, uint32_t a_layer, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetRNNBuilderParameterExpressions((void *)a_builder, a_layer, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetCreateSimpleRNNBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model, DYNET_C_BOOL a_support_lags) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateSimpleRNNBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, a_support_lags, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetAddSimpleRNNBuilderAuxiliaryInput(uintptr_t a_builder, uintptr_t a_x, uintptr_t a_aux) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetAddSimpleRNNBuilderAuxiliaryInput((void *)a_builder, (void *)a_x, (void *)a_aux, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetSimpleRNNBuilderDropout(uintptr_t a_builder, float a_d, float a_d_h) {
  failure *failed = failure_of(dynetSetSimpleRNNBuilderDropout((void *)a_builder, a_d, a_d_h));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetSimpleRNNBuilderDropoutMasks(uintptr_t a_builder, uint32_t a_batch_size) {
  failure *failed = failure_of(dynetSetSimpleRNNBuilderDropoutMasks((void *)a_builder, a_batch_size));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateGRUBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateGRUBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateResetAfterGRUBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateResetAfterGRUBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateVanillaLSTMBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model, DYNET_C_BOOL a_ln_lstm, float a_forget_bias) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateVanillaLSTMBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, a_ln_lstm, a_forget_bias, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetVanillaLSTMBuilderDropout(uintptr_t a_builder, float a_d, float a_d_r) {
  failure *failed = failure_of(dynetSetVanillaLSTMBuilderDropout((void *)a_builder, a_d, a_d_r));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetVanillaLSTMBuilderDropoutMasks(uintptr_t a_builder, uint32_t a_batch_size) {
  failure *failed = failure_of(dynetSetVanillaLSTMBuilderDropoutMasks((void *)a_builder, a_batch_size));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateCompactVanillaLSTMBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateCompactVanillaLSTMBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetCompactVanillaLSTMBuilderDropout(uintptr_t a_builder, float a_d, float a_d_r) {
  failure *failed = failure_of(dynetSetCompactVanillaLSTMBuilderDropout((void *)a_builder, a_d, a_d_r));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetCompactVanillaLSTMBuilderDropoutMasks(uintptr_t a_builder, uint32_t a_batch_size) {
  failure *failed = failure_of(dynetSetCompactVanillaLSTMBuilderDropoutMasks((void *)a_builder, a_batch_size));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetCompactVanillaLSTMBuilderWeightnoise(uintptr_t a_builder, float a_std) {
  failure *failed = failure_of(dynetSetCompactVanillaLSTMBuilderWeightnoise((void *)a_builder, a_std));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateSparseLSTMBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model, DYNET_C_BOOL a_ln_lstm, float a_forget_bias) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateSparseLSTMBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, a_ln_lstm, a_forget_bias, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetSparseLSTMBuilderDropout(uintptr_t a_builder, float a_d, float a_d_r) {
  failure *failed = failure_of(dynetSetSparseLSTMBuilderDropout((void *)a_builder, a_d, a_d_r));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetSparseLSTMBuilderDropoutMasks(uintptr_t a_builder, uint32_t a_batch_size) {
  failure *failed = failure_of(dynetSetSparseLSTMBuilderDropoutMasks((void *)a_builder, a_batch_size));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetSparseLSTMBuilderSparsity(uintptr_t a_builder, float a_fraction) {
  failure *failed = failure_of(dynetSetSparseLSTMBuilderSparsity((void *)a_builder, a_fraction));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateCoupledLSTMBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateCoupledLSTMBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetCoupledLSTMBuilderDropout(uintptr_t a_builder, float a_d, float a_d_h, float a_d_c) {
  failure *failed = failure_of(dynetSetCoupledLSTMBuilderDropout((void *)a_builder, a_d, a_d_h, a_d_c));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetCoupledLSTMBuilderDropoutMasks(uintptr_t a_builder, uint32_t a_batch_size) {
  failure *failed = failure_of(dynetSetCoupledLSTMBuilderDropoutMasks((void *)a_builder, a_batch_size));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateFastLSTMBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateFastLSTMBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateDeepLSTMBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateDeepLSTMBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateBiRNNBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model, char *a_cell_class) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateBiRNNBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, a_cell_class, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetComposeBiRNNBuilder(uintptr_t *a_builders, size_t a_n, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetComposeBiRNNBuilder((void *)a_builders, a_n, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetTransduceBidirectionally(uintptr_t *a_builders, size_t a_builder_count, uintptr_t *a_xs, size_t a_n, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetTransduceBidirectionally((void *)a_builders, a_builder_count, (void *)a_xs, a_n, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetCreateNaryTreeLSTMBuilder(uint32_t a_N, uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateNaryTreeLSTMBuilder(a_N, a_layers, a_input_dim, a_hidden_dim, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateUnidirectionalTreeLSTMBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateUnidirectionalTreeLSTMBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateBidirectionalTreeLSTMBuilder(uint32_t a_layers, uint32_t a_input_dim, uint32_t a_hidden_dim, uintptr_t a_model) {
  dynetRNNBuilder_t *out = 0; failure *failed = failure_of(dynetCreateBidirectionalTreeLSTMBuilder(a_layers, a_input_dim, a_hidden_dim, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetAddTreeLSTMBuilderInput(uintptr_t a_builder, int32_t a_id, int32_t *a_children, size_t a_n, uintptr_t a_x) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetAddTreeLSTMBuilderInput((void *)a_builder, a_id, a_children, a_n, (void *)a_x, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetTreeLSTMBuilderNumElements(uintptr_t a_builder, int32_t a_num) {
  failure *failed = failure_of(dynetSetTreeLSTMBuilderNumElements((void *)a_builder, a_num));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetDeleteSoftmaxBuilder(uintptr_t a_builder) {
  failure *failed = failure_of(dynetDeleteSoftmaxBuilder((void *)a_builder));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetResetSoftmaxBuilderGraph(uintptr_t a_builder, uintptr_t a_cg, DYNET_C_BOOL a_update) {
  failure *failed = failure_of(dynetResetSoftmaxBuilderGraph((void *)a_builder, (void *)a_cg, a_update));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetApplySoftmaxBuilderNegLogSoftmaxOne(uintptr_t a_builder, uintptr_t a_rep, uint32_t a_classidx) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySoftmaxBuilderNegLogSoftmaxOne((void *)a_builder, (void *)a_rep, a_classidx, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetApplySoftmaxBuilderNegLogSoftmax(uintptr_t a_builder, uintptr_t a_rep, uint32_t *a_classidxs, size_t a_n) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetApplySoftmaxBuilderNegLogSoftmax((void *)a_builder, (void *)a_rep, a_classidxs, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSampleFromSoftmaxBuilder(uintptr_t a_builder, uintptr_t a_rep) {
  uint32_t out = 0; failure *failed = failure_of(dynetSampleFromSoftmaxBuilder((void *)a_builder, (void *)a_rep, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetSoftmaxBuilderFullLogDistribution(uintptr_t a_builder, uintptr_t a_rep) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetSoftmaxBuilderFullLogDistribution((void *)a_builder, (void *)a_rep, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetSoftmaxBuilderFullLogits(uintptr_t a_builder, uintptr_t a_rep) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetSoftmaxBuilderFullLogits((void *)a_builder, (void *)a_rep, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCloneSoftmaxBuilder(uintptr_t a_builder) {
  dynetSoftmaxBuilder_t *out = 0; failure *failed = failure_of(dynetCloneSoftmaxBuilder((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetSoftmaxBuilderLiveExpressions(uintptr_t a_builder, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetSoftmaxBuilderLiveExpressions((void *)a_builder, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetSoftmaxBuilderParameterCollection(uintptr_t a_builder) {
  dynetParameterCollection_t *out = 0; failure *failed = failure_of(dynetGetSoftmaxBuilderParameterCollection((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCloneSoftmaxBuilderParameterCollection(uintptr_t a_builder) {
  dynetParameterCollection_t *out = 0; failure *failed = failure_of(dynetCloneSoftmaxBuilderParameterCollection((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateStandardSoftmaxBuilder(uint32_t a_rep_dim, uint32_t a_num_classes, uintptr_t a_pc, DYNET_C_BOOL a_bias) {
  dynetSoftmaxBuilder_t *out = 0; failure *failed = failure_of(dynetCreateStandardSoftmaxBuilder(a_rep_dim, a_num_classes, (void *)a_pc, a_bias, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateStandardSoftmaxBuilderFromParameters(uintptr_t a_p_w, uintptr_t a_p_b) {
  dynetSoftmaxBuilder_t *out = 0; failure *failed = failure_of(dynetCreateStandardSoftmaxBuilderFromParameters((void *)a_p_w, (void *)a_p_b, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateClassFactoredSoftmaxBuilder(uint32_t a_rep_dim, char *a_cluster_file, uintptr_t a_words, uintptr_t a_pc, DYNET_C_BOOL a_bias) {
  dynetSoftmaxBuilder_t *out = 0; failure *failed = failure_of(dynetCreateClassFactoredSoftmaxBuilder(a_rep_dim, a_cluster_file, (void *)a_words, (void *)a_pc, a_bias, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetClassFactoredSoftmaxBuilderClassLogits(uintptr_t a_builder, uintptr_t a_rep) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetClassFactoredSoftmaxBuilderClassLogits((void *)a_builder, (void *)a_rep, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetClassFactoredSoftmaxBuilderSubclassLogits(uintptr_t a_builder, uintptr_t a_rep, uint32_t a_classidx) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetClassFactoredSoftmaxBuilderSubclassLogits((void *)a_builder, (void *)a_rep, a_classidx, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetClassFactoredSoftmaxBuilderClassLogDistribution(uintptr_t a_builder, uintptr_t a_rep) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetClassFactoredSoftmaxBuilderClassLogDistribution((void *)a_builder, (void *)a_rep, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution(uintptr_t a_builder, uintptr_t a_rep, uint32_t a_classidx) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution((void *)a_builder, (void *)a_rep, a_classidx, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateHierarchicalSoftmaxBuilder(uint32_t a_rep_dim, char *a_cluster_file, uintptr_t a_words, uintptr_t a_pc) {
  dynetSoftmaxBuilder_t *out = 0; failure *failed = failure_of(dynetCreateHierarchicalSoftmaxBuilder(a_rep_dim, a_cluster_file, (void *)a_words, (void *)a_pc, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteTensor(uintptr_t a_tensor) {
  failure *failed = failure_of(dynetDeleteTensor((void *)a_tensor));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetTensorDim(uintptr_t a_tensor) {
  dynetDim_t *out = 0; failure *failed = failure_of(dynetGetTensorDim((void *)a_tensor, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetEvaluateTensorAsScalar(uintptr_t a_tensor) {
  float out = 0; failure *failed = failure_of(dynetEvaluateTensorAsScalar((void *)a_tensor, &out));
  return (outcome){failed, .real = out};
}
static outcome go_dynetEvaluateTensorAsArray(uintptr_t a_tensor, float *out, size_t size) {
  failure *failed = failure_of(dynetEvaluateTensorAsArray((void *)a_tensor, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetTensorElementType(uintptr_t a_tensor) {
  int32_t out = 0; failure *failed = failure_of(dynetGetTensorElementType((void *)a_tensor, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetEvaluateTensorAsIndexArray(uintptr_t a_tensor, uint32_t *out, size_t size) {
  failure *failed = failure_of(dynetEvaluateTensorAsIndexArray((void *)a_tensor, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetRepresentTensorAsString(uintptr_t a_tensor, char *out, size_t size) {
  failure *failed = failure_of(dynetRepresentTensorAsString((void *)a_tensor, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetEvaluateTensorAsDoubleArray(uintptr_t a_tensor, uint32_t *a_shape, size_t a_n, double *out, size_t size) {
  failure *failed = failure_of(dynetEvaluateTensorAsDoubleArray((void *)a_tensor, a_shape, a_n, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetEvaluateTensorArgmax(uintptr_t a_tensor, uint32_t a_dim, uint32_t a_num, uint32_t *out, size_t size) {
  failure *failed = failure_of(dynetEvaluateTensorArgmax((void *)a_tensor, a_dim, a_num, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetEvaluateTensorTopk(uintptr_t a_tensor, uint32_t a_dim, uint32_t a_num, float *out, size_t size) {
  failure *failed = failure_of(dynetEvaluateTensorTopk((void *)a_tensor, a_dim, a_num, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetSampleTensorCategoricalLogProb(uintptr_t a_tensor, uint32_t a_dim, uint32_t a_num, uint32_t *out, size_t size) {
  failure *failed = failure_of(dynetSampleTensorCategoricalLogProb((void *)a_tensor, a_dim, a_num, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetDeleteTrainer(uintptr_t a_trainer) {
  failure *failed = failure_of(dynetDeleteTrainer((void *)a_trainer));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetUpdateTrainer(uintptr_t a_trainer) {
  failure *failed = failure_of(dynetUpdateTrainer((void *)a_trainer));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetRestartTrainer(uintptr_t a_trainer) {
  failure *failed = failure_of(dynetRestartTrainer((void *)a_trainer));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetRestartTrainerWithLearningRate(uintptr_t a_trainer, float a_lr) {
  failure *failed = failure_of(dynetRestartTrainerWithLearningRate((void *)a_trainer, a_lr));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetPrintTrainerStatus(uintptr_t a_trainer) {
  failure *failed = failure_of(dynetPrintTrainerStatus((void *)a_trainer));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetTrainerLearningRate(uintptr_t a_trainer) {
  float out = 0; failure *failed = failure_of(dynetGetTrainerLearningRate((void *)a_trainer, &out));
  return (outcome){failed, .real = out};
}
static outcome go_dynetGetTrainerClipThreshold(uintptr_t a_trainer) {
  float out = 0; failure *failed = failure_of(dynetGetTrainerClipThreshold((void *)a_trainer, &out));
  return (outcome){failed, .real = out};
}
static outcome go_dynetSetTrainerClipThreshold(uintptr_t a_trainer, float a_threshold) {
  failure *failed = failure_of(dynetSetTrainerClipThreshold((void *)a_trainer, a_threshold));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetTrainerLearningRate(uintptr_t a_trainer, float a_lr) {
  failure *failed = failure_of(dynetSetTrainerLearningRate((void *)a_trainer, a_lr));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetTrainerSparseUpdates(uintptr_t a_trainer, DYNET_C_BOOL a_b) {
  failure *failed = failure_of(dynetSetTrainerSparseUpdates((void *)a_trainer, a_b));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetTrainerSparseUpdates(uintptr_t a_trainer) {
  DYNET_C_BOOL out = 0; failure *failed = failure_of(dynetGetTrainerSparseUpdates((void *)a_trainer, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetTrainerUpdateCount(uintptr_t a_trainer) {
  uint64_t out = 0; failure *failed = failure_of(dynetGetTrainerUpdateCount((void *)a_trainer, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetTrainerClipCount(uintptr_t a_trainer) {
  uint64_t out = 0; failure *failed = failure_of(dynetGetTrainerClipCount((void *)a_trainer, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetSaveTrainer(uintptr_t a_trainer, char *a_filename) {
  failure *failed = failure_of(dynetSaveTrainer((void *)a_trainer, a_filename));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetPopulateTrainer(uintptr_t a_trainer, char *a_filename) {
  failure *failed = failure_of(dynetPopulateTrainer((void *)a_trainer, a_filename));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetEnableTrainerExponentialMovingAverage(uintptr_t a_trainer, float a_beta, uint32_t a_update_freq) {
  failure *failed = failure_of(dynetEnableTrainerExponentialMovingAverage((void *)a_trainer, a_beta, a_update_freq));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetEnableTrainerCumulativeMovingAverage(uintptr_t a_trainer, uint32_t a_update_freq) {
  failure *failed = failure_of(dynetEnableTrainerCumulativeMovingAverage((void *)a_trainer, a_update_freq));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetTrainerMovingAverage(uintptr_t a_trainer) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetTrainerMovingAverage((void *)a_trainer, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetSwapTrainerParamsToMovingAverage(uintptr_t a_trainer, DYNET_C_BOOL a_save_weights, DYNET_C_BOOL a_bias_correction) {
  failure *failed = failure_of(dynetSwapTrainerParamsToMovingAverage((void *)a_trainer, a_save_weights, a_bias_correction));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSwapTrainerParamsToWeights(uintptr_t a_trainer) {
  failure *failed = failure_of(dynetSwapTrainerParamsToWeights((void *)a_trainer));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateSimpleSGDTrainer(uintptr_t a_m, float a_learning_rate) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateSimpleSGDTrainer((void *)a_m, a_learning_rate, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateCyclicalSGDTrainer(uintptr_t a_m, float a_learning_rate_min, float a_learning_rate_max, float a_step_size, float a_gamma) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateCyclicalSGDTrainer((void *)a_m, a_learning_rate_min, a_learning_rate_max, a_step_size, a_gamma, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateMomentumSGDTrainer(uintptr_t a_m, float a_learning_rate, float a_mom) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateMomentumSGDTrainer((void *)a_m, a_learning_rate, a_mom, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateAdagradTrainer(uintptr_t a_m, float a_learning_rate, float a_eps) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateAdagradTrainer((void *)a_m, a_learning_rate, a_eps, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateAdadeltaTrainer(uintptr_t a_m, float a_eps, float a_rho) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateAdadeltaTrainer((void *)a_m, a_eps, a_rho, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateRMSPropTrainer(uintptr_t a_m, float a_learning_rate, float a_eps, float a_rho) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateRMSPropTrainer((void *)a_m, a_learning_rate, a_eps, a_rho, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateAdamTrainer(uintptr_t a_m, float a_learning_rate, float a_beta_1, float a_beta_2, float a_eps) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateAdamTrainer((void *)a_m, a_learning_rate, a_beta_1, a_beta_2, a_eps, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateAmsgradTrainer(uintptr_t a_m, float a_learning_rate, float a_beta_1, float a_beta_2, float a_eps) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateAmsgradTrainer((void *)a_m, a_learning_rate, a_beta_1, a_beta_2, a_eps, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateAdamWTrainer(uintptr_t a_m, float a_learning_rate, float a_beta_1, float a_beta_2, float a_eps, float a_weight_decay) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateAdamWTrainer((void *)a_m, a_learning_rate, a_beta_1, a_beta_2, a_eps, a_weight_decay, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateEGTrainer(uintptr_t a_m, float a_learning_rate, float a_mom) {
  dynetTrainer_t *out = 0; failure *failed = failure_of(dynetCreateEGTrainer((void *)a_m, a_learning_rate, a_mom, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetEnableEGTrainerCyclicalLearningRate(uintptr_t a_trainer, float a_learning_rate_min, float a_learning_rate_max, float a_step_size, float a_gamma) {
  failure *failed = failure_of(dynetEnableEGTrainerCyclicalLearningRate((void *)a_trainer, a_learning_rate_min, a_learning_rate_max, a_step_size, a_gamma));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetTrainerParameterMultipliers(uintptr_t a_trainer, uintptr_t a_parameter, float a_learning_rate_multiplier, float a_weight_decay_multiplier) {
  failure *failed = failure_of(dynetSetTrainerParameterMultipliers((void *)a_trainer, (void *)a_parameter, a_learning_rate_multiplier, a_weight_decay_multiplier));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetTrainerLookupParameterMultipliers(uintptr_t a_trainer, uintptr_t a_table, float a_learning_rate_multiplier, float a_weight_decay_multiplier) {
  failure *failed = failure_of(dynetSetTrainerLookupParameterMultipliers((void *)a_trainer, (void *)a_table, a_learning_rate_multiplier, a_weight_decay_multiplier));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetSetTrainerCollectionMultipliers(uintptr_t a_trainer, uintptr_t a_collection, float a_learning_rate_multiplier, float a_weight_decay_multiplier) {
  failure *failed = failure_of(dynetSetTrainerCollectionMultipliers((void *)a_trainer, (void *)a_collection, a_learning_rate_multiplier, a_weight_decay_multiplier));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetCreateTransformerBuilder(char *a_config, uintptr_t a_model) {
  dynetTransformerBuilder_t *out = 0; failure *failed = failure_of(dynetCreateTransformerBuilder(a_config, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCreateTransformerBuilderFromPretrained(char *a_path, uintptr_t a_model) {
  dynetTransformerBuilder_t *out = 0; failure *failed = failure_of(dynetCreateTransformerBuilderFromPretrained(a_path, (void *)a_model, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCloneTransformerBuilder(uintptr_t a_builder) {
  dynetTransformerBuilder_t *out = 0; failure *failed = failure_of(dynetCloneTransformerBuilder((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteTransformerBuilder(uintptr_t a_builder) {
  failure *failed = failure_of(dynetDeleteTransformerBuilder((void *)a_builder));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetEncodeOnTransformerBuilder(uintptr_t a_builder, uintptr_t a_cg, uint32_t *a_token_ids, size_t a_n_token_ids, uint32_t *a_type_ids, size_t a_n_type_ids) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetEncodeOnTransformerBuilder((void *)a_builder, (void *)a_cg, a_token_ids, a_n_token_ids, a_type_ids, a_n_type_ids, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetTransformerBuilderInitialState(uintptr_t a_builder, uintptr_t a_cg) {
  dynetTransformerState_t *out = 0; failure *failed = failure_of(dynetGetTransformerBuilderInitialState((void *)a_builder, (void *)a_cg, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetTransformerBuilderInitialStateWithSource(uintptr_t a_builder, uintptr_t a_cg, uintptr_t a_encoded) {
  dynetTransformerState_t *out = 0; failure *failed = failure_of(dynetGetTransformerBuilderInitialStateWithSource((void *)a_builder, (void *)a_cg, (void *)a_encoded, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetSetTransformerBuilderDropout(uintptr_t a_builder, float a_hidden_dropout, float a_attention_dropout) {
  failure *failed = failure_of(dynetSetTransformerBuilderDropout((void *)a_builder, a_hidden_dropout, a_attention_dropout));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetGetTransformerBuilderConfig(uintptr_t a_builder, char *out, size_t size) {
  failure *failed = failure_of(dynetGetTransformerBuilderConfig((void *)a_builder, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
static outcome go_dynetGetTransformerBuilderHiddenSize(uintptr_t a_builder) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetTransformerBuilderHiddenSize((void *)a_builder, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetTransformerBuilderMaxLength(uintptr_t a_builder) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetTransformerBuilderMaxLength((void *)a_builder, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetTransformerBuilderTokenEmbeddings(uintptr_t a_builder) {
  dynetLookupParameter_t *out = 0; failure *failed = failure_of(dynetGetTransformerBuilderTokenEmbeddings((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetCloneTransformerBuilderParameterCollection(uintptr_t a_builder) {
  dynetParameterCollection_t *out = 0; failure *failed = failure_of(dynetCloneTransformerBuilderParameterCollection((void *)a_builder, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetDeleteTransformerState(uintptr_t a_state) {
  failure *failed = failure_of(dynetDeleteTransformerState((void *)a_state));
  return (outcome){failed, .integer = 0};
}
static outcome go_dynetAddTransformerStateTokens(uintptr_t a_state, uintptr_t a_cg, uint32_t *a_token_ids, size_t a_n) {
  dynetTransformerState_t *out = 0; failure *failed = failure_of(dynetAddTransformerStateTokens((void *)a_state, (void *)a_cg, a_token_ids, a_n, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetTransformerStateLogits(uintptr_t a_state, uintptr_t a_cg) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetTransformerStateLogits((void *)a_state, (void *)a_cg, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetTransformerStateAllLogits(uintptr_t a_state, uintptr_t a_cg) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetTransformerStateAllLogits((void *)a_state, (void *)a_cg, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetTransformerStateOutput(uintptr_t a_state, uintptr_t a_cg) {
  dynetExpression_t *out = 0; failure *failed = failure_of(dynetGetTransformerStateOutput((void *)a_state, (void *)a_cg, &out));
  return (outcome){failed, .integer = (uintptr_t)out};
}
static outcome go_dynetGetTransformerStateLength(uintptr_t a_state) {
  uint32_t out = 0; failure *failed = failure_of(dynetGetTransformerStateLength((void *)a_state, &out));
  return (outcome){failed, .integer = out};
}
static outcome go_dynetGetTransformerStateLiveExpressions(uintptr_t a_state, uintptr_t a_cg, uintptr_t *out, size_t size) {
  failure *failed = failure_of(dynetGetTransformerStateLiveExpressions((void *)a_state, (void *)a_cg, (void *)out, &size));
  return (outcome){failed, .integer = size};
}
*/
import "C"

// Batcher: Collects concurrent requests into batches. Any number of threads may use it at once.
type Batcher uintptr

// CheckpointSaver: Writes checkpoints to one path.
type CheckpointSaver uintptr

// CheckpointLoader: An open checkpoint, or a plain weight file of another program.
type CheckpointLoader uintptr

// Device: A CPU or GPU, which stores tensors and runs kernels. It lasts as long as the process.
type Device uintptr

// Dict: A vocabulary, which assigns ids from 0 to words in order of first use.
type Dict uintptr

// Dim: A shape: the sizes of up to seven axes, and a batch size.
type Dim uintptr

// PaddingValid: Windows stay within the input.
const PaddingValid = 0

// PaddingSame: The minimum padding that yields ceil(size / stride) positions. The smaller half of it precedes the
// input.
const PaddingSame = 1

// PaddingCentered: Yields ceil(size / stride) positions, with the windows centered on the axis.
const PaddingCentered = 2

// PaddingCausal: Yields ceil(size / stride) positions, with all padding first, so that position j reads no element
// after j * stride.
const PaddingCausal = 3

// ComputationGraph: Records operations, and runs them in batches when a value is needed. One thread may use it at a
// time.
type ComputationGraph uintptr

// ExecutionContext: The settings of a graph: its device, batching, thread limit and seed.
type ExecutionContext uintptr

// Expression: A reference to a node of a graph.
type Expression uintptr

// DynetParams: Settings for dynetInitialize.
type DynetParams uintptr

// TextFileSaver: Writes records to one file.
type TextFileSaver uintptr

// TextFileLoader: Reads records from one file.
type TextFileLoader uintptr

// OutputFile: The new contents of a file, which replace the old ones atomically when they are committed.
type OutputFile uintptr

// Parameter: A trainable tensor.
type Parameter uintptr

// LookupParameter: A table of trainable rows, of which an update visits only those that were used.
type LookupParameter uintptr

// ParameterCollection: Names parameters and keeps them in creation order.
type ParameterCollection uintptr

// Savepoint: An earlier state of a collection, to which a failed series of additions can be rolled back.
type Savepoint uintptr

// ParameterInit: An initializer, which computes a parameter's initial values.
type ParameterInit uintptr

// RNNBuilder: Owns the parameters of a recurrent network, and adds its steps to a graph.
type RNNBuilder uintptr

// SoftmaxBuilder: Owns the parameters of an output layer, and adds its nodes to a graph.
type SoftmaxBuilder uintptr

// NoError: No call has failed since the latest reset.
const NoError = 0

// InvalidArgument: A bad handle, shape, index, rate or key.
const InvalidArgument = 1

// RuntimeError: A bad file, name or gradient, a stale expression, or a call out of order.
const RuntimeError = 2

// OutOfMemory: Memory or the handle table is exhausted.
const OutOfMemory = 3

// QueueFull: A batcher rejected the request because its queue is full.
const QueueFull = 4

// ShapeLength: The length of an array that describes a shape: the rank, the batch size and seven axis sizes.
const ShapeLength = 9

// F32: The element type of inputs, parameters and gradients.
const F32 = 0

// F16: Half precision: operations compute in float32 and round their results.
const F16 = 1

// U32: Indices, which can be rearranged but not computed with.
const U32 = 2

// Bf16: Bfloat16, a storage type of quantized parameters.
const Bf16 = 3

// I8: Signed bytes with a float32 scale per row, a storage type of quantized parameters.
const I8 = 4

// Tensor: A live view of a value or a gradient. Using it after its node or parameter is gone is an error.
type Tensor uintptr

// NoAverage: The trainer keeps no moving average.
const NoAverage = 0

// CumulativeAverage: All averaged updates count equally.
const CumulativeAverage = 1

// ExponentialAverage: Earlier updates count less.
const ExponentialAverage = 2

// Trainer: Updates the parameters of a collection, those added later included. It keeps them alive.
type Trainer uintptr

// TransformerBuilder: Owns the parameters of a transformer, and adds its nodes to any graph. Several threads may use
// it at once.
type TransformerBuilder uintptr

// TransformerState: A decoder after some tokens. It is immutable, and its keys and values are nodes of one graph.
type TransformerState uintptr

// CreateBatcher: Creates a batcher. A batch has at most max_batch_size requests, and waits at most max_delay_us
// microseconds for them to arrive. At most max_queue_size requests may wait, and at most concurrency batches run at
// once; 0 means one per core.
func CreateBatcher(maxBatchSize uint32, maxDelayUs uint32, maxQueueSize uint32, concurrency uint32) (Batcher, error) {
	got := C.go_dynetCreateBatcher(C.uint32_t(maxBatchSize), C.uint32_t(maxDelayUs), C.uint32_t(maxQueueSize), C.uint32_t(concurrency))
	return Batcher(got.integer), errorOf(got.failed)
}

// DeleteBatcher: Deletes the batcher and its graphs. It fails while a request is unfinished.
func DeleteBatcher(batcher Batcher) error {
	got := C.go_dynetDeleteBatcher(C.uintptr_t(batcher))
	return errorOf(got.failed)
}

// GetBatcherQueueSize: Returns the number of requests that are waiting for a batch to start.
func GetBatcherQueueSize(batcher Batcher) (uint, error) {
	got := C.go_dynetGetBatcherQueueSize(C.uintptr_t(batcher))
	return uint(got.integer), errorOf(got.failed)
}

// GetBatcherRequestCount: Returns the number of requests that have succeeded.
func GetBatcherRequestCount(batcher Batcher) (uint64, error) {
	got := C.go_dynetGetBatcherRequestCount(C.uintptr_t(batcher))
	return uint64(got.integer), errorOf(got.failed)
}

// GetBatcherBatchCount: Returns the number of batches in which a request has succeeded. The request count divided by
// it is the mean batch size.
func GetBatcherBatchCount(batcher Batcher) (uint64, error) {
	got := C.go_dynetGetBatcherBatchCount(C.uintptr_t(batcher))
	return uint64(got.integer), errorOf(got.failed)
}

// CreateCheckpointSaver: Creates a saver, and checks that the file can be written.
func CreateCheckpointSaver(filename string) (CheckpointSaver, error) {
	if hasNul(filename) {
		return 0, nulError("dynetCreateCheckpointSaver", "filename")
	}
	got := C.go_dynetCreateCheckpointSaver(text(filename))
	return CheckpointSaver(got.integer), errorOf(got.failed)
}

// DeleteCheckpointSaver: Deletes the saver. Completed saves are already on disk.
func DeleteCheckpointSaver(saver CheckpointSaver) error {
	got := C.go_dynetDeleteCheckpointSaver(C.uintptr_t(saver))
	return errorOf(got.failed)
}

// SetCheckpointSaverMetadata: Makes every later save store value under key. Both are UTF-8, and the key cannot start
// with 'dynet.'.
func SetCheckpointSaverMetadata(saver CheckpointSaver, key string, value string) error {
	if hasNul(key) {
		return nulError("dynetSetCheckpointSaverMetadata", "key")
	}
	if hasNul(value) {
		return nulError("dynetSetCheckpointSaverMetadata", "value")
	}
	got := C.go_dynetSetCheckpointSaverMetadata(C.uintptr_t(saver), text(key), text(value))
	return errorOf(got.failed)
}

// SaveCheckpoint: Saves the model, the trainers and the random generators, and replaces the file atomically. The
// trainers' parameters must belong to the model.
func SaveCheckpoint(saver CheckpointSaver, model ParameterCollection, trainers []Trainer) error {
	got := C.go_dynetSaveCheckpoint(C.uintptr_t(saver), C.uintptr_t(model), addressOf[C.uintptr_t](trainers), C.size_t(len(trainers)))
	return errorOf(got.failed)
}

// CreateCheckpointLoader: Opens the file and reads its header. Later loads read this version of the file, even if a
// save has replaced it.
func CreateCheckpointLoader(filename string) (CheckpointLoader, error) {
	if hasNul(filename) {
		return 0, nulError("dynetCreateCheckpointLoader", "filename")
	}
	got := C.go_dynetCreateCheckpointLoader(text(filename))
	return CheckpointLoader(got.integer), errorOf(got.failed)
}

// CreateCheckpointLoaderFromMemory: Creates a loader for a copy of the bytes of a checkpoint or a safetensors file.
func CreateCheckpointLoaderFromMemory(bytes []byte) (CheckpointLoader, error) {
	got := C.go_dynetCreateCheckpointLoaderFromMemory(addressOf[C.uint8_t](bytes), C.size_t(len(bytes)))
	return CheckpointLoader(got.integer), errorOf(got.failed)
}

// DeleteCheckpointLoader: Closes the file.
func DeleteCheckpointLoader(loader CheckpointLoader) error {
	got := C.go_dynetDeleteCheckpointLoader(C.uintptr_t(loader))
	return errorOf(got.failed)
}

// ResumeFromCheckpoint: Restores the weights, the trainers and the random generators, so that training continues bit-
// exactly. The trainers must have the saved classes, in the saved order.
func ResumeFromCheckpoint(loader CheckpointLoader, model ParameterCollection, trainers []Trainer) error {
	got := C.go_dynetResumeFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(model), addressOf[C.uintptr_t](trainers), C.size_t(len(trainers)))
	return errorOf(got.failed)
}

// PopulateParameterCollectionFromCheckpoint: Assigns only the weights, by name. A non-empty key replaces the
// collection's name. The file must contain each of the collection's parameters, and no others under that name. In the
// file's names, '.' may replace '/', and the leading '/' may be missing.
func PopulateParameterCollectionFromCheckpoint(loader CheckpointLoader, model ParameterCollection, key string) error {
	if hasNul(key) {
		return nulError("dynetPopulateParameterCollectionFromCheckpoint", "key")
	}
	got := C.go_dynetPopulateParameterCollectionFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(model), text(key))
	return errorOf(got.failed)
}

// PopulateParameterFromCheckpoint: Assigns the tensor named key, or otherwise the one with the parameter's own name.
func PopulateParameterFromCheckpoint(loader CheckpointLoader, param Parameter, key string) error {
	if hasNul(key) {
		return nulError("dynetPopulateParameterFromCheckpoint", "key")
	}
	got := C.go_dynetPopulateParameterFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(param), text(key))
	return errorOf(got.failed)
}

// PopulateLookupParameterFromCheckpoint: Assigns to a table the tensor named key, or otherwise the one with the
// table's own name. The rows are along the tensor's first axis.
func PopulateLookupParameterFromCheckpoint(loader CheckpointLoader, param LookupParameter, key string) error {
	if hasNul(key) {
		return nulError("dynetPopulateLookupParameterFromCheckpoint", "key")
	}
	got := C.go_dynetPopulateLookupParameterFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(param), text(key))
	return errorOf(got.failed)
}

// LoadParameterFromCheckpoint: Adds the tensor named key to model, under that name.
func LoadParameterFromCheckpoint(loader CheckpointLoader, model ParameterCollection, key string) (Parameter, error) {
	if hasNul(key) {
		return 0, nulError("dynetLoadParameterFromCheckpoint", "key")
	}
	got := C.go_dynetLoadParameterFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(model), text(key))
	return Parameter(got.integer), errorOf(got.failed)
}

// LoadLookupParameterFromCheckpoint: Adds the tensor named key to model as a table, under that name. The rows are
// along the tensor's first axis.
func LoadLookupParameterFromCheckpoint(loader CheckpointLoader, model ParameterCollection, key string) (LookupParameter, error) {
	if hasNul(key) {
		return 0, nulError("dynetLoadLookupParameterFromCheckpoint", "key")
	}
	got := C.go_dynetLoadLookupParameterFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(model), text(key))
	return LookupParameter(got.integer), errorOf(got.failed)
}

// GetCheckpointFormatVersion: Returns the version of the file's format, or 0 for a plain weight file.
func GetCheckpointFormatVersion(loader CheckpointLoader) (uint32, error) {
	got := C.go_dynetGetCheckpointFormatVersion(C.uintptr_t(loader))
	return uint32(got.integer), errorOf(got.failed)
}

// GetCheckpointNumTrainers: Returns the number of saved trainers.
func GetCheckpointNumTrainers(loader CheckpointLoader) (uint, error) {
	got := C.go_dynetGetCheckpointNumTrainers(C.uintptr_t(loader))
	return uint(got.integer), errorOf(got.failed)
}

// GetCheckpointNumEntries: Returns the number of weight tensors in the file.
func GetCheckpointNumEntries(loader CheckpointLoader) (uint, error) {
	got := C.go_dynetGetCheckpointNumEntries(C.uintptr_t(loader))
	return uint(got.integer), errorOf(got.failed)
}

// GetCheckpointEntryName: Returns the name of the weight tensor at index, in the file's order.
func GetCheckpointEntryName(loader CheckpointLoader, index uint) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetCheckpointEntryName(C.uintptr_t(loader), C.size_t(index), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// GetCheckpointEntryType: Returns the element type of the weight tensor at index as the file names it, such as 'F32'.
func GetCheckpointEntryType(loader CheckpointLoader, index uint) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetCheckpointEntryType(C.uintptr_t(loader), C.size_t(index), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// GetCheckpointEntryShape: Returns the row-major shape of the weight tensor at index. A table's row count comes first.
func GetCheckpointEntryShape(loader CheckpointLoader, index uint) ([]uint64, error) {
	return twoCall(func(out []uint64) C.outcome {
		return C.go_dynetGetCheckpointEntryShape(C.uintptr_t(loader), C.size_t(index), addressOf[C.uint64_t](out), C.size_t(len(out)))
	})
}

// GetCheckpointNumMetadata: Returns the number of metadata entries that the file's writer stored.
func GetCheckpointNumMetadata(loader CheckpointLoader) (uint, error) {
	got := C.go_dynetGetCheckpointNumMetadata(C.uintptr_t(loader))
	return uint(got.integer), errorOf(got.failed)
}

// GetCheckpointMetadataKey: Returns the metadata key at index, in sorted order.
func GetCheckpointMetadataKey(loader CheckpointLoader, index uint) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetCheckpointMetadataKey(C.uintptr_t(loader), C.size_t(index), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// GetCheckpointMetadata: Returns the string that was stored under key. It is an error if there is none.
func GetCheckpointMetadata(loader CheckpointLoader, key string) (string, error) {
	if hasNul(key) {
		return "", nulError("dynetGetCheckpointMetadata", "key")
	}
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetCheckpointMetadata(C.uintptr_t(loader), text(key), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// CreateMappedCheckpointLoader: Maps the file into memory. The matrices and tables that it loads keep their stored
// types, are frozen, and read the file's pages in place, which processes share.
func CreateMappedCheckpointLoader(filename string) (CheckpointLoader, error) {
	if hasNul(filename) {
		return 0, nulError("dynetCreateMappedCheckpointLoader", "filename")
	}
	got := C.go_dynetCreateMappedCheckpointLoader(text(filename))
	return CheckpointLoader(got.integer), errorOf(got.failed)
}

// SetCheckpointLoaderPreserveTypes: Sets whether the F16 and BF16 matrices and tables of a plain weight file are
// loaded as quantized parameters instead of being converted to float32.
func SetCheckpointLoaderPreserveTypes(loader CheckpointLoader, b bool) error {
	got := C.go_dynetSetCheckpointLoaderPreserveTypes(C.uintptr_t(loader), truth(b))
	return errorOf(got.failed)
}

// SetCheckpointSaverDict: Makes every later save store a copy of the dictionary's current state under name. Its words
// must be UTF-8.
func SetCheckpointSaverDict(saver CheckpointSaver, name string, dict Dict) error {
	if hasNul(name) {
		return nulError("dynetSetCheckpointSaverDict", "name")
	}
	got := C.go_dynetSetCheckpointSaverDict(C.uintptr_t(saver), text(name), C.uintptr_t(dict))
	return errorOf(got.failed)
}

// SetCheckpointSaverRNNBuilder: Makes every later save store the builder's class, constructor arguments and parameter
// names under name. Its parameters must belong to the saved model.
func SetCheckpointSaverRNNBuilder(saver CheckpointSaver, name string, builder RNNBuilder) error {
	if hasNul(name) {
		return nulError("dynetSetCheckpointSaverRNNBuilder", "name")
	}
	got := C.go_dynetSetCheckpointSaverRNNBuilder(C.uintptr_t(saver), text(name), C.uintptr_t(builder))
	return errorOf(got.failed)
}

// SetCheckpointSaverSoftmaxBuilder: Makes every later save store the builder's class, constructor arguments and
// parameter names under name. Its parameters must belong to the saved model.
func SetCheckpointSaverSoftmaxBuilder(saver CheckpointSaver, name string, builder SoftmaxBuilder) error {
	if hasNul(name) {
		return nulError("dynetSetCheckpointSaverSoftmaxBuilder", "name")
	}
	got := C.go_dynetSetCheckpointSaverSoftmaxBuilder(C.uintptr_t(saver), text(name), C.uintptr_t(builder))
	return errorOf(got.failed)
}

// LoadDictFromCheckpoint: Loads the dictionary that was saved under name, including its unknown word and whether it is
// frozen.
func LoadDictFromCheckpoint(loader CheckpointLoader, name string) (Dict, error) {
	if hasNul(name) {
		return 0, nulError("dynetLoadDictFromCheckpoint", "name")
	}
	got := C.go_dynetLoadDictFromCheckpoint(C.uintptr_t(loader), text(name))
	return Dict(got.integer), errorOf(got.failed)
}

// LoadRNNBuilderFromCheckpoint: Creates the recurrent builder that was saved under name, and adds its parameters to
// model. name may also be the path of an nn.LSTM or nn.GRU in a PyTorch state dict.
func LoadRNNBuilderFromCheckpoint(loader CheckpointLoader, model ParameterCollection, name string) (RNNBuilder, error) {
	if hasNul(name) {
		return 0, nulError("dynetLoadRNNBuilderFromCheckpoint", "name")
	}
	got := C.go_dynetLoadRNNBuilderFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(model), text(name))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// LoadSoftmaxBuilderFromCheckpoint: Creates the softmax builder that was saved under name, and adds its parameters to
// model.
func LoadSoftmaxBuilderFromCheckpoint(loader CheckpointLoader, model ParameterCollection, name string) (SoftmaxBuilder, error) {
	if hasNul(name) {
		return 0, nulError("dynetLoadSoftmaxBuilderFromCheckpoint", "name")
	}
	got := C.go_dynetLoadSoftmaxBuilderFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(model), text(name))
	return SoftmaxBuilder(got.integer), errorOf(got.failed)
}

// PopulateRNNBuilderFromCheckpoint: Assigns the weights of the builder or PyTorch module name to an existing builder
// of the same class and constructor arguments.
func PopulateRNNBuilderFromCheckpoint(loader CheckpointLoader, builder RNNBuilder, name string) error {
	if hasNul(name) {
		return nulError("dynetPopulateRNNBuilderFromCheckpoint", "name")
	}
	got := C.go_dynetPopulateRNNBuilderFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(builder), text(name))
	return errorOf(got.failed)
}

// PopulateSoftmaxBuilderFromCheckpoint: Assigns the weights of the builder name to an existing builder of the same
// class and constructor arguments.
func PopulateSoftmaxBuilderFromCheckpoint(loader CheckpointLoader, builder SoftmaxBuilder, name string) error {
	if hasNul(name) {
		return nulError("dynetPopulateSoftmaxBuilderFromCheckpoint", "name")
	}
	got := C.go_dynetPopulateSoftmaxBuilderFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(builder), text(name))
	return errorOf(got.failed)
}

// GetCheckpointBuilderConfig: Returns the class and the constructor arguments of the builder or PyTorch module name,
// as a JSON object.
func GetCheckpointBuilderConfig(loader CheckpointLoader, name string) (string, error) {
	if hasNul(name) {
		return "", nulError("dynetGetCheckpointBuilderConfig", "name")
	}
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetCheckpointBuilderConfig(C.uintptr_t(loader), text(name), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// SetCheckpointSaverTransformerBuilder: Makes every later save store the transformer's configuration and parameter
// names under name. Its parameters must belong to the saved model.
func SetCheckpointSaverTransformerBuilder(saver CheckpointSaver, name string, builder TransformerBuilder) error {
	if hasNul(name) {
		return nulError("dynetSetCheckpointSaverTransformerBuilder", "name")
	}
	got := C.go_dynetSetCheckpointSaverTransformerBuilder(C.uintptr_t(saver), text(name), C.uintptr_t(builder))
	return errorOf(got.failed)
}

// LoadTransformerBuilderFromCheckpoint: Creates the transformer that was saved under name, and adds its parameters to
// model.
func LoadTransformerBuilderFromCheckpoint(loader CheckpointLoader, model ParameterCollection, name string) (TransformerBuilder, error) {
	if hasNul(name) {
		return 0, nulError("dynetLoadTransformerBuilderFromCheckpoint", "name")
	}
	got := C.go_dynetLoadTransformerBuilderFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(model), text(name))
	return TransformerBuilder(got.integer), errorOf(got.failed)
}

// PopulateTransformerBuilderFromCheckpoint: Assigns the weights of the transformer name to an existing one with the
// same configuration.
func PopulateTransformerBuilderFromCheckpoint(loader CheckpointLoader, builder TransformerBuilder, name string) error {
	if hasNul(name) {
		return nulError("dynetPopulateTransformerBuilderFromCheckpoint", "name")
	}
	got := C.go_dynetPopulateTransformerBuilderFromCheckpoint(C.uintptr_t(loader), C.uintptr_t(builder), text(name))
	return errorOf(got.failed)
}

// GetGlobalDevice: Returns the device with this name, such as "CPU". An empty name selects the default device.
func GetGlobalDevice(name string) (Device, error) {
	if hasNul(name) {
		return 0, nulError("dynetGetGlobalDevice", "name")
	}
	got := C.go_dynetGetGlobalDevice(text(name))
	return Device(got.integer), errorOf(got.failed)
}

// GetNumDevices: Returns the number of devices, which is 0 before initialization.
func GetNumDevices() (uint32, error) {
	got := C.go_dynetGetNumDevices()
	return uint32(got.integer), errorOf(got.failed)
}

// GetDevice: Returns the device at index i, which must be below the result of dynetGetNumDevices.
func GetDevice(i uint32) (Device, error) {
	got := C.go_dynetGetDevice(C.uint32_t(i))
	return Device(got.integer), errorOf(got.failed)
}

// GetDeviceName: Returns the device's name, such as "CPU".
func GetDeviceName(device Device) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetDeviceName(C.uintptr_t(device), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// GetDeviceId: Returns the index of the device among those of its type.
func GetDeviceId(device Device) (int32, error) {
	got := C.go_dynetGetDeviceId(C.uintptr_t(device))
	return int32(got.integer), errorOf(got.failed)
}

// HasCuda: Returns whether this library can use an NVIDIA GPU.
func HasCuda() (bool, error) {
	got := C.go_dynetHasCuda()
	return got.integer != 0, errorOf(got.failed)
}

// CreateDict: Creates an empty dictionary.
func CreateDict() (Dict, error) {
	got := C.go_dynetCreateDict()
	return Dict(got.integer), errorOf(got.failed)
}

// DeleteDict: Deletes the dictionary. Builders that were made from it do not need it.
func DeleteDict(dict Dict) error {
	got := C.go_dynetDeleteDict(C.uintptr_t(dict))
	return errorOf(got.failed)
}

// GetDictSize: Returns the number of words.
func GetDictSize(dict Dict) (uint32, error) {
	got := C.go_dynetGetDictSize(C.uintptr_t(dict))
	return uint32(got.integer), errorOf(got.failed)
}

// HasDictWord: Returns whether the dictionary contains the word.
func HasDictWord(dict Dict, word string) (bool, error) {
	if hasNul(word) {
		return false, nulError("dynetHasDictWord", "word")
	}
	got := C.go_dynetHasDictWord(C.uintptr_t(dict), text(word))
	return got.integer != 0, errorOf(got.failed)
}

// ConvertDictWord: Returns the word's id, and adds a new word. A frozen dictionary returns the id of the unknown word
// instead, or fails if it has none.
func ConvertDictWord(dict Dict, word string) (int32, error) {
	if hasNul(word) {
		return 0, nulError("dynetConvertDictWord", "word")
	}
	got := C.go_dynetConvertDictWord(C.uintptr_t(dict), text(word))
	return int32(got.integer), errorOf(got.failed)
}

// GetDictWord: Returns the word that has this id.
func GetDictWord(dict Dict, id int32) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetDictWord(C.uintptr_t(dict), C.int32_t(id), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// FreezeDict: Stops new words from being added.
func FreezeDict(dict Dict) error {
	got := C.go_dynetFreezeDict(C.uintptr_t(dict))
	return errorOf(got.failed)
}

// SetDictUnknownWord: Adds the word that represents all unknown ones. Call it once, after freezing.
func SetDictUnknownWord(dict Dict, word string) error {
	if hasNul(word) {
		return nulError("dynetSetDictUnknownWord", "word")
	}
	got := C.go_dynetSetDictUnknownWord(C.uintptr_t(dict), text(word))
	return errorOf(got.failed)
}

// IsDictFrozen: Returns whether the dictionary is frozen.
func IsDictFrozen(dict Dict) (bool, error) {
	got := C.go_dynetIsDictFrozen(C.uintptr_t(dict))
	return got.integer != 0, errorOf(got.failed)
}

// GetDictUnknownId: Returns the id of the unknown word, or -1 if there is none.
func GetDictUnknownId(dict Dict) (int32, error) {
	got := C.go_dynetGetDictUnknownId(C.uintptr_t(dict))
	return int32(got.integer), errorOf(got.failed)
}

// CreateDim: Creates a shape of rank 0 and batch size 1, which has one element.
func CreateDim() (Dim, error) {
	got := C.go_dynetCreateDim()
	return Dim(got.integer), errorOf(got.failed)
}

// CreateDimWithDimensions: Creates a shape with at most 7 axes and batch size 1.
func CreateDimWithDimensions(dims []uint32) (Dim, error) {
	got := C.go_dynetCreateDimWithDimensions(addressOf[C.uint32_t](dims), C.size_t(len(dims)))
	return Dim(got.integer), errorOf(got.failed)
}

// CreateDimWithDimensionsAndBatch: Creates a shape with at most 7 axes and a batch size of at least 1.
func CreateDimWithDimensionsAndBatch(dims []uint32, batch uint32) (Dim, error) {
	got := C.go_dynetCreateDimWithDimensionsAndBatch(addressOf[C.uint32_t](dims), C.size_t(len(dims)), C.uint32_t(batch))
	return Dim(got.integer), errorOf(got.failed)
}

// CloneDim: Creates a copy of the shape.
func CloneDim(src Dim) (Dim, error) {
	got := C.go_dynetCloneDim(C.uintptr_t(src))
	return Dim(got.integer), errorOf(got.failed)
}

// DeleteDim: Deletes the shape.
func DeleteDim(dim Dim) error {
	got := C.go_dynetDeleteDim(C.uintptr_t(dim))
	return errorOf(got.failed)
}

// GetDimTotalSize: Returns the number of elements, the batch included.
func GetDimTotalSize(dim Dim) (uint32, error) {
	got := C.go_dynetGetDimTotalSize(C.uintptr_t(dim))
	return uint32(got.integer), errorOf(got.failed)
}

// GetDimBatchSize: Returns the number of elements in one batch element.
func GetDimBatchSize(dim Dim) (uint32, error) {
	got := C.go_dynetGetDimBatchSize(C.uintptr_t(dim))
	return uint32(got.integer), errorOf(got.failed)
}

// SumDimDimensions: Returns the sum of the axis sizes.
func SumDimDimensions(dim Dim) (uint32, error) {
	got := C.go_dynetSumDimDimensions(C.uintptr_t(dim))
	return uint32(got.integer), errorOf(got.failed)
}

// TruncateDim: Creates a copy without trailing axes of size 1. At least one axis remains.
func TruncateDim(dim Dim) (Dim, error) {
	got := C.go_dynetTruncateDim(C.uintptr_t(dim))
	return Dim(got.integer), errorOf(got.failed)
}

// ResizeDim: Sets the rank. New axes have size 1.
func ResizeDim(dim Dim, i uint32) error {
	got := C.go_dynetResizeDim(C.uintptr_t(dim), C.uint32_t(i))
	return errorOf(got.failed)
}

// GetDimNDimensions: Returns the rank.
func GetDimNDimensions(dim Dim) (uint32, error) {
	got := C.go_dynetGetDimNDimensions(C.uintptr_t(dim))
	return uint32(got.integer), errorOf(got.failed)
}

// GetDimRows: Returns the size of axis 0.
func GetDimRows(dim Dim) (uint32, error) {
	got := C.go_dynetGetDimRows(C.uintptr_t(dim))
	return uint32(got.integer), errorOf(got.failed)
}

// GetDimCols: Returns the size of axis 1, or 1 if there is none.
func GetDimCols(dim Dim) (uint32, error) {
	got := C.go_dynetGetDimCols(C.uintptr_t(dim))
	return uint32(got.integer), errorOf(got.failed)
}

// GetDimBatchElems: Returns the batch size.
func GetDimBatchElems(dim Dim) (uint32, error) {
	got := C.go_dynetGetDimBatchElems(C.uintptr_t(dim))
	return uint32(got.integer), errorOf(got.failed)
}

// GetDimDimensionSize: Returns the size of axis i, which is 1 beyond the rank.
func GetDimDimensionSize(dim Dim, i uint32) (uint32, error) {
	got := C.go_dynetGetDimDimensionSize(C.uintptr_t(dim), C.uint32_t(i))
	return uint32(got.integer), errorOf(got.failed)
}

// SetDimDimensionSize: Sets the size of an axis to a positive number. The rank does not change.
func SetDimDimensionSize(dim Dim, i uint32, s uint32) error {
	got := C.go_dynetSetDimDimensionSize(C.uintptr_t(dim), C.uint32_t(i), C.uint32_t(s))
	return errorOf(got.failed)
}

// TransposeDim: Returns the shape of the transposed matrix; {n} returns {1,n}.
func TransposeDim(dim Dim) (Dim, error) {
	got := C.go_dynetTransposeDim(C.uintptr_t(dim))
	return Dim(got.integer), errorOf(got.failed)
}

// IsDimEqualTo: Returns whether the rank, the axis sizes and the batch size are equal, so {3} differs from {3,1}.
func IsDimEqualTo(dim Dim, other Dim) (bool, error) {
	got := C.go_dynetIsDimEqualTo(C.uintptr_t(dim), C.uintptr_t(other))
	return got.integer != 0, errorOf(got.failed)
}

// IsNotDimEqualTo: Returns the opposite of dynetIsDimEqualTo.
func IsNotDimEqualTo(dim Dim, other Dim) (bool, error) {
	got := C.go_dynetIsNotDimEqualTo(C.uintptr_t(dim), C.uintptr_t(other))
	return got.integer != 0, errorOf(got.failed)
}

// RepresentDimAsString: Formats the shape as {2,3}, or as {2,3X4} with batch size 4.
func RepresentDimAsString(dim Dim) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetRepresentDimAsString(C.uintptr_t(dim), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// JoinGroup: Joins the group; call it after initialization. All ranks continue with the host generator of rank 0,
// while each draws its own dropout masks and noise. A second call does nothing.
func JoinGroup() error {
	got := C.go_dynetJoinGroup()
	return errorOf(got.failed)
}

// LeaveGroup: Leaves the group, and blocks until the other ranks have left. The C library's exit calls it, so only
// programs that terminate in another way, as Go programs do, must call it.
func LeaveGroup() error {
	got := C.go_dynetLeaveGroup()
	return errorOf(got.failed)
}

// GetGroupRank: Returns the rank of this process, counted from 0.
func GetGroupRank() (uint32, error) {
	got := C.go_dynetGetGroupRank()
	return uint32(got.integer), errorOf(got.failed)
}

// GetGroupSize: Returns the number of ranks.
func GetGroupSize() (uint32, error) {
	got := C.go_dynetGetGroupSize()
	return uint32(got.integer), errorOf(got.failed)
}

// BroadcastParameterCollection: Gives all ranks the weights of rank 0. The names and shapes must be the same on all.
func BroadcastParameterCollection(model ParameterCollection) error {
	got := C.go_dynetBroadcastParameterCollection(C.uintptr_t(model))
	return errorOf(got.failed)
}

// AttachTrainer: Makes each later update first sum the gradients of all ranks, and makes saving the trainer's
// checkpoint a collective call. The weights, the settings and the state must be the same on all ranks.
func AttachTrainer(trainer Trainer) error {
	got := C.go_dynetAttachTrainer(C.uintptr_t(trainer))
	return errorOf(got.failed)
}

// FinishInGroup: Lets a rank that has no more data take part in the other ranks' updates, sums and checkpoints,
// contributing zeros, until all ranks have called this function. It adopts their learning rates.
func FinishInGroup(trainers []Trainer) error {
	got := C.go_dynetFinishInGroup(addressOf[C.uintptr_t](trainers), C.size_t(len(trainers)))
	return errorOf(got.failed)
}

// SumOverGroup: Replaces each of at most 2^20 numbers by its sum over all ranks. The results are bitwise identical on
// all ranks.
func SumOverGroup(numbers []float64) error {
	got := C.go_dynetSumOverGroup(addressOf[C.double](numbers), C.size_t(len(numbers)))
	return errorOf(got.failed)
}

// GetGroupBytesContributed: Returns the number of bytes that this rank has contributed to collective operations.
func GetGroupBytesContributed() (uint64, error) {
	got := C.go_dynetGetGroupBytesContributed()
	return uint64(got.integer), errorOf(got.failed)
}

// CreateExpression: Creates an empty handle, which refers to no node.
func CreateExpression() (Expression, error) {
	got := C.go_dynetCreateExpression()
	return Expression(got.integer), errorOf(got.failed)
}

// CloneExpression: Creates a second handle to the same node.
func CloneExpression(src Expression) (Expression, error) {
	got := C.go_dynetCloneExpression(C.uintptr_t(src))
	return Expression(got.integer), errorOf(got.failed)
}

// DeleteExpression: Deletes the handle, not the node. Its graph may have been deleted already.
func DeleteExpression(expr Expression) error {
	got := C.go_dynetDeleteExpression(C.uintptr_t(expr))
	return errorOf(got.failed)
}

// GetExpressionDim: Returns the shape.
func GetExpressionDim(expr Expression) (Dim, error) {
	got := C.go_dynetGetExpressionDim(C.uintptr_t(expr))
	return Dim(got.integer), errorOf(got.failed)
}

// GetExpressionValue: Returns the value, evaluated if necessary.
func GetExpressionValue(expr Expression) (Tensor, error) {
	got := C.go_dynetGetExpressionValue(C.uintptr_t(expr))
	return Tensor(got.integer), errorOf(got.failed)
}

// GetExpressionGradient: Returns the gradient from the latest backward pass.
func GetExpressionGradient(expr Expression) (Tensor, error) {
	got := C.go_dynetGetExpressionGradient(C.uintptr_t(expr))
	return Tensor(got.integer), errorOf(got.failed)
}

// GetExpressionIndex: Returns the node's index in its graph, as it appears in dumps and error messages.
func GetExpressionIndex(expr Expression) (uint32, error) {
	got := C.go_dynetGetExpressionIndex(C.uintptr_t(expr))
	return uint32(got.integer), errorOf(got.failed)
}

// IsExpressionStale: Returns whether the handle refers to no node: it is empty, or its graph was cleared, reverted or
// deleted.
func IsExpressionStale(expr Expression) (bool, error) {
	got := C.go_dynetIsExpressionStale(C.uintptr_t(expr))
	return got.integer != 0, errorOf(got.failed)
}

// CheckGradients: Clears the gradients of model, runs a backward pass from loss, and returns whether every element
// agrees with a central difference. Verbosity 1 lists the mismatches on standard error, and 2 lists all elements.
func CheckGradients(model ParameterCollection, loss Expression, verbosity int32) (bool, error) {
	got := C.go_dynetCheckGradients(C.uintptr_t(model), C.uintptr_t(loss), C.int32_t(verbosity))
	return got.integer != 0, errorOf(got.failed)
}

// ApplyAttention: Returns the scaled dot-product attention of queries {d,n} over keys {d,m} and values {e,m}, giving
// {e,n}. Each head has a consecutive range of the rows. With is_causal, query i attends to the keys up to i + m - n.
// dropout applies to the attention weights.
func ApplyAttention(queries Expression, keys Expression, values Expression, headCount uint32, isCausal bool, dropout float32) (Expression, error) {
	got := C.go_dynetApplyAttention(C.uintptr_t(queries), C.uintptr_t(keys), C.uintptr_t(values), C.uint32_t(headCount), truth(isCausal), C.float(dropout))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAttentionWithBias: Returns the result of dynetApplyAttention with bias added to the scaled scores. Its shape is
// {m,n,head_count}, where the last two may be 1.
func ApplyAttentionWithBias(queries Expression, keys Expression, values Expression, bias Expression, headCount uint32, isCausal bool, dropout float32) (Expression, error) {
	got := C.go_dynetApplyAttentionWithBias(C.uintptr_t(queries), C.uintptr_t(keys), C.uintptr_t(values), C.uintptr_t(bias), C.uint32_t(headCount), truth(isCausal), C.float(dropout))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLess: Returns 1 where x < y, else 0. Its gradient is zero.
func ApplyLess(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyLess(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLessEqual: Returns 1 where x <= y, else 0. Its gradient is zero.
func ApplyLessEqual(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyLessEqual(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyGreater: Returns 1 where x > y, else 0. Its gradient is zero.
func ApplyGreater(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyGreater(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyGreaterEqual: Returns 1 where x >= y, else 0. Its gradient is zero.
func ApplyGreaterEqual(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyGreaterEqual(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyEqual: Returns 1 where x == y, else 0. Its gradient is zero.
func ApplyEqual(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyEqual(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyNotEqual: Returns 1 where x != y, or either is NaN, else 0. Its gradient is zero.
func ApplyNotEqual(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyNotEqual(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConvNd: Cross-correlates x {n1..nk,C} with f {w1..wk,C/groups,M}, giving {o1..ok,M}. The lists have an entry
// for each of the 1 to 5 sliding axes. Those of padding are DYNET_C_PADDING_*, and a null or empty dilation represents
// ones.
func ApplyConvNd(x Expression, f Expression, stride []uint32, padding []uint32, dilation []uint32, groups uint32) (Expression, error) {
	got := C.go_dynetApplyConvNd(C.uintptr_t(x), C.uintptr_t(f), addressOf[C.uint32_t](stride), C.size_t(len(stride)), addressOf[C.uint32_t](padding), C.size_t(len(padding)), addressOf[C.uint32_t](dilation), C.size_t(len(dilation)), C.uint32_t(groups))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMaxPoolingNd: Returns the maximum of each window on the first axes of x, with the geometry of dynetApplyConvNd.
// Padding is left out.
func ApplyMaxPoolingNd(x Expression, window []uint32, stride []uint32, padding []uint32) (Expression, error) {
	got := C.go_dynetApplyMaxPoolingNd(C.uintptr_t(x), addressOf[C.uint32_t](window), C.size_t(len(window)), addressOf[C.uint32_t](stride), C.size_t(len(stride)), addressOf[C.uint32_t](padding), C.size_t(len(padding)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAveragePoolingNd: Returns the average of each window on the first axes of x, with the geometry of
// dynetApplyConvNd. Padding is left out.
func ApplyAveragePoolingNd(x Expression, window []uint32, stride []uint32, padding []uint32) (Expression, error) {
	got := C.go_dynetApplyAveragePoolingNd(C.uintptr_t(x), addressOf[C.uint32_t](window), C.size_t(len(window)), addressOf[C.uint32_t](stride), C.size_t(len(stride)), addressOf[C.uint32_t](padding), C.size_t(len(padding)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConvSequences: Applies dynetApplyConvNd to each sequence separately, with time as the last sliding axis. The
// batch elements of x and of the result are the frames of all sequences, concatenated. new_lengths receives the
// result's lengths; it has as many entries as lengths and may be the same array.
func ApplyConvSequences(x Expression, lengths []uint32, f Expression, stride []uint32, padding []uint32, dilation []uint32, groups uint32, newLengths []uint32) (Expression, error) {
	got := C.go_dynetApplyConvSequences(C.uintptr_t(x), addressOf[C.uint32_t](lengths), C.size_t(len(lengths)), C.uintptr_t(f), addressOf[C.uint32_t](stride), C.size_t(len(stride)), addressOf[C.uint32_t](padding), C.size_t(len(padding)), addressOf[C.uint32_t](dilation), C.size_t(len(dilation)), C.uint32_t(groups), addressOf[C.uint32_t](newLengths), C.size_t(len(newLengths)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyUnpackSequences: Converts concatenated frames to a padded batch, with one batch element per sequence and a new
// last axis for time. Shorter sequences are padded with fill.
func ApplyUnpackSequences(x Expression, lengths []uint32, fill float32) (Expression, error) {
	got := C.go_dynetApplyUnpackSequences(C.uintptr_t(x), addressOf[C.uint32_t](lengths), C.size_t(len(lengths)), C.float(fill))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPackSequences: Converts a padded batch, whose last axis is time, to the concatenated frames of its sequences
// without the padding.
func ApplyPackSequences(x Expression, lengths []uint32) (Expression, error) {
	got := C.go_dynetApplyPackSequences(C.uintptr_t(x), addressOf[C.uint32_t](lengths), C.size_t(len(lengths)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConv2d: Cross-correlates x {H,W,Ci} with f {kh,kw,Ci,Co}. Unless is_valid is set, x is padded so that a stride
// of 1 keeps its size.
func ApplyConv2d(x Expression, f Expression, stride []uint32, isValid bool) (Expression, error) {
	got := C.go_dynetApplyConv2d(C.uintptr_t(x), C.uintptr_t(f), addressOf[C.uint32_t](stride), C.size_t(len(stride)), truth(isValid))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConv2dWithBias: Returns the result of dynetApplyConv2d, plus one element of b per output channel.
func ApplyConv2dWithBias(x Expression, f Expression, b Expression, stride []uint32, isValid bool) (Expression, error) {
	got := C.go_dynetApplyConv2dWithBias(C.uintptr_t(x), C.uintptr_t(f), C.uintptr_t(b), addressOf[C.uint32_t](stride), C.size_t(len(stride)), truth(isValid))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMaxpooling2d: Returns the maximum of each window, with the geometry of dynetApplyConv2d.
func ApplyMaxpooling2d(x Expression, ksize []uint32, stride []uint32, isValid bool) (Expression, error) {
	got := C.go_dynetApplyMaxpooling2d(C.uintptr_t(x), addressOf[C.uint32_t](ksize), C.size_t(len(ksize)), addressOf[C.uint32_t](stride), C.size_t(len(stride)), truth(isValid))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyFilter1dNarrow: Slides each of the filters f {r,w,K} along the columns of x {r,c}, giving {K,c-w+1}.
func ApplyFilter1dNarrow(x Expression, f Expression) (Expression, error) {
	got := C.go_dynetApplyFilter1dNarrow(C.uintptr_t(x), C.uintptr_t(f))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyKmhNgram: Sums each window of n columns.
func ApplyKmhNgram(x Expression, n uint32) (Expression, error) {
	got := C.go_dynetApplyKmhNgram(C.uintptr_t(x), C.uint32_t(n))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyFoldRows: Sums each group of nrows consecutive rows.
func ApplyFoldRows(x Expression, nrows uint32) (Expression, error) {
	got := C.go_dynetApplyFoldRows(C.uintptr_t(x), C.uint32_t(nrows))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCircConv: Returns the circular convolution: element k is the sum over i of u[i] v[(k - i) mod n].
func ApplyCircConv(u Expression, v Expression) (Expression, error) {
	got := C.go_dynetApplyCircConv(C.uintptr_t(u), C.uintptr_t(v))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCircCorr: Returns the circular correlation: element k is the sum over i of u[i] v[(k + i) mod n].
func ApplyCircCorr(u Expression, v Expression) (Expression, error) {
	got := C.go_dynetApplyCircCorr(C.uintptr_t(u), C.uintptr_t(v))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyGather: Returns the elements of x at indices along axis d. The indices are of type u32, and on each other axis
// have the size of x or 1. One that is out of range is an error when the node is evaluated.
func ApplyGather(x Expression, indices Expression, d uint32) (Expression, error) {
	got := C.go_dynetApplyGather(C.uintptr_t(x), C.uintptr_t(indices), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySparseMatmul: Returns the product of x and a sparse matrix of shape s, or its transpose. Column j of that
// matrix has values[i] in row indices[i], for i from offsets[j] up to offsets[j + 1]. The indices and the offsets are
// of type u32, and are checked when the node is evaluated.
func ApplySparseMatmul(s Dim, values Expression, indices Expression, offsets Expression, x Expression, sparseOnLeft bool, transposeSparse bool) (Expression, error) {
	got := C.go_dynetApplySparseMatmul(C.uintptr_t(s), C.uintptr_t(values), C.uintptr_t(indices), C.uintptr_t(offsets), C.uintptr_t(x), truth(sparseOnLeft), truth(transposeSparse))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyInputScalar: Adds a scalar input.
func ApplyInputScalar(g ComputationGraph, s float32, device Device) (Expression, error) {
	got := C.go_dynetApplyInputScalar(C.uintptr_t(g), C.float(s), C.uintptr_t(device))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyInput: Adds an input with a copy of data, which has as many values as d has elements, in column-major order.
func ApplyInput(g ComputationGraph, d Dim, data []float32, device Device) (Expression, error) {
	got := C.go_dynetApplyInput(C.uintptr_t(g), C.uintptr_t(d), addressOf[C.float](data), C.size_t(len(data)), C.uintptr_t(device))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyInputIndices: Returns a copy of indices as a tensor of type u32.
func ApplyInputIndices(g ComputationGraph, d Dim, indices []uint32, device Device) (Expression, error) {
	got := C.go_dynetApplyInputIndices(C.uintptr_t(g), C.uintptr_t(d), addressOf[C.uint32_t](indices), C.size_t(len(indices)), C.uintptr_t(device))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyParameter: Adds a parameter to the graph.
func ApplyParameter(g ComputationGraph, p Parameter) (Expression, error) {
	got := C.go_dynetApplyParameter(C.uintptr_t(g), C.uintptr_t(p))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLookupParameter: Adds a whole table to the graph, with the row index as the last axis.
func ApplyLookupParameter(g ComputationGraph, lp LookupParameter) (Expression, error) {
	got := C.go_dynetApplyLookupParameter(C.uintptr_t(g), C.uintptr_t(lp))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConstParameter: Adds a parameter to the graph as a constant, which receives no gradient.
func ApplyConstParameter(g ComputationGraph, p Parameter) (Expression, error) {
	got := C.go_dynetApplyConstParameter(C.uintptr_t(g), C.uintptr_t(p))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConstLookupParameter: Adds a whole table to the graph as a constant, which receives no gradient.
func ApplyConstLookupParameter(g ComputationGraph, p LookupParameter) (Expression, error) {
	got := C.go_dynetApplyConstLookupParameter(C.uintptr_t(g), C.uintptr_t(p))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLookupOne: Returns one row of a table.
func ApplyLookupOne(g ComputationGraph, p LookupParameter, index uint32) (Expression, error) {
	got := C.go_dynetApplyLookupOne(C.uintptr_t(g), C.uintptr_t(p), C.uint32_t(index))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLookup: Returns rows of a table, one per batch element.
func ApplyLookup(g ComputationGraph, p LookupParameter, indices []uint32) (Expression, error) {
	got := C.go_dynetApplyLookup(C.uintptr_t(g), C.uintptr_t(p), addressOf[C.uint32_t](indices), C.size_t(len(indices)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConstLookupOne: Returns one row of a table, which gets no gradient.
func ApplyConstLookupOne(g ComputationGraph, p LookupParameter, index uint32) (Expression, error) {
	got := C.go_dynetApplyConstLookupOne(C.uintptr_t(g), C.uintptr_t(p), C.uint32_t(index))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConstLookup: Returns rows of a table, which gets no gradient.
func ApplyConstLookup(g ComputationGraph, p LookupParameter, indices []uint32) (Expression, error) {
	got := C.go_dynetApplyConstLookup(C.uintptr_t(g), C.uintptr_t(p), addressOf[C.uint32_t](indices), C.size_t(len(indices)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyZeros: Returns a tensor of zeros.
func ApplyZeros(g ComputationGraph, d Dim) (Expression, error) {
	got := C.go_dynetApplyZeros(C.uintptr_t(g), C.uintptr_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyOnes: Returns a tensor of ones.
func ApplyOnes(g ComputationGraph, d Dim) (Expression, error) {
	got := C.go_dynetApplyOnes(C.uintptr_t(g), C.uintptr_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConstant: Returns a tensor in which every element is val.
func ApplyConstant(g ComputationGraph, d Dim, val float32) (Expression, error) {
	got := C.go_dynetApplyConstant(C.uintptr_t(g), C.uintptr_t(d), C.float(val))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyInputSparse: Returns a tensor filled with defdata, except at the flat offsets in ids, which include the batch
// axis. If an offset repeats, its last value is used.
func ApplyInputSparse(g ComputationGraph, d Dim, ids []uint32, data []float32, defdata float32, device Device) (Expression, error) {
	got := C.go_dynetApplyInputSparse(C.uintptr_t(g), C.uintptr_t(d), addressOf[C.uint32_t](ids), C.size_t(len(ids)), addressOf[C.float](data), C.size_t(len(data)), C.float(defdata), C.uintptr_t(device))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyOneHot: Returns a batch of vectors of d zeros, each with a one at its index.
func ApplyOneHot(g ComputationGraph, d uint32, ids []uint32, device Device) (Expression, error) {
	got := C.go_dynetApplyOneHot(C.uintptr_t(g), C.uint32_t(d), addressOf[C.uint32_t](ids), C.size_t(len(ids)), C.uintptr_t(device))
	return Expression(got.integer), errorOf(got.failed)
}

// SetExpressionInput: Replaces the values of a dense input. If it has been evaluated, the change takes effect in the
// next full forward pass.
func SetExpressionInput(expr Expression, data []float32) error {
	got := C.go_dynetSetExpressionInput(C.uintptr_t(expr), addressOf[C.float](data), C.size_t(len(data)))
	return errorOf(got.failed)
}

// SetExpressionIndices: Replaces the indices of an index input, a lookup, a pick, a selection or a negative log-
// softmax by the same number of others. If the node has been evaluated, the change takes effect in the next full
// forward pass.
func SetExpressionIndices(expr Expression, indices []uint32) error {
	got := C.go_dynetSetExpressionIndices(C.uintptr_t(expr), addressOf[C.uint32_t](indices), C.size_t(len(indices)))
	return errorOf(got.failed)
}

// ApplyReshape: Returns the elements of x in the shape d, which has the total size of x or otherwise that of one batch
// element.
func ApplyReshape(x Expression, d Dim) (Expression, error) {
	got := C.go_dynetApplyReshape(C.uintptr_t(x), C.uintptr_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPickRange: Returns the half-open range from s to e along axis d.
func ApplyPickRange(x Expression, s uint32, e uint32, d uint32) (Expression, error) {
	got := C.go_dynetApplyPickRange(C.uintptr_t(x), C.uint32_t(s), C.uint32_t(e), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConcatenateCols: Concatenates along axis 1.
func ApplyConcatenateCols(xs []Expression) (Expression, error) {
	got := C.go_dynetApplyConcatenateCols(addressOf[C.uintptr_t](xs), C.size_t(len(xs)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConcatenate: Concatenates along axis d. The other axes must agree.
func ApplyConcatenate(xs []Expression, d uint32) (Expression, error) {
	got := C.go_dynetApplyConcatenate(addressOf[C.uintptr_t](xs), C.size_t(len(xs)), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyTranspose: Permutes the axes: axis i of the result is axis dims[i] of x. Without dims, it swaps the first two
// axes.
func ApplyTranspose(x Expression, dims []uint32) (Expression, error) {
	got := C.go_dynetApplyTranspose(C.uintptr_t(x), addressOf[C.uint32_t](dims), C.size_t(len(dims)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConcatenateToBatch: Concatenates along the batch.
func ApplyConcatenateToBatch(xs []Expression) (Expression, error) {
	got := C.go_dynetApplyConcatenateToBatch(addressOf[C.uintptr_t](xs), C.size_t(len(xs)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPickOne: Returns the slice at v along axis d, which is removed.
func ApplyPickOne(x Expression, v uint32, d uint32) (Expression, error) {
	got := C.go_dynetApplyPickOne(C.uintptr_t(x), C.uint32_t(v), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPick: Returns one slice along axis d per batch element. x has a batch of 1 or of n.
func ApplyPick(x Expression, v []uint32, d uint32) (Expression, error) {
	got := C.go_dynetApplyPick(C.uintptr_t(x), addressOf[C.uint32_t](v), C.size_t(len(v)), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySelectRows: Returns the listed rows, which may repeat.
func ApplySelectRows(x Expression, rows []uint32) (Expression, error) {
	got := C.go_dynetApplySelectRows(C.uintptr_t(x), addressOf[C.uint32_t](rows), C.size_t(len(rows)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySelectCols: Returns the listed columns, which may repeat.
func ApplySelectCols(x Expression, cols []uint32) (Expression, error) {
	got := C.go_dynetApplySelectCols(C.uintptr_t(x), addressOf[C.uint32_t](cols), C.size_t(len(cols)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPickBatchElem: Returns one batch element.
func ApplyPickBatchElem(x Expression, v uint32) (Expression, error) {
	got := C.go_dynetApplyPickBatchElem(C.uintptr_t(x), C.uint32_t(v))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPickBatchElems: Returns the listed batch elements, which may repeat.
func ApplyPickBatchElems(x Expression, v []uint32) (Expression, error) {
	got := C.go_dynetApplyPickBatchElems(C.uintptr_t(x), addressOf[C.uint32_t](v), C.size_t(len(v)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyStridedSelect: Selects a half-open range with a step on each axis. Missing entries select the whole axis, and
// the entry after the last axis applies to the batch.
func ApplyStridedSelect(x Expression, strides []int32, from []int32, to []int32) (Expression, error) {
	got := C.go_dynetApplyStridedSelect(C.uintptr_t(x), addressOf[C.int32_t](strides), C.size_t(len(strides)), addressOf[C.int32_t](from), C.size_t(len(from)), addressOf[C.int32_t](to), C.size_t(len(to)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyHingeOne: Returns the sum over the other classes j of max(0, x[j] - x[index] + m), for a vector with a batch of
// 1.
func ApplyHingeOne(x Expression, index uint32, m float32) (Expression, error) {
	got := C.go_dynetApplyHingeOne(C.uintptr_t(x), C.uint32_t(index), C.float(m))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyHinge: Returns the hinge loss with one class per batch element.
func ApplyHinge(x Expression, indices []uint32, m float32) (Expression, error) {
	got := C.go_dynetApplyHinge(C.uintptr_t(x), addressOf[C.uint32_t](indices), C.size_t(len(indices)), C.float(m))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyHingeDimOne: Returns the hinge loss of each column (d = 0) or row (d = 1), with one list of classes for all
// batch elements.
func ApplyHingeDimOne(x Expression, indices []uint32, d uint32, m float32) (Expression, error) {
	got := C.go_dynetApplyHingeDimOne(C.uintptr_t(x), addressOf[C.uint32_t](indices), C.size_t(len(indices)), C.uint32_t(d), C.float(m))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyHingeDim: Returns the hinge loss of each column (d = 0) or row (d = 1), with the lists of classes of all batch
// elements concatenated.
func ApplyHingeDim(x Expression, indices []uint32, d uint32, m float32) (Expression, error) {
	got := C.go_dynetApplyHingeDim(C.uintptr_t(x), addressOf[C.uint32_t](indices), C.size_t(len(indices)), C.uint32_t(d), C.float(m))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyL1Distance: Returns the sum of each batch element's absolute differences.
func ApplyL1Distance(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyL1Distance(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyHuberDistance: Returns a distance that is quadratic for differences below c and linear above.
func ApplyHuberDistance(x Expression, y Expression, c float32) (Expression, error) {
	got := C.go_dynetApplyHuberDistance(C.uintptr_t(x), C.uintptr_t(y), C.float(c))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyBinaryLogLoss: Returns the cross-entropy of the probabilities x against the targets y, summed over each batch
// element.
func ApplyBinaryLogLoss(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyBinaryLogLoss(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPoissonLoss: Returns the negative log-likelihood of the count y under the rate exp(x).
func ApplyPoissonLoss(x Expression, y uint32) (Expression, error) {
	got := C.go_dynetApplyPoissonLoss(C.uintptr_t(x), C.uint32_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyVanillaLstmGates: Returns the activated input, forget and output gates and the candidate, from Wx x + Wh h + b.
// The forget gate has a bias of 1. A positive weightnoise_std adds fresh normal noise to Wx, Wh and b.
func ApplyVanillaLstmGates(x Expression, h Expression, wx Expression, wh Expression, b Expression, weightnoiseStd float32) (Expression, error) {
	got := C.go_dynetApplyVanillaLstmGates(C.uintptr_t(x), C.uintptr_t(h), C.uintptr_t(wx), C.uintptr_t(wh), C.uintptr_t(b), C.float(weightnoiseStd))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyVanillaLstmGatesConcat: Returns the LSTM gates of the vectors xs, stacked.
func ApplyVanillaLstmGatesConcat(xs []Expression, h Expression, wx Expression, wh Expression, b Expression, weightnoiseStd float32) (Expression, error) {
	got := C.go_dynetApplyVanillaLstmGatesConcat(addressOf[C.uintptr_t](xs), C.size_t(len(xs)), C.uintptr_t(h), C.uintptr_t(wx), C.uintptr_t(wh), C.uintptr_t(b), C.float(weightnoiseStd))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyVanillaLstmGatesDropout: Returns the LSTM gates of x and h times their masks, which get no gradient.
func ApplyVanillaLstmGatesDropout(x Expression, h Expression, wx Expression, wh Expression, b Expression, maskX Expression, maskH Expression, weightnoiseStd float32) (Expression, error) {
	got := C.go_dynetApplyVanillaLstmGatesDropout(C.uintptr_t(x), C.uintptr_t(h), C.uintptr_t(wx), C.uintptr_t(wh), C.uintptr_t(b), C.uintptr_t(maskX), C.uintptr_t(maskH), C.float(weightnoiseStd))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyVanillaLstmGatesDropoutConcat: Returns the LSTM gates of the stacked xs and of h, times their masks, which get
// no gradient.
func ApplyVanillaLstmGatesDropoutConcat(xs []Expression, h Expression, wx Expression, wh Expression, b Expression, maskX Expression, maskH Expression, weightnoiseStd float32) (Expression, error) {
	got := C.go_dynetApplyVanillaLstmGatesDropoutConcat(addressOf[C.uintptr_t](xs), C.size_t(len(xs)), C.uintptr_t(h), C.uintptr_t(wx), C.uintptr_t(wh), C.uintptr_t(b), C.uintptr_t(maskX), C.uintptr_t(maskH), C.float(weightnoiseStd))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyVanillaLstmC: Returns the new cell: the input gate times the candidate, plus the forget gate times the old
// cell.
func ApplyVanillaLstmC(oldCell Expression, gates Expression) (Expression, error) {
	got := C.go_dynetApplyVanillaLstmC(C.uintptr_t(oldCell), C.uintptr_t(gates))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyVanillaLstmH: Returns the new hidden state: the output gate times tanh(cell).
func ApplyVanillaLstmH(cell Expression, gates Expression) (Expression, error) {
	got := C.go_dynetApplyVanillaLstmH(C.uintptr_t(cell), C.uintptr_t(gates))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyRandomNormal: Returns samples from a normal distribution. Like every random node, it draws again in each full
// forward pass.
func ApplyRandomNormal(g ComputationGraph, d Dim, mean float32, stddev float32) (Expression, error) {
	got := C.go_dynetApplyRandomNormal(C.uintptr_t(g), C.uintptr_t(d), C.float(mean), C.float(stddev))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyRandomBernoulli: Returns a tensor in which each element is scale with probability p, and otherwise 0.
func ApplyRandomBernoulli(g ComputationGraph, d Dim, p float32, scale float32) (Expression, error) {
	got := C.go_dynetApplyRandomBernoulli(C.uintptr_t(g), C.uintptr_t(d), C.float(p), C.float(scale))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyRandomUniform: Returns samples from a uniform distribution.
func ApplyRandomUniform(g ComputationGraph, d Dim, left float32, right float32) (Expression, error) {
	got := C.go_dynetApplyRandomUniform(C.uintptr_t(g), C.uintptr_t(d), C.float(left), C.float(right))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyRandomGumbel: Returns samples from the Gumbel distribution with location mu and scale beta.
func ApplyRandomGumbel(g ComputationGraph, d Dim, mu float32, beta float32) (Expression, error) {
	got := C.go_dynetApplyRandomGumbel(C.uintptr_t(g), C.uintptr_t(d), C.float(mu), C.float(beta))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyNoise: Adds normal noise.
func ApplyNoise(x Expression, stddev float32) (Expression, error) {
	got := C.go_dynetApplyNoise(C.uintptr_t(x), C.float(stddev))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyDropout: Zeroes each element with probability p, and scales the others by 1 / (1 - p). It is always active.
func ApplyDropout(x Expression, p float32) (Expression, error) {
	got := C.go_dynetApplyDropout(C.uintptr_t(x), C.float(p))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyDropoutDim: Applies dropout with a mask that is shared along axis d.
func ApplyDropoutDim(x Expression, d uint32, p float32) (Expression, error) {
	got := C.go_dynetApplyDropoutDim(C.uintptr_t(x), C.uint32_t(d), C.float(p))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyDropoutBatch: Applies dropout that keeps or zeroes each batch element as a whole.
func ApplyDropoutBatch(x Expression, p float32) (Expression, error) {
	got := C.go_dynetApplyDropoutBatch(C.uintptr_t(x), C.float(p))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyBlockDropout: Applies dropout that keeps or zeroes the whole tensor.
func ApplyBlockDropout(x Expression, p float32) (Expression, error) {
	got := C.go_dynetApplyBlockDropout(C.uintptr_t(x), C.float(p))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyNegative: Returns -x.
func ApplyNegative(x Expression) (Expression, error) {
	got := C.go_dynetApplyNegative(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAdd: Returns x + y.
func ApplyAdd(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyAdd(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAddConst: Returns x + y, for a constant y.
func ApplyAddConst(x Expression, y float32) (Expression, error) {
	got := C.go_dynetApplyAddConst(C.uintptr_t(x), C.float(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAddExpr: Returns x + y, for a constant x.
func ApplyAddExpr(x float32, y Expression) (Expression, error) {
	got := C.go_dynetApplyAddExpr(C.float(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySubtract: Returns x - y.
func ApplySubtract(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplySubtract(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySubtractConst: Returns x - y, for a constant y.
func ApplySubtractConst(x Expression, y float32) (Expression, error) {
	got := C.go_dynetApplySubtractConst(C.uintptr_t(x), C.float(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySubtractExpr: Returns x - y, for a constant x.
func ApplySubtractExpr(x float32, y Expression) (Expression, error) {
	got := C.go_dynetApplySubtractExpr(C.float(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMultiplyConst: Returns x times a constant y.
func ApplyMultiplyConst(x Expression, y float32) (Expression, error) {
	got := C.go_dynetApplyMultiplyConst(C.uintptr_t(x), C.float(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMultiplyExpr: Returns a constant x times y.
func ApplyMultiplyExpr(x float32, y Expression) (Expression, error) {
	got := C.go_dynetApplyMultiplyExpr(C.float(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyDivide: Returns the elementwise quotient.
func ApplyDivide(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyDivide(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyDivideConst: Returns x times the reciprocal of a constant y.
func ApplyDivideConst(x Expression, y float32) (Expression, error) {
	got := C.go_dynetApplyDivideConst(C.uintptr_t(x), C.float(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCmult: Returns the elementwise product.
func ApplyCmult(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyCmult(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCdiv: Returns the elementwise quotient.
func ApplyCdiv(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyCdiv(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySquare: Returns the square.
func ApplySquare(x Expression) (Expression, error) {
	got := C.go_dynetApplySquare(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySqrt: Returns the square root.
func ApplySqrt(x Expression) (Expression, error) {
	got := C.go_dynetApplySqrt(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyExp: Returns the exponential.
func ApplyExp(x Expression) (Expression, error) {
	got := C.go_dynetApplyExp(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLog: Returns the natural logarithm.
func ApplyLog(x Expression) (Expression, error) {
	got := C.go_dynetApplyLog(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyTanh: Returns the hyperbolic tangent.
func ApplyTanh(x Expression) (Expression, error) {
	got := C.go_dynetApplyTanh(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLogistic: Returns 1 / (1 + exp(-x)).
func ApplyLogistic(x Expression) (Expression, error) {
	got := C.go_dynetApplyLogistic(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyRectify: Returns max(x, 0), with derivative 0 at 0.
func ApplyRectify(x Expression) (Expression, error) {
	got := C.go_dynetApplyRectify(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAbs: Returns the absolute value, with derivative 0 at 0.
func ApplyAbs(x Expression) (Expression, error) {
	got := C.go_dynetApplyAbs(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCube: Returns the cube.
func ApplyCube(x Expression) (Expression, error) {
	got := C.go_dynetApplyCube(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyErf: Returns the error function.
func ApplyErf(x Expression) (Expression, error) {
	got := C.go_dynetApplyErf(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySin: Returns the sine.
func ApplySin(x Expression) (Expression, error) {
	got := C.go_dynetApplySin(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCos: Returns the cosine.
func ApplyCos(x Expression) (Expression, error) {
	got := C.go_dynetApplyCos(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyTan: Returns the tangent.
func ApplyTan(x Expression) (Expression, error) {
	got := C.go_dynetApplyTan(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAsin: Returns the inverse sine.
func ApplyAsin(x Expression) (Expression, error) {
	got := C.go_dynetApplyAsin(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAcos: Returns the inverse cosine.
func ApplyAcos(x Expression) (Expression, error) {
	got := C.go_dynetApplyAcos(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAtan: Returns the inverse tangent.
func ApplyAtan(x Expression) (Expression, error) {
	got := C.go_dynetApplyAtan(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySinh: Returns the hyperbolic sine.
func ApplySinh(x Expression) (Expression, error) {
	got := C.go_dynetApplySinh(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCosh: Returns the hyperbolic cosine.
func ApplyCosh(x Expression) (Expression, error) {
	got := C.go_dynetApplyCosh(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAsinh: Returns the inverse hyperbolic sine.
func ApplyAsinh(x Expression) (Expression, error) {
	got := C.go_dynetApplyAsinh(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAcosh: Returns the inverse hyperbolic cosine.
func ApplyAcosh(x Expression) (Expression, error) {
	got := C.go_dynetApplyAcosh(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAtanh: Returns the inverse hyperbolic tangent.
func ApplyAtanh(x Expression) (Expression, error) {
	got := C.go_dynetApplyAtanh(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLgamma: Returns the logarithm of the magnitude of the gamma function.
func ApplyLgamma(x Expression) (Expression, error) {
	got := C.go_dynetApplyLgamma(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLogSigmoid: Returns the logarithm of the logistic function.
func ApplyLogSigmoid(x Expression) (Expression, error) {
	got := C.go_dynetApplyLogSigmoid(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySelu: Returns the exponential linear unit with the self-normalizing constants.
func ApplySelu(x Expression) (Expression, error) {
	got := C.go_dynetApplySelu(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySoftsign: Returns x / (1 + abs(x)).
func ApplySoftsign(x Expression) (Expression, error) {
	got := C.go_dynetApplySoftsign(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyElu: Returns x if it is positive, else alpha (exp(x) - 1).
func ApplyElu(x Expression, alpha float32) (Expression, error) {
	got := C.go_dynetApplyElu(C.uintptr_t(x), C.float(alpha))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySilu: Returns x times the logistic function of beta x.
func ApplySilu(x Expression, beta float32) (Expression, error) {
	got := C.go_dynetApplySilu(C.uintptr_t(x), C.float(beta))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyScaleGradient: Returns x, and multiplies its gradient by lambd.
func ApplyScaleGradient(x Expression, lambd float32) (Expression, error) {
	got := C.go_dynetApplyScaleGradient(C.uintptr_t(x), C.float(lambd))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPairwiseRankLoss: Returns max(0, m - x + y).
func ApplyPairwiseRankLoss(x Expression, y Expression, m float32) (Expression, error) {
	got := C.go_dynetApplyPairwiseRankLoss(C.uintptr_t(x), C.uintptr_t(y), C.float(m))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyBmin: Returns the elementwise minimum. On a tie, y receives the gradient.
func ApplyBmin(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyBmin(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyBmax: Returns the elementwise maximum. On a tie, y receives the gradient.
func ApplyBmax(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyBmax(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPow: Returns x to the power y, which is one number per batch element.
func ApplyPow(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyPow(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyColwiseAdd: Adds a vector to each column of a matrix.
func ApplyColwiseAdd(x Expression, bias Expression) (Expression, error) {
	got := C.go_dynetApplyColwiseAdd(C.uintptr_t(x), C.uintptr_t(bias))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyNobackprop: Returns x, and stops its gradient.
func ApplyNobackprop(x Expression) (Expression, error) {
	got := C.go_dynetApplyNobackprop(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyFlipGradient: Returns x, and negates its gradient.
func ApplyFlipGradient(x Expression) (Expression, error) {
	got := C.go_dynetApplyFlipGradient(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyToDevice: Returns x on the given device.
func ApplyToDevice(x Expression, device Device) (Expression, error) {
	got := C.go_dynetApplyToDevice(C.uintptr_t(x), C.uintptr_t(device))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyRoundWithZeroGradientMode: Rounds halves away from zero, with a zero gradient.
func ApplyRoundWithZeroGradientMode(x Expression) (Expression, error) {
	got := C.go_dynetApplyRoundWithZeroGradientMode(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyRoundWithStraightThroughGradientMode: Rounds halves away from zero, with a straight-through gradient.
func ApplyRoundWithStraightThroughGradientMode(x Expression) (Expression, error) {
	got := C.go_dynetApplyRoundWithStraightThroughGradientMode(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCeilWithZeroGradientMode: Rounds up, with a zero gradient.
func ApplyCeilWithZeroGradientMode(x Expression) (Expression, error) {
	got := C.go_dynetApplyCeilWithZeroGradientMode(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCeilWithStraightThroughGradientMode: Rounds up, with a straight-through gradient.
func ApplyCeilWithStraightThroughGradientMode(x Expression) (Expression, error) {
	got := C.go_dynetApplyCeilWithStraightThroughGradientMode(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyFloorWithZeroGradientMode: Rounds down, with a zero gradient.
func ApplyFloorWithZeroGradientMode(x Expression) (Expression, error) {
	got := C.go_dynetApplyFloorWithZeroGradientMode(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyFloorWithStraightThroughGradientMode: Rounds down, with a straight-through gradient.
func ApplyFloorWithStraightThroughGradientMode(x Expression) (Expression, error) {
	got := C.go_dynetApplyFloorWithStraightThroughGradientMode(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLeakyRelu: Returns x if it is positive, else alpha x.
func ApplyLeakyRelu(x Expression, alpha float32) (Expression, error) {
	got := C.go_dynetApplyLeakyRelu(C.uintptr_t(x), C.float(alpha))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyGelu: Returns x times the standard normal distribution function of x.
func ApplyGelu(x Expression) (Expression, error) {
	got := C.go_dynetApplyGelu(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyGeluTanh: Returns the approximation of GELU that GPT-2 uses: x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2.
func ApplyGeluTanh(x Expression) (Expression, error) {
	got := C.go_dynetApplyGeluTanh(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLogaddexp: Returns log(exp(x) + exp(y)), without overflow.
func ApplyLogaddexp(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyLogaddexp(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMultiply: Returns the matrix product.
func ApplyMultiply(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyMultiply(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAffineTransform: Returns b + W1 x1 + W2 x2 + ... for the list b, W1, x1, W2, x2, ... A b of one column is added
// to every column.
func ApplyAffineTransform(xs []Expression) (Expression, error) {
	got := C.go_dynetApplyAffineTransform(addressOf[C.uintptr_t](xs), C.size_t(len(xs)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyContract3d1d: Returns the matrix whose element (i,j) is the sum over k of x[i,j,k] y[k].
func ApplyContract3d1d(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyContract3d1d(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyContract3d1dWithBias: Returns the matrix whose element (i,j) is b[i,j] plus the sum over k of x[i,j,k] y[k].
func ApplyContract3d1dWithBias(x Expression, y Expression, b Expression) (Expression, error) {
	got := C.go_dynetApplyContract3d1dWithBias(C.uintptr_t(x), C.uintptr_t(y), C.uintptr_t(b))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyContract3d1d1d: Returns the vector whose element i is the sum over j and k of x[i,j,k] y[k] z[j].
func ApplyContract3d1d1d(x Expression, y Expression, z Expression) (Expression, error) {
	got := C.go_dynetApplyContract3d1d1d(C.uintptr_t(x), C.uintptr_t(y), C.uintptr_t(z))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyContract3d1d1dWithBias: Returns the vector whose element i is b[i] plus the sum over j and k of x[i,j,k] y[k]
// z[j].
func ApplyContract3d1d1dWithBias(x Expression, y Expression, z Expression, b Expression) (Expression, error) {
	got := C.go_dynetApplyContract3d1d1dWithBias(C.uintptr_t(x), C.uintptr_t(y), C.uintptr_t(z), C.uintptr_t(b))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyTraceOfProduct: Returns the trace of x times the transpose of y.
func ApplyTraceOfProduct(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyTraceOfProduct(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyInverse: Returns the inverse of a square matrix.
func ApplyInverse(x Expression) (Expression, error) {
	got := C.go_dynetApplyInverse(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLogdet: Returns the logarithm of the determinant; NaN if that is negative.
func ApplyLogdet(x Expression) (Expression, error) {
	got := C.go_dynetApplyLogdet(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySum: Returns the elementwise sum of a list.
func ApplySum(xs []Expression) (Expression, error) {
	got := C.go_dynetApplySum(addressOf[C.uintptr_t](xs), C.size_t(len(xs)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAverage: Returns the elementwise mean of a list.
func ApplyAverage(xs []Expression) (Expression, error) {
	got := C.go_dynetApplyAverage(addressOf[C.uintptr_t](xs), C.size_t(len(xs)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySumElems: Returns the sum of each batch element's elements.
func ApplySumElems(x Expression) (Expression, error) {
	got := C.go_dynetApplySumElems(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMeanElems: Returns the mean of each batch element's elements.
func ApplyMeanElems(x Expression) (Expression, error) {
	got := C.go_dynetApplyMeanElems(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySumBatches: Returns the sum over the batch.
func ApplySumBatches(x Expression) (Expression, error) {
	got := C.go_dynetApplySumBatches(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySquaredNorm: Returns the sum of each batch element's squares.
func ApplySquaredNorm(x Expression) (Expression, error) {
	got := C.go_dynetApplySquaredNorm(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyL2Norm: Returns the Euclidean norm of each batch element, with gradient 0 at 0.
func ApplyL2Norm(x Expression) (Expression, error) {
	got := C.go_dynetApplyL2Norm(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyDotProduct: Returns the sum of the elementwise product of each batch element.
func ApplyDotProduct(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyDotProduct(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySquaredDistance: Returns the sum of each batch element's squared differences.
func ApplySquaredDistance(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplySquaredDistance(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLayerNorm: Returns g (x - mean) / (std + 1e-8) + b, over all elements of a batch element.
func ApplyLayerNorm(x Expression, g Expression, b Expression) (Expression, error) {
	got := C.go_dynetApplyLayerNorm(C.uintptr_t(x), C.uintptr_t(g), C.uintptr_t(b))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMax: Returns the elementwise maximum of a list. On a tie, the latest operand gets the gradient.
func ApplyMax(xs []Expression) (Expression, error) {
	got := C.go_dynetApplyMax(addressOf[C.uintptr_t](xs), C.size_t(len(xs)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLogsumexp: Returns the elementwise logarithm of the sum of the exponentials of a list.
func ApplyLogsumexp(xs []Expression) (Expression, error) {
	got := C.go_dynetApplyLogsumexp(addressOf[C.uintptr_t](xs), C.size_t(len(xs)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMomentElems: Returns the mean of x to the power r over each batch element.
func ApplyMomentElems(x Expression, r uint32) (Expression, error) {
	got := C.go_dynetApplyMomentElems(C.uintptr_t(x), C.uint32_t(r))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyStdElems: Returns the standard deviation of each batch element, with the count as the divisor.
func ApplyStdElems(x Expression) (Expression, error) {
	got := C.go_dynetApplyStdElems(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMeanBatches: Returns the mean over the batch.
func ApplyMeanBatches(x Expression) (Expression, error) {
	got := C.go_dynetApplyMeanBatches(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMomentBatches: Returns the mean of x to the power r over the batch.
func ApplyMomentBatches(x Expression, r uint32) (Expression, error) {
	got := C.go_dynetApplyMomentBatches(C.uintptr_t(x), C.uint32_t(r))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyStdBatches: Returns the standard deviation over the batch.
func ApplyStdBatches(x Expression) (Expression, error) {
	got := C.go_dynetApplyStdBatches(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySumDim: Returns the sum over the listed axes, which are removed, and over the batch if b is set.
func ApplySumDim(x Expression, dims []uint32, b bool) (Expression, error) {
	got := C.go_dynetApplySumDim(C.uintptr_t(x), addressOf[C.uint32_t](dims), C.size_t(len(dims)), truth(b))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMeanDim: Returns the mean over the listed axes, and the batch if b is set. Unless it is 0, n is the divisor.
func ApplyMeanDim(x Expression, dims []uint32, b bool, n uint32) (Expression, error) {
	got := C.go_dynetApplyMeanDim(C.uintptr_t(x), addressOf[C.uint32_t](dims), C.size_t(len(dims)), truth(b), C.uint32_t(n))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMomentDim: Returns the mean of x to the power r, with the arguments of dynetApplyMeanDim.
func ApplyMomentDim(x Expression, dims []uint32, r uint32, b bool, n uint32) (Expression, error) {
	got := C.go_dynetApplyMomentDim(C.uintptr_t(x), addressOf[C.uint32_t](dims), C.size_t(len(dims)), C.uint32_t(r), truth(b), C.uint32_t(n))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyStdDim: Returns the standard deviation, with the arguments of dynetApplyMeanDim.
func ApplyStdDim(x Expression, dims []uint32, b bool, n uint32) (Expression, error) {
	got := C.go_dynetApplyStdDim(C.uintptr_t(x), addressOf[C.uint32_t](dims), C.size_t(len(dims)), truth(b), C.uint32_t(n))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySumRows: Returns the sum over axis 0.
func ApplySumRows(x Expression) (Expression, error) {
	got := C.go_dynetApplySumRows(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySumCols: Returns the sum over axis 1.
func ApplySumCols(x Expression) (Expression, error) {
	got := C.go_dynetApplySumCols(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyAverageCols: Returns the mean over axis 1.
func ApplyAverageCols(x Expression) (Expression, error) {
	got := C.go_dynetApplyAverageCols(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyCumsum: Returns the inclusive cumulative sums along axis d.
func ApplyCumsum(x Expression, d uint32) (Expression, error) {
	got := C.go_dynetApplyCumsum(C.uintptr_t(x), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMaxDim: Returns the maximum along axis d. On a tie, the first position gets the gradient.
func ApplyMaxDim(x Expression, d uint32) (Expression, error) {
	got := C.go_dynetApplyMaxDim(C.uintptr_t(x), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyMinDim: Returns the minimum along axis d. On a tie, the first position gets the gradient.
func ApplyMinDim(x Expression, d uint32) (Expression, error) {
	got := C.go_dynetApplyMinDim(C.uintptr_t(x), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyKmaxPooling: Returns the k largest along axis d, in their original order.
func ApplyKmaxPooling(x Expression, k uint32, d uint32) (Expression, error) {
	got := C.go_dynetApplyKmaxPooling(C.uintptr_t(x), C.uint32_t(k), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyWeightNorm: Returns w divided by its norm, times the number g.
func ApplyWeightNorm(w Expression, g Expression) (Expression, error) {
	got := C.go_dynetApplyWeightNorm(C.uintptr_t(w), C.uintptr_t(g))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyArgmaxWithZeroGradientMode: Returns a one-hot vector for the first maximum, with a zero gradient.
func ApplyArgmaxWithZeroGradientMode(x Expression) (Expression, error) {
	got := C.go_dynetApplyArgmaxWithZeroGradientMode(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyArgmaxWithStraightThroughGradientMode: Returns a one-hot vector for the first maximum, with a straight-through
// gradient.
func ApplyArgmaxWithStraightThroughGradientMode(x Expression) (Expression, error) {
	got := C.go_dynetApplyArgmaxWithStraightThroughGradientMode(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyVarDim: Returns the variance over the listed axes, and the batch if b is set, with the count as the divisor.
func ApplyVarDim(x Expression, dims []uint32, b bool) (Expression, error) {
	got := C.go_dynetApplyVarDim(C.uintptr_t(x), addressOf[C.uint32_t](dims), C.size_t(len(dims)), truth(b))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyProdDim: Returns the product over the listed axes, and the batch if b is set.
func ApplyProdDim(x Expression, dims []uint32, b bool) (Expression, error) {
	got := C.go_dynetApplyProdDim(C.uintptr_t(x), addressOf[C.uint32_t](dims), C.size_t(len(dims)), truth(b))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLayerNormDim: Returns g (x - mean) / sqrt(variance + eps) + b, with the statistics taken along axis d. g and b
// are broadcast.
func ApplyLayerNormDim(x Expression, g Expression, b Expression, d uint32, eps float32) (Expression, error) {
	got := C.go_dynetApplyLayerNormDim(C.uintptr_t(x), C.uintptr_t(g), C.uintptr_t(b), C.uint32_t(d), C.float(eps))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyTopkIndices: Returns the indices, of type u32, of the k largest or smallest elements along axis d, best first.
// Of equal elements the earlier comes first, and NaN comes last.
func ApplyTopkIndices(x Expression, k uint32, d uint32, descending bool) (Expression, error) {
	got := C.go_dynetApplyTopkIndices(C.uintptr_t(x), C.uint32_t(k), C.uint32_t(d), truth(descending))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyTopkValues: Returns the elements at the indices that dynetApplyTopkIndices returns. To get both, gather at
// those indices.
func ApplyTopkValues(x Expression, k uint32, d uint32, descending bool) (Expression, error) {
	got := C.go_dynetApplyTopkValues(C.uintptr_t(x), C.uint32_t(k), C.uint32_t(d), truth(descending))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPickneglogsoftmaxOne: Returns the negative log-probability of class v under the softmax of a vector with a
// batch of 1.
func ApplyPickneglogsoftmaxOne(x Expression, v uint32) (Expression, error) {
	got := C.go_dynetApplyPickneglogsoftmaxOne(C.uintptr_t(x), C.uint32_t(v))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyPickneglogsoftmax: Returns the negative log-probability of one class per batch element.
func ApplyPickneglogsoftmax(x Expression, v []uint32) (Expression, error) {
	got := C.go_dynetApplyPickneglogsoftmax(C.uintptr_t(x), addressOf[C.uint32_t](v), C.size_t(len(v)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySoftmax: Returns the softmax along axis d.
func ApplySoftmax(x Expression, d uint32) (Expression, error) {
	got := C.go_dynetApplySoftmax(C.uintptr_t(x), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLogSoftmax: Returns the logarithm of the softmax along axis 0.
func ApplyLogSoftmax(x Expression) (Expression, error) {
	got := C.go_dynetApplyLogSoftmax(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyRestrictedLogSoftmax: Returns the log-softmax over the listed rows, and minus infinity elsewhere.
func ApplyRestrictedLogSoftmax(x Expression, restriction []uint32) (Expression, error) {
	got := C.go_dynetApplyRestrictedLogSoftmax(C.uintptr_t(x), addressOf[C.uint32_t](restriction), C.size_t(len(restriction)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLogsumexpDim: Returns the logarithm of the sum of the exponentials along axis d.
func ApplyLogsumexpDim(x Expression, d uint32) (Expression, error) {
	got := C.go_dynetApplyLogsumexpDim(C.uintptr_t(x), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySparsemax: Returns the Euclidean projection of a vector onto the probability simplex.
func ApplySparsemax(x Expression) (Expression, error) {
	got := C.go_dynetApplySparsemax(C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySparsemaxLoss: Returns the sparsemax loss against the uniform distribution over the listed classes.
func ApplySparsemaxLoss(x Expression, targetSupport []uint32) (Expression, error) {
	got := C.go_dynetApplySparsemaxLoss(C.uintptr_t(x), addressOf[C.uint32_t](targetSupport), C.size_t(len(targetSupport)))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyConstrainedSoftmax: Returns a softmax of x in which no probability exceeds its bound in y.
func ApplyConstrainedSoftmax(x Expression, y Expression) (Expression, error) {
	got := C.go_dynetApplyConstrainedSoftmax(C.uintptr_t(x), C.uintptr_t(y))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplyLogSoftmaxDim: Returns the logarithm of the softmax along axis d.
func ApplyLogSoftmaxDim(x Expression, d uint32) (Expression, error) {
	got := C.go_dynetApplyLogSoftmaxDim(C.uintptr_t(x), C.uint32_t(d))
	return Expression(got.integer), errorOf(got.failed)
}

// GetExpressionElementType: Returns the element type, such as DYNET_C_F32.
func GetExpressionElementType(expr Expression) (int32, error) {
	got := C.go_dynetGetExpressionElementType(C.uintptr_t(expr))
	return int32(got.integer), errorOf(got.failed)
}

// DoesExpressionNeedGradient: Returns whether the node's gradient can reach a parameter.
func DoesExpressionNeedGradient(expr Expression) (bool, error) {
	got := C.go_dynetDoesExpressionNeedGradient(C.uintptr_t(expr))
	return got.integer != 0, errorOf(got.failed)
}

// ApplyCast: Converts to the element type type. Floats are rounded to the nearest. A u32 is made by truncation,
// saturating at both ends, with 0 for NaN. Gradients pass between float types only.
func ApplyCast(x Expression, elementType int32) (Expression, error) {
	got := C.go_dynetApplyCast(C.uintptr_t(x), C.int32_t(elementType))
	return Expression(got.integer), errorOf(got.failed)
}

// CreateComputationGraph: Creates an empty graph. Any number of graphs may exist at once.
func CreateComputationGraph() (ComputationGraph, error) {
	got := C.go_dynetCreateComputationGraph()
	return ComputationGraph(got.integer), errorOf(got.failed)
}

// CreateComputationGraphWithAutobatch: Creates an empty graph with automatic batching on or off, whatever the start-up
// setting.
func CreateComputationGraphWithAutobatch(autobatch bool) (ComputationGraph, error) {
	got := C.go_dynetCreateComputationGraphWithAutobatch(truth(autobatch))
	return ComputationGraph(got.integer), errorOf(got.failed)
}

// DeleteComputationGraph: Deletes the graph and the expression handles that it owns. Other handles to its nodes become
// stale, and must still be deleted.
func DeleteComputationGraph(cg ComputationGraph) error {
	got := C.go_dynetDeleteComputationGraph(C.uintptr_t(cg))
	return errorOf(got.failed)
}

// SetComputationGraphOwnsExpressions: While this is on, the graph owns every new handle to one of its nodes: the
// caller must not delete it. The graph deletes the handle when it removes the node. It is off by default, and clearing
// the graph does not change it.
func SetComputationGraphOwnsExpressions(cg ComputationGraph, on bool) error {
	got := C.go_dynetSetComputationGraphOwnsExpressions(C.uintptr_t(cg), truth(on))
	return errorOf(got.failed)
}

// ClearComputationGraph: Removes all nodes.
func ClearComputationGraph(cg ComputationGraph) error {
	got := C.go_dynetClearComputationGraph(C.uintptr_t(cg))
	return errorOf(got.failed)
}

// SetComputationGraphCheckpoint: Evaluates the graph and records its size for dynetRevertComputationGraph.
func SetComputationGraphCheckpoint(cg ComputationGraph) error {
	got := C.go_dynetSetComputationGraphCheckpoint(C.uintptr_t(cg))
	return errorOf(got.failed)
}

// RevertComputationGraph: Removes the nodes added since the latest checkpoint, if there is one.
func RevertComputationGraph(cg ComputationGraph) error {
	got := C.go_dynetRevertComputationGraph(C.uintptr_t(cg))
	return errorOf(got.failed)
}

// ReleaseComputationGraphExcept: Evaluates the kept expressions and removes every other node. Kept nodes become
// constants, except parameters. Tensor and shape handles borrowed from the graph become invalid.
func ReleaseComputationGraphExcept(cg ComputationGraph, kept []Expression) error {
	got := C.go_dynetReleaseComputationGraphExcept(C.uintptr_t(cg), addressOf[C.uintptr_t](kept), C.size_t(len(kept)))
	return errorOf(got.failed)
}

// SetComputationGraphInference: Turns inference mode on or off. In that mode, evaluation retains nothing for a
// backward pass, and a backward pass is an error. It is off by default, and clearing the graph does not change it.
func SetComputationGraphInference(cg ComputationGraph, on bool) error {
	got := C.go_dynetSetComputationGraphInference(C.uintptr_t(cg), truth(on))
	return errorOf(got.failed)
}

// IsComputationGraphInference: Returns whether the graph is in inference mode.
func IsComputationGraphInference(cg ComputationGraph) (bool, error) {
	got := C.go_dynetIsComputationGraphInference(C.uintptr_t(cg))
	return got.integer != 0, errorOf(got.failed)
}

// ForwardExprOnComputationGraph: Discards all results, evaluates every node up to last and returns its value.
func ForwardExprOnComputationGraph(cg ComputationGraph, last Expression) (Tensor, error) {
	got := C.go_dynetForwardExprOnComputationGraph(C.uintptr_t(cg), C.uintptr_t(last))
	return Tensor(got.integer), errorOf(got.failed)
}

// ForwardExprIncrementallyOnComputationGraph: Evaluates the nodes up to last that have no value yet, and returns its
// value.
func ForwardExprIncrementallyOnComputationGraph(cg ComputationGraph, last Expression) (Tensor, error) {
	got := C.go_dynetForwardExprIncrementallyOnComputationGraph(C.uintptr_t(cg), C.uintptr_t(last))
	return Tensor(got.integer), errorOf(got.failed)
}

// GetExprValueFromComputationGraph: Returns the value, evaluated if necessary.
func GetExprValueFromComputationGraph(cg ComputationGraph, expr Expression) (Tensor, error) {
	got := C.go_dynetGetExprValueFromComputationGraph(C.uintptr_t(cg), C.uintptr_t(expr))
	return Tensor(got.integer), errorOf(got.failed)
}

// GetExprGradientFromComputationGraph: Returns the gradient from the latest backward pass.
func GetExprGradientFromComputationGraph(cg ComputationGraph, expr Expression) (Tensor, error) {
	got := C.go_dynetGetExprGradientFromComputationGraph(C.uintptr_t(cg), C.uintptr_t(expr))
	return Tensor(got.integer), errorOf(got.failed)
}

// InvalidateComputationGraph: Discards all values and node gradients.
func InvalidateComputationGraph(cg ComputationGraph) error {
	got := C.go_dynetInvalidateComputationGraph(C.uintptr_t(cg))
	return errorOf(got.failed)
}

// BackwardExprOnComputationGraph: Adds the gradient of last, which must be a scalar, to the parameters' gradients.
func BackwardExprOnComputationGraph(cg ComputationGraph, last Expression) error {
	got := C.go_dynetBackwardExprOnComputationGraph(C.uintptr_t(cg), C.uintptr_t(last))
	return errorOf(got.failed)
}

// BackwardExprFullyOnComputationGraph: Runs a backward pass that also computes gradients for nodes that depend on no
// parameter, such as inputs.
func BackwardExprFullyOnComputationGraph(cg ComputationGraph, last Expression) error {
	got := C.go_dynetBackwardExprFullyOnComputationGraph(C.uintptr_t(cg), C.uintptr_t(last))
	return errorOf(got.failed)
}

// SetComputationGraphImmediateCompute: Sets whether each node is evaluated as soon as it is added. It is off by
// default.
func SetComputationGraphImmediateCompute(cg ComputationGraph, on bool) error {
	got := C.go_dynetSetComputationGraphImmediateCompute(C.uintptr_t(cg), truth(on))
	return errorOf(got.failed)
}

// SetComputationGraphCheckValidity: Sets whether a NaN or an infinity is an error that names the operation that
// produced it. The check covers the loss and all gradients of a backward pass, and under immediate compute every new
// node. It is off by default.
func SetComputationGraphCheckValidity(cg ComputationGraph, on bool) error {
	got := C.go_dynetSetComputationGraphCheckValidity(C.uintptr_t(cg), truth(on))
	return errorOf(got.failed)
}

// GetComputationGraphId: Returns an id that differs between graphs and changes when the graph is cleared.
func GetComputationGraphId(cg ComputationGraph) (uint32, error) {
	got := C.go_dynetGetComputationGraphId(C.uintptr_t(cg))
	return uint32(got.integer), errorOf(got.failed)
}

// GetComputationGraphNodeCount: Returns the number of nodes. An operation may add several.
func GetComputationGraphNodeCount(cg ComputationGraph) (uint, error) {
	got := C.go_dynetGetComputationGraphNodeCount(C.uintptr_t(cg))
	return uint(got.integer), errorOf(got.failed)
}

// PrintComputationGraphViz: Writes the graph to standard error in Graphviz's DOT language.
func PrintComputationGraphViz(cg ComputationGraph) error {
	got := C.go_dynetPrintComputationGraphViz(C.uintptr_t(cg))
	return errorOf(got.failed)
}

// DumpComputationGraph: Evaluates the graph and lists its nodes in a file, or on standard output if filename is empty.
// With nan_check_only, it prints valid or invalid instead of the values.
func DumpComputationGraph(cg ComputationGraph, filename string, showValues bool, showGradients bool, nanCheckOnly bool) error {
	if hasNul(filename) {
		return nulError("dynetDumpComputationGraph", "filename")
	}
	got := C.go_dynetDumpComputationGraph(C.uintptr_t(cg), text(filename), truth(showValues), truth(showGradients), truth(nanCheckOnly))
	return errorOf(got.failed)
}

// CreateExecutionContext: Creates a context with the process-wide settings.
func CreateExecutionContext() (ExecutionContext, error) {
	got := C.go_dynetCreateExecutionContext()
	return ExecutionContext(got.integer), errorOf(got.failed)
}

// DeleteExecutionContext: Deletes the context. Graphs that were created with it do not need it.
func DeleteExecutionContext(context ExecutionContext) error {
	got := C.go_dynetDeleteExecutionContext(C.uintptr_t(context))
	return errorOf(got.failed)
}

// SetExecutionContextDevice: Sets the device on which a graph runs. Null selects the default device. Parameters on
// other devices are transferred, and so are their gradients.
func SetExecutionContextDevice(context ExecutionContext, device Device) error {
	got := C.go_dynetSetExecutionContextDevice(C.uintptr_t(context), C.uintptr_t(device))
	return errorOf(got.failed)
}

// SetExecutionContextAutobatch: Sets whether a graph batches its operations automatically.
func SetExecutionContextAutobatch(context ExecutionContext, on bool) error {
	got := C.go_dynetSetExecutionContextAutobatch(C.uintptr_t(context), truth(on))
	return errorOf(got.failed)
}

// SetExecutionContextThreadLimit: Sets the maximum number of threads for a graph. It can only lower the limit of
// dynetSetNumThreads, and 0 keeps that limit.
func SetExecutionContextThreadLimit(context ExecutionContext, threadLimit uint32) error {
	got := C.go_dynetSetExecutionContextThreadLimit(C.uintptr_t(context), C.uint32_t(threadLimit))
	return errorOf(got.failed)
}

// SetExecutionContextSeed: Gives a graph its own random generator with this seed, so that its draws do not depend on
// other graphs. 0 selects the process-wide generator.
func SetExecutionContextSeed(context ExecutionContext, seed uint64) error {
	got := C.go_dynetSetExecutionContextSeed(C.uintptr_t(context), C.uint64_t(seed))
	return errorOf(got.failed)
}

// CreateComputationGraphWithContext: Creates an empty graph with a copy of the context's settings.
func CreateComputationGraphWithContext(context ExecutionContext) (ComputationGraph, error) {
	got := C.go_dynetCreateComputationGraphWithContext(C.uintptr_t(context))
	return ComputationGraph(got.integer), errorOf(got.failed)
}

// DescribeComputationGraphPlan: Returns a listing of the instructions by which the graph's nodes have been evaluated.
func DescribeComputationGraphPlan(cg ComputationGraph) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetDescribeComputationGraphPlan(C.uintptr_t(cg), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// GetComputationGraphNode: Returns a handle to the node with this index, as dynetGetExpressionIndex returns it.
func GetComputationGraphNode(cg ComputationGraph, index uint32) (Expression, error) {
	got := C.go_dynetGetComputationGraphNode(C.uintptr_t(cg), C.uint32_t(index))
	return Expression(got.integer), errorOf(got.failed)
}

// RepresentComputationGraphAsString: Returns the graph in Graphviz's DOT language.
func RepresentComputationGraphAsString(cg ComputationGraph) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetRepresentComputationGraphAsString(C.uintptr_t(cg), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// CreateDynetParams: Creates the default settings: a seed from the system, no weight decay, automatic batching on.
func CreateDynetParams() (DynetParams, error) {
	got := C.go_dynetCreateDynetParams()
	return DynetParams(got.integer), errorOf(got.failed)
}

// DeleteDynetParams: Deletes the settings.
func DeleteDynetParams(params DynetParams) error {
	got := C.go_dynetDeleteDynetParams(C.uintptr_t(params))
	return errorOf(got.failed)
}

// SetDynetParamsRandomSeed: Sets the random seed. 0 requests a seed from the system.
func SetDynetParamsRandomSeed(params DynetParams, randomSeed uint32) error {
	got := C.go_dynetSetDynetParamsRandomSeed(C.uintptr_t(params), C.uint32_t(randomSeed))
	return errorOf(got.failed)
}

// SetDynetParamsMemDescriptor: Sets the memory size, as one number of megabytes or four separated by commas. It is
// only validated, because memory grows on demand.
func SetDynetParamsMemDescriptor(params DynetParams, memDescriptor string) error {
	if hasNul(memDescriptor) {
		return nulError("dynetSetDynetParamsMemDescriptor", "mem_descriptor")
	}
	got := C.go_dynetSetDynetParamsMemDescriptor(C.uintptr_t(params), text(memDescriptor))
	return errorOf(got.failed)
}

// SetDynetParamsWeightDecay: Sets the weight decay, in [0, 1), of the collections that are created after
// initialization.
func SetDynetParamsWeightDecay(params DynetParams, weightDecay float32) error {
	got := C.go_dynetSetDynetParamsWeightDecay(C.uintptr_t(params), C.float(weightDecay))
	return errorOf(got.failed)
}

// SetDynetParamsAutobatch: Turns automatic batching off for 0, and on for any other value.
func SetDynetParamsAutobatch(params DynetParams, autobatch int32) error {
	got := C.go_dynetSetDynetParamsAutobatch(C.uintptr_t(params), C.int32_t(autobatch))
	return errorOf(got.failed)
}

// SetDynetParamsProfiling: Turns the profiler on for any value other than 0. Its report is printed when the process
// exits.
func SetDynetParamsProfiling(params DynetParams, profiling int32) error {
	got := C.go_dynetSetDynetParamsProfiling(C.uintptr_t(params), C.int32_t(profiling))
	return errorOf(got.failed)
}

// SetDynetParamsSharedParameters: Sets whether forked processes share the weights and the trainer state that are on
// the CPU.
func SetDynetParamsSharedParameters(params DynetParams, sharedParameters bool) error {
	got := C.go_dynetSetDynetParamsSharedParameters(C.uintptr_t(params), truth(sharedParameters))
	return errorOf(got.failed)
}

// SetDynetParamsRequestedGpus: Sets the number of GPUs to open. It has no effect without a GPU backend.
func SetDynetParamsRequestedGpus(params DynetParams, requestedGpus int32) error {
	got := C.go_dynetSetDynetParamsRequestedGpus(C.uintptr_t(params), C.int32_t(requestedGpus))
	return errorOf(got.failed)
}

// Initialize: Initializes the library, and writes the seed that it used into params. A second call prints a warning
// and changes nothing.
func Initialize(params DynetParams) error {
	got := C.go_dynetInitialize(C.uintptr_t(params))
	return errorOf(got.failed)
}

// ResetRng: Reseeds the random generators. Here 0 is an ordinary seed.
func ResetRng(seed uint32) error {
	got := C.go_dynetResetRng(C.uint32_t(seed))
	return errorOf(got.failed)
}

// SetDynetParamsGpuMask: Requests GPU i for each non-zero entry i. Without a GPU backend, such a request makes
// dynetInitialize fail.
func SetDynetParamsGpuMask(params DynetParams, mask []int32) error {
	got := C.go_dynetSetDynetParamsGpuMask(C.uintptr_t(params), addressOf[C.int32_t](mask), C.size_t(len(mask)))
	return errorOf(got.failed)
}

// SetDynetParamsCpuOnly: Requests the CPU, and cancels any request for GPUs.
func SetDynetParamsCpuOnly(params DynetParams) error {
	got := C.go_dynetSetDynetParamsCpuOnly(C.uintptr_t(params))
	return errorOf(got.failed)
}

// IsInitialized: Returns whether dynetInitialize has succeeded.
func IsInitialized() (bool, error) {
	got := C.go_dynetIsInitialized()
	return got.integer != 0, errorOf(got.failed)
}

// GetRandomSeed: Returns the seed in use: that of dynetInitialize or of the latest dynetResetRng.
func GetRandomSeed() (uint32, error) {
	got := C.go_dynetGetRandomSeed()
	return uint32(got.integer), errorOf(got.failed)
}

// GetVersion: Returns the library's version, as major.minor.patch.
func GetVersion() (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetVersion(addressOf[C.char](out), C.size_t(len(out)))
	})
}

// SetNumThreads: Sets the maximum number of threads for one large kernel. 0 means the number of cores that the process
// may use. Results do not depend on it.
func SetNumThreads(threads uint32) error {
	got := C.go_dynetSetNumThreads(C.uint32_t(threads))
	return errorOf(got.failed)
}

// GetNumThreads: Returns the maximum number of threads for one large kernel.
func GetNumThreads() (uint32, error) {
	got := C.go_dynetGetNumThreads()
	return uint32(got.integer), errorOf(got.failed)
}

// SetBfloat16Products: Sets whether large matmuls round their operands to bfloat16. Sums and results stay float32. It
// is off by default.
func SetBfloat16Products(on bool) error {
	got := C.go_dynetSetBfloat16Products(truth(on))
	return errorOf(got.failed)
}

// SetProfiling: Starts or stops the profiler. Call it while no other thread uses the library.
func SetProfiling(on bool) error {
	got := C.go_dynetSetProfiling(truth(on))
	return errorOf(got.failed)
}

// GetProfileReport: Returns a table of time, calls and mean batch size per operation, over all threads since the
// latest reset.
func GetProfileReport() (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetProfileReport(addressOf[C.char](out), C.size_t(len(out)))
	})
}

// SaveProfileTrace: Writes the first million profiled events in Chrome's trace format, which Perfetto opens.
func SaveProfileTrace(path string) error {
	if hasNul(path) {
		return nulError("dynetSaveProfileTrace", "path")
	}
	got := C.go_dynetSaveProfileTrace(text(path))
	return errorOf(got.failed)
}

// ResetProfile: Discards the profiler's measurements.
func ResetProfile() error {
	got := C.go_dynetResetProfile()
	return errorOf(got.failed)
}

// CreateTextFileSaver: Creates a saver, and checks that the file can be written. Unless append is set, the first save
// replaces the file.
func CreateTextFileSaver(filename string, append bool) (TextFileSaver, error) {
	if hasNul(filename) {
		return 0, nulError("dynetCreateTextFileSaver", "filename")
	}
	got := C.go_dynetCreateTextFileSaver(text(filename), truth(append))
	return TextFileSaver(got.integer), errorOf(got.failed)
}

// DeleteTextFileSaver: Deletes the saver. Completed saves are already on disk.
func DeleteTextFileSaver(saver TextFileSaver) error {
	got := C.go_dynetDeleteTextFileSaver(C.uintptr_t(saver))
	return errorOf(got.failed)
}

// SaveParameterCollection: Saves all parameters, then all tables. A key starts with '/' and replaces the collection's
// name.
func SaveParameterCollection(saver TextFileSaver, model ParameterCollection, key string) error {
	if hasNul(key) {
		return nulError("dynetSaveParameterCollection", "key")
	}
	got := C.go_dynetSaveParameterCollection(C.uintptr_t(saver), C.uintptr_t(model), text(key))
	return errorOf(got.failed)
}

// SaveParameter: Saves one parameter under key, or otherwise its own name.
func SaveParameter(saver TextFileSaver, param Parameter, key string) error {
	if hasNul(key) {
		return nulError("dynetSaveParameter", "key")
	}
	got := C.go_dynetSaveParameter(C.uintptr_t(saver), C.uintptr_t(param), text(key))
	return errorOf(got.failed)
}

// SaveLookupParameter: Saves one table under key, or otherwise its own name.
func SaveLookupParameter(saver TextFileSaver, param LookupParameter, key string) error {
	if hasNul(key) {
		return nulError("dynetSaveLookupParameter", "key")
	}
	got := C.go_dynetSaveLookupParameter(C.uintptr_t(saver), C.uintptr_t(param), text(key))
	return errorOf(got.failed)
}

// CreateTextFileLoader: Creates a loader. Each call that loads opens the file.
func CreateTextFileLoader(filename string) (TextFileLoader, error) {
	if hasNul(filename) {
		return 0, nulError("dynetCreateTextFileLoader", "filename")
	}
	got := C.go_dynetCreateTextFileLoader(text(filename))
	return TextFileLoader(got.integer), errorOf(got.failed)
}

// DeleteTextFileLoader: Deletes the loader.
func DeleteTextFileLoader(loader TextFileLoader) error {
	got := C.go_dynetDeleteTextFileLoader(C.uintptr_t(loader))
	return errorOf(got.failed)
}

// PopulateParameterCollection: Assigns the records under key, or all records, by position. Counts and shapes must
// match.
func PopulateParameterCollection(loader TextFileLoader, model ParameterCollection, key string) error {
	if hasNul(key) {
		return nulError("dynetPopulateParameterCollection", "key")
	}
	got := C.go_dynetPopulateParameterCollection(C.uintptr_t(loader), C.uintptr_t(model), text(key))
	return errorOf(got.failed)
}

// PopulateParameter: Assigns the first record named key.
func PopulateParameter(loader TextFileLoader, param Parameter, key string) error {
	if hasNul(key) {
		return nulError("dynetPopulateParameter", "key")
	}
	got := C.go_dynetPopulateParameter(C.uintptr_t(loader), C.uintptr_t(param), text(key))
	return errorOf(got.failed)
}

// PopulateLookupParameter: Assigns the first table record named key.
func PopulateLookupParameter(loader TextFileLoader, param LookupParameter, key string) error {
	if hasNul(key) {
		return nulError("dynetPopulateLookupParameter", "key")
	}
	got := C.go_dynetPopulateLookupParameter(C.uintptr_t(loader), C.uintptr_t(param), text(key))
	return errorOf(got.failed)
}

// LoadParameterFromParameterCollection: Adds the file's record named key to model.
func LoadParameterFromParameterCollection(loader TextFileLoader, model ParameterCollection, key string) (Parameter, error) {
	if hasNul(key) {
		return 0, nulError("dynetLoadParameterFromParameterCollection", "key")
	}
	got := C.go_dynetLoadParameterFromParameterCollection(C.uintptr_t(loader), C.uintptr_t(model), text(key))
	return Parameter(got.integer), errorOf(got.failed)
}

// LoadLookupParameterFromParameterCollection: Adds the file's table record named key to model.
func LoadLookupParameterFromParameterCollection(loader TextFileLoader, model ParameterCollection, key string) (LookupParameter, error) {
	if hasNul(key) {
		return 0, nulError("dynetLoadLookupParameterFromParameterCollection", "key")
	}
	got := C.go_dynetLoadLookupParameterFromParameterCollection(C.uintptr_t(loader), C.uintptr_t(model), text(key))
	return LookupParameter(got.integer), errorOf(got.failed)
}

// LoadDuplicateParameter: Adds a record named key to model. occurrence is the number of earlier parameter records with
// that name.
func LoadDuplicateParameter(loader TextFileLoader, model ParameterCollection, key string, occurrence uint32) (Parameter, error) {
	if hasNul(key) {
		return 0, nulError("dynetLoadDuplicateParameter", "key")
	}
	got := C.go_dynetLoadDuplicateParameter(C.uintptr_t(loader), C.uintptr_t(model), text(key), C.uint32_t(occurrence))
	return Parameter(got.integer), errorOf(got.failed)
}

// LoadDuplicateLookupParameter: Adds a table record named key to model. occurrence is the number of earlier table
// records with that name.
func LoadDuplicateLookupParameter(loader TextFileLoader, model ParameterCollection, key string, occurrence uint32) (LookupParameter, error) {
	if hasNul(key) {
		return 0, nulError("dynetLoadDuplicateLookupParameter", "key")
	}
	got := C.go_dynetLoadDuplicateLookupParameter(C.uintptr_t(loader), C.uintptr_t(model), text(key), C.uint32_t(occurrence))
	return LookupParameter(got.integer), errorOf(got.failed)
}

// HasTextFileLoaderRecord: Returns whether the file has a record of either kind named key.
func HasTextFileLoaderRecord(loader TextFileLoader, key string) (bool, error) {
	if hasNul(key) {
		return false, nulError("dynetHasTextFileLoaderRecord", "key")
	}
	got := C.go_dynetHasTextFileLoaderRecord(C.uintptr_t(loader), text(key))
	return got.integer != 0, errorOf(got.failed)
}

// CreateOutputFile: Begins an atomic replacement of a file, for contents that take several calls to write.
func CreateOutputFile(filename string) (OutputFile, error) {
	if hasNul(filename) {
		return 0, nulError("dynetCreateOutputFile", "filename")
	}
	got := C.go_dynetCreateOutputFile(text(filename))
	return OutputFile(got.integer), errorOf(got.failed)
}

// DeleteOutputFile: Deletes the handle, and discards contents that were not committed.
func DeleteOutputFile(file OutputFile) error {
	got := C.go_dynetDeleteOutputFile(C.uintptr_t(file))
	return errorOf(got.failed)
}

// WriteOutputFileBytes: Appends bytes to the new contents. If writing fails, the file is closed.
func WriteOutputFileBytes(file OutputFile, bytes []byte) error {
	got := C.go_dynetWriteOutputFileBytes(C.uintptr_t(file), addressOf[C.uint8_t](bytes), C.size_t(len(bytes)))
	return errorOf(got.failed)
}

// WriteOutputFileParameter: Appends the text record of a parameter, named name. If writing fails, the file is closed.
func WriteOutputFileParameter(file OutputFile, param Parameter, name string) error {
	if hasNul(name) {
		return nulError("dynetWriteOutputFileParameter", "name")
	}
	got := C.go_dynetWriteOutputFileParameter(C.uintptr_t(file), C.uintptr_t(param), text(name))
	return errorOf(got.failed)
}

// WriteOutputFileLookupParameter: Appends the text record of a table, named name. If writing fails, the file is
// closed.
func WriteOutputFileLookupParameter(file OutputFile, param LookupParameter, name string) error {
	if hasNul(name) {
		return nulError("dynetWriteOutputFileLookupParameter", "name")
	}
	got := C.go_dynetWriteOutputFileLookupParameter(C.uintptr_t(file), C.uintptr_t(param), text(name))
	return errorOf(got.failed)
}

// CommitOutputFile: Replaces the old contents, and closes the file even if that fails. The data is on disk when it
// returns.
func CommitOutputFile(file OutputFile) error {
	got := C.go_dynetCommitOutputFile(C.uintptr_t(file))
	return errorOf(got.failed)
}

// CreateParameter: Creates an empty handle, which refers to no parameter.
func CreateParameter() (Parameter, error) {
	got := C.go_dynetCreateParameter()
	return Parameter(got.integer), errorOf(got.failed)
}

// DeleteParameter: Deletes the handle. The parameter stays in its collection.
func DeleteParameter(param Parameter) error {
	got := C.go_dynetDeleteParameter(C.uintptr_t(param))
	return errorOf(got.failed)
}

// FillParameterWithZeros: Zeroes the values and the gradient.
func FillParameterWithZeros(param Parameter) error {
	got := C.go_dynetFillParameterWithZeros(C.uintptr_t(param))
	return errorOf(got.failed)
}

// GetParameterDim: Returns a copy of the shape.
func GetParameterDim(param Parameter) (Dim, error) {
	got := C.go_dynetGetParameterDim(C.uintptr_t(param))
	return Dim(got.integer), errorOf(got.failed)
}

// GetParameterValues: Returns a live view of the values.
func GetParameterValues(param Parameter) (Tensor, error) {
	got := C.go_dynetGetParameterValues(C.uintptr_t(param))
	return Tensor(got.integer), errorOf(got.failed)
}

// GetParameterGradients: Returns a live view of the gradient.
func GetParameterGradients(param Parameter) (Tensor, error) {
	got := C.go_dynetGetParameterGradients(C.uintptr_t(param))
	return Tensor(got.integer), errorOf(got.failed)
}

// SetParameterUpdated: Sets whether trainers update the parameter.
func SetParameterUpdated(param Parameter, b bool) error {
	got := C.go_dynetSetParameterUpdated(C.uintptr_t(param), truth(b))
	return errorOf(got.failed)
}

// IsParameterUpdated: Returns whether trainers update the parameter.
func IsParameterUpdated(param Parameter) (bool, error) {
	got := C.go_dynetIsParameterUpdated(C.uintptr_t(param))
	return got.integer != 0, errorOf(got.failed)
}

// GetParameterName: Returns the full name, such as "/encoder/w".
func GetParameterName(param Parameter) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetParameterName(C.uintptr_t(param), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// SetParameterName: Replaces the full name of the parameter, which files store. It cannot be empty.
func SetParameterName(param Parameter, name string) error {
	if hasNul(name) {
		return nulError("dynetSetParameterName", "name")
	}
	got := C.go_dynetSetParameterName(C.uintptr_t(param), text(name))
	return errorOf(got.failed)
}

// GetParameterId: Returns a number that identifies the parameter behind the handle, among all parameters and tables of
// the process.
func GetParameterId(param Parameter) (uint64, error) {
	got := C.go_dynetGetParameterId(C.uintptr_t(param))
	return uint64(got.integer), errorOf(got.failed)
}

// SetParameterValues: Replaces all values, in column-major order.
func SetParameterValues(param Parameter, values []float32) error {
	got := C.go_dynetSetParameterValues(C.uintptr_t(param), addressOf[C.float](values), C.size_t(len(values)))
	return errorOf(got.failed)
}

// ScaleParameter: Multiplies the values.
func ScaleParameter(param Parameter, factor float32) error {
	got := C.go_dynetScaleParameter(C.uintptr_t(param), C.float(factor))
	return errorOf(got.failed)
}

// ScaleParameterGradient: Multiplies the gradient.
func ScaleParameterGradient(param Parameter, factor float32) error {
	got := C.go_dynetScaleParameterGradient(C.uintptr_t(param), C.float(factor))
	return errorOf(got.failed)
}

// ClipParameter: Clamps each value to [left, right].
func ClipParameter(param Parameter, left float32, right float32) error {
	got := C.go_dynetClipParameter(C.uintptr_t(param), C.float(left), C.float(right))
	return errorOf(got.failed)
}

// CreateLookupParameter: Creates an empty handle, which refers to no table.
func CreateLookupParameter() (LookupParameter, error) {
	got := C.go_dynetCreateLookupParameter()
	return LookupParameter(got.integer), errorOf(got.failed)
}

// DeleteLookupParameter: Deletes the handle. The table stays in its collection.
func DeleteLookupParameter(param LookupParameter) error {
	got := C.go_dynetDeleteLookupParameter(C.uintptr_t(param))
	return errorOf(got.failed)
}

// InitializeLookupParameter: Sets one row.
func InitializeLookupParameter(param LookupParameter, index uint32, value []float32) error {
	got := C.go_dynetInitializeLookupParameter(C.uintptr_t(param), C.uint32_t(index), addressOf[C.float](value), C.size_t(len(value)))
	return errorOf(got.failed)
}

// FillLookupParameterWithZeros: Zeroes the values and keeps the gradient.
func FillLookupParameterWithZeros(param LookupParameter) error {
	got := C.go_dynetFillLookupParameterWithZeros(C.uintptr_t(param))
	return errorOf(got.failed)
}

// GetLookupParameterDim: Returns a copy of the shape of one row.
func GetLookupParameterDim(param LookupParameter) (Dim, error) {
	got := C.go_dynetGetLookupParameterDim(C.uintptr_t(param))
	return Dim(got.integer), errorOf(got.failed)
}

// GetLookupParameterValues: Returns a live view of each row. Delete each with dynetDeleteTensor.
func GetLookupParameterValues(param LookupParameter) ([]Tensor, error) {
	return twoCall(func(out []Tensor) C.outcome {
		return C.go_dynetGetLookupParameterValues(C.uintptr_t(param), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// SetLookupParameterUpdated: Sets whether trainers update the table.
func SetLookupParameterUpdated(param LookupParameter, b bool) error {
	got := C.go_dynetSetLookupParameterUpdated(C.uintptr_t(param), truth(b))
	return errorOf(got.failed)
}

// IsLookupParameterUpdated: Returns whether trainers update the table.
func IsLookupParameterUpdated(param LookupParameter) (bool, error) {
	got := C.go_dynetIsLookupParameterUpdated(C.uintptr_t(param))
	return got.integer != 0, errorOf(got.failed)
}

// GetLookupParameterName: Returns the full name, such as "/encoder/words".
func GetLookupParameterName(param LookupParameter) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetLookupParameterName(C.uintptr_t(param), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// SetLookupParameterName: Replaces the full name of the table, which files store. It cannot be empty.
func SetLookupParameterName(param LookupParameter, name string) error {
	if hasNul(name) {
		return nulError("dynetSetLookupParameterName", "name")
	}
	got := C.go_dynetSetLookupParameterName(C.uintptr_t(param), text(name))
	return errorOf(got.failed)
}

// GetLookupParameterId: Returns a number that identifies the table behind the handle, among all parameters and tables
// of the process.
func GetLookupParameterId(param LookupParameter) (uint64, error) {
	got := C.go_dynetGetLookupParameterId(C.uintptr_t(param))
	return uint64(got.integer), errorOf(got.failed)
}

// GetLookupParameterRowCount: Returns the number of rows.
func GetLookupParameterRowCount(param LookupParameter) (uint32, error) {
	got := C.go_dynetGetLookupParameterRowCount(C.uintptr_t(param))
	return uint32(got.integer), errorOf(got.failed)
}

// GetLookupParameterAllValues: Returns a live view of the whole table, whose last axis is the row.
func GetLookupParameterAllValues(param LookupParameter) (Tensor, error) {
	got := C.go_dynetGetLookupParameterAllValues(C.uintptr_t(param))
	return Tensor(got.integer), errorOf(got.failed)
}

// GetLookupParameterAllGradients: Returns a live view of the whole table's gradient.
func GetLookupParameterAllGradients(param LookupParameter) (Tensor, error) {
	got := C.go_dynetGetLookupParameterAllGradients(C.uintptr_t(param))
	return Tensor(got.integer), errorOf(got.failed)
}

// GetLookupParameterRowValues: Returns the listed rows, concatenated.
func GetLookupParameterRowValues(param LookupParameter, rows []uint32) ([]float32, error) {
	return twoCall(func(out []float32) C.outcome {
		return C.go_dynetGetLookupParameterRowValues(C.uintptr_t(param), addressOf[C.uint32_t](rows), C.size_t(len(rows)), addressOf[C.float](out), C.size_t(len(out)))
	})
}

// GetLookupParameterRowGradients: Returns the gradients of the listed rows, concatenated.
func GetLookupParameterRowGradients(param LookupParameter, rows []uint32) ([]float32, error) {
	return twoCall(func(out []float32) C.outcome {
		return C.go_dynetGetLookupParameterRowGradients(C.uintptr_t(param), addressOf[C.uint32_t](rows), C.size_t(len(rows)), addressOf[C.float](out), C.size_t(len(out)))
	})
}

// InitializeLookupParameterRows: Sets consecutive rows, starting at first. The length of values determines their
// number.
func InitializeLookupParameterRows(param LookupParameter, first uint32, values []float32) error {
	got := C.go_dynetInitializeLookupParameterRows(C.uintptr_t(param), C.uint32_t(first), addressOf[C.float](values), C.size_t(len(values)))
	return errorOf(got.failed)
}

// AddLookupParameterRows: Appends count rows, by default with Glorot values. The other rows keep their values,
// gradients and trainer state. A node of the whole table must be added again.
func AddLookupParameterRows(param LookupParameter, count uint32, init ParameterInit) error {
	got := C.go_dynetAddLookupParameterRows(C.uintptr_t(param), C.uint32_t(count), C.uintptr_t(init))
	return errorOf(got.failed)
}

// ScaleLookupParameter: Multiplies the values.
func ScaleLookupParameter(param LookupParameter, factor float32) error {
	got := C.go_dynetScaleLookupParameter(C.uintptr_t(param), C.float(factor))
	return errorOf(got.failed)
}

// ScaleLookupParameterGradient: Multiplies the gradient.
func ScaleLookupParameterGradient(param LookupParameter, factor float32) error {
	got := C.go_dynetScaleLookupParameterGradient(C.uintptr_t(param), C.float(factor))
	return errorOf(got.failed)
}

// CreateParameterCollection: Creates an empty root collection, named "/".
func CreateParameterCollection() (ParameterCollection, error) {
	got := C.go_dynetCreateParameterCollection()
	return ParameterCollection(got.integer), errorOf(got.failed)
}

// DeleteParameterCollection: Deletes the handle. A parameter lives as long as any handle, graph, builder or trainer
// uses it.
func DeleteParameterCollection(pc ParameterCollection) error {
	got := C.go_dynetDeleteParameterCollection(C.uintptr_t(pc))
	return errorOf(got.failed)
}

// GetParameterCollectionGradientL2Norm: Returns the L2 norm of all gradients together.
func GetParameterCollectionGradientL2Norm(pc ParameterCollection) (float32, error) {
	got := C.go_dynetGetParameterCollectionGradientL2Norm(C.uintptr_t(pc))
	return float32(got.real), errorOf(got.failed)
}

// SetParameterCollectionWeightDecayLambda: Sets the weight decay lambda, in [0, 1). Each update ends by multiplying
// the weights by 1 - lambda.
func SetParameterCollectionWeightDecayLambda(pc ParameterCollection, lambda float32) error {
	got := C.go_dynetSetParameterCollectionWeightDecayLambda(C.uintptr_t(pc), C.float(lambda))
	return errorOf(got.failed)
}

// GetParameterCollectionWeightDecayLambda: Returns the collection's weight decay lambda, which it inherits from its
// parent until it is set.
func GetParameterCollectionWeightDecayLambda(pc ParameterCollection) (float32, error) {
	got := C.go_dynetGetParameterCollectionWeightDecayLambda(C.uintptr_t(pc))
	return float32(got.real), errorOf(got.failed)
}

// AddParametersToParameterCollection: Adds a parameter, by default with Glorot values. A name cannot contain '/'.
func AddParametersToParameterCollection(pc ParameterCollection, d Dim, init ParameterInit, name string, device Device) (Parameter, error) {
	if hasNul(name) {
		return 0, nulError("dynetAddParametersToParameterCollection", "name")
	}
	got := C.go_dynetAddParametersToParameterCollection(C.uintptr_t(pc), C.uintptr_t(d), C.uintptr_t(init), text(name), C.uintptr_t(device))
	return Parameter(got.integer), errorOf(got.failed)
}

// AddLookupParametersToParameterCollection: Adds a table of n rows of shape d, by default with Glorot values.
func AddLookupParametersToParameterCollection(pc ParameterCollection, n uint32, d Dim, init ParameterInit, name string, device Device) (LookupParameter, error) {
	if hasNul(name) {
		return 0, nulError("dynetAddLookupParametersToParameterCollection", "name")
	}
	got := C.go_dynetAddLookupParametersToParameterCollection(C.uintptr_t(pc), C.uint32_t(n), C.uintptr_t(d), C.uintptr_t(init), text(name), C.uintptr_t(device))
	return LookupParameter(got.integer), errorOf(got.failed)
}

// AddSubcollectionToParameterCollection: Adds a sub-collection, whose parameters also belong to pc.
func AddSubcollectionToParameterCollection(pc ParameterCollection, name string) (ParameterCollection, error) {
	if hasNul(name) {
		return 0, nulError("dynetAddSubcollectionToParameterCollection", "name")
	}
	got := C.go_dynetAddSubcollectionToParameterCollection(C.uintptr_t(pc), text(name))
	return ParameterCollection(got.integer), errorOf(got.failed)
}

// GetParameterCollectionParameterCount: Returns the number of scalars, tables and sub-collections included.
func GetParameterCollectionParameterCount(pc ParameterCollection) (uint, error) {
	got := C.go_dynetGetParameterCollectionParameterCount(C.uintptr_t(pc))
	return uint(got.integer), errorOf(got.failed)
}

// GetParameterCollectionUpdatedParameterCount: Returns the number of scalars that trainers update.
func GetParameterCollectionUpdatedParameterCount(pc ParameterCollection) (uint, error) {
	got := C.go_dynetGetParameterCollectionUpdatedParameterCount(C.uintptr_t(pc))
	return uint(got.integer), errorOf(got.failed)
}

// GetParameterCollectionName: Returns the full name, such as "/" or "/encoder/".
func GetParameterCollectionName(pc ParameterCollection) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetParameterCollectionName(C.uintptr_t(pc), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// GetParameterCollectionParameters: Returns the dense parameters in creation order, those of sub-collections included.
// Delete each handle.
func GetParameterCollectionParameters(pc ParameterCollection) ([]Parameter, error) {
	return twoCall(func(out []Parameter) C.outcome {
		return C.go_dynetGetParameterCollectionParameters(C.uintptr_t(pc), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// GetParameterCollectionLookupParameters: Returns the tables in creation order, those of sub-collections included.
// Delete each handle.
func GetParameterCollectionLookupParameters(pc ParameterCollection) ([]LookupParameter, error) {
	return twoCall(func(out []LookupParameter) C.outcome {
		return C.go_dynetGetParameterCollectionLookupParameters(C.uintptr_t(pc), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// ResetParameterCollectionGradient: Zeroes all gradients.
func ResetParameterCollectionGradient(pc ParameterCollection) error {
	got := C.go_dynetResetParameterCollectionGradient(C.uintptr_t(pc))
	return errorOf(got.failed)
}

// CreateSavepoint: Records which parameters and names pc has, and the state of the random generator that initializes
// parameters. It copies no values.
func CreateSavepoint(pc ParameterCollection) (Savepoint, error) {
	got := C.go_dynetCreateSavepoint(C.uintptr_t(pc))
	return Savepoint(got.integer), errorOf(got.failed)
}

// DeleteSavepoint: Deletes the savepoint. The collection does not change.
func DeleteSavepoint(savepoint Savepoint) error {
	got := C.go_dynetDeleteSavepoint(C.uintptr_t(savepoint))
	return errorOf(got.failed)
}

// RollBackParameterCollection: Removes the parameters added since the savepoint of pc, and restores its name counters
// and the random generator. It is an error if a trainer has state for one of them, or if an ancestor of pc has gained
// a parameter after them.
func RollBackParameterCollection(pc ParameterCollection, savepoint Savepoint) error {
	got := C.go_dynetRollBackParameterCollection(C.uintptr_t(pc), C.uintptr_t(savepoint))
	return errorOf(got.failed)
}

// QuantizeParameterCollection: Stores the matrices and tables as DYNET_C_I8, DYNET_C_F16 or DYNET_C_BF16, which
// freezes them. Other parameters stay float32.
func QuantizeParameterCollection(pc ParameterCollection, elementType int32) error {
	got := C.go_dynetQuantizeParameterCollection(C.uintptr_t(pc), C.int32_t(elementType))
	return errorOf(got.failed)
}

// SetParameterCollectionSkipInitialization: Sets whether parameters that are added later ignore their initializers and
// hold zeros, which takes no time and no resident memory.
func SetParameterCollectionSkipInitialization(pc ParameterCollection, b bool) error {
	got := C.go_dynetSetParameterCollectionSkipInitialization(C.uintptr_t(pc), truth(b))
	return errorOf(got.failed)
}

// QuantizeParameter: Stores the matrix as DYNET_C_I8, DYNET_C_F16 or DYNET_C_BF16, which freezes it.
func QuantizeParameter(param Parameter, elementType int32) error {
	got := C.go_dynetQuantizeParameter(C.uintptr_t(param), C.int32_t(elementType))
	return errorOf(got.failed)
}

// SetParameterQuantizable: Sets whether dynetQuantizeParameterCollection converts the matrix. The default is true.
func SetParameterQuantizable(param Parameter, b bool) error {
	got := C.go_dynetSetParameterQuantizable(C.uintptr_t(param), truth(b))
	return errorOf(got.failed)
}

// IsParameterQuantizable: Returns whether dynetQuantizeParameterCollection converts the matrix.
func IsParameterQuantizable(param Parameter) (bool, error) {
	got := C.go_dynetIsParameterQuantizable(C.uintptr_t(param))
	return got.integer != 0, errorOf(got.failed)
}

// GetParameterElementType: Returns the type in which the values are stored: DYNET_C_F32, DYNET_C_F16, DYNET_C_BF16 or
// DYNET_C_I8.
func GetParameterElementType(param Parameter) (int32, error) {
	got := C.go_dynetGetParameterElementType(C.uintptr_t(param))
	return int32(got.integer), errorOf(got.failed)
}

// QuantizeLookupParameter: Stores the table as DYNET_C_I8, DYNET_C_F16 or DYNET_C_BF16, which freezes it.
func QuantizeLookupParameter(param LookupParameter, elementType int32) error {
	got := C.go_dynetQuantizeLookupParameter(C.uintptr_t(param), C.int32_t(elementType))
	return errorOf(got.failed)
}

// SetLookupParameterQuantizable: Sets whether dynetQuantizeParameterCollection converts the table. The default is
// true.
func SetLookupParameterQuantizable(param LookupParameter, b bool) error {
	got := C.go_dynetSetLookupParameterQuantizable(C.uintptr_t(param), truth(b))
	return errorOf(got.failed)
}

// IsLookupParameterQuantizable: Returns whether dynetQuantizeParameterCollection converts the table.
func IsLookupParameterQuantizable(param LookupParameter) (bool, error) {
	got := C.go_dynetIsLookupParameterQuantizable(C.uintptr_t(param))
	return got.integer != 0, errorOf(got.failed)
}

// GetLookupParameterElementType: Returns the type in which the values are stored: DYNET_C_F32, DYNET_C_F16,
// DYNET_C_BF16 or DYNET_C_I8.
func GetLookupParameterElementType(param LookupParameter) (int32, error) {
	got := C.go_dynetGetLookupParameterElementType(C.uintptr_t(param))
	return int32(got.integer), errorOf(got.failed)
}

// DeleteParameterInit: Deletes the initializer.
func DeleteParameterInit(init ParameterInit) error {
	got := C.go_dynetDeleteParameterInit(C.uintptr_t(init))
	return errorOf(got.failed)
}

// CreateParameterInitNormal: Creates an initializer that draws from the normal distribution with mean m and variance
// v.
func CreateParameterInitNormal(m float32, v float32) (ParameterInit, error) {
	got := C.go_dynetCreateParameterInitNormal(C.float(m), C.float(v))
	return ParameterInit(got.integer), errorOf(got.failed)
}

// CreateParameterInitUniform: Creates an initializer that draws uniformly between l and r, which must differ.
func CreateParameterInitUniform(l float32, r float32) (ParameterInit, error) {
	got := C.go_dynetCreateParameterInitUniform(C.float(l), C.float(r))
	return ParameterInit(got.integer), errorOf(got.failed)
}

// CreateParameterInitConst: Creates an initializer that sets every element to c.
func CreateParameterInitConst(c float32) (ParameterInit, error) {
	got := C.go_dynetCreateParameterInitConst(C.float(c))
	return ParameterInit(got.integer), errorOf(got.failed)
}

// CreateParameterInitIdentity: Creates an initializer that sets a square matrix to the identity.
func CreateParameterInitIdentity() (ParameterInit, error) {
	got := C.go_dynetCreateParameterInitIdentity()
	return ParameterInit(got.integer), errorOf(got.failed)
}

// CreateParameterInitGlorot: Creates a Glorot initializer: uniform, scaled by the sum of the axis sizes. With
// is_lookup, that sum excludes the row count.
func CreateParameterInitGlorot(isLookup bool, gain float32) (ParameterInit, error) {
	got := C.go_dynetCreateParameterInitGlorot(truth(isLookup), C.float(gain))
	return ParameterInit(got.integer), errorOf(got.failed)
}

// CreateParameterInitSaxe: Creates an initializer that sets a square matrix to a random orthogonal matrix times gain.
func CreateParameterInitSaxe(gain float32) (ParameterInit, error) {
	got := C.go_dynetCreateParameterInitSaxe(C.float(gain))
	return ParameterInit(got.integer), errorOf(got.failed)
}

// CreateParameterInitFromFile: Creates an initializer that reads whitespace-separated values in column-major order
// from the file f, when a parameter is created.
func CreateParameterInitFromFile(f string) (ParameterInit, error) {
	if hasNul(f) {
		return 0, nulError("dynetCreateParameterInitFromFile", "f")
	}
	got := C.go_dynetCreateParameterInitFromFile(text(f))
	return ParameterInit(got.integer), errorOf(got.failed)
}

// CreateParameterInitFromVector: Creates an initializer that copies the given values, in column-major order.
func CreateParameterInitFromVector(v []float32) (ParameterInit, error) {
	got := C.go_dynetCreateParameterInitFromVector(addressOf[C.float](v), C.size_t(len(v)))
	return ParameterInit(got.integer), errorOf(got.failed)
}

// DeleteRNNBuilder: Deletes the builder. Its parameters stay in their collection.
func DeleteRNNBuilder(builder RNNBuilder) error {
	got := C.go_dynetDeleteRNNBuilder(C.uintptr_t(builder))
	return errorOf(got.failed)
}

// GetRNNBuilderStatePointer: Returns the index of the current state, which is -1 at the start of a sequence.
func GetRNNBuilderStatePointer(builder RNNBuilder) (int32, error) {
	got := C.go_dynetGetRNNBuilderStatePointer(C.uintptr_t(builder))
	return int32(got.integer), errorOf(got.failed)
}

// ResetRNNBuilderGraph: Binds the builder to a graph and adds its parameters, as constants unless update is set.
func ResetRNNBuilderGraph(builder RNNBuilder, cg ComputationGraph, update bool) error {
	got := C.go_dynetResetRNNBuilderGraph(C.uintptr_t(builder), C.uintptr_t(cg), truth(update))
	return errorOf(got.failed)
}

// ReloadRNNBuilderParameters: Adds the parameters to the builder's graph again, so that later steps read their current
// values, as constants unless update is set. States and dropout masks stay valid. Call it again if a revert removes
// the new nodes.
func ReloadRNNBuilderParameters(builder RNNBuilder, update bool) error {
	got := C.go_dynetReloadRNNBuilderParameters(C.uintptr_t(builder), truth(update))
	return errorOf(got.failed)
}

// StartRNNBuilderNewSequence: Starts a sequence from a full state, or from zeros if n is 0.
func StartRNNBuilderNewSequence(builder RNNBuilder, h0 []Expression) error {
	got := C.go_dynetStartRNNBuilderNewSequence(C.uintptr_t(builder), addressOf[C.uintptr_t](h0), C.size_t(len(h0)))
	return errorOf(got.failed)
}

// SetRNNBuilderHiddenState: Appends a state with these hidden states and the cells of state prev.
func SetRNNBuilderHiddenState(builder RNNBuilder, prev int32, hNew []Expression) error {
	got := C.go_dynetSetRNNBuilderHiddenState(C.uintptr_t(builder), C.int32_t(prev), addressOf[C.uintptr_t](hNew), C.size_t(len(hNew)))
	return errorOf(got.failed)
}

// SetRNNBuilderCellState: Appends a full state. Given cells alone, it keeps the hidden states of state prev.
func SetRNNBuilderCellState(builder RNNBuilder, prev int32, cNew []Expression) error {
	got := C.go_dynetSetRNNBuilderCellState(C.uintptr_t(builder), C.int32_t(prev), addressOf[C.uintptr_t](cNew), C.size_t(len(cNew)))
	return errorOf(got.failed)
}

// AddRNNBuilderInput: Extends the current state and returns the top layer's output.
func AddRNNBuilderInput(builder RNNBuilder, x Expression) (Expression, error) {
	got := C.go_dynetAddRNNBuilderInput(C.uintptr_t(builder), C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// AddRNNBuilderInputToState: Extends state prev and returns the top layer's output.
func AddRNNBuilderInputToState(builder RNNBuilder, prev int32, x Expression) (Expression, error) {
	got := C.go_dynetAddRNNBuilderInputToState(C.uintptr_t(builder), C.int32_t(prev), C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// AddRNNBuilderInputs: Extends state prev by a whole sequence, atomically, and returns each step's output. The new
// states have consecutive indices. A size query adds no nodes.
func AddRNNBuilderInputs(builder RNNBuilder, prev int32, xs []Expression) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetAddRNNBuilderInputs(C.uintptr_t(builder), C.int32_t(prev), addressOf[C.uintptr_t](xs), C.size_t(len(xs)), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// RewindRNNBuilderOneStep: Makes the current state's parent current.
func RewindRNNBuilderOneStep(builder RNNBuilder) error {
	got := C.go_dynetRewindRNNBuilderOneStep(C.uintptr_t(builder))
	return errorOf(got.failed)
}

// GetRNNBuilderParentStatePointer: Returns the state that state p extends.
func GetRNNBuilderParentStatePointer(builder RNNBuilder, p int32) (int32, error) {
	got := C.go_dynetGetRNNBuilderParentStatePointer(C.uintptr_t(builder), C.int32_t(p))
	return int32(got.integer), errorOf(got.failed)
}

// SetRNNBuilderDropout: Sets every dropout rate of the builder.
func SetRNNBuilderDropout(builder RNNBuilder, d float32) error {
	got := C.go_dynetSetRNNBuilderDropout(C.uintptr_t(builder), C.float(d))
	return errorOf(got.failed)
}

// DisableRNNBuilderDropout: Sets every dropout rate to 0.
func DisableRNNBuilderDropout(builder RNNBuilder) error {
	got := C.go_dynetDisableRNNBuilderDropout(C.uintptr_t(builder))
	return errorOf(got.failed)
}

// GetRNNBuilderLastOutput: Returns the top layer's hidden state in the current state.
func GetRNNBuilderLastOutput(builder RNNBuilder) (Expression, error) {
	got := C.go_dynetGetRNNBuilderLastOutput(C.uintptr_t(builder))
	return Expression(got.integer), errorOf(got.failed)
}

// GetRNNBuilderFinalHiddenState: Returns the hidden states of the state created last.
func GetRNNBuilderFinalHiddenState(builder RNNBuilder) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetGetRNNBuilderFinalHiddenState(C.uintptr_t(builder), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// GetRNNBuilderHiddenState: Returns the hidden states of state i.
func GetRNNBuilderHiddenState(builder RNNBuilder, i int32) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetGetRNNBuilderHiddenState(C.uintptr_t(builder), C.int32_t(i), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// GetRNNBuilderFinalCellState: Returns the full state created last.
func GetRNNBuilderFinalCellState(builder RNNBuilder) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetGetRNNBuilderFinalCellState(C.uintptr_t(builder), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// GetRNNBuilderCellState: Returns the full state i.
func GetRNNBuilderCellState(builder RNNBuilder, i int32) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetGetRNNBuilderCellState(C.uintptr_t(builder), C.int32_t(i), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// GetRNNBuilderNumH0Components: Returns the number of expressions in a full state.
func GetRNNBuilderNumH0Components(builder RNNBuilder) (int32, error) {
	got := C.go_dynetGetRNNBuilderNumH0Components(C.uintptr_t(builder))
	return int32(got.integer), errorOf(got.failed)
}

// CopyRNNBuilderParameters: Makes builder share the parameters of a builder of the same class and sizes.
func CopyRNNBuilderParameters(builder RNNBuilder, params RNNBuilder) error {
	got := C.go_dynetCopyRNNBuilderParameters(C.uintptr_t(builder), C.uintptr_t(params))
	return errorOf(got.failed)
}

// CloneRNNBuilder: Creates a builder that shares the parameters and copies the settings, and is not bound to a graph.
// Each thread needs its own.
func CloneRNNBuilder(builder RNNBuilder) (RNNBuilder, error) {
	got := C.go_dynetCloneRNNBuilder(C.uintptr_t(builder))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// ForgetRNNBuilderHistory: Discards all states except the start, the current one, the most recent one and those in
// keep. State indices do not change. A tree builder keeps the most recent node and those whose ids are in keep.
func ForgetRNNBuilderHistory(builder RNNBuilder, keep []int32) error {
	got := C.go_dynetForgetRNNBuilderHistory(C.uintptr_t(builder), addressOf[C.int32_t](keep), C.size_t(len(keep)))
	return errorOf(got.failed)
}

// GetRNNBuilderLiveExpressions: Returns the states, parameters and dropout masks that
// dynetReleaseComputationGraphExcept must keep for the builder to continue.
func GetRNNBuilderLiveExpressions(builder RNNBuilder) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetGetRNNBuilderLiveExpressions(C.uintptr_t(builder), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// GetRNNBuilderParameterCollection: Returns the builder's own sub-collection.
func GetRNNBuilderParameterCollection(builder RNNBuilder) (ParameterCollection, error) {
	got := C.go_dynetGetRNNBuilderParameterCollection(C.uintptr_t(builder))
	return ParameterCollection(got.integer), errorOf(got.failed)
}

// CloneRNNBuilderParameterCollection: Creates a handle to the builder's own sub-collection that may outlive the
// builder.
func CloneRNNBuilderParameterCollection(builder RNNBuilder) (ParameterCollection, error) {
	got := C.go_dynetCloneRNNBuilderParameterCollection(C.uintptr_t(builder))
	return ParameterCollection(got.integer), errorOf(got.failed)
}

// GetRNNBuilderNumLayers: Returns the number of layers.
func GetRNNBuilderNumLayers(builder RNNBuilder) (uint32, error) {
	got := C.go_dynetGetRNNBuilderNumLayers(C.uintptr_t(builder))
	return uint32(got.integer), errorOf(got.failed)
}

// GetRNNBuilderParameters: Returns one layer's dense parameters, without those of layer normalization.
func GetRNNBuilderParameters(builder RNNBuilder, layer uint32) ([]Parameter, error) {
	return twoCall(func(out []Parameter) C.outcome {
		return C.go_dynetGetRNNBuilderParameters(C.uintptr_t(builder), C.uint32_t(layer), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// GetRNNBuilderLayerNormParameters: Returns the gains and biases of layer normalization of all layers, if there are
// any. They belong to the parent of the builder's collection. Delete each handle.
func GetRNNBuilderLayerNormParameters(builder RNNBuilder) ([]Parameter, error) {
	return twoCall(func(out []Parameter) C.outcome {
		return C.go_dynetGetRNNBuilderLayerNormParameters(C.uintptr_t(builder), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// GetRNNBuilderParameterExpressions: Returns the nodes of one layer's parameters in the builder's graph.
func GetRNNBuilderParameterExpressions(builder RNNBuilder, layer uint32) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetGetRNNBuilderParameterExpressions(C.uintptr_t(builder), C.uint32_t(layer), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// CreateSimpleRNNBuilder: Creates an Elman RNN, h = tanh(W x + U h + b). With support_lags it also accepts auxiliary
// inputs.
func CreateSimpleRNNBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection, supportLags bool) (RNNBuilder, error) {
	got := C.go_dynetCreateSimpleRNNBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model), truth(supportLags))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// AddSimpleRNNBuilderAuxiliaryInput: Adds a step without dropout, in which every layer also adds a matrix times aux, a
// vector of the hidden size.
func AddSimpleRNNBuilderAuxiliaryInput(builder RNNBuilder, x Expression, aux Expression) (Expression, error) {
	got := C.go_dynetAddSimpleRNNBuilderAuxiliaryInput(C.uintptr_t(builder), C.uintptr_t(x), C.uintptr_t(aux))
	return Expression(got.integer), errorOf(got.failed)
}

// SetSimpleRNNBuilderDropout: Sets the dropout rates of each layer's input and hidden state.
func SetSimpleRNNBuilderDropout(builder RNNBuilder, d float32, dH float32) error {
	got := C.go_dynetSetSimpleRNNBuilderDropout(C.uintptr_t(builder), C.float(d), C.float(dH))
	return errorOf(got.failed)
}

// SetSimpleRNNBuilderDropoutMasks: Draws this sequence's masks now instead of at its first input.
func SetSimpleRNNBuilderDropoutMasks(builder RNNBuilder, batchSize uint32) error {
	got := C.go_dynetSetSimpleRNNBuilderDropoutMasks(C.uintptr_t(builder), C.uint32_t(batchSize))
	return errorOf(got.failed)
}

// CreateGRUBuilder: Creates the gated recurrent unit. Its dropout draws a new mask at every step, on each layer's
// input and on the output.
func CreateGRUBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetCreateGRUBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// CreateResetAfterGRUBuilder: Creates the GRU of PyTorch and cuDNN, which applies the reset gate after the recurrent
// matmul.
func CreateResetAfterGRUBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetCreateResetAfterGRUBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// CreateVanillaLSTMBuilder: Creates an LSTM without peepholes. With ln_lstm, it applies layer normalization to its
// matmul results and its cell.
func CreateVanillaLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection, lnLstm bool, forgetBias float32) (RNNBuilder, error) {
	got := C.go_dynetCreateVanillaLSTMBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model), truth(lnLstm), C.float(forgetBias))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// SetVanillaLSTMBuilderDropout: Sets the dropout rates of each layer's input and hidden state.
func SetVanillaLSTMBuilderDropout(builder RNNBuilder, d float32, dR float32) error {
	got := C.go_dynetSetVanillaLSTMBuilderDropout(C.uintptr_t(builder), C.float(d), C.float(dR))
	return errorOf(got.failed)
}

// SetVanillaLSTMBuilderDropoutMasks: Draws this sequence's masks now instead of at its first input.
func SetVanillaLSTMBuilderDropoutMasks(builder RNNBuilder, batchSize uint32) error {
	got := C.go_dynetSetVanillaLSTMBuilderDropoutMasks(C.uintptr_t(builder), C.uint32_t(batchSize))
	return errorOf(got.failed)
}

// CreateCompactVanillaLSTMBuilder: Creates the vanilla LSTM with a forget bias of 1 and optional noise on its weights.
func CreateCompactVanillaLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetCreateCompactVanillaLSTMBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// SetCompactVanillaLSTMBuilderDropout: Sets the dropout rates of each layer's input and hidden state.
func SetCompactVanillaLSTMBuilderDropout(builder RNNBuilder, d float32, dR float32) error {
	got := C.go_dynetSetCompactVanillaLSTMBuilderDropout(C.uintptr_t(builder), C.float(d), C.float(dR))
	return errorOf(got.failed)
}

// SetCompactVanillaLSTMBuilderDropoutMasks: Draws this sequence's masks now instead of at its first input.
func SetCompactVanillaLSTMBuilderDropoutMasks(builder RNNBuilder, batchSize uint32) error {
	got := C.go_dynetSetCompactVanillaLSTMBuilderDropoutMasks(C.uintptr_t(builder), C.uint32_t(batchSize))
	return errorOf(got.failed)
}

// SetCompactVanillaLSTMBuilderWeightnoise: Makes every step add fresh normal noise of this standard deviation to the
// weights.
func SetCompactVanillaLSTMBuilderWeightnoise(builder RNNBuilder, std float32) error {
	got := C.go_dynetSetCompactVanillaLSTMBuilderWeightnoise(C.uintptr_t(builder), C.float(std))
	return errorOf(got.failed)
}

// CreateSparseLSTMBuilder: Creates the vanilla LSTM with a mask on each matrix, which starts as all ones.
func CreateSparseLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection, lnLstm bool, forgetBias float32) (RNNBuilder, error) {
	got := C.go_dynetCreateSparseLSTMBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model), truth(lnLstm), C.float(forgetBias))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// SetSparseLSTMBuilderDropout: Sets the dropout rates of each layer's input and hidden state.
func SetSparseLSTMBuilderDropout(builder RNNBuilder, d float32, dR float32) error {
	got := C.go_dynetSetSparseLSTMBuilderDropout(C.uintptr_t(builder), C.float(d), C.float(dR))
	return errorOf(got.failed)
}

// SetSparseLSTMBuilderDropoutMasks: Draws this sequence's masks now instead of at its first input.
func SetSparseLSTMBuilderDropoutMasks(builder RNNBuilder, batchSize uint32) error {
	got := C.go_dynetSetSparseLSTMBuilderDropoutMasks(C.uintptr_t(builder), C.uint32_t(batchSize))
	return errorOf(got.failed)
}

// SetSparseLSTMBuilderSparsity: Masks this fraction of all matrix entries, those with the smallest magnitudes. It
// takes effect in the next graph.
func SetSparseLSTMBuilderSparsity(builder RNNBuilder, fraction float32) error {
	got := C.go_dynetSetSparseLSTMBuilderSparsity(C.uintptr_t(builder), C.float(fraction))
	return errorOf(got.failed)
}

// CreateCoupledLSTMBuilder: Creates the LSTM with peepholes, whose forget gate is 1 minus its input gate.
func CreateCoupledLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetCreateCoupledLSTMBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// SetCoupledLSTMBuilderDropout: Sets the dropout rates of each layer's input, hidden state and peepholes.
func SetCoupledLSTMBuilderDropout(builder RNNBuilder, d float32, dH float32, dC float32) error {
	got := C.go_dynetSetCoupledLSTMBuilderDropout(C.uintptr_t(builder), C.float(d), C.float(dH), C.float(dC))
	return errorOf(got.failed)
}

// SetCoupledLSTMBuilderDropoutMasks: Draws this sequence's masks now instead of at its first input.
func SetCoupledLSTMBuilderDropoutMasks(builder RNNBuilder, batchSize uint32) error {
	got := C.go_dynetSetCoupledLSTMBuilderDropoutMasks(C.uintptr_t(builder), C.uint32_t(batchSize))
	return errorOf(got.failed)
}

// CreateFastLSTMBuilder: Creates the coupled LSTM without peepholes. It ignores dropout.
func CreateFastLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetCreateFastLSTMBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// CreateDeepLSTMBuilder: Creates the coupled LSTM whose layers all read the input, and whose output stacks all layers'
// hidden states. It ignores dropout.
func CreateDeepLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetCreateDeepLSTMBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// CreateBiRNNBuilder: Creates a bidirectional network. Each layer is a forward and a backward builder of the class
// cell_class, such as 'GRUBuilder' (by default 'VanillaLSTMBuilder'), and hidden_dim is the size of their concatenated
// outputs. It accepts only whole sequences, through dynetAddRNNBuilderInputs with prev -1.
func CreateBiRNNBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection, cellClass string) (RNNBuilder, error) {
	if hasNul(cellClass) {
		return 0, nulError("dynetCreateBiRNNBuilder", "cell_class")
	}
	got := C.go_dynetCreateBiRNNBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model), text(cellClass))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// ComposeBiRNNBuilder: Creates a bidirectional network from clones of existing builders: the forward and then the
// backward builder of each layer, bottom layer first. model is the collection that contains their parameters.
func ComposeBiRNNBuilder(builders []RNNBuilder, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetComposeBiRNNBuilder(addressOf[C.uintptr_t](builders), C.size_t(len(builders)), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// TransduceBidirectionally: Returns the outputs of a bidirectional network whose layers are the caller's own builders,
// in the order of dynetComposeBiRNNBuilder. Each must have started a sequence. A size query adds no nodes.
func TransduceBidirectionally(builders []RNNBuilder, xs []Expression) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetTransduceBidirectionally(addressOf[C.uintptr_t](builders), C.size_t(len(builders)), addressOf[C.uintptr_t](xs), C.size_t(len(xs)), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// CreateNaryTreeLSTMBuilder: Creates the tree LSTM with weights for each of N child positions; later children share
// the last.
func CreateNaryTreeLSTMBuilder(n uint32, layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetCreateNaryTreeLSTMBuilder(C.uint32_t(n), C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// CreateUnidirectionalTreeLSTMBuilder: Creates a tree LSTM in which a node's output is the last output of an LSTM that
// reads the node's input and then its children's outputs. The two sizes must be equal.
func CreateUnidirectionalTreeLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetCreateUnidirectionalTreeLSTMBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// CreateBidirectionalTreeLSTMBuilder: Creates a tree LSTM in which a node's output concatenates those of two LSTMs of
// half the size, which read its children in opposite orders. The two sizes must be equal and even.
func CreateBidirectionalTreeLSTMBuilder(layers uint32, inputDim uint32, hiddenDim uint32, model ParameterCollection) (RNNBuilder, error) {
	got := C.go_dynetCreateBidirectionalTreeLSTMBuilder(C.uint32_t(layers), C.uint32_t(inputDim), C.uint32_t(hiddenDim), C.uintptr_t(model))
	return RNNBuilder(got.integer), errorOf(got.failed)
}

// AddTreeLSTMBuilderInput: Adds a node after its children and returns its output. Ids count up from 0 in each
// sequence. children is only read.
func AddTreeLSTMBuilderInput(builder RNNBuilder, id int32, children []int32, x Expression) (Expression, error) {
	got := C.go_dynetAddTreeLSTMBuilderInput(C.uintptr_t(builder), C.int32_t(id), addressOf[C.int32_t](children), C.size_t(len(children)), C.uintptr_t(x))
	return Expression(got.integer), errorOf(got.failed)
}

// SetTreeLSTMBuilderNumElements: Lets the current tree use the ids below num, in any order.
func SetTreeLSTMBuilderNumElements(builder RNNBuilder, num int32) error {
	got := C.go_dynetSetTreeLSTMBuilderNumElements(C.uintptr_t(builder), C.int32_t(num))
	return errorOf(got.failed)
}

// DeleteSoftmaxBuilder: Deletes the builder. Its parameters stay in their collection.
func DeleteSoftmaxBuilder(builder SoftmaxBuilder) error {
	got := C.go_dynetDeleteSoftmaxBuilder(C.uintptr_t(builder))
	return errorOf(got.failed)
}

// ResetSoftmaxBuilderGraph: Binds the builder to a graph and adds its parameters, as constants unless update is set.
func ResetSoftmaxBuilderGraph(builder SoftmaxBuilder, cg ComputationGraph, update bool) error {
	got := C.go_dynetResetSoftmaxBuilderGraph(C.uintptr_t(builder), C.uintptr_t(cg), truth(update))
	return errorOf(got.failed)
}

// ApplySoftmaxBuilderNegLogSoftmaxOne: Returns the negative log-probability of a class.
func ApplySoftmaxBuilderNegLogSoftmaxOne(builder SoftmaxBuilder, rep Expression, classidx uint32) (Expression, error) {
	got := C.go_dynetApplySoftmaxBuilderNegLogSoftmaxOne(C.uintptr_t(builder), C.uintptr_t(rep), C.uint32_t(classidx))
	return Expression(got.integer), errorOf(got.failed)
}

// ApplySoftmaxBuilderNegLogSoftmax: Returns the negative log-probability of one class per batch element.
func ApplySoftmaxBuilderNegLogSoftmax(builder SoftmaxBuilder, rep Expression, classidxs []uint32) (Expression, error) {
	got := C.go_dynetApplySoftmaxBuilderNegLogSoftmax(C.uintptr_t(builder), C.uintptr_t(rep), addressOf[C.uint32_t](classidxs), C.size_t(len(classidxs)))
	return Expression(got.integer), errorOf(got.failed)
}

// SampleFromSoftmaxBuilder: Evaluates the graph and draws a class from the global generator.
func SampleFromSoftmaxBuilder(builder SoftmaxBuilder, rep Expression) (uint32, error) {
	got := C.go_dynetSampleFromSoftmaxBuilder(C.uintptr_t(builder), C.uintptr_t(rep))
	return uint32(got.integer), errorOf(got.failed)
}

// GetSoftmaxBuilderFullLogDistribution: Returns the log-probability of every class.
func GetSoftmaxBuilderFullLogDistribution(builder SoftmaxBuilder, rep Expression) (Expression, error) {
	got := C.go_dynetGetSoftmaxBuilderFullLogDistribution(C.uintptr_t(builder), C.uintptr_t(rep))
	return Expression(got.integer), errorOf(got.failed)
}

// GetSoftmaxBuilderFullLogits: Returns the logits, whose softmax is the distribution.
func GetSoftmaxBuilderFullLogits(builder SoftmaxBuilder, rep Expression) (Expression, error) {
	got := C.go_dynetGetSoftmaxBuilderFullLogits(C.uintptr_t(builder), C.uintptr_t(rep))
	return Expression(got.integer), errorOf(got.failed)
}

// CloneSoftmaxBuilder: Creates a builder that shares the parameters and is not bound to a graph. Each thread needs its
// own.
func CloneSoftmaxBuilder(builder SoftmaxBuilder) (SoftmaxBuilder, error) {
	got := C.go_dynetCloneSoftmaxBuilder(C.uintptr_t(builder))
	return SoftmaxBuilder(got.integer), errorOf(got.failed)
}

// GetSoftmaxBuilderLiveExpressions: Returns the nodes that dynetReleaseComputationGraphExcept must keep for the
// builder to continue.
func GetSoftmaxBuilderLiveExpressions(builder SoftmaxBuilder) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetGetSoftmaxBuilderLiveExpressions(C.uintptr_t(builder), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}

// GetSoftmaxBuilderParameterCollection: Returns the collection that holds the builder's parameters.
func GetSoftmaxBuilderParameterCollection(builder SoftmaxBuilder) (ParameterCollection, error) {
	got := C.go_dynetGetSoftmaxBuilderParameterCollection(C.uintptr_t(builder))
	return ParameterCollection(got.integer), errorOf(got.failed)
}

// CloneSoftmaxBuilderParameterCollection: Creates a handle to the builder's collection that may outlive the builder.
func CloneSoftmaxBuilderParameterCollection(builder SoftmaxBuilder) (ParameterCollection, error) {
	got := C.go_dynetCloneSoftmaxBuilderParameterCollection(C.uintptr_t(builder))
	return ParameterCollection(got.integer), errorOf(got.failed)
}

// CreateStandardSoftmaxBuilder: Creates an output layer that computes softmax(W rep + b).
func CreateStandardSoftmaxBuilder(repDim uint32, numClasses uint32, pc ParameterCollection, bias bool) (SoftmaxBuilder, error) {
	got := C.go_dynetCreateStandardSoftmaxBuilder(C.uint32_t(repDim), C.uint32_t(numClasses), C.uintptr_t(pc), truth(bias))
	return SoftmaxBuilder(got.integer), errorOf(got.failed)
}

// CreateStandardSoftmaxBuilderFromParameters: Creates an output layer that computes softmax(W rep + b) with existing
// parameters.
func CreateStandardSoftmaxBuilderFromParameters(pW Parameter, pB Parameter) (SoftmaxBuilder, error) {
	got := C.go_dynetCreateStandardSoftmaxBuilderFromParameters(C.uintptr_t(pW), C.uintptr_t(pB))
	return SoftmaxBuilder(got.integer), errorOf(got.failed)
}

// CreateClassFactoredSoftmaxBuilder: Creates an output layer with p(word) = p(class) p(word | class). Each line of the
// file is a class and a word. New words are added to words, whose ids are the builder's outputs.
func CreateClassFactoredSoftmaxBuilder(repDim uint32, clusterFile string, words Dict, pc ParameterCollection, bias bool) (SoftmaxBuilder, error) {
	if hasNul(clusterFile) {
		return 0, nulError("dynetCreateClassFactoredSoftmaxBuilder", "cluster_file")
	}
	got := C.go_dynetCreateClassFactoredSoftmaxBuilder(C.uint32_t(repDim), text(clusterFile), C.uintptr_t(words), C.uintptr_t(pc), truth(bias))
	return SoftmaxBuilder(got.integer), errorOf(got.failed)
}

// GetClassFactoredSoftmaxBuilderClassLogits: Returns the scores of the classes, in order of first appearance.
func GetClassFactoredSoftmaxBuilderClassLogits(builder SoftmaxBuilder, rep Expression) (Expression, error) {
	got := C.go_dynetGetClassFactoredSoftmaxBuilderClassLogits(C.uintptr_t(builder), C.uintptr_t(rep))
	return Expression(got.integer), errorOf(got.failed)
}

// GetClassFactoredSoftmaxBuilderSubclassLogits: Returns the scores of the words within one class, in the file's order.
func GetClassFactoredSoftmaxBuilderSubclassLogits(builder SoftmaxBuilder, rep Expression, classidx uint32) (Expression, error) {
	got := C.go_dynetGetClassFactoredSoftmaxBuilderSubclassLogits(C.uintptr_t(builder), C.uintptr_t(rep), C.uint32_t(classidx))
	return Expression(got.integer), errorOf(got.failed)
}

// GetClassFactoredSoftmaxBuilderClassLogDistribution: Returns the log-probabilities of the classes, in order of first
// appearance.
func GetClassFactoredSoftmaxBuilderClassLogDistribution(builder SoftmaxBuilder, rep Expression) (Expression, error) {
	got := C.go_dynetGetClassFactoredSoftmaxBuilderClassLogDistribution(C.uintptr_t(builder), C.uintptr_t(rep))
	return Expression(got.integer), errorOf(got.failed)
}

// GetClassFactoredSoftmaxBuilderSubclassLogDistribution: Returns the log-probabilities of the words within one class,
// in the file's order.
func GetClassFactoredSoftmaxBuilderSubclassLogDistribution(builder SoftmaxBuilder, rep Expression, classidx uint32) (Expression, error) {
	got := C.go_dynetGetClassFactoredSoftmaxBuilderSubclassLogDistribution(C.uintptr_t(builder), C.uintptr_t(rep), C.uint32_t(classidx))
	return Expression(got.integer), errorOf(got.failed)
}

// CreateHierarchicalSoftmaxBuilder: Creates an output layer in which p(word) is the product of the probabilities along
// the word's path in a tree. Each line of the file is the path's symbols, separated by spaces, then a tab and the
// word. New words are added to words, whose ids are the builder's outputs.
func CreateHierarchicalSoftmaxBuilder(repDim uint32, clusterFile string, words Dict, pc ParameterCollection) (SoftmaxBuilder, error) {
	if hasNul(clusterFile) {
		return 0, nulError("dynetCreateHierarchicalSoftmaxBuilder", "cluster_file")
	}
	got := C.go_dynetCreateHierarchicalSoftmaxBuilder(C.uint32_t(repDim), text(clusterFile), C.uintptr_t(words), C.uintptr_t(pc))
	return SoftmaxBuilder(got.integer), errorOf(got.failed)
}

// DeleteTensor: Deletes a handle from dynetGetLookupParameterValues. The values are not affected.
func DeleteTensor(tensor Tensor) error {
	got := C.go_dynetDeleteTensor(C.uintptr_t(tensor))
	return errorOf(got.failed)
}

// GetTensorDim: Returns a copy of the shape.
func GetTensorDim(tensor Tensor) (Dim, error) {
	got := C.go_dynetGetTensorDim(C.uintptr_t(tensor))
	return Dim(got.integer), errorOf(got.failed)
}

// EvaluateTensorAsScalar: Returns the only element. A tensor of any other size is an error.
func EvaluateTensorAsScalar(tensor Tensor) (float32, error) {
	got := C.go_dynetEvaluateTensorAsScalar(C.uintptr_t(tensor))
	return float32(got.real), errorOf(got.failed)
}

// EvaluateTensorAsArray: Returns the elements in column-major order, with the batch axis outermost.
func EvaluateTensorAsArray(tensor Tensor) ([]float32, error) {
	return twoCall(func(out []float32) C.outcome {
		return C.go_dynetEvaluateTensorAsArray(C.uintptr_t(tensor), addressOf[C.float](out), C.size_t(len(out)))
	})
}

// GetTensorElementType: Returns the element type, such as DYNET_C_F32.
func GetTensorElementType(tensor Tensor) (int32, error) {
	got := C.go_dynetGetTensorElementType(C.uintptr_t(tensor))
	return int32(got.integer), errorOf(got.failed)
}

// EvaluateTensorAsIndexArray: Returns the elements of a tensor of type u32. The other readers round them to floats.
func EvaluateTensorAsIndexArray(tensor Tensor) ([]uint32, error) {
	return twoCall(func(out []uint32) C.outcome {
		return C.go_dynetEvaluateTensorAsIndexArray(C.uintptr_t(tensor), addressOf[C.uint32_t](out), C.size_t(len(out)))
	})
}

// RepresentTensorAsString: Formats the tensor as a matrix, with one line per row.
func RepresentTensorAsString(tensor Tensor) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetRepresentTensorAsString(C.uintptr_t(tensor), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// EvaluateTensorAsDoubleArray: Returns the elements and the shape in one call. shape must have DYNET_C_SHAPE_LENGTH
// entries. It receives the rank, the batch size and the axis sizes, also in a size query.
func EvaluateTensorAsDoubleArray(tensor Tensor, shape []uint32) ([]float64, error) {
	return twoCall(func(out []float64) C.outcome {
		return C.go_dynetEvaluateTensorAsDoubleArray(C.uintptr_t(tensor), addressOf[C.uint32_t](shape), C.size_t(len(shape)), addressOf[C.double](out), C.size_t(len(out)))
	})
}

// EvaluateTensorArgmax: Returns the indices of the num largest elements along axis dim, largest first. The result has
// the tensor's layout, with num as the size of that axis.
func EvaluateTensorArgmax(tensor Tensor, dim uint32, num uint32) ([]uint32, error) {
	return twoCall(func(out []uint32) C.outcome {
		return C.go_dynetEvaluateTensorArgmax(C.uintptr_t(tensor), C.uint32_t(dim), C.uint32_t(num), addressOf[C.uint32_t](out), C.size_t(len(out)))
	})
}

// EvaluateTensorTopk: Returns the elements at the indices that dynetEvaluateTensorArgmax returns.
func EvaluateTensorTopk(tensor Tensor, dim uint32, num uint32) ([]float32, error) {
	return twoCall(func(out []float32) C.outcome {
		return C.go_dynetEvaluateTensorTopk(C.uintptr_t(tensor), C.uint32_t(dim), C.uint32_t(num), addressOf[C.float](out), C.size_t(len(out)))
	})
}

// SampleTensorCategoricalLogProb: Returns num independent samples from the softmax along axis dim, in the layout of
// dynetEvaluateTensorArgmax. A size query draws nothing.
func SampleTensorCategoricalLogProb(tensor Tensor, dim uint32, num uint32) ([]uint32, error) {
	return twoCall(func(out []uint32) C.outcome {
		return C.go_dynetSampleTensorCategoricalLogProb(C.uintptr_t(tensor), C.uint32_t(dim), C.uint32_t(num), addressOf[C.uint32_t](out), C.size_t(len(out)))
	})
}

// DeleteTrainer: Deletes the trainer and its state.
func DeleteTrainer(trainer Trainer) error {
	got := C.go_dynetDeleteTrainer(C.uintptr_t(trainer))
	return errorOf(got.failed)
}

// UpdateTrainer: Applies the gradients and clears them. If one is NaN or infinite, it clears them, changes nothing
// else and fails.
func UpdateTrainer(trainer Trainer) error {
	got := C.go_dynetUpdateTrainer(C.uintptr_t(trainer))
	return errorOf(got.failed)
}

// RestartTrainer: Zeroes the state kept per parameter. The update count stays.
func RestartTrainer(trainer Trainer) error {
	got := C.go_dynetRestartTrainer(C.uintptr_t(trainer))
	return errorOf(got.failed)
}

// RestartTrainerWithLearningRate: Zeroes the state kept per parameter, and sets the learning rate.
func RestartTrainerWithLearningRate(trainer Trainer, lr float32) error {
	got := C.go_dynetRestartTrainerWithLearningRate(C.uintptr_t(trainer), C.float(lr))
	return errorOf(got.failed)
}

// PrintTrainerStatus: Writes the learning rate, and the numbers of clipped and of all updates since the previous call,
// to standard error.
func PrintTrainerStatus(trainer Trainer) error {
	got := C.go_dynetPrintTrainerStatus(C.uintptr_t(trainer))
	return errorOf(got.failed)
}

// GetTrainerLearningRate: Returns the learning rate.
func GetTrainerLearningRate(trainer Trainer) (float32, error) {
	got := C.go_dynetGetTrainerLearningRate(C.uintptr_t(trainer))
	return float32(got.real), errorOf(got.failed)
}

// GetTrainerClipThreshold: Returns the gradient norm above which gradients are scaled down. The default is 5.
func GetTrainerClipThreshold(trainer Trainer) (float32, error) {
	got := C.go_dynetGetTrainerClipThreshold(C.uintptr_t(trainer))
	return float32(got.real), errorOf(got.failed)
}

// SetTrainerClipThreshold: Sets the gradient norm above which gradients are scaled down. A threshold of 0 or less
// turns clipping off.
func SetTrainerClipThreshold(trainer Trainer, threshold float32) error {
	got := C.go_dynetSetTrainerClipThreshold(C.uintptr_t(trainer), C.float(threshold))
	return errorOf(got.failed)
}

// SetTrainerLearningRate: Sets the learning rate and keeps the state.
func SetTrainerLearningRate(trainer Trainer, lr float32) error {
	got := C.go_dynetSetTrainerLearningRate(C.uintptr_t(trainer), C.float(lr))
	return errorOf(got.failed)
}

// SetTrainerSparseUpdates: Sets whether an update visits only the table rows that were used. It is on by default.
func SetTrainerSparseUpdates(trainer Trainer, b bool) error {
	got := C.go_dynetSetTrainerSparseUpdates(C.uintptr_t(trainer), truth(b))
	return errorOf(got.failed)
}

// GetTrainerSparseUpdates: Returns whether only the rows that were used are updated.
func GetTrainerSparseUpdates(trainer Trainer) (bool, error) {
	got := C.go_dynetGetTrainerSparseUpdates(C.uintptr_t(trainer))
	return got.integer != 0, errorOf(got.failed)
}

// GetTrainerUpdateCount: Returns the number of updates, those in a loaded state included.
func GetTrainerUpdateCount(trainer Trainer) (uint64, error) {
	got := C.go_dynetGetTrainerUpdateCount(C.uintptr_t(trainer))
	return uint64(got.integer), errorOf(got.failed)
}

// GetTrainerClipCount: Returns the number of updates whose gradients were scaled down.
func GetTrainerClipCount(trainer Trainer) (uint64, error) {
	got := C.go_dynetGetTrainerClipCount(C.uintptr_t(trainer))
	return uint64(got.integer), errorOf(got.failed)
}

// SaveTrainer: Saves the settings, the state and the moving average, and replaces the file atomically.
func SaveTrainer(trainer Trainer, filename string) error {
	if hasNul(filename) {
		return nulError("dynetSaveTrainer", "filename")
	}
	got := C.go_dynetSaveTrainer(C.uintptr_t(trainer), text(filename))
	return errorOf(got.failed)
}

// PopulateTrainer: Restores what a trainer of the same class saved. The parameters are loaded separately.
func PopulateTrainer(trainer Trainer, filename string) error {
	if hasNul(filename) {
		return nulError("dynetPopulateTrainer", "filename")
	}
	got := C.go_dynetPopulateTrainer(C.uintptr_t(trainer), text(filename))
	return errorOf(got.failed)
}

// EnableTrainerExponentialMovingAverage: Averages the parameters at every update_freq-th update. Call it before the
// first.
func EnableTrainerExponentialMovingAverage(trainer Trainer, beta float32, updateFreq uint32) error {
	got := C.go_dynetEnableTrainerExponentialMovingAverage(C.uintptr_t(trainer), C.float(beta), C.uint32_t(updateFreq))
	return errorOf(got.failed)
}

// EnableTrainerCumulativeMovingAverage: Averages the parameters at every update_freq-th update, with equal weights.
// Call it before the first.
func EnableTrainerCumulativeMovingAverage(trainer Trainer, updateFreq uint32) error {
	got := C.go_dynetEnableTrainerCumulativeMovingAverage(C.uintptr_t(trainer), C.uint32_t(updateFreq))
	return errorOf(got.failed)
}

// GetTrainerMovingAverage: Returns the kind of moving average that the trainer keeps, such as
// DYNET_C_EXPONENTIAL_AVERAGE.
func GetTrainerMovingAverage(trainer Trainer) (uint32, error) {
	got := C.go_dynetGetTrainerMovingAverage(C.uintptr_t(trainer))
	return uint32(got.integer), errorOf(got.failed)
}

// SwapTrainerParamsToMovingAverage: Sets the parameters to their moving average. Without save_weights the weights are
// discarded, and later updates are errors.
func SwapTrainerParamsToMovingAverage(trainer Trainer, saveWeights bool, biasCorrection bool) error {
	got := C.go_dynetSwapTrainerParamsToMovingAverage(C.uintptr_t(trainer), truth(saveWeights), truth(biasCorrection))
	return errorOf(got.failed)
}

// SwapTrainerParamsToWeights: Restores the weights, if the average is swapped in. An update does so automatically.
func SwapTrainerParamsToWeights(trainer Trainer) error {
	got := C.go_dynetSwapTrainerParamsToWeights(C.uintptr_t(trainer))
	return errorOf(got.failed)
}

// CreateSimpleSGDTrainer: Creates a trainer for stochastic gradient descent (SGD).
func CreateSimpleSGDTrainer(m ParameterCollection, learningRate float32) (Trainer, error) {
	got := C.go_dynetCreateSimpleSGDTrainer(C.uintptr_t(m), C.float(learningRate))
	return Trainer(got.integer), errorOf(got.failed)
}

// CreateCyclicalSGDTrainer: Creates an SGD trainer whose learning rate rises for step_size updates and falls for as
// many. The amplitude is multiplied by gamma at each update.
func CreateCyclicalSGDTrainer(m ParameterCollection, learningRateMin float32, learningRateMax float32, stepSize float32, gamma float32) (Trainer, error) {
	got := C.go_dynetCreateCyclicalSGDTrainer(C.uintptr_t(m), C.float(learningRateMin), C.float(learningRateMax), C.float(stepSize), C.float(gamma))
	return Trainer(got.integer), errorOf(got.failed)
}

// CreateMomentumSGDTrainer: Creates a trainer for SGD with momentum.
func CreateMomentumSGDTrainer(m ParameterCollection, learningRate float32, mom float32) (Trainer, error) {
	got := C.go_dynetCreateMomentumSGDTrainer(C.uintptr_t(m), C.float(learningRate), C.float(mom))
	return Trainer(got.integer), errorOf(got.failed)
}

// CreateAdagradTrainer: Creates an Adagrad trainer.
func CreateAdagradTrainer(m ParameterCollection, learningRate float32, eps float32) (Trainer, error) {
	got := C.go_dynetCreateAdagradTrainer(C.uintptr_t(m), C.float(learningRate), C.float(eps))
	return Trainer(got.integer), errorOf(got.failed)
}

// CreateAdadeltaTrainer: Creates an Adadelta trainer, which has no learning rate.
func CreateAdadeltaTrainer(m ParameterCollection, eps float32, rho float32) (Trainer, error) {
	got := C.go_dynetCreateAdadeltaTrainer(C.uintptr_t(m), C.float(eps), C.float(rho))
	return Trainer(got.integer), errorOf(got.failed)
}

// CreateRMSPropTrainer: Creates an RMSProp trainer.
func CreateRMSPropTrainer(m ParameterCollection, learningRate float32, eps float32, rho float32) (Trainer, error) {
	got := C.go_dynetCreateRMSPropTrainer(C.uintptr_t(m), C.float(learningRate), C.float(eps), C.float(rho))
	return Trainer(got.integer), errorOf(got.failed)
}

// CreateAdamTrainer: Creates an Adam trainer.
func CreateAdamTrainer(m ParameterCollection, learningRate float32, beta1 float32, beta2 float32, eps float32) (Trainer, error) {
	got := C.go_dynetCreateAdamTrainer(C.uintptr_t(m), C.float(learningRate), C.float(beta1), C.float(beta2), C.float(eps))
	return Trainer(got.integer), errorOf(got.failed)
}

// CreateAmsgradTrainer: Creates an AMSGrad trainer.
func CreateAmsgradTrainer(m ParameterCollection, learningRate float32, beta1 float32, beta2 float32, eps float32) (Trainer, error) {
	got := C.go_dynetCreateAmsgradTrainer(C.uintptr_t(m), C.float(learningRate), C.float(beta1), C.float(beta2), C.float(eps))
	return Trainer(got.integer), errorOf(got.failed)
}

// CreateAdamWTrainer: Creates an AdamW trainer, whose update first multiplies the weights by 1 - learning_rate *
// weight_decay.
func CreateAdamWTrainer(m ParameterCollection, learningRate float32, beta1 float32, beta2 float32, eps float32, weightDecay float32) (Trainer, error) {
	got := C.go_dynetCreateAdamWTrainer(C.uintptr_t(m), C.float(learningRate), C.float(beta1), C.float(beta2), C.float(eps), C.float(weightDecay))
	return Trainer(got.integer), errorOf(got.failed)
}

// CreateEGTrainer: Creates an exponentiated gradient trainer, which keeps each parameter and each table row a
// probability distribution. No weight may be negative.
func CreateEGTrainer(m ParameterCollection, learningRate float32, mom float32) (Trainer, error) {
	got := C.go_dynetCreateEGTrainer(C.uintptr_t(m), C.float(learningRate), C.float(mom))
	return Trainer(got.integer), errorOf(got.failed)
}

// EnableEGTrainerCyclicalLearningRate: Makes the rate cycle like that of dynetCreateCyclicalSGDTrainer.
func EnableEGTrainerCyclicalLearningRate(trainer Trainer, learningRateMin float32, learningRateMax float32, stepSize float32, gamma float32) error {
	got := C.go_dynetEnableEGTrainerCyclicalLearningRate(C.uintptr_t(trainer), C.float(learningRateMin), C.float(learningRateMax), C.float(stepSize), C.float(gamma))
	return errorOf(got.failed)
}

// SetTrainerParameterMultipliers: Multiplies the learning rate and the weight decay for one of the trainer's
// parameters. Clipping stays global. Files do not store the multipliers.
func SetTrainerParameterMultipliers(trainer Trainer, parameter Parameter, learningRateMultiplier float32, weightDecayMultiplier float32) error {
	got := C.go_dynetSetTrainerParameterMultipliers(C.uintptr_t(trainer), C.uintptr_t(parameter), C.float(learningRateMultiplier), C.float(weightDecayMultiplier))
	return errorOf(got.failed)
}

// SetTrainerLookupParameterMultipliers: Multiplies the learning rate and the weight decay for one of the trainer's
// tables. Clipping stays global. Files do not store the multipliers.
func SetTrainerLookupParameterMultipliers(trainer Trainer, table LookupParameter, learningRateMultiplier float32, weightDecayMultiplier float32) error {
	got := C.go_dynetSetTrainerLookupParameterMultipliers(C.uintptr_t(trainer), C.uintptr_t(table), C.float(learningRateMultiplier), C.float(weightDecayMultiplier))
	return errorOf(got.failed)
}

// SetTrainerCollectionMultipliers: Multiplies the learning rate and the weight decay for the current parameters and
// tables of a collection within the trainer's. Clipping stays global. Files do not store the multipliers.
func SetTrainerCollectionMultipliers(trainer Trainer, collection ParameterCollection, learningRateMultiplier float32, weightDecayMultiplier float32) error {
	got := C.go_dynetSetTrainerCollectionMultipliers(C.uintptr_t(trainer), C.uintptr_t(collection), C.float(learningRateMultiplier), C.float(weightDecayMultiplier))
	return errorOf(got.failed)
}

// CreateTransformerBuilder: Creates a transformer with random weights. config is JSON, with the keys of a Hugging Face
// config.json or those of the model_type generic.
func CreateTransformerBuilder(config string, model ParameterCollection) (TransformerBuilder, error) {
	if hasNul(config) {
		return 0, nulError("dynetCreateTransformerBuilder", "config")
	}
	got := C.go_dynetCreateTransformerBuilder(text(config), C.uintptr_t(model))
	return TransformerBuilder(got.integer), errorOf(got.failed)
}

// CreateTransformerBuilderFromPretrained: Loads a Hugging Face directory: config.json, and model.safetensors or the
// shards that its index lists. The model_type is bert, distilbert, roberta, xlm-roberta, gpt2 or marian.
func CreateTransformerBuilderFromPretrained(path string, model ParameterCollection) (TransformerBuilder, error) {
	if hasNul(path) {
		return 0, nulError("dynetCreateTransformerBuilderFromPretrained", "path")
	}
	got := C.go_dynetCreateTransformerBuilderFromPretrained(text(path), C.uintptr_t(model))
	return TransformerBuilder(got.integer), errorOf(got.failed)
}

// CloneTransformerBuilder: Returns a builder with the same parameters and its own dropout settings.
func CloneTransformerBuilder(builder TransformerBuilder) (TransformerBuilder, error) {
	got := C.go_dynetCloneTransformerBuilder(C.uintptr_t(builder))
	return TransformerBuilder(got.integer), errorOf(got.failed)
}

// DeleteTransformerBuilder: Deletes the builder. Its parameters stay in their collection, and its states stay valid.
func DeleteTransformerBuilder(builder TransformerBuilder) error {
	got := C.go_dynetDeleteTransformerBuilder(C.uintptr_t(builder))
	return errorOf(got.failed)
}

// EncodeOnTransformerBuilder: Returns the encoder's final hidden states, {hidden size, length}. If type_ids is null or
// empty, all tokens have type 0.
func EncodeOnTransformerBuilder(builder TransformerBuilder, cg ComputationGraph, tokenIds []uint32, typeIds []uint32) (Expression, error) {
	got := C.go_dynetEncodeOnTransformerBuilder(C.uintptr_t(builder), C.uintptr_t(cg), addressOf[C.uint32_t](tokenIds), C.size_t(len(tokenIds)), addressOf[C.uint32_t](typeIds), C.size_t(len(typeIds)))
	return Expression(got.integer), errorOf(got.failed)
}

// GetTransformerBuilderInitialState: Returns the state of a decoder-only model before its first token.
func GetTransformerBuilderInitialState(builder TransformerBuilder, cg ComputationGraph) (TransformerState, error) {
	got := C.go_dynetGetTransformerBuilderInitialState(C.uintptr_t(builder), C.uintptr_t(cg))
	return TransformerState(got.integer), errorOf(got.failed)
}

// GetTransformerBuilderInitialStateWithSource: Returns the state of an encoder-decoder before its first token. encoded
// is the encoder's output for the source.
func GetTransformerBuilderInitialStateWithSource(builder TransformerBuilder, cg ComputationGraph, encoded Expression) (TransformerState, error) {
	got := C.go_dynetGetTransformerBuilderInitialStateWithSource(C.uintptr_t(builder), C.uintptr_t(cg), C.uintptr_t(encoded))
	return TransformerState(got.integer), errorOf(got.failed)
}

// SetTransformerBuilderDropout: Sets the dropout probabilities of hidden states and of attention weights. Both are 0
// at first, and in inference mode.
func SetTransformerBuilderDropout(builder TransformerBuilder, hiddenDropout float32, attentionDropout float32) error {
	got := C.go_dynetSetTransformerBuilderDropout(C.uintptr_t(builder), C.float(hiddenDropout), C.float(attentionDropout))
	return errorOf(got.failed)
}

// GetTransformerBuilderConfig: Returns the JSON that the builder was created from.
func GetTransformerBuilderConfig(builder TransformerBuilder) (string, error) {
	return twoCallText(func(out []byte) C.outcome {
		return C.go_dynetGetTransformerBuilderConfig(C.uintptr_t(builder), addressOf[C.char](out), C.size_t(len(out)))
	})
}

// GetTransformerBuilderHiddenSize: Returns the number of rows of a hidden state.
func GetTransformerBuilderHiddenSize(builder TransformerBuilder) (uint32, error) {
	got := C.go_dynetGetTransformerBuilderHiddenSize(C.uintptr_t(builder))
	return uint32(got.integer), errorOf(got.failed)
}

// GetTransformerBuilderMaxLength: Returns the limit on the tokens of a sequence.
func GetTransformerBuilderMaxLength(builder TransformerBuilder) (uint32, error) {
	got := C.go_dynetGetTransformerBuilderMaxLength(C.uintptr_t(builder))
	return uint32(got.integer), errorOf(got.failed)
}

// GetTransformerBuilderTokenEmbeddings: Returns the table with a row for each token id.
func GetTransformerBuilderTokenEmbeddings(builder TransformerBuilder) (LookupParameter, error) {
	got := C.go_dynetGetTransformerBuilderTokenEmbeddings(C.uintptr_t(builder))
	return LookupParameter(got.integer), errorOf(got.failed)
}

// CloneTransformerBuilderParameterCollection: Returns the sub-collection that holds the builder's parameters.
func CloneTransformerBuilderParameterCollection(builder TransformerBuilder) (ParameterCollection, error) {
	got := C.go_dynetCloneTransformerBuilderParameterCollection(C.uintptr_t(builder))
	return ParameterCollection(got.integer), errorOf(got.failed)
}

// DeleteTransformerState: Deletes the state. Those that were made from it stay valid.
func DeleteTransformerState(state TransformerState) error {
	got := C.go_dynetDeleteTransformerState(C.uintptr_t(state))
	return errorOf(got.failed)
}

// AddTransformerStateTokens: Returns the state after these further tokens. It shares the keys and values of state,
// which can be extended again.
func AddTransformerStateTokens(state TransformerState, cg ComputationGraph, tokenIds []uint32) (TransformerState, error) {
	got := C.go_dynetAddTransformerStateTokens(C.uintptr_t(state), C.uintptr_t(cg), addressOf[C.uint32_t](tokenIds), C.size_t(len(tokenIds)))
	return TransformerState(got.integer), errorOf(got.failed)
}

// GetTransformerStateLogits: Returns the scores of the next token, {vocabulary size}.
func GetTransformerStateLogits(state TransformerState, cg ComputationGraph) (Expression, error) {
	got := C.go_dynetGetTransformerStateLogits(C.uintptr_t(state), C.uintptr_t(cg))
	return Expression(got.integer), errorOf(got.failed)
}

// GetTransformerStateAllLogits: Returns the scores of the successor of each token that was added last, {vocabulary
// size, count}.
func GetTransformerStateAllLogits(state TransformerState, cg ComputationGraph) (Expression, error) {
	got := C.go_dynetGetTransformerStateAllLogits(C.uintptr_t(state), C.uintptr_t(cg))
	return Expression(got.integer), errorOf(got.failed)
}

// GetTransformerStateOutput: Returns the final hidden states of the tokens that were added last, {hidden size, count}.
func GetTransformerStateOutput(state TransformerState, cg ComputationGraph) (Expression, error) {
	got := C.go_dynetGetTransformerStateOutput(C.uintptr_t(state), C.uintptr_t(cg))
	return Expression(got.integer), errorOf(got.failed)
}

// GetTransformerStateLength: Returns the number of tokens so far.
func GetTransformerStateLength(state TransformerState) (uint32, error) {
	got := C.go_dynetGetTransformerStateLength(C.uintptr_t(state))
	return uint32(got.integer), errorOf(got.failed)
}

// GetTransformerStateLiveExpressions: Returns the expressions that the state needs after its graph has released the
// rest.
func GetTransformerStateLiveExpressions(state TransformerState, cg ComputationGraph) ([]Expression, error) {
	return twoCall(func(out []Expression) C.outcome {
		return C.go_dynetGetTransformerStateLiveExpressions(C.uintptr_t(state), C.uintptr_t(cg), addressOf[C.uintptr_t](out), C.size_t(len(out)))
	})
}
