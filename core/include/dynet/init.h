// Start-up and the `--dynet-*` flags.
#pragma once

#include <string>
#include <vector>

#include "dynet/export.h"

namespace dynet {

/// Zero turns automatic batching off in graphs created afterwards; any other value turns it on.
extern DYNET_API int autobatch_flag;
/// Any value but zero has the profiler measure.
extern DYNET_API int profiling_flag;
extern DYNET_API float default_weight_decay_lambda;

struct DynetParams {
  /// Zero takes a seed from the operating system; `initialize` writes back the seed that it used.
  unsigned random_seed = 0;
  /// Checked but otherwise unused: memory grows on demand.
  std::string mem_descriptor = "512";
  float weight_decay = 0;
  int autobatch = 1;
  /// Any value but zero starts the profiler, and has its report printed when the process ends.
  int profiling = 0;
  /// If it is not empty, the profiler starts, and its trace is saved there when the process ends.
  std::string trace_file;
  /// Zero leaves the choice to `set_num_threads`, then to `OMP_NUM_THREADS`, then takes all cores.
  unsigned threads = 0;
  /// Any value but zero stands for `set_bfloat16_products(true)`.
  int bfloat16 = 0;
  bool shared_parameters = false;
  bool ngpus_requested = false;
  bool ids_requested = false;
  bool cpu_requested = false;
  int requested_gpus = -1;
  std::vector<int> gpu_mask;
  /// Any value but zero lets large products and convolutions on a GPU round their operands to TF32.
  int tf32 = 0;
};

/// Removes the flags that it knows from `argv`, keeping the order of the rest.
DYNET_API DynetParams extract_dynet_params(int& argc, char**& argv, bool shared_parameters = false);

/// A second call warns and changes nothing.
DYNET_API void initialize(DynetParams& params);
DYNET_API void initialize(int& argc, char**& argv, bool shared_parameters = false);
DYNET_API void cleanup();
DYNET_API void reset_rng(unsigned seed);
/// The seed of `initialize` or of the latest `reset_rng`.
DYNET_API unsigned get_random_seed();

/// The most threads that one large kernel runs on. 0 stands for the cores that the process may use. Results do not
/// depend on it.
DYNET_API void set_num_threads(unsigned threads);
DYNET_API unsigned get_num_threads();
/// Has large matrix products round their operands to bfloat16. Sums and results stay float32.
DYNET_API void set_bfloat16_products(bool on);

/// A table of time, calls and mean batch size per operation, over all threads since the latest reset.
DYNET_API std::string profile_report();
/// Writes the first million profiled events in Chrome's trace format, which Perfetto opens.
DYNET_API void save_profile_trace(const std::string& path);
DYNET_API void reset_profile();

}  // namespace dynet
