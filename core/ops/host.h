// For the few operations that factorise or sort, which run on the host whatever the device.
#pragma once

#include <cstddef>
#include <span>

#include "graph/batch.h"

namespace dynet::detail {

/// A copy on the host of each entry in turn.
class HostCopy {
 public:
  HostCopy(Batch& batch, Addresses entries, std::size_t length)
      : backend_(batch.backend()), entries_(entries), values_(batch.new_list<float>(length), length) {}

  std::span<float> values() const { return values_; }
  std::span<float> read(std::size_t entry) const {
    backend_.download(values_.data(), entries_[entry].get(), values_.size());
    return values_;
  }
  void write(std::size_t entry) const { backend_.upload(entries_[entry].get(), values_.data(), values_.size()); }

 private:
  Backend& backend_;
  Addresses entries_;
  std::span<float> values_;
};

}  // namespace dynet::detail
