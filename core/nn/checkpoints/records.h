// Dictionary and builder records: JSON strings in a checkpoint's metadata, which docs/serving.md specifies.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "nn/checkpoints/checkpoint_file.h"

namespace dynet::detail {

/// For each builder, the metadata entry that lists the names of its tensors. `parameter_ids` is by builder name.
std::map<std::string, std::string> format_parameter_lists(
    const std::map<std::string, std::vector<std::uint64_t>>& parameter_ids, const Collection& model);

/// Assigns each tensor to the parameter at the same index, atomically. It is defined with the loader.
void populate_parameters(CheckpointFile& file, std::span<ParameterStorageBase* const> parameters,
                         std::span<const FileTensor* const> tensors);

}  // namespace dynet::detail
