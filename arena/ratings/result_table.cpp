#include "arena/ratings/result_table.hpp"

#include <algorithm>

#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

void check_seats(const TableShape& shape, std::size_t named) {
  if (static_cast<int>(named) == shape.seats) return;
  refuse("{} has {} seats, but {} players are named", shape.game, shape.seats, named);
}

std::vector<Entrant> entrants_of(const GameRecord& record) {
  std::vector<Entrant> entrants;
  entrants.reserve(record.players.size());
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    const bool has_agent = seat < record.agents.size();
    entrants.push_back(entrant_of(record.players[seat], has_agent ? record.agents[seat] : ""));
  }
  return entrants;
}

}  // namespace

bool tells_of_forfeit(std::string_view ending) {
  return fold(ending).find("forfeit") != std::string::npos;
}

int ResultTable::player(std::string_view name) {
  const auto [place, added] = numbers_.try_emplace(std::string(name), names_.size());
  if (added) names_.emplace_back(name);
  return place->second;
}

void ResultTable::add(const ResultRow& row) {
  const auto seated = std::span(row.players).first(shape_.seats);
  if (std::ranges::count(seated, seated[0]) == shape_.seats) {
    ++unopposed;
  } else {
    rows_.push_back(row);
  }
}

bool ResultTable::add(std::span<const std::string> names, const Result& result, std::int64_t set,
                      bool forfeit) {
  check_seats(shape_, names.size());
  if (std::ranges::any_of(names, [](const auto& name) { return name.empty() || name == "?"; })) {
    ++unopposed;
    return false;
  }
  return add_between(names, result, set, forfeit);
}

bool ResultTable::leave_out(std::span<const Entrant> entrants) {
  check_seats(shape_, entrants.size());
  if (std::ranges::count(entrants, Entrant::Player) == shape_.seats) return false;
  ++(std::ranges::count(entrants, Entrant::Bye) > 0 ? byes : unopposed);
  return true;
}

bool ResultTable::add_between(std::span<const std::string> players, const Result& result,
                              std::int64_t set, bool forfeit) {
  check_seats(shape_, players.size());
  ResultRow row{.result = result, .set = set, .forfeit = forfeit};
  for (Seat seat = 0; seat < shape_.seats; ++seat) row.players[seat] = player(players[seat]);
  const std::size_t before = rows_.size();
  add(row);
  return rows_.size() > before;
}

ResultTable& Results::table(TableShape shape) {
  // Teams past the last seat mean nothing, and must not tell two tables apart.
  for (Seat seat = shape.seats; seat < kMaxSeats; ++seat) shape.teams[seat] = kNoTeams[seat];
  const auto found = std::ranges::find(tables_, shape, &ResultTable::shape);
  if (found != tables_.end()) return *found;
  if (tables_.size() == kMostGames) {
    refuse("the results are of more than {} kinds of game; rate fewer at a time", kMostGames);
  }
  return tables_.emplace_back(shape);
}

ResultTable& Results::table_of_spec(const std::string& spec) {
  if (const auto known = specs_.find(spec); known != specs_.end()) return tables_[known->second];
  const GamePtr game = load_game(spec);
  ResultTable& found = table({game->info().spec, game->seats(), game->info().teams});
  specs_[spec] = std::ranges::find(tables_, found.shape(), &ResultTable::shape) - tables_.begin();
  return found;
}

void Results::add(const GameRecord& record) {
  ResultTable& table = table_of_spec(record.game);
  const std::vector<Entrant> entrants = entrants_of(record);
  if (!record.result) {
    ++(std::ranges::count(entrants, Entrant::Bye) > 0 ? table.byes : table.unfinished);
  } else if (record.players.empty()) {
    ++table.unopposed;
  } else if (!table.leave_out(entrants) &&
             table.add_between(record.players, *record.result, set_number(record.set),
                               tells_of_forfeit(record.ending))) {
    if (record.seed) overlap_.add_seed(table, table.rows().back().players, *record.seed);
    for (std::size_t seat = 0; seat < std::min(record.agents.size(), record.players.size());
         ++seat) {
      const std::string& spec = record.agents[seat];
      if (spec.empty() || spec == "?") continue;
      overlap_.add_agent(table.shape().game, record.players[seat], {spec});
    }
  }
}

void Results::next_source(std::string name) {
  sets_.clear();
  overlap_.next_source(std::move(name), tables_);
}

void Results::warn_of_overlap() const {
  for (const std::string& warning : overlap_.warnings(tables_)) log::warn("{}", warning);
}

std::int64_t Results::set_number(std::optional<std::int64_t> in_source) {
  if (!in_source) return ResultRow::kAlone;
  const auto [place, added] = sets_.try_emplace(*in_source, next_set_);
  if (added) ++next_set_;
  return place->second;
}

}  // namespace tablier
