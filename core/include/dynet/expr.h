// The operations. Each checks its shapes and indices, adds nodes and computes nothing; one that throws adds none.
// Operands have the same batch count or a batch of 1, which all members share. Elementwise operations stretch extents
// of 1, with the shapes aligned at the first axis.
#pragma once

#include "dynet/dynet.h"
#include "dynet/expr-arithmetic.h"
#include "dynet/expr-attention.h"
#include "dynet/expr-convolution.h"
#include "dynet/expr-custom.h"
#include "dynet/expr-inputs.h"
#include "dynet/expr-layout.h"
#include "dynet/expr-losses.h"
#include "dynet/expr-lstm.h"
#include "dynet/expr-noise.h"
#include "dynet/expr-pointwise.h"
#include "dynet/expr-products.h"
#include "dynet/expr-reductions.h"
#include "dynet/expr-types.h"
