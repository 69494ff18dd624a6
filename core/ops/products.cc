// Matrix products. The arguments are the matrix, the right operand and, for an affine transform, what is added.
#include "ops/products.h"

#include <algorithm>
#include <climits>

#include "backend/attention.h"
#include "base/error.h"
#include "base/shapes.h"
#include "ops/pointwise.h"

namespace dynet {
namespace {

using namespace detail;

enum Slot : std::size_t { kMatrix, kRight, kBias };

enum class Form { Product, Affine, Flat };

template <Form F>
Result product_shape(const Operands& in) {
  const Dim &given = in[kMatrix], &x = in[kRight];
  require(F == Form::Flat ? x.truncate().nd <= 2 : given.nd <= 2 && x.nd <= 2, in.name, ": a rank is above 2: ", given,
          " times ", x);
  const Dim w = as_matrix(given);
  require(w.cols() == x.rows(), in.name, ": inner sizes differ: ", given, " times ", x);
  const unsigned batch = common_batch(in.dims, in.name);
  const bool is_vector = F == Form::Affine ? x.cols() == 1 : x.nd < 2;
  return {is_vector ? Dim({w.rows()}, batch) : Dim({w.rows(), x.cols()}, batch)};
}

// ---- One matrix for the whole batch: all columns of all nodes are one product. ----

void shared_forward(Batch& batch) {
  const Addresses bias = batch.arity() > kBias ? batch.inputs(kBias) : nullptr;
  const Addresses x = batch.inputs(kRight), y = batch.outputs();
  if (!batch.is_matrix_transposed()) return batch.backend().matmul(batch.matrix(), x, bias, y, batch.count());
  if (bias != nullptr) batch.map(Copy(), {bias}, {y});
  batch.backend().matmul_transposed(batch.matrix(), x, bias != nullptr ? batch.accumulating(y) : y, batch.count());
}

void shared_backward(Batch& batch) {
  const Addresses dy = batch.output_gradients();
  if (batch.arity() > kBias) batch.pass_gradient(kBias, dy);
  if (const Addresses dx = batch.input_gradients(kRight)) {
    if (batch.is_matrix_transposed()) {
      batch.backend().matmul(batch.matrix(), dy, nullptr, dx, batch.count());
    } else {
      batch.backend().matmul_transposed(batch.matrix(), dy, dx, batch.count());
    }
  }
  batch.add_matrix_gradient(dy);
}

// ---- A matrix per member, as in attention. Neighbours that have the same one are still one product. ----

/// Calls `body(matrix, first column, columns)` for each run of members that have the same entry in `matrices`.
template <class Body>
void for_each_run(Batch& batch, Addresses matrices, const Body& body) {
  const std::size_t columns = batch.dim().cols();
  for (std::size_t first = 0, next = 0; first < batch.count(); first = next) {
    while (next < batch.count() && matrices[next].get() == matrices[first].get()) ++next;
    body(matrices[first], first * columns, (next - first) * columns);
  }
}

Addresses columns_of(Batch& batch, Addresses members, const Dim& dim) {
  return batch.split(members, dim.cols(), dim.rows());
}

void multiply_members(Batch& batch, bool transposed, Addresses x, Addresses y) {
  const Dim shape = as_matrix(batch.dim(kMatrix));
  for_each_run(batch, batch.inputs(kMatrix), [&](Address w, std::size_t first, std::size_t count) {
    const Matrix matrix{w.get(), shape.rows(), shape.cols()};
    if (transposed) return batch.backend().matmul_transposed(matrix, x + first, y + first, count);
    batch.backend().matmul(matrix, x + first, nullptr, y + first, count);
  });
}

/// The kernels that multiply all batch elements in one call, or null where a call per matrix is as fast: a large
/// matrix repays the blocking of `Backend::matmul`, and few columns need its dot products or share their matrix.
AttentionKernels* find_grouped_kernels(Batch& batch) {
  constexpr std::size_t kMinColumnCount = 4;
  const std::size_t matrix_size = batch.length(kMatrix);
  const bool is_suitable = matrix_size > 0 && matrix_size <= AttentionKernels::kMaxLeftOperandSize &&
                           batch.dim().cols() >= kMinColumnCount &&
                           batch.length() <= AttentionKernels::kMaxLeftOperandSize;
  return is_suitable ? batch.backend().get_traits().attention_kernels : nullptr;
}

void member_forward(Batch& batch) {
  if (AttentionKernels* kernels = find_grouped_kernels(batch)) {
    return kernels->matmul_grouped({batch.dim().rows(), batch.dim().cols(), batch.dim(kRight).rows()},
                                   batch.inputs(kMatrix), batch.inputs(kRight), batch.outputs(), batch.count());
  }
  multiply_members(batch, false, columns_of(batch, batch.inputs(kRight), batch.dim(kRight)),
                   columns_of(batch, batch.outputs(), batch.dim()));
}

void run_grouped_backward(Batch& batch, AttentionKernels& kernels) {
  const std::size_t row_count = batch.dim().rows(), column_count = batch.dim().cols(), depth = batch.dim(kRight).rows();
  const Addresses dy = batch.output_gradients();
  if (const Addresses dx = batch.input_gradients(kRight)) {
    kernels.matmul_grouped(
        {.row_count = depth, .column_count = column_count, .depth = row_count, .is_left_transposed = true},
        batch.inputs(kMatrix), dy, dx, batch.count());
  }
  if (const Addresses dw = batch.input_gradients(kMatrix)) {
    kernels.matmul_grouped(
        {.row_count = row_count, .column_count = depth, .depth = column_count, .is_right_transposed = true}, dy,
        batch.inputs(kRight), dw, batch.count());
  }
}

void member_backward(Batch& batch) {
  if (AttentionKernels* kernels = find_grouped_kernels(batch)) return run_grouped_backward(batch, *kernels);
  const Addresses dy = columns_of(batch, batch.output_gradients(), batch.dim());
  if (const Addresses dx = batch.input_gradients(kRight)) {
    multiply_members(batch, true, dy, columns_of(batch, dx, batch.dim(kRight)));
  }
  if (const Addresses dw = batch.input_gradients(kMatrix)) {
    const Dim shape = as_matrix(batch.dim(kMatrix));
    const Addresses x = columns_of(batch, batch.inputs(kRight), batch.dim(kRight));
    for_each_run(batch, dw, [&](Address gradient, std::size_t first, std::size_t count) {
      batch.backend().accumulate_outer_products(gradient, shape.rows(), shape.cols(), dy + first, x + first, count);
    });
  }
}

struct ProductOps {
  Expression record_for(const Expression& w, const Expression& x) const {
    return record(is_shared(node_of(w, shared.name)) ? shared : per_member, {w, x});
  }

  Op shared, per_member;
};

template <Form F>
constexpr ProductOps product_ops(const char* name) {
  return {{.name = name,
           .infer = product_shape<F>,
           .forward = shared_forward,
           .backward = shared_backward,
           .granularity = BatchGranularity::Column,
           .matrix_slot = kMatrix,
           .accepts_transposed_matrix = true},
          {.name = name, .infer = product_shape<F>, .forward = member_forward, .backward = member_backward}};
}

constexpr ProductOps kProduct = product_ops<Form::Product>("matrix product");
constexpr ProductOps kAffine = product_ops<Form::Affine>("affine_transform");
constexpr ProductOps kFlat = product_ops<Form::Flat>("tensor product");
constexpr Op kDotProduct = total_op<Multiply>("dot_product"), kTraceOfProduct = total_op<Multiply>("trace_of_product");

/// Adds a bias of the same extents.
Expression add_bias(const Expression& y, const Expression& b, const char* operation) {
  require(same_extents(y.dim(), dim_of(b, operation)), operation, ": cannot add ", b.dim(), " to a result of shape ",
          y.dim());
  return sum({y, b});
}

/// `bias + w * x` from two nodes, for the shapes that one node does not cover.
[[gnu::noinline]] Expression compose_affine(const Expression& bias, const Expression& w, const Expression& x,
                                            bool fits) {
  const char* name = kAffine.shared.name;
  const Dim& b = dim_of(bias, name);
  return compose(w, name, [&] {
    const Expression product = kAffine.record_for(w, x);
    const Dim& dim = product.dim();
    require(fits && (b.cols() == dim.cols() || b.cols() == 1 || dim.cols() == 1), name, ": cannot add ", b,
            " to a product of shape ", dim);
    common_batch(std::array{b, dim}, name);
    const Expression sum = product + bias;
    return sum.dim().nd == 2 && sum.dim().cols() == 1 ? reshape(sum, {dim.rows()}) : sum;
  });
}

/// `bias + w * x`.
[[gnu::flatten]] Expression add_product(const Expression& bias, const Expression& w, const Expression& x) {
  const char* name = kAffine.shared.name;
  const Node& matrix = node_of(w, name);
  const Dim &b = dim_of(bias, name), &right = dim_of(x, name);
  const bool fits = b.nd <= 2 && b.rows() == matrix.signature->dim->rows();
  // The bias's columns must repeat cyclically over the result's.
  if (fits && is_shared(matrix) && (b.cols() == right.cols() || (b.cols() == 1 && b.bd == 1)))
    return record(kAffine.shared, {w, x, bias});
  return compose_affine(bias, w, x, fits);
}

}  // namespace

[[gnu::flatten]] Expression operator*(const Expression& x, const Expression& y) { return kProduct.record_for(x, y); }

Expression affine_transform(ExpressionList xs) {
  const char* name = kAffine.shared.name;
  require(xs.size() % 2 == 1, name, ": expected a bias and pairs of a matrix and an operand, got ", xs.size(),
          " expressions");
  if (xs.size() == 3) return add_product(xs[0], xs[1], xs[2]);
  return compose(xs[0], name, [&] {
    // Each term is a node of its own. Those that depend on the least come first, so that one which is off a recurrent
    // chain does not have to wait for one which is on it.
    const auto dependence = [&](std::size_t term) {
      return xs[0].owner->count_upstream_matrices(node_in(*xs[0].owner, xs[term + 1], name));
    };
    Expression sum = xs[0];
    for (int done = -1, next = 0; next != INT_MAX; done = next) {
      next = INT_MAX;
      for (std::size_t term = 1; term < xs.size(); term += 2) {
        if (dependence(term) > done) next = std::min(next, dependence(term));
      }
      for (std::size_t term = 1; term < xs.size(); term += 2) {
        if (dependence(term) == next) sum = add_product(sum, xs[term], xs[term + 1]);
      }
    }
    return sum;
  });
}

Expression contract3d_1d(const Expression& a, const Expression& v) {
  const char* name = "contract3d_1d";
  const Dim &tensor = dim_of(a, name), &vector = dim_of(v, name);
  require(tensor.nd == 3 && same_extents(vector, {tensor[2]}), name, ": expected {i,j,k} and {k}, got ", tensor,
          " and ", vector);
  return compose(a, name, [&] { return reshape(kFlat.record_for(a, v), {tensor[0], tensor[1]}); });
}

Expression contract3d_1d(const Expression& a, const Expression& v, const Expression& b) {
  return compose(a, "contract3d_1d", [&] { return add_bias(contract3d_1d(a, v), b, "contract3d_1d"); });
}

Expression contract3d_1d_1d(const Expression& a, const Expression& u, const Expression& v) {
  const char* name = "contract3d_1d_1d";
  return compose(a, name, [&] {
    const Expression matrix = contract3d_1d(a, u);
    require(same_extents(dim_of(v, name), {a.dim()[1]}), name, ": expected {", a.dim()[1], "} to go with ", a.dim(),
            ", got ", v.dim());
    return kAffine.record_for(matrix, v);
  });
}

Expression contract3d_1d_1d(const Expression& a, const Expression& u, const Expression& v, const Expression& b) {
  return compose(a, "contract3d_1d_1d", [&] { return add_bias(contract3d_1d_1d(a, u, v), b, "contract3d_1d_1d"); });
}

Expression dot_product(const Expression& x, const Expression& y) { return record(kDotProduct, {x, y}); }

Expression trace_of_product(const Expression& x, const Expression& y) { return record(kTraceOfProduct, {x, y}); }

}  // namespace dynet
