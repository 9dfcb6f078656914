// Toy games, each broken in one way, prove that every check of the conformance suite can fail.

#include <algorithm>
#include <cmath>

#include "engine/adapter.hpp"
#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/conformance.hpp"

namespace tablier::testing {
namespace {

struct ToyPosition {
  std::array<int, 2> piles{6, 6};
  int taken = 0;
  Seat turn = 0;
  int drawing = 0;                 ///< 1 while the mover waits for a card.
  std::array<int, 2> cards{1, 1};  ///< 1 to 3, or 0 where a view hides one.
  int unprinted = 0;
};

/// Take one or two from either pile; the last to take wins. With chance, each turn starts with a
/// card that does nothing. The option `flaw` breaks one rule.
template <Kind kSort>
class Toy {
 public:
  using Position = ToyPosition;
  static constexpr Kind kKind = kSort;
  static constexpr bool kDraws = kSort != Kind::Deterministic;

  explicit Toy(Spec& spec) : flaw_(spec.text("flaw").value_or("")) {}
  bool has(const char* flaw) const { return flaw_ == flaw; }

  static int seats() { return 2; }
  static Position initial() { return {}; }
  static Seat mover(const Position& at) { return at.turn; }

  Actor actor(const Position& at) const {
    if (at.piles[0] + at.piles[1] == 0 && !has("stuck")) return kNobody;
    return at.drawing != 0 ? kChance : at.turn;
  }

  /// A move is twice the pile, plus 1 to take two.
  void moves(const Position& at, MoveList& out) const {
    for (unsigned move = 0; move < 4; ++move) {
      if (has("lopsided") && move == 3) continue;
      if (at.piles[move / 2] > static_cast<int>(move % 2)) out.push({move});
    }
    if (has("twice")) out.push(out[0]);
    while (has("overflow") && at.taken > 0) out.push({});
  }

  int count_moves(const Position& at) const
    requires(!kDraws)
  {
    MoveList list;
    moves(at, list);
    return list.size() + (has("miscount") ? 1 : 0);
  }

  Move random_move(const Position& at, Rng& rng) const {
    MoveList list;
    moves(at, list);
    if (has("forgetful")) rng = Rng(++draws_);
    return list[has("biased") ? 0 : rng.below(list.size())];
  }

  void play(Position& at, Move move) const {
    const int number = static_cast<int>(move.bits);
    if (at.drawing != 0) {
      at.cards[at.turn] = number;
      at.drawing = 0;
      return;
    }
    const int size = has("endless") ? 0 : has("alike") ? 1 : 1 + (number % 2);
    at.piles[number / 2] -= size;
    at.taken += has("leak") ? 1 : size;
    at.turn = 1 - at.turn;
    at.drawing = kDraws ? 1 : 0;
    at.unprinted = has("unprinted") ? 1 : 0;
  }

  Result result(const Position& at) const {
    return has("no-first") ? Result{.place = {1, 2}} : Result::won_by(1 - at.turn);
  }

  Strengths strengths(const Position& /*at*/) const { return {has("nan") ? NAN : 0}; }

  static void census(const Position& at, Census& out) {
    out.push(at.piles[0] + at.piles[1] + at.taken);
  }

  std::uint64_t key(const Position& at) const {
    if (kDraws) return 0;
    return derive_seed(at.piles[0], has("half-key") ? 0 : at.piles[1], at.turn);
  }

  static int symmetries() { return 2; }

  static Position transform(Position at, int symmetry) {
    std::swap(at.piles[0], at.piles[symmetry]);
    return at;
  }

  static Move transform(const Position& /*at*/, Move move, int symmetry) {
    return {move.bits ^ static_cast<unsigned>(2 * symmetry)};
  }

  Move sample(const Position& /*at*/, Rng& rng) const
    requires kDraws
  {
    return {1U + rng.below(has("loaded") ? 2 : 3)};
  }

  void outcomes(const Position& /*at*/, OutcomeList& out) const {
    for (unsigned card = 1; card <= 3; ++card) out.push({{card}, has("sum") ? 0.3 : 1.0 / 3});
  }

  Position view(Position at, Seat seat) const
    requires(kSort == Kind::Hidden)
  {
    if (has("marked") && !is_view(at)) at.unprinted = at.cards[1 - seat];
    at.cards[1 - seat] = 0;
    return at;
  }

  static bool is_view(const Position& at) { return at.cards[0] * at.cards[1] == 0; }

  Position sample_world(Position at, Rng& rng) const {
    for (int& card : at.cards) {
      if (card == 0 || has("reshuffle")) card = at.unprinted > 0 ? at.unprinted : 1 + rng.below(3);
    }
    at.unprinted = 0;
    return at;
  }

  std::string seen_text(const Position& at, Move move, Seat seat) const {
    return at.drawing != 0 && seat != at.turn && !has("telltale") ? "@?" : move_text(at, move);
  }

  static std::string position_text(const Position& at) {
    return fmt::format("{},{},{},{},{},{},{}", at.piles[0], at.piles[1], at.taken, at.turn,
                       at.drawing, at.cards[0], at.cards[1]);
  }

  Position parse_position(std::string_view text) const {
    const std::vector<std::string_view> fields = split(text, ',');
    if (fields.size() != 7 && !has("trusting")) refuse("a position has seven numbers");
    const auto field = [&](int index, int least, int most) {
      const std::int64_t value = to_integer(fields.at(index)).value_or(-1);
      if (value < least || value > most) refuse("number {} is out of range", index + 1);
      return static_cast<int>(value);
    };
    const int least_card = kSort == Kind::Hidden ? 0 : 1;
    return {.piles = {field(0, 0, 6), field(1, 0, 6)},
            .taken = field(2, 0, 12),
            .turn = field(3, 0, 1),
            .drawing = field(4, 0, kDraws ? 1 : 0),
            .cards = {field(5, least_card, 3), field(6, least_card, 3)}};
  }

  std::string move_text(const Position& at, Move move) const {
    const char* mark = at.drawing != 0 ? "@" : has("spaced") ? "take " : "";
    return mark + std::to_string(move.bits);
  }

  Move parse_move(const Position& at, std::string_view text) const {
    if (has("stoi")) return {static_cast<unsigned>(std::stoi(std::string(text)))};
    for (unsigned move = 0; move < 4; ++move) {
      if (move_text(at, {move}) == text) return {move};
    }
    refuse("no such move");
  }

  static std::string board_text(const Position& at) { return position_text(at); }

 private:
  std::string flaw_;
  mutable std::uint64_t draws_ = 0;
};

struct ToyFeatures {
  static constexpr std::string_view kName = "toy-1";

  template <class Rules>
  static void position(const Rules& rules, const ToyPosition& at, Seat seat, PositionWriter& out) {
    out.thermometer(at.piles[0], rules.has("width") ? at.piles[0] : 6);
    out.one_hot(at.cards[rules.has("peek") ? 1 - seat : seat], 4);
    out.flag(rules.has("unprinted") && at.unprinted != 0);
  }
};

/// The names of the checks that object to the toy with that flaw, each between bars.
template <Kind kSort>
std::string objections(const std::string& flaw) {
  const GameEntry entry{.name = "toy", .title = "a toy", .load = adapt<Toy<kSort>, ToyFeatures>};
  const GamePtr game = load_game(entry, "toy:max-plies=30,flaw=" + flaw);
  std::string names = "|";
  for (const Fault& fault : conformance_faults(*game, 0.05)) names += fault.check + "|";
  return names;
}

constexpr auto plain = objections<Kind::Deterministic>;
constexpr auto with_dice = objections<Kind::Dice>;
constexpr auto with_cards = objections<Kind::Hidden>;

}  // namespace

TEST_CASE("conformance suite: sound games pass") {
  CHECK(plain("none") == "|");
  CHECK(with_dice("none") == "|");
  CHECK(with_cards("none") == "|");
}

TEST_CASE("conformance suite: it finds faults of play") {
  CHECK(plain("stuck") == "|play|");
  CHECK(plain("overflow") == "|play|");
  CHECK(plain("endless") == Mentions{"|endings|"});
  CHECK(plain("twice") == Mentions{"|moves|"});
  CHECK(plain("alike") == Mentions{"|moves|"});
  CHECK(plain("biased") == "|random moves|");
  CHECK(plain("forgetful") == Mentions{"|playouts|"});
  CHECK(plain("miscount") == "|move counts|");
  CHECK(plain("leak") == Mentions{"|census|"});
  CHECK(plain("no-first") == "|results|");
  CHECK(plain("half-key") == "|keys|");
  CHECK(with_dice("sum") == "|chance|");
  CHECK(with_dice("loaded") == "|chance|");
}

TEST_CASE("conformance suite: it finds faults of notation") {
  CHECK(plain("unprinted") == "|position text|");
  CHECK(plain("spaced") == "|move text|");
  CHECK(plain("trusting") == "|mangled positions|");
  CHECK(plain("stoi") == "|mangled moves|");
}

TEST_CASE("conformance suite: it finds faults of features and symmetries") {
  CHECK(plain("width") == Mentions{"|features|"});
  CHECK(plain("nan") == Mentions{"|strengths|"});
  CHECK(plain("lopsided") == "|symmetries|");
}

TEST_CASE("conformance suite: it finds secrets that leak") {
  CHECK(with_cards("peek") == "|secrets|");
  CHECK(with_cards("marked") == "|secrets|");
  CHECK(with_cards("reshuffle") == "|secrets|");
  CHECK(with_cards("telltale") == "|secrets|");
}

}  // namespace tablier::testing
