// Releasing all of a graph but a few nodes, which become its first ones.
#include <algorithm>

#include "base/error.h"
#include "graph/intrinsics.h"
#include "graph/record.h"

// NOLINTBEGIN(bugprone-unchecked-optional-access): a graph that is in use has its contents.
namespace dynet::detail {

void Graph::release_except(std::vector<NodeId> kept) {
  require_idle("release_except");
  require<std::runtime_error>(contents_->checkpoints.empty(),
                              "release_except: the graph has a checkpoint, which could no longer be reverted to");
  std::ranges::sort(kept);
  kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
  for (const NodeId id : kept) tape()[id].retain();
  if (!kept.empty()) evaluator().forward(kept.back());
  evaluator().restore_values(kept);

  // Everything that can fail comes first. A node that was kept before has memory of its own already.
  std::vector<Buffer>& old_values = contents_->kept_values;
  std::vector<Buffer> values(kept.size());
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const Node& node = tape()[kept[i]];
    const bool has_own = kept[i] < old_values.size() && old_values[kept[i]].data() == node.value;
    if (has_own || (node.is_parameter && !node.is_transposed() && tape().weight(node).version != nullptr)) continue;
    Backend& backend = *get_device(kept[i]).backend;
    values[i] = Buffer(backend, node.signature->size * sizeof(float));
    copy_value(backend, tape(), node, values[i].data());
  }
  Tape::CompactedTape compacted = tape().prepare_compaction(kept);

  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (values[i].data() != nullptr) {
      compacted.nodes[i].value = values[i].data();
    } else if (kept[i] < old_values.size()) {
      values[i] = std::move(old_values[kept[i]]);
    }
  }
  old_values = std::move(values);
  drop_views();
  evaluator().keep_only(kept, std::move(compacted));
  contents_->upstream_matrices.truncate(0);
  inspected_ = tape().size();
  remove_custom_nodes(0);
}

Tape::CompactedTape Tape::prepare_compaction(std::span<const NodeId> kept) {
  CompactedTape compacted;
  collect_signatures();
  compacted.nodes.reserve(kept.size());
  compacted.details.reserve(kept.size());
  for (const NodeId id : kept) {
    const Node& old = nodes_[id];
    const bool stays_parameter = old.is_parameter && !old.is_transposed();
    const Op& op = stays_parameter ? *old.signature->op : kKept;
    std::vector<std::uint64_t>& key = list_space_.second;
    key.resize(kKeyHeader);
    write_key_header(key.data(), op, 0, 0);
    key[0] |= old.signature->placement.encode();
    const auto kept_attrs = attribute_words(KeptAttrs{*old.signature->dim, old.signature->type});
    const Key attrs = stays_parameter ? Key(old.signature->attrs) : Key(kept_attrs);
    key.insert(key.end(), attrs.begin(), attrs.end());
    const Signature& signature = signatures_.get(op, key);
    compacted.nodes.push_back(
        {.signature = &signature,
         .value = old.value,
         .is_parameter = stays_parameter,
         .flags = stays_parameter ? old.flags : static_cast<std::uint8_t>(old.flags & ~(kTrainable | kNotInherited)),
         .layout = static_cast<std::uint8_t>((old.layout & Node::kWeight) | Node::kOwnWords)});
    compacted.details.push_back(
        {.serial = details_[id].serial, .shape = signature.shape, .weight = details_[id].weight});
  }
  return compacted;
}

void Tape::keep_only(CompactedTape compacted) noexcept {
  // The weights of the kept nodes move to the front.
  std::size_t count = 0;
  for (Weight& weight : weights()) weight.node = kNoNode;
  for (NodeId id = 0; id < compacted.nodes.size(); ++id) {
    if (compacted.nodes[id].has_weight()) weights_[compacted.details[id].weight].node = id;
  }
  for (Weight& weight : weights()) {
    if (weight.node == kNoNode) {
      weight.version.reset();
      continue;
    }
    weight.snapshot = weight.first_transpose = kNoNode;
    if (!compacted.nodes[weight.node].is_parameter) {
      // A parameter's transpose has become a constant.
      weight.storage = nullptr;
      weight.version.reset();
    }
    compacted.details[weight.node].weight = static_cast<std::uint32_t>(count);
    std::swap(weight, weights_[count++]);
  }
  weight_count_ = count;
  std::ranges::copy(compacted.nodes, nodes_.begin());
  std::ranges::copy(compacted.details, details_.begin());
  size_ = static_cast<NodeId>(compacted.nodes.size());
  word_count_ = 0;
  bindings_.clear();
  transfers_.clear();
}

}  // namespace dynet::detail
// NOLINTEND(bugprone-unchecked-optional-access)
