#include <algorithm>
#include <tuple>

#include "engine/catalogue.hpp"
#include "engine/games/dames/paths.hpp"
#include "engine/games/dames/rules.hpp"
#include "engine/records/pdn.hpp"
#include "engine/records/pdn_lines.hpp"
#include "engine/records/pdn_moves.hpp"
#include "engine/records/pdn_tags.hpp"
#include "engine/records/pdn_variants.hpp"
#include "engine/support/error.hpp"
#include "engine/support/random.hpp"

namespace tablier {
namespace pdn {
namespace {

/// Turns written games into records.
class Interpreter {
 public:
  explicit Interpreter(Reading reading) : reading_(reading) {}

  /// A refusal is about the whole game; a bad move becomes its fault.
  GameRecord record(WrittenGame& game) {
    GameRecord record;
    if (game.fault) return record;
    // Other programs use this tag for names of their own.
    const std::string variant = game.value("Variant");
    const std::string spec = variant.starts_with("dames:") ? variant : "dames";
    if (spec != dames_->info().spec) dames_ = load_game(spec);
    record.game = dames_->info().spec;
    read_heading(game, record);
    if (reading_ == Reading::Whole) read_lines(*dames_, game, record);
    return record;
  }

  /// The same, with every refusal as the game's fault, and with its kind of draughts checked.
  void read(WrittenGame& game, ReadGame& read) {
    constexpr std::string_view kDoubt =
        "it may be 8x8 checkers, since it uses no square above 32; if it is on 100 squares, add "
        "[GameType \"20\"]";
    if (std::string cause = other_variant(game); !cause.empty()) {
      read.other_game = true;
      game.fault = {game.line, 0, std::move(cause)};
      return;
    }
    const bool doubtful = may_be_checkers(game);
    read.moves_hash = hash_of_moves(game.main);
    read.plies = std::ssize(game.main.moves);
    try {
      read.record = record(game);
    } catch (const InputError& error) {
      game.fault = {game.line, 0, error.what()};
    }
    if (doubtful && game.fault) game.fault->text += fmt::format(" ({})", kDoubt);
    if (doubtful) game.note({game.line, 0, std::string(kDoubt)});
  }

 private:
  static std::uint64_t hash_of_moves(const Variation& line) {
    std::uint64_t hash = std::hash<std::string>{}(line.setup);
    for (const WrittenMove& move : line.moves) {
      hash = derive_seed(hash, std::hash<std::string>{}(move.text));
    }
    return hash;
  }

  Reading reading_;
  GamePtr dames_ = load_game("dames");
};

/// Whether this is only a title or a leftover: it has no tags, and no move that could open a game.
bool is_stray(const WrittenGame& game, bool first) {
  if (!game.tags.empty() || !game.main.setup.empty()) return false;
  const std::vector<WrittenMove>& moves = game.main.moves;
  if (moves.empty()) return game.terminator.empty() || !first;
  if (!other_variant(game).empty() && moves.size() > 1) return false;
  const auto opens = [](const WrittenMove& move) {
    return fits(dames::Rules::initial(), move.text);
  };
  if (std::ranges::any_of(moves, opens)) return false;
  const bool prose = !dames::parse_path(moves.front().text) && game.terminator.empty();
  return prose || (!first && moves.size() == 1);
}

}  // namespace
}  // namespace pdn

void read_pdn(std::string_view name, std::string_view text, const RecordVisitor& visitor) {
  pdn::Parser parser(text);
  pdn::Interpreter interpreter(visitor.reading);
  int number = 0;
  while (std::optional<pdn::WrittenGame> game = parser.next()) {
    if (pdn::is_stray(*game, number == 0)) {
      if (!visitor.warning) continue;
      visitor.warning(fmt::format("{}:{}: this text belongs to no game, and is skipped{}", name,
                                  game->line, game->fault ? ": " + game->fault->text : ""));
      continue;
    }
    ++number;
    const auto message = [&](const pdn::Remark& remark) {
      return fmt::format("{}:{}: game {}{}: {}", name, remark.line, number,
                         remark.move > 0 ? fmt::format(", move {}", remark.move) : "", remark.text);
    };
    ReadGame read;
    read.place = fmt::format("{}:{}: game {}", name, game->line, number);
    interpreter.read(*game, read);
    if (game->fault) {
      read.error = message(*game->fault);
    } else if (visitor.warning) {
      std::ranges::sort(game->slips, {}, [](const pdn::Remark& slip) {
        return std::tie(slip.line, slip.move, slip.text);
      });
      for (const pdn::Remark& slip : game->slips) visitor.warning(message(slip));
    }
    visitor.game(read);
  }
}

}  // namespace tablier
