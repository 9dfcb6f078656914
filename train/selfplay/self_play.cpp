// A generation's games, spread over threads and ranks.

#include "train/selfplay/self_play.hpp"

#include <algorithm>

#include "arena/parallel/packing.hpp"

namespace tablier {
namespace {

std::string order_bytes(const SelfPlayOrder& order) {
  const std::string network = network_bytes(order.network);
  const std::string older = order.older ? network_bytes(*order.older) : "";
  return safetensors_bytes(
      {.metadata = {{"config", config_toml(order.config)},
                    {"first_game", std::to_string(order.first_game)},
                    {"games", std::to_string(order.games)}},
       .tensors = {{"network", byte_tensor(network)},
                   {"older", byte_tensor(older)},
                   {"openings", byte_tensor(order.config.selfplay.opening_lines)}}});
}

SelfPlayOrder parse_order(const Game& game, std::string_view bytes) {
  const TensorFile file = parse_safetensors(bytes);
  SelfPlayOrder order{.config = default_config(game),
                      .first_game = file.integer("first_game"),
                      .games = file.integer("games"),
                      .network = parse_network(file.tensor("network").bytes)};
  apply_toml(order.config, file.text("config"), "the leader's config");
  order.config.selfplay.opening_lines = file.tensor("openings").bytes;
  const std::string_view older = file.tensor("older").bytes;
  if (!older.empty()) order.older = parse_network(older);
  return order;
}

SelfPlayResult carry_out(const Game& game, const SelfPlayOrder& order, const WorkerPool& workers,
                         const std::atomic<bool>& stop, const SideWork& side) {
  const Encoder& encoder = encoder_for(order.network.shape, game);
  const auto network = network_evaluator(game, order.network);
  const auto older = order.older ? network_evaluator(game, *order.older) : network->twin();
  const auto make_worker = [&]() -> Worker {
    side.before();
    const auto player =
        std::make_shared<SelfPlayer>(game, order.config.selfplay, encoder, *network, *older);
    // A thread drops its worker when it has run out of games.
    const std::shared_ptr<const SideWork> leaving(&side, [](auto* work) { work->after(); });
    return [&, player, leaving](std::uint64_t job) {
      const SelfPlayResult one =
          player->play(derive_seed(order.config.seed, order.first_game + job), stop);
      return plain_bytes(one.counts) + one.records;
    };
  };
  SelfPlayResult play_result;
  const auto deliver = [&](std::uint64_t /*job*/, const std::string& result) {
    play_result.counts += plain_from<PlayCounts>(result);
    // Threads wait while this runs, so the records should not have to move as they grow.
    if (play_result.records.empty()) {
      constexpr std::size_t kMostReserved = std::size_t{1} << 28;
      play_result.records.reserve(
          std::min<std::size_t>(2 * order.games * result.size(), kMostReserved));
    }
    play_result.records.append(result, sizeof(PlayCounts));
    return !stop;
  };
  workers.run({.jobs = static_cast<std::uint64_t>(order.games),
               .make_worker = make_worker,
               .deliver = deliver});
  return play_result;
}

}  // namespace

SelfPlayResult self_play(const Game& game, const SelfPlayOrder& order, const WorkerPool& workers,
                         const std::atomic<bool>& stop) {
  return self_play(game, order, workers, stop, {});
}

SelfPlayResult self_play(const Game& game, const SelfPlayOrder& order, const WorkerPool& workers,
                         const std::atomic<bool>& stop, const SideWork& side) {
  if (!workers.alone()) workers.share(order_bytes(order));
  return carry_out(game, order, workers, stop, side);
}

void follow_self_play(const Game& game, const WorkerPool& workers) {
  // Only the leader stops a generation, as only it knows not to use the games that were cut short.
  const std::atomic<bool> never = false;
  for (std::string bytes = workers.share({}); !bytes.empty(); bytes = workers.share({})) {
    carry_out(game, parse_order(game, bytes), workers, never, {});
  }
}

void dismiss_followers(const WorkerPool& workers) { workers.share({}); }

}  // namespace tablier
