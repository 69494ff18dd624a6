#include "abi/world.h"

#include <algorithm>
#include <filesystem>
#include <random>

#include "abi/choose.h"
#include "support/files.h"

namespace test {
namespace {

/// The batch count, then the extents.
const std::vector<std::vector<int>> kShapes{{1, 1}, {1, 4}, {1, 2}, {1, 2, 2}, {2, 2}, {1, 2, 2, 2}, {1, 2, 2, 2, 2}};
/// -1 stands for the largest number.
const std::vector<std::vector<int>> kOddShapes{
    {1}, {1, 0}, {2, 2, 0}, {1, 0, 2}, {1, 1, 1, 1, 1, 1, 1, 2}, {1, -1}, {-1, 1}, {1, 1 << 16, 65535}};
constexpr std::size_t kVector = 2, kMatrix = 3;

/// After an input of each shape.
enum OtherExpression : std::size_t { kWeights, kRow, kLoss, kOtherExpressions };
enum Text : std::size_t {
  kEmpty,
  kWord,
  kNumber,
  kDevice,
  kKey,
  kNumbers,
  kClusters,
  kModel,
  kTrainer,
  kCheckpoint,
  kTransformerConfig,
  kTexts
};

bool is(std::size_t kind, std::string_view name) { return abi_kinds[kind] == name; }

std::size_t count_made_here(std::size_t kind) {
  static const std::map<std::string_view, std::size_t> counts{
      {"ComputationGraph", 1}, {"ParameterCollection", 1},
      {"Device", 1},           {"Parameter", 2},
      {"LookupParameter", 1},  {"Tensor", 4},
      {"TransformerState", 1}, {"TextFileLoader", 1},
      {"Dim", kShapes.size()}, {"Expression", kShapes.size() + kOtherExpressions}};
  const auto found = counts.find(abi_kinds[kind]);
  return found != counts.end() ? found->second : 0;
}

std::vector<std::vector<Recipe>> constructors(abi_kind_count);

/// A constructor may need a sample handle of a kind that comes later, so those that fail are tried once more.
void find_constructors() {
  std::vector<const AbiFunction*> left;
  for (const AbiFunction& function : functions()) {
    const AbiParameter* made = function.result;
    if (made == nullptr || made->form != ABI_HANDLE || count_made_here(made->kind) > 0) continue;
    if (std::string_view(function.name).starts_with("dynetCreate")) left.push_back(&function);
  }
  for (int round = 0; round < 2; ++round) {
    std::erase_if(left, [](const AbiFunction* function) {
      const std::vector<Recipe> found = find_recipes(*function, 1);
      if (!found.empty()) constructors[function->result->kind].push_back(found[0]);
      return !found.empty();
    });
  }
}

void start_once() {
  static bool has_started = false;
  if (std::exchange(has_started, true)) return;
  dynetDynetParams_t* settings = nullptr;
  DYNET_C_BOOL is_initialised = DYNET_C_FALSE;
  dynetCreateDynetParams(&settings);
  dynetIsInitialized(&is_initialised);
  if (is_initialised == DYNET_C_FALSE) dynetInitialize(settings);
  dynetDeleteDynetParams(settings);
  // Any text may be taken for the name of a file to write.
  std::filesystem::current_path(scratch_path(""));
  find_constructors();
}

}  // namespace

World::World() {
  start_once();
  dynetResetRng(1);
  dynetSetNumThreads(1);
  dynetSetBfloat16Products(DYNET_C_FALSE);
  dynetSetProfiling(DYNET_C_FALSE);
  dynetResetProfile();
  model = call("dynetCreateParameterCollection");
  // A graph whose memory is still warm would hide its allocations, so another takes that memory first.
  Handle decoy = call("dynetCreateComputationGraph");
  graph = call("dynetCreateComputationGraph");
  call("dynetDeleteComputationGraph", {decoy});
  for (const auto& [kind, which] : {std::pair("Parameter", 0), {"Parameter", 1}, {"LookupParameter", 0}}) {
    get_sample_handle(kind_named(kind), which);
  }
}

World::~World() {
  static std::minstd_rand generator;
  std::shuffle(owned_.begin(), owned_.end(), generator);
  for (const auto& [kind, handle] : owned_) {
    const AbiWord word{.pointer = handle};
    if (deleter_of(kind)->call(&word) != DYNET_C_OK && !(has_owning_graph_ && is(kind, "Expression"))) std::abort();
  }
  if (texts_.empty()) return;
  for (const auto& file : std::filesystem::directory_iterator(".")) std::filesystem::remove_all(file);
}

Outcome World::run(const Call& call, Ration* ration) {
  Outcome outcome = call.run(ration);
  has_owning_graph_ |= std::string_view(call.function->name) == "dynetSetComputationGraphOwnsExpressions";
  for (std::size_t i = 0; outcome.ok && i < call.arguments.size(); ++i) {
    const AbiParameter& parameter = call.function->parameters[i];
    if (parameter.is_consumed) std::erase(owned_, std::pair(parameter.kind, call.arguments[i].items[0].pointer));
  }
  for (Handle handle : outcome.handles) {
    const AbiParameter& result = *call.function->result;
    seen_[result.kind].push_back(handle);
    if (!result.is_borrowed) owned_.emplace_back(result.kind, handle);
  }
  return outcome;
}

Handle World::call(std::string_view name, std::vector<Argument> arguments) {
  const Outcome outcome = run({&function_named(name), std::move(arguments)});
  return outcome.handles.empty() ? nullptr : outcome.handles[0];
}

std::size_t World::count_sample_handles(std::size_t kind) { return count_made_here(kind) + constructors[kind].size(); }

Handle World::get_sample_handle(std::size_t kind, std::size_t which) {
  const auto [entry, is_new] = sample_handles_.try_emplace({kind, which});
  if (is_new && which < count_sample_handles(kind)) entry->second = make(kind, which);
  return entry->second;
}

Handle World::make(std::size_t kind, std::size_t which) {
  const auto the = [&](const char* name, std::size_t other = 0) { return get_sample_handle(kind_named(name), other); };
  Handle none = nullptr;
  if (is(kind, "ComputationGraph")) return graph;
  if (is(kind, "ParameterCollection")) return model;
  if (is(kind, "Device")) return call("dynetGetDevice", {0});
  if (is(kind, "Expression")) return make_expression(which);
  if (is(kind, "TextFileLoader")) return call("dynetCreateTextFileLoader", {text(kModel)});
  if (is(kind, "Dim")) return make_dim(kShapes[which]);
  if (is(kind, "Parameter")) {
    Handle dim = the("Dim", which == 0 ? kMatrix : kVector);
    return call("dynetAddParametersToParameterCollection", {model, dim, none, std::string(), none});
  }
  if (is(kind, "LookupParameter")) {
    Handle dim = the("Dim", kVector);
    return call("dynetAddLookupParametersToParameterCollection", {model, 4, dim, none, std::string(), none});
  }
  if (is(kind, "TransformerState")) {
    Handle initial = call("dynetGetTransformerBuilderInitialStateWithSource",
                          {the("TransformerBuilder"), graph, the("Expression", kMatrix)});
    return call("dynetAddTransformerStateTokens", {initial, graph, std::vector{AbiWord{.integer = 1}}});
  }
  if (is(kind, "Tensor")) {
    if (which == 0) return call("dynetGetLookupParameterValues", {the("LookupParameter")});
    if (which == 1) return call("dynetGetParameterGradients", {the("Parameter")});
    return call("dynetGetExpressionValue", {the("Expression", which == 2 ? 0 : kMatrix + 1)});
  }
  const Outcome outcome = run(constructors[kind][which].in(*this));
  if (!outcome.ok) return nullptr;
  put_to_work(kind, outcome.handles[0]);
  return outcome.handles[0];
}

std::size_t World::odd_count(std::size_t kind) {
  return is(kind, "Dim") || is(kind, "Expression") ? kOddShapes.size() : 0;
}

Handle World::odd(std::size_t kind, std::size_t which) {
  Handle dim = make_dim(kOddShapes[which]);
  return is(kind, "Dim") ? dim : call("dynetApplyOnes", {graph, dim});
}

Handle World::make_dim(const std::vector<int>& shape) {
  std::vector<AbiWord> extents;
  for (const int extent : std::span(shape).subspan(1)) extents.push_back(Argument(extent).items[0]);
  return call("dynetCreateDimWithDimensionsAndBatch", {extents, shape[0]});
}

Handle World::make_expression(std::size_t which) {
  const auto other = [&](std::size_t name) {
    return get_sample_handle(kind_named("Expression"), kShapes.size() + name);
  };
  if (which < kShapes.size()) {
    std::vector<AbiWord> values;
    std::size_t size = 1;
    for (const int extent : kShapes[which]) size *= extent;
    while (values.size() < size) values.push_back({.real = 1 / (1.25 + static_cast<double>(values.size()))});
    return call("dynetApplyInput", {graph, get_sample_handle(kind_named("Dim"), which), values, Handle()});
  }
  which -= kShapes.size();
  if (which == kWeights) return call("dynetApplyParameter", {graph, get_sample_handle(kind_named("Parameter"))});
  if (which == kRow) return call("dynetApplyLookupOne", {graph, get_sample_handle(kind_named("LookupParameter")), 1});
  Handle loss = call("dynetApplySquaredNorm", {call("dynetApplyMultiply", {other(kWeights), other(kRow)})});
  call("dynetBackwardExprOnComputationGraph", {graph, loss});
  return loss;
}

/// Brings an object to the state in which most of its functions apply.
void World::put_to_work(std::size_t kind, Handle handle) {
  const std::size_t expression = kind_named("Expression");
  const std::vector<AbiWord> nothing;
  if (is(kind, "Dict")) call("dynetConvertDictWord", {handle, text(kWord)});
  if (is(kind, "Trainer")) get_sample_handle(expression, kShapes.size() + kLoss);
  if (is(kind, "SoftmaxBuilder")) call("dynetResetSoftmaxBuilderGraph", {handle, graph, 1});
  if (!is(kind, "RNNBuilder")) return;
  call("dynetResetRNNBuilderGraph", {handle, graph, 1});
  call("dynetStartRNNBuilderNewSequence", {handle, nothing});
  call("dynetSetTreeLSTMBuilderNumElements", {handle, 4});
  for (const std::size_t shape : {std::size_t{0}, kVector, std::size_t{1}}) {
    Handle x = get_sample_handle(expression, shape);
    if (call("dynetAddRNNBuilderInput", {handle, x}) != nullptr) return;
    if (call("dynetAddTreeLSTMBuilderInput", {handle, 0, nothing, x}) != nullptr) return;
  }
}

std::size_t World::text_count() { return kTexts; }

std::string World::text(std::size_t which) {
  const std::string texts[kTexts] = {"",
                                     "word",
                                     "5",
                                     "CPU",
                                     scratch_path("key"),
                                     "numbers",
                                     "clusters",
                                     "model",
                                     "sgd",
                                     "checkpoint",
                                     R"({"model_type": "generic", "vocabulary_size": 4,
      "hidden_size": 2, "head_count": 1, "encoder_layer_count": 1, "decoder_layer_count": 1})"};
  const auto [entry, is_new] = texts_.try_emplace(which, texts[which]);
  const std::string& name = entry->second;
  if (!is_new) return name;
  if (which == kNumbers) file_with("1 2\n3 4\n", name);
  if (which == kClusters) file_with("0 word\n0 a\n1 b\n1 c\n", name);
  if (which == kTrainer) call("dynetSaveTrainer", {call("dynetCreateSimpleSGDTrainer", {model, 0.5}), name});
  // Saving takes longer than most of the calls that this is for.
  static std::string checkpoint;
  if (which == kCheckpoint && !checkpoint.empty()) file_with(checkpoint, name);
  if (which == kCheckpoint && checkpoint.empty()) {
    Handle saver = call("dynetCreateCheckpointSaver", {name});
    const AbiWord trainer{.pointer = get_sample_handle(kind_named("Trainer"))};
    call("dynetSetCheckpointSaverMetadata", {saver, texts[kWord], texts[kWord]});
    call("dynetSetCheckpointSaverDict", {saver, texts[kWord], get_sample_handle(kind_named("Dict"))});
    call("dynetSaveCheckpoint", {saver, model, std::vector{trainer}});
    checkpoint = read_file(name);
  }
  if (which == kModel) {
    const std::string key = " " + texts[kKey];
    file_with("#Parameter#" + key + " {2,2} 9 ZERO_GRAD\n1 2 3 4 \n#Parameter# /_1 {2} 5 ZERO_GRAD\n5 6 \n" +
                  "#LookupParameter#" + key + " {2,4} 17 ZERO_GRAD\n1 2 3 4 5 6 7 8 \n",
              name);
  }
  return name;
}

std::vector<Handle> World::stale(std::size_t kind) {
  if (is(kind, "Parameter")) return {call("dynetCreateParameter")};
  if (is(kind, "LookupParameter")) return {call("dynetCreateLookupParameter")};
  if (!is(kind, "Expression") && !is(kind, "Tensor")) return {};

  // Each node's number is taken again, so that the number alone does not give it away.
  const auto node_in = [&](Handle owner) { return call("dynetApplyInputScalar", {owner, 1.0, Handle()}); };
  call("dynetSetComputationGraphCheckpoint", {graph});
  Handle reverted = node_in(graph), reverted_value = call("dynetGetExpressionValue", {reverted});
  call("dynetRevertComputationGraph", {graph});
  node_in(graph);
  if (is(kind, "Tensor")) {
    Handle owner = call("dynetCreateParameterCollection"), dim = get_sample_handle(kind_named("Dim")), none = nullptr;
    Handle table = call("dynetAddLookupParametersToParameterCollection", {owner, 1, dim, none, std::string(), none});
    Handle row = call("dynetGetLookupParameterValues", {table});
    call("dynetDeleteLookupParameter", {table});
    call("dynetDeleteParameterCollection", {owner});
    return {reverted_value, row};
  }
  Handle other = call("dynetCreateComputationGraph"), released = node_in(other);
  call("dynetReleaseComputationGraphExcept", {other, std::vector{AbiWord{.pointer = node_in(other)}}});
  Handle third = call("dynetCreateComputationGraph"), cleared = node_in(third);
  call("dynetClearComputationGraph", {third});
  Handle orphaned = node_in(third);
  call("dynetDeleteComputationGraph", {third});
  node_in(call("dynetCreateComputationGraph"));
  return {call("dynetCreateExpression"), reverted, released, cleared, orphaned};
}

Handle World::borrowed(std::size_t kind) {
  if (is(kind, "Dim")) return call("dynetGetExpressionDim", {get_sample_handle(kind_named("Expression"))});
  if (is(kind, "Tensor")) return get_sample_handle(kind, 1);
  if (!is(kind, "ParameterCollection")) return nullptr;
  return call("dynetGetSoftmaxBuilderParameterCollection", {get_sample_handle(kind_named("SoftmaxBuilder"))});
}

void World::exercise(Handle expression) {
  Handle loss = call("dynetApplySumBatches", {call("dynetApplySumElems", {expression})});
  call("dynetBackwardExprFullyOnComputationGraph", {graph, loss});
}

}  // namespace test
