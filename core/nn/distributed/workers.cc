#ifndef _WIN32
#include "nn/distributed/workers.h"

#include <poll.h>
#include <pthread.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <utility>

#include "backend/map.h"
#include "base/error.h"
#include "model/rows.h"
#include "model/shared_storages.h"
#include "nn/trainers/trainer_view.h"
#include "runtime/random.h"

namespace dynet::detail {
namespace {

constexpr std::size_t kErrorBytes = 4096;

/// The first byte of a message. The parent sends `Learn` or `Score`, and gets results and then `Idle` or `Error`.
/// After `SendGradients` it gets, for each parameter, a count of ranges, their offsets and length, and their floats.
enum class Word : char { Learn, Score, SendGradients, Result, Idle, Error };

/// Both return false if the other process has gone.
bool send_all(int socket, const void* bytes, std::size_t count) {
  for (std::size_t done = 0; done < count;) {
    const ssize_t sent = send(socket, static_cast<const char*>(bytes) + done, count - done, MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    done += std::max<ssize_t>(sent, 0);
  }
  return true;
}

bool receive_all(int socket, void* bytes, std::size_t count) {
  for (std::size_t done = 0; done < count;) {
    const ssize_t received = recv(socket, static_cast<char*>(bytes) + done, count - done, 0);
    if (received == 0 || (received < 0 && errno != EINTR)) return false;
    done += std::max<ssize_t>(received, 0);
  }
  return true;
}

bool say(int socket, Word word, const void* bytes = nullptr, std::size_t count = 0) {
  std::string message(1, static_cast<char>(word));
  if (count > 0) message.append(static_cast<const char*>(bytes), count);
  return send_all(socket, message.data(), message.size());
}

void flush_output() {
  std::cout.flush();
  std::clog.flush();
  std::fflush(nullptr);
}

int wait_for(int process) {
  int status = 0;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
  return status;
}

}  // namespace

struct Workers::Board {
  pthread_mutex_t update_lock;
  /// Places in the list of examples.
  std::atomic<std::size_t> next, end;
  /// The trainer's counters, as the latest update left them.
  std::byte counters[1024];
};

Workers::Worker::~Worker() {
  if (socket >= 0) close(socket);
  if (process < 0) return;
  // An idle one ends when its socket does.
  if (is_busy) kill(process, SIGKILL);
  wait_for(process);
}

void Workers::check(bool succeeded, const char* step) const {
  if (!succeeded) fail<std::runtime_error>(operation_, ": cannot ", step, ": ", std::strerror(errno));
}

Workers::Workers(Course& course, Trainer* trainer, unsigned count, const char* operation)
    : course_(course),
      trainer_(trainer),
      operation_(operation),
      board_(sizeof(Board)),
      examples_(std::max({course.train_size, course.dev_size, std::size_t{1}}) * sizeof(std::size_t)),
      workers_(count) {
  require<std::runtime_error>(parameters_are_shared, operation_,
                              ": the parameters must be shared; start with initialize(argc, argv, true)");
  if (trainer == nullptr) {
    storages_ = list_shared_storages();
  } else {
    storages_.append_range(trainer->model->contents().dense);
    storages_.append_range(trainer->model->contents().tables);
  }
  for (const auto& storage : storages_) {
    require<std::runtime_error>(storage->device->type == DeviceType::CPU, operation_, ": ", storage->name,
                                " is on a GPU, which forked processes cannot share");
  }
  if (trainer != nullptr) {
    const TrainerView view(*trainer);
    require<std::runtime_error>(view.replica() == nullptr, operation_, ": the trainer is attached to a group of ranks");
    trainer->swap_params_to_weights();
    // Only memory that exists before the fork is shared.
    view.cover();
  }

  pthread_mutexattr_t shared;
  pthread_mutexattr_init(&shared);
  pthread_mutexattr_setpshared(&shared, PTHREAD_PROCESS_SHARED);
  pthread_mutexattr_setrobust(&shared, PTHREAD_MUTEX_ROBUST);
  pthread_mutex_init(&(new (board_.data<Board>()) Board)->update_lock, &shared);
  pthread_mutexattr_destroy(&shared);
  for (std::size_t number = 0; number < count; ++number) {
    start(number);
    // Gradients from before the fork are the first child's to apply.
    if (trainer != nullptr) trainer->model->reset_gradient();
  }
}

void Workers::start(std::size_t number) {
  const auto seed = static_cast<unsigned>((*HostGenerator())());
  int ends[2];
  check(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0, "make a socket");
  workers_[number].socket = ends[0];
  // Or else each child would print it again.
  flush_output();
  workers_[number].process = fork();
  if (workers_[number].process != 0) {
    const int error = errno;
    close(ends[1]);
    errno = error;
    return check(workers_[number].process > 0, "fork");
  }

  // The child never returns into the caller's code.
  std::string error(kErrorBytes, '\0');
  try {
    for (std::size_t other = 0; other <= number; ++other) close(workers_[other].socket);
    reset_rng(seed);
    share_cores(workers_.size());
    work(ends[1]);
    _exit(EXIT_SUCCESS);
  } catch (const std::exception& thrown) {
    std::strncpy(error.data(), thrown.what(), kErrorBytes - 1);
  } catch (...) {
    std::strncpy(error.data(), "an exception of the program's own", kErrorBytes - 1);
  }
  flush_output();
  say(ends[1], Word::Error, error.data(), error.size());
  _exit(EXIT_FAILURE);
}

void Workers::work(int socket) {
  Board& board = *board_.data<Board>();
  // Without a trainer, the gradients from before the fork stay with the parent.
  for (const auto& storage : storages_) {
    if (trainer_ == nullptr && storage->has_grad()) storage->clear();
  }
  for (Word task{}; receive_all(socket, &task, 1);) {
    if (task == Word::SendGradients) return send_gradients(socket);
    for (std::size_t place = board.next++; place < board.end; place = board.next++) {
      course_.run(examples_.data<std::size_t>()[place], task == Word::Learn);
      if (task == Word::Learn && trainer_ != nullptr) update();
      if (!say(socket, Word::Result, course_.latest(), course_.result_bytes)) return;
    }
    flush_output();
    say(socket, Word::Idle);
  }
}

void Workers::update() {
  pthread_mutex_t* const mutex = &board_.data<Board>()->update_lock;
  require<std::runtime_error>(pthread_mutex_lock(mutex) == 0, "another child has died during an update");
  const std::unique_ptr<pthread_mutex_t, int (*)(pthread_mutex_t*)> unlock(mutex, pthread_mutex_unlock);
  copy_counters(Copy::FromBoard);
  trainer_->update();
  copy_counters(Copy::ToBoard);
}

void Workers::send_gradients(int socket) const {
  for (const auto& storage : storages_) {
    Runs ranges;
    auto* const table = dynamic_cast<LookupParameterStorage*>(storage.get());
    if (storage->has_grad()) ranges = table != nullptr ? touched_rows(*table) : whole(*storage);
    const OperandShape extent = ranges.extent();
    send_all(socket, &extent, sizeof extent);
    send_all(socket, ranges.offsets.data(), extent.count * sizeof(std::size_t));
    for (const std::size_t offset : ranges.offsets)
      send_all(socket, storage->whole_gradients().v + offset, extent.length * sizeof(float));
  }
}

void Workers::collect_gradients() {
  struct Contribution {
    ParameterStorageBase* storage;
    std::size_t length;
    std::vector<std::size_t> offsets;
    std::vector<float> values;
  };
  std::vector<Contribution> contributions;
  for (std::size_t number = 0; number < workers_.size(); ++number) {
    workers_[number].is_busy = true;
    say(workers_[number].socket, Word::SendGradients);
    const auto receive = [&](void* bytes, std::size_t count) {
      require<std::runtime_error>(receive_all(workers_[number].socket, bytes, count), operation_, ": child ", number,
                                  " ended before it had sent its gradients");
    };
    for (const auto& storage : storages_) {
      OperandShape extent{};
      receive(&extent, sizeof extent);
      Contribution& received =
          contributions.emplace_back(storage.get(), extent.length, std::vector<std::size_t>(extent.count),
                                     std::vector<float>(extent.count * extent.length));
      receive(received.offsets.data(), received.offsets.size() * sizeof(std::size_t));
      receive(received.values.data(), received.values.size() * sizeof(float));
    }
  }
  for (const auto& [storage, length, offsets, values] : contributions) {
    auto* const table = dynamic_cast<LookupParameterStorage*>(storage);
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      if (table == nullptr || length != table->dim.size()) {
        storage->touch_all();
      } else {
        table->non_zero_grads.insert(static_cast<unsigned>(offsets[i] / length));
        table->nonzero_grad = true;
      }
      map(*storage->device->backend, detail::Copy(), length, &values[i * length],
          {storage->whole_gradients().v + offsets[i], true});
    }
  }
}

void Workers::copy_counters(Copy direction) {
  if (trainer_ == nullptr) return;
  std::span<std::byte> room = board_.data<Board>()->counters;
  TrainerView(*trainer_).for_each_counter([&](auto& counter) {
    require<std::logic_error>(sizeof counter <= room.size(), operation_, ": the trainer has too many settings");
    if (direction == Copy::ToBoard) std::memcpy(room.data(), &counter, sizeof counter);
    if (direction == Copy::FromBoard) std::memcpy(&counter, room.data(), sizeof counter);
    room = room.subspan(sizeof counter);
  });
}

bool Workers::listen(std::size_t number) {
  Worker& worker = workers_[number];
  if (Word word{}; receive_all(worker.socket, &word, 1)) {
    worker.is_busy = word != Word::Idle;
    if (word == Word::Idle) return false;
    if (word == Word::Result && receive_all(worker.socket, course_.latest(), course_.result_bytes)) return true;
    if (char error[kErrorBytes]; word == Word::Error && receive_all(worker.socket, error, kErrorBytes))
      fail<std::runtime_error>(operation_, ": child ", number, " failed: ", error);
  }
  const int status = wait_for(std::exchange(worker.process, -1));
  fail<std::runtime_error>(operation_, ": child ", number,
                           WIFSIGNALED(status) ? " was ended by signal " : " exited with status ",
                           WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
}

void Workers::run(std::span<const std::size_t> examples, bool learn, const std::function<void()>& done) {
  // `SaveModel` may have left the average in place.
  if (learn && trainer_ != nullptr) trainer_->swap_params_to_weights();
  Board& board = *board_.data<Board>();
  std::ranges::copy(examples, examples_.data<std::size_t>());
  board.next = 0;
  board.end = examples.size();
  copy_counters(Copy::ToBoard);
  std::vector<pollfd> sockets;
  for (Worker& worker : workers_) {
    worker.is_busy = true;
    say(worker.socket, learn ? Word::Learn : Word::Score);
    sockets.push_back({.fd = worker.socket, .events = POLLIN});
  }
  while (std::ranges::any_of(workers_, &Worker::is_busy)) {
    if (poll(sockets.data(), sockets.size(), -1) < 0) {
      check(errno == EINTR, "wait for the children");
      continue;
    }
    for (std::size_t number = 0; number < sockets.size(); ++number) {
      if (sockets[number].revents != 0 && listen(number)) done();
    }
  }
  copy_counters(Copy::FromBoard);
}

}  // namespace dynet::detail
#endif
