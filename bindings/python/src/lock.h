// Keeps threads that compute without the GIL apart from those that change parameters, and from `fork`.
//
// Any number of evaluations may run at once. A backward pass runs alone, and so does a call that reads or writes
// parameters, which also keeps the GIL and so excludes threads that add or remove nodes. Nobody waits for this lock
// while holding the GIL. A thread that holds it, as in a user-defined operation, does not take it again.
#pragma once

#include "graph.h"

namespace dynet::python {

enum class Access { Shared, Exclusive };

/// Holds the lock and the GIL.
class Exclusive {
 public:
  Exclusive();
  Exclusive(const Exclusive&) = delete;
  Exclusive& operator=(const Exclusive&) = delete;
  ~Exclusive();

 private:
  bool is_outermost_;
};

bool holds_lock();

/// Holds the lock and has released the GIL, for an evaluation of this thread's graph.
class EvaluationScope {
 public:
  explicit EvaluationScope(Access access);
  EvaluationScope(const EvaluationScope&) = delete;
  EvaluationScope& operator=(const EvaluationScope&) = delete;
  ~EvaluationScope();

 private:
  Graph& graph_ = own_graph();
  PyThreadState* thread_;
};

/// Holds the GIL within a callback of the library.
class CallbackScope {
 public:
  CallbackScope();
  CallbackScope(const CallbackScope&) = delete;
  CallbackScope& operator=(const CallbackScope&) = delete;
  ~CallbackScope();

 private:
  bool was_computing_;
  PyGILState_STATE gil_state_;
};

/// Runs a library call under the lock and without the GIL.
template <class Compute>
void compute(Access access, const Compute& run) {
  if (holds_lock()) return check(run());
  check([&] {
    const EvaluationScope scope(access);
    return run();
  }());
}

/// Also installs the fork handlers.
void add_lock_functions(PyObject* module);

}  // namespace dynet::python
