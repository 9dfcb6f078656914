#include "arena/play/openings.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

#include "agents/reference/ladder.hpp"
#include "arena/play/book.hpp"
#include "arena/play/digest.hpp"
#include "engine/scoring.hpp"
#include "engine/support/encoding.hpp"
#include "engine/support/error.hpp"
#include "engine/support/input_file.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// What a sort of random opening aims at.
struct OpeningAim {
  double lines;    ///< It is long enough once it is one of so many.
  int most_plies;  ///< In a game with few choices.
  /// Bounds on how far the expected score of the seat that stands out is from one half.
  float least_edge;
  float most_edge;
};
constexpr OpeningAim kLevelAim{.lines = 1e5, .most_plies = 16, .least_edge = 0, .most_edge = 0.15F};
constexpr OpeningAim kUnbalancedAim{
    .lines = 1e15, .most_plies = 48, .least_edge = 0.1F, .most_edge = 0.35F};

/// Faults of an opening that outweigh any edge.
constexpr float kNearlyOver = 1;
constexpr float kAlreadyOver = 2;

Playthrough random_line(const Game& game, std::optional<int> plies, const OpeningAim& aim,
                        Rng& rng) {
  Playthrough line(game);
  ChanceSampler luck(rng.next());
  // Where chance varies the game anyway, each seat makes about one move.
  if (!plies && game.chance() != nullptr) plies = game.seats() * (aim.least_edge > 0 ? 3 : 1);
  double lines = 1;
  MoveList moves;
  for (int ply = 0; plies ? ply < *plies : ply < aim.most_plies && lines < aim.lines; ++ply) {
    luck.settle(line);
    if (line.state().over()) break;
    if (game.shots() != nullptr) {
      line.play(game.shots()->propose(line.state(), rng));
      luck.settle(line);
    } else {
      game.moves(line.state(), moves);
      lines *= moves.size();
      line.play(moves[rng.below(moves.size())]);
    }
  }
  return line;
}

Values expected_scores(const Game& game, const State& state) {
  if (state.over()) return game.payoff(state);
  return scores_of(game.strengths(state), game.seats(), game.info().teams);
}

/// The state after each side has taken, for a few plies, whatever looks best at once: pending
/// captures and mills are cashed in.
State after_greedy_plies(const Game& game, State state) {
  constexpr int kPlies = 4;
  MoveList moves;
  for (int ply = 0; ply < kPlies && state.actor() >= 0 && game.shots() == nullptr; ++ply) {
    game.moves(state, moves);
    Move best = moves[0];
    float most = -1;
    for (const Move move : moves) {
      const float score = expected_scores(game, game.after(state, move))[state.actor()];
      if (score <= most) continue;
      most = score;
      best = move;
    }
    game.play(state, best, state);
  }
  return state;
}

/// How far a state is from the aim; 0 if it will do.
float opening_fault(const Game& game, const State& state, const OpeningAim& aim) {
  if (state.over()) return kAlreadyOver;
  const State later = after_greedy_plies(game, state);
  if (later.over()) return kNearlyOver;
  const Values scores = expected_scores(game, later);
  float edge = 0;
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    edge = std::max(edge, std::abs(scores[seat] - 0.5F));
  }
  return std::max({0.0F, aim.least_edge - edge, edge - aim.most_edge});
}

Playthrough random_opening(const Game& game, std::optional<int> plies, const OpeningAim& aim,
                           Rng rng) {
  constexpr int kTries = 16;
  constexpr int kMostTries = 2000;
  Playthrough best(game);
  float least = kAlreadyOver;
  for (int tried = 0; least > 0 && tried < (least < kNearlyOver ? kTries : kMostTries); ++tried) {
    Playthrough line = random_line(game, plies, aim, rng);
    const float fault = opening_fault(game, line.state(), aim);
    if (fault >= least) continue;
    least = fault;
    best = std::move(line);
  }
  if (least == kAlreadyOver) {
    refuse("random openings of {} keep ending the game; ask for fewer with --opening-plies",
           game.info().spec);
  }
  return best;
}

void warn_of_repeats(const Game& game, const Openings& book, std::string_view place) {
  std::unordered_set<std::uint64_t> different;
  for (std::int64_t set = 0; set < std::ssize(book.positions); ++set) {
    different.insert(text_digest(game.position_text(book.open(game, set, 0).state()), 0));
  }
  if (different.size() == book.positions.size()) return;
  log::warn("{} has {} openings, but they lead to only {}", place, book.positions.size(),
            counted(std::ssize(different), "different position"));
}

}  // namespace

Openings Openings::varied(const Game& game) {
  return {.sort = game.chance() == nullptr ? Sort::Random : Sort::Initial};
}

Playthrough Openings::open(const Game& game, std::int64_t set, std::uint64_t seed) const {
  if (sort == Sort::Initial) return Playthrough(game);
  if (sort == Sort::Listed) {
    const std::size_t index = set % std::max<std::int64_t>(std::ssize(positions), 1);
    Playthrough opening(game, positions.at(index));
    if (!lines.empty()) {
      for (const Move move : lines.at(index)) opening.play(move);
    }
    return opening;
  }
  return random_opening(game, plies, sort == Sort::Random ? kLevelAim : kUnbalancedAim, Rng(seed));
}

Openings Openings::only(std::int64_t set) const {
  if (sort != Sort::Listed) return *this;
  const std::size_t place = static_cast<std::size_t>(set) % positions.size();
  Openings one{.sort = sort, .positions = {positions[place]}};
  if (!lines.empty()) one.lines = {lines[place]};
  return one;
}

std::string Openings::text(const Game& game) const {
  if (sort == Sort::Initial) return "initial";
  if (sort == Sort::Listed) {
    std::uint64_t digest = 0;
    for (std::int64_t set = 0; set < std::ssize(positions); ++set) {
      const Playthrough opening = open(game, set, 0);
      digest = text_digest(game.position_text(opening.start()), digest);
      for (const std::string& token : opening.tokens()) digest = text_digest(token, digest);
    }
    return fmt::format("file:positions={},digest={:016x}", positions.size(), digest);
  }
  return (sort == Sort::Random ? "random" : "unbalanced") +
         (plies ? fmt::format(":plies={}", *plies) : "");
}

Openings load_openings(const Game& game, const std::string& source, std::optional<int> plies) {
  using enum Openings::Sort;
  if (source == "unbalanced") return {.sort = Unbalanced, .plies = plies};
  if (source == "random" || (source.empty() && plies)) return {.sort = Random, .plies = plies};
  if ((source == "initial" || source == "reference") && plies) {
    refuse("opening plies are for random or unbalanced openings, or a file of games");
  }
  if (source.empty() || source == "initial") return {};
  if (source == "reference") {
    const std::string_view text = ladder_of(game).openings();
    if (text.empty()) return {};
    return {.sort = Listed, .positions = parse_openings(game, text, source)};
  }
  constexpr std::size_t kMostBytes = std::size_t{1} << 28;
  const std::string bytes =
      at_place("openings are initial, random, unbalanced, reference or a file",
               [&] { return read_text_bytes(source, kMostBytes); });
  Openings book = parse_book(game, TextDecoder(source).decode(bytes), source, plies);
  warn_of_repeats(game, book, source);
  return book;
}

std::vector<State> parse_openings(const Game& game, std::string_view text, std::string_view place) {
  std::vector<State> positions;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1);
    const std::string_view line = trim(text.substr(0, end + 1));
    text.remove_prefix(end + 1);
    if (line.empty() || line.starts_with('#')) continue;
    at_place(fmt::format("{}:{}", place, number), [&] {
      positions.push_back(game.parse_position(line));
      if (positions.back().over()) refuse("the game is already over in {}", quote(line));
    });
  }
  if (positions.empty()) refuse("{} has no positions; write one on each line", place);
  return positions;
}

}  // namespace tablier
