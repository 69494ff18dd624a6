// The parameters that forked processes share. A caller that has neither a collection nor a trainer finds them here.
#pragma once

#include <memory>
#include <vector>

#include "dynet/param-storage.h"

namespace dynet::detail {

void register_shared_storage(const std::shared_ptr<ParameterStorageBase>& storage);
/// Those that are alive, in the order of their creation.
std::vector<std::shared_ptr<ParameterStorageBase>> list_shared_storages();

}  // namespace dynet::detail
