#include <cmath>

#include "agents/catalogue.hpp"
#include "agents/network/evaluator.hpp"
#include "agents/network/kernels.hpp"
#include "engine/catalogue.hpp"
#include "engine/playthrough.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/networks.hpp"

namespace tablier::testing {

TEST_CASE("network: the vector kernels and the portable ones give the same numbers") {
  using kernels::Lanes;
  Rng rng(5);
  const auto random_lanes = [&rng](std::size_t size, int reach) {
    std::vector<Lanes> lanes(size);
    for (Lanes& lane : lanes) {
      for (auto& number : lane.at) number = static_cast<std::int16_t>(rng.below(2 * reach) - reach);
    }
    return lanes;
  };
  for (const std::size_t lanes : {2, 6, 8, 14, 16}) {
    const std::vector<Lanes> table = random_lanes(lanes * 20, 900);
    const std::vector<kernels::Change> changes{{3, 1}, {19, -1}, {0, 1}, {7, -1}, {8, 1}};
    std::vector<Lanes> sums = random_lanes(lanes, 1500);
    std::vector<Lanes> plain_sums = sums;
    std::vector<Lanes> active(lanes);
    std::vector<Lanes> plain_active(lanes);
    kernels::update(sums, table.data(), changes, active.data());
    kernels::portable::update(plain_sums, table.data(), changes, plain_active.data());
    CHECK(sums == plain_sums);
    CHECK(active == plain_active);
    for (const std::size_t outputs : {16, 32, 48}) {
      const std::vector<Lanes> weights = random_lanes(lanes * outputs, 1000);
      std::vector<std::int32_t> out(outputs);
      std::vector<std::int32_t> plain_out(outputs);
      kernels::multiply(active, weights.data(), out);
      kernels::portable::multiply(active, weights.data(), plain_out);
      CHECK(out == plain_out);
    }
  }
}

TEST_CASE("network: the vector list of changed features is the portable one") {
  using kernels::Change;
  using Words = std::array<std::uint64_t, 2 * kernels::kWordsAtOnce>;
  Words last{};
  Words plain_last{};
  const auto changes_to = [&](const Words& now) {
    std::vector<Change> list(now.size() * 64);
    std::vector<Change> plain(list.size());
    list.resize(kernels::list_changes(now.data(), last, list.data()) - list.data());
    plain.resize(kernels::portable::list_changes(now.data(), plain_last, plain.data()) -
                 plain.data());
    CHECK(list == plain);
    CHECK(last == now);
    return list;
  };
  Words now{0b1001};
  CHECK(changes_to(now) == std::vector<Change>{{0, 1}, {3, 1}});
  now.front() = 0b0011;
  now.back() = bit(63);
  CHECK(changes_to(now) == std::vector<Change>{{1, 1}, {3, -1}, {1023, 1}});
  CHECK(changes_to(now).empty());
  for (std::uint64_t& word : now) word = ~word;
  CHECK(changes_to(now).size() == 1024);
  Rng rng(6);
  for (int round = 0; round < 50; ++round) {
    for (int flips = 10 * round; flips > 0; --flips) now[rng.below(16)] ^= bit(rng.below(64));
    changes_to(now);
  }
}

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
