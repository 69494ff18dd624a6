// Leaves that the client fills.
#include "ops/indices.h"
#include "ops/leaf.h"
#include "ops/selection.h"

namespace dynet {
namespace {

using namespace detail;

template <ElementType Type>
constexpr Op input_op(const char* name) {
  return {
      .name = name,
      .infer = [](const Operands& in) -> Result {
        const auto& dim = in.attrs<Dim>();
        require(in.data_size == dim.size(), in.name, ": ", dim, " takes ", dim.size(), " values, got ", in.data_size);
        return {.dim = dim, .data_step = in.data_size, .type = Type};
      },
      .forward =
          [](Batch& batch) {
            const Addresses y = batch.outputs();
            const auto* values = batch.data();
            for (std::size_t i = 0; i < batch.count(); ++i)
              batch.backend().upload(y[i].get(), values[i], batch.length());
          },
      .granularity = BatchGranularity::Node,
      .flags = kPerExample,
  };
}

constexpr Op kInput = input_op<ElementType::f32>("input"), kInputIndices = input_op<ElementType::u32>("input_indices");
constexpr Op kConstant = leaf_op<Fill>("constant");

Expression record_input(ComputationGraph& g, const Op& op, const Dim& dim, Words data, Device* device) {
  return record_on(g.contents(), device, [&] { return record_leaf(g, op, dim, data); });
}

template <class Source>
Expression bound_input(ComputationGraph& g, const Dim& dim, const void* pointer, const Source& source, Device* device) {
  require(pointer != nullptr, "input: the pointer to the values is null");
  const Dim shape = canonical(dim, kInput.name);
  return record_bound(
      g.contents(), shape.size(), [&](Words data) { return record_input(g, kInput, shape, data, device); }, source);
}

/// The node keeps its present data until it is evaluated again, because a backward pass may still need that.
template <class T>
void replace_data(const Expression& x, const std::vector<T>& items, Words words) {
  Tape& tape = x.owner->tape();
  const NodeId id = id_of(x, "");
  Tape::check_data(*tape[id].signature, words);
  tape.bind(id, [items] { return Words(reinterpret_cast<const std::uint32_t*>(items.data()), items.size()); });
}

}  // namespace

Expression input(ComputationGraph& g, real value, Device* device) {
  static const Dim scalar({1});
  return record_input(g, kInput, scalar, as_words({&value, 1}), device);
}

Expression input(ComputationGraph& g, const Dim& dim, const std::vector<float>& values, Device* device) {
  return record_input(g, kInput, canonical(dim, kInput.name), as_words(values), device);
}

Expression input(ComputationGraph& g, const real* value, Device* device) {
  return bound_input(g, {1}, value, [value] { return as_words({value, 1}); }, device);
}

Expression input(ComputationGraph& g, const Dim& dim, const std::vector<float>* values, Device* device) {
  return bound_input(g, dim, values, [values] { return as_words(*values); }, device);
}

Expression input(ComputationGraph& g, const Dim& dim, const std::vector<unsigned>& offsets,
                 const std::vector<float>& values, float background, Device* device) {
  require(offsets.size() == values.size(), "input: there are ", offsets.size(), " offsets and ", values.size(),
          " values");
  check_limits(dim, kInput.name);
  return compose(g.contents(), [&] {
    const Expression given = input(g, {static_cast<unsigned>(values.size())}, values, device);
    return reshape(place_rows(given, offsets, dim.size(), background), dim);
  });
}

Expression input_indices(ComputationGraph& g, const Dim& dim, const std::vector<unsigned>& indices, Device* device) {
  return record_input(g, kInputIndices, canonical(dim, kInputIndices.name), indices, device);
}

void set_input(const Expression& x, const std::vector<float>& values) {
  const Op& op = *node_of(x, "set_input").signature->op;
  require(&op == &kInput, "set_input: expected a dense input, got the result of ", op.name);
  replace_data(x, values, as_words(values));
}

void set_indices(const Expression& x, const std::vector<unsigned>& indices) {
  const Signature& signature = *node_of(x, "set_indices").signature;
  require(signature.index_limit != kNoIndexLimit || signature.op == &kInputIndices, "set_indices: the result of ",
          signature.op->name, " has no indices");
  replace_data(x, indices, indices);
}

Expression constant(ComputationGraph& g, const Dim& dim, float value, Device* device) {
  return leaf(g, kConstant, dim, Fill{.value = value}, device);
}

Expression zeros(ComputationGraph& g, const Dim& dim, Device* device) { return constant(g, dim, 0, device); }

Expression zeroes(ComputationGraph& g, const Dim& dim, Device* device) { return zeros(g, dim, device); }

Expression ones(ComputationGraph& g, const Dim& dim, Device* device) { return constant(g, dim, 1, device); }

}  // namespace dynet
