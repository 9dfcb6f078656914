#include <algorithm>
#include <map>
#include <mutex>

#include "engine/catalogue.hpp"
#include "engine/scoring.hpp"
#include "engine/support/error.hpp"
#include "engine/support/stopwatch.hpp"
#include "engine/support/text.hpp"
#include "search/leaves.hpp"
#include "train/opening_lines.hpp"
#include "train/selfplay/self_player.hpp"

namespace tablier {
namespace {

std::unique_ptr<Method> make_method(const MethodTools& tools) {
  const std::string& name = tools.config.method;
  if (name == "random") return random_method(tools);
  if (name == "alphabeta") return alphabeta_method(tools);
  if (name == "td") return td_method(tools);
  if (name == "returns") return returns_method(tools);
  if (name == "shots") return shots_method(tools);
  return gumbel_method(tools);
}

/// Opening a table takes longer than a generation, so it stays open.
Tables table_named(const std::string& name, const Game& game) {
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::string>, Tables> opened;
  const std::string& spec = game.info().spec;
  if (game.chance() != nullptr) refuse("selfplay.table is for games without chance");
  const std::scoped_lock lock(mutex);
  Tables& tables = opened[{spec, name}];
  if (tables.name().empty()) tables = cached_table_named(load_game(spec), name);
  if (tables.name().empty()) {
    const std::string largest = cached_tables(load_game(spec)).name();
    refuse("selfplay.table is \"{}\", but the largest table that `tablier solve {}` has made is {}",
           name, spec, largest.empty() ? "none" : largest);
  }
  return tables;
}

}  // namespace

PlayCounts& PlayCounts::operator+=(const PlayCounts& other) {
  games += other.games;
  finished += other.finished;
  draws += other.draws;
  plies += other.plies;
  simulations += other.simulations;
  seconds += other.seconds;
  longest_seconds = std::max(longest_seconds, other.longest_seconds);
  for (Seat seat = 0; seat < kMaxSeats; ++seat) scores[seat] += other.scores[seat];
  return *this;
}

SelfPlayer::SelfPlayer(const Game& game, const SelfPlayConfig& config, const Encoder& encoder,
                       const NetworkEvaluator& network, const NetworkEvaluator& older)
    : game_(game),
      config_(config),
      network_(network.twin()),
      older_(older.twin()),
      trajectory_(game, encoder),
      sampler_(game, encoder, config),
      method_(make_method({game, config, *network_, *older_, trajectory_, rng_, simulations_})) {
  if (!config.opening_lines.empty()) openings_ = split(config.opening_lines, '\n');
  if (!config.table.empty()) tables_ = table_named(config.table, game);
}

void SelfPlayer::open_at_random(Playthrough& playthrough, ChanceSampler& luck) {
  const std::size_t given = playthrough.moves().size();
  for (int plies = rng_.below(config_.opening_plies + 1); plies > 0; --plies) {
    const std::size_t before = playthrough.moves().size();
    luck.settle(playthrough);
    if (!playthrough.state().over())
      playthrough.play(plausible_move(game_, playthrough.state(), rng_));
    if (playthrough.state().over()) {
      playthrough.rewind((given + before) / 2);
      return;
    }
  }
}

/// Whether the rest would teach little, as a seat has as good as won or nobody makes progress.
bool SelfPlayer::is_settled(const State& state) const {
  constexpr int kSureSteps = 4;
  const std::span steps(trajectory_.steps());
  if (steps.size() < kSureSteps || steps.back().open) return false;
  const auto decided = [&](const Lookahead& step) {
    return std::ranges::max(std::span(step.estimate).first(game_.seats())) > config_.resign;
  };
  return (config_.patience > 0 && state.reversible >= config_.patience) ||
         (config_.resign < 1 && std::ranges::all_of(steps.last(kSureSteps), decided));
}

/// If the table has the state, its value becomes the target of the steps so far.
bool SelfPlayer::add_exact_step(const State& state) {
  const std::optional<double> payoff = tables_.payoff(state);
  if (!payoff) return false;
  Lookahead& step = trajectory_.add(state, state.actor(), 0);
  step.estimate[0] = static_cast<float>(*payoff);
  step.estimate[1] = 1 - step.estimate[0];
  step.followed = step.estimate;
  step.extras_carry = 1;
  return true;
}

SelfPlayResult SelfPlayer::play(std::uint64_t seed, const std::atomic<bool>& stop) {
  const Stopwatch watch;
  rng_ = Rng(derive_seed(seed, 0));
  ChanceSampler luck(derive_seed(seed, 1));
  simulations_ = 0;
  trajectory_.clear();
  const bool from_file = !openings_.empty() &&
                         (config_.openings_share == 1 || rng_.uniform() < config_.openings_share);
  Playthrough playthrough =
      from_file
          ? play_opening_line(game_, openings_[rng_.below(static_cast<int>(openings_.size()))])
          : Playthrough(game_);
  open_at_random(playthrough, luck);
  method_->begin();
  const State& state = playthrough.state();
  const int last_ply = state.plies + config_.most_plies;
  // Some games are played out, or the network would forget how to finish, and never be corrected.
  constexpr double kPlayedOut = 0.15;
  const bool may_settle = Rng(derive_seed(seed, 2)).uniform() > kPlayedOut;
  bool settled = false;
  bool solved = false;
  while (!state.over() && !stop) {
    solved = solved || add_exact_step(state);
    settled = may_settle && (solved || is_settled(state));
    if ((settled || state.plies >= last_ply) && can_be_judged(game_, state)) break;
    if (state.actor() == kChance) {
      method_->rest(state);
      luck.settle(playthrough);
    } else {
      playthrough.play(method_->choose(playthrough, rng_.uniform() < config_.random_moves));
    }
  }

  Forecast ending = state.over() ? trajectory_.outcome(state) : network_->forecast(state);
  if (settled && !state.over())
    std::copy_n(trajectory_.steps().back().estimate.begin(), game_.seats(), ending.begin());
  trajectory_.settle(ending);
  SelfPlayResult play_result{
      .counts = {.games = 1, .plies = state.plies, .simulations = simulations_},
      .records = sampler_.sample(trajectory_, rng_).records()};
  if (state.over()) {
    const Result result = game_.result(state);
    play_result.counts.finished = 1;
    play_result.counts.draws = is_draw(result, game_.seats()) ? 1 : 0;
    std::ranges::copy(scores_of(result, game_.seats(), game_.info().teams),
                      play_result.counts.scores.begin());
  }
  play_result.counts.seconds = play_result.counts.longest_seconds = watch.seconds();
  return play_result;
}

}  // namespace tablier
