#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "engine/games/common/keyed_fields.hpp"
#include "engine/games/pucks/physics.hpp"
#include "engine/rules.hpp"

namespace tablier::pucks {

enum class Phase : std::uint8_t { Aim, Release, Over };

/// The position of any puck game.
struct Position {
  std::array<Spot, kMostDiscs> spots;  ///< The first `discs` are on the board, in shooting order.
  Shot aim;                            ///< What the hand is about to release.
  std::array<std::uint16_t, 2> marks;  ///< In shove-ha'penny, each seat's beds, a bit for each.
  std::array<std::uint8_t, kMostDiscs> owners;
  std::array<std::uint8_t, 2> left;    ///< Still to shoot in this round.
  std::array<std::uint8_t, 2> spent;   ///< Out of this round.
  std::array<std::uint16_t, 2> score;  ///< Points, or games won in shove-ha'penny.
  std::uint8_t discs;
  std::uint8_t turn;
  std::uint8_t first;  ///< Who started this round or game.
  std::uint8_t again;  ///< How often this coin has been taken back.
  Phase phase;
  std::uint8_t unused;

  Bits discs_of(Seat seat) const {
    Bits own = 0;
    for (int disc = 0; disc < discs; ++disc) own |= Bits{owners[disc] == seat} << disc;
    return own;
  }
};
static_assert(std::has_unique_object_representations_v<Position>);

/// An outcome: the hand's errors, which don't depend on the shot.
struct Slip {
  static constexpr int kPerPercent = 1000;

  int angle;     ///< In the units of `Shot::angle`.
  int distance;  ///< In thousandths of a percent.

  constexpr Move to_move() const {
    return {(Bits{static_cast<std::uint32_t>(distance)} << 32) | static_cast<std::uint32_t>(angle)};
  }
  static constexpr Slip from_move(Move move) {
    return {.angle = static_cast<int>(move.bits), .distance = static_cast<int>(move.bits >> 32)};
  }
};

/// What a text board shows beside the discs.
struct Drawing {
  /// The top of each band of the board, from the near edge on, and what to write beside it.
  std::vector<std::pair<int, std::string>> bands;
  int strip = 0;  ///< The width of a margin along each side.
  std::string score_name = "points";
};

/// The rules that the three games share: aiming, the hand's noise, the slide, and notation.
class ShotRules {
 public:
  using Position = pucks::Position;
  static constexpr Kind kKind = Kind::Pucks;

  const Board& board() const { return board_; }
  int discs_each() const { return discs_each_; }
  /// The points or games that win.
  int target() const { return target_; }
  /// The standard error of a shot of this length.
  float spread(int distance) const { return 0.02F * static_cast<float>(noise_) * distance; }

  static int seats() { return 2; }
  static Actor actor(const Position& position) {
    if (position.phase == Phase::Aim) return position.turn;
    return position.phase == Phase::Over ? kNobody : kChance;
  }
  static Seat mover(const Position& position) { return position.turn; }
  ShotSpace shot_space() const;
  Move sample(const Position& position, Rng& rng) const;
  static Result result(const Position& position);
  /// The loser keeps its score. The winner gets the least that would have won after a resignation,
  /// and the most that it could have ended with after a forfeit.
  std::array<int, kMaxSeats> conceded_points(const Position& position, Seat loser,
                                             Concession how) const;
  static void census(const Position& position, Census& census);

  static int symmetries() { return 2; }
  Position transform(const Position& position, int symmetry) const;
  Move transform(const Position& position, Move move, int symmetry) const;

  static std::string position_text(const Position& position);
  static std::string move_text(const Position& position, Move move);
  Move parse_move(const Position& position, std::string_view text) const;

  /// Adds the aimed disc to the board and slides it. Nothing is taken off yet.
  Slide release(Position& position, Move slip, Paths* paths = nullptr) const;

 protected:
  struct Setup {
    Board board;
    int discs_each;
    int target;
    int most_in_round = 1;  ///< What one round can add to a score.
  };
  ShotRules(const Setup& setup, Spec& spec);

  /// If the seat is to aim, takes `move` as its shot and says so.
  static bool take_aim(Position& position, Move move);
  /// Takes `gone` off the board, and any disc too near the edge where shots start.
  void remove(Position& position, Bits gone) const;
  /// Clears the board for a round that `first` starts.
  void begin_round(Position& position, Seat first) const;
  /// Gives the turn to `seat`, or to the other if it has no disc left. False if neither has one.
  static bool hand_to(Position& position, Seat seat);

  /// A shot that would stop at `y`, at least `margin` from both sides, by a free lane if it can.
  Move shot_to(const Position& position, double y, int margin, Rng& rng) const;
  /// A shot that would drive the disc at `spot` about `push` further.
  Move shot_at(Spot spot, double push, Rng& rng) const;
  /// A shot at a random one of `discs`: to drive it off if it is an enemy's, else on towards `y`.
  Move shot_at_one(const Position& position, Bits discs, double y, Rng& rng) const;

  /// Reads the fields that all three games have. `finish_reading` comes once the phase is known.
  Position read(const KeyedFields& fields, int most_score) const;
  void finish_reading(const KeyedFields& fields, Position& position) const;
  static std::vector<std::string> field_names(std::vector<std::string> more = {});
  std::string draw(const Position& position, const Drawing& drawing) const;

 private:
  Move nearest_legal(double from_x, Vector towards, double distance) const;
  int most_angle_slip() const;
  int most_distance_slip() const;
  Shot parse_shot(std::string_view text) const;
  void read_disc(std::string_view text, Position& position) const;

  Board board_;
  int discs_each_;
  int target_;
  int most_in_round_;
  double noise_;
};

}  // namespace tablier::pucks

#include "compat/names/shot_rules.hpp"
