#include "model/shared_storages.h"

#include <mutex>

#include "base/system.h"

namespace dynet::detail {
namespace {

std::mutex registry_mutex;
const bool kRegistryIsForkSafe = lock_during_fork<registry_mutex>();
std::vector<std::weak_ptr<ParameterStorageBase>> registry;

}  // namespace

void register_shared_storage(const std::shared_ptr<ParameterStorageBase>& storage) {
  const std::lock_guard lock(registry_mutex);
  if (registry.size() == registry.capacity())
    std::erase_if(registry, [](const auto& entry) { return entry.expired(); });
  registry.push_back(storage);
}

std::vector<std::shared_ptr<ParameterStorageBase>> list_shared_storages() {
  const std::lock_guard lock(registry_mutex);
  std::vector<std::shared_ptr<ParameterStorageBase>> alive;
  for (const auto& entry : registry) {
    if (auto storage = entry.lock()) alive.push_back(std::move(storage));
  }
  return alive;
}

}  // namespace dynet::detail
