// What recurrent and softmax builders have in common.
#pragma once

#include <cstddef>
#include <memory>
#include <typeinfo>
#include <vector>

#include "base/error.h"
#include "dynet/rnn.h"
#include "graph/record.h"

namespace dynet::detail {

inline Expression load_parameter(ComputationGraph& graph, const Parameter& p, bool update) {
  return update ? parameter(graph, p) : const_parameter(graph, p);
}

/// The graph of a node that a builder made in `new_graph`.
inline ComputationGraph& builder_graph(const Expression& anchor, const char* call) {
  require(!is_empty(anchor), call, ": call new_graph on the builder first");
  require<std::runtime_error>(anchor.owner->holds(anchor), call,
                              ": the builder's graph was cleared, reverted or deleted; call new_graph again");
  return *anchor.pg;
}

/// `vector` must be one of `graph`'s nodes, with `size` rows and one column.
inline void check_vector_in(const Graph& graph, const Expression& vector, unsigned size, const char* call) {
  const Dim& dim = *graph.tape()[node_in(graph, vector, call)].signature->dim;
  require(dim.rows() == size && dim.batch_size() == size, call, ": expected a vector of ", size, ", got ", dim);
}

/// Owns `copy`. A subclass that inherits its parent's `duplicate` would lose its own part.
template <class Builder>
std::unique_ptr<Builder> checked_clone(const Builder& original, Builder* copy) {
  std::unique_ptr<Builder> owned(copy);
  require<std::runtime_error>(copy != nullptr && typeid(*copy) == typeid(original),
                              "clone: the builder's class does not override `duplicate`");
  return owned;
}

inline std::vector<Expression> only_live(std::vector<Expression> expressions) {
  std::erase_if(expressions, [](const Expression& x) { return is_empty(x) || x.is_stale(); });
  return expressions;
}

/// Shrinks a vector back to its present size unless `keep` is called.
template <class T>
class Appending {
 public:
  explicit Appending(std::vector<T>& items) : items_(items), size_(items.size()) {}
  Appending(const Appending&) = delete;
  Appending& operator=(const Appending&) = delete;
  ~Appending() {
    while (items_.size() > size_) items_.pop_back();
  }

  void keep() { size_ = items_.size(); }

 private:
  std::vector<T>& items_;
  std::size_t size_;
};

}  // namespace dynet::detail
