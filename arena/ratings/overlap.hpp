#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "arena/ratings/repeats.hpp"

namespace tablier {

class ResultTable;

/// What a source tells of the agent behind a name. Only stores know more than the spec.
struct AgentIdentity {
  std::string spec;
  std::optional<std::string> fingerprint{};
  std::optional<std::string> pace{};
  std::optional<int> revision{};
};

/// Notices what makes sources unsafe to rate together: games that are there twice, which narrow
/// the margins for nothing, and one name for different agents, which blends their ratings.
class Overlap {
 public:
  /// The rows that `tables` gain from now on are that source's.
  void next_source(std::string name, const std::deque<ResultTable>& tables);

  /// Notes a game of the present source by its seed, with its players' numbers in `table`.
  void add_seed(const ResultTable& table, std::span<const int> players, std::uint64_t seed);
  /// Notes a game of the present source by all that is written of it.
  void add_hash(GameHash hash) { sources_.back().hashes.push_back(hash); }
  void add_agent(const std::string& game, const std::string& name, AgentIdentity agent);

  std::vector<std::string> warnings(const std::deque<ResultTable>& tables) const;

 private:
  struct Source {
    std::string name;
    std::vector<std::size_t> first_rows{};  ///< By table; 0 for those that came later.
    std::vector<std::uint64_t> seeded{};    ///< A hash of each game that has a seed.
    std::vector<GameHash> hashes{};
  };

  struct Bearer {
    AgentIdentity agent;
    std::size_t source;
    std::string warning{};
  };

  /// Each with the number of the source that repeats games.
  using Repeats = std::multimap<std::size_t, std::string>;

  void warn_of_shared_seeds(Repeats& warnings) const;
  void warn_of_copies(const std::deque<ResultTable>& tables, Repeats& warnings) const;
  void warn_of_repeats(Repeats& warnings) const;

  std::vector<Source> sources_{{.name = "the results"}};
  std::map<std::pair<std::string, std::string>, Bearer> bearers_;  ///< By game and name.
};

}  // namespace tablier
