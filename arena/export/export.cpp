#include "arena/export/export.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "arena/export/replacing.hpp"
#include "arena/export/writer.hpp"
#include "arena/ratings/names.hpp"
#include "arena/store/reader.hpp"
#include "engine/catalogue.hpp"
#include "engine/records/reader.hpp"
#include "engine/support/draft.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

const ExportFormat& format_asked(const ExportOptions& options) {
  if (!options.format.empty()) return find_export_format(options.format);
  if (options.out.empty()) return find_export_format("jsonl");
  const std::size_t dot = options.out.find_last_of("./");
  if (dot == std::string::npos || options.out[dot] != '.') {
    refuse("{} has no extension to tell the format; add one, or give --format", options.out);
  }
  return at_place(options.out, [&]() -> const ExportFormat& {
    return find_export_format(options.out.substr(dot + 1));
  });
}

/// An export holds less than its source, so it may not replace that.
void protect_originals(const ExportOptions& options) {
  if (!is_plain_file(options.out)) return;
  if (os::file_identity(options.source) == os::file_identity(options.out)) {
    refuse("{} is the file being read; give --out another", options.out);
  }
  check_replaceable(options.out, Output::Games);
}

/// Passes the chosen games through a writer, to a file or standard output.
class Exporter {
 public:
  Exporter(const ExportOptions& options, const ExportFormat& format)
      : options_(options), writer_(format.writer()) {
    if (!options.game.empty()) game_ = load_game(options.game);
    if (!options.out.empty()) draft_.emplace(options.out);
  }

  void add(const GameRecord& record, std::string_view place) {
    if (!chosen(record)) return;
    try {
      pending_ += writer_->add(record);
    } catch (const InputError& error) {
      refuse("{}: {}{}", place, error.what(),
             game_ ? "" : ", and --game picks one game of several");
    }
    progress_.update(static_cast<double>(++count_.games));
    if (pending_.size() > kFlushBytes) flush();
  }

  void reject(const std::string& error) {
    if (!options_.skip_bad) refuse("{}; --skip-bad leaves such games out", error);
    log::warn("{}", error);
    ++count_.rejected;
  }

  ExportCount finish() {
    if (count_.games == 0) refuse_empty();
    pending_ += writer_->finish();
    flush();
    if (draft_) draft_->commit();
    return count_;
  }

 private:
  static constexpr std::size_t kFlushBytes = 1 << 16;

  bool chosen(const GameRecord& record) {
    if (game_ != nullptr) {
      const bool any_options = options_.game.find(':') == std::string::npos;
      const bool named = split(record.game, ':').front() == game_->info().entry.name;
      if (any_options ? !named : record.game != game_->info().spec) return false;
    }
    if (!options_.players.empty()) names_.insert(record.players.begin(), record.players.end());
    return std::ranges::all_of(options_.players, [&](const std::string& name) {
      return std::ranges::count(record.players, name_key(name), name_key) > 0;
    });
  }

  [[noreturn]] void refuse_empty() const {
    for (const std::string& name : options_.players) {
      if (names_.empty() || std::ranges::count(names_, name_key(name), name_key) > 0) continue;
      refuse_unknown("player", name, {names_.begin(), names_.end()});
    }
    refuse("{} holds no game{}{}", options_.source, game_ ? " of " + game_->info().spec : "",
           options_.players.empty() ? "" : " with " + join(options_.players, " and "));
  }

  void flush() {
    if (draft_) {
      draft_->write(pending_);
    } else {
      fmt::print("{}", pending_);
    }
    pending_.clear();
  }

  const ExportOptions& options_;
  std::unique_ptr<RecordWriter> writer_;
  GamePtr game_;
  std::optional<Draft> draft_;
  std::string pending_;
  std::set<std::string> names_;
  ExportCount count_;
  Progress progress_{"export", "games", 0};
};

}  // namespace

ExportCount export_games(const ExportOptions& options) {
  const ExportFormat& format = format_asked(options);
  protect_originals(options);
  Exporter exporter(options, format);
  if (is_store_file(options.source)) {
    // A store's own numbers of sets are so long that a spreadsheet would round them.
    std::unordered_map<std::int64_t, std::int64_t> sets;
    StoreReader(options.source).for_each_record([&](std::int64_t id, GameRecord record) {
      if (record.set) record.set = sets.try_emplace(*record.set, std::ssize(sets)).first->second;
      exporter.add(record, fmt::format("{}: game {}", options.source, id));
      return true;
    });
  } else {
    const auto take = [&](const ReadGame& read) {
      if (read.other_game && !options.game.empty()) {
        log::warn("{}. It is left out", read.error);
        return;
      }
      read.error.empty() ? exporter.add(read.record, read.place) : exporter.reject(read.error);
    };
    read_records(options.source, {.reading = format.has_moves ? Reading::Whole : Reading::Results,
                                  .game = take,
                                  .warning = [](const std::string& slip) { log::warn("{}", slip); },
                                  .encoding = options.encoding});
  }
  return exporter.finish();
}

}  // namespace tablier
