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
  return move == backgammon::kTake ? " Takes" : " Drops";
}

/// The games of two players, written one after another.
class MatSession {
 public:
  void add(const GameRecord& record) {
    if (!game_ || record.game != spec_) game_ = load_game(spec_ = record.game);
    if (game_->info().entry.name != "backgammon") {
      refuse(".mat holds only backgammon, not {}; write JSON Lines instead", game_->info().spec);
    }
    if (!record.start.empty() && game_->position_text(game_->parse_position(record.start)) !=
                                     game_->position_text(game_->initial())) {
      refuse(".mat cannot start from a set-up position; write JSON Lines instead");
    }
    any_cube_ = any_cube_ || rules_of<backgammon::Rules>(*game_).with_cube();
    const int first_column = seat_players(record);
    body_ += fmt::format("\n Game {}\n {:<38} {} : {}\n", ++games_,
                         fmt::format("{} : {}", shown_[0], scores_[0]), shown_[1], scores_[1]);
    // The two columns' entries in turn, as the seats alternate.
    std::vector<std::string> entries(first_column);
    Playthrough played(*game_);
    for (const std::string& token : record.moves) {
      const State before = played.state();
      at_place(fmt::format("move {}", before.plies + 1), [&] { played.play(token); });
      const auto entry = mat_entry(before.as<backgammon::Position>(), played.moves().back());
      if (entry) entries.push_back(*entry);
    }
    entries.resize(entries.size() + (entries.size() % 2));
    for (std::size_t i = 0; i < entries.size(); i += 2) {
      add_line(fmt::format("{:3})", (i / 2) + 1), entries[i], entries[i + 1]);
    }
    const std::optional<Result> result =
        played.state().over() ? game_->result(played.state()) : record.result;
    if (result && result->place[0] != result->place[1]) {
      const Seat winner = result->place[0] < result->place[1] ? 0 : 1;
      add_win(winner ^ first_column, std::max(result->points[winner], 1));
    }
  }

  std::string text() const {
    return fmt::format("; [Jacoby \"Off\"]\n{}\n 0 point match\n{}",
                       any_cube_ ? "" : "; [CubeLimit \"1\"]\n", body_);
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

  void add_win(int column, int points) {
    const std::string wins = fmt::format(" Wins {} point{}", points, points == 1 ? "" : "s");
    add_line("", column == 0 ? wins : "", column == 1 ? wins : "");
    scores_[column] += points;
  }

  std::string spec_;
  GamePtr game_;
  std::vector<std::string> names_;
  std::array<std::string, 2> shown_;
  std::array<std::int64_t, 2> scores_{};
  int games_ = 0;
  bool any_cube_ = false;
  std::string body_;
};

}  // namespace

std::string mat_text(std::span<const GameRecord> games) {
  MatSession session;
  for (std::size_t i = 0; i < games.size(); ++i) {
    at_place(fmt::format("game {}", i + 1), [&] { session.add(games[i]); });
  }
  return session.text();
}

}  // namespace tablier
