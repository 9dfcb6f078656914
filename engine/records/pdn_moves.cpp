#include "engine/records/pdn_moves.hpp"

#include <algorithm>

#include "engine/games/dames/paths.hpp"
#include "engine/games/dames/rules.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::pdn {
namespace {

using dames::Position;
using dames::Rules;

constexpr std::size_t kMostReadings = 64;

/// One way to read the moves so far, as the last link of a chain.
struct Link {
  Position position;
  Move move;
  std::size_t previous;
  bool merged;  ///< Another reading led to this position too.
};

std::vector<Move> moves_written(const Position& position, std::string_view text) {
  const std::optional<dames::Path> path = dames::parse_path(text);
  return path ? dames::moves_along(position, *path) : std::vector<Move>{};
}

std::string illegal(const Position& position, std::string_view text) {
  if (!dames::parse_path(text)) {
    return quote(text) + " is not a move; write squares from 1 to 50, and remarks in braces";
  }
  MoveList legal;
  Rules::moves(position, legal);
  std::string shown;
  for (const Move move : legal) shown += " " + Rules::move_text(position, move);
  return fmt::format("illegal move {}{}", quote(text),
                     legal.empty() ? ": the game is over" : "; the legal moves are:" + shown);
}

/// Follows every reading of a line's short captures, until later moves leave only one.
class Settler {
 public:
  /// `ply` counts from White's first move.
  Settler(const Position& start, const Variation& line, int ply)
      : line_(line), ply_(ply), links_{{start, Move{0}, 0, false}} {}

  /// The chain from the start to the last move, or to the move before a fault.
  std::vector<Link> settle() {
    for (std::size_t i = 0; i < line_.moves.size() && extend(i); ++i) {
    }
    std::vector<Link> chain = chain_to(first_);
    if (!fault_ && links_.size() - first_ > 1) blame_ambiguity(chain, chain_to(first_ + 1));
    return chain;
  }

  const std::optional<Remark>& fault() const { return fault_; }

  Remark remark(std::size_t index, std::string text) const {
    return {line_.moves[index].line, ((ply_ + static_cast<int>(index)) / 2) + 1, std::move(text)};
  }

 private:
  bool extend(std::size_t index) {
    const std::string& text = line_.moves[index].text;
    const std::size_t end = links_.size();
    for (std::size_t previous = first_; previous < end; ++previous) {
      for (const Move move : moves_written(links_[previous].position, text)) {
        Position next = links_[previous].position;
        Rules::play(next, move);
        const auto twin = std::find_if(links_.begin() + end, links_.end(), [&](const Link& link) {
          return Rules::key(link.position) == Rules::key(next);
        });
        if (twin == links_.end()) {
          links_.push_back({next, move, previous, false});
        } else {
          twin->merged = true;
        }
      }
    }
    if (links_.size() == end) {
      fault_ = remark(index, illegal(links_[first_].position, text));
    } else if (links_.size() - end > kMostReadings) {
      fault_ = remark(index, "too many short captures are in doubt; write their whole paths");
    } else {
      first_ = end;
    }
    return !fault_;
  }

  std::vector<Link> chain_to(std::size_t last) const {
    std::vector<Link> chain{links_[last]};
    for (; last != 0; chain.push_back(links_[last])) last = links_[last].previous;
    std::ranges::reverse(chain);
    return chain;
  }

  void blame_ambiguity(const std::vector<Link>& one, const std::vector<Link>& other) {
    std::size_t index = 0;
    while (one[index + 1].move == other[index + 1].move) ++index;
    const std::string& text = line_.moves[index].text;
    const Position& position = one[index].position;
    fault_ = remark(index, dames::ambiguity(position, text, moves_written(position, text)));
  }

  const Variation& line_;
  int ply_;
  std::vector<Link> links_;
  std::size_t first_ = 0;  ///< From here on, the links are the readings that are still alive.
  std::optional<Remark> fault_;
};

/// `chain` starts at `ply`, and is the reading of `line`. The parser has limited the depth.
void check_variations(const Variation& line, const std::vector<Link>& chain, int ply,
                      WrittenGame& game) {
  for (std::size_t i = 0; i + 1 < chain.size(); ++i) {
    for (const Variation& variation : line.moves[i].variations) {
      if (variation.moves.empty()) continue;
      // A variation should replace the move before it, but annotators also continue from there.
      const std::string& first = variation.moves.front().text;
      const bool continues = !fits(chain[i].position, first) && fits(chain[i + 1].position, first);
      const std::size_t index = continues ? i + 1 : i;
      try {
        const Position start =
            variation.setup.empty() ? chain[index].position : parse_fen(variation.setup, variation);
        Settler settler(start, variation, ply + static_cast<int>(index));
        check_variations(variation, settler.settle(), ply + static_cast<int>(index), game);
        if (const auto& fault = settler.fault()) {
          game.note({fault->line, fault->move, "in a variation: " + fault->text});
        }
      } catch (const InputError& error) {
        game.note({line.moves[i].line, 0, fmt::format("in a variation: {}", error.what())});
      }
    }
  }
}

}  // namespace

bool fits(const Position& position, std::string_view text) {
  return !moves_written(position, text).empty();
}

Position parse_fen(std::string_view fen, const Variation& moves) {
  const std::string kept(trim(fen));
  return at_place("FEN " + quote(fen), [&] {
    if (!kept.starts_with('?')) return Rules::parse_position(kept);
    const Position black = Rules::parse_position("B" + kept.substr(1));
    if (!moves.moves.empty() && fits(black, moves.moves.front().text)) return black;
    return Rules::parse_position("W" + kept.substr(1));
  });
}

std::vector<Move> settle_moves(const Position& start, WrittenGame& game) {
  Settler settler(start, game.main, start.turn);
  const std::vector<Link> chain = settler.settle();
  game.fault = settler.fault();
  std::vector<Move> moves;
  for (std::size_t i = 1; i < chain.size(); ++i) {
    const std::string& text = game.main.moves[i - 1].text;
    const bool captures = Rules::gain(chain[i - 1].position, chain[i].move) > 0;
    if (captures != (text.find('x') != std::string::npos)) {
      game.note(settler.remark(
          i - 1, fmt::format("{} is {}", quote(text), captures ? "a capture" : "not a capture")));
    }
    if (chain[i].merged) {
      game.note(settler.remark(i - 1, "an earlier capture has two readings, which both lead here"));
    }
    moves.push_back(chain[i].move);
  }
  check_variations(game.main, chain, start.turn, game);
  return moves;
}

}  // namespace tablier::pdn
