#include "arena/results/result_files.hpp"

#include <fmt/ranges.h>

#include <set>

#include "arena/results/source.hpp"
#include "arena/store/results.hpp"
#include "engine/records/mat.hpp"
#include "engine/records/reader.hpp"
#include "engine/support/encoding.hpp"
#include "engine/support/error.hpp"
#include "engine/support/input_file.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

/// PDN, `.mat` and JSON Lines are all records, and their reader tells them apart.
enum class ResultFormat : std::uint8_t { Csv, Pgn, Records };

std::optional<ResultFormat> format_by_name(const std::string& name) {
  const std::string extension = fold(name.substr(name.rfind('.') + 1));
  if (extension == "csv" || extension == "tsv") return ResultFormat::Csv;
  if (extension == "pgn") return ResultFormat::Pgn;
  for (const char* records : {"pdn", "jsonl", "mat", "sgf", "xg"}) {
    if (extension == records) return ResultFormat::Records;
  }
  return std::nullopt;
}

ResultFormat format_by_text(std::string_view text) {
  const std::string_view start = trim(text.substr(0, 1 << 16));
  if (start.starts_with('{') && trim(start.substr(1)).starts_with('"'))
    return ResultFormat::Records;
  if (holds_mat(start)) return ResultFormat::Records;
  const auto holds = [&](std::string_view part) { return start.find(part) != std::string::npos; };
  if (!holds("[White ") && !holds("[Result ")) return ResultFormat::Csv;
  const bool draughts = holds("[GameType ") || holds("\"2-0\"") || holds("\"0-2\"") ||
                        holds("\"1-1\"") || holds(" 2-0]") || holds(" 0-2]") || holds(" 1-1]");
  return draughts ? ResultFormat::Records : ResultFormat::Pgn;
}

GameHash hash_of_record(const ReadGame& game) {
  const GameRecord& record = game.record;
  std::vector<std::pair<std::string, std::string>> fields = record.tags;
  fields.emplace_back("Game", record.game);
  fields.emplace_back("Players", join(record.players, "\n"));
  fields.emplace_back("Start", record.start);
  fields.emplace_back("Places", fmt::format("{}", fmt::join(record.result->place, " ")));
  if (record.seed) fields.emplace_back("Seed", std::to_string(*record.seed));
  if (record.set) fields.emplace_back("Set", std::to_string(*record.set));
  return hash_game(fields, game.moves_hash, game.plies);
}

void add_record(ReadGame& game, ResultSource& source) {
  Results& results = source.results();
  if (game.other_game && source.has_game()) {
    source.warn(game.error + ". It is left out");
    results.add_other_games(1);
    return;
  }
  if (game.other_game) refuse("{}. With --game dames, such games are left out", game.error);
  if (!game.error.empty()) throw InputError(game.error);
  for (const std::string& warning : results.player_names().respell(game.record.players)) {
    source.warn(game.place + ": " + warning);
  }
  at_place(game.place, [&] { results.add(game.record); });
  if (game.record.result) results.overlap().add_hash(hash_of_record(game));
}

/// `read` hands a file's records to a visitor.
void add_records(ResultSource& source, const std::function<void(RecordVisitor)>& read) {
  bool any = false;
  const auto add = [&](ReadGame& game) {
    add_record(game, source);
    any = true;
  };
  read({.reading = Reading::Results, .game = add, .warning = [&](const std::string& warning) {
          source.warn(warning);
        }});
  if (!any) refuse("{}: no game is in this file", source.name());
}

void refuse_if_archive(std::string_view start, const std::string& name) {
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xd0\xcf\x11\xe0")) {
    refuse("{} is a workbook or an archive; save its results as CSV", name);
  }
}

std::string read_results_text(const std::string& path, const std::string& encoding) {
  const std::string bytes = read_text_bytes(path, std::size_t{1} << 31);
  refuse_if_archive(bytes, path);
  return TextDecoder(path, encoding).decode(bytes);
}

void read_source(ResultSource& source, const std::string& encoding) {
  const std::string& path = source.name();
  if (format_by_name(path) == ResultFormat::Records) {  // these may be too large to hold whole
    source.results().next_source(path);
    add_records(source, [&](RecordVisitor visitor) {
      visitor.encoding = encoding;
      read_records(path, visitor);
    });
    return;
  }
  read_text_results(read_results_text(path, encoding), source);
}

}  // namespace

void read_text_results(std::string_view text, ResultSource& source) {
  if (trim(text).empty()) refuse("{} is empty", source.name());
  refuse_if_archive(text, source.name());
  source.results().next_source(source.name());
  const ResultFormat format = format_by_name(source.name()).value_or(format_by_text(text));
  if (format == ResultFormat::Csv) {
    read_csv_results(text, source);
  } else if (format == ResultFormat::Pgn) {
    read_pgn_results(text, source);
  } else {
    add_records(source, [&](const auto& visitor) { read_records(source.name(), text, visitor); });
  }
}

Results read_result_files(const std::vector<std::string>& paths, const std::string& game) {
  return read_result_files(paths, game, "");
}

Results read_result_files(const std::vector<std::string>& paths, const std::string& game,
                          const std::string& encoding) {
  Results results;
  std::set<os::FileIdentity> seen;
  for (const std::string& path : paths) {
    const std::optional<os::FileIdentity> identity = os::file_identity(path);
    if (identity && !seen.insert(*identity).second) {
      log::warn("{} is given twice; its games count once", path);
    } else if (is_store_file(path)) {
      add_stored_results(StoreReader(path), results);
    } else {
      ResultSource source(results, path, game);
      read_source(source, encoding);
      for (const std::string& warning : source.warnings()) log::warn("{}", warning);
    }
  }
  return results;
}

}  // namespace tablier
