#include "engine/records/pdn_tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/records/replay.hpp"
#include "engine/records/tags.hpp"
#include "engine/support/text.hpp"

namespace tablier::pdn {
namespace {

/// Two scores that make 1, 2 or 10. Whatever advantage they give, it is a draw unless one is 0.
std::optional<Result> parse_score(std::string_view written) {
  std::string text(written);
  std::erase(text, ' ');
  constexpr std::array<std::string_view, 6> kDraws{"1/2-1/2", "\u00bd-\u00bd", "1+-1-",
                                                   "1--1+",   "11/2-1/2",      "1/2-11/2"};
  if (std::ranges::count(kDraws, text) > 0) return Result{};
  const std::vector<std::string_view> halves = split(text, '-');
  const double white = to_real(halves.front()).value_or(-1);
  const double black = to_real(halves.back()).value_or(-1);
  const auto make = [&](int total) { return std::abs(white + black - total) < 1e-6; };
  if (halves.size() != 2 || std::min(white, black) < 0) return std::nullopt;
  if (!make(1) && !make(2) && !make(10)) return std::nullopt;
  return white > 0 && black > 0 ? Result{} : Result::won_by(white > black ? 0 : 1);
}

/// A Delft score looks like a move, so only its place and the Result tag give it away.
void find_terminator(WrittenGame& game) {
  std::vector<WrittenMove>& moves = game.main.moves;
  if (!game.terminator.empty()) return;
  if (!moves.empty() && moves.back().text == game.value("Result") &&
      parse_score(moves.back().text)) {
    game.terminator = moves.back().text;
    moves.pop_back();
  } else {
    game.note({game.last_line, 0, "the game ends with no result or *"});
  }
}

std::optional<Result> result_of(WrittenGame& game) {
  const std::string written = game.value("Result");
  const std::optional<Result> tagged = parse_score(written);
  const std::optional<Result> last = parse_score(game.terminator);
  constexpr std::array<std::string_view, 5> kNoResult{"", "*", "?", "-", "0-0"};
  if (!tagged && !last && std::ranges::count(kNoResult, written) == 0) {
    game.note({game.line, 0, quote(written) + " is not a known result, so the game has none"});
  }
  if (tagged && last && !same_order(*tagged, *last, 2)) {
    game.note({game.last_line, 0,
               fmt::format("it ends with {}, but its Result tag says {}, which is kept",
                           game.terminator, written)});
  }
  return tagged ? tagged : last;
}

void copy_tags(const WrittenGame& game, GameRecord& record) {
  record.players = {game.value("White"), game.value("Black")};
  if (game.tag("WhiteAgent") != nullptr) {
    record.agents = {game.value("WhiteAgent"), game.value("BlackAgent")};
  }
  record.ending = game.value("Termination");
  record.set = to_integer(game.value("Set"));
  record.seed = to_unsigned(game.value("Seed"));
  for (const auto& tag : game.tags) {
    const bool known = !tag.second.empty() && tag.second != "?" && tag.second != kUnknownDate;
    if (known && !is_field_tag(tag.first, tag.second)) record.tags.push_back(tag);
  }
}

}  // namespace

void read_heading(WrittenGame& game, GameRecord& record) {
  find_terminator(game);
  record.result = result_of(game);
  copy_tags(game, record);
}

}  // namespace tablier::pdn
