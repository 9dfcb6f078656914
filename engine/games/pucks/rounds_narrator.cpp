#include "engine/games/pucks/palet.hpp"
#include "engine/games/pucks/shuffleboard.hpp"
#include "engine/games/pucks/table_narrator.hpp"

namespace tablier {
namespace pucks {
namespace {

/// The games of a long table, which are played in rounds for points.
template <class R>
class RoundsNarrator : public TableNarrator<R> {
 public:
  using TableNarrator<R>::TableNarrator;

  Message decision(const State& last, const Result& /*result*/) const final {
    const auto [low, high] = std::minmax(this->at(last).score[0], this->at(last).score[1]);
    return {"{high, plural, one {# point} other {# points}} to {low}, in a game to {target}.",
            {{"high", high}, {"low", low}, {"target", this->rules_.target()}}};
  }

 protected:
  void tell_losses(Scene& scene) const {
    Position table = this->at(scene.before);
    const Bits off = this->rules_.release(table, scene.move).off;
    for (const Seat seat : {scene.mover, 1 - scene.mover}) {
      const int fallen = count(off & table.discs_of(seat));
      if (fallen == 0) continue;
      scene.say_of(seat, "{side} lost {discs, plural, one {a disc} other {# discs}} over the edge.",
                   {{"discs", fallen}});
    }
    for (int disc = 0; disc < table.discs; ++disc) {
      if (has(off, disc) || !this->rules_.board().too_near(table.spots[disc])) continue;
      scene.say_of(table.owners[disc],
                   "{side}'s disc stopped too near the start, and was taken off.");
    }
  }

  void tell_round(Scene& scene) const {
    const auto before = this->at(scene.before).score;
    const auto after = this->at(scene.after).score;
    scene.say_of(-1,
                 "The round ended: {white} +{whites} and {black} +{blacks}. That makes {totals}.",
                 {{"white", this->name(0)},
                  {"whites", after[0] - before[0]},
                  {"black", this->name(1)},
                  {"blacks", after[1] - before[1]},
                  {"totals", this->tally({after[0], after[1]})}});
  }
};

class PaletNarrator final : public RoundsNarrator<Palet> {
 public:
  using RoundsNarrator::RoundsNarrator;

  void tell(Scene& scene) const override {
    if (!scene.by_chance()) return;
    tell_losses(scene);
    Position table = at(scene.before);
    if (rules_.land(table, scene.move)) {
      scene.say(
          "Foul: {side} knocked an enemy disc off with fewer than {needed} on the board, and loses "
          "the disc that was shot.",
          {{"needed", Palet::kDiscsToAttack}});
      if (table.left[scene.mover] > 0) scene.say("{side} must shoot again.");
    }
    if (all_shot(table)) tell_round(scene);
  }

 private:
  int worth(const Position& table, int disc) const override {
    return has(Palet::scoring(table, table.owners[disc]), disc) ? 1 : 0;
  }
};

class ShuffleboardNarrator final : public RoundsNarrator<Shuffleboard> {
 public:
  using RoundsNarrator::RoundsNarrator;

  void tell(Scene& scene) const override {
    if (!scene.by_chance()) return;
    tell_losses(scene);
    const Position& before = at(scene.before);
    if (before.left[0] + before.left[1] > 1) return;
    tell_round(scene);
    const auto [white, black] = at(scene.after).score;
    if (white == black && white >= rules_.target()) {
      scene.say_of(-1, "The scores are level, so another round is played.");
    }
  }

 private:
  int worth(const Position& table, int disc) const override {
    return Shuffleboard::worth(table.spots[disc].y);
  }
};

}  // namespace
}  // namespace pucks

std::unique_ptr<Narrator> palet_glisse_narrator(const Game& game) {
  return std::make_unique<pucks::PaletNarrator>(game);
}

std::unique_ptr<Narrator> shuffleboard_narrator(const Game& game) {
  return std::make_unique<pucks::ShuffleboardNarrator>(game);
}

}  // namespace tablier
