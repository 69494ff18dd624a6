#include "lock.h"

#include <pthread.h>
#include <unistd.h>

#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>

namespace dynet::python {
namespace {

std::shared_mutex parameters;
/// A writer holds it while it waits, so that overlapping evaluations cannot starve it.
std::mutex queue_mutex;
thread_local std::optional<Access> held_access;

/// Shared by the threads that run library code without the GIL, and exclusive during `fork`. A child thus inherits none
/// of the library's own mutexes locked. A callback releases it, since Python code may wait for the thread that forks.
std::shared_mutex fork_mutex;
thread_local bool is_computing = false;

void lock(Access access) {
  const std::lock_guard queued(queue_mutex);
  access == Access::Shared ? parameters.lock_shared() : parameters.lock();
  held_access = access;
}

void unlock() {
  if (!held_access) return;
  *held_access == Access::Shared ? parameters.unlock_shared() : parameters.unlock();
  held_access.reset();
}

void set_computing(bool on) {
  if (on != std::exchange(is_computing, on)) on ? fork_mutex.lock_shared() : fork_mutex.unlock_shared();
}

/// The other threads that held or awaited the locks do not exist in the child.
void reset_locks_in_child() {
  std::construct_at(&parameters);
  std::construct_at(&queue_mutex);
  std::construct_at(&fork_mutex);
  if (held_access) lock(*held_access);
}

void acquire_gil(PyThreadState* thread) {
  run_or_park([&] { PyEval_RestoreThread(thread); });
}

}  // namespace

void park_thread() {
  unlock();
  for (;;) pause();
}

bool holds_lock() { return held_access.has_value(); }

Exclusive::Exclusive() : is_outermost_(!holds_lock()) {
  if (!is_outermost_) return;
  if (parameters.try_lock()) {
    held_access = Access::Exclusive;
    return;
  }
  PyThreadState* thread = PyEval_SaveThread();
  lock(Access::Exclusive);
  acquire_gil(thread);
}

Exclusive::~Exclusive() {
  if (is_outermost_) unlock();
}

EvaluationScope::EvaluationScope(Access access) {
  graph_.is_evaluating = true;
  thread_ = PyEval_SaveThread();
  lock(access);
  set_computing(true);
}

EvaluationScope::~EvaluationScope() {
  set_computing(false);
  unlock();
  acquire_gil(thread_);
  graph_.is_evaluating = false;
}

CallbackScope::CallbackScope() : was_computing_(is_computing) {
  set_computing(false);
  gil_state_ = run_or_park(PyGILState_Ensure);
}

CallbackScope::~CallbackScope() {
  PyGILState_Release(gil_state_);
  set_computing(was_computing_);
}

void add_lock_functions(PyObject* module) {
  if (pthread_atfork([] { fork_mutex.lock(); }, [] { fork_mutex.unlock(); }, reset_locks_in_child) != 0) {
    throw std::bad_alloc();
  }
  add_functions(
      module, {define("_call_exclusively(function)",
                      "Calls `function` while no other thread evaluates or uses parameter values.", [](const Call& in) {
                        const Exclusive alone;
                        return call(in[0].object);
                      })});
}

}  // namespace dynet::python
