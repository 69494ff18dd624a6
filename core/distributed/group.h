// The ranks of a job, and the meetings that keep them in step.
//
// Every call that involves the others starts with a *meeting*, at which each rank says what it has come for. Meetings
// all look alike to the network, so ranks that are in different calls, or have ended, still meet, and all get the same
// error. Bulk data moves only after a meeting, between ranks that are known to agree on its size.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "backend/network.h"
#include "distributed/facts.h"
#include "dynet/devices.h"

namespace dynet::detail {

/// `Further` is any meeting of a call but its first.
enum class Call : std::uint32_t { Join, Broadcast, Attach, Update, Sum, Compare, Save, Finish, Leave, Further };

struct Purpose {
  Call call;
  /// The learning rate of an update, for ranks that have finished and so do not know it.
  float rate = 0;
  /// A trainer's number, or how many numbers are summed.
  std::uint64_t detail = 0;
};

/// What each rank has brought, until the next meeting.
using Notes = std::span<const std::string_view>;

class Group {
 public:
  /// Opens the MPI module if a launcher has started this process. Returns whether a group of several is new.
  static bool join();
  static void leave();
  /// Null in a group of one. Throws if a launcher has started several processes and this one has not joined.
  static Group* current(const char* operation);

  unsigned rank() const { return network_.rank; }
  unsigned size() const { return network_.size; }
  unsigned core_sharers() const { return network_.core_sharers; }

  /// Keeps other threads out for a whole call, which its errors then name. The calls below need one.
  class Turn {
   public:
    Turn(Group& group, const char* operation);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() { group_.operation_ = outer_; }

   private:
    Group& group_;
    std::lock_guard<std::recursive_mutex> lock_;
    const char* outer_;
  };

  /// Throws on all ranks unless they have the same purpose and the same facts. Ranks that have finished are called in.
  Notes meet(Purpose purpose, std::string_view note = {}, const FactSource& facts = {});
  /// For a rank that has finished: the call in which the others need it, or nothing once all have finished.
  std::optional<Purpose> await_call();
  /// Runs `step`, and gives what it returned on each rank. If it throws on one, this throws on all.
  Notes together(const std::function<std::string()>& step);
  /// For what follows a meeting. The others cannot be told of a failure in there, so one ends the job.
  template <class Step>
  void or_end_job(const Step& step) noexcept {
    try {
      step();
    } catch (const std::exception& error) {
      end_job(error.what());
    }
  }

  /// What sums the arrays of this rank's device and those that the others name. For GPUs it holds meetings.
  Adder& adder_for(const Device& device);
  void sum(Adder& adder, float* numbers, std::size_t count);
  /// From rank 0.
  void broadcast(const Tensor& tensor);

  std::uint64_t meetings() const { return meetings_; }
  std::uint64_t bytes_contributed() const { return bytes_contributed_; }
  /// The number that the next trainer to be attached gets.
  std::uint64_t trainers = 0;

 private:
  struct Entry {
    Purpose purpose;
    std::uint64_t digest, note_bytes;
  };

  explicit Group(Network& network);
  static void say_farewell();

  void exchange(Purpose purpose, std::string_view note, std::uint64_t digest);
  /// The one purpose of the ranks that have not finished, if there are any. Throws if the others cannot serve it.
  std::optional<Purpose> common_purpose() const;
  bool anyone_has_finished() const;
  [[noreturn]] void report_difference(const FactSource& facts, std::size_t other);
  [[noreturn]] void end_job(const char* reason) noexcept;

  Network& network_;
  std::int64_t process_;
  std::recursive_mutex mutex_;
  const char* operation_ = nullptr;
  bool has_left_ = false;
  std::uint64_t meetings_ = 0, bytes_contributed_ = 0;
  std::string sent_, received_;
  std::vector<Entry> entries_;
  std::vector<std::string_view> notes_;
  /// By the names of all ranks' devices.
  std::map<std::string, Adder*> gpu_adders_;
};

}  // namespace dynet::detail
