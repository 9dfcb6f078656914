#include <algorithm>
#include <cmath>

#include "engine/support/error.hpp"
#include "search/exact/methods.hpp"

namespace tablier::exact {
namespace {

class DiceSolution final : public Solution {
 public:
  DiceSolution(const Game& game, const std::shared_ptr<const DiceIndex>& index, Tablebase table)
      : Solution(game, index, std::move(table)),
        index_(*index),
        codes_(this->table().section<DiceIndex::Code>(0)),
        values_(this->table().section<double>(1)),
        finishing_(this->table().section<std::uint16_t>(2)) {
    if (codes_.empty() || values_.size() != codes_.size() ||
        finishing_.size() % codes_.size() != 0 || finishing_.empty() == is_race() ||
        !std::ranges::all_of(values_, [](double value) { return std::isfinite(value); })) {
      refuse("its size or its values do not fit the game");
    }
  }

  bool is_race() const override { return index_.aim() == DiceIndex::Aim::FewestTurns; }

  State opening(Rng& rng) const override {
    if (info().whole_game) return game().initial();
    for (;;) {
      const DiceIndex::Code own = roots_[rng.next() % roots_.size()];
      const State state = index_.state(own, roots_[rng.next() % roots_.size()]);
      if (index_.covers(state)) return state;
    }
  }

  std::optional<Verdict> headline() const override {
    const State state = index_.state(roots_.front(), roots_.front());
    return verdict(state, game().mover(state));
  }

 private:
  std::optional<std::size_t> row(const State& state, Seat seat) const {
    const DiceIndex::Code code = index_.code(state, seat);
    const auto found = std::ranges::lower_bound(codes_, code);
    if (found == codes_.end() || *found != code) return std::nullopt;
    return found - codes_.begin();
  }

  /// The chance that the side about to throw needs no more turns than the other.
  double finishes_first(std::size_t mover, std::size_t other) const {
    constexpr double kSure = 65535;
    const std::size_t turns = finishing_.size() / codes_.size();
    double sum = 0;
    double done = 0;
    double overtaken = 0;
    for (std::size_t turn = 0; turn < turns; ++turn) {
      const double now = finishing_[(mover * turns) + turn];
      sum += (now - std::exchange(done, now)) * (kSure - overtaken);
      overtaken = finishing_[(other * turns) + turn];
    }
    return sum / (kSure * kSure);
  }

  std::optional<Verdict> look_up(const State& state, Seat seat) const override {
    if (!index_.covers(state)) return std::nullopt;
    const Seat mover = game().mover(state);
    const std::optional<std::size_t> own = row(state, mover);
    const std::optional<std::size_t> other = is_race() ? row(state, 1 - mover) : own;
    if (!own || !other) return std::nullopt;
    const double wins = is_race() ? finishes_first(*own, *other) : values_[*own];
    const double share = std::clamp(seat == mover ? wins : 1 - wins, 0.0, 1.0);
    const double payoff = 0.5 + ((share - 0.5) * ((2 * index_.win_payoff()) - 1));
    if (!is_race()) return Verdict{.payoff = payoff, .worth = payoff};
    // The turn that a seat has just ended counts, so that it compares with one that goes on.
    return Verdict{.payoff = payoff, .worth = seat == mover ? values_[*own] : values_[*other] - 1};
  }

  Verdict finished(const State& state, Seat seat) const override {
    constexpr double kNever = -1000;
    Verdict verdict = Solution::finished(state, seat);
    if (is_race()) verdict.worth = verdict.payoff > 0.5 ? -1 : kNever;
    return verdict;
  }

  const DiceIndex& index_;
  std::vector<DiceIndex::Code> roots_ = index_.roots();
  std::span<const DiceIndex::Code> codes_;
  std::span<const double> values_;
  std::span<const std::uint16_t> finishing_;
};

}  // namespace

std::shared_ptr<const Solution> open_dice(const Game& game,
                                          const std::shared_ptr<const DiceIndex>& index,
                                          Tablebase table) {
  return std::make_shared<DiceSolution>(game, index, std::move(table));
}

}  // namespace tablier::exact
