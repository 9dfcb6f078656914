#pragma once

#include <cstring>

#include "agents/network/inference.hpp"

namespace tablier::inference {

/// Keeps its answers for the latest positions, and their first layers: a tree asks for a leaf's
/// values, on its second visit for its policy too, and in the next search for both again.
/// Positions are compared whole, so it answers exactly as the network would.
template <class Pass>
class CachingEvaluator final : public Evaluator {
 public:
  explicit CachingEvaluator(std::shared_ptr<const Model<Pass>> model)
      : inference_(std::move(model)),
        position_bytes_(inference_.model()->game.info().position_bytes),
        firsts_(kEntries * inference_.first_size()) {}

  Values values(const State& state) override { return entries_[find(state)].values; }

  Values values_and_policy(const State& state, std::span<const Move> moves,
                           std::span<float> logits) override {
    const std::size_t place = find(state);
    Entry& entry = entries_[place];
    if (std::ranges::equal(moves, std::span(entry.moves).first(entry.scored))) {
      std::copy_n(entry.logits.begin(), entry.scored, logits.begin());
      return entry.values;
    }
    inference_.score_moves(first(place), state, moves, logits);
    if (moves.size() <= kMostMoves) {
      entry.scored = moves.size();
      std::ranges::copy(moves, entry.moves.begin());
      std::copy_n(logits.begin(), entry.scored, entry.logits.begin());
    }
    return entry.values;
  }

  float lead(const State& state) override { return inference_.lead(first(find(state))); }

  std::unique_ptr<Evaluator> clone() const override {
    return std::make_unique<CachingEvaluator>(inference_.model());
  }

 private:
  static constexpr std::size_t kEntries = 256;
  static constexpr std::size_t kMostMoves = 64;

  struct Entry {
    std::size_t scored = 0;  ///< How many moves have their logits here.
    Values values{};
    bool filled = false;
    decltype(State::bytes) position;
    std::array<Move, kMostMoves> moves;
    std::array<float, kMostMoves> logits;
  };

  Pass::Activation* first(std::size_t place) { return &firsts_[place * inference_.first_size()]; }

  /// The place of the state's entry. A new one replaces the oldest.
  std::size_t find(const State& state) {
    std::uint8_t& place = places_[state.key % places_.size()];
    const Entry& known = entries_[place];
    if (keys_[place] == state.key && known.filled &&
        std::memcmp(known.position.data(), state.bytes.data(), position_bytes_) == 0) {
      return place;
    }
    place = static_cast<std::uint8_t>(made_++ % kEntries);
    Entry& entry = entries_[place];
    keys_[place] = state.key;
    entry.scored = 0;
    entry.filled = true;
    const Seat mover = inference_.activate(state, first(place));
    entry.values = inference_.values(first(place), mover);
    std::memcpy(entry.position.data(), state.bytes.data(), position_bytes_);
    return place;
  }

  Inference<Pass> inference_;
  std::size_t position_bytes_;
  std::array<std::uint8_t, 16 * kEntries> places_{};
  std::array<std::uint64_t, kEntries> keys_{};  ///< Apart, so that a miss reads no entry.
  std::array<Entry, kEntries> entries_;
  Aligned<typename Pass::Activation> firsts_;
  std::size_t made_ = 0;
};

}  // namespace tablier::inference
