// Cluster files, as trees of decisions that end in words.
#pragma once

#include <climits>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "dynet/dict.h"
#include "dynet/model.h"

namespace dynet::detail {

/// One outcome of one decision.
struct Choice {
  static constexpr unsigned kNone = UINT_MAX;

  bool exists() const { return decision != kNone; }

  unsigned decision = kNone, index = 0;
};

struct Decision {
  /// What leads here; nothing for the first decision.
  Choice from;
  /// Further decisions, or else word ids, in order of first appearance.
  std::vector<unsigned> outcomes;
  bool ends_in_words = false;
  /// Empty where there is nothing to decide. One row for two outcomes scores the first against 0.
  Parameter w, b;
};

/// Decisions come after those that lead to them.
struct ClusterTree {
  std::vector<Decision> decisions;
  /// By id, for all words of the dictionary: the last choice on the word's path.
  std::vector<Choice> words;
};

/// Lines are a class and a word. Both readers add new words to `dict`, and leave the parameters empty.
ClusterTree read_classes(TextFile& file, Dict& dict);
/// Lines are a path's symbols, a tab and a word.
ClusterTree read_hierarchy(TextFile& file, Dict& dict);
/// The text from which the same reader gives `tree` again. Each word is written as its id in decimal.
std::string format_clusters(const ClusterTree& tree);

}  // namespace dynet::detail
