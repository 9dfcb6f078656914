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

constexpr int kMostLines = 24;

/// The proof's move, or else the agent's. A move that only holds a draw may throw a win away, so
/// there is none if the agent sees a better one.
std::optional<Move> own_move(const Game& game, const State& state, const Claim* claim,
                             Agent& agent) {
  constexpr float kSlack = 0.01F;
  const Playthrough here(game, state);
  if (claim == nullptr) return agent.choose(Turn(here));
  const std::optional<Move> move = claim->strategy.move_at(game, state);
  if (!move || claim->wins || game.count_moves(state) == 1) return move;
  const std::vector<Candidate> lines = agent.analyse(Turn(here), kMostLines).candidates;
  const auto line = std::ranges::find(lines, *move, &Candidate::move);
  return line != lines.end() && line->value >= lines[0].value - kSlack ? move : std::nullopt;
}

/// The book's one move, or the replies with their chances.
std::vector<MoveShare> ways_on(const Game& game, const BookLead& lead, const BookOptions& options,
                               Agent& agent) {
  constexpr float kTemperature = 0.03F;
  const auto found = std::ranges::find(options.claims, lead.seat, &Claim::seat);
  const Claim* claim = found != options.claims.end() ? &*found : nullptr;
  const bool won = claim != nullptr && claim->wins;
  if (!won) agent.reset(1);
  std::vector<MoveShare> ways;
  if (lead.state.actor() == lead.seat) {
    if (const std::optional<Move> move = own_move(game, lead.state, claim, agent))
      ways.push_back({*move, 1});
  } else if (won) {
    MoveList moves;
    game.moves(lead.state, moves);
    for (const Move move : moves) ways.push_back({move, 1});
  } else {
    const Playthrough here(game, lead.state);
    const Analysis analysis = agent.analyse(Turn(here), kMostLines);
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
    return [&, agent = std::shared_ptr(options.agent())](std::uint64_t job) {
      const std::vector<MoveShare> ways = ways_on(game, batch[job], options, *agent);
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
