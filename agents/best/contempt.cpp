#include "agents/best/contempt.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "engine/games/dames/rules.hpp"
#include "search/lead_adjuster.hpp"

namespace tablier {
namespace {

/// 1 at the start. It reaches 0 well above the tables, so that their answers stand.
float fullness(const State& state) {
  constexpr int kFew = 8;
  const auto& position = state.as<dames::Position>();
  return static_cast<float>(std::max(count(position.own | position.enemy) - kFew, 0)) /
         ((2 * dames::kMostPieces) - kFew);
}

class ContemptEvaluator final : public LeadAdjuster {
 public:
  ContemptEvaluator(std::unique_ptr<Evaluator> inner, Seat seat, float contempt)
      : LeadAdjuster(std::move(inner)), seat_(seat), contempt_(contempt) {}

  float lead(const State& state) override {
    return inner().lead(state) +
           (fullness(state) * (state.actor() == seat_ ? contempt_ : -contempt_));
  }

  std::unique_ptr<Evaluator> clone() const override {
    return std::make_unique<ContemptEvaluator>(inner().clone(), seat_, contempt_);
  }

 private:
  Seat seat_;
  float contempt_;
};

class ContemptAgent final : public Agent {
 public:
  ContemptAgent(std::shared_ptr<const Evaluator> evaluator, float contempt, AgentOverEvaluator make)
      : evaluator_(std::move(evaluator)), contempt_(contempt), make_(std::move(make)) {}

  void reset(std::uint64_t seed) override {
    seed_ = seed;
    for (const std::unique_ptr<Agent>& agent : agents_) {
      if (agent) agent->reset(seed);
    }
  }

  Move choose(const Turn& turn) override {
    const float odds = std::exp(contempt_ * fullness(turn.view));
    const std::function<void(const Analysis&)> without_contempt = [&](Analysis so_far) {
      for (Candidate& each : so_far.candidates)
        each.value /= each.value + (odds * (1 - each.value));
      (*turn.listener)(so_far);
    };
    Turn own = turn;
    if (turn.listener != nullptr) own.listener = &without_contempt;
    return agent_for(turn.seat()).choose(own);
  }

  Analysis analyse(const Turn& turn, int lines) override {
    return agent_for(kAnalyst).analyse(turn, lines);
  }

 private:
  static constexpr int kAnalyst = 2;

  /// Each seat and the analyst search apart, as what one remembers would mislead another.
  Agent& agent_for(int role) {
    std::unique_ptr<Agent>& agent = agents_[role];
    if (!agent) {
      std::unique_ptr<Evaluator> evaluator = evaluator_->clone();
      if (role != kAnalyst)
        evaluator = std::make_unique<ContemptEvaluator>(std::move(evaluator), role, contempt_);
      agent = make_(std::move(evaluator));
      agent->reset(seed_);
    }
    return *agent;
  }

  std::shared_ptr<const Evaluator> evaluator_;
  float contempt_;
  AgentOverEvaluator make_;
  std::array<std::unique_ptr<Agent>, kAnalyst + 1> agents_;
  std::uint64_t seed_ = 0;
};

}  // namespace

std::unique_ptr<Agent> with_contempt(std::shared_ptr<const Evaluator> evaluator, float contempt,
                                     AgentOverEvaluator make) {
  if (contempt == 0) return make(evaluator->clone());
  return std::make_unique<ContemptAgent>(std::move(evaluator), contempt, std::move(make));
}

}  // namespace tablier
