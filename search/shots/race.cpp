#include "search/shots/race.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace tablier::shots {

Races::Races(const Game& game, Evaluator& evaluator, const State& state, Budget& budget, Rng& rng)
    : game_(game),
      evaluator_(evaluator),
      state_(state),
      budget_(budget),
      rng_(rng),
      aimed_(game.after(state, game.shots()->space().least.to_move())) {
  constexpr int kProbes = 4;
  for (int i = 0; i < kProbes && exact_; ++i) exact_ = error() == kNoNoise;
}

Move Races::error() { return game_.chance()->sample(aimed_, rng_); }

bool Races::extend(Field& field, std::int64_t more) {
  // A batch goes to one entrant after another, whose resting positions then differ little: that
  // suits an evaluator that updates its sums. A stop leaves them at most one batch apart.
  constexpr std::int64_t kBatch = 16;
  std::array<Move, kBatch> errors{};
  bool finished = true;
  for (; more > 0 && finished; more -= kBatch) {
    const auto batch = std::span(errors).first(std::min(more, kBatch));
    for (Move& slip : batch) slip = error();
    for (auto entrant = field.begin(); entrant != field.end() && finished; ++entrant) {
      const State aimed = game_.after(state_, entrant->shot);
      for (const Move slip : batch) {
        finished = !spent();
        if (!finished) break;
        const State rest = game_.after(aimed, slip);
        entrant->sum += values_or_payoff(game_, evaluator_, rest)[state_.actor()];
        ++entrant->tries;
        ++nodes_;
      }
    }
  }
  std::erase_if(field, [](const Entrant& entrant) { return entrant.tries == 0; });
  // Ties go by the shot, so that the order is the same with every standard library.
  std::ranges::sort(field, std::ranges::greater{}, [](const Entrant& entrant) {
    return std::pair(entrant.mean(), scramble(entrant.shot.bits));
  });
  return finished;
}

bool Races::run(Field& field, int keep, std::int64_t nodes) {
  for (Entrant& entrant : field) entrant = {.shot = entrant.shot};
  const std::size_t kept = keep;
  const std::int64_t end = nodes_ + nodes;
  bool finished = true;
  int halvings = exact_ ? 1 : std::max<int>(std::bit_width((field.size() - 1) / kept), 1);
  for (; halvings > 0 && finished; --halvings) {
    const std::int64_t share = (end - nodes_) / halvings / std::ssize(field);
    finished = extend(field, exact_ ? 1 : std::max<std::int64_t>(share, 1));
    field.resize(std::min(field.size(), std::max((field.size() + 1) / 2, kept)));
  }
  field.resize(std::min(field.size(), kept));
  return finished;
}

}  // namespace tablier::shots
