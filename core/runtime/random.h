// The state of the two generators: the one that draws on the host, and the keys from which graph nodes draw.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <random>
#include <string>

#include "dynet/index-tensor.h"

namespace dynet::detail {

/// `*rndeng`, for one thread at a time. Throws before initialisation.
class HostGenerator {
 public:
  HostGenerator();
  std::mt19937& operator*() const;

 private:
  std::lock_guard<std::mutex> lock_;
};

/// Gives graph nodes keys that no process with another stream has, whatever the seed. It is 0 at first.
void choose_key_stream(unsigned stream);

/// Draws `count` positions along an axis from the softmax of the scores, with a call of `rand01` for each. If it
/// throws, it has drawn nothing.
IndexTensor draw_positions(const Tensor& scores, unsigned axis, unsigned count, const char* operation);

struct RandomState {
  static RandomState current();
  /// Gives nothing unless `text` is as `to_text` writes it.
  static std::optional<RandomState> from_text(const std::string& text);

  std::string to_text() const;
  void make_current() const;

  unsigned seed = 0;
  std::uint64_t keys_drawn = 0;
  std::mt19937 host;
};

}  // namespace dynet::detail
