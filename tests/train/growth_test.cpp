#include "train/growth.hpp"

#include "agents/network/evaluator.hpp"
#include "agents/network/source.hpp"
#include "engine/catalogue.hpp"
#include "engine/playthrough.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {

TEST_CASE("train: a network that has grown wider and deeper answers as it did") {
  const GamePtr game = load_game("puluc");
  const Network small = shipped_network(*game).value_or(Network{});
  NetworkShape shape = small.shape;
  shape.width *= 2;
  shape.hidden = {2 * shape.hidden[0], 2 * shape.hidden[0]};
  const auto before = network_evaluator(*game, small, Precision::Float);
  const auto after = network_evaluator(*game, grown(small, shape, 1), Precision::Float);
  Playthrough played(*game);
  played.play_all("@3 0-3 @2 0-2");
  CHECK(after->values(played.state())[0] == doctest::Approx(before->values(played.state())[0]));
  shape.width = small.shape.width / 2;
  CHECK_FALSE(refusal([&] { grown(small, shape, 1); }).empty());
}

}  // namespace tablier::testing
