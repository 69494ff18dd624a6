// Reads text model files. Everything is read and checked before any parameter changes.
#include <algorithm>
#include <optional>
#include <span>
#include <unordered_set>

#include "base/shapes.h"
#include "dynet/io.h"
#include "model/collection.h"
#include "model/text_format.h"
#include "model/value_list.h"

namespace dynet {

using detail::require;

namespace {

constexpr const char* kOperation = "TextFileLoader";

struct Record {
  bool is_table = false;
  std::string name;
  Dim dim;
  std::uint64_t bytes = 0;
  bool has_gradient = false;
  std::vector<float> values, gradient;
  /// The parameter that will take the record, if there is one yet.
  ParameterStorageBase* target = nullptr;
  std::unordered_set<unsigned> touched_rows;
};

class Reader {
 public:
  explicit Reader(const std::string& path) : file_(path, kOperation) {}

  /// The next record, without its lists. Call `read_lists` or `skip_lists` before the next one.
  std::optional<Record> next_header() {
    const auto line = file_.next_line();
    if (!line) return std::nullopt;
    std::string_view rest = *line;
    const std::string_view tag = detail::take_word(rest);
    Record record{.is_table = tag == detail::kTableTag, .name = std::string(detail::take_word(rest))};
    std::istringstream shape{std::string(detail::take_word(rest))};
    const auto bytes = detail::parse_number<std::uint64_t>(detail::take_word(rest));
    // Old files have no last field, and always have a gradient.
    const std::string_view gradient = detail::take_word(rest);
    record.has_gradient = gradient.empty() || gradient == detail::kWithGradient;
    if (!(record.is_table || tag == detail::kDenseTag) || !(shape >> record.dim) || shape.peek() != EOF || !bytes ||
        !(record.has_gradient || gradient == detail::kWithoutGradient) || !detail::take_word(rest).empty()) {
      file_.fail_here("expected a header such as '#Parameter# /w {2,3} 97 ZERO_GRAD', got ", detail::excerpt(*line));
    }
    record.bytes = *bytes;
    try {
      detail::check_limits(record.dim, record.name.c_str());
    } catch (const std::invalid_argument& error) {
      file_.fail_here(error.what());
    }
    if (record.dim.bd != 1 || (record.is_table && record.dim.nd == 0)) {
      file_.fail_here(record.name, " cannot have the shape ", record.dim);
    }
    return record;
  }

  void read_lists(Record& record, ParameterStorageBase* target) {
    record.target = target;
    if (target != nullptr && target->get_whole_dim() != record.dim) {
      file_.fail_here(record.name, " has the shape ", record.dim, ", and the parameter ", target->name, " has ",
                      target->get_whole_dim());
    }
    record.values = read_list(record, "values of ");
    if (record.has_gradient) record.gradient = read_list(record, "gradient of ");
  }

  /// The byte count is only a shortcut: it is wrong once an editor has changed the line ends.
  void skip_lists(const Record& record) {
    if (record.dim.size() == 0) return;
    const std::size_t lists = record.has_gradient ? 2 : 1;
    if (record.bytes == lists * detail::value_list_bytes(record.dim.size()) && file_.skip(lists, record.bytes, '#'))
      return;
    for (std::size_t list = 0; list < lists; ++list) {
      if (file_.next_line().value_or("#").starts_with('#')) file_.fail_here("a list of ", record.name, " is missing");
    }
  }

 private:
  std::vector<float> read_list(const Record& record, const char* what) {
    // An empty list is a blank line, which the file skips.
    if (record.dim.size() == 0) return {};
    return detail::parse_value_list(file_, file_.next_line().value_or(""), record.dim.size(), what + record.name);
  }

  detail::TextFile file_;
};

Record read_named(const std::string& path, const std::string& key, bool table, ParameterStorageBase* target,
                  unsigned occurrence = 0) {
  require(!key.empty(), kOperation, ": a single parameter needs a key");
  Reader reader(path);
  unsigned match_count = 0;
  while (auto record = reader.next_header()) {
    if (record->is_table == table && record->name == key && match_count++ == occurrence) {
      reader.read_lists(*record, target);
      return std::move(*record);
    }
    reader.skip_lists(*record);
  }
  detail::fail<std::runtime_error>(kOperation, ": ", path, " has no ", match_count > 0 ? "further " : "",
                                   table ? "lookup table" : "parameter", " named '", key, "'");
}

/// Everything that can fail comes before the first parameter changes.
void assign(std::span<Record> records) {
  for (Record& record : records) {
    record.target->prepare_change();
    if (record.has_gradient) record.target->whole_gradients();
    // Only the rows that have a gradient are touched, so that a sparse update goes on as it would have.
    const std::size_t row_size = record.target->dim.size();
    for (std::size_t start = 0; record.is_table && start < record.gradient.size(); start += row_size) {
      if (std::ranges::any_of(std::span(record.gradient).subspan(start, row_size), [](float x) { return x != 0; })) {
        record.touched_rows.insert(static_cast<unsigned>(start / row_size));
      }
    }
  }
  for (Record& record : records) {
    ParameterStorageBase& storage = *record.target;
    storage.clear_all();
    storage.assign(record.values);
    if (!record.has_gradient) continue;
    TensorTools::set_elements(storage.whole_gradients(), record.gradient);
    storage.nonzero_grad = true;
    if (record.is_table) static_cast<LookupParameterStorage&>(storage).non_zero_grads.swap(record.touched_rows);
  }
}

void populate_one(const std::string& path, const std::string& key, ParameterStorageBase& storage) {
  Record record = read_named(path, key, detail::is_table(storage), &storage);
  assign({&record, 1});
}

/// `add` initialises the parameter at random, as DyNet does, so that later parameters get the same draws.
template <class Add>
auto take_over(ParameterCollection& model, Record record, const Add& add) {
  detail::CollectionTransaction transaction(model.contents());
  auto added = add(record.dim);
  added.checked().name = record.name;
  record.target = &added.checked();
  assign({&record, 1});
  transaction.commit();
  return added;
}

}  // namespace

void TextFileLoader::populate(ParameterCollection& model, const std::string& key) {
  const detail::Collection& collection = model.contents();
  const std::string prefix = detail::key_prefix(key);
  Reader reader(filename_);
  std::vector<Record> staged;
  std::size_t dense = 0, tables = 0;
  while (auto record = reader.next_header()) {
    ParameterStorageBase* target = nullptr;
    if (record->name.starts_with(prefix)) {
      const std::size_t position = record->is_table ? tables++ : dense++;
      if (record->is_table && position < collection.tables.size()) target = collection.tables[position].get();
      if (!record->is_table && position < collection.dense.size()) target = collection.dense[position].get();
    }
    if (target == nullptr) {
      reader.skip_lists(*record);
    } else {
      reader.read_lists(*record, target);
      staged.push_back(std::move(*record));
    }
  }
  require<std::runtime_error>(dense == collection.dense.size() && tables == collection.tables.size(), kOperation, ": ",
                              filename_, " has ", dense, " parameters and ", tables, " lookup tables under the key '",
                              key, "', and the collection has ", collection.dense.size(), " and ",
                              collection.tables.size());
  assign(staged);
}

void TextFileLoader::populate(Parameter& param, const std::string& key) {
  populate_one(filename_, key, param.checked());
}

void TextFileLoader::populate(LookupParameter& param, const std::string& key) {
  populate_one(filename_, key, param.checked());
}

Parameter TextFileLoader::load_param(ParameterCollection& model, const std::string& key, unsigned occurrence) {
  return take_over(model, read_named(filename_, key, false, nullptr, occurrence),
                   [&](const Dim& dim) { return model.add_parameters(dim); });
}

LookupParameter TextFileLoader::load_lookup_param(ParameterCollection& model, const std::string& key,
                                                  unsigned occurrence) {
  return take_over(model, read_named(filename_, key, true, nullptr, occurrence), [&](const Dim& whole) {
    Dim row = whole;
    row.resize(row.nd - 1);
    detail::check_loaded_row_count(whole[row.nd], row, filename_, key, kOperation);
    return model.add_lookup_parameters(whole[row.nd], row);
  });
}

bool TextFileLoader::contains(const std::string& key) const {
  Reader reader(filename_);
  while (const auto record = reader.next_header()) {
    if (record->name == key) return true;
    reader.skip_lists(*record);
  }
  return false;
}

void load_dynet_model(const std::string& filename, ParameterCollection* model) {
  require(model != nullptr, "load_dynet_model: the model is null");
  TextFileLoader(filename).populate(*model, detail::kModelKey);
}

}  // namespace dynet
