// What a trainer gives to a file and takes from one, be it DyNet's text form or a checkpoint.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "nn/trainers/update.h"

namespace dynet::detail {

/// DyNet's text form holds the update count in the form of a float.
enum class Count { AsFloat, Exact };

/// Settings are lines of text, without the newline.
class TrainerRecord {
 public:
  /// Throws while the trainer's average is swapped in.
  TrainerRecord(Trainer& trainer, const char* operation);

  const TrainerLayout& layout() const { return trainer_.pass_->layout; }
  ParameterCounts counts() const { return trainer_.with_state_; }
  TrainerState averages() const { return get_average_state(trainer_.ma_p, trainer_.ma_lp, trainer_.averaging_); }
  /// Those that every trainer has, those that the text form has no place for, and those of the class.
  std::string common_settings(Count count) const;
  std::string further_settings() const;
  std::string own_settings() const;

 private:
  Trainer& trainer_;
};

/// One kind of state that has been read but is not yet the trainer's.
struct StagedState {
  std::vector<ShadowParameters> dense;
  std::vector<ShadowLookupParameters> tables;
};

/// Gathers what a file holds, and changes the trainer only in `commit`.
class StagedTrainer {
 public:
  explicit StagedTrainer(Trainer& trainer);

  const TrainerLayout& layout() const { return trainer_.pass_->layout; }
  const Collection& collection() const { return trainer_.model->contents(); }
  /// Each reads and checks the file's next line.
  void read_common_settings(TextFile& file);
  void read_further_settings(TextFile& file);
  void read_own_settings(TextFile& file);
  /// Whether the common settings announce averages.
  bool keeps_average() const { return averaging_.mode != MovingAverage::None && !averaging_.swapped; }
  void commit() noexcept;

  /// An entry for each kind in the layout.
  std::vector<StagedState> states;
  StagedState average;
  ParameterCounts counts{};

 private:
  template <class Value>
  void stage(Value& member, Value value);
  void stage_line(TextFile& file, const char* what, const std::vector<TrainerLayout::Setting>& members,
                  bool may_run_on);
  void exchange_settings() noexcept;

  Trainer& trainer_;
  Averaging averaging_;
  /// Each exchanges a member of the trainer with the value that was read for it.
  std::vector<std::function<void()>> exchanges_;
};

}  // namespace dynet::detail
