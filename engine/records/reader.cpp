#include "engine/records/reader.hpp"

#include <algorithm>

#include "engine/catalogue.hpp"
#include "engine/games/backgammon/id_bits.hpp"
#include "engine/records/mat.hpp"
#include "engine/records/pdn.hpp"
#include "engine/records/replay.hpp"
#include "engine/support/encoding.hpp"
#include "engine/support/error.hpp"
#include "engine/support/input_file.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

constexpr std::size_t kMostWholeBytes = std::size_t{1} << 30;

/// A PDN file may open with a comment in braces, but not with one that starts as a key does.
bool looks_like_json(std::string_view name, std::string_view text) {
  const std::string folded = fold(name);
  if (folded.ends_with(".jsonl") || folded.ends_with(".json")) return true;
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  text = trim(text);
  if (!text.starts_with('{') || !trim(text.substr(1)).starts_with('"')) return false;
  const std::size_t close = text.find('"', text.find('"') + 1);
  return close == std::string_view::npos || trim(text.substr(close + 1)).starts_with(':');
}

/// Takes JSON Lines in pieces that each end with a line.
class JsonLinesReader {
 public:
  JsonLinesReader(std::string_view name, const RecordVisitor& visitor)
      : name_(name), visitor_(visitor) {}

  void take(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(line.size() + 1, text.size()));
      ++lines_;
      if (!trim(line).empty()) take_game(line);
    }
  }

 private:
  void take_game(std::string_view line) {
    ReadGame read;
    read.place = fmt::format("{}:{}: game {}", name_, lines_, ++games_);
    const std::string_view moves = line.substr(std::min(line.rfind("\"moves\""), line.size()));
    read.moves_hash = std::hash<std::string_view>{}(trim(moves));
    read.plies = std::ranges::count(moves, ',');
    try {
      read.record = parse_json_line(line, visitor_.reading);
      if (visitor_.reading == Reading::Whole) check(read.record);
    } catch (const InputError& error) {
      const std::string_view cause = error.what();
      read.error =
          fmt::format("{}{} {}", read.place, cause.starts_with("move ") ? ',' : ':', cause);
    }
    visitor_.game(read);
  }

  void check(GameRecord& record) {
    if (game_ == nullptr || record.game != game_->info().spec) game_ = load_game(record.game);
    const Playthrough playthrough = replay(*game_, record);
    record.game = game_->info().spec;
    if (!record.start.empty()) record.start = game_->position_text(playthrough.start());
    record.moves = playthrough.tokens();
    record.players.resize(game_->seats());
  }

  std::string_view name_;
  const RecordVisitor& visitor_;
  GamePtr game_;
  std::int64_t lines_ = 0;
  std::int64_t games_ = 0;
};

}  // namespace

void read_records(std::string_view name, std::string_view bytes, const RecordVisitor& visitor) {
  if (bytes.starts_with("SQLite format 3")) {
    refuse("{} is a results store; `tablier export` writes its games as records", name);
  }
  refuse_other_match_files(name, bytes);
  const std::string text = TextDecoder(std::string(name), visitor.encoding).decode(bytes);
  if (looks_like_json(name, text)) {
    JsonLinesReader(name, visitor).take(text);
  } else if (holds_mat(text)) {
    read_mat(name, text, visitor);
  } else if (fold(name).ends_with(".mat")) {
    refuse("{} lacks the line that begins a match, such as \"7 point match\"", name);
  } else {
    read_pdn(name, text, visitor);
  }
}

void read_records(const std::string& path, const RecordVisitor& visitor) {
  InputFile file(path, InputFile::Content::Text);
  std::string bytes;
  bool more = file.append_block(bytes);
  if (!looks_like_json(path, bytes) || has_wide_characters(bytes)) {
    file.append_rest(bytes, kMostWholeBytes);
    read_records(path, bytes, visitor);
    return;
  }
  JsonLinesReader reader(path, visitor);
  TextDecoder decoder(path, visitor.encoding);
  for (std::size_t searched = 0; more; more = file.append_block(bytes)) {
    std::string_view fresh = std::string_view(bytes).substr(searched);
    if (fresh.ends_with('\r')) fresh.remove_suffix(1);  // it may be half of a line end
    if (const std::size_t end = fresh.find_last_of("\r\n"); end != std::string_view::npos) {
      const std::size_t whole = searched + end + 1;
      reader.take(decoder.decode(std::string_view(bytes).substr(0, whole)));
      bytes.erase(0, whole);
    }
    searched = bytes.size();
  }
  reader.take(decoder.decode(bytes));
}

std::vector<GameRecord> load_records(const std::string& path) { return load_records(path, ""); }

std::vector<GameRecord> load_records(const std::string& path, const std::string& encoding) {
  std::vector<GameRecord> records;
  read_records(path, {.game =
                          [&](ReadGame& read) {
                            if (!read.error.empty()) throw InputError(read.error);
                            records.push_back(std::move(read.record));
                          },
                      .encoding = encoding});
  if (records.empty()) refuse("{} holds no game", path);
  return records;
}

bool holds_records(std::string_view text) {
  text = trim(text);
  if (holds_mat(text)) return true;
  if (!text.starts_with('{') && backgammon::holds_labelled_id(text)) return false;
  const std::size_t digits = text.find_first_not_of("0123456789");
  const bool numbered = digits > 0 && digits != std::string_view::npos && text[digits] == '.';
  return numbered || text.find_first_of("{[%/") == 0 || text.find("\n[") != std::string_view::npos;
}

}  // namespace tablier
