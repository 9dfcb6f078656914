#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/paint/picture.hpp"
#include "engine/story/message.hpp"

namespace tablier {

/// Something that happened in a game.
struct StoryEvent {
  Seat seat;  ///< Whom it is about, or -1.
  Message message;
};

/// Why a card, a tile or a piece can't be played.
struct Objection {
  int spot;  ///< In the picture of the seat that acts.
  Message message;
};

/// Any game in words, by its own `Narrator` or a plain one. The game must outlive it, and threads
/// may share it.
class Story {
 public:
  using Event = StoryEvent;

  explicit Story(const Game& game);

  /// What the sentences call a seat, such as "White".
  std::string side(Seat seat) const;

  /// What a move or an outcome did to a whole state, for one seat's eyes; with no `viewer`, for
  /// someone who sees every hand. Where all is open, a quiet move or a throw gives nothing.
  std::vector<Event> events(const State& before, Move move, std::optional<Seat> viewer) const;

  /// Why the game ended, and for how many points where points count. `last` is a `Playthrough`'s
  /// last state, which is unfinished if the game was given up. `ending` is as in a `GameRecord`.
  Message reason(const State& last, const Result& result, std::string_view ending) const;

  /// The cards, tiles and pieces with which the seat that acts in `view` can't begin a move.
  std::vector<Objection> objections(const State& view) const;

  /// The table before it was cleared, if a move or an outcome ends a trick, a round or the game.
  /// `before` is a whole state. Unless `sees_all`, the picture has only what `viewer` may see.
  std::optional<paint::Picture> closing(const State& before, Move move, Seat viewer,
                                        bool sees_all) const;

 private:
  Message concession(const State& last, const Result& result, std::string_view ending) const;

  const Game* game_;
  std::shared_ptr<const Narrator> narrator_;
};

}  // namespace tablier
