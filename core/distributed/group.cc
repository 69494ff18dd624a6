#include "distributed/group.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "base/error.h"
#include "base/text_file.h"
#include "distributed/launcher.h"
#include "distributed/note.h"
#include "runtime/modules.h"
#include "runtime/runtime.h"

namespace dynet::detail {
namespace {

std::mutex join_lock;
std::atomic<bool> has_joined = false;
/// Never destroyed: the farewell comes after static objects have gone.
std::atomic<Group*> the_group = nullptr;

constexpr ModuleFile kMpiModule{"MPI", "MPI", "libdynet_mpi.so", "DYNET_MPI_MODULE", "dynet_mpi_module"};
constexpr ModuleFile kNcclModule{"NCCL", "NCCL", "libdynet_nccl.so", "DYNET_NCCL_MODULE", "dynet_nccl_module"};

std::string doing(Purpose purpose) {
  switch (purpose.call) {
    case Call::Join: return "is in join";
    case Call::Broadcast: return "is in broadcast";
    case Call::Attach: return "is in attach";
    case Call::Update: return join("updates its attached trainer ", purpose.detail);
    case Call::Sum: return join("is in a sum of size ", purpose.detail);
    case Call::Compare:
    case Call::Save: return join("saves a checkpoint of its attached trainer ", purpose.detail);
    case Call::Finish: return "is in finish";
    case Call::Leave: return "has ended";
    case Call::Further: break;
  }
  return "is still in an earlier call";
}

bool can_be_served(Call call) {
  return call == Call::Update || call == Call::Sum || call == Call::Compare || call == Call::Save;
}

}  // namespace

bool Group::join() {
  const std::lock_guard lock(join_lock);
  const auto launcher = LauncherInfo::read_from_environment();
  if (has_joined || launcher.is_single_process()) return false;
  static Network* network = nullptr;
  if (network == nullptr) {
    std::string reason;
    const auto* module = open_module<MpiModule>(kMpiModule, kNetworkVersion, reason);
    require<std::runtime_error>(module != nullptr, "join: a launcher has started several processes, and ", reason);
    network = &module->join(say_farewell);
  }
  // Under another MPI's launcher, each process takes itself for the whole job.
  require<std::runtime_error>(launcher.is_consistent_with(network->size), "join: a launcher has started ",
                              launcher.size ? "" : "at least ", launcher.size.value_or(launcher.min_size),
                              " processes, and MPI finds ", network->size,
                              "; use the launcher of the MPI that the module was built with");
  if (network->size > 1) the_group = new Group(*network);
  has_joined = true;
  return network->size > 1;
}

void Group::leave() {
  Group* const group = the_group;
  if (group == nullptr) return;
  const std::lock_guard lock(group->mutex_);
  if (group->process_ == getpid()) group->network_.leave();
}

void Group::say_farewell() {
  Group* const group = the_group;
  if (group == nullptr) return;
  const Turn turn(*group, "leave");
  // Until then, each call of the others learns that this rank has ended.
  do {
    group->exchange({Call::Leave}, {}, 0);
  } while (!std::ranges::all_of(group->entries_, [](const Entry& entry) { return entry.purpose.call == Call::Leave; }));
  group->has_left_ = true;
}

Group* Group::current(const char* operation) {
  require<std::runtime_error>(has_joined || LauncherInfo::read_from_environment().is_single_process(), operation,
                              ": a launcher has started several processes, and this one has not joined the group");
  return the_group;
}

Group::Group(Network& network) : network_(network), process_(getpid()), entries_(network.size), notes_(network.size) {}

Group::Turn::Turn(Group& group, const char* operation) : group_(group), lock_(group.mutex_), outer_(group.operation_) {
  require<std::runtime_error>(!group.has_left_, operation, ": this rank has left the group");
  require<std::runtime_error>(group.process_ == getpid(), operation, ": a forked process is not a rank");
  if (outer_ == nullptr) group.operation_ = operation;
}

void Group::exchange(Purpose purpose, std::string_view note, std::uint64_t digest) {
  sent_.clear();
  put(sent_, Entry{purpose, digest, note.size()});
  sent_ += note;
  const std::size_t bytes = network_.largest(sent_.size());
  or_end_job([&] {
    sent_.resize(bytes);
    received_.resize(bytes * size());
    network_.gather(sent_.data(), bytes, received_.data());
  });
  bytes_contributed_ += sizeof(std::uint64_t) + bytes;
  ++meetings_;
  for (std::size_t from = 0; from < size(); ++from) {
    std::string_view record = std::string_view(received_).substr(from * bytes, bytes);
    entries_[from] = take<Entry>(record);
    notes_[from] = record.substr(0, entries_[from].note_bytes);
  }
}

bool Group::anyone_has_finished() const {
  return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.purpose.call == Call::Finish; });
}

std::optional<Purpose> Group::common_purpose() const {
  const auto busy =
      std::ranges::find_if(entries_, [](const Entry& entry) { return entry.purpose.call != Call::Finish; });
  if (busy == entries_.end()) return std::nullopt;
  const Purpose purpose = busy->purpose;
  const auto other = std::ranges::find_if(entries_, [&](const Entry& entry) {
    if (entry.purpose.call == Call::Finish) return !can_be_served(purpose.call);
    return entry.purpose.call != purpose.call || entry.purpose.detail != purpose.detail;
  });
  if (other == entries_.end()) return purpose;
  const bool one_has_ended = purpose.call == Call::Leave || other->purpose.call == Call::Leave;
  const bool one_updates = purpose.call == Call::Update || other->purpose.call == Call::Update;
  fail<std::runtime_error>(operation_, ": all ranks must make the same calls, and rank ", busy - entries_.begin(), ' ',
                           doing(purpose), " while rank ", other - entries_.begin(), ' ', doing(other->purpose),
                           one_has_ended && one_updates ? "; a rank that runs out of data calls finish" : "");
}

Notes Group::meet(Purpose purpose, std::string_view note, const FactSource& facts) {
  Facts brief(Facts::Form::Digest);
  if (facts) facts(brief);
  // Ranks that have finished learn the purpose at one meeting, and come to the next with it.
  do {
    exchange(purpose, note, brief.digest());
    common_purpose();
  } while (anyone_has_finished());
  for (std::size_t other = 1; other < size(); ++other) {
    if (entries_[other].digest != entries_[0].digest) report_difference(facts, other);
  }
  return notes_;
}

std::optional<Purpose> Group::await_call() {
  exchange({Call::Finish}, {}, 0);
  return common_purpose();
}

void Group::report_difference(const FactSource& facts, std::size_t other) {
  Facts spelled(Facts::Form::Text);
  if (facts) facts(spelled);
  const Notes texts = meet({Call::Further}, spelled.text());
  const std::vector<std::string_view> ours = split(texts[0], '\0'), theirs = split(texts[other], '\0');
  const auto [our, their] = std::ranges::mismatch(ours, theirs);
  require<std::runtime_error>(our != ours.end() && their != theirs.end(), operation_, ": ranks 0 and ", other,
                              " have different builds of the library");
  fail<std::runtime_error>(operation_, ": the ranks differ: on rank 0 ", *our, ", and on rank ", other, ' ', *their);
}

Notes Group::together(const std::function<std::string()>& step) {
  constexpr char kDone = 'd', kFailed = 'f';
  std::string note;
  try {
    note = kDone + step();
  } catch (const std::exception& error) {
    note = kFailed + std::string(error.what());
  }
  meet({Call::Further}, note);
  for (std::size_t from = 0; from < size(); ++from) {
    if (take<char>(notes_[from]) == kFailed) fail<std::runtime_error>(operation_, ": rank ", from, ": ", notes_[from]);
  }
  return notes_;
}

void Group::end_job(const char* reason) noexcept {
  std::fprintf(stderr, "[dynet] rank %u ends the job, because %s failed while the others wait for it: %s\n", rank(),
               operation_, reason);
  network_.end_job();
  std::abort();
}

Adder& Group::adder_for(const Device& device) {
  if (device.type == DeviceType::CPU) return network_;
  std::string names;
  for (const std::string_view name : meet({Call::Further}, device.name)) names += name;
  if (const auto known = gpu_adders_.find(names); known != gpu_adders_.end()) return *known->second;

  const NcclModule* module = nullptr;
  const std::string ticket(together([&] {
    std::string reason;
    module = open_module<NcclModule>(kNcclModule, kNetworkVersion, reason);
    require<std::runtime_error>(module != nullptr, "the model is on a GPU, and ", reason);
    return rank() == 0 ? module->make_ticket() : "";
  })[0]);
  Adder* adder = nullptr;
  together([&] {
    adder = &module->connect(ticket, std::stoi(device.name.substr(device.name.find(':') + 1)), rank(), size());
    return "";
  });
  return *(gpu_adders_[names] = adder);
}

void Group::sum(Adder& adder, float* numbers, std::size_t count) {
  adder.sum(numbers, count);
  bytes_contributed_ += count * sizeof(float);
}

void Group::broadcast(const Tensor& tensor) {
  constexpr std::size_t kBlock = std::size_t{1} << 20;
  const std::size_t size = tensor.d.size();
  std::vector<float> block(std::min(kBlock, size));
  for (std::size_t start = 0; start < size; start += kBlock) {
    const std::size_t count = std::min(kBlock, size - start);
    if (rank() == 0) backend_of(tensor).download(block.data(), tensor.v + start, count);
    network_.broadcast(block.data(), count);
    if (rank() != 0) backend_of(tensor).upload(tensor.v + start, block.data(), count);
  }
  if (rank() == 0) bytes_contributed_ += size * sizeof(float);
}

}  // namespace dynet::detail
