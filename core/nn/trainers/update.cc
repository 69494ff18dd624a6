#include "nn/trainers/update.h"

#include <cfloat>
#include <cmath>

#include "base/error.h"

namespace dynet::detail {
namespace {

template <class Shadow, class Storage>
void add_missing(std::vector<Shadow>& shadows, const std::vector<std::shared_ptr<Storage>>& storages) {
  // Clients can point `Trainer::model` at another collection.
  require<std::runtime_error>(shadows.size() <= storages.size(), "Trainer: it has state for ", shadows.size(),
                              " parameters of a kind, and its collection has ", storages.size());
  for (std::size_t i = 0; i < storages.size(); ++i) {
    if (i == shadows.size()) shadows.emplace_back(*storages[i]);
    require<std::runtime_error>(whole_of(shadows[i]).d == storages[i]->get_whole_dim(), "Trainer: its state for ",
                                storages[i]->name, " has another shape, ", whole_of(shadows[i]).d);
  }
}

UpdateSpan span_of(Runs& runs, UpdateScales scales) {
  const ParameterStorageBase& storage = *runs.storage;
  return {&runs.backend(),
          runs.extent(),
          {runs.in(storage.whole_values(), 0), runs.in(storage.whole_gradients(), 1)},
          scales};
}

}  // namespace

void TrainerState::cover_added_rows(const Collection& collection) const {
  for (std::size_t i = 0; i < std::min(tables->size(), collection.tables.size()); ++i) {
    const LookupParameterStorage& table = *collection.tables[i];
    ShadowLookupParameters& shadow = (*tables)[i];
    if (shadow.h.size() >= table.get_row_count() || (!shadow.h.empty() && shadow.h[0].d != table.dim)) continue;
    ShadowLookupParameters longer(table);
    if (added_row_factor != 0) {
      map(*table.device->backend, rescale(added_row_factor * table.pending_decay), table.size(), table.whole_values().v,
          longer.all_h.v);
    }
    map(*table.device->backend, Copy(), shadow.all_h.d.size(), shadow.all_h.v, longer.all_h.v);
    shadow = std::move(longer);
  }
}

void TrainerState::cover(const Collection& collection) const {
  cover_added_rows(collection);
  collection.pin_parameters();
  add_missing(*dense, collection.dense);
  add_missing(*tables, collection.tables);
}

double UpdatePass::select(const Collection& collection) {
  std::size_t count = 0;
  const auto next = [&]() -> Runs& { return count++ < runs.size() ? runs[count - 1] : runs.emplace_back(); };
  for (const auto& storage : collection.dense) {
    if (storage->updated) next().select_whole(*storage);
  }
  for (const auto& table : collection.tables) {
    if (table->updated) next().select_touched_rows(*table);
  }
  runs.resize(count);
  return gradient_norm(runs, results);
}

const ParameterStorageBase& UpdatePass::worst_gradient() {
  const Runs* worst = runs.data();
  double largest = 0;
  for (Runs& item : runs) {
    const double norm = gradient_norm({&item, 1}, results);
    if (!std::isfinite(norm)) return *item.storage;
    if (norm > largest) worst = &item;
    largest = std::max(largest, norm);
  }
  return *worst->storage;
}

void UpdatePass::plan(const Collection& collection, bool sparse, double clip_factor, const UpdateFactors& factors) {
  // Kernels flush denormals, so a factor below the normal range is applied in two steps.
  const float prescale = clip_factor < FLT_MIN ? 0x1p-64F : 1;
  const auto clip = static_cast<float>(clip_factor / prescale);
  spans.clear();
  const auto add_span = [&](UpdateScales scales, const auto& state_tensor) {
    Runs& selected = runs[spans.size()];
    UpdateSpan& span = spans.emplace_back(span_of(selected, scales));
    span.rate_multiplier = factors.get_multipliers(*selected.storage).learning_rate;
    for (std::size_t list = 2; const TrainerState& kind : layout.states) {
      span.operand_lists[list] = selected.in(state_tensor(kind), list);
      ++list;
    }
  };
  for (std::size_t i = 0; i < collection.dense.size(); ++i) {
    ParameterStorage& storage = *collection.dense[i];
    if (!storage.updated) continue;
    add_span({.gradient = clip,
              .before = factors.get_decay_before_step(storage),
              .after = factors.get_decay_after_step(storage)},
             [i](const TrainerState& kind) -> const Tensor& { return (*kind.dense)[i].h; });
    spans.back().old_weights = storage.get_snapshot_buffer();
  }
  for (std::size_t i = 0; i < collection.tables.size(); ++i) {
    LookupParameterStorage& table = *collection.tables[i];
    if (!table.updated) continue;
    if (!sparse || table.all_updated) {
      layout.by_row ? runs[spans.size()].select_each_row(table) : runs[spans.size()].select_whole(table);
    }
    const float pending = table.pending_decay * factors.get_decay_before_step(table);
    add_span({.gradient = clip, .before = pending, .after = 1 / pending},
             [i](const TrainerState& kind) -> const Tensor& { return (*kind.tables)[i].all_h; });
    // Only an update of the whole table passes over all the old values.
    if (spans.back().extent.length == table.size()) {
      spans.back().old_weights = table.get_snapshot_buffer();
    } else {
      table.prepare_change();
    }
  }
  if (prescale == 1) return;
  for (const UpdateSpan& span : spans)
    map(*span.backend, rescale(prescale), span.extent, {span.operand_lists[1]}, {span.operand_lists[1]});
}

void UpdatePass::commit_versions() noexcept {
  for (std::size_t i = 0; i < spans.size(); ++i) {
    if (spans[i].old_weights != nullptr) runs[i].storage->commit_version();
  }
}

}  // namespace dynet::detail
