#include "engine/conformance/conformance.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/catalogue.hpp"
#include "engine/conformance/checks.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace conformance {

Move random_step(const Game& game, const State& state, Rng& rng) {
  return state.actor() == kChance ? game.chance()->sample(state, rng)
                                  : game.random_move(state, rng);
}

std::vector<Move> sorted_moves(const Game& game, const State& state) {
  MoveList list;
  game.moves(state, list);
  std::vector<Move> moves(list.begin(), list.end());
  std::sort(moves.begin(), moves.end());
  return moves;
}

std::vector<Move> some_steps(const Game& game, const State& state, int most, Rng& rng) {
  std::vector<Move> steps = sorted_moves(game, state);
  if (steps.empty() && !state.over()) {
    steps = {random_step(game, state, rng), random_step(game, state, rng)};
  }
  if (std::ssize(steps) > most) {
    rng.shuffle(steps);
    steps.resize(most);
  }
  return steps;
}

bool same_position(const Game& game, const State& one, const State& other) {
  // The cap and repetitions end a game for what came before its position.
  const auto by_history = [](const State& state) { return state.ending >= Ending::Repetition; };
  return game.position_text(one) == game.position_text(other) &&
         (one.actor() == other.actor() || by_history(one) || by_history(other));
}

namespace {

/// Which states a check has something to say about.
enum class Where : std::uint8_t { Anywhere, Unfinished, SeatActs, ChanceActs, Finished };

struct Check {
  const char* name;
  void (*run)(const Visit&);
  Where where;
  int visits;  ///< At an effort of 1.
};

constexpr int kStates = 4000;
constexpr std::array kChecks{
    Check{"moves", check_moves, Where::SeatActs, 400},
    Check{"random moves", check_random_moves, Where::SeatActs, 12},
    Check{"move counts", check_move_counts, Where::SeatActs, 60},
    Check{"playouts", check_playout, Where::Unfinished, 6},
    Check{"chance", check_chance, Where::ChanceActs, 8},
    Check{"census", check_census, Where::Anywhere, kStates},
    Check{"results", check_result, Where::Finished, 200},
    Check{"keys", check_keys, Where::Unfinished, 600},
    Check{"position text", check_position_text, Where::Anywhere, 500},
    Check{"position text", check_position_text, Where::Finished, 50},
    Check{"move text", check_move_text, Where::Unfinished, 250},
    Check{"mangled positions", check_mangled_positions, Where::Anywhere, 100},
    Check{"mangled moves", check_mangled_moves, Where::Unfinished, 50},
    Check{"features", check_features, Where::Unfinished, 500},
    Check{"strengths", check_strengths, Where::Unfinished, 500},
    Check{"symmetries", check_symmetries, Where::Anywhere, 100},
    Check{"secrets", check_secrets, Where::Unfinished, 150},
    Check{"actions", check_actions, Where::SeatActs, 60},
    Check{"observations", check_observations, Where::Anywhere, 40},
    Check{"observations", check_observations, Where::Finished, 4},
    Check{"layout symmetries", check_layout_symmetries, Where::SeatActs, 24},
    Check{"painter", check_gestures, Where::SeatActs, 20},
    Check{"reasons", check_reasons, Where::Finished, 40},
    Check{"events", check_events, Where::Unfinished, 120},
    Check{"objections", check_objections, Where::SeatActs, 8},
    Check{"discretion", check_discretion, Where::SeatActs, 24},
    Check{"discretion", check_discretion, Where::ChanceActs, 24},
};

bool applies(Where where, const State& state) {
  if (where == Where::SeatActs) return state.actor() >= 0;
  if (where == Where::ChanceActs) return state.actor() == kChance;
  return where == Where::Anywhere || state.over() == (where == Where::Finished);
}

/// The states of one game, from the first to the last.
using Line = std::vector<State>;

/// Extends `line` at random to the end of its game.
void play_out(const Game& game, Line& line, Rng& rng) {
  constexpr int kMostOutcomesInARow = 1000;
  History history;
  history.push(line.back());
  for (int outcomes = 0; !line.back().over();) {
    const State state = line.back();
    require(state.actor() < game.seats(), "the seat that acts must be at the table");
    require(
        state.actor() == kChance || game.shots() != nullptr || !sorted_moves(game, state).empty(),
        "a seat that acts must have a move, if only a pass");
    outcomes = state.actor() == kChance ? outcomes + 1 : 0;
    require(outcomes < kMostOutcomesInARow, "chance must not act for ever");
    line.push_back(game.after(state, random_step(game, state, rng)));
    history.push(line.back());
  }
}

Fault fault_at(const char* check, const std::exception& error, const Game& game, const State& at) {
  return {check, fmt::format("{}; at {}", error.what(), game.position_text(at))};
}

void run_check(const Check& check, const Game& game, const std::vector<Line>& lines, double effort,
               std::vector<Fault>& faults) {
  Rng rng(2);
  int candidates = 0;
  for (const Line& line : lines) {
    for (const State& state : line) candidates += applies(check.where, state) ? 1 : 0;
  }
  int wanted = static_cast<int>(std::ceil(check.visits * effort));
  for (const Line& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      // Picks exactly `wanted` of the candidates, each as likely as any other.
      if (!applies(check.where, line[i]) || rng.below(candidates--) >= wanted) continue;
      --wanted;
      try {
        check.run({game, line[i], std::span(line).first(i), rng});
      } catch (const std::exception& error) {
        faults.push_back(fault_at(check.name, error, game, line[i]));
        return;
      }
    }
  }
}

/// The values of an option that are worth a run, its default aside.
std::vector<std::string> other_values(const Option& option) {
  std::vector<std::string> values = option.choices;
  if (values.empty() && option.key != "max-plies") {
    for (const std::string_view word : words(option.range)) {
      if (values.empty() && to_real(word) && word != option.fallback) values.emplace_back(word);
    }
  }
  std::erase(values, option.fallback);
  return values;
}

}  // namespace
}  // namespace conformance

std::vector<Fault> conformance_faults(const Game& game, double effort) {
  using namespace conformance;
  std::vector<Fault> faults;
  std::vector<Line> lines;
  Rng rng(1);
  bool any_ended = false;
  for (double states = 0; states < kStates * effort || lines.size() < 2;) {
    Line& line = lines.emplace_back(1, game.initial());
    try {
      play_out(game, line, rng);
    } catch (const std::exception& error) {
      return {fault_at("play", error, game, line.back())};
    }
    any_ended = any_ended || line.back().ending != Ending::Cap;
    states += static_cast<double>(line.size());
  }
  if (!any_ended) faults.push_back({"endings", "no random game ended before the cap"});
  for (const Check& check : kChecks) run_check(check, game, lines, effort, faults);
  return faults;
}

std::vector<std::string> option_variants(const GameEntry& entry) {
  const std::string name(entry.name);
  const GamePtr game = load_game(entry, name);
  std::vector<std::string> specs{name};
  std::vector<std::string> together;
  for (const Option& option : game->info().options) {
    const std::vector<std::string> values = conformance::other_values(option);
    for (const std::string& value : values) specs.push_back(name + ":" + option.key + "=" + value);
    if (!values.empty()) together.push_back(option.key + "=" + values.back());
  }
  if (together.size() > 1) specs.push_back(name + ":" + join(together, ","));
  return specs;
}

}  // namespace tablier
