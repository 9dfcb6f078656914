// A first look ranks the moves. Then, with pucks or hidden cards, the best of them meet the same
// samples of chance, and the worse half drops out until one is left (sequential halving).

#include <algorithm>
#include <utility>

#include "agents/reference/frozen_search.hpp"

namespace tablier::reference {
namespace {

class FrozenSampling final : public FrozenSearch {
 public:
  FrozenSampling(const Game& game, FrozenNetwork network, int effort)
      : game_(game), network_(std::move(network)), effort_(effort) {}

  Move choose(const Turn& turn, const MoveList& moves, Rng& rng) override {
    const State& view = turn.view;
    runners_.clear();
    if (game_.shots() != nullptr) {
      for (int i = 0; i < std::max(effort_, 1); ++i) {
        const Move shot = game_.shots()->propose(view, rng);
        runners_.push_back({shot, value_after(view, shot, kNoNoise)});
      }
      keep(effort_ / 4);
      race(view, 4, 0, rng);
    } else if (game_.secrets() != nullptr) {
      network_.policy(view, moves, logits_);
      for (int i = 0; i < moves.size(); ++i) runners_.push_back({moves[i], logits_[i]});
      keep(effort_ > 0 ? 4 : 1);
      race(view, effort_, kValuePerLogit, rng);
    } else {
      for (const Move move : moves) {
        runners_.push_back({move, value_before_throw(game_.after(view, move), view.actor())});
      }
      keep(1);
    }
    return runners_.front().move;
  }

 private:
  /// What the policy's liking for a move counts beside its sampled value: 1/256 for each logit.
  static constexpr int kValuePerLogit = kValueOne / kLogitOne / 256;

  struct Runner {
    Move move;
    std::int64_t score;
    std::int64_t prior = 0;
  };

  void keep(int count) {
    std::ranges::stable_sort(runners_, std::greater(), &Runner::score);
    runners_.resize(std::clamp<std::size_t>(count, 1, runners_.size()));
  }

  /// Each round has twice the samples of the last, and a runner's score is its sum over all rounds.
  void race(const State& view, int samples, int prior_weight, Rng& rng) {
    for (Runner& runner : runners_) runner.prior = std::exchange(runner.score, 0) * prior_weight;
    for (; runners_.size() > 1; samples *= 2) {
      for (int i = 0; i < samples; ++i) {
        const State world =
            game_.secrets() != nullptr ? game_.secrets()->sample_world(view, rng) : view;
        const Rng shared(rng.next());
        for (Runner& runner : runners_) {
          runner.score += runner.prior + play_on(world, runner.move, shared);
        }
      }
      keep(static_cast<int>(runners_.size() + 1) / 2);
    }
  }

  int value_after(const State& state, Move move, Move outcome) {
    return network_.value(game_.after(game_.after(state, move), outcome), state.actor());
  }

  /// A network sees only the mover's cards, so the policy plays on until the seat moves again.
  int play_on(State state, Move move, Rng rng) {
    constexpr int kLongestWait = 16;
    const Seat seat = state.actor();
    game_.play(state, move, state);
    for (int step = 0; step < kLongestWait && !state.over(); ++step) {
      const bool thrown = state.actor() != kChance;
      if (thrown && (state.actor() == seat || game_.secrets() == nullptr)) break;
      game_.play(state, thrown ? first_choice(state) : game_.chance()->sample(state, rng), state);
    }
    return network_.value(state, seat);
  }

  Move first_choice(const State& state) {
    game_.moves(state, moves_);
    if (moves_.size() == 1) return moves_[0];
    std::sort(moves_.begin(), moves_.end());
    network_.policy(state, moves_, logits_);
    return moves_[static_cast<int>(std::ranges::max_element(logits_) - logits_.begin())];
  }

  /// A dice game is judged before a throw, so the seat first makes any move that it still owes.
  int value_before_throw(const State& state, Seat seat) {
    if (state.actor() != seat) return network_.value(state, seat);
    MoveList moves;
    game_.moves(state, moves);
    int best = 0;
    for (const Move move : moves) {
      best = std::max(best, network_.value(game_.after(state, move), seat));
    }
    return best;
  }

  const Game& game_;
  FrozenNetwork network_;
  int effort_;
  std::vector<Runner> runners_;
  std::vector<int> logits_;
  MoveList moves_;
};

}  // namespace

std::unique_ptr<FrozenSearch> frozen_sampling(const Game& game, FrozenNetwork network,
                                              const Rung& rung) {
  return std::make_unique<FrozenSampling>(game, std::move(network), rung.effort);
}

}  // namespace tablier::reference
