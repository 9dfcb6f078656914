#include "app/web/site.hpp"

#include <algorithm>
#include <limits>

#include "app/web/library.hpp"
#include "app/web/replies.hpp"
#include "app/web/table_routes.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"
#include "os/entropy.hpp"

namespace tablier {

std::span<const EmbeddedFile> embedded_page();

namespace web {
namespace {

constexpr std::string_view kPerson = "person";

Reply page_file(std::string_view path) {
  const EmbeddedFile* file =
      find_embedded(embedded_page(), path == "/" ? "index.html" : path.substr(1));
  if (file == nullptr)
    throw Refusal(Status::NotFound, fmt::format("no such page: {}", quote(path)));
  const std::string_view type = file->name.ends_with(".html")  ? "text/html"
                                : file->name.ends_with(".css") ? "text/css"
                                : file->name.ends_with(".svg") ? "image/svg+xml"
                                                               : "text/javascript";
  return {.type = fmt::format("{}; charset=utf-8", type), .body = std::string(file->bytes)};
}

std::string given_path(const std::string& path, std::string_view flag) {
  if (!path.empty()) return path;
  throw Refusal(Status::NotFound, fmt::format("the server was started without {}", flag));
}

/// What a new table starts from: a stored game, a pasted record or position, or nothing.
GameRecord record_to_open(const Fields& fields, const SiteOptions& options) {
  if (const auto id = fields.integer("stored", {0, std::numeric_limits<int>::max()})) {
    return stored_game(given_path(options.db, "--db"), *id);
  }
  const std::string pasted = decode_text(fields.text("from").value_or(""));
  if (std::optional<GameRecord> record = read_record(pasted)) return *record;
  GameRecord record;
  record.game = fields.text("game").value_or("");
  record.start = trim(pasted);
  return record;
}

/// The seats asked for; or for a finished record, or with none asked for, the record's names.
std::vector<Sitter> sitters_for(const TableOptions& table, const std::vector<std::string>& ids,
                                const SiteOptions& options) {
  const GameRecord& record = table.record;
  const bool replay = record.result || (ids.empty() && !record.players.empty());
  if (!replay && std::ssize(ids) != table.game->seats()) {
    refuse("{} has {} seats, not {}", table.game->info().spec, table.game->seats(), ids.size());
  }
  std::vector<Sitter> sitters;
  for (Seat seat = 0; seat < table.game->seats(); ++seat) {
    if (replay) {
      sitters.push_back({.name = seat < std::ssize(record.players) ? record.players[seat] : "?"});
    } else if (ids[seat] == kPerson) {
      const bool alone = std::ranges::count(ids, kPerson) == 1;
      sitters.push_back(
          {.name = alone ? "You" : fmt::format("Player {}", seat + 1), .id = ids[seat]});
    } else {
      const Player player = load_opponent(table.game, options, ids[seat]);
      sitters.push_back({.name = player.name, .id = ids[seat], .player = player});
    }
  }
  return sitters;
}

}  // namespace

Site::Site(SiteOptions options) : options_(std::move(options)) {
  check_agents(options_);
  if (!options_.db.empty()) store_games_json(options_.db, Fields(Request{}));
  if (!options_.run.empty()) run_json(options_.run);
}

Reply Site::answer(const Request& request) {
  try {
    return route(request);
  } catch (const Refusal& refusal) {
    return error_reply(refusal.status(), refusal.what());
  } catch (const InputError& error) {
    return error_reply(Status::BadRequest, error.what());
  } catch (const std::exception& error) {
    log::warn("{} {} failed: {}", request.method, quote(request.path), error.what());
    return error_reply(Status::Failure, error.what());
  }
}

Reply Site::route(const Request& request) {
  if (request.method == "GET" && request.path.starts_with('/') &&
      !request.path.starts_with("/api/")) {
    return page_file(request.path);
  }
  const Fields fields(request);
  const std::string name = request.method + " " + request.path;
  if (name == "GET /api/games") return {.body = gallery_json(options_)};
  if (name == "GET /api/setup") {
    return {.body = setup_json(*load_game(fields.text("game").value_or("")), options_)};
  }
  if (name == "GET /api/ratings")
    return {.body = store_ratings_json(given_path(options_.db, "--db"))};
  if (name == "GET /api/stored") {
    return {.body = store_games_json(given_path(options_.db, "--db"), fields)};
  }
  if (name == "GET /api/run") return {.body = run_json(given_path(options_.run, "--run"))};
  if (name == "GET /api/tables") return list_tables();
  if (name == "POST /api/tables") return open_table(fields);

  constexpr std::string_view kTables = "/api/tables/";
  if (!request.path.starts_with(kTables)) {
    throw Refusal(Status::NotFound, fmt::format("no such route: {}", quote(name)));
  }
  const std::string rest = request.path.substr(kTables.size());
  const std::string id = rest.substr(0, rest.find('/'));
  const std::string action = request.method + (id == rest ? "" : " " + rest.substr(id.size()));
  if (action != "DELETE") return answer_at_table(*room_.find(id), action, fields);
  room_.close(id);
  return {.body = "{}"};
}

Reply Site::open_table(const Fields& fields) {
  TableOptions table;
  table.seconds = fields.real("seconds", {0.01, kMostThinkingSeconds}).value_or(1);
  table.record = record_to_open(fields, options_);
  table.game = load_game(table.record.game);
  if (table.game->info().max_plies > kMostPlies) {
    refuse("max-plies may be {} at most in the browser", kMostPlies);
  }
  table.sitters = sitters_for(table, fields.list("seats"), options_);
  table.seed = options_.seed ? derive_seed(*options_.seed, tables_opened_++) : os::unguessable();
  table.analyst = options_.analyst;
  return answer_at_table(*room_.open(std::move(table)), "GET", Fields(Request{}));
}

Reply Site::list_tables() {
  std::vector<std::string> lines;
  for (const std::shared_ptr<OpenTable>& open : room_.all()) {
    const std::scoped_lock lock(open->turn);
    lines.push_back(summary_json(open->id, open->table));
  }
  return {.body = "[" + join(lines, ",") + "]"};
}

}  // namespace web
}  // namespace tablier
