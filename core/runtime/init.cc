#include "dynet/init.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "base/error.h"
#include "base/text_file.h"
#include "cpu/cpu.h"
#include "cpu/precision.h"
#include "cpu/threads.h"
#include "dynet/globals.h"
#include "dynet/version.h"
#include "runtime/gpus.h"
#include "runtime/profiler.h"
#include "runtime/runtime.h"
#include "runtime/sharing.h"

namespace dynet {

using detail::require;

int autobatch_flag = 1;
int profiling_flag = 0;
float default_weight_decay_lambda = 0;
Device* default_device = nullptr;

namespace {

std::mutex start_up_lock;
/// By `set_num_threads`, and by the settings of start-up or the environment.
std::atomic<bool> threads_are_chosen = false, threads_were_given = false;

/// The variable belongs to OpenMP, where it is a list, so a value that makes no sense here is not ours to reject.
unsigned threads_of_environment() {
  const char* list = std::getenv("OMP_NUM_THREADS");
  if (list == nullptr) return 0;
  std::string_view first = detail::split(list, ',').front();
  return detail::parse_number<unsigned>(detail::take_word(first)).value_or(0);
}

void check_memory_descriptor(const std::string& descriptor) {
  int count = 0;
  for (const std::string_view part : detail::split(descriptor, ',')) {
    const auto megabytes = detail::parse_number<double>(part);
    count += megabytes && *megabytes > 0 ? 1 : 5;
  }
  require(count == 1 || count == 4, "--dynet-mem: expected one positive number or four, got '", descriptor, "'");
}

}  // namespace

void initialize(DynetParams& params) {
  const std::lock_guard lock(start_up_lock);
  if (default_device != nullptr) {
    std::fputs("[dynet] already initialised; this call changes nothing\n", stderr);
    return;
  }
  check_memory_descriptor(params.mem_descriptor);
  require(params.weight_decay >= 0 && params.weight_decay < 1, "--dynet-weight-decay: expected a value in [0, 1), got ",
          params.weight_decay);
  const char* forced = std::getenv("DYNET_CPU_ISA");
  detail::Backend& backend = detail::cpu_backend(forced != nullptr ? forced : "");
  std::vector<Device*> devices = detail::open_gpus(params);

  // Never destroyed: static objects of the client may still hold tensors at exit.
  static Device& cpu = *new Device{0, DeviceType::CPU, "CPU", nullptr};
  cpu.backend = &backend;
  cpu.device_id = static_cast<int>(devices.size());
  devices.push_back(&cpu);
  while (params.random_seed == 0) params.random_seed = std::random_device()();
  reset_rng(params.random_seed);
  get_device_manager()->clear();
  for (Device* device : devices) get_device_manager()->add(device);
  autobatch_flag = params.autobatch;
  const unsigned threads = params.threads > 0 ? params.threads : threads_of_environment();
  if (params.threads > 0 || !threads_are_chosen) detail::set_thread_limit(threads);
  threads_were_given = threads > 0;
  detail::parameters_are_shared = params.shared_parameters && detail::kCanFork;
  if (params.bfloat16 != 0) set_bfloat16_products(true);
  if (params.profiling != 0 || !params.trace_file.empty()) {
    detail::report_profile_at_exit(params.profiling != 0, params.trace_file);
    profiling_flag = std::max(params.profiling, 1);
  }
  default_weight_decay_lambda = params.weight_decay;
  default_device = devices.front();
}

void initialize(int& argc, char**& argv, bool shared_parameters) {
  DynetParams params = extract_dynet_params(argc, argv, shared_parameters);
  initialize(params);
}

void set_num_threads(unsigned threads) {
  detail::set_thread_limit(threads);
  threads_are_chosen = true;
}

void detail::share_cores(unsigned processes) {
  if (!threads_are_chosen && !threads_were_given) set_thread_limit(std::max(thread_limit() / processes, 1U));
}

unsigned get_num_threads() { return detail::thread_limit(); }

void set_bfloat16_products(bool on) { detail::set_products_in_bfloat16(on); }

const char* library_version() { return DYNET_VERSION; }

void cleanup() {
  const std::lock_guard lock(start_up_lock);
  get_device_manager()->clear();
  default_device = nullptr;
  rndeng = nullptr;
}

}  // namespace dynet
