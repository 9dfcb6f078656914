#include "arena/results/result_files.hpp"

#include <set>

#include "arena/results/source.hpp"
#include "arena/store/results.hpp"
#include "engine/records/reader.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

/// PDN and JSON Lines are both records, and their reader tells them apart.
enum class ResultFormat : std::uint8_t { Csv, Pgn, Records };

std::optional<ResultFormat> format_by_name(const std::string& name) {
  const std::string extension = fold(name.substr(name.rfind('.') + 1));
  if (extension == "csv" || extension == "tsv") return ResultFormat::Csv;
  if (extension == "pgn") return ResultFormat::Pgn;
  if (extension == "pdn" || extension == "jsonl") return ResultFormat::Records;
  return std::nullopt;
}

ResultFormat format_by_text(std::string_view text) {
  const std::string_view start = trim(text.substr(0, 1 << 16));
  if (start.starts_with('{') && trim(start.substr(1)).starts_with('"'))
    return ResultFormat::Records;
  const auto holds = [&](std::string_view part) { return start.find(part) != std::string::npos; };
  if (!holds("[White \"") && !holds("[Result \"")) return ResultFormat::Csv;
  const bool draughts =
      holds("[GameType ") || holds("\"2-0\"") || holds("\"0-2\"") || holds("\"1-1\"");
  return draughts ? ResultFormat::Records : ResultFormat::Pgn;
}

/// `read` hands a file's records to a visitor.
void add_records(ResultSource& source, const std::function<void(const RecordVisitor&)>& read) {
  bool any = false;
  const auto add = [&](const ReadGame& game) {
    if (!game.error.empty()) throw InputError(game.error);
    at_place(game.place, [&] { source.results().add(game.record); });
    any = true;
  };
  read({.reading = Reading::Results, .game = add, .warning = [&](const std::string& warning) {
          source.warn(warning);
        }});
  if (!any) refuse("{}: no game is in this file", source.name());
}

void read_source(ResultSource& source) {
  const std::string& path = source.name();
  if (format_by_name(path) == ResultFormat::Records) {  // these may be too large to hold whole
    source.results().next_source(path);
    add_records(source, [&](const RecordVisitor& visitor) { read_records(path, visitor); });
    return;
  }
  read_text_results(read_text_file(path), source);
}

}  // namespace

void read_text_results(std::string_view text, ResultSource& source) {
  if (trim(text).empty()) refuse("{} is empty", source.name());
  if (text.starts_with("PK\x03\x04")) {
    refuse("{} is a workbook or an archive; save its results as CSV", source.name());
  }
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
      read_source(source);
      for (const std::string& warning : source.warnings()) log::warn("{}", warning);
    }
  }
  return results;
}

}  // namespace tablier
