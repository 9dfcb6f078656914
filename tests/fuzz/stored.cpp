// Hardly a mutation would get past a header's length and a checksum. So but for the target
// `safetensors`, an input is a header, a line end and the data, and its checksums are renamed.

#include <fcntl.h>

#include <cmath>
#include <memory>

#include "agents/network/evaluator.hpp"
#include "agents/proofs/files.hpp"
#include "agents/tables/slice_file.hpp"
#include "agents/tables/store.hpp"
#include "arena/report/pages.hpp"
#include "engine/catalogue.hpp"
#include "engine/conformance/checks.hpp"
#include "engine/support/files.hpp"
#include "os/descriptor.hpp"
#include "search/proof/check.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/networks.hpp"
#include "tests/support/places.hpp"
#include "train/run/checkpoint.hpp"
#include "train/run/metrics.hpp"
#include "train/samples.hpp"

namespace tablier::testing::fuzz {
namespace {

std::string without_checksums(std::string file) {
  constexpr std::string_view kKey = "\"checksum\"";
  for (std::size_t at = 0; (at = file.find(kKey, at)) != std::string::npos;) {
    file.replace(at, kKey.size(), "\"unsummed\"");
  }
  return file;
}

std::string input_of_file(std::string_view file) {
  std::uint64_t length = 0;
  file.remove_prefix(file.copy(reinterpret_cast<char*>(&length), sizeof length));
  return without_checksums(fmt::format("{}\n{}", file.substr(0, length), file.substr(length)));
}

std::string file_of_input(std::string_view input) {
  std::string header(take_line(input));
  header.resize((header.size() + 7) / 8 * 8, ' ');
  const std::uint64_t length = header.size();
  return fmt::format("{}{}{}", bytes_of(std::span(&length, 1)), header, input);
}

/// Unlike `write_file`, it does not wait for the disk.
void put_file(const std::string& path, std::string_view bytes) {
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
  if (!file.write(bytes)) fail("cannot write {}", path);
}

Network smallest_network(const FeatureShape& features) {
  return random_network({.game = "puluc", .features = features, .width = 32, .hidden = {16}}, 1);
}

Network toy_network() { return smallest_network({.name = "toy", .inputs = 2, .move_inputs = 1}); }

Inputs safetensors_seeds() {
  const std::vector<float> numbers{1, 2};
  return {without_checksums(safetensors_bytes(
      {.metadata = {{"format", "toy"}},
       .tensors = {{"a", float_tensor(numbers)}, {"b", {"U8", {2, 2}, "abcd"}}}}))};
}

void read_network_input(std::string_view input) {
  const Network network = parse_network(file_of_input(input));
  if (network.shape.features.name == "toy") return;
  const GamePtr game = load_game(network.shape.game);
  for (const Precision precision : {Precision::Int16, Precision::Float}) {
    const auto evaluator = network_evaluator(*game, network, precision);
    const State state = random_decisions(*game, 1).front();
    const std::vector<Move> moves = conformance::sorted_moves(*game, state);
    std::vector<float> logits(moves.size());
    const float value = evaluator->forecast(state, moves, logits)[0];
    conformance::require(value >= 0 && value <= 1, "a value must be from 0 to 1");
    for (const float logit : logits)
      conformance::require(std::isfinite(logit), "a logit must be finite");
  }
}

Inputs network_seeds() {
  const Network real = smallest_network(load_game("puluc")->encoders().front()->shape());
  return {input_of_file(network_bytes(toy_network())),
          input_of_file(network_bytes(real, Storage::Float16))};
}

std::string some_metrics() {
  return metrics_line({.generation = 1, .seconds = 1}, {}, 2) +
         R"({"generation":2,"seconds":2.5,"games":9,"elo":10,"elo_error":5,"best":true})" + "\n";
}

void read_checkpoint_input(std::string_view input) {
  const Checkpoint checkpoint = parse_checkpoint(file_of_input(input));
  metric_scalars(checkpoint.metrics, 0);
  if (checkpoint.replay.size() == 0) return;
  must([&] {
    Rng rng(1);
    Samples samples;
    samples.add_records(checkpoint.replay.draw(4, rng));
    samples.check(checkpoint.newest.shape);
  });
}

Inputs checkpoint_seeds() {
  Checkpoint checkpoint;
  checkpoint.config.game = "puluc";
  checkpoint.newest = checkpoint.averaged = toy_network();
  checkpoint.moments = {.first = checkpoint.newest.weights, .second = checkpoint.newest.weights};
  checkpoint.best = Snapshot{.generation = 1, .network = checkpoint.newest};
  checkpoint.metrics = some_metrics();
  Samples samples;
  for (int i = 0; i < 40; ++i) {
    samples.features.push_back(1);
    samples.targets.insert(samples.targets.end(), checkpoint.newest.shape.outputs(), 0.5F);
    samples.move_features.push_back(0);
    samples.move_feature_offsets.push_back(i + 1);
    samples.policy.push_back(1);
    samples.close_sample(0, 0);
  }
  checkpoint.replay.add(ReplayBlock(samples.records()), samples.size());
  const Scratch scratch;
  write_checkpoint(scratch.path("checkpoint"), checkpoint);
  return {input_of_file(read_file(scratch.path("checkpoint")))};
}

/// The place of the smallest table of each sort of solver, loaded at first use.
class SmallTables {
 public:
  void read(std::string_view input) {
    const std::size_t which = input.empty() ? 0 : static_cast<unsigned char>(input[0]);
    take_line(input);
    const TableFile& file = files()[which % files().size()];
    put_file(file.path(), file_of_input(input));
    const auto solution = file.open();
    must([&] {
      Rng rng(input.size());
      solution->headline();
      for (const State& state : random_decisions(solution->game(), 4)) solution->rate_moves(state);
      solution->verdict(solution->opening(rng), 0);
    });
  }

  Inputs seeds() {
    Inputs inputs;
    for (const TableFile& file : files()) {
      file.make(1);
      inputs.push_back(fmt::format("{:c}\n", inputs.size()) +
                       input_of_file(read_file(file.path())));
    }
    return inputs;
  }

 private:
  const std::vector<TableFile>& files() {
    if (!files_.empty()) return files_;
    for (const char* spec : {"puluc:pieces=1", "lontu-holo:seeds=2", "awithlaknannai"}) {
      const Game& game = *games_.emplace_back(load_game(spec));
      files_.push_back(TableFile::required_for(game, scratch_.path("")).back());
    }
    return files_;
  }

  Scratch scratch_;
  std::vector<GamePtr> games_;
  std::vector<TableFile> files_;
};

constexpr std::uint64_t kSlicePositions = 100;

void read_slice_input(const Scratch& folder, std::string_view input) {
  put_file(folder.path("slice"), input);
  const SliceFile file(folder.path("slice"), "toy", kSlicePositions);
  std::vector<std::uint8_t> fates(SliceFile::kBlockBytes);
  file.read_fates(0, fates.data());
  if (fate_in(fates.data(), 0) == Fate::Lost) file.plies(0);
}

Inputs slice_seeds() {
  const Scratch scratch;
  SliceFile::write(scratch.path("slice"), "toy",
                   std::vector<std::uint16_t>(kSlicePositions, Cell::kDecided + 2), 1);
  return {read_file(scratch.path("slice"))};
}

void read_proof_input(std::string_view input) {
  const Proof proof = parse_proof(file_of_input(input));
  const GamePtr game = load_game("dames");
  for (const Claim& claim : proof.claims)
    check_claim(*game, game->parse_position(proof.position), claim, nullptr);
}

/// White has one move, which takes the last man.
Proof smallest_proof() {
  const GamePtr game = load_game("dames");
  const std::string position = "W:W32:B28";
  const Strategy strategy = Strategy::of({{least_key(*game, game->parse_position(position)), 0}});
  return {"dames", position, "", {{.seat = 0, .wins = true, .strategy = strategy}}};
}

Inputs proof_seeds() {
  const Scratch scratch;
  write_proof(scratch.path("proof"), smallest_proof());
  return {input_of_file(read_file(scratch.path("proof")))};
}

void read_book_input(std::string_view input) {
  const GamePtr game = load_game("dames");
  parse_book_file(file_of_input(input))
      .strategy.move_at(*game, game->parse_position(smallest_proof().position));
}

Inputs book_seeds() {
  const Scratch scratch;
  write_book(scratch.path("book"), {"dames", smallest_proof().claims[0].strategy});
  return {input_of_file(read_file(scratch.path("book")))};
}

/// The config, the metrics and the event file, with form feeds between them.
void read_run_folder(const Scratch& folder, std::string_view input) {
  const std::string_view config = input.substr(0, input.find('\f'));
  put_file(folder.path("config.toml"), config);
  const std::string_view rest = input.substr(std::min(config.size() + 1, input.size()));
  const std::string_view metrics = rest.substr(0, rest.find('\f'));
  put_file(folder.path("metrics.jsonl"), metrics);
  const std::string_view events = rest.substr(std::min(metrics.size() + 1, rest.size()));
  tensorboard_repair(events, metric_scalars(some_metrics(), 0));
  const std::vector<TrainingRun> runs{read_training_run(folder.path(""))};
  runs_html(runs);
}

}  // namespace

std::vector<Target> stored_targets() {
  using Input = std::string_view;
  const auto tables = std::make_shared<SmallTables>();
  const auto folder = std::make_shared<Scratch>();
  return {{"safetensors", [](Input input) { parse_safetensors(input); }, safetensors_seeds},
          {"network", read_network_input, network_seeds},
          {"checkpoint", read_checkpoint_input, checkpoint_seeds},
          {"table", [tables](Input input) { tables->read(input); },
           [tables] { return tables->seeds(); }},
          {"slice", [folder](Input input) { read_slice_input(*folder, input); }, slice_seeds},
          {"proof", read_proof_input, proof_seeds},
          {"book", read_book_input, book_seeds},
          {"run-folder", [folder](Input input) { read_run_folder(*folder, input); },
           [] {
             return Inputs{"game = \"puluc\"\nseed = 1\n[a]\nb = [1,\n2]\n\f" + some_metrics() +
                           '\f' + tensorboard_file(metric_scalars(some_metrics(), 0))};
           }}};
}

}  // namespace tablier::testing::fuzz
