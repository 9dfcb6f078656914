#pragma once

#include <string>
#include <vector>

#include "engine/catalogue.hpp"
#include "search/alphabeta/alphabeta.hpp"
#include "search/expectimax.hpp"
#include "search/ismcts/ismcts.hpp"
#include "search/one_ply.hpp"
#include "search/tree/searchers.hpp"
#include "tests/search/searchers/toys.hpp"
#include "tests/support/checks.hpp"

namespace tablier::toys {

using Names = std::vector<std::string>;

/// A searcher over the hand-written evaluation. Those that say `full` leave out no move.
inline std::unique_ptr<Searcher> searcher(const std::string& name, const Game& game,
                                          int megabytes = 16) {
  auto evaluator = hand_written_evaluator(game);
  if (name == "mcts") return make_mcts(game, {.megabytes = megabytes});
  if (name == "puct") return make_puct(game, std::move(evaluator), {.megabytes = megabytes});
  if (name == "gumbel") return make_gumbel(game, std::move(evaluator), {.megabytes = megabytes});
  if (name == "ismcts") return make_ismcts(game, nullptr, {.megabytes = megabytes});
  if (name == "guided ismcts") return make_ismcts(game, std::move(evaluator));
  if (name == "greedy") return make_one_ply(game, std::move(evaluator));
  if (name == "expectimax") return make_expectimax(game, std::move(evaluator));
  if (name == "full expectimax") {
    return make_expectimax(game, std::move(evaluator),
                           {.width = 100, .inner_width = 100, .margin = 1});
  }
  return make_alphabeta(game, std::move(evaluator),
                        {.threads = name == "threaded alphabeta" ? 3 : 1,
                         .megabytes = megabytes,
                         .selective = name != "full alphabeta"});
}

inline Analysis analysis_by(const std::string& name, const Playthrough& playthrough,
                            const Limits& limits, int lines = 1) {
  return searcher(name, playthrough.game())->search(Turn(playthrough), limits, lines);
}

inline Candidate best_by(const std::string& name, const Game& game, const Limits& limits) {
  return analysis_by(name, Playthrough(game), limits).candidates.front();
}

inline doctest::Approx near(double value, double margin = 1e-5) {
  return doctest::Approx(value).epsilon(margin / 2);
}

/// An evaluator that has no opinion of values, and one logit for every move.
class Flat final : public Evaluator {
 public:
  explicit Flat(float logit) : logit_(logit) {}
  Values values(const State& /*state*/) override { return {0.5F, 0.5F}; }
  Values values_and_policy(const State& state, std::span<const Move> /*moves*/,
                           std::span<float> logits) override {
    for (float& logit : logits) logit = logit_;
    return values(state);
  }
  float lead(const State& /*state*/) override { return 0; }
  std::unique_ptr<Evaluator> clone() const override { return std::make_unique<Flat>(logit_); }

 private:
  float logit_;
};

}  // namespace tablier::toys
