// Positions as text.

#include <algorithm>

#include "engine/games/toc/rules.hpp"

namespace tablier::toc {
namespace {

constexpr std::array<std::string_view, 6> kPhaseNames{"deal", "give",  "play",
                                                      "draw", "again", "over"};

void read_piece(const Course& course, std::string_view text, Seat colour, Board& board) {
  const bool fresh = text.ends_with('f');
  const int index = parse_hole(text.substr(0, text.size() - (fresh ? 1 : 0)));
  if (board.waiting(colour) == 0) refuse("a seat has only {} pieces", kPieces);
  if (holds(board.pieces(colour) | board.on_ring(), index)) refuse("that hole is taken");
  if (fresh && index != course.start(colour)) {
    refuse("only a piece on its start, {}, can be fresh", course.start(colour));
  }
  board.colours[colour] |= hole(index) | (fresh ? Board::kFresh : 0);
}

Phase read_phase(const Rules& rules, const KeyedFields& fields, const Board& board) {
  const bool first_won = rules.course().has_won(board, 0);
  const bool second_won = rules.course().has_won(board, 1);
  if (first_won && second_won) refuse("both sides can't be home");
  if (first_won || second_won) return Phase::Over;
  if (!fields.has("phase")) return fields.has("hands") ? Phase::Play : Phase::Deal;
  const std::string name = fold(fields.text("phase"));
  const auto phase = static_cast<Phase>(std::ranges::find(kPhaseNames, name) - kPhaseNames.begin());
  if (phase >= Phase::Over || (phase == Phase::Give && !rules.partners_swap())) {
    refuse("the phase can't be {} here; it may be deal, play, draw, again{}", quote(name),
           rules.partners_swap() ? ", give" : "");
  }
  return phase;
}

void read_hand(const Rules& rules, const KeyedFields& fields, Seat seat, Position& position) {
  const auto part = [&](std::string_view key) { return fields.by_seat(key, rules.seats())[seat]; };
  const bool swapping = position.phase == Phase::Give;
  const bool shown = !Rules::is_view(position) || seat == position.viewer;
  Cards stock = position.stock();
  int held = 0;
  position.hands[seat] = kNames.take(part("hands"), stock, &held);
  position.held[seat] = held;
  if (position.hands[seat].size() != (shown ? held : 0)) {
    refuse("its cards must all be {}; view=SEAT hides the other hands", shown ? "shown" : "?");
  }
  const int full = rules.hand_size(position.deal);
  const bool served = rules.served(position, seat);
  Range<int> due{0, full};
  if (position.phase == Phase::Deal) due.least = due.most = served ? full : 0;
  if (swapping) due.least = due.most = served ? full - 1 : full;
  if (seat == position.turn && position.phase == Phase::Draw) --due.most;
  if (seat == position.turn && (position.phase == Phase::Play || position.phase == Phase::Again))
    ++due.least;
  if (held < due.least || held > due.most) {
    refuse("it holds {} cards, where it must have from {} to {}", held, due.least, due.most);
  }
  position.lacks[seat] =
      Lacks::parse(part("lacks"), kNames.letters(), position.phase < Phase::Play ? 0 : held);

  const bool seen = shown || (!swapping && (seat ^ 2) == position.viewer);
  const bool may_have_given = rules.partners_swap() && position.phase != Phase::Deal && seen;
  if (part("gave").empty() ? swapping && served && seen
                           : !may_have_given || (swapping && !served)) {
    refuse("its part of gave must {}be empty", part("gave").empty() ? "not " : "");
  }
  if (part("gave").empty()) return;
  position.gave[seat] = kNames.parse_rank(part("gave"));
  if (swapping) kNames.take(part("gave"), stock);
}

/// There must be cards for the hidden hands, the deals to come, and each joker's draw.
void check_stock(const Rules& rules, const Position& position) {
  int needed = 2 - position.played[kJoker] + (position.phase == Phase::Draw ? 1 : 0);
  for (Seat seat = 0; seat < rules.seats(); ++seat) {
    const bool served = rules.served(position, seat);
    needed += position.held[seat] - position.hands[seat].size();
    if (position.phase == Phase::Deal && !served) needed += rules.hand_size(position.deal);
    if (position.phase == Phase::Give && served && position.gave[seat] == kNoCard) ++needed;
    for (int deal = position.deal + 1; deal < rules.deals_per_shuffle(); ++deal)
      needed += rules.hand_size(deal);
  }
  if (position.stock().size() < needed) {
    refuse("too many cards are out for deal {}: {} are left, and {} are needed", position.deal + 1,
           position.stock().size(), needed);
  }
}

void check_knowledge(const Rules& rules, const Position& position) {
  Rng rng;
  const std::optional<Position> sampled = rules.find_world(position, rng);
  if (!sampled) refuse("no deal of the hidden cards fits this view");
  for (Seat seat = 0; seat < rules.seats(); ++seat) {
    const Cards got = sampled->phase == Phase::Give ? Cards{} : sampled->gift(seat ^ 2);
    if (!sampled->hands[seat].contains(got))
      refuse("seat {} lacks the {} that it was given", seat, kNames.text(got));
    hidden::Slots slots;
    for (int older = 0; older < sampled->held[seat]; ++older) {
      const Bits ranks = older < got.size() ? got.ranks() : first_bits(kRanks);
      slots.push({.allowed = Cards::every_card_of(ranks & ~sampled->lacks[seat].barred(older)),
                  .seat = seat});
    }
    if (!hidden::fill(slots, sampled->hands[seat].spread(), rng)) {
      refuse("seat {} holds a card that it is said to lack", seat);
    }
  }
}

}  // namespace

std::string Rules::position_text(const Position& position) const {
  const auto pieces = [&](Seat colour) {
    std::vector<std::string> items;
    for (const int index : EachHole(position.board.pieces(colour))) {
      const bool fresh = position.board.fresh(colour) && index == course_.start(colour);
      items.push_back(hole_text(index) + (fresh ? "f" : ""));
    }
    return join(items, ",");
  };
  const auto hand = [&](Seat seat) {
    return kNames.text(position.hands[seat], position.held[seat]);
  };
  const auto lacks = [&](Seat seat) { return position.lacks[seat].text(kNames.letters()); };
  const auto gave = [&](Seat seat) { return kNames.text(position.gift(seat)); };
  return fmt::format("turn={}:phase={}:dealer={}:deal={}", position.turn,
                     kPhaseNames[static_cast<int>(position.phase)], position.dealer,
                     position.deal + 1) +
         optional_field("pieces", join_seats(seats(), pieces)) +
         optional_field("hands", join_seats(seats(), hand)) +
         optional_field("played", kNames.text(position.played)) +
         optional_field("lacks", join_seats(seats(), lacks)) +
         optional_field("gave", join_seats(seats(), gave)) +
         optional_field("view", is_view(position) ? std::to_string(position.viewer) : "");
}

Position Rules::parse_position(std::string_view text) const {
  const KeyedFields fields(text, {"turn", "phase", "dealer", "deal", "pieces", "hands", "played",
                                  "lacks", "gave", "view"});
  const Range<int> any_seat{0, seats() - 1};
  Position position = initial();
  position.dealer = fields.integer("dealer", position.dealer, any_seat);
  position.turn = fields.integer("turn", leader(position), any_seat);
  position.deal = fields.integer("deal", 1, {1, deals_per_shuffle()}) - 1;
  position.viewer = fields.integer("view", hidden::kEveryone, any_seat);
  const std::vector<std::string_view> pieces = fields.by_seat("pieces", seats());
  for (Seat colour = 0; colour < seats(); ++colour) {
    for (const std::string_view item : comma_items(pieces[colour])) {
      at_place(fmt::format("seat {}'s piece {}", colour, quote(item)),
               [&] { read_piece(course_, fold(item), colour, position.board); });
    }
  }
  position.phase = read_phase(*this, fields, position.board);
  Cards deck = hidden::kFullDeck;
  position.played = kNames.take(fields.text("played"), deck);
  for (Seat seat = 0; seat < seats(); ++seat) {
    at_place(fmt::format("seat {}", seat), [&] { read_hand(*this, fields, seat, position); });
  }
  check_stock(*this, position);
  check_knowledge(*this, position);
  return position;
}

}  // namespace tablier::toc
