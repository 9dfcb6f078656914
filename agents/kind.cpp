#include "agents/kind.hpp"

#include <algorithm>
#include <utility>

#include "agents/backgammon/agent.hpp"
#include "agents/network/source.hpp"
#include "engine/support/error.hpp"

namespace tablier {
namespace {

class SearchingAgent final : public Agent {
 public:
  SearchingAgent(GamePtr game, std::unique_ptr<Searcher> searcher, const Limits& own,
                 const Limits& fallback)
      : game_(std::move(game)), searcher_(std::move(searcher)), own_(own), fallback_(fallback) {}

  void reset(std::uint64_t seed) override { searcher_->reset(seed); }

  Move choose(const Turn& turn) override {
    MoveList moves;
    game_->moves(turn.view, moves);
    return moves.size() == 1 ? moves[0] : analyse(turn, 1).candidates.front().move;
  }

  Analysis analyse(const Turn& turn, int lines) override {
    return searcher_->search(turn, limits_for(turn, own_, fallback_), lines);
  }

 private:
  GamePtr game_;
  std::unique_ptr<Searcher> searcher_;
  Limits own_;
  Limits fallback_;
};

}  // namespace

Limits read_limits(Spec& spec, const LimitKeys& keys) {
  constexpr Range<std::int64_t> kNodes{1, 1'000'000'000'000};
  Limits limits;
  limits.seconds = spec.optional_real("time", {0.0001, 1'000'000});
  if (!keys.nodes.empty()) {
    limits.nodes = spec.optional_integer(keys.nodes, kNodes);
    const auto other = spec.optional_integer(keys.nodes == "sims" ? "nodes" : "sims", kNodes);
    if (limits.nodes && other) refuse("{}: give sims or nodes, not both", spec.name());
    if (other) limits.nodes = other;
  }
  if (keys.most_depth > 0) limits.depth = spec.optional_integer("depth", {1, keys.most_depth});
  return limits;
}

Limits limits_for(const Turn& turn, const Limits& own, const Limits& fallback) {
  Limits limits = own.any() ? own : turn.limits;
  // A searcher that has no depth would never stop at one.
  if (!own.any() && !fallback.depth && !limits.seconds && !limits.nodes && limits.depth) {
    limits.nodes = fallback.nodes;
    limits.seconds = fallback.seconds;
  }
  if (turn.clock) {
    constexpr int kMovesToPlanFor = 25;
    const int moves = turn.clock->moves > 0 ? turn.clock->moves + 1 : kMovesToPlanFor;
    const double share = std::min((turn.clock->remaining / moves) + turn.clock->increment,
                                  turn.clock->remaining / 2);
    limits.seconds = std::min(limits.seconds.value_or(share), share);
  }
  return limits.any() ? limits : fallback;
}

std::shared_ptr<const Evaluator> read_evaluator(const GamePtr& game, Spec& spec, Player& player) {
  std::shared_ptr<const Evaluator> network =
      with_match_score(game, read_network_evaluator(game, spec, player));
  return network ? network : hand_written_evaluator(*game);
}

std::unique_ptr<Agent> searching_agent(GamePtr game, std::unique_ptr<Searcher> searcher,
                                       const Limits& own, const Limits& fallback) {
  return std::make_unique<SearchingAgent>(std::move(game), std::move(searcher), own, fallback);
}

}  // namespace tablier
