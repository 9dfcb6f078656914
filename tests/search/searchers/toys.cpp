#include "tests/search/searchers/toys.hpp"

#include "engine/adapter.hpp"
#include "engine/catalogue.hpp"

namespace tablier::toys {
namespace {

struct Spot {
  std::uint64_t number = 0;
  int plies = 0;
  Seat turn = 0;
  int throwing = 0;
  int card = 0;  ///< -1 where it is hidden.
};

/// What no search looks at.
struct Plain {
  using Position = Spot;
  static int seats() { return 2; }
  static Strengths strengths(const Spot& /*at*/) { return {}; }
  static void census(const Spot& /*at*/, Census& /*out*/) {}
  static std::uint64_t key(const Spot& at) { return derive_seed(at.number, at.turn); }
  static std::string position_text(const Spot& at) { return std::to_string(at.number); }
  static Spot parse_position(std::string_view /*text*/) { return {}; }
  static std::string move_text(const Spot& /*at*/, Move move) { return std::to_string(move.bits); }
  static std::string board_text(const Spot& /*at*/) { return ""; }

  static void list(std::uint64_t first, std::uint64_t last, MoveList& out) {
    for (std::uint64_t move = first; move <= last; ++move) out.push({move});
  }
};

struct NoFeatures {
  static constexpr std::string_view kName = "none";
  static void position(const Plain& /*rules*/, const Spot& /*at*/, Seat /*seat*/,
                       PositionWriter& out) {
    out.flag(true);
  }
};

class Thicket : public Plain {
 public:
  static constexpr Kind kKind = Kind::Deterministic;

  explicit Thicket(Spec& spec)
      : seed_(spec.integer("seed", 0, {0, 1000})),
        seats_(spec.integer("seats", 2, {2, 6})),
        depth_(spec.integer("depth", 5, {1, 20})),
        payoffs_(spec.flag("payoffs", false)) {}

  int seats() const { return seats_; }
  Spot initial() const { return {.number = derive_seed(seed_, 0)}; }
  Actor actor(const Spot& at) const {
    if (at.plies == depth_) return kNobody;
    return at.throwing != 0 ? kChance : at.turn;
  }
  static void moves(const Spot& at, MoveList& out) { list(0, 1 + (at.number % 2), out); }

  void play(Spot& at, Move move) const {
    at.number = derive_seed(at.number, move.bits);
    at.turn = Rng(at.number).below(seats_);
    ++at.plies;
  }

  Result result(const Spot& at) const {
    const int winner = Rng(at.number + 1).below(seats_ + 1);
    return winner == seats_ ? Result{} : Result::won_by(winner);
  }

  Values payoff(const Spot& at) const {
    Values values = scores_of(result(at), seats_, kNoTeams);
    Rng rng(at.number + 2);
    for (Seat seat = 0; payoffs_ && seat < seats_; ++seat) values[seat] = rng.uniform();
    return values;
  }

  Strengths strengths(const Spot& at) const {
    Strengths strengths{};
    Rng rng(at.number + 3);
    for (Seat seat = 0; seat < seats_; ++seat) strengths[seat] = rng.uniform();
    return strengths;
  }

 private:
  int seed_;
  int seats_;
  int depth_;
  bool payoffs_;
};

struct DiceThicket : Thicket {
  static constexpr Kind kKind = Kind::Dice;
  using Thicket::Thicket;

  static Seat mover(const Spot& at) { return at.turn; }

  static void outcomes(const Spot& /*at*/, OutcomeList& out) {
    for (const Outcome outcome : {Outcome{{0}, 0.1}, {{1}, 0.6}, {{2}, 0.3}}) out.push(outcome);
  }

  static Move sample(const Spot& /*at*/, Rng& rng) {
    const int tenth = rng.below(10);
    return {tenth == 0 ? 0U : tenth <= 6 ? 1U : 2U};
  }

  void play(Spot& at, Move move) const {
    Thicket::play(at, move);
    at.plies -= at.throwing;
    at.throwing = 1 - at.throwing;
  }
};

class Pile : public Plain {
 public:
  static constexpr Kind kKind = Kind::Deterministic;

  explicit Pile(Spec& spec)
      : pile_(spec.integer("pile", 10, {1, 100})), again_(spec.flag("again", false)) {}

  Spot initial() const { return {.number = pile_}; }
  static Actor actor(const Spot& at) { return at.number == 0 ? kNobody : at.turn; }
  static void moves(const Spot& at, MoveList& out) {
    list(1, std::min<std::uint64_t>(at.number, 3), out);
  }
  void play(Spot& at, Move move) const {
    at.number -= move.bits;
    if (at.number > 0 && (!again_ || move.bits != 2)) at.turn = 1 - at.turn;
  }
  static Result result(const Spot& at) { return Result::won_by(at.turn); }

 private:
  std::uint64_t pile_;
  bool again_;
};

class Ring : public Plain {
 public:
  static constexpr Kind kKind = Kind::Deterministic;

  explicit Ring(Spec& spec)
      : size_(spec.integer("size", 4, {2, 100})),
        steps_(spec.integer("steps", 2, {1, 100})),
        repetition_(spec.flag("repetition", true)) {}

  static Spot initial() { return {}; }
  static Actor actor(const Spot& at) { return at.turn; }
  void moves(const Spot& /*at*/, MoveList& out) const { list(1, steps_, out); }
  void play(Spot& at, Move move) const {
    at.number = (at.number + move.bits) % size_;
    at.turn = 1 - at.turn;
    ++at.plies;
  }
  int reversible(const Spot& at) const { return repetition_ ? at.plies : 0; }
  static bool drawn(const Spot& /*at*/) { return false; }
  static Result result(const Spot& /*at*/) { return {}; }
  /// Seat 0 always seems to be winning, so only a search that sees the draw knows better.
  static Strengths strengths(const Spot& /*at*/) { return {3}; }

 private:
  int size_;
  int steps_;
  bool repetition_;
};

/// `number` is the stage.
class Riddle : public Plain {
  enum Stage : std::uint8_t { Choosing, Passing, Naming, Safe, Right, Wrong };

 public:
  static constexpr Kind kKind = Kind::Hidden;

  explicit Riddle(Spec& spec)
      : plot_(spec.choice("plot", {"guess", "partner", "opponent", "face-down"})) {}

  static int seats() { return 4; }
  static Teams teams() { return kFacingTeams; }
  static Spot initial() { return {}; }
  static Seat mover(const Spot& at) { return at.turn; }
  static Actor actor(const Spot& at) { return at.number >= Safe ? kNobody : at.turn; }
  static Move sample(const Spot& /*at*/, Rng& /*rng*/) { return {}; }

  static void moves(const Spot& at, MoveList& out) {
    const bool passes = at.number == Passing;
    list(passes ? at.card : 0, passes ? at.card : 1, out);
  }

  void play(Spot& at, Move move) const {
    if (at.number == Naming) {
      at.number = std::cmp_equal(move.bits, at.card) ? Right : Wrong;
    } else if (at.number == Passing || move.bits == 1) {
      at.number = at.number == Choosing && plot_ != "guess" ? Passing : Naming;
      at.turn = at.number == Passing ? 1 : plot_ == "partner" ? 2 : plot_ == "opponent" ? 3 : 0;
    } else {
      at.number = Safe;
    }
  }

  static Result result(const Spot& at) { return Result::won_by(at.number == Wrong, kFacingTeams); }
  static Values payoff(const Spot& at) {
    const float ours = at.number == Safe ? 0.7F : at.number == Right ? 1 : 0;
    return {ours, 1 - ours, ours, 1 - ours};
  }

  static Spot view(Spot at, Seat seat) {
    if (seat != 1) at.card = -1;
    return at;
  }
  static bool is_view(const Spot& at) { return at.card < 0; }
  static Spot sample_world(Spot at, Rng& rng) {
    if (at.card < 0) at.card = rng.below(2);
    return at;
  }
  std::string seen_text(const Spot& at, Move move, Seat seat) const {
    return at.number == Passing && seat != 1 && plot_ == "face-down" ? "?" : move_text(at, move);
  }

 private:
  std::string plot_;
};

template <class Rules>
GamePtr load(std::string_view options) {
  return load_game({.name = "toy", .title = "", .load = adapt<Rules, NoFeatures>},
                   "toy:" + std::string(options));
}

}  // namespace

GamePtr thicket(std::string_view options) { return load<Thicket>(options); }
GamePtr dice_thicket(std::string_view options) { return load<DiceThicket>(options); }
GamePtr pile(std::string_view options) { return load<Pile>(options); }
GamePtr ring(std::string_view options) { return load<Ring>(options); }
GamePtr riddle(std::string_view options) { return load<Riddle>(options); }

Values exhaustive(const Game& game, const State& state, int depth) {
  if (state.over()) return game.payoff(state);
  if (depth == 0) return scores_of(game.strengths(state), game.seats(), game.info().teams);
  Values result{};
  if (state.actor() == kChance) {
    OutcomeList outcomes;
    game.chance()->outcomes(state, outcomes);
    for (const Outcome& outcome : outcomes) {
      const Values values = exhaustive(game, game.after(state, outcome.move), depth);
      for (Seat seat = 0; seat < kMaxSeats; ++seat) {
        result[seat] += outcome.probability * values[seat];
      }
    }
    return result;
  }
  MoveList moves;
  game.moves(state, moves);
  result[state.actor()] = -1;
  for (const Move move : moves) {
    const Values values = exhaustive(game, game.after(state, move), depth - 1);
    if (values[state.actor()] > result[state.actor()]) result = values;
  }
  return result;
}

}  // namespace tablier::toys
