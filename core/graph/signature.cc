#include "graph/signature.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/shapes.h"
#include "graph/intrinsics.h"

namespace dynet::detail {
namespace {

constexpr std::size_t kSignatureThreshold = 1 << 14, kKeyWordThreshold = 1 << 19;

std::size_t entry_count(const Dim& dim, BatchGranularity granularity) {
  if (granularity == BatchGranularity::Ragged) return dim.size();
  if (granularity == BatchGranularity::Column) return around_axis(dim, 0).outer * dim.bd;
  return granularity == BatchGranularity::Element ? dim.bd : 1;
}

std::size_t entry_length(const Dim& dim, BatchGranularity granularity) {
  if (granularity == BatchGranularity::Ragged) return 1;
  if (granularity == BatchGranularity::Column) return dim.rows();
  return granularity == BatchGranularity::Element ? dim.batch_size() : dim.size();
}

std::uint64_t tagged(unsigned number, ElementType type) { return static_cast<std::uint64_t>(type) << 32 | number; }

/// Where no gradient passes, a view such as `nobackprop` still has its own gradient computed, as in DyNet.
std::uint8_t inherited_flags(const Op& op) {
  const unsigned blocked = op.backward != nullptr ? 0 : op.is_view ? kLeadsToParameter : kTrainable;
  return static_cast<std::uint8_t>(~(blocked | kNotInherited));
}

}  // namespace

bool SignatureTable::is_crowded() const {
  return signatures_.size() > kSignatureThreshold || signatures_.key_words() > kKeyWordThreshold;
}

bool SignatureTable::needs_collection(std::size_t node_count) const {
  return signatures_.size() >= 2 * retained_signatures_ + kSignatureThreshold + node_count / 8 ||
         signatures_.key_words() >= 2 * retained_key_words_ + kKeyWordThreshold + node_count;
}

void SignatureTable::collect_garbage(const std::unordered_set<const Signature*>& live) {
  std::vector<bool> is_live_class(classes_.size()), is_live_shape(shapes_by_id_.size());
  for (const Signature* signature : live) {
    is_live_class[signature->class_id] = is_live_shape[signature->shape] = true;
    // The key of a class may contain the shape of one batch element.
    ShapeKey words;
    const Key key = make_shape_key(signature->dim->single_batch(), signature->type, signature->placement, words);
    if (const Shape* element = shapes_.find(key)) is_live_shape[element->id] = true;
  }
  free_shape_ids_.reserve(shapes_by_id_.size());

  // Each table refers only to later ones, so a failed allocation between two steps leaves no dangling reference.
  signatures_.erase_if([&](const Signature& signature) { return !live.contains(&signature); });
  retained_signatures_ = signatures_.size();
  retained_key_words_ = signatures_.key_words();
  ClassId class_count = 0;
  classes_.erase_if([&](BatchClass& batch_class) {
    if (!is_live_class[batch_class.id]) return true;
    batch_class.id = class_count++;
    return false;
  });
  for (const Signature* signature : live) const_cast<Signature*>(signature)->class_id = signature->batch_class->id;
  shapes_.erase_if([&](const Shape& shape) {
    if (!is_live_shape[shape.id]) free_shape_ids_.push_back(shape.id);
    return !is_live_shape[shape.id];
  });
}

const Signature& SignatureTable::make(const Op& op, Key key) {
  const auto arity = static_cast<std::uint32_t>(key[1] >> 32), data_size = static_cast<std::uint32_t>(key[1]);
  const Key arguments = key.subspan(kKeyHeader, arity), attribute_words = key.subspan(kKeyHeader + arity);
  std::vector<std::uint64_t> attrs(attribute_words.begin(), attribute_words.end());
  dims_.clear();
  for (const std::uint64_t argument : arguments) dims_.push_back(shape_of(argument).dim);
  const ElementType operand_type = common_type(op, arguments, (key[0] & kUnroundedPart) != 0);
  const Result result = op.infer({op.name, dims_, data_size, attrs.data()});
  check_limits(result.dim, op.name);
  const DevicePlacement placement = choose_placement(key[0], arguments);
  const Shape& shape = intern(result.dim, result.type.value_or(operand_type), placement);
  const bool needs_transfers = &op != &kTransfer && std::ranges::any_of(arguments, [&](std::uint64_t argument) {
    return shape_of(argument).placement.device != placement.device;
  });

  std::vector<std::uint32_t> lengths(arity);
  for (std::size_t slot = 0; slot < arity; ++slot) lengths[slot] = entry_length(dims_[slot], op.granularity);

  class_key_.assign(key.begin(), key.end());
  class_key_[0] &= ~DevicePlacement::kKeyMask;
  class_key_[1] = std::uint64_t{placement.device} << 32 | arity;
  for (std::size_t slot = 0; slot < arity; ++slot) {
    if (slot != op.matrix_slot) class_key_[kKeyHeader + slot] = entry_key(shape_of(arguments[slot]), op.granularity);
  }
  class_key_.insert(class_key_.end(), {entry_key(shape, op.granularity), result.data_step, result.aux});
  BatchClass* batch_class = classes_.find(class_key_);
  if (batch_class == nullptr) batch_class = &classes_.insert(class_key_, {.id = static_cast<ClassId>(classes_.size())});

  return signatures_.insert(key, {.op = &op,
                                  .batch_class = batch_class,
                                  .dim = &shape.dim,
                                  .shape = shape.id,
                                  .class_id = batch_class->id,
                                  .arity = arity,
                                  .data_size = data_size,
                                  .entries = entry_count(result.dim, op.granularity),
                                  .length = entry_length(result.dim, op.granularity),
                                  .size = result.dim.size(),
                                  .aux = result.aux,
                                  .data_step = result.data_step,
                                  .index_limit = result.index_limit,
                                  .type = shape.type,
                                  .rounds = shape.type == ElementType::f16 && !op.any_type,
                                  .inherited_flags = inherited_flags(op),
                                  .placement = placement,
                                  .needs_transfers = needs_transfers,
                                  .attrs = std::move(attrs),
                                  .argument_lengths = std::move(lengths)});
}

ElementType SignatureTable::common_type(const Op& op, Key arguments, bool is_unrounded_part) const {
  using enum ElementType;
  std::optional<ElementType> common;
  for (std::size_t slot = 0; slot < arguments.size(); ++slot) {
    const ElementType type = shape_of(arguments[slot]).type;
    if (slot < 8 && (op.index_slots >> slot & 1) != 0) {
      require(type == u32, op.name, ": expected indices of type u32, got ", type);
      continue;
    }
    require(type != u32 || op.any_type, op.name, ": expected f32 or f16, got u32; cast it first");
    if (common.value_or(type) == type) {
      common = type;
    } else {
      require(is_unrounded_part && common != u32 && type != u32, op.name,
              ": element types differ: ", common.value_or(type), " and ", type);
      common = f32;
    }
  }
  return is_unrounded_part && !op.any_type ? f32 : common.value_or(f32);
}

DevicePlacement SignatureTable::choose_placement(std::uint64_t first_key_word, Key arguments) const {
  if ((first_key_word & DevicePlacement::kKeyMask) != 0) return DevicePlacement::decode(first_key_word);
  for (const std::uint64_t argument : arguments) {
    if (shape_of(argument).placement.is_pinned) return shape_of(argument).placement;
  }
  return {};
}

Key SignatureTable::make_shape_key(const Dim& dim, ElementType type, DevicePlacement placement, ShapeKey& words) {
  words[0] = placement.encode() | tagged(dim.bd, type);
  std::copy_n(dim.d, dim.nd, words.begin() + 1);
  return {words.data(), dim.nd + 1};
}

const SignatureTable::Shape& SignatureTable::intern(const Dim& dim, ElementType type, DevicePlacement placement) {
  ShapeKey words;
  const Key key = make_shape_key(dim, type, placement, words);
  if (const Shape* known = shapes_.find(key)) return *known;
  if (free_shape_ids_.empty()) {
    shapes_by_id_.push_back(nullptr);
    free_shape_ids_.push_back(static_cast<ShapeId>(shapes_by_id_.size() - 1));
  }
  const ShapeId id = free_shape_ids_.back();
  shapes_by_id_[id] = &shapes_.insert(key, {dim, type, placement, id});
  free_shape_ids_.pop_back();
  return *shapes_by_id_[id];
}

std::uint64_t SignatureTable::entry_key(const Shape& shape, BatchGranularity granularity) {
  if (granularity == BatchGranularity::Column || granularity == BatchGranularity::Ragged)
    return tagged(entry_length(shape.dim, granularity), shape.type);
  if (granularity == BatchGranularity::Node) return shape.id;
  return intern(shape.dim.single_batch(), shape.type, shape.placement).id;
}

}  // namespace dynet::detail
