// The object behind a builder's handle: the builder, and the borrowed handle to its collection.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "src/shim.h"

namespace dynet::capi {

template <class Builder>
struct BuilderBox {
  template <class Derived>
  BuilderBox(std::unique_ptr<Derived> made) : builder(std::move(made)) {}

  Builder& operator*() const { return *builder; }
  dynetParameterCollection_t* get_borrowed_collection() {
    if (!collection) collection.emplace(builder->get_parameter_collection());
    return collection->handle();
  }

  std::unique_ptr<Builder> builder;
  std::optional<BorrowedHandle<dynetParameterCollection_t>> collection;
};

}  // namespace dynet::capi
