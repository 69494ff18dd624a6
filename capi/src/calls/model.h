// What the `call` entries of spec/model.toml may name.
#pragma once

#include "model/collection.h"
#include "src/views.h"

namespace dynet::capi {

/// Unlike `lookup_parameters_list`, this does not fold their decay, so listing tables never writes to them.
inline const auto& tables_of(const ParameterCollection& collection) { return collection.contents().tables; }

inline void set_full_name(ParameterStorageBase& storage, const std::string& name) {
  detail::require(!name.empty(), "name is empty");
  storage.name = name;
}

class SavepointBox {
 public:
  explicit SavepointBox(const ParameterCollection& collection)
      : collection_(collection), savepoint_(collection.contents()) {}

  void roll_back(const ParameterCollection& collection) const {
    detail::Collection& contents = collection.contents();
    detail::require(&contents == &collection_.contents(), "savepoint belongs to another collection");
    savepoint_.check_rollback(contents);
    // A rollback consumes its savepoint, and this one may be used again.
    detail::CollectionSavepoint(savepoint_).roll_back(contents);
  }

 private:
  ParameterCollection collection_;
  detail::CollectionSavepoint savepoint_;
};

}  // namespace dynet::capi
