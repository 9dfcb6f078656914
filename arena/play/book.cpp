#include "arena/play/book.hpp"

#include <unordered_set>

#include "engine/records/reader.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

void add_book_game(const Game& game, const GameRecord& record, std::optional<int> plies,
                   Openings& book) {
  Playthrough line(game, record.start.empty() ? game.initial() : game.parse_position(record.start));
  int played = 0;
  for (const std::string& token : record.moves) {
    if (played == plies || line.state().over()) break;
    played += line.state().actor() >= 0 ? 1 : 0;
    line.play(token);
  }
  if (line.state().over()) {
    refuse("the game is over, so it is no opening; --opening-plies takes only its first moves");
  }
  book.positions.push_back(line.start());
  book.lines.push_back(line.moves());
}

/// The different positions that one more ply leads to.
class BallotLayer {
 public:
  explicit BallotLayer(const Game& game) : game_(game) {}

  void expand(const State& state, const std::string& moves) {
    const auto then = [&](Move move) {
      return moves + (moves.empty() ? "" : " ") + game_.move_text(state, move);
    };
    if (state.actor() == kChance) {
      OutcomeList rolls;
      game_.chance()->outcomes(state, rolls);
      if (rolls.empty()) refuse_unlisted("deals and draws");
      for (const Outcome& roll : rolls) expand(game_.after(state, roll.move), then(roll.move));
      return;
    }
    if (state.over()) return;
    if (game_.shots() != nullptr) refuse_unlisted("shots");
    MoveList legal;
    game_.moves(state, legal);
    for (const Move move : legal) {
      const State next = game_.after(state, move);
      if (next.over()) continue;
      const auto [position, added] = seen_.insert(game_.position_text(next));
      if (added) ballots.push_back({*position, then(move)});
    }
    if (ballots.size() > kMostBallots) {
      refuse("there are more than {} positions, the limit; ask for fewer plies", kMostBallots);
    }
  }

  std::vector<Ballot> ballots;

 private:
  [[noreturn]] void refuse_unlisted(std::string_view what) const {
    refuse("the {} of {} are too many to list; a match can use --openings random", what,
           game_.info().spec);
  }

  const Game& game_;
  std::unordered_set<std::string> seen_;
};

}  // namespace

Openings parse_book(const Game& game, std::string_view text, std::string_view place,
                    std::optional<int> plies) {
  Openings book{.sort = Openings::Sort::Listed};
  if (!fold(place).ends_with(".pdn") && !holds_records(text)) {
    if (plies) refuse("{} lists positions, which have no moves for --opening-plies to cut", place);
    book.positions = parse_openings(game, text, place);
    return book;
  }
  const auto add = [&](const ReadGame& read) {
    if (!read.error.empty()) throw InputError(read.error);
    if (split(read.record.game, ':').front() != game.info().entry.name) return;
    at_place(read.place, [&] { add_book_game(game, read.record, plies, book); });
  };
  read_records(place, text,
               {.game = add, .warning = [](const std::string& slip) { log::warn("{}", slip); }});
  if (book.positions.empty()) refuse("{} holds no game of {}", place, game.info().entry.name);
  return book;
}

std::vector<Ballot> list_ballots(const Game& game, const State& start, int plies) {
  std::vector<Ballot> ballots;
  if (!start.over()) ballots.push_back({game.position_text(start), ""});
  for (int ply = 0; ply < plies; ++ply) {
    BallotLayer layer(game);
    for (const Ballot& ballot : ballots) {
      layer.expand(game.parse_position(ballot.position), ballot.moves);
    }
    ballots = std::move(layer.ballots);
  }
  return ballots;
}

}  // namespace tablier
