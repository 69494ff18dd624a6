// The mark that ends a text file while an appendix is being written to it. It gives the size that the file had before,
// and removing it is the one step that makes the appendix count.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <streambuf>
#include <string>

namespace dynet::detail {

constexpr std::size_t kUnfinishedMarkBytes = 32;

std::string unfinished_mark(std::uint64_t old_size);

/// The file's size without an unfinished appendix, or nothing for a pipe. Leaves the file at its start.
std::optional<std::uint64_t> finished_size(std::streambuf& file);

}  // namespace dynet::detail
