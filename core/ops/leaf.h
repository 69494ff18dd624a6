// What constants and random draws share: a shape and a kernel that fills it.
#pragma once

#include "base/shapes.h"
#include "graph/batch.h"
#include "graph/record.h"

namespace dynet::detail {

template <class K>
struct LeafAttrs {
  Dim dim;
  K kernel;
};

/// The kernel's inputs, if it has any, are uniform draws.
template <class K>
constexpr Op leaf_op(const char* name) {
  return {
      .name = name,
      .infer = [](const Operands& in) -> Result { return {in.attrs<LeafAttrs<K>>().dim}; },
      .forward =
          [](Batch& batch) {
            std::array<OperandList, K::inputs> draws;
            const Addresses y = batch.outputs();
            if constexpr (K::inputs > 0) {
              const Addresses uniform = K::inputs == 1 ? y : batch.scratch(K::inputs * batch.length());
              batch.backend().uniform(batch.random_keys(), uniform, {batch.count(), K::inputs * batch.length()});
              for (std::size_t i = 0; i < K::inputs; ++i) draws[i] = {uniform, i * batch.length()};
            }
            batch.map(batch.attrs<LeafAttrs<K>>().kernel, draws, {y});
          },
      .flags = K::inputs > 0 ? kRandom : 0,
  };
}

template <class K>
Expression leaf(ComputationGraph& g, const Op& op, const Dim& dim, const K& kernel, Device* device) {
  return record_on(g.contents(), device,
                   [&] { return record_leaf(g, op, LeafAttrs<K>{canonical(dim, op.name), kernel}); });
}

}  // namespace dynet::detail
