#include "agents/reference/frozen_network.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "engine/support/error.hpp"

namespace tablier::reference {
namespace {

/// Bits after the point: in the first layer's sums, and in every other weight and activation.
constexpr int kSumBits = 10;
constexpr int kBits = 12;

/// Scaling by a power of two is exact, so this rounds alike everywhere.
template <class Integer>
std::vector<Integer> fixed_point(std::span<const float> numbers, int bits) {
  std::vector<Integer> fixed;
  fixed.reserve(numbers.size());
  for (const float number : numbers) {
    const auto rounded = std::llround(number * static_cast<float>(1 << bits));
    if (!std::in_range<Integer>(rounded)) fail("a weight is too large for a reference ladder");
    fixed.push_back(static_cast<Integer>(rounded));
  }
  return fixed;
}

/// A fully connected layer.
struct Dense {
  Dense(const Network& network, const std::string& name)
      : weights(fixed_point<std::int16_t>(network.part(name + ".weight"), kBits)),
        bias(fixed_point<std::int32_t>(network.part(name + ".bias"), kBits)),
        inputs(weights.size() / bias.size()) {
    for (const std::int16_t* row = weights.data(); row != weights.data() + weights.size();) {
      std::int64_t total = 0;
      for (std::size_t i = 0; i < inputs; ++i) total += std::abs(*row++);
      if (!std::in_range<std::int32_t>(total << kBits)) fail("{} could overflow its sums", name);
    }
  }

  void apply(const std::vector<std::int16_t>& in, std::vector<std::int32_t>& out) const {
    for (std::size_t row = 0; row < bias.size(); ++row) {
      const std::int32_t sum = std::inner_product(in.begin(), in.end(), &weights[row * inputs], 0);
      out[row] = bias[row] + (sum >> kBits);
    }
  }

  std::vector<std::int16_t> weights;
  std::vector<std::int32_t> bias;
  std::size_t inputs;
};

/// The logistic function, straight between steps of a sixteenth.
int logistic(int logit) {
  constexpr int kStep = kLogitOne / 16;
  static constexpr auto kTable = [] {
    constexpr std::int64_t kUnit = std::int64_t{1} << 31;
    constexpr std::int64_t kDecay = 2'017'374'191;  // exp(-1/16)
    std::array<std::int64_t, 257> table{};
    std::int64_t odds = kUnit;
    for (std::int64_t& entry : table) {
      entry = kValueOne * kUnit / (kUnit + odds);
      odds = odds * kDecay / kUnit;
    }
    return table;
  }();
  const int size = std::min(std::abs(logit), (256 * kStep) - 1);
  const std::int64_t below = kTable[size / kStep];
  const auto value = below + ((kTable[(size / kStep) + 1] - below) * (size % kStep) / kStep);
  return static_cast<int>(logit < 0 ? kValueOne - value : value);
}

}  // namespace

/// Laid out as `NetworkShape` describes.
struct FrozenWeights {
  const Game& game;
  const Encoder& encoder;
  std::vector<std::int16_t> rows;
  std::vector<std::int16_t> bias;
  Dense hidden;
  Dense output;
  Dense query;
  std::vector<std::int32_t> moves;
  std::vector<std::int32_t> extra_worths;
};

std::shared_ptr<const FrozenWeights> freeze(const Game& game, const Network& network) {
  const Encoder& encoder = encoder_for(network.shape, game);
  if (network.shape.hidden.size() != 1) fail("a reference ladder's network has one hidden layer");
  return std::make_shared<const FrozenWeights>(
      FrozenWeights{.game = game,
                    .encoder = encoder,
                    .rows = fixed_point<std::int16_t>(network.part("input.weight"), kSumBits),
                    .bias = fixed_point<std::int16_t>(network.part("input.bias"), kSumBits),
                    .hidden = {network, "hidden.0"},
                    .output = {network, "output"},
                    .query = {network, "query"},
                    .moves = fixed_point<std::int32_t>(network.part("moves.weight"), kBits),
                    .extra_worths = fixed_point<std::int32_t>(encoder.extra_worths(), kBits)});
}

FrozenNetwork::FrozenNetwork(std::shared_ptr<const FrozenWeights> weights)
    : weights_(std::move(weights)),
      first_(weights_->bias.size()),
      hidden_(weights_->hidden.bias.size()),
      query_(weights_->query.bias.size()) {
  for (SeatSums& seat : seats_) seat.sums = weights_->bias;
}

void FrozenNetwork::activate(const State& state, Seat mover) {
  weights_->encoder.encode(state, mover, features_);
  SeatSums& seat = seats_[mover];
  std::int16_t* const sums = seat.sums.data();
  const std::size_t width = first_.size();
  for (int word = 0; word < weights_->encoder.shape().words(); ++word) {
    const Bits now = features_[word];
    const Bits before = std::exchange(seat.features[word], now);
    const auto row = [&](int index) { return &weights_->rows[((word * 64) + index) * width]; };
    for (const int index : Each(now & ~before)) {
      std::transform(sums, sums + width, row(index), sums, std::plus<std::int16_t>());
    }
    for (const int index : Each(before & ~now)) {
      std::transform(sums, sums + width, row(index), sums, std::minus<std::int16_t>());
    }
  }
  std::transform(sums, sums + width, first_.data(), [](std::int16_t sum) {
    const int clipped = std::clamp<std::int16_t>(sum, 0, 1 << kSumBits);
    return static_cast<std::int16_t>((clipped * clipped) >> ((2 * kSumBits) - kBits));
  });
}

void FrozenNetwork::run_hidden_layer(const State& state, Seat mover) {
  activate(state, mover);
  weights_->hidden.apply(first_, hidden_);
}

int FrozenNetwork::output(int row) const {
  const Dense& layer = weights_->output;
  std::int64_t sum = std::int64_t{layer.bias[row]} * (1 << kBits);
  for (std::size_t i = 0; i < layer.inputs; ++i) {
    sum += std::int64_t{std::max(hidden_[i], 0)} * layer.weights[(row * layer.inputs) + i];
  }
  return static_cast<int>(sum / ((1 << (2 * kBits)) / kLogitOne));
}

int FrozenNetwork::lead(const State& state) {
  run_hidden_layer(state, state.actor());
  return output(0);
}

int FrozenNetwork::value(const State& state, Seat seat) {
  const Game& game = weights_->game;
  if (state.over()) {
    // Coarsely, as the last bit of a float may depend on the compiler.
    return static_cast<int>(std::lround(game.payoff(state)[seat] * 1024)) * (kValueOne / 1024);
  }
  const int seats = game.seats();
  const Seat mover = game.mover(state);
  run_hidden_layer(state, mover);
  const int offset = (seat + seats - mover) % seats;
  if (seats > 2 && game.info().teams != kFacingTeams) return logistic(output(offset));

  const std::vector<std::int32_t>& worths = weights_->extra_worths;
  const auto extras = static_cast<int>(worths.size());
  std::int64_t own = extras == 0 ? logistic(output(0)) : kValueOne / 2;
  for (int i = 0; i < extras; ++i) {
    const std::int64_t edge = logistic(output(seats + i)) - logistic(output(seats + extras + i));
    own += (edge * worths[i]) >> kBits;
  }
  return static_cast<int>(offset % 2 == 0 ? own : kValueOne - own);
}

void FrozenNetwork::policy(const State& state, const MoveList& moves, std::vector<int>& logits) {
  activate(state, state.actor());
  weights_->query.apply(first_, query_);
  const std::size_t width = query_.size();
  logits.clear();
  MoveFeatures features;
  for (const Move move : moves) {
    weights_->encoder.encode(state, move, features);
    embedding_.assign(width, 0);
    for (const std::size_t row : features) {
      std::transform(embedding_.begin(), embedding_.end(), &weights_->moves[row * width],
                     embedding_.begin(), std::plus<>());
    }
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < width; ++i) {
      sum += std::int64_t{std::max(embedding_[i], 0)} * query_[i];
    }
    logits.push_back(static_cast<int>(sum / ((1 << (2 * kBits)) / kLogitOne)));
  }
}

}  // namespace tablier::reference
