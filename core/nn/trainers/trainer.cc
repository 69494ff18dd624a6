// The update that all trainers share.
#include <cfloat>
#include <cmath>
#include <iostream>
#include <unordered_set>

#include "base/error.h"
#include "dynet/training.h"
#include "nn/distributed/replica.h"
#include "nn/trainers/update.h"
#include "runtime/profiler.h"
#include "runtime/sharing.h"

namespace dynet {

using detail::require;

namespace {

void check_rate(real rate, const char* operation) {
  require(std::isfinite(rate), operation, ": the learning rate cannot be ", rate);
}

[[noreturn]] void throw_gradient_error(const ParameterStorageBase& storage, const char* operation) {
  detail::fail<std::runtime_error>(operation, ": the gradient of ", storage.name, " is NaN or infinite");
}

double get_clip_factor(const Trainer& trainer, double norm) {
  if (!trainer.clipping_enabled) return 1;
  require(trainer.clip_threshold >= 0, "Trainer: the clip threshold cannot be ", trainer.clip_threshold);
  return norm > trainer.clip_threshold ? trainer.clip_threshold / norm : 1;
}

void check_multiplied_decays(const detail::Collection& collection, const detail::UpdateFactors& factors) {
  const auto check_storage = [&](const auto& storage) {
    require(!storage->updated ||
                (factors.get_decay_before_step(*storage) > 0 && factors.get_decay_after_step(*storage) > 0),
            "update: with its multipliers, the weight decay of ", storage->name, " is at least 1");
  };
  if (factors.multipliers.empty()) return;
  std::ranges::for_each(collection.dense, check_storage);
  std::ranges::for_each(collection.tables, check_storage);
}

/// What is left once the rule has stepped the weights and zeroed the gradients that it saw.
void finish_update(const detail::Collection& collection, const detail::UpdateFactors& factors) {
  for (const auto& storage : collection.dense) {
    if (storage->updated) {
      storage->nonzero_grad = false;
    } else if (storage->has_grad()) {
      storage->clear();
    }
  }
  for (const auto& table : collection.tables) {
    if (!table->updated) {
      table->clear();
      continue;
    }
    table->forget_touched();
    // Decay reaches every row, so it is deferred: an update must cost no more for a larger table.
    table->pending_decay =
        table->pending_decay * factors.get_decay_before_step(*table) * factors.get_decay_after_step(*table);
    // Other processes that share the table would not know of it.
    if (table->pending_decay < detail::kSmallestPendingDecay || detail::parameters_are_shared) table->fold_decay();
  }
}

}  // namespace

Trainer::Trainer(ParameterCollection& collection, real rate)
    : learning_rate(rate),
      collection_(std::make_shared<ParameterCollection>(collection)),
      pass_(std::make_shared<detail::UpdatePass>()) {
  check_rate(rate, "Trainer");
  model = collection_.get();
}

void Trainer::update() {
  check_rate(learning_rate, "update");
  require<std::runtime_error>(!averaging_.swapped || averaging_.weights_saved,
                              "update: the parameters were swapped to their moving average without saving the weights");
  if (replica_ == nullptr) return apply_gradients();
  // The ranks compare their true weights.
  swap_params_to_weights();
  replica_->sum_gradients(*this);
  try {
    apply_gradients();
  } catch (...) {
    // Another try would sum the sums.
    for (ParameterStorageBase* storage : model->contents().all()) storage->clear_all();
    throw;
  }
}

void Trainer::apply_gradients() {
  const detail::Collection& collection = model->contents();
  const detail::ProfileSpan span(detail::Phase::Update, "trainer", collection.dense.size() + collection.tables.size());
  const double norm = pass_->select(collection);
  const double clip = std::isfinite(norm) ? get_clip_factor(*this, norm) : 1;
  describe(pass_->layout);
  // The rules multiply gradients by the rate or square them, and no clipped gradient is above this bound.
  const double bound = norm * clip;
  double max_multiplier = 1;
  for (const auto& entry : multipliers_) max_multiplier = std::max<double>(max_multiplier, entry.second.learning_rate);
  const bool step_overflows = !(std::abs(learning_rate) * max_multiplier * bound <= FLT_MAX);
  if (step_overflows || (pass_->layout.squares_gradients && bound * bound > FLT_MAX)) {
    const ParameterStorageBase& culprit = pass_->worst_gradient();
    // A client may have written to rows that are not marked as touched.
    for (ParameterStorageBase* storage : collection.all()) storage->clear_all();
    if (!std::isfinite(norm)) throw_gradient_error(culprit, "update");
    require<std::runtime_error>(step_overflows, "update: the gradient of ", culprit.name,
                                " is too large to square; enable clipping or lower clip_threshold");
    detail::fail<std::runtime_error>("update: the gradient of ", culprit.name, " times the learning rate, ",
                                     learning_rate, ", is infinite");
  }
  const detail::UpdateFactors factors{multipliers_, decay_before_step()};
  check_multiplied_decays(collection, factors);

  // Whatever can fail comes before the first weight is stepped.
  for (const detail::TrainerState& kind : pass_->layout.states) kind.cover(collection);
  if (averages_now()) detail::get_average_state(ma_p, ma_lp, averaging_).cover(collection);
  swap_params_to_weights();
  pass_->plan(collection, sparse_updates_enabled, clip, factors);
  apply_rule(*pass_);
  pass_->commit_versions();
  finish_update(collection, factors);
  if (averages_now()) average();

  with_state_ = {collection.dense.size(), collection.tables.size()};
  exact_updates_ = update_count() + 1;
  updates = static_cast<real>(exact_updates_);
  ++updates_since_status;
  if (clip < 1) {
    ++clips;
    ++clips_since_status;
  }
}

std::uint64_t Trainer::update_count() const {
  if (updates == static_cast<real>(exact_updates_)) return exact_updates_;
  return updates > 0 && updates < 0x1p63F ? static_cast<std::uint64_t>(updates) : 0;
}

float Trainer::clip_gradients() {
  if (!clipping_enabled) return 1;
  const double norm = pass_->select(model->contents());
  if (!std::isfinite(norm)) throw_gradient_error(pass_->worst_gradient(), "clip_gradients");
  return static_cast<float>(get_clip_factor(*this, norm));
}

void Trainer::restart() {
  describe(pass_->layout);
  for (const detail::TrainerState& kind : pass_->layout.states) {
    for (ShadowParameters& shadow : *kind.dense) TensorTools::zero(shadow.h);
    for (ShadowLookupParameters& shadow : *kind.tables) TensorTools::zero(shadow.all_h);
  }
}

void Trainer::restart(real rate) {
  check_rate(rate, "restart");
  restart();
  learning_rate = rate;
}

void Trainer::set_learning_rate(real rate) {
  check_rate(rate, "set_learning_rate");
  learning_rate = rate;
}

void Trainer::assign_multipliers(const std::vector<ParameterStorageBase*>& storages,
                                 detail::UpdateMultipliers multipliers) {
  constexpr float kMaxMultiplier = 1e6F;
  for (const float multiplier : {multipliers.learning_rate, multipliers.weight_decay}) {
    require(multiplier >= 0 && multiplier <= kMaxMultiplier, "set_multipliers: expected a multiplier in [0, ",
            kMaxMultiplier, "], got ", multiplier);
  }
  const std::vector<ParameterStorageBase*> all = model->contents().all();
  const std::unordered_set<ParameterStorageBase*> trained(all.begin(), all.end());
  detail::MultiplierMap assigned;
  for (ParameterStorageBase* storage : storages) {
    require(trained.contains(storage), "set_multipliers: ", storage->name, " is not in the trainer's collection");
    assigned.emplace(storage->id, multipliers);
  }
  // Merging allocates nothing, and keeps the new entry of a parameter that has two.
  assigned.merge(multipliers_);
  multipliers_.swap(assigned);
}

void Trainer::set_multipliers(const Parameter& parameter, float learning_rate_multiplier,
                              float weight_decay_multiplier) {
  assign_multipliers({&parameter.checked()}, {learning_rate_multiplier, weight_decay_multiplier});
}

void Trainer::set_multipliers(const LookupParameter& table, float learning_rate_multiplier,
                              float weight_decay_multiplier) {
  assign_multipliers({&table.checked()}, {learning_rate_multiplier, weight_decay_multiplier});
}

void Trainer::set_multipliers(const ParameterCollection& collection, float learning_rate_multiplier,
                              float weight_decay_multiplier) {
  assign_multipliers(collection.contents().all(), {learning_rate_multiplier, weight_decay_multiplier});
}

void Trainer::populate(std::istream& in, real rate) {
  check_rate(rate, "populate");
  populate(in);
  learning_rate = rate;
}

void Trainer::status() {
  std::cerr << detail::join("[lr=", learning_rate, " clips=", clips_since_status, " updates=", updates_since_status,
                            "] ");
  clips_since_status = updates_since_status = 0;
}

void Trainer::update_epoch(real /*epochs*/) {
  std::cerr << "[dynet] update_epoch does nothing; change the trainer's learning_rate instead\n";
}

}  // namespace dynet
