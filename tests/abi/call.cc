#include "abi/call.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <map>
#include <sstream>
#include <stdexcept>

namespace test {
namespace {

using Bytes = std::vector<char>;

constexpr char kUntouched = 0x5A;
/// Of a larger result, only the size is asked for.
constexpr std::size_t kMostItems = 1 << 14;

const char* fill_with_arity(void*, const float* const*, const size_t*, size_t n, float* y, size_t size) {
  std::fill_n(y, size, static_cast<float>(n));
  return nullptr;
}

const char* pass_ones(void*, const float* const*, const size_t* sizes, size_t, const float*, const float*, size_t,
                      size_t i, float* dx) {
  std::fill_n(dx, sizes[i], 1.0F);
  return nullptr;
}

DYNET_C_STATUS build_scalar(void*, dynetComputationGraph_t* graph, dynetExpression_t** output) {
  return dynetApplyInputScalar(graph, 1, nullptr, output);
}

DYNET_C_STATUS ignore_value(void*, const dynetTensor_t*) { return DYNET_C_OK; }

void mark_succeeded(void* const*, DYNET_C_BOOL* succeeded, size_t n) { std::fill_n(succeeded, n, DYNET_C_TRUE); }

Bytes room_for(std::size_t bytes) {
  Bytes room;
  // Even an empty array has an address.
  room.reserve(std::max<std::size_t>(bytes, 1));
  room.resize(bytes, kUntouched);
  return room;
}

Bytes packed(const AbiParameter& parameter, const std::vector<AbiWord>& items) {
  Bytes bytes = room_for(items.size() * parameter.bytes);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const auto narrow = static_cast<float>(items[i].real);
    const bool is_float = parameter.form == ABI_REAL && parameter.bytes == sizeof narrow;
    std::memcpy(&bytes[i * parameter.bytes], is_float ? static_cast<const void*>(&narrow) : &items[i], parameter.bytes);
  }
  return bytes;
}

/// The C arguments of a call, and the memory that they point to.
class Frame {
 public:
  explicit Frame(const Call& call) : call_(call) {
    for (std::size_t i = 0; i < call.arguments.size(); ++i) add(call.function->parameters[i], call.arguments[i]);
  }

  /// `size` is for the two-call protocol.
  Outcome run(Bytes* output, std::size_t* size, Ration* ration) {
    std::vector<AbiWord> words = words_;
    words.insert(words.end(), {{.pointer = output != nullptr ? output->data() : nullptr}, {.pointer = size}});
    const std::deque<Bytes> buffers_before = buffers_;
    const std::size_t size_before = size != nullptr ? *size : 0;
    dynetResetStatus();
    const DYNET_C_STATUS status = [&] {
      const Rationing rationing(ration);
      return call_.function->call(words.data());
    }();

    Outcome outcome{.ok = status == DYNET_C_OK};
    if (outcome.ok) return outcome;
    char message[4096] = "";
    std::size_t room = sizeof message;
    dynetGetMessage(message, &room);
    dynetGetErrorKind(&outcome.error_kind);
    outcome.message = message;
    const auto require = [&](bool condition, const char* breach) {
      if (!condition) throw std::logic_error(call_.text() + " " + breach + ". It says: " + message);
    };
    require(status == static_cast<DYNET_C_STATUS>(DYNET_C_ERROR), "gave an unknown status");
    require(outcome.error_kind != DYNET_C_NO_ERROR, "failed without a kind of error");
    require(outcome.message.starts_with(call_.function->name + std::string(": ")), "failed under another name");
    require(buffers_ == buffers_before, "failed and wrote to an argument");
    require(size == nullptr || *size == size_before, "failed and wrote the size");
    require(output == nullptr || *output == room_for(output->size()), "failed and wrote its output");
    return outcome;
  }

 private:
  char* keep(Bytes bytes) { return buffers_.emplace_back(std::move(bytes)).data(); }
  char* keep(const std::string& text) { return keep(Bytes(text.c_str(), text.c_str() + text.size() + 1)); }

  void add(const AbiParameter& parameter, const Argument& argument) {
    static dynetCallbacks_t callbacks{fill_with_arity, pass_ones};
    static dynetRequest_t request{build_scalar, ignore_value};
    static dynetBatchTask_t task{mark_succeeded};
    const auto point = [&](void* address) { words_.push_back({.pointer = argument.is_null ? nullptr : address}); };
    if (parameter.is_array) {
      point(keep(packed(parameter, argument.items)));
      words_.push_back({.integer = argument.count.value_or(argument.items.size())});
    } else if (parameter.form == ABI_TEXT) {
      point(keep(argument.text));
    } else if (parameter.form == ABI_CALLBACKS) {
      const std::string_view name = parameter.name;
      point(name == "request" ? static_cast<void*>(&request) : name == "task" ? static_cast<void*>(&task) : &callbacks);
    } else if (parameter.form == ABI_ARGV) {
      const std::vector<AbiWord> argv{
          {.pointer = keep("program")}, {.pointer = keep("--dynet-seed")}, {.pointer = keep(argument.text)}, {}};
      // The count comes just before, and nothing could tell that it is too large.
      if (static_cast<std::int32_t>(words_.back().integer) > 4) words_.back().integer = 4;
      point(keep(packed(parameter, argv)));
    } else {
      words_.push_back(argument.items[0]);
    }
  }

  const Call& call_;
  std::vector<AbiWord> words_;
  std::deque<Bytes> buffers_;
};

}  // namespace

const AbiFunction& function_named(std::string_view name) {
  static const auto index = [] {
    std::map<std::string_view, const AbiFunction*> all;
    for (const AbiFunction& function : functions()) all[function.name] = &function;
    return all;
  }();
  return *index.at(name);
}

std::size_t kind_named(std::string_view name) {
  return static_cast<std::size_t>(std::find(abi_kinds, abi_kinds + abi_kind_count, name) - abi_kinds);
}

const AbiFunction* deleter_of(std::size_t kind) {
  static const auto deleters = [] {
    std::vector<const AbiFunction*> all(abi_kind_count);
    for (const AbiFunction& function : functions()) {
      if (function.arity == 1 && function.parameters->is_consumed) all[function.parameters->kind] = &function;
    }
    return all;
  }();
  return deleters[kind];
}

Outcome Call::run(Ration* ration) const {
  static const bool traces = std::getenv("ABI_TRACE") != nullptr;
  if (traces) std::fprintf(stderr, "%s\n", text().c_str());
  Frame frame(*this);
  const AbiParameter* result = function->result;
  if (result == nullptr) return frame.run(nullptr, nullptr, ration);

  std::size_t count = 1;
  if (is_two_call(*result)) {
    Outcome asked = frame.run(nullptr, room == Room::NoSize ? nullptr : &count, ration);
    if (!asked.ok || room == Room::SizeOnly || count > kMostItems) return asked;
    if (room == Room::OneShort && count > 0) --count;
  }
  Bytes output = room_for(count * result->bytes);
  Outcome outcome = frame.run(room == Room::NoOutput && !is_two_call(*result) ? nullptr : &output, &count, ration);
  if (outcome.ok && result->form == ABI_HANDLE) {
    outcome.handles.resize(count);
    std::copy(output.begin(), output.end(), reinterpret_cast<char*>(outcome.handles.data()));
  } else if (outcome.ok) {
    outcome.bytes.assign(output.begin(), output.end());
  }
  return outcome;
}

std::string Call::text() const {
  std::ostringstream out;
  out << function->name << '(';
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const AbiParameter& parameter = function->parameters[i];
    out << (i > 0 ? ", " : "") << parameter.name << ':';
    if (arguments[i].is_null) out << " null";
    if (parameter.form == ABI_TEXT) out << " '" << arguments[i].text << "'";
    for (const AbiWord& item : arguments[i].items) {
      if (parameter.form == ABI_HANDLE) {
        out << ' ' << item.pointer;
      } else if (parameter.form == ABI_REAL) {
        out << ' ' << item.real;
      } else {
        out << ' ' << static_cast<std::int64_t>(item.integer);
      }
    }
    if (arguments[i].count) out << " counted as " << *arguments[i].count;
  }
  out << ')';
  return out.str();
}

}  // namespace test
