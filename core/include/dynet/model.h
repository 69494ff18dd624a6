// Parameters, lookup tables and the collections that name and own them. All three are shared handles.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "dynet/param-init.h"
#include "dynet/param-storage.h"

namespace dynet {

namespace detail {
struct Collection;

[[noreturn]] DYNET_API void throw_empty_parameter();

/// Acts as a shared pointer, and calls `ParameterStorageBase::expose` before a client gets the address. It does not
/// derive from `std::shared_ptr`, because a conversion to the base class could not be intercepted.
template <class Storage>
class StoragePointer {
 public:
  StoragePointer() = default;
  StoragePointer(std::nullptr_t) {}
  StoragePointer(std::shared_ptr<Storage> storage) : storage_(std::move(storage)) {}

  Storage* get() const {
    if (storage_ != nullptr) storage_->expose();
    return storage_.get();
  }
  Storage* operator->() const { return get(); }
  Storage& operator*() const { return *get(); }
  template <class T, class = typename std::enable_if<std::is_convertible<Storage*, T*>::value>::type>
  operator std::shared_ptr<T>() const {
    return std::shared_ptr<T>(storage_, get());
  }
  template <class T, class = typename std::enable_if<std::is_convertible<Storage*, T*>::value>::type>
  operator std::weak_ptr<T>() const {
    return std::shared_ptr<T>(storage_, get());
  }
  /// For the engine, which announces its own writes.
  const std::shared_ptr<Storage>& get_unexposed() const { return storage_; }

  explicit operator bool() const { return storage_ != nullptr; }
  long use_count() const { return storage_.use_count(); }
  void reset() { storage_.reset(); }
  friend bool operator==(const StoragePointer& a, const StoragePointer& b) { return a.storage_ == b.storage_; }
  friend bool operator!=(const StoragePointer& a, const StoragePointer& b) { return a.storage_ != b.storage_; }
  friend bool operator<(const StoragePointer& a, const StoragePointer& b) { return a.storage_ < b.storage_; }

 private:
  std::shared_ptr<Storage> storage_;
};

/// What dense parameters and tables have in common.
template <class Storage>
struct ParameterHandle {
  ParameterHandle() = default;
  ParameterHandle(std::shared_ptr<Storage> storage) : p(std::move(storage)) {}

  /// The storage, holding true values.
  Storage& get_storage() const {
    checked().fold_decay();
    return *p;
  }
  /// The storage as the engine uses it: it is not exposed, and a table's values may lack their pending weight decay.
  Storage& checked() const {
    if (!p) throw_empty_parameter();
    return *p.get_unexposed();
  }

  std::string get_fullname() const { return checked().name; }
  Dim dim() const { return checked().dim; }
  void zero() { checked().zero(); }
  void set_updated(bool updated) { checked().set_updated(updated); }
  bool is_updated() const { return checked().updated; }
  void scale(float factor) { checked().scale_parameters(factor); }
  void scale_gradient(float factor) { checked().scale_gradient(factor); }
  /// Always 1, because the values that clients see have their decay applied.
  float current_weight_decay() const {
    checked().fold_decay();
    return 1;
  }

  /// Stores this matrix or table as `i8`, `f16` or `bf16`, which freezes it.
  void quantize(ElementType type) { checked().quantize(type); }
  /// With false, `ParameterCollection::quantize` skips it.
  void set_quantizable(bool is_quantizable) { checked().is_quantizable = is_quantizable; }
  ElementType get_element_type() const { return checked().get_element_type(); }

  StoragePointer<Storage> p;
};
}  // namespace detail

struct DYNET_API Parameter : detail::ParameterHandle<ParameterStorage> {
  using ParameterHandle::ParameterHandle;

  Tensor* values() const { return const_cast<Tensor*>(&get_storage().whole_values()); }
  Tensor* gradients() const { return const_cast<Tensor*>(&checked().whole_gradients()); }
  void set_value(const std::vector<float>& values) { checked().assign(values); }
  void clip_inplace(float left, float right);
};

struct DYNET_API LookupParameter : detail::ParameterHandle<LookupParameterStorage> {
  using ParameterHandle::ParameterHandle;

  std::vector<Tensor>* values() const { return &get_storage().get_row_views(); }
  void initialize(unsigned row, const std::vector<float>& values) const { checked().initialize(row, values); }
  /// Sets as many rows from `first` on as `values` fills.
  void initialize_rows(unsigned first, const std::vector<float>& values) const {
    checked().initialize_rows(first, values);
  }
  /// Appends `count` rows, which `init` fills as if they were a table. The other rows keep their values, gradients and
  /// trainer state, but move in memory. A node of the whole table must be added again.
  void add_rows(unsigned count, const ParameterInit& init = ParameterInitGlorot(true)) const {
    checked().add_rows(count, init);
  }
};

struct L2WeightDecay {
  /// Always 1; see `Parameter::current_weight_decay`.
  float current_weight_decay() const { return 1; }
};

/// A parameter belongs to its collection and to every ancestor of it, in creation order.
class DYNET_API ParameterCollection {
 public:
  ParameterCollection();
  /// Declared so that a move copies: a collection always has contents.
  ParameterCollection(const ParameterCollection&) = default;
  ParameterCollection& operator=(const ParameterCollection&) = default;

  /// Glorot if `scale` is 0, else uniform in [-scale, scale].
  Parameter add_parameters(const Dim& dim, float scale = 0, const std::string& name = "",
                           Device* device = default_device);
  Parameter add_parameters(const Dim& dim, Device* device);
  Parameter add_parameters(const Dim& dim, const std::string& name, Device* device = default_device);
  Parameter add_parameters(const Dim& dim, const ParameterInit& init, const std::string& name = "",
                           Device* device = default_device);
  LookupParameter add_lookup_parameters(unsigned rows, const Dim& dim, const std::string& name = "",
                                        Device* device = default_device);
  LookupParameter add_lookup_parameters(unsigned rows, const Dim& dim, const ParameterInit& init,
                                        const std::string& name = "", Device* device = default_device);
  /// With a negative lambda the sub-collection follows its parent's.
  ParameterCollection add_subcollection(const std::string& name = "", float weight_decay_lambda = -1);

  /// Stores the matrices and tables as `i8`, `f16` or `bf16`, which freezes them. Other parameters stay float32. If it
  /// throws, nothing has changed.
  void quantize(ElementType type);
  /// While this is on, parameters that are added to this collection or a descendant ignore their initializers and hold
  /// zeros. That takes no time and no resident memory, which suits a model that is about to be loaded.
  void set_skip_initialization(bool on);

  float gradient_l2_norm() const;
  void reset_gradient();

  /// The number of dense parameters.
  std::size_t size() const;
  /// The number of scalars, tables included.
  std::size_t parameter_count() const;
  std::size_t updated_parameter_count() const;
  std::string get_fullname() const;

  void set_weight_decay_lambda(float lambda);
  float get_weight_decay_lambda() const;
  L2WeightDecay& get_weight_decay() const;

  const std::vector<std::shared_ptr<ParameterStorage>>& parameters_list() const;
  std::vector<std::shared_ptr<ParameterStorage>> get_parameter_storages() const { return parameters_list(); }
  std::shared_ptr<ParameterStorage> get_parameter_storage(const std::string& full_name) const;
  const std::vector<std::shared_ptr<LookupParameterStorage>>& lookup_parameters_list() const;
  std::vector<std::shared_ptr<LookupParameterStorage>> get_lookup_parameter_storages() const {
    return lookup_parameters_list();
  }
  std::shared_ptr<LookupParameterStorage> get_lookup_parameter_storage(const std::string& full_name) const;

  explicit ParameterCollection(std::shared_ptr<detail::Collection> contents) : contents_(std::move(contents)) {}
  detail::Collection& contents() const { return *contents_; }

 private:
  std::shared_ptr<detail::Collection> contents_;
};

/// DyNet's former name for a collection.
class Model : public ParameterCollection {};

/// Save and load a text model file under the key `/model`.
DYNET_API void save_dynet_model(const std::string& filename, ParameterCollection* model);
DYNET_API void load_dynet_model(const std::string& filename, ParameterCollection* model);

}  // namespace dynet
