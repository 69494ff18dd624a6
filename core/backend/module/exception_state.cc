// Makes a module's private libstdc++ use the per-thread exception state of the library that opened it.
//
// A throw increments the count of uncaught exceptions, and the catch decrements it. With one count per runtime,
// std::uncaught_exceptions() would be wrong in the program during and after each exception from a module. The linker's
// --wrap option redirects the two accessors of the Itanium C++ ABI to this file.
#include <cxxabi.h>

extern "C" {

abi::__cxa_eh_globals* __real___cxa_get_globals() noexcept;

/// `find_module_entry` replaces it with the library's accessor.
[[gnu::visibility("default")]] auto* dynet_get_exception_state = __real___cxa_get_globals;

abi::__cxa_eh_globals* __wrap___cxa_get_globals() noexcept { return dynet_get_exception_state(); }
abi::__cxa_eh_globals* __wrap___cxa_get_globals_fast() noexcept { return dynet_get_exception_state(); }

}  // extern "C"
