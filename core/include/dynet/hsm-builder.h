// The hierarchical softmax.
#pragma once

#include <string>

#include "dynet/cfsm-builder.h"

namespace dynet {

/// p(word) is the product of the decisions along its path. Each line of the cluster file is the path's symbols,
/// separated by spaces, then a tab and the word; new words join `words`.
class DYNET_API HierarchicalSoftmaxBuilder : public detail::FactoredSoftmaxBuilder {
 public:
  HierarchicalSoftmaxBuilder() = default;
  HierarchicalSoftmaxBuilder(unsigned rep_dim, const std::string& cluster_file, Dict& words, ParameterCollection& model)
      : FactoredSoftmaxBuilder(Factoring::Hierarchy, rep_dim, cluster_file, words, model, true) {}
  HierarchicalSoftmaxBuilder(unsigned rep_dim, std::istream& clusters, Dict& words, ParameterCollection& model)
      : FactoredSoftmaxBuilder(Factoring::Hierarchy, rep_dim, clusters, words, model, true) {}

 protected:
  SoftmaxBuilder* duplicate() const override { return new HierarchicalSoftmaxBuilder(*this); }
};

}  // namespace dynet
