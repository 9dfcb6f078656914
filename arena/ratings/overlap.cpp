#include "arena/ratings/overlap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "arena/ratings/result_table.hpp"
#include "engine/support/random.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

std::uint64_t seating_hash(const ResultTable& table, std::span<const int> players) {
  std::uint64_t hash = 0;
  for (const int player : players.first(table.shape().seats)) {
    hash = derive_seed(hash, std::hash<std::string>{}(table.names()[player]));
  }
  return hash;
}

/// The players and results of some games, in any order.
struct ResultsHash {
  std::int64_t games = 0;
  std::uint64_t sum = 0;

  void add(const ResultTable& table, const ResultRow& row) {
    const auto places = std::span(row.result.place).first(table.shape().seats);
    std::uint64_t hash =
        derive_seed(std::hash<std::string>{}(table.shape().game), seating_hash(table, row.players));
    // Formats number the places after a tie differently, but agree on who came before whom.
    for (const auto place : places) {
      hash = derive_seed(hash, std::ranges::count_if(places, [&](auto it) { return it < place; }));
    }
    ++games;
    sum += hash;
  }

  auto operator<=>(const ResultsHash&) const = default;
};

/// How `later` differs from `first`, as far as both are known.
std::string agents_difference(const AgentIdentity& first, const AgentIdentity& later) {
  if (first.spec != later.spec) {
    return fmt::format("is both {} and {}", quote(first.spec), quote(later.spec));
  }
  if (first.fingerprint && later.fingerprint && first.fingerprint != later.fingerprint) {
    return "played with two versions of its files";
  }
  if (first.revision && later.revision && first.revision != later.revision) {
    return fmt::format("played as revisions {} and {}", *first.revision, *later.revision);
  }
  return first.pace && later.pace && first.pace != later.pace ? "played under two sets of limits"
                                                              : "";
}

}  // namespace

void Overlap::next_source(std::string name, const std::deque<ResultTable>& tables) {
  Source& source = sources_.emplace_back(Source{.name = std::move(name)});
  for (const ResultTable& table : tables) source.first_rows.push_back(table.rows().size());
}

void Overlap::add_seed(const ResultTable& table, std::span<const int> players, std::uint64_t seed) {
  sources_.back().seeded.push_back(derive_seed(seed, std::hash<std::string>{}(table.shape().game),
                                               seating_hash(table, players)));
}

void Overlap::add_agent(const std::string& game, const std::string& name, AgentIdentity agent) {
  const std::size_t source = sources_.size() - 1;
  Bearer& first = bearers_.try_emplace({game, name}, Bearer{agent, source}).first->second;
  if (!first.warning.empty()) return;
  const std::string difference = agents_difference(first.agent, agent);
  if (difference.empty()) {
    if (agent.fingerprint && !first.agent.fingerprint) first = {std::move(agent), source};
    return;
  }
  first.warning =
      fmt::format("{}{}: in {}, {} {}, and is rated as one player; name= would keep them apart",
                  first.source == source ? "" : sources_[first.source].name + " and ",
                  sources_[source].name, game, quote(name), difference);
}

void Overlap::warn_of_shared_seeds(Repeats& warnings) const {
  if (std::ranges::count_if(sources_, [](const Source& it) { return !it.seeded.empty(); }) < 2) {
    return;
  }
  std::vector<std::pair<std::uint64_t, std::size_t>> games;
  for (std::size_t source = 0; source < sources_.size(); ++source) {
    for (const std::uint64_t hash : sources_[source].seeded) games.emplace_back(hash, source);
  }
  std::ranges::sort(games);
  std::map<std::pair<std::size_t, std::size_t>, std::int64_t> shared;
  for (std::size_t first = 0, index = 0; index < games.size(); ++index) {
    if (games[index].first != games[first].first) first = index;
    if (games[index].second != games[first].second) {
      ++shared[{games[first].second, games[index].second}];
    }
  }
  for (const auto& [pair, number] : shared) {
    warnings.emplace(pair.second,
                     fmt::format("{} repeats {} of {}, with the same players and seed. Each counts "
                                 "twice, so the margins "
                                 "are too narrow; leave one out, or play it with another seed",
                                 sources_[pair.second].name, counted(number, "game"),
                                 sources_[pair.first].name));
  }
}

/// Without seeds, only a whole source can be known for a copy, and only if chance is unlikely.
void Overlap::warn_of_copies(const std::deque<ResultTable>& tables, Repeats& warnings) const {
  constexpr std::int64_t kFewestGames = 10;
  const auto first_row = [&](std::size_t source, std::size_t table) -> std::size_t {
    if (source == sources_.size()) return tables[table].rows().size();
    return table < sources_[source].first_rows.size() ? sources_[source].first_rows[table] : 0;
  };
  std::map<ResultsHash, const Source*> seen;
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    ResultsHash hash;
    for (std::size_t table = 0; table < tables.size(); ++table) {
      for (std::size_t row = first_row(index, table); row < first_row(index + 1, table); ++row) {
        hash.add(tables[table], tables[table].rows()[row]);
      }
    }
    const Source& source = sources_[index];
    const auto [first, added] = seen.try_emplace(hash, &source);
    const bool seeds_tell = !source.seeded.empty() && !first->second->seeded.empty();
    if (added || seeds_tell || hash.games < kFewestGames) continue;
    warnings.emplace(index,
                     fmt::format("{} has the same players and results as {}. If it is a copy, its "
                                 "{} count twice, and the "
                                 "margins are too narrow",
                                 source.name, first->second->name, counted(hash.games, "game")));
  }
}

/// Passes over a source that already has a warning, which says more.
void Overlap::warn_of_repeats(Repeats& warnings) const {
  std::vector<std::span<const GameHash>> hashes;
  hashes.reserve(sources_.size());
  for (const Source& source : sources_) hashes.emplace_back(source.hashes);
  const std::vector<std::int64_t> repeats = count_repeats(hashes);
  for (std::size_t index = 0; index < sources_.size(); ++index) {
    if (repeats[index] == 0 || warnings.contains(index)) continue;
    warnings.emplace(index, fmt::format("{}: {} of {} {} of earlier ones. Each counts again, so "
                                        "the margins are too narrow; remove "
                                        "the copies",
                                        sources_[index].name, repeats[index],
                                        counted(std::ssize(hashes[index]), "game"),
                                        repeats[index] == 1 ? "is a repeat" : "are repeats"));
  }
}

std::vector<std::string> Overlap::warnings(const std::deque<ResultTable>& tables) const {
  constexpr std::size_t kMostWarnings = 10;
  Repeats repeats;
  warn_of_shared_seeds(repeats);
  if (sources_.size() > 2) warn_of_copies(tables, repeats);
  warn_of_repeats(repeats);
  std::vector<std::string> warnings;
  for (auto& [source, warning] : repeats) warnings.push_back(std::move(warning));
  for (const auto& [key, bearer] : bearers_) {
    if (!bearer.warning.empty()) warnings.push_back(bearer.warning);
  }
  if (warnings.size() > kMostWarnings) {
    const std::size_t more = warnings.size() - kMostWarnings;
    warnings.resize(kMostWarnings);
    warnings.push_back(fmt::format("and {} more of these", more));
  }
  return warnings;
}

}  // namespace tablier
