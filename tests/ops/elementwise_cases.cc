// The rows of elementwise operations, leaves and random draws.
#include <dynet/comparisons.h>

#include "cases.h"

namespace test {
namespace {

// The rows of elementwise operations. `c` is a constant for them to use.
#define ELEMENTWISE(arity, low, high, call, formula)                                              \
  [](Program& p) {                                                                                \
    [[maybe_unused]] const float c = p.constant();                                                \
    p.add({stretched(p, arity, low, high), CALL(call), MEANS(elementwise(x, FORMULA(formula)))}); \
  }
#define UNARY(call, formula) ELEMENTWISE(1, 0, 0, call, formula)
#define UNARY_WITHIN(low, high, call, formula) ELEMENTWISE(1, low, high, call, formula)
// Rounding makes ties.
#define COMPARISON(function, relation)                                                                            \
  ELEMENTWISE(2, -2, 2, function(round(x[0], straight_through_gradient), round(x[1], straight_through_gradient)), \
              std::round(x[0]) relation std::round(x[1]))
#define TOTAL(low, high, call, formula)                                                                \
  [](Program& p) {                                                                                     \
    [[maybe_unused]] const float c = p.constant();                                                     \
    p.add({alike(p, 2, low, high), CALL(call), MEANS(member_sums(elementwise(x, FORMULA(formula))))}); \
  }

/// Equal bounds stand for any values.
std::size_t operand(Program& p, const Dim& dim, float low, float high) {
  return low == high ? p.any(dim) : p.within(dim, low, high);
}

Operands stretched(Program& p, unsigned count, float low, float high) {
  const Dim dim = p.shape(1, 5);
  Operands operands;
  while (operands.size() < count)
    operands.push_back(operand(p, count > 1 && p.flip() ? p.shrunk(dim) : p.batched(dim), low, high));
  return operands;
}

Operands alike(Program& p, unsigned count, float low = 0, float high = 0) {
  const Dim dim = p.shape().truncate();
  Operands operands;
  while (operands.size() < count) operands.push_back(operand(p, p.batched(dim), low, high));
  return operands;
}

/// The draws themselves are tested in behaviour.cc. Here they must be the same however they are batched, and carry the
/// right gradients.

}  // namespace

Table pointwise_rows() {
  Table rows{
      {"Negative", UNARY(-x[0], -x[0])},
      {"AddConst", UNARY(x[0] + c, x[0] + c)},
      {"AddExpr", UNARY(c + x[0], c + x[0])},
      {"SubtractConst", UNARY(x[0] - c, x[0] - c)},
      {"SubtractExpr", UNARY(c - x[0], c - x[0])},
      {"MultiplyConst", UNARY(x[0] * c, x[0] * c)},
      {"MultiplyExpr", UNARY(c * x[0], c * x[0])},
      {"DivideConst", UNARY(x[0] / c, x[0] / c)},
      {"Square", UNARY(square(x[0]), x[0] * x[0])},
      {"Cube", UNARY(cube(x[0]), std::pow(x[0], 3))},
      {"Sqrt", UNARY_WITHIN(0.1, 4, sqrt(x[0]), std::sqrt(x[0]))},
      {"Abs", UNARY_WITHIN(-2, 2, abs(x[0]), std::abs(x[0]))},
      {"Exp", UNARY(exp(x[0]), std::exp(x[0]))},
      {"Log", UNARY_WITHIN(0.1, 4, log(x[0]), std::log(x[0]))},
      {"Erf", UNARY(erf(x[0]), std::erf(x[0]))},
      {"Lgamma", UNARY_WITHIN(0.1, 9, lgamma(x[0]), std::lgamma(x[0]))},
      {"Sin", UNARY(sin(x[0]), std::sin(x[0]))},
      {"Cos", UNARY(cos(x[0]), std::cos(x[0]))},
      {"Tan", UNARY_WITHIN(-1.3, 1.3, tan(x[0]), std::tan(x[0]))},
      {"Asin", UNARY_WITHIN(-0.95, 0.95, asin(x[0]), std::asin(x[0]))},
      {"Acos", UNARY_WITHIN(-0.95, 0.95, acos(x[0]), std::acos(x[0]))},
      {"Atan", UNARY(atan(x[0]), std::atan(x[0]))},
      {"Sinh", UNARY(sinh(x[0]), std::sinh(x[0]))},
      {"Cosh", UNARY(cosh(x[0]), std::cosh(x[0]))},
      {"Tanh", UNARY(tanh(x[0]), std::tanh(x[0]))},
      {"Asinh", UNARY(asinh(x[0]), std::asinh(x[0]))},
      {"Acosh", UNARY_WITHIN(1.1, 4, acosh(x[0]), std::acosh(x[0]))},
      {"Atanh", UNARY_WITHIN(-0.95, 0.95, atanh(x[0]), std::atanh(x[0]))},
      {"Logistic", UNARY(logistic(x[0]), logistic(x[0]))},
      {"LogSigmoid", UNARY(log_sigmoid(x[0]), std::log(logistic(x[0])))},
      {"Rectify", UNARY_WITHIN(-2, 2, rectify(x[0]), std::max(x[0], 0.0))},
      {"LeakyRelu", UNARY_WITHIN(-2, 2, leaky_relu(x[0], c), x[0] > 0 ? x[0] : c * x[0])},
      {"GeluTanh",
       UNARY(gelu_tanh(x[0]), x[0] * logistic(std::sqrt(8 / M_PI) * (x[0] + 0.044715 * std::pow(x[0], 3))))},
      {"Gelu", UNARY(gelu(x[0]), x[0] * std::erfc(-x[0] / std::sqrt(2)) / 2)},
      {"Elu", UNARY_WITHIN(-2, 2, elu(x[0], c), x[0] > 0 ? x[0] : c * std::expm1(x[0]))},
      {"Selu",
       UNARY_WITHIN(-2, 2, selu(x[0]), 1.0507009873554805 * (x[0] > 0 ? x[0] : 1.6732632423543772 * std::expm1(x[0])))},
      {"Silu", UNARY(silu(x[0], c), x[0] * logistic(c * x[0]))},
      {"Softsign", UNARY(softsign(x[0]), x[0] / (1 + std::abs(x[0])))},
      {"ToDevice", UNARY(to_device(x[0], default_device), x[0])},
      {"Nobackprop", passing(0, UNARY(nobackprop(x[0]), x[0]))},
      {"FlipGradient", passing(-1, UNARY(flip_gradient(x[0]), x[0]))},
      {"ScaleGradient", passing(0.25, UNARY(scale_gradient(x[0], 0.25), x[0]))},
      {"Add", ELEMENTWISE(2, 0, 0, x[0] + x[1], x[0] + x[1])},
      {"Subtract", ELEMENTWISE(2, 0, 0, x[0] - x[1], x[0] - x[1])},
      {"Cmult", ELEMENTWISE(2, 0, 0, cmult(x[0], x[1]), x[0] * x[1])},
      {"Cdiv", ELEMENTWISE(2, 0.5, 3, cdiv(x[0], x[1]), x[0] / x[1])},
      {"Divide", ELEMENTWISE(2, -3, -0.5, x[0] / x[1], x[0] / x[1])},
      {"Bmin", ELEMENTWISE(2, -2, 2, min(x[0], x[1]), std::min(x[0], x[1]))},
      {"Bmax", ELEMENTWISE(2, -2, 2, max(x[0], x[1]), std::max(x[0], x[1]))},
      {"Logaddexp", ELEMENTWISE(2, 0, 0, logaddexp(x[0], x[1]), log_sum_exp(x))},
      {"Less", COMPARISON(less, <)},
      {"LessEqual", COMPARISON(less_equal, <=)},
      {"Greater", COMPARISON(greater, >)},
      {"GreaterEqual", COMPARISON(greater_equal, >=)},
      {"Equal", COMPARISON(equal, ==)},
      {"NotEqual", COMPARISON(not_equal, !=)},
      {"PairwiseRankLoss", ELEMENTWISE(2, -2, 2, pairwise_rank_loss(x[0], x[1], c), std::max(0.0, c - x[0] + x[1]))},
      {"DotProduct", TOTAL(0, 0, dot_product(x[0], x[1]), x[0] * x[1])},
      {"TraceOfProduct", TOTAL(0, 0, trace_of_product(x[0], x[1]), x[0] * x[1])},
      {"SquaredDistance", TOTAL(0, 0, squared_distance(x[0], x[1]), std::pow(x[0] - x[1], 2))},
      {"L1Distance", TOTAL(-2, 2, l1_distance(x[0], x[1]), std::abs(x[0] - x[1]))},
      {"HuberDistance",
       TOTAL(0, 0, huber_distance(x[0], x[1], c),
             std::abs(x[0] - x[1]) < c ? std::pow(x[0] - x[1], 2) / 2 : c * (std::abs(x[0] - x[1]) - c / 2))},
      {"BinaryLogLoss",
       TOTAL(0.05, 0.95, binary_log_loss(x[0], x[1]), -x[1] * std::log(x[0]) - (1 - x[1]) * std::log(1 - x[0]))},
  };
  rows["RoundWithZeroGradientMode"] = passing(0, UNARY_WITHIN(-3, 3, round(x[0], zero_gradient), std::round(x[0])));
  rows["CeilWithZeroGradientMode"] = passing(0, UNARY_WITHIN(-3, 3, ceil(x[0], zero_gradient), std::ceil(x[0])));
  rows["FloorWithZeroGradientMode"] = passing(0, UNARY_WITHIN(-3, 3, floor(x[0], zero_gradient), std::floor(x[0])));
  constexpr GradientMode kThrough = straight_through_gradient;
  rows["RoundWithStraightThroughGradientMode"] =
      passing(1, UNARY_WITHIN(-3, 3, round(x[0], kThrough), std::round(x[0])));
  rows["CeilWithStraightThroughGradientMode"] = passing(1, UNARY_WITHIN(-3, 3, ceil(x[0], kThrough), std::ceil(x[0])));
  rows["FloorWithStraightThroughGradientMode"] =
      passing(1, UNARY_WITHIN(-3, 3, floor(x[0], kThrough), std::floor(x[0])));

  rows["Cast"] = passing(1, [](Program& p) {
    const Dim dim = p.shape();
    p.add({{p.parameter(dim, p.values(dim.size()))},
           CALL(cast(cast(x[0], ElementType::f16), ElementType::f32)),
           MEANS(elementwise(x, FORMULA(nearest_half(x[0]))))});
  });
  rows["Pow"] = [](Program& p) {
    p.add({{p.within(p.shape().truncate(), 0.2, 2), p.within(p.batched({1}))},
           CALL(pow(x[0], x[1])),
           MEANS(elementwise(x, FORMULA(std::pow(x[0], x[1]))))});
  };
  rows["ColwiseAdd"] = [](Program& p) {
    const Dim dim = p.shape(2, 2);
    p.add({{p.any(dim), p.any(p.batched({dim.rows()}))}, CALL(colwise_add(x[0], x[1])), MEANS(plus(x[0], x[1]))});
  };
  rows["PoissonLoss"] = [](Program& p) {
    const unsigned n = p.indices(1, 9)[0];
    p.add({{p.any(p.batched({1}))},
           CALL(poisson_loss(x[0], n)),
           MEANS(elementwise(x, FORMULA(std::exp(x[0]) - n * x[0] + std::lgamma(n + 1))))});
  };
  rows["Sum"] = [](Program& p) { p.add({alike(p, p.between(1, 5)), CALL(sum(x)), MEANS(elementwise(x, total))}); };
  rows["Average"] = [](Program& p) {
    p.add({alike(p, p.between(1, 5)), CALL(average(x)), MEANS(elementwise(x, FORMULA(total(x) / x.size())))});
  };
  rows["Logsumexp"] = [](Program& p) {
    p.add({alike(p, p.between(1, 5)), CALL(logsumexp(x)), MEANS(elementwise(x, log_sum_exp))});
  };
  rows["Max"] = [](Program& p) {
    p.add({alike(p, p.between(2, 4), -2, 2), CALL(max(x)), MEANS(elementwise(x, FORMULA(std::ranges::max(x))))});
  };
  return rows;
}

Table leaf_rows() {
  Table rows;
  rows["InputScalar"] = [](Program& p) {
    const float c = p.values(1)[0];
    p.add({{}, CALL(input(g, c)), MEANS({{1}, {c}})});
  };
  rows["Input"] = [](Program& p) {
    const Dim dim = p.shape();
    const auto values = p.values(dim.size());
    p.add({{}, CALL(input(g, dim, values)), MEANS(from_floats(dim, values))});
  };
  rows["InputIndices"] = [](Program& p) {
    const Dim dim = p.shape();
    const Ids ids = p.indices(dim.size(), 4);
    p.add({{}, CALL(cast(input_indices(g, dim, ids), ElementType::f32)), MEANS({dim, {ids.begin(), ids.end()}})});
  };
  rows["InputSparse"] = [](Program& p) {
    const Dim dim = p.shape();
    const Ids offsets = p.indices(p.between(0, 5), dim.size());
    const auto values = p.values(offsets.size());
    std::vector<float> dense(dim.size(), p.constant());
    const float background = dense[0];
    for (std::size_t i = 0; i < offsets.size(); ++i) dense[offsets[i]] = values[i];
    p.add({{}, CALL(input(g, dim, offsets, values, background)), MEANS(from_floats(dim, dense))});
  };
  rows["OneHot"] = [](Program& p) {
    const Dim dim = p.shape(1, 1);
    const Ids ids = p.indices(dim.bd, dim.rows());
    p.add({{}, CALL(one_hot(g, dim.rows(), ids)), MEANS(tabulate(dim, EACH(i[0] == ids[i[kBatch]])))});
  };
  for (const std::string name : {"Zeros", "Ones", "Constant"}) {
    rows[name] = [=](Program& p) {
      const Dim dim = p.shape();
      const float c = name == "Zeros" ? 0 : name == "Ones" ? 1 : p.constant();
      p.add({{},
             CALL(c == 0   ? zeros(g, dim)
                  : c == 1 ? ones(g, dim)
                           : constant(g, dim, c)),
             MEANS(tabulate(dim, EACH(c)))});
    };
  }
  rows["Parameter"] = [](Program& p) { p.weight(p.shape().single_batch()); };
  rows["ConstParameter"] = [](Program& p) {
    const Parameter w = p.model.add_parameters(p.shape().single_batch());
    p.add({{}, CALL(const_parameter(g, w)), MEANS(from_floats(w.dim(), as_vector(*w.values())))});
  };
  for (const std::string kind : {"", "Const"}) {
    for (const std::string form : {"LookupParameter", "LookupOne", "Lookup"}) {
      rows[kind + form] = [=](Program& p) {
        const Dim dim = p.shape(1, 2);
        const LookupParameter table = p.model.add_lookup_parameters(5, dim.single_batch());
        Ref all = from_floats(table.p->all_dim, as_vector(table.p->all_values));
        const Ids ids = p.indices(form == "Lookup" ? dim.bd : 1, 5);
        const Dim result = with_extent(dim, kBatch, ids.size());
        const Reference rows_of = MEANS(tabulate(result, EACH(all(moved(i, dim.nd, ids[i[kBatch]])))));
        if (form == "LookupParameter")
          p.add({{}, CALL(kind.empty() ? parameter(g, table) : const_parameter(g, table)), MEANS(all)});
        if (form == "LookupOne")
          p.add({{}, CALL(kind.empty() ? lookup(g, table, ids[0]) : const_lookup(g, table, ids[0])), rows_of});
        if (form == "Lookup")
          p.add({{}, CALL(kind.empty() ? lookup(g, table, ids) : const_lookup(g, table, ids)), rows_of});
        if (kind.empty() && form != "Lookup") {
          p.steps.back().parameter_gradient = [=] {
            return as_vector(form == "LookupOne" ? table.p->grads[ids[0]] : table.p->all_grads);
          };
        }
      };
    }
  }
  return rows;
}

Table noise_rows() {
  Table rows;
  const auto leaf = [](const std::function<Expression(ComputationGraph&, const Dim&)>& draw) {
    return [=](Program& p) {
      const Dim dim = p.shape();
      p.add({{}, CALL(draw(g, dim)), MEANS(tabulate(dim, EACH(0)))}).observe = [](const Refs&, const Ref& y) {
        return MEANS(y);
      };
    };
  };
  rows["RandomNormal"] = leaf([](ComputationGraph& g, const Dim& dim) { return random_normal(g, dim, 0, 0.5); });
  rows["RandomUniform"] = leaf([](ComputationGraph& g, const Dim& dim) { return random_uniform(g, dim, -1, 1); });
  rows["RandomBernoulli"] = leaf([](ComputationGraph& g, const Dim& dim) { return random_bernoulli(g, dim, 0.5); });
  rows["RandomGumbel"] = leaf([](ComputationGraph& g, const Dim& dim) { return random_gumbel(g, dim, 0, 0.25); });
  rows["Noise"] = [](Program& p) {
    p.add({{p.any(p.shape())}, CALL(noise(x[0], 0.25)), MEANS(x[0])}).observe = [](const Refs& operands, const Ref& y) {
      const Ref added = elementwise({y, operands[0]}, FORMULA(x[0] - x[1]));
      return MEANS(plus(x[0], added));
    };
  };
  for (const std::string name : {"Dropout", "DropoutDim", "DropoutBatch", "BlockDropout"}) {
    rows[name] = [=](Program& p) {
      const Dim dim = p.shape();
      const unsigned axis = p.axis_of(dim);
      // The axes along which one draw holds.
      Ids shared = name == "Dropout" ? Ids() : name == "DropoutDim" ? Ids{axis} : all_axes(dim);
      if (name == "BlockDropout") shared.push_back(kBatch);
      Step& step = p.add({{p.within(dim, 0.5, 2)},
                          CALL(name == "Dropout"        ? dropout(x[0], 0.2)
                               : name == "DropoutDim"   ? dropout_dim(x[0], axis, 0.2)
                               : name == "DropoutBatch" ? dropout_batch(x[0], 0.2)
                                                        : block_dropout(x[0], 0.2)),
                          MEANS(x[0])});
      step.observe = [=](const Refs&, const Ref& y) {
        const Ref kept = sum_over(y, shared);
        return MEANS(elementwise({x[0], kept}, FORMULA(x[1] > 0 ? x[0] / 0.8 : 0)));
      };
    };
  }
  return rows;
}

}  // namespace test
