// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/dict.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateDict(dynetDict_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.set(Dict());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteDict(dynetDict_t *c_dict) try {
  destroy(c_dict, "dict");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDictSize(const dynetDict_t *c_dict, uint32_t *c_retval) try {
  const auto& dict = object(c_dict, "dict");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dict.size());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetHasDictWord(const dynetDict_t *c_dict, const char *c_word, DYNET_C_BOOL *c_retval) try {
  const auto& dict = object(c_dict, "dict");
  const auto word = text(c_word, "word");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dict.contains(word));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetConvertDictWord(dynetDict_t *c_dict, const char *c_word, int32_t *c_retval) try {
  auto& dict = object(c_dict, "dict");
  const auto word = text(c_word, "word");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dict.convert(word));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDictWord(const dynetDict_t *c_dict, int32_t c_id, char *c_retval, size_t *c_size) try {
  const auto& dict = object(c_dict, "dict");
  const auto id = c_id;
  Sized output(c_retval, c_size);
  output.set(dict.convert(id));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetFreezeDict(dynetDict_t *c_dict) try {
  auto& dict = object(c_dict, "dict");
  dict.freeze();
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDictUnknownWord(dynetDict_t *c_dict, const char *c_word) try {
  auto& dict = object(c_dict, "dict");
  const auto word = text(c_word, "word");
  dict.set_unk(word);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetIsDictFrozen(const dynetDict_t *c_dict, DYNET_C_BOOL *c_retval) try {
  const auto& dict = object(c_dict, "dict");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dict.is_frozen());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDictUnknownId(const dynetDict_t *c_dict, int32_t *c_retval) try {
  const auto& dict = object(c_dict, "dict");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dict.get_unk_id());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
