#include "dynet/dict.h"

#include <locale>
#include <sstream>

#include "base/error.h"

namespace dynet {

using detail::require;

namespace {

template <class Visit>
void for_each_word(const std::string& line, const Visit& visit) {
  std::istringstream in(line);
  in.imbue(std::locale::classic());
  for (std::string word; in >> word;) visit(word);
}

}  // namespace

int Dict::add(const std::string& word) {
  const auto [entry, is_new] = ids_.try_emplace(word, static_cast<int>(words_.size()));
  try {
    if (is_new) words_.push_back(word);
  } catch (...) {
    ids_.erase(entry);
    throw;
  }
  return entry->second;
}

int Dict::convert(const std::string& word) {
  if (!frozen_) return add(word);
  const auto found = ids_.find(word);
  if (found != ids_.end()) return found->second;
  require<std::runtime_error>(unknown_id_ >= 0, "Dict: the word '", word, "' is unknown, and the dictionary is frozen");
  return unknown_id_;
}

const std::string& Dict::convert(const int& id) const {
  require(static_cast<std::size_t>(id) < words_.size(), "Dict: there is no word ", id, "; there are ", words_.size());
  return words_[static_cast<std::size_t>(id)];
}

void Dict::set_unk(const std::string& word) {
  require<std::runtime_error>(frozen_, "set_unk: freeze the dictionary first");
  require<std::runtime_error>(unknown_id_ < 0, "set_unk: the dictionary has an unknown word already");
  unknown_id_ = add(word);
}

std::vector<int> read_sentence(const std::string& line, Dict& dict) {
  std::vector<int> ids;
  for_each_word(line, [&](const std::string& word) { ids.push_back(dict.convert(word)); });
  return ids;
}

void read_sentence_pair(const std::string& line, std::vector<int>& source, Dict& source_dict, std::vector<int>& target,
                        Dict& target_dict) {
  bool in_target = false;
  for_each_word(line, [&](const std::string& word) {
    if (word == "|||") {
      in_target = true;
    } else {
      (in_target ? target : source).push_back((in_target ? target_dict : source_dict).convert(word));
    }
  });
}

}  // namespace dynet
