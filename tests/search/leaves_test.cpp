#include "search/leaves.hpp"

#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing::leaves_test {
namespace {

/// Likes each move by one logit more than the one before it.
class LikesTheLast final : public Evaluator {
 public:
  Values values(const State& /*state*/) override { return {}; }
  float lead(const State& /*state*/) override { return 0; }
  Values values_and_policy(const State& /*state*/, std::span<const Move> /*moves*/,
                           std::span<float> logits) override {
    for (std::size_t i = 0; i < logits.size(); ++i) logits[i] = static_cast<float>(i);
    return {};
  }
  std::unique_ptr<Evaluator> clone() const override { return std::make_unique<LikesTheLast>(); }
};

}  // namespace

TEST_CASE("shortlist: it ends at its length or at its gap, whichever comes first") {
  const GamePtr game = load_game("dames");
  MoveList all;
  game->moves(game->initial(), all);
  LikesTheLast evaluator;
  const auto kept = [&](int most, float gap) {
    MoveList moves = all;
    keep_shortlist(evaluator, game->initial(), moves, most, gap);
    return std::vector(moves.begin(), moves.end());
  };
  const auto last = [&](int size) { return std::vector(all.end() - size, all.end()); };
  CHECK((kept(4, 0) == last(4)));
  CHECK((kept(4, 1.5F) == last(2)));
  CHECK((kept(4, 6.5F) == last(4)));
  CHECK((kept(0, 1.5F) == last(9)));
}

}  // namespace tablier::testing::leaves_test
