#pragma once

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

inline constexpr int kHighestCube = 64;

enum class Phase : std::uint8_t {
  FirstRoll,  ///< Chance, which gives no double.
  MayDouble,  ///< `kNoDouble` or `kDouble`.
  Doubled,    ///< The other seat's `kTake` or `kDrop`.
  Roll,       ///< Chance.
  Play,
  Dropped,
  BorneOff,
};

/// The stake, and who may double it.
struct Cube {
  static constexpr std::uint8_t kCentred = 3;

  std::uint8_t value = 1;  ///< A double counts once it is taken.
  std::uint8_t owner = kCentred;
};

struct Position {
  std::array<Men, 2> men;
  Roll roll;
  Cube cube;
  std::uint8_t turn;  ///< The seat on roll, also while its double is answered; at last the winner.
  Phase phase;

  const Men& own() const { return men[turn]; }
  const Men& enemy() const { return men[1 - turn]; }
};

/// 1 for a plain win or a drop, 2 for a gammon, 3 for a backgammon; in a finished game.
inline int degree_of_win(const Position& position) {
  if (position.phase == Phase::Dropped || position.enemy().on[kOff] > 0) return 1;
  return position.enemy().with(1) >= bit(facing(kHomePoints)) ? 3 : 2;
}

/// Backgammon for money, with or without the cube.
class Rules {
 public:
  using Position = backgammon::Position;
  static constexpr Kind kKind = Kind::Dice;

  explicit Rules(Spec& spec)
      : with_cube_(
            spec.flag("cube", false, "Whether players may double the stake with the cube.")) {}

  static int seats() { return 2; }
  bool with_cube() const { return with_cube_; }

  static Position initial() {
    return {{kStartingMen, kStartingMen}, Roll{}, Cube{}, 0, Phase::FirstRoll};
  }

  static Actor actor(const Position& position) {
    if (position.phase == Phase::Roll || position.phase == Phase::FirstRoll) return kChance;
    return position.phase >= Phase::Dropped ? kNobody : mover(position);
  }
  static Seat mover(const Position& position) {
    return position.phase == Phase::Doubled ? 1 - position.turn : position.turn;
  }

  /// Whether the seat on roll has access to the cube.
  bool may_double(const Position& position) const {
    return with_cube_ && position.cube.owner != 1 - position.turn &&
           position.cube.value < kHighestCube;
  }

  static Move sample(const Position& position, Rng& rng) {
    if (position.phase == Phase::FirstRoll) [[unlikely]] {
      const int fall = rng.below(30);
      return Roll::of(1 + (fall % 6), 1 + ((fall + 1 + (fall / 6)) % 6)).to_move();
    }
    const unsigned fall = rng.below(36);
    return Roll::of(1 + (fall % 6), 1 + (fall / 6)).to_move();
  }

  static void outcomes(const Position& position, OutcomeList& out) {
    const bool first = position.phase == Phase::FirstRoll;
    for (int high = 1; high <= 6; ++high) {
      for (int low = 1; low < high; ++low) {
        out.push({Roll::of(high, low).to_move(), first ? 2.0 / 30 : 2.0 / 36});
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
  }

  static Move random_move(const Position& position, Rng& rng) {
    if (position.phase != Phase::Play) {
      return {(position.phase == Phase::MayDouble ? kNoDouble : kTake).bits + rng.below(2)};
    }
    const Plays plays(position.own(), position.enemy(), position.roll);
    return plays[rng.below(plays.size())];
  }

  void play(Position& position, Move move) const {
    if (position.phase == Phase::Play) {
      move_men(position, move);
    } else if (actor(position) == kChance) {
      position.roll = Roll::from_move(move);
      position.phase = Phase::Play;
    } else if (move == kDouble || move == kDrop) {
      position.phase = move == kDouble ? Phase::Doubled : Phase::Dropped;
    } else {
      if (move == kTake) {
        position.cube.value *= 2;
        position.cube.owner = 1 - position.turn;
      }
      position.phase = Phase::Roll;
    }
  }

  /// The points on which a move hits, in the mover's count.
  static Points hits(const Position& position, Move move) {
    if (position.phase != Phase::Play) return 0;
    Points reached = 0;
    for (const Step step : Steps(move)) reached |= bit(step.to);
    return reached & facing_all(position.enemy().with(1));
  }
  static int gain(const Position& position, Move move) { return count(hits(position, move)); }

  static Result result(const Position& position) {
    return Result::won_by(position.turn, kNoTeams, degree_of_win(position) * position.cube.value);
  }

  /// The cube's value, times the worst degree of loss that is still possible. A resignation leaves
  /// the degree out until the winner is ready to bear off, and while it could be a drop instead.
  static std::array<int, kMaxSeats> conceded_points(const Position& position, Seat loser,
                                                    Concession how);

  /// A half, plus a sixth for each point. With the cube, points past two count for less and less,
  /// so that the payoff stays below 1 and small stakes are worth what they are without it.
  Values payoff(const Position& position) const {
    const auto points = static_cast<float>(result(position).points[position.turn]);
    const float won = with_cube_ && points > 2 ? 1 - (1 / (3 * points)) : 0.5F + (points / 6);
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

  bool with_cube_;
};

}  // namespace tablier::backgammon
