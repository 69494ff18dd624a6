// Data-parallel training: each of the processes that `mpirun` starts, its *ranks*, trains the same model on its own
// share of the data. A program that is started alone is a group of one, in which these calls change nothing.
//
// All ranks make the same calls in the same order, apart from `rank`, `size` and `bytes_contributed`. If they do not,
// the calls throw `std::runtime_error` on all of them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dynet/training.h"

namespace dynet {
namespace distributed {

/// Call it after `initialize`. All ranks go on with rank 0's `rndeng`, while each has its own dropout masks and noise.
/// A second call does nothing.
DYNET_API void join();
/// Waits for the others to leave too. The C library's `exit` does it, so only programs that end otherwise need to.
DYNET_API void leave();

/// From 0 to `size() - 1`.
DYNET_API unsigned rank();
DYNET_API unsigned size();

/// Gives all ranks the weights of rank 0. The names and shapes must be the same on all.
DYNET_API void broadcast(ParameterCollection& model);
/// From now on, `update` first sums the gradients of all ranks, and all ranks save the trainer's checkpoints together.
/// The weights, the settings and the state must be the same on all.
DYNET_API void attach(Trainer& trainer);
/// For a rank that has run out of data. It takes part in the others' updates, sums and checkpoints, with zeros, until
/// all have called this. It follows their learning rates.
DYNET_API void finish(const std::vector<Trainer*>& trainers);

/// Sums over all ranks, which get the same bits. There are at most 2^20 numbers.
DYNET_API std::vector<double> sum(const std::vector<double>& numbers);
DYNET_API double sum(double number);

/// The size of all that this rank has put into exchanges with the others.
DYNET_API std::uint64_t bytes_contributed();

}  // namespace distributed
}  // namespace dynet
