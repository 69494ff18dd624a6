// What a trainer's rule is applied to, and what a trainer tells the machinery about itself.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "backend/map.h"
#include "base/error.h"
#include "dynet/training.h"
#include "model/collection.h"
#include "model/rows.h"

namespace dynet::detail {

/// A table's pending decay is folded into its values below this, long before they lose range.
constexpr float kSmallestPendingDecay = 0.25F;

inline const Tensor& whole_of(const ShadowParameters& shadow) { return shadow.h; }
inline const Tensor& whole_of(const ShadowLookupParameters& shadow) { return shadow.all_h; }

/// One kind of state, such as Adam's first moment, for all parameters and all tables.
struct TrainerState {
  /// Gives zeros to the parameters that have none yet.
  void cover(const Collection& collection) const;
  /// Gives a state to the rows that tables have gained.
  void cover_added_rows(const Collection& collection) const;
  /// Calls `visit(storage, state)` for each parameter that has this state.
  template <class Visit>
  void for_each(const Collection& collection, const Visit& visit) const {
    cover_added_rows(collection);
    const auto visit_all = [&](const auto& storages, const auto& shadows) {
      for (std::size_t i = 0; i < shadows.size(); ++i) {
        require<std::runtime_error>(i < storages.size() && storages[i]->get_whole_dim() == whole_of(shadows[i]).d,
                                    "Trainer: its state or moving average is of another collection");
        visit(storages[i], whole_of(shadows[i]));
      }
    };
    visit_all(collection.dense, *dense);
    visit_all(collection.tables, *tables);
  }

  std::vector<ShadowParameters>* dense;
  std::vector<ShadowLookupParameters>* tables;
  /// Part of its tensors' names in a checkpoint.
  std::string_view name = {};
  /// The state of a row that a table has gained is its values times this.
  float added_row_factor = 0;
};

constexpr std::string_view kAverageName = "average";

/// The sum of the weights that a moving average has given to its steps.
inline double get_total_weight(const Averaging& averaging) {
  if (averaging.mode != MovingAverage::Exponential) return averaging.steps > 0 ? 1 : 0;
  return 1 - std::pow(static_cast<double>(averaging.beta), static_cast<double>(averaging.steps));
}

/// A moving average, in which added rows count as if they had always had their values.
inline TrainerState get_average_state(std::vector<ShadowParameters>& dense, std::vector<ShadowLookupParameters>& tables,
                                      const Averaging& averaging) {
  return {&dense, &tables, kAverageName, static_cast<float>(get_total_weight(averaging))};
}

struct TrainerLayout {
  using Setting = std::variant<float*, std::uint64_t*, bool*>;

  /// The class, as files name it.
  std::string_view name;
  /// In the order in which the rule takes them and a state file holds them.
  std::vector<TrainerState> states;
  /// The last line of a state file. Without state, only a checkpoint holds them.
  std::vector<Setting> settings;
  bool final_newline = true;
  /// The rule couples the weights of a row, so no run may hold more than one.
  bool by_row = false;
  /// The rule accumulates squared gradients, which must therefore be finite.
  bool squares_gradients = false;
};

/// The factors of one update, which may differ between parameters.
struct UpdateFactors {
  UpdateMultipliers get_multipliers(const ParameterStorageBase& storage) const {
    const auto found = multipliers.find(storage.id);
    return found != multipliers.end() ? found->second : UpdateMultipliers{1, 1};
  }
  /// What a weight is multiplied by before its step, by AdamW, whose decay is proportional to the learning rate.
  float get_decay_before_step(const ParameterStorageBase& storage) const {
    const auto [learning_rate, weight_decay] = get_multipliers(storage);
    return static_cast<float>(1 - (1.0 - decay_before_step) * learning_rate * weight_decay);
  }
  /// What it is multiplied by after its step, by the weight decay of its collection.
  float get_decay_after_step(const ParameterStorageBase& storage) const {
    return storage.updated ? 1 - storage.decay_rate->lambda() * get_multipliers(storage).weight_decay : 1;
  }

  const MultiplierMap& multipliers;
  float decay_before_step = 1;
};

template <class Rule>
float& get_rule_rate(Rule& rule) {
  return rule.rate;
}
inline float& get_rule_rate(AmsgradRule& rule) { return rule.adam.rate; }
inline float& get_rule_rate(EgRule& rule) { return rule.momentum.rate; }

/// A dense parameter or some rows of a table, ready for a rule.
struct UpdateSpan {
  template <class Rule>
  void apply(Rule rule) const {
    get_rule_rate(rule) *= rate_multiplier;
    std::array<OperandList, 2 + Rule::states> inputs;
    std::copy_n(operand_lists.begin(), inputs.size(), inputs.begin());
    // If nobody needs the old weights, the new ones overwrite them.
    const Address copy = old_weights;
    std::array<OperandList, 3 + Rule::states> outputs{old_weights != nullptr ? &copy : operand_lists[0]};
    std::ranges::copy(inputs, outputs.begin() + 1);
    map(*backend, Update<Rule>{.rule = rule, .scales = scales}, extent, inputs, outputs);
  }

  Backend* backend;
  OperandShape extent;
  /// The weights, the gradients, then each kind of state.
  std::array<OperandList, Runs::kLists> operand_lists;
  UpdateScales scales;
  float rate_multiplier = 1;
  /// Where a whole parameter's weights go for the graphs that still read them, or null. A copy in the same pass is
  /// nearly free.
  float* old_weights = nullptr;
};

/// The lists of one update. They are kept for the next, so that steady training allocates nothing.
class UpdatePass {
 public:
  /// Selects the gradients of all parameters that are not frozen, and returns their norm.
  double select(const Collection& collection);
  /// The parameter to blame: the first whose gradient's norm is not finite, or else that with the largest.
  const ParameterStorageBase& worst_gradient();
  /// Makes the spans, for the same parameters.
  void plan(const Collection& collection, bool sparse, double clip_factor, const UpdateFactors& factors);

  /// Lets graphs go on with the old weights, once a rule has been applied.
  void commit_versions() noexcept;

  template <class Rule>
  void apply(const Rule& rule) const {
    if (spans.empty()) return;
    const KernelScope scope(*spans.front().backend);
    for (const UpdateSpan& span : spans) span.apply(rule);
  }

  TrainerLayout layout;
  /// These two have an entry per parameter that is not frozen, the dense ones first.
  std::vector<Runs> runs;
  std::vector<UpdateSpan> spans;
  RunResults results;
};

}  // namespace dynet::detail
