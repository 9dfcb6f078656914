#include "agents/tables/tables.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

#include "agents/tables/slice_folder.hpp"
#include "agents/tables/store.hpp"
#include "engine/support/files.hpp"

namespace tablier {
namespace {

using exact::RatedMove;
using exact::Solution;
using exact::Verdict;

/// With dice, a payoff of a half is only an even chance.
bool is_draw(const Solution& solution, const Verdict& verdict) {
  return verdict.payoff == 0.5 && solution.game().chance() == nullptr;
}

class TableEvaluator final : public Evaluator {
 public:
  TableEvaluator(Tables tables, const Solution& solution, std::unique_ptr<Evaluator> inner)
      : tables_(std::move(tables)), solution_(solution), inner_(std::move(inner)) {}

  Values values(const State& state) override {
    const std::optional<Verdict> verdict = solution_.glance(state, 0);
    if (!verdict) return inner_->values(state);
    return blend(*verdict, is_draw(solution_, *verdict) ? inner_->values(state)[0] : 0.5F);
  }

  Values values_and_policy(const State& state, std::span<const Move> moves,
                           std::span<float> logits) override {
    const Values opinion = inner_->values_and_policy(state, moves, logits);
    const std::optional<Verdict> verdict = solution_.glance(state, 0);
    return verdict ? blend(*verdict, opinion[0]) : opinion;
  }

  void policy(const State& state, std::span<const Move> moves, std::span<float> logits) override {
    inner_->policy(state, moves, logits);
  }

  float lead(const State& state) override {
    constexpr float kWon = 20;
    constexpr float kEachPly = 0.02F;
    const std::optional<Verdict> verdict = solution_.glance(state, state.actor());
    if (!verdict) return inner_->lead(state);
    if (is_draw(solution_, *verdict)) return kTrace * inner_->lead(state);
    const auto odds = static_cast<float>(std::log(verdict->payoff / (1 - verdict->payoff)));
    const float most = kWon - (kEachPly * verdict->plies);
    return std::clamp(odds, -most, most);
  }

  bool knows(const State& state) override { return solution_.glance(state, 0).has_value(); }

  std::unique_ptr<Evaluator> clone() const override { return tables_.wrap(inner_->clone()); }

 private:
  static constexpr float kTrace = 0.03F;

  Values blend(const Verdict& verdict, float opinion) const {
    constexpr double kEachPly = 1e-4;
    const double lead = is_draw(solution_, verdict)
                            ? kTrace * (opinion - 0.5)
                            : (verdict.payoff - 0.5) * (1 - (kEachPly * verdict.plies));
    return {static_cast<float>(0.5 + lead), static_cast<float>(0.5 - lead)};
  }

  Tables tables_;
  const Solution& solution_;
  std::unique_ptr<Evaluator> inner_;
};

/// Plays from a table, helped by an inner agent if there is one.
class TableAgent final : public Agent {
 public:
  TableAgent(Tables tables, const Solution& solution, std::unique_ptr<Agent> inner)
      : tables_(std::move(tables)), solution_(solution), inner_(std::move(inner)) {}

  void reset(std::uint64_t seed) override {
    rng_ = Rng(seed);
    if (inner_) inner_->reset(seed);
  }

  Move choose(const Turn& turn) override {
    const std::vector<RatedMove> moves = ordered(turn);
    return moves.empty() ? inner_->choose(turn) : moves.front().move;
  }

  Analysis analyse(const Turn& turn, int lines) override {
    const std::vector<RatedMove> moves = ordered(turn);
    if (moves.empty()) return inner_->analyse(turn, lines);
    Analysis analysis{
        .candidates = {}, .nodes = std::ssize(moves), .depth = moves.front().verdict.plies + 1};
    for (int i = 0; i < std::ssize(moves) && i < std::max(lines, 1); ++i) {
      analysis.candidates.push_back({.move = moves[i].move,
                                     .value = static_cast<float>(moves[i].verdict.payoff),
                                     .line = line_of(turn.view, moves[i])});
    }
    return analysis;
  }

 private:
  /// The moves, the chosen one first; or none, for the inner agent to decide.
  std::vector<RatedMove> ordered(const Turn& turn) {
    std::vector<RatedMove> moves = solution_.rate_moves(turn.view, turn.history);
    if (moves.empty() && !inner_) {
      refuse("perfect: the table {} does not cover {}; the agent best plays anywhere",
             tables_.name(), solution_.game().position_text(turn.view));
    }
    if (moves.empty()) return moves;
    if (inner_ && solution_.is_race()) {
      std::ranges::sort(moves, std::greater(), [](const RatedMove& rated) {
        return std::tuple(rated.verdict.payoff, rated.verdict.worth, rated.move);
      });
      return moves;
    }
    const auto equals = std::ranges::count_if(moves, [&](const RatedMove& rated) {
      return !exact::better(moves.front().verdict, rated.verdict);
    });
    const bool drawn = is_draw(solution_, moves.front().verdict);
    const std::span best(moves.data(), equals);
    std::swap(best[0], best[inner_ && drawn && equals > 1 ? favourite(turn, best)
                                                          : rng_.below(static_cast<int>(equals))]);
    return moves;
  }

  /// The drawing move that is hardest to answer: after which the largest share of the replies lose.
  /// The inner agent's choice, which looks further, has a start on the others.
  std::ptrdiff_t favourite(const Turn& turn, std::span<const RatedMove> moves) {
    constexpr double kStart = 0.2;
    const Game& game = solution_.game();
    const Move liked = inner_->choose(turn);
    MoveList replies;
    const auto hardness = [&](const RatedMove& rated) {
      const State next = game.after(turn.view, rated.move);
      game.moves(next, replies);
      const auto losing = std::ranges::count_if(replies, [&](Move reply) {
        return solution_.glance(game.after(next, reply), turn.seat()).value_or(Verdict{}).payoff ==
               1;
      });
      return (rated.move == liked ? kStart : 0) +
             (static_cast<double>(losing) / std::max(replies.size(), 1));
    };
    return std::ranges::max_element(moves, {}, hardness) - moves.begin();
  }

  /// A move and, if the game is decided, the best play to its end.
  std::vector<Move> line_of(State state, const RatedMove& first) const {
    std::vector<Move> line{first.move};
    for (int ply = 0; ply < first.verdict.plies; ++ply) {
      solution_.game().play(state, line.back(), state);
      const std::vector<RatedMove> replies = solution_.rate_moves(state);
      if (replies.empty()) break;
      line.push_back(replies.front().move);
    }
    return line;
  }

  Tables tables_;
  const Solution& solution_;
  std::unique_ptr<Agent> inner_;
  Rng rng_;
};

Tables largest_cached(const GamePtr& game, int megabytes,
                      const std::function<bool(const std::string& name)>& wanted) {
  const std::string folder = tables_folder();
  if (!is_folder(folder)) return {};
  const std::vector<TableFile> files = TableFile::all_for(*game, folder);
  if (const std::optional<SliceFolder> slices = SliceFolder::of(*game, folder)) {
    for (int pieces = slices->solved_pieces(); pieces > files.front().pieces(); --pieces) {
      if (wanted(slices->name(pieces)))
        return {game, slices->open(pieces, megabytes), slices->name(pieces)};
    }
  }
  for (const TableFile& file : files) {
    if (file.exists() && wanted(file.name())) return {game, file.open(), file.name()};
  }
  return {};
}

}  // namespace

Tables::Tables(GamePtr game, std::shared_ptr<const Solution> solution, std::string name)
    : game_(std::move(game)), solution_(std::move(solution)), name_(std::move(name)) {}

std::optional<double> Tables::payoff(const State& state) const {
  const std::optional<Verdict> verdict = solution_ ? solution_->verdict(state, 0) : std::nullopt;
  return verdict ? std::optional(verdict->payoff) : std::nullopt;
}

std::unique_ptr<Evaluator> Tables::wrap(std::unique_ptr<Evaluator> inner) const {
  if (!solution_) return inner;
  return std::make_unique<TableEvaluator>(*this, *solution_, std::move(inner));
}

std::unique_ptr<Agent> Tables::wrap(std::unique_ptr<Agent> inner) const {
  if (!solution_) return inner;
  return std::make_unique<TableAgent>(*this, *solution_, std::move(inner));
}

std::unique_ptr<Agent> Tables::perfect_agent() const {
  return std::make_unique<TableAgent>(*this, *solution_, nullptr);
}

Tables cached_tables(const GamePtr& game) {
  return cached_tables(game, SliceFolder::kUsualMegabytes);
}

Tables cached_tables(const GamePtr& game, int megabytes) {
  return largest_cached(game, megabytes, [](const std::string& /*name*/) { return true; });
}

Tables cached_table_named(const GamePtr& game, const std::string& name) {
  return largest_cached(game, SliceFolder::kUsualMegabytes,
                        [&](const std::string& found) { return found == name; });
}

}  // namespace tablier
