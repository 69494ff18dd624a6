// Each pass is a graph of one operation. Its engine is the first acceptable one in the order of cuDNN's heuristics, so
// no choice depends on timing.
#include "cuda/nvidia/convolutions.h"

#include <cudnn_graph.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

#include "base/error.h"
#include "dynet/except.h"

namespace dynet::detail::gpu {
namespace {

using Pass = DenseConvolution::Pass;
using AttributeName = cudnnBackendAttributeName_t;
using Sizes = std::vector<std::int64_t>;

constexpr std::int64_t kMaxWorkspaceBytes = std::int64_t{1} << 30;
constexpr std::size_t kMaxPlanCount = 1 << 12;
/// No engine needs more.
constexpr std::uintptr_t kMaxAlignmentBytes = 16;

/// The indices of the tensors in every array here, and their unique identifiers in cuDNN.
enum TensorIndex : std::uint8_t { kX, kFilter, kY, kTensorCount };
constexpr std::array<std::int64_t, kTensorCount> kTensorIds{'x', 'w', 'y'};
using TensorAddresses = std::array<void*, kTensorCount>;

/// `function` failed on the descriptor type or the attribute with the number `subject`, if there is one.
void check_status(cudnnStatus_t status, const char* function, std::optional<int> subject = std::nullopt) {
  if (status == CUDNN_STATUS_SUCCESS) return;
  char details[512] = "";
  cudnnGetLastErrorString(details, sizeof details);
  fail<cuda_exception>("convolution: ", function, subject ? "(" + std::to_string(*subject) + ")" : "",
                       " failed: ", cudnnGetErrorString(status), details[0] != '\0' ? ": " : "", details);
}

bool is_unsupported(cudnnStatus_t status) { return CUDNN_STATUS_CATEGORY(status) == CUDNN_STATUS_NOT_SUPPORTED; }

/// Owns a backend descriptor.
class Descriptor {
 public:
  explicit Descriptor(cudnnBackendDescriptorType_t type) : type_(type) {
    cudnnBackendDescriptor_t descriptor = nullptr;
    check_status(cudnnBackendCreateDescriptor(type, &descriptor), "cudnnBackendCreateDescriptor", type);
    descriptor_.reset(descriptor);
  }

  cudnnBackendDescriptor_t get() const { return descriptor_.get(); }

  /// The attribute's type follows from `Element`, so the two cannot disagree.
  template <class Element>
  void set_array(AttributeName name, std::span<const Element> elements) {
    set_attribute(name, get_attribute_type<Element>(), std::ssize(elements), elements.data());
  }
  template <class Element>
  void set_scalar(AttributeName name, Element element) {
    set_array<Element>(name, {&element, 1});
  }
  void set_descriptor(AttributeName name, const Descriptor& other) {
    cudnnBackendDescriptor_t descriptor = other.get();
    set_attribute(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, static_cast<const void*>(&descriptor));
  }

  /// Fills the start of `elements`, and returns the attribute's element count, or nothing if the query fails.
  template <class Element>
  std::optional<std::size_t> get_array(AttributeName name, cudnnBackendAttributeType_t type,
                                       std::span<Element> elements) const {
    std::int64_t count = 0;
    if (cudnnBackendGetAttribute(get(), name, type, std::ssize(elements), &count,
                                 static_cast<void*>(elements.data())) != CUDNN_STATUS_SUCCESS)
      return std::nullopt;
    return static_cast<std::size_t>(count);
  }

  void finalize() { check_status(cudnnBackendFinalize(get()), "cudnnBackendFinalize", type_); }
  /// Returns false if cuDNN does not support the attributes, and throws if they are invalid.
  bool finalize_if_supported() {
    const cudnnStatus_t status = cudnnBackendFinalize(get());
    if (is_unsupported(status)) return false;
    check_status(status, "cudnnBackendFinalize", type_);
    return true;
  }
  /// For candidates, which cuDNN rejects with statuses of several categories.
  bool try_finalize() { return cudnnBackendFinalize(get()) == CUDNN_STATUS_SUCCESS; }

 private:
  struct Deleter {
    void operator()(cudnnBackendDescriptor_t descriptor) const { cudnnBackendDestroyDescriptor(descriptor); }
  };

  template <class Element>
  static consteval cudnnBackendAttributeType_t get_attribute_type() {
    if (std::is_same_v<Element, std::int64_t>) return CUDNN_TYPE_INT64;
    if (std::is_same_v<Element, float>) return CUDNN_TYPE_FLOAT;
    if (std::is_same_v<Element, void*>) return CUDNN_TYPE_VOID_PTR;
    if (std::is_same_v<Element, cudnnHandle_t>) return CUDNN_TYPE_HANDLE;
    if (std::is_same_v<Element, cudnnDataType_t>) return CUDNN_TYPE_DATA_TYPE;
    if (std::is_same_v<Element, cudnnConvolutionMode_t>) return CUDNN_TYPE_CONVOLUTION_MODE;
    if (std::is_same_v<Element, cudnnBackendHeurMode_t>) return CUDNN_TYPE_HEUR_MODE;
    // Any other type fails to compile.
    std::unreachable();
  }

  void set_attribute(AttributeName name, cudnnBackendAttributeType_t type, std::int64_t count, const void* elements) {
    check_status(cudnnBackendSetAttribute(get(), name, type, count, elements), "cudnnBackendSetAttribute", name);
  }

  cudnnBackendDescriptorType_t type_;
  std::unique_ptr<void, Deleter> descriptor_;
};

/// All that a plan depends on, in cuDNN's order of axes: the slowest first, and at least two spatial ones.
struct Specification {
  Specification(const DenseConvolution& problem, const TensorAddresses& addresses, Pass convolution_pass, bool tf32)
      : pass(convolution_pass), allows_tf32(tf32) {
    const Convolution& convolution = problem.convolution;
    const Window& window = convolution.window;
    const auto list_sizes = [&](std::initializer_list<std::size_t> leading, const std::size_t* spatial) {
      Sizes sizes(leading.begin(), leading.end());
      for (std::size_t axis = std::max<std::size_t>(window.rank, 2); axis-- > 0;)
        sizes.push_back(axis < window.rank ? static_cast<std::int64_t>(spatial[axis]) : 1);
      return sizes;
    };
    // cuDNN infers the group count from the channel counts of x and the filter.
    shapes[kX] = list_sizes({problem.count, convolution.channels}, problem.size);
    shapes[kFilter] = list_sizes({convolution.maps, convolution.channels / convolution.groups}, window.size);
    shapes[kY] = list_sizes({problem.count, convolution.maps}, problem.positions);
    strides = list_sizes({}, window.stride);
    dilations = list_sizes({}, window.dilation);
    // A filter may be a view that starts at any float.
    std::ranges::transform(addresses, alignments.begin(), [](const void* address) {
      return std::int64_t{1} << std::countr_zero(reinterpret_cast<std::uintptr_t>(address) | kMaxAlignmentBytes);
    });
  }

  Sizes make_key() const {
    Sizes key{static_cast<std::int64_t>(pass), allows_tf32 ? 1 : 0};
    key.append_range(alignments);
    for (const Sizes& shape : shapes) key.append_range(shape);
    key.append_range(strides);
    key.append_range(dilations);
    return key;
  }

  Pass pass;
  bool allows_tf32;
  std::array<Sizes, kTensorCount> shapes;
  std::array<std::int64_t, kTensorCount> alignments{};
  Sizes strides, dilations;
};

/// cuDNN has a descriptor type and a set of attribute names for each pass.
struct OperationSchema {
  cudnnBackendDescriptorType_t type;
  std::array<AttributeName, kTensorCount> tensors;
  AttributeName convolution, alpha, beta;
};

OperationSchema get_operation_schema(Pass pass) {
  if (pass == Pass::Forward) {
    return {.type = CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
            .tensors = {CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W,
                        CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y},
            .convolution = CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC,
            .alpha = CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA,
            .beta = CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA};
  }
  if (pass == Pass::Data) {
    return {.type = CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
            .tensors = {CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W,
                        CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY},
            .convolution = CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,
            .alpha = CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA,
            .beta = CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA};
  }
  return {.type = CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR,
          .tensors = {CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW,
                      CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY},
          .convolution = CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC,
          .alpha = CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA,
          .beta = CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA};
}

/// Describes a contiguous float32 tensor.
Descriptor describe_tensor(const Specification& specification, std::size_t index) {
  const Sizes& shape = specification.shapes[index];
  Sizes strides(shape.size(), 1);
  for (std::size_t axis = shape.size() - 1; axis > 0; --axis) strides[axis - 1] = strides[axis] * shape[axis];
  Descriptor tensor(CUDNN_BACKEND_TENSOR_DESCRIPTOR);
  tensor.set_scalar(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_DATA_FLOAT);
  tensor.set_array<std::int64_t>(CUDNN_ATTR_TENSOR_DIMENSIONS, shape);
  tensor.set_array<std::int64_t>(CUDNN_ATTR_TENSOR_STRIDES, strides);
  tensor.set_scalar(CUDNN_ATTR_TENSOR_UNIQUE_ID, kTensorIds[index]);
  tensor.set_scalar(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, specification.alignments[index]);
  return tensor;
}

Descriptor describe_convolution(const Specification& specification) {
  const Sizes paddings(specification.strides.size(), 0);
  Descriptor convolution(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR);
  convolution.set_scalar(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_DATA_FLOAT);
  convolution.set_scalar(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_CROSS_CORRELATION);
  convolution.set_scalar<std::int64_t>(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, std::ssize(paddings));
  convolution.set_array<std::int64_t>(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, paddings);
  convolution.set_array<std::int64_t>(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, paddings);
  convolution.set_array<std::int64_t>(CUDNN_ATTR_CONVOLUTION_DILATIONS, specification.dilations);
  convolution.set_array<std::int64_t>(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, specification.strides);
  return convolution;
}

/// Returns the tensors, the convolution, the operation and, last, the graph. Returns no descriptors if cuDNN does not
/// support one of them.
std::vector<Descriptor> build_graph(cudnnHandle_t handle, const Specification& specification) {
  const OperationSchema schema = get_operation_schema(specification.pass);
  std::vector<Descriptor> descriptors;
  Descriptor operation(schema.type);
  const auto add_operand = [&](AttributeName name, Descriptor operand) {
    if (!operand.finalize_if_supported()) return false;
    operation.set_descriptor(name, descriptors.emplace_back(std::move(operand)));
    return true;
  };
  for (std::size_t index = 0; index < kTensorCount; ++index)
    if (!add_operand(schema.tensors[index], describe_tensor(specification, index))) return {};
  if (!add_operand(schema.convolution, describe_convolution(specification))) return {};
  // output = alpha * result + beta * output
  operation.set_scalar(schema.alpha, 1.0F);
  operation.set_scalar(schema.beta, specification.pass == Pass::Filter ? 1.0F : 0.0F);
  if (!operation.finalize_if_supported()) return {};

  Descriptor graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
  graph.set_descriptor(CUDNN_ATTR_OPERATIONGRAPH_OPS, descriptors.emplace_back(std::move(operation)));
  // Recent headers deprecate the two handle attributes for device properties, which early releases of cuDNN 9 lack.
  graph.set_scalar(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, handle);
  if (!graph.finalize_if_supported()) return {};
  descriptors.push_back(std::move(graph));
  return descriptors;
}

/// Returns the engine configurations that the heuristics of `mode` propose, the fastest estimate first.
std::vector<Descriptor> list_configurations(const Descriptor& graph, cudnnBackendHeurMode_t mode) {
  Descriptor heuristics(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR);
  heuristics.set_descriptor(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, graph);
  heuristics.set_scalar(CUDNN_ATTR_ENGINEHEUR_MODE, mode);
  if (!heuristics.try_finalize()) return {};
  const auto get_results = [&](std::span<cudnnBackendDescriptor_t> results) {
    return heuristics.get_array(CUDNN_ATTR_ENGINEHEUR_RESULTS, CUDNN_TYPE_BACKEND_DESCRIPTOR, results).value_or(0);
  };
  // The first query returns an upper bound on the count, and the second fills descriptors that the caller has created.
  std::vector<cudnnBackendDescriptor_t> results(get_results({}));
  if (results.empty()) return {};
  std::vector<Descriptor> configurations;
  for (cudnnBackendDescriptor_t& result : results)
    result = configurations.emplace_back(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR).get();
  const std::size_t result_count = get_results(results);
  while (configurations.size() > result_count) configurations.pop_back();
  return configurations;
}

/// Whether the engine of `configuration` is deterministic, precise enough and precompiled.
bool has_acceptable_engine(const Descriptor& configuration, bool allows_tf32) {
  const Descriptor engine(CUDNN_BACKEND_ENGINE_DESCRIPTOR);
  cudnnBackendDescriptor_t engines[] = {engine.get()};
  if (!configuration.get_array<cudnnBackendDescriptor_t>(CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_TYPE_BACKEND_DESCRIPTOR,
                                                         engines))
    return false;

  // An engine has each note once at most.
  std::vector<cudnnBackendNumericalNote_t> numerical_notes(CUDNN_NUMERICAL_NOTE_TYPE_COUNT);
  std::vector<cudnnBackendBehaviorNote_t> behavior_notes(CUDNN_BEHAVIOR_NOTE_TYPE_COUNT);
  const auto numerical_count =
      engine.get_array(CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, CUDNN_TYPE_NUMERICAL_NOTE, std::span(numerical_notes));
  const auto behavior_count =
      engine.get_array(CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE, CUDNN_TYPE_BEHAVIOR_NOTE, std::span(behavior_notes));
  if (!numerical_count || !behavior_count) return false;
  numerical_notes.resize(std::min(*numerical_count, numerical_notes.size()));
  behavior_notes.resize(std::min(*behavior_count, behavior_notes.size()));

  // On float32 tensors, tensor cores mean TF32. Down-conversion means 16 bits, which `allows_tf32` does not permit.
  const auto is_rejected = [&](cudnnBackendNumericalNote_t note) {
    return note == CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC || note == CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS ||
           (note == CUDNN_NUMERICAL_NOTE_TENSOR_CORE && !allows_tf32);
  };
  // Shapes vary from graph to graph, so compiling a kernel for each would cost more than it saves.
  return std::ranges::none_of(numerical_notes, is_rejected) &&
         !std::ranges::contains(behavior_notes, CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION);
}

}  // namespace

struct Convolutions::Plan {
  /// cuDNN does not promise to copy the descriptors that a plan is built from, so they outlive it.
  std::vector<Descriptor> graph_descriptors;
  Descriptor configuration, execution_plan;
  std::size_t workspace_bytes;
};

namespace {

using Plan = Convolutions::Plan;

/// Returns null if no engine fits.
std::shared_ptr<const Plan> build_plan(cudnnHandle_t handle, const Specification& specification) {
  std::vector<Descriptor> graph_descriptors = build_graph(handle, specification);
  if (graph_descriptors.empty()) return nullptr;
  for (const cudnnBackendHeurMode_t mode : {CUDNN_HEUR_MODE_A, CUDNN_HEUR_MODE_FALLBACK}) {
    for (Descriptor& configuration : list_configurations(graph_descriptors.back(), mode)) {
      if (!has_acceptable_engine(configuration, specification.allows_tf32)) continue;
      Descriptor plan(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR);
      plan.set_descriptor(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration);
      plan.set_scalar(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, handle);
      std::int64_t workspace_bytes = 0;
      if (!plan.try_finalize() ||
          !plan.get_array(CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64, std::span(&workspace_bytes, 1)) ||
          workspace_bytes > kMaxWorkspaceBytes)
        continue;
      return std::make_shared<Plan>(std::move(graph_descriptors), std::move(configuration), std::move(plan),
                                    static_cast<std::size_t>(workspace_bytes));
    }
  }
  return nullptr;
}

Descriptor build_variant_pack(const TensorAddresses& addresses, void* workspace) {
  Descriptor pack(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR);
  pack.set_array<void*>(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, addresses);
  pack.set_array<std::int64_t>(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, kTensorIds);
  pack.set_scalar(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, workspace);
  pack.finalize();
  return pack;
}

}  // namespace

bool Convolutions::run(const DenseConvolution& problem, Pass pass, bool tf32) {
  if (handle_ == nullptr) {
    check_status(cudnnCreate(&handle_), "cudnnCreate");
    check_status(cudnnSetStream(handle_, stream_), "cudnnSetStream");
  }
  const TensorAddresses addresses{problem.x, problem.filter, problem.y};
  const Specification specification(problem, addresses, pass, tf32);
  Sizes key = specification.make_key();
  auto entry = plan_cache_.find(key);
  if (entry == plan_cache_.end()) {
    if (plan_cache_.size() == kMaxPlanCount) {
      // The stream may still be running some of the plans.
      driver_.wait();
      plan_cache_.clear();
    }
    entry = plan_cache_.emplace(std::move(key), build_plan(handle_, specification)).first;
  }
  const Plan* const plan = entry->second.get();
  if (plan == nullptr) return false;

  const auto release_workspace = [this](void* memory) { driver_.release(memory); };
  const std::unique_ptr<void, decltype(release_workspace)> workspace(
      driver_.allocate(std::max<std::size_t>(plan->workspace_bytes, 1), false), release_workspace);
  if (workspace == nullptr) return false;
  const Descriptor pack = build_variant_pack(addresses, workspace.get());
  const cudnnStatus_t status = cudnnBackendExecute(handle_, plan->execution_plan.get(), pack.get());
  if (is_unsupported(status) || status == CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER) return false;
  check_status(status, "cudnnBackendExecute");
  return true;
}

}  // namespace dynet::detail::gpu
