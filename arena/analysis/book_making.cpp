#include "arena/analysis/book_making.hpp"

#include <cmath>
#include <cstring>
#include <queue>
#include <unordered_set>

#include "engine/support/progress.hpp"

namespace tablier {
namespace {

/// A position that the book may go on from, for one seat.
struct BookLead {
  double surprise;  ///< Minus the logarithm of its chance of being met.
  State state;
  Seat seat;

  bool operator<(const BookLead& other) const {
    return std::pair(surprise, state.key) > std::pair(other.surprise, other.state.key);
  }
};

/// The book's one move, or the replies with their chances.
std::vector<MoveShare> ways_on(const Game& game, const BookLead& lead, const BookOptions& options,
                               Agent* agent) {
  constexpr float kTemperature = 0.03F;
  constexpr int kMostReplies = 24;
  const bool own = lead.state.actor() == lead.seat;
  std::vector<MoveShare> ways;
  if (agent == nullptr && own) {
    const Claim& claim = *std::ranges::find(options.claims, lead.seat, &Claim::seat);
    if (const std::optional<Move> move = claim.strategy.move_at(game, lead.state))
      ways.push_back({*move, 1});
  } else if (agent == nullptr) {
    MoveList moves;
    game.moves(lead.state, moves);
    for (const Move move : moves) ways.push_back({move, 1});
  } else {
    const Playthrough here(game, lead.state);
    agent->reset(1);
    if (own) return {{agent->choose(Turn(here)), 1}};
    const Analysis analysis = agent->analyse(Turn(here), kMostReplies);
    for (const Candidate& reply : analysis.candidates) {
      ways.push_back(
          {reply.move, std::exp((reply.value - analysis.candidates[0].value) / kTemperature)});
    }
  }
  float sum = 0;
  for (const MoveShare& way : ways) sum += way.probability;
  for (MoveShare& way : ways) way.probability /= sum;
  return ways;
}

}  // namespace

Strategy make_book(const Game& game, const BookOptions& options, const WorkerPool& workers) {
  constexpr std::size_t kBatch = 64;
  constexpr double kEachPly = 0.05;  // So that a forced line does not run to the end.
  std::priority_queue<BookLead> leads;
  for (const Seat seat : {0, 1}) {
    if (options.claims.empty() || std::ranges::count(options.claims, seat, &Claim::seat) > 0)
      leads.push({0, game.initial(), seat});
  }
  std::vector<std::pair<std::uint64_t, std::uint16_t>> entries;
  std::unordered_set<std::uint64_t> seen;
  std::vector<BookLead> batch;
  const auto make_worker = [&]() -> Worker {
    return [&, agent = std::shared_ptr(options.claims.empty() ? options.agent() : nullptr)](
               std::uint64_t job) {
      const std::vector<MoveShare> ways = ways_on(game, batch[job], options, agent.get());
      return std::string(reinterpret_cast<const char*>(ways.data()),
                         ways.size() * sizeof(MoveShare));
    };
  };
  const auto deliver = [&](std::uint64_t job, const std::string& bytes) {
    const auto& [surprise, state, seat] = batch[job];
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(MoveShare)) {
      MoveShare way;
      std::memcpy(&way, &bytes[at], sizeof way);
      if (state.actor() == seat && game.count_moves(state) > 1) {
        entries.emplace_back(least_key(game, state), Strategy::choice_of(game, state, way.move));
      }
      const State next = game.after(state, way.move);
      if (!next.over() && way.probability > 1e-4F)
        leads.push({surprise + kEachPly - std::log(way.probability), next, seat});
    }
    return entries.size() < options.positions;
  };
  Progress progress("book", "positions", static_cast<double>(options.positions));
  while (!leads.empty() && entries.size() < options.positions) {
    for (batch.clear(); !leads.empty() && batch.size() < std::max(kBatch, entries.size() / 16);
         leads.pop()) {
      if (seen.insert(least_key(game, leads.top().state) + leads.top().seat).second)
        batch.push_back(leads.top());
    }
    workers.run({.jobs = batch.size(), .make_worker = make_worker, .deliver = deliver});
    progress.update(static_cast<double>(entries.size()));
  }
  return Strategy::of(std::move(entries));
}

}  // namespace tablier
