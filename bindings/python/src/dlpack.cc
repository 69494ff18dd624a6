// Reads bfloat16 tensors from DLPack capsules, since NumPy has no such type.
#include <bit>
#include <cstring>

#include "convert.h"
#include "module.h"

namespace dynet::python {
namespace {

/// `DLTensor` of dlpack.h, which is the first member of `DLManagedTensor`.
struct DlpackTensor {
  const char* data;
  std::int32_t device_type, device_id, rank;
  std::uint8_t type_code, bit_count;
  std::uint16_t lane_count;
  /// Strides count elements. Without them the layout is row-major.
  const std::int64_t *shape, *strides;
  std::uint64_t byte_offset;
};

/// `DLManagedTensorVersioned`, of major version 1.
struct VersionedDlpackTensor {
  std::uint32_t major_version, minor_version;
  void *manager_context, *deleter;
  std::uint64_t flags;
  DlpackTensor tensor;
};

constexpr std::int32_t kCpuDevice = 1, kCudaPinnedDevice = 3;
constexpr std::uint8_t kBfloatCode = 4;

const DlpackTensor* find_tensor(PyObject* capsule) {
  const auto find_pointer = [&](const char* name) {
    return PyCapsule_IsValid(capsule, name) != 0 ? PyCapsule_GetPointer(capsule, name) : nullptr;
  };
  const auto* versioned = static_cast<const VersionedDlpackTensor*>(find_pointer("dltensor_versioned"));
  if (versioned != nullptr) return versioned->major_version == 1 ? &versioned->tensor : nullptr;
  return static_cast<const DlpackTensor*>(find_pointer("dltensor"));
}

Ref read_bfloat16(PyObject* capsule) {
  const DlpackTensor* tensor = find_tensor(capsule);
  if (tensor == nullptr || (tensor->device_type != kCpuDevice && tensor->device_type != kCudaPinnedDevice) ||
      tensor->type_code != kBfloatCode || tensor->bit_count != 16 || tensor->lane_count != 1) {
    return none();
  }
  const std::span shape(tensor->shape, static_cast<std::size_t>(tensor->rank));
  std::vector<std::int64_t> strides(shape.size()), index(shape.size());
  std::int64_t compact_stride = 1;
  for (std::size_t axis = shape.size(); axis-- > 0; compact_stride *= shape[axis]) {
    strides[axis] = tensor->strides != nullptr ? tensor->strides[axis] : compact_stride;
  }
  Ref array = new_array(list_of(shape.size(), [&](std::size_t axis) { return from(shape[axis]); }), kTypeCode<float>);
  const Memory<float> output({array, ""});
  std::int64_t offset = 0;
  for (float& element : std::span(output.data(), output.size())) {
    std::uint16_t bits = 0;
    std::memcpy(&bits, tensor->data + tensor->byte_offset + offset * std::int64_t{sizeof bits}, sizeof bits);
    element = std::bit_cast<float>(std::uint32_t{bits} << 16);
    // The output has its first axis fastest.
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      offset += strides[axis];
      if (++index[axis] < shape[axis]) break;
      offset -= strides[axis] * std::exchange(index[axis], 0);
    }
  }
  return array;
}

}  // namespace

void add_dlpack_functions(PyObject* module) {
  add_functions(module, {define("_read_bfloat16(capsule)",
                                "A float32 copy of a bfloat16 tensor in host memory, or None for any other tensor.",
                                [](const Call& in) { return read_bfloat16(in[0].object); })});
}

}  // namespace dynet::python
