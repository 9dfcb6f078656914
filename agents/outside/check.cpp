#include "agents/outside/check.hpp"

#include <algorithm>
#include <atomic>

#include "agents/catalogue.hpp"
#include "agents/outside/protocol.hpp"
#include "engine/plausible.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Some moves that a bot must make.
struct Trial {
  std::string name{};
  Limits limits{};
  std::optional<Clock> clock{};
  Seat seat = 0;
  int moves = 3;
  bool set_up = false;   ///< From a position that is not the game's first.
  bool stopped = false;  ///< Each search is told to stop.
  bool optional = false;
};

std::vector<Trial> trials_for(const Game& game) {
  const Limits quick{.seconds = 0.01};
  std::vector<Trial> trials;
  trials.reserve(game.seats());
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    trials.push_back(
        {.name = fmt::format("plays seat {}", seat), .limits = quick, .seat = seat, .moves = 200});
  }
  trials.insert(trials.end(),
                {{.name = "takes a set-up position", .limits = quick, .set_up = true},
                 {.name = "keeps to 0.2 s a move", .limits = {.seconds = 0.2}},
                 {.name = "keeps to a clock", .clock = Clock{.remaining = 1, .increment = 0.01}},
                 {.name = "takes a limit in nodes", .limits = {.nodes = 100}, .optional = true},
                 {.name = "takes a limit in depth", .limits = {.depth = 2}, .optional = true},
                 {.name = "obeys stop",
                  .limits = {.seconds = 30},
                  .moves = 1,
                  .stopped = true,
                  .optional = true}});
  return trials;
}

/// A position some random moves into a game.
State set_up_position(const Game& game, Rng& rng) {
  constexpr int kPlies = 7;
  Playthrough play(game);
  ChanceSampler luck(rng.next());
  State last = play.state();
  for (luck.settle(play); !play.state().over() && last.plies < kPlies; luck.settle(play)) {
    last = play.state();
    play.play(plausible_move(game, last, rng));
  }
  return last;
}

Finding run_trial(const Game& game, Agent& agent, const Trial& trial, Rng& rng) {
  const std::atomic<bool> stop = true;
  Playthrough play(game, trial.set_up ? set_up_position(game, rng) : game.initial());
  ChanceSampler luck(rng.next());
  int moves = 0;
  double slowest = 0;
  std::string place = "at the start of a game";
  try {
    agent.reset(rng.next());
    for (luck.settle(play); !play.state().over() && moves < trial.moves; luck.settle(play)) {
      if (play.state().actor() != trial.seat) {
        play.play(plausible_move(game, play.state(), rng));
        continue;
      }
      Turn turn(play);
      turn.limits = trial.limits;
      turn.clock = trial.clock;
      turn.stop = trial.stopped ? &stop : nullptr;
      place = "at " + game.position_text(turn.view);
      const Stopwatch watch;
      play.play(agent.choose(turn));
      slowest = std::max(slowest, watch.seconds());
      ++moves;
    }
  } catch (const Forfeit& fault) {
    return {trial.name, trial.optional ? Finding::Verdict::Warning : Finding::Verdict::Failed,
            fmt::format("{}: {}", place, fault.what())};
  } catch (const InputError& lacking) {
    return {trial.name, Finding::Verdict::Warning, lacking.what()};
  }
  return {trial.name, Finding::Verdict::Passed,
          fmt::format("{}, the slowest in {:.3f} s", counted(moves, "move"), slowest)};
}

}  // namespace

void check_engine(const GamePtr& game, const std::string& spec, std::uint64_t seed,
                  const std::function<void(const Finding&)>& report) {
  std::unique_ptr<Agent> agent;
  try {
    agent = load_player(game, spec).make();
  } catch (const StartError& error) {
    report({"starts", Finding::Verdict::Failed, error.what()});
    return;
  }
  report({"starts"});
  Rng rng(seed);
  for (const Trial& trial : trials_for(*game)) {
    const Finding finding = run_trial(*game, *agent, trial, rng);
    report(finding);
    // One that can't play a game would fail the rest for the same reason.
    if (finding.verdict == Finding::Verdict::Failed && trial.moves > Trial{}.moves) return;
  }
}

}  // namespace tablier
