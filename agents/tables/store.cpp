#include "agents/tables/store.hpp"

#include <cstdlib>
#include <filesystem>
#include <ranges>

#include "agents/tensors/safetensors.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "os/files.hpp"
#include "os/memory.hpp"

namespace tablier {
namespace {

constexpr std::string_view kTableFormat = "tablier-table";
/// Rises whenever a table's layout, an index's numbering or a solved game's rules change.
constexpr int kTableVersion = 1;

exact::Tablebase table_in(const TensorFile& file, const std::string& name) {
  if (file.text("table") != name) refuse("it holds {}", quote(file.text("table")));
  exact::Tablebase table;
  const std::string_view summary = file.tensor("0").bytes;
  if (summary.size() != sizeof table.summary) refuse("its summary has the wrong size");
  summary.copy(reinterpret_cast<char*>(&table.summary), summary.size());
  for (std::size_t i = 1; i < file.tensors.size(); ++i) {
    const std::string_view bytes = file.tensor(std::to_string(i)).bytes;
    if (!bytes.empty() && reinterpret_cast<std::uintptr_t>(bytes.data()) % 8 != 0) {
      refuse("a section is not aligned");
    }
    table.sections.push_back(bytes);
  }
  return table;
}

}  // namespace

std::shared_ptr<const os::MappedFile> map_table(const std::string& path) {
  // Opening a pipe would wait for its writer.
  if (path_exists(path) && !is_plain_file(path)) refuse("{} is not a file; move it away", path);
  const Descriptor file = os::open(path, os::Open::Read);
  if (!file) refuse("cannot read {}: {}", path, system_message());
  return std::make_shared<os::MappedFile>(file, path);
}

void make_writable_folder(const std::string& folder) {
  if (folder.empty()) refuse("there is no cache folder for the table; set XDG_CACHE_HOME");
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  if (!os::may_write(folder + "/.")) {
    refuse("cannot write in {}: {}; set XDG_CACHE_HOME to another folder", folder,
           system_message());
  }
}

std::string tables_folder() {
  const std::string cache = user_folder("XDG_CACHE_HOME", ".cache");
  return cache.empty() ? "" : cache + "/tables";
}

std::vector<TableFile> TableFile::all_for(const Game& game, const std::string& folder) {
  TableFile whole;
  if (game.info().entry.index != nullptr) whole.index_ = game.info().entry.index(game);
  if (!whole.index_) return {};
  whole.game_ = &game;
  whole.folder_ = folder;
  whole.name_ = whole.index_->info().name;
  whole.command_ = "tablier solve " + game.info().spec;
  const auto* endgames = dynamic_cast<const EndgameIndex*>(whole.index_.get());
  if (endgames == nullptr) return {whole};
  std::vector<TableFile> files;
  const std::vector<EndgameIndex::Stage> stages = endgames->stages();
  for (const EndgameIndex::Stage& stage : std::views::reverse(stages)) {
    TableFile& file = files.emplace_back(whole);
    file.pieces_ = stage.pieces;
    file.name_ += fmt::format("-{}-pieces", stage.pieces);
    if (files.size() > 1) file.command_ += fmt::format(" --pieces {}", stage.pieces);
  }
  return files;
}

std::vector<TableFile> TableFile::required_for(const Game& game, const std::string& folder) {
  std::vector<TableFile> files = all_for(game, folder);
  if (!files.empty()) return files;
  if (game.info().entry.index != nullptr) {
    refuse("{} has no exact solver under these options; plain {} has", game.info().spec,
           game.info().entry.name);
  }
  std::vector<std::string> names;
  for (const GameEntry& entry : all_games()) {
    if (entry.index != nullptr) names.emplace_back(entry.name);
  }
  refuse("{} has no exact solver; these games have: {}", game.info().spec, join(names, ", "));
}

bool TableFile::exists() const { return !folder_.empty() && path_exists(path()); }

std::shared_ptr<const exact::Solution> TableFile::open() const {
  const auto mapped = map_table(path());
  const auto unless_damaged = [&](const auto& work) {
    try {
      return work();
    } catch (const InputError& error) {
      // What follows the first sentence is advice for networks.
      const std::string_view cause = error.what();
      throw DamagedTable(fmt::format("the table {} is of no use: {}; make it again with `{}`",
                                     path(), cause.substr(0, cause.find(". ")), command_));
    }
  };
  const TensorFile file = unless_damaged([&] { return parse_safetensors(mapped->bytes()); });
  at_place(fmt::format("the table {} is left as it is; move it away to make another", path()),
           [&] { file.check_format(kTableFormat, kTableVersion); });
  return unless_damaged([&] {
    if (file.integer("format_version") < kTableVersion) refuse("it is from an older release");
    exact::Tablebase table = table_in(file, name_);
    table.owner = mapped;
    return exact::open_solution(*game_, index_, std::move(table));
  });
}

std::shared_ptr<const exact::Solution> TableFile::make(int threads) const {
  make_writable_folder(folder_);
  exact::Tablebase table = exact::solve(*game_, *index_, {.threads = threads, .pieces = pieces_});
  TensorFile file{.metadata = {{"format", std::string(kTableFormat)},
                               {"format_version", std::to_string(kTableVersion)},
                               {"table", name_}},
                  .tensors = {}};
  file.tensors["0"] = byte_tensor(bytes_of<exact::Tablebase::Summary>({&table.summary, 1}));
  for (std::size_t i = 0; i < table.sections.size(); ++i) {
    file.tensors[std::to_string(i + 1)] = byte_tensor(table.sections[i]);
  }
  write_safetensors(path(), file);
  return exact::open_solution(*game_, index_, std::move(table));
}

}  // namespace tablier
