#include "nn/trainers/trainer_record.h"

#include <charconv>
#include <cmath>

#include "nn/trainers/fields.h"

namespace dynet::detail {
namespace {

std::string field(float value) { return value_text(value); }
std::string field(bool flag) { return flag ? "+1" : "+0"; }
std::string field(std::uint64_t count) { return std::to_string(count); }

/// In the form of a float, but from a double: its nine digits keep a count exact well past the 2^24 of a float.
std::string update_count_field(std::uint64_t count) {
  std::string text(kValueWidth, '+');
  std::to_chars(&text[1], text.data() + text.size(), static_cast<double>(count), std::chars_format::scientific, 8);
  return text;
}

std::string line_of(const std::vector<TrainerLayout::Setting>& settings) {
  std::string line;
  for (const TrainerLayout::Setting& setting : settings) {
    line += (line.empty() ? "" : " ") + std::visit([](const auto* member) { return field(*member); }, setting);
  }
  return line;
}

std::vector<TrainerLayout::Setting> further_members(Trainer& trainer) {
  return {&trainer.sparse_updates_enabled, &trainer.clips, &trainer.clips_since_status, &trainer.updates_since_status};
}

}  // namespace

TrainerRecord::TrainerRecord(Trainer& trainer, const char* operation) : trainer_(trainer) {
  require<std::runtime_error>(!trainer.averaging_.swapped, operation,
                              ": the parameters are swapped to their moving average; swap them back first");
  trainer.describe(trainer.pass_->layout);
  for (const TrainerState& kind : layout().states) kind.cover_added_rows(trainer.model->contents());
  averages().cover_added_rows(trainer.model->contents());
}

std::string TrainerRecord::common_settings(Count count) const {
  const Averaging& averaging = trainer_.averaging_;
  const std::uint64_t updates = trainer_.update_count();
  return join(field(trainer_.learning_rate), ' ', field(trainer_.clipping_enabled), ' ', field(trainer_.clip_threshold),
              ' ', count == Count::Exact ? field(updates) : update_count_field(updates), ' ', field(averaging.beta),
              ' ', averaging.mode, ' ', field(averaging.swapped), ' ', field(averaging.weights_saved), ' ',
              averaging.update_freq, ' ', averaging.steps);
}

std::string TrainerRecord::further_settings() const { return line_of(further_members(trainer_)); }

std::string TrainerRecord::own_settings() const { return line_of(layout().settings); }

StagedTrainer::StagedTrainer(Trainer& trainer) : trainer_(trainer) {
  trainer.describe(trainer.pass_->layout);
  states.resize(layout().states.size());
}

template <class Value>
void StagedTrainer::stage(Value& member, Value value) {
  exchanges_.emplace_back([&member, value]() mutable { std::swap(member, value); });
}

void StagedTrainer::exchange_settings() noexcept {
  for (const auto& exchange : exchanges_) exchange();
}

void StagedTrainer::read_common_settings(TextFile& file) {
  Fields fields(file, "settings");
  stage(trainer_.learning_rate,
        fields.number<float>("a finite learning rate", [](float rate) { return std::isfinite(rate); }));
  bool clips = false;
  fields.read(clips);
  stage(trainer_.clipping_enabled, clips);
  stage(trainer_.clip_threshold,
        fields.number<float>("a clip threshold", [](float threshold) { return !std::isnan(threshold); }));
  const auto updates = static_cast<std::uint64_t>(
      fields.number<double>("an update count", [](double count) { return count >= 0 && count < 0x1p63; }));
  stage(trainer_.exact_updates_, updates);
  stage(trainer_.updates, static_cast<real>(updates));
  averaging_.beta = fields.number<float>("a beta in [0, 1)", [](float beta) { return beta >= 0 && beta < 1; });
  fields.read(averaging_.mode);
  fields.read(averaging_.swapped);
  fields.read(averaging_.weights_saved);
  averaging_.update_freq = fields.number<unsigned>("a positive frequency", [](unsigned freq) { return freq > 0; });
  fields.read(averaging_.steps);
  fields.end();
}

void StagedTrainer::stage_line(TextFile& file, const char* what, const std::vector<TrainerLayout::Setting>& members,
                               bool may_run_on) {
  Fields fields(file, what);
  if (may_run_on) fields.stop_at_tag();
  for (const TrainerLayout::Setting& setting : members) {
    std::visit(
        [&](auto* member) {
          auto value = *member;
          fields.read(value);
          stage(*member, value);
        },
        setting);
  }
  fields.end();
}

void StagedTrainer::read_further_settings(TextFile& file) {
  stage_line(file, "further settings", further_members(trainer_), false);
}

void StagedTrainer::read_own_settings(TextFile& file) {
  stage_line(file, "last line", layout().settings, !layout().final_newline);
  // Only the trainer knows their ranges, so it has them for a moment.
  const auto take_back = [](StagedTrainer* staged) { staged->exchange_settings(); };
  exchange_settings();
  const std::unique_ptr<StagedTrainer, decltype(take_back)> lent(this, take_back);
  try {
    trainer_.check_settings();
  } catch (const std::invalid_argument& error) {
    file.fail_here(error.what());
  }
}

void StagedTrainer::commit() noexcept {
  exchange_settings();
  for (std::size_t i = 0; i < states.size(); ++i) {
    *layout().states[i].dense = std::move(states[i].dense);
    *layout().states[i].tables = std::move(states[i].tables);
  }
  trainer_.ma_p = std::move(average.dense);
  trainer_.ma_lp = std::move(average.tables);
  // DyNet saves no average while it is swapped in, so averaging starts again.
  if (std::exchange(averaging_.swapped, false)) averaging_.steps = 0;
  trainer_.averaging_ = averaging_;
  trainer_.with_state_ = counts;
  collection().pin_parameters();
}

}  // namespace dynet::detail
