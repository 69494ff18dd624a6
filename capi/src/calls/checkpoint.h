// What the `call` entries of spec/checkpoint.toml may name.
#pragma once

#include "dynet/cfsm-builder.h"
#include "dynet/checkpoint.h"
#include "dynet/rnn.h"
#include "dynet/transformer.h"
#include "src/builder_box.h"

namespace dynet::capi {

using Trainers = ObjectList<Trainer>;

template <class Item>
const Item& item_at(const std::vector<Item>& items, std::size_t index) {
  detail::require(index < items.size(), "index ", index, " is out of range: there are ", items.size());
  return items[index];
}

inline const std::string& metadata_of(const CheckpointLoader& loader, const std::string& key) {
  const auto found = loader.metadata().find(key);
  detail::require<std::runtime_error>(found != loader.metadata().end(), "the file has no metadata named '", key, "'");
  return found->second;
}

}  // namespace dynet::capi
