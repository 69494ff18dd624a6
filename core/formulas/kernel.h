// Pointwise kernels, and how formulas become them.
//
// A formula is a plain struct: its members are its attributes, and its functions are templates over a number type `V`,
// which is a SIMD vector on the CPU and one float on a GPU. A kernel is what a back end runs: a call operator from
// `inputs` numbers to `outputs` numbers (a `V`, or an array of them), applied along runs of equal length.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

/// Marks what a GPU runs too.
#ifdef __CUDACC__
#define DYNET_KERNEL __device__
#else
#define DYNET_KERNEL
#endif

namespace dynet::detail {

template <std::size_t Inputs, std::size_t Outputs = 1> struct Kernel {
  static constexpr std::size_t inputs = Inputs;
  static constexpr std::size_t outputs = Outputs;
  /// Bit i says that input i is one number for the whole run.
  static constexpr unsigned scalar_inputs = 0;
  /// The output is one number: the sum over the run.
  static constexpr bool sums = false;
};

/// Has `value(x)`, and `derivative(x, y)` where y is the value.
struct Unary {
  static constexpr std::size_t arity = 1;
};

/// Has `value(a, b)`, `derivative_a(a, b, y)` and `derivative_b(a, b, y)`.
struct Binary {
  static constexpr std::size_t arity = 2;
};

/// The operands give the value. `Scalars` marks the operands that are stretched along the run.
template <class Formula, unsigned Scalars = 0, bool Sums = false> struct Value : Kernel<Formula::arity> {
  static constexpr unsigned scalar_inputs = Scalars;
  static constexpr bool sums = Sums;
  Formula formula;

  template <class... V> DYNET_KERNEL auto operator()(V... operands) const { return formula.value(operands...); }
};

/// The incoming gradient, the value and the operands give one operand's gradient. With `OfSum`, the value was summed
/// over the run, so it and its gradient are scalars.
template <class Formula, std::size_t Operand, unsigned Scalars = 0, bool OfSum = false> struct Gradient
    : Kernel<2 + Formula::arity> {
  static constexpr unsigned scalar_inputs = Scalars << 2 | (OfSum ? 0b11 : 0);
  static constexpr bool sums = (Scalars >> Operand & 1) != 0;
  Formula formula;

  template <class V, class... Operands> DYNET_KERNEL V operator()(V dy, V y, Operands... operands) const {
    if constexpr (Formula::arity == 1) {
      return dy * formula.derivative(operands..., y);
    } else if constexpr (Operand == 0) {
      return dy * formula.derivative_a(operands..., y);
    } else {
      return dy * formula.derivative_b(operands..., y);
    }
  }
};

template <class Formula> using Total = Value<Formula, 0, true>;

template <class... Items> struct List {
  static constexpr std::size_t size = sizeof...(Items);

  template <class Item> static constexpr std::size_t index_of() {
    constexpr std::array<bool, size> matches{std::is_same_v<Item, Items>...};
    std::size_t index = 0;
    while (index < size && !matches[index]) ++index;
    return index;
  }

  template <class... Others> constexpr List<Items..., Others...> operator+(List<Others...> /*others*/) const {
    return {};
  }
};

/// The kernels that elementwise operations need, for each of the formulas.
template <class... F> constexpr List<Value<F>..., Gradient<F, 0>...> unary_kernels;

template <class... F>
constexpr List<Value<F, 0>..., Gradient<F, 0, 0>..., Gradient<F, 1, 0>..., Value<F, 1>..., Gradient<F, 0, 1>...,
               Gradient<F, 1, 1>..., Value<F, 2>..., Gradient<F, 0, 2>..., Gradient<F, 1, 2>...>
    binary_kernels;

/// The kernels that operations need which sum a formula over a batch member.
template <class... F> constexpr List<Total<F>..., Gradient<F, 0, 0, true>...> unary_total_kernels;

template <class... F>
constexpr List<Total<F>..., Gradient<F, 0, 0, true>..., Gradient<F, 1, 0, true>...> binary_total_kernels;

}  // namespace dynet::detail
