// Matmuls with each storage type, and the start-up time and memory of a served model. The memory figures need Linux.
//
// Usage: quantization matmul [ROWS DEPTH COLUMNS]... | quantization memory
#include <dynet/checkpoint.h>
#include <dynet/expr.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <print>
#include <span>
#include <string>
#include <vector>

namespace {

using namespace dynet;
using Clock = std::chrono::steady_clock;
using enum ElementType;

double get_seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Constant weights take no time to draw, and no kernel's speed depends on them.
const ParameterInitConst kWeights(0.01F);

/// Prints the microseconds of a graph with one matmul, for each type. The types alternate, and the fastest run counts.
void time_matmul(unsigned rows, unsigned depth, unsigned columns) {
  constexpr std::array kTypes{f32, f16, bf16, i8};
  ParameterCollection model;
  std::vector<Parameter> matrices;
  for (const ElementType type : kTypes) {
    matrices.push_back(model.add_parameters({rows, depth}, kWeights));
    if (type != f32) matrices.back().quantize(type);
  }
  std::vector<float> x(std::size_t{depth} * columns);
  std::ranges::generate(x, rand_normal);
  std::array<double, kTypes.size()> best;
  best.fill(1e9);
  constexpr int kRunsPerRound = 4;
  for (const auto start = Clock::now(); get_seconds_since(start) < 0.5;) {
    for (std::size_t run = 0; run < kRunsPerRound * kTypes.size(); ++run) {
      ComputationGraph graph;
      graph.set_inference(true);
      const Expression w = parameter(graph, matrices[run / kRunsPerRound]), operand = input(graph, {depth, columns}, x);
      operand.value();
      const auto before = Clock::now();
      (w * operand).value();
      best[run / kRunsPerRound] = std::min(best[run / kRunsPerRound], get_seconds_since(before) * 1e6);
    }
  }
  std::print("{:6} {:6} {:7} {:10.1f}", rows, depth, columns, best[0]);
  for (const double microseconds : std::span(best).subspan(1)) std::print(" {:6.2f}", best[0] / microseconds);
  std::println();
}

/// A field of /proc/PID/smaps_rollup, in megabytes.
double read_memory_field(pid_t process, const std::string& field) {
  std::ifstream file(std::format("/proc/{}/smaps_rollup", process));
  double kibibytes = 0;
  for (std::string word; file >> word;) {
    if (word == field + ':') file >> kibibytes;
  }
  return kibibytes * 1024 / 1e6;
}

/// 400 MB in float32: a table that is also the output matrix, and 48 hidden layers.
struct Network {
  explicit Network(bool skips_initialization) {
    constexpr unsigned kWidth = 1024, kVocabularySize = 48504, kLayerCount = 48;
    model.set_skip_initialization(skips_initialization);
    table = model.add_lookup_parameters(kVocabularySize, {kWidth}, kWeights);
    while (layers.size() < kLayerCount) layers.push_back(model.add_parameters({kWidth, kWidth}, kWeights));
  }

  /// Reads every weight.
  void serve() const {
    ComputationGraph graph;
    graph.set_inference(true);
    Expression hidden = lookup(graph, table, 1U);
    for (const Parameter& layer : layers) hidden = tanh(parameter(graph, layer) * hidden);
    (transpose(parameter(graph, table)) * hidden).value();
  }

  ParameterCollection model;
  LookupParameter table;
  std::vector<Parameter> layers;
};

/// Prints the milliseconds to the first lookup and the total PSS of processes that each map the file and serve it.
void measure_mapped_processes(const std::string& path, std::size_t process_count) {
  std::vector<pid_t> processes;
  std::array<int, 2> results{};
  if (pipe(results.data()) != 0) throw std::runtime_error("cannot create a pipe");
  double milliseconds = 0, total_pss = 0;
  while (processes.size() < process_count) {
    const pid_t process = fork();
    if (process < 0) throw std::runtime_error("cannot fork");
    if (process == 0) {
      const auto start = Clock::now();
      Network network(true);
      CheckpointLoader::map_file(path).populate(network.model);
      ComputationGraph graph;
      lookup(graph, network.table, 1U).value();
      milliseconds = get_seconds_since(start) * 1e3;
      for (int request = 0; request < 3; ++request) network.serve();
      if (write(results[1], &milliseconds, sizeof milliseconds) > 0) pause();
      _exit(1);
    }
    processes.push_back(process);
    if (read(results[0], &milliseconds, sizeof milliseconds) <= 0) throw std::runtime_error("a child has failed");
  }
  for (const pid_t process : processes) total_pss += read_memory_field(process, "Pss");
  for (const pid_t process : processes) {
    kill(process, SIGKILL);
    waitpid(process, nullptr, 0);
  }
  std::ranges::for_each(results, close);
  std::println("  mapped by {}: first lookup after {:.1f} ms, {:.0f} MB PSS in all", process_count, milliseconds,
               total_pss);
}

void measure_memory() {
  const std::string path = std::filesystem::temp_directory_path() / std::format("dynet-{}.safetensors", getpid());
  for (const ElementType type : {f32, i8}) {
    {
      Network network(false);
      if (type != f32) network.model.quantize(type);
      for (int request = 0; request < 3; ++request) network.serve();
      std::println("{}: {:.0f} MB resident in the process", type == f32 ? "f32" : "i8",
                   read_memory_field(getpid(), "Rss"));
      CheckpointSaver(path).save(network.model);
    }
    for (const std::size_t process_count : {1, 4}) measure_mapped_processes(path, process_count);
  }
  std::filesystem::remove(path);
}

}  // namespace

int main(int argc, char** argv) {
  initialize(argc, argv);
  const std::string mode = argc > 1 ? argv[1] : "matmul";
  if (mode == "memory") return measure_memory(), 0;
  std::vector<unsigned> sizes{5000, 5000, 1, 50257, 768, 1, 50257, 768, 4, 1024, 256, 1, 1536, 384, 16, 1536, 384, 256};
  if (argc > 2) sizes.clear();
  for (int i = 2; i < argc; ++i) sizes.push_back(static_cast<unsigned>(std::stoul(argv[i])));
  std::println("  rows  depth columns     f32 us    f16   bf16     i8 (times the speed of f32)");
  for (std::size_t i = 0; i + 2 < sizes.size(); i += 3) time_matmul(sizes[i], sizes[i + 1], sizes[i + 2]);
}
