#include "engine/games/pucks/palet.hpp"

#include <cmath>

#include "engine/adapter.hpp"
#include "engine/games/pucks/features.hpp"

namespace tablier {
namespace pucks {

int Palet::farthest(const Position& position, Seat seat) {
  int y = 0;
  for (const int disc : Each(position.discs_of(seat))) y = std::max(y, position.spots[disc].y);
  return y;
}

Bits Palet::scoring(const Position& position, Seat seat) {
  const int to_beat = farthest(position, 1 - seat);
  Bits beyond = 0;
  for (int disc = 0; disc < position.discs; ++disc) {
    beyond |= Bits{position.spots[disc].y > to_beat} << disc;
  }
  return beyond;
}

Position Palet::initial() const {
  Position position{};
  begin_round(position, 0);
  return position;
}

bool Palet::land(Position& position, Move slip) const {
  const Seat shooter = position.turn;
  const bool may_attack = count(position.discs_of(shooter)) >= kDiscsToAttack;
  const Bits off = release(position, slip).off;
  const bool foul = !may_attack && (off & position.discs_of(1 - shooter)) != 0;
  remove(position, off | (foul ? bit(position.discs - 1) : 0));
  return foul;
}

void Palet::play(Position& position, Move move) const {
  if (take_aim(position, move)) return;
  const Seat shooter = position.turn;
  const bool foul = land(position, move);
  if (hand_to(position, foul ? shooter : 1 - shooter)) return;
  Seat starter = position.first;
  for (const Seat seat : {0, 1}) {
    const int points = count(scoring(position, seat));
    position.score[seat] += points;
    if (points > 0) starter = seat;
  }
  begin_round(position, starter);
  if (position.score[starter] >= target()) position.phase = Phase::Over;
}

Move Palet::propose(const Position& position, Rng& rng) const {
  const double y = kBoard.length - (rng.uniform() * ((3 * spread(kBoard.length)) + kMm));
  const Bits leading = scoring(position, 1 - position.turn);
  const int plan = rng.below(16);
  if (plan < 4 && leading != 0) return shot_at_one(position, leading, y, rng);
  if (plan >= 13 && position.discs > 0) {
    return shot_at_one(position, first_bits(position.discs), y, rng);
  }
  if (plan == 12) {
    // A safe disc, anywhere beyond the enemy's.
    const int to_beat = std::max(farthest(position, 1 - position.turn), kBoard.length / 2);
    return shot_to(position, to_beat + (rng.uniform() * (kBoard.length - to_beat)), kBoard.diameter,
                   rng);
  }
  return shot_to(position, y, kBoard.diameter, rng);
}

Strengths Palet::strengths(const Position& position) const {
  Strengths strengths{};
  const float error = spread(kBoard.length) + kMm;
  const int to_go = target() - std::max(position.score[0], position.score[1]);
  const float per_point = 1.2F / std::sqrt(static_cast<float>(to_go + 2));
  for (const Seat seat : {0, 1}) {
    const Bits own = position.discs_of(seat);
    const Bits leading = scoring(position, seat);
    float points = position.score[seat] + (0.25F * position.left[seat]) +
                   (0.1F * std::min(count(own), kDiscsToAttack));
    for (const int disc : Each(own)) {
      // How likely a shot is to stay short of this disc or to fall off, and so to leave it ahead.
      const float safe = error / (error + (0.3F * (kBoard.length - position.spots[disc].y)));
      float lasts = 1;
      for (int shot = 0; shot < position.left[1 - seat]; ++shot) lasts *= 0.9F * safe;
      points += (0.3F * safe) + (has(leading, disc) ? 0.15F + (0.6F * lasts) : 0);
    }
    strengths[seat] = per_point * points;
  }
  return strengths;
}

Position Palet::parse_position(std::string_view text) const {
  const KeyedFields fields(text, field_names());
  Position position = read(fields, target() - 1 + discs_each());
  const auto [behind, ahead] = std::minmax(position.score[0], position.score[1]);
  if (behind >= target()) refuse("only one seat can have reached {} points", target());
  if (ahead >= target()) position.phase = Phase::Over;
  finish_reading(fields, position);
  return position;
}

std::string Palet::board_text(const Position& position) const {
  Drawing drawing;
  for (const int mm : {500, 1000, 1400, 1600, 1700, 1800, 1850, 1880, 1910, 1940, 1970, 2000}) {
    drawing.bands.emplace_back(mm * kMm, "");
  }
  return draw(position, drawing);
}

/// Who holds how many points, by how much, and how much room is left beyond them.
struct PaletFeatures {
  static constexpr std::string_view kName = "palet-glisse-1";

  /// How far short of the end a disc is, in 16 steps that grow with the distance.
  static int step_of(int y) {
    const int mm = (Palet::kBoard.length - y) / kMm;
    return mm < 80 ? mm / 8 : std::min(10 + ((mm - 80) / 30), 15);
  }

  static void position(const Palet& rules, const Position& position, Seat seat,
                       PositionWriter& out) {
    write_counts(rules, position, seat, out);
    write_grid(rules.board(), position, seat, [](int y) { return step_of(y) / 2; }, out);
    int held = 0;
    for (const Seat side : {seat, 1 - seat}) {
      const Bits scoring = Palet::scoring(position, side);
      const int best = step_of(Palet::farthest(position, side));
      const int replies = std::min<int>(position.left[1 - side], 3);
      out.thermometer(15 - best, 15);
      out.thermometer(count(scoring), 7);
      out.one_hot(scoring == 0 ? -1 : (replies * 16) + best, 4 * 16);
      out.flag(count(position.discs_of(side)) >= Palet::kDiscsToAttack);
      out.flag(position.score[side] + count(scoring) >= rules.target());
      held += side == seat ? count(scoring) : -count(scoring);
    }
    const int lead = position.score[seat] - position.score[1 - seat];
    write_lead(lead, 11, out);
    write_lead(lead + held, 14, out);
    const int shots = position.left[0] + position.left[1];
    out.one_hot(((shots - 1) * 9) + std::clamp(held, -4, 4) + 4, 14 * 9);
  }

  static std::array<float, 1> extras(const Palet& rules, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return margin_of(position.score[seat] - position.score[1 - seat], rules.target() + 2);
  }
};

}  // namespace pucks

std::unique_ptr<Painter> palet_glisse_painter(const Game& game);
std::unique_ptr<GameLayout> palet_glisse_layout(const Game& game);
std::unique_ptr<Narrator> palet_glisse_narrator(const Game& game);

GameEntry palet_glisse_game() {
  return {.name = "palet-glisse",
          .title = "Slide discs nearest the far edge, without going over",
          .load = adapt<pucks::Palet, pucks::PaletFeatures>,
          .painter = palet_glisse_painter,
          .layout = palet_glisse_layout,
          .narrator = palet_glisse_narrator};
}

}  // namespace tablier
