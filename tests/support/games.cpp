#include "tests/support/games.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/catalogue.hpp"
#include "engine/playthrough.hpp"
#include "engine/support/text.hpp"

namespace tablier::testing {
namespace {

struct Reached {
  Reached(std::string_view spec, std::string_view position, std::string_view played)
      : game(load_game(spec)) {
    Playthrough playthrough(*game, game->parse_position(position));
    playthrough.play_all(played);
    state = playthrough.state();
  }

  template <class Field>
  std::string by_seat(Field Result::* field) const {
    if (!state.over()) return "unfinished";
    const Result result = game->result(state);
    std::vector<std::string> cells(game->seats());
    for (Seat seat = 0; seat < game->seats(); ++seat) {
      cells[seat] = std::to_string((result.*field)[seat]);
    }
    return join(cells, " ");
  }

  GamePtr game;
  State state;
};

double first_seat_share(const Game& game, const Result& result) {
  std::set<int> winning_sides;
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    if (result.place[seat] == 0) winning_sides.insert(game.info().teams[seat]);
  }
  return result.place[0] == 0 ? 1.0 / static_cast<double>(winning_sides.size()) : 0;
}

}  // namespace

Moves::Moves(std::vector<std::string> list) : tokens(std::move(list)) { std::ranges::sort(tokens); }

bool Moves::has(std::string_view token) const { return std::ranges::count(tokens, token) > 0; }

std::ostream& operator<<(std::ostream& out, const Moves& moves) {
  return out << '{' << join(moves.tokens, " ") << '}';
}

Moves legal_moves(std::string_view game, std::string_view position, std::string_view played) {
  const Reached reached(game, position, played);
  MoveList moves;
  reached.game->moves(reached.state, moves);
  std::vector<std::string> tokens;
  for (const Move move : moves) tokens.push_back(reached.game->move_text(reached.state, move));
  return Moves(tokens);
}

std::string position_after(std::string_view game, std::string_view position,
                           std::string_view played) {
  const Reached reached(game, position, played);
  return reached.game->position_text(reached.state);
}

Actor actor_after(std::string_view game, std::string_view position, std::string_view played) {
  return Reached(game, position, played).state.actor();
}

std::string places_after(std::string_view game, std::string_view position,
                         std::string_view played) {
  return Reached(game, position, played).by_seat(&Result::place);
}

std::string points_after(std::string_view game, std::string_view position,
                         std::string_view played) {
  return Reached(game, position, played).by_seat(&Result::points);
}

std::string refusal_of(std::string_view game, std::string_view position, std::string_view played) {
  return refusal([&] { return Reached(game, position, played); });
}

void check_perft(std::string_view game, std::string_view position,
                 const std::vector<std::uint64_t>& leaves) {
  const Reached reached(game, position, "");
  int depth = 0;
  for (const std::uint64_t expected : leaves) {
    ++depth;
    CAPTURE(depth);
    CHECK(reached.game->perft(reached.state, depth) == expected);
  }
}

void check_random_play(std::string_view game, int games, const RandomPlay& reference) {
  const GamePtr loaded = load_game(game);
  Rng rng(1);
  double plies = 0;
  double share = 0;
  for (int i = 0; i < games; ++i) {
    State state = loaded->initial();
    History history;
    history.push(state);
    loaded->playout(state, history, rng);
    plies += state.plies;
    share += first_seat_share(*loaded, loaded->result(state));
  }
  const double four_errors = 4 * std::sqrt((1.0 / games) + (1.0 / reference.games));
  const double expected = reference.first_seat_share;
  INFO("mean plies ", plies / games, ", first seat's share ", share / games);
  CHECK(std::abs((plies / games) - reference.mean_plies) < four_errors * reference.sd_plies);
  CHECK(std::abs((share / games) - expected) < four_errors * std::sqrt(expected * (1 - expected)));
}

}  // namespace tablier::testing
