#pragma once

#include <functional>

#include "search/evaluator.hpp"
#include "search/exact/solution.hpp"
#include "search/proof/ledger.hpp"
#include "search/proof/strategy.hpp"

// Proof search in a game of two seats without chance. Only endless play is a draw.

namespace tablier::proof {

/// How far a search has come. Its nodes are the positions whose moves it has listed.
struct Headway {
  std::int64_t nodes = 0;
  float proof = 0;  ///< The root's proof number, in a search for a win.
  int pass = 0;     ///< In a search for a way not to lose.
};

struct Tools {
  const Game& game;
  Evaluator& evaluator;
  const exact::Solution* table;  ///< May be null.
  Ledger& ledger;
  /// Is called now and then, and says whether to go on.
  std::function<bool(const Headway&)> report;
  /// May be null. A seat that is not to lose keeps to its moves, unless they seem to lose.
  const Strategy* book = nullptr;
};

enum class Answer : std::uint8_t { Yes, No, Stopped };

/// Whether `seat` wins, by df-pn. A repetition counts against it, so a yes is sound, but a no is
/// not a proof.
Answer prove_win(const Tools& tools, const State& root, Seat seat);

/// Whether `seat` can avoid losing. It grows a set of positions from which no reply to its moves
/// leads out, and changes a move when that is found to lose. Both answers are sound.
Answer prove_hold(const Tools& tools, const State& root, Seat seat);

/// After a yes: the moves that the ledger holds for the claim.
Strategy strategy_of(const Tools& tools, const State& root, const Claim& claim);

/// Where a move leads, for the two searches.
struct Branch {
  State state;
  std::uint64_t key;  ///< In the ledger, where each claim has its own.
  std::uint16_t choice;
  Move move;
};

/// The states of one claim's search.
class Space {
 public:
  Space(const Tools& tools, Seat seat, bool wins)
      : tools_(tools), seat_(seat), wins_(wins), salt_(scramble(1 + seat + (wins ? 2 : 0))) {}

  Branch root(const State& state) const;
  /// One for each move, but for symmetric ones; by rising `choice`.
  void list(const State& state, std::vector<Branch>& out);
  /// Whether the claim holds, if the game is over or the table knows.
  std::optional<bool> settled(const State& state) const;
  std::uint64_t plain_key(const Branch& branch) const { return branch.key ^ salt_; }

 private:
  const Tools& tools_;
  Seat seat_;
  bool wins_;
  std::uint64_t salt_;
  MoveList moves_;
  std::vector<State> states_;
  std::vector<std::pair<std::uint64_t, int>> order_;
};

}  // namespace tablier::proof
