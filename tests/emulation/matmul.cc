// Tests the matmul kernels of one instruction set against double precision, for processors that are only emulated.
//
// It needs no operating system, because Bochs, which emulates AVX-512, runs it from a boot sector. So it includes the
// kernels' sources and stands in for the rest of the engine. tests/emulation/run builds and runs it.
#include "cpu/isa/matmul.cc"

#include "cpu/isa/int8_matmul.cc"
#include "cpu/isa/tile.cc"

extern "C" void print_text(const char* text);

namespace dynet::detail {
namespace {

bool uses_dot_product_instructions = false;
alignas(64) float scratch[kScratchFloats];

}  // namespace

float* thread_scratch() { return scratch; }
unsigned thread_limit() { return 2; }
void parallel_for_range(std::size_t count, std::size_t /*work*/, RangeBody body) {
  body.call(body.state, count / 2, count);
  body.call(body.state, 0, count / 2);
}
bool products_in_bfloat16() { return false; }
bool multiplies_bfloat16() { return false; }
bool has_int8_dot_product(std::size_t /*vector_bytes*/) { return uses_dot_product_instructions; }
// No matrix here has a cache.
float* Arena::allocate_floats(std::size_t /*count*/) { __builtin_trap(); }
PackedMatrixCache::Entry PackedMatrixCache::acquire(Layout, std::size_t, bool) noexcept { __builtin_trap(); }
void PackedMatrixCache::count_streaming_use() noexcept { __builtin_trap(); }
void PackedMatrixCache::publish(Layout) noexcept { __builtin_trap(); }

namespace {

constexpr std::size_t kMaxElements = 1 << 16, kMaxColumns = 19, kMaxLength = 4200;
float weights[kMaxElements], row_scales[kMaxLength], x[kMaxColumns][kMaxLength], y[kMaxColumns][kMaxLength];
alignas(4) std::byte stored[4 * kMaxElements];

/// An integer in [-128, 127].
int draw_byte() {
  static std::uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  return static_cast<int>(state >> 24) - 128;
}

/// Every type represents the weights exactly. Extreme operands give the largest sums of either sign.
RowMajorMatrix fill_operands(std::size_t rows, std::size_t cols, ElementType type, bool is_extreme) {
  for (std::size_t i = 0; i < rows * cols; ++i) {
    const int integer = is_extreme ? (i / cols % 2 == 0 ? 127 : -128) : draw_byte();
    const float value = weights[i] =
        static_cast<float>(integer) * (row_scales[i / cols] = i / cols % 3 == 0 ? 1 : 0.25F);
    const auto store = [&](auto element) { __builtin_memcpy(stored + i * sizeof element, &element, sizeof element); };
    if (type == ElementType::i8) store(static_cast<std::int8_t>(integer));
    if (type == ElementType::f16) store(static_cast<_Float16>(value));
    if (type == ElementType::bf16) store(static_cast<std::uint16_t>(__builtin_bit_cast(std::uint32_t, value) >> 16));
    if (type == ElementType::f32) store(value);
  }
  for (std::size_t j = 0; j < kMaxColumns; ++j) {
    for (std::size_t k = 0; k < rows || k < cols; ++k)
      x[j][k] = is_extreme ? (j % 2 == 0 ? 0x1p90F : -0x1p-80F) : static_cast<float>(draw_byte()) / 77;
  }
  return {stored, rows, cols, type, row_scales};
}

bool matches_reference(const RowMajorMatrix& w, bool is_transposed, std::size_t count, bool is_extreme) {
  const std::size_t rows = is_transposed ? w.cols : w.rows, depth = is_transposed ? w.rows : w.cols;
  constexpr float kGuard = 12345;
  Address inputs[kMaxColumns], outputs[kMaxColumns];
  for (std::size_t j = 0; j < count; ++j) inputs[j] = x[j], outputs[j] = y[j], y[j][rows] = kGuard;
  DYNET_ISA::matmul_frozen({.data = nullptr, .rows = w.rows, .cols = w.cols, .frozen = &w}, is_transposed,
                           {inputs, nullptr, outputs, count});
  // The rounding errors of equal activations are equal too, and add up.
  const double int8_tolerance = is_extreme ? 0.02 * 0.02 : 0.04 * 0.04 / static_cast<double>(depth);
  const double squared_tolerance = w.type == ElementType::i8 && !is_transposed ? int8_tolerance : 1e-11;
  for (std::size_t j = 0; j < count; ++j) {
    if (y[j][rows] != kGuard) return false;
    for (std::size_t i = 0; i < rows; ++i) {
      double error = y[j][i], row_squares = 0, column_squares = 0;
      for (std::size_t k = 0; k < depth; ++k) {
        const double a = weights[is_transposed ? k * w.cols + i : i * w.cols + k], b = x[j][k];
        error -= a * b, row_squares += a * a, column_squares += b * b;
      }
      if (!(error * error <= squared_tolerance * row_squares * column_squares)) return false;
    }
  }
  return true;
}

bool test_type(ElementType type) {
  constexpr std::size_t kShapes[][2] = {{2, 2}, {3, 31}, {17, 33}, {16, 64}, {67, 50}, {70, 97}, {5, 4099}, {130, 7}};
  bool passes = true;
  for (const auto& [rows, cols] : kShapes) {
    for (const bool is_extreme : {false, true}) {
      const RowMajorMatrix w = fill_operands(rows, cols, type, is_extreme);
      for (const std::size_t count : {1, 2, 5, 7, 19}) {
        passes &= matches_reference(w, false, count, is_extreme) && matches_reference(w, true, count, is_extreme);
      }
    }
  }
  return passes;
}

void report_result(const char* name, ElementType type) {
  print_text(test_type(type) ? "PASSED " : "FAILED ");
  print_text(name);
}

}  // namespace

extern "C" void run_tests() {
  report_result("f32\n", ElementType::f32);
  report_result("f16\n", ElementType::f16);
  report_result("bf16\n", ElementType::bf16);
  report_result("i8\n", ElementType::i8);
  uses_dot_product_instructions = true;
  report_result("i8 with dot product instructions\n", ElementType::i8);
}

}  // namespace dynet::detail
