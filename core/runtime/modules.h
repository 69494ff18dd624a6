// Opens the optional modules, which lie beside the library, so that it links nothing of CUDA, MPI or NCCL.
#pragma once

#include <string>

namespace dynet::detail {

struct ModuleFile {
  /// For messages: what the module is called, and what it is built from.
  const char *title, *ingredient;
  const char* name;
  /// The environment variable that names another file.
  const char* variable;
  const char* symbol;
};

/// The module's symbol, or null. `reason` says why the module is of no use, in case it is not.
void* find_module_entry(const ModuleFile& file, std::string& reason);

/// The module's function table, which its symbol gives only to a caller of the right version.
template <class Module, class Version>
const Module* open_module(const ModuleFile& file, Version version, std::string& reason) {
  auto* const entry = reinterpret_cast<const Module* (*)(Version)>(find_module_entry(file, reason));
  return entry != nullptr ? entry(version) : nullptr;
}

}  // namespace dynet::detail
