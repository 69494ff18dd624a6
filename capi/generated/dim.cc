// Generated from capi/spec by scripts/generate. Do not edit.
#include "src/calls/dim.h"

using namespace dynet;
using namespace dynet::capi;
using std::make_unique;

DYNET_C_STATUS dynetCreateDim(dynetDim_t **c_newobj) try {
  Owned output(c_newobj, "newobj");
  output.set(Dim());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateDimWithDimensions(const uint32_t *c_dims, size_t c_n, dynetDim_t **c_newobj) try {
  auto dims = array(c_dims, c_n, "dims");
  Owned output(c_newobj, "newobj");
  output.set(checked_dim(detail::make_dim(dims)));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCreateDimWithDimensionsAndBatch(const uint32_t *c_dims, size_t c_n, uint32_t c_batch,
    dynetDim_t **c_newobj) try {
  auto dims = array(c_dims, c_n, "dims");
  const auto batch = c_batch;
  Owned output(c_newobj, "newobj");
  output.set(checked_dim(detail::make_dim(dims, batch)));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetCloneDim(const dynetDim_t *c_src, dynetDim_t **c_newobj) try {
  const auto& src = object(c_src, "src");
  Owned output(c_newobj, "newobj");
  output.set(src);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetDeleteDim(dynetDim_t *c_dim) try {
  destroy(c_dim, "dim");
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDimTotalSize(const dynetDim_t *c_dim, uint32_t *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim.size());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDimBatchSize(const dynetDim_t *c_dim, uint32_t *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim.batch_size());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSumDimDimensions(const dynetDim_t *c_dim, uint32_t *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim.sum_dims());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetTruncateDim(const dynetDim_t *c_dim, dynetDim_t **c_new_dim) try {
  const auto& dim = object(c_dim, "dim");
  Owned output(c_new_dim, "new_dim");
  output.set(dim.truncate());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetResizeDim(dynetDim_t *c_dim, uint32_t c_i) try {
  auto& dim = object(c_dim, "dim");
  const auto i = c_i;
  dim.resize(i);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDimNDimensions(const dynetDim_t *c_dim, uint32_t *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim.ndims());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDimRows(const dynetDim_t *c_dim, uint32_t *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim.rows());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDimCols(const dynetDim_t *c_dim, uint32_t *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim.cols());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDimBatchElems(const dynetDim_t *c_dim, uint32_t *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim.batch_elems());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetGetDimDimensionSize(const dynetDim_t *c_dim, uint32_t c_i, uint32_t *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  const auto i = c_i;
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim[i]);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetSetDimDimensionSize(dynetDim_t *c_dim, uint32_t c_i, uint32_t c_s) try {
  auto& dim = object(c_dim, "dim");
  const auto i = c_i;
  const auto s = c_s;
  dim = with_extent(dim, i, s);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetTransposeDim(const dynetDim_t *c_dim, dynetDim_t **c_new_dim) try {
  const auto& dim = object(c_dim, "dim");
  Owned output(c_new_dim, "new_dim");
  output.set(dim.transpose());
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetIsDimEqualTo(const dynetDim_t *c_dim, const dynetDim_t *c_other, DYNET_C_BOOL *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  const auto& other = object(c_other, "other");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim == other);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetIsNotDimEqualTo(const dynetDim_t *c_dim, const dynetDim_t *c_other, DYNET_C_BOOL *c_retval) try {
  const auto& dim = object(c_dim, "dim");
  const auto& other = object(c_other, "other");
  auto& output = required(c_retval, "retval");
  output = static_cast<std::decay_t<decltype(output)>>(dim != other);
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}

DYNET_C_STATUS dynetRepresentDimAsString(const dynetDim_t *c_dim, char *c_retval, size_t *c_size) try {
  const auto& dim = object(c_dim, "dim");
  Sized output(c_retval, c_size);
  output.set(detail::join(dim));
  return DYNET_C_OK;
} catch (...) {
  return report(__func__);
}
