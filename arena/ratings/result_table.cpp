#include "arena/ratings/result_table.hpp"

#include <algorithm>

#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier {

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
  if (std::ssize(names) != shape_.seats) {
    refuse("{} has {} seats, but {} players are named", shape_.game, shape_.seats, names.size());
  }
  if (std::ranges::any_of(names, [](const auto& name) { return name.empty() || name == "?"; })) {
    ++unopposed;
    return false;
  }
  ResultRow row{.result = result, .set = set, .forfeit = forfeit};
  for (Seat seat = 0; seat < shape_.seats; ++seat) row.players[seat] = player(names[seat]);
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
  if (!record.result) {
    ++table.unfinished;
  } else if (record.players.empty()) {
    ++table.unopposed;
  } else if (table.add(record.players, *record.result, set_number(record.set),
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
