#include "engine/actions/layout.hpp"
#include "engine/games/hidden/card_planes.hpp"
#include "engine/games/president/rules.hpp"

namespace tablier {
namespace president {
namespace {

class RanksLayout final : public GameLayout {
 public:
  explicit RanksLayout(const Game& game)
      : GameLayout(
            game, {.actions = kPassAction + 1, .planes = 5 + (6 * game.seats()), .grid = {kRanks}}),
        rules_(rules_of<Rules>(game)) {}

 private:
  static constexpr Action kPassAction = (4 * kJoker) + 1;
  static constexpr int kLargestHand = 14;

  void spell(const State& state, Actions path, Continuations& out) const override {
    for (const Move move : legal_moves(state)) {
      const Set set = Set::from_move(move);
      out.add(path, move, {move == kPass ? kPassAction : (4 * set.rank) + set.size - 1});
    }
  }

  void draw(const State& view, Seat seat, Actions /*path*/, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    const int seats = rules_.seats();
    for (const Cards cards : {position.hands[seat], position.top.cards(), position.gave[seat],
                              position.gave[rules_.partner(position, seat)]}) {
      hidden::draw_cards(cards, out);
    }
    out.constant(rules_.deals() - position.deal, rules_.deals());
    for (int i = 0; i < seats; ++i) {
      const Seat other = (seat + i) % seats;
      const auto gone = std::span(position.out).first(position.gone);
      const int place = static_cast<int>(std::ranges::find(gone, other) - gone.begin());
      hidden::draw_cards(position.played[other], out);
      out.constant(position.held[other], kLargestHand);
      out.constant(position.office[other], seats - 1);
      out.constant(position.score[other], seats * rules_.deals());
      out.constant(place < position.gone ? seats - place : 0, seats);
      out.flag(position.top.size > 0 && position.by == other);
    }
  }

  const Rules& rules_;
};

}  // namespace
}  // namespace president

std::unique_ptr<GameLayout> president_layout(const Game& game) {
  return std::make_unique<president::RanksLayout>(game);
}

}  // namespace tablier
