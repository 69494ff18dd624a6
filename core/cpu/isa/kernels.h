// The back end of one instruction set.
//
// Everything in this folder is compiled once per instruction set, in the namespace `DYNET_ISA`. It must not emit an
// inline function that other objects share, or the linker might hand AVX-512 code to an older processor; a test checks.
#pragma once

#include "cpu/cpu.h"

namespace dynet::detail::DYNET_ISA {

class Kernels final : public CpuBackend {
 public:
  void map(std::size_t index, const void* kernel, const OperandList* inputs, const OperandList* outputs,
           OperandShape extent) override;
  void matmul(Matrix w, Addresses x, Addresses bias, Addresses y, std::size_t count) override;
  void matmul_transposed(Matrix w, Addresses x, Addresses y, std::size_t count) override;
  void accumulate_outer_products(Address w, std::size_t rows, std::size_t cols, Addresses left, Addresses right,
                                 std::size_t count) override;
  void map_lines(std::size_t index, const void* kernel, AxisSplit shape, const OperandList* inputs,
                 const OperandList* outputs, std::size_t count) override;
  void copy_strided(const StridedLayout& grid, Addresses x, Addresses y, std::size_t count) override;
  void running_sum(AxisSplit shape, bool from_end, Addresses x, Addresses y, std::size_t count) override;
  void select(const Selection& selection, Addresses x, Addresses positions, std::size_t count) override;
  std::uint32_t largest_index(Addresses indices, OperandShape extent) override;
  void gather(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) override;
  void scatter(const Indexing& indexing, Addresses x, Addresses indices, Addresses y, std::size_t count) override;
  void sparse_matmul(const Sparse& s, bool transposed, std::size_t height, Addresses x, Addresses y,
                     std::size_t count) override;
  void sampled_matmul(const Sparse& s, std::size_t height, Addresses left, Addresses right, std::size_t count) override;
  void uniform(const std::uint64_t* keys, Addresses y, OperandShape extent) override;
  void dequantize_rows(const RowMajorMatrix& matrix, std::size_t first_row, std::size_t row_count,
                       float* target) override;
  const WindowKernels& window_kernels() const override;
  AttentionKernels& get_attention_kernels() const override;
};

}  // namespace dynet::detail::DYNET_ISA
