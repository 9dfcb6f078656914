#include "engine/games/pucks/shuffleboard.hpp"

#include <cmath>

#include "engine/adapter.hpp"
#include "engine/games/pucks/features.hpp"

namespace tablier {
namespace pucks {

int Shuffleboard::standing(const Position& position, Seat seat) {
  int points = 0;
  for (const int disc : Each(position.discs_of(seat))) points += worth(position.spots[disc].y);
  return points;
}

bool Shuffleboard::decided(const Position& position) const {
  const auto [white, black] = position.score;
  return white != black && std::max(white, black) >= target();
}

Position Shuffleboard::initial() const {
  Position position{};
  begin_round(position, 0);
  return position;
}

void Shuffleboard::play(Position& position, Move move) const {
  if (take_aim(position, move)) return;
  land(position, move);
  if (hand_to(position, 1 - position.turn)) return;
  for (const Seat seat : {0, 1}) position.score[seat] += standing(position, seat);
  begin_round(position, 1 - position.first);
  if (decided(position)) position.phase = Phase::Over;
}

Move Shuffleboard::propose(const Position& position, Rng& rng) const {
  const double y = kBoard.length - (rng.uniform() * 2 * std::max(spread(kBoard.length), 1500.0F));
  const Bits enemies = position.discs_of(1 - position.turn);
  const int plan = rng.below(8);
  if (plan < 3 && enemies != 0) return shot_at_one(position, enemies, y, rng);
  if (plan == 3 && position.discs > 0) {
    return shot_at_one(position, first_bits(position.discs), y, rng);
  }
  return shot_to(position, y, kBoard.diameter, rng);
}

Strengths Shuffleboard::strengths(const Position& position) const {
  constexpr float kDiscInHand = 1.3F;
  Strengths strengths{};
  const int to_go = std::max(target() - std::max(position.score[0], position.score[1]), 0);
  const int shots = position.left[0] + position.left[1];
  const float per_point = 1.7F / std::sqrt(static_cast<float>(shots + to_go + 1));
  for (const Seat seat : {0, 1}) {
    const float kept = 1 - (0.04F * position.left[1 - seat]);
    strengths[seat] = per_point * (position.score[seat] + (kept * standing(position, seat)) +
                                   (kDiscInHand * position.left[seat]));
  }
  return strengths;
}

Position Shuffleboard::parse_position(std::string_view text) const {
  // Ties can carry both scores past the target.
  constexpr int kMostScore = 30000;
  const KeyedFields fields(text, field_names());
  Position position = read(fields, kMostScore);
  if (decided(position)) position.phase = Phase::Over;
  finish_reading(fields, position);
  return position;
}

std::string Shuffleboard::board_text(const Position& position) const {
  Drawing drawing;
  for (const int mm : {1000, 2000, 3000, 3400, 3550, 3700, 3750, 3800, 3850, 3900, 3940}) {
    drawing.bands.emplace_back(mm * kMm, "");
  }
  drawing.bands.emplace_back(kBoard.length - kBoard.radius(), "");
  drawing.bands.emplace_back(kBoard.length, "");
  for (auto& [top, label] : drawing.bands) label = worth(top) > 0 ? std::to_string(worth(top)) : "";
  return draw(position, drawing);
}

/// The points as they stand, the discs by zone, and which of them can be hit.
struct ShuffleboardFeatures {
  static constexpr std::string_view kName = "shuffleboard-1";

  static void position(const Shuffleboard& rules, const Position& position, Seat seat,
                       PositionWriter& out) {
    constexpr int kHalfZone = Shuffleboard::kZone / 2;
    const auto row = [](int y) {
      if (Shuffleboard::worth(y) == 3) return 0;
      return std::min(1 + ((Shuffleboard::kBoard.length - y) / kHalfZone), 7);
    };
    write_counts(rules, position, seat, out);
    write_grid(rules.board(), position, seat, row, out);
    int lead = 0;
    for (const Seat side : {seat, 1 - seat}) {
      const int standing = Shuffleboard::standing(position, side);
      const int total = position.score[side] + standing;
      out.thermometer(standing, 12);
      out.one_hot(std::max(rules.target() - total, 0), 13);
      lead += side == seat ? total : -total;
    }
    write_lead(lead, 16, out);
    const int shots = position.left[0] + position.left[1];
    out.one_hot(((shots - 1) * 13) + std::clamp(lead, -6, 6) + 6, 10 * 13);
  }

  static std::array<float, 1> extras(const Shuffleboard& /*rules*/, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return margin_of(position.score[seat] - position.score[1 - seat], 12);
  }
};

}  // namespace pucks

std::unique_ptr<Painter> shuffleboard_painter(const Game& game);
std::unique_ptr<GameLayout> shuffleboard_layout(const Game& game);
std::unique_ptr<Narrator> shuffleboard_narrator(const Game& game);

GameEntry shuffleboard_game() {
  return {.name = "shuffleboard",
          .title = "Slide discs into the zones at the end of a long table",
          .load = adapt<pucks::Shuffleboard, pucks::ShuffleboardFeatures>,
          .painter = shuffleboard_painter,
          .layout = shuffleboard_layout,
          .narrator = shuffleboard_narrator};
}

}  // namespace tablier
