#include <cmath>

#include "agents/catalogue.hpp"
#include "agents/network/evaluator.hpp"
#include "engine/catalogue.hpp"
#include "engine/playthrough.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/networks.hpp"

namespace tablier::testing {

TEST_CASE("network: 16-bit inference stays near the floats, whatever it was asked before") {
  for (const GameEntry& entry : all_games()) {
    INFO(entry.name);
    const GamePtr game = load_game(entry.name);
    const Network network = opinionated_network(*game);
    const auto exact = network_evaluator(*game, network, Precision::Float);
    const auto quick = network_evaluator(*game, network, Precision::Int16);
    for (const State& state : random_decisions(*game, 40)) {
      MoveList moves;
      game->moves(state, moves);
      std::vector<float> wanted(moves.size());
      std::vector<float> logits(moves.size());
      const Forecast reference = exact->forecast(state, moves, wanted);
      const Forecast forecast = quick->forecast(state, moves, logits);
      CHECK(largest_difference(forecast, reference) < 0.01);
      CHECK(largest_difference(logits, wanted) < 0.1);
      CHECK(quick->twin()->forecast(state) == forecast);
    }
  }
}

TEST_CASE("network: a deep one stays near the floats, and answers several states as it does one") {
  const GamePtr game = load_game("backgammon");
  NetworkShape shape = opinionated_network(*game).shape;
  shape.hidden = {144, 128, 48};
  shape.policy_width = 160;
  const Network network = opinionated_network(shape);
  const auto exact = network_evaluator(*game, network, Precision::Float);
  const auto quick = network_evaluator(*game, network, Precision::Int16);
  std::vector<State> states = random_decisions(*game, 200);
  Rng rng(1);
  rng.shuffle(states);
  for (const State& state : states) {
    CHECK(largest_difference(quick->forecast(state), exact->forecast(state)) < 0.01);
    CHECK(quick->values(state) == quick->twin()->values(state));
  }
  for (Evaluator* evaluator : {exact.get(), quick.get()}) {
    for (std::size_t size = 0; size <= 9; ++size) {
      std::vector<Values> values(size);
      evaluator->values_of(std::span(states).first(size), values);
      for (std::size_t i = 0; i < size; ++i) CHECK(values[i] == evaluator->values(states[i]));
    }
  }
}

TEST_CASE("network: a caching twin gives the same answers, for any list of moves") {
  for (const char* name : {"moulin", "dominoes"}) {
    const GamePtr game = load_game(name);
    const auto plain = network_evaluator(*game, opinionated_network(*game));
    const auto caching = plain->caching_twin();
    const std::vector<State> states = random_decisions(*game, 400);
    Rng rng(2);
    for (int round = 0; round < 1500; ++round) {
      const State& state = states[rng.below(400)];
      MoveList moves;
      game->moves(state, moves);
      if (round % 3 == 0) rng.shuffle(moves);
      std::vector<float> wanted(moves.size());
      std::vector<float> logits(moves.size());
      const Values values = plain->values_and_policy(state, moves, wanted);
      if (round % 2 == 0) CHECK(caching->values(state) == values);
      CHECK(caching->values_and_policy(state, moves, logits) == values);
      CHECK(logits == wanted);
      CHECK(caching->lead(state) == plain->lead(state));
    }
  }
}

TEST_CASE("network: moves have the same features, whether encoded together or one by one") {
  for (const char* name : {"moulin", "moulin:flying=false", "dames"}) {
    const GamePtr game = load_game(name);
    const Encoder& encoder = *game->encoders().front();
    bool same = true;
    for (const State& state : random_decisions(*game, 1000)) {
      MoveList moves;
      game->moves(state, moves);
      std::vector<MoveFeatures> together(moves.size());
      encoder.encode_moves(state, moves, together.data());
      for (int i = 0; i < moves.size(); ++i) {
        MoveFeatures alone;
        encoder.encode(state, moves[i], alone);
        same = same && std::ranges::equal(alone, together[i]);
      }
    }
    CHECK(same);
  }
}

TEST_CASE("network: precision=float is refused where there is no network to run") {
  const GamePtr game = load_game("dominoes");
  const auto why = [&](const char* spec) { return refusal([&] { load_player(game, spec); }); };
  CHECK(why("greedy:precision=float") == Mentions{"add net="});
  CHECK(why("ismcts:precision=float") == Mentions{"add net="});
  CHECK(why("greedy:net=shipped,precision=float").empty());
  CHECK(why("policy:precision=float").empty());
}

TEST_CASE("network: a forecast turns so that the mover's value and extras come first") {
  const Forecast turned = turned_to(2, {0, 1, 2, 10, 11, 20, 21, 30, 31, 9}, 3, 2);
  CHECK(turned == Forecast{2, 0, 1, 30, 31, 10, 11, 20, 21, 9});
}

TEST_CASE("network: a file gives back its weights and notes, and halves round them") {
  Network network = opinionated_network(*load_game("dominoes"));
  network.notes["command"] = "tablier train dominoes";
  const Network again = parse_network(network_bytes(network));
  CHECK(again.weights == network.weights);
  CHECK(again.notes == network.notes);
  CHECK(again.shape.hidden == network.shape.hidden);
  const Network halved = parse_network(network_bytes(network, Storage::Float16));
  CHECK(largest_difference(halved.weights, network.weights) <= 0x1p-9);
}

TEST_CASE("network: a damaged, newer or foreign file is refused with the cause") {
  Network network = opinionated_network(*load_game("dominoes"));
  const std::string bytes = network_bytes(network);
  const auto why = [](const std::string& file) { return refusal([&] { parse_network(file); }); };
  CHECK(why("") == Mentions{"not a safetensors file"});
  CHECK(why(bytes.substr(0, bytes.size() - 4)) == Mentions{"cut short"});
  CHECK(why(std::string("\0\0\0\0\0\1\0\0{}", 10)) == Mentions{"claims 1099511627776 bytes"});
  const std::string padded =
      std::string("\x08\0\x40\0\0\0\0\0{}", 10) + std::string((4 << 20) + 6, ' ');
  CHECK(why(padded) == Mentions{"claims 4194312 bytes, more than the limit of 4194304"});
  CHECK(why(std::string("\x10\0\0\0\0\0\0\0[[[[[[[[]]]]]]]]", 24)) == Mentions{"nested"});
  std::string flipped = bytes;
  flipped[bytes.size() - 100] ^= 1;
  CHECK(why(flipped) == Mentions{"checksum"});
  TensorFile file = parse_safetensors(bytes);
  file.tensors["block.0.conv.weight"] = file.tensor("input.bias");
  CHECK(why(safetensors_bytes(file)) == Mentions{"\"block.0.conv.weight\" is no part"});
  file.metadata["format_version"] = "2";
  CHECK(why(safetensors_bytes(file)) == Mentions{"newer"});

  const auto use_in = [&](const char* game) {
    return refusal([&] { encoder_for(network.shape, *load_game(game)); });
  };
  CHECK(use_in("dominoes:max-plies=50").empty());
  CHECK(use_in("dominoes:players=3") == Mentions{"for dominoes, not for dominoes:players=3"});
  network.shape.features.name = "dominoes-0";
  CHECK(use_in("dominoes") == Mentions{"feature set dominoes-0"});
  network.weights[7] = std::nanf("");
  CHECK(why(network_bytes(network)) == Mentions{"not finite"});
}

}  // namespace tablier::testing
