// Chains of jumps, and huffing.

#include <algorithm>

#include "engine/games/jumps/rules.hpp"

namespace tablier::jumps {
namespace {

/// Follows every chain of jumps, and lists those that the duty allows.
struct Chains {
  const Board& board;
  const Position& position;
  Duty duty;
  MoveList& out;
  int most = 0;

  // A chain lands an even number of steps from its start and jumps points an odd number away, so
  // it makes no difference when the jumped pieces leave.
  void extend(const Step& step, Bits free) {
    const Bits landings = board.landings(step.to, position.enemy & ~step.taken(), free);
    if (step.jumped != 0 && (landings == 0 || duty == Duty::RiskHuff) && !add(step)) return;
    for (const int next : Each(landings)) {
      const Bits jumped = step.jumped | bit((step.to + next) / 2);
      extend({.from = step.from, .to = next, .huffed = step.huffed, .jumped = jumped}, free);
    }
  }

  /// Whether it is new and allowed.
  bool add(const Step& step) {
    if (duty == Duty::TakeMost) {
      if (count(step.jumped) < most) return false;
      if (count(step.jumped) > most) out.clear();
      most = count(step.jumped);
    }
    const Move move = step.to_move(position);
    if (count(step.jumped) > 2 && out.contains(move)) return false;
    out.push(move);
    return true;
  }
};

}  // namespace

Longest Rules::longest(Bits own, Bits prey) const {
  const Bits open = board_.all() ^ own ^ prey;
  Longest best;
  for (const int point : Each(board_.jumpers(own, prey, open))) {
    const int taken = board_.longest_chain(point, prey, open | bit(point));
    if (taken > best.taken) best = {.taken = taken};
    if (taken == best.taken) best.pieces |= bit(point);
  }
  return best;
}

bool Rules::moves_when_hemmed_in(const Position& position) const {
  if (only_steps(position)) return false;
  MoveList ways;
  every_way(position, ways);
  return !ways.empty();
}

void Rules::every_way(const Position& position, MoveList& out) const {
  Chains chains{.board = board_, .position = position, .duty = duty_, .out = out};
  for (const int huffed : Each(position.huffable | bit(kNoPoint))) {
    const Bits prey = position.enemy & ~bit(huffed);
    if (prey == 0) {
      out.push(Step{.huffed = huffed}.to_move(position));
      continue;
    }
    const Bits open = board_.all() ^ position.own ^ prey;
    const Bits jumpers = board_.jumpers(position.own, prey, open);
    for (const int from : Each(jumpers)) {
      chains.extend({.from = from, .to = from, .huffed = huffed}, open | bit(from));
    }
    if (jumpers == 0 || duty_ == Duty::RiskHuff) add_steps(position, huffed, out);
  }
}

bool Rules::alike(const Position& position, Move one, Move other) const {
  const Step first = Step::of(position, one);
  const Step second = Step::of(position, other);
  return first.shifted() == second.shifted() && first.taken() == second.taken() &&
         (duty_ != Duty::RiskHuff || at_fault(position, first) == at_fault(position, second));
}

void Rules::merge_alike(const Position& position, MoveList& list) const {
  int kept = 0;
  for (const Move move : list) {
    const Step step = Step::of(position, move);
    const bool may_recur = step.from == step.to || (position.huffable != 0 && step.jumped != 0);
    const auto same = [&](Move earlier) { return alike(position, earlier, move); };
    if (!may_recur || std::none_of(list.begin(), list.begin() + kept, same)) list[kept++] = move;
  }
  list.truncate(kept);
}

Move Rules::listed_as(const Position& position, Move way) const {
  if (Step::of(position, way).jumped == 0) return way;
  MoveList list;
  moves(position, list);
  return *std::ranges::find_if(list, [&](Move move) { return alike(position, move, way); });
}

Bits Rules::at_fault(const Position& position, const Step& step) const {
  const Longest due = longest(position.own, position.enemy & ~bit(step.huffed));
  if (count(step.jumped) >= due.taken) return 0;
  return has(due.pieces, step.from) ? due.pieces ^ step.shifted() : due.pieces;
}

}  // namespace tablier::jumps
