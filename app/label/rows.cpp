#include "app/label/rows.hpp"

#include <cmath>
#include <map>

#include "arena/parallel/packing.hpp"
#include "engine/actions/ways.hpp"

namespace tablier {
namespace {

/// A policy over moves, read as one over actions. The ways of a move divide its share equally.
class ActionPolicy {
 public:
  ActionPolicy(const GameLayout& layout, const State& state, const std::vector<MoveShare>& policy)
      : ways_(action_ways(layout, state)) {
    std::map<Move, int> counts;
    for (const ActionWay& way : ways_) ++counts[way.move];
    for (const auto& [move, probability] : policy) {
      if (!counts.contains(move)) fail("{} has no actions for a legal move", layout.name());
      weights_[move] = probability / static_cast<double>(counts[move]);
    }
  }

  ActionPath pick_way(Move move, Rng& rng) const {
    std::vector<const ActionWay*> own;
    for (const ActionWay& way : ways_) {
      if (way.move == move) own.push_back(&way);
    }
    return own.at(rng.below(static_cast<int>(own.size())))->path;
  }

  /// Each next action's chance, given `path`. If no move that starts so has a share, `played` has
  /// all.
  std::vector<ActionShare> after(const ActionPath& path, Action played) const {
    std::map<Action, double> sums;
    double total = 0;
    for (const ActionWay& way : ways_) {
      if (way.path.size() <= path.size() ||
          !std::equal(path.begin(), path.end(), way.path.begin())) {
        continue;
      }
      const double weight = weights_.contains(way.move) ? weights_.at(way.move) : 0;
      sums[way.path[path.size()]] += weight;
      total += weight;
    }
    if (total == 0) total = sums[played] = 1;
    std::vector<ActionShare> shares;
    shares.reserve(sums.size());
    for (const auto& [action, sum] : sums)
      shares.push_back({action, static_cast<float>(sum / total)});
    return shares;
  }

 private:
  std::vector<ActionWay> ways_;
  std::map<Move, double> weights_;
};

template <class Item>
void pack_list(std::string& bytes, const std::vector<Item>& items) {
  pack(bytes, items.size());
  for (const Item& item : items) pack(bytes, item);
}

template <class Item>
void unpack_list(std::string_view& bytes, std::vector<Item>& items) {
  std::size_t size = 0;
  unpack(bytes, size);
  items.resize(size);
  for (Item& item : items) unpack(bytes, item);
}

}  // namespace

std::vector<LabelRow> label_rows(const Game& game, const GameLayout* layout, const State& state,
                                 const Analysis& analysis, Rng& rng) {
  const Candidate& chosen = analysis.candidates.front();
  LabelRow row{.facts = {.state = state,
                         .move = chosen.move,
                         .value = analysis.has_values() ? chosen.value : NAN},
               .text = game.position_text(state),
               .move = game.move_text(state, chosen.move)};
  if (game.secrets() != nullptr) row.view = game.position_text(game.view(state, state.actor()));
  const std::vector<MoveShare> policy = analysis.shares();
  std::vector<LabelRow> rows{row};
  for (const auto& [move, probability] : policy) {
    if (probability == 0) continue;
    rows[0].moves += game.move_text(state, move) + ' ';
    rows[0].move_policy.push_back(probability);
  }
  if (layout == nullptr || layout->actions() == 0) return rows;

  const ActionPolicy actions(*layout, state, policy);
  ActionPath path;
  for (const Action action : actions.pick_way(chosen.move, rng)) {
    if (!path.empty()) rows.push_back(row);
    rows.back().facts.path = path;
    rows.back().facts.action = action;
    rows.back().policy = actions.after(path, action);
    path.push(action);
  }
  return rows;
}

void pack_row(std::string& bytes, const LabelRow& row) {
  pack(bytes, row.facts, row.text, row.view, row.move, row.moves);
  pack_list(bytes, row.move_policy);
  pack_list(bytes, row.policy);
}

LabelRow unpack_row(std::string_view& bytes) {
  LabelRow row{};
  unpack(bytes, row.facts, row.text, row.view, row.move, row.moves);
  unpack_list(bytes, row.move_policy);
  unpack_list(bytes, row.policy);
  return row;
}

}  // namespace tablier
