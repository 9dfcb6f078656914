#include "agents/network/evaluator.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "agents/network/quantised.hpp"

namespace tablier {
namespace {

using Vector = Eigen::Map<Eigen::VectorXf>;
using ConstVector = Eigen::Map<const Eigen::VectorXf>;
/// Sizes known when compiling let Eigen keep sums in registers. All widths are multiples of these.
template <int kSize>
using Tile = Eigen::Array<float, kSize, 1>;
template <int kSize>
auto tile_at(const float* numbers) {
  return Eigen::Map<const Tile<kSize>>(numbers);
}

float dot(const float* one, const float* other, int size) {
  Tile<16> sum = tile_at<16>(one) * tile_at<16>(other);
  for (int i = 16; i < size; i += 16) sum += tile_at<16>(one + i) * tile_at<16>(other + i);
  return sum.sum();
}

float sigmoid(float logit) { return 1 / (1 + std::exp(-logit)); }

/// A view of one of a network's fully connected layers.
struct Linear {
  Linear(const Network& network, const std::string& name)
      : weights(network.part(name + ".weight").data()),
        bias(network.part(name + ".bias").data()),
        inputs(network.shape.part(name + ".weight").columns),
        outputs(network.shape.part(name + ".weight").rows) {}

  float output(int row, const float* in) const {
    return bias[row] + dot(weights + (row * inputs), in, inputs);
  }

  void apply(const float* in, float* out) const {
    for (int row = 0; row < outputs; ++row) out[row] = output(row, in);
  }

  const float* weights;
  const float* bias;
  int inputs;
  int outputs;
};

/// A piece of a move's embedding, aligned so that it fills two cache lines and not three.
struct alignas(64) MoveTile {
  static constexpr int kSize = 32;
  Tile<kSize> numbers;
};

std::vector<MoveTile> move_tiles(std::span<const float> weights) {
  std::vector<MoveTile> tiles(weights.size() / MoveTile::kSize);
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    tiles[i].numbers = tile_at<MoveTile::kSize>(&weights[i * MoveTile::kSize]);
  }
  return tiles;
}

/// What all the evaluators of one network share.
struct Model {
  Model(const Game& played, Network source)
      : game(played),
        encoder(encoder_for(source.shape, played)),
        network(std::move(source)),
        quantised(network),
        output(network, "output"),
        query(network, "query"),
        input_rows(network.part("input.weight").data()),
        input_bias(network.part("input.bias").data()),
        move_rows(move_tiles(network.part("moves.weight"))),
        two_sides(played.seats() == 2 || played.info().teams == kFacingTeams) {
    for (std::size_t i = 0; i < network.shape.hidden.size(); ++i) {
      hidden.emplace_back(network, "hidden." + std::to_string(i));
    }
  }

  const Game& game;
  const Encoder& encoder;
  Network network;
  QuantisedLayers quantised;
  std::vector<Linear> hidden;
  Linear output;
  Linear query;
  const float* input_rows;
  const float* input_bias;
  std::vector<MoveTile> move_rows;
  bool two_sides;
};

/// The first layer and the two that read it, in floats.
class FloatFront {
 public:
  explicit FloatFront(const Model& model) : model_(model), first_(model.network.shape.width) {}

  void activate(const FeatureBits& features, Seat /*mover*/) {
    const auto width = static_cast<Eigen::Index>(first_.size());
    Vector first(first_.data(), width);
    first = ConstVector(model_.input_bias, width);
    for (int word = 0; word < model_.network.shape.features.words(); ++word) {
      for (const int index : Each(features[word])) {
        first += ConstVector(model_.input_rows + (((word * 64) + index) * width), width);
      }
    }
    first = first.array().max(0.0F).min(1.0F).square();
  }

  void hidden(float* out) const { model_.hidden[0].apply(first_.data(), out); }
  void query(float* out) const { model_.query.apply(first_.data(), out); }

 private:
  const Model& model_;
  std::vector<float> first_;
};

/// The same in integers. Each seat has its own sums, since each sees the board its own way.
class IntegerFront {
 public:
  explicit IntegerFront(const Model& model)
      : model_(model),
        accumulators_(model.game.seats(),
                      Accumulator(model.quantised, model.network.shape.features.words())) {}

  void activate(const FeatureBits& features, Seat mover) {
    first_ = accumulators_[mover].activate(features);
  }

  void hidden(float* out) { apply(model_.quantised.hidden, model_.hidden[0], out); }
  void query(float* out) { apply(model_.quantised.query, model_.query, out); }

 private:
  void apply(const QuantisedLayer& layer, const Linear& original, float* out) {
    kernels::multiply(first_, layer.weights.data(), std::span(products_).first(original.outputs));
    for (int i = 0; i < original.outputs; i += 16) {
      const Eigen::Map<Eigen::Array<std::int32_t, 16, 1>> products(&products_[i]);
      Eigen::Map<Tile<16>>(out + i) =
          (products.cast<float>() * layer.unit) + tile_at<16>(original.bias + i);
    }
  }

  const Model& model_;
  std::vector<Accumulator> accumulators_;
  std::span<const kernels::Lanes> first_;
  alignas(32) std::array<std::int32_t, kMaxWidth> products_{};
};

template <class Front>
class Inference final : public NetworkEvaluator {
 public:
  explicit Inference(std::shared_ptr<const Model> model)
      : model_(std::move(model)), front_(*model_), seats_(model_->game.seats()) {}

  [[gnu::flatten]] Values values(const State& state) override {
    const Seat mover = mover_of(state);
    return values_from(last_layer(state, mover), mover);
  }

  Values values_and_policy(const State& state, std::span<const Move> moves,
                           std::span<float> logits) override {
    const Values result = values(state);
    score_moves(state, moves, logits);
    return result;
  }

  [[gnu::flatten]] float lead(const State& state) override {
    return model_->output.output(0, last_layer(state, state.actor()));
  }

  Forecast forecast(const State& state) override {
    const Seat mover = mover_of(state);
    const float* last = last_layer(state, mover);
    Forecast outputs{};
    for (int i = seats_; i < model_->output.outputs; ++i) {
      outputs[i] = sigmoid(model_->output.output(i, last));
    }
    Forecast result = turned_to((seats_ - mover) % seats_, outputs, seats_,
                                model_->network.shape.features.extras);
    std::copy_n(values_from(last, mover).begin(), seats_, result.begin());
    return result;
  }

  Forecast forecast(const State& state, std::span<const Move> moves,
                    std::span<float> logits) override {
    const Forecast result = forecast(state);
    score_moves(state, moves, logits);
    return result;
  }

  std::unique_ptr<NetworkEvaluator> twin() const override {
    return std::make_unique<Inference>(model_);
  }

 private:
  Seat mover_of(const State& state) const {
    return state.actor() >= 0 ? state.actor() : model_->game.mover(state);
  }

  const float* last_layer(const State& state, Seat mover) {
    model_->encoder.encode(state, mover, features_);
    front_.activate(features_, mover);
    float* out = layers_[0].data();
    front_.hidden(out);
    for (std::size_t layer = 1;; ++layer) {
      for (int i = 0; i < model_->hidden[layer - 1].outputs; i += 16) {
        Eigen::Map<Tile<16>>(out + i) = tile_at<16>(out + i).max(0.0F);
      }
      if (layer == model_->hidden.size()) return out;
      model_->hidden[layer].apply(out, layers_[layer % 2].data());
      out = layers_[layer % 2].data();
    }
  }

  /// The mover's; see `Encoder::extra_worths`.
  float value_by_extras(const float* last) const {
    const std::span<const float> worths = model_->encoder.extra_worths();
    const auto extras = static_cast<int>(worths.size());
    using Outputs = Tile<2 * kMaxExtras>;
    Outputs logits = Outputs::Zero();
    for (int i = 0; i < 2 * extras; ++i) logits[i] = model_->output.output(seats_ + i, last);
    const Outputs chances = logits.logistic();
    float value = 0.5F;
    for (int i = 0; i < extras; ++i) value += worths[i] * (chances[i] - chances[extras + i]);
    return value;
  }

  /// With two sides one output serves both, so that their values add up to 1.
  Values values_from(const float* last, Seat mover) const {
    Values result{};
    const float own = model_->encoder.extra_worths().empty()
                          ? sigmoid(model_->output.output(0, last))
                          : value_by_extras(last);
    for (int offset = 0, seat = mover; offset < seats_; ++offset) {
      if (offset == 0 || model_->two_sides) {
        result[seat] = offset % 2 == 0 ? own : 1 - own;
      } else {
        result[seat] = sigmoid(model_->output.output(offset, last));
      }
      if (++seat == seats_) seat = 0;
    }
    return result;
  }

  /// For the position that was evaluated last.
  void score_moves(const State& state, std::span<const Move> moves, std::span<float> logits) {
    if (moves.size() == 1) {
      logits[0] = 0;
      return;
    }
    float* query = layers_[0].data();
    front_.query(query);
    // In two passes, so that the sums of one move overlap those of the next.
    for (std::size_t done = 0; done < moves.size(); done += move_features_.size()) {
      const std::size_t size = std::min(move_features_.size(), moves.size() - done);
      for (std::size_t i = 0; i < size; ++i) {
        model_->encoder.encode(state, moves[done + i], move_features_[i]);
      }
      for (std::size_t i = 0; i < size; ++i) logits[done + i] = logit_of(move_features_[i], query);
    }
  }

  float logit_of(const MoveFeatures& features, const float* query) const {
    constexpr int kSize = MoveTile::kSize;
    const int tiles = model_->query.outputs / kSize;
    const MoveTile* rows = model_->move_rows.data();
    float logit = 0;
    for (int tile = 0; tile < tiles; ++tile) {
      Tile<kSize> sum = Tile<kSize>::Zero();
      for (const int row : features) sum += rows[(row * tiles) + tile].numbers;
      logit += (sum.max(0.0F) * tile_at<kSize>(query + (tile * kSize))).sum();
    }
    return logit;
  }

  std::shared_ptr<const Model> model_;
  Front front_;
  int seats_;
  FeatureBits features_{};
  std::array<MoveFeatures, 16> move_features_;
  alignas(32) std::array<std::array<float, kMaxWidth>, 2> layers_{};
};

}  // namespace

Forecast turned_to(Seat seat, const Forecast& forecast, int seats, int extras) {
  Forecast turned = forecast;
  const float* values = forecast.data();
  const float* rest = values + seats;
  std::rotate_copy(values, values + seat, rest, turned.begin());
  std::rotate_copy(rest, rest + (seat * extras), rest + (seats * extras), turned.begin() + seats);
  return turned;
}

std::unique_ptr<NetworkEvaluator> network_evaluator(const Game& game, Network network,
                                                    Precision precision) {
  auto model = std::make_shared<const Model>(game, std::move(network));
  if (precision == Precision::Float) return std::make_unique<Inference<FloatFront>>(model);
  return std::make_unique<Inference<IntegerFront>>(model);
}

}  // namespace tablier
