// Process-wide state, as the rest of the engine sees it.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <random>

#include "backend/backend.h"
#include "dynet/devices.h"
#include "dynet/tensor.h"

namespace dynet::detail {

/// `device`, or the default device if it is null. Throws before initialisation.
Device& device_or_default(Device* device, const char* operation);

/// The back end that holds a tensor. One that a client made without a device is in host memory.
Backend& backend_of(const Tensor& tensor);
Backend& host_backend();

/// What parameters, their gradients and trainers' state take, on all devices.
extern std::atomic<std::size_t> parameter_bytes;

/// Rejects anything but a square matrix with `std::runtime_error`, as DyNet does.
void check_square(const Tensor& tensor, const char* operation);
/// The shape of `count` positions chosen along an axis. Without `repeats`, the axis must have that many.
Dim shape_of_choice(Dim dim, unsigned axis, unsigned count, bool repeats, const char* operation);

/// Throws unless `p` is in [0, 1].
void check_probability(float p, const char* operation);

/// Reserves `count` consecutive counter values of the generator that graph nodes draw from, and returns the first. Any
/// thread may call it.
std::uint64_t reserve_random_counters(std::uint64_t count);
/// Cancels the reservation of the values in [`begin`, `end`), unless a later reservation has been made.
void cancel_random_counters(std::uint64_t begin, std::uint64_t end) noexcept;
/// The key of the current seed, from which each counter value derives the key of a node.
std::uint64_t get_seed_key();
/// Derives independent keys from one.
std::uint64_t derive_key(std::uint64_t key, std::uint64_t index);

}  // namespace dynet::detail
