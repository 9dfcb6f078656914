// An input's first line picks the game's options, its second is a position or a view, and the rest
// are moves from there.

#include <memory>
#include <numeric>

#include "engine/catalogue.hpp"
#include "engine/conformance/checks.hpp"
#include "engine/playthrough.hpp"
#include "engine/support/text.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/conformance.hpp"

namespace tablier::testing::fuzz {
namespace {

/// A game under each of its options, loaded at first use.
class Variants {
 public:
  explicit Variants(const GameEntry& entry) : entry_(entry) {}

  const std::vector<GamePtr>& all() {
    if (!games_.empty()) return games_;
    for (const std::string& spec : option_variants(entry_)) games_.push_back(load_game(spec));
    return games_;
  }

  /// `a` is the first, `b` the second, and so on round.
  const Game& named(std::string_view line) {
    const auto letter = static_cast<unsigned char>(line.empty() ? 0 : line[0] - 'a');
    return *all()[letter % all().size()];
  }

 private:
  const GameEntry& entry_;
  std::vector<GamePtr> games_;
};

/// Long games would leave little time for the parsers, so only a share of them is played out.
void play_on(const Game& game, State state, Rng& rng) {
  constexpr int kOneIn = 8;
  conformance::require_playable(game, state, rng);
  if (!state.over() && rng.below(kOneIn) == 0) {
    History history;
    history.push(state);
    game.playout(state, history, rng);
  }
  if (state.over()) game.payoff(state);
}

void read_position_and_moves(const Game& game, std::string_view input) {
  Rng rng(std::accumulate(input.begin(), input.end(), std::uint64_t{0}));
  const std::string_view text = take_line(input);
  const State view = game.parse_view(text);
  must([&] { conformance::require_playable(game, view, rng); });
  const auto whole = conformance::unless_refused([&] { return game.parse_position(text); });
  if (!whole) return;
  must([&] { play_on(game, *whole, rng); });
  Playthrough playthrough(game, *whole);
  for (const std::string_view token : words(input)) {
    State before = playthrough.state();
    const std::size_t played = playthrough.moves().size();
    playthrough.play(token);
    // A throw may imply the move before it.
    if (playthrough.moves().size() > played + 1)
      before = game.after(before, playthrough.moves()[played]);
    must([&] {
      const Move move = playthrough.moves().back();
      conformance::require(game.parse_move(before, game.move_text(before, move)) == move,
                           "a move must parse back as it was");
      conformance::check_census({game, playthrough.state(), std::span(&before, 1), rng});
    });
  }
  must([&] { play_on(game, playthrough.state(), rng); });
}

/// Positions from all along a random game, each with the moves that followed it.
void add_position_seeds(const Game& game, char letter, int positions, Inputs& seeds) {
  constexpr std::size_t kMostSteps = 1000;
  constexpr std::size_t kMoves = 4;
  std::vector<State> states{game.initial()};
  std::vector<std::string> tokens;
  Rng rng(letter);
  while (!states.back().over() && tokens.size() < kMostSteps) {
    const Move move = conformance::random_step(game, states.back(), rng);
    tokens.push_back(game.move_text(states.back(), move));
    states.push_back(game.after(states.back(), move));
  }
  for (int i = 0; i < positions; ++i) {
    const std::size_t at = tokens.size() * i / (positions - 1);
    std::string seed = fmt::format("{}\n{}\n", letter, game.position_text(states[at]));
    for (std::size_t next = at; next < tokens.size() && next < at + kMoves; ++next) {
      seed += tokens[next] + " ";
    }
    seeds.push_back(std::move(seed));
    if (game.secrets() == nullptr) continue;
    seeds.push_back(fmt::format("{}\n{}", letter, game.position_text(game.view(states[at], 0))));
  }
}

}  // namespace

std::vector<Target> game_targets() {
  std::vector<Target> targets;
  for (const GameEntry& entry : all_games()) {
    const auto variants = std::make_shared<Variants>(entry);
    const auto run = [variants](std::string_view input) {
      const Game& game = variants->named(take_line(input));
      read_position_and_moves(game, input);
    };
    const auto seeds = [variants] {
      Inputs inputs;
      char letter = 'a';
      for (const GamePtr& game : variants->all()) {
        add_position_seeds(*game, letter, letter == 'a' ? 16 : 4, inputs);
        ++letter;
      }
      return inputs;
    };
    targets.push_back({std::string(entry.name), run, seeds});
  }
  return targets;
}

}  // namespace tablier::testing::fuzz
