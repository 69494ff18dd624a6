// The rows of products, LSTM steps and user-defined operations.
#include "cases.h"

namespace test {
namespace {

/// By Gauss-Jordan elimination, for matrices that need no pivoting. The log-determinant follows the inverse's elements.
Doubles eliminate(const Ref& x, unsigned member) {
  const unsigned n = x.dim.rows();
  Doubles a = tabulate({n, 2 * n}, EACH(i[1] < n ? x(moved(i, kBatch, member)) : i[0] + n == i[1])).values;
  double log_determinant = 0;
  for (unsigned k = 0; k < n; ++k) {
    const Doubles column(&a[k * n], &a[k * n] + n);
    log_determinant += std::log(column[k]);
    for (unsigned j = 0; j < 2 * n; ++j) {
      const double scaled = a[k + j * n] / column[k];
      for (unsigned i = 0; i < n; ++i) a[i + j * n] = i == k ? scaled : a[i + j * n] - column[i] * scaled;
    }
  }
  a.erase(a.begin(), a.begin() + n * n);
  a.push_back(log_determinant);
  return a;
}

/// `x` is the queries, the keys, the values and perhaps the bias.
Ref compute_attention(const Refs& x, unsigned head_count, bool is_causal) {
  const unsigned key_size = x[0].dim.rows() / head_count, value_size = x[2].dim.rows() / head_count;
  const unsigned query_count = x[0].dim.cols(), key_count = x[1].dim.cols();
  return tabulate(batched_like({x[2].dim.rows(), query_count}, x), [&](const Index& i) {
    const unsigned head = i[0] / value_size, query = i[1], element = i[kBatch], first_row = head * key_size;
    double weighted_sum = 0, weight_sum = 0;
    for (unsigned key = 0; key < key_count - (is_causal ? query_count - 1 - query : 0); ++key) {
      const double dot =
          SUM(k, key_size, x[0](cell(element, first_row + k, query)) * x[1](cell(element, first_row + k, key)));
      const double bias = x.size() > 3 ? x[3](cell(element, key, query, head)) : 0;
      const double weight = std::exp(dot / std::sqrt(key_size) + bias);
      weighted_sum += weight * x[2](cell(element, i[0], key));
      weight_sum += weight;
    }
    return weighted_sum / weight_sum;
  });
}

/// The elementwise product, as a client would write it.
class CustomProduct : public CustomOperation {
  Dim dim_forward(const std::vector<Dim>& xs) const override { return xs[0]; }
  void forward(const std::vector<Tensor>& xs, Tensor& y) const override {
    std::transform(xs[0].v, xs[0].v + y.d.size(), xs[1].v, y.v, std::multiplies());
  }
  void backward(const std::vector<Tensor>& xs, const Tensor& /*y*/, const Tensor& dy, unsigned i,
                Tensor& dx) const override {
    std::transform(dy.v, dy.v + dy.d.size(), xs[1 - i].v, dx.v, std::multiplies());
  }
};

}  // namespace

Table product_rows() {
  Table rows;
  const auto right = [](Program& p, unsigned depth, unsigned columns) {
    return p.any(p.batched(columns > 0 ? Dim({depth, columns}) : Dim({depth})));
  };
  rows["Multiply"] = [=](Program& p) {
    const Dim w = p.shape(1, 2).single_batch();
    p.add({{matrix(p, w), right(p, w.cols(), p.indices(1, 4)[0])}, CALL(x[0] * x[1]), MEANS(product(x[0], x[1]))});
  };
  for (const bool has_bias : {false, true}) {
    rows[has_bias ? "AttentionWithBias" : "Attention"] = [=](Program& p) {
      const unsigned head_count = p.between(1, 2), key_rows = head_count * p.between(1, 2);
      const unsigned query_count = 1 + p.indices(1, 5)[0], key_count = query_count + p.indices(1, 2)[0];
      const bool is_causal = p.flip();
      Operands operands{right(p, key_rows, query_count), matrix(p, {key_rows, key_count}),
                        right(p, head_count * p.between(1, 2), key_count)};
      if (has_bias) operands.push_back(matrix(p, {key_count, p.flip() ? query_count : 1, p.flip() ? head_count : 1}));
      p.add({operands,
             CALL(has_bias ? attention(x[0], x[1], x[2], x[3], head_count, is_causal)
                           : attention(x[0], x[1], x[2], head_count, is_causal)),
             MEANS(compute_attention(x, head_count, is_causal))});
    };
  }
  rows["SparseMatmul"] = [](Program& p) {
    const Dim s{p.between(1, 4), p.between(1, 4)};
    const bool on_left = p.flip(), transposed = p.flip();
    const unsigned stored = p.between(1, 6), other = p.size(), depth = s[on_left != transposed ? 1 : 0];
    const Ids ids = p.indices(stored, s.rows());
    Ids offsets = p.indices(s.cols() - 1, stored + 1);
    offsets.insert(offsets.end(), {0, stored});
    std::ranges::sort(offsets);
    const auto dense = [=](const Ref& values) {
      const auto element = [&](unsigned row, unsigned column, unsigned member) {
        return SUM(k, stored,
                   ids[k] == row && k >= offsets[column] && k < offsets[column + 1] ? values(cell(member, k)) : 0);
      };
      return tabulate(batched_like(transposed ? s.transpose() : s, {values}),
                      EACH(element(i[transposed ? 1 : 0], i[transposed ? 0 : 1], i[kBatch])));
    };
    p.add({{matrix(p, {stored}), p.any(p.batched(!on_left    ? Dim{other, depth}
                                                 : other > 1 ? Dim{depth, other}
                                                             : Dim{depth}))},
           CALL(sparse_matmul(s, x[0], input_indices(g, {stored}, ids), input_indices(g, {s.cols() + 1}, offsets), x[1],
                              on_left, transposed)),
           MEANS(on_left ? product(dense(x[0]), x[1]) : product(x[1], dense(x[0])))});
  };
  rows["AffineTransform"] = [=](Program& p) {
    const unsigned height = p.size(), columns = p.flip() ? 0 : p.between(2, 3);
    Operands operands{right(p, height, p.flip() ? 0 : columns > 0 ? columns : 2)};
    for (unsigned terms = p.between(1, 3); terms > 0; --terms) {
      const unsigned depth = p.between(1, 5);
      operands.insert(operands.end(), {matrix(p, {height, depth}), right(p, depth, columns)});
    }
    p.add({operands, CALL(affine_transform(x)), [](const Refs& x) {
             Ref y = x[0];
             for (std::size_t term = 1; term < x.size(); term += 2) y = plus(y, product(x[term], x[term + 1]));
             return y;
           }});
  };
  for (const std::string form : {"", "WithBias", "1d", "1dWithBias"}) {
    rows["Contract3d1d" + form] = [=](Program& p) {
      const Dim a{p.between(1, 4), p.between(1, 4), p.between(1, 5)};
      const bool twice = form.starts_with("1d"), biased = form.ends_with("Bias");
      Operands operands{matrix(p, a), right(p, a[2], 0)};
      if (twice) operands.push_back(right(p, a[1], 0));
      if (biased) operands.push_back(right(p, a[0], twice ? 0 : a[1]));
      p.add({operands,
             CALL(twice ? (biased ? contract3d_1d_1d(x[0], x[1], x[2], x[3]) : contract3d_1d_1d(x[0], x[1], x[2]))
                        : (biased ? contract3d_1d(x[0], x[1], x[2]) : contract3d_1d(x[0], x[1]))),
             [=](const Refs& x) {
               Ref y = shaped(product(shaped(x[0], {a[0] * a[1], a[2]}), x[1]), {a[0], a[1]});
               if (twice) y = product(y, x[2]);
               return biased ? plus(y, x.back()) : y;
             }});
    };
  }
  for (const std::string name : {"Inverse", "Logdet"}) {
    rows[name] = [=](Program& p) {
      const unsigned n = p.between(1, 4);
      const Dim dim = p.batched({n, n});
      const Ref diagonal = tabulate({n, n}, EACH(i[0] == i[1] ? 3 : 0));
      const std::size_t offset = p.parameter(diagonal.dim, {diagonal.values.begin(), diagonal.values.end()});
      p.add(
          {{p.within(dim, -0.5, 0.5), offset},
           CALL(name == "Inverse" ? inverse(x[0] + x[1]) : logdet(x[0] + x[1])),
           MEANS(tabulate(name == "Inverse" ? dim : Dim({1}, dim.bd),
                          EACH(eliminate(plus(x[0], x[1]), i[kBatch])[name == "Inverse" ? i[0] + n * i[1] : n * n])))});
    };
  }
  return rows;
}

Table lstm_rows() {
  Table rows;
  for (const std::string form : {"", "Concat", "Dropout", "DropoutConcat"}) {
    rows["VanillaLstmGates" + form] = [=](Program& p) {
      const unsigned in = p.between(2, 4), n = p.between(1, 5);
      const bool masked = form.starts_with("Dropout"), stacked = form.ends_with("Concat");
      const Dim mask_dims[] = {p.batched({in}), p.batched({n})};
      const std::vector<float> masks[] = {p.values(mask_dims[0].size()), p.values(mask_dims[1].size())};
      const auto call = [=](ComputationGraph& g, const Exprs& x) {
        const Exprs parts{pick_range(x[0], 0, 1), pick_range(x[0], 1, in)};
        if (!masked)
          return stacked ? vanilla_lstm_gates_concat(parts, x[1], x[2], x[3], x[4])
                         : vanilla_lstm_gates(x[0], x[1], x[2], x[3], x[4]);
        const Expression mask_x = input(g, mask_dims[0], masks[0]), mask_h = input(g, mask_dims[1], masks[1]);
        return stacked ? vanilla_lstm_gates_dropout_concat(parts, x[1], x[2], x[3], x[4], mask_x, mask_h)
                       : vanilla_lstm_gates_dropout(x[0], x[1], x[2], x[3], x[4], mask_x, mask_h);
      };
      p.add({{p.any(p.batched({in})), p.any(p.batched({n})), matrix(p, {4 * n, in}), matrix(p, {4 * n, n}),
              p.weight({4 * n})},
             call,
             [=](Refs operands) {
               for (unsigned k = 0; masked && k < 2; ++k)
                 operands[k] = elementwise({operands[k], from_floats(mask_dims[k], masks[k])}, FORMULA(x[0] * x[1]));
               const Ref a =
                   plus(plus(product(operands[2], operands[0]), product(operands[3], operands[1])), operands[4]);
               return tabulate(a.dim, EACH(i[0] / n == 3 ? std::tanh(a(i)) : logistic(a(i) + (i[0] / n == 1))));
             }});
    };
  }
  for (const bool cell : {true, false}) {
    rows[cell ? "VanillaLstmC" : "VanillaLstmH"] = [=](Program& p) {
      const unsigned n = p.size();
      const auto gate = [=](const Refs& x, const Index& i, unsigned k) { return x[1](moved(i, 0, k * n + i[0])); };
      p.add({{p.any(p.batched({n})), p.any(p.batched({4 * n}))},
             CALL(cell ? vanilla_lstm_c(x[0], x[1]) : vanilla_lstm_h(x[0], x[1])),
             MEANS(tabulate(batched_like({n}, x), EACH(cell ? gate(x, i, 0) * gate(x, i, 3) + gate(x, i, 1) * x[0](i)
                                                            : gate(x, i, 2) * std::tanh(x[0](i)))))});
    };
  }
  return rows;
}

Table custom_rows() {
  return {{"Custom", [](Program& p) {
             const Dim dim = p.shape();
             p.add({{p.any(dim), p.any(dim)},
                    CALL(apply_custom(std::make_shared<CustomProduct>(), x)),
                    MEANS(elementwise(x, FORMULA(x[0] * x[1])))});
           }}};
}

}  // namespace test
