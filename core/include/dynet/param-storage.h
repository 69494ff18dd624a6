// The memory behind parameters. Graphs read it in place, and clients may write through its tensors.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <unordered_set>
#include <vector>

#include "dynet/tensor.h"

namespace dynet {

struct ParameterInit;

namespace detail {
class Buffer;
class FrozenValues;
struct DecayRate;
struct ParameterVersion;
}  // namespace detail

struct DYNET_API ParameterStorageBase {
  ParameterStorageBase(const ParameterStorageBase&) = delete;
  ParameterStorageBase& operator=(const ParameterStorageBase&) = delete;
  virtual ~ParameterStorageBase();

  /// All values as one tensor. For a frozen parameter, the first call makes a read-only float32 copy.
  const Tensor& whole_values() const {
    if (is_frozen_) bind_float_copy();
    return *values_;
  }
  /// All gradients as one tensor. The first call allocates them.
  const Tensor& whole_gradients() const {
    if (!has_gradient_memory()) allocate_gradients();
    return *gradients_;
  }
  bool has_gradient_memory() const { return has_gradient_memory_.load(std::memory_order_acquire); }
  const Dim& get_whole_dim() const { return values_->d; }
  /// Records that any element of the gradient may be non-zero.
  virtual void touch_all() = 0;
  /// Zeroes the gradient.
  virtual void clear() = 0;

  std::size_t size() const { return get_whole_dim().size(); }
  bool has_grad() const { return nonzero_grad; }
  bool is_updated() const { return updated; }
  /// As `clear`, but it zeroes a table's untouched rows too, and cannot fail.
  void clear_all() {
    touch_all();
    clear();
  }
  void set_updated(bool is_updated);
  void scale_parameters(float factor);
  void scale_gradient(float factor);
  /// Replaces all values, pending weight decay included.
  void assign(const std::vector<float>& values);
  /// Multiplies the pending weight decay into the values.
  void fold_decay();
  /// Call before changing the values. Graphs that read them in place go on with a copy.
  void prepare_change();
  /// The same for a caller that makes the copy as it changes them: where it must go, or null if no graph needs one.
  /// `commit_version` must follow once the copy is there.
  float* get_snapshot_buffer();
  void commit_version() noexcept;

  /// Call before a client gets the public tensors. It allocates the gradients and the views of rows. From then on the
  /// values may change unseen, so their packed copies last for one graph. The tensors of a frozen parameter stay null.
  void expose();
  bool is_exposed() const { return is_exposed_.load(std::memory_order_acquire); }

  /// Whether the values are quantized or memory-mapped, and so cannot change.
  bool is_frozen() const { return is_frozen_; }
  /// The type in which the values are stored.
  ElementType get_element_type() const;
  void quantize(ElementType type);
  /// The part of replacing the values by `frozen` that can fail. It changes nothing that a client can observe.
  std::shared_ptr<detail::ParameterVersion> prepare_freeze(std::shared_ptr<const detail::FrozenValues> frozen);
  /// Takes the result of `prepare_freeze`, and frees the float32 values and the gradients.
  void freeze(std::shared_ptr<detail::ParameterVersion> frozen_version) noexcept;

  std::string name;
  /// The shape of the parameter, or of one row of a table.
  Dim dim;
  bool updated = true;
  bool nonzero_grad = false;
  /// If it is false, `ParameterCollection::quantize` skips this parameter.
  bool is_quantizable = true;
  Device* device;
  /// In a builder's first parameter: the constructor arguments that change its outputs and not its shapes, such as
  /// `forget_bias=1`. Checkpoints store and compare this string.
  std::string builder_settings;

  /// True values are the stored ones times this. Only tables defer their decay; it is 1 for dense parameters.
  float pending_decay = 1;
  std::shared_ptr<const detail::DecayRate> decay_rate;
  /// Never reused, unlike the object's address.
  const std::uint64_t id;
  /// Graphs that read the present values in place hold this too.
  std::shared_ptr<detail::ParameterVersion> version;

 protected:
  ParameterStorageBase(const Dim& shape, Device* device);
  /// Binds the tensors of the derived class, and allocates the values as zeros.
  void allocate_values(const Dim& whole_dim, Tensor& values, Tensor& gradients);
  /// Moves the values and the gradients to tensors whose last axis is longer, and fills the new values with `init`.
  /// If it throws, nothing has changed. Views of rows must be created again.
  void extend_values(unsigned added_count, const ParameterInit& init);
  virtual void create_row_views() {}
  virtual void destroy_row_views() noexcept {}

 private:
  void allocate_gradients() const;
  void bind_float_copy() const;

  Tensor *values_ = nullptr, *gradients_ = nullptr;
  std::shared_ptr<detail::Buffer> value_memory_;
  mutable std::shared_ptr<detail::Buffer> gradient_memory_;
  mutable std::atomic<bool> has_gradient_memory_{false};
  std::atomic<bool> is_exposed_{false};
  bool is_frozen_ = false;
  /// The version before this one, whose memory serves for the next copy once its graphs have ended.
  std::shared_ptr<detail::ParameterVersion> previous_version_;
};

struct DYNET_API ParameterStorage : ParameterStorageBase {
  ParameterStorage(const Dim& shape, Device* device);

  void touch_all() override { nonzero_grad = true; }
  void clear() override;
  /// Zeroes the values and the gradient.
  void zero();
  void copy(const ParameterStorage& other);

  Tensor values, g;
};

struct DYNET_API LookupParameterStorage : ParameterStorageBase {
  LookupParameterStorage(unsigned rows, const Dim& row_shape, Device* device);

  unsigned get_row_count() const { return all_dim[dim.nd]; }
  /// `values`, which for a frozen table then shows a read-only float32 copy.
  std::vector<Tensor>& get_row_views();
  void touch_all() override { nonzero_grad = all_updated = true; }
  void clear() override;
  /// Forgets which rows were touched, once their gradients are zero.
  void forget_touched();
  /// Zeroes the values and keeps the gradient.
  void zero();
  void copy(const LookupParameterStorage& other);
  void initialize(unsigned row, const std::vector<float>& row_values);
  void initialize_rows(unsigned first, const std::vector<float>& row_values);
  void add_rows(unsigned count, const ParameterInit& init);

  /// `dim` with the row count as a last axis.
  Dim all_dim;
  Tensor all_values, all_grads;
  /// A view of each row. They are empty until `expose` has been called.
  std::vector<Tensor> values, grads;
  /// The touched rows, unless `all_updated` says that all are.
  std::unordered_set<unsigned> non_zero_grads;
  bool all_updated = false;

 private:
  void create_row_views() override;
  void destroy_row_views() noexcept override;
};

}  // namespace dynet
