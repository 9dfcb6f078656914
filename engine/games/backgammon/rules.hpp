#pragma once

#include <optional>
#include <vector>

#include "engine/games/backgammon/plays.hpp"
#include "engine/games/dice/hop.hpp"
#include "engine/rules.hpp"

namespace tablier::backgammon {

using dice::kPass;

/// The moves of the cube. Any other move is a play, which `Steps` reads.
inline constexpr Move kNoDouble{kBar + 1};
inline constexpr Move kDouble{kBar + 2};
inline constexpr Move kTake{kBar + 3};
inline constexpr Move kDrop{kBar + 4};
inline constexpr Move kBeaver{kBar + 5};

inline constexpr int kHighestCube = 64;
inline constexpr int kLongestMatch = 31;

/// Marks the opening roll of a game in a match if seat 1 threw the higher die, and so starts.
inline constexpr Bits kSecondStarts = 64;

/// An accepted offer to lose the game by 1, 2 or 3 times the cube. No list of moves has one.
struct Resignation {
  Seat loser;
  int degree;

  static constexpr bool is(Move move) { return move.bits / 8 == 16; }
  constexpr Move to_move() const { return {static_cast<Bits>(128 + (4 * loser) + degree)}; }
  static constexpr Resignation from_move(Move move) {
    return {static_cast<Seat>(move.bits / 4 % 2), static_cast<int>(move.bits % 4)};
  }
};

enum class Phase : std::uint8_t {
  FirstRoll,  ///< Chance, which gives no double.
  MayDouble,  ///< `kNoDouble` or `kDouble`.
  Doubled,    ///< The other seat's `kTake`, `kDrop` or `kBeaver`.
  Roll,       ///< Chance.
  Play,
  Dropped,
  BorneOff,
  Resigned,
};

/// The stake, and who may double it.
struct Cube {
  static constexpr std::uint8_t kCentred = 3;

  std::uint8_t value = 1;  ///< A double counts once it is taken.
  std::uint8_t owner = kCentred;
};

/// What a game is played for. A position carries this, since its ID does.
struct Conditions {
  std::array<std::uint16_t, 2> score{};  ///< Before this game.
  std::uint8_t length = 0;               ///< Of the match; 0 for money.
  bool cube = false;
  bool crawford = false;  ///< Whether this is the Crawford game, in which nobody may double.
  bool jacoby = false;
  bool beavers = false;

  bool match() const { return length > 0; }
  /// In a match: the points that a seat still needs.
  int away(Seat seat) const { return length - score[seat]; }

  /// In a match, the cube is dead to a seat that a win at its value would take home.
  bool let_double(Cube at, Seat seat) const {
    return at.owner != 1 - seat && at.value < kHighestCube && !crawford &&
           (!match() || away(seat) > at.value);
  }
  bool let_beaver(Cube at) const { return beavers && 4 * at.value <= kHighestCube; }
};

struct Position {
  std::array<Men, 2> men;
  Roll roll;
  Cube cube;
  std::uint8_t turn;  ///< The seat on roll, also while its double is answered; at last the winner.
  Phase phase;
  std::uint8_t resigned = 0;  ///< The degree, in `Phase::Resigned`.
  Conditions conditions{};

  /// Whether this game has ended. A match may go on.
  bool ended() const { return phase >= Phase::Dropped; }
  const Men& own() const { return men[turn]; }
  const Men& enemy() const { return men[1 - turn]; }
};

/// 1 for a plain win or a drop, 2 for a gammon, 3 for a backgammon; in a finished game.
inline int degree_of_win(const Position& position) {
  if (position.phase == Phase::Resigned) return position.resigned;
  if (position.phase == Phase::Dropped || position.enemy().on[kOff] > 0) return 1;
  return position.enemy().with(1) >= bit(facing(kHomePoints)) ? 3 : 2;
}

/// What the winner of a finished game gets.
inline int points_won(const Position& position) {
  const bool unturned = position.conditions.jacoby && position.cube.owner == Cube::kCentred;
  return position.cube.value * (unturned ? 1 : degree_of_win(position));
}

/// The score, with this game's points once it has ended.
inline std::array<int, 2> score_of(const Position& position) {
  std::array<int, 2> score{position.conditions.score[0], position.conditions.score[1]};
  if (position.ended() && position.conditions.match()) score[position.turn] += points_won(position);
  return score;
}

/// Backgammon: one game for money, with or without the cube, or a whole match.
class Rules {
 public:
  using Position = backgammon::Position;
  static constexpr Kind kKind = Kind::Dice;

  explicit Rules(Spec& spec);

  static int seats() { return 2; }
  /// By the options. A position from an ID may have a cube of its own.
  bool with_cube() const { return conditions_.cube; }
  bool with_cube(const Position& position) const { return with_cube() || position.conditions.cube; }
  const Conditions& conditions() const { return conditions_; }
  bool crawford_rule() const { return crawford_rule_; }
  /// A network learns the men alone; search adds the cube and the score.
  std::string learned_as() const { return with_cube() || conditions_.match() ? "backgammon" : ""; }

  static Position initial() {
    return {{kStartingMen, kStartingMen}, Roll{}, Cube{}, 0, Phase::FirstRoll};
  }
  Position start() const {
    Position position = initial();
    position.conditions = conditions_;
    return position;
  }

  static Actor actor(const Position& position) {
    if (position.phase == Phase::Roll || position.phase == Phase::FirstRoll) return kChance;
    return position.ended() ? kNobody : mover(position);
  }
  static Seat mover(const Position& position) {
    return position.phase == Phase::Doubled ? 1 - position.turn : position.turn;
  }

  /// Whether the seat on roll has access to the cube.
  bool may_double(const Position& position) const {
    return with_cube(position) && position.conditions.let_double(position.cube, position.turn);
  }

  /// From each seat's die. For money, the seat on roll starts whichever is higher.
  static Move opening_roll(const Position& position, int first, int second) {
    const bool second_starts = position.conditions.match() && second > first;
    return {Roll::of(first, second).to_move().bits + (second_starts ? kSecondStarts : 0)};
  }

  static Move sample(const Position& position, Rng& rng) {
    if (position.phase == Phase::FirstRoll) [[unlikely]] {
      const int fall = rng.below(30);
      return opening_roll(position, 1 + (fall % 6), 1 + ((fall + 1 + (fall / 6)) % 6));
    }
    const unsigned fall = rng.below(36);
    return Roll::of(1 + (fall % 6), 1 + (fall / 6)).to_move();
  }

  static void outcomes(const Position& position, OutcomeList& out) {
    const bool first = position.phase == Phase::FirstRoll;
    const bool for_the_start = first && position.conditions.match();
    const double share = (for_the_start ? 1.0 : 2.0) / (first ? 30 : 36);
    for (int high = 1; high <= 6; ++high) {
      for (int low = 1; low < high; ++low) {
        out.push({Roll::of(high, low).to_move(), share});
        if (for_the_start) out.push({opening_roll(position, low, high), share});
      }
      if (!first) out.push({Roll::of(high, high).to_move(), 1.0 / 36});
    }
  }

  static void moves(const Position& position, MoveList& out) {
    if (position.phase == Phase::Play) {
      Plays(position.own(), position.enemy(), position.roll).append_to(out);
      return;
    }
    out.push(position.phase == Phase::MayDouble ? kNoDouble : kTake);
    out.push(position.phase == Phase::MayDouble ? kDouble : kDrop);
    if (may_beaver(position)) out.push(kBeaver);
  }

  static std::vector<Move> resignations(const Position& /*position*/, Seat loser) {
    return {Resignation{loser, 1}.to_move(), Resignation{loser, 2}.to_move(),
            Resignation{loser, 3}.to_move()};
  }

  /// A roll that is given where a seat may double says that it did not.
  static std::optional<Move> implied_move(const Position& position) {
    return position.phase == Phase::MayDouble ? std::optional(kNoDouble) : std::nullopt;
  }

  static Move random_move(const Position& position, Rng& rng) {
    if (position.phase != Phase::Play) {
      return {(position.phase == Phase::MayDouble ? kNoDouble : kTake).bits +
              rng.below(may_beaver(position) ? 3 : 2)};
    }
    const Plays plays(position.own(), position.enemy(), position.roll);
    return plays[rng.below(plays.size())];
  }

  void play(Position& position, Move move) const {
    play_in_game(position, move);
    if (position.ended() && position.conditions.match()) go_on_with_match(position);
  }

  /// The same, but it stops at the end of a game, with the men where they stand.
  void play_in_game(Position& position, Move move) const {
    if (Resignation::is(move)) [[unlikely]] {
      const auto [loser, degree] = Resignation::from_move(move);
      position.roll = {};
      position.turn = 1 - loser;
      position.resigned = degree;
      position.phase = Phase::Resigned;
    } else if (position.phase == Phase::Play) {
      move_men(position, move);
    } else if (actor(position) == kChance) {
      if (position.phase == Phase::FirstRoll && position.conditions.match()) {
        position.turn = move.bits / kSecondStarts;
      }
      position.roll = Roll::from_move({move.bits % kSecondStarts});
      position.phase = Phase::Play;
    } else if (move == kDouble || move == kDrop) {
      position.phase = move == kDouble ? Phase::Doubled : Phase::Dropped;
    } else {
      if (move != kNoDouble) {
        position.cube.value *= move == kTake ? 2 : 4;
        position.cube.owner = 1 - position.turn;
      }
      position.phase = Phase::Roll;
    }
  }

  /// The points on which a move hits, in the mover's count.
  static Points hits(const Position& position, Move move) {
    if (position.phase != Phase::Play || Resignation::is(move)) return 0;
    Points reached = 0;
    for (const Step step : Steps(move)) reached |= bit(step.to);
    return reached & facing_all(position.enemy().with(1));
  }
  static int gain(const Position& position, Move move) { return count(hits(position, move)); }

  static Result result(const Position& position) {
    return Result::won_by(position.turn, kNoTeams,
                          position.conditions.match() ? 1 : points_won(position));
  }

  /// For money, the cube's value times the worst degree of loss that is still possible. A
  /// resignation leaves the degree out until the winner is ready to bear off, and while it could be
  /// a drop instead.
  static std::array<int, kMaxSeats> conceded_points(const Position& position, Seat loser,
                                                    Concession how);

  /// A half, plus a sixth for each point. With the cube, points past two count for less and less,
  /// so that the payoff stays below 1 and small stakes are worth what they are without it.
  /// A match is only won or lost.
  Values payoff(const Position& position) const {
    if (position.conditions.match()) return position.turn == 0 ? Values{1, 0} : Values{0, 1};
    const auto points = static_cast<float>(result(position).points[position.turn]);
    const float won =
        with_cube(position) && points > 2 ? 1 - (1 / (3 * points)) : 0.5F + (points / 6);
    return position.turn == 0 ? Values{won, 1 - won} : Values{1 - won, won};
  }

  static int stake(const Position& position) { return position.cube.value; }
  static Strengths strengths(const Position& position);
  static void census(const Position& position, Census& census);

  std::string position_text(const Position& position) const;
  Position parse_position(std::string_view text) const;
  static std::string move_text(const Position& position, Move move);
  static Move parse_move(const Position& position, std::string_view text);
  std::string board_text(const Position& position) const;

 private:
  static bool may_beaver(const Position& position) {
    return position.phase == Phase::Doubled && position.conditions.let_beaver(position.cube);
  }

  /// After a game of a match: sets up the next, unless the match is won.
  void go_on_with_match(Position& position) const;

  void move_men(Position& position, Move play) const {
    Men& own = position.men[position.turn];
    for (const Step step : Steps(play)) take_step(own, position.men[1 - position.turn], step);
    position.roll = {};
    if (own.all_off()) {
      position.phase = Phase::BorneOff;
      return;
    }
    position.turn ^= 1;
    position.phase = may_double(position) ? Phase::MayDouble : Phase::Roll;
  }

  Conditions conditions_;
  bool crawford_rule_;
};

}  // namespace tablier::backgammon
