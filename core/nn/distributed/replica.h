// One rank's copy of an attached trainer.
//
// Weights never travel. The ranks start with the same bits and apply the same summed gradients, so they stay alike as
// long as everything else that an update depends on does. That is compared at every update, and the weights and the
// state themselves now and then.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "distributed/gradients.h"
#include "dynet/training.h"

namespace dynet::detail {

class Replica {
 public:
  /// Attaches the trainer. Throws on all ranks if it differs between them.
  Replica(Group& group, Trainer& trainer);

  /// The same on all ranks.
  std::uint64_t number() const { return number_; }

  /// If it throws, the gradients are still this rank's own.
  void sum_gradients(Trainer& trainer);
  /// Throws on all ranks unless the weights and the state have the same bits on all.
  void compare(Trainer& trainer, Call call);

 private:
  Group& group_;
  std::uint64_t number_;
  GradientSum gradients_;
  std::string note_;
  /// How many more floats may be summed before the next comparison.
  std::int64_t credit_ = 0;
};

/// What an update depends on, apart from the weights, the state and the gradients.
void add_settings(Facts& facts, Trainer& trainer);

/// Takes the state of each rank's random generators, as text.
using CheckpointWriter = std::function<void(const std::vector<std::string>& generators)>;

/// Has one rank write a checkpoint for all, if any of the trainers is attached. Otherwise this process writes its own.
void save_together(const std::vector<Trainer*>& trainers, const CheckpointWriter& write);
/// The last part of that. Ranks that have finished pass no writer.
void write_together(Group& group, std::uint64_t trainer, const CheckpointWriter& write);

}  // namespace dynet::detail
