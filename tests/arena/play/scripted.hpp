#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "agents/catalogue.hpp"
#include "arena/play/match.hpp"
#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {

/// A player that moves at random, unless `script` throws or changes the move.
inline Player scripted_player(const GamePtr& game, std::string name,
                              const std::function<void(const Turn&, Move&)>& script) {
  struct Scripted final : Agent {
    std::unique_ptr<Agent> random;
    std::function<void(const Turn&, Move&)> script;

    void reset(std::uint64_t seed) override { random->reset(seed); }
    Move choose(const Turn& turn) override {
      Move move = random->choose(turn);
      script(turn, move);
      return move;
    }
  };
  return {.name = std::move(name), .spec = "scripted", .make = [game, script] {
            auto agent = std::make_unique<Scripted>();
            agent->random = load_player(game, "random").make();
            agent->script = script;
            return agent;
          }};
}

inline Match match_of(std::string_view game_spec, const std::vector<std::string>& agents,
                      MatchOptions options, int threads = 1) {
  const GamePtr game = load_game(game_spec);
  options.keep_moves = true;
  return play_match(game, load_players(game, agents), options, WorkerPool(threads));
}

}  // namespace tablier::testing
