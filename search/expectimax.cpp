#include "search/expectimax.hpp"

#include <algorithm>
#include <utility>

#include "search/budget.hpp"
#include "search/leaves.hpp"

namespace tablier {
namespace {

/// The search below one move.
class Expectation {
 public:
  /// Through the likeliest throws. Null where nobody will read it.
  using Line = std::vector<Move>*;

  Expectation(const Game& game, std::unique_ptr<Evaluator> evaluator,
              const ExpectimaxOptions& options)
      : game_(game), evaluator_(std::move(evaluator)), options_(options) {}

  void start(const Turn& turn, Budget& budget) {
    copy_recent(*turn.history, turn.view, history_);
    longest_history_ = history_.size() + kLongestLine;
    budget_ = &budget;
    nodes = 0;
  }

  /// The values after a move, looking through `throws` more. They mean nothing once `stopped`.
  Values after(const State& state, Move move, int throws, Line line) {
    ++nodes;
    if (line != nullptr) line->push_back(move);
    State next = game_.after(state, move);
    history_.push(next);
    Values values;
    if (next.over()) {
      values = game_.payoff(next);
    } else if (throws == 0 || history_.size() >= longest_history_) {
      values = values_after_move(game_, *evaluator_, next);
      guessed = true;
    } else if (next.actor() == kChance) {
      values = average(next, throws - 1, line);
    } else {
      values = decide(next, game_.chance() != nullptr ? throws : throws - 1, line);
    }
    history_.pop();
    return values;
  }

  bool stopped() { return budget_->spent(nodes); }

  std::int64_t nodes = 0;
  bool guessed = false;  ///< Whether any line has ended before the game did.

 private:
  static constexpr std::size_t kLongestLine = 3 * ExpectimaxOptions::kMaxDepth;

  struct Option {
    Move move;
    float value;
  };

  Values average(const State& state, int throws, Line line) {
    OutcomeList outcomes;
    game_.chance()->outcomes(state, outcomes);
    const Outcome* likeliest = std::ranges::max_element(outcomes, {}, &Outcome::probability);
    std::array<double, kMaxSeats> sums{};
    for (const Outcome& outcome : outcomes) {
      if (stopped()) break;
      const Line rest = &outcome == likeliest ? line : nullptr;
      const State next = game_.after(state, outcome.move);
      if (next.actor() >= 0 && rest != nullptr) rest->push_back(outcome.move);
      const Values values =
          next.actor() >= 0 ? decide(next, throws, rest) : after(state, outcome.move, throws, rest);
      for (Seat seat = 0; seat < kMaxSeats; ++seat)
        sums[seat] += outcome.probability * values[seat];
    }
    Values mean;
    std::ranges::copy(sums, mean.begin());
    return mean;
  }

  Values decide(const State& state, int throws, Line line) {
    game_.moves(state, moves_);
    if (throws == 0) return decide_at_once(state, line);
    // Every level keeps its options on one stack, which may move as it grows.
    const std::size_t first = stack_.size();
    for (const Move move : moves_) stack_.push_back({.move = move, .value = 0});
    if (moves_.size() > 1) filter(state, first);
    const Seat seat = state.actor();
    Values best{};
    std::vector<Move> best_line;
    std::vector<Move> own_line;
    for (std::size_t i = first; i < stack_.size() && !stopped(); ++i) {
      own_line.clear();
      const Values values =
          after(state, stack_[i].move, throws, line != nullptr ? &own_line : nullptr);
      if (i > first && values[seat] <= best[seat]) continue;
      best = values;
      best_line.swap(own_line);
    }
    stack_.resize(first);
    if (line != nullptr) line->insert(line->end(), best_line.begin(), best_line.end());
    return best;
  }

  /// Leaves in `values_` those of `moves_`, as `after` would give them with no throw to come.
  void judge_moves(const State& state) {
    values_.resize(moves_.size());
    values_after_moves(game_, *evaluator_, state, moves_, &history_, values_);
    nodes += moves_.size();
    for (int i = 0; i < moves_.size() && !guessed; ++i) {
      State next = game_.after(state, moves_[i]);
      history_.push(next);
      history_.pop();
      guessed = !next.over();
    }
  }

  Values decide_at_once(const State& state, Line line) {
    judge_moves(state);
    const auto best = std::ranges::max_element(
        values_, {}, [seat = state.actor()](const Values& values) { return values[seat]; });
    if (line != nullptr) line->push_back(moves_[static_cast<int>(best - values_.begin())]);
    return *best;
  }

  void filter(const State& state, std::size_t first) {
    judge_moves(state);
    for (int i = 0; i < moves_.size(); ++i) stack_[first + i].value = values_[i][state.actor()];
    const auto options = std::span(stack_).subspan(first);
    std::size_t kept = std::min<std::size_t>(options.size(), options_.inner_width);
    std::ranges::partial_sort(options, options.begin() + static_cast<std::ptrdiff_t>(kept),
                              std::greater(), &Option::value);
    while (options[kept - 1].value < options[0].value - options_.margin) --kept;
    stack_.resize(first + kept);
  }

  const Game& game_;
  std::unique_ptr<Evaluator> evaluator_;
  ExpectimaxOptions options_;
  Budget* budget_ = nullptr;
  History history_;
  std::size_t longest_history_ = 0;
  MoveList moves_;
  std::vector<Values> values_;
  std::vector<Option> stack_;
};

class Expectimax final : public Searcher {
 public:
  Expectimax(const Game& game, std::unique_ptr<Evaluator> evaluator,
             const ExpectimaxOptions& options)
      : game_(game), options_(options), below_(game, std::move(evaluator), options) {}

  void reset(std::uint64_t seed) override { rng_ = Rng(seed); }

  Analysis search(const Turn& turn, const Limits& limits, int lines) override {
    Budget budget(limits, turn.stop);
    below_.start(turn, budget);
    MoveList moves;
    game_.moves(turn.view, moves);
    rng_.shuffle(moves);
    Analysis analysis;
    std::vector<Candidate>& candidates = analysis.candidates;
    for (const Move move : moves) candidates.push_back({.move = move});
    const int shown = std::clamp(lines, 1, moves.size());
    const int deepest = std::clamp(limits.depth.value_or(ExpectimaxOptions::kMaxDepth), 1,
                                   ExpectimaxOptions::kMaxDepth);
    for (int depth = 1, width = moves.size(); depth <= deepest; ++depth) {
      below_.guessed = false;
      std::vector<Candidate> finished = shown > 1 ? candidates : std::vector<Candidate>();
      if (!deepen(turn.view, std::span(candidates).first(width), depth)) {
        // One line gains from an unfinished depth, but several can be compared only at one depth.
        if (shown > 1) candidates = std::move(finished);
        break;
      }
      analysis.depth = depth;
      width = std::min(width, std::max(options_.width >> (depth - 1), options_.inner_width + 1));
      width = std::min(width, options_.width);
      while (candidates[width - 1].value < candidates[0].value - options_.margin) --width;
      width = std::max(width, shown);
      // A lone survivor gets one look further, for the sake of its value.
      if (!below_.guessed || (width == 1 && depth > 1)) break;
    }
    candidates.resize(shown);
    analysis.nodes = below_.nodes;
    return analysis;
  }

 private:
  /// Searches the candidates in order, and sorts those that it had time for. Depth 1 has time.
  bool deepen(const State& root, std::span<Candidate> candidates, int depth) {
    auto next = candidates.begin();
    for (std::vector<Move> line; next != candidates.end(); ++next) {
      line.clear();
      const float value = below_.after(root, next->move, depth - 1, &line)[root.actor()];
      if (depth > 1 && below_.stopped()) break;
      next->value = value;
      next->line = line;
    }
    std::ranges::stable_sort(candidates.begin(), next, std::greater(), &Candidate::value);
    return next == candidates.end();
  }

  const Game& game_;
  ExpectimaxOptions options_;
  Expectation below_;
  Rng rng_;
};

}  // namespace

bool suits_expectimax(const Game& game) {
  return game.info().kind == Kind::Dice || game.info().kind == Kind::Deterministic;
}

std::unique_ptr<Searcher> make_expectimax(const Game& game, std::unique_ptr<Evaluator> evaluator,
                                          const ExpectimaxOptions& options) {
  return std::make_unique<Expectimax>(game, std::move(evaluator), options);
}

}  // namespace tablier
