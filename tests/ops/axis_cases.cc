// The rows of reductions, losses and rearrangements.
#include "cases.h"

namespace test {
namespace {

/// The mean of x^r, or for r = 0 the standard deviation, with the axes kept.
Ref statistic(const Ref& values, const Ids& axes, unsigned r, double divisor) {
  if (r > 0) return sum_over(elementwise({values}, FORMULA(std::pow(x[0], r) / divisor)), axes);
  const Ref centred = elementwise({values, statistic(values, axes, 1, divisor)}, FORMULA(x[0] - x[1]));
  return elementwise({statistic(centred, axes, 2, divisor)}, FORMULA(std::sqrt(x[0])));
}

/// The root of a falling function.
double bisect(const std::function<double(double)>& f) {
  double low = -64, high = 64;
  for (int step = 0; step < 60; ++step) (f((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
  return low;
}

/// One number per batch member of a vector.
Ref per_member(const Ref& x, const std::function<double(const Doubles&, unsigned)>& f) {
  return tabulate(Dim({1}, x.dim.bd), EACH(f(x.line(i, 0), i[kBatch])));
}

double threshold_of(const Doubles& x, unsigned /*member*/ = 0) {
  return bisect([&](double t) { return SUM(k, x.size(), std::max(x[k] - t, 0.0)) - 1; });
}

double hinge_of(const Doubles& x, unsigned label, double margin) {
  return SUM(k, x.size(), k == label ? 0 : std::max(0.0, x[k] - x[label] + margin));
}

Ref joined(const Refs& parts, unsigned axis) {
  const auto size = static_cast<unsigned>(SUM(k, parts.size(), extent(parts[k].dim, axis)));
  return tabulate(with_extent(batched_like(parts[0].dim, parts), axis, size), [&](Index i) {
    const Ref* part = parts.data();
    while (i[axis] >= extent(part->dim, axis)) i[axis] -= extent(part++->dim, axis);
    return (*part)(i);
  });
}

Ref taken(const Ref& x, unsigned axis, const Ids& ids) {
  return tabulate(with_extent(x.dim, axis, ids.size()), EACH(x(moved(i, axis, ids[i[axis]]))));
}

Ids stepping(unsigned begin, unsigned end, unsigned step = 1) {
  Ids ids;
  for (; begin < end; begin += step) ids.push_back(begin);
  return ids;
}

}  // namespace

Table reduction_rows() {
  Table rows;
  for (const std::string kind : {"Sum", "Mean", "Moment", "Std"}) {
    for (const std::string over : {"Elems", "Batches", "Dim"}) {
      rows[kind + over] = [=](Program& p) {
        const Dim dim = p.shape();
        Ids axes = over == "Batches" ? Ids() : all_axes(dim);
        if (over == "Dim") std::erase_if(axes, [&](unsigned) { return p.flip(); });
        const bool batch = over == "Batches" || (over == "Dim" && p.flip());
        const unsigned n = over == "Dim" && p.flip() ? 7 : 0, r = kind == "Moment" ? p.between(1, 4) : kind != "Std";
        Ids reduced = axes;
        if (batch) reduced.push_back(kBatch);
        double count = 1;
        for (const unsigned axis : reduced) count *= extent(dim, axis);
        const auto call = [=](ComputationGraph&, const Exprs& operands) {
          const Expression& x = operands[0];
          if (kind == "Sum")
            return over == "Elems" ? sum_elems(x) : over == "Dim" ? sum_dim(x, axes, batch) : sum_batches(x);
          if (kind == "Mean")
            return over == "Elems" ? mean_elems(x) : over == "Dim" ? mean_dim(x, axes, batch, n) : mean_batches(x);
          if (kind == "Std")
            return over == "Elems" ? std_elems(x) : over == "Dim" ? std_dim(x, axes, batch, n) : std_batches(x);
          return over == "Elems" ? moment_elems(x, r)
                 : over == "Dim" ? moment_dim(x, axes, r, batch, n)
                                 : moment_batches(x, r);
        };
        p.add({{kind == "Std" ? p.within(dim) : p.any(dim)},
               call,
               MEANS(without(statistic(x[0], reduced, r,
                                       kind == "Sum" ? 1
                                       : n > 0       ? n
                                                     : count),
                             axes))});
      };
    }
  }
  for (const std::string kind : {"Var", "Prod"}) {
    rows[kind + "Dim"] = [=](Program& p) {
      const Dim dim = p.shape();
      Ids axes = all_axes(dim);
      std::erase_if(axes, [&](unsigned) { return p.flip(); });
      const bool batch = p.flip();
      Ids reduced = axes;
      if (batch) reduced.push_back(kBatch);
      const auto variance = [=](const Ref& values) {
        const double count = static_cast<double>(dim.size()) / sum_over(values, reduced).dim.size();
        return elementwise({statistic(values, reduced, 0, count)}, FORMULA(x[0] * x[0]));
      };
      const auto product = [=](const Ref& values) {
        return elementwise({sum_over(elementwise({values}, FORMULA(std::log(x[0]))), reduced)},
                           FORMULA(std::exp(x[0])));
      };
      p.add({{kind == "Var" ? p.any(dim) : p.within(dim, 0.9, 1.1)},
             CALL(kind == "Var" ? var_dim(x[0], axes, batch) : prod_dim(x[0], axes, batch)),
             MEANS(without(kind == "Var" ? variance(x[0]) : product(x[0]), axes))});
    };
  }
  rows["SumRows"] = [](Program& p) {
    p.add({{p.any(p.shape())}, CALL(sum_rows(x[0])), MEANS(without(sum_over(x[0], {0}), {0}))});
  };
  rows["SumCols"] = [](Program& p) {
    p.add({{p.any(p.shape(2))}, CALL(sum_cols(x[0])), MEANS(without(sum_over(x[0], {1}), {1}))});
  };
  rows["AverageCols"] = [](Program& p) {
    p.add({{p.any(p.shape(2))}, CALL(average_cols(x[0])), MEANS(without(statistic(x[0], {1}, 1, x[0].dim[1]), {1}))});
  };
  const auto squares = [](const Ref& values) { return member_sums(elementwise({values}, FORMULA(x[0] * x[0]))); };
  rows["SquaredNorm"] = [=](Program& p) {
    p.add({{p.any(p.shape())}, CALL(squared_norm(x[0])), MEANS(squares(x[0]))});
  };
  rows["L2Norm"] = [=](Program& p) {
    p.add({{p.within(p.shape())}, CALL(l2_norm(x[0])), MEANS(elementwise({squares(x[0])}, FORMULA(std::sqrt(x[0]))))});
  };
  rows["WeightNorm"] = [=](Program& p) {
    p.add({{p.within(p.shape(), 0.5, 2), p.any(p.batched({1}))},
           CALL(weight_norm(x[0], x[1])),
           MEANS(elementwise({x[0], x[1], squares(x[0])}, FORMULA(x[0] * x[1] / std::sqrt(x[2]))))});
  };
  rows["LayerNorm"] = [](Program& p) {
    const Dim dim = with_extent(p.shape(1, 2), 0, p.between(4, 9));
    const auto moment = [=](const Ref& x, unsigned r) { return statistic(x, all_axes(dim), r, dim.batch_size()); };
    p.add({{p.within(dim), p.weight(dim.single_batch()), p.any(p.batched(dim))},
           CALL(layer_norm(x[0], x[1], x[2])),
           MEANS(elementwise({x[0], x[1], x[2], moment(x[0], 1), moment(x[0], 0)},
                             FORMULA(x[1] * (x[0] - x[3]) / (x[4] + 1e-8) + x[2])))});
  };
  rows["LayerNormDim"] = [](Program& p) {
    const Dim dim = p.shape(1, 3);
    const unsigned axis = p.axis_of(dim);
    const auto operand = [&] {
      return p.flip() ? p.weight({dim.rows()}) : p.any(p.flip() ? p.batched(dim) : p.shrunk(dim));
    };
    const auto moment = [=](const Ref& x, unsigned r) { return statistic(x, {axis}, r, dim[axis]); };
    p.add({{p.any(dim), operand(), operand()},
           CALL(layer_norm_dim(x[0], x[1], x[2], axis, 0.125)),
           MEANS(elementwise({x[0], x[1], x[2], moment(x[0], 1), moment(x[0], 0)},
                             FORMULA(x[1] * (x[0] - x[3]) / std::sqrt(x[4] * x[4] + 0.125) + x[2])))});
  };
  for (const std::string form : {"Indices", "Values"}) {
    rows["Topk" + form] = [=](Program& p) {
      const Dim dim = p.shape();
      const unsigned axis = p.axis_of(dim), k = p.between(1, dim[axis]);
      const bool descending = p.flip(), wants_values = form == "Values";
      const auto at_rank = [=](const Doubles& line, unsigned rank) -> double {
        const unsigned position = ranking(line, descending)[rank];
        return wants_values ? line[position] : position;
      };
      p.add({{p.within(dim)},
             CALL(wants_values ? topk(x[0], k, axis, descending).first
                               : cast(topk_indices(x[0], k, axis, descending), ElementType::f32)),
             MEANS(tabulate(with_extent(dim, axis, k), EACH(at_rank(x[0].line(i, axis), i[axis]))))});
    };
  }
  rows["Cumsum"] = [](Program& p) {
    const Dim dim = p.shape();
    const unsigned axis = p.axis_of(dim);
    p.add({{p.any(dim)},
           CALL(cumsum(x[0], axis)),
           MEANS(tabulate(dim, EACH(SUM(k, i[axis] + 1, x[0](moved(i, axis, k))))))});
  };
  for (const std::string name : {"MaxDim", "MinDim", "LogsumexpDim"}) {
    rows[name] = [=](Program& p) {
      const Dim dim = p.shape();
      const unsigned axis = p.axis_of(dim);
      const auto reduce = FORMULA(name == "MaxDim"   ? std::ranges::max(x)
                                  : name == "MinDim" ? std::ranges::min(x)
                                                     : log_sum_exp(x));
      p.add({{p.within(dim)},
             CALL(name == "MaxDim"   ? max_dim(x[0], axis)
                  : name == "MinDim" ? min_dim(x[0], axis)
                                     : logsumexp_dim(x[0], axis)),
             MEANS(without(tabulate(with_extent(dim, axis, 1), EACH(reduce(x[0].line(i, axis)))), {axis}))});
    };
  }
  rows["KmaxPooling"] = [](Program& p) {
    const Dim dim = p.shape();
    const unsigned axis = p.axis_of(dim), k = p.between(1, dim[axis]);
    const auto largest = [=](Doubles line) {
      while (line.size() > k) line.erase(std::ranges::min_element(line));
      return line;
    };
    p.add({{p.within(dim)},
           CALL(kmax_pooling(x[0], k, axis)),
           MEANS(tabulate(with_extent(dim, axis, k), EACH(largest(x[0].line(i, axis))[i[axis]])))});
  };
  for (const GradientMode mode : {zero_gradient, straight_through_gradient}) {
    rows[mode == zero_gradient ? "ArgmaxWithZeroGradientMode" : "ArgmaxWithStraightThroughGradientMode"] =
        passing(mode == zero_gradient ? 0 : 1, [=](Program& p) {
          p.add({{p.within(p.shape(1, 1))},
                 CALL(argmax(x[0], mode)),
                 MEANS(tabulate(x[0].dim, EACH(x[0](i) == std::ranges::max(x[0].line(i, 0)))))});
        });
  }
  return rows;
}

Table loss_rows() {
  Table rows;
  rows["Softmax"] = [](Program& p) {
    const Dim dim = p.shape();
    const unsigned axis = p.axis_of(dim);
    p.add({{p.any(dim)},
           CALL(softmax(x[0], axis)),
           MEANS(tabulate(dim, EACH(std::exp(x[0](i) - log_sum_exp(x[0].line(i, axis))))))});
  };
  rows["LogSoftmaxDim"] = [](Program& p) {
    const Dim dim = p.shape();
    const unsigned axis = p.axis_of(dim);
    p.add({{p.any(dim)},
           CALL(log_softmax_dim(x[0], axis)),
           MEANS(tabulate(dim, EACH(x[0](i) - log_sum_exp(x[0].line(i, axis)))))});
  };
  rows["LogSoftmax"] = [](Program& p) {
    p.add({{p.any(p.shape())},
           CALL(log_softmax(x[0])),
           MEANS(tabulate(x[0].dim, EACH(x[0](i) - log_sum_exp(x[0].line(i, 0)))))});
  };
  rows["RestrictedLogSoftmax"] = [](Program& p) {
    const Dim dim = p.shape(1, 1);
    const Ids allowed = p.indices(p.between(1, 4), dim.rows());
    const auto mask = tabulate(dim, EACH(std::ranges::count(allowed, i[0]) > 0 ? 0 : -INFINITY));
    p.add({{p.any(dim)},
           CALL(log_softmax(x[0], allowed)),
           MEANS(tabulate(dim, EACH(x[0](i) + mask(i) - log_sum_exp(plus(x[0], mask).line(i, 0)))))});
  };
  for (const std::string form : {"", "One"}) {
    rows["Pickneglogsoftmax" + form] = [=](Program& p) {
      const Dim dim = form.empty() ? p.shape(1, 1) : Dim({p.size()});
      const Ids labels = p.indices(dim.bd, dim.rows());
      p.add({{p.any(dim)},
             CALL(form.empty() ? pickneglogsoftmax(x[0], labels) : pickneglogsoftmax(x[0], labels[0])),
             MEANS(per_member(
                 x[0], [&](const Doubles& scores, unsigned b) { return log_sum_exp(scores) - scores[labels[b]]; }))});
    };
    rows["Hinge" + form] = [=](Program& p) {
      const Dim dim = form.empty() ? p.shape(1, 1) : Dim({p.size()});
      const Ids labels = p.indices(dim.bd, dim.rows());
      const float m = p.constant();
      p.add(
          {{p.within(dim)},
           CALL(form.empty() ? hinge(x[0], labels, m) : hinge(x[0], labels[0], m)),
           MEANS(per_member(x[0], [&](const Doubles& scores, unsigned b) { return hinge_of(scores, labels[b], m); }))});
    };
    rows["HingeDim" + form] = [=](Program& p) {
      const Dim dim = p.shape(2, 2);
      const unsigned axis = p.axis_of(dim), lines = dim[1 - axis];
      std::vector<Ids> labels;
      while (labels.size() < dim.bd)
        labels.push_back(form.empty() || labels.empty() ? p.indices(lines, dim[axis]) : labels[0]);
      const float m = p.constant();
      p.add({{p.within(dim)},
             CALL(form.empty() ? hinge_dim(x[0], labels, axis, m) : hinge_dim(x[0], labels[0], axis, m)),
             MEANS(tabulate(Dim({lines}, dim.bd),
                            EACH(hinge_of(x[0].line(moved(i, 1 - axis, i[0]), axis), labels[i[kBatch]][i[0]], m))))});
    };
  }
  rows["Sparsemax"] = [](Program& p) {
    p.add({{p.within(p.shape(1, 1))},
           CALL(sparsemax(x[0])),
           MEANS(elementwise({x[0], per_member(x[0], threshold_of)}, FORMULA(std::max(x[0] - x[1], 0.0))))});
  };
  rows["SparsemaxLoss"] = [](Program& p) {
    const Dim dim = p.batched({p.between(4, 9)});
    const Ids support{p.indices(1, 2)[0], 3};
    const auto loss = [=](const Doubles& x, unsigned) {
      const double t = threshold_of(x);
      return (SUM(k, x.size(), x[k] > t ? x[k] * x[k] - t * t : 0) + 0.5) / 2 - (x[support[0]] + x[support[1]]) / 2;
    };
    p.add({{p.within(dim)}, CALL(sparsemax_loss(x[0], support)), MEANS(per_member(x[0], loss))});
  };
  rows["ConstrainedSoftmax"] = [](Program& p) {
    const Dim dim = p.batched({p.between(2, 6)});
    const auto n = static_cast<float>(dim.rows());
    const auto shift = [=](const Refs& x) {
      return tabulate(batched_like({1}, x), EACH(bisect([&](double t) {
                        return SUM(k, dim.rows(), std::min(std::exp(x[0](moved(i, 0, k)) - t), x[1](moved(i, 0, k)))) -
                               1;
                      })));
    };
    p.add({{p.within(dim), p.within(p.batched(dim), 1.1F / n, 2 / n)},
           CALL(constrained_softmax(x[0], x[1])),
           MEANS(elementwise({x[0], x[1], shift(x)}, FORMULA(std::min(std::exp(x[0] - x[2]), x[1]))))});
  };
  return rows;
}

Table layout_rows() {
  Table rows;
  rows["Reshape"] = [](Program& p) {
    const Dim dim = p.shape();
    const Dim flat = p.flip() ? Dim({dim.size()}) : Dim({dim.batch_size() / dim.rows(), dim.rows()}, dim.bd);
    p.add({{p.any(dim)}, CALL(reshape(x[0], flat.single_batch())), MEANS({flat, x[0].values})});
  };
  rows["Transpose"] = [](Program& p) {
    const Dim dim = p.flip() ? p.shape(2, 5) : p.batched({p.between(4, 10), p.between(4, 10)});
    Ids order = all_axes(dim);
    for (unsigned axis = 1; axis < dim.nd; ++axis) std::swap(order[axis], order[p.between(0, axis - 1)]);
    Dim result = dim;
    for (unsigned axis = 0; axis < dim.nd; ++axis) result.d[axis] = dim[order[axis]];
    const auto source = [=](const Index& i) {
      Index from = i;
      for (unsigned axis = 0; axis < dim.nd; ++axis) from[order[axis]] = i[axis];
      return from;
    };
    p.add({{p.any(dim)}, CALL(transpose(x[0], order)), MEANS(tabulate(result, EACH(x[0](source(i)))))});
  };
  for (const std::string form : {"", "Cols", "ToBatch"}) {
    rows["Concatenate" + form] = [=](Program& p) {
      const Dim dim = p.shape(1, 3);
      const unsigned axis = form.empty() ? p.between(0, dim.nd) : form == "Cols" ? 1 : kBatch;
      Operands parts;
      for (unsigned n = p.between(1, 3); n > 0; --n)
        parts.push_back(p.any(p.batched(axis < dim.nd ? with_extent(dim, axis, p.between(1, 3)) : dim)));
      p.add({parts,
             CALL(form.empty()     ? concatenate(x, axis)
                  : form == "Cols" ? concatenate_cols(x)
                                   : concatenate_to_batch(x)),
             MEANS(joined(x, axis))});
    };
  }
  for (const std::string form : {"", "One"}) {
    rows["Pick" + form] = [=](Program& p) {
      const Dim dim = p.shape();
      const unsigned axis = p.axis_of(dim), members = form.empty() ? std::max(dim.bd, p.batched(dim).bd) : dim.bd;
      const Ids ids = p.indices(form.empty() ? members : 1, dim[axis]);
      p.add({{p.any(dim)},
             CALL(form.empty() ? pick(x[0], ids, axis) : pick(x[0], ids[0], axis)),
             MEANS(without(tabulate(with_extent(with_extent(dim, axis, 1), kBatch, members),
                                    EACH(x[0](moved(i, axis, ids[i[kBatch] % ids.size()])))),
                           {axis}))});
    };
  }
  for (const std::string name : {"SelectRows", "SelectCols", "PickBatchElem", "PickBatchElems"}) {
    rows[name] = [=](Program& p) {
      const Dim dim = p.shape(1, 3);
      const unsigned axis = name == "SelectRows" ? 0 : name == "SelectCols" ? 1 : kBatch;
      const Ids ids = p.indices(name == "PickBatchElem" ? 1 : p.between(1, 4), extent(dim, axis));
      p.add({{p.any(dim)},
             CALL(axis == 0         ? select_rows(x[0], ids)
                  : axis == 1       ? select_cols(x[0], ids)
                  : ids.size() == 1 ? pick_batch_elem(x[0], ids[0])
                                    : pick_batch_elems(x[0], ids)),
             MEANS(taken(x[0], axis, ids))});
    };
  }
  rows["Gather"] = [](Program& p) {
    const Dim dim = p.flip() ? p.shape() : p.batched({2, 3, 2, 2});
    const unsigned axis = p.axis_of(dim), taken = p.between(1, 3);
    const Dim given = with_extent(p.shrunk(dim), axis, taken);
    const Ids ids = p.indices(given.size(), dim[axis]);
    const Ref indices{given, {ids.begin(), ids.end()}};
    p.add({{p.any(dim)},
           CALL(gather(x[0], input_indices(g, given, ids), axis)),
           MEANS(tabulate(batched_like(with_extent(dim, axis, taken), {x[0], indices}),
                          EACH(x[0](moved(i, axis, indices(i))))))});
  };
  rows["PickRange"] = [](Program& p) {
    const Dim dim = p.shape();
    const unsigned axis = p.axis_of(dim), begin = p.between(0, dim[axis] - 1), end = p.between(begin + 1, dim[axis]);
    // A whole axis gives the operand itself, and a step needs a node of its own.
    p.add({{p.any(dim)}, CALL(pick_range(x[0], begin, end, axis) * 1), MEANS(taken(x[0], axis, stepping(begin, end)))});
  };
  rows["StridedSelect"] = [](Program& p) {
    const Dim dim = p.shape();
    Ids axes = all_axes(dim);
    axes.push_back(kBatch);
    axes.resize(p.between(1, axes.size()));
    std::vector<int> strides, from, to;
    for (const unsigned axis : axes) {
      strides.push_back(static_cast<int>(p.between(1, 3)));
      from.push_back(static_cast<int>(p.between(0, extent(dim, axis) - 1)));
      to.push_back(static_cast<int>(p.between(from.back() + 1, extent(dim, axis))));
    }
    p.add({{p.any(dim)}, CALL(strided_select(x[0], strides, from, to)), [=](const Refs& x) {
             Ref y = x[0];
             for (std::size_t k = 0; k < axes.size(); ++k) y = taken(y, axes[k], stepping(from[k], to[k], strides[k]));
             return y;
           }});
  };
  return rows;
}

}  // namespace test
