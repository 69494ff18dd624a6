// Chooses among the instruction sets.
#include <array>
#include <stdexcept>

#include "base/error.h"
#include "cpu/cpu.h"

namespace dynet::detail {

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define DYNET_DECLARE_ISA(name) \
  namespace name {              \
  Backend& backend();           \
  }
DYNET_DECLARE_ISA(avx512)
DYNET_DECLARE_ISA(avx2)
DYNET_DECLARE_ISA(baseline)

namespace {

struct InstructionSet {
  const char* name;
  bool (*runs_here)();
  Backend& (*backend)();
};

constexpr std::array kInstructionSets{
#ifdef DYNET_HAS_avx512
    InstructionSet{"avx512",
                   [] {
                     return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                            __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("fma");
                   },
                   avx512::backend},
#endif
#ifdef DYNET_HAS_avx2
    InstructionSet{"avx2", [] { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"); },
                   avx2::backend},
#endif
#ifdef DYNET_HAS_baseline
    InstructionSet{"baseline", [] { return true; }, baseline::backend},
#endif
};

}  // namespace

std::vector<std::string> supported_instruction_sets() {
  std::vector<std::string> names;
  for (const InstructionSet& set : kInstructionSets) {
    if (set.runs_here()) names.emplace_back(set.name);
  }
  return names;
}

Backend& get_narrowest_cpu_backend() { return cpu_backend(kInstructionSets.back().name); }

Backend& cpu_backend(std::string_view instruction_set) {
  for (const InstructionSet& set : kInstructionSets) {
    if ((instruction_set.empty() || instruction_set == set.name) && set.runs_here()) return set.backend();
  }
  std::string choices;
  for (const std::string& name : supported_instruction_sets()) choices += " " + name;
  fail<std::runtime_error>("DYNET_CPU_ISA: '", instruction_set, "' is not available here; the choices are", choices);
}

}  // namespace dynet::detail
