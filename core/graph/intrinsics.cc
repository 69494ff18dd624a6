#include "graph/intrinsics.h"

#include "backend/transfer.h"
#include "base/error.h"
#include "graph/batch.h"

namespace dynet::detail {
namespace {

Result shape_of_storage(const Operands& in) { return {in.attrs<StorageAttrs>().storage->get_whole_dim()}; }

bool is_read_in_place(const ParameterStorageBase& storage, const Backend& backend) {
  return storage.device->backend == &backend && storage.pending_decay == 1;
}

/// For a node whose values only its `ParameterVersion` has. Taking their address could dequantize them.
void alias_placeholder(Batch& batch) { batch.alias(batch.repeat(batch.lasting_memory(1))); }

void read_parameter(Batch& batch) {
  const ParameterStorageBase& storage = *batch.attrs<StorageAttrs>().storage;
  check_parameter_size(storage, batch.length());
  if (storage.is_frozen() && is_read_in_place(storage, batch.backend())) return alias_placeholder(batch);
  Address values = storage.whole_values().v;
  if (storage.device->backend != &batch.backend()) {
    const Address stored = std::exchange(values, batch.lasting_memory(batch.length()));
    transfer(*storage.device->backend, &stored, {1, batch.length()}, batch.backend(), values.get());
  }
  if (storage.pending_decay != 1) {
    const Address stored = std::exchange(values, batch.lasting_memory(batch.length()));
    map(batch.backend(), rescale(storage.pending_decay), batch.length(), stored, values);
  }
  batch.alias(batch.repeat(values));
}

void pass_back(Batch& batch) { batch.pass_gradient(0, batch.output_gradients()); }

/// Each target, a matrix of shape `dim`, gets the transpose of its source.
void copy_transposed(Backend& backend, const Dim& dim, Addresses sources, Addresses targets, std::size_t count) {
  StridedLayout grid;
  grid.append({dim.rows(), dim.cols(), 1});
  grid.append({dim.cols(), 1, dim.rows()});
  backend.copy_strided(grid, sources, targets, count);
}

void transfer_value(Batch& batch) {
  transfer(batch.view_from_argument_device().backend(), batch.inputs(0), {batch.count(), batch.length()},
           batch.backend(), batch.outputs()->get());
}

void transfer_gradient(Batch& batch) {
  Batch source = batch.view_from_argument_device();
  if (!source.requires_input_gradient(0)) return;
  const Addresses gradients = source.gradient_memory(batch.length());
  transfer(batch.backend(), batch.output_gradients(), {batch.count(), batch.length()}, source.backend(),
           gradients->get());
  source.pass_gradient(0, gradients);
}

}  // namespace

void bind_parameter_version(const Backend& backend, Tape& tape, Node& node) {
  Weight& weight = tape.weight(node);
  if (node.is_transposed()) {
    const Node& parameter = tape[tape.argument(node, 0)];
    node.value = parameter.value;
    weight.version = tape.weight(parameter).version;
  } else if (is_read_in_place(*weight.storage, backend)) {
    weight.version = weight.storage->version;
  }
}

void check_parameter_size(const ParameterStorageBase& storage, std::size_t node_size) {
  require<std::runtime_error>(storage.size() == node_size, "parameter: ", storage.name,
                              " has grown since the graph's node of the whole table was added; start a new graph");
}

void copy_value(Backend& backend, Tape& tape, const Node& node, float* target) {
  const Address from = tape.get_value(node), to = target;
  if (node.is_transposed()) return copy_transposed(backend, *node.signature->dim, &from, &to, 1);
  map(backend, Copy(), node.signature->size, from, to);
}

const Op kKept{
    .name = "kept value",
    .infer = [](const Operands& in) -> Result {
      return {.dim = in.attrs<KeptAttrs>().dim, .type = in.attrs<KeptAttrs>().type};
    },
    .forward = [](Batch& /*batch*/) {},
    .is_view = true,
    .any_type = true,
};

const Op kParameter{
    .name = "parameter", .infer = shape_of_storage, .forward = read_parameter, .flags = kTrainable, .is_view = true};

const Op kConstParameter{
    .name = "const_parameter", .infer = shape_of_storage, .forward = read_parameter, .is_view = true};

const Op kTransposedParameter{
    .name = "transpose",
    .infer = [](const Operands& in) -> Result { return {Dim({in[0].cols(), in[0].rows()})}; },
    .forward = alias_placeholder,
    // `Batch::add_matrix_gradient` has given the parameter its share of the matmuls already.
    .backward =
        [](Batch& batch) {
          if (const Addresses dx = batch.input_gradients(0))
            copy_transposed(batch.backend(), batch.dim(0), batch.output_gradients(), dx, batch.count());
        },
    .is_view = true,
};

const Op kTransposedSnapshot{
    .name = "parameter snapshot",
    .infer = same_shape,
    .forward =
        [](Batch& batch) {
          copy_transposed(batch.backend(), batch.dim(), batch.inputs(0), batch.outputs(), batch.count());
        },
    .backward = pass_back,
};

const Op kSnapshot{
    .name = "parameter snapshot",
    .infer = same_shape,
    .forward = [](Batch& batch) { batch.map(Copy(), {batch.inputs(0)}, {batch.outputs()}); },
    .backward = pass_back,
};

const Op kTransfer{.name = "transfer",
                   .infer = same_shape,
                   .forward = transfer_value,
                   .backward = transfer_gradient,
                   .any_type = true};

const Op kNarrow{
    .name = "cast",
    .infer = [](const Operands& in) -> Result { return {.dim = in[0], .type = ElementType::f16}; },
    .forward = [](Batch& batch) { batch.map(RoundToHalf(), {batch.inputs(0)}, {batch.outputs()}); },
    .backward = pass_back,
    .any_type = true,
};

const Op kSecondaryOutput{.name = "further output", .infer = same_shape, .forward = nullptr};

}  // namespace dynet::detail
