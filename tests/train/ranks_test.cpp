#include "tests/arena/ranks.hpp"

#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/networks.hpp"
#include "train/selfplay/self_play.hpp"

namespace tablier::testing {

TEST_CASE("self-play: three ranks yield the samples of one process, generation after generation") {
  for (const char* name : {"moulin", "dominoes"}) {
    const GamePtr game = load_game(name);
    const auto samples_on = [&](int ranks) {
      std::string samples;
      on_ranks(ranks, [&](const WorkerPool& workers, int) {
        if (!workers.leads()) return follow_self_play(*game, workers);
        const std::atomic<bool> never = false;
        SelfPlayOrder order{
            .config = default_config(*game), .games = 12, .network = opinionated_network(*game)};
        for (; order.first_game < 24; order.first_game += order.games) {
          samples += self_play(*game, order, workers, never).records;
        }
        dismiss_followers(workers);
      });
      return samples;
    };
    const std::string alone = samples_on(1);
    CHECK(!alone.empty());
    CHECK((samples_on(3) == alone));
  }
}

}  // namespace tablier::testing
