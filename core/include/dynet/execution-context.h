// Where and how a computation graph runs.
#pragma once

#include <cstddef>
#include <cstdint>

#include "dynet/devices.h"
#include "dynet/init.h"

namespace dynet {

/// The settings of one graph. The defaults are the process-wide settings.
struct ExecutionContext {
  /// Null selects `default_device`. Parameters on other devices are transferred, and so are their gradients.
  Device* device = nullptr;
  /// Whether operations are batched automatically.
  bool is_batched = autobatch_flag != 0;
  /// If it is not 0, it lowers the limit of `set_num_threads` for this graph.
  unsigned thread_limit = 0;
  /// If it is not 0, the graph has a random generator of its own, whose draws do not depend on other graphs.
  std::uint64_t seed = 0;
  /// Independent examples are grouped into parallel tasks of at least this many nodes. 0 turns that off.
  unsigned min_task_node_count = 768;
  /// In inference mode, an evaluation whose results exceed this size reuses the memory of intermediate results.
  /// A quarter of it is enough if the mean result has more than 1,024 elements.
  std::size_t memory_reuse_threshold_bytes = std::size_t(64) << 20;
};

}  // namespace dynet
