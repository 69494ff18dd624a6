// Leaves that read the model: whole parameters, and rows of tables.
#include "backend/transfer.h"
#include "base/error.h"
#include "base/shapes.h"
#include "graph/batch.h"
#include "graph/intrinsics.h"
#include "model/frozen_values.h"
#include "ops/indices.h"

namespace dynet {
namespace {

using namespace detail;

LookupParameterStorage& table_of(const StorageAttrs& attrs) {
  return static_cast<LookupParameterStorage&>(*attrs.storage);
}

Result lookup_shape(const Operands& in) {
  const LookupParameterStorage& table = table_of(in.attrs<StorageAttrs>());
  require(in.data_size > 0, in.name, ": the list of rows is empty");
  return {.dim = with_batch(table.dim, static_cast<unsigned>(in.data_size)),
          .data_step = 1,
          .index_limit = table.get_row_count()};
}

void lookup_forward(Batch& batch) {
  const LookupParameterStorage& table = table_of(batch.attrs<StorageAttrs>());
  const auto* indices = batch.data();
  const Addresses y = batch.outputs();
  const FrozenValues* const frozen = table.version->frozen.get();
  if (frozen != nullptr && frozen->is_on_host() && table.device->backend == &batch.backend()) {
    for (std::size_t i = 0; i < batch.count(); ++i) frozen->read_table_row(*indices[i], y[i].get());
    return;
  }
  const float* const values = table.whole_values().v;
  Address* const rows = batch.new_list(batch.count());
  for (std::size_t i = 0; i < batch.count(); ++i) rows[i] = values + *indices[i] * batch.length();
  Addresses stored = rows;
  if (table.device->backend != &batch.backend()) {
    transfer(*table.device->backend, rows, {batch.count(), batch.length()}, batch.backend(), y->get());
    stored = y;
  }
  if (table.pending_decay != 1) return batch.map(rescale(table.pending_decay), {stored}, {y});
  if (stored != y) batch.map(Copy(), {stored}, {y});
}

void lookup_backward(Batch& batch) { batch.add_to_rows(table_of(batch.attrs<StorageAttrs>())); }

constexpr Op kLookup{.name = "lookup",
                     .infer = lookup_shape,
                     .forward = lookup_forward,
                     .backward = lookup_backward,
                     .flags = kTrainable | kPerExample,
                     .writes_parameters = true};

constexpr Op kConstLookup{
    .name = "const_lookup", .infer = lookup_shape, .forward = lookup_forward, .flags = kPerExample};

Expression look_up(ComputationGraph& g, const Op& op, const LookupParameter& table, const Indices& rows) {
  const StorageAttrs attrs(table.checked());
  g.contents().tape().retain(table.p.get_unexposed());
  return with_indices(g.contents(), rows, op.name, [&](Words data) { return record_leaf(g, op, attrs, data); });
}

template <class Handle>
Expression whole(ComputationGraph& g, const Handle& handle, bool trainable) {
  Graph& graph = g.contents();
  ParameterStorageBase& storage = handle.checked();
  graph.tape().retain(handle.p.get_unexposed());
  return graph.expression(
      graph.tape().add_parameter(storage, trainable && !storage.is_frozen(), graph.evaluator().first_pending()));
}

}  // namespace

Expression parameter(ComputationGraph& g, const Parameter& p) { return whole(g, p, true); }
Expression const_parameter(ComputationGraph& g, const Parameter& p) { return whole(g, p, false); }
Expression parameter(ComputationGraph& g, const LookupParameter& table) { return whole(g, table, true); }
Expression const_parameter(ComputationGraph& g, const LookupParameter& table) { return whole(g, table, false); }

Expression lookup(ComputationGraph& g, const LookupParameter& table, const Indices& rows) {
  return look_up(g, table.checked().is_frozen() ? kConstLookup : kLookup, table, rows);
}

Expression const_lookup(ComputationGraph& g, const LookupParameter& table, const Indices& rows) {
  return look_up(g, kConstLookup, table, rows);
}

}  // namespace dynet
