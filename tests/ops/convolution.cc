// Convolution and pooling: reference values, sizes that reach each kernel, batching, and bad input. All of it goes
// through the public API, and so runs on any device.
#include <dynet/init.h>

#include <limits>

#include "program.h"
#include "sliding_reference.h"
#include "support/expect.h"
#include "support/golden.h"

namespace test {
namespace {

using namespace dynet;
using enum Padding;
using Floats = std::vector<float>;
using Doubles = std::vector<double>;

// ---- Reference values ----

Dim shape_of(const Json& extents, unsigned batch = 1) { return {extents.get<std::vector<long>>(), batch}; }

/// Applies the steps of a row of convolution.jsonl.
struct Replay {
  explicit Replay(const Json& row) : lengths(row["input"]["lengths"].get<Ids>()) {
    const unsigned frames = std::accumulate(lengths.begin(), lengths.end(), 0U);
    x = leaves.emplace_back(input(g, shape_of(row["input"]["shape"], frames), values_of(row["input"])));
    for (const Json& step : row["steps"]) x = apply(step);
  }

  Expression apply(const Json& step) {
    const std::string op = step["op"];
    const auto axis = [&](const Json& given) { return (given.get<unsigned>() + x.dim().nd) % x.dim().nd; };
    if (op == "convolution") return convolve(step);
    if (op == "reshape") return reshape(x, shape_of(step["shape"]));
    if (op == "add") return x + step["value"].get<float>();
    if (op == "divide") return x / step["value"].get<float>();
    if (op == "leaky_relu") return leaky_relu(x, step["alpha"]);
    if (op == "ceil") return ceil(x, zero_gradient);
    if (op == "to_sequence") return pack_sequences(x, lengths = step["lengths"].get<Ids>());
    if (op == "sum") return reshape(sum_dim(x, {axis(step["axis"])}), with_extent(x.dim(), axis(step["axis"]), 1));
    if (op == "swap_axes") {
      Ids order = all_axes(x.dim());
      std::swap(order[axis(step["axes"][0])], order[axis(step["axes"][1])]);
      return transpose(x, order);
    }
    EXPECT_EQ(op, "unpack");
    const Ids given = std::exchange(lengths, Ids(lengths.size(), 1));
    if (step["output"] == "data") return unpack_sequences(x, given, step["pad_value"]);
    return reshape(unpack_sequences(ones(g, Dim({1}, x.dim().bd)), given), {std::ranges::max(given)});
  }

  Expression convolve(const Json& step) {
    static const std::map<std::string, Padding> by_name{{"valid", valid}, {"same", same}, {"centered", centered}};
    const Json& call = step["call"];
    const Expression operand = reshape(x, shape_of(call["x"]));
    const Expression f = leaves.emplace_back(input(g, shape_of(call["f"]), values_of(step["kernel"])));
    const Ids stride = call["stride"], dilation = call["dilation"];
    std::vector<Padding> padding;
    for (const Json& name : call["padding"]) padding.push_back(by_name.at(name));
    if (step["sequential"]) {
      const Sequences result = conv_sequences(operand, lengths, f, stride, padding, dilation, call["groups"]);
      lengths = result.lengths;
      return result.frames;
    }
    const Expression y = conv_nd(operand, f, stride, padding, dilation, call["groups"]);
    return reshape(y, shape_of(step.at("resolved")["output"]));
  }

  ComputationGraph g;
  Ids lengths;
  /// The input, then the filters.
  Exprs leaves;
  Expression x;
};

/// Checks the rows that `is_selected` picks, and counts them.
std::size_t check_rows(const std::function<bool(const Json&)>& is_selected) {
  static const std::vector<Json> rows = golden_rows("convolution.jsonl");
  std::size_t count = 0;
  for (const Json& row : rows) {
    if (!is_selected(row)) continue;
    SCOPED_TRACE(row["id"].get<std::string>());
    ++count;
    Replay replay(row);
    const Expression& y = replay.x;
    EXPECT_TRUE(y.dim().single_batch().truncate() == shape_of(row["expected"]["shape"]).truncate()) << y.dim();
    EXPECT_EQ(replay.lengths, row["expected"]["lengths"].get<Ids>());
    EXPECT_TRUE(near(y.value(), values_of(row["expected"]), row["tolerance"]));
    if (!row.contains("grads")) continue;
    replay.g.backward(sum_batches(dot_product(y, input(replay.g, y.dim(), values_of(row["weights"])))), true);
    EXPECT_EQ(replay.leaves.size(), row["grads"].size());
    for (std::size_t i = 0; i < replay.leaves.size(); ++i)
      EXPECT_TRUE(near(replay.leaves[i].gradient(), values_of(row["grads"][i]), row["tolerance"])) << "gradient " << i;
  }
  return count;
}

bool has_prefix(const Json& row, const char* prefix) { return row["id"].get<std::string>().starts_with(prefix); }

/// The name of one of CNTK's convolution tests, and how many variants it has.
class CntkCase : public testing::TestWithParam<std::pair<std::string, std::size_t>> {};

TEST_P(CntkCase, GivesItsValuesAndGradients) {
  const auto is_variant = [&](const Json& row) {
    const std::string source = row["source"];
    return has_prefix(row, "seed_") && source.substr(0, source.find('(')) == GetParam().first;
  };
  EXPECT_EQ(check_rows(is_variant), GetParam().second);
}

INSTANTIATE_TEST_SUITE_P(Convolution, CntkCase,
                         testing::ValuesIn(std::vector<CntkCase::ParamType>{{"RunConvRankTests1", 1},
                                                                            {"RunConvRankTests2", 1},
                                                                            {"RunConvRankTests3", 1},
                                                                            {"RunConvRankTests4", 1},
                                                                            {"Run1DFreeDimConvLayer", 2},
                                                                            {"Run1DFreeDimSimpConvLayer", 2},
                                                                            {"Run1DSeqConvLayer", 2},
                                                                            {"RunConvSeqByUnpack", 1},
                                                                            {"RunConvSeqByUnpack_byhand", 1},
                                                                            {"RunConvSeqByUnpackTestMaskReduce", 1},
                                                                            {"RunConvMatchResSeqByUnpack", 1},
                                                                            {"RunConvDilTest", 2}}),
                         [](const auto& info) { return info.param.first; });

TEST(Convolution, MatchesPublishedAndUnevenReferenceValues) {
  EXPECT_EQ(check_rows([](const Json& row) { return has_prefix(row, "pub_") || has_prefix(row, "rand_"); }), 27);
}

TEST(Convolution, RejectsTheReferenceErrors) {
  std::map<std::string, std::string> messages{
      {"operand_rank", "conv_nd: with 1 sliding axes, expected an input of rank at most 2, got {4,3,2}"},
      {"kernel_rank", "conv_nd: with 1 sliding axes, expected a filter of rank at most 3, got {3,2,2,2}"},
      {"list_sizes", "conv_nd: expected a padding for each of the 2 strides, got 3"},
      {"channels", "conv_nd: the input {4,3} has 3 channels, and the filter {2,2,1} takes 2 in each of 1 groups"},
      {"window_too_large", "conv_nd: a window of 4 does not fit axis 0 of {3,1}"},
      {"dilated_too_large", "conv_nd: a window of 5, with its dilation, does not fit axis 0 of {4,1}"},
      {"zero_stride", "conv_nd: the window and the stride must be positive, got 2 and 0 on axis 0"},
      {"zero_dilation", "conv_nd: the dilation must be positive, got 0 on axis 0"},
      {"zero_groups", "conv_nd: the number of groups must be positive, got 0"},
      {"groups_maps", "conv_nd: the 3 maps of the filter {2,2,3} cannot be shared among 2 groups"},
      {"groups_channels", "has 6 channels, and the filter {2,2,2} takes 2 in each of 2 groups"},
      {"short_sequence", "conv_sequences: a window of 3 frames does not fit sequence 1, which has 2"},
      {"length_too_large", "pack_sequences: a length of 4 is past the 3 steps on the last axis of {2,3X2}"},
      {"length_count", "pack_sequences: expected a length for each of the 2 batch elements of {2,3X2}, got 3"},
      {"zero_length", "pack_sequences: lengths must be positive, and that of sequence 0 is 0"}};
  for (const Json& row : golden_rows("convolution.jsonl")) {
    if (!row.contains("error")) continue;
    const std::string name = row["id"].get<std::string>().substr(std::string("error_").size());
    EXPECT_ERROR(Replay{row}, std::invalid_argument, messages.at(name));
    messages.erase(name);
  }
  EXPECT_THAT(messages, testing::IsEmpty());
}

TEST(Convolution, RejectsOtherBadInput) {
  ComputationGraph g;
  const Expression x = ones(g, Dim({4, 1}, 3)), f = ones(g, {2, 1, 1}), frames = ones(g, Dim({1}, 3));
  const auto size = g.nodes.size();
  using Bad = std::invalid_argument;
  EXPECT_ERROR(conv_nd(x, f, {}, {}), Bad, "1 to 5 sliding axes, got 0");
  EXPECT_ERROR(conv_nd(x, f, Ids(6, 1), {}), Bad, "1 to 5 sliding axes, got 6");
  EXPECT_ERROR(conv_nd(x, f, {1}, {same}, {1, 1}), Bad, "a dilation for each of the 1 strides, got 2");
  EXPECT_ERROR(conv_nd(x, f, {1}, {static_cast<Padding>(4)}), Bad, "causal (3) padding, got 4");
  EXPECT_ERROR(conv_nd(x, x, {1}, {same}), Bad, "one filter for the whole batch, got {4,1X3}");
  EXPECT_ERROR(conv_sequences(frames, {1, 1}, f, {1}, {same}), Bad, "add up to the 3 batch elements of {1X3}, got 2");
  EXPECT_ERROR(unpack_sequences(x, {}), Bad, "add up to the 3 batch elements");
  EXPECT_ERROR(max_pooling_nd(x, {2, 2}, {1}, {same}), Bad, "a window size for each of the 1 strides, got 2");
  EXPECT_ERROR(average_pooling_nd(x, {5}, {1}, {valid}), Bad, "average_pooling_nd: a window of 5 does not fit");
  EXPECT_EQ(g.nodes.size(), size);
}

// ---- Sizes that reach each kernel, and that are cut into chunks ----

Ref as_ref(const Expression& x) {
  const Floats values = as_vector(x.value());
  return {x.dim(), {values.begin(), values.end()}};
}

/// Applies `operation` to inputs of the given shapes, the first of them twice, and runs a backward pass.
struct Trial {
  Trial(const std::vector<Dim>& shapes, const std::function<Expression(Trial&, const Expression&)>& operation) {
    for (const Dim& dim : shapes) x.push_back(random(dim));
    Exprs terms;
    for (std::size_t i = 0; i <= x.size(); ++i) {
      y.push_back(operation(*this, x[i % x.size()]));
      dy.push_back(random(y[i].dim()));
      terms.push_back(sum_batches(dot_product(y[i], dy[i])));
    }
    g.backward(sum(terms), true);
  }
  Expression random(const Dim& dim) { return input(g, dim, data.values(dim.size())); }

  Program data{1};
  ComputationGraph g;
  Exprs x, y, dy;
};

/// Rounding errors grow with the largest numbers.
void expect_close(const Tensor& got, const Doubles& want, const char* what) {
  double largest = 1;
  for (const double value : want) largest = std::max(largest, std::abs(value));
  EXPECT_TRUE(near(got, want, 3e-6 * largest)) << what;
}

void check_convolution(const std::vector<Dim>& shapes, const Dim& filter, const Path& path) {
  SCOPED_TRACE(testing::Message() << shapes[0] << " with " << filter);
  ParameterCollection model;
  const Parameter weights = model.add_parameters(filter, ParameterInitUniform(1));
  Expression f;
  const Trial trial(shapes, [&](Trial& t, const Expression& x) {
    f = parameter(t.g, weights);
    return conv_nd(x, f, path.stride, path.padding, path.dilation, x.dim()[path.rank()] / filter[path.rank()]);
  });
  const Ref w = as_ref(f);
  Doubles df(filter.size());
  std::vector<Doubles> dx(shapes.size());
  for (std::size_t i = 0; i < trial.y.size(); ++i) {
    const Ref x = as_ref(trial.x[i % shapes.size()]), dy = as_ref(trial.dy[i]);
    Doubles y(dy.values.size());
    dx[i % shapes.size()].resize(x.values.size());
    const double *xs = x.values.data(), *ws = w.values.data(), *dys = dy.values.data();
    double *ys = y.data(), *dxs = dx[i % shapes.size()].data(), *dfs = df.data();
    path.for_each_term(x.dim, filter, [=](unsigned to, unsigned from, unsigned by) {
      ys[to] += xs[from] * ws[by];
      dxs[from] += dys[to] * ws[by];
      dfs[by] += dys[to] * xs[from];
    });
    expect_close(trial.y[i].value(), y, "the result");
  }
  for (std::size_t i = 0; i < dx.size(); ++i) expect_close(trial.x[i].gradient(), dx[i], "the input's gradient");
  expect_close(*weights.gradients(), df, "the filter's gradient");
}

TEST(Convolution, MatchesTheReferenceOnText) {
  check_convolution({{7, 50}, {31, 50}, {3, 50}, {260, 50}}, {3, 50, 70}, {{3}, {1}, {valid}});
  check_convolution({{20, 64}, {1, 64}, {9, 64}}, {4, 64, 17}, {{4}, {2}, {causal}, {3}});
  check_convolution({{9, 20, 1}, {14, 20, 1}}, {3, 20, 1, 33}, {{3, 20}, {1, 1}, {same, valid}});
  check_convolution({{20, 9, 1}, {20, 14, 1}}, {20, 3, 1, 33}, {{20, 3}, {1, 1}, {valid, same}});
  check_convolution({{1, 9, 20}, {1, 14, 20}}, {1, 5, 20, 9}, {{1, 5}, {1, 1}, {same, centered}});
  check_convolution({{9000, 1}}, {9, 1, 5}, {{9}, {1}, {same}});
}

TEST(Convolution, MatchesTheReferenceOnImages) {
  check_convolution({Dim({70, 150, 3}, 2)}, {5, 5, 3, 4}, {{5, 5}, {2, 2}, {same, centered}});
  check_convolution({{40, 333, 2}}, {2, 2, 2, 3}, {{2, 2}, {1, 5}, {valid, centered}});
  check_convolution({{9, 8, 40}, {5, 11, 40}}, {1, 1, 40, 130}, {{1, 1}, {1, 1}, {valid, valid}});
  check_convolution({Dim({19, 11, 7}, 2), {20, 10, 7}}, {1, 1, 7, 21}, {{1, 1}, {1, 1}, {same, valid}});
  check_convolution({{9, 8, 12}}, {3, 3, 4, 15}, {{3, 3}, {1, 2}, {causal, same}, {2, 1}});
  check_convolution({{5, 6, 7, 3}}, {3, 2, 3, 3, 9}, {{3, 2, 3}, {1, 2, 1}, {same, valid, causal}});
  check_convolution({{3, 2, 3, 2, 3, 2}}, {2, 2, 2, 2, 2, 2, 3}, {Ids(5, 2), Ids(5, 1), std::vector(5, same)});
}

TEST(Convolution, MatchesTheReferenceWithAGroupPerChannel) {
  check_convolution({{30, 61, 37}, {4, 5, 37}}, {3, 3, 1, 37}, {{3, 3}, {1, 1}, {same, same}});
  check_convolution({{33, 5}, {2, 5}}, {7, 1, 5}, {{7}, {2}, {causal}});
  check_convolution({{9, 9, 6}}, {3, 3, 1, 12}, {{3, 3}, {2, 2}, {same, same}});
}

TEST(Convolution, MatchesTheReferenceWhereWinogradIsUsed) {
  check_convolution({{21, 45, 17}, {6, 7, 17}, {6, 2, 17}}, {3, 3, 17, 19}, {{3, 3}, {1, 1}, {same, causal}});
  check_convolution({Dim({12, 10, 32}, 2)}, {3, 3, 16, 66}, {{3, 3}, {1, 1}, {valid, same}});
  check_convolution({{13, 23, 18}}, {5, 5, 18, 16}, {{5, 5}, {1, 1}, {same, valid}});
}

TEST(Convolution, TakesDilationsFarPastTheInput) {
  for (const Padding padding : {same, centered, causal}) {
    for (const unsigned window : {2, 3, 4})
      check_convolution({{5, 2}, {8, 2}}, {window, 2, 3}, {{window}, {3}, {padding}, {500'000'001}});
  }
}

void check_pooling(const std::vector<Dim>& shapes, const Path& path) {
  for (const bool averages : {true, false}) {
    SCOPED_TRACE(testing::Message() << shapes[0] << (averages ? " averaged" : " maximised"));
    const Trial trial(shapes, [&](Trial& /*trial*/, const Expression& x) {
      return (averages ? average_pooling_nd : max_pooling_nd)(x, path.window, path.stride, path.padding);
    });
    std::vector<Doubles> dx(shapes.size());
    for (std::size_t i = 0; i < trial.y.size(); ++i) {
      const Ref x = as_ref(trial.x[i % shapes.size()]), dy = as_ref(trial.dy[i]);
      expect_close(trial.y[i].value(), path.pool(x, averages).values, "the result");
      Doubles& gradient = dx[i % shapes.size()];
      gradient.resize(x.values.size());
      for (std::size_t at = 0; Ids cells : path.windows(x.dim)) {
        if (!averages) cells = {*std::ranges::max_element(cells, {}, [&](unsigned cell) { return x.values[cell]; })};
        for (const unsigned cell : cells) gradient[cell] += dy.values[at] / static_cast<double>(cells.size());
        ++at;
      }
    }
    for (std::size_t i = 0; i < dx.size(); ++i) expect_close(trial.x[i].gradient(), dx[i], "the gradient");
  }
}

TEST(Pooling, MatchesTheReference) {
  check_pooling({Dim({37, 20, 9}, 2), {3, 3, 9}}, {{3, 3}, {2, 2}, {same, centered}});
  check_pooling({{7, 7, 130}}, {{7, 7}, {1, 1}, {valid, valid}});
  check_pooling({{21, 300}, {4, 300}}, {{4}, {5}, {causal}});
  check_pooling({{19, 6, 2}}, {{1, 3}, {1, 1}, {valid, same}});
  check_pooling({{6, 5, 7, 2, 2}}, {{2, 3, 2}, {2, 1, 3}, {valid, same, causal}});
  check_pooling({{5, 4}}, {{1}, {1}, {valid}});
}

TEST(Pooling, NeverChoosesPadding) {
  constexpr float kLowest = -std::numeric_limits<float>::infinity();
  ComputationGraph g;
  const Expression x = input(g, {2, 2}, {kLowest, kLowest, 1, NAN});
  const Expression y = max_pooling_nd(x, {4'000'000'000}, {2}, {centered});
  EXPECT_TRUE(near(y.value(), {kLowest, NAN}));
  g.backward(sum_elems(y), true);
  EXPECT_TRUE(near(x.gradient(), {1, 0, 0, 1}));
}

// ---- Batching ----

TEST(Convolution, SentencesOfUnequalLengthAreOneBatch) {
  ParameterCollection model;
  const Parameter weights = model.add_parameters({2, 2, 3});
  const std::vector<std::function<Expression(ComputationGraph&, unsigned)>> forms{
      [&](ComputationGraph& g, unsigned n) { return conv_nd(ones(g, {n, 2}), parameter(g, weights), {1}, {same}); },
      [&](ComputationGraph& g, unsigned n) { return filter1d_narrow(ones(g, {2, n}), parameter(g, weights)); },
      [&](ComputationGraph& g, unsigned n) {
        return conv_sequences(ones(g, Dim({2}, n)), {n}, parameter(g, weights), {1}, {causal}).frames;
      },
      [&](ComputationGraph& g, unsigned n) { return max_pooling_nd(ones(g, {n, 3}), {2}, {1}, {valid}); }};
  for (const auto& form : forms) {
    ComputationGraph g(true);
    Exprs results;
    for (const unsigned length : {4, 7, 2, 5}) results.push_back(form(g, length));
    results.back().value();
    // Each batch starts at an aligned address, and within it results follow each other without a gap.
    for (std::size_t i = 1; i < results.size(); ++i)
      EXPECT_EQ(results[i].value().v, results[i - 1].value().v + results[i - 1].dim().size());
  }
}

TEST(Convolution, ThreadsDoNotChangeTheResult) {
  const auto results = [](unsigned threads) {
    set_num_threads(threads);
    ParameterCollection model;
    const Parameter weights = model.add_parameters({3, 2, 8, 24}, ParameterInitFromVector(Program(2).values(1152)));
    ComputationGraph g;
    const Expression x = input(g, Dim({30, 40, 8}, 6), Program(3).values(57600));
    const Expression y = conv_nd(x, parameter(g, weights), {1, 1}, {same, same});
    g.backward(sum_batches(squared_norm(max_pooling_nd(y, {3, 3}, {2, 2}, {same, same}))), true);
    return std::array{as_vector(y.value()), as_vector(x.gradient()), as_vector(*weights.gradients())};
  };
  const auto shared = results(3);
  EXPECT_TRUE(shared == results(1));
  set_num_threads(0);
}

TEST(Convolution, AnInfiniteGradientStaysInItsOwnSample) {
  ComputationGraph g;
  const Expression x = ones(g, Dim({3, 1}, 2)), y = conv_nd(x, ones(g, {3, 1, 2}), {1}, {valid});
  g.backward(sum_batches(dot_product(y, input(g, y.dim(), {INFINITY, 1, 1, 1}))), true);
  EXPECT_TRUE(near(x.gradient(), Floats{INFINITY, INFINITY, INFINITY, 2, 2, 2}));
}

TEST(Convolution, OfNoChannelsIsZero) {
  ComputationGraph g;
  const Expression y = conv_nd(zeros(g, {3, 0}), zeros(g, {2, 0, 2}), {1}, {valid});
  g.backward(sum_elems(y), true);
  EXPECT_TRUE(near(y.value(), Floats(4, 0)));
}

}  // namespace
}  // namespace test
