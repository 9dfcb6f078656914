#include <algorithm>
#include <cmath>
#include <utility>

#include "agents/best/cube.hpp"
#include "agents/kind.hpp"
#include "agents/network/source.hpp"
#include "search/one_ply.hpp"

namespace tablier {
namespace {

/// Ranks the moves by the policy head alone. All get the position's value.
class PolicyHead final : public Searcher {
 public:
  PolicyHead(const Game& game, std::unique_ptr<Evaluator> evaluator, double temperature)
      : game_(game), evaluator_(std::move(evaluator)), temperature_(temperature) {}

  void reset(std::uint64_t seed) override { rng_ = Rng(seed); }

  Analysis search(const Turn& turn, const Limits& /*limits*/, int lines) override {
    MoveList moves;
    game_.moves(turn.view, moves);
    logits_.resize(moves.size());
    const float value = evaluator_->values_and_policy(turn.view, moves, logits_)[turn.seat()];
    for (float& logit : logits_) {
      if (temperature_ > 0) logit += static_cast<float>(temperature_ * rng_.gumbel());
    }
    Analysis analysis{.candidates = {}, .nodes = 1};
    for (int line = 0; line < std::min(lines, moves.size()); ++line) {
      const auto best = std::ranges::max_element(logits_);
      const Move move = moves[static_cast<int>(best - logits_.begin())];
      analysis.candidates.push_back({.move = move, .value = value, .line = {move}});
      *best = -INFINITY;
    }
    return analysis;
  }

 private:
  const Game& game_;
  std::unique_ptr<Evaluator> evaluator_;
  double temperature_;
  Rng rng_;
  std::vector<float> logits_;
};

void load_policy(const GamePtr& game, Spec& spec, Player& player) {
  const auto network = read_network_evaluator(game, spec, player, WithoutNet::Shipped);
  const Kind kind = game->info().kind;
  const bool by_head = kind == Kind::Deterministic || kind == Kind::Hidden;
  const double temperature = by_head ? spec.real("temperature", 0, {0, 100}) : 0;
  player.make = with_cube_decisions(game, network, [=](const GamePtr& played) -> AgentMaker {
    return [=] {
      std::unique_ptr<Searcher> searcher =
          by_head ? std::make_unique<PolicyHead>(*played, network->clone(), temperature)
                  : make_one_ply(*played, network->clone());
      return searching_agent(played, std::move(searcher), {}, {.depth = 1});
    };
  });
}

}  // namespace

AgentKind policy_kind() {
  return {.name = "policy",
          .summary = "the bare network, with no search",
          .keys = "net=shipped, temperature=0 (not with dice or pucks)",
          .load = load_policy};
}

}  // namespace tablier
