#include "distributed/facts.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <vector>

#include "base/error.h"
#include "model/collection.h"
#include "runtime/runtime.h"

namespace dynet::detail {

void Facts::add(std::string_view what, std::string_view whose, std::string_view value) {
  if (form_ == Form::Text) text_ += join(what, whose.empty() ? "" : " ", whose, " is ", value, '\0');
  digest_ = derive_key(digest_, std::hash<std::string_view>()(value));
}

void Facts::add(std::string_view what, std::string_view whose, std::uint64_t value) {
  if (form_ == Form::Text) return add(what, whose, std::to_string(value));
  digest_ = derive_key(digest_, value);
}

void Facts::add(std::string_view what, std::string_view whose, float value) {
  if (form_ == Form::Digest) return add(what, whose, std::uint64_t{std::bit_cast<std::uint32_t>(value)});
  // The shortest text that tells it from every other float.
  char text[32];
  add(what, whose, std::string_view(text, std::to_chars(text, std::end(text), value).ptr));
}

void Facts::add(std::string_view what, std::string_view whose, const Dim& value) {
  if (form_ == Form::Text) return add(what, whose, join(value));
  for (unsigned axis = 0; axis < value.nd; ++axis) add(what, whose, std::uint64_t{value.d[axis]});
}

void Facts::add_layout(const Collection& collection) {
  const auto add_all = [&](const char* count, const auto& storages) {
    add(count, "", std::uint64_t{storages.size()});
    for (const auto& storage : storages) {
      add("the name of a parameter", "", storage->name);
      add("the shape of", storage->name, storage->get_whole_dim());
      add("the frozen element type of", storage->name,
          storage->is_frozen() ? join(storage->get_element_type()) : "none");
    }
  };
  add_all("the number of dense parameters", collection.dense);
  add_all("the number of tables", collection.tables);
}

std::uint64_t checksum(const Tensor& tensor) {
  constexpr std::size_t kBlock = std::size_t{1} << 16;
  const std::size_t size = tensor.d.size();
  std::vector<float> block(std::min(kBlock, size));
  std::uint64_t sum = 0;
  for (std::size_t start = 0; start < size; start += kBlock) {
    const std::size_t count = std::min(kBlock, size - start);
    backend_of(tensor).download(block.data(), tensor.v + start, count);
    const std::string_view bytes(reinterpret_cast<const char*>(block.data()), count * sizeof(float));
    sum = derive_key(sum, std::hash<std::string_view>()(bytes));
  }
  return sum;
}

}  // namespace dynet::detail
