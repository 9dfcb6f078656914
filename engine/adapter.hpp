#pragma once

#include <memory>

#include "engine/adapter_parts.hpp"
#include "engine/game.hpp"
#include "engine/legality.hpp"
#include "engine/scoring.hpp"
#include "engine/support/text.hpp"
#include "engine/walks.hpp"

namespace tablier {

/// Erases the type of a game's rules, and adds what all games share: the ply count and its cap.
template <GameRules R>
class Adapter final : public GameOf<R> {
  using Position = R::Position;
  using Game::info_;
  using GameOf<R>::rules_;
  static_assert(ListsMoves<R> != HasShots<R>, "a game either lists its moves or has shots");
  static_assert(HasChance<R> == (R::kKind != Kind::Deterministic));
  static_assert(HasSecrets<R> == (R::kKind == Kind::Hidden));
  static_assert(HasKey<R> || R::kKind != Kind::Deterministic, "search needs key(position)");

 public:
  Adapter(const GameEntry& entry, Spec& spec) : GameOf<R>(spec) {
    info_.max_plies = spec.integer("max-plies", 5000, {1, 1'000'000},
                                   "The game is drawn after this many moves by all sides.");
    spec.finish();
    info_.entry = entry;
    info_.spec = spec.canonical(entry.name);
    info_.options = spec.options();
    info_.kind = R::kKind;
    info_.seats = rules_.seats();
    info_.position_bytes = sizeof(Position);
    if constexpr (requires { rules_.teams(); }) info_.teams = rules_.teams();
    if constexpr (requires { rules_.learned_as(); }) info_.learned_as = rules_.learned_as();
    if constexpr (requires { R::kPiecesLeave; }) info_.pieces_leave = R::kPiecesLeave;
    if constexpr (HasSymmetries<R>) info_.symmetries = rules_.symmetries();
    if constexpr (HasChance<R>) this->chance_ = own<parts::ChanceOf<R>>(chance_part_);
    if constexpr (HasSecrets<R>) this->secrets_ = own<parts::SecretsOf<R>>(secrets_part_);
    if constexpr (HasShots<R>) this->shots_ = own<parts::ShotsOf<R>>(shots_part_);
  }

  template <FeatureSetOf<R> F>
  void add_feature_set() {
    Rng rng;
    State state = initial();
    while (state.actor() == kChance) play(state, this->chance_->sample(state, rng), state);
    this->encoders_.push_back(
        std::make_unique<parts::EncoderOf<R, F>>(rules_, state, random_move(state, rng)));
  }

  State state_of(const Position& position) const override {
    State state{};
    store(position, 0, state);
    return state;
  }

  State initial() const override {
    if constexpr (requires { rules_.start(); }) return state_of(rules_.start());
    return state_of(rules_.initial());
  }

  Seat mover(const State& state) const override {
    if constexpr (HasChance<R>) return rules_.mover(at(state));
    return state.actor();
  }

  void moves(const State& state, MoveList& out) const override {
    out.clear();
    if constexpr (ListsMoves<R>) {
      if (state.actor() >= 0) rules_.moves(at(state), out);
    }
  }

  int count_moves(const State& state) const override {
    if constexpr (requires { rules_.count_moves(at(state)); }) {
      return state.actor() >= 0 ? rules_.count_moves(at(state)) : 0;
    }
    return Game::count_moves(state);
  }

  Move random_move(const State& state, Rng& rng) const override {
    return walks::random_move(rules_, at(state), rng);
  }

  void play(const State& from, Move move, State& to) const override {
    Position position = at(from);
    rules_.play(position, move);
    store(position, from.plies + (from.actor() == kChance ? 0 : 1), to);
  }

  Result result(const State& state) const override {
    return state.ending == Ending::Rules ? rules_.result(at(state)) : Result{};
  }

  Values payoff(const State& state) const override {
    if constexpr (requires { rules_.payoff(at(state)); }) {
      if (state.ending == Ending::Rules) return rules_.payoff(at(state));
    }
    return scores_of(result(state), info_.seats, info_.teams);
  }

  Result conceded(const State& state, Seat loser, Concession how) const override {
    Result result = lost_by(loser, info_.teams);
    if constexpr (requires { rules_.conceded_points(at(state), loser, how); }) {
      result.points = rules_.conceded_points(at(state), loser, how);
    }
    return result;
  }

  std::vector<Move> resignations(const State& state, Seat loser) const override {
    if constexpr (requires { rules_.resignations(at(state), loser); }) {
      if (!state.over()) return rules_.resignations(at(state), loser);
    }
    return {};
  }

  std::optional<Move> implied_move(const State& state) const override {
    if constexpr (requires { rules_.implied_move(at(state)); }) {
      if (!state.over()) return rules_.implied_move(at(state));
    }
    return std::nullopt;
  }

  int stake(const State& state) const override {
    if constexpr (requires { rules_.stake(at(state)); }) return rules_.stake(at(state));
    return 1;
  }

  Strengths strengths(const State& state) const override { return rules_.strengths(at(state)); }

  int gain(const State& state, Move move) const override {
    if constexpr (requires { rules_.gain(at(state), move); }) return rules_.gain(at(state), move);
    return 0;
  }

  void playout(State& state, History& history, Rng& rng) const override {
    if (state.over()) return;
    // Local copies stay in registers.
    Position position = at(state);
    int plies = state.plies;
    Rng local = rng;
    const Ending ending = walks::playout(rules_, position, plies, info_.max_plies, history, local);
    rng = local;
    store(position, plies, state);
    state.finish(ending);
  }

  std::uint64_t perft(const State& state, int depth) const override {
    if constexpr (ListsMoves<R>) return depth == 0 ? 1 : walks::perft(rules_, at(state), depth);
    refuse("perft cannot count shots: they are real numbers");
  }

  State transform(const State& state, int symmetry) const override {
    State image = state;
    if constexpr (HasSymmetries<R>) {
      store(rules_.transform(at(state), symmetry), state.plies, image);
      if (state.over()) image.finish(state.ending);
    }
    return image;
  }

  Move transform(const State& state, Move move, int symmetry) const override {
    if constexpr (HasSymmetries<R>) return rules_.transform(at(state), move, symmetry);
    return move;
  }

  State afresh(const State& state) const override {
    Position position = at(state);
    if constexpr (requires { rules_.reset_counts(position); }) rules_.reset_counts(position);
    State fresh;
    store(position, 0, fresh);
    return fresh;
  }

  Census census(const State& state) const override {
    Census census;
    rules_.census(at(state), census);
    return census;
  }

  std::string position_text(const State& state) const override {
    return rules_.position_text(at(state));
  }

  State parse_view(std::string_view text) const override {
    if (trim(text) == "start") return initial();
    return at_place("position " + quote(text),
                    [&] { return state_of(rules_.parse_position(trim(text))); });
  }

  State parse_position(std::string_view text) const override {
    const State state = parse_view(text);
    if constexpr (HasSecrets<R>) {
      if (rules_.is_view(at(state))) {
        refuse("position {} is one seat's view; give every hand", quote(text));
      }
    }
    return state;
  }

  std::string move_text(const State& state, Move move) const override {
    return rules_.move_text(at(state), move);
  }

  Move parse_move(const State& state, std::string_view text) const override {
    text = trim(text);
    check_turn(*this, state, text);
    if constexpr (requires { rules_.parse_move(at(state), text); }) {
      const Move move = rules_.parse_move(at(state), text);
      check_legal(*this, state, move, text);
      return move;
    }
    return find_listed(*this, state, text);
  }

  std::string board_text(const State& state) const override { return rules_.board_text(at(state)); }

 private:
  static const Position& at(const State& state) { return state.as<Position>(); }

  // If this were not inlined, it would reload the position from the stack in wider pieces than it
  // was stored in, which defeats the processor's store forwarding.
  [[gnu::always_inline]] void store(const Position& position, int plies, State& state) const {
    new (state.bytes.data()) Position(position);
    state.plies = plies;
    state.key = 0;
    state.reversible = 0;
    if constexpr (HasKey<R>) state.key = rules_.key(position);
    if constexpr (HasDrawRules<R>) state.reversible = std::min(rules_.reversible(position), 0xffff);
    const Actor actor = rules_.actor(position);
    state.ending = walks::ending_of(rules_, position, actor, plies >= info_.max_plies);
    state.acts = static_cast<std::int8_t>(state.ending == Ending::None ? actor : kNobody);
  }

  template <class Part, class Interface>
  const Interface* own(std::unique_ptr<const Interface>& owner) const {
    owner = std::make_unique<Part>(rules_);
    return owner.get();
  }

  std::unique_ptr<const Chance> chance_part_;
  std::unique_ptr<const Secrets> secrets_part_;
  std::unique_ptr<const Shots> shots_part_;
};

/// The `load` of a `GameEntry`: rules, then feature sets, newest first.
template <GameRules R, FeatureSetOf<R>... Features>
GamePtr adapt(const GameEntry& entry, Spec& spec) {
  static_assert(sizeof...(Features) > 0, "a game needs a feature set");
  auto game = std::make_shared<Adapter<R>>(entry, spec);
  (game->template add_feature_set<Features>(), ...);
  return game;
}

}  // namespace tablier
