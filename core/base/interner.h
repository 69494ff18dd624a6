// Maps short keys of 64-bit words to values at stable addresses. Keys are compared in full, never by hash alone.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <utility>
#include <vector>

namespace dynet::detail {

using Key = std::span<const std::uint64_t>;

template <class Value>
class Interner {
 public:
  /// Inlined so that the loops unroll where the key's length is a constant.
  [[gnu::always_inline]] Value* find(Key key) const {
    const std::uint32_t code = hash(key);
    for (std::size_t at = code >> shift_;; at = (at + 1) & mask_) {
      const Slot& slot = slots_[at];
      const std::uint64_t* const stored = words_.data() + slot.key;
      if (slot.value == nullptr) [[unlikely]]
        return nullptr;
      if (slot.code != code || stored[0] != key.size()) [[unlikely]]
        continue;
      std::uint64_t difference = 0;
      for (std::size_t i = 0; i < key.size(); ++i) difference |= key[i] ^ stored[1 + i];
      if (difference == 0) [[likely]]
        return slot.value;
    }
  }

  /// The key must be absent.
  Value& insert(Key key, Value value) {
    if (4 * size() >= slots_.size()) grow();
    const auto start = static_cast<std::uint32_t>(words_.size());
    // All allocations precede the first change.
    if (words_.capacity() <= start + key.size()) words_.reserve(2 * (start + key.size() + 1));
    if (free_values_.empty()) {
      free_values_.reserve(1);
      free_values_.push_back(&values_.emplace_back());
    }
    Value& stored = *free_values_.back() = std::move(value);
    free_values_.pop_back();
    words_.push_back(key.size());
    words_.insert(words_.end(), key.begin(), key.end());
    place({&stored, hash(key), start});
    return stored;
  }

  /// Removes the values for which `is_unused` is true; the others keep their addresses. The predicate is called once
  /// for each value, after all allocations.
  template <class Predicate>
  void erase_if(const Predicate& is_unused) {
    std::vector<std::uint64_t> words;
    words.reserve(words_.size());
    free_values_.reserve(values_.size());
    for (Slot slot : std::exchange(slots_, std::vector<Slot>(slots_.size()))) {
      if (slot.value == nullptr) continue;
      if (is_unused(*slot.value)) {
        *slot.value = Value();
        free_values_.push_back(slot.value);
        continue;
      }
      const std::uint64_t* const stored = &words_[std::exchange(slot.key, static_cast<std::uint32_t>(words.size()))];
      words.insert(words.end(), stored, stored + 1 + stored[0]);
      place(slot);
    }
    words_ = std::move(words);
  }

  std::size_t size() const { return values_.size() - free_values_.size(); }
  std::size_t key_words() const { return words_.size(); }

 private:
  struct Slot {
    Value* value = nullptr;
    std::uint32_t code = 0;
    /// Where the key stands in `words_`, after its length.
    std::uint32_t key = 0;
  };

  /// A polynomial, whose high bits are the good ones. Its products do not wait for each other, which matters because
  /// each node's key waits for the lookup of the node before it.
  [[gnu::always_inline]] static std::uint32_t hash(Key key) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t sum = 0, factor = 1;
    for (const std::uint64_t word : key) sum += word * (factor *= kGoldenRatio);
    return static_cast<std::uint32_t>(sum >> 32);
  }

  void place(const Slot& slot) {
    std::size_t at = slot.code >> shift_;
    while (slots_[at].value != nullptr) at = (at + 1) & mask_;
    slots_[at] = slot;
  }

  void grow() {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(4 * slots_.size()));
    mask_ = slots_.size() - 1;
    shift_ -= 2;
    for (const Slot& slot : old) {
      if (slot.value != nullptr) place(slot);
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(16);
  std::size_t mask_ = 15;
  /// What turns a hash into the place where its search begins.
  unsigned shift_ = 28;
  std::vector<std::uint64_t> words_;
  std::deque<Value> values_;
  /// The elements of `values_` that have no key.
  std::vector<Value*> free_values_;
};

}  // namespace dynet::detail
