#include "runtime/modules.h"

#ifndef _WIN32
#include <cxxabi.h>
#include <dlfcn.h>
#endif

#include <cstdlib>

#include "base/error.h"

namespace dynet::detail {

void* find_module_entry(const ModuleFile& file, std::string& reason) {
#ifdef _WIN32
  reason = join("the library for Windows has no ", file.title, " module");
  return nullptr;
#else
  Dl_info own{};
  std::string path = dladdr(reinterpret_cast<void*>(find_module_entry), &own) != 0 ? own.dli_fname : "";
  path = path.substr(0, path.rfind('/') + 1) + file.name;
  if (const char* chosen = std::getenv(file.variable); chosen != nullptr && *chosen != 0) path = chosen;
  void* const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    reason = join("the ", file.title, " module, which is built where ", file.ingredient,
                  " is found, does not load: ", dlerror());
    return nullptr;
  }
  // See backend/module/exception_state.cc. A module of another version may lack the variable.
  if (void* const accessor = dlsym(library, "dynet_get_exception_state")) {
    *static_cast<decltype(&abi::__cxa_get_globals)*>(accessor) = abi::__cxa_get_globals;
  }
  reason = join(path, " is not the ", file.title, " module of this version of the library");
  return dlsym(library, file.symbol);
#endif
}

}  // namespace dynet::detail
