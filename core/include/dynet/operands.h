// Parameter types of the operations, each of which stands for several of DyNet's overloads. They borrow what they are
// made from, so they are for passing, not for keeping.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <type_traits>
#include <vector>

#include "dynet/dynet.h"

namespace dynet {
namespace detail {

/// A list of operands, made from braces or a vector.
class ExpressionList {
 public:
  ExpressionList(const Expression* items, std::size_t count) : items_(items), count_(count) {}
  ExpressionList(const std::vector<Expression>& items) : ExpressionList(items.data(), items.size()) {}
  ExpressionList(const std::initializer_list<Expression>& items) : ExpressionList(items.begin(), items.size()) {}

  const Expression* begin() const { return items_; }
  const Expression* end() const { return items_ + count_; }
  std::size_t size() const { return count_; }
  const Expression& operator[](std::size_t i) const { return items_[i]; }

 private:
  const Expression* items_;
  std::size_t count_;
};

/// One index or a list of them, by value or by pointer.
///
/// Values are copied and checked when the node is added. A pointer is kept, and is read and checked whenever the node
/// is evaluated, so a change shows after `forward` or `invalidate`. A list's length cannot change.
struct Indices {
  enum class Form { One, List, PointerToOne, PointerToList };
  typedef std::vector<unsigned> List;

  template <class Integer, class = typename std::enable_if<std::is_convertible<Integer, unsigned>::value>::type>
  Indices(Integer index) : one(static_cast<unsigned>(index)) {}
  Indices(const List& list) : Indices(list.data(), list.size()) {}
  /// As with DyNet's overloads, a single index in braces is one index.
  Indices(const std::initializer_list<unsigned>& list) : Indices(list.begin(), list.size()) {
    if (count == 1) *this = Indices(*list.begin());
  }
  template <class Iterator, class = typename std::iterator_traits<Iterator>::iterator_category>
  Indices(Iterator first, Iterator last) : owned_(std::make_shared<List>(first, last)) {
    form = Form::List;
    source = owned_->data();
    count = owned_->size();
  }
  Indices(const unsigned* pointer) : form(Form::PointerToOne), source(pointer) {}
  Indices(const List* pointer) : form(Form::PointerToList), source(pointer) {}

  bool is_list() const { return form != Form::One && form != Form::PointerToOne; }

  Form form = Form::One;
  unsigned one = 0;
  const void* source = nullptr;
  std::size_t count = 0;

 private:
  Indices(const unsigned* items, std::size_t count) : form(Form::List), source(items), count(count) {}

  std::shared_ptr<const List> owned_;
};

}  // namespace detail

/// Declares DyNet's two overloads of an operation whose only argument is a list.
#define DYNET_LIST_OPERATION(name)                                                                       \
  DYNET_API Expression name(detail::ExpressionList xs);                                                  \
  inline Expression name(const std::vector<Expression>& xs) { return name(detail::ExpressionList(xs)); } \
  inline Expression name(const std::initializer_list<Expression>& xs) { return name(detail::ExpressionList(xs)); }

/// What operations without a true gradient pass back: nothing, or the incoming gradient.
enum GradientMode { zero_gradient, straight_through_gradient };

}  // namespace dynet
