// The trainers. Their formulas are in formulas/update_rules.h.
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

#include "backend/lines.h"
#include "base/error.h"
#include "dynet/training.h"
#include "nn/trainers/update.h"

namespace dynet {

using detail::require;
using detail::TrainerLayout;
using detail::UpdatePass;

namespace {

void check_share(const char* trainer, const char* name, float value) {
  require(value >= 0 && value <= 1, trainer, ": expected ", name, " in [0, 1], got ", value);
}

/// With 0, a weight that has had no gradient would become 0 / 0. Kernels take denormal numbers for 0.
void check_epsilon(const char* trainer, float epsilon) {
  require(std::isnormal(epsilon) && epsilon > 0, trainer, ": epsilon must be positive, got ", epsilon);
}

/// Assigns in place, so that describing a trainer again allocates nothing.
void lay_out(TrainerLayout& layout, std::string_view name, std::initializer_list<detail::TrainerState> states,
             std::initializer_list<TrainerLayout::Setting> settings) {
  layout.name = name;
  layout.states = states;
  layout.settings = settings;
}

/// The logarithms of a run's weights must exist and must not all be minus infinity.
void check_distributions(UpdatePass& pass) {
  detail::Addresses targets = pass.results.prepare(pass.runs, 1);
  for (const detail::UpdateSpan& span : pass.spans) {
    const detail::KernelScope scope(*span.backend);
    detail::map(*span.backend, detail::EgMass(), span.extent, {span.operand_lists[0]}, {targets});
    targets += span.extent.count;
  }
  std::span<const float> masses = pass.results.download();
  for (const detail::Runs& runs : pass.runs) {
    const bool valid = std::ranges::all_of(masses.first(runs.extent().count),
                                           [](float mass) { return mass > 0 && std::isfinite(mass); });
    require<std::runtime_error>(valid,
                                "EGTrainer: weights must be finite, not negative and not all zero, and those of ",
                                runs.storage->name, " are not");
    masses = masses.subspan(runs.extent().count);
  }
}

}  // namespace

void detail::RateCycle::check(const char* operation) const {
  require(std::isfinite(min) && std::isfinite(max), operation, ": the learning rate cannot cycle between ", min,
          " and ", max);
  require(step_size > 0, operation, ": the step size must be positive, got ", step_size);
  require(gamma >= 0 && std::isfinite(gamma), operation, ": gamma cannot be ", gamma);
}

float detail::RateCycle::rate_after(std::uint64_t update) const {
  const auto k = static_cast<double>(update);
  const double height = 1 - std::abs(std::fmod(k / step_size, 2) - 1);
  return static_cast<float>(min + (max - min) * height * std::pow(static_cast<double>(gamma), k));
}

void SimpleSGDTrainer::describe(TrainerLayout& layout) { lay_out(layout, "SimpleSGDTrainer", {}, {}); }

void SimpleSGDTrainer::apply_rule(UpdatePass& pass) { pass.apply(detail::SgdRule{learning_rate}); }

// ---- Cyclical SGD ----

CyclicalSGDTrainer::CyclicalSGDTrainer(ParameterCollection& collection, float learning_rate_min,
                                       float learning_rate_max, float step_size, float gamma, float /*edecay*/)
    : Trainer(collection, learning_rate_min), cycle{learning_rate_min, learning_rate_max, step_size, gamma} {
  CyclicalSGDTrainer::check_settings();
}

void CyclicalSGDTrainer::describe(TrainerLayout& layout) {
  lay_out(layout, "CyclicalSGDTrainer", {}, {&cycle.min, &cycle.max, &cycle.step_size, &cycle.gamma});
}

void CyclicalSGDTrainer::check_settings() const { cycle.check("CyclicalSGDTrainer"); }

void CyclicalSGDTrainer::apply_rule(UpdatePass& pass) {
  pass.apply(detail::SgdRule{learning_rate});
  learning_rate = cycle.rate_after(update_count());
}

// ---- Momentum ----

MomentumSGDTrainer::MomentumSGDTrainer(ParameterCollection& collection, real learning_rate, real mom)
    : Trainer(collection, learning_rate), momentum(mom) {
  MomentumSGDTrainer::check_settings();
}

void MomentumSGDTrainer::describe(TrainerLayout& layout) {
  lay_out(layout, "MomentumSGDTrainer", {{&vp, &vlp, "v"}}, {&momentum});
}

void MomentumSGDTrainer::check_settings() const { check_share("MomentumSGDTrainer", "a momentum", momentum); }

void MomentumSGDTrainer::apply_rule(UpdatePass& pass) { pass.apply(detail::MomentumRule{learning_rate, momentum}); }

// ---- Adagrad ----

AdagradTrainer::AdagradTrainer(ParameterCollection& collection, real learning_rate, real eps)
    : Trainer(collection, learning_rate), epsilon(eps) {
  AdagradTrainer::check_settings();
}

void AdagradTrainer::describe(TrainerLayout& layout) {
  lay_out(layout, "AdagradTrainer", {{&vp, &vlp, "a"}}, {&epsilon});
  layout.squares_gradients = true;
}

void AdagradTrainer::check_settings() const { check_epsilon("AdagradTrainer", epsilon); }

void AdagradTrainer::apply_rule(UpdatePass& pass) {
  pass.apply(detail::RootScaledRule{.rate = learning_rate, .epsilon = epsilon, .keep = 1, .take = 1});
}

// ---- Adadelta ----

AdadeltaTrainer::AdadeltaTrainer(ParameterCollection& collection, real eps, real rho)
    : Trainer(collection, 1), epsilon(eps), rho(rho) {
  AdadeltaTrainer::check_settings();
}

void AdadeltaTrainer::describe(TrainerLayout& layout) {
  lay_out(layout, "AdadeltaTrainer", {{&hg, &hlg, "a"}, {&hd, &hld, "u"}}, {&epsilon, &rho});
  layout.squares_gradients = true;
}

void AdadeltaTrainer::check_settings() const {
  check_epsilon("AdadeltaTrainer", epsilon);
  check_share("AdadeltaTrainer", "rho", rho);
}

void AdadeltaTrainer::apply_rule(UpdatePass& pass) { pass.apply(detail::AdadeltaRule{epsilon, rho}); }

// ---- RMSProp ----

RMSPropTrainer::RMSPropTrainer(ParameterCollection& collection, real learning_rate, real eps, real rho)
    : Trainer(collection, learning_rate), epsilon(eps), rho(rho) {
  RMSPropTrainer::check_settings();
}

void RMSPropTrainer::describe(TrainerLayout& layout) {
  lay_out(layout, "RMSPropTrainer", {{&hmsg, &hlmsg, "a"}}, {&epsilon, &rho});
  layout.squares_gradients = true;
}

void RMSPropTrainer::check_settings() const {
  check_epsilon("RMSPropTrainer", epsilon);
  check_share("RMSPropTrainer", "rho", rho);
}

void RMSPropTrainer::apply_rule(UpdatePass& pass) {
  pass.apply(detail::RootScaledRule{.rate = learning_rate, .epsilon = epsilon, .keep = rho, .take = 1 - rho});
}

// ---- Adam, AMSGrad and AdamW ----

AdamTrainer::AdamTrainer(ParameterCollection& collection, float learning_rate, float beta_1, float beta_2, float eps)
    : Trainer(collection, learning_rate), beta_1(beta_1), beta_2(beta_2), epsilon(eps) {
  AdamTrainer::check_settings();
}

void AdamTrainer::describe(TrainerLayout& layout) {
  lay_out(layout, "AdamTrainer", {{&m, &lm, "m"}, {&v, &lv, "v"}}, {&beta_1, &beta_2, &epsilon});
  layout.squares_gradients = true;
}

void AdamTrainer::check_settings() const {
  for (const float beta : {beta_1, beta_2}) {
    require(beta >= 0 && beta < 1, "AdamTrainer: expected a beta in [0, 1), got ", beta);
  }
  check_epsilon("AdamTrainer", epsilon);
}

double AdamTrainer::second_moment_correction() const {
  return std::sqrt(1 - std::pow(beta_2, static_cast<double>(update_count() + 1)));
}

float AdamTrainer::corrected_rate() const {
  const double first_moment_correction = 1 - std::pow(beta_1, static_cast<double>(update_count() + 1));
  return static_cast<float>(learning_rate * (second_moment_correction() / first_moment_correction));
}

void AdamTrainer::apply_rule(UpdatePass& pass) {
  pass.apply(detail::AdamRule{corrected_rate(), beta_1, beta_2, epsilon});
}

void AmsgradTrainer::describe(TrainerLayout& layout) {
  AdamTrainer::describe(layout);
  layout.name = "AmsgradTrainer";
  layout.states.push_back({&vhat, &lvhat, "largest_v"});
}

void AmsgradTrainer::apply_rule(UpdatePass& pass) {
  pass.apply(detail::AmsgradRule{{corrected_rate(), beta_1, beta_2, epsilon}});
}

AdamWTrainer::AdamWTrainer(ParameterCollection& collection, float learning_rate, float beta_1, float beta_2, float eps,
                           float weight_decay)
    : AdamTrainer(collection, learning_rate, beta_1, beta_2, eps), weight_decay(weight_decay) {
  AdamWTrainer::check_settings();
}

void AdamWTrainer::describe(TrainerLayout& layout) {
  AdamTrainer::describe(layout);
  layout.name = "AdamWTrainer";
  layout.settings.emplace_back(&weight_decay);
}

void AdamWTrainer::check_settings() const {
  AdamTrainer::check_settings();
  require(weight_decay >= 0 && std::isfinite(weight_decay), "AdamWTrainer: the weight decay cannot be ", weight_decay);
}

float AdamWTrainer::decay_before_step() const {
  const float share = learning_rate * weight_decay;
  require(share >= 0 && share < 1, "AdamWTrainer: expected the learning rate times the weight decay in [0, 1), got ",
          share);
  return 1 - share;
}

void AdamWTrainer::apply_rule(UpdatePass& pass) {
  // AdamW adds epsilon to the corrected root, where DyNet's Adam adds it to the raw one.
  const auto scaled_epsilon = static_cast<float>(epsilon * second_moment_correction());
  pass.apply(detail::AdamRule{corrected_rate(), beta_1, beta_2, std::max(scaled_epsilon, FLT_MIN)});
}

// ---- Exponentiated gradient ----

EGTrainer::EGTrainer(ParameterCollection& collection, real learning_rate, real mom, real /*ne*/)
    : Trainer(collection, learning_rate), momentum(mom), normalisers_(std::make_shared<std::vector<float>>(2)) {
  EGTrainer::check_settings();
  zeg = Tensor({1}, &normalisers_->front(), nullptr, DeviceMempool::NONE);
  meg = Tensor({1}, &normalisers_->back(), nullptr, DeviceMempool::NONE);
}

void EGTrainer::enableCyclicalLR(float learning_rate_min, float learning_rate_max, float step_size, float gamma) {
  const detail::RateCycle cycle{learning_rate_min, learning_rate_max, step_size, gamma};
  cycle.check("enableCyclicalLR");
  cycle_ = cycle;
  cyclical_ = true;
}

void EGTrainer::describe(TrainerLayout& layout) {
  lay_out(layout, "EGTrainer", {{&hp, &hlp, "v"}},
          {zeg.v, meg.v, &momentum, &cycle_.min, &cycle_.max, &cycle_.step_size, &cycle_.gamma, &cycle_position_,
           &cyclical_});
  layout.final_newline = false;
  layout.by_row = true;
}

void EGTrainer::check_settings() const {
  check_share("EGTrainer", "a momentum", momentum);
  if (cyclical_) cycle_.check("EGTrainer");
}

void EGTrainer::apply_rule(UpdatePass& pass) {
  check_distributions(pass);
  detail::Addresses normalisers = pass.results.prepare(pass.runs, 2);
  for (detail::UpdateSpan span : pass.spans) {
    const detail::KernelScope scope(*span.backend);
    // The rule leaves log-weights behind, so the scale to stored values waits until they are weights again.
    const detail::EgNormalise normalise{.scale = std::exchange(span.scales.after, 1)};
    const detail::OperandList weights = span.operand_lists[0];
    span.apply(detail::EgRule{{learning_rate, momentum}});
    detail::map_lines(*span.backend, detail::Normaliser(), {.extent = span.extent.length}, span.extent.count,
                      {weights.list}, {normalisers, detail::OperandList(normalisers, 1)});
    detail::map(*span.backend, normalise, span.extent, {weights, normalisers, {normalisers, 1}}, {weights});
    normalisers += span.extent.count;
  }
  if (const std::span<const float> pairs = pass.results.download(); !pairs.empty()) {
    *meg.v = pairs.last(2).front();
    *zeg.v = *meg.v + pairs.back();
  }
  if (cyclical_) learning_rate = cycle_.rate_after(cycle_position_++);
}

}  // namespace dynet
