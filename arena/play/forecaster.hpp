#pragma once

#include <memory>
#include <optional>
#include <string>

#include "agents/agent.hpp"

namespace tablier {

/// What the seats can expect of a dice game, in figures that may be added up and averaged.
struct Expectation {
  Values score{};
  Values points{};
  Values value{};                  ///< As a search has it.
  std::array<float, 5> chances{};  ///< In backgammon, seat 0's; see `Prospects`.
  float cubeful = 0;               ///< In backgammon, seat 0's worth with the cube.

  void add(float weight, const Expectation& other);
};

/// A network's quick opinion of a dice game, by which luck is judged. For one thread.
class Forecaster {
 public:
  explicit Forecaster(GamePtr game) : game_(std::move(game)) {}
  virtual ~Forecaster() = default;

  virtual std::unique_ptr<Forecaster> clone() const = 0;

  /// What is expected after the best move for a throw, less the mean of that over every way that
  /// the dice could have fallen. So it is 0 on average, whatever the network.
  Expectation luck(const State& before, Move thrown);

  /// What came of the game, if this move ends it. In a match, the end of any game counts.
  virtual std::optional<Expectation> ending(const State& before, Move move) = 0;

  /// In an analysis's terms, for the seat that moves at `root`. It is linear, and so not clamped.
  virtual Candidate describe(const State& root, const Expectation& expected) = 0;

  /// Whether players count this game's luck in points, and not in chances of winning.
  virtual bool counts_points(const State& /*state*/) const { return false; }

 protected:
  virtual Expectation after_best_move(const State& thrown) = 0;

  GamePtr game_;
};

/// `network` is a file, or "shipped". Refuses a game that is not one of dice.
std::unique_ptr<Forecaster> load_forecaster(const GamePtr& game, const std::string& network);

/// The same with the shipped network; null if the game has no dice, or no network that fits.
std::unique_ptr<Forecaster> shipped_forecaster(const GamePtr& game);

}  // namespace tablier
