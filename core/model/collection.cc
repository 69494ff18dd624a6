#include "model/collection.h"

#include <algorithm>
#include <span>

#include "base/text_file.h"
#include "dynet/init.h"
#include "dynet/model.h"
#include "model/rows.h"
#include "model/shared_storages.h"
#include "runtime/random.h"
#include "runtime/runtime.h"
#include "runtime/sharing.h"

namespace dynet {

using detail::Collection;
using detail::require;

namespace {

/// Deep enough for any model, and shallow enough for the recursion that frees a chain of parents.
constexpr std::ptrdiff_t kMaxNesting = 1000;

/// A name's first use has no suffix, unless the name is empty.
std::string numbered(const std::string& name, unsigned earlier_uses) {
  return earlier_uses == 0 && !name.empty() ? name : name + "_" + std::to_string(earlier_uses);
}

/// The first use number of `name` at which `numbered` gives a new name. A given name such as `w_1` can collide with
/// the second use of `w`, in either order.
unsigned find_use_number(const std::map<std::string, unsigned>& use_counts, const std::string& name) {
  const auto get_use_count = [&](const std::string& key) {
    const auto found = use_counts.find(key);
    return found != use_counts.end() ? found->second : 0;
  };
  const auto is_taken = [&](const std::string& candidate) {
    if (get_use_count(candidate) > 0) return true;
    const std::size_t separator = candidate.rfind('_');
    if (separator == std::string::npos) return false;
    const std::string stem = candidate.substr(0, separator);
    const auto number = detail::parse_number<unsigned>(std::string_view(candidate).substr(separator + 1));
    return number && *number < get_use_count(stem) && numbered(stem, *number) == candidate;
  };
  unsigned number = get_use_count(name);
  while (is_taken(numbered(name, number))) ++number;
  return number;
}

void check_name(const std::string& name, const char* operation) {
  require<std::runtime_error>(!name.contains('/'), operation, ": a name cannot contain '/', got '", name, "'");
}

template <class Storage>
using StorageList = std::vector<std::shared_ptr<Storage>>;

/// Initialises a new parameter and enters it in `owner` and its ancestors. Whatever can fail comes first.
template <class Storage>
std::shared_ptr<Storage> adopt(std::shared_ptr<Storage> storage, const ParameterInit& init, const std::string& name,
                               Collection& owner, StorageList<Storage> Collection::* list) {
  check_name(name, "add_parameters");
  unsigned& uses = owner.parameter_names[name];
  const unsigned use_number = find_use_number(owner.parameter_names, name);
  storage->name = owner.name + numbered(name, use_number);
  storage->decay_rate = owner.decay_rate;
  bool skips_initialization = false;
  for (Collection* at = &owner; at != nullptr; at = at->parent.get()) {
    skips_initialization |= at->skips_initialization;
    if ((at->*list).size() == (at->*list).capacity()) (at->*list).reserve(2 * (at->*list).size() + 1);
  }
  if (detail::parameters_are_shared) detail::register_shared_storage(storage);
  Tensor values = storage->whole_values();
  if (!skips_initialization) init.initialize_params(values);
  uses = use_number + 1;
  for (Collection* at = &owner; at != nullptr; at = at->parent.get()) (at->*list).push_back(storage);
  return storage;
}

template <class Storage>
std::shared_ptr<Storage> find(const StorageList<Storage>& list, const std::string& name, const Collection& owner) {
  const auto found = std::ranges::find(list, name, &Storage::name);
  require<std::runtime_error>(found != list.end(), "the collection ", owner.name,
                              " has no parameter of that kind named '", name, "'");
  return *found;
}

std::size_t count_scalars(const Collection& collection, bool frozen_too) {
  std::size_t count = 0;
  for (const auto& storage : collection.dense) count += frozen_too || storage->updated ? storage->size() : 0;
  for (const auto& storage : collection.tables) count += frozen_too || storage->updated ? storage->size() : 0;
  return count;
}

/// Clients may read the storages directly, so they get true values.
template <class Storage>
const std::shared_ptr<Storage>& expose_storage(const std::shared_ptr<Storage>& storage) {
  storage->expose();
  storage->fold_decay();
  return storage;
}

template <class Storage>
const StorageList<Storage>& expose_storages(const StorageList<Storage>& storages) {
  std::ranges::for_each(storages, expose_storage<Storage>);
  return storages;
}

}  // namespace

ParameterCollection::ParameterCollection() : contents_(std::make_shared<Collection>()) {
  contents_->name = "/";
  contents_->decay_rate = std::make_shared<detail::DecayRate>();
  contents_->decay_rate->own = default_weight_decay_lambda;
  contents_->decay_rate->root = contents_;
}

Parameter ParameterCollection::add_parameters(const Dim& dim, float scale, const std::string& name, Device* device) {
  if (scale == 0) return add_parameters(dim, ParameterInitGlorot(), name, device);
  return add_parameters(dim, ParameterInitUniform(scale), name, device);
}

Parameter ParameterCollection::add_parameters(const Dim& dim, Device* device) {
  return add_parameters(dim, 0.0F, "", device);
}

Parameter ParameterCollection::add_parameters(const Dim& dim, const std::string& name, Device* device) {
  return add_parameters(dim, 0.0F, name, device);
}

Parameter ParameterCollection::add_parameters(const Dim& dim, const ParameterInit& init, const std::string& name,
                                              Device* device) {
  auto storage = std::make_shared<ParameterStorage>(dim, &detail::device_or_default(device, "add_parameters"));
  return adopt(std::move(storage), init, name, *contents_, &Collection::dense);
}

LookupParameter ParameterCollection::add_lookup_parameters(unsigned rows, const Dim& dim, const std::string& name,
                                                           Device* device) {
  return add_lookup_parameters(rows, dim, ParameterInitGlorot(true), name, device);
}

LookupParameter ParameterCollection::add_lookup_parameters(unsigned rows, const Dim& dim, const ParameterInit& init,
                                                           const std::string& name, Device* device) {
  auto storage =
      std::make_shared<LookupParameterStorage>(rows, dim, &detail::device_or_default(device, "add_lookup_parameters"));
  return adopt(std::move(storage), init, name, *contents_, &Collection::tables);
}

ParameterCollection ParameterCollection::add_subcollection(const std::string& name, float weight_decay_lambda) {
  check_name(name, "add_subcollection");
  require(std::ranges::count(contents_->name, '/') <= kMaxNesting, "add_subcollection: collections nest at most ",
          kMaxNesting, " deep");
  ParameterCollection child(std::make_shared<Collection>());
  unsigned& uses = contents_->collection_names[name];
  const unsigned use_number = find_use_number(contents_->collection_names, name);
  child.contents_->name = contents_->name + numbered(name, use_number) + "/";
  child.contents_->parent = contents_;
  child.contents_->decay_rate = std::make_shared<detail::DecayRate>();
  child.contents_->decay_rate->parent = contents_->decay_rate;
  if (!(weight_decay_lambda < 0)) child.set_weight_decay_lambda(weight_decay_lambda);
  uses = use_number + 1;
  return child;
}

float ParameterCollection::gradient_l2_norm() const {
  std::vector<detail::Runs> items;
  for (const auto& storage : contents_->dense) items.push_back(detail::whole(*storage));
  for (const auto& table : contents_->tables) items.push_back(detail::touched_rows(*table));
  std::erase_if(items, [](const detail::Runs& item) { return !item.storage->has_gradient_memory(); });
  detail::RunResults sums;
  return static_cast<float>(detail::gradient_norm(items, sums));
}

void ParameterCollection::reset_gradient() {
  for (const auto& storage : contents_->dense) storage->clear();
  for (const auto& table : contents_->tables) table->clear();
}

void ParameterCollection::set_skip_initialization(bool on) { contents_->skips_initialization = on; }

std::size_t ParameterCollection::size() const { return contents_->dense.size(); }

std::size_t ParameterCollection::parameter_count() const { return count_scalars(*contents_, true); }

std::size_t ParameterCollection::updated_parameter_count() const { return count_scalars(*contents_, false); }

std::string ParameterCollection::get_fullname() const { return contents_->name; }

void ParameterCollection::set_weight_decay_lambda(float lambda) {
  require<std::domain_error>(lambda >= 0 && lambda < 1, "weight decay: expected a lambda in [0, 1), got ", lambda);
  contents_->decay_rate->own = lambda;
}

L2WeightDecay& ParameterCollection::get_weight_decay() const {
  static L2WeightDecay stateless;
  return stateless;
}

float ParameterCollection::get_weight_decay_lambda() const { return contents_->decay_rate->lambda(); }

const StorageList<ParameterStorage>& ParameterCollection::parameters_list() const {
  return expose_storages(contents_->dense);
}

const StorageList<LookupParameterStorage>& ParameterCollection::lookup_parameters_list() const {
  return expose_storages(contents_->tables);
}

std::shared_ptr<ParameterStorage> ParameterCollection::get_parameter_storage(const std::string& full_name) const {
  return expose_storage(find(contents_->dense, full_name, *contents_));
}

std::shared_ptr<LookupParameterStorage> ParameterCollection::get_lookup_parameter_storage(
    const std::string& full_name) const {
  return expose_storage(find(contents_->tables, full_name, *contents_));
}

namespace detail {

std::vector<ParameterStorageBase*> Collection::all() const {
  std::vector<ParameterStorageBase*> storages;
  storages.reserve(dense.size() + tables.size());
  for (const auto& storage : dense) storages.push_back(storage.get());
  for (const auto& table : tables) storages.push_back(table.get());
  return storages;
}

std::string name_under_key(const ParameterStorageBase& storage, const Collection& collection, const std::string& key) {
  if (key.empty()) return storage.name;
  // A parameter that was loaded under a key has a name of its own, without the collection's prefix.
  return key_prefix(key) + storage.name.substr(storage.name.starts_with(collection.name) ? collection.name.size() : 0);
}

void check_loaded_row_count(unsigned row_count, const Dim& row, const std::string& path, const std::string& key,
                            const char* operation) {
  constexpr unsigned kMaxEmptyRows = 1 << 21;
  require<std::runtime_error>(row.size() > 0 || row_count <= kMaxEmptyRows, operation, ": ", path, ": '", key, "' has ",
                              row_count, " empty rows, and load_lookup_param accepts at most ", kMaxEmptyRows,
                              "; add the table and call populate instead");
}

std::shared_ptr<Collection> root_of(const ParameterStorageBase& storage) {
  const DecayRate* rate = storage.decay_rate.get();
  while (rate != nullptr && rate->parent != nullptr) rate = rate->parent.get();
  return rate != nullptr ? rate->root.lock() : nullptr;
}

CollectionSavepoint::CollectionSavepoint(const Collection& collection)
    : dense_count_(collection.dense.size()),
      table_count_(collection.tables.size()),
      parameter_names_(collection.parameter_names),
      collection_names_(collection.collection_names) {
  if (rndeng != nullptr) generator_ = *HostGenerator();
}

void CollectionSavepoint::check_rollback(const Collection& collection) const {
  const auto check_list = [&](auto list, std::size_t Collection::* pinned_count, std::size_t saved_count) {
    require((collection.*list).size() >= saved_count, "rollback: ", collection.name,
            " was rolled back to an earlier savepoint");
    const auto added = std::span(collection.*list).subspan(saved_count);
    for (const Collection* at = &collection; at != nullptr; at = at->parent.get()) {
      const auto& listed = at->*list;
      require<std::runtime_error>(listed.size() >= at->*pinned_count + added.size(), "rollback: a trainer of ",
                                  at->name, " has state for a parameter that was added after the savepoint");
      require<std::runtime_error>(std::ranges::equal(std::span(listed).last(added.size()), added),
                                  "rollback: parameters were added to ", at->name, " outside ", collection.name,
                                  " after the savepoint");
    }
  };
  check_list(&Collection::dense, &Collection::pinned_dense_count, dense_count_);
  check_list(&Collection::tables, &Collection::pinned_table_count, table_count_);
}

void CollectionSavepoint::roll_back(Collection& collection) && noexcept {
  const std::size_t new_dense = collection.dense.size() - dense_count_;
  const std::size_t new_tables = collection.tables.size() - table_count_;
  for (Collection* at = &collection; at != nullptr; at = at->parent.get()) {
    for (std::size_t i = 0; i < new_dense; ++i) at->dense.pop_back();
    for (std::size_t i = 0; i < new_tables; ++i) at->tables.pop_back();
  }
  collection.parameter_names.swap(parameter_names_);
  collection.collection_names.swap(collection_names_);
  if (generator_) *HostGenerator() = *generator_;
}

}  // namespace detail
}  // namespace dynet
