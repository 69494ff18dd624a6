// A trainer's insides, for keeping its copies in several processes alike.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "nn/trainers/trainer_record.h"
#include "nn/trainers/update.h"

namespace dynet::detail {

class TrainerView {
 public:
  explicit TrainerView(Trainer& trainer) : trainer_(trainer) { trainer.describe(trainer.pass_->layout); }

  const TrainerLayout& layout() const { return trainer_.pass_->layout; }
  const Averaging& averaging() const { return trainer_.averaging_; }
  TrainerState averages() const { return get_average_state(trainer_.ma_p, trainer_.ma_lp, trainer_.averaging_); }
  UpdateFactors get_factors() const { return {trainer_.multipliers_}; }
  /// Null unless the trainer is attached to a group of several.
  std::shared_ptr<Replica>& replica() const { return trainer_.replica_; }

  /// Allocates now the state that updates would.
  void cover() const {
    for (const TrainerState& kind : layout().states) kind.cover(trainer_.model->contents());
    if (averaging().mode != MovingAverage::None) averages().cover(trainer_.model->contents());
  }

  /// Calls `visit(member)` for each plain value that an update may change.
  template <class Visit>
  void for_each_counter(const Visit& visit) const {
    Trainer& t = trainer_;
    for (real* number : {&t.learning_rate, &t.clips, &t.updates, &t.clips_since_status, &t.updates_since_status})
      visit(*number);
    visit(t.exact_updates_);
    visit(t.with_state_);
    visit(t.averaging_.steps);
    for (const TrainerLayout::Setting& setting : layout().settings)
      std::visit([&](auto* member) { visit(*member); }, setting);
  }

 private:
  Trainer& trainer_;
};

}  // namespace dynet::detail
