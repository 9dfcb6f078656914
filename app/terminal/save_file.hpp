#pragma once

#include <set>
#include <string>

#include "engine/record.hpp"

namespace tablier {

/// Where a game is saved. It replaces only files that hold this game and nothing else.
class SaveFile {
 public:
  /// `path` is where to save by default. If empty, a new name in the working folder is found.
  /// `own` is a file that may be replaced, or empty.
  SaveFile(const std::string& path, const std::string& own);

  /// Refuses a default path whose format can't hold this game, before it is played.
  void check_holds(const GameRecord& record) const;

  /// Writes a record at `path` or else where it was last saved, and says where. It is JSON Lines,
  /// unless the name ends in .pdn.
  const std::string& save(const GameRecord& record, const std::string& path = {});

 private:
  void check_free(const std::string& path) const;

  std::string path_;
  std::set<std::string> own_;
};

}  // namespace tablier
