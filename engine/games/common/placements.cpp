#include "engine/games/common/placements.hpp"

#include <algorithm>

namespace tablier {

Placements::Placements(const Shape& shape)
    : points_(shape.points), each_(shape.each), most_(shape.most), images_(shape.symmetries) {
  for (int symmetry = 0; symmetry < shape.symmetries; ++symmetry) {
    for (int byte = 0; 8 * byte < points_; ++byte) {
      for (Bits value = 0; value < 256; ++value) {
        images_[symmetry][byte][value] =
            shape.image((value << (8 * byte)) & first_bits(points_), symmetry);
      }
    }
  }
  for (int members = each_.least; members <= each_.most; ++members) {
    classify(members, shape.symmetries);
  }
  Number next = 0;
  for (int total = 2 * each_.least; total <= most_; ++total) {
    for (int own = each_.least; own <= each_.most; ++own) {
      const int enemy = total - own;
      if (enemy < each_.least || enemy > each_.most) continue;
      starts_[own][enemy] = next;
      blocks_.push_back({.own = own, .enemy = enemy, .start = next});
      next += families_[own].size() * kChoose[points_ - own][enemy];
    }
    stages_.push_back({.pieces = total, .end = next});
  }
}

Bits Placements::image(Bits set, int symmetry) const {
  Bits moved = 0;
  for (int byte = 0; 8 * byte < points_; ++byte) {
    moved |= images_[symmetry][byte][(set >> (8 * byte)) % 256];
  }
  return moved;
}

void Placements::classify(int members, int symmetries) {
  subsets_[members] = subsets_of(points_, members);
  std::vector<Membership>& memberships = memberships_[members];
  memberships.reserve(subsets_[members].size());
  for (const Bits set : subsets_[members]) {
    Bits least = set;
    Bits ways = 0;
    for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
      const Bits moved = image(set, symmetry);
      if (moved < least) ways = 0;
      least = std::min(least, moved);
      if (moved == least) ways |= bit(symmetry);
    }
    if (least == set) families_[members].push_back(set);
    const std::size_t family =
        least == set ? families_[members].size() - 1 : memberships[rank_of(least)].family;
    memberships.push_back({static_cast<std::uint32_t>(family), static_cast<std::uint16_t>(ways)});
  }
}

bool Placements::covers(Sides sides) const {
  const int own = count(sides.own);
  const int enemy = count(sides.enemy);
  return std::min(own, enemy) >= each_.least && std::max(own, enemy) <= each_.most &&
         own + enemy <= most_;
}

Placements::Number Placements::number(Sides sides) const {
  const int own = count(sides.own);
  const int enemy = count(sides.enemy);
  const auto [family, symmetries] = memberships_[own][rank_of(sides.own)];
  Bits least = ~Bits{0};
  for (const int symmetry : Each(symmetries)) least = std::min(least, image(sides.enemy, symmetry));
  const Bits left = first_bits(points_) ^ families_[own][family];
  return starts_[own][enemy] + (family * kChoose[points_ - own][enemy]) +
         rank_of(gather(least, left));
}

Placements::Sides Placements::sides(Number number) const {
  const Block& block = *(std::ranges::upper_bound(blocks_, number, {}, &Block::start) - 1);
  const auto row = static_cast<Number>(kChoose[points_ - block.own][block.enemy]);
  const Bits own = families_[block.own][(number - block.start) / row];
  const Bits packed = subsets_[block.enemy][(number - block.start) % row];
  return {.own = own, .enemy = scatter(packed, first_bits(points_) ^ own)};
}

std::optional<Placements::Sides> Placements::sides_if_used(Number number) const {
  const Sides found = sides(number);
  if (this->number(found) != number) return std::nullopt;
  return found;
}

}  // namespace tablier
