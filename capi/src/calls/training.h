// What the `call` entries of spec/training.toml may name.
#pragma once

#include <cmath>

#include "dynet/training.h"
#include "src/shim.h"

namespace dynet::capi {

inline void set_clip_threshold(Trainer& trainer, float threshold) {
  detail::require(!std::isnan(threshold), "the threshold is NaN");
  trainer.clipping_enabled = threshold > 0;
  trainer.clip_threshold = threshold > 0 ? threshold : 0;
}

}  // namespace dynet::capi
