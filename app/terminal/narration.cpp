#include "app/terminal/narration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Empty for an event that the board shows better, such as a deal.
std::string event_text(const Game& game, const State& state, Move move,
                       std::optional<Seat> viewer) {
  const bool by_chance = state.actor() == kChance;
  if (by_chance && game.chance()->dealing(state)) return "";
  std::string token = viewer && game.secrets() != nullptr
                          ? game.secrets()->seen_text(state, move, *viewer)
                          : game.move_text(state, move);
  if (!by_chance) return "played " + token;
  if (token.starts_with('@')) token.erase(0, 1);
  if (game.shots() != nullptr) return fmt::format("strayed by {} (degrees/percent)", token);
  if (game.secrets() == nullptr) return "threw " + token;
  return token == "?" ? "drew" : "drew " + token;
}

}  // namespace

std::string seat_label(const TableGame& table, Seat seat) {
  return ink(seat, printable(table.name(seat)));
}

std::string introduction(const TableGame& table) {
  const GameInfo& info = table.game().info();
  std::string text = fmt::format("{}: {}\n", info.spec, info.entry.title);
  for (Seat seat = 0; seat < info.seats; ++seat) {
    text += fmt::format("  seat {}: {}", seat, seat_label(table, seat));
    for (Seat other = 0; other < info.seats; ++other) {
      if (other != seat && !info.opposed(seat, other)) text += fmt::format(", with seat {}", other);
    }
    text += "\n";
  }
  return text;
}

std::string story(const TableGame& table, std::size_t first, std::size_t end,
                  std::optional<Seat> viewer) {
  const std::vector<Move>& moves = table.playthrough().moves();
  std::string text;
  Seat last = kNobody;
  for (std::size_t index = first; index < end; ++index) {
    const State& state = table.before(index);
    const std::string event = event_text(table.game(), state, moves[index], viewer);
    if (event.empty()) continue;
    const Seat seat = table.game().mover(state);
    if (seat == last) {
      text.back() = ',';
    } else {
      text += seat_label(table, seat);
    }
    text += " " + event + "\n";
    last = seat;
  }
  return text;
}

std::string conclusion(const TableGame& table) {
  const GameRecord record = table.record();
  const Result& result = *record.result;
  const int seats = table.game().seats();
  const int best = *std::min_element(result.place.begin(), result.place.begin() + seats);
  std::vector<std::string> winners;
  std::vector<std::string> points;
  bool scored = false;
  for (Seat seat = 0; seat < seats; ++seat) {
    if (result.place[seat] == best) winners.push_back(seat_label(table, seat));
    points.push_back(fmt::format("{} {}", seat_label(table, seat), result.points[seat]));
    scored = scored || result.points[seat] > 1 || result.points[seat] < -1;
  }
  const bool plainly = record.ending.empty() || record.ending == name_of(Ending::Rules);
  return fmt::format("Game over: {}{}.\n{}",
                     std::ssize(winners) == seats ? "a draw" : join(winners, " and ") + " won",
                     plainly ? "" : " (" + printable(record.ending) + ")",
                     scored ? fmt::format("Points: {}.\n", join(points, ", ")) : "");
}

std::string advice_text(const TableGame& table, const Analysis& analysis) {
  const State view = table.game().view(table.state(), table.state().actor());
  const bool valued = analysis.candidates.size() > 1 || analysis.nodes > 0;
  std::vector<std::vector<std::string>> rows;
  rows.reserve(analysis.candidates.size());
  for (const Candidate& candidate : analysis.candidates) {
    rows.push_back({rows.empty() ? "Hint:" : "or", table.game().move_text(view, candidate.move),
                    valued ? fmt::format("expects {:.0f}%", 100 * candidate.value) : ""});
  }
  return text_table(rows, "rll");
}

}  // namespace tablier
