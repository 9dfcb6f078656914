#include "tests/support/determinizations.hpp"

#include "engine/catalogue.hpp"
#include "engine/conformance/checks.hpp"
#include "engine/playthrough.hpp"
#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {

std::map<std::string, int> sampled_hands(std::string_view game, std::string_view position,
                                         std::string_view played, Seat viewer, Seat holder) {
  const GamePtr loaded = load_game(game);
  Playthrough playthrough(*loaded, loaded->parse_position(position));
  playthrough.play_all(played);
  const State view = loaded->view(playthrough.state(), viewer);
  Rng rng(1);
  std::map<std::string, int> hands;
  for (int i = 0; i < kDeterminizationsSampled; ++i) {
    const std::string determinization =
        loaded->position_text(loaded->secrets()->sample_world(view, rng));
    constexpr std::string_view kKey = "hands=";
    const std::string_view rest =
        std::string_view(determinization).substr(determinization.find(kKey) + kKey.size());
    ++hands[std::string(split(split(rest, ':')[0], '/')[holder])];
  }
  return hands;
}

void check_determinizations(std::string_view game, int games) {
  const GamePtr loaded = load_game(game);
  Rng rng(2);
  for (int i = 0; i < games; ++i) {
    for (State state = loaded->initial(); !state.over();) {
      const Seat seat = rng.below(loaded->seats());
      const std::string seen = loaded->position_text(loaded->view(state, seat));
      CAPTURE(seen);
      const State sampled = loaded->secrets()->sample_world(loaded->parse_view(seen), rng);
      const State determinization = loaded->parse_position(loaded->position_text(sampled));
      REQUIRE(determinization.actor() == state.actor());
      REQUIRE(loaded->position_text(loaded->view(determinization, seat)) == seen);
      // The parser refuses hands that contradict what has been deduced.
      REQUIRE(loaded->parse_position(loaded->position_text(state)).actor() == state.actor());
      loaded->play(state, conformance::random_step(*loaded, state, rng), state);
    }
  }
}

}  // namespace tablier::testing
