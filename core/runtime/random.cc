// The two generators, and draws on the host. Those follow DyNet's arithmetic, so that a seed gives the same model.
#include "runtime/random.h"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "base/error.h"
#include "dynet/init.h"
#include "dynet/tensor.h"
#include "runtime/runtime.h"
#include "runtime/svd.h"

namespace dynet {

std::mt19937* rndeng = nullptr;

namespace {

std::mutex host_generator_lock;
std::atomic<std::uint64_t> node_keys_drawn;
std::atomic<unsigned> seed_in_use, key_stream;

float uniform(std::mt19937& generator) { return std::min(static_cast<float>(generator()) * 0x1p-32F, 1 - 0x1p-24F); }

/// Marsaglia's polar method, which yields two values.
std::pair<float, float> normal_pair(std::mt19937& generator) {
  for (;;) {
    const float a = 2 * uniform(generator) - 1, b = 2 * uniform(generator) - 1, q = a * a + b * b;
    if (q > 1 || q == 0) continue;
    const float factor = std::sqrt(-2 * std::log(q) / q);
    return {b * factor, a * factor};
  }
}

/// In blocks, so that a large tensor needs no second copy. Their size is even, so no normal pair is split.
template <class FillBlock>
void draw_into(Tensor& tensor, const FillBlock& fill_block) {
  constexpr std::size_t kBlock = 1024;
  const detail::HostGenerator generator;
  float block[kBlock];
  for (std::size_t start = 0, size = tensor.d.size(); start < size; start += kBlock) {
    const std::size_t count = std::min(kBlock, size - start);
    fill_block(*generator, block, count);
    detail::backend_of(tensor).upload(tensor.v + start, block, count);
  }
}

}  // namespace

void reset_rng(unsigned seed) {
  static std::mt19937 generator;
  const std::lock_guard lock(host_generator_lock);
  generator.seed(seed);
  rndeng = &generator;
  node_keys_drawn = 0;
  seed_in_use = seed;
}

unsigned get_random_seed() {
  detail::require<std::runtime_error>(rndeng != nullptr, "get_random_seed: the library is not initialised");
  return seed_in_use;
}

real rand01() { return uniform(*detail::HostGenerator()); }

int rand0n(int n) {
  detail::require(n > 0, "rand0n: the bound must be positive, got ", n);
  return std::min(static_cast<int>(static_cast<double>(rand01() * static_cast<float>(n))), n - 1);
}

real rand_normal() { return normal_pair(*detail::HostGenerator()).first; }

void TensorTools::randomize_uniform(Tensor& tensor, real left, real right) {
  draw_into(tensor, [&](std::mt19937& generator, float* block, std::size_t count) {
    std::generate_n(block, count, [&] { return uniform(generator) * (right - left) + left; });
  });
}

void TensorTools::randomize_bernoulli(Tensor& tensor, real p, real scale) {
  detail::check_probability(p, "randomize_bernoulli");
  draw_into(tensor, [&](std::mt19937& generator, float* block, std::size_t count) {
    std::generate_n(block, count, [&] { return uniform(generator) < p ? scale : 0; });
  });
}

void TensorTools::randomize_normal(Tensor& tensor, real mean, real stddev) {
  draw_into(tensor, [&](std::mt19937& generator, float* block, std::size_t count) {
    for (std::size_t i = 0; i < count; i += 2) {
      const auto [first, second] = normal_pair(generator);
      block[i] = first * stddev + mean;
      block[i + 1] = second * stddev + mean;
    }
  });
}

void TensorTools::randomize_orthonormal(Tensor& tensor, real scale) {
  detail::check_square(tensor, "randomize_orthonormal");
  std::vector<float> values(tensor.d.size());
  if (values.empty()) return;
  Tensor on_host(tensor.d, values.data(), nullptr, DeviceMempool::NONE);
  randomize_uniform(on_host, -1, 1);
  for (const Tensor& member : on_host.batch_elems()) detail::to_left_singular_vectors(member.v, member.d.rows());
  for (float& value : values) value *= scale;
  set_elements(tensor, values);
}

namespace detail {

HostGenerator::HostGenerator() : lock_(host_generator_lock) {
  if (rndeng == nullptr) fail<std::runtime_error>("a random number was needed, and the library is not initialised");
}

std::mt19937& HostGenerator::operator*() const { return *rndeng; }

RandomState RandomState::current() { return {seed_in_use, node_keys_drawn, *HostGenerator()}; }

void RandomState::make_current() const {
  *HostGenerator() = host;
  seed_in_use = seed;
  node_keys_drawn = keys_drawn;
}

std::string RandomState::to_text() const { return join(seed, ' ', keys_drawn, ' ', host); }

std::optional<RandomState> RandomState::from_text(const std::string& text) {
  std::istringstream in(text);
  in.imbue(std::locale::classic());
  RandomState state;
  if (!(in >> state.seed >> state.keys_drawn >> state.host) || state.to_text() != text) return std::nullopt;
  // No seed leads to the state that yields only zeros, on which `normal_pair` would never end.
  std::mt19937 trial = state.host;
  trial.discard(std::mt19937::state_size);
  for (std::size_t i = 0; i < std::mt19937::state_size; ++i) {
    if (trial() != 0) return state;
  }
  return std::nullopt;
}

void check_probability(float p, const char* operation) {
  require(p >= 0 && p <= 1, operation, ": expected a probability in [0, 1], got ", p);
}

void choose_key_stream(unsigned stream) { key_stream = stream; }

std::uint64_t reserve_random_counters(std::uint64_t count) { return node_keys_drawn.fetch_add(count); }

void cancel_random_counters(std::uint64_t begin, std::uint64_t end) noexcept {
  node_keys_drawn.compare_exchange_strong(end, begin);
}

std::uint64_t get_seed_key() { return derive_key(key_stream, seed_in_use); }

// One step of SplitMix64.
std::uint64_t derive_key(std::uint64_t key, std::uint64_t index) {
  std::uint64_t x = key + (index + 1) * 0x9E3779B97F4A7C15;
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

}  // namespace detail
}  // namespace dynet
