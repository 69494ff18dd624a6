// The module's CUDA kernels. A block of each has `kBlockSize` threads.
#pragma once

namespace dynet::detail::gpu {

/// Runs a chain of levels of commands. Its arguments are a `const Step*` and their number, an `unsigned`. It needs
/// `kSharedBytes` of dynamic shared memory, and a cooperative launch for more than one level on more than one block.
const void* get_command_kernel();

/// Runs sequence kernels side by side. It has the same arguments.
const void* get_sequence_kernel();

/// The oldest compute capability that the kernels were compiled for, as in 75 for 7.5.
int get_min_architecture();

}  // namespace dynet::detail::gpu
