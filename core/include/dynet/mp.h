// DyNet's training loops: in one process, or in forked workers that share the parameters. See distributed.h for
// training that is reproducible or spans machines.
#pragma once

#include <cstddef>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

#include "dynet/dict.h"
#include "dynet/dynet.h"
#include "dynet/expr.h"
#include "dynet/globals.h"
#include "dynet/lstm.h"
#include "dynet/training.h"

namespace dynet {
namespace mp {

/// `S` is a loss, or a struct of statistics with `+=`, `<` and `<<` whose default value is zero. Less is better.
template <class Datum, class S>
class ILearner {
 public:
  virtual ~ILearner() {}
  /// Builds a graph, and runs it backward if `learn` is set. The loop updates the parameters.
  virtual S LearnFromDatum(const Datum& datum, bool learn) = 0;
  virtual void SaveModel() = 0;
};

}  // namespace mp

namespace detail {

/// A learner and its data, without their types.
class Course {
 public:
  virtual ~Course() = default;
  /// Of a training example if `learn` is set, and else of a development example. The result becomes the latest.
  virtual void run(std::size_t example, bool learn) = 0;
  virtual void* latest() = 0;
  virtual void add_latest_to_total() = 0;
  /// Remembers the total if no earlier one that it was asked about is as good.
  virtual bool total_is_best() = 0;
  /// The total starts again.
  virtual std::string take_total() = 0;
  virtual void save_model() = 0;

  std::size_t train_size = 0, dev_size = 0, result_bytes = 0;
};

template <class Datum, class S>
class CourseOf : public Course {
 public:
  CourseOf(mp::ILearner<Datum, S>* learner, const std::vector<Datum>& train, const std::vector<Datum>& dev)
      : learner_(learner), train_(train), dev_(dev) {
    DYNET_ARG_CHECK(learner != nullptr, "dynet::mp: the learner is null")
    train_size = train.size();
    dev_size = dev.size();
    result_bytes = sizeof(S);
  }

  void run(std::size_t example, bool learn) override {
    latest_ = learner_->LearnFromDatum((learn ? train_ : dev_)[example], learn);
  }
  void* latest() override { return &latest_; }
  void add_latest_to_total() override { total_ += latest_; }
  bool total_is_best() override {
    if (has_best_ && !(total_ < best_)) return false;
    best_ = total_;
    return has_best_ = true;
  }
  std::string take_total() override {
    std::ostringstream text;
    text << total_;
    total_ = S();
    return text.str();
  }
  void save_model() override { learner_->SaveModel(); }
  const S& get_total() const { return total_; }

 private:
  mp::ILearner<Datum, S>* learner_;
  const std::vector<Datum>&train_, &dev_;
  S latest_ = S(), total_ = S(), best_ = S();
  bool has_best_ = false;
};

struct EpochSchedule {
  unsigned passes, dev_frequency, report_frequency;
};

DYNET_API void train_alone(Course& course, Trainer* trainer, EpochSchedule schedule, unsigned batch_size);
DYNET_API void train_in_workers(Course& course, Trainer* trainer, EpochSchedule schedule, unsigned workers);
DYNET_API void accumulate_in_workers(Course& course, unsigned worker_count);

}  // namespace detail

namespace mp {

/// Makes `num_iterations` passes over `train_data`, each in a new order, and updates after every `batch_size` examples.
/// It prints the total of every `report_frequency` examples to standard error. After every `dev_frequency` examples and
/// at the end of a pass it scores `dev_data`, and calls `SaveModel` if the score is the best so far or there is no such
/// data. A frequency of 0 stands for a whole pass.
template <class Datum, class S>
void run_single_process(ILearner<Datum, S>* learner, Trainer* trainer, const std::vector<Datum>& train_data,
                        const std::vector<Datum>& dev_data, unsigned num_iterations, unsigned dev_frequency,
                        unsigned report_frequency, unsigned batch_size) {
  detail::CourseOf<Datum, S> course(learner, train_data, dev_data);
  detail::train_alone(course, trainer, {num_iterations, dev_frequency, report_frequency}, batch_size);
}

/// The same with batches of one, in `num_children` forked processes that do not wait for each other. The library must
/// have been initialised with `shared_parameters`. `SaveModel` runs in the caller's process, while the others rest.
template <class Datum, class S>
void run_multi_process(unsigned num_children, ILearner<Datum, S>* learner, Trainer* trainer,
                       const std::vector<Datum>& train_data, const std::vector<Datum>& dev_data,
                       unsigned num_iterations, unsigned dev_frequency, unsigned report_frequency) {
  static_assert(std::is_trivially_destructible<S>::value, "results travel as bytes, so they cannot own memory");
  detail::CourseOf<Datum, S> course(learner, train_data, dev_data);
  detail::train_in_workers(course, trainer, {num_iterations, dev_frequency, report_frequency}, num_children);
}

/// Calls `LearnFromDatum(datum, true)` for each element of `data` in `num_children` forked processes, adds their
/// gradients to those of the caller's parameters, and returns the sum of the results. The caller then updates. The
/// library must have been initialised with `shared_parameters`.
template <class Datum, class S>
S run_mp_minibatch(unsigned num_children, ILearner<Datum, S>* learner, const std::vector<Datum>& data) {
  static_assert(std::is_trivially_destructible<S>::value, "results travel as bytes, so they cannot own memory");
  detail::CourseOf<Datum, S> course(learner, data, data);
  detail::accumulate_in_workers(course, num_children);
  return course.get_total();
}

}  // namespace mp
}  // namespace dynet
