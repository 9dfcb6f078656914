#include "agents/network/evaluator.hpp"

#include <algorithm>

#include "agents/network/caching_evaluator.hpp"

namespace tablier {
namespace inference {
namespace {

template <class Pass>
class PlainEvaluator final : public NetworkEvaluator {
 public:
  explicit PlainEvaluator(std::shared_ptr<const Model<Pass>> model)
      : inference_(std::move(model)), first_(kernels::kBatch * inference_.first_size()) {}

  [[gnu::flatten]] Values values(const State& state) override {
    return inference_.values(first_.data(), inference_.activate(state, first_.data()));
  }

  [[gnu::flatten]] void values_of(std::span<const State> states, std::span<Values> out) override {
    inference_.answer_all(states, first_.data(), out);
  }

  void forecasts_of(std::span<const State> states, std::span<Forecast> out) override {
    inference_.answer_all(states, first_.data(), out);
  }

  void policy(const State& state, std::span<const Move> moves, std::span<float> logits) override {
    inference_.activate(state, first_.data());
    inference_.score_moves(first_.data(), state, moves, logits);
  }

  Values values_and_policy(const State& state, std::span<const Move> moves,
                           std::span<float> logits) override {
    const Values result = values(state);
    inference_.score_moves(first_.data(), state, moves, logits);
    return result;
  }

  [[gnu::flatten]] float lead(const State& state) override {
    inference_.activate(state, first_.data());
    return inference_.lead(first_.data());
  }

  Forecast forecast(const State& state) override {
    return inference_.forecast(first_.data(), inference_.activate(state, first_.data()));
  }

  Forecast forecast(const State& state, std::span<const Move> moves,
                    std::span<float> logits) override {
    const Forecast result = forecast(state);
    inference_.score_moves(first_.data(), state, moves, logits);
    return result;
  }

  std::unique_ptr<NetworkEvaluator> twin() const override {
    return std::make_unique<PlainEvaluator>(inference_.model());
  }

  std::unique_ptr<Evaluator> caching_twin() const override {
    return std::make_unique<CachingEvaluator<Pass>>(inference_.model());
  }

 private:
  Inference<Pass> inference_;
  Aligned<typename Pass::Activation> first_;
};

template <class Pass>
std::unique_ptr<NetworkEvaluator> evaluator_of(const Game& game, Network network) {
  return std::make_unique<PlainEvaluator<Pass>>(
      std::make_shared<const Model<Pass>>(game, std::move(network)));
}

}  // namespace
}  // namespace inference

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
  return precision == Precision::Float
             ? inference::evaluator_of<inference::FloatPass>(game, std::move(network))
             : inference::evaluator_of<inference::IntegerPass>(game, std::move(network));
}

}  // namespace tablier
