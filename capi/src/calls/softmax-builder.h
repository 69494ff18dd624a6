// What the `call` entries of spec/softmax-builder.toml may name.
#pragma once

#include <memory>

#include "dynet/cfsm-builder.h"
#include "dynet/hsm-builder.h"
#include "src/builder_box.h"
#include "src/graph_box.h"

namespace dynet::capi {

inline std::unique_ptr<StandardSoftmaxBuilder> standard_softmax(const Parameter& w, const Parameter* b) {
  return b != nullptr ? std::make_unique<StandardSoftmaxBuilder>(w, *b) : std::make_unique<StandardSoftmaxBuilder>(w);
}

}  // namespace dynet::capi
