// Trainers. The base class clips, finds the touched rows, decays, averages and saves; a subclass adds only its rule.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "dynet/model.h"
#include "dynet/shadow-params.h"

namespace dynet {

enum struct MovingAverage { None, Cumulative, Exponential };

DYNET_API std::ostream& operator<<(std::ostream& out, MovingAverage mode);
DYNET_API std::istream& operator>>(std::istream& in, MovingAverage& mode);

namespace detail {
class Replica;
class StagedTrainer;
class TrainerRecord;
class TrainerView;
class UpdatePass;
struct SavedWeights;
struct TrainerLayout;

/// So many of a collection's first dense parameters and first tables.
struct ParameterCounts {
  std::size_t dense, tables;
};

/// What a trainer's settings are multiplied by for one parameter.
struct UpdateMultipliers {
  float learning_rate, weight_decay;
};
/// By `ParameterStorageBase::id`.
typedef std::map<std::uint64_t, UpdateMultipliers> MultiplierMap;

/// A trainer's moving average, apart from the averaged numbers.
struct Averaging {
  MovingAverage mode = MovingAverage::None;
  float beta = 0;
  unsigned update_freq = 1;
  std::uint64_t steps = 0;
  bool swapped = false;
  bool weights_saved = false;
  std::shared_ptr<const SavedWeights> weights;
};

/// A learning rate that rises from `min` to `max` and falls again, each in `step_size` updates.
struct RateCycle {
  void check(const char* operation) const;
  /// Updates are numbered from 0.
  float rate_after(std::uint64_t update) const;

  float min, max, step_size, gamma;
};
}  // namespace detail

/// A call that fails changes nothing, except as `update` says.
struct DYNET_API Trainer {
  virtual ~Trainer() = default;

  /// Applies the gradients and clears them. If one is NaN or infinite, or its step would be, it clears them, changes
  /// nothing else and throws. Parameters that are swapped to their average are swapped back first. A trainer
  /// that is attached to a group first sums the gradients of all ranks, and any failure after that clears them.
  virtual void update();
  /// Zeroes the state kept per parameter. The update count and the moving average stay.
  virtual void restart();
  void restart(real rate);
  /// Assigns `learning_rate` if the rate is finite.
  void set_learning_rate(real rate);
  /// Multiplies the learning rate and the weight decay for one of the trainer's parameters, or for the current ones of
  /// a collection. Clipping stays global. Files do not store the multipliers.
  void set_multipliers(const Parameter& parameter, float learning_rate_multiplier, float weight_decay_multiplier = 1);
  void set_multipliers(const LookupParameter& table, float learning_rate_multiplier, float weight_decay_multiplier = 1);
  void set_multipliers(const ParameterCollection& collection, float learning_rate_multiplier,
                       float weight_decay_multiplier = 1);
  /// Writes the rate, and the clips and updates since the previous call, to standard error.
  void status();
  /// Only warns: change `learning_rate` instead.
  void update_epoch(real epochs = 1);
  /// The factor by which `update` would scale the present gradients.
  float clip_gradients();
  /// Exact where the float `updates` is not, and follows it when a client writes to it.
  std::uint64_t update_count() const;

  /// Writes the settings, the state and the moving average, but not the parameters.
  virtual void save(std::ostream& out);
  /// Reads no further than `save` wrote.
  virtual void populate(std::istream& in);
  void populate(std::istream& in, real rate);
  /// The file is replaced whole or not at all.
  void save_file(const std::string& filename);
  void populate_file(const std::string& filename);

  MovingAverage moving_average() const { return averaging_.mode; }
  /// Either must come before the first update.
  void exponential_moving_average(float beta, unsigned update_freq = 1);
  void cumulative_moving_average(unsigned update_freq = 1);
  /// Without `save_weights` there is no way back, so no further update.
  void swap_params_to_moving_average(bool save_weights = true, bool bias_correction = false);
  void swap_params_to_weights();

  real learning_rate;
  bool clipping_enabled = true;
  real clip_threshold = 5;
  real clips = 0;
  real updates = 0;
  real clips_since_status = 0;
  real updates_since_status = 0;
  /// If set, only the touched rows of a table are updated.
  bool sparse_updates_enabled = true;
  ParameterCollection* model;

 protected:
  Trainer(ParameterCollection& collection, real rate);

  /// Tells the base class where the subclass keeps its state and its settings.
  virtual void describe(detail::TrainerLayout& /*layout*/) {}
  /// Throws `std::invalid_argument` if a setting is out of range.
  virtual void check_settings() const {}
  /// What every weight is multiplied by before its step.
  virtual float decay_before_step() const { return 1; }
  /// May throw only before it changes a weight.
  virtual void apply_rule(detail::UpdatePass& pass) = 0;

  /// The moving averages.
  std::vector<ShadowParameters> ma_p;
  std::vector<ShadowLookupParameters> ma_lp;

 private:
  friend class detail::StagedTrainer;
  friend class detail::TrainerRecord;
  friend class detail::TrainerView;

  void apply_gradients();
  void assign_multipliers(const std::vector<ParameterStorageBase*>& storages, detail::UpdateMultipliers multipliers);
  void start_averaging(MovingAverage mode, float beta, unsigned update_freq);
  bool averages_now() const;
  void average();

  /// Keeps the parameters alive if the client's handle goes first. `model` points here.
  std::shared_ptr<ParameterCollection> collection_;
  std::shared_ptr<detail::UpdatePass> pass_;
  std::uint64_t exact_updates_ = 0;
  /// The parameters that an update has seen.
  detail::ParameterCounts with_state_ = {0, 0};
  detail::Averaging averaging_;
  detail::MultiplierMap multipliers_;
  /// Null unless it is attached to a group of several ranks.
  std::shared_ptr<detail::Replica> replica_;
};

struct DYNET_API SimpleSGDTrainer : Trainer {
  explicit SimpleSGDTrainer(ParameterCollection& collection, real learning_rate = 0.1f)
      : Trainer(collection, learning_rate) {}

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void apply_rule(detail::UpdatePass& pass) override;
};

/// The height of the cycle shrinks by `gamma` per update. `edecay` is unused.
struct DYNET_API CyclicalSGDTrainer : Trainer {
  explicit CyclicalSGDTrainer(ParameterCollection& collection, float learning_rate_min = 0.01f,
                              float learning_rate_max = 0.1f, float step_size = 2000, float gamma = 1,
                              float edecay = 0);

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void check_settings() const override;
  void apply_rule(detail::UpdatePass& pass) override;

  detail::RateCycle cycle;
};

struct DYNET_API MomentumSGDTrainer : Trainer {
  explicit MomentumSGDTrainer(ParameterCollection& collection, real learning_rate = 0.01f, real mom = 0.9f);

  std::vector<ShadowParameters> vp;
  std::vector<ShadowLookupParameters> vlp;

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void check_settings() const override;
  void apply_rule(detail::UpdatePass& pass) override;

  real momentum;
};

struct DYNET_API AdagradTrainer : Trainer {
  explicit AdagradTrainer(ParameterCollection& collection, real learning_rate = 0.1f, real eps = 1e-20f);

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void check_settings() const override;
  void apply_rule(detail::UpdatePass& pass) override;

  real epsilon;
  std::vector<ShadowParameters> vp;
  std::vector<ShadowLookupParameters> vlp;
};

/// `learning_rate` reads 1 and is unused.
struct DYNET_API AdadeltaTrainer : Trainer {
  explicit AdadeltaTrainer(ParameterCollection& collection, real eps = 1e-6f, real rho = 0.95f);

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void check_settings() const override;
  void apply_rule(detail::UpdatePass& pass) override;

  real epsilon, rho;
  /// Squared gradients and squared steps.
  std::vector<ShadowParameters> hg, hd;
  std::vector<ShadowLookupParameters> hlg, hld;
};

struct DYNET_API RMSPropTrainer : Trainer {
  explicit RMSPropTrainer(ParameterCollection& collection, real learning_rate = 0.1f, real eps = 1e-20f,
                          real rho = 0.95f);

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void check_settings() const override;
  void apply_rule(detail::UpdatePass& pass) override;

  real epsilon, rho;
  std::vector<ShadowParameters> hmsg;
  std::vector<ShadowLookupParameters> hlmsg;
};

struct DYNET_API AdamTrainer : Trainer {
  explicit AdamTrainer(ParameterCollection& collection, float learning_rate = 0.001f, float beta_1 = 0.9f,
                       float beta_2 = 0.999f, float eps = 1e-8f);

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void check_settings() const override;
  void apply_rule(detail::UpdatePass& pass) override;
  /// The learning rate with the bias correction of both moments, and the part of that which is the second moment's.
  float corrected_rate() const;
  double second_moment_correction() const;

  float beta_1, beta_2, epsilon;
  std::vector<ShadowParameters> m, v;
  std::vector<ShadowLookupParameters> lm, lv;
};

struct DYNET_API AmsgradTrainer : AdamTrainer {
  explicit AmsgradTrainer(ParameterCollection& collection, float learning_rate = 0.001f, float beta_1 = 0.9f,
                          float beta_2 = 0.999f, float eps = 1e-8f)
      : AdamTrainer(collection, learning_rate, beta_1, beta_2, eps) {}

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void apply_rule(detail::UpdatePass& pass) override;

  std::vector<ShadowParameters> vhat;
  std::vector<ShadowLookupParameters> lvhat;
};

/// Adam with decoupled weight decay, as in PyTorch: each step starts by multiplying by 1 - rate * `weight_decay`.
struct DYNET_API AdamWTrainer : AdamTrainer {
  explicit AdamWTrainer(ParameterCollection& collection, float learning_rate = 0.001f, float beta_1 = 0.9f,
                        float beta_2 = 0.999f, float eps = 1e-8f, float weight_decay = 0.01f);

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void check_settings() const override;
  float decay_before_step() const override;
  void apply_rule(detail::UpdatePass& pass) override;

  float weight_decay;
};

/// Exponentiated gradient: each dense parameter and each row of a table is kept a probability distribution. No weight
/// may be negative. `ne` is unused.
struct DYNET_API EGTrainer : Trainer {
  explicit EGTrainer(ParameterCollection& collection, real learning_rate = 0.1f, real mom = 0.9f, real ne = 0);

  void enableCyclicalLR(float learning_rate_min = 0.01f, float learning_rate_max = 0.1f, float step_size = 2000,
                        float gamma = 0);

 protected:
  void describe(detail::TrainerLayout& layout) override;
  void check_settings() const override;
  void apply_rule(detail::UpdatePass& pass) override;

  real momentum;
  std::vector<ShadowParameters> hp;
  std::vector<ShadowLookupParameters> hlp;
  /// The log-sum-exp and the peak of the log-weights that were normalised last. Both are in host memory.
  Tensor zeg, meg;

 private:
  std::shared_ptr<std::vector<float>> normalisers_;
  detail::RateCycle cycle_ = {0, 0, 0, 0};
  std::uint64_t cycle_position_ = 0;
  bool cyclical_ = false;
};

}  // namespace dynet
