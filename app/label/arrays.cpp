// The arrays of a file of labels.

#include <memory>
#include <type_traits>
#include <utility>

#include "app/label/label.hpp"
#include "engine/actions/ways.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

constexpr int kLabelsVersion = 1;
using Extents = std::vector<std::size_t>;

/// An array of `Item`, each of whose rows is written by `fill(row, span of items)`.
template <class Item, class Fill>
NpyArray number_array(std::string name, Extents shape, const Fill& fill) {
  const char* kind = std::is_same_v<Item, bool> ? "|b" : std::is_integral_v<Item> ? "<i" : "<f";
  return {std::move(name), kind + std::to_string(sizeof(Item)), sizeof(Item), std::move(shape),
          [fill](std::size_t row, std::span<std::byte> out) {
            fill(row, std::span(reinterpret_cast<Item*>(out.data()), out.size() / sizeof(Item)));
          }};
}

class LabelArrays {
 public:
  LabelArrays(const Labelling& job, const LabelRows& rows) : rows_(rows) {
    const Game& game = *job.game;
    note("format", "tablier-labels");
    arrays.push_back(number_array<std::int32_t>(
        "format_version", {}, [](std::size_t, auto out) { out[0] = kLabelsVersion; }));
    note("spec", game.info().spec);
    note("agent", job.player.spec);
    note("seed", std::to_string(job.seed));
    texts("text", &LabelRow::text);
    if (game.secrets() != nullptr) texts("view", &LabelRow::view);
    texts("move", &LabelRow::move);
    using Row = const LabelRow&;
    column<std::int32_t>("game", {}, [](Row row, auto out) { out[0] = row.facts.game; });
    column<std::int32_t>("ply", {}, [](Row row, auto out) { out[0] = row.facts.state.plies; });
    column<std::int32_t>("seat", {}, [](Row row, auto out) { out[0] = row.facts.state.actor(); });
    column<std::int32_t>("part", {}, [](Row row, auto out) { out[0] = row.facts.path.size(); });
    column<float>("value", {}, [](Row row, auto out) { out[0] = row.facts.value; });
    column<float>("result", {static_cast<std::size_t>(game.seats())}, [](Row row, auto out) {
      for (std::size_t place = 0; place < out.size(); ++place) {
        out[place] = row.facts.result[(row.facts.state.actor() + place) % out.size()];
      }
    });
    add_moves();
    if (job.layout) add_actions(*job.layout);
  }

  std::vector<NpyArray> arrays;

 private:
  void note(std::string name, const std::string& text) {
    arrays.push_back(
        text_array(std::move(name), {}, [text](std::size_t) -> std::string_view { return text; }));
  }

  void texts(std::string name, std::string LabelRow::* field) {
    arrays.push_back(text_array(
        std::move(name), {rows_.size()},
        [&rows = rows_, field](std::size_t row) -> std::string_view { return rows[row].*field; }));
  }

  /// An array with these extents for each row.
  template <class Item, class Fill>
  void column(std::string name, Extents shape, const Fill& fill) {
    shape.insert(shape.begin(), rows_.size());
    arrays.push_back(number_array<Item>(
        std::move(name), std::move(shape),
        [&rows = rows_, fill](std::size_t row, std::span<Item> out) { fill(rows[row], out); }));
  }

  /// All the rows' moves end to end, since their number varies.
  void add_moves() {
    struct Lists {
      std::vector<std::string_view> moves;
      std::vector<float> shares;
      std::vector<std::int64_t> offsets{0};
    };
    const auto all = std::make_shared<Lists>();
    for (const LabelRow& row : rows_) {
      for (const std::string_view move : words(row.moves)) all->moves.push_back(move);
      all->shares.insert(all->shares.end(), row.move_policy.begin(), row.move_policy.end());
      all->offsets.push_back(std::ssize(all->shares));
    }
    const Extents shape{all->shares.size()};
    arrays.push_back(text_array("moves", shape, [all](std::size_t i) { return all->moves.at(i); }));
    arrays.push_back(number_array<float>(
        "move_policy", shape, [all](std::size_t i, auto out) { out[0] = all->shares[i]; }));
    arrays.push_back(
        number_array<std::int64_t>("move_offsets", {all->offsets.size()},
                                   [all](std::size_t i, auto out) { out[0] = all->offsets[i]; }));
  }

  void add_actions(const GameLayout& layout) {
    using Row = const LabelRow&;
    note("layout", layout.name());
    const std::vector<int> planes = layout.observation_shape();
    column<float>("observation", {planes.begin(), planes.end()}, [&layout](Row row, auto out) {
      layout.observe(row.facts.state, row.facts.state.actor(), row.facts.path, out);
    });
    if (const Shots* shots = layout.game().shots()) {
      column<float>("action", {3}, [space = shots->space()](Row row, auto out) {
        std::ranges::copy(action_of(space, row.facts.move), out.begin());
      });
      return;
    }
    const auto actions = static_cast<std::size_t>(layout.actions());
    column<std::int32_t>("action", {}, [](Row row, auto out) { out[0] = row.facts.action; });
    column<bool>("mask", {actions}, [](Row row, auto out) {
      for (const ActionShare& share : row.policy) out[share.action] = true;
    });
    column<float>("policy", {actions}, [](Row row, auto out) {
      for (const ActionShare& share : row.policy) out[share.action] = share.probability;
    });
  }

  const LabelRows& rows_;
};

}  // namespace

std::vector<NpyArray> label_arrays(const Labelling& job, const LabelRows& rows) {
  return LabelArrays(job, rows).arrays;
}

}  // namespace tablier
