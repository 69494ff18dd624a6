// Random programs over the whole table of operations.
#pragma once

#include <dynet/expr.h>

#include <functional>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "reference.h"

namespace test {

using dynet::Expression;
using Exprs = std::vector<Expression>;
using Ids = std::vector<unsigned>;
using Reference = std::function<Ref(const Refs&)>;

/// An operation, once for the engine and once in double precision.
struct Step {
  std::vector<std::size_t> operands;
  std::function<Expression(dynet::ComputationGraph&, const Exprs&)> build;
  Reference reference;
  /// What to differentiate, if the operation does not pass back its true gradient.
  Reference surrogate;
  /// For a random operation: the reference that follows from the operands and the result that the engine drew.
  std::function<Reference(const Refs&, const Ref&)> observe;
  /// Gives the parameter gradient to which this step must have added its own, and nothing else has.
  std::function<std::vector<float>()> parameter_gradient;
  std::string name;
};

/// Builds a program. What decides how a node batches (`size`, `shape`, `flip`, `constant`, `weight`) comes from one
/// generator, which is rewound to repeat a step. What may differ within a batch comes from another.
class Program {
 public:
  explicit Program(unsigned seed);

  unsigned between(unsigned low, unsigned high) { return low + structure_() % (high - low + 1); }
  bool flip() { return between(0, 1) == 1; }
  float constant() { return 0.25F * static_cast<float>(between(1, 7)); }
  /// Mostly small, and sometimes around a multiple of a vector's width.
  unsigned size();
  /// Has a batch of 1 or the program's.
  Dim shape(unsigned min_rank = 1, unsigned max_rank = 4);
  Dim batched(Dim dim);
  /// Some extents become 1, and trailing ones may go.
  Dim shrunk(Dim dim);
  unsigned axis_of(const Dim& dim) { return between(0, dim.nd - 1); }
  Ids indices(std::size_t count, unsigned limit);
  std::vector<float> values(std::size_t count, float low = -1, float high = 1);

  /// Any step of this shape with moderate values.
  std::size_t any(const Dim& dim);
  /// A step whose values lie between the bounds and are all different, for operations with a domain or with kinks.
  std::size_t within(const Dim& dim, float low = -2, float high = 2);
  /// A parameter that repetitions of a step share.
  std::size_t weight(const Dim& dim);
  std::size_t parameter(const Dim& dim, const std::vector<float>& values);

  Step& add(Step step);
  std::size_t last() const { return steps.size() - 1; }
  /// Draws a case up to four times over.
  void repeat(const std::string& name, const std::function<void(Program&)>& draw);

  dynet::ParameterCollection model;
  std::vector<Step> steps;
  /// Each step's value by the reference alone.
  Refs expected;

 private:
  std::vector<std::size_t> moderate_steps(const std::function<bool(const Dim&)>& fits) const;

  std::mt19937 structure_, data_;
  unsigned batch_;
  std::string name_;
  std::map<std::pair<std::vector<unsigned>, unsigned>, std::size_t> weights_;
};

/// By the C function's name without `dynetApply`. A case adds its operands and then its step.
const std::map<std::string, std::function<void(Program&)>>& cases();

}  // namespace test
