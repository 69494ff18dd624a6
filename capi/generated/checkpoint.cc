// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/checkpoint.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateCheckpointSaver(const char *c_filename, dynetCheckpointSaver_t **c_newobj) try {
  const auto filename = text(c_filename, "filename");
  Owned output(c_newobj, "newobj");
  output.set(filename);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteCheckpointSaver(dynetCheckpointSaver_t *c_saver) try {
  destroy(c_saver, "saver");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCheckpointSaverMetadata(dynetCheckpointSaver_t *c_saver, const char *c_key,
    const char *c_value) try {
  auto& saver = object(c_saver, "saver");
  const auto key = text(c_key, "key");
  const auto value = text(c_value, "value");
  saver.set_metadata(key, value);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSaveCheckpoint(const dynetCheckpointSaver_t *c_saver, const dynetParameterCollection_t *c_model,
    dynetTrainer_t *const *c_trainers, size_t c_n) try {
  const auto& saver = object(c_saver, "saver");
  const auto& model = object(c_model, "model");
  const Trainers trainers(c_trainers, c_n, "trainers");
  saver.save(model, trainers.list);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateCheckpointLoader(const char *c_filename, dynetCheckpointLoader_t **c_newobj) try {
  const auto filename = text(c_filename, "filename");
  Owned output(c_newobj, "newobj");
  output.set(filename);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateCheckpointLoaderFromMemory(const uint8_t *c_bytes, size_t c_n,
    dynetCheckpointLoader_t **c_newobj) try {
  auto bytes = array(c_bytes, c_n, "bytes");
  Owned output(c_newobj, "newobj");
  output.set(CheckpointLoader::from_memory(bytes.data(), bytes.size()));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteCheckpointLoader(dynetCheckpointLoader_t *c_loader) try {
  destroy(c_loader, "loader");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetResumeFromCheckpoint(dynetCheckpointLoader_t *c_loader, dynetParameterCollection_t *c_model,
    dynetTrainer_t *const *c_trainers, size_t c_n) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const Trainers trainers(c_trainers, c_n, "trainers");
  loader.resume(model, trainers.list);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPopulateParameterCollectionFromCheckpoint(dynetCheckpointLoader_t *c_loader,
    dynetParameterCollection_t *c_model, const char *c_key) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto key = optional_text(c_key);
  loader.populate(model, key);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPopulateParameterFromCheckpoint(dynetCheckpointLoader_t *c_loader, dynetParameter_t *c_param,
    const char *c_key) try {
  auto& loader = object(c_loader, "loader");
  auto& param = object(c_param, "param");
  const auto key = optional_text(c_key);
  loader.populate(param, key);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetPopulateLookupParameterFromCheckpoint(dynetCheckpointLoader_t *c_loader,
    dynetLookupParameter_t *c_param, const char *c_key) try {
  auto& loader = object(c_loader, "loader");
  auto& param = object(c_param, "param");
  const auto key = optional_text(c_key);
  loader.populate(param, key);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetLoadParameterFromCheckpoint(dynetCheckpointLoader_t *c_loader,
    dynetParameterCollection_t *c_model, const char *c_key, dynetParameter_t **c_newobj) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto key = text(c_key, "key");
  Owned output(c_newobj, "newobj");
  output.set(loader.load_param(model, key));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetLoadLookupParameterFromCheckpoint(dynetCheckpointLoader_t *c_loader,
    dynetParameterCollection_t *c_model, const char *c_key, dynetLookupParameter_t **c_newobj) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto key = text(c_key, "key");
  Owned output(c_newobj, "newobj");
  output.set(loader.load_lookup_param(model, key));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointFormatVersion(const dynetCheckpointLoader_t *c_loader, uint32_t *c_retval) try {
  const auto& loader = object(c_loader, "loader");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(loader.format_version());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointNumTrainers(const dynetCheckpointLoader_t *c_loader, size_t *c_retval) try {
  const auto& loader = object(c_loader, "loader");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(loader.trainer_count());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointNumEntries(const dynetCheckpointLoader_t *c_loader, size_t *c_retval) try {
  const auto& loader = object(c_loader, "loader");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(loader.entries().size());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointEntryName(const dynetCheckpointLoader_t *c_loader, size_t c_index, char *c_retval,
    size_t *c_size) try {
  const auto& loader = object(c_loader, "loader");
  const auto index = c_index;
  Sized output(c_retval, c_size);
  output.set(item_at(loader.entries(), index).name);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointEntryType(const dynetCheckpointLoader_t *c_loader, size_t c_index, char *c_retval,
    size_t *c_size) try {
  const auto& loader = object(c_loader, "loader");
  const auto index = c_index;
  Sized output(c_retval, c_size);
  output.set(item_at(loader.entries(), index).type);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointEntryShape(const dynetCheckpointLoader_t *c_loader, size_t c_index,
    uint64_t *c_retval, size_t *c_size) try {
  const auto& loader = object(c_loader, "loader");
  const auto index = c_index;
  Sized output(c_retval, c_size);
  output.set(item_at(loader.entries(), index).shape);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointNumMetadata(const dynetCheckpointLoader_t *c_loader, size_t *c_retval) try {
  const auto& loader = object(c_loader, "loader");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(loader.metadata().size());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointMetadataKey(const dynetCheckpointLoader_t *c_loader, size_t c_index, char *c_retval,
    size_t *c_size) try {
  const auto& loader = object(c_loader, "loader");
  const auto index = c_index;
  Sized output(c_retval, c_size);
  output.set(item_at(loader.metadata_keys(), index));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointMetadata(const dynetCheckpointLoader_t *c_loader, const char *c_key, char *c_retval,
    size_t *c_size) try {
  const auto& loader = object(c_loader, "loader");
  const auto key = text(c_key, "key");
  Sized output(c_retval, c_size);
  output.set(metadata_of(loader, key));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateMappedCheckpointLoader(const char *c_filename, dynetCheckpointLoader_t **c_newobj) try {
  const auto filename = text(c_filename, "filename");
  Owned output(c_newobj, "newobj");
  output.set(CheckpointLoader::map_file(filename));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCheckpointLoaderPreserveTypes(dynetCheckpointLoader_t *c_loader, DYNET_C_BOOL c_b) try {
  auto& loader = object(c_loader, "loader");
  const auto b = c_b != 0;
  loader.set_preserve_types(b);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCheckpointSaverDict(dynetCheckpointSaver_t *c_saver, const char *c_name,
    const dynetDict_t *c_dict) try {
  auto& saver = object(c_saver, "saver");
  const auto name = text(c_name, "name");
  const auto& dict = object(c_dict, "dict");
  saver.set_dict(name, dict);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCheckpointSaverRNNBuilder(dynetCheckpointSaver_t *c_saver, const char *c_name,
    const dynetRNNBuilder_t *c_builder) try {
  auto& saver = object(c_saver, "saver");
  const auto name = text(c_name, "name");
  const auto& builder = object(c_builder, "builder");
  saver.set_builder(name, builder);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCheckpointSaverSoftmaxBuilder(dynetCheckpointSaver_t *c_saver, const char *c_name,
    const dynetSoftmaxBuilder_t *c_builder) try {
  auto& saver = object(c_saver, "saver");
  const auto name = text(c_name, "name");
  const auto& builder = object(c_builder, "builder");
  saver.set_builder(name, builder);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetLoadDictFromCheckpoint(const dynetCheckpointLoader_t *c_loader, const char *c_name,
    dynetDict_t **c_newobj) try {
  const auto& loader = object(c_loader, "loader");
  const auto name = text(c_name, "name");
  Owned output(c_newobj, "newobj");
  output.set(loader.load_dict(name));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetLoadRNNBuilderFromCheckpoint(dynetCheckpointLoader_t *c_loader,
    dynetParameterCollection_t *c_model, const char *c_name, dynetRNNBuilder_t **c_newobj) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto name = text(c_name, "name");
  Owned output(c_newobj, "newobj");
  output.set(loader.load_rnn_builder(model, name));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetLoadSoftmaxBuilderFromCheckpoint(dynetCheckpointLoader_t *c_loader,
    dynetParameterCollection_t *c_model, const char *c_name, dynetSoftmaxBuilder_t **c_newobj) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto name = text(c_name, "name");
  Owned output(c_newobj, "newobj");
  output.set(loader.load_softmax_builder(model, name));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPopulateRNNBuilderFromCheckpoint(dynetCheckpointLoader_t *c_loader, dynetRNNBuilder_t *c_builder,
    const char *c_name) try {
  auto& loader = object(c_loader, "loader");
  auto& builder = object(c_builder, "builder");
  const auto name = text(c_name, "name");
  loader.populate_builder(builder, name);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPopulateSoftmaxBuilderFromCheckpoint(dynetCheckpointLoader_t *c_loader,
    dynetSoftmaxBuilder_t *c_builder, const char *c_name) try {
  auto& loader = object(c_loader, "loader");
  auto& builder = object(c_builder, "builder");
  const auto name = text(c_name, "name");
  loader.populate_builder(builder, name);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetCheckpointBuilderConfig(const dynetCheckpointLoader_t *c_loader, const char *c_name,
    char *c_retval, size_t *c_size) try {
  const auto& loader = object(c_loader, "loader");
  const auto name = text(c_name, "name");
  Sized output(c_retval, c_size);
  output.set(loader.get_builder_config(name));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetCheckpointSaverTransformerBuilder(dynetCheckpointSaver_t *c_saver, const char *c_name,
    const dynetTransformerBuilder_t *c_builder) try {
  auto& saver = object(c_saver, "saver");
  const auto name = text(c_name, "name");
  const auto& builder = object(c_builder, "builder");
  saver.set_builder(name, builder);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetLoadTransformerBuilderFromCheckpoint(dynetCheckpointLoader_t *c_loader,
    dynetParameterCollection_t *c_model, const char *c_name, dynetTransformerBuilder_t **c_newobj) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto name = text(c_name, "name");
  Owned output(c_newobj, "newobj");
  output.set(loader.load_transformer_builder(model, name));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPopulateTransformerBuilderFromCheckpoint(dynetCheckpointLoader_t *c_loader,
    dynetTransformerBuilder_t *c_builder, const char *c_name) try {
  auto& loader = object(c_loader, "loader");
  auto& builder = object(c_builder, "builder");
  const auto name = text(c_name, "name");
  loader.populate_builder(builder, name);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
