// The kinds of handle, and the object that each refers to.
#pragma once

#include <memory>

#include "dynet/expr.h"
#include "dynet_c/api.h"
#include "src/handles.h"

namespace dynet {
class CheckpointLoader;
class CheckpointSaver;
class Dict;
class SoftmaxBuilder;
class TextFileLoader;
class TextFileSaver;
class TransformerBuilder;
class TransformerState;
struct RNNBuilder;
struct Trainer;
}  // namespace dynet

namespace dynet::capi {

class Batcher;
class GraphBox;
class OutputFileBox;
class SavepointBox;
class TensorSource;
template <class Builder>
struct BuilderBox;

// The name in C, then the C++ type.
#define DYNET_C_KINDS(KIND)                           \
  KIND(DynetParams, DynetParams)                      \
  KIND(Dim, Dim)                                      \
  KIND(Tensor, TensorSource)                          \
  KIND(Device, Device*)                               \
  KIND(ParameterInit, std::unique_ptr<ParameterInit>) \
  KIND(Parameter, Parameter)                          \
  KIND(LookupParameter, LookupParameter)              \
  KIND(ParameterCollection, ParameterCollection)      \
  KIND(TextFileSaver, TextFileSaver)                  \
  KIND(TextFileLoader, TextFileLoader)                \
  KIND(CheckpointSaver, CheckpointSaver)              \
  KIND(CheckpointLoader, CheckpointLoader)            \
  KIND(ComputationGraph, GraphBox)                    \
  KIND(Expression, Expression)                        \
  KIND(Trainer, std::unique_ptr<Trainer>)             \
  KIND(Dict, Dict)                                    \
  KIND(RNNBuilder, BuilderBox<RNNBuilder>)            \
  KIND(SoftmaxBuilder, BuilderBox<SoftmaxBuilder>)    \
  KIND(TransformerBuilder, TransformerBuilder)        \
  KIND(TransformerState, TransformerState)            \
  KIND(OutputFile, OutputFileBox)                     \
  KIND(Savepoint, SavepointBox)                       \
  KIND(ExecutionContext, ExecutionContext)            \
  KIND(Batcher, Batcher)

// NOLINTBEGIN(bugprone-macro-parentheses)
enum Kinds : Kind {
  kNoKind,
#define DYNET_C_ENUMERATE(name, type) k##name,
  DYNET_C_KINDS(DYNET_C_ENUMERATE) kKindsEnd
};

template <class C>
struct KindOf;

#define DYNET_C_DESCRIBE(name, type)      \
  template <>                             \
  struct KindOf<dynet##name##_t> {        \
    static constexpr Kind kind = k##name; \
    using Box = type;                     \
  };
DYNET_C_KINDS(DYNET_C_DESCRIBE)
// NOLINTEND(bugprone-macro-parentheses)

template <class C>
using BoxOf = typename KindOf<std::remove_const_t<C>>::Box;
template <class C>
constexpr Kind kKindOf = KindOf<std::remove_const_t<C>>::kind;

}  // namespace dynet::capi
