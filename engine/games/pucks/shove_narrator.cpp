#include "engine/games/pucks/shove.hpp"
#include "engine/games/pucks/table_narrator.hpp"

namespace tablier {
namespace pucks {
namespace {

int beds_of(const Position& table, Seat seat) { return count(Shove::claimed(table, seat)); }

/// Why a coin that has stopped is taken off, or null if it stays.
const char* coin_foul(Spot spot) {
  if (Shove::past_last_line(spot))
    return "{side}'s coin went past the last line, and was taken off.";
  if (Shove::on_strip(spot)) return "{side}'s coin touched a side strip, and was taken off.";
  if (Shove::kBoard.too_near(spot))
    return "{side}'s coin stopped too near the start, and was taken off.";
  return nullptr;
}

class ShoveNarrator final : public TableNarrator<Shove> {
 public:
  using TableNarrator::TableNarrator;

  void tell(Scene& scene) const override {
    if (!scene.by_chance()) return;
    Position table = at(scene.before);
    if (rules_.land(table, scene.move)) {
      scene.say(
          "{side}'s coin stopped short of the first line, and was taken back. {left, plural, =0 "
          "{The next try stands.} one {It may be taken back once more.} other {It may be taken "
          "back # more times.}}",
          {{"left", Shove::kMostRetakes - table.again}});
      return;
    }
    Position released = at(scene.before);
    rules_.release(released, scene.move);
    for (int coin = 0; coin < released.discs; ++coin) {
      if (const char* foul = coin_foul(released.spots[coin]))
        scene.say_of(released.owners[coin], foul);
    }
    if (!all_shot(table)) return;
    if (rules_.classic()) tell_turn(scene, table);
    // Each game of a match is started by the other seat.
    if (at(scene.after).phase == Phase::Over || at(scene.after).first != table.first) {
      tell_game(scene, table);
    }
  }

  Message decision(const State& last, const Result& result) const override {
    const Position& table = at(last);
    const Seat winner = result.place[0] == 0 ? 0 : 1;
    const int most = beds_of(table, winner);
    const int fewest = beds_of(table, 1 - winner);
    if (is_draw(result, 2)) {
      return {"Each side had {beds, plural, one {# bed} other {# beds}}.", {{"beds", most}}};
    }
    // A typed position need not hold the beds that won.
    if (rules_.target() > 1 || most <= fewest) {
      return {"{won, plural, one {# game} other {# games}} to {lost}.",
              {{"won", table.score[winner]}, {"lost", table.score[1 - winner]}}};
    }
    return {"{most, plural, one {# bed} other {# beds}} to {fewest}.",
            {{"most", most}, {"fewest", fewest}}};
  }

 private:
  int worth(const Position& table, int disc) const override {
    return (Shove::bed_at(table.spots[disc].y) & ~Bits{table.marks[table.owners[disc]]}) != 0 ? 1
                                                                                              : 0;
  }

  static void tell_turn(Scene& scene, const Position& table) {
    const Bits claimed = Shove::claimed(table, scene.mover);
    std::vector<Message> beds;
    for (const int bed : Each(claimed & ~Bits{table.marks[scene.mover]})) {
      beds.push_back({"{bed}", {{"bed", bed + 1}}});
    }
    scene.say(
        "{count, plural, =0 {{side} marked no new bed.} one {{side} marked bed {beds}.} other "
        "{{side} marked beds {beds}.}}",
        {{"count", static_cast<int>(beds.size())}, {"beds", beds}});
    if (claimed == Shove::kAllBeds && scene.mover == table.first) {
      scene.say_of(1 - scene.mover, "{side} has one last turn to draw level.");
    }
  }

  static void tell_game(Scene& scene, const Position& table) {
    const Seat leader = beds_of(table, 0) > beds_of(table, 1) ? 0 : 1;
    const int most = beds_of(table, leader);
    const int fewest = beds_of(table, 1 - leader);
    if (most == fewest) {
      scene.say_of(-1, "The game was drawn, at {beds, plural, one {# bed} other {# beds}} each.",
                   {{"beds", most}});
    } else {
      scene.say_of(leader,
                   "{side} won the game by {most, plural, one {# bed} other {# beds}} to {fewest}.",
                   {{"most", most}, {"fewest", fewest}});
    }
  }
};

}  // namespace
}  // namespace pucks

std::unique_ptr<Narrator> shove_hapenny_narrator(const Game& game) {
  return std::make_unique<pucks::ShoveNarrator>(game);
}

}  // namespace tablier
