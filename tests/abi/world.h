// Things to call the C ABI on: a small model and a graph, and samples of every kind of handle and file.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "abi/call.h"

namespace test {

/// Sample handles are made when they are first asked for. Two worlds that are asked the same things hold the same
/// numbers. Only one may exist at a time.
class World {
 public:
  /// Enough for the sample handles, and too little for anything that takes long.
  static constexpr std::size_t kLargestAllocation = std::size_t{1} << 20;

  World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  /// Deletes the handles that are left, in an order that differs from world to world, and the files.
  ~World();

  /// Runs the call and keeps the handles that it gives.
  Outcome run(const Call& call, Ration* ration = nullptr);
  /// Returns the first handle that the function gives, or else null.
  Handle call(std::string_view name, std::vector<Argument> arguments = {});

  /// The simplest come first. Kinds that world.cc does not name get one from each of their constructors.
  static std::size_t count_sample_handles(std::size_t kind);
  /// Null if earlier calls have corrupted what it is made from.
  Handle get_sample_handle(std::size_t kind, std::size_t which = 0);
  /// Shapes and expressions that are empty, of the highest rank, or as large as the limits allow.
  static std::size_t odd_count(std::size_t kind);
  Handle odd(std::size_t kind, std::size_t which);
  /// Names, keys and files. None of them is a path outside the scratch directory.
  static std::size_t text_count();
  std::string text(std::size_t which);

  /// A live handle for each way in which one of this kind can name nothing. Making them leaves the sample handles
  /// alone.
  std::vector<Handle> stale(std::size_t kind);
  /// Null for a kind that is never lent.
  Handle borrowed(std::size_t kind);
  /// Every handle of this kind that a call has given, whether or not it is still alive.
  const std::vector<Handle>& seen(std::size_t kind) const { return seen_[kind]; }

  /// Evaluates an expression and its gradients, if it can.
  void exercise(Handle expression);

  Handle model = nullptr, graph = nullptr;

 private:
  Handle make(std::size_t kind, std::size_t which);
  Handle make_dim(const std::vector<int>& shape);
  Handle make_expression(std::size_t which);
  void put_to_work(std::size_t kind, Handle handle);

  std::vector<std::vector<Handle>> seen_{abi_kind_count};
  std::vector<std::pair<std::size_t, Handle>> owned_;
  std::map<std::pair<std::size_t, std::size_t>, Handle> sample_handles_;
  std::map<std::size_t, std::string> texts_;
  /// Such a graph deletes expression handles itself.
  bool has_owning_graph_ = false;
};

}  // namespace test
