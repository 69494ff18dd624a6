// The training loop of dynet/mp.h.
#include "dynet/mp.h"

#include <algorithm>
#include <iostream>
#include <numeric>

#include "base/error.h"
#include "nn/distributed/workers.h"
#include "runtime/random.h"

namespace dynet::detail {
namespace {

/// Runs examples and, after each, calls `done` with the result as the course's latest.
using Runner =
    std::function<void(std::span<const std::size_t> examples, bool learn, const std::function<void()>& done)>;

std::vector<std::size_t> all_of(std::size_t count) {
  std::vector<std::size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

void teach(Course& course, EpochSchedule schedule, const Runner& run) {
  std::vector<std::size_t> order = all_of(course.train_size);
  const std::vector<std::size_t> dev = all_of(course.dev_size);
  for (unsigned pass = 0; pass < schedule.passes && !order.empty(); ++pass) {
    std::shuffle(order.begin(), order.end(), *HostGenerator());
    for (std::size_t seen = 0; seen < order.size();) {
      const std::size_t end =
          std::min(order.size(), schedule.dev_frequency > 0 ? seen + schedule.dev_frequency : SIZE_MAX);
      const auto report = [&](const char* what, const char* remark) {
        const double passes = pass + static_cast<double>(seen) / static_cast<double>(order.size());
        std::cerr << join(passes, '\t', what, " = ", course.take_total(), remark, '\n');
      };
      std::size_t unreported = 0;
      run(std::span(order).subspan(seen, end - seen), true, [&] {
        course.add_latest_to_total();
        ++seen;
        if (++unreported != schedule.report_frequency && seen != end) return;
        report("loss", "");
        unreported = 0;
      });
      run(dev, false, [&] { course.add_latest_to_total(); });
      const bool is_best = dev.empty() || course.total_is_best();
      if (!dev.empty()) report("dev loss", is_best ? " (best so far)" : "");
      if (is_best) course.save_model();
    }
  }
}

template <class Body>
void with_workers([[maybe_unused]] Course& course, [[maybe_unused]] Trainer* trainer, unsigned count,
                  const char* operation, [[maybe_unused]] const Body& body) {
  require(count > 0 && count <= kMaxWorkers, operation, ": expected 1 to ", kMaxWorkers, " children, got ", count);
#ifdef _WIN32
  fail<std::runtime_error>(operation, ": Windows has no fork; use run_single_process");
#else
  Workers team(course, trainer, count, operation);
  body(team);
#endif
}

}  // namespace

void train_alone(Course& course, Trainer* trainer, EpochSchedule schedule, unsigned batch_size) {
  require(trainer != nullptr, "run_single_process: the trainer is null");
  require(batch_size > 0, "run_single_process: the batch size cannot be 0");
  teach(course, schedule, [&](std::span<const std::size_t> examples, bool learn, const std::function<void()>& done) {
    for (std::size_t count = 1; count <= examples.size(); ++count) {
      course.run(examples[count - 1], learn);
      if (learn && (count % batch_size == 0 || count == examples.size())) trainer->update();
      done();
    }
  });
}

void train_in_workers(Course& course, Trainer* trainer, EpochSchedule schedule, unsigned workers) {
  require(trainer != nullptr, "run_multi_process: the trainer is null");
  with_workers(course, trainer, workers, "run_multi_process", [&](auto& team) {
    teach(course, schedule, [&](auto examples, bool learn, const auto& done) { team.run(examples, learn, done); });
  });
}

void accumulate_in_workers(Course& course, unsigned worker_count) {
  with_workers(course, nullptr, worker_count, "run_mp_minibatch", [&](auto& team) {
    team.run(all_of(course.train_size), true, [&] { course.add_latest_to_total(); });
    team.collect_gradients();
  });
}

}  // namespace dynet::detail
