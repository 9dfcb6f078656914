#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/paint/painter.hpp"
#include "engine/story/story.hpp"

namespace tablier {

/// One move or outcome, and what has been said of it. The states are whole, so whoever tells it
/// must ask `sees` before naming a hidden card.
struct Scene {
  const Narrator& narrator;
  const State& before;
  Move move;
  State after;
  Seat mover;
  std::optional<Seat> viewer;  ///< None for someone who sees every hand.
  std::vector<StoryEvent> events{};

  bool by_chance() const { return before.actor() == kChance; }
  bool sees(Seat seat) const { return !viewer || *viewer == seat; }

  /// Adds an event about a seat, whose name is the argument `side`; or about nobody, if it is -1.
  void say_of(Seat seat, const char* pattern, Message::Arguments arguments = {});
  /// The same about the mover.
  void say(const char* pattern, Message::Arguments arguments = {});
};

/// A spot of the mover's picture on which no move begins.
struct IdleSpot {
  int id;
  bool own;  ///< Whether it holds a piece of the mover's, or is in its hand.
};

/// Puts one game into words, for `Story`. As it stands it serves any game plainly; a game's own
/// overrides what it can say better. Its game must outlive it.
class Narrator {
 public:
  explicit Narrator(const Game& game) : game_(game), painter_(paint::painter_for(game)) {}
  virtual ~Narrator() = default;

  /// Says what a move or an outcome did. In a game with secrets, every move is told.
  virtual void tell(Scene& scene) const;

  /// How the rules decided a finished game, with its points where they count.
  virtual Message decision(const State& last, const Result& result) const;

  /// Which count of moves drew the game.
  virtual Message draw_rule(const State& last) const;

  /// The points of a game that was given up or stopped. Empty if they only say who won.
  virtual Message points(const State& last, const Result& result) const;

  /// Why the seat that acts can't play what is on a spot. Empty if it has nothing there.
  virtual Message objection(const State& view, IdleSpot spot) const;

  /// See `Story::closing`.
  virtual std::optional<paint::Picture> closing(const State& before, Move move, Seat viewer,
                                                bool sees_all) const;

  const Painter& painter() const { return *painter_; }
  std::string name(Seat seat) const { return std::string(painter_->side(seat).name); }
  /// The names of the seats that took a place.
  std::vector<Message> placed(const Result& result, int place) const;
  /// Each seat's name with its number, as in "Red 7".
  std::vector<Message> tally(const std::array<int, kMaxSeats>& numbers) const;

 protected:
  const Game& game_;

 private:
  std::unique_ptr<Painter> painter_;
};

/// A narrator of the game of rules `R`.
template <class R>
class NarratorOf : public Narrator {
 public:
  explicit NarratorOf(const Game& game) : Narrator(game), rules_(rules_of<R>(game)) {}

 protected:
  static const R::Position& at(const State& state) { return state.as<typename R::Position>(); }
  State state_of(const R::Position& position) const {
    return static_cast<const GameOf<R>&>(game_).state_of(position);
  }

  const R& rules_;
};

}  // namespace tablier
