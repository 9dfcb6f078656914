// The formats that hold results and no moves.

#include <algorithm>

#include "arena/export/writer.hpp"
#include "arena/results/csv.hpp"
#include "arena/results/source.hpp"
#include "engine/records/tags.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

std::string_view chess_result(const std::optional<Result>& result) {
  if (!result) return "*";
  if (result->place[0] == result->place[1]) return "1/2-1/2";
  return result->place[0] < result->place[1] ? "1-0" : "0-1";
}

std::string player_cell(const GameRecord& record, std::size_t seat) {
  if (seat >= record.players.size() || record.players[seat].empty()) return "?";
  const std::string& name = record.players[seat];
  if (name.size() > ResultSource::kLongestName) {
    refuse("the name {} is longer than the limit of {} bytes", quote(name),
           ResultSource::kLongestName);
  }
  const Entrant entrant = entrant_of(name, seat < record.agents.size() ? record.agents[seat] : "");
  if (entrant == Entrant::Player) return csv_player(name);
  return entrant == Entrant::Bye ? "bye" : "?";
}

/// The header depends on the most seats in any game, so the rows wait for the end.
class CsvResultsWriter final : public RecordWriter {
  struct Row {
    std::string start;  ///< The game, the set and the players.
    std::string ending;
    std::optional<Result> result;
    int seats;
  };

  std::string add(const GameRecord& record) override {
    const int seats = std::clamp(static_cast<int>(record.players.size()), 2, kMaxSeats);
    std::string start =
        csv_text(record.game) + "," + (record.set ? std::to_string(*record.set) : "");
    for (Seat seat = 0; seat < seats; ++seat) {
      start += "," + player_cell(record, seat);
    }
    rows_.push_back({std::move(start), csv_text(record.ending), record.result, seats});
    seats_ = std::max(seats_, seats);
    return "";
  }

  std::string finish() override {
    std::string text = "game,set";
    const auto columns = [&](std::string_view stem) {
      for (int seat = 1; seat <= seats_; ++seat) text += fmt::format(",{}{}", stem, seat);
    };
    if (seats_ == 2) {
      text += ",white,black,result";
    } else {
      columns("player");
      columns("place");
    }
    columns("points");
    text += ",ending\n";
    for (const Row& row : rows_) text += line_of(row);
    return text;
  }

  std::string line_of(const Row& row) const {
    const std::string padding(seats_ - row.seats, ',');
    std::string places;
    std::string points;
    for (Seat seat = 0; seat < row.seats; ++seat) {
      places += "," + (row.result ? std::to_string(rank_of(*row.result, seat, row.seats)) : "*");
      points += "," + (row.result ? std::to_string(row.result->points[seat]) : "");
    }
    if (seats_ == 2) places = fmt::format(",{}", chess_result(row.result));
    return fmt::format("{1}{0}{2}{0}{3}{0},{4}\n", padding, row.start, places, points, row.ending);
  }

  static int rank_of(const Result& result, Seat seat, int seats) {
    int rank = 1;
    for (Seat other = 0; other < seats; ++other)
      rank += result.place[other] < result.place[seat] ? 1 : 0;
    return rank;
  }

  std::vector<Row> rows_;
  int seats_ = 2;
};

class PgnResultsWriter final : public RecordWriter {
  std::string add(const GameRecord& record) override {
    if (record.players.size() > 2) {
      refuse("PGN holds two players, and {} has {}; CSV holds any number", record.game,
             record.players.size());
    }
    mixed_ = mixed_ || (!game_.empty() && record.game != game_);
    game_ = record.game;
    const std::string_view result = chess_result(record.result);
    return fmt::format("{}{}\n{}\n\n", tag_section(record, result),
                       tag_line("Variant", record.game), result);
  }

  std::string finish() override {
    if (mixed_) log::warn("Ordo would rate these different games as one; --game picks one of them");
    return "";
  }

  std::string game_;
  bool mixed_ = false;
};

}  // namespace

std::unique_ptr<RecordWriter> csv_results_writer() { return std::make_unique<CsvResultsWriter>(); }
std::unique_ptr<RecordWriter> pgn_results_writer() { return std::make_unique<PgnResultsWriter>(); }

}  // namespace tablier
