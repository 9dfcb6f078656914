#include "app/web/table_routes.hpp"

#include <limits>

#include "app/web/library.hpp"
#include "app/web/replies.hpp"
#include "engine/support/text.hpp"

namespace tablier::web {
namespace {

constexpr std::string_view kStillThinking = R"({"thinking":true})";

State movers_view(const Table& table) {
  const State& state = table.state_at(table.plies());
  return table.game().view(state, state.actor());
}

Look look_at(const Table& table, Seat viewer, int ply) {
  Look look{.viewer = viewer, .ply = ply};
  look.may_move = ply == table.plies() && table.may_move(viewer);
  if (look.may_move)
    look.choices = paint::choices_after(table.painter().ways(movers_view(table)), {});
  return look;
}

/// Follows `parts`, each the number of a choice. Plays the move if they complete one; otherwise
/// the table stays as it is, and the look shows the move partway.
Look enter_parts(Table& table, Seat viewer, const std::vector<std::string>& parts) {
  table.check_turn(viewer);
  const std::vector<paint::Way> ways = table.painter().ways(movers_view(table));
  Look look{.viewer = viewer,
            .ply = table.plies(),
            .choices = paint::choices_after(ways, {}),
            .may_move = true};
  for (const std::string& number : parts) {
    const int last = static_cast<int>(look.choices.size()) - 1;
    const paint::Choice choice = look.choices[integer_field("a part", number, {0, last})];
    if (choice.completes) {
      if (&number != &parts.back()) refuse("the move ends before its last part");
      table.play(*choice.completes);
      return look_at(table, viewer, table.plies());
    }
    look.entered.push_back(choice.part);
    look.choices = paint::choices_after(ways, look.entered);
  }
  return look;
}

/// Whether the request was made for the game as it now stands, or doesn't say.
bool is_current(const Table& table, const Fields& fields) {
  const auto version = fields.integer("version", {0, std::numeric_limits<int>::max()});
  return version.value_or(table.version()) == table.version();
}

void change_table(Table& table, Seat viewer, std::string_view action, const Fields& fields) {
  if (action == "POST /move") {
    table.check_turn(viewer);
    // Read against the view, so that not even a refusal can tell a secret.
    table.play(table.game().parse_move(movers_view(table), fields.text("move").value_or("")));
  } else if (action == "POST /undo") {
    table.undo(viewer);
  } else if (action == "POST /resign") {
    table.resign(table.may_move(viewer) ? movers_view(table).actor() : viewer);
  } else {
    throw Refusal(Status::NotFound, fmt::format("a game has no route {}", quote(action)));
  }
}

}  // namespace

Reply answer_at_table(OpenTable& open, std::string_view action, const Fields& fields) {
  const std::scoped_lock lock(open.turn);
  Table& table = open.table;
  const Seat viewer = table.viewer(fields.integer("seat", {0, table.game().seats() - 1}));
  const auto show = [&](int ply) {
    return Reply{.body = table_json(open.id, table, look_at(table, viewer, ply))};
  };
  if (action == "GET")
    return show(fields.integer("ply", {0, table.plies()}).value_or(table.plies()));
  if (action == "GET /record") {
    return {.type = "text/plain; charset=utf-8",
            .body = write_record(table.record(), fields.text("format").value_or("jsonl"))};
  }
  if (action == "POST /step") {
    if (is_current(table, fields) && !table.step()) return {.body = std::string(kStillThinking)};
    return show(table.plies());
  }
  if (!is_current(table, fields)) throw Refusal(Status::Conflict, "the game has moved on");
  if (action == "POST /hint") {
    const auto analysis = table.hint(viewer);
    return {.body = analysis ? hint_json(table, viewer, *analysis) : std::string(kStillThinking)};
  }
  if (action == "POST /review") {
    const auto verdicts = table.review();
    return {.body = verdicts ? review_json(table, *verdicts) : std::string(kStillThinking)};
  }
  if (action == "POST /enter") {
    return {.body = table_json(open.id, table, enter_parts(table, viewer, fields.list("parts")))};
  }
  change_table(table, viewer, action, fields);
  return show(table.plies());
}

}  // namespace tablier::web
