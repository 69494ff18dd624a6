// What the environment says about the launcher of this process.
//
// MPI alone decides the rank and the size. These variables decide whether MPI is asked, because starting it without a
// launcher can abort the process, and they reveal a launcher that belongs to another implementation of MPI.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "base/text_file.h"

namespace dynet::detail {

struct LauncherInfo {
  static LauncherInfo read_from_environment() {
    const auto read_number = [](const char* name) {
      const char* const text = std::getenv(name);
      return text != nullptr ? parse_number<unsigned>(text) : std::nullopt;
    };
    LauncherInfo info;
    bool has_launcher = false;
    // Open MPI, then MPICH and its derivatives.
    info.size = read_number("OMPI_COMM_WORLD_SIZE").or_else([&] { return read_number("PMI_SIZE"); });
    // Every MPI reaches its launcher through PMI or PMIx, which these variables belong to.
    for (const char* name : {"PMI_FD", "PMI_PORT", "PMI_RANK", "PMIX_RANK"})
      has_launcher |= std::getenv(name) != nullptr;
    for (const char* name : {"PMI_ID", "PMI_RANK", "PMIX_RANK"})
      info.min_size = std::max(info.min_size, read_number(name).value_or(0) + 1);
    info.min_size = std::max(info.min_size, read_number("MPI_LOCALNRANKS").value_or(1));
    // Slurm's count may be that of a step in which MPICH's launcher was started.
    if (!info.size && std::getenv("PMI_PORT") == nullptr) info.size = read_number("SLURM_STEP_NUM_TASKS");
    if (!info.size && !has_launcher) info.size = 1;
    return info;
  }

  bool is_single_process() const { return size == 1U; }
  bool is_consistent_with(unsigned mpi_size) const { return size ? *size == mpi_size : min_size <= mpi_size; }

  /// The number of processes, if it is known without MPI, and a lower bound for the other case.
  std::optional<unsigned> size;
  unsigned min_size = 1;
};

}  // namespace dynet::detail
