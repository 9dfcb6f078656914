#include <filesystem>

#include "agents/tables/slice_folder.hpp"
#include "agents/tables/store.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "os/memory.hpp"
#include "search/proof/check.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

/// A game's slices, solved up to so many pieces in a folder of their own.
struct SolvedSlices {
  SolvedSlices(std::string_view spec, int most, int threads = 1)
      : game(load_game(spec)), folder(*SliceFolder::of(*game, scratch.path(""))), pieces(most) {
    folder.make(pieces, threads);
  }

  int slice(std::string_view name) const {
    const auto& all = folder.index().slices();
    return static_cast<int>(std::ranges::find(all, name, &SlicedIndex::Slice::name) - all.begin());
  }
  std::string path(const std::string& name) const { return folder.path() + "/" + name + ".slice"; }

  /// About `most` states of each slice.
  std::vector<State> states(std::uint64_t most) const {
    std::vector<State> found;
    for (int number = 0; const SlicedIndex::Slice& each : folder.index().slices()) {
      if (each.pieces > pieces) break;
      for (std::uint64_t place = 0; place < each.size; place += 1 + (each.size / most)) {
        if (const auto state = folder.index().state({number, place})) found.push_back(*state);
      }
      ++number;
    }
    return found;
  }

  Scratch scratch;
  GamePtr game;
  SliceFolder folder;
  int pieces;
};

TEST_CASE("slices: morris has the counts of Gévay and Danner") {
  const SolvedSlices morris("moulin", 7);
  const auto counts = [&](std::string_view name) {
    const SliceFile::Counts found = morris.folder.file(morris.slice(name)).counts();
    return std::array{found.won, found.drawn, found.lost};
  };
  using Counts = std::array<std::uint64_t, 3>;
  CHECK(counts("3-3") == Counts{140'621, 269, 28'736});
  CHECK(counts("3-4") == Counts{102'281, 658'117, 0});
  CHECK(counts("4-3") == Counts{75'397, 681'906, 3'095});
}

TEST_CASE("slices: each verdict follows from the rules, and is that of the small table") {
  for (const auto& [spec, pieces] : std::initializer_list<std::pair<const char*, int>>{
           {"dames", 3}, {"moulin", 7}, {"alquerque", 5}, {"awithlaknannai", 5}}) {
    CAPTURE(spec);
    const SolvedSlices solved(spec, pieces);
    const auto sliced = solved.folder.open(pieces);
    const Scratch apart;
    const std::vector<TableFile> files = TableFile::required_for(*solved.game, apart.path(""));
    const auto small = std::ranges::find(files, pieces, &TableFile::pieces)->make(1);
    int compared = 0;
    for (const State& state : solved.states(300)) {
      if (state.over()) continue;
      check_verdict(*sliced, state);
      const auto known = small->verdict(state, 0);
      if (!known) continue;
      ++compared;
      REQUIRE(sliced->verdict(state, 0)->payoff == known->payoff);
    }
    CHECK(compared > 500);
  }
}

TEST_CASE("slices: solving goes on after any loss of files, and threads don't change a byte") {
  const SolvedSlices whole("alquerque", 5);
  const SolvedSlices broken("alquerque", 5, 3);
  std::filesystem::remove(broken.path("2-3"));
  write_file(broken.path("1-3"), read_file(broken.path("1-3")).substr(0, 100));
  CHECK(broken.folder.solved_pieces() == 4);
  broken.folder.make(5, 2);
  for (const char* name : {"1-3", "3-1", "2-2", "2-3", "3-2", "4-1"}) {
    CHECK(read_file(broken.path(name)) == read_file(whole.path(name)));
  }
  CHECK(broken.folder.needs(5, 1).positions == 0);
}

TEST_CASE("slices: a damaged block, another slice's file and a newer one are refused") {
  const SolvedSlices solved("alquerque", 4);
  const std::string path = solved.path("2-2");
  const std::string sound = read_file(path);
  const auto refusal_of_file = [&](const std::string& bytes) {
    write_file(path, bytes);
    return refusal([&] {
      std::vector<std::uint8_t> block(SliceFile::kBlockBytes);
      solved.folder.file(solved.slice("2-2")).read_fates(0, block.data());
    });
  };
  const auto flipped = [&](std::size_t at) {
    std::string bytes = sound;
    bytes[at] ^= 2;
    return bytes;
  };
  CHECK(refusal_of_file(sound).empty());
  CHECK(refusal_of_file(flipped(200)) == Mentions{"a block fails its check"});
  CHECK(refusal_of_file(flipped(8)) == Mentions{"newer release"});
  CHECK(refusal_of_file(read_file(solved.path("1-3"))) == Mentions{"is another's"});
}

TEST_CASE("slices: what can't fit is refused before any work") {
  const Scratch scratch;
  const GamePtr game = load_game("awithlaknannai");
  const std::optional<SliceFolder> folder = SliceFolder::of(*game, scratch.path(""));
  REQUIRE(folder);
  if (folder->needs(folder->most_pieces(), 1).memory <= static_cast<double>(os::usable_memory())) {
    MESSAGE("skipped: this machine could solve it");
    return;
  }
  CHECK(refusal([&] { folder->make(folder->most_pieces(), 1); }) == Mentions{"GB"});
  CHECK(folder->solved_pieces() == 0);
}

}  // namespace
}  // namespace tablier::testing
