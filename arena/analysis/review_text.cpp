// Reviews as an annotated record, JSON, text and a page.

#include <algorithm>

#include "arena/analysis/reviewed_file.hpp"
#include "arena/report/html.hpp"
#include "engine/support/json.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// One player's part in some games of one kind.
struct ReviewedPlayer {
  std::string name;
  std::string game;
  ErrorTally errors{};
  std::optional<double> luck{};
  bool luck_in_points = false;

  std::string luck_text() const {
    if (!luck) return "";
    return luck_in_points ? fmt::format("{:+.2f} points", *luck)
                          : fmt::format("{:+.1f}%", 100 * *luck);
  }
};

std::vector<ReviewedPlayer> players_in(std::span<const ReviewedGame> games) {
  std::vector<ReviewedPlayer> players;
  for (const auto& [record, names, review, mistakes, match] : games) {
    const std::string kind = record.game.substr(0, record.game.find(':'));
    for (Seat seat = 0; seat < std::ssize(names); ++seat) {
      const ReviewedPlayer fresh{
          .name = names[seat], .game = kind, .luck_in_points = review.luck_in_points};
      auto player = std::ranges::find_if(players, [&](const ReviewedPlayer& one) {
        return one.name == fresh.name && one.game == kind &&
               one.luck_in_points == fresh.luck_in_points;
      });
      if (player == players.end()) player = players.insert(player, fresh);
      for (const MoveVerdict& verdict : review.verdicts) {
        if (verdict.seat == seat) player->errors.add(verdict);
      }
      if (!review.luck.empty()) player->luck = player->luck.value_or(0) + review.luck[seat];
    }
  }
  return players;
}

using ReviewRows = std::vector<std::vector<std::string>>;

ReviewRows player_rows(std::span<const ReviewedGame> games) {
  const std::vector<ReviewedPlayer> players = players_in(games);
  const bool all_pr =
      std::ranges::all_of(players, [](const auto& one) { return one.errors.in_equity; });
  const bool any_luck =
      std::ranges::any_of(players, [](const auto& one) { return one.luck.has_value(); });
  ReviewRows rows{{"player", "decisions", "mistakes", all_pr ? "PR" : "error rate", "luck"}};
  for (const ReviewedPlayer& player : players) {
    rows.push_back({printable(player.name), std::to_string(player.errors.decisions),
                    std::to_string(player.errors.mistakes),
                    fmt::format("{:.1f}", player.errors.rate()), player.luck_text()});
  }
  for (std::vector<std::string>& row : rows) row.resize(any_luck ? 5 : 4);
  return rows;
}

std::string cost_text(const MoveVerdict& verdict) {
  return verdict.equity_loss ? fmt::format("{:.3f}", *verdict.equity_loss)
                             : fmt::format("{:.0f}%", 100 * verdict.loss);
}

std::string move_label(const Mistake& mistake) {
  const std::string game = mistake.game > 0 ? fmt::format("game {}, ", mistake.game) : "";
  return fmt::format("{}{}{}", game, mistake.number, mistake.verdict.seat == 0 ? "." : "...");
}

std::string played_text(const Mistake& mistake) {
  return mistake.dice.empty() ? mistake.played : mistake.dice + ": " + mistake.played;
}

std::string heading_of(const ReviewedGame& game, std::size_t number) {
  return printable(fmt::format("{} {}, {}: {}", game.match ? "Match" : "Game", number,
                               game.record.game, join(game.names, ", ")));
}

Json players_json(std::span<const ReviewedGame> games) {
  Json list = Json::array();
  for (const ReviewedPlayer& player : players_in(games)) {
    list.push_back({{"name", player.name},
                    {"game", player.game},
                    {"decisions", player.errors.decisions},
                    {"mistakes", player.errors.mistakes},
                    {"total_loss", player.errors.error},
                    {"error_rate", player.errors.rate()}});
    if (player.luck) list.back()[player.luck_in_points ? "luck_points" : "luck"] = *player.luck;
  }
  return list;
}

std::string html_rows(const ReviewRows& rows) {
  std::string html = R"(<div class="scroll"><table class="list">)";
  for (const std::vector<std::string>& row : rows) {
    const char* tag = &row == rows.data() ? "th" : "td";
    html += "<tr>";
    for (const std::string& cell : row) {
      html += fmt::format("<{0}{1}>{2}</{0}>", tag, &cell == row.data() ? R"( class="name")" : "",
                          html_text(cell));
    }
    html += "</tr>";
  }
  return html + "</table></div>";
}

constexpr std::string_view kRateNote =
    "PR is 500 times the mean loss of equity in backgammon. Elsewhere the error rate is the mean "
    "loss of expected score, in thousandths.";

}  // namespace

GameRecord annotated(const ReviewedGame& game) {
  GameRecord record = game.record;
  for (const Mistake& mistake : game.mistakes) {
    const std::string note =
        fmt::format("Loses {}; better is {}.", cost_text(mistake.verdict), mistake.better);
    std::string& comment = record.comments[mistake.step + 1];
    if (comment.find(note) == std::string::npos) comment += (comment.empty() ? "" : " ") + note;
  }
  std::vector<std::string> rates;
  for (Seat seat = 0; seat < std::ssize(game.names); ++seat) {
    ErrorTally errors;
    for (const MoveVerdict& verdict : game.review.verdicts) {
      if (verdict.seat == seat) errors.add(verdict);
    }
    rates.push_back(fmt::format("{:.1f}", errors.rate()));
  }
  std::erase_if(record.tags, [](const auto& tag) { return tag.first == "ErrorRates"; });
  record.tags.emplace_back("ErrorRates", join(rates, " "));
  return record;
}

std::string reviews_json(const std::vector<ReviewedGame>& games) {
  Json list = Json::array();
  for (const ReviewedGame& game : games) {
    Json mistakes = Json::array();
    for (const Mistake& mistake : game.mistakes) {
      mistakes.push_back({{"ply", mistake.verdict.ply},
                          {"number", mistake.number},
                          {"seat", mistake.verdict.seat},
                          {"player", game.names[mistake.verdict.seat]},
                          {"position", mistake.position},
                          {"played", mistake.played},
                          {"best", mistake.better},
                          {"loss", mistake.verdict.error()}});
      if (game.match) mistakes.back()["game"] = mistake.game;
    }
    list.push_back({{"game", game.record.game},
                    {"players", players_json({&game, 1})},
                    {"mistakes", mistakes}});
  }
  return json_text({{"players", players_json(games)}, {"games", list}});
}

std::string reviews_text(const std::vector<ReviewedGame>& games) {
  std::string text;
  for (std::size_t number = 1; const ReviewedGame& game : games) {
    ReviewRows rows{{"move", "player", "played", "better", "loss", "position"}};
    for (const Mistake& mistake : game.mistakes) {
      rows.push_back({move_label(mistake), printable(game.names[mistake.verdict.seat]),
                      played_text(mistake), mistake.better, cost_text(mistake.verdict),
                      mistake.position});
    }
    text += fmt::format("{}\n{}\n", heading_of(game, number++),
                        rows.size() > 1 ? text_table(rows, game.match ? "llllrl" : "rlllrl")
                                        : "No mistake was found.\n");
  }
  return text + text_table(player_rows(games), "l");
}

std::string reviews_html(const std::vector<ReviewedGame>& games) {
  std::string body = fmt::format("<section>{}{}</section>", html_rows(player_rows(games)),
                                 html_notes({std::string(kRateNote)}));
  for (std::size_t number = 1; const ReviewedGame& game : games) {
    body += fmt::format("<section><h2>{}</h2>", html_text(heading_of(game, number++)));
    if (games.size() > 1) body += html_rows(player_rows({&game, 1}));
    for (const Mistake& mistake : game.mistakes) {
      const std::string line =
          fmt::format("{} {} played {}, and lost {}. Better is {}.", move_label(mistake),
                      game.names[mistake.verdict.seat], played_text(mistake),
                      cost_text(mistake.verdict), mistake.better);
      body += fmt::format(R"(<h3>{}</h3><pre class="scroll">{}</pre>{})", html_text(line),
                          html_text(mistake.board), html_notes({mistake.position}));
    }
    body += game.mistakes.empty() ? "<p>No mistake was found.</p></section>" : "</section>";
  }
  return html_page("Review", body);
}

}  // namespace tablier
