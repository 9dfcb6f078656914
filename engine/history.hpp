#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/state.hpp"

namespace tablier {

/// The keys of a game's positions so far, the present one last, for the rule on repetitions.
/// It lives beside the state so that states stay small.
class History {
 public:
  /// Adds the position just reached, and ends the game if it stands for the third time.
  void push(State& state) {
    keys_.push_back(state.key);
    if (state.reversible >= 2 && (!state.over() || state.ending == Ending::Cap) &&
        earlier(state.reversible) >= 2) {
      state.finish(Ending::Repetition);
    }
  }

  void push_key(std::uint64_t key) { keys_.push_back(key); }
  void pop() { keys_.pop_back(); }
  std::size_t size() const { return keys_.size(); }

  /// Goes back to when `size` gave that number.
  void rewind(std::size_t size) { keys_.resize(size); }

  /// The present key, and those of up to `plies` positions before it.
  std::span<const std::uint64_t> recent(std::size_t plies) const {
    return std::span(keys_).last(plies < keys_.size() ? plies + 1 : keys_.size());
  }

  /// How often the present position stood within the `plies` before it.
  int earlier(std::size_t plies) const {
    int times = -1;
    for (const std::uint64_t key : recent(plies)) times += key == keys_.back() ? 1 : 0;
    return times;
  }

 private:
  std::vector<std::uint64_t> keys_;
};

}  // namespace tablier
