#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/support/error.hpp"
#include "search/exact/solution.hpp"

// The solvers' tables in the user's cache folder.

namespace tablier {

/// Refuses a table that making it again would mend.
class DamagedTable : public InputError {
 public:
  using InputError::InputError;
};

namespace os {
class MappedFile;
}

/// Refuses what is not a file that can be read.
std::shared_ptr<const os::MappedFile> map_table(const std::string& path);

/// For before solving, so that minutes of work are not lost for want of a folder.
void make_writable_folder(const std::string& folder);

/// `$XDG_CACHE_HOME/tablier/tables`, or `~/.cache/tablier/tables`; empty if neither is set.
std::string tables_folder();

/// One table's place in a folder, whether or not it is there yet. The game must outlive it, and
/// what it opens.
class TableFile {
 public:
  /// The tables that the game may have, the largest first: one for each stage of its endgames, one
  /// for the whole game, or none.
  static std::vector<TableFile> all_for(const Game& game, const std::string& folder);

  /// The same, but refuses a game that has none.
  static std::vector<TableFile> required_for(const Game& game, const std::string& folder);

  /// Such as "puluc-5" or "dames-4-pieces".
  const std::string& name() const { return name_; }
  std::string path() const { return folder_ + "/" + name_ + ".safetensors"; }
  /// The most pieces that it covers, if it holds endgames in stages.
  std::optional<int> pieces() const { return pieces_; }
  /// The command that makes it.
  const std::string& command() const { return command_; }

  bool exists() const;

  /// Maps the file into memory. Refuses one that is damaged or from a newer release.
  std::shared_ptr<const exact::Solution> open() const;

  /// Solves the game, and writes the file whole or not at all.
  std::shared_ptr<const exact::Solution> make(int threads) const;

 private:
  const Game* game_ = nullptr;
  std::shared_ptr<const PositionIndex> index_;
  std::string folder_;
  std::string name_;
  std::string command_;
  std::optional<int> pieces_;
};

}  // namespace tablier
