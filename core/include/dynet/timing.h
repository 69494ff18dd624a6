// Stopwatches.
#pragma once

#include <chrono>
#include <iostream>
#include <string>
#include <utility>

namespace dynet {

class Timing {
 public:
  void start() { start_ = std::chrono::steady_clock::now(); }
  /// The milliseconds since `start`, or since construction.
  double stop() const {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Writes `[message 12.3 ms]` to standard error when it is destroyed.
class Timer {
 public:
  Timer(std::string message) : message_(std::move(message)) {}
  ~Timer() { std::cerr << '[' << message_ << ' ' << timing_.stop() << " ms]\n"; }

 private:
  std::string message_;
  Timing timing_;
};

}  // namespace dynet
