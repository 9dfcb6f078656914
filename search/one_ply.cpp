#include "search/one_ply.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "search/leaves.hpp"

namespace tablier {
namespace {

class OnePly final : public Searcher {
 public:
  OnePly(const Game& game, std::unique_ptr<Evaluator> evaluator)
      : game_(game), evaluator_(std::move(evaluator)) {}

  void reset(std::uint64_t seed) override { rng_ = Rng(seed); }

  Analysis search(const Turn& turn, const Limits& /*limits*/, int lines) override {
    MoveList moves;
    game_.moves(turn.view, moves);
    for (int i = 0; game_.shots() != nullptr && i < kShots; ++i) {
      moves.push(game_.shots()->propose(turn.view, rng_));
    }
    copy_recent(*turn.history, turn.view, history_);
    sums_.assign(moves.size(), 0);
    const Secrets* secrets = game_.secrets();
    const int determinizations = secrets != nullptr ? kDeterminizations : 1;
    for (int determinization = 0; determinization < determinizations; ++determinization) {
      judge(secrets != nullptr ? secrets->sample_world(turn.view, rng_) : turn.view, moves);
    }

    order_.resize(moves.size());
    std::iota(order_.begin(), order_.end(), 0);
    rng_.shuffle(order_);
    Analysis analysis{.candidates = {}, .nodes = determinizations * moves.size(), .depth = 1};
    for (auto next = order_.begin(); next != order_.end() && lines-- > 0; ++next) {
      std::iter_swap(next, std::ranges::max_element(next, order_.end(), {},
                                                    [this](int index) { return sums_[index]; }));
      analysis.candidates.push_back({.move = moves[*next],
                                     .value = sums_[*next] / static_cast<float>(determinizations),
                                     .line = {moves[*next]}});
    }
    return analysis;
  }

 private:
  /// Sampled where cards are hidden; every move is judged in the same ones.
  static constexpr int kDeterminizations = 16;
  /// Sampled in a puck game, and judged where they rest without noise.
  static constexpr int kShots = 64;

  void judge(const State& state, const MoveList& moves) {
    values_.resize(moves.size());
    values_after_moves(game_, *evaluator_, state, moves, &history_, values_);
    for (int i = 0; i < moves.size(); ++i) sums_[i] += values_[i][state.actor()];
  }

  const Game& game_;
  std::unique_ptr<Evaluator> evaluator_;
  Rng rng_;
  History history_;
  std::vector<Values> values_;
  std::vector<float> sums_;
  std::vector<int> order_;
};

}  // namespace

std::unique_ptr<Searcher> make_one_ply(const Game& game, std::unique_ptr<Evaluator> evaluator) {
  return std::make_unique<OnePly>(game, std::move(evaluator));
}

}  // namespace tablier
