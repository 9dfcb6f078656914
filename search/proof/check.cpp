#include "search/proof/check.hpp"

#include <algorithm>

#include "engine/support/error.hpp"

namespace tablier {
namespace {

class ClaimChecker {
 public:
  ClaimChecker(const Game& game, const Claim& claim, const exact::Solution* table)
      : game_(game), claim_(claim), table_(table), seen_(claim.strategy.keys.size()) {}

  CheckedClaim check(const State& root) {
    checked_.longest = follow(game_.afresh(root), 0).plies;
    // Not to lose, play may go round for ever, so those positions wait in a list.
    while (!waiting_.empty()) {
      const State state = waiting_.back();
      waiting_.pop_back();
      follow(state, 0);
    }
    return checked_;
  }

 private:
  static constexpr int kDeepest = 2000;

  struct Lengths {
    std::int16_t plies = 0;
    std::int16_t reversible = 0;  ///< In a row, from here on.
  };
  struct Seen {
    std::uint32_t witness = 0;  ///< A second hash of the position, which is never 0.
    Lengths lengths{};
    bool open = false;
  };

  void require(bool holds, std::string_view otherwise, const State& state) const {
    if (!holds) refuse("the proof fails at {}: {}", game_.position_text(state), otherwise);
  }

  Lengths after(const State& state, Move move, int depth) {
    const State next = game_.after(state, move);
    const Lengths rest = follow(game_.afresh(next), depth + 1);
    const int reversible = next.reversible > 0 ? rest.reversible + 1 : 0;
    checked_.longest_reversible = std::max(checked_.longest_reversible, reversible);
    return {static_cast<std::int16_t>(rest.plies + 1), static_cast<std::int16_t>(reversible)};
  }

  Lengths follow(const State& state, int depth) {
    require(depth < kDeepest, "the line is too long", state);
    std::optional<double> payoff;
    if (state.over()) {
      require(state.ending == Ending::Rules, "a count of plies ends the game", state);
      payoff = game_.payoff(state)[claim_.seat];
    } else if (const auto known =
                   table_ != nullptr ? table_->glance(state, claim_.seat) : std::nullopt) {
      payoff = known->payoff;
      ++checked_.table_leaves;
    }
    if (payoff) {
      require(*payoff >= (claim_.wins ? 1 : 0.5), "the result is worse than is claimed", state);
      return {};
    }
    return state.actor() == claim_.seat ? own_turn(state, depth) : other_turn(state, depth);
  }

  Lengths other_turn(const State& state, int depth) {
    const auto moves = std::make_unique_for_overwrite<MoveList>();
    game_.moves(state, *moves);
    Lengths longest;
    for (const Move move : *moves) {
      const Lengths line = after(state, move, depth);
      longest = {std::max(longest.plies, line.plies),
                 std::max(longest.reversible, line.reversible)};
    }
    return longest;
  }

  Lengths own_turn(const State& state, int depth) {
    const std::optional<std::size_t> place = claim_.strategy.place(least_key(game_, state));
    require(place.has_value(), "it has no move here", state);
    std::uint32_t witness = 0;
    for (int symmetry = 0; symmetry < game_.info().symmetries; ++symmetry) {
      witness += game_.transform(state, symmetry).key >> 32;
    }
    Seen& seen = seen_[place.value_or(0)];
    if (seen.witness != 0) {
      require(seen.witness == (witness | 1), "two positions have one key", state);
      require(!seen.open, "play goes round in a circle", state);
      return seen.lengths;
    }
    const std::optional<Move> move = claim_.strategy.move_at(game_, state);
    require(move.has_value(), "its move here is none of the legal ones", state);
    ++checked_.positions;
    seen = {.witness = witness | 1, .open = claim_.wins};
    if (claim_.wins) {
      seen.lengths = after(state, move.value_or(Move{}), depth);
    } else {
      waiting_.push_back(game_.afresh(game_.after(state, move.value_or(Move{}))));
    }
    seen.open = false;
    return seen.lengths;
  }

  const Game& game_;
  const Claim& claim_;
  const exact::Solution* table_;
  std::vector<Seen> seen_;
  std::vector<State> waiting_;
  CheckedClaim checked_;
};

}  // namespace

CheckedClaim check_claim(const Game& game, const State& root, const Claim& claim,
                         const exact::Solution* table) {
  return ClaimChecker(game, claim, table).check(root);
}

void check_verdict(const exact::Solution& table, const State& state) {
  if (state.over()) return;
  const std::optional<exact::Verdict> own = table.verdict(state, state.actor());
  const std::vector<exact::RatedMove> moves = table.rate_moves(state);
  bool follows = own && !moves.empty() && own->payoff == moves[0].verdict.payoff;
  if (follows && own->payoff != 0.5) {
    const exact::Verdict& next = moves[0].verdict;
    follows = std::pair(next.stage, next.plies) < std::pair(own->stage, own->plies);
  }
  if (!follows) refuse("the table is wrong at {}", table.game().position_text(state));
}

}  // namespace tablier
