// A program as it would be written for release 0.1.0: old paths, old names, and names that came
// with another header. It must never be brought up to date.

#include <cstdlib>

#include "agents/catalogue.hpp"
#include "agents/outside/child.hpp"
#include "arena/interrupt.hpp"
#include "arena/play/match.hpp"
#include "engine/casual.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/crowding.hpp"
#include "engine/support/descriptor.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "search/alphabeta/alphabeta.hpp"
#include "search/alphabeta/board.hpp"
#include "search/alphabeta/prober_on.hpp"
#include "train/learner/service.hpp"

using namespace tablier;

static_assert(alphabeta::standing_margin(2) == alphabeta::kUnit && alphabeta::trial_depth(5) == 2);
static_assert(alphabeta::MoveRecords::kMost == 8192 && alphabeta::Table::kNoMove == 1023);
static_assert(Lesson{.task = Lesson::Task::Predict}.own_loops && std::is_abstract_v<Pupil>);

int main() {
  const Interrupt interrupt;
  const GamePtr game = load_game("backgammon");
  Playthrough playthrough(*game);
  Luck(1).settle(playthrough);
  Rng rng(1);
  playthrough.play(casual_move(*game, playthrough.state(), rng));

  const Pace pace{.limits = {.nodes = 10}};
  const Match match = play_match(game, load_players(game, {"random", "greedy"}),
                                 {.games = 2, .pace = pace}, Crew(2));

  const AlphaBetaOptions options{.prober = alphabeta::ProberOn<alphabeta::AnyBoard>::make};
  const GamePtr moulin = load_game("moulin");
  const Analysis analysis = make_alphabeta(*moulin, hand_written_evaluator(*moulin), options)
                                ->search(Turn(Playthrough(*moulin)), {.depth = 2}, 1);

  Child child(Launch{.program = "echo", .arguments = {"hello"}});
  std::string line;
  const bool heard = child.read_line(line) == Child::Status::Done && child.keeper() > 0;
  const bool sound = heard && !match.interrupted && crowding() >= 1 && is_folder(own_folder());
  Descriptor(::dup(STDOUT_FILENO)).write(fmt::format("{} at depth {}\n", line, analysis.depth));
  return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
