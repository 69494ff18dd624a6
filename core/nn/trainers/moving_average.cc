// A trainer's moving average of the parameters, and swapping it in and out.
#include <algorithm>
#include <istream>
#include <ostream>
#include <ranges>

#include "base/error.h"
#include "dynet/training.h"
#include "nn/trainers/update.h"

namespace dynet {

using detail::require;

/// As they were stored, so that training goes on bit for bit after a swap and back.
struct detail::SavedWeights {
  struct Entry {
    std::shared_ptr<ParameterStorageBase> storage;
    float pending_decay;
    std::shared_ptr<Buffer> memory;
    Tensor values;
  };
  std::vector<Entry> entries;
};

namespace {

constexpr std::array<std::string_view, 3> kModeNames{"None", "Cumulative", "Exponential"};

/// The change must have been prepared.
void overwrite(ParameterStorageBase& storage, const Tensor& source, float pending_decay) {
  Tensor values = storage.whole_values();
  // Rows that were added since `source` was saved keep their true values.
  if (source.d != values.d) TensorTools::scale(values, storage.pending_decay / pending_decay, 0);
  values.d = source.d;
  TensorTools::copy_elements(values, source);
  storage.pending_decay = pending_decay;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, MovingAverage mode) {
  return out << kModeNames.at(static_cast<std::size_t>(mode));
}

std::istream& operator>>(std::istream& in, MovingAverage& mode) {
  std::string name;
  in >> name;
  const auto index = static_cast<std::size_t>(std::ranges::find(kModeNames, name) - kModeNames.begin());
  if (index < kModeNames.size()) {
    mode = static_cast<MovingAverage>(index);
  } else {
    in.setstate(std::ios::failbit);
  }
  return in;
}

void Trainer::exponential_moving_average(float beta, unsigned update_freq) {
  require(beta >= 0 && beta < 1, "exponential_moving_average: expected a beta in [0, 1), got ", beta);
  start_averaging(MovingAverage::Exponential, beta, update_freq);
}

void Trainer::cumulative_moving_average(unsigned update_freq) {
  start_averaging(MovingAverage::Cumulative, 0, update_freq);
}

void Trainer::start_averaging(MovingAverage mode, float beta, unsigned update_freq) {
  require<std::runtime_error>(update_count() == 0 && averaging_.steps == 0,
                              "moving average: it must be turned on before the trainer's first update");
  require<std::runtime_error>(update_freq > 0, "moving average: the update frequency cannot be 0");
  averaging_ = {.mode = mode, .beta = beta, .update_freq = update_freq};
}

bool Trainer::averages_now() const {
  return averaging_.mode != MovingAverage::None && update_count() % averaging_.update_freq == 0;
}

void Trainer::average() {
  const float share = averaging_.mode == MovingAverage::Exponential
                          ? 1 - averaging_.beta
                          : static_cast<float>(1 / static_cast<double>(averaging_.steps + 1));
  detail::get_average_state(ma_p, ma_lp, averaging_)
      .for_each(model->contents(), [&](const auto& storage, const Tensor& average) {
        if (storage->is_frozen()) return;
        detail::Backend& backend = *storage->device->backend;
        const detail::KernelScope scope(backend);
        const detail::Address sum = average.v, weights = storage->whole_values().v;
        // The average is of the weights before this update's decay, which they have taken already.
        const detail::AverageStep step{
            .share = share,
            .scale = storage->pending_decay / detail::UpdateFactors{multipliers_}.get_decay_after_step(*storage)};
        detail::map(backend, step, {1, storage->size()}, {&sum, &weights}, {&sum});
      });
  ++averaging_.steps;
}

void Trainer::swap_params_to_moving_average(bool save_weights, bool bias_correction) {
  require<std::runtime_error>(averaging_.mode != MovingAverage::None,
                              "swap_params_to_moving_average: the trainer keeps no moving average");
  require<std::runtime_error>(averaging_.steps > 0, "swap_params_to_moving_average: no update has been averaged yet");
  if (averaging_.swapped) return;
  const auto saved = std::make_shared<detail::SavedWeights>();
  detail::get_average_state(ma_p, ma_lp, averaging_)
      .for_each(model->contents(), [&](const auto& storage, const Tensor& average) {
        if (storage->is_frozen()) return;
        // This can fail, so it comes before any parameter changes.
        storage->prepare_change();
        if (!save_weights) return;
        saved->entries.push_back({storage, storage->pending_decay});
        detail::SavedWeights::Entry& entry = saved->entries.back();
        entry.values = detail::allocate_tensor(average.d, storage->device, entry.memory);
        TensorTools::copy_elements(entry.values, storage->whole_values());
      });

  const bool corrected = bias_correction && averaging_.mode == MovingAverage::Exponential;
  const double mass = detail::get_total_weight(averaging_);
  detail::get_average_state(ma_p, ma_lp, averaging_)
      .for_each(model->contents(), [&](const auto& storage, const Tensor& average) {
        if (storage->is_frozen()) return;
        overwrite(*storage, average, 1);
        if (corrected) storage->scale_parameters(static_cast<float>(1 / mass));
      });
  averaging_.swapped = true;
  averaging_.weights_saved = save_weights;
  averaging_.weights = saved;
}

void Trainer::swap_params_to_weights() {
  if (!averaging_.swapped) return;
  require<std::runtime_error>(averaging_.weights_saved,
                              "swap_params_to_weights: the weights were not saved when the average was swapped in");
  // A parameter that was quantized in the meantime keeps its average.
  auto entries =
      averaging_.weights->entries | std::views::filter([](const auto& entry) { return !entry.storage->is_frozen(); });
  for (const auto& entry : entries) entry.storage->prepare_change();
  for (const auto& entry : entries) overwrite(*entry.storage, entry.values, entry.pending_decay);
  averaging_.swapped = averaging_.weights_saved = false;
  averaging_.weights.reset();
}

}  // namespace dynet
