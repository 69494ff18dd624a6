// Conversions between element types.
#include "base/error.h"
#include "graph/batch.h"
#include "graph/intrinsics.h"
#include "graph/record.h"

namespace dynet {
namespace {

using namespace detail;

template <class Conversion>
void convert(Batch& batch) {
  batch.map(Conversion(), {batch.inputs(0)}, {batch.outputs()});
}

template <ElementType Type>
Result shape_as(const Operands& in) {
  return {.dim = in[0], .type = Type};
}

/// An f16 is a float already.
constexpr Op kWiden{.name = "cast",
                    .infer = shape_as<ElementType::f32>,
                    .forward = [](Batch& batch) { batch.alias(batch.inputs(0)); },
                    .backward = [](Batch& batch) { batch.pass_gradient(0, batch.output_gradients()); },
                    .granularity = BatchGranularity::Node,
                    .is_view = true,
                    .any_type = true};

constexpr Op kToIndex{.name = "cast", .infer = shape_as<ElementType::u32>, .forward = convert<ToIndex>};

template <ElementType Type>
constexpr Op kFromIndex{.name = "cast", .infer = shape_as<Type>, .forward = convert<FromIndex>, .index_slots = 0b1};

}  // namespace

ElementType element_type(const Expression& x) { return node_of(x, "element_type").signature->type; }

Expression cast(const Expression& x, ElementType type) {
  using enum ElementType;
  require(type != bf16 && type != i8, "cast: only parameters can be of type ", type);
  require(type == f32 || type == f16 || type == u32, "cast: there is no element type ", static_cast<int>(type));
  const ElementType from = node_of(x, "cast").signature->type;
  if (from == type) return x;
  if (from == u32) return record(type == f32 ? kFromIndex<f32> : kFromIndex<f16>, {x});
  return record(type == u32 ? kToIndex : type == f16 ? kNarrow : kWiden, {x});
}

bool needs_gradient(const Expression& x) { return (node_of(x, "needs_gradient").flags & kLeadsToParameter) != 0; }

}  // namespace dynet
