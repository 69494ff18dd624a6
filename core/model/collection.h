// What a `ParameterCollection` handle refers to.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dynet/param-storage.h"

namespace dynet::detail {

struct Collection;

/// A collection's weight decay. Parameters hold this and not the collection, which holds them.
struct DecayRate {
  float lambda() const { return own ? *own : parent->lambda(); }

  /// A root always has one.
  std::optional<float> own;
  std::shared_ptr<const DecayRate> parent;
  /// Only in a root's rate: the way back from a parameter to its root.
  std::weak_ptr<Collection> root;
};

struct Collection {
  /// The dense parameters, then the tables.
  std::vector<ParameterStorageBase*> all() const;
  /// Records that a trainer has state for the current parameters, which it finds by their index.
  void pin_parameters() const noexcept {
    pinned_dense_count = dense.size();
    pinned_table_count = tables.size();
  }

  std::string name;
  /// A child keeps its ancestors alive, never the reverse.
  std::shared_ptr<Collection> parent;
  std::shared_ptr<DecayRate> decay_rate;
  std::vector<std::shared_ptr<ParameterStorage>> dense;
  std::vector<std::shared_ptr<LookupParameterStorage>> tables;
  /// How often each given name has been used.
  std::map<std::string, unsigned> parameter_names, collection_names;
  /// See `ParameterCollection::set_skip_initialization`.
  bool skips_initialization = false;
  /// A rollback cannot remove the parameters below these indices.
  mutable std::size_t pinned_dense_count = 0, pinned_table_count = 0;
};

inline bool is_table(const ParameterStorageBase& storage) {
  return dynamic_cast<const LookupParameterStorage*>(&storage) != nullptr;
}

/// What the names in a file start with under a collection's key.
inline std::string key_prefix(const std::string& key) { return key.empty() || key.ends_with('/') ? key : key + "/"; }
/// A parameter's name in a file. A key replaces the collection's name.
std::string name_under_key(const ParameterStorageBase& storage, const Collection& collection, const std::string& key);

/// For a table that is created from a file. Each row costs memory even if it is empty, and the size of the file does
/// not bound the number of empty rows.
void check_loaded_row_count(unsigned row_count, const Dim& row, const std::string& path, const std::string& key,
                            const char* operation);

/// The root collection of a parameter, or null if nothing refers to that any more.
std::shared_ptr<Collection> root_of(const ParameterStorageBase& storage);

/// The parameter counts and the name counters of a collection, and the state of the host generator, at one moment.
class CollectionSavepoint {
 public:
  explicit CollectionSavepoint(const Collection& collection);

  /// Throws unless `roll_back` can be called, whatever has happened to the collection since the savepoint.
  void check_rollback(const Collection& collection) const;
  /// Removes the later parameters from `collection` and its ancestors, and restores the counters and the generator.
  void roll_back(Collection& collection) && noexcept;

 private:
  std::size_t dense_count_, table_count_;
  std::map<std::string, unsigned> parameter_names_, collection_names_;
  std::optional<std::mt19937> generator_;
};

/// Rolls a collection back unless `commit` is called. For calls that add several parameters.
class CollectionTransaction {
 public:
  explicit CollectionTransaction(Collection& collection) : collection_(collection), savepoint_(collection) {}
  CollectionTransaction(const CollectionTransaction&) = delete;
  CollectionTransaction& operator=(const CollectionTransaction&) = delete;
  ~CollectionTransaction() {
    if (!committed_) std::move(savepoint_).roll_back(collection_);
  }

  void commit() { committed_ = true; }

 private:
  Collection& collection_;
  CollectionSavepoint savepoint_;
  bool committed_ = false;
};

}  // namespace dynet::detail
