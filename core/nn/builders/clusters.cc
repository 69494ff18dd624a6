#include "nn/builders/clusters.h"

#include <map>
#include <string_view>
#include <utility>

namespace dynet::detail {
namespace {

/// A line's path, as blank-separated symbols, and its word. Whatever follows, such as a count, is ignored.
struct Entry {
  std::string_view symbols, word;
};

class Reader {
 public:
  Reader(TextFile& file, Dict& dict) : file_(file), dict_(dict) {}

  template <class Split>
  ClusterTree read(const char* expected, const Split& split) {
    tree_.decisions.emplace_back();
    while (const auto line = file_.next_line()) {
      // UTF-16 without a byte order mark would pass for other words.
      if (line->find('\0') != std::string_view::npos) file_.fail_here("the file has zero bytes; save it as UTF-8 text");
      const Entry entry = split(*line);
      if (entry.word.empty()) file_.fail_here("expected ", expected, ", got ", excerpt(*line));
      add(entry);
    }
    if (tree_.words.empty()) file_.fail_here("the file lists no words");
    return std::move(tree_);
  }

 private:
  void add(Entry entry) {
    unsigned at = 0;
    for (std::string_view symbol; !(symbol = take_word(entry.symbols)).empty();) {
      const auto next = static_cast<unsigned>(tree_.decisions.size());
      const auto [branch, is_new] = branches_.try_emplace({at, std::string(symbol)}, next);
      if (is_new) {
        const Choice choice = add_outcome(at, next, false, entry.word);
        tree_.decisions.emplace_back().from = choice;
      }
      at = branch->second;
    }
    const std::string word(entry.word);
    const bool is_unknown = dict_.is_frozen() && !dict_.contains(word);
    if (is_unknown && dict_.get_unk_id() < 0) file_.fail_here("the frozen dictionary lacks the word ", excerpt(word));
    const auto id = static_cast<unsigned>(dict_.convert(word));
    tree_.words.resize(dict_.size());
    if (tree_.words[id].exists()) {
      file_.fail_here("the word ", excerpt(word), is_unknown ? " counts as the unknown word, which" : "",
                      " is listed already");
    }
    tree_.words[id] = add_outcome(at, id, true, word);
  }

  Choice add_outcome(unsigned at, unsigned outcome, bool is_word, std::string_view word) {
    Decision& decision = tree_.decisions[at];
    if (!decision.outcomes.empty() && decision.ends_in_words != is_word) {
      file_.fail_here("the path of ", excerpt(word), is_word ? " stops inside" : " goes on past the end of",
                      " an earlier word's path");
    }
    decision.ends_in_words = is_word;
    decision.outcomes.push_back(outcome);
    return {at, static_cast<unsigned>(decision.outcomes.size() - 1)};
  }

  TextFile& file_;
  Dict& dict_;
  ClusterTree tree_;
  /// The decision that follows a decision and a symbol.
  std::map<std::pair<unsigned, std::string>, unsigned> branches_;
};

}  // namespace

ClusterTree read_classes(TextFile& file, Dict& dict) {
  return Reader(file, dict).read("a class and a word", [](std::string_view line) -> Entry {
    return {take_word(line), take_word(line)};
  });
}

ClusterTree read_hierarchy(TextFile& file, Dict& dict) {
  return Reader(file, dict).read("a path, a tab and a word", [](std::string_view line) -> Entry {
    const std::size_t tab = std::min(line.find('\t'), line.size());
    std::string_view rest = line.substr(tab);
    return {line.substr(0, tab), take_word(rest)};
  });
}

std::string format_clusters(const ClusterTree& tree) {
  std::string text;
  for (const Decision& decision : tree.decisions) {
    if (!decision.ends_in_words) continue;
    std::string path;
    for (Choice choice = decision.from; choice.exists(); choice = tree.decisions[choice.decision].from) {
      path.insert(0, std::to_string(choice.index) + (path.empty() ? "" : " "));
    }
    for (const unsigned word : decision.outcomes) text += path + '\t' + std::to_string(word) + '\n';
  }
  return text;
}

}  // namespace dynet::detail
