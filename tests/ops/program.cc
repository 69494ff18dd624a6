#include "program.h"

#include <algorithm>
#include <cmath>

#include "cases.h"

namespace test {

using dynet::ComputationGraph;

Program::Program(unsigned seed) : structure_(seed), data_(~seed), batch_(between(2, 4)) {}

unsigned Program::size() {
  constexpr unsigned kSizes[] = {1, 2, 2, 3, 3, 3, 3, 4, 5, 9, 16, 19};
  return kSizes[between(0, std::size(kSizes) - 1)];
}

Dim Program::shape(unsigned min_rank, unsigned max_rank) {
  Dim dim;
  for (const unsigned rank = std::min(between(min_rank, max_rank), between(min_rank, max_rank)); dim.nd < rank;) {
    const unsigned extent = size();
    dim.add_dim(dim.size() * extent > 90 ? 1 : extent);
  }
  return batched(dim);
}

Dim Program::batched(Dim dim) { return with_extent(dim, kBatch, data_() % 2 == 0 ? batch_ : 1); }

Dim Program::shrunk(Dim dim) {
  for (unsigned axis = 0; axis < dim.nd; ++axis) dim.d[axis] = between(0, 3) == 0 ? 1 : dim[axis];
  return batched(flip() ? dim.truncate() : dim);
}

Ids Program::indices(std::size_t count, unsigned limit) {
  Ids ids(count);
  for (unsigned& id : ids) id = data_() % limit;
  return ids;
}

std::vector<float> Program::values(std::size_t count, float low, float high) {
  std::vector<float> result(count);
  for (float& value : result) value = low + (high - low) * static_cast<float>(data_() >> 8) * 0x1p-24F;
  return result;
}

std::size_t Program::parameter(const Dim& dim, const std::vector<float>& values) {
  const Dim stored = dim.bd == 1 ? dim : Dim({dim.size()});
  const dynet::Parameter p = model.add_parameters(stored, dynet::ParameterInitFromVector(values));
  add({.build =
           [=](ComputationGraph& g, const Exprs&) {
             return dim.bd == 1 ? dynet::parameter(g, p) : reshape(dynet::parameter(g, p), dim);
           },
       .reference = [=](const Refs&) { return Ref{dim, {values.begin(), values.end()}}; },
       .parameter_gradient = [=] { return as_vector(*p.gradients()); }});
  return last();
}

std::vector<std::size_t> Program::moderate_steps(const std::function<bool(const Dim&)>& fits) const {
  std::vector<std::size_t> found;
  for (std::size_t id = 0; id < steps.size(); ++id) {
    const auto moderate = [](double value) { return std::abs(value) < 4; };
    if (fits(expected[id].dim) && std::ranges::all_of(expected[id].values, moderate)) found.push_back(id);
  }
  return found;
}

std::size_t Program::any(const Dim& dim) {
  const auto exact = moderate_steps([&](const Dim& other) { return other == dim; });
  if (!exact.empty() && data_() % 4 != 0) return exact[data_() % exact.size()];
  const auto earlier = moderate_steps([](const Dim&) { return true; });
  if (earlier.empty() || data_() % 3 == 0) return parameter(dim, values(dim.size()));
  // Elements of any earlier step will do, which makes deep graphs.
  const std::size_t source = earlier[data_() % earlier.size()];
  const unsigned size = expected[source].dim.size();
  const Ids picked = indices(dim.size(), size);
  add({{source},
       [=](ComputationGraph&, const Exprs& x) { return reshape(select_rows(reshape(x[0], {size}), picked), dim); },
       [=](const Refs& x) {
         Ref y{dim, {}};
         for (const unsigned at : picked) y.values.push_back(x[0].values[at]);
         return y;
       }});
  return last();
}

std::size_t Program::within(const Dim& dim, float low, float high) {
  const float quarter = (high - low) / 4;
  const std::size_t source = any(dim), offset = parameter(dim, values(dim.size(), low + quarter, high - quarter));
  add({{source, offset},
       [=](ComputationGraph&, const Exprs& x) { return tanh(x[0]) * quarter + x[1]; },
       [=](const Refs& x) { return elementwise(x, [=](const auto& v) { return std::tanh(v[0]) * quarter + v[1]; }); }});
  return last();
}

std::size_t Program::weight(const Dim& dim) {
  const auto [entry, is_new] = weights_.try_emplace({{dim.d, dim.d + dim.nd}, between(0, 1)});
  if (is_new) entry->second = parameter(dim, values(dim.size()));
  return entry->second;
}

Step& Program::add(Step step) {
  Refs operands;
  for (const std::size_t id : step.operands) operands.push_back(expected[id]);
  expected.push_back(step.reference(operands));
  step.name = name_;
  return steps.emplace_back(std::move(step));
}

void Program::repeat(const std::string& name, const std::function<void(Program&)>& draw) {
  name_ = name;
  unsigned copies = between(1, 4);
  for (const std::mt19937 start = structure_; copies > 0; --copies) {
    structure_ = start;
    draw(*this);
  }
}

const Table& cases() {
  static const Table all = [] {
    Table rows;
    for (const auto family : {pointwise_rows, leaf_rows, noise_rows, reduction_rows, loss_rows, layout_rows,
                              product_rows, convolution_rows, lstm_rows, custom_rows})
      rows.merge(family());
    return rows;
  }();
  return all;
}

}  // namespace test
