// What the C ABI tells about an object, for seeing whether a call changed it.
#pragma once

#include <string>

#include "abi/world.h"

namespace test {

/// The answers of every getter that takes just this handle, a line each, and so on for the handles that they give,
/// `depth` levels down. From a depth of 1 on, it evaluates expressions.
std::string observe(std::size_t kind, Handle handle, int depth);
/// The same for the world's graph and each handle among a call's arguments.
std::string observe(const World& world, const Call& call, int depth);

}  // namespace test
