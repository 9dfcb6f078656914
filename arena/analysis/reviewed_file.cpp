#include "arena/analysis/reviewed_file.hpp"

#include <algorithm>

#include "agents/backgammon/agent.hpp"
#include "agents/catalogue.hpp"
#include "arena/play/forecaster.hpp"
#include "engine/catalogue.hpp"
#include "engine/games/backgammon/rules.hpp"
#include "engine/records/replay.hpp"
#include "engine/story/story.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

bool is_a_match(const Playthrough& played) {
  return is_backgammon(played.game()) &&
         played.start().as<backgammon::Position>().conditions.match();
}

std::vector<Mistake> mistakes_in(const Playthrough& played,
                                 const std::vector<MoveVerdict>& verdicts) {
  const Game& game = played.game();
  std::vector<Mistake> mistakes;
  auto next = verdicts.begin();
  State state = played.start();
  std::string dice;
  int number = 1;
  Seat last = 0;
  int game_of_match = is_a_match(played) ? 1 : 0;
  for (std::size_t step = 0; step < played.moves().size() && next != verdicts.end(); ++step) {
    const Move move = played.moves()[step];
    const bool thrown = state.actor() == kChance;
    if (game_of_match > 0 && step > 0 &&
        state.as<backgammon::Position>().phase == backgammon::Phase::FirstRoll) {
      ++game_of_match;
      number = 1;
      last = 0;
    }
    if (!thrown && std::exchange(last, state.actor()) > state.actor()) ++number;
    if (!thrown && next->ply == state.plies - played.start().plies) {
      const State view = game.view(state, state.actor());
      if (next->is_mistake()) {
        mistakes.push_back({*next, step, number, dice, game.move_text(view, move),
                            game.move_text(view, next->best), game.position_text(view),
                            without_ink(game.board_text(view)), game_of_match});
      }
      ++next;
    }
    dice = thrown && game.info().kind == Kind::Dice ? game.move_text(state, move).substr(1) : "";
    game.play(state, move, state);
  }
  return mistakes;
}

/// All that reviewing one game of a spec needs, which the next game of that spec can use too.
struct ReviewTools {
  ReviewTools(const std::string& spec, const std::string& agent)
      : game(load_game(spec)),
        analyst(load_player(game, agent)),
        forecaster(shipped_forecaster(game)) {}

  GamePtr game;
  Player analyst;
  std::unique_ptr<Forecaster> forecaster;
};

}  // namespace

std::vector<ReviewedGame> review_records(const std::vector<GameRecord>& records,
                                         const FileReviewOptions& options,
                                         const WorkerPool& workers) {
  constexpr double kAmpleSeconds = 3600;
  std::vector<ReviewedGame> games;
  std::optional<ReviewTools> tools;
  Progress progress("review", "games", static_cast<double>(records.size()));
  for (const GameRecord& record : records) {
    if (options.stop != nullptr && *options.stop) break;
    if (!tools || tools->game->info().spec != record.game)
      tools.emplace(record.game, options.agent);
    const Playthrough played = replay(*tools->game, record);
    ReviewedGame& game = games.emplace_back(ReviewedGame{record});
    game.record.moves = played.tokens();
    game.review = review_game(
        played,
        {.analyst = tools->analyst.make,
         .limits = options.limits.any() ? options.limits : review_limits(played, kAmpleSeconds),
         .forecaster = tools->forecaster.get(),
         .stop = options.stop},
        workers);
    game.mistakes = mistakes_in(played, game.review.verdicts);
    game.match = is_a_match(played);
    const Story story(*tools->game);
    for (Seat seat = 0; seat < tools->game->seats(); ++seat) {
      const bool named = seat < std::ssize(record.players) && !record.players[seat].empty();
      game.names.push_back(named ? record.players[seat] : story.side(seat));
    }
    progress.update(static_cast<double>(games.size()));
  }
  return games;
}

}  // namespace tablier
