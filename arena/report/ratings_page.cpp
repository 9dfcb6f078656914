#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "arena/ratings/anchoring.hpp"
#include "arena/ratings/wording.hpp"
#include "arena/report/axis.hpp"
#include "arena/report/html.hpp"
#include "arena/report/pages.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Larger grids of players are cut to their best, since nobody could read them.
constexpr std::size_t kWidestGrid = 50;

std::string marked_name(const RatedPlayer& player) {
  return html_text(player.name) + (player.extreme == Extreme::None ? "" : " *");
}

std::string name_cell(const RatedPlayer& player) {
  return fmt::format("<th class='name' scope='row' title='{}'>{}</th>", html_text(player.name),
                     marked_name(player));
}

std::string margin_html(const RatedPlayer& player) {
  if (!player.elo) return "";
  return fmt::format("<small>{}{}</small>", player.anchored ? "" : "±", margin_text(player, 0));
}

/// `lean` runs from -1, all orange, to 1, all blue.
std::string heat_style(double lean) {
  return fmt::format("background:rgb(var(--{})/{:.2f})", lean < 0 ? "down" : "up",
                     0.8 * std::abs(lean));
}

Axis elo_axis(const Pool& pool) {
  double least = 1e9;
  double most = -1e9;
  for (const RatedPlayer& player : pool.players) {
    if (!player.elo) continue;
    least = std::min(least, *player.elo - *player.error);
    most = std::max(most, *player.elo + *player.error);
  }
  return least > most ? Axis(-100, 100, 2, false) : Axis(least, most, 5, false);
}

std::string error_bar(const RatedPlayer& player, const Axis& axis) {
  std::string svg = "<svg aria-hidden='true'>";
  for (const double tick : axis.ticks()) {
    svg += fmt::format("<line class='grid' x1='{0:.2f}%' x2='{0:.2f}%' y2='100%'/>",
                       100 * axis.place(tick));
  }
  if (player.elo) {
    svg += fmt::format(
        "<line class='bar' x1='{:.2f}%' x2='{:.2f}%' y1='50%' y2='50%'/>"
        "<circle class='{}' cx='{:.2f}%' cy='50%' r='4.5'/>",
        100 * axis.place(*player.elo - *player.error),
        100 * axis.place(*player.elo + *player.error),
        player.extreme == Extreme::None ? "dot" : "ring", 100 * axis.place(*player.elo));
  }
  return svg + "</svg>";
}

std::string list_html(const Pool& pool) {
  const Axis axis = elo_axis(pool);
  std::string labels;
  for (const double tick : axis.ticks()) {
    labels +=
        fmt::format("<text x='{:.2f}%' y='20'>{}</text>", 100 * axis.place(tick), axis.label(tick));
  }
  std::string html = fmt::format(
      "<div class='scroll'><table class='list'><thead><tr><th></th><th class='name'>player</th>"
      "<th>Elo</th><th>95%</th><th class='plot'><svg aria-hidden='true'>{}</svg></th><th>games</th>"
      "<th>score</th><th title='The likelihood of being stronger than the next player'>LOS</th>{}"
      "</tr></thead><tbody>\n",
      labels, pool.has_points ? "<th>points/game</th>" : "");
  int rank = 0;
  for (const RatedPlayer& player : pool.players) {
    html += fmt::format(
        "<tr><td class='rank'>{}</td>{}<td>{}</td><td>{}</td><td class='plot'>{}</td><td>{}</td>"
        "<td>{:.1f}%</td><td>{}</td>{}</tr>\n",
        ++rank, name_cell(player), elo_text(player, 0), margin_html(player),
        error_bar(player, axis), player.games, 100 * player.score,
        player.los ? fmt::format("{:.1f}%", 100 * *player.los) : "",
        pool.has_points ? fmt::format("<td>{:+.3f}</td>", player.points_per_game) : "");
  }
  return html + "</tbody></table></div>\n";
}

std::string heat_map(const Pool& pool) {
  const std::size_t size = std::min(pool.players.size(), kWidestGrid);
  const bool dense = size > 18;
  std::string head;
  std::string body;
  for (std::size_t i = 0; i < size; ++i) {
    const RatedPlayer& player = pool.players[i];
    head += fmt::format("<th scope='col' title='{}'>{}</th>", html_text(player.name),
                        size <= 8 ? html_text(player.name) : std::to_string(i + 1));
    std::vector<std::string> cells(size, "<td></td>");
    for (const Meeting& meeting : player.meetings) {
      if (meeting.opponent >= std::ssize(cells)) break;
      cells[meeting.opponent] =
          fmt::format("<td style='{}' title='{} against {}: {} won, {} drawn, {} lost'>{}</td>",
                      heat_style(2 * meeting.score - 1), html_text(player.name),
                      html_text(pool.players[meeting.opponent].name), meeting.wins, meeting.draws,
                      meeting.losses, dense ? "" : fmt::format("{:.0f}", 100 * meeting.score));
    }
    body += fmt::format("<tr><td class='rank'>{}</td>{}", i + 1, name_cell(player));
    for (const std::string& cell : cells) body += cell;
    body += "</tr>\n";
  }
  return fmt::format(
      "<h3>Crosstable{}</h3><div class='scroll'><table class='heat{}'><thead><tr><th></th><th></th>"
      "{}</tr></thead><tbody>\n{}</tbody></table></div>\n{}",
      size < pool.players.size() ? fmt::format(" of the first {}", size) : "",
      dense ? " dense" : "", head, body,
      html_notes(
          {"Each row's score against each column, in percent: blue above half, orange below."}));
}

/// A player's cell in the table of agents by games, the deeper the higher it stands in its pool.
std::string standing_cell(const Pool& pool, const std::string& name) {
  const RatedPlayer* player = pool.find(name);
  if (player == nullptr) return "<td></td>";
  return fmt::format("<td style='{}' title='{}, scoring {:.1f}%'>{}{} {}</td>",
                     heat_style(player->elo ? 0.8 * elo_axis(pool).place(*player->elo) : 0),
                     counted(player->games, "game"), 100 * player->score, elo_text(*player, 0),
                     player->extreme == Extreme::None ? "" : "*", margin_html(*player));
}

/// The names in all pools, by their mean rank. Those that play many games come first.
std::vector<std::string> leading_names(const Ratings& ratings) {
  std::map<std::string, double> merit;
  for (const Pool& pool : ratings.pools) {
    double rank = 0;
    for (const RatedPlayer& player : pool.players)
      merit[player.name] += 2 - rank++ / pool.players.size();
  }
  std::multimap<double, std::string, std::greater<>> order;
  for (const auto& [name, value] : merit) order.emplace(value, name);
  std::vector<std::string> names;
  for (const auto& [value, name] : order) names.push_back(name);
  return names;
}

/// Whichever of the agents and the games are more run down the page.
std::string agents_by_games(const Ratings& ratings, const std::vector<std::string>& titles) {
  const std::vector<std::string> names = leading_names(ratings);
  const std::size_t agents = std::min(names.size(), kWidestGrid);
  const std::size_t pools = std::min(titles.size(), kWidestGrid);
  const bool games_down = pools > agents;
  const auto heading = [&](bool of_game, std::size_t i, std::string_view attributes) {
    const std::string text = html_text(of_game ? titles[i] : names[i]);
    return fmt::format("<th {} title='{}'>{}</th>", attributes, text,
                       of_game ? fmt::format("<a href='#pool-{}'>{}</a>", i + 1, text) : text);
  };
  std::string html =
      "<section><h2>Agents by games</h2><div class='scroll'><table "
      "class='heat'><thead><tr><th></th>";
  const std::size_t columns = games_down ? agents : pools;
  for (std::size_t i = 0; i < columns; ++i) html += heading(!games_down, i, "scope='col'");
  html += "</tr></thead><tbody>\n";
  for (std::size_t row = 0; row < (games_down ? pools : agents); ++row) {
    html += "<tr>" + heading(games_down, row, "class='name' scope='row'");
    for (std::size_t i = 0; i < columns; ++i) {
      html += standing_cell(ratings.pools[games_down ? row : i], names[games_down ? i : row]);
    }
    html += "</tr>\n";
  }
  std::vector<std::string> notes{"Elo with its 95% margin. Each game has a scale of its own."};
  if (agents < names.size() || pools < titles.size()) {
    notes.push_back(fmt::format("This table shows at most {} of each.", kWidestGrid));
  }
  return html + "</tbody></table></div>\n" + html_notes(notes) + "</section>\n";
}

}  // namespace

std::string ratings_html(const Ratings& ratings) {
  const std::vector<std::string> titles = pool_titles(ratings);
  std::string pools;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    const Pool& pool = ratings.pools[i];
    pools += fmt::format("<section id='pool-{}'><h2>{} <small>{}</small></h2>\n{}{}{}</section>\n",
                         i + 1, html_text(titles[i]), pool_size(pool), list_html(pool),
                         html_notes(pool_notes(pool)) + html_notes(anchor_warnings(pool)),
                         heat_map(pool));
  }
  const std::string overview = titles.empty() ? "" : agents_by_games(ratings, titles);
  return html_notes(ratings_notes(ratings)) +
         (titles.size() > 1 ? overview + pools : pools + overview);
}

}  // namespace tablier
