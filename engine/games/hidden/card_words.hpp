#pragma once

#include <vector>

#include "engine/games/hidden/cards.hpp"
#include "engine/story/message.hpp"

namespace tablier::hidden {

/// Cards of one rank as a player names them: "an ace", "two 7s".
inline Message rank_words(const CardNames& names, int rank, int copies = 1) {
  constexpr std::string_view kLetters = "A23456789TJQKX";
  constexpr std::array<std::array<const char*, 2>, kRanks> kWords{{{"an ace", "aces"},
                                                                   {"a 2", "2s"},
                                                                   {"a 3", "3s"},
                                                                   {"a 4", "4s"},
                                                                   {"a 5", "5s"},
                                                                   {"a 6", "6s"},
                                                                   {"a 7", "7s"},
                                                                   {"an 8", "8s"},
                                                                   {"a 9", "9s"},
                                                                   {"a 10", "10s"},
                                                                   {"a jack", "jacks"},
                                                                   {"a queen", "queens"},
                                                                   {"a king", "kings"},
                                                                   {"a joker", "jokers"}}};
  const auto [one, many] = kWords[kLetters.find(names.letter(rank))];
  if (copies == 1) return Message(one);
  return {"{copies, plural, =2 {two {cards}} =3 {three {cards}} other {four {cards}}}",
          {{"copies", copies}, {"cards", Message(many)}}};
}

/// The same for each rank among `cards`, the lowest first.
inline std::vector<Message> card_words(const CardNames& names, Cards cards) {
  std::vector<Message> words;
  for (const int rank : Each(cards.ranks())) words.push_back(rank_words(names, rank, cards[rank]));
  return words;
}

}  // namespace tablier::hidden
