// The batched search against the built-in `gumbel`, both with the shipped network. That network
// reads features, not planes, so the model gets a layout whose observation spells out the view.

#include <bit>
#include <cmath>
#include <cstdlib>

#include "agents/model_player.hpp"
#include "agents/network/source.hpp"
#include "search/leaves.hpp"
#include "tests/arena/play/scripted.hpp"

namespace tablier::testing::model_test {
namespace {

struct Seen {
  State view;
  std::array<Action, 3> begun{};  ///< No move of these games has more actions.
  int length = 0;

  Actions path() const { return Actions(begun).first(length); }
  void push(Action action) { begun.at(length++) = action; }
};

using Words = std::array<std::uint16_t, sizeof(Seen) / 2>;
constexpr int kLargestWord = 0xFFFF;

/// The game's own actions, and one plane with the bytes of a `Seen`.
class SpelledLayout final : public GameLayout {
 public:
  SpelledLayout(const Game& game, std::unique_ptr<GameLayout> own)
      : GameLayout(game, {.actions = own->actions(), .planes = 1, .grid = {sizeof(Words) / 2}}),
        own_(std::move(own)) {}

  static std::unique_ptr<GameLayout> make(const Game& game) {
    return std::make_unique<SpelledLayout>(game, find_game(game.info().entry.name).layout(game));
  }

  static Seen read(const float* cells) {
    Words words{};
    for (std::uint16_t& word : words) word = std::lround(*cells++ * kLargestWord);
    return std::bit_cast<Seen>(words);
  }

 private:
  void spell(const State& state, Actions path, Continuations& out) const override {
    out = own_->follow(state, path);
  }

  void draw(const State& view, Seat /*seat*/, Actions path, PlaneWriter& out) const override {
    Seen seen{.view = view};
    for (const Action action : path) seen.push(action);
    const Plane plane = out.plane();
    int cell = 0;
    for (const int word : std::bit_cast<Words>(seen)) plane.set(cell++, word, kLargestWord);
  }

  std::unique_ptr<GameLayout> own_;
};

/// Our network's opinion of moves, as one of actions.
class ShippedFunction {
 public:
  explicit ShippedFunction(const GamePtr& game)
      : game_(game),
        layout_(layout_for(*game)),
        network_(network_evaluator(*game, shipped_network(*game).value())) {}

  Evaluations evaluate(const Leaves& leaves) {
    Evaluations out{.logits = std::vector<float>(leaves.masks.size()), .values = {}};
    for (std::size_t row = 0; row < leaves.size; ++row) {
      const Seen seen =
          SpelledLayout::read(&leaves.observations[row * layout_->observation_size()]);
      const Values values = judge(seen, &out.logits[row * layout_->actions()]);
      for (int place = 0; place < game_->seats(); ++place) {
        out.values.push_back(values[(seen.view.actor() + place) % game_->seats()]);
      }
    }
    return out;
  }

 private:
  /// An action is as likely as the moves that it leads to. The network has no value for the middle
  /// of a move or for dice just thrown, so there it is the policy's mean over those moves.
  Values judge(const Seen& seen, float* logits) {
    MoveList moves;
    game_->moves(seen.view, moves);
    std::vector<float> policy(moves.size());
    const Values direct = network_->values_and_policy(seen.view, moves, policy);
    softmax(policy);
    const bool judged = seen.length == 0 && can_be_judged(*game_, seen.view);
    Values mean{};
    float total = 0;
    for (const Action action : listed(layout_->follow(seen.view, seen.path()))) {
      float share = 0;
      for (const Move move : moves_through(seen, action)) {
        const float odds = policy[std::ranges::find(moves, move) - moves.begin()];
        share += odds;
        if (judged) continue;
        const Values after = values_after_move(*game_, *network_, game_->after(seen.view, move));
        for (Seat seat = 0; seat < game_->seats(); ++seat) mean[seat] += odds * after[seat];
      }
      logits[action] = std::log(share);
      total += share;
    }
    for (float& value : mean) value /= total;
    return judged ? direct : mean;
  }

  std::vector<Move> moves_through(Seen seen, Action action) const {
    seen.push(action);
    const Continuations ways = layout_->follow(seen.view, seen.path());
    if (ways.move) return {*ways.move};
    std::vector<Move> moves;
    for (const Action next : listed(ways)) {
      for (const Move move : moves_through(seen, next)) moves.push_back(move);
    }
    return moves;
  }

  std::vector<Action> listed(const Continuations& ways) const {
    std::vector<Action> actions;
    for (int word = 0; word * 64 < layout_->actions(); ++word) {
      for (const int place : Each(ways.next[word])) actions.push_back((word * 64) + place);
    }
    return actions;
  }

  GamePtr game_;
  std::unique_ptr<const GameLayout> layout_;
  std::unique_ptr<Evaluator> network_;
};

/// The model's score against `gumbel` is 0.5, within three standard errors.
void check_score(const std::string& name) {
  GameEntry entry = find_game(name);
  entry.layout = SpelledLayout::make;
  const GamePtr game = load_game(entry, name);
  ShippedFunction function(game);
  const auto evaluate = [&](const Leaves& leaves) { return function.evaluate(leaves); };
  const Player gumbel = load_player(game, "gumbel:sims=32,net=shipped");
  const std::vector<Player> players{model_player(game, "model", evaluate, {.simulations = 32}),
                                    gumbel};
  const char* games = std::getenv("TABLIER_MATCH_GAMES");
  const MatchOptions options{.games = games != nullptr ? std::stoi(games) : 40,
                             .openings = Openings::varied(*game)};
  const AgentSummary model = play_match(game, players, options, WorkerPool(1)).summary.agents[0];
  INFO(name, ": ", model.score.value, " ± ", model.score.margin.value());
  CHECK(model.forfeits == 0);
  CHECK(std::abs(model.score.value - 0.5) <= 1.5 * model.score.margin.value());
}

}  // namespace

TEST_CASE("model: with our network as its function, it plays level with gumbel") {
  check_score("moulin");
  check_score("puluc");
  check_score("dominoes");
}

}  // namespace tablier::testing::model_test
