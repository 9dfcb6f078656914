#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <memory>

#include "agents/network/evaluator.hpp"
#include "agents/network/passes.hpp"

namespace tablier::inference {

/// What all the evaluators of one network share.
template <class Pass>
struct Model {
  Model(const Game& played, Network source)
      : game(played),
        encoder(encoder_for(source.shape, played)),
        network(std::move(source)),
        weights(network),
        output(network, "output"),
        two_sides(played.seats() == 2 || played.info().teams == kFacingTeams) {
    const std::span<const float> rows = network.part("moves.weight");
    move_rows.assign(rows.begin(), rows.end());
  }

  const Game& game;
  const Encoder& encoder;
  Network network;
  Pass::Weights weights;
  Linear output;
  Aligned<float> move_rows;
  bool two_sides;
};

/// A network's answers, on one thread. They all follow from a position's first layer, which the
/// caller keeps.
template <class Pass>
class Inference {
 public:
  using Activation = Pass::Activation;

  explicit Inference(std::shared_ptr<const Model<Pass>> model)
      : model_(std::move(model)),
        pass_(model_->weights, model_->network.shape),
        seats_(model_->game.seats()) {}

  const std::shared_ptr<const Model<Pass>>& model() const { return model_; }
  std::size_t first_size() const { return pass_.first_size(); }

  /// Writes the first layer as the mover sees the state, and returns that seat.
  Seat activate(const State& state, Activation* first) {
    const Seat mover = encode(state, 0);
    pass_.activate(features_[0].bits, mover, first);
    return mover;
  }

  float lead(const Activation* first) {
    read_outputs(pass_.last_layer(first, 1)[0], 0, 1, outputs_[0]);
    return outputs_[0][0];
  }

  Values values(const Activation* first, Seat mover) {
    return answer<Values>(pass_.last_layer(first, 1)[0], mover);
  }

  Forecast forecast(const Activation* first, Seat mover) {
    return answer<Forecast>(pass_.last_layer(first, 1)[0], mover);
  }

  /// The `Values` or the `Forecast` of each state, `kernels::kBatch` at a time. Each step is taken
  /// for all before the next, so that its weights are fetched once, and no step waits for the one
  /// before it.
  template <class Answer>
  void answer_all(std::span<const State> states, Activation* firsts, std::span<Answer> out) {
    for (std::size_t done = 0; done < states.size(); done += kernels::kBatch) {
      const int size = std::min<int>(kernels::kBatch, states.size() - done);
      std::array<Seat, kernels::kBatch> movers{};
      for (int i = 0; i < size; ++i) movers[i] = encode(states[done + i], i);
      for (int i = 0; i < size; ++i) {
        pass_.activate(features_[i].bits, movers[i], firsts + (i * first_size()));
      }
      const Outputs last = pass_.last_layer(firsts, size);
      for (int i = 0; i < size; ++i) read_outputs_for<Answer>(last[i], outputs_[i]);
      for (int i = 0; i < size; ++i) out[done + i] = answer_of<Answer>(outputs_[i], movers[i]);
    }
  }

  void score_moves(const Activation* first, const State& state, std::span<const Move> moves,
                   std::span<float> logits) {
    if (moves.size() == 1) {
      logits[0] = 0;
      return;
    }
    const std::span<const float> query = pass_.query(first)[0];
    for (std::size_t done = 0; done < moves.size(); done += move_features_.size()) {
      const std::size_t size = std::min(move_features_.size(), moves.size() - done);
      model_->encoder.encode_moves(state, moves.subspan(done, size), move_features_.data());
      kernels_.score_moves({move_features_.data(), size}, model_->move_rows.data(), query,
                           &logits[done]);
    }
  }

 private:
  using Logits = std::array<float, kMaxOutputs>;
  struct alignas(64) Features {
    FeatureBits bits{};
  };

  static float sigmoid(float logit) { return 1 / (1 + std::exp(-logit)); }

  Seat encode(const State& state, int position) {
    const Seat mover = state.actor() >= 0 ? state.actor() : model_->game.mover(state);
    model_->encoder.encode(state, mover, features_[position].bits);
    return mover;
  }

  /// Works out only some of the logits, which keep their places.
  void read_outputs(std::span<const float> last, int from, int size, Logits& logits) const {
    const Linear& layer = model_->output;
    kernels_.dot_rows(last, &layer.weights[from * layer.inputs], layer.bias + from,
                      std::span(logits).subspan(from, size));
  }

  template <class Answer>
  void read_outputs_for(std::span<const float> last, Logits& logits) const {
    const auto extras = static_cast<int>(model_->encoder.extra_worths().size());
    if (std::is_same_v<Answer, Forecast>) {
      read_outputs(last, 0, static_cast<int>(model_->output.outputs), logits);
    } else if (extras > 0) {
      read_outputs(last, seats_, 2 * extras, logits);
    } else {
      read_outputs(last, 0, model_->two_sides ? 1 : seats_, logits);
    }
  }

  template <class Answer>
  Answer answer_of(const Logits& logits, Seat mover) const {
    if constexpr (std::is_same_v<Answer, Forecast>) {
      Forecast chances{};
      for (std::size_t i = seats_; i < model_->output.outputs; ++i) chances[i] = sigmoid(logits[i]);
      Forecast result = turned_to((seats_ - mover) % seats_, chances, seats_,
                                  model_->network.shape.features.extras);
      std::copy_n(values_of(logits, mover).begin(), seats_, result.begin());
      return result;
    } else {
      return values_of(logits, mover);
    }
  }

  template <class Answer>
  Answer answer(std::span<const float> last, Seat mover) {
    read_outputs_for<Answer>(last, outputs_[0]);
    return answer_of<Answer>(outputs_[0], mover);
  }

  /// The mover's; see `Encoder::extra_worths`.
  float value_by_extras(const Logits& logits) const {
    const std::span<const float> worths = model_->encoder.extra_worths();
    const auto extras = static_cast<int>(worths.size());
    using Eight = Eigen::Array<float, 8, 1>;
    std::array<float, 2 * kMaxExtras> chances;
    for (int i = 0; i < 2 * extras; i += 8) {
      Eigen::Map<Eight>{&chances[i]} = Eigen::Map<const Eight>(&logits[seats_ + i]).logistic();
    }
    float value = 0.5F;
    for (int i = 0; i < extras; ++i) value += worths[i] * (chances[i] - chances[extras + i]);
    return value;
  }

  /// With two sides one output serves both, so that their values add up to 1.
  Values values_of(const Logits& logits, Seat mover) const {
    Values result{};
    const float own =
        model_->encoder.extra_worths().empty() ? sigmoid(logits[0]) : value_by_extras(logits);
    for (int offset = 0, seat = mover; offset < seats_; ++offset) {
      if (offset == 0 || model_->two_sides) {
        result[seat] = offset % 2 == 0 ? own : 1 - own;
      } else {
        result[seat] = sigmoid(logits[offset]);
      }
      if (++seat == seats_) seat = 0;
    }
    return result;
  }

  const kernels::KernelSet& kernels_ = kernels::chosen_set();
  std::shared_ptr<const Model<Pass>> model_;
  Pass pass_;
  int seats_;
  std::array<Features, kernels::kBatch> features_;
  std::array<MoveFeatures, 32> move_features_;
  std::array<Logits, kernels::kBatch> outputs_{};
};

}  // namespace tablier::inference
