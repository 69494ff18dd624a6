// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/io.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateTextFileSaver(const char *c_filename, DYNET_C_BOOL c_append,
    dynetTextFileSaver_t **c_newobj) try {
  const auto filename = text(c_filename, "filename");
  const auto append = c_append != 0;
  Owned output(c_newobj, "newobj");
  output.set(filename, append);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteTextFileSaver(dynetTextFileSaver_t *c_saver) try {
  destroy(c_saver, "saver");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSaveParameterCollection(dynetTextFileSaver_t *c_saver, const dynetParameterCollection_t *c_model,
    const char *c_key) try {
  auto& saver = object(c_saver, "saver");
  const auto& model = object(c_model, "model");
  const auto key = optional_text(c_key);
  saver.save(model, key);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSaveParameter(dynetTextFileSaver_t *c_saver, const dynetParameter_t *c_param, const char *c_key) try {
  auto& saver = object(c_saver, "saver");
  const auto& param = object(c_param, "param");
  const auto key = optional_text(c_key);
  saver.save(param, key);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetSaveLookupParameter(dynetTextFileSaver_t *c_saver, const dynetLookupParameter_t *c_param,
    const char *c_key) try {
  auto& saver = object(c_saver, "saver");
  const auto& param = object(c_param, "param");
  const auto key = optional_text(c_key);
  saver.save(param, key);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetCreateTextFileLoader(const char *c_filename, dynetTextFileLoader_t **c_newobj) try {
  const auto filename = text(c_filename, "filename");
  Owned output(c_newobj, "newobj");
  output.set(filename);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteTextFileLoader(dynetTextFileLoader_t *c_loader) try {
  destroy(c_loader, "loader");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPopulateParameterCollection(dynetTextFileLoader_t *c_loader, dynetParameterCollection_t *c_model,
    const char *c_key) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto key = optional_text(c_key);
  loader.populate(model, key);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetPopulateParameter(dynetTextFileLoader_t *c_loader, dynetParameter_t *c_param, const char *c_key) try {
  auto& loader = object(c_loader, "loader");
  auto& param = object(c_param, "param");
  const auto key = text(c_key, "key");
  loader.populate(param, key);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetPopulateLookupParameter(dynetTextFileLoader_t *c_loader, dynetLookupParameter_t *c_param,
    const char *c_key) try {
  auto& loader = object(c_loader, "loader");
  auto& param = object(c_param, "param");
  const auto key = text(c_key, "key");
  loader.populate(param, key);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetLoadParameterFromParameterCollection(dynetTextFileLoader_t *c_loader,
    dynetParameterCollection_t *c_model, const char *c_key, dynetParameter_t **c_param) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto key = text(c_key, "key");
  Owned output(c_param, "param");
  output.set(loader.load_param(model, key));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetLoadLookupParameterFromParameterCollection(dynetTextFileLoader_t *c_loader,
    dynetParameterCollection_t *c_model, const char *c_key, dynetLookupParameter_t **c_param) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto key = text(c_key, "key");
  Owned output(c_param, "param");
  output.set(loader.load_lookup_param(model, key));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetLoadDuplicateParameter(dynetTextFileLoader_t *c_loader, dynetParameterCollection_t *c_model,
    const char *c_key, uint32_t c_occurrence, dynetParameter_t **c_param) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto key = text(c_key, "key");
  const auto occurrence = c_occurrence;
  Owned output(c_param, "param");
  output.set(loader.load_param(model, key, occurrence));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetLoadDuplicateLookupParameter(dynetTextFileLoader_t *c_loader, dynetParameterCollection_t *c_model,
    const char *c_key, uint32_t c_occurrence, dynetLookupParameter_t **c_param) try {
  auto& loader = object(c_loader, "loader");
  auto& model = object(c_model, "model");
  const auto key = text(c_key, "key");
  const auto occurrence = c_occurrence;
  Owned output(c_param, "param");
  output.set(loader.load_lookup_param(model, key, occurrence));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetHasTextFileLoaderRecord(const dynetTextFileLoader_t *c_loader, const char *c_key,
    DYNET_C_BOOL *c_retval) try {
  const auto& loader = object(c_loader, "loader");
  const auto key = text(c_key, "key");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(loader.contains(key));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateOutputFile(const char *c_filename, dynetOutputFile_t **c_newobj) try {
  const auto filename = text(c_filename, "filename");
  Owned output(c_newobj, "newobj");
  output.set(filename);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteOutputFile(dynetOutputFile_t *c_file) try {
  destroy(c_file, "file");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetWriteOutputFileBytes(dynetOutputFile_t *c_file, const uint8_t *c_bytes, size_t c_n) try {
  auto& file = object(c_file, "file");
  auto bytes = array(c_bytes, c_n, "bytes");
  file.write_bytes(bytes);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetWriteOutputFileParameter(dynetOutputFile_t *c_file, const dynetParameter_t *c_param,
    const char *c_name) try {
  auto& file = object(c_file, "file");
  const auto& param = object(c_param, "param");
  const auto name = text(c_name, "name");
  file.write_record(name, param.checked());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetWriteOutputFileLookupParameter(dynetOutputFile_t *c_file, const dynetLookupParameter_t *c_param,
    const char *c_name) try {
  auto& file = object(c_file, "file");
  const auto& param = object(c_param, "param");
  const auto name = text(c_name, "name");
  file.write_record(name, param.checked());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__, {{"param", c_param}});
}

DYNET_C_STATUS dynetCommitOutputFile(dynetOutputFile_t *c_file) try {
  auto& file = object(c_file, "file");
  file.commit();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
