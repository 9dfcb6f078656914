#include "engine/actions/layout.hpp"
#include "engine/games/hidden/card_planes.hpp"
#include "engine/games/toc/rules.hpp"

namespace tablier {
namespace toc {
namespace {

/// An action is a use of a card and the hole of a piece. Holes count from the start of the colour
/// that is played. The first uses are the ranks.
class RingLayout final : public GameLayout {
 public:
  explicit RingLayout(const Game& game)
      : GameLayout(game,
                   {.actions = kNoPlay + 1, .planes = 12 + (4 * game.seats()), .grid = {kPlaces}}),
        rules_(rules_of<Rules>(game)),
        course_(rules_.course()) {}

 private:
  static constexpr int kPlaces = kWaiting + 1;
  static constexpr int kShareOfOne = kRanks;  ///< Of a seven; shares of up to six follow.
  static constexpr int kEleven = kShareOfOne + 6;
  static constexpr int kSwapWith = kEleven + 1;
  static constexpr Action kPartWith = (kSwapWith + 1) * kPlaces;
  static constexpr Action kNoPlay = kPartWith + kRanks;
  static constexpr int kLargestHand = 5;

  int length_of(Seat colour, Hop hop) const {
    if (hop.from >= kHome || hop.to < kHome) return (hop.to - hop.from + kRingHoles) % kRingHoles;
    return kLastBeforeHome - course_.progress(colour, hop.from) + hop.to - kHome + 1;
  }

  ActionPath way_of(Seat colour, const Play& play) const {
    ActionPath way;
    const auto use = [&](int number, int index) {
      way.push((number * kPlaces) + course_.progress(colour, index));
    };
    if (play.act == Act::Fold || play.act == Act::Pass) way.push(kNoPlay);
    if (play.act == Act::Discard || play.act == Act::Give) way.push(kPartWith + play.rank);
    for (const Hop hop : std::span(play.hops).first(play.size)) {
      const int length = hop.from == kWaiting ? 0 : length_of(colour, hop);
      if (play.rank == kSeven && length < 7) {
        use(kShareOfOne + length - 1, hop.from);
      } else {
        use(play.rank == kAce && length == 11 ? kEleven : play.rank, hop.from);
      }
      if (play.act == Act::Swap) use(kSwapWith, hop.to);
    }
    return way;
  }

  static bool is_seven(const Play& play) { return play.act == Act::Hops && play.rank == kSeven; }

  void spell(const State& state, Actions path, Continuations& out) const override {
    const auto& position = state.as<Position>();
    const Seat colour = course_.colour_of(position.board, position.turn);
    const MoveList legal = legal_moves(state);
    bool any_seven = false;
    for (const Move move : legal) {
      const Play play = Play::from_move(move);
      any_seven = any_seven || is_seven(play);
      out.add(path, move, way_of(colour, play));
    }
    if (!any_seven || out.move) return;
    // The list has only one order of each seven's parts.
    for (const Play& play : course_.every_seven(position.board, colour)) {
      out.add(path, play.to_move(), way_of(colour, play));
    }
    if (!out.move) return;
    const Board reached = rules_.board_after(position, Play::from_move(*out.move));
    out.move = *std::ranges::find_if(legal, [&](Move move) {
      const Play play = Play::from_move(move);
      return is_seven(play) && rules_.board_after(position, play) == reached;
    });
  }

  /// The parts of a seven that `path` stands for.
  Play seven_so_far(const Board& board, Seat colour, Actions path) const {
    for (Play play : course_.every_seven(board, colour)) {
      play.size = std::min(play.size, static_cast<int>(path.size()));
      if (std::ranges::equal(way_of(colour, play), path)) return play;
    }
    throw std::invalid_argument("these actions begin no move");
  }

  /// The pieces, with the part of a move so far.
  void draw_board(Board board, Seat colour, Actions path, PlaneWriter& out) const {
    const bool swapping = !path.empty() && path[0] / kPlaces == kJack;
    const Plane chosen = out.plane();
    int shared = 0;
    if (swapping) {
      chosen.set(path[0] % kPlaces);
    } else if (!path.empty()) {
      const Play play = seven_so_far(board, colour, path);
      course_.apply(board, colour, play);
      for (const Hop hop : std::span(play.hops).first(play.size)) {
        chosen.set(course_.progress(colour, hop.to));
        shared += length_of(colour, hop);
      }
    }
    out.flag(swapping);
    out.constant(shared, 7);
    const Plane fresh = out.plane();
    for (const int index : EachHole(course_.fresh_holes(board))) {
      fresh.set(course_.progress(colour, index));
    }
    for (int i = 0; i < rules_.seats(); ++i) {
      const Seat other = (colour + i) % rules_.seats();
      const Plane pieces = out.plane();
      for (const int index : EachHole(board.pieces(other))) {
        pieces.set(course_.progress(colour, index));
      }
      pieces.set(kWaiting, board.waiting(other), kPieces);
    }
  }

  void draw(const State& view, Seat seat, Actions path, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    const Seat colour = course_.colour_of(position.board, seat);
    draw_board(position.board, colour, path, out);
    for (const Cards cards :
         {position.hands[seat], position.played, position.gift(seat), position.gift(seat ^ 2)}) {
      hidden::draw_cards(cards, out);
    }
    out.constant(position.deal, rules_.deals_per_shuffle() - 1);
    out.flag(position.phase == Phase::Give);
    out.flag(position.phase == Phase::Again);
    out.flag(colour != seat);
    for (int i = 0; i < rules_.seats(); ++i) {
      const Seat other = (seat + i) % rules_.seats();
      out.constant(position.held[other], kLargestHand);
      const Plane without = out.plane();
      for (int rank = 0; rank < kRanks; ++rank) {
        without.set(rank, position.lacks[other].oldest[rank], kLargestHand);
      }
      out.flag(position.dealer == other);
    }
  }

  const Rules& rules_;
  const Course& course_;
};

}  // namespace
}  // namespace toc

std::unique_ptr<GameLayout> toc_layout(const Game& game) {
  return std::make_unique<toc::RingLayout>(game);
}

}  // namespace tablier
