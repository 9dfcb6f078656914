#include "engine/records/mat.hpp"

#include "engine/catalogue.hpp"
#include "engine/games/backgammon/rules.hpp"
#include "engine/playthrough.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// A name that can't be taken for the format's own marks, which end a name or a line.
std::string mat_name(std::string_view name) {
  constexpr std::size_t kLongest = 30;
  std::string clean(cut_to(name, kLongest));
  for (char& letter : clean) {
    const bool control = static_cast<unsigned char>(letter) < ' ';
    if (control || std::string_view(":;,").find(letter) != std::string_view::npos) letter = '_';
  }
  return trim(clean).empty() ? "player" : std::string(trim(clean));
}

/// What a move puts in its seat's column, if anything. Plays are written a die at a time.
std::optional<std::string> mat_entry(const backgammon::Position& position, Move move) {
  if (backgammon::Resignation::is(move)) return {};
  if (position.phase == backgammon::Phase::Play) {
    std::string text = fmt::format("{}{}:", position.roll.high, position.roll.low);
    Bits hits = backgammon::Rules::hits(position, move);
    for (const backgammon::Step step : backgammon::Steps(move)) {
      text += fmt::format(" {}/{}{}", step.from, step.to, has(hits, step.to) ? "*" : "");
      hits &= ~bit(step.to);
    }
    return text;
  }
  if (backgammon::Rules::actor(position) == kChance || move == backgammon::kNoDouble) return {};
  if (move == backgammon::kDouble) return fmt::format(" Doubles => {}", 2 * position.cube.value);
  if (move == backgammon::kBeaver) return fmt::format(" Beavers => {}", 4 * position.cube.value);
  return move == backgammon::kTake ? " Takes" : " Drops";
}

/// A match, or money games of two players under the same rules, written one after another.
class MatSession {
 public:
  MatSession(const backgammon::Conditions& conditions, bool crawford_rule)
      : conditions_(conditions), crawford_rule_(crawford_rule) {}

  bool takes(const backgammon::Conditions& other) const {
    return !conditions_.match() && !other.match() && conditions_.jacoby == other.jacoby;
  }

  void add(const Game& game, const State& start, const GameRecord& record) {
    const auto& rules = rules_of<backgammon::Rules>(game);
    const auto& first = start.as<backgammon::Position>();
    conditions_.cube |= rules.with_cube(first);
    conditions_.beavers |= first.conditions.beavers;
    first_column_ = seat_players(record);
    if (conditions_.match()) scores_ = {first.conditions.score[0], first.conditions.score[1]};
    Playthrough played(game, start);
    for (const std::string& token : record.moves) {
      at_place(fmt::format("move {}", played.state().plies + 1), [&] { played.play(token); });
    }
    bool open = true;
    backgammon::Position position = first;
    for (const Move move : played.moves()) {
      if (const auto entry = mat_entry(position, move))
        add_entry(backgammon::Rules::mover(position), *entry);
      // The doubler always takes a beaver.
      if (position.phase == backgammon::Phase::Doubled && move == backgammon::kBeaver) {
        add_entry(position.turn, " Takes");
      }
      backgammon::Position ended = position;
      rules.play_in_game(ended, move);
      rules.play(position, move);
      if (ended.ended()) close_game(ended.turn, backgammon::points_won(ended));
      open = !position.ended();
    }
    if (open) close_unfinished(record.result);
  }

  std::string text() const {
    std::string tags = conditions_.match()
                           ? fmt::format("; [Crawford \"{}\"]\n", crawford_rule_ ? "On" : "Off")
                           : fmt::format("; [Jacoby \"{}\"]\n", conditions_.jacoby ? "On" : "Off");
    if (conditions_.beavers) tags += "; [Beaver \"On\"]\n";
    if (!conditions_.cube) tags += "; [CubeLimit \"1\"]\n";
    return fmt::format("{}\n {} point match\n{}", tags, conditions_.length, body_);
  }

 private:
  /// The column of seat 0.
  int seat_players(const GameRecord& record) {
    std::vector<std::string> names = record.players;
    if (names.size() != 2) names = {"seat 0", "seat 1"};
    if (games_ == 0) {
      names_ = names;
      shown_ = {mat_name(names[0]), mat_name(names[1])};
      if (shown_[0] == shown_[1]) shown_[1] = mat_name("2 " + shown_[1]);
    }
    if (names == names_) return 0;
    if (names[0] == names_[1] && names[1] == names_[0]) return 1;
    refuse("a .mat file holds the games of one pair, here {} and {}, but this is {} against {}",
           quote(names_[0]), quote(names_[1]), quote(names[0]), quote(names[1]));
  }

  /// The left column is padded even where the right is empty: after a short line, GNU Backgammon
  /// 1.07 reads the right column of the line before again.
  void add_line(std::string_view label, std::string_view left, std::string_view right) {
    body_ += fmt::format("{:>4} {:<34} {}\n", label, left, right);
  }

  /// The two columns' entries alternate, as the seats do.
  void add_entry(Seat seat, const std::string& entry) {
    if (std::ssize(entries_) % 2 != (seat ^ first_column_)) entries_.emplace_back();
    entries_.push_back(entry);
  }

  void write_game() {
    body_ += fmt::format("\n Game {}\n {:<38} {} : {}\n", ++games_,
                         fmt::format("{} : {}", shown_[0], scores_[0]), shown_[1], scores_[1]);
    entries_.resize(entries_.size() + (entries_.size() % 2));
    for (std::size_t i = 0; i < entries_.size(); i += 2) {
      add_line(fmt::format("{:3})", (i / 2) + 1), entries_[i], entries_[i + 1]);
    }
    entries_.clear();
  }

  void close_game(Seat winner, std::int64_t points) {
    write_game();
    const int column = winner ^ first_column_;
    scores_[column] += points;
    const bool home = conditions_.match() && scores_[column] >= conditions_.length;
    const std::string wins =
        fmt::format(" Wins {}{}", counted(points, "point"), home ? " and the match" : "");
    add_line("", column == 0 ? wins : "", column == 1 ? wins : "");
  }

  /// A match that was given up goes to its winner by all the points that are missing.
  void close_unfinished(const std::optional<Result>& result) {
    if (!result || result->place[0] == result->place[1]) {
      write_game();
      return;
    }
    const Seat winner = result->place[0] < result->place[1] ? 0 : 1;
    close_game(winner, conditions_.match() ? conditions_.length - scores_[winner ^ first_column_]
                                           : std::max(result->points[winner], 1));
  }

  backgammon::Conditions conditions_;
  bool crawford_rule_;
  std::vector<std::string> names_;
  std::array<std::string, 2> shown_;
  std::array<std::int64_t, 2> scores_{};
  int games_ = 0;
  int first_column_ = 0;  ///< That of seat 0, in the game being written.
  std::vector<std::string> entries_;
  std::string body_;
};

State mat_start(const Game& game, const GameRecord& record) {
  if (game.info().entry.name != "backgammon") {
    refuse(".mat holds only backgammon, not {}; write JSON Lines instead", game.info().spec);
  }
  const State start = game.parse_position(record.start.empty() ? "start" : record.start);
  if (start.as<backgammon::Position>().phase != backgammon::Phase::FirstRoll) {
    refuse(".mat cannot start from a set-up position; write JSON Lines instead");
  }
  return start;
}

}  // namespace

std::string mat_text(std::span<const GameRecord> games) {
  std::vector<MatSession> sessions;
  GamePtr game;
  for (std::size_t i = 0; i < games.size(); ++i) {
    at_place(fmt::format("game {}", i + 1), [&] {
      if (!game || games[i].game != game->info().spec) game = load_game(games[i].game);
      const State start = mat_start(*game, games[i]);
      const auto& conditions = start.as<backgammon::Position>().conditions;
      if (sessions.empty() || !sessions.back().takes(conditions)) {
        sessions.emplace_back(conditions, rules_of<backgammon::Rules>(*game).crawford_rule());
      }
      sessions.back().add(*game, start, games[i]);
    });
  }
  if (sessions.empty()) sessions.emplace_back(backgammon::Conditions{}, true);
  std::string text;
  for (const MatSession& session : sessions) text += (text.empty() ? "" : "\n") + session.text();
  return text;
}

}  // namespace tablier
