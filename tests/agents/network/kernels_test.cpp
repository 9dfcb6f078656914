// Each set of kernels that this processor can run, against the portable one.

#include <string>
#include <vector>

#include "agents/network/kernel_set.hpp"
#include "engine/support/random.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

using kernels::Change;
using kernels::KernelSet;
using kernels::Lanes;

/// A third of the numbers are 0.
std::vector<Lanes> random_lanes(Rng& rng, std::size_t size, int reach) {
  std::vector<Lanes> lanes(size);
  for (Lanes& lane : lanes) {
    for (std::int16_t& number : lane.at) {
      number = static_cast<std::int16_t>(rng.below(3) == 0 ? 0 : rng.below(2 * reach) - reach);
    }
  }
  return lanes;
}

std::vector<float> random_floats(Rng& rng, std::size_t size) {
  std::vector<float> numbers(size);
  for (float& number : numbers) number = static_cast<float>((2 * rng.uniform()) - 1);
  return numbers;
}

/// `work` takes a set, and returns what it computed.
template <class Work>
void check_all_sets_agree(const Work& work) {
  const auto wanted = work(kernels::portable_set());
  for (const KernelSet& set : kernels::available_sets()) {
    INFO(std::string(set.name));
    CHECK((work(set) == wanted));
  }
}

}  // namespace

TEST_CASE("kernels: changes are listed in order, with 1 for a feature that comes") {
  using Words = std::array<std::uint64_t, 2 * kernels::kWordsAtOnce>;
  for (const KernelSet& set : kernels::available_sets()) {
    INFO(std::string(set.name));
    Words last{};
    const auto changes_to = [&](const Words& now) {
      std::vector<Change> list(now.size() * 64);
      std::vector<Change> plain(list.size());
      Words plain_last = last;
      const int counted = set.count_changes(now.data(), last);
      list.resize(set.list_changes(now.data(), last, list.data()) - list.data());
      plain.resize(kernels::portable::list_changes(now.data(), plain_last, plain.data()) -
                   plain.data());
      CHECK(list == plain);
      CHECK(counted == std::ssize(list));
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
}

TEST_CASE("kernels: every set updates a first layer alike, also where its sums wrap around") {
  Rng rng(5);
  const std::vector<Change> changes{{3, 1}, {19, -1}, {0, 1}, {7, -1}, {8, 1}};
  for (const std::size_t lanes : {2, 6, 8, 16, 30, 46}) {
    for (const int reach : {900, 32767}) {
      const std::vector<Lanes> table = random_lanes(rng, lanes * 20, reach);
      const std::vector<Lanes> before = random_lanes(rng, lanes, reach);
      check_all_sets_agree([&](const KernelSet& set) {
        std::vector<Lanes> sums = before;
        std::vector<Lanes> activations(lanes);
        set.update(sums, table.data(), changes, activations.data());
        return std::pair(sums, activations);
      });
    }
  }
}

TEST_CASE("kernels: every set multiplies alike") {
  Rng rng(7);
  for (const std::size_t lanes : {1, 3, 8}) {
    std::vector<Lanes> in = random_lanes(rng, kernels::kBatch * lanes, 4096);
    for (const std::size_t outputs : {16, 48, 64, 192}) {
      const std::vector<Lanes> weights = random_lanes(rng, lanes * outputs, 1000);
      check_all_sets_agree([&](const KernelSet& set) {
        std::vector<std::int32_t> out(outputs, 1);
        set.multiply(std::span(in).first(lanes), weights.data(), out);
        return out;
      });
      for (int positions = 1; outputs % 64 == 0 && positions <= kernels::kBatch; ++positions) {
        check_all_sets_agree([&](const KernelSet& set) {
          std::vector<std::int32_t> out(positions * outputs, 1);
          set.multiply_sparse(positions, std::span(in).first(positions * lanes), weights.data(),
                              out);
          return out;
        });
      }
    }
  }
}

TEST_CASE("kernels: quantising rounds halves to even, and stops at the ends of 16 bits") {
  const std::array<float, 16> numbers{0.25F, 0.75F, -0.25F, -1.25F, 1.3F, 1e9F, -1e9F};
  for (const KernelSet& set : kernels::available_sets()) {
    INFO(std::string(set.name));
    Lanes lanes{};
    set.quantise(numbers, 2, &lanes);
    CHECK(lanes == Lanes{{0, 2, 0, -2, 3, 32767, -32767}});
    CHECK(set.largest(numbers) == 1e9F);
    CHECK(set.largest(std::vector<float>(48, -1)) == 0);
  }
}

TEST_CASE("kernels: every set rounds floats alike") {
  Rng rng(8);
  for (const std::size_t size : {16, 32, 48, 96}) {
    const std::vector<float> in = random_floats(rng, size);
    const std::vector<float> rows = random_floats(rng, 20 * size);
    std::vector<std::int32_t> products(size);
    for (std::int32_t& product : products) product = static_cast<std::int32_t>(rng.next());
    std::vector<MoveFeatures> moves(12);
    for (int move = 0; move < 12; ++move) {
      for (int i = 0; i < move; ++i) moves[move].push(static_cast<std::uint16_t>(rng.below(20)));
    }
    check_all_sets_agree([&](const KernelSet& set) {
      std::vector<float> out((2 * size) + 7 + moves.size() + 1);
      set.rescale(products, {.unit = 1e-9F, .bias = in.data(), .least = 0}, out.data());
      set.rescale(products, {.unit = 1e9F, .bias = in.data(), .least = -1e18F}, &out[size]);
      set.dot_rows(in, rows.data(), in.data(), std::span(out).subspan(2 * size, 7));
      if (size % 32 == 0) set.score_moves(moves, rows.data(), in, &out[(2 * size) + 7]);
      out.back() = set.largest(in);
      std::vector<Lanes> lanes(size / Lanes::kSize);
      set.quantise(in, 40000, lanes.data());
      return std::pair(out, lanes);
    });
  }
}

}  // namespace tablier::testing
