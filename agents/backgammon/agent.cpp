#include "agents/backgammon/agent.hpp"

#include <algorithm>

#include "agents/backgammon/lookahead.hpp"
#include "agents/kind.hpp"

namespace tablier {
namespace backgammon {
namespace {

/// The plays that go on to the next depth: so many at most, within this equity of the best.
struct MoveFilter {
  int most;
  float within;
};
/// At depth 3, filters twice as wide would gain 0.0001 points a game.
constexpr std::array kMoveFilters{MoveFilter{12, 0.12F}, MoveFilter{5, 0.04F},
                                  MoveFilter{2, 0.02F}};

/// Under a limit in time or nodes. A depth more takes twenty times as long, and seldom tells.
constexpr int kUsualDeepest = 4;

class CubefulAgent final : public Agent {
 public:
  CubefulAgent(Estimator estimator, const Limits& own, const Limits& fallback)
      : lookahead_(std::move(estimator)), own_(own), fallback_(fallback) {}

  void reset(std::uint64_t /*seed*/) override {}

  Move choose(const Turn& turn) override {
    const auto& position = turn.view.as<Position>();
    MoveList moves;
    Rules::moves(position, moves);
    if (moves.size() == 1) return moves[0];
    if (position.phase == Phase::MayDouble && far_from_a_double(position)) return kNoDouble;
    return search(turn, 0).candidates.front().move;
  }

  Analysis analyse(const Turn& turn, int lines) override {
    return search(turn, std::max(lines, 1));
  }

  std::optional<Analysis> analyse_before_throw(const Turn& turn) override {
    if (turn.view.as<Position>().phase == Phase::FirstRoll) return std::nullopt;
    return search(turn, 1);
  }

 private:
  /// With no `lines`, only the choice is wanted.
  Analysis search(const Turn& turn, int lines) {
    const auto& position = turn.view.as<Position>();
    const Limits limits = limits_for(turn, own_, fallback_);
    Budget budget(limits, turn.stop);
    lookahead_.start(position, &budget);
    const int deepest = limits.depth.value_or(kUsualDeepest);
    Analysis analysis = position.phase == Phase::Play ? search_plays(turn, lines, deepest)
                                                      : search_cube(position, deepest);
    analysis.candidates.resize(std::clamp<int>(lines, 1, std::ssize(analysis.candidates)));
    analysis.nodes = lookahead_.nodes();
    lookahead_.start(position);
    return analysis;
  }

  Candidate candidate(const Position& position, Move move, const Standing& standing) const {
    const Seat seat = Rules::mover(position);
    const float value =
        lookahead_.stakes(seat).value(lookahead_.worth(standing, seat), position.cube);
    return {.move = move,
            .value = std::clamp(value, 0.0F, 1.0F),
            .line = {move},
            .prospects = lookahead_.prospects(standing, seat)};
  }

  static float equity_of(const Candidate& candidate) {
    return candidate.prospects.value_or(Prospects{}).equity;
  }

  /// Among equals, as in a race that is decided, the play that bears off most comes first.
  static void sort(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& candidate) {
      int off = 0;
      for (const Step step : Steps(candidate.move)) off += step.to == kOff ? 1 : 0;
      return std::pair(equity_of(candidate), off);
    });
  }

  Analysis search_plays(const Turn& turn, int lines, int deepest) {
    const auto& position = turn.view.as<Position>();
    MoveList plays;
    Rules::moves(position, plays);
    Analysis analysis{.candidates = {}, .depth = 1};
    for (int i = 0; const Standing& standing : lookahead_.after_plays(position, plays)) {
      analysis.candidates.push_back(candidate(position, plays[i++], standing));
    }
    sort(analysis.candidates);
    while (analysis.depth < deepest) {
      std::vector<Candidate> deeper = survivors(analysis, lines, turn.played);
      if (deeper.size() == 1 && lines == 0) break;
      for (Candidate& each : deeper) {
        if (lookahead_.stopped()) break;
        each = candidate(position, each.move,
                         lookahead_.after_play(position, each.move, analysis.depth));
      }
      if (lookahead_.stopped()) break;
      sort(deeper);
      analysis.candidates = std::move(deeper);
      ++analysis.depth;
    }
    // The move that was played takes the last line, if it would be left out.
    const auto played = std::ranges::find(analysis.candidates, turn.played, &Candidate::move);
    if (lines > 1 && played != analysis.candidates.end() &&
        played - analysis.candidates.begin() >= lines) {
      analysis.candidates[lines - 1] = *played;
    }
    return analysis;
  }

  static std::vector<Candidate> survivors(const Analysis& analysis, int lines,
                                          std::optional<Move> played) {
    const MoveFilter filter = kMoveFilters[std::min<int>(analysis.depth, kMoveFilters.size()) - 1];
    const float least = equity_of(analysis.candidates[0]) - filter.within;
    std::vector<Candidate> kept;
    for (int place = 0; const Candidate& candidate : analysis.candidates) {
      const bool near = place < filter.most && equity_of(candidate) >= least;
      if (near || place < lines || candidate.move == played) kept.push_back(candidate);
      ++place;
    }
    return kept;
  }

  bool far_from_a_double(const Position& position) {
    constexpr float kFar = 0.25F;
    lookahead_.start(position);
    const CubeChoice choice = choice_of(position, lookahead_.before_roll(position, 0));
    return choice.take < choice.no_double - kFar && choice.take < choice.pass;
  }

  CubeChoice choice_of(const Position& position, const Lookahead::BeforeRoll& found) const {
    const Stakes& stakes = lookahead_.stakes(position.turn);
    const float taken = stakes.equity(found.taken.value_or(0), position.cube);
    const bool beaver = taken < 0 && position.conditions.let_beaver(position.cube);
    return {.no_double = stakes.equity(found.undoubled.cubeful, position.cube),
            .take = beaver ? 2 * taken : taken,
            .beaver = beaver,
            .redouble = position.cube.owner != Cube::kCentred};
  }

  /// One position costs less than several plays, so it gets a roll more, up to two.
  Analysis search_cube(const Position& position, int deepest) {
    Lookahead::BeforeRoll found = lookahead_.before_roll(position, 1);
    Analysis analysis{.candidates = {}, .depth = 2};
    for (; analysis.depth < std::max(deepest, std::min(deepest + 1, 3)); ++analysis.depth) {
      const Lookahead::BeforeRoll deeper = lookahead_.before_roll(position, analysis.depth);
      if (lookahead_.stopped()) break;
      found = deeper;
    }
    const bool declined = position.phase == Phase::Roll && lookahead_.rules().with_cube(position);
    if (found.taken && !declined) analysis.cube = choice_of(position, found);
    analysis.candidates = cube_moves(position, found);
    return analysis;
  }

  std::vector<Candidate> cube_moves(const Position& position,
                                    const Lookahead::BeforeRoll& found) const {
    const Chances& chances = found.undoubled.chances;
    const float taken = found.taken.value_or(0);
    const float cashed = lookahead_.stakes(position.turn).cashed(position.cube);
    std::vector<std::pair<Move, float>> answers{{kTake, taken}, {kDrop, cashed}};
    if (position.conditions.let_beaver(position.cube)) answers.emplace_back(kBeaver, 2 * taken);
    std::ranges::stable_sort(answers, {}, &std::pair<Move, float>::second);

    std::vector<Candidate> moves;
    if (position.phase == Phase::Doubled) {
      for (const auto& [answer, worth] : answers) {
        moves.push_back(candidate(position, answer, Standing{chances, worth}.flipped()));
      }
      return moves;
    }
    moves.push_back(candidate(position, kNoDouble, found.undoubled));
    if (position.phase != Phase::MayDouble) return moves;
    moves.push_back(candidate(position, kDouble, {chances, answers[0].second}));
    moves[1].line.push_back(answers[0].first);
    // Where it is all one, a double ends a won race, or is the trailer's after the Crawford game.
    constexpr float kRounding = 1e-4F;
    if (equity_of(moves[1]) >= equity_of(moves[0]) - kRounding) std::swap(moves[0], moves[1]);
    return moves;
  }

  Lookahead lookahead_;
  Limits own_;
  Limits fallback_;
};

}  // namespace
}  // namespace backgammon

bool is_backgammon(const Game& game) {
  return dynamic_cast<const GameOf<backgammon::Rules>*>(&game) != nullptr;
}

std::unique_ptr<Agent> backgammon_agent(const GamePtr& game, const NetworkEvaluator& network,
                                        const Tables& tables, const Limits& own,
                                        const Limits& fallback) {
  return std::make_unique<backgammon::CubefulAgent>(
      backgammon::Estimator(game, network.twin(), tables), own, fallback);
}

}  // namespace tablier
