#include "engine/actions/saved.hpp"

#include <bit>

#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

constexpr std::size_t kMostSavedBytes = std::size_t{1} << 30;
constexpr std::size_t kMostSavedLineBytes = std::size_t{64} << 20;
constexpr std::uint64_t kSavedVersion = 1;

/// Takes a text's lines in order.
class SavedLines {
 public:
  SavedLines(std::string_view text, std::string_view format) : rest_(text) {
    if (text.size() > kMostSavedBytes) refuse("a {} may have at most 1 GiB", format);
    if (next() != format) refuse("this is not a {}", format);
    if (number("version") != kSavedVersion) {
      refuse("this {} is from a newer release; upgrade Tablier to read it", format);
    }
  }

  std::string_view next() {
    const std::size_t end = rest_.find('\n');
    if (end == std::string_view::npos) refuse("the saved text is cut short");
    if (end > kMostSavedLineBytes) refuse("a saved line may have at most 64 MiB");
    const std::string_view line = rest_.substr(0, end);
    rest_.remove_prefix(end + 1);
    return line;
  }

  std::uint64_t number(std::string_view what, std::uint64_t most = ~std::uint64_t{0}) {
    return number_in(next(), what, most);
  }

  static std::uint64_t number_in(std::string_view text, std::string_view what, std::uint64_t most) {
    const std::optional<std::uint64_t> value = to_unsigned(text);
    if (!value || *value > most) refuse("{} is no {}", quote(text), what);
    return *value;
  }

  /// A seat, or nothing for an empty line.
  std::optional<Seat> seat(const Game& game) {
    const std::string_view line = next();
    if (line.empty()) return std::nullopt;
    return static_cast<Seat>(number_in(line, "seat", game.seats() - 1));
  }

  std::int64_t left() const { return std::ranges::count(rest_, '\n'); }

  void finish() const {
    if (!rest_.empty()) refuse("the saved text goes on after its end");
  }

 private:
  std::string_view rest_;
};

std::string heading_lines(std::string_view format, const Game& game) {
  return fmt::format("{}\n{}\n{}\n", format, kSavedVersion, game.info().spec);
}

std::string position_lines(const Game& game, const State& state) {
  return fmt::format("{}\n{}\n{}\n", game.position_text(state), state.plies, name_of(state.ending));
}

State read_position(SavedLines& lines, const Game& game, std::optional<Seat> viewer) {
  const std::string_view text = lines.next();
  State state = viewer ? game.view(game.parse_view(text), *viewer) : game.parse_position(text);
  if (viewer && (game.secrets() == nullptr || game.position_text(state) != text)) {
    refuse("{} is not seat {}'s view", quote(text), *viewer);
  }
  state.plies = static_cast<int>(lines.number("count of plies", game.info().max_plies));
  const std::string_view ending = lines.next();
  // A position does not show these two endings.
  for (const Ending unseen : {Ending::Repetition, Ending::Cap}) {
    if (!state.over() && ending == name_of(unseen)) state.finish(unseen);
  }
  if (ending != name_of(state.ending)) refuse("{} is not how this game stands", quote(ending));
  return state;
}

std::string play_lines(const Playthrough& playthrough, const ActionPath& path) {
  std::vector<std::string> actions;
  for (const Action action : path) actions.push_back(std::to_string(action));
  return fmt::format("{}\n{}\n", join(playthrough.tokens(), " "), join(actions, " "));
}

ActionPath read_path(SavedLines& lines, const Game& game, const State& state) {
  ActionPath path;
  for (const std::string_view word : words(lines.next())) {
    const auto action = static_cast<Action>(SavedLines::number_in(word, "action", kMaxActions));
    if (layout_for(game)->extend(state, path, action)) refuse("the saved actions end their move");
  }
  return path;
}

std::string within_limit(std::string text) {
  if (text.size() > kMostSavedBytes) refuse("it would take over 1 GiB; save smaller batches");
  return text;
}

}  // namespace

std::string saved_text(const SavedState& saved) {
  const auto& [game, playthrough, viewer, path] = saved;
  return heading_lines("tablier-state", *game) + (viewer ? std::to_string(*viewer) : "") + "\n" +
         position_lines(*game, playthrough.start()) + play_lines(playthrough, path);
}

SavedState parse_saved_state(std::string_view text) {
  SavedLines lines(text, "tablier-state");
  const GamePtr game = load_game(lines.next());
  const std::optional<Seat> viewer = lines.seat(*game);
  SavedState saved{game, {*game, read_position(lines, *game, viewer)}, viewer};
  for (const std::string_view token : words(lines.next())) {
    if (viewer) refuse("a view has no moves");
    saved.playthrough.play(token);
  }
  const State& state = saved.playthrough.state();
  if (!viewer || state.actor() == viewer) {
    saved.path = read_path(lines, *game, state);
  } else if (!lines.next().empty()) {
    refuse("a view has no actions of another seat");
  }
  lines.finish();
  return saved;
}

std::string saved_text(const GameBatch& batch) {
  const auto number = [](Rng rng) { return std::bit_cast<std::uint64_t>(rng); };
  std::string text = heading_lines("tablier-batch", *batch.game_);
  text += fmt::format("{}\n{}\n", batch.size(), number(batch.rng_));
  for (const GameBatch::Slot& slot : batch.slots_) {
    text += fmt::format("{}\n{}", number(slot.seeds), play_lines(slot.playthrough, slot.path));
  }
  text += fmt::format("{}\n", batch.ended_.size());
  for (const auto& [index, seat, state] : batch.ended_) {
    text += fmt::format("{}\n{}\n{}", index, seat, position_lines(*batch.game_, state));
  }
  return within_limit(std::move(text));
}

GameBatch parse_saved_batch(std::string_view text) {
  SavedLines lines(text, "tablier-batch");
  const GamePtr game = load_game(lines.next());
  const auto size = static_cast<int>(lines.number("size", GameBatch::kMostGames));
  if (size > lines.left() / 3) refuse("the saved text is cut short");
  GameBatch batch(game, size, lines.number("seed"));
  for (GameBatch::Slot& slot : batch.slots_) {
    slot.seeds = Rng(lines.number("seed"));
    slot.luck = ChanceSampler(Rng(slot.seeds).next());
    slot.playthrough = batch.unplayed_;
    const State& state = slot.playthrough.state();
    for (const std::string_view token : words(lines.next())) {
      if (state.actor() == kChance) slot.luck.sample(*game, state);  // Uses up the same number.
      slot.playthrough.play(token);
    }
    if (state.actor() < 0) refuse("a seat must act in each game of a batch");
    slot.path = read_path(lines, *game, state);
  }
  for (std::uint64_t ended = lines.number("count of games", size); ended > 0; --ended) {
    const auto index = static_cast<int>(lines.number("index", size - 1));
    const auto seat = static_cast<Seat>(lines.number("seat", game->seats() - 1));
    const State state = read_position(lines, *game, std::nullopt);
    if (!state.over() || (!batch.ended_.empty() && index <= batch.ended_.back().index)) {
      refuse("game {} is not among those that ended, in order", index);
    }
    batch.ended_.push_back({index, seat, state});
  }
  lines.finish();
  return batch;
}

}  // namespace tablier
