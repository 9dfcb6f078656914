#include "train/config.hpp"

#include <filesystem>

#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {

TEST_CASE("training config: each game has a file of its own in configs/") {
  for (const GameEntry& entry : all_games()) {
    const std::string name = "configs/" + std::string(entry.name) + ".toml";
    CHECK_MESSAGE(std::filesystem::exists(source_path(name)), name);
  }
}

TEST_CASE("training config: the settings for a long run fit over the game's own") {
  const GamePtr game = load_game("backgammon");
  TrainConfig config = default_config(*game);
  apply_toml(config, read_file(source_path("configs/long/backgammon.toml")), "long");
  CHECK(refusal([&] { check_config(config, *game); }).empty());
  CHECK(config.network.width > default_config(*game).network.width);
}

TEST_CASE("training config: what is printed reads back as the same") {
  TrainConfig config = default_config(*load_game("pachisi:players=2"));
  config.seed = 0xfedcba9876543210;
  config.init = "a \"b\"\\é.safetensors";
  for (const char* setting : {"network.hidden=[48, 16]", "rate=1e-5", "rating.agent=puct:sims=9",
                              "Selfplay.All-Rolls = true"}) {
    apply_setting(config, setting);
  }
  TrainConfig again;
  again.game = config.game;
  apply_toml(again, config_toml(config), "printed");
  CHECK(differences(again, config).empty());
  CHECK(again.seed == config.seed);
  CHECK(again.init == config.init);
  CHECK(again.network.hidden == std::vector{48, 16});
  CHECK(again.learner.rate == 1e-5);
  CHECK(again.rating.agent == "puct:sims=9");
}

TEST_CASE("training config: a path in Shift JIS is written as UTF-8, and reads back") {
  TrainConfig config = default_config(*load_game("puluc"));
  // The second byte of 表 is a backslash.
  for (int i = 0; i < 8; ++i) config.init += "\x82\xb1\x82\xcc\x95\x5c";
  apply_toml(config, config_toml(config), "printed");
  CHECK(config.init == "この表この表この表この表この表この表この表この表");
}

TEST_CASE("training config: a mistake is refused with its line, and the nearest key") {
  const GamePtr game = load_game("moulin");
  const auto why = [&](const char* text) {
    return refusal([&] {
      TrainConfig config = default_config(*game);
      apply_toml(config, text, "my.toml");
      check_config(config, *game);
    });
  };
  CHECK(why("[learner]\n\nbacth = 3") == Mentions{"my.toml:3"});
  CHECK(why("[learner]\nbacth = 3") == Mentions{"learner.batch"});
  CHECK(why("[learner]\nbatch = 0") == Mentions{"whole number from 1"});
  CHECK(why("[learner]\nbatch = 2.5") == Mentions{"whole number"});
  CHECK(why("[learner]\nrate = nan") == Mentions{"learner.rate"});
  CHECK(why("[learner\n") == Mentions{"my.toml:1"});
  CHECK(why("game = 'puluc'") == Mentions{"for puluc, not for moulin"});
  CHECK(why("game = 'morris'").empty());
  CHECK(why("selfplay.method = 'td'") == Mentions{"gumbel or alphabeta"});
}

}  // namespace tablier::testing
