// Forked processes that train one model in shared memory.
//
// Each has its own graphs and gradients, and reads the weights while others change them. Updates take turns, and share
// the trainer's state and counters: a rule such as Adam's is safe only if its moments have seen the same gradients.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "dynet/mp.h"
#include "runtime/sharing.h"

namespace dynet::detail {

constexpr unsigned kMaxWorkers = 1024;

class Workers {
 public:
  /// Without a trainer, gradients accumulate in the workers until `collect_gradients`. Errors start with `operation`.
  Workers(Course& course, Trainer* trainer, unsigned count, const char* operation);

  /// After each example it calls `done`, with the result as the course's latest. Throws if a worker fails or dies.
  void run(std::span<const std::size_t> examples, bool learn, const std::function<void()>& done);
  /// Adds the workers' gradients to those of this process, or throws and adds none.
  void collect_gradients();

 private:
  struct Board;
  /// Ends the process when it goes.
  struct Worker {
    Worker() = default;
    Worker(const Worker&) = delete;
    ~Worker();

    int process = -1, socket = -1;
    bool is_busy = false;
  };

  void start(std::size_t number);
  void work(int socket);
  void update();
  void send_gradients(int socket) const;
  void check(bool succeeded, const char* step) const;
  /// Takes a worker's next message. Returns whether that was a result.
  bool listen(std::size_t number);
  enum class Copy { ToBoard, FromBoard };
  void copy_counters(Copy direction);

  Course& course_;
  Trainer* trainer_;
  const char* operation_;
  /// The parameters that the workers train.
  std::vector<std::shared_ptr<ParameterStorageBase>> storages_;
  SharedMemory board_, examples_;
  std::vector<Worker> workers_;
};

}  // namespace dynet::detail
