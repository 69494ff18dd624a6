// A vocabulary: words and their ids.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "dynet/except.h"
#include "dynet/standard-headers.h"

namespace dynet {

/// Numbers words from 0, in order of first use.
class DYNET_API Dict {
 public:
  unsigned size() const { return static_cast<unsigned>(words_.size()); }
  bool contains(const std::string& word) const { return ids_.count(word) != 0; }
  /// Adds a new word. Once frozen, it gives the unknown word's id, or throws `std::runtime_error` if there is none.
  int convert(const std::string& word);
  const std::string& convert(const int& id) const;
  const std::vector<std::string>& get_words() const { return words_; }

  void freeze() { frozen_ = true; }
  bool is_frozen() const { return frozen_; }
  /// Adds the word that stands for all unknown ones. Call it once, after `freeze`.
  void set_unk(const std::string& word);
  /// -1 until `set_unk`.
  int get_unk_id() const { return unknown_id_; }
  /// Makes it as new: empty, not frozen and without an unknown word.
  void clear() { *this = Dict(); }

 private:
  int add(const std::string& word);

  std::vector<std::string> words_;
  std::unordered_map<std::string, int> ids_;
  bool frozen_ = false;
  int unknown_id_ = -1;
};

/// The ids of the words in `line`, which white space separates.
DYNET_API std::vector<int> read_sentence(const std::string& line, Dict& dict);
/// Appends the ids of the words before `|||` to `source`, and of those after it to `target`.
DYNET_API void read_sentence_pair(const std::string& line, std::vector<int>& source, Dict& source_dict,
                                  std::vector<int>& target, Dict& target_dict);

}  // namespace dynet
