// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/shim.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetDeleteParameterInit(dynetParameterInit_t *c_init) try {
  destroy(c_init, "init");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateParameterInitNormal(float c_m, float c_v, dynetParameterInit_t **c_newobj) try {
  const auto m = c_m;
  const auto v = c_v;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ParameterInitNormal>(m, v));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateParameterInitUniform(float c_l, float c_r, dynetParameterInit_t **c_newobj) try {
  const auto l = c_l;
  const auto r = c_r;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ParameterInitUniform>(l, r));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateParameterInitConst(float c_c, dynetParameterInit_t **c_newobj) try {
  const auto c = c_c;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ParameterInitConst>(c));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateParameterInitIdentity(dynetParameterInit_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ParameterInitIdentity>());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateParameterInitGlorot(DYNET_C_BOOL c_is_lookup, float c_gain, dynetParameterInit_t **c_newobj) try {
  const auto is_lookup = c_is_lookup != 0;
  const auto gain = c_gain;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ParameterInitGlorot>(is_lookup, gain));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateParameterInitSaxe(float c_gain, dynetParameterInit_t **c_newobj) try {
  const auto gain = c_gain;
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ParameterInitSaxe>(gain));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateParameterInitFromFile(const char *c_f, dynetParameterInit_t **c_newobj) try {
  const auto f = text(c_f, "f");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ParameterInitFromFile>(f));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateParameterInitFromVector(const float *c_v, size_t c_n, dynetParameterInit_t **c_newobj) try {
  auto v = array(c_v, c_n, "v");
  Owned output(c_newobj, "newobj");
  output.set(make_unique<ParameterInitFromVector>(std::move(v)));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
