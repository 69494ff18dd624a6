// Serves a pretrained encoder from client threads, with one graph per thread and with the request batcher.
// Usage: batcher MODEL_DIRECTORY CLIENT_COUNT [f32|i8] [SECONDS_PER_RUN [RUN_COUNT]]
#include <dynet_c/api.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <latch>
#include <random>
#include <string>
#include <thread>
#include <vector>

namespace {

using Clock = std::chrono::steady_clock;

constexpr unsigned kMinLength = 4, kMaxLength = 28, kVocabularySize = 30000;

void check(DYNET_C_STATUS status) {
  if (status == DYNET_C_OK) return;
  std::array<char, 4096> message{};
  std::size_t size = message.size();
  dynetGetMessage(message.data(), &size);
  std::fprintf(stderr, "%s\n", message.data());
  std::quick_exit(EXIT_FAILURE);
}

struct Client {
  const dynetTransformerBuilder_t* encoder;
  std::vector<std::uint32_t> token_ids;
  std::vector<float> embedding;
  std::size_t token_count = 0;
  std::vector<double> latencies_ms;
};

DYNET_C_STATUS build_embedding(void* data, dynetComputationGraph_t* graph, dynetExpression_t** output) {
  const Client& client = *static_cast<Client*>(data);
  dynetExpression_t* states = nullptr;
  check(dynetEncodeOnTransformerBuilder(client.encoder, graph, client.token_ids.data(), client.token_ids.size(),
                                        nullptr, 0, &states));
  return dynetApplyAverageCols(states, output);
}

DYNET_C_STATUS read_embedding(void* data, const dynetTensor_t* value) {
  std::vector<float>& embedding = static_cast<Client*>(data)->embedding;
  std::size_t size = embedding.size();
  return dynetEvaluateTensorAsArray(value, embedding.data(), &size);
}

void run_in_own_graph(Client& client, dynetComputationGraph_t* graph) {
  dynetExpression_t* output = nullptr;
  const dynetTensor_t* value = nullptr;
  check(build_embedding(&client, graph, &output));
  check(dynetGetExpressionValue(output, &value));
  check(read_embedding(&client, value));
  check(dynetClearComputationGraph(graph));
}

/// Submits the next request as soon as the previous one has finished. `batcher` is null for a graph per thread.
void run_client(Client& client, unsigned seed, dynetBatcher_t* batcher, Clock::time_point deadline,
                std::latch& all_started) {
  std::minstd_rand random(seed);
  dynetComputationGraph_t* graph = nullptr;
  check(dynetCreateComputationGraph(&graph));
  check(dynetSetComputationGraphInference(graph, DYNET_C_TRUE));
  check(dynetSetComputationGraphOwnsExpressions(graph, DYNET_C_TRUE));
  all_started.arrive_and_wait();
  for (auto start = Clock::now(); start < deadline; start = Clock::now()) {
    client.token_ids.resize(kMinLength + random() % (kMaxLength - kMinLength + 1));
    std::ranges::generate(client.token_ids, [&] { return random() % kVocabularySize; });
    const dynetRequest_t request{build_embedding, read_embedding, &client};
    batcher != nullptr ? check(dynetRunBatcherRequest(batcher, &request)) : run_in_own_graph(client, graph);
    client.token_count += client.token_ids.size();
    client.latencies_ms.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  check(dynetDeleteComputationGraph(graph));
}

struct Measurement {
  double tokens_per_second, median_latency_ms, p99_latency_ms;
};

Measurement measure(std::vector<Client> clients, dynetBatcher_t* batcher, double seconds) {
  const auto start = Clock::now();
  const auto deadline = start + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
  std::latch all_started(std::ssize(clients));
  std::vector<std::jthread> threads;
  threads.reserve(clients.size());
  for (Client& client : clients)
    threads.emplace_back(run_client, std::ref(client), threads.size() + 1, batcher, deadline, std::ref(all_started));
  threads.clear();
  const double elapsed = std::chrono::duration<double>(Clock::now() - start).count();
  double token_count = 0;
  std::vector<double> latencies;
  for (const Client& client : clients) {
    token_count += static_cast<double>(client.token_count);
    latencies.append_range(client.latencies_ms);
  }
  std::ranges::sort(latencies);
  return {token_count / elapsed, latencies.at(latencies.size() / 2), latencies.at(latencies.size() * 99 / 100)};
}

/// Prints the run with the median throughput, and returns that throughput.
double print_median(const char* mode, std::vector<Measurement> runs) {
  std::ranges::sort(runs, {}, &Measurement::tokens_per_second);
  const Measurement& median = runs.at(runs.size() / 2);
  std::printf("%-16s %6.0f tokens/s (%.0f to %.0f), latency %.1f ms median and %.1f ms at p99\n", mode,
              median.tokens_per_second, runs.front().tokens_per_second, runs.back().tokens_per_second,
              median.median_latency_ms, median.p99_latency_ms);
  return median.tokens_per_second;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3) {
    std::fputs("Usage: batcher MODEL_DIRECTORY CLIENT_COUNT [f32|i8] [SECONDS_PER_RUN [RUN_COUNT]]\n", stderr);
    return EXIT_FAILURE;
  }
  const double seconds = argc > 4 ? std::stod(argv[4]) : 2;
  const int run_count = argc > 5 ? std::stoi(argv[5]) : 5;
  dynetDynetParams_t* settings = nullptr;
  dynetParameterCollection_t* model = nullptr;
  dynetTransformerBuilder_t* encoder = nullptr;
  dynetBatcher_t* batcher = nullptr;
  std::uint32_t hidden_size = 0;
  check(dynetCreateDynetParams(&settings));
  check(dynetInitialize(settings));
  check(dynetCreateParameterCollection(&model));
  check(dynetCreateTransformerBuilderFromPretrained(argv[1], model, &encoder));
  if (argc > 3 && std::string(argv[3]) == "i8") check(dynetQuantizeParameterCollection(model, DYNET_C_I8));
  check(dynetGetTransformerBuilderHiddenSize(encoder, &hidden_size));
  check(dynetCreateBatcher(32, 2000, 1024, 0, &batcher));

  const std::vector clients(std::stoul(argv[2]), Client{encoder, {}, std::vector<float>(hidden_size)});
  std::vector<Measurement> separate_runs, batched_runs;
  for (int run = 0; run < run_count; ++run) {
    separate_runs.push_back(measure(clients, nullptr, seconds));
    batched_runs.push_back(measure(clients, batcher, seconds));
  }
  const double separate = print_median("graph per thread", separate_runs);
  const double batched = print_median("batcher", batched_runs);
  std::uint64_t request_count = 0, batch_count = 0;
  check(dynetGetBatcherRequestCount(batcher, &request_count));
  check(dynetGetBatcherBatchCount(batcher, &batch_count));
  std::printf("ratio %.2f, mean batch size %.1f\n", batched / separate,
              static_cast<double>(request_count) / static_cast<double>(batch_count));
}
