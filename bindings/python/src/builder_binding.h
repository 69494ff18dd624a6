// A builder's handle in one graph, with what is needed to tell whether its parameter nodes are outdated.
#pragma once

#include "graph.h"

namespace dynet::python {

/// Python subclasses implement `_load_parameters(update)`, which adds the parameters to the graph again.
struct BuilderBinding {
  PyObject base;
  PyObject* handle;
  /// `write_count`, the number of checkpoints and the `update` flag when the parameters were last loaded.
  std::uint64_t loaded_write_count;
  std::size_t checkpoint_depth;
  bool update;
  /// A revert has removed the builder from the graph.
  bool is_removed;
};

/// Null if `object` is of another type.
BuilderBinding* find_builder_binding(PyObject* object);

[[gnu::cold]] void reload_parameters(BuilderBinding& binding, bool update);

/// Makes the builder's next nodes read the current parameter values and follow `update`.
inline void refresh_parameters(BuilderBinding& binding, bool update) {
  if (binding.loaded_write_count != write_count || binding.update != update) reload_parameters(binding, update);
}

void add_builder_binding_type(PyObject* module);

}  // namespace dynet::python
