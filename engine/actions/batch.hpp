#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/actions/layout.hpp"
#include "engine/playthrough.hpp"

namespace tablier {

/// Refuses a move that is not among `legal` or, in a game of shots, not in range.
void require_legal(const Game& game, std::span<const Move> legal, Move move);

/// Games that move in step. Chance plays by itself and a finished game gives way to a new one, so
/// a seat acts in each. A step that is refused changes nothing.
class GameBatch {
 public:
  static constexpr int kMostGames = 1 << 20;

  /// A game that the last step ended.
  struct Ended {
    int index;
    Seat seat;  ///< Who made its last move.
    State state;
  };

  /// The legal moves of game `i` are those from `starts[i]` up to `starts[i + 1]`.
  struct LegalMoves {
    std::vector<Move> moves;
    std::vector<std::int64_t> starts;

    std::span<const Move> of(int index) const {
      return {moves.data() + starts[index], moves.data() + starts[index + 1]};
    }
  };

  GameBatch(GamePtr game, int size, std::uint64_t seed);

  const GamePtr& game() const { return game_; }
  int size() const { return static_cast<int>(slots_.size()); }
  const Playthrough& playthrough(int index) const { return slots_[index].playthrough; }
  /// The actions so far of the move that is being made.
  const ActionPath& path(int index) const { return slots_[index].path; }
  /// In order of index.
  const std::vector<Ended>& ended() const { return ended_; }

  /// Shots are not listed.
  const LegalMoves& legal_moves();
  std::vector<Move> random_moves();
  /// Plays a whole move in each game, in place of any that was begun.
  void step(std::span<const Move> moves);

  /// This and all below refuse a game that has no layout.
  const GameLayout& layout();

  /// A row of `layout().actions()` for each game: 1 for a legal action, and otherwise 0.
  std::vector<std::uint8_t> action_masks();
  /// Uniform over each game's legal actions.
  std::vector<Action> random_actions();
  void step_actions(Actions actions);
  void step_actions(std::span<const ShotAction> shots);

  /// A row for each game, as `seat` sees it, or else the seat that acts.
  std::vector<float> observations(std::optional<Seat> seat = {});
  /// The same for the ends of the games in `ended`, by default as their last movers saw them. The
  /// other rows are zeroes.
  std::vector<float> final_observations(std::optional<Seat> seat = {});

 private:
  friend std::string saved_text(const GameBatch& batch);
  friend GameBatch parse_saved_batch(std::string_view text);

  struct Slot {
    Playthrough playthrough;
    Rng seeds;  ///< Its next number seeds this game, which so doesn't depend on other slots.
    ChanceSampler luck{0};
    ActionPath path{};
  };

  void start_game(Slot& slot) const;
  void play(int index, Move move);
  void require_one_each(std::size_t given, std::string_view noun) const;

  /// Fills `allowed_`, unless it is up to date. Refuses a game of shots.
  void list_actions();
  std::span<Bits> allowed(int index);
  void allow(int index, const Continuations& continuations);

  GamePtr game_;
  std::shared_ptr<const GameLayout> layout_;
  Playthrough unplayed_;
  std::vector<Slot> slots_;
  std::vector<Ended> ended_;
  Rng rng_;
  // Each is empty while it is out of date, so that a caller pays only for the one that it uses.
  LegalMoves legal_;
  std::vector<Bits> allowed_;
};

}  // namespace tablier
