// Times each operation, forward plus backward, on tiny and on large operands. operations.py runs it beside PyTorch.
//
// Usage: operations list            a line for each case: its name, "tiny" or "large", n, m and its operands
//        operations                 reads case numbers from standard input, and answers each with seconds per pass
//
// A pass records the operation and a dot product of its result with fixed weights, runs both ways and reverts the
// graph.
#include <dynet/comparisons.h>
#include <dynet/expr.h>

#include <chrono>
#include <functional>
#include <iostream>
#include <random>

namespace {

using namespace dynet;
using Operands = std::vector<Expression>;
using Ids = std::vector<unsigned>;

/// Operands are written as shapes in the letters below, with `X` before a batch and `#` before indices below `n`.
struct Operation {
  std::string name;
  std::vector<std::string> operands;
  std::function<Expression(const Operands& x, const Ids& ids)> apply;
};

struct Size {
  unsigned extent(char letter) const {
    return letter == 'n' ? n : letter == 'm' ? m : letter == 'k' ? k : letter == 'v' ? v : letter - '0';
  }

  const char* name;
  /// The two sides of a matrix, a small side, and the length of a vocabulary.
  unsigned n, m, k, v;
};

constexpr Size kSizes[] = {{"tiny", 16, 4, 2, 16}, {"large", 1024, 1000, 32, 10000}};

/// `ids` is `m` numbers below `n`.
#define CALL(...) \
  []([[maybe_unused]] const Operands& x, [[maybe_unused]] const Ids& ids) -> Expression { return __VA_ARGS__; }
#define UNARY(name) \
  Operation { #name, {"nm"}, CALL(name(x[0])) }
#define BINARY(name) \
  Operation { #name, {"nm", "nm"}, CALL(name(x[0], x[1])) }
#define ON_BOTH_AXES(name, ...)                                                                \
  Operation{#name "/0", {"nm"}, CALL([&](unsigned d) { return __VA_ARGS__; }(0))}, Operation { \
    #name "/1", {"nm"}, CALL([&](unsigned d) { return __VA_ARGS__; }(1))                       \
  }

Expression sparse_matmul(const Operands& x, const Ids& ids, bool on_left) {
  // Each column holds an equal share of the values.
  const unsigned n = x[0].dim().rows(), stored = x[1].dim().size();
  Ids offsets(ids.size() + 1);
  for (unsigned j = 0; j < offsets.size(); ++j) offsets[j] = j * (stored / static_cast<unsigned>(ids.size()));
  const auto cols = static_cast<unsigned>(ids.size());
  return sparse_matmul({on_left ? n : x[0].dim().cols(), cols}, reshape(x[1], {stored}), reshape(x[2], {stored}),
                       input_indices(*x[0].pg, {cols + 1}, offsets), x[0], on_left, on_left);
}

std::vector<Operation> operations() {
  // clang-format off
  return {
      UNARY(square), UNARY(cube), UNARY(sqrt), UNARY(abs), UNARY(exp), UNARY(log), UNARY(erf), UNARY(lgamma),
      UNARY(sin), UNARY(cos), UNARY(tan), UNARY(asin), UNARY(acos), UNARY(atan), UNARY(sinh), UNARY(cosh), UNARY(tanh),
      UNARY(asinh), UNARY(atanh), UNARY(logistic), UNARY(log_sigmoid), UNARY(rectify), UNARY(leaky_relu), UNARY(gelu),
      UNARY(elu), UNARY(selu), UNARY(silu), UNARY(softsign), UNARY(flip_gradient),
      {"acosh", {"nm"}, CALL(acosh(x[0] + 1))},
      {"round", {"nm"}, CALL(round(x[0], straight_through_gradient))},
      {"scale", {"nm"}, CALL(x[0] * 3)},
      {"cast", {"nm"}, CALL(cast(cast(x[0], ElementType::f16), ElementType::f32))},
      {"dropout", {"nm"}, CALL(dropout(x[0], 0.5))},
      {"noise", {"nm"}, CALL(noise(x[0], 0.5))},

      BINARY(cmult), BINARY(cdiv), BINARY(max), BINARY(logaddexp), BINARY(pairwise_rank_loss),
      {"add", {"nm", "nm"}, CALL(x[0] + x[1])},
      {"add/column", {"nm", "n"}, CALL(x[0] + x[1])},
      {"cmult/row", {"nm", "1m"}, CALL(cmult(x[0], x[1]))},
      {"cmult/outer", {"n", "1m"}, CALL(cmult(x[0], x[1]))},
      {"cmult/thin", {"3mk", "3"}, CALL(cmult(x[0], x[1]))},
      {"less", {"nm", "nm"}, CALL(cmult(x[0], less(x[0], x[1])))},
      {"pow", {"nm", "1"}, CALL(pow(x[0], x[1]))},
      {"sum", {"nm", "nm", "nm"}, CALL(sum(x))},
      {"logsumexp", {"nm", "nm", "nm"}, CALL(logsumexp(x))},

      UNARY(sum_elems), UNARY(std_elems), UNARY(l2_norm),
      BINARY(dot_product), BINARY(squared_distance), BINARY(l1_distance), BINARY(huber_distance), BINARY(binary_log_loss),
      ON_BOTH_AXES(sum_dim, sum_dim(x[0], {d})),
      ON_BOTH_AXES(mean_dim, mean_dim(x[0], {d})),
      ON_BOTH_AXES(moment_dim, moment_dim(x[0], {d}, 3)),
      ON_BOTH_AXES(var_dim, var_dim(x[0], {d})),
      ON_BOTH_AXES(std_dim, std_dim(x[0], {d})),
      ON_BOTH_AXES(prod_dim, prod_dim(x[0] + 0.5F, {d})),
      ON_BOTH_AXES(max_dim, max_dim(x[0], d)),
      ON_BOTH_AXES(logsumexp_dim, logsumexp_dim(x[0], d)),
      ON_BOTH_AXES(cumsum, cumsum(x[0], d)),
      {"sum_dim/middle", {"kmk"}, CALL(sum_dim(x[0], {1}))},
      {"sum_dim/ends", {"kmk"}, CALL(sum_dim(x[0], {0, 2}))},
      {"sum_dim/thin0", {"3mk"}, CALL(sum_dim(x[0], {0}))},
      {"sum_dim/thin1", {"3mk"}, CALL(sum_dim(x[0], {1}))},
      {"var_dim/ends", {"kmk"}, CALL(var_dim(x[0], {0, 2}))},
      {"sum_batches", {"nXm"}, CALL(sum_batches(x[0]))},

      ON_BOTH_AXES(softmax, softmax(x[0], d)),
      ON_BOTH_AXES(log_softmax, log_softmax_dim(x[0], d)),
      {"softmax/short", {"kmk"}, CALL(softmax(x[0]))},
      {"softmax/thin", {"3mk"}, CALL(softmax(x[0]))},
      {"pickneglogsoftmax", {"vXk"}, CALL(pickneglogsoftmax(x[0], Ids(ids.begin(), ids.begin() + x[0].dim().bd)))},
      {"hinge", {"nXm"}, CALL(hinge(x[0], ids))},
      {"sparsemax", {"nXk"}, CALL(sparsemax(x[0]))},
      {"layer_norm", {"nXm", "n", "n"}, CALL(layer_norm(x[0], x[1], x[2]))},
      {"layer_norm_dim/0", {"nm", "n", "n"}, CALL(layer_norm_dim(x[0], x[1], x[2]))},
      {"layer_norm_dim/1", {"nm", "1m", "1m"}, CALL(layer_norm_dim(x[0], x[1], x[2], 1))},
      {"layer_norm_dim/short", {"kmk", "k", "k"}, CALL(layer_norm_dim(x[0], x[1], x[2]))},
      {"weight_norm", {"nm", "1"}, CALL(weight_norm(x[0], x[1]))},

      ON_BOTH_AXES(topk, topk(x[0], std::min(x[0].dim()[d] / 2, 10U), d).first),
      ON_BOTH_AXES(sort, topk(x[0], x[0].dim()[d], d).first),
      {"topk/vocabulary", {"vk"}, CALL(topk(x[0], 5).first)},
      {"kmax_pooling", {"nm"}, CALL(kmax_pooling(x[0], 3))},
      {"gather/0", {"nm", "#nm"}, CALL(gather(x[0], x[1], 0))},
      {"gather/1", {"mn", "#mn"}, CALL(gather(x[0], x[1], 1))},
      {"select_rows", {"nm"}, CALL(select_rows(x[0], ids))},
      {"select_cols", {"mn"}, CALL(select_cols(x[0], ids))},
      {"pick", {"nXm"}, CALL(pick(x[0], ids))},
      ON_BOTH_AXES(pick_range, pick_range(x[0], 1, x[0].dim()[d] - 1, d)),
      ON_BOTH_AXES(concatenate, concatenate({x[0], x[0]}, d)),
      {"strided_select", {"nm"}, CALL(strided_select(x[0], {2, 2}))},
      UNARY(transpose),
      {"transpose/rotate", {"kmk"}, CALL(transpose(x[0], {1, 2, 0}))},
      {"transpose/outer", {"kmk"}, CALL(transpose(x[0], {0, 2, 1}))},

      {"product/vector", {"mn", "n"}, CALL(x[0] * x[1])},
      {"product", {"mn", "nk"}, CALL(x[0] * x[1])},
      {"affine_transform", {"m", "mn", "nk"}, CALL(affine_transform(x))},
      {"contract3d_1d", {"kkn", "n"}, CALL(contract3d_1d(x[0], x[1]))},
      {"sparse_matmul/right", {"kn", "km", "#km"}, CALL(sparse_matmul(x, ids, false))},
      {"sparse_matmul/left", {"nk", "km", "#km"}, CALL(sparse_matmul(x, ids, true))},
      {"inverse", {"kkXk"}, CALL(inverse(x[0]))},
      {"logdet", {"kkXk"}, CALL(logdet(x[0]))},
      {"circ_conv", {"nXk", "nXk"}, CALL(circ_conv(x[0], x[1]))},
  };
  // clang-format on
}

Dim shape_of(const std::string& letters, const Size& size) {
  Dim dim;
  for (std::size_t i = letters[0] == '#' ? 1 : 0; i < letters.size() && letters[i] != 'X'; ++i)
    dim.add_dim(size.extent(letters[i]));
  if (letters.find('X') != std::string::npos) dim.bd = size.extent(letters.back());
  return dim;
}

double seconds_per_pass(const Operation& operation, const Size& size) {
  std::mt19937 random(1);
  const auto draw_ids = [&](std::size_t count) {
    Ids ids(count);
    for (unsigned& id : ids) id = random() % size.n;
    return ids;
  };
  ParameterCollection model;
  ComputationGraph g;
  Operands operands;
  for (const std::string& letters : operation.operands) {
    const Dim dim = shape_of(letters, size);
    // Past `nobackprop`, a gradient is computed but not added to the parameter's, which PyTorch is spared too.
    const Expression anchor = parameter(g, model.add_parameters({1}, ParameterInitConst(0)));
    operands.push_back(letters[0] == '#' ? input_indices(g, dim, draw_ids(dim.size()))
                                         : nobackprop(anchor + random_uniform(g, dim, 0.05, 0.95)));
  }
  const Ids ids = draw_ids(size.m);
  g.checkpoint();
  const Dim result = operation.apply(operands, ids).dim();
  g.revert();
  const Expression weights = random_uniform(g, {result.size()}, -1, 1);
  const auto run = [&](int passes) {
    const auto start = std::chrono::steady_clock::now();
    for (int pass = 0; pass < passes; ++pass) {
      g.checkpoint();
      g.backward(dot_product(reshape(operation.apply(operands, ids), weights.dim()), weights));
      g.revert();
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / passes;
  };
  run(1);
  const int passes = 1 + static_cast<int>(1e-3 / run(1));
  return std::min({run(passes), run(passes), run(passes)});
}

}  // namespace

int main(int argc, char** argv) try {
  initialize(argc, argv);
  set_num_threads(1);
  std::vector<std::pair<Operation, Size>> cases;
  for (const Operation& operation : operations()) {
    for (const Size& size : kSizes) cases.emplace_back(operation, size);
  }
  if (argc > 1) {
    for (const auto& [operation, size] : cases) {
      std::cout << operation.name << ' ' << size.name << ' ' << size.n << ' ' << size.m;
      for (const std::string& letters : operation.operands)
        std::cout << (letters[0] == '#' ? " #" : " ") << shape_of(letters, size);
      std::cout << '\n';
    }
    return 0;
  }
  for (std::size_t index = 0; std::cin >> index;)
    std::cout << seconds_per_pass(cases.at(index).first, cases.at(index).second) << '\n' << std::flush;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
