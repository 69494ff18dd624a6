// A trainer's state for one parameter, shaped like it.
#pragma once

#include <memory>
#include <vector>

#include "dynet/param-storage.h"

namespace dynet {

/// Starts at zero. Copies share their memory.
struct DYNET_API ShadowParameters {
  ShadowParameters() = default;
  explicit ShadowParameters(const ParameterStorage& param);

  Tensor h;

 private:
  std::shared_ptr<detail::Buffer> memory_;
};

struct DYNET_API ShadowLookupParameters {
  ShadowLookupParameters() = default;
  explicit ShadowLookupParameters(const LookupParameterStorage& table);

  Tensor all_h;
  /// A view of each row.
  std::vector<Tensor> h;

 private:
  std::shared_ptr<detail::Buffer> memory_;
};

}  // namespace dynet
