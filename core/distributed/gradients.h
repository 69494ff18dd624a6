// Sums a collection's gradients over the ranks.
//
// The ranks first tell each other which rows they have touched. All then lay out the dense gradients and the rows that
// any of them has touched in the same way, so that one sum serves for all that are on one device.
#pragma once

#include <string>
#include <vector>

#include "distributed/group.h"
#include "model/collection.h"
#include "model/rows.h"

namespace dynet::detail {

/// Adds to a note which tables have no deferred decay and, `with_rows`, their touched rows.
void describe_tables(const Collection& collection, bool with_rows, std::string& note);
/// Marks the rows that any rank has touched. A table's deferred decay is applied if any rank has done that, as reading
/// the table does: it rounds, so the ranks would otherwise drift apart.
void merge_tables(const Collection& collection, Notes notes);

/// It keeps its memory for the next update.
class GradientSum {
 public:
  /// Finds the adders for the collection's devices. All ranks must agree on which parameters share a device.
  void connect(Group& group, const Collection& collection);
  /// For parameters that are not frozen, after `connect` and `merge_tables`. Returns how many floats it has summed.
  std::size_t run(Group& group, const Collection& collection);

 private:
  struct Lane {
    const Device* device;
    Adder* adder;
    Buffer packed;
  };

  void select(const Collection& collection, const Device* device);
  void copy(float* packed, bool outwards);

  std::vector<Lane> lanes_;
  /// The first `selected_` are in use.
  std::vector<Runs> runs_;
  std::size_t selected_ = 0;
  std::vector<Address> places_;
};

}  // namespace dynet::detail
