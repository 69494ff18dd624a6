// Selecting by index, as other operations use it.
#pragma once

#include "graph/record.h"

namespace dynet::detail {

/// One row of each batch member. `rows` is repeated cyclically over the batch.
Expression pick_rows_cyclically(const Expression& x, Words rows);

/// The reverse of `select_rows`: `size` rows of `background`, with those of `x` at `rows`. Of equal indices the last
/// wins.
Expression place_rows(const Expression& x, Words rows, unsigned size, float background);

}  // namespace dynet::detail
