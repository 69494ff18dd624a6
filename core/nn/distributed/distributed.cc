// The calls of data-parallel training. In a group of one, each only checks its arguments.
#include "dynet/distributed.h"

#include <algorithm>

#include "base/error.h"
#include "distributed/note.h"
#include "nn/distributed/replica.h"
#include "nn/trainers/trainer_view.h"
#include "runtime/random.h"
#include "runtime/runtime.h"
#include "runtime/sharing.h"

namespace dynet::distributed {
namespace {

using detail::Call;
using detail::Facts;
using detail::Group;
using detail::put;
using detail::require;
using detail::take;
using detail::TrainerView;

/// Each rank receives those of all.
constexpr std::size_t kMaxNumbers = std::size_t{1} << 20;

Trainer& trainer_numbered(std::uint64_t number, const std::vector<Trainer*>& trainers) {
  const auto found =
      std::ranges::find(trainers, number, [](Trainer* trainer) { return TrainerView(*trainer).replica()->number(); });
  require(found != trainers.end(), "finish: the other ranks use their attached trainer ", number,
          ", which is not among those given");
  return **found;
}

/// Makes the call that the other ranks are in, with nothing to add.
void serve(Group& group, detail::Purpose purpose, const std::vector<Trainer*>& trainers) {
  if (purpose.call == Call::Sum) {
    sum(std::vector<double>(purpose.detail));
    return;
  }
  if (purpose.call == Call::Save) return detail::write_together(group, purpose.detail, {});
  Trainer& trainer = trainer_numbered(purpose.detail, trainers);
  trainer.learning_rate = purpose.rate;
  if (purpose.call == Call::Update) return trainer.update();
  trainer.swap_params_to_weights();
  TrainerView(trainer).replica()->compare(trainer, Call::Compare);
}

/// The rank that was the last to finish may have changed its rates after its last update.
void adopt_rates(Group& group, std::uint64_t calls_served, const std::vector<Trainer*>& trainers) {
  std::string note;
  put(note, calls_served);
  for (const Trainer* trainer : trainers) put(note, trainer->learning_rate);
  const detail::Notes notes = group.meet({Call::Further}, note, [&](Facts& facts) {
    facts.add("the number of trainers", "", std::uint64_t{trainers.size()});
    for (Trainer* trainer : trainers)
      facts.add("the number of a trainer", "", TrainerView(*trainer).replica()->number());
  });
  if (calls_served == 0) return;
  std::string_view last =
      std::ranges::min(notes, {}, [](std::string_view other) { return take<std::uint64_t>(other); });
  take<std::uint64_t>(last);
  for (Trainer* trainer : trainers) trainer->learning_rate = take<real>(last);
}

}  // namespace

void join() {
  detail::device_or_default(nullptr, "join");
  if (!Group::join()) return;
  Group& group = *Group::current("join");
  const Group::Turn turn(group, "join");
  detail::share_cores(group.core_sharers());
  const std::string generators(group.meet({Call::Join}, detail::RandomState::current().to_text())[0]);
  detail::RandomState::from_text(generators).value().make_current();
  detail::choose_key_stream(group.rank());
}

void leave() { Group::leave(); }

unsigned rank() {
  const Group* group = Group::current("rank");
  return group != nullptr ? group->rank() : 0;
}

unsigned size() {
  const Group* group = Group::current("size");
  return group != nullptr ? group->size() : 1;
}

std::uint64_t bytes_contributed() {
  const Group* group = Group::current("bytes_contributed");
  return group != nullptr ? group->bytes_contributed() : 0;
}

void broadcast(ParameterCollection& model) {
  Group* group = Group::current("broadcast");
  if (group == nullptr) return;
  const Group::Turn turn(*group, "broadcast");
  std::vector<ParameterStorageBase*> all = model.contents().all();
  std::erase_if(all, [](const ParameterStorageBase* storage) { return storage->is_frozen(); });
  std::string note;
  for (ParameterStorageBase* storage : all) {
    storage->prepare_change();
    put(note, storage->pending_decay);
  }
  std::string_view decays =
      group->meet({Call::Broadcast}, note, [&](Facts& facts) { facts.add_layout(model.contents()); })[0];
  group->or_end_job([&] {
    for (ParameterStorageBase* storage : all) {
      group->broadcast(storage->whole_values());
      storage->pending_decay = take<float>(decays);
    }
  });
}

void attach(Trainer& trainer) {
  Group* group = Group::current("attach");
  if (group == nullptr) return;
  const Group::Turn turn(*group, "attach");
  TrainerView(trainer).replica() = std::make_shared<detail::Replica>(*group, trainer);
}

void finish(const std::vector<Trainer*>& trainers) {
  require(std::ranges::count(trainers, nullptr) == 0, "finish: a trainer is null");
  Group* group = Group::current("finish");
  if (group == nullptr) return;
  for (Trainer* trainer : trainers)
    require(TrainerView(*trainer).replica() != nullptr, "finish: a trainer is not attached");
  const Group::Turn turn(*group, "finish");
  std::uint64_t served = 0;
  for (; const auto purpose = group->await_call(); ++served) {
    const std::uint64_t meetings = group->meetings();
    try {
      serve(*group, *purpose, trainers);
    } catch (const std::runtime_error&) {
      // After a meeting the others have the error too. It is theirs to end the job or, as after a NaN, to go on.
      if (group->meetings() == meetings) throw;
    }
  }
  adopt_rates(*group, served, trainers);
  group->meet({Call::Further}, {}, [&](Facts& facts) {
    for (Trainer* trainer : trainers) detail::add_settings(facts, *trainer);
  });
}

std::vector<double> sum(const std::vector<double>& numbers) {
  require(numbers.size() <= kMaxNumbers, "sum: expected at most ", kMaxNumbers, " numbers, got ", numbers.size());
  Group* group = Group::current("sum");
  if (group == nullptr) return numbers;
  const Group::Turn turn(*group, "sum");
  std::string note;
  for (const double number : numbers) put(note, number);
  std::vector<double> sums(numbers.size());
  for (std::string_view other : group->meet({.call = Call::Sum, .detail = numbers.size()}, note)) {
    for (double& total : sums) total += take<double>(other);
  }
  return sums;
}

double sum(double number) { return sum(std::vector<double>{number})[0]; }

}  // namespace dynet::distributed
