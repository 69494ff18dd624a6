#include "nn/distributed/replica.h"

#include <algorithm>
#include <type_traits>

#include "cpu/cpu.h"
#include "distributed/note.h"
#include "dynet/version.h"
#include "model/frozen_values.h"
#include "nn/trainers/trainer_view.h"
#include "runtime/profiler.h"
#include "runtime/random.h"

namespace dynet::detail {
namespace {

/// Between two comparisons, the ranks sum this many times the model's size, so comparing costs little for any model.
constexpr std::int64_t kSumsPerComparison = 256;

constexpr const char* kSave = "CheckpointSaver";

std::string_view truth(bool value) { return value ? "true" : "false"; }

/// Kernels round differently on each.
std::string_view instruction_set_of(const Device& device) {
  static const std::vector<std::string> names = supported_instruction_sets();
  const auto found =
      std::ranges::find_if(names, [&](const auto& name) { return &cpu_backend(name) == device.backend; });
  return found != names.end() ? std::string_view(*found) : "that of a GPU";
}

void add_parameter_settings(Facts& facts, const Collection& collection) {
  // Ranks may have different GPUs, so devices are numbered as the parameters come to them.
  std::vector<const Device*> devices;
  for (const ParameterStorageBase* storage : collection.all()) {
    const auto number = static_cast<std::uint64_t>(std::ranges::find(devices, storage->device) - devices.begin());
    facts.add("the number of the device of", storage->name, number);
    if (number == devices.size()) {
      devices.push_back(storage->device);
      facts.add("the instruction set (DYNET_CPU_ISA) for", storage->name, instruction_set_of(*storage->device));
    }
    facts.add("is_updated of", storage->name, truth(storage->updated));
    facts.add("the weight decay of", storage->name, storage->decay_rate->lambda());
  }
}

void add_contents(Facts& facts, Trainer& trainer) {
  const Collection& collection = trainer.model->contents();
  for (const ParameterStorageBase* storage : collection.all()) {
    facts.add("the checksum of the weights of", storage->name, checksum(FloatValues(*storage).get_tensor()));
    facts.add("the deferred decay of", storage->name, storage->pending_decay);
  }
  const TrainerView view(trainer);
  std::vector<TrainerState> kinds = view.layout().states;
  kinds.push_back(view.averages());
  for (const TrainerState& kind : kinds) {
    facts.add("the number of the trainer's tensors", kind.name,
              std::uint64_t{kind.dense->size() + kind.tables->size()});
    kind.for_each(collection, [&](const auto& storage, const Tensor& state) {
      facts.add("the checksum of the trainer's state for", storage->name, checksum(state));
    });
  }
}

}  // namespace

void add_settings(Facts& facts, Trainer& trainer) {
  const TrainerView view(trainer);
  facts.add("the library's version", "", library_version());
  facts.add_layout(trainer.model->contents());
  add_parameter_settings(facts, trainer.model->contents());
  for (const ParameterStorageBase* storage : trainer.model->contents().all()) {
    const UpdateMultipliers multipliers = view.get_factors().get_multipliers(*storage);
    facts.add("the learning rate multiplier of", storage->name, multipliers.learning_rate);
    facts.add("the weight decay multiplier of", storage->name, multipliers.weight_decay);
  }
  facts.add("the trainer's class", "", view.layout().name);
  facts.add("the update count", "", trainer.update_count());
  facts.add("the learning rate", "", trainer.learning_rate);
  facts.add("clipping_enabled", "", truth(trainer.clipping_enabled));
  facts.add("the clip threshold", "", trainer.clip_threshold);
  facts.add("sparse_updates_enabled", "", truth(trainer.sparse_updates_enabled));
  facts.add("the kind of moving average", "", static_cast<std::uint64_t>(view.averaging().mode));
  facts.add("the moving average's beta", "", view.averaging().beta);
  facts.add("the moving average's frequency", "", std::uint64_t{view.averaging().update_freq});
  facts.add("the number of averaged updates", "", view.averaging().steps);
  for (const TrainerLayout::Setting& setting : view.layout().settings) {
    const auto add = [&]<class Value>(const Value* member) {
      using Number = std::conditional_t<std::is_same_v<Value, float>, float, std::uint64_t>;
      facts.add("a setting of the", view.layout().name, static_cast<Number>(*member));
    };
    std::visit(add, setting);
  }
}

Replica::Replica(Group& group, Trainer& trainer) : group_(group), number_(group.trainers) {
  compare(trainer, Call::Attach);
  ++group.trainers;
  gradients_.connect(group, trainer.model->contents());
}

void Replica::compare(Trainer& trainer, Call call) {
  const Collection& collection = trainer.model->contents();
  note_.clear();
  describe_tables(collection, false, note_);
  merge_tables(collection, group_.meet({.call = call, .rate = trainer.learning_rate, .detail = number_}, note_,
                                       [&](Facts& facts) { add_settings(facts, trainer); }));
  group_.meet({Call::Further}, {}, [&](Facts& facts) { add_contents(facts, trainer); });
}

void Replica::sum_gradients(Trainer& trainer) {
  const Group::Turn turn(group_, "update");
  const Collection& collection = trainer.model->contents();
  const ProfileSpan span(Phase::Update, "exchange", group_.size());
  // The first update compares too, as a program may load weights after it has attached the trainer.
  if (credit_ <= 0) {
    compare(trainer, Call::Update);
    credit_ = kSumsPerComparison * static_cast<std::int64_t>(trainer.model->parameter_count());
  }
  note_.clear();
  describe_tables(collection, true, note_);
  const Notes notes = group_.meet({.call = Call::Update, .rate = trainer.learning_rate, .detail = number_}, note_,
                                  [&](Facts& facts) { add_settings(facts, trainer); });
  group_.or_end_job([&] { merge_tables(collection, notes); });
  gradients_.connect(group_, collection);
  group_.or_end_job([&] { credit_ -= static_cast<std::int64_t>(gradients_.run(group_, collection)); });
}

void save_together(const std::vector<Trainer*>& trainers, const CheckpointWriter& write) {
  std::vector<Trainer*> attached = trainers;
  std::erase_if(attached, [](Trainer* trainer) { return TrainerView(*trainer).replica() == nullptr; });
  if (attached.empty()) return write({RandomState::current().to_text()});
  Group& group = *Group::current(kSave);
  const Group::Turn turn(group, kSave);
  // One file stands for all ranks only if they are alike.
  for (Trainer* trainer : attached) TrainerView(*trainer).replica()->compare(*trainer, Call::Compare);
  write_together(group, TrainerView(*attached.front()).replica()->number(), write);
}

void write_together(Group& group, std::uint64_t trainer, const CheckpointWriter& write) {
  std::string note;
  put(note, static_cast<bool>(write));
  std::vector<std::string> generators;
  std::size_t writer = group.size();
  for (std::string_view other :
       group.meet({.call = Call::Save, .detail = trainer}, note + RandomState::current().to_text())) {
    if (take<bool>(other)) writer = std::min(writer, generators.size());
    generators.emplace_back(other);
  }
  group.together([&] {
    if (group.rank() == writer) write(generators);
    return "";
  });
}

}  // namespace dynet::detail
