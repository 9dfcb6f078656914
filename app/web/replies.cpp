#include "app/web/replies.hpp"

#include "app/web/exchange.hpp"
#include "app/web/markdown.hpp"
#include "app/web/picture_json.hpp"
#include "engine/catalogue.hpp"
#include "engine/plausible.hpp"
#include "engine/support/json.hpp"
#include "engine/support/text.hpp"

namespace tablier::web {
namespace {

Json sides_json(const Game& game, const Painter& painter) {
  Json sides = Json::array();
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    const paint::Side side = painter.side(seat);
    sides.push_back(
        {{"name", side.name}, {"colour", side.colour}, {"team", game.info().teams[seat]}});
  }
  return sides;
}

/// A game with its picture: the start, or a few moves on if the start is a bare table.
Json card_json(const Game& game) {
  const GameInfo& info = game.info();
  const std::unique_ptr<Painter> painter = paint::painter_for(game);
  Playthrough played(game);
  ChanceSampler luck(3);
  Rng rng(3);
  luck.settle(played);
  const bool bare = painter->picture(played.state(), 0, {}).pieces.empty();
  const int plies = info.kind != Kind::Deterministic || bare ? 9 : 0;
  for (int ply = 0; ply < plies && !played.state().over(); ++ply) {
    played.play(plausible_move(game, played.state(), rng));
    luck.settle(played);
  }
  const std::string heading = article_of(rules_page(info.entry)).title;
  return {{"name", info.entry.name},
          {"heading", heading.empty() ? std::string(info.entry.name) : heading},
          {"title", info.entry.title},
          {"kind", name_of(info.kind)},
          {"spec", info.spec},
          {"sides", sides_json(game, *painter)},
          {"picture", picture_json(painter->picture(game.view(played.state(), 0), 0, {}))}};
}

/// Each decision with the chance that came before it, as the viewer saw them.
Json log_json(const Table& table, Seat viewer) {
  const Game& game = table.game();
  Json log = Json::array();
  std::vector<std::string> luck;
  for (std::size_t step = 0; step < table.moves().size(); ++step) {
    const State& state = table.state_at_step(step);
    const Move move = table.moves()[step];
    if (state.actor() == kChance && game.shots() != nullptr) continue;
    std::string text = table.keeps_secrets() ? game.secrets()->seen_text(state, move, viewer)
                                             : game.move_text(state, move);
    if (state.actor() == kChance) {
      luck.push_back(game.chance()->dealing(state) ? "deal" : text.substr(1));
      if (luck.size() > 1 && luck.back() == "deal") luck.pop_back();
    } else {
      log.push_back({{"seat", state.actor()}, {"move", text}, {"luck", join(luck, " ")}});
      luck.clear();
    }
  }
  return log;
}

/// Adds how the position at `look.ply` came about: the trail of a move, or the slides of a shot.
void add_last_move(const Table& table, const Look& look, Json& json) {
  json["trail"] = Json::array();
  json["slides"] = Json::array();
  if (look.ply == 0) return;
  const Game& game = table.game();
  const std::size_t step = table.steps_before(look.ply - 1);
  const State& before = table.state_at_step(step);
  const Move move = table.moves()[step];
  if (game.shots() != nullptr) {
    if (step + 1 == table.moves().size()) return;
    json["slides"] =
        slides_json(table.painter().slides(table.state_at_step(step + 1), table.moves()[step + 1]));
    return;
  }
  const auto ways = table.painter().ways(game.view(before, before.actor()));
  json["trail"] =
      trail_json(table.painter().picture(table.seen_by(look.viewer, before), look.viewer, {}),
                 paint::parts_of(ways, move), false);
}

Json shot_json(const Shot& shot) {
  return {{"x", static_cast<double>(shot.x) / Shot::kPerMillimetre},
          {"angle", static_cast<double>(shot.angle) / Shot::kPerDegree},
          {"distance", static_cast<double>(shot.distance) / Shot::kPerMillimetre}};
}

Json sitters_json(const Table& table) {
  Json sitters = Json::array();
  for (const Sitter& sitter : table.options().sitters) {
    sitters.push_back({{"name", sitter.name}, {"id", sitter.id}, {"person", sitter.person()}});
  }
  return sitters;
}

Json result_json(const Table& table) {
  if (!table.over()) return nullptr;
  Json json{{"ending", table.ending()}};
  for (Seat seat = 0; seat < table.game().seats(); ++seat) {
    json["places"].push_back(table.result()->place[seat]);
    json["points"].push_back(table.result()->points[seat]);
  }
  return json;
}

}  // namespace

std::string gallery_json(const SiteOptions& options) {
  Json games = Json::array();
  for (const GameEntry& entry : all_games()) games.push_back(card_json(*load_game(entry.name)));
  return json_text({{"games", games}, {"db", !options.db.empty()}, {"run", !options.run.empty()}});
}

std::string setup_json(const Game& game, const SiteOptions& options) {
  Json json = card_json(game);
  json["options"] = Json::array();
  for (const Option& option : game.info().options) {
    json["options"].push_back({{"key", option.key},
                               {"value", option.value},
                               {"choices", option.choices},
                               {"range", option.range}});
  }
  for (const Opponent& opponent : opponents_for(game, options)) {
    json["opponents"].push_back(
        {{"id", opponent.id}, {"name", opponent.name}, {"group", opponent.group}});
  }
  json["rules"] = rules_page(game.info().entry);
  json["rulesHtml"] = article_of(rules_page(game.info().entry)).html;
  json["mostSeconds"] = kMostThinkingSeconds;
  return json_text(json);
}

std::string table_json(const std::string& id, const Table& table, const Look& look) {
  const Game& game = table.game();
  const State seen = table.seen_by(look.viewer, table.state_at(look.ply));
  Json json{{"id", id},
            {"version", table.version()},
            {"spec", game.info().spec},
            {"name", game.info().entry.name},
            {"kind", name_of(game.info().kind)},
            {"sides", sides_json(game, table.painter())},
            {"sitters", sitters_json(table)},
            {"seconds", table.options().seconds},
            {"viewer", look.viewer},
            {"secret", table.keeps_secrets()},
            {"ply", look.ply},
            {"actor", seen.actor()},
            {"position", game.position_text(seen)},
            {"picture", picture_json(table.painter().picture(seen, look.viewer, look.entered))},
            {"log", log_json(table, look.viewer)},
            {"result", result_json(table)},
            {"mayMove", look.may_move},
            {"mayUndo", table.undo_point(look.viewer).has_value()},
            {"tags", Json::array()},
            {"choices", Json::array()}};

  for (const auto& [key, value] : table.options().record.tags) {
    json["tags"].push_back(Json::array({key, value}));
  }
  for (const auto& [part, completes] : look.choices) {
    json["choices"].push_back({{"from", part.from}, {"to", part.to}, {"label", part.label}});
  }
  if (game.shots() != nullptr) {
    json["shots"] = {{"least", shot_json(game.shots()->space().least)},
                     {"most", shot_json(game.shots()->space().most)}};
  }
  add_last_move(table, look, json);
  return json_text(json);
}

std::string summary_json(const std::string& id, const Table& table) {
  return json_text({{"id", id},
                    {"name", table.game().info().entry.name},
                    {"sitters", sitters_json(table)},
                    {"plies", table.plies()},
                    {"over", table.over()}});
}

std::string hint_json(const Table& table, Seat viewer, const Analysis& analysis) {
  const State& state = table.state_at(table.plies());
  const State view = table.game().view(state, state.actor());
  const auto ways = table.painter().ways(view);
  const paint::Picture picture = table.painter().picture(view, viewer, {});
  Json hints = Json::array();
  for (const Candidate& candidate : analysis.candidates) {
    hints.push_back({{"move", table.game().move_text(view, candidate.move)},
                     {"value", candidate.value},
                     {"trail", trail_json(picture, paint::parts_of(ways, candidate.move), true)}});
  }
  return json_text({{"version", table.version()}, {"hints", hints}});
}

std::string review_json(const Table& table, const std::vector<Verdict>& verdicts) {
  Json list = Json::array();
  for (const Verdict& verdict : verdicts) {
    list.push_back({{"ply", verdict.ply},
                    {"seat", verdict.seat},
                    {"best", table.game().move_text(table.state_at(verdict.ply), verdict.best)},
                    {"value", verdict.value},
                    {"loss", verdict.loss}});
  }
  Json json{{"version", table.version()}, {"verdicts", list}, {"final", Json::array()}};
  const State& last = table.state_at(table.plies());
  for (Seat seat = 0; last.over() && seat < table.game().seats(); ++seat) {
    json["final"].push_back(table.game().payoff(last)[seat]);
  }
  return json_text(json);
}

}  // namespace tablier::web
