#include "arena/ratings/fit.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "agents/reference/ladder.hpp"
#include "arena/ratings/anchoring.hpp"
#include "arena/ratings/elo.hpp"
#include "arena/ratings/likelihood.hpp"
#include "arena/ratings/tally.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

constexpr double kPlayerPriorElo = 800;
constexpr double kSeatPriorElo = 100;
/// A plain fit's prior is too weak to change a printed digit. It only keeps the equations solvable
/// when partners never change. A margin about as wide as the prior means that the games told
/// nothing.
constexpr double kPlainPriorElo = 1e6;

/// Drops the digits that depend on the order of the games, so that the same games give the same
/// figures, and equal players are equal.
double settled(double number) { return std::round(number * 1e6) / 1e6 + 0.0; }

/// The fitted ratings of some of a pool's players.
class Scale {
 public:
  Scale(const PoolGames& games, const Dominance& dominance, const std::vector<int>& members,
        const FitOptions& options, bool seat_terms) {
    const std::size_t size = games.names.size();
    model_ = {.unknown = std::vector<int>(size, RatingModel::kLeftOut),
              .offset = std::vector<double>(size),
              .seat_terms = seat_terms,
              .player_spread = (options.plain ? kPlainPriorElo : kPlayerPriorElo) / kEloPerLogit,
              .seat_spread = kSeatPriorElo / kEloPerLogit};
    for (const int player : members) {
      const auto anchor = std::ranges::find(options.anchors, games.names[player], &Anchor::name);
      if (anchor == options.anchors.end()) {
        model_.unknown[player] = model_.unknowns++;
        continue;
      }
      if (anchor_ < 0) {
        anchor_ = model_.unknowns++;
        origin_ = anchor->elo;
      }
      model_.unknown[player] = anchor_;
      model_.offset[player] = (anchor->elo - origin_) / kEloPerLogit;
    }
    if (!members.empty()) estimates_ = maximise_likelihood(games, dominance, model_);
  }

  void rate(int player, RatedPlayer& rated) const {
    const int unknown = model_.unknown[player];
    if (unknown == RatingModel::kLeftOut) return;
    const double variance =
        anchor_ < 0 ? estimates_.covariance(unknown, unknown) : gap_variance(unknown, anchor_);
    const double error = margin(variance);
    if (error > kPlainPriorElo / 100) return;
    const double base = anchor_ < 0 ? 0 : estimates_.values[anchor_];
    rated.elo = settled(origin_ + kEloPerLogit * (strength(player) - base));
    rated.error = error;
    rated.anchored = unknown == anchor_;
  }

  std::optional<double> los(int one, int other) const {
    if (std::min(model_.unknown[one], model_.unknown[other]) < 0) return std::nullopt;
    const double variance = gap_variance(model_.unknown[one], model_.unknown[other]);
    const double gap = settled(strength(one) - strength(other));
    return settled(normal_below(gap / std::sqrt(std::max(variance, 1e-30))));
  }

  std::vector<SeatAdvantage> seats() const {
    std::vector<SeatAdvantage> seats;
    for (int term = model_.unknowns; term < std::ssize(estimates_.values); ++term) {
      seats.push_back({settled(kEloPerLogit * estimates_.values[term]),
                       margin(estimates_.covariance(term, term))});
    }
    return seats;
  }

 private:
  static double margin(double variance) {
    return settled(kMarginWidth * kEloPerLogit * std::sqrt(std::max(variance, 0.0)));
  }

  double strength(int player) const {
    return estimates_.values[model_.unknown[player]] + model_.offset[player];
  }

  double gap_variance(int one, int other) const {
    return estimates_.covariance(one, one) + estimates_.covariance(other, other) -
           2 * estimates_.covariance(one, other);
  }

  RatingModel model_;
  Estimates estimates_;
  int anchor_ = -1;  ///< The unknown that the anchors share.
  double origin_ = 0;
};

/// Counts the games and sets in which two of the players with a `rank` took part.
void count_games(const PoolGames& games, const std::vector<int>& rank, Pool& pool) {
  std::int64_t last_set = 0;
  for (const ResultRow& row : games.rows) {
    const auto seated = std::span(row.players).first(games.shape.seats);
    if (std::ranges::count_if(seated, [&](int player) { return rank[player] >= 0; }) < 2) continue;
    if (pool.games++ == 0 || row.set != last_set) ++pool.sets;
    last_set = row.set;
  }
}

/// The list of the players in `listed`, who are moved out of `tallies`.
Pool list_pool(const PoolGames& games, const Scale& scale, std::vector<int> listed,
               std::vector<RatedPlayer>& tallies) {
  for (const int player : listed) scale.rate(player, tallies[player]);
  const auto standing = [&](int number) {
    const RatedPlayer& player = tallies[number];
    const double unrated = player.extreme == Extreme::WonAll ? 1e18 : -1e9 * (2 - player.score);
    return std::pair<double, std::string_view>(-player.elo.value_or(unrated), player.name);
  };
  std::ranges::sort(listed, {}, standing);
  std::vector<int> rank(tallies.size(), -1);
  for (int i = 0; i < std::ssize(listed); ++i) rank[listed[i]] = i;

  Pool pool{.game = games.shape.game, .players = {}, .seats = scale.seats()};
  for (std::size_t i = 0; i < listed.size(); ++i) {
    RatedPlayer& player = pool.players.emplace_back(std::move(tallies[listed[i]]));
    if (i + 1 < listed.size()) player.los = scale.los(listed[i], listed[i + 1]);
    for (Meeting& meeting : player.meetings) {
      meeting.los = scale.los(listed[i], meeting.opponent);
      meeting.opponent = rank[meeting.opponent];
    }
    std::erase_if(player.meetings, [](const Meeting& meeting) { return meeting.opponent < 0; });
    std::ranges::sort(player.meetings, {}, &Meeting::opponent);
  }
  count_games(games, rank, pool);
  pool.has_points = played_for_points(games);
  return pool;
}

/// Without a prior only a group has a finite fit, so each is a pool. A player who is in none is
/// listed, unrated, with the largest. A ladder's scale is one of mean scores, seat against seat,
/// so a pool that its rungs anchor is fitted to duels, with no seat term.
void add_pools(const PoolGames& games, const FitOptions& options, bool by_rungs,
               std::vector<Pool>& pools) {
  const Dominance dominance = dominance_of(games);
  std::vector<RatedPlayer> tallies = tally_players(games);
  std::map<int, std::vector<int>> by_group;
  for (int player = 0; player < std::ssize(tallies); ++player) {
    tallies[player].extreme = dominance.extreme[player];
    by_group[options.plain ? dominance.group[player] : 0].push_back(player);
  }
  std::vector<std::vector<int>> groups;
  std::vector<int> unrated;
  for (const auto& [group, members] : by_group) {
    if (members.size() == 1) {
      unrated.push_back(members[0]);
    } else {
      groups.push_back(members);
    }
  }
  if (groups.empty()) groups.emplace_back();
  const auto* largest = &*std::ranges::max_element(groups, {}, std::ranges::size);
  for (const std::vector<int>& members : groups) {
    std::vector<int> listed = members;
    if (&members == largest) listed.insert(listed.end(), unrated.begin(), unrated.end());
    const auto anchored = [&](int player) {
      return std::ranges::count(options.anchors, games.names[player], &Anchor::name) > 0;
    };
    const bool on_ladder = by_rungs && std::ranges::any_of(members, anchored);
    const Scale scale = on_ladder ? Scale(as_duels(games), dominance, members, options, false)
                                  : Scale(games, dominance, members, options, !options.plain);
    Pool& pool = pools.emplace_back(list_pool(games, scale, listed, tallies));
    if (on_ladder) pool.scale = find_ladder(pool.game)->name;
    const auto has_rung = [&](const auto& group) { return std::ranges::any_of(group, anchored); };
    const bool all_fixed = on_ladder && std::ranges::all_of(std::views::values(by_group), has_rung);
    pool.one_sided = !options.plain && std::ranges::max(dominance.group) > 0 && !all_fixed;
  }
}

void refuse_repeated_anchors(const std::vector<Anchor>& anchors) {
  for (const Anchor& anchor : anchors) {
    if (std::ranges::count(anchors, anchor.name, &Anchor::name) > 1) {
      refuse("the anchor {} is given twice; keep one", quote(anchor.name));
    }
  }
}

void check_anchors(const Ratings& ratings, const FitOptions& options) {
  refuse_repeated_anchors(options.anchors);
  for (const Anchor& anchor : options.anchors) {
    bool found = false;
    std::vector<std::string> names;
    for (const Pool& pool : ratings.pools) {
      for (const RatedPlayer& player : pool.players) names.push_back(player.name);
      const RatedPlayer* player = pool.find(anchor.name);
      found = found || player != nullptr;
      if (player != nullptr && !player->elo) {
        refuse("{}: the anchor {} has no finite rating; choose another, or leave out --plain",
               pool.game, quote(anchor.name));
      }
    }
    if (!found && !names.empty()) refuse_unknown("anchor", anchor.name, names);
  }
}

}  // namespace

Anchor parse_anchor(std::string_view text) {
  constexpr double kMostElo = 20000;
  const std::size_t sign = text.rfind('=');
  if (sign == std::string_view::npos) return {.name = std::string(text)};
  const std::optional<double> elo = to_real(trim(text.substr(sign + 1)));
  if (!elo || std::abs(*elo) > kMostElo) {
    refuse("--anchor {}: write NAME=ELO, as in greedy=1000, within {} of 0", quote(text), kMostElo);
  }
  return {std::string(trim(text.substr(0, sign))), *elo};
}

std::vector<Anchor> parse_anchors(const std::vector<std::string>& texts) {
  std::vector<Anchor> anchors;
  anchors.reserve(texts.size());
  for (const std::string& text : texts) anchors.push_back(parse_anchor(text));
  refuse_repeated_anchors(anchors);
  return anchors;
}

const RatedPlayer* Pool::find(std::string_view name) const {
  const auto found = std::ranges::find(players, name, &RatedPlayer::name);
  return found == players.end() ? nullptr : &*found;
}

Ratings fit_ratings(const ResultTable& table, const FitOptions& options) {
  std::vector<Pool> found;
  const std::vector<Anchor> rungs =
      options.anchors.empty() ? rung_anchors(table) : std::vector<Anchor>{};
  const FitOptions on_ladder{.plain = options.plain, .anchors = rungs};
  for (const PoolGames& games : connected_pools(table, rungs)) {
    add_pools(games, rungs.empty() ? options : on_ladder, !rungs.empty(), found);
  }
  std::map<std::pair<std::ptrdiff_t, std::string>, Pool*> by_size;
  for (Pool& pool : found) by_size[{-std::ssize(pool.players), pool.players[0].name}] = &pool;
  Ratings ratings{.pools = {},
                  .unfinished = table.unfinished,
                  .unopposed = table.unopposed,
                  .byes = table.byes};
  for (const auto& [size, pool] : by_size) ratings.pools.push_back(std::move(*pool));
  return ratings;
}

Ratings fit_ratings(const Results& results, const FitOptions& options) {
  std::multimap<std::string_view, const ResultTable*> by_game;
  for (const ResultTable& table : results.tables()) by_game.emplace(table.shape().game, &table);
  Ratings all;
  for (const auto& [game, table] : by_game) {
    Ratings ratings = fit_ratings(*table, options);
    std::ranges::move(ratings.pools, std::back_inserter(all.pools));
    all.unfinished += ratings.unfinished;
    all.unopposed += ratings.unopposed;
    all.byes += ratings.byes;
  }
  all.other_games = results.other_games();
  check_anchors(all, options);
  return all;
}

}  // namespace tablier
